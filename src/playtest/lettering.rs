//! Finds a text among a frame's pixels.

use std::collections::BTreeSet;

use crate::machine::font::{FONTS, Font};
use crate::machine::frame::Frame;
use crate::machine::text::OUTLINES;

/// A pixel's distance from a text's top left corner.
type Offset = (i64, i64);

/// Whether the frame shows `text` on one row, in any font, at any place and in one colour.
pub fn shows(frame: &Frame, text: &str) -> bool {
    let text: Vec<char> = text.trim().chars().collect();
    FONTS.iter().any(|font| shows_in(frame, &text, font))
}

fn shows_in(frame: &Frame, text: &[char], font: &Font) -> bool {
    let (width, height) = (font.width(text), font.line_height);
    // The gap after the last glyph may lie outside the frame.
    let fits = width <= frame.width() as i64 + 1;
    if !fits || text.iter().any(|&character| font.advance(character) == 0) {
        return false;
    }
    let ink = ink_of(text, font);
    let paper = &BTreeSet::from_iter(points(width, height)) - &ink;

    let outlines = OUTLINES.map(|shifts| {
        // The outline of a neighbour can reach into the last column and row.
        let reach = i64::from(shifts.contains(&(-1, 0)));
        let inner_paper = &BTreeSet::from_iter(points(width - reach, height - reach)) - &ink;
        let shifted = |&(x, y): &Offset| shifts.iter().map(move |(dx, dy)| (x + dx, y + dy));
        let border = &BTreeSet::from_iter(ink.iter().flat_map(shifted)) - &ink;
        (&inner_paper - &border, border)
    });
    let mut places = points(frame.width() as i64, frame.height() as i64);
    places.any(|(left, top)| {
        let shade = |&(x, y): &Offset| {
            let (x, y) = (
                usize::try_from(left + x).ok()?,
                usize::try_from(top + y).ok()?,
            );
            (x < frame.width() && y < frame.height()).then(|| frame.shade(x, y))
        };
        let Some(pen) = ink.first().and_then(shade) else {
            return false;
        };
        let lacks = |pixels: &BTreeSet<Offset>, wanted| {
            pixels.iter().all(|pixel| shade(pixel) != Some(wanted))
        };
        // Over its own colour, a text is told by its outline.
        let is_outlined = |(rest, border): &(BTreeSet<Offset>, BTreeSet<Offset>)| {
            let mut shades = border.iter().filter_map(shade);
            shades.next().is_some_and(|first| {
                first != pen && shades.all(|other| other == first) && lacks(rest, first)
            })
        };
        // Most places are plain background, which has all the ink and is refused by its first paper.
        let has_ink = |count| {
            ink.iter()
                .take(count)
                .all(|pixel| shade(pixel) == Some(pen))
        };
        has_ink(4) && (lacks(&paper, pen) || outlines.iter().any(is_outlined)) && has_ink(ink.len())
    })
}

fn points(width: i64, height: i64) -> impl Iterator<Item = Offset> {
    (0..width).flat_map(move |x| (0..height).map(move |y| (x, y)))
}

/// The pixels that a text sets.
fn ink_of(text: &[char], font: &Font) -> BTreeSet<Offset> {
    let mut ink = BTreeSet::new();
    let mut left = 0;
    for &character in text {
        let glyph = font.glyph(character);
        for (x, y) in points(glyph.advance.into(), font.line_height) {
            if (usize::from(glyph.rows[y as usize]) << x) & 0x80 != 0 {
                ink.insert((left + x, y));
            }
        }
        left += i64::from(glyph.advance);
    }
    ink
}
