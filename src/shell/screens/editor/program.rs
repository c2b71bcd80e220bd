//! The text that is being edited, with its saving and what the compiler makes of it.
//!
//! A short text is saved and checked after every key. A long one is saved within a second and
//! checked in a pause, so that no key waits for either.

use std::ops::Range;
use std::time::Duration;

use crate::basic::builtins::Builtin;
use crate::basic::limits;
use crate::cartridge::Cartridge;
use crate::cartridge::analysis::{Analysis, help_at};
use crate::cartridge::assets::Assets;
use crate::shell::screen::Context;
use crate::shell::ui::Buffer;
use crate::store::document::Document;
use crate::store::marks::Marks;

const SHORT_TEXT: usize = 128 << 10;
const LONGEST_UNSAVED: Duration = Duration::from_millis(600);
const PAUSE: Duration = Duration::from_millis(700);
/// How often the file is checked for another program's changes, and a failed save is tried again.
const DISK_INTERVAL: Duration = Duration::from_secs(1);

/// The program that all tabs work on.
pub struct OpenProgram {
    pub document: Document,
    pub buffer: Buffer,
    pub analysis: Analysis,
    analysis_revision: u64,
    pub assets: Assets,
    assets_revision: u64,
    /// The revision of the text for which the loader was last brought up to date.
    pub(super) loader_revision: u64,
    /// Why the last save failed, if it did.
    pub save_error: Option<String>,
    saved_revision: u64,
    unsaved_for: Duration,
    /// The revision that was last seen, and for how long it has not changed.
    unchanged: (u64, Duration),
    since_disk_check: Duration,
    watches: Vec<String>,
    /// The marks as they were last stored, and the revision of the text that they were in.
    stored_marks: (Marks, u64),
}

impl OpenProgram {
    pub fn new(document: Document) -> Self {
        let buffer = Buffer::new(&document.text());
        Self {
            analysis: Analysis::of(Cartridge::new(document.name(), buffer.text())),
            analysis_revision: buffer.revision(),
            assets: Assets::of(buffer.text()),
            assets_revision: buffer.revision(),
            loader_revision: buffer.revision(),
            saved_revision: buffer.revision(),
            unchanged: (buffer.revision(), Duration::ZERO),
            watches: Vec::new(),
            stored_marks: (Marks::default(), buffer.revision()),
            document,
            buffer,
            save_error: None,
            unsaved_for: Duration::ZERO,
            since_disk_check: Duration::ZERO,
        }
    }

    /// Refuses, with a notice, a change that makes the text too long. Says whether it was made.
    pub fn replace(&mut self, range: Range<usize>, inserted: &str, context: &mut Context) -> bool {
        let length = self.buffer.text().len() - range.len() + inserted.len();
        if inserted.len() > range.len() && length > limits::SOURCE_BYTES {
            context.notify(limits::SOURCE_TOO_LARGE);
            return false;
        }
        self.buffer.replace(range, inserted);
        true
    }

