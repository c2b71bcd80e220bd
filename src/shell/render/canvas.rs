//! Drawing in pixels, for the window. A canvas is a bitmap of shades.

use std::collections::HashMap;
use std::ops::Range;
use std::sync::LazyLock;

use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::machine::font::{self, CHARACTERS, FONTS, Glyph};
use crate::machine::frame::Frame;
use crate::machine::palette::{self, Shade};
use crate::shell::grid::{CELL, Grid, Size, wrap};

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
pub fn glyph(character: char) -> Glyph {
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
    paint(&mut canvas, grid, 0);
    canvas
}

/// Paints rows of cells, from `top` down.
pub fn paint(canvas: &mut Bitmap, grid: &Grid, top: i64) {
    for (y, row) in (0..).zip(grid.rows()) {
        for (x, tile) in (0..).zip(row) {
            let corner = Point::new(x * CELL.x, top + y * CELL.y);
            // Each row is painted too tall, so that the last one reaches the page's edge.
            canvas.fill(Rect::at(corner, CELL.x, 2 * CELL.y), tile.paper);
            glyph(tile.character).draw(canvas, corner.moved(0, 1), tile.ink);
        }
    }
}

/// Gives the place after the text.
pub fn write(canvas: &mut Bitmap, mut at: Point, text: &str, ink: Shade) -> Point {
    for character in text.chars() {
        glyph(character).draw(canvas, at, ink);
        at.x += CELL.x;
    }
    at
}

/// Writes as many wrapped lines as `area` holds.
pub fn write_wrapped(canvas: &mut Bitmap, area: Rect, text: &str, ink: Shade) {
    for (row, line) in (0..area.height() / CELL.y).zip(wrap(text, (area.width() / CELL.x) as usize))
    {
        write(canvas, area.corner().moved(0, row * CELL.y), &line, ink);
    }
}

/// The shade nearest to the mean colour of part of a frame, which must not be empty.
fn mean_shade(frame: &Frame, columns: Range<usize>, rows: Range<usize>) -> Shade {
    let count = columns.len() * rows.len();
    let mut sum = [0; 3];
    for y in rows {
        for x in columns.clone() {
            for (total, part) in sum.iter_mut().zip(frame.pixel(x, y)) {
                *total += usize::from(part);
            }
        }
    }
    palette::nearest_shade(sum.map(|total| (total / count) as u8))
}

/// A frame at any size, each pixel the mean of those that it covers.
pub fn resampled(frame: &Frame, width: usize, height: usize) -> Bitmap {
    let covered = |index: usize, count: usize, side: usize| {
        let start = index * side / count;
        start..((index + 1) * side / count).max(start + 1)
    };
    let mut picture = Bitmap::new(width, height);
    for y in 0..height {
        for x in 0..width {
            let columns = covered(x, width, frame.width());
            let rows = covered(y, height, frame.height());
            picture.plot(
                Point::new(x as i64, y as i64),
                mean_shade(frame, columns, rows),
            );
        }
    }
    picture
}
