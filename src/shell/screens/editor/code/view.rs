//! How the code looks.

use std::ops::Range;

use super::Code;
use super::fold::LONGEST_READ;
use super::layout::Row;
use crate::basic::lexer::{Kind, Lexer};
use crate::basic::reference;
use crate::diagnostic::Diagnostic;
use crate::graphics::colours::{
    BLACK, BROWN, CYAN, DARK_BLUE, DARK_GREY, DARK_RED, GREEN, LIGHT_GREY, MAGENTA, NIGHT, ORANGE,
    RED, WHITE, YELLOW,
};
use crate::machine::palette::Shade;
use crate::shell::screens::editor::manuscript::Manuscript;
use crate::shell::ui::{Area, Buffer, Grid, View};
use crate::typography::clipped;

pub fn ink_of(kind: Kind) -> Shade {
    match kind {
        Kind::Keyword(_) => CYAN,
        Kind::Name => WHITE,
        Kind::Number(_) => ORANGE,
        Kind::Text => YELLOW,
        Kind::Remark => GREEN,
        Kind::Sign(_) | Kind::LineEnd => LIGHT_GREY,
        Kind::OpenText | Kind::Stray(_) => MAGENTA,
    }
}

fn draw_note(page: &mut Grid, place: Area, note: &str) {
    page.fill_area(place, NIGHT);
    let note = clipped(note, place.size.columns - 1);
    page.write(place.left + 1, place.top, &note, LIGHT_GREY);
}

impl Code {
    pub fn draw(&self, manuscript: &Manuscript, view: &mut View) {
        let buffer = &manuscript.buffer;
        let area = self.text_area(manuscript, view.size());
        let typed_error = manuscript
            .current()
            .and_then(|analysis| analysis.error.as_ref());
        let error = self.stopped_by(buffer).or(typed_error);
        for (top, row) in (area.top..).zip(self.rows(manuscript, area)) {
            let mut place = Area::new(area.left, top, area.size.columns, 1);
            if let Some(note) = &row.note {
                draw_note(&mut view.page, place, note);
                continue;
            }
            if row.line != self.unfolded
                && let Some(note) = manuscript.note_on(row.line)
            {
                place.size.columns = place.size.columns.div_ceil(2);
                let margin = Area::new(place.right(), top, area.size.columns / 2, 1);
                draw_note(&mut view.page, margin, &note);
            }
            let error = error.filter(|error| error.line() == row.line + 1);
            self.draw_row(&mut view.page, place, &row, buffer, error);
            let has_breakpoint = buffer.breakpoints().contains(&(row.line as u32 + 1));
            if row.bytes.start == 0 && !has_breakpoint && manuscript.warning_at(row.line).is_some()
            {
                view.page.write(place.left - 1, top, "!", YELLOW);
            }
        }
        self.draw_scroll_bar(&mut view.page, area, buffer.line_count());

        let below = Area::new(
            0,
            area.bottom(),
            view.size().columns,
            view.size().rows.saturating_sub(area.bottom()),
        );
        let alert = self.alert(manuscript, view.size());
        if let Some(finder) = &self.finder {
            finder.draw(view, below.top);
        } else if alert.is_empty() {
            view.page.fill_area(below, NIGHT);
            let finding = typed_error.or(manuscript.warning_at(buffer.cursor_line()));
            self.draw_help(&mut view.page, below.top, buffer, finding);
        } else {
            view.page.fill_area(below, DARK_RED);
            for (row, text) in (below.top..).zip(&alert) {
                view.page.write(1, row, text, WHITE);
            }
        }
    }

