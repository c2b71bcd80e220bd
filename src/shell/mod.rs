//! The shelf, the manual, the editor and a game with its menu. Events go in and a picture comes
//! out, so all of it is tested headless, and the window and the terminal share it.

mod blocks;
mod canvas;
mod colours;
mod editor;
pub mod event;
pub mod grid;
mod launch;
mod manual;
mod play;
mod shelf;
#[cfg(test)]
mod tests;

use std::time::Duration;

use crate::console::Setup;
use crate::machine::frame::Frame;
use crate::session::Summary;
use crate::storage::{DataFolder, Loaded};
use colours::{BLACK, YELLOW};
use editor::Editor;
use event::{Event, MUTE, Press};
use grid::{Grid, Size};
pub use launch::Launch;
use manual::Manual;
use play::Play;
use shelf::Shelf;

/// How long the shell may be left alone when nothing is going on.
pub const IDLE_WAKE: Duration = Duration::from_millis(250);
const NOTICE_TIME: Duration = Duration::from_secs(5);

/// What the shell is shown on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Surface {
    Window,
    Terminal(Size),
}

impl Surface {
    fn cells(self) -> Size {
        match self {
            Self::Window => canvas::PAGE_CELLS,
            Self::Terminal(size) => size,
        }
    }
}

/// Says whether there is real time left for more work before the next redraw.
pub type HasTime<'a> = &'a dyn Fn() -> bool;

/// What a screen asks of the shell.
enum Request {
    Run(Loaded),
    Restart,
    Edit(Box<Editor>),
    EditRunningGame,
    Manual(Manual),
    Copy(String),
    /// Shown for a few seconds.
    Notice(String),
    /// Close the screen that asks.
    Leave,
}

/// The screens lie on top of each other in the order of these fields, the shelf at the bottom.
pub struct Shell {
    manual: Option<Manual>,
    play: Option<Play>,
    editor: Option<Box<Editor>>,
    shelf: Shelf,
    pub surface: Surface,
    data: DataFolder,
    /// Gives the seed and the date of a new run.
    fresh_setup: fn() -> Setup,
    /// What the command line asked for.
    launch: Option<Launch>,
    /// Of the last run of that.
    summary: Option<Summary>,
    notice: Option<(String, Duration)>,
    log: Vec<String>,
    copied: Option<String>,
    is_muted: bool,
    is_closed: bool,
}

impl Shell {
    pub fn new(data: DataFolder, fresh_setup: fn() -> Setup) -> Self {
        Self {
            manual: None,
            play: None,
            editor: None,
            shelf: Shelf::new(data.clone()),
            surface: Surface::Window,
            data,
            fresh_setup,
            launch: None,
            summary: None,
            notice: None,
            log: Vec::new(),
            copied: None,
            is_muted: false,
            is_closed: false,
        }
    }

    pub fn handle(&mut self, event: Event) {
        let request = match event {
            Event::Close => return self.is_closed = true,
            Event::Press(press) if self.is_quit_key(press) => return self.is_closed = true,
            Event::FileChanged => return self.reload(),
            Event::FileDropped(path) => Some(
                Loaded::from_file(&path)
                    .map_or_else(|error| Request::Notice(error.to_string()), Request::Run),
            ),
            Event::Press(Press {
                stroke: MUTE,
                is_repeat: false,
                ..
            }) => {
                self.is_muted = !self.is_muted;
                Some(Request::Notice(
                    if self.is_muted {
                        "SOUND OFF"
                    } else {
                        "SOUND ON"
                    }
                    .into(),
                ))
            }
            Event::Navigate(stroke) if !self.takes_text() || stroke == event::Stroke::Escape => {
                self.route(&Event::Press(Press::plain(stroke)))
            }
            _ => self.route(&event),
        };
        self.grant(request);
    }

    /// Ctrl+Q anywhere, and in a terminal Ctrl+C unless there is something to copy.
    fn is_quit_key(&self, press: Press) -> bool {
        let would_copy = self.play.is_none()
            && self
                .editor
                .as_ref()
                .is_some_and(|editor| editor.has_selection());
        press.shortcut() == Some('q')
            || (press.shortcut() == Some('c') && self.surface != Surface::Window && !would_copy)
    }

    /// Whether the screen on top is a game being played or the editor, rather than a menu.
    fn takes_text(&self) -> bool {
        self.manual.is_none()
            && self
                .play
                .as_ref()
                .map_or(self.editor.is_some(), Play::is_being_played)
    }

    fn route(&mut self, event: &Event) -> Option<Request> {
        if let Some(manual) = &mut self.manual {
            return (!manual.handle(event, self.surface.cells())).then_some(Request::Leave);
        }
        match (&mut self.play, &mut self.editor) {
            (Some(play), _) => play.handle(event, self.surface, &self.data),
            (None, Some(editor)) => editor.handle(event, self.surface.cells()),
            (None, None) => {
                // A notice would cover the question that a key may bring.
                self.notice.take_if(|_| matches!(event, Event::Press(_)));
                self.shelf.handle(event, self.surface)
            }
        }
    }

