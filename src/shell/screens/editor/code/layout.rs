//! Which part of which line each row shows, and the pointer's way back from a cell to the text.

use std::ops::Range;
use std::time::Duration;

use super::{Code, Drag, fold};
use crate::shell::input::Pointer;
use crate::shell::screen::Context;
use crate::shell::screens::editor::manuscript::Manuscript;
use crate::shell::ui::{Area, Buffer, Size, cell_at};
use crate::typography::wrap;

const MOST_ALERT_LINES: usize = 5;
const DOUBLE_CLICK: Duration = Duration::from_millis(400);

pub struct Row {
    pub line: usize,
    /// Within the line.
    pub bytes: Range<usize>,
    /// It goes on in the next row, which has the place after its last character.
    pub is_continued: bool,
    /// A row of the unfolded line's note, which it shows in place of code.
    pub note: Option<String>,
}

impl Code {
    /// What takes the place of the help: the error that stopped a run, or a failed save.
    pub(super) fn alert(&self, manuscript: &Manuscript, size: Size) -> Vec<String> {
        let text = match (self.stopped_by(&manuscript.buffer), &manuscript.failure) {
            (Some(error), _) => format!(
                "Line {}: {}\n{}",
                error.line(),
                error.message(),
                error.help().unwrap_or_default()
            ),
            (None, Some(reason)) => reason.clone(),
            (None, None) => return Vec::new(),
        };
        let mut lines = wrap(&text, size.columns.saturating_sub(2));
        lines.truncate(MOST_ALERT_LINES);
        lines
    }

    /// Between the numbers and the scroll bar, and between the tabs and the help.
    pub(super) fn text_area(&self, manuscript: &Manuscript, size: Size) -> Area {
        let gutter = manuscript.buffer.line_count().max(10).ilog10() as usize + 2;
        let below = self.alert(manuscript, size).len().max(2);
        Area::new(
            gutter,
            2,
            size.columns.saturating_sub(gutter + 1).max(2),
            size.rows.saturating_sub(below + 2).max(1),
        )
    }

    /// One cell is left for the cursor at a row's end.
    pub(super) fn pieces(buffer: &Buffer, line: usize, area: Area) -> Vec<Range<usize>> {
        fold::pieces(buffer.line(line), area.size.columns - 1)
    }

    /// The rows of the unfolded line: all that fit, up to the cursor's, and then its note.
    fn unfolded_rows(&self, manuscript: &Manuscript, area: Area) -> Vec<Row> {
        let buffer = &manuscript.buffer;
        let line = self.unfolded;
        let pieces = Self::pieces(buffer, line, area);
        let offset = buffer
            .cursor()
            .saturating_sub(buffer.line_range(line).start);
        let after_cursor = pieces.partition_point(|piece| piece.start <= offset);
        let first = after_cursor.saturating_sub(area.size.rows);
        let code = (first..pieces.len()).map(|index| Row::piece(line, &pieces, index));
        let end = buffer.line(line).len();
        let note = manuscript.note_on(line);
        let note = note.map_or(Vec::new(), |note| wrap(&note, area.size.columns - 1));
        let note = note.into_iter().map(|words| Row {
            note: Some(words),
            ..Row::whole(line, end..end)
        });
        code.chain(note).take(area.size.rows).collect()
    }

    pub(super) fn rows(&self, manuscript: &Manuscript, area: Area) -> Vec<Row> {
        let buffer = &manuscript.buffer;
        let mut rows = Vec::new();
        for line in
            (self.top.min(buffer.line_count() - 1)..buffer.line_count()).take(area.size.rows)
        {
            if line == self.unfolded {
                rows.extend(self.unfolded_rows(manuscript, area));
            } else {
                rows.push(Row::whole(line, 0..buffer.line(line).len()));
            }
        }
        rows.truncate(area.size.rows);
        rows
    }

    pub fn reveal_cursor(&mut self, manuscript: &Manuscript, size: Size) {
        let area = self.text_area(manuscript, size);
        let line = manuscript.buffer.cursor_line();
        self.unfolded = line;
        let height = self.unfolded_rows(manuscript, area).len();
        self.top = self
            .top
            .clamp((line + height).saturating_sub(area.size.rows), line);
    }

    /// Puts the cursor there, in the middle of the page unless it is in view.
    pub fn go_to(&mut self, line: usize, column: usize, buffer: &mut Buffer, size: Size) {
        buffer.move_to(buffer.position(line, column), false);
        self.unfolded = buffer.cursor_line();
        if !(self.top..self.top + size.rows.saturating_sub(5)).contains(&self.unfolded) {
            self.top = self.unfolded.saturating_sub(size.rows / 2);
        }
    }

