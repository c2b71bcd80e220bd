//! A cartridge's cover: what it shows after running for a moment.

use crate::cartridge::Cartridge;
use crate::console::Console;
use crate::graphics::colours::{DARK_RED, WHITE};
use crate::graphics::font;
use crate::machine::bitmap::{Bitmap, Point};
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
        is_done.then(|| match self.console.error() {
            Some(error) if is_blank(self.console.frame()) => error_cover(error.line()),
            _ => self.console.frame().clone(),
        })
    }
}

fn is_blank(frame: &Frame) -> bool {
    frame.shades().all(|shade| shade == frame.shade(0, 0))
}

/// The cover of a program that fails before it shows anything.
fn error_cover(line: usize) -> Frame {
    let mut canvas = Bitmap::new(64, 64);
    canvas.clear(DARK_RED);
    for (top, text) in [(15, "ERROR"), (27, "IN LINE"), (39, &line.to_string())] {
        let left = (64 - text.len() as i64 * font::CELL.x) / 2;
        font::write(&mut canvas, Point::new(left, top), text, WHITE);
    }
    Frame::from_shades(canvas)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::export::cover;

    #[test]
    fn a_program_that_fails_before_it_draws_names_the_line() {
        let shades = |listing| Vec::from_iter(cover(&Cartridge::new("game", listing)).shades());
        for listing in ["A=0\nB=1/A", "CLS\nPRNT"] {
            assert!(shades(listing).into_iter().eq(error_cover(2).shades()));
        }
        assert_eq!(shades("PRINT 1\nB=1/A"), shades("PRINT 1"));
    }
}
