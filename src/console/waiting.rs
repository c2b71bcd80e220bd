//! What a console is waiting for: all that its driver needs to know of its inside.

use crate::machine::clock::Micros;
use crate::machine::input::Key;

/// When a console next needs to run, and which inputs it would notice.
#[derive(Clone, Copy)]
pub struct Waiting {
    /// When the program next does something if no input comes, in the console's time.
    pub until: Option<Micros>,
    pub keyboard: KeyboardState,
    pub queue: Queue,
    /// By [`Key`].
    pub pad: [PadKey; Key::ALL.len()],
    /// The program has run `GAMEPAD 1`.
    pub uses_gamepad: bool,
    /// An ON PAUSE handler would take the pause key.
    pub handles_pause: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum KeyboardState {
    Off,
    On,
    /// An INPUT has used up the keys and wants more.
    WantsLine,
}

/// The state of the typed keys.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Queue {
    Empty,
    /// It is empty, and INKEY$ has looked at it in this very microsecond.
    JustPolled,
    HasKeys,
}

#[derive(Clone, Copy)]
pub struct PadKey {
    pub is_down: bool,
    /// It was pressed, and the program has had no chance to notice.
    pub is_unseen: bool,
}
