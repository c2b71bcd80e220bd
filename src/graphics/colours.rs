//! The shell's colours, which are the machine's default palette.

use crate::machine::palette;
use crate::machine::palette::{DEFAULT, Shade};

pub const BLACK: Shade = DEFAULT[0];
pub const WHITE: Shade = DEFAULT[1];
pub const LIGHT_GREY: Shade = DEFAULT[2];
pub const DARK_GREY: Shade = DEFAULT[3];
pub const RED: Shade = DEFAULT[4];
pub const DARK_RED: Shade = DEFAULT[5];
pub const BROWN: Shade = DEFAULT[6];
pub const ORANGE: Shade = DEFAULT[7];
pub const YELLOW: Shade = DEFAULT[8];
pub const GREEN: Shade = DEFAULT[9];
pub const DARK_GREEN: Shade = DEFAULT[10];
pub const CYAN: Shade = DEFAULT[11];
pub const DARK_BLUE: Shade = DEFAULT[13];
pub const MAGENTA: Shade = DEFAULT[14];
/// The one shade from outside that palette: the blue darker still, behind the shelf.
pub const NIGHT: Shade = 1;

/// Black or white, whichever can be read on a shade.
pub fn ink_on(shade: Shade) -> Shade {
    let [red, green, blue] = palette::rgb(shade).map(u32::from);
    if 3 * red + 6 * green + blue > 1200 {
        BLACK
    } else {
        WHITE
    }
}
