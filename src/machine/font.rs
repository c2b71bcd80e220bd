//! The four fonts, read from the glyph sheets in `fonts/`.

use std::sync::LazyLock;

use super::bitmap::{Bitmap, Point, Rect};
use super::palette::Colour;

/// The characters that have glyphs.
pub const CHARACTERS: std::ops::RangeInclusive<char> = ' '..='Z';

pub static FONTS: [LazyLock<Font>; 4] = [
    LazyLock::new(|| Font::new(include_str!("fonts/font0.txt"), 6)),
    LazyLock::new(|| Font::new(include_str!("fonts/font1.txt"), 6)),
    LazyLock::new(|| Font::new(include_str!("fonts/font2.txt"), 8)),
    LazyLock::new(|| Font::new(include_str!("fonts/font3.txt"), 8)),
];

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Glyph {
    /// The width, with the gap to the next glyph.
    pub advance: u8,
    /// One bit for each pixel. The highest bit is the leftmost.
    pub rows: [u8; 8],
}

impl Glyph {
    pub fn draw(self, bitmap: &mut Bitmap, at: Point, colour: Colour) {
        let Some(area) = Rect::at(at, self.advance.into(), 8).overlap(bitmap.bounds()) else {
            return;
        };
        for y in area.rows() {
            let mut bits = self.rows[(y - at.y) as usize] << (area.left - at.x);
            for pixel in bitmap.row_mut(y, area.columns()) {
                *pixel = if bits & 0x80 == 0 { *pixel } else { colour };
                bits <<= 1;
            }
        }
    }
}

pub struct Font {
    pub line_height: i64,
    glyphs: [Glyph; 128],
}

impl Font {
    fn new(sheet: &str, line_height: i64) -> Self {
        let mut glyphs = [Glyph::default(); 128];
        for (character, glyph) in read_sheet(sheet) {
            glyphs[character as usize] = glyph;
        }
        Self {
            line_height,
            glyphs,
        }
    }

    /// A character outside [`CHARACTERS`] gets an empty glyph with no width.
    pub fn glyph(&self, character: char) -> Glyph {
        self.glyphs
            .get(character as usize)
            .copied()
            .unwrap_or_default()
    }

    pub fn advance(&self, character: char) -> i64 {
        self.glyph(character).advance.into()
    }

    pub fn width(&self, text: &[char]) -> i64 {
        text.iter().map(|&character| self.advance(character)).sum()
    }

    pub fn draw(&self, bitmap: &mut Bitmap, mut at: Point, text: &[char], colour: Colour) {
        for &character in text {
            if at.x >= bitmap.width() as i64 {
                break;
            }
            self.glyph(character).draw(bitmap, at, colour);
            at.x += self.advance(character);
        }
    }
}

/// Parses a glyph sheet, which has blocks of glyphs side by side. A block's first line names its
/// glyphs (`SP` is the space). Their rows follow as words of `#` and `.`, each as wide as the
/// glyph's advance.
pub fn read_sheet(sheet: &str) -> Vec<(char, Glyph)> {
    let lines: Vec<&str> = sheet.lines().collect();
    let mut glyphs = Vec::new();
    for block in lines.split(|line| line.is_empty()) {
        let Some((names, rows)) = block.split_first() else {
            continue;
        };
        let first = glyphs.len();
        let characters = names.split_whitespace().filter_map(|name| {
            if name == "SP" {
                Some(' ')
            } else {
                name.chars().next()
            }
        });
        glyphs.extend(characters.map(|character| (character, Glyph::default())));
        for (y, row) in rows.iter().enumerate() {
            for ((_, glyph), word) in glyphs[first..].iter_mut().zip(row.split_whitespace()) {
                glyph.advance = word.len() as u8;
                glyph.rows[y] = word
                    .bytes()
                    .enumerate()
                    .map(|(x, mark)| u8::from(mark == b'#') << (7 - x))
                    .sum();
            }
        }
    }
    glyphs
}

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;

    #[test]
    fn glyphs_differ_within_a_font_and_leave_their_last_column_blank() {
        for font in &FONTS {
            let shapes: HashSet<_> = CHARACTERS.map(|c| font.glyph(c).rows).collect();
            assert_eq!(shapes.len(), CHARACTERS.count());
            for glyph in CHARACTERS.map(|c| font.glyph(c)) {
                assert!(glyph.rows.iter().all(|row| row << (glyph.advance - 1) == 0));
            }
        }
    }

    #[test]
    fn capitals_fill_all_rows_but_the_last() {
        for font in &FONTS {
            let last = font.line_height as usize - 1;
            for letter in 'A'..='Z' {
                let rows = font.glyph(letter).rows;
                assert!(
                    rows[0] != 0 && rows[last - 1] != 0 && rows[last] == 0,
                    "{letter}"
                );
            }
        }
    }
}
