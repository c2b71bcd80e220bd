//! A listing with its line numbers, colours and breakpoints, for the editor and the debugger.

mod draw;
mod fold;
mod search;

use std::ops::Range;

use super::{Area, Buffer};
use crate::cartridge::analysis::Analysis;
use crate::typography::wrap;

pub use draw::Highlights;
pub use search::Search;

/// A listing laid out in an area. It is made anew for each event and each drawing.
pub struct CodePane<'a> {
    pub buffer: &'a Buffer,
    /// Gives the margin notes of a slot game, if they are to be shown.
    pub notes: Option<&'a Analysis>,
    /// The whole pane, with the line numbers and the scroll bar.
    pub area: Area,
    /// The first line in view.
    pub top: usize,
    /// The one line that is wrapped over several rows, while the others are cut off. With `None`,
    /// every line is wrapped, and so is every line of a program that has notes.
    pub unfolded: Option<usize>,
}

/// One row of cells, which shows a line or a piece of one.
struct Row {
    line: usize,
    /// The bytes of the line that the row shows.
    bytes: Range<usize>,
    /// The line goes on in the next row.
    is_continued: bool,
    /// The row shows these words of the line's note, in place of code.
    note: Option<String>,
}

/// What lies under the pointer.
pub enum Hit {
    LineNumber(usize),
    /// The text, at this byte offset.
    Text(usize),
    ScrollBar,
}

impl CodePane<'_> {
    /// The area between the line numbers and the scroll bar.
    pub fn text_area(&self) -> Area {
        let gutter = self.buffer.line_count().max(10).ilog10() as usize + 2;
        let columns = self.area.size.columns.saturating_sub(gutter + 1).max(2);
        Area::new(
            self.area.left + gutter,
            self.area.top,
            columns,
            self.area.size.rows.max(1),
        )
    }

    fn height(&self) -> usize {
        self.text_area().size.rows
    }

    /// The rows of a wrapped line. Each leaves a cell at its end for the cursor.
    fn wrapped(&self, line: usize) -> Vec<Row> {
        let text = self.buffer.line(line);
        let pieces = fold::pieces(text, self.text_area().size.columns - 1).into_iter();
        pieces
            .map(|bytes| Row {
                line,
                is_continued: bytes.end < text.len(),
                bytes,
                note: None,
            })
            .collect()
    }

    /// How many rows of a wrapped line start at or before the cursor.
    fn rows_to_cursor(&self, rows: &[Row]) -> usize {
        let start_of = |row: &Row| self.buffer.line_range(row.line).start + row.bytes.start;
        rows.partition_point(|row| start_of(row) <= self.buffer.cursor())
    }

    fn note_on(&self, line: usize) -> Option<String> {
        self.notes?.note_on(line)
    }

    /// The rows that a line takes. A line too high for the pane starts so that the cursor is in view.
    fn rows_of(&self, line: usize) -> Vec<Row> {
        let end = self.buffer.line(line).len();
        let row = |bytes, note| Row {
            line,
            bytes,
            is_continued: false,
            note,
        };
        let has_notes = self
            .notes
            .is_some_and(|analysis| analysis.is_in_annotated_program(line));
        if !has_notes && self.unfolded.is_some_and(|unfolded| unfolded != line) {
            return vec![row(0..end, None)];
        }
        let mut rows = self.wrapped(line);
        if line == self.buffer.cursor_line() {
            rows.drain(..self.rows_to_cursor(&rows).saturating_sub(self.height()));
        }
        if let Some(note) = self.note_on(line) {
            let lines = wrap(&note, self.text_area().size.columns - 1).into_iter();
            rows.extend(lines.map(|words| row(end..end, Some(words))));
        }
        rows.truncate(self.height());
        rows
    }

    /// The rows that fill the pane, from the line `top` on.
    fn rows_from(&self, top: usize) -> Vec<Row> {
        let lines = top.min(self.buffer.line_count() - 1)..self.buffer.line_count();
        lines
            .flat_map(|line| self.rows_of(line))
            .take(self.height())
            .collect()
    }

    /// The first of the lines that fit into `rows` rows above the cursor's line.
    fn line_above_cursor(&self, mut rows: usize) -> usize {
        let mut line = self.buffer.cursor_line();
        while line > 0
            && let Some(left) = rows.checked_sub(self.rows_of(line - 1).len())
        {
            (line, rows) = (line - 1, left);
        }
        line
    }

    /// The nearest `top` that shows the whole of the cursor's line.
    pub fn top_showing_cursor(&self) -> usize {
        let line = self.buffer.cursor_line();
        self.top.clamp(
            self.line_above_cursor(self.height() - self.rows_of(line).len()),
            line,
        )
    }

    /// The `top` that puts the cursor's line a third of the way down, or lower to fill the pane.
    pub fn top_around_cursor(&self) -> usize {
        let line = self.buffer.cursor_line();
        let spare = self.height() - self.rows_from(line).len();
        let most = self.height() - self.rows_of(line).len();
        self.line_above_cursor(spare.max(self.height() / 3).min(most))
    }

    /// The byte offset that is `rows` rows below the cursor. It lies as near as it can to `column`,
    /// which is set to the cursor's column if it is `None`.
    pub fn position_below_cursor(&self, rows: isize, column: &mut Option<usize>) -> usize {
        let line = self.buffer.cursor_line();
        let pieces = self.wrapped(line);
        let index = self.rows_to_cursor(&pieces) - 1;
        let start = self.position_in(&pieces[index], 0);
        let column = *column.get_or_insert(
            self.buffer.text()[start..self.buffer.cursor()]
                .chars()
                .count(),
        );
        match index
            .checked_add_signed(rows)
            .and_then(|index| pieces.get(index))
        {
            Some(row) if rows.abs() == 1 => self.position_in(row, column),
            _ => self
                .buffer
                .position(line.saturating_add_signed(rows), column),
        }
    }

    /// The byte offset at a column of a row, or at the row's end if it is shorter.
    fn position_in(&self, row: &Row, column: usize) -> usize {
        let text = &self.buffer.line(row.line)[row.bytes.clone()];
        let last = text.floor_char_boundary(text.len() - usize::from(row.is_continued));
        let offset = text
            .char_indices()
            .nth(column)
            .map_or(last, |(offset, _)| offset);
        self.buffer.line_range(row.line).start + row.bytes.start + offset
    }

    /// The byte offset nearest to a cell, which may lie outside the pane.
    pub fn position_at(&self, column: usize, row: usize) -> usize {
        let rows = self.rows_from(self.top);
        let row = &rows[row.saturating_sub(self.area.top).min(rows.len() - 1)];
        self.position_in(row, column.saturating_sub(self.text_area().left))
    }

    /// What is at a cell, if that is in the pane.
    pub fn hit(&self, column: usize, row: usize) -> Option<Hit> {
        let text = self.text_area();
        if !(text.top..text.bottom()).contains(&row) || column > text.right() {
            return None;
        }
        Some(match self.rows_from(self.top).get(row - text.top) {
            Some(row) if column + 1 < text.left => Hit::LineNumber(row.line),
            _ if column == text.right() => Hit::ScrollBar,
            _ => Hit::Text(self.position_at(column, row)),
        })
    }

    /// The `top` that dragging the scroll bar to a row asks for.
    pub fn top_at_scroll_bar(&self, row: usize) -> usize {
        let last_top = self.buffer.line_count().saturating_sub(self.height());
        (row.saturating_sub(self.area.top) * last_top / (self.height() - 1).max(1)).min(last_top)
    }
}
