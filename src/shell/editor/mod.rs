//! The editor of a slot. It saves after every change, so there is no way to lose one.

mod buffer;
mod layout;
mod view;

use std::ops::Range;
use std::time::Duration;

use super::event::{Event, Pointer, Press, Stroke};
use super::grid::{self, Size};
use super::keys::{Keys, bind, function, key, letter};
use super::manual::Manual;
use super::play::{Play, Starter};
use super::screen::{Below, Context, Farewell, Focus, Next, Request, Screen};
use super::view::{Body, View};
use crate::basic::limits;
use crate::cartridge::Cartridge;
use crate::diagnostic::{Diagnostic, printable_lines};
use crate::session::Launch;
use crate::store::document::Document;
use crate::store::files::shown;
use crate::store::slots::{Slot, SlotError};
use crate::store::{DataFolder, Loaded, Origin};
use crate::typography;
use buffer::Buffer;

const STARTER: &str = include_str!("starter.bas");
const INDENT: &str = "  ";
/// How often the file is checked for another program's changes, and a failed save is tried again.
const DISK_INTERVAL: Duration = Duration::from_secs(1);

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Run,
    Leave,
    Manual,
    SelectAll,
    Cut,
    Copy,
    Undo,
    Redo,
    Save,
}

#[rustfmt::skip]
const KEYS: Keys<Action> = Keys(&[
    bind(&[function(5)], Action::Run, "RUN", "RUN. AN ERROR COMES BACK TO ITS LINE"),
    bind(&[key(Stroke::Escape)], Action::Leave, "SHELF", "BACK TO THE SHELF"),
    bind(&[function(1)], Action::Manual, "KEYS AND STATEMENTS", ""),
    bind(&[letter('a').control()], Action::SelectAll, "", "SELECT ALL"),
    bind(&[letter('x').control()], Action::Cut, "", "CUT"),
    bind(&[letter('c').control()], Action::Copy, "", "COPY"),
    bind(&[letter('z').control()], Action::Undo, "UNDO", "UNDO"),
    bind(&[letter('y').control(), letter('z').control().shift()], Action::Redo, "REDO", "REDO"),
    bind(&[letter('s').control()], Action::Save, "", ""),
]);

const ABOUT: &str = "\
EVERY CHANGE IS SAVED AT ONCE. A SLOT HOLDS 24 LINES OF 255 CHARACTERS. BELOW A LINE ROM: ANY \
NUMBER OF DATA, LABEL AND REM LINES ARE FREE. TEXT THAT DOES NOT FIT IS KEPT AS A DRAFT, WHILE THE \
SHELF PLAYS THE LAST VERSION THAT DID.

SHIFT WITH A MOVE SELECTS, AS DRAGGING DOES. CTRL MOVES BY A WORD, OR TO THE FIRST OR LAST LINE.";

/// The editor's keys, and every statement and function.
pub fn manual() -> Manual {
    Manual::new("THE EDITOR")
        .text(ABOUT)
        .keys(KEYS.help())
        .keys(super::KEYS.help())
        .statements()
}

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
    /// The read-only cartridge that a change would copy.
    original: Option<Slot>,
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
}

impl Editor {
    pub fn open(data: &DataFolder, slot: &Slot) -> Result<Self, SlotError> {
        Ok(Self::new(
            Document::open(data, slot)?,
            slot.is_read_only.then(|| slot.clone()),
        ))
    }

    pub fn for_empty_slot(data: &DataFolder, index: usize) -> Self {
        Self::new(Document::unplaced(data, "game", STARTER, Some(index)), None)
    }

    fn new(document: Document, original: Option<Slot>) -> Self {
        let cartridge = Cartridge::new(document.name(), &document.text());
        Self {
            buffer: Buffer::new(cartridge.text()),
            cartridge,
            document,
            original,
            saving: Saving::Done,
            since_disk_check: Duration::ZERO,
            error: None,
            top: 0,
            unfolded: 0,
            goal_column: None,
            is_dragging: false,
        }
    }

