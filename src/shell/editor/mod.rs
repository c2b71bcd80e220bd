//! The editor of a slot. It saves after every change, so there is no way to lose one.

mod buffer;
mod layout;
mod view;

use std::ops::Range;
use std::time::Duration;

use super::Request;
use super::event::{self, Event, Pointer, Press, Stroke};
use super::grid::{self, Size};
use super::manual::Manual;
use crate::basic::limits;
use crate::cartridge::Cartridge;
use crate::diagnostic::Diagnostic;
use crate::files::shown;
use crate::storage::document::Document;
use crate::storage::slots::{Slot, SlotError};
use crate::storage::{DataFolder, Loaded, Origin};
use crate::typography;
use buffer::Buffer;

const STARTER: &str = include_str!("starter.bas");
const INDENT: &str = "  ";
/// How often the file is checked for another program's changes, and a failed save is tried again.
const DISK_INTERVAL: Duration = Duration::from_secs(1);

enum Saving {
    Done,
    Due,
    Failed(String),
}

pub struct Editor {
    document: Document,
    buffer: Buffer,
    /// The buffer's text.
    cartridge: Cartridge,
    /// The name of the built-in cartridge that a change would copy.
    built_in: Option<String>,
    saving: Saving,
    since_disk_check: Duration,
    error: Option<Diagnostic>,
    /// The first row on screen, counting the empty rows that fill the slot up to 24.
    top: usize,
    /// The one line that is wrapped over several rows. It is the cursor's, except during a drag.
    unfolded: usize,
    /// The column that up and down aim for.
    goal_column: Option<usize>,
    is_dragging: bool,
    /// For where the system has no clipboard.
    clipboard: String,
}

impl Editor {
    pub fn open(data: &DataFolder, slot: &Slot) -> Result<Box<Self>, SlotError> {
        Ok(Self::new(
            Document::open(data, slot)?,
            slot.file.is_none().then(|| slot.name.clone()),
        ))
    }

    pub fn for_empty_slot(data: &DataFolder, index: usize) -> Box<Self> {
        Self::new(Document::unplaced(data, "game", STARTER, Some(index)), None)
    }

    fn new(document: Document, built_in: Option<String>) -> Box<Self> {
        let cartridge = Cartridge::new(document.name(), &document.text());
        Box::new(Self {
            buffer: Buffer::new(cartridge.text()),
            cartridge,
            document,
            built_in,
            saving: Saving::Done,
            since_disk_check: Duration::ZERO,
            error: None,
            top: 0,
            unfolded: 0,
            goal_column: None,
            is_dragging: false,
            clipboard: String::new(),
        })
    }

    pub fn name(&self) -> &str {
        self.document.name()
    }

    pub fn text(&self) -> &str {
        self.buffer.text()
    }

    pub fn has_selection(&self) -> bool {
        !self.buffer.selection().is_empty()
    }

    pub fn show_error(&mut self, error: Diagnostic, size: Size) {
        self.buffer.move_to(
            self.buffer.position(error.line() - 1, error.column()),
            false,
        );
        self.error = Some(error);
        self.reveal_cursor(size);
    }

    pub(super) fn handle(&mut self, event: &Event, size: Size) -> Option<Request> {
        let request = match *event {
            Event::Press(press) => self.press(press, size),
            Event::Paste(ref text) => {
                self.replace(self.buffer.selection(), &typography::normalise(text))
            }
            Event::Pointer(pointer) => {
                self.point(pointer, size);
                return None;
            }
            _ => return None,
        };
        self.reveal_cursor(size);
        request
    }

    fn point(&mut self, pointer: Pointer, size: Size) {
        match pointer {
            Pointer::Scroll(rows) => self.scroll(rows as isize, size),
            Pointer::Move(_) if !self.is_dragging => {}
            Pointer::Down(point) | Pointer::Move(point) => {
                let (column, row) = grid::cell_at(point);
                self.buffer.move_to(
                    self.position_at(column, row, size),
                    matches!(pointer, Pointer::Move(_)),
                );
                (self.is_dragging, self.goal_column) = (true, None);
            }
            Pointer::Up => {
                self.is_dragging = false;
                self.reveal_cursor(size);
            }
        }
    }

    fn press(&mut self, press: Press, size: Size) -> Option<Request> {
        let goal_column = self.goal_column.take();
        if let Some(letter) = press.shortcut() {
            return self.shortcut(letter, press.shift);
        }
        let selection = self.buffer.selection();
        let selection_or = |range: Range<usize>| {
            if selection.is_empty() {
                range
            } else {
                selection.clone()
            }
        };
        let cursor = self.buffer.cursor();
        match press.stroke {
            Stroke::Escape | Stroke::Function(_) if press.is_repeat => None,
            Stroke::Escape => Some(Request::Leave),
            event::RUN => self.run(size),
            event::MANUAL => Some(Request::Manual(Manual::of_editor())),
            Stroke::Character(character) => self.replace(
                selection,
                &typography::plain_char(character).to_uppercase().to_string(),
            ),
            Stroke::Tab => self.replace(selection, INDENT),
            Stroke::Enter => {
                let before =
                    &self.text()[self.buffer.line_range(self.buffer.cursor_line()).start..cursor];
                let indent = " ".repeat(before.len() - before.trim_start_matches(' ').len());
                self.replace(selection, &format!("\n{indent}"))
            }
            Stroke::Backspace => {
                self.replace(selection_or(self.buffer.before(press.control)..cursor), "")
            }
            Stroke::Delete => {
                self.replace(selection_or(cursor..self.buffer.after(press.control)), "")
            }
            _ => {
                self.move_cursor(press, goal_column, size);
                None
            }
        }
    }

