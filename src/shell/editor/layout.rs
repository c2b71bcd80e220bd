//! Which part of which line each row of the editor shows.

use std::ops::Range;

use super::Editor;
use crate::cartridge::SLOT_LINES;
use crate::shell::grid::Size;

/// The columns left of the text, for line numbers.
pub const GUTTER: usize = 3;
/// The title above the text, and the help and the keys below it.
const OTHER_ROWS: usize = 4;
/// Enough for a slot's longest line at 80 columns.
const MOST_UNFOLDED_ROWS: usize = 4;

pub enum Row {
    Text {
        line: usize,
        first_column: usize,
    },
    /// One of the slot's 24 lines that the program does not use yet, by its index.
    Unused(usize),
}

pub fn text_columns(size: Size) -> usize {
    size.columns.saturating_sub(GUTTER + 1).max(1)
}

impl Editor {
    pub(super) fn text_rows(&self, size: Size) -> usize {
        size.rows
            .saturating_sub(OTHER_ROWS + self.alert_lines(size).len().saturating_sub(2))
            .max(1)
    }

    /// The indices of the empty rows between the program and the ROM.
    fn unused(&self) -> Range<usize> {
        let program_end = self
            .cartridge
            .layout()
            .rom_start
            .unwrap_or(self.buffer.line_count());
        program_end..program_end.max(SLOT_LINES)
    }

    /// The pieces of the unfolded line that are shown: all, or those nearest the cursor.
    fn unfolded_pieces(&self, size: Size) -> Range<usize> {
        let count = self.buffer.line(self.unfolded).chars().count() / text_columns(size) + 1;
        let at_cursor = if self.buffer.cursor_line() == self.unfolded {
            self.buffer.cursor_column() / text_columns(size)
        } else {
            0
        };
        let shown = MOST_UNFOLDED_ROWS.min(self.text_rows(size));
        let first = (at_cursor + 1).saturating_sub(shown);
        first..count.min(first + shown)
    }

    pub(super) fn rows(&self, size: Size) -> Vec<Row> {
        let unused = self.unused();
        let rows_of = |index: usize| {
            if unused.contains(&index) {
                return vec![Row::Unused(index)];
            }
            let line = if index < unused.start {
                index
            } else {
                index - unused.len()
            };
            let pieces = if line == self.unfolded {
                self.unfolded_pieces(size)
            } else {
                0..1
            };
            pieces
                .map(|piece| Row::Text {
                    line,
                    first_column: piece * text_columns(size),
                })
                .collect()
        };
        (self.top..self.buffer.line_count() + unused.len())
            .flat_map(rows_of)
            .take(self.text_rows(size))
            .collect()
    }

    pub(super) fn reveal_cursor(&mut self, size: Size) {
        let line = self.buffer.cursor_line();
        let unused = self.unused();
        self.unfolded = line;
        let index = if line < unused.start {
            line
        } else {
            line + unused.len()
        };
        let lowest_top =
            (index + self.unfolded_pieces(size).len()).saturating_sub(self.text_rows(size));
        // The whole slot stays in view for as long as the cursor allows.
        let wanted =
            if line < unused.start && index < SLOT_LINES && self.text_rows(size) >= SLOT_LINES {
                0
            } else {
                self.top
            };
        self.top = wanted.clamp(lowest_top, index);
    }

    pub(super) fn scroll(&mut self, rows: isize, size: Size) {
        let last_top = (self.buffer.line_count() + self.unused().len() + MOST_UNFOLDED_ROWS)
            .saturating_sub(self.text_rows(size));
        self.top = self.top.saturating_add_signed(rows).min(last_top);
    }

    /// The position in the text that is nearest to a cell.
    pub(super) fn position_at(&self, column: usize, row: usize, size: Size) -> usize {
        let rows = self.rows(size);
        match rows.get(row.saturating_sub(1)).or(rows.last()) {
            Some(&Row::Text { line, first_column }) => self
                .buffer
                .position(line, first_column + column.saturating_sub(GUTTER)),
            Some(Row::Unused(_)) | None => self
                .buffer
                .position(self.unused().start.saturating_sub(1), usize::MAX),
        }
    }
}
