//! The trait that every screen has, and what a screen can ask for. It names no particular screen.

mod context;

use std::any::Any;
use std::time::Duration;

use crate::shell::input::{Event, Hint};
use crate::shell::ui::{Control, View};

pub use context::{Context, NoHost, Outside, Platform, Request, Tools};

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

    /// Everything that the screen can do, for those without a keyboard or a memory for keys.
    fn commands(&self) -> Vec<Hint> {
        Vec::new()
    }

    /// What a touch screen shows in place of this screen's drawing, if anything.
    fn sheet(&self, _context: &Context) -> Vec<Control> {
        Vec::new()
    }

    /// Whether the screen below stays in view behind this one.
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

    /// Called on every open screen, for work that cannot wait until it is on top, such as saving.
    fn tick_in_background(&mut self, _elapsed: Duration, _context: &mut Context) {}

    /// Saves all that it can, since the console may be switched off without another word.
    fn save_now(&mut self, _context: &mut Context) {}

    /// The console is about to be switched off.
    fn prepare_exit(&mut self, _has_time: HasTime, _context: &mut Context) {}

    /// Saves, and gives the result, which goes to the screen that is on top afterwards.
    fn close(self: Box<Self>, _context: &mut Context) -> CloseResult {
        Ok(None)
    }
}

/// What a screen wants the keys for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Focus {
    Menu,
    /// Only the position of the next key, to make it a key of the pad.
    Position,
    /// A game that reads only the pad.
    Pad,
    /// A game that reads typed keys.
    Keyboard,
    Text {
        has_selection: bool,
    },
    /// Drawing or composing. Such a screen also gets a dropped file.
    Canvas,
}

/// What a screen asks the stack to do after an event.
pub enum Next {
    Stay,
    /// The screen below handles this instead.
    Pass(Event),
    /// Opens a screen on top of all.
    Open(Box<dyn Screen>),
    /// Closes the screens above this one.
    CloseAbove,
    /// Closes this screen, and any above it.
    Close,

    /// Closes this screen and opens another, which gets its result.
    Replace(Box<dyn Screen>),
}

impl Next {
    pub fn open(screen: impl Screen) -> Self {
        Self::Open(Box::new(screen))
    }
}

/// A screen's result, if it has one. A screen that would lose work hands itself back instead.
pub type CloseResult = Result<Option<Event>, Box<dyn Screen>>;
