//! The mouse in the code.

use std::time::Duration;

use super::CodeTab;
use crate::shell::input::Pointer;
use crate::shell::screen::Context;
use crate::shell::screens::editor::program::OpenProgram;
use crate::shell::screens::editor::tab::Tab;
use crate::shell::ui::code_pane::Hit;
use crate::shell::ui::{Buffer, CodePane, cell_at};

const DOUBLE_CLICK: Duration = Duration::from_millis(400);

/// What the held mouse button is dragging.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Drag {
    Selection,
    ScrollBar,
}

/// A click that may become the first half of a double click.
pub struct Click {
    cell: (usize, usize),
    position: usize,
    time: Duration,
}

impl CodeTab {
    pub(super) fn point(&mut self, pointer: Pointer, program: &mut OpenProgram, context: &Context) {
        let pane = self.pane(program, context.page_size);
        let last_line = program.buffer.line_count() - 1;
        match (pointer, self.drag) {
            (Pointer::Scroll(rows), _) => {
                self.top = self.top.saturating_add_signed(rows as isize).min(last_line)
            }
            (Pointer::Down(point), _) => {
                let (column, row) = cell_at(point);
                (self.completion, self.goal_column) = (None, None);
                match pane.hit(column, row) {
                    Some(Hit::LineNumber(line)) => program.buffer.toggle_breakpoint(line),
                    Some(Hit::ScrollBar) => {
                        (self.drag, self.top) = (Some(Drag::ScrollBar), pane.top_at_scroll_bar(row))
                    }
                    Some(Hit::Text(position)) => {
                        self.cancel();
                        let click = Click {
                            cell: (column, row),
                            position,
                            time: context.now,
                        };
                        self.click(click, &mut program.buffer);
                    }
                    None => {}
                }
            }
            (Pointer::Move(point), Some(Drag::ScrollBar)) => {
                self.top = pane.top_at_scroll_bar(cell_at(point).1)
            }
            (Pointer::Move(point), Some(Drag::Selection)) => {
                let (column, row) = cell_at(point);
                if row < pane.area.top {
                    self.top = self.top.saturating_sub(1);
                } else if row >= pane.area.bottom() && self.top + pane.area.size.rows <= last_line {
                    self.top += 1;
                }
                let position = CodePane {
                    top: self.top,
                    ..pane
                }
                .position_at(column, row);
                program.buffer.move_to(position, true);
            }
            (Pointer::Move(_), None) | (Pointer::RightDown(_) | Pointer::MiddleDown(_), _) => {}
            (Pointer::Up, drag) => {
                self.drag = None;
                if drag == Some(Drag::Selection) {
                    self.reveal_cursor(program, context.page_size);
                }
            }
        }
    }

    /// A second click on a cell selects the word of the first, though unfolding may have moved that.
    fn click(&mut self, click: Click, buffer: &mut Buffer) {
        match self.last_click.take() {
            Some(first) if first.cell == click.cell && click.time - first.time <= DOUBLE_CLICK => {
                buffer.select(buffer.word_at(first.position))
            }
            _ => {
                buffer.move_to(click.position, false);
                self.drag = Some(Drag::Selection);
                self.last_click = Some(click);
            }
        }
    }
}
