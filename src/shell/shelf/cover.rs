//! A cartridge's cover: what it shows after running for a moment.

use crate::cartridge::Cartridge;
use crate::console::Console;
use crate::machine::bitmap::Bitmap;
use crate::machine::clock::{Micros, SECOND};
use crate::machine::frame::Frame;
use crate::shell::render::{THUMBNAIL_SIDE, resampled};

const EXPOSURE: Micros = 3 * SECOND;
/// A cartridge too heavy to get that far gets the frame that it has reached.
const MOST_SLICES: u32 = 30_000;

pub enum Cover {
    Wanted(Cartridge),
    /// With the slices that it may still take.
    Developing(Box<Console>, u32),
    Done {
        frame: Frame,
        thumbnail: Bitmap,
    },
    None,
}

impl Cover {
    /// The run has no saved data, no sound and no way to save.
    pub fn of(cartridge: Option<Cartridge>) -> Self {
        cartridge.map_or(Self::None, Self::Wanted)
    }

    pub fn is_developing(&self) -> bool {
        matches!(self, Self::Wanted(_) | Self::Developing(..))
    }

    /// Does a little of the work.
    pub fn develop(&mut self) {
        if let Self::Wanted(cartridge) = self {
            *self = Self::Developing(Box::new(Console::new(cartridge, 0)), MOST_SLICES);
        }
        let Self::Developing(console, slices_left) = self else {
            return;
        };
        console.run_slice(EXPOSURE);
        console.take_transcript();
        *slices_left -= 1;
        if console.now() >= EXPOSURE || *slices_left == 0 {
            let frame = console.frame().clone();
            *self = Self::Done {
                thumbnail: resampled(&frame, THUMBNAIL_SIDE, THUMBNAIL_SIDE),
                frame,
            };
        }
    }
}
