//! Finds a text among a frame's pixels.

use crate::machine::font::{FONTS, Font};
use crate::machine::frame::Frame;
use crate::machine::palette::Shade;
use crate::machine::text::OUTLINES;

/// A pixel's distance from a text's top left corner.
type Offset = (i64, i64);

/// Whether the frame shows `text` on one row, in any font, at any place and in one colour.
pub fn shows(frame: &Frame, text: &str) -> bool {
    let text: Vec<char> = text.trim().chars().collect();
    let shades = Vec::from_iter(
        (0..frame.height()).flat_map(|y| (0..frame.width()).map(move |x| frame.shade(x, y))),
    );
    FONTS
        .iter()
        .any(|font| shows_in(&shades, frame.width() as i64, &text, font))
}

/// `shades` are a frame's pixels, in rows of `side`.
fn shows_in(shades: &[Shade], side: i64, text: &[char], font: &Font) -> bool {
    let (width, height) = (font.width(text), font.line_height);
    // The gap after the last glyph may lie outside the frame.
    let fits = width <= side + 1;
    if !fits || text.iter().any(|&character| font.advance(character) == 0) {
        return false;
    }
    let ink = ink_of(text, font);
    let without_ink = |pixels: Vec<Offset>| {
        Vec::from_iter(
            pixels
                .into_iter()
                .filter(|pixel| ink.binary_search(pixel).is_err()),
        )
    };
    let paper = without_ink(points(width, height).collect());
    let outlines = OUTLINES.map(|shifts| {
        let shifted = |&(x, y): &Offset| shifts.iter().map(move |(dx, dy)| (x + dx, y + dy));
        let mut border = without_ink(ink.iter().flat_map(shifted).collect());
        border.sort_unstable();
        // The outline of a neighbour can reach into the last column and row.
        let reach = i64::from(shifts.contains(&(-1, 0)));
        let mut rest = without_ink(points(width - reach, height - reach).collect());
        rest.retain(|pixel| border.binary_search(pixel).is_err());
        (rest, border)
    });
    // This pixel differs from the pen with any outline or none, so it rules out plain background.
    let edge = paper.iter().find(|pixel| {
        outlines
            .iter()
            .all(|(_, border)| border.is_empty() || border.contains(pixel))
    });
    let mut places = points(side, shades.len() as i64 / side);
    places.any(|(left, top)| {
        let shade = |&(x, y): &Offset| {
            let index = usize::try_from((top + y) * side + left + x).ok()?;
            shades
                .get(index)
                .copied()
                .filter(|_| (0..side).contains(&(left + x)))
        };
        let Some(pen) = ink
            .first()
            .and_then(shade)
            .filter(|&pen| edge.and_then(shade) != Some(pen))
        else {
            return false;
        };
        let lacks =
            |pixels: &[Offset], wanted| pixels.iter().all(|pixel| shade(pixel) != Some(wanted));
        // Over its own colour, a text is told by its outline.
        let is_outlined = |(rest, border): &(Vec<Offset>, Vec<Offset>)| {
            let mut shades = border.iter().filter_map(shade);
            shades.next().is_some_and(|first| {
                first != pen && shades.all(|other| other == first) && lacks(rest, first)
            })
        };
        ink.iter().all(|pixel| shade(pixel) == Some(pen))
            && (lacks(&paper, pen) || outlines.iter().any(is_outlined))
    })
}

fn points(width: i64, height: i64) -> impl Iterator<Item = Offset> {
    (0..width).flat_map(move |x| (0..height).map(move |y| (x, y)))
}

/// The pixels that a text sets, in order.
fn ink_of(text: &[char], font: &Font) -> Vec<Offset> {
    let mut ink = Vec::new();
    let mut left = 0;
    for &character in text {
        let glyph = font.glyph(character);
        for (x, y) in points(glyph.advance.into(), font.line_height) {
            if (usize::from(glyph.rows[y as usize]) << x) & 0x80 != 0 {
                ink.push((left + x, y));
            }
        }
        left += i64::from(glyph.advance);
    }
    ink
}