    fn name(&self) -> &str {
        self.document.name()
    }

    pub fn text(&self) -> &str {
        self.buffer.text()
    }

    fn show_error(&mut self, error: Diagnostic, size: Size) {
        self.buffer.move_to(
            self.buffer.position(error.line() - 1, error.column()),
            false,
        );
        self.error = Some(error);
        self.reveal_cursor(size);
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
                self.is_dragging = true;
                self.goal_column = None;
            }
            Pointer::Up => {
                self.is_dragging = false;
                self.reveal_cursor(size);
            }
        }
    }

    fn press(&mut self, press: Press, context: &mut Context) -> Next {
        let goal_column = self.goal_column.take();
        if let Some(action) = KEYS.action(press) {
            return self.act(action, context);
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
        let (range, text) = match press.stroke {
            _ if let Some(character) = press.typed() => (
                selection,
                typography::normalise(&character.to_uppercase().to_string()),
            ),
            Stroke::Tab if !press.alt => (selection, INDENT.into()),
            Stroke::Enter => {
                let start = self.buffer.line_range(self.buffer.cursor_line()).start;
                let before = &self.text()[start..cursor];
                let indent = " ".repeat(before.len() - before.trim_start_matches(' ').len());
                (selection, format!("\n{indent}"))
            }
            Stroke::Backspace => (
                selection_or(self.buffer.before(press.is_chord())..cursor),
                String::new(),
            ),
            Stroke::Delete => (
                selection_or(cursor..self.buffer.after(press.is_chord())),
                String::new(),
            ),
            _ => {
                self.move_cursor(press, goal_column, context.size());
                return Next::Stay;
            }
        };
        self.replace(range, &text, context);
        Next::Stay
    }

    fn move_cursor(&mut self, press: Press, goal_column: Option<usize>, size: Size) {
        let line = self.buffer.cursor_line();
        let selection = self.buffer.selection();
        let collapses = !selection.is_empty() && !press.shift;
        let page = self.text_rows(size) as isize;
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
            Stroke::Left => self.buffer.before(press.is_chord()),
            Stroke::Right => self.buffer.after(press.is_chord()),
            Stroke::Home if press.control => 0,
            Stroke::End if press.control => self.text().len(),
            Stroke::Home => self.buffer.line_range(line).start,
            Stroke::End => self.buffer.line_range(line).end,
            _ => return,
        };
        self.buffer.move_to(position, press.shift);
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let selection = self.buffer.selection();
        match action {
            Action::Run => return self.run(context),
            Action::Leave => return Next::Close,
            Action::Manual => return Next::Open(Box::new(manual())),
            Action::SelectAll => {
                self.buffer.move_to(0, false);
                self.buffer.move_to(self.text().len(), true);
            }
            Action::Cut | Action::Copy if selection.is_empty() => {}
            Action::Cut | Action::Copy => {
                context
                    .requests
                    .push(Request::Copy(self.text()[selection.clone()].into()));
                if action == Action::Cut {
                    self.replace(selection, "", context);
                }
            }
            Action::Undo => self.change(Buffer::undo),
            Action::Redo => self.change(Buffer::redo),
            Action::Save => context.notify("EVERY CHANGE IS SAVED AS YOU TYPE"),
        }
        Next::Stay
    }

    /// Refuses, with a notice, a change that could not be kept.
    fn replace(&mut self, range: Range<usize>, inserted: &str, context: &mut Context) {
        let length = self.text().len() - range.len() + inserted.len();
        if inserted.len() > range.len() && length > limits::SOURCE_BYTES {
            context.notify(limits::SOURCE_TOO_LARGE);
        } else if !self.document.can_be_kept() {
            context.notify("A CHANGE MAKES A COPY, BUT NO SLOT IS FREE. EJECT A CARTRIDGE FIRST.");
        } else {
            self.change(|buffer| buffer.replace(range, inserted));
        }
    }

    fn change(&mut self, edit: impl FnOnce(&mut Buffer)) {
        edit(&mut self.buffer);
        if self.buffer.text() != self.cartridge.text() {
            self.cartridge = Cartridge::new(self.document.name(), self.buffer.text());
            self.saving = Saving::Due;
            self.error = None;
            self.unfolded = self.buffer.cursor_line();
        }
    }

    fn run(&mut self, context: &mut Context) -> Next {
        self.save();
        if let Err(error) = self.cartridge.check() {
            self.show_error(error, context.size());
            return Next::Stay;
        }
        self.error = None;
        let loaded = Loaded {
            cartridge: self.cartridge.clone(),
            origin: Origin::Slot(self.name().into()),
        };
        let play = Play::start(Launch::new(loaded, &context.data), Starter::Editor, context);
        context.open(play)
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
    fn keep_in_step(&mut self, elapsed: Duration) -> Option<String> {
        self.since_disk_check += elapsed;
        let is_check_due = self.since_disk_check >= DISK_INTERVAL;
        if is_check_due {
            self.since_disk_check = Duration::ZERO;
        }
        match self.saving {
            Saving::Due => self.save(),
            Saving::Failed(_) if is_check_due => self.save(),
            Saving::Done if is_check_due && self.document.reload() => {
                let line = self.buffer.cursor_line();
                let column = self.buffer.cursor_column();
                let text = self.document.text();
                self.change(|buffer| {
                    buffer.replace(0..buffer.text().len(), &text);
                    buffer.move_to(buffer.position(line, column), false);
                });
                self.saving = Saving::Done;
                self.top = self.top.min(self.buffer.cursor_line());
                return Some("the file was changed on disk, and is loaded again; Ctrl+Z brings your text back".into());
            }
            Saving::Done | Saving::Failed(_) => {}
        }
        self.document.take_notice()
    }
}

