//! An open text, and the way between the client's positions and the analysis's offsets.

use std::ops;
use std::path::Path;

use lsp_types::{Position, Range};

use crate::basic::limits::SOURCE_BYTES;
use crate::cartridge::Cartridge;
use crate::cartridge::analysis::Analysis;

pub struct Document {
    pub analysis: Analysis,
    /// For each byte of the cartridge's text, and for its end, where the client has that character.
    positions: Vec<Position>,
}

impl Document {
    pub fn new(uri: &str, text: &str) -> Self {
        let cartridge = Cartridge::of_file("", Path::new(uri).extension(), text);
        // The cartridge has one character for each of the client's, except that it drops byte
        // order marks at the start, the CR of each CRLF, and an end-of-file mark.
        let mut written = text.chars().peekable();
        let mut position = Position::default();
        while written.next_if_eq(&'\u{feff}').is_some() {
            position.character += 1;
        }
        let mut positions = Vec::new();
        for plain in cartridge.text().chars().take(SOURCE_BYTES) {
            positions.extend(std::iter::repeat_n(position, plain.len_utf8()));
            let character = written.next().unwrap_or(plain);
            if character == '\r' {
                written.next_if_eq(&'\n');
            }
            match character {
                '\r' | '\n' => position = Position::new(position.line + 1, 0),
                _ => position.character += character.len_utf16() as u32,
            }
        }
        positions.push(position);
        Self {
            analysis: Analysis::of(cartridge),
            positions,
        }
    }

    pub fn text(&self) -> &str {
        self.analysis.cartridge.text()
    }

    /// A position past the end of a line, or inside a character, counts as the last one before it.
    pub fn offset(&self, position: Position) -> usize {
        let after = self.positions.partition_point(|&other| other <= position);
        self.text().floor_char_boundary(after.saturating_sub(1))
    }

    pub fn range(&self, bytes: ops::Range<usize>) -> Range {
        let position = |offset: usize| self.positions[offset.min(self.positions.len() - 1)];
        Range::new(position(bytes.start), position(bytes.end))
    }
}
