//! Drawing in pixels, for the window. A canvas is a bitmap of shades.

use std::collections::HashMap;
use std::sync::LazyLock;

use super::colours::{BLACK, DARK_BLUE, LIGHT_GREY, YELLOW};
use super::grid::{CELL, Grid, Hint, Size, wrap};
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::machine::font::{self, CHARACTERS, FONTS, Glyph};
use crate::machine::frame::Frame;
use crate::machine::palette::{self, Shade};

/// The canvas of everything but a running game.
pub const PAGE: Rect = Rect::at(Point::new(0, 0), 320, 240);
pub const PAGE_CELLS: Size = Size {
    columns: (PAGE.right / CELL.x) as usize,
    rows: (PAGE.bottom / CELL.y) as usize,
};

static EXTRA_GLYPHS: LazyLock<HashMap<char, Glyph>> = LazyLock::new(|| {
    font::read_sheet(include_str!("extra-glyphs.txt"))
        .into_iter()
        .collect()
});

/// Font 1, with the characters that listings and paths need besides.
fn glyph(character: char) -> Glyph {
    match character.to_ascii_uppercase() {
        capital if CHARACTERS.contains(&capital) => FONTS[1].glyph(capital),
        other => EXTRA_GLYPHS
            .get(&other)
            .or(EXTRA_GLYPHS.get(&char::REPLACEMENT_CHARACTER))
            .copied()
            .unwrap_or_default(),
    }
}

pub fn blank(area: Rect, shade: Shade) -> Bitmap {
    let mut canvas = Bitmap::new(area.width() as usize, area.height() as usize);
    canvas.clear(shade);
    canvas
}

pub fn page_of(grid: &Grid) -> Bitmap {
    let mut canvas = blank(PAGE, 0);
    for (y, row) in (0..).zip(grid.rows()) {
        for (x, tile) in (0..).zip(row) {
            let corner = Point::new(x * CELL.x, y * CELL.y);
            // Each row is painted too tall, so that the last one reaches the page's edge.
            canvas.fill(Rect::at(corner, CELL.x, 2 * CELL.y), tile.paper);
            glyph(tile.character).draw(&mut canvas, corner.moved(0, 1), tile.ink);
        }
    }
    canvas
}

/// Gives the place after the text.
pub fn write(canvas: &mut Bitmap, at: Point, text: &str, ink: Shade) -> Point {
    text.chars().fold(at, |at, character| {
        glyph(character).draw(canvas, at, ink);
        at.moved(CELL.x, 0)
    })
}

/// Writes as many wrapped lines as `area` holds.
pub fn write_wrapped(canvas: &mut Bitmap, area: Rect, text: &str, ink: Shade) {
    for (row, line) in (0..area.height() / CELL.y).zip(wrap(text, (area.width() / CELL.x) as usize))
    {
        write(canvas, area.corner().moved(0, row * CELL.y), &line, ink);
    }
}

/// Wrapped text on a band of colour across the canvas, ending above `bottom`.
pub fn banner(canvas: &mut Bitmap, bottom: i64, text: &str, ink: Shade, paper: Shade) {
    let width = canvas.width() as i64;
    let height = wrap(text, (width / CELL.x - 1) as usize).len() as i64 * CELL.y;
    canvas.fill(
        Rect::at(Point::new(0, bottom - height - 2), width, height + 2),
        paper,
    );
    write_wrapped(
        canvas,
        Rect::at(Point::new(2, bottom - height), width - CELL.x, height),
        text,
        ink,
    );
}

pub const HINT_BAR_HEIGHT: i64 = 8;

/// Names the keys along the bottom edge.
pub fn hint_bar(canvas: &mut Bitmap, hints: &[Hint]) {
    let bar = Rect {
        top: canvas.height() as i64 - HINT_BAR_HEIGHT,
        ..canvas.bounds()
    };
    // The black edge keeps it apart from a game of the same colour.
    canvas.fill(bar, BLACK);
    canvas.fill(
        Rect {
            top: bar.top + 1,
            ..bar
        },
        DARK_BLUE,
    );
    hints
        .iter()
        .fold(bar.corner().moved(CELL.x, 2), |at, (key, action)| {
            let at = write(canvas, at, key, YELLOW);
            write(canvas, at.moved(CELL.x, 0), action, LIGHT_GREY).moved(2 * CELL.x, 0)
        });
}

/// The mean colour of part of a frame, which must not be empty.
fn mean_colour(frame: &Frame, area: Rect) -> [i64; 3] {
    let pixels = area.rows().flat_map(|y| {
        area.columns()
            .map(move |x| frame.pixel(x as usize, y as usize))
    });
    let sum = pixels.fold([0; 3], |sum, pixel| {
        std::array::from_fn(|part| sum[part] + i64::from(pixel[part]))
    });
    sum.map(|part| part / (area.width() * area.height()))
}

/// A frame at any size, each pixel the shade nearest to the mean of those that it covers.
pub fn resampled(frame: &Frame, width: usize, height: usize) -> Bitmap {
    let covered = |index: usize, count: usize, side: usize| {
        (
            index * side / count,
            ((index + 1) * side / count).max(index * side / count + 1),
        )
    };
    let mut picture = Bitmap::new(width, height);
    for (x, y) in (0..height).flat_map(|y| (0..width).map(move |x| (x, y))) {
        let ((left, right), (top, bottom)) = (
            covered(x, width, frame.width()),
            covered(y, height, frame.height()),
        );
        let area = Rect {
            left: left as i64,
            top: top as i64,
            right: right as i64,
            bottom: bottom as i64,
        };
        picture.plot(
            Point::new(x as i64, y as i64),
            palette::nearest_shade(mean_colour(frame, area).map(|part| part as u8)),
        );
    }
    picture
}
