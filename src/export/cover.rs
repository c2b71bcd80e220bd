//! A cartridge's cover: the picture that its label names, or else what it shows after running for a moment.

use crate::cartridge::Cartridge;
use crate::cartridge::assets::Assets;
use crate::console::{Console, Setup};
use crate::graphics::colours::{DARK_RED, WHITE};
use crate::graphics::font;
use crate::machine::bitmap::{Bitmap, Point};
use crate::machine::clock::{Micros, SECOND};
use crate::machine::frame::Frame;

const COVER_TIME: Micros = 3 * SECOND;
/// A cartridge too heavy to get that far gets the frame that it has reached.
const MOST_SLICES: u32 = 30_000;

/// A cover in the making. The run has no sound and no way to save.
pub struct CoverMaker {
    picture: Option<Frame>,
    console: Console,
    slices_left: u32,
}

impl CoverMaker {
    pub fn of(cartridge: &Cartridge) -> Self {
        Self::with_setup(cartridge, Setup::seeded(0))
    }

    pub fn with_setup(cartridge: &Cartridge, setup: Setup) -> Self {
        Self {
            picture: named_picture(cartridge),
            console: Console::with_setup(cartridge, setup),
            slices_left: MOST_SLICES,
        }
    }

    /// Does a little of the work, and gives the cover once it is done.
    pub fn advance(&mut self) -> Option<Frame> {
        if self.picture.is_some() {
            return self.picture.clone();
        }
        self.console.run_slice(COVER_TIME, None);
        self.console.take_transcript();
        self.slices_left -= 1;
        let is_done = self.console.now() >= COVER_TIME || self.slices_left == 0;
        is_done.then(|| match self.console.error() {
            Some(error) if is_blank(self.console.frame()) => error_cover(error.line()),
            _ => self.console.frame().clone(),
        })
    }
}

/// The picture of `REM COVER:`, in the middle of a square of its colour 0.
fn named_picture(cartridge: &Cartridge) -> Option<Frame> {
    let (name, _) = cartridge.layout().label.cover.as_ref()?;
    let assets = Assets::of(cartridge.text());
    let picture = assets.picture(name)?;
    let shades = assets.palette_of(picture);
    let (width, height) = (picture.pixels.width(), picture.pixels.height());
    let side = width.max(height);
    let mut square = Bitmap::new(side, side);
    square.clear(shades[0]);
    let corner = Point::new((side - width) as i64 / 2, (side - height) as i64 / 2);
    square.blend(&picture.pixels, corner, square.bounds(), |_, colour| {
        shades[usize::from(colour)]
    });
    Some(Frame::from_shades(square))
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
    fn a_named_picture_is_the_cover_and_any_other_name_is_warned_of() {
        let game = |name: &str| {
            let rom =
                "REM PICTURE FLAG SHADES 1,2,3,4,5,6,7,8,9,10,11,12,13,14,15,16\nDATA \"4.1\"";
            Cartridge::new("game", &format!("CLS 1\nROM:\nREM COVER: {name}\n{rom}\n"))
        };
        assert!(
            cover(&game("flag"))
                .shades()
                .eq([1, 1, 1, 5, 1, 2, 1, 1, 1])
        );
        assert_eq!(game("flag").check(), Ok(vec![]));
        assert!(cover(&game("FLAP")).shades().all(|shade| shade == 63));
        assert_eq!(game("FLAP").check().unwrap()[0].line(), 3);
    }

    #[test]
    fn a_program_that_fails_before_it_draws_names_the_line() {
        let shades = |listing| Vec::from_iter(cover(&Cartridge::new("game", listing)).shades());
        for listing in ["A=0\nB=1/A", "CLS\nPRNT"] {
            assert!(shades(listing).into_iter().eq(error_cover(2).shades()));
        }
        assert_eq!(shades("PRINT 1\nB=1/A"), shades("PRINT 1"));
    }
}
