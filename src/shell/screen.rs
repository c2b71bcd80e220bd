//! What every screen is, and what it may ask of the shell.

use std::any::Any;
use std::time::Duration;

use super::event::Event;
use super::grid::Size;
use super::keyboard::PadKeys;
use super::view::{Body, View};
use super::{IDLE_WAKE, Surface};
use crate::console::Setup;
use crate::diagnostic::Diagnostic;
use crate::session::Summary;
use crate::shell::grid::Grid;
use crate::store::DataFolder;

const NOTICE_TIME: Duration = Duration::from_secs(5);

/// Says whether there is real time left for more work before the next redraw.
pub type HasTime<'a> = &'a dyn Fn() -> bool;

/// One layer of the shell's stack. Only the top one gets events and time.
pub trait Screen: Any {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next;

    fn view<'a>(&'a self, size: Size, below: Below<'a>) -> View<'a>;

    fn focus(&self) -> Focus {
        Focus::Menu
    }

    /// Lets real time pass.
    fn advance(&mut self, _elapsed: Duration, _has_time: HasTime, _context: &mut Context) -> Next {
        Next::Stay
    }

    /// How soon [`Self::advance`] is wanted again if no event comes.
    fn next_wake(&mut self) -> Duration {
        IDLE_WAKE
    }

    /// Does what cannot wait until it is on top, such as saving.
    fn tend(&mut self, _elapsed: Duration, _context: &mut Context) {}

    /// Another screen has opened over it.
    fn cover(&mut self) {}

    /// It is on top again.
    fn uncover(&mut self, _farewell: Farewell, _context: &mut Context) {}

    /// The console is about to be switched off.
    fn wind_down(&mut self, _has_time: HasTime, _context: &mut Context) {}

    /// Saves, or hands itself back if closing would lose work.
    fn close(self: Box<Self>, _context: &mut Context) -> Result<Farewell, Box<dyn Screen>> {
        Ok(Farewell::default())
    }
}

/// What a screen wants the keys for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Menu,
    Pad,
    /// A game that reads typed keys.
    Keyboard,
    Text {
        has_selection: bool,
    },
}

/// What becomes of a screen.
pub enum Next {
    Stay,
    /// The screen below handles this instead.
    Pass(Event),
    /// Opens a screen on top of all.
    Open(Box<dyn Screen>),
    /// Closes the screens above this one.
    Uncover,
    /// Closes this one too.
    Close,
    /// Closes this one, and opens another.
    Replace(Box<dyn Screen>),
}

/// What a closing screen tells the one below.
#[derive(Default)]
pub struct Farewell {
    /// Of the cartridge that it had open.
    pub name: Option<String>,
    /// What that stopped with.
    pub error: Option<Diagnostic>,
}

/// The screens under one.
#[derive(Clone, Copy)]
pub struct Below<'a>(pub &'a [Box<dyn Screen>]);

impl<'a> Below<'a> {
    pub fn view(self, size: Size) -> View<'a> {
        match self.0.split_last() {
            Some((top, rest)) => top.view(size, Self(rest)),
            None => View::new(Body::Page(Grid::new(size)), Vec::new()),
        }
    }
}

/// What only a host can do.
#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Copy(String),
    /// To be answered with [`Event::Paste`], of this text if the system has none.
    Paste(String),
    ToggleFullScreen,
}

/// What all screens share.
pub struct Context {
    pub data: DataFolder,
    pub surface: Surface,
    pub pad_keys: PadKeys,
    /// Gives the seed and the date of a new run.
    pub fresh_setup: fn() -> Setup,
    /// Of the last run that the command line asked for.
    pub summary: Option<Summary>,
    /// With the time for which it is still shown.
    pub notice: Option<(String, Duration)>,
    /// Lines for standard error.
    pub log: Vec<String>,
    pub requests: Vec<Request>,
    /// For the speaker.
    pub samples: Vec<i16>,
    /// The console is to be switched off.
    pub is_closing: bool,
}

impl Context {
    pub fn new(data: DataFolder, fresh_setup: fn() -> Setup) -> Self {
        Self {
            data,
            surface: Surface::Window,
            pad_keys: PadKeys::default(),
            fresh_setup,
            summary: None,
            notice: None,
            log: Vec::new(),
            requests: Vec::new(),
            samples: Vec::new(),
            is_closing: false,
        }
    }

    pub fn size(&self) -> Size {
        self.surface.cells()
    }

    /// Shows a text for a few seconds.
    pub fn notify(&mut self, notice: impl ToString) {
        self.notice = Some((notice.to_string(), NOTICE_TIME));
    }

    /// Shows a text, and logs it.
    pub fn warn(&mut self, warning: impl ToString) {
        let warning = warning.to_string();
        self.log.push(format!("warning: {warning}"));
        self.notify(warning);
    }

    /// Opens a screen, or says why it could not be made.
    pub fn open(&mut self, screen: Result<impl Screen, impl ToString>) -> Next {
        match screen {
            Ok(screen) => Next::Open(Box::new(screen)),
            Err(error) => {
                self.notify(error);
                Next::Stay
            }
        }
    }
}
