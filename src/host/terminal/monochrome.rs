//! Shows tiles under `NO_COLOR`, with underline and reverse video in place of colours.

use crossterm::style::Attribute;

use crate::machine::palette::Shade;
use crate::shell::ui::Tile;

/// A background at least this bright, such as a selection's, is shown by underlining.
const UNDERLINED_FROM: u8 = 9;
/// A background at least this bright, such as the cursor's or a chosen row's, is shown in reverse.
const REVERSED_FROM: u8 = 15;

/// The character and attribute to print for a tile.
pub fn style(tile: Tile) -> (char, Attribute) {
    let paper = brightness(tile.paper);
    let ink = brightness(tile.ink);
    let is_picture = ('▀'..='▟').contains(&tile.character);
    match paper {
        _ if is_picture && ink > paper => (tile.character, Attribute::Reset),
        _ if is_picture && ink < paper => (tile.character, Attribute::Reverse),
        REVERSED_FROM.. if is_picture => (' ', Attribute::Reverse),
        _ if is_picture => (' ', Attribute::Reset),
        REVERSED_FROM.. => (tile.character, Attribute::Reverse),
        UNDERLINED_FROM.. => (tile.character, Attribute::Underlined),
        _ => (tile.character, Attribute::Reset),
    }
}

/// A shade's perceived brightness, from 0 to 30.
fn brightness(shade: Shade) -> u8 {
    3 * (shade >> 4 & 3) + 6 * (shade >> 2 & 3) + (shade & 3)
}
