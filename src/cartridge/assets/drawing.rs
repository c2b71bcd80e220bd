//! Sprites and pictures, and the ways in which a listing spells them.

use std::ops::Range;

use super::data;
use crate::machine::bitmap::{Bitmap, Point};
use crate::machine::palette::{Colour, Palette};

pub const SPRITE_SIDE: usize = 8;
pub const LARGEST_SIDE: usize = 128;
/// The characters of colours 0 to 15, unless a REM line names others.
pub const INKS: &str = ".123456789ABCDEF";

#[derive(Clone, Debug, PartialEq)]
pub struct Drawing {
    pub pixels: Bitmap,
    /// A sprite's pixels are 0 to 3, and stand for these. The first is unused.
    pub colours: Option<[Colour; 4]>,
    /// The palette that the program sets in its own way, where a REM line tells of one.
    pub shades: Option<Palette>,
}

impl Drawing {
    pub fn sprite() -> Self {
        Self {
            pixels: Bitmap::new(SPRITE_SIDE, SPRITE_SIDE),
            colours: Some([0, 1, 8, 4]),
            shades: None,
        }
    }

    pub fn picture(pixels: Bitmap) -> Self {
        Self {
            pixels,
            colours: None,
            shades: None,
        }
    }

    /// From the 16 bytes that DEF SPRITE takes.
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
            None => self.row_lines("", &Vec::from_iter(INKS.chars())),
        }
    }
}

/// Where a drawing's values stand in its listing.
#[derive(Clone, Debug, Default)]
pub struct Spelling {
    /// A sprite's 16 numbers, or else each row's characters.
    pub pixels: Vec<Range<usize>>,
    /// Empty where the pixels are numbers.
    pub inks: Vec<char>,
    pub prefix: String,
    /// The numbers of a sprite's three colours, if the DATA has them.
    pub colours: Vec<Range<usize>>,
    /// The numbers that tell the loader a picture's width and height.
    pub size: Vec<Range<usize>>,
}

impl Spelling {
    /// The replacements that spell `new`. What has not changed keeps its spelling.
    pub fn parts(
        &self,
        old: &Drawing,
        new: &Drawing,
        body: &Range<usize>,
        listing: &str,
    ) -> Result<Vec<(Range<usize>, String)>, &'static str> {
        let mut parts = Vec::new();
        let mut renumber = |places: &[Range<usize>], old: &[u8], new: &[u8]| {
            for (place, (old, new)) in places.iter().zip(old.iter().zip(new)) {
                if old != new {
                    parts.push((place.clone(), new.to_string()));
                }
            }
        };
        if let (Some(old), Some(new)) = (old.colours, new.colours) {
            if old != new && self.colours.is_empty() {
                return Err("this sprite has no line of colours; its DEF SPRITE sets them");
            }
            renumber(&self.colours, &old[1..], &new[1..]);
        }
        if self.inks.is_empty() {
            renumber(&self.pixels, &old.bytes(), &new.bytes());
            return Ok(parts);
        }
        if new
            .pixels
            .pixels()
            .iter()
            .any(|&ink| usize::from(ink) >= self.inks.len())
        {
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
        for (y, place) in self.pixels.iter().enumerate() {
            let spell = |(x, character): (usize, char)| match new.pixels.pixels()[y * width + x] {
                ink if ink == old.pixels.pixels()[y * width + x] => character,
                ink => self.inks[usize::from(ink)],
            };
            parts.push((
                place.clone(),
                listing[place.clone()]
                    .chars()
                    .enumerate()
                    .map(spell)
                    .collect(),
            ));
        }
        Ok(parts)
    }
}
