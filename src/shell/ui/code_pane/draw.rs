//! How a code pane looks.

use std::collections::BTreeSet;
use std::ops::Range;

use super::{Row, Search};
use crate::basic::lexer::Kind;
use crate::cartridge::analysis;
use crate::diagnostic::Diagnostic;
use crate::graphics::colours::{
    BROWN, CYAN, DARK_BLUE, DARK_GREEN, DARK_GREY, DARK_RED, GREEN, LIGHT_GREY, MAGENTA, NIGHT,
    ORANGE, RED, WHITE, YELLOW,
};
use crate::machine::palette::Shade;
use crate::shell::ui::{Area, CodePane, Grid};
use crate::typography::clipped;

/// What to mark in a pane, besides the colours of the syntax.
#[derive(Default)]
pub struct Highlights<'a> {
    /// Bytes of the text, each with its ink and paper. Where they overlap, the first counts.
    pub spans: Vec<(Range<usize>, Shade, Shade)>,
    /// Text to mark wherever it occurs.
    pub search: Search,
    pub error: Option<&'a Diagnostic>,
    pub warnings: &'a [Diagnostic],
    /// The numbers of the lines that the explorer has run.
    pub reached: Option<&'a BTreeSet<u32>>,
}

fn ink_of(kind: Kind) -> Shade {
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

fn draw_note(page: &mut Grid, area: Area, note: &str) {
    page.fill_area(area, NIGHT);
    page.write(
        area.left + 1,
        area.top,
        &clipped(note, area.size.columns - 1),
        LIGHT_GREY,
    );
}

/// Where `search` occurs in the part of a line that starts at `first` and fills `columns` cells.
fn matches_in(line: &str, search: &Search, first: usize, columns: usize) -> Vec<Range<usize>> {
    let length = search.text.len();
    let from = line.floor_char_boundary(first.saturating_sub(length));
    let to = line.ceil_char_boundary(first + 4 * columns + length);
    let starts = search.starts_in(line, from..to).into_iter();
    starts.map(|start| start..start + length).collect()
}

impl CodePane<'_> {
    pub fn draw(&self, page: &mut Grid, highlights: &Highlights) {
        let text = self.text_area();
        for (index, row) in self.rows_from(self.top).iter().enumerate() {
            let area = text.row(index);
            if let Some(note) = &row.note {
                draw_note(page, area, note);
                continue;
            }

            if row.line == self.buffer.cursor_line() {
                page.fill(self.area.left..area.right(), area.top, NIGHT);
            }
            self.draw_line_number(page, area, row, highlights);
            self.draw_text(page, area, row, highlights);
        }
        self.draw_scroll_bar(page);
    }

    /// Draws to the left of `area`.
    fn draw_line_number(&self, page: &mut Grid, area: Area, row: &Row, highlights: &Highlights) {
        let number = row.line + 1;
        let is_first_row = row.bytes.start == 0;
        let has_error = highlights.error.is_some_and(|error| error.line() == number);
        let gutter = self.area.left..area.left - 1;
        if is_first_row && let Some(condition) = self.buffer.breakpoints().get(&(number as u32)) {
            page.fill(gutter.clone(), area.top, DARK_RED);
            page.write(
                gutter.end,
                area.top,
                if condition.is_some() { "?" } else { "*" },
                RED,
            );
        } else if has_error {
            page.fill(gutter.clone(), area.top, RED);
        } else if is_first_row
            && highlights
                .warnings
                .iter()
                .any(|warning| warning.line() == number)
        {
            page.write(gutter.end, area.top, "!", YELLOW);
        }
        if highlights
            .reached
            .is_some_and(|lines| lines.contains(&(number as u32)))
        {
            page.fill(gutter.clone(), area.top, DARK_GREEN);
            page.write(gutter.end, area.top, "+", GREEN);
        }
        let text = if is_first_row {
            number.to_string()
        } else {
            "→".into()
        };
        let ink = if has_error || row.line == self.buffer.cursor_line() {
            WHITE
        } else {
            LIGHT_GREY
        };
        page.write(
            gutter.start,
            area.top,
            &format!("{text:>0$}", gutter.len()),
            ink,
        );
    }

    fn draw_text(&self, page: &mut Grid, area: Area, row: &Row, highlights: &Highlights) {
        let line = self.buffer.line(row.line);
        let start = self.buffer.line_range(row.line).start;
        let error = highlights
            .error
            .filter(|error| error.line() == row.line + 1);
        let error = error.map_or(0..0, |error| error.bytes_in(line));
        let matches = matches_in(line, &highlights.search, row.bytes.start, area.size.columns);
        let mut tokens = analysis::tokens(line).peekable();
        // The line end takes a cell too, to show the cursor and the selection.
        let line_end = (!row.is_continued).then_some((row.bytes.len(), ' '));
        let mut characters = line[row.bytes.clone()].char_indices().chain(line_end);
        for (column, (offset, character)) in (area.left..area.right()).zip(&mut characters) {
            let offset = row.bytes.start + offset;
            while tokens
                .next_if(|token| token.span.bytes().end <= offset)
                .is_some()
            {}
            let mut spans = highlights.spans.iter();
            let (ink, paper) = match spans.find(|(bytes, ..)| bytes.contains(&(start + offset))) {
                Some(&(_, ink, paper)) => (ink, Some(paper)),
                None if matches.iter().any(|found| found.contains(&offset)) => (WHITE, Some(BROWN)),
                None if error.contains(&offset) => (WHITE, Some(RED)),
                None => (
                    tokens.peek().map_or(WHITE, |token| ink_of(token.kind)),
                    None,
                ),
            };
            if let Some(paper) = paper {
                page.fill(column..column + 1, area.top, paper);
            }
            page.write(column, area.top, character.encode_utf8(&mut [0; 4]), ink);
        }
        if characters.next().is_some() {
            page.write(area.right() - 1, area.top, "…", LIGHT_GREY);
        }
    }

    fn draw_scroll_bar(&self, page: &mut Grid) {
        let (text, lines) = (self.text_area(), self.buffer.line_count());
        let rows = text.size.rows;
        let length = (rows * rows / lines).clamp(1, rows);
        let start =
            (self.top * (rows - length) / lines.saturating_sub(rows).max(1)).min(rows - length);
        page.fill_area(Area::new(text.right(), text.top, 1, rows), DARK_BLUE);
        page.fill_area(
            Area::new(text.right(), text.top + start, 1, length),
            DARK_GREY,
        );
    }
}
