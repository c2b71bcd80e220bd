//! Reads text back from a window's pixels, as a player would.

use std::collections::HashMap;

use crate::machine::frame::Frame;
use crate::shell::grid::CELL;
use crate::shell::render::glyph;

const WIDTH: usize = CELL.x as usize;
const HEIGHT: usize = 6;

/// Every row of glyphs in the frame, wherever it stands.
pub fn text_of(frame: &Frame) -> String {
    let characters = (' '..='`').chain("{|}~←↑→↓…•▶".chars());
    let shapes: HashMap<_, _> = characters
        .map(|character| (glyph(character).rows, character))
        .collect();
    let mut text = String::new();
    for top in 0..frame.height() {
        for offset in 0..WIDTH {
            let lefts = (offset..frame.width()).step_by(WIDTH);
            let read = |left| shapes.get(&shape_at(frame, left, top)?);
            let row: String = lefts.map(|left| read(left).unwrap_or(&' ')).collect();
            if row.chars().filter(char::is_ascii_alphanumeric).count() > 1 {
                text += &row;
                text.push('\n');
            }
        }
    }
    text
}

/// `None` if there is more than one ink. No letter reaches into the last column.
fn shape_at(frame: &Frame, left: usize, top: usize) -> Option<[u8; 8]> {
    let paper = frame.shade(left + WIDTH - 1, top);
    let mut ink = None;
    let mut rows = [0; 8];
    for (y, row) in rows.iter_mut().enumerate().take(HEIGHT) {
        for x in 0..WIDTH {
            let shade = frame.shade(left + x, top + y);
            if shade != paper {
                if *ink.get_or_insert(shade) != shade {
                    return None;
                }
                *row |= 0x80 >> x;
            }
        }
    }
    Some(rows)
}
