//! A screen of character cells, which the window and the terminal can both show.

use super::colours::{BLACK, DARK_BLUE, LIGHT_GREY, YELLOW};
use crate::diagnostic::printable;
use crate::machine::bitmap::Point;
use crate::machine::palette::Shade;

/// A cell's size in the window: font 1, with one more row between lines.
pub const CELL: Point = Point::new(4, 7);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Size {
    pub columns: usize,
    pub rows: usize,
}

/// The cell under a pointer.
pub fn cell_at(point: Point) -> (usize, usize) {
    (
        (point.x / CELL.x).max(0) as usize,
        (point.y / CELL.y).max(0) as usize,
    )
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Tile {
    pub character: char,
    pub ink: Shade,
    pub paper: Shade,
}

/// A key and what it does.
pub type Hint = (&'static str, &'static str);

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    pub size: Size,
    tiles: Vec<Tile>,
}

impl Grid {
    pub fn new(size: Size) -> Self {
        Self {
            size,
            tiles: vec![
                Tile {
                    character: ' ',
                    ink: BLACK,
                    paper: BLACK
                };
                size.columns * size.rows
            ],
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
        self.tile(column, row)
            .into_iter()
            .for_each(|old| *old = tile);
    }

    pub fn fill(&mut self, columns: std::ops::Range<usize>, row: usize, paper: Shade) {
        columns.for_each(|column| {
            self.set(
                column,
                row,
                Tile {
                    character: ' ',
                    ink: paper,
                    paper,
                },
            )
        });
    }

    pub fn fill_row(&mut self, row: usize, paper: Shade) {
        self.fill(0..self.size.columns, row, paper);
    }

    /// Writes over the paper that is there, and gives the column after the text.
    pub fn write(&mut self, column: usize, row: usize, text: &str, ink: Shade) -> usize {
        let text = printable(text);
        for (column, character) in (column..).zip(text.chars()) {
            self.tile(column, row).into_iter().for_each(|tile| {
                *tile = Tile {
                    character,
                    ink,
                    ..*tile
                }
            });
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

    /// Names the keys along the last row.
    pub fn hint_bar(&mut self, hints: &[Hint]) {
        let row = self.size.rows.saturating_sub(1);
        self.fill_row(row, DARK_BLUE);
        hints.iter().fold(1, |column, (key, action)| {
            let column = self.write(column, row, key, YELLOW);
            self.write(column + 1, row, action, LIGHT_GREY) + 2
        });
    }

    /// Wrapped text on a band of colour that ends above `bottom`.
    pub fn banner(&mut self, bottom: usize, text: &str, ink: Shade, paper: Shade) {
        let lines = wrap(text, self.size.columns.saturating_sub(2));
        for (row, line) in (bottom.saturating_sub(lines.len())..).zip(&lines) {
            self.fill_row(row, paper);
            self.write(1, row, line, ink);
        }
    }
}

/// Breaks at spaces, and inside a word only if it is longer than a line.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let (mut lines, width) = (Vec::new(), width.max(1));
    for paragraph in text.split('\n') {
        let characters: Vec<char> = paragraph.chars().collect();
        let mut rest = &characters[..];
        while rest.len() > width {
            let space = rest[..=width]
                .iter()
                .rposition(|&character| character == ' ')
                .filter(|&space| space > 0);
            lines.push(rest[..space.unwrap_or(width)].iter().collect());
            rest = &rest[space.map_or(width, |space| space + 1)..];
        }
        lines.push(rest.iter().collect());
    }
    lines
}