    /// The position that is a number of rows below the cursor, as near to `column` as there is.
    pub(super) fn row_away(
        buffer: &Buffer,
        rows: isize,
        column: &mut Option<usize>,
        area: Area,
    ) -> usize {
        let line = buffer.cursor_line();
        let start = buffer.line_range(line).start;
        let pieces = Self::pieces(buffer, line, area);
        let index = pieces.partition_point(|piece| start + piece.start <= buffer.cursor()) - 1;
        let column = *column.get_or_insert(
            buffer.text()[start + pieces[index].start..buffer.cursor()]
                .chars()
                .count(),
        );
        let other = index
            .checked_add_signed(rows)
            .filter(|&other| rows.abs() == 1 && other < pieces.len());
        match other {
            Some(other) => Row::piece(line, &pieces, other).position(buffer, column),
            None => buffer.position(line.saturating_add_signed(rows), column),
        }
    }

    pub(super) fn point(
        &mut self,
        pointer: Pointer,
        manuscript: &mut Manuscript,
        context: &Context,
    ) {
        let area = self.text_area(manuscript, context.size);
        let last_line = manuscript.buffer.line_count() - 1;
        let (column, row) = match pointer {
            Pointer::Scroll(rows) => {
                return self.top = self.top.saturating_add_signed(rows as isize).min(last_line);
            }
            Pointer::Up => {
                if self.drag.take() == Some(Drag::Text) {
                    self.reveal_cursor(manuscript, context.size);
                }
                return;
            }
            Pointer::Down(point) | Pointer::Move(point) => cell_at(point),
        };
        let is_down = matches!(pointer, Pointer::Down(_));
        if is_down && (area.top..area.bottom()).contains(&row) {
            if column + 1 < area.left
                && let Some(under) = self.rows(manuscript, area).get(row - area.top)
            {
                return manuscript.buffer.toggle_breakpoint(under.line);
            }
            self.drag = Some(if column >= area.right() {
                Drag::ScrollBar
            } else {
                Drag::Text
            });
        }
        match self.drag {
            Some(Drag::ScrollBar) => {
                let last_top = (last_line + 1).saturating_sub(area.size.rows);
                self.top = (row.saturating_sub(area.top) * last_top / (area.size.rows - 1).max(1))
                    .min(last_top);
            }
            Some(Drag::Text) => {
                if row < area.top {
                    self.top = self.top.saturating_sub(1);
                } else if row >= area.bottom() && self.top + area.size.rows <= last_line {
                    self.top += 1;
                }
                let rows = self.rows(manuscript, area);
                let buffer = &mut manuscript.buffer;
                let under = &rows[row.saturating_sub(area.top).min(rows.len() - 1)];
                buffer.move_to(
                    under.position(buffer, column.saturating_sub(area.left)),
                    !is_down,
                );
                if is_down {
                    self.note_click((column, row), buffer, context.now);
                }
            }
            None => {}
        }
    }

    /// A second click on a cell selects the word of the first, wherever that has unfolded to.
    fn note_click(&mut self, cell: (usize, usize), buffer: &mut Buffer, now: Duration) {
        match self.last_click.take() {
            Some((last, position, time)) if last == cell && now - time <= DOUBLE_CLICK => {
                buffer.select(buffer.word_at(position));
                self.drag = None;
            }
            _ => self.last_click = Some((cell, buffer.cursor(), now)),
        }
    }
}

impl Row {
    fn whole(line: usize, bytes: Range<usize>) -> Self {
        Self {
            line,
            bytes,
            is_continued: false,
            note: None,
        }
    }

    fn piece(line: usize, pieces: &[Range<usize>], index: usize) -> Self {
        Self {
            is_continued: index + 1 < pieces.len(),
            ..Self::whole(line, pieces[index].clone())
        }
    }

    fn position(&self, buffer: &Buffer, column: usize) -> usize {
        let text = &buffer.line(self.line)[self.bytes.clone()];
        let last = if self.is_continued {
            text.floor_char_boundary(text.len().saturating_sub(1))
        } else {
            text.len()
        };
        let offset = text
            .char_indices()
            .nth(column)
            .map_or(last, |(offset, _)| offset);
        buffer.line_range(self.line).start + self.bytes.start + offset
    }
}
