//! The window, the terminal, the speaker and gamepads: the only code that knows real time and devices.

mod driver;
mod gamepad;
mod speaker;
pub mod terminal;
pub mod watch;
pub mod window;

pub use driver::{Driver, fresh_setup};
