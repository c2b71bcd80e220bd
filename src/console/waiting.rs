//! What a console is waiting for, so that its caller knows when to run it and which inputs to send.

use crate::machine::clock::Micros;
use crate::machine::input::Key;

/// When a console next needs to run, and which inputs it would notice.
#[derive(Clone, Copy)]
pub struct Waiting {
    /// When the program next does something if no input comes, in the console's time.
    pub until: Option<Micros>,
    pub keyboard: KeyboardState,
    pub queue: KeyQueue,
    /// The state of each pad key, indexed by [`Key`].
    pub pad: [PadKey; Key::ALL.len()],
    /// The program has run `GAMEPAD 1`.
    pub uses_gamepad: bool,
    /// An ON PAUSE handler would take the pause key.
    pub handles_pause: bool,
}

/// Whether the program reads the keyboard.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeyboardState {
    Off,
    On,
    /// An INPUT has used up the typed keys, and waits for more.
    WantsLine,
}

/// The state of the queue of typed keys.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeyQueue {
    Empty,
    /// The queue is empty, and INKEY$ has checked it in the current microsecond.
    JustPolled,
    HasKeys,
}

/// The state of one key of the pad.
#[derive(Clone, Copy)]
pub struct PadKey {
    pub is_down: bool,
    /// The key was pressed, and the program has had no chance to notice yet.
    pub is_press_unread: bool,
}
