//! Frames as a terminal's characters and block glyphs.

use crate::graphics::resampled;
use crate::machine::bitmap::{Bitmap, Point};
use crate::machine::cells::{CELL_HEIGHT, Cell, CellView};
use crate::machine::frame::Frame;
use crate::machine::palette::{self, nearest_shade, rgb};
use crate::shell::ui::{Grid, Size, Tile};

/// By the quarters that have ink: 1 top left, 2 top right, 4 bottom left, 8 bottom right.
const QUADRANTS: [char; 16] = [
    ' ', '▘', '▝', '▀', '▖', '▌', '▞', '▛', '▗', '▚', '▐', '▜', '▄', '▙', '▟', '█',
];

/// The cell view: characters as characters, and pictures as quarter blocks.
pub fn cell_view(frame: &Frame, cells: &CellView) -> Grid {
    let size = Size {
        columns: cells.columns(),
        rows: cells.rows(),
    };
    let quarters = resampled(
        frame,
        2 * size.columns,
        (2 * frame.height()).div_euclid(CELL_HEIGHT),
    );
    tiled(size, |column, row| match cells.get(column, row) {
        Cell::Character {
            character,
            ink,
            paper,
        } => Tile {
            character,
            ink: nearest_shade(ink),
            paper: nearest_shade(paper),
        },
        Cell::Picture => quarter_block(&quarters, column, row),
    })
}

/// The whole frame as a picture that fits `room`: in half blocks, a pixel each, if there is room for that.
pub fn picture(frame: &Frame, room: Size) -> Grid {
    let fitting = room.columns.min(2 * room.rows) / 2 * 2;
    let scale = fitting / frame.width();
    if scale == 0 {
        let quarters = resampled(frame, 2 * fitting, fitting);
        return tiled(
            Size {
                columns: fitting,
                rows: fitting / 2,
            },
            |column, row| quarter_block(&quarters, column, row),
        );
    }
    let side = frame.width() * scale;
    let shade = |x: usize, y: usize| frame.shade(x / scale, y / scale);
    tiled(
        Size {
            columns: side,
            rows: side / 2,
        },
        |x, row| Tile {
            character: '▀',
            ink: shade(x, 2 * row),
            paper: shade(x, 2 * row + 1),
        },
    )
}

fn tiled(size: Size, tile: impl Fn(usize, usize) -> Tile) -> Grid {
    let mut grid = Grid::new(size);
    for row in 0..size.rows {
        for column in 0..size.columns {
            grid.set(column, row, tile(column, row));
        }
    }
    grid
}

/// A glyph has two colours, so each quarter takes the nearer of the two that lie furthest apart.
fn quarter_block(quarters: &Bitmap, column: usize, row: usize) -> Tile {
    let corner = Point::new(2 * column as i64, 2 * row as i64);
    let shades = [(0, 0), (1, 0), (0, 1), (1, 1)]
        .map(|(dx, dy)| quarters.get(corner.moved(dx, dy)).unwrap_or(0));
    let distance = |a, b| palette::distance(rgb(a), rgb(b));
    let pairs = shades.into_iter().flat_map(|a| shades.map(|b| (a, b)));
    let (ink, paper) = pairs
        .max_by_key(|&(a, b)| distance(a, b))
        .unwrap_or_default();
    let inked = (0..4).map(|quarter| {
        usize::from(distance(shades[quarter], ink) < distance(shades[quarter], paper)) << quarter
    });
    Tile {
        character: QUADRANTS[inked.sum::<usize>()],
        ink,
        paper,
    }
}