    /// The statement or function that the cursor is on, or in.
    pub fn builtin_at_cursor(&self) -> Option<&'static Builtin> {
        let line = self.buffer.cursor_line();
        help_at(
            self.buffer.line(line),
            self.buffer.cursor() - self.buffer.line_range(line).start,
        )
    }

    /// The analysis, if it is of the text as it is now.
    pub fn current_analysis(&self) -> Option<&Analysis> {
        (self.analysis_revision == self.buffer.revision()).then_some(&self.analysis)
    }

    /// The assets, if they are those of the text as it is now.
    pub fn current_assets(&self) -> Option<&Assets> {
        (self.assets_revision == self.buffer.revision()).then_some(&self.assets)
    }

    pub fn read_assets(&mut self) {
        if self.current_assets().is_none() {
            self.assets = Assets::of(self.buffer.text());
            self.assets_revision = self.buffer.revision();
        }
    }

    pub fn analyse(&mut self) -> &Analysis {
        self.read_assets();
        if self.current_analysis().is_none()
            || self.analysis.cartridge.name() != self.document.name()
        {
            self.analysis = Analysis::of(Cartridge::new(self.document.name(), self.buffer.text()));
            self.analysis_revision = self.buffer.revision();
        }
        &self.analysis
    }

    pub fn marks(&self) -> Marks {
        Marks {
            breakpoints: self.buffer.breakpoints(),
            watches: self.watches.clone(),
        }
    }

    /// Takes marks that are already stored.
    pub fn set_marks(&mut self, marks: Marks) {
        self.buffer.set_breakpoints(&marks.breakpoints);
        self.watches = marks.watches;
        self.stored_marks = (self.marks(), self.buffer.revision());
    }

    /// Stores the marks if they, or the saved text that they point into, have changed.
    fn save_marks(&mut self, context: &mut Context) {
        let present = (self.marks(), self.buffer.revision());
        let has_any = present.0 != Marks::default() || self.stored_marks.0 != Marks::default();
        if has_any
            && present != self.stored_marks
            && self.is_saved()
            && self.document.place().is_some()
        {
            if let Err(error) =
                context
                    .data
                    .save_marks(self.document.origin(), self.buffer.text(), &present.0)
            {
                context.warn(error);
            }
            self.stored_marks = present;
        }
    }

    pub fn is_saved(&self) -> bool {
        self.saved_revision == self.buffer.revision()
    }

    pub fn save(&mut self, context: &mut Context) {
        if !self.is_saved() {
            self.unsaved_for = Duration::ZERO;
            self.save_error = self
                .document
                .save(self.buffer.text())
                .err()
                .map(|error| error.to_string());
            if self.save_error.is_none() {
                self.saved_revision = self.buffer.revision();
            }
        }
        self.save_marks(context);
        context.warn_all(self.document.take_notices());
    }

    /// Saves a text that is about to be run or left, which may show that it has outgrown its slot.
    pub fn finish_edit(&mut self, context: &mut Context) {
        self.update_loader_after_typing(context);
        self.save(context);
        if let Err(error) = self.document.finish_edit() {
            context.warn(error);
        }
        context.warn_all(self.document.take_notices());
    }

    /// Saves and checks what has changed, and now and then takes in what another program has saved.
    pub fn tick(&mut self, elapsed: Duration, context: &mut Context) {
        let is_short = self.buffer.text().len() <= SHORT_TEXT;
        if !self.is_saved() {
            self.unsaved_for += elapsed;
            if (is_short && self.save_error.is_none()) || self.unsaved_for >= LONGEST_UNSAVED {
                self.save(context);
            }
        }
        self.since_disk_check += elapsed;
        if self.is_saved() && self.since_disk_check >= DISK_INTERVAL {
            self.since_disk_check = Duration::ZERO;
            self.reload(context);
        }
        self.unchanged = match self.unchanged {
            (revision, time) if revision == self.buffer.revision() => (revision, time + elapsed),
            _ => (self.buffer.revision(), Duration::ZERO),
        };
        if self.unchanged.1 >= PAUSE {
            self.update_loader_after_typing(context);
            self.save_marks(context);
        }
        if is_short || self.unchanged.1 >= PAUSE {
            self.analyse();
        }
    }

    fn reload(&mut self, context: &mut Context) {
        if self.document.reload() {
            self.replace_all(&self.document.text());
            self.saved_revision = self.buffer.revision();
            self.loader_revision = self.buffer.revision();
        }
        context.warn_all(self.document.take_notices());
    }

    /// Replaces the whole text, as one step to undo.
    pub fn replace_all(&mut self, text: &str) {
        let (line, column) = self.buffer.line_and_column();
        self.buffer.replace(0..self.buffer.text().len(), text);
        self.buffer
            .move_to(self.buffer.position(line, column), false);
    }

    /// Goes back to an earlier version. The text that this replaces becomes a version itself.
    pub fn restore(&mut self, text: &str, context: &mut Context) {
        self.document.keep_version_at_next_save();
        self.replace_all(text);
        self.read_assets();
        context.notify("Restored. Ctrl+Z undoes that.");
        self.save(context);
    }
}
