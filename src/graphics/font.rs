//! The shell's font: the X Window System's 6×10, and a few signs of our own.

use std::collections::HashMap;
use std::sync::LazyLock;

use embedded_graphics::image::GetPixel;
use embedded_graphics::mono_font::iso_8859_1::FONT_6X10;
use embedded_graphics::mono_font::{MonoFont, iso_8859_2, iso_8859_5, iso_8859_7};
use embedded_graphics::pixelcolor::BinaryColor;
use embedded_graphics::prelude::{OriginDimensions, Point as SheetPoint};

use crate::machine::bitmap::{Bitmap, Point};
use crate::machine::palette::Shade;

/// The size of one character, in pixels.
pub const CELL: Point = Point::new(6, 10);

/// A row a byte, and one bit a pixel, leftmost lowest.
pub type Shape = [u8; CELL.y as usize];

pub static SHAPES: LazyLock<HashMap<char, Shape>> = LazyLock::new(|| {
    let mut shapes = extra_shapes();
    for character in (' '..='~').chain('¡'..='ÿ') {
        shapes.insert(character, shape_in(&FONT_6X10, character));
    }
    shapes
});

/// The shape of a character that is not in [`SHAPES`]. The font has Central European, Cyrillic and
/// Greek letters too.
fn other_shape(character: char) -> Shape {
    let fonts = [
        &iso_8859_2::FONT_6X10,
        &iso_8859_5::FONT_6X10,
        &iso_8859_7::FONT_6X10,
    ];
    // A font maps whatever it lacks to its question mark.
    let has_it =
        |font: &&MonoFont| font.glyph_mapping.index(character) != font.glyph_mapping.index('?');
    match fonts.into_iter().find(has_it) {
        Some(font) => shape_in(font, character),
        None => code_point_shape(character),
    }
}

/// A pattern made of the bits of the code point, so that names in any script can be told apart.
fn code_point_shape(character: char) -> Shape {
    let mut shape = [0, 0b11111, 0, 0, 0, 0, 0, 0, 0b11111, 0];
    for (index, row) in shape[2..8].iter_mut().enumerate() {
        *row = 1 | (((u32::from(character) >> (4 * index)) as u8 & 0b1111) << 1);
    }
    shape
}

fn shape_in(font: &MonoFont, character: char) -> Shape {
    let per_row = font.image.size().width as i32 / CELL.x as i32;
    let index = font.glyph_mapping.index(character) as i32;
    let corner = SheetPoint::new(
        index % per_row * CELL.x as i32,
        index / per_row * CELL.y as i32,
    );
    let mut shape = Shape::default();
    for (y, row) in (0..).zip(&mut shape) {
        for x in 0..CELL.x as i32 {
            let pixel = font.image.pixel(corner + SheetPoint::new(x, y));
            *row |= u8::from(pixel == Some(BinaryColor::On)) << x;
        }
    }
    shape
}

/// The sheet is a line of characters, and below each its rows of `#` and `.`.
fn extra_shapes() -> HashMap<char, Shape> {
    let mut lines = include_str!("extra-glyphs.txt").lines();
    let names = lines.next().unwrap_or_default().replace(' ', "");
    let mut shapes = HashMap::<char, Shape>::new();
    for (y, line) in lines.enumerate() {
        for (character, word) in names.chars().zip(line.split(' ')) {
            for (x, _) in word.match_indices('#') {
                shapes.entry(character).or_default()[y] |= 1 << x;
            }
        }
    }
    shapes
}

pub fn draw(canvas: &mut Bitmap, corner: Point, character: char, ink: Shade) {
    let shape = SHAPES
        .get(&character)
        .copied()
        .unwrap_or_else(|| other_shape(character));
    for (y, row) in (0..).zip(shape).filter(|(_, row)| *row != 0) {
        for x in (0..CELL.x).filter(|x| row >> x & 1 == 1) {
            canvas.plot(corner.moved(x, y), ink);
        }
    }
}

pub fn write(canvas: &mut Bitmap, corner: Point, text: &str, ink: Shade) {
    for (column, character) in (0..).zip(text.chars()) {
        draw(canvas, corner.moved(column * CELL.x, 0), character, ink);
    }
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn cyrillic_has_its_letters_and_chinese_can_be_told_apart() {
        assert_eq!(other_shape('А'), SHAPES[&'A']);
        let characters = ('а'..='я').chain('一'..='龥');
        let shapes: HashSet<Shape> = characters.clone().map(other_shape).collect();
        assert_eq!(shapes.len(), characters.count());
    }
}
