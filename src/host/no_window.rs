//! Stands in for the window in a build without the `window` feature.

use std::cell::RefCell;

use super::Driver;

/// A connection to a display. None can exist in this build, so the console opens in the terminal.
pub enum Display {}

impl Display {
    pub fn connect(_starts_full_screen: bool) -> Option<Self> {
        None
    }

    pub fn run(self, _: &RefCell<Driver>) -> Result<(), String> {
        match self {}
    }
}