impl Screen for Editor {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        let mut next = Next::Stay;
        match *event {
            Event::Press(press) => next = self.press(press, context),
            Event::Paste(ref text) => self.replace(
                self.buffer.selection(),
                &typography::normalise(text),
                context,
            ),
            Event::Pointer(pointer) => {
                self.point(pointer, context.size());
                return next;
            }
            _ => return next,
        }
        self.reveal_cursor(context.size());
        next
    }

    fn view<'a>(&'a self, size: Size, _: Below<'a>) -> View<'a> {
        let hints = KEYS.hints(&[
            Action::Run,
            Action::Leave,
            Action::Manual,
            Action::Undo,
            Action::Redo,
        ]);
        View::new(Body::Page(self.grid(size)), hints)
    }

    fn focus(&self) -> Focus {
        Focus::Text {
            has_selection: !self.buffer.selection().is_empty(),
        }
    }

    fn tend(&mut self, elapsed: Duration, context: &mut Context) {
        if let Some(notice) = self.keep_in_step(elapsed) {
            context.warn(notice);
        }
    }

    fn uncover(&mut self, farewell: Farewell, context: &mut Context) {
        if let Some(error) = farewell.error {
            self.show_error(error, context.size());
        }
    }

    fn close(mut self: Box<Self>, context: &mut Context) -> Result<Farewell, Box<dyn Screen>> {
        self.save();
        if let Some(notice) = self.document.take_notice() {
            context.warn(notice);
        }
        if let Saving::Failed(reason) = &self.saving {
            match self.document.rescue(self.text()) {
                Ok(path) => {
                    context.warn(format!("{reason}; your text is kept as {}", shown(&path)))
                }
                Err(_) if context.is_closing => {
                    let text = printable_lines(self.text());
                    context.warn(format!("this text could not be saved anywhere:\n{text}"));
                }
                Err(_) => {
                    context.warn(format!("your text is not saved: {reason}"));
                    return Err(self);
                }
            }
        }
        Ok(Farewell {
            name: Some(self.name().into()),
            error: None,
        })
    }
}