    fn grant(&mut self, request: Option<Request>) {
        match request {
            None => {}
            Some(Request::Run(loaded)) => self.run(loaded),
            Some(Request::Restart) => self.restart(),
            Some(Request::Edit(editor)) => self.editor = Some(editor),
            Some(Request::EditRunningGame) => self.edit_running_game(),
            Some(Request::Manual(manual)) => {
                self.play.iter_mut().for_each(Play::release_everything);
                self.manual = Some(manual);
            }
            Some(Request::Copy(text)) => self.copied = Some(text),
            Some(Request::Notice(notice)) => self.notice = Some((notice, NOTICE_TIME)),
            Some(Request::Leave) if self.manual.is_some() => self.manual = None,
            Some(Request::Leave) if self.play.is_some() => self.leave_game(),
            Some(Request::Leave) if self.editor.is_some() => self.leave_editor(),
            Some(Request::Leave) => self.is_closed = true,
        }
    }

    fn leave_editor(&mut self) {
        let Some(mut editor) = self.editor.take() else {
            return;
        };
        match editor.close() {
            Ok(notice) => {
                notice.into_iter().for_each(|notice| self.warn(notice));
                self.shelf.refresh();
                self.shelf.select(editor.name());
            }
            Err(trouble) => {
                self.editor = Some(editor);
                self.warn(trouble);
            }
        }
    }

    /// Keeps a warning for standard error.
    pub fn log_warning(&mut self, warning: &str) {
        self.log.push(format!("warning: {warning}"));
    }

    /// Shows a warning, and logs it.
    fn warn(&mut self, notice: String) {
        self.log_warning(&notice);
        self.notice = Some((notice, NOTICE_TIME));
    }

    /// Lets real time pass.
    pub fn advance(&mut self, elapsed: Duration, has_time: HasTime) {
        self.notice = self
            .notice
            .take()
            .and_then(|(notice, left)| Some((notice, left.checked_sub(elapsed)?)));
        let mut notices = Vec::from_iter(
            self.editor
                .as_mut()
                .and_then(|editor| editor.keep_in_step(elapsed)),
        );
        let request = match &mut self.play {
            Some(_) if self.manual.is_some() => None,
            Some(play) => {
                let request = play.advance(elapsed, has_time);
                notices.extend(play.session.take_notices());
                // An error in a game that was started from the editor comes back to its line.
                request
                    .or((self.editor.is_some() && play.error().is_some()).then_some(Request::Leave))
            }
            None if self.editor.is_some() => None,
            None => {
                self.shelf.advance(elapsed, has_time);
                None
            }
        };
        notices.into_iter().for_each(|notice| self.warn(notice));
        self.grant(request);
    }

    /// How soon [`Self::advance`] is wanted again if no event comes.
    pub fn next_wake(&mut self) -> Duration {
        match &mut self.play {
            Some(play) if self.manual.is_none() => play.next_wake(),
            None if self.editor.is_none() && self.shelf.is_busy() => Duration::ZERO,
            _ => IDLE_WAKE,
        }
    }

    /// What a window shows.
    pub fn frame(&self) -> Frame {
        let mut picture = match (&self.manual, &self.play, &self.editor) {
            (Some(manual), ..) => canvas::page_of(&manual.grid(canvas::PAGE_CELLS)),
            (_, Some(play), _) => play.canvas(),
            (.., Some(editor)) => canvas::page_of(&editor.grid(canvas::PAGE_CELLS)),
            _ => self.shelf.canvas(),
        };
        if let Some((notice, _)) = &self.notice {
            let bottom = picture.height() as i64 - canvas::HINT_BAR_HEIGHT;
            canvas::banner(&mut picture, bottom, notice, BLACK, YELLOW);
        }
        Frame::from_shades(picture)
    }

    /// What a terminal shows.
    pub fn grid(&mut self) -> Grid {
        let size = self.surface.cells();
        let mut grid = match (&self.manual, &mut self.play, &self.editor) {
            (Some(manual), ..) => manual.grid(size),
            (_, Some(play), _) => play.grid(size),
            (.., Some(editor)) => editor.grid(size),
            _ => self.shelf.grid(size),
        };
        if let Some((notice, _)) = &self.notice {
            grid.banner(size.rows.saturating_sub(1), notice, BLACK, YELLOW);
        }
        grid
    }

    /// Whether a game is reading typed keys.
    pub fn is_keyboard_on(&self) -> bool {
        self.play
            .as_ref()
            .is_some_and(|play| play.session.console().machine().input.is_keyboard_on)
    }

    pub fn take_sound(&mut self) -> Vec<i16> {
        let samples = self.play.as_mut().map(Play::take_sound).unwrap_or_default();
        if self.is_muted { Vec::new() } else { samples }
    }

    /// Text for the system's clipboard.
    pub fn take_copied(&mut self) -> Option<String> {
        self.copied.take()
    }

    /// Lines for standard error.
    pub fn take_log(&mut self) -> Vec<String> {
        std::mem::take(&mut self.log)
    }

    pub fn is_closed(&self) -> bool {
        self.is_closed
    }

    /// Quits the game, giving its ON END handler a chance, and saves everything.
    /// Gives the summary of the run that the command line asked for.
    pub fn close(&mut self, has_time: HasTime) -> Option<Summary> {
        self.play
            .iter_mut()
            .for_each(|play| play.quit_now(has_time));
        self.leave_game();
        self.leave_editor();
        if let Some(editor) = &self.editor {
            self.log.push(format!(
                "warning: this text could not be saved anywhere:\n{}",
                crate::diagnostic::printable_lines(editor.text())
            ));
        }
        self.summary.take()
    }
}
