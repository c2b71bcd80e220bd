//! Sprites and pictures, and how they are written as DATA lines.

use std::ops::Range;

use super::data;
use super::map::{TILE_COUNT, TILE_SIDE, TILES_ACROSS};
use crate::machine::bitmap::{Bitmap, Point};
use crate::machine::palette::{Colour, Palette};

pub const SPRITE_SIDE: usize = 8;
pub const LARGEST_SIDE: usize = 128;
/// The characters of colours 0 to 15, unless a REM line names others.
pub const INKS: &str = ".123456789ABCDEF";

/// The pixels of a sprite or a picture.
#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub pixels: Bitmap,
    /// For a sprite, the colours of its pixel values 0 to 3; the first is unused. `None` for a
    /// picture.
    pub colours: Option<[Colour; 4]>,
    /// The palette from a SHADES option, for a program that sets its palette without the loader.
    pub shades: Option<Palette>,
    /// For a sheet of tiles, the flags of each tile.
    pub flags: Option<[u8; TILE_COUNT]>,
}

impl Drawing {
    pub fn sprite() -> Self {
        Self {
            pixels: Bitmap::new(SPRITE_SIDE, SPRITE_SIDE),
            colours: Some([0, 1, 8, 4]),
            shades: None,
            flags: None,
        }
    }

    pub fn picture(pixels: Bitmap) -> Self {
        Self {
            pixels,
            colours: None,
            shades: None,
            flags: None,
        }
    }

    /// A blank sheet of tiles.
    pub fn tiles() -> Self {
        let side = TILES_ACROSS * TILE_SIDE;
        Self {
            flags: Some([0; TILE_COUNT]),
            ..Self::picture(Bitmap::new(side, side))
        }
    }

    /// Makes a sprite from the 16 bytes that DEF SPRITE takes.
    pub fn of_bytes(bytes: [u8; 16], colours: [Colour; 4]) -> Self {
        let mut pixels = Bitmap::new(SPRITE_SIDE, SPRITE_SIDE);
        for index in 0..64 {
            let ink = bytes[index / 4] >> (6 - index % 4 * 2) & 3;
            pixels.plot(Point::new(index as i64 % 8, index as i64 / 8), ink);
        }
        Self {
            pixels,
            colours: Some(colours),
            shades: None,
            flags: None,
        }
    }

    fn bytes(&self) -> Vec<u8> {
        let byte = |four: &[u8]| four.iter().fold(0, |byte, ink| byte << 2 | ink);
        self.pixels.pixels().chunks(4).map(byte).collect()
    }

    /// How many values a pixel can have.
    pub fn inks(&self) -> u8 {
        if self.colours.is_some() { 4 } else { 16 }
    }

    /// The colour that a pixel's value is drawn in.
    pub fn colour(&self, ink: u8) -> Colour {
        match self.colours {
            Some(colours) if ink > 0 => colours[usize::from(ink)],
            _ => ink,
        }
    }

    fn row_lines(&self, prefix: &str, inks: &[char]) -> String {
        let mut lines = Vec::new();
        for row in self.pixels.pixels().chunks(self.pixels.width()) {
            let spelt: String = row
                .iter()
                .map(|&ink| inks.get(usize::from(ink)).unwrap_or(&inks[0]))
                .collect();
            lines.push(format!("DATA \"{prefix}{spelt}\""));
        }
        lines.join("\n")
    }

    pub(super) fn body(&self) -> String {
        match self.colours {
            Some(colours) => format!("{}\n{}", data::line(&self.bytes()), data::line(&colours)),
            None => {
                let flags = self.flags.map(|flags| format!("\n{}", data::line(&flags)));
                self.row_lines("", &Vec::from_iter(INKS.chars())) + &flags.unwrap_or_default()
            }
        }
    }
}

/// Where and how a drawing is written in its listing. All ranges are in bytes.
#[derive(Clone, Debug, Default)]
pub struct DrawingSyntax {
    /// The range of each of a sprite's 16 numbers, or else of each row's characters.
    pub pixels: Vec<Range<usize>>,
    /// The character for each pixel value. Empty if the pixels are written as numbers.
    pub inks: Vec<char>,
    /// The text that each row's string starts with, before its pixels.
    pub prefix: String,
    /// The ranges of a sprite's three colours, if the DATA has them.
    pub colours: Vec<Range<usize>>,
    /// The ranges of the numbers that tell the loader a picture's width and height.
    pub size: Vec<Range<usize>>,
    /// The ranges of the flags of a sheet of tiles.
    pub flags: Vec<Range<usize>>,
}

impl DrawingSyntax {
    /// The replacements that turn the text of `old` into `new`. Unchanged values stay as written.
    pub fn parts(
        &self,
        old: &Drawing,
        new: &Drawing,
        body: &Range<usize>,
        listing: &str,
    ) -> Result<Vec<(Range<usize>, String)>, &'static str> {
        let mut parts = Vec::new();
        let mut renumber = |ranges: &[Range<usize>], old: &[u8], new: &[u8]| {
            for (range, (old, new)) in ranges.iter().zip(old.iter().zip(new)) {
                if old != new {
                    parts.push((range.clone(), new.to_string()));
                }
            }
        };
        if let (Some(old), Some(new)) = (old.colours, new.colours) {
            if old != new && self.colours.is_empty() {
                return Err("this sprite has no line of colours; its DEF SPRITE sets them");
            }
            renumber(&self.colours, &old[1..], &new[1..]);
        }
        if let (Some(old_flags), Some(new_flags)) = (old.flags, new.flags) {
            if old.pixels.bounds() != new.pixels.bounds() {
                return Err("a sheet of tiles is always 64×64");
            }
            renumber(&self.flags, &old_flags, &new_flags);
        }
        if self.inks.is_empty() {
            renumber(&self.pixels, &old.bytes(), &new.bytes());
            return Ok(parts);
        }
        if new.pixels.pixels().iter().any(|&ink| {
            self.inks
                .get(usize::from(ink))
                .is_none_or(|&character| character == '"')
        }) {
            return Err("this picture's INKS have no character for that colour");
        }
        if old.pixels.bounds() != new.pixels.bounds() {
            let size =
                |drawing: &Drawing| [drawing.pixels.width() as u8, drawing.pixels.height() as u8];
            renumber(&self.size, &size(old), &size(new));
            parts.push((body.clone(), new.row_lines(&self.prefix, &self.inks)));
            return Ok(parts);
        }
        let width = old.pixels.width();
        for (y, range) in self.pixels.iter().enumerate() {
            let spell = |(x, character): (usize, char)| match new.pixels.pixels()[y * width + x] {
                ink if ink == old.pixels.pixels()[y * width + x] => character,
                ink => self.inks[usize::from(ink)],
            };
            parts.push((
                range.clone(),
                listing[range.clone()]
                    .chars()
                    .enumerate()
                    .map(spell)
                    .collect(),
            ));
        }
        Ok(parts)
    }
}
