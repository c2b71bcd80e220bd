//! A cartridge's cover: what it shows after running for a moment.

use crate::cartridge::Cartridge;
use crate::console::Console;
use crate::machine::clock::{Micros, SECOND};
use crate::machine::frame::Frame;

const EXPOSURE: Micros = 3 * SECOND;
/// A cartridge too heavy to get that far gets the frame that it has reached.
const MOST_SLICES: u32 = 30_000;

/// A cover in the making. The run has no saved data, no sound and no way to save.
pub struct Exposure {
    console: Console,
    slices_left: u32,
}

impl Exposure {
    pub fn of(cartridge: &Cartridge) -> Self {
        Self {
            console: Console::new(cartridge, 0),
            slices_left: MOST_SLICES,
        }
    }

    /// Does a little of the work, and gives the cover once it is done.
    pub fn develop(&mut self) -> Option<Frame> {
        self.console.run_slice(EXPOSURE, None);
        self.console.take_transcript();
        self.slices_left -= 1;
        let is_done = self.console.now() >= EXPOSURE || self.slices_left == 0;
        is_done.then(|| self.console.frame().clone())
    }
}