    fn move_cursor(&mut self, press: Press, goal_column: Option<usize>, size: Size) {
        let (line, selection) = (self.buffer.cursor_line(), self.buffer.selection());
        let (collapses, page) = (
            !selection.is_empty() && !press.shift,
            self.text_rows(size) as isize,
        );
        let mut lines_away = |lines: isize| {
            let column = *self
                .goal_column
                .insert(goal_column.unwrap_or(self.buffer.cursor_column()));
            self.buffer
                .position(line.saturating_add_signed(lines), column)
        };
        let position = match press.stroke {
            Stroke::Up => lines_away(-1),
            Stroke::Down => lines_away(1),
            Stroke::PageUp => lines_away(-page),
            Stroke::PageDown => lines_away(page),
            Stroke::Left if collapses => selection.start,
            Stroke::Right if collapses => selection.end,
            Stroke::Left => self.buffer.before(press.control),
            Stroke::Right => self.buffer.after(press.control),
            Stroke::Home if press.control => 0,
            Stroke::End if press.control => self.text().len(),
            Stroke::Home => self.buffer.line_range(line).start,
            Stroke::End => self.buffer.line_range(line).end,
            _ => return,
        };
        self.buffer.move_to(position, press.shift);
    }

    fn shortcut(&mut self, letter: char, shift: bool) -> Option<Request> {
        let selection = self.buffer.selection();
        match letter {
            'a' => {
                self.buffer.move_to(0, false);
                self.buffer.move_to(self.text().len(), true);
            }
            'c' | 'x' if !selection.is_empty() => {
                self.clipboard = self.text()[selection.clone()].into();
                let refusal = if letter == 'x' {
                    self.replace(selection, "")
                } else {
                    None
                };
                return refusal.or(Some(Request::Copy(self.clipboard.clone())));
            }
            'v' => return self.replace(selection, &self.clipboard.clone()),
            'z' if !shift => self.change(Buffer::undo),
            'z' | 'y' => self.change(Buffer::redo),
            's' => return Some(Request::Notice("EVERY CHANGE IS SAVED AS YOU TYPE".into())),
            _ => {}
        }
        None
    }

    /// Refuses, with a notice, a change that could not be kept.
    fn replace(&mut self, range: Range<usize>, inserted: &str) -> Option<Request> {
        if inserted.len() > range.len()
            && self.text().len() - range.len() + inserted.len() > limits::SOURCE_BYTES
        {
            return Some(Request::Notice(limits::SOURCE_TOO_LARGE.into()));
        }
        if !self.document.can_be_kept() {
            return Some(Request::Notice(
                "A CHANGE MAKES A COPY, BUT NO SLOT IS FREE. EJECT A CARTRIDGE FIRST.".into(),
            ));
        }
        self.change(|buffer| buffer.replace(range, inserted));
        None
    }

    fn change(&mut self, edit: impl FnOnce(&mut Buffer)) {
        edit(&mut self.buffer);
        if self.buffer.text() != self.cartridge.text() {
            self.cartridge = Cartridge::new(self.document.name(), self.buffer.text());
            (self.saving, self.error) = (Saving::Due, None);
            self.unfolded = self.buffer.cursor_line();
        }
    }

    fn run(&mut self, size: Size) -> Option<Request> {
        self.save();
        if let Err(error) = self.cartridge.check() {
            self.show_error(error, size);
            return None;
        }
        self.error = None;
        Some(Request::Run(Loaded {
            cartridge: self.cartridge.clone(),
            origin: Origin::Slot(self.name().into()),
        }))
    }

    fn save(&mut self) {
        if !matches!(self.saving, Saving::Done) {
            self.saving = self
                .document
                .save(&self.cartridge)
                .map_or_else(|error| Saving::Failed(error.to_string()), |()| Saving::Done);
        }
    }

    /// Saves what has changed, and now and then takes in what another program has saved. Gives any notice.
    pub fn keep_in_step(&mut self, elapsed: Duration) -> Option<String> {
        self.since_disk_check += elapsed;
        let is_check_due = self.since_disk_check >= DISK_INTERVAL;
        if is_check_due {
            self.since_disk_check = Duration::ZERO;
        }
        match self.saving {
            Saving::Due => self.save(),
            Saving::Failed(_) if is_check_due => self.save(),
            Saving::Done if is_check_due && self.document.reload() => {
                let (line, column, text) = (
                    self.buffer.cursor_line(),
                    self.buffer.cursor_column(),
                    self.document.text(),
                );
                self.change(|buffer| {
                    buffer.replace(0..buffer.text().len(), &text);
                    buffer.move_to(buffer.position(line, column), false);
                });
                (self.saving, self.top) = (Saving::Done, self.top.min(self.buffer.cursor_line()));
                return Some("the file was changed on disk, and is loaded again; Ctrl+Z brings your text back".into());
            }
            Saving::Done | Saving::Failed(_) => {}
        }
        self.document.take_notice()
    }

    /// Gives any notice, or why the editor must stay open.
    pub fn close(&mut self) -> Result<Option<String>, String> {
        self.save();
        let Saving::Failed(reason) = &self.saving else {
            return Ok(self.document.take_notice());
        };
        match self.document.rescue(self.text()) {
            Ok(path) => Ok(Some(format!(
                "{reason}; your text is kept as {}",
                shown(&path)
            ))),
            Err(_) => Err(format!("your text is not saved: {reason}")),
        }
    }
}
