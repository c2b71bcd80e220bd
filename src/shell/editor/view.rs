//! How the editor looks.

use super::layout::{GUTTER, Row, text_columns};
use super::{Editor, Saving};
use crate::basic::lexer::{Kind, Lexer};
use crate::basic::reference;
use crate::cartridge::{SLOT_LINE_LENGTH, SLOT_LINES};
use crate::diagnostic::printable;
use crate::machine::palette::Shade;
use crate::shell::colours::{
    BLACK, CYAN, DARK_BLUE, DARK_GREY, DARK_RED, GREEN, LIGHT_GREY, MAGENTA, NIGHT, ORANGE, RED,
    WHITE, YELLOW,
};
use crate::shell::grid::{Grid, Size, Tile, wrap};

const MOST_ALERT_LINES: usize = 4;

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

impl Editor {
    pub(super) fn grid(&self, size: Size) -> Grid {
        let mut grid = Grid::new(size);
        self.draw_title(&mut grid);
        for (row, content) in (1..).zip(self.rows(size)) {
            match content {
                Row::Text { line, first_column } => {
                    self.draw_line(&mut grid, row, line, first_column)
                }
                Row::Unused(index) => {
                    _ = grid.write(0, row, &format!("{:>2}", index + 1), DARK_GREY)
                }
            }
        }
        self.draw_help(&mut grid);

        grid
    }

    fn draw_title(&self, grid: &mut Grid) {
        let fits = self.cartridge.misfit().is_none();
        let (name, state, ink) = match (&self.saving, &self.original) {
            (Saving::Failed(_), _) => (self.name(), "NOT SAVED", ORANGE),
            (_, Some(original)) if !self.document.has_slot() => {
                let state = match original.file {
                    Some(_) => "READ-ONLY: A CHANGE MAKES A COPY",
                    None => "BUILT IN: A CHANGE MAKES A COPY",
                };
                (original.name.as_str(), state, LIGHT_GREY)
            }
            _ if !self.document.has_slot() => {
                (self.name(), "NEW: CHANGE IT AND IT IS YOURS", LIGHT_GREY)
            }
            _ if fits => (self.name(), "SAVED", LIGHT_GREY),
            _ => (self.name(), "DRAFT: IT DOES NOT FIT THE SLOT", YELLOW),
        };
        grid.fill_row(0, if fits { DARK_BLUE } else { DARK_RED });
        let after_name = grid.write(1, 0, &name.to_uppercase(), WHITE);
        grid.write(after_name + 2, 0, state, ink);
        let line = self.buffer.cursor_line() + 1;
        let column = self.buffer.cursor_column() + 1;
        grid.write_right(
            0,
            &format!(
                "  {line}:{column}  {}/{SLOT_LINES} LINES",
                self.cartridge.layout().program_lines
            ),
            WHITE,
        );
    }

    fn draw_line(&self, grid: &mut Grid, row: usize, line: usize, first_column: usize) {
        let layout = self.cartridge.layout();
        let is_rom = layout.rom_start.is_some_and(|start| line >= start);
        let is_current = line == self.buffer.cursor_line();
        let has_error = self
            .error
            .as_ref()
            .is_some_and(|error| error.line() == line + 1);
        let paper = if has_error {
            DARK_RED
        } else if is_current {
            NIGHT
        } else {
            BLACK
        };
        grid.fill_row(row, paper);
        let (label, label_ink) = match line {
            _ if first_column > 0 => (" →".into(), DARK_GREY),
            _ if is_rom => (" •".into(), DARK_GREY),
            SLOT_LINES.. if line < layout.program_lines => (format!("{:>2}", line + 1), RED),
            _ => (
                format!("{:>2}", line + 1),
                if is_current { WHITE } else { LIGHT_GREY },
            ),
        };
        grid.write(0, row, &label, label_ink);

        let text = self.buffer.line(line);
        let start = self.buffer.line_range(line).start;
        let width = text_columns(grid.size);
        let mut tokens = Lexer::new(text).peekable();
        // The line end takes a cell too, to show the cursor and the selection.
        let cells = text.char_indices().chain([(text.len(), ' ')]).enumerate();
        for (column, (offset, character)) in cells.skip(first_column).take(width) {
            while tokens
                .next_if(|token| token.span.bytes().end <= offset)
                .is_some()
            {}
            let ink = tokens.peek().map_or(WHITE, |token| ink_of(token.kind));
            let (ink, paper) = match start + offset {
                position if position == self.buffer.cursor() => (BLACK, WHITE),
                position if self.buffer.selection().contains(&position) => (WHITE, DARK_GREY),
                _ if !is_rom && column >= SLOT_LINE_LENGTH && offset < text.len() => (WHITE, RED),
                _ => (ink, paper),
            };
            let character = printable(&character.to_string())
                .chars()
                .next()
                .unwrap_or(' ')
                .to_ascii_uppercase();
            grid.set(
                GUTTER + column - first_column,
                row,
                Tile {
                    character,
                    ink,
                    paper,
                },
            );
        }
        if line != self.unfolded && text.chars().nth(width).is_some() {
            grid.write(GUTTER + width, row, "…", LIGHT_GREY);
        }
    }

    /// What takes the place of the help: a failed save, or the program's error.
    pub(super) fn alert_lines(&self, size: Size) -> Vec<String> {
        let alert = match (&self.saving, &self.error) {
            (_, Some(error)) => {
                format!(
                    "LINE {}: {}\n{}",
                    error.line(),
                    error.message(),
                    error.help().unwrap_or_default()
                )
            }
            (Saving::Failed(reason), None) => reason.clone(),
            _ => return Vec::new(),
        };
        wrap(&alert, size.columns.saturating_sub(2))
            .into_iter()
            .take(MOST_ALERT_LINES)
            .collect()
    }

    fn draw_help(&self, grid: &mut Grid) {
        let top = self.text_rows(grid.size) + 1;
        let alert = self.alert_lines(grid.size);
        for row in top..grid.size.rows {
            grid.fill_row(row, if alert.is_empty() { NIGHT } else { DARK_RED });
        }
        let line = self.buffer.cursor_line();
        if !alert.is_empty() {
            for (row, text) in (top..).zip(&alert) {
                grid.write(1, row, text, WHITE);
            }
        } else if let Some(builtin) = reference::at(
            self.buffer.line(line),
            self.buffer.cursor() - self.buffer.line_range(line).start,
        ) {
            grid.write(1, top, builtin.form, CYAN);
            grid.write(1, top + 1, builtin.help, LIGHT_GREY);
        } else if let Some(misfit) = self.cartridge.misfit() {
            grid.write(1, top, misfit.message(), YELLOW);
            grid.write(1, top + 1, misfit.help().unwrap_or_default(), LIGHT_GREY);
        }
    }
}
