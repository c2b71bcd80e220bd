//! Finds a text among a frame's pixels.

use crate::machine::font::{FONTS, Font};
use crate::machine::frame::Frame;

/// One pixel of a rendered text, which is either ink or background.
struct TextPixel {
    x: usize,
    y: usize,
    is_ink: bool,
}

/// Whether the frame shows `text` on one row, in any font, at any place and in one colour.
pub fn shows(frame: &Frame, text: &str) -> bool {
    let text: Vec<char> = text.trim().chars().collect();
    FONTS.iter().any(|font| shows_in(frame, &text, font))
}

fn shows_in(frame: &Frame, text: &[char], font: &Font) -> bool {
    // The gap after the last glyph may lie outside the frame.
    let fits = font.width(text) <= frame.width() as i64 + 1;
    if !fits || text.iter().any(|&character| font.advance(character) == 0) {
        return false;
    }
    let text_pixels = text_pixels(text, font);
    let Some(first_ink) = text_pixels.iter().find(|pixel| pixel.is_ink) else {
        return false;
    };
    for top in 0..frame.height() {
        for left in 0..frame.width() {
            let ink = frame.shade(left + first_ink.x, top + first_ink.y);
            let matches = |pixel: &TextPixel| {
                let x = left + pixel.x;
                let y = top + pixel.y;
                let is_inside = x < frame.width() && y < frame.height();
                pixel.is_ink == (is_inside && frame.shade(x, y) == ink)
            };
            if text_pixels.iter().all(matches) {
                return true;
            }
        }
    }
    false
}

/// Renders a text as the pixels of its bounding box.
fn text_pixels(text: &[char], font: &Font) -> Vec<TextPixel> {
    let mut text_pixels = Vec::new();
    let mut left = 0;
    for &character in text {
        let glyph = font.glyph(character);
        for column in 0..usize::from(glyph.advance) {
            for y in 0..font.line_height as usize {
                text_pixels.push(TextPixel {
                    x: left + column,
                    y,
                    is_ink: (usize::from(glyph.rows[y]) << column) & 0x80 != 0,
                });
            }
        }
        left += usize::from(glyph.advance);
    }
    text_pixels
}
