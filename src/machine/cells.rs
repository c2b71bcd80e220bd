//! Reads a frame back as text, by matching its cells against the glyphs of font 1.

use std::collections::HashMap;
use std::fmt::{self, Write};
use std::sync::LazyLock;

use super::font::{CHARACTERS, FONTS};
use super::frame::Frame;
use super::palette;

pub const CELL_WIDTH: usize = 4;
pub const CELL_HEIGHT: usize = 6;

static CHARACTER_OF_ROWS: LazyLock<HashMap<[u8; 8], char>> = LazyLock::new(|| {
    CHARACTERS
        .map(|character| (FONTS[1].glyph(character).rows, character))
        .collect()
});

/// What 4×6 pixels of a frame show. Colours are red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell {
    /// Exactly a glyph of font 1 in one colour on another, or a space if all is one colour.
    Character {
        /// From space to `Z`.
        character: char,
        /// The glyph's colour, which for a space is the paper's.
        ink: [u8; 3],
        /// The colour behind the glyph.
        paper: [u8; 3],
    },
    /// Anything else.
    Picture,
}

impl Cell {
    fn read(frame: &Frame, left: usize, top: usize) -> Self {
        // No glyph reaches into the last column.
        let paper = frame.shade(left + CELL_WIDTH - 1, top);
        let mut ink = None;
        let mut rows = [0; 8];
        for (y, row) in rows.iter_mut().enumerate().take(CELL_HEIGHT) {
            for x in 0..CELL_WIDTH {
                let shade = frame.shade(left + x, top + y);
                if shade != paper {
                    if *ink.get_or_insert(shade) != shade {
                        return Self::Picture;
                    }
                    *row |= 0x80 >> x;
                }
            }
        }
        let character = if ink.is_none() {
            Some(&' ')
        } else {
            CHARACTER_OF_ROWS.get(&rows)
        };
        let Some(&character) = character else {
            return Self::Picture;
        };
        Self::Character {
            character,
            ink: palette::rgb(ink.unwrap_or(paper)),
            paper: palette::rgb(paper),
        }
    }

    /// The character, or `~` for a picture.
    pub fn symbol(self) -> char {
        match self {
            Self::Character { character, .. } => character,
            Self::Picture => '~',
        }
    }
}

/// A frame as rows of [`Cell`]s. It displays as one line a row, without trailing spaces.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CellView {
    columns: usize,
    cells: Vec<Cell>,
}

impl CellView {
    pub(super) fn of(frame: &Frame) -> Self {
        let columns = frame.width() / CELL_WIDTH;
        let rows = frame.height() / CELL_HEIGHT;
        let mut cells = Vec::with_capacity(columns * rows);
        for row in 0..rows {
            for column in 0..columns {
                cells.push(Cell::read(frame, column * CELL_WIDTH, row * CELL_HEIGHT));
            }
        }
        Self { columns, cells }
    }

    /// 16 at 64×64, and 32 at 128×128.
    pub fn columns(&self) -> usize {
        self.columns
    }

    /// 10 at 64×64, and 21 at 128×128.
    pub fn rows(&self) -> usize {
        self.cells.len() / self.columns
    }

    /// The cell at a place counted from 0; a picture outside the view.
    pub fn get(&self, column: usize, row: usize) -> Cell {
        if column < self.columns && row < self.rows() {
            self.cells[row * self.columns + column]
        } else {
            Cell::Picture
        }
    }

    /// Whether the view shows `text`, any run of spaces and row ends counting as one space.
    pub fn contains(&self, text: &str) -> bool {
        squeeze(&format!(" {self} ")).contains(&squeeze(text))
    }
}

/// Collapses each run of spaces and line ends into one space.
fn squeeze(text: &str) -> String {
    let mut characters: Vec<char> = text
        .chars()
        .map(|c| if c == '\n' { ' ' } else { c })
        .collect();
    characters.dedup_by(|a, b| *a == ' ' && *b == ' ');
    characters.into_iter().collect()
}

impl fmt::Display for CellView {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        for row in self.cells.chunks(self.columns) {
            let line: String = row.iter().map(|cell| cell.symbol()).collect();
            f.write_str(line.trim_end())?;
            f.write_char('\n')?;
        }
        Ok(())
    }
}
