//! Palette colours, the 64 shades that they can stand for, and RGB.

/// An entry of a palette, 0..=15.
pub type Colour = u8;
/// One of the 64 colours that the machine can show: `16·red + 4·green + blue`, each part 0..=3.
pub type Shade = u8;
pub type Palette = [Shade; 16];
pub type Rgb = [u8; 3];

pub const DEFAULT: Palette = [0, 63, 42, 21, 48, 16, 36, 56, 60, 8, 4, 11, 3, 2, 51, 34];
pub const ALL_BLACK: Palette = [0; 16];

pub fn rgb(shade: Shade) -> Rgb {
    [shade >> 4, shade >> 2, shade].map(|part| (part & 3) * 0x55)
}

pub fn nearest_shade(colour: Rgb) -> Shade {
    let [red, green, blue] = colour.map(|part| ((u16::from(part) + 0x55 / 2) / 0x55) as u8);
    (red << 4) | (green << 2) | blue
}

/// How different two colours look: the square of their distance in RGB space.
pub fn distance(a: Rgb, b: Rgb) -> u32 {
    a.into_iter()
        .zip(b)
        .map(|(a, b)| u32::from(a.abs_diff(b)).pow(2))
        .sum()
}
