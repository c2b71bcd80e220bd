//! Tiles under `NO_COLOR`, where what a colour marked must show some other way.

use crossterm::style::Attribute;

use crate::machine::palette::Shade;
use crate::shell::ui::Tile;

/// Paper as bright as a selection's is underlined.
const MIDDLING: u8 = 9;
/// Paper as bright as the cursor's or a chosen row's is reversed.
const LIGHT: u8 = 15;

/// What to print for a tile, and how.
pub fn look(tile: Tile) -> (char, Attribute) {
    let paper = brightness(tile.paper);
    let ink = brightness(tile.ink);
    let is_picture = ('▀'..='▟').contains(&tile.character);
    match paper {
        _ if is_picture && ink > paper => (tile.character, Attribute::Reset),
        _ if is_picture && ink < paper => (tile.character, Attribute::Reverse),
        LIGHT.. if is_picture => (' ', Attribute::Reverse),
        _ if is_picture => (' ', Attribute::Reset),
        LIGHT.. => (tile.character, Attribute::Reverse),
        MIDDLING.. => (tile.character, Attribute::Underlined),
        _ => (tile.character, Attribute::Reset),
    }
}

/// From 0 to 30.
fn brightness(shade: Shade) -> u8 {
    3 * (shade >> 4 & 3) + 6 * (shade >> 2 & 3) + (shade & 3)
}
