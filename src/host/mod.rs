//! The disk, the window, the terminal, the speaker and gamepads: the only code that knows real time and devices.

pub mod disk;
mod driver;
mod ending;
pub mod executable;
mod gamepad;
pub mod probe;
pub mod signals;
#[cfg(feature = "sound")]
mod speaker;
#[cfg(not(feature = "sound"))]
#[path = "no_speaker.rs"]
mod speaker;
pub mod terminal;
pub mod watch;
#[cfg(feature = "window")]
pub mod window;
#[cfg(not(feature = "window"))]
#[path = "no_window.rs"]
pub mod window;

pub use driver::{Desktop, Driver};
pub use ending::run;
