//! Events, the keyboard that makes them, and the tables that turn them into actions.

mod event;
mod global_keys;
mod hint;
pub mod keyboard;
mod keys;

pub use event::{Button, Event, Pointer, Press, REWIND, Stroke};
pub use global_keys::{GLOBAL_KEYS, GlobalAction};
pub use hint::Hint;
pub use keyboard::position_name;
#[cfg(test)]
pub use keys::Chord;
pub use keys::{Keys, bind, function, key, letter};
