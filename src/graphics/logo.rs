//! The name LOWRES, in six colours.

use crate::graphics::colours::{BLACK, CYAN, GREEN, MAGENTA, ORANGE, RED, YELLOW};
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::machine::font::FONTS;
use crate::machine::palette::Shade;

pub const STRIPES: [Shade; 6] = [RED, ORANGE, YELLOW, GREEN, CYAN, MAGENTA];

/// Font 3, as large as the area allows, with a shadow.
pub fn logo(canvas: &mut Bitmap, area: Rect) {
    let scale = (area.height() / 8).min(area.width() / 48).max(1);
    for ((index, letter), ink) in (0..).zip("LOWRES".chars()).zip(STRIPES) {
        let mut glyph = Bitmap::new(8, 8);
        FONTS[3].draw(&mut glyph, Point::default(), &[letter], 1);
        let corner = area
            .corner()
            .moved(index * 8 * scale, (area.height() - 7 * scale) / 2);
        for (offset, shade) in [(1, BLACK), (0, ink)] {
            for (dot, _) in (0..).zip(glyph.pixels()).filter(|(_, pixel)| **pixel == 1) {
                let at = corner.moved(dot % 8 * scale + offset, dot / 8 * scale + offset);
                canvas.fill(Rect::at(at, scale, scale), shade);
            }
        }
    }
}