    fn draw_row(
        &self,
        page: &mut Grid,
        place: Area,
        row: &Row,
        buffer: &Buffer,
        error: Option<&Diagnostic>,
    ) {
        let is_current = row.line == buffer.cursor_line();
        page.fill(
            0..place.right(),
            place.top,
            if is_current { NIGHT } else { BLACK },
        );
        if error.is_some() {
            page.fill(0..place.left - 1, place.top, RED);
        }
        if buffer.breakpoints().contains(&(row.line as u32 + 1)) && row.bytes.start == 0 {
            page.write(place.left - 1, place.top, "*", RED);
            page.fill(0..place.left - 1, place.top, DARK_RED);
        }
        let number = if row.bytes.start == 0 {
            (row.line + 1).to_string()
        } else {
            "→".into()
        };
        let ink = if is_current || error.is_some() {
            WHITE
        } else {
            LIGHT_GREY
        };
        page.write(0, place.top, &format!("{number:>0$}", place.left - 1), ink);

        let line = buffer.line(row.line);
        let start = buffer.line_range(row.line).start;
        let marked = error.map_or(0..0, |error| error.bytes_in(line));
        let matches = self.matches_in(line, row.bytes.start, place.size.columns);
        let mut tokens = Lexer::new(if line.len() <= LONGEST_READ { line } else { "" }).peekable();
        // The line end takes a cell too, to show the cursor and the selection.
        let line_end = (!row.is_continued).then_some((row.bytes.len(), ' '));
        let mut characters = line[row.bytes.clone()].char_indices().chain(line_end);
        for (column, (offset, character)) in (place.left..place.right()).zip(&mut characters) {
            let offset = row.bytes.start + offset;
            while tokens
                .next_if(|token| token.span.bytes().end <= offset)
                .is_some()
            {}
            let ink = tokens.peek().map_or(WHITE, |token| ink_of(token.kind));
            let (ink, paper) = match start + offset {
                at if at == buffer.cursor() => (
                    BLACK,
                    Some(if self.is_overtyping() { ORANGE } else { WHITE }),
                ),
                at if buffer.selection().contains(&at) => (WHITE, Some(DARK_GREY)),
                _ if matches.iter().any(|found| found.contains(&offset)) => (WHITE, Some(BROWN)),
                _ if marked.contains(&offset) => (WHITE, Some(RED)),
                _ => (ink, None),
            };
            if let Some(paper) = paper {
                page.fill(column..column + 1, place.top, paper);
            }
            page.write(column, place.top, character.encode_utf8(&mut [0; 4]), ink);
        }
        if characters.next().is_some() {
            page.write(place.right() - 1, place.top, "…", LIGHT_GREY);
        }
    }

    /// What the find bar would find in or near the part of a line that a row shows.
    fn matches_in(&self, line: &str, first: usize, columns: usize) -> Vec<Range<usize>> {
        let wanted = self
            .finder
            .as_ref()
            .map(|finder| finder.wanted())
            .unwrap_or_default();
        if wanted.is_empty() {
            return Vec::new();
        }
        let from = line.floor_char_boundary(first.saturating_sub(wanted.len()));
        let near = line[from..line.ceil_char_boundary(first + 4 * columns + wanted.len())]
            .to_ascii_uppercase();
        let starts = near.match_indices(&wanted).map(|(offset, _)| from + offset);
        starts.map(|start| start..start + wanted.len()).collect()
    }

    fn draw_scroll_bar(&self, page: &mut Grid, area: Area, lines: usize) {
        let rows = area.size.rows;
        let length = (rows * rows / lines).clamp(1, rows);
        let start =
            (self.top * (rows - length) / lines.saturating_sub(rows).max(1)).min(rows - length);
        for row in 0..rows {
            let paper = if (start..start + length).contains(&row) {
                DARK_GREY
            } else {
                DARK_BLUE
            };
            page.fill(area.right()..area.right() + 1, area.top + row, paper);
        }
    }

    /// The statement at the cursor, and below it the most pressing of: completions, a finding, help.
    fn draw_help(&self, page: &mut Grid, top: usize, buffer: &Buffer, error: Option<&Diagnostic>) {
        let width = page.size.columns.saturating_sub(2);
        let range = buffer.line_range(buffer.cursor_line());
        let builtin = (range.len() <= LONGEST_READ)
            .then(|| reference::at(&buffer.text()[range.clone()], buffer.cursor() - range.start));
        let builtin = builtin.flatten();
        page.write(
            1,
            top,
            &clipped(builtin.map_or("", |builtin| builtin.form), width),
            CYAN,
        );
        if let Some(completion) = &self.completion {
            let mut column = page.write(1, top + 1, "Tab", YELLOW);
            for (index, word) in completion
                .words
                .iter()
                .enumerate()
                .skip(completion.taken.unwrap_or(0))
            {
                let ink = if index == completion.taken.unwrap_or(0) {
                    WHITE
                } else {
                    LIGHT_GREY
                };
                column = page.write(column + 1, top + 1, word, ink);
            }
        } else if let Some(error) = error {
            page.write(
                1,
                top + 1,
                &clipped(
                    &format!("Line {}: {}", error.line(), error.message()),
                    width,
                ),
                ORANGE,
            );
        } else if let Some(builtin) = builtin {
            page.write(1, top + 1, &clipped(builtin.help, width), LIGHT_GREY);
        }
    }
}
