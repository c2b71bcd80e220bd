//! A screen of character cells, which the window and the terminal can both show.

use crate::diagnostic::printable;
use crate::graphics::colours::BLACK;
use crate::graphics::font::CELL;
use crate::machine::bitmap::{Point, Rect};
use crate::machine::palette::Shade;
use crate::typography::wrap;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

/// A rectangle of cells.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Area {
    pub left: usize,
    pub top: usize,
    pub size: Size,
}

impl Area {
    pub fn new(left: usize, top: usize, columns: usize, rows: usize) -> Self {
        Self {
            left,
            top,
            size: Size { columns, rows },
        }
    }

    pub fn right(self) -> usize {
        self.left + self.size.columns
    }

    pub fn bottom(self) -> usize {
        self.top + self.size.rows
    }

    pub fn row(self, index: usize) -> Self {
        Self::new(self.left, self.top + index, self.size.columns, 1)
    }

    pub fn in_pixels(self) -> Rect {
        let corner = Point::new(self.left as i64 * CELL.x, self.top as i64 * CELL.y);
        Rect::at(
            corner,
            self.size.columns as i64 * CELL.x,
            self.size.rows as i64 * CELL.y,
        )
    }
}

/// The cell under a pointer.
pub fn cell_at(point: Point) -> (usize, usize) {
    (
        (point.x / CELL.x).max(0) as usize,
        (point.y / CELL.y).max(0) as usize,
    )
}

/// What one cell holds: a character, its colour and the colour behind it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Tile {
    pub character: char,
    pub ink: Shade,
    pub paper: Shade,
}

impl Tile {
    fn blank(paper: Shade) -> Self {
        Self {
            character: ' ',
            ink: paper,
            paper,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Grid {
    pub size: Size,
    tiles: Vec<Tile>,
}

impl Grid {
    pub fn new(size: Size) -> Self {
        Self::filled(size, BLACK)
    }

    pub fn filled(size: Size, paper: Shade) -> Self {
        Self {
            size,
            tiles: vec![Tile::blank(paper); size.columns * size.rows],
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Tile]> {
        self.tiles.chunks(self.size.columns.max(1))
    }

    pub fn tile(&mut self, column: usize, row: usize) -> Option<&mut Tile> {
        (column < self.size.columns && row < self.size.rows)
            .then(|| &mut self.tiles[row * self.size.columns + column])
    }

    pub fn set(&mut self, column: usize, row: usize, tile: Tile) {
        if let Some(old) = self.tile(column, row) {
            *old = tile;
        }
    }

    pub fn fill(&mut self, columns: std::ops::Range<usize>, row: usize, paper: Shade) {
        for column in columns {
            self.set(column, row, Tile::blank(paper));
        }
    }

    pub fn fill_area(&mut self, area: Area, paper: Shade) {
        for row in area.top..area.bottom() {
            self.fill(area.left..area.right(), row, paper);
        }
    }

    pub fn fill_row(&mut self, row: usize, paper: Shade) {
        self.fill(0..self.size.columns, row, paper);
    }

    /// Writes over the paper that is there, and gives the column after the text.
    pub fn write(&mut self, column: usize, row: usize, text: &str, ink: Shade) -> usize {
        let text = printable(text);
        for (column, character) in (column..).zip(text.chars()) {
            if let Some(tile) = self.tile(column, row) {
                tile.character = character;
                tile.ink = ink;
            }
        }
        column + text.chars().count()
    }

    /// Writes so that the text ends one column from the right edge.
    pub fn write_right(&mut self, row: usize, text: &str, ink: Shade) {
        self.write(
            self.size.columns.saturating_sub(text.chars().count() + 1),
            row,
            text,
            ink,
        );
    }

    /// Writes text in lines of at most `width`, and gives the row after it.
    pub fn write_wrapped(
        &mut self,
        column: usize,
        top: usize,
        width: usize,
        text: &str,
        ink: Shade,
    ) -> usize {
        let lines = wrap(text, width);
        for (row, line) in (top..).zip(&lines) {
            self.write(column, row, line, ink);
        }
        top + lines.len()
    }

    /// Copies another grid onto this one.
    pub fn paste(&mut self, other: &Self, left: usize, top: usize) {
        for (row, tiles) in (top..).zip(other.rows()) {
            for (column, &tile) in (left..).zip(tiles) {
                self.set(column, row, tile);
            }
        }
    }
}
