//! Reads text back from a window's pixels, as a player would.

use std::collections::HashMap;

use crate::graphics::font::{CELL, SHAPES, Shape};
use crate::machine::frame::Frame;
use crate::shell::ui::Size;

const WIDTH: usize = CELL.x as usize;
const HEIGHT: usize = CELL.y as usize;

/// A cell that is no glyph reads as a space.
pub fn text_of(frame: &Frame, size: Size) -> String {
    let scale = frame.width() / (size.columns * WIDTH);
    // The font draws the signs for times and minus like x and the hyphen.
    let distinct = SHAPES
        .iter()
        .filter(|(character, _)| !"×\u{ad}".contains(**character));
    let characters: HashMap<_, _> = distinct
        .map(|(character, shape)| (shape, character))
        .collect();
    let mut text = String::new();
    for row in 0..size.rows {
        for column in 0..size.columns {
            let shade =
                |x, y| frame.shade((column * WIDTH + x) * scale, (row * HEIGHT + y) * scale);
            // No letter reaches into the top right corner.
            let paper = shade(WIDTH - 1, 0);
            let mut shape = Shape::default();
            for (y, bits) in shape.iter_mut().enumerate() {
                for x in 0..WIDTH {
                    *bits |= u8::from(shade(x, y) != paper) << x;
                }
            }
            text.push(characters.get(&shape).map_or(' ', |character| **character));
        }
        text.push('\n');
    }
    text
}

#[test]
fn every_character_has_a_shape_of_its_own() {
    let letters = ('!'..='~').chain("àéîõüßÆÑ".chars());
    let shapes: std::collections::HashSet<_> =
        letters.clone().map(|letter| SHAPES[&letter]).collect();
    assert_eq!(shapes.len(), letters.count());
}
