//! What every screen is.

mod context;

use std::any::Any;
use std::time::Duration;

use crate::diagnostic::Diagnostic;
use crate::shell::input::{Event, Hint};
use crate::shell::ui::View;

pub use context::{Context, Nowhere, Outside, Platform, Request};

/// How long the shell may be left alone when nothing is going on.
pub const IDLE_WAKE: Duration = Duration::from_millis(250);

/// Says whether there is real time left for more work before the next redraw.
pub type HasTime<'a> = &'a dyn Fn() -> bool;

/// One layer of the shell's stack. Only the top one gets events and time.
pub trait Screen: Any {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next;

    fn draw<'a>(&'a self, view: &mut View<'a>, context: &Context);

    /// The keys that matter most just now.
    fn hints(&self, context: &Context) -> Vec<Hint>;

    /// A game's own keys, for a mouse, a finger or a gamepad.
    fn buttons(&self, _context: &Context) -> Vec<Hint> {
        Vec::new()
    }

    /// All that it can do, for those without a keyboard or a memory for keys.
    fn commands(&self) -> Vec<Hint> {
        Vec::new()
    }

    /// Whether it is drawn over the screen below.
    fn is_dialog(&self) -> bool {
        false
    }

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

    /// Saves all that it can, since the console may be switched off without another word.
    fn suspend(&mut self, _context: &mut Context) {}

    /// The console is about to be switched off.
    fn wind_down(&mut self, _has_time: HasTime, _context: &mut Context) {}

    /// Saves, or hands itself back if closing would lose work.
    fn close(self: Box<Self>, _context: &mut Context) -> Result<Farewell, Box<dyn Screen>> {
        Ok(None)
    }
}

/// What a screen wants the keys for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Menu,
    /// The position of the next one.
    Position,
    Pad,
    /// A game that reads typed keys.
    Keyboard,
    Text {
        has_selection: bool,
    },
    /// Drawing or composing. It takes a dropped file too.
    Canvas,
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
    /// Closes this one, and then has the shell handle an event.
    Answer(Event),
    /// Closes this one, and opens another.
    Replace(Box<dyn Screen>),
}

impl Next {
    pub fn open(screen: impl Screen) -> Self {
        Self::Open(Box::new(screen))
    }

    /// For a dialog: what would open over it takes its place, and otherwise it just closes.
    pub fn instead(self) -> Self {
        match self {
            Self::Open(screen) => Self::Replace(screen),
            _ => Self::Close,
        }
    }
}

/// What a closing screen tells the one below: the error that its program stopped with.
pub type Farewell = Option<Diagnostic>;
