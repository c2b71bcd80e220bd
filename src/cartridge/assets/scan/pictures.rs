//! Reads pictures and sheets of sprites that are spelt a character a pixel.

use std::ops::Range;

use super::{PLAIN_COLOURS, Scanner, option, places};
use crate::cartridge::assets::data::{self, Value};
use crate::cartridge::assets::drawing::{self, Drawing, INKS, LARGEST_SIDE, SPRITE_SIDE};
use crate::cartridge::assets::{Asset, Content, Spelling};
use crate::machine::bitmap::{Bitmap, Point};
use crate::machine::palette::Palette;

/// How pictures are spelt: by default, by a `REM PICTURES` line, or by one's own REM line.
#[derive(Clone)]
pub struct Style {
    pub inks: Vec<char>,
    pub prefix: String,
    pub shades: Option<Palette>,
}

impl Style {
    pub fn with(&self, options: &str) -> Self {
        let shades = option(options, "SHADES").and_then(|list| {
            let numbers: Option<Vec<u8>> = list
                .split(',')
                .map(|number| number.parse().ok().filter(|shade| *shade < 64))
                .collect();
            numbers?.try_into().ok()
        });
        let inks = option(options, "INKS").filter(|inks| (1..=16).contains(&inks.chars().count()));
        Self {
            inks: inks.map_or(self.inks.clone(), |inks| {
                inks.to_ascii_uppercase().chars().collect()
            }),
            prefix: option(options, "PREFIX").map_or(self.prefix.clone(), String::from),
            shades: shades.or(self.shades),
        }
    }
}

impl Scanner<'_> {
    /// The next line's one string, after the prefix that it must start with.
    fn row(&mut self, prefix: &str) -> Option<Range<usize>> {
        self.take(|scanner, values| match values {
            [
                Value {
                    bytes,
                    number: None,
                },
            ] if scanner.listing[bytes.clone()].starts_with(prefix) => {
                Some(bytes.start + prefix.len()..bytes.end)
            }
            _ => None,
        })
    }

    /// A character that is no ink is colour 0, as it is to INSTR.
    fn pixels(&self, rows: &[Range<usize>], inks: &[char]) -> Option<Bitmap> {
        let width = self.listing[rows.first()?.clone()].chars().count();
        let mut pixels = Bitmap::new(width, rows.len());
        for (y, row) in (0..).zip(rows) {
            let row = &self.listing[row.clone()];
            if row.chars().count() != width {
                return None;
            }
            for (x, character) in (0..).zip(row.chars()) {
                let ink = inks
                    .iter()
                    .position(|&ink| ink == character.to_ascii_uppercase());
                pixels.plot(Point::new(x, y), ink.unwrap_or(0) as u8);
            }
        }
        Some(pixels)
    }

    pub(super) fn picture(
        &mut self,
        style: &Style,
        size: &[Value],
        spelling: &mut drawing::Spelling,
    ) -> Result<Drawing, &'static str> {
        let rows: Vec<_> = std::iter::from_fn(|| self.row(&style.prefix)).collect();
        let pixels = self
            .pixels(&rows, &style.inks)
            .ok_or("a picture is a DATA line for each row, with strings of one length")?;
        let sides = [pixels.width(), pixels.height()];
        if !sides.iter().all(|side| (1..=LARGEST_SIDE).contains(side)) {
            return Err("a picture has from 1 to 128 pixels a side");
        }
        if !size.is_empty() && data::wholes(size, 255) != Some(sides.map(|side| side as u8)) {
            return Err("its rows do not have the width and height that its first DATA line says");
        }
        *spelling = drawing::Spelling {
            pixels: rows,
            inks: style.inks.clone(),
            prefix: style.prefix.clone(),
            colours: Vec::new(),
            size: places(size),
        };
        Ok(Drawing {
            pixels,
            colours: None,
            shades: style.shades,
        })
    }

    /// Sprites as eight rows of `.123`, side by side with a space between. Three colours for each
    /// end the line before, or make up the line after.
    pub(super) fn sheet(&mut self, header: &Asset) -> bool {
        let start = self.next;
        let numbers = |_: &Self, values: &[Value]| {
            values
                .iter()
                .all(|value| value.whole(15).is_some())
                .then(|| values.to_vec())
        };
        let before = self.take(numbers);
        let rows: Vec<_> = (0..SPRITE_SIDE).map_while(|_| self.row("")).collect();
        let width = rows.first().map_or(0, |row| row.len() + 1);
        let count = width / (SPRITE_SIDE + 1);
        let is_even =
            |row: &Range<usize>| row.len() + 1 == width && self.listing[row.clone()].is_ascii();
        if rows.len() < SPRITE_SIDE || width % (SPRITE_SIDE + 1) != 0 || !rows.iter().all(is_even) {
            self.next = start;
            return false;
        }
        let numbers = before.or_else(|| self.take(numbers)).unwrap_or_default();
        let triples = numbers
            .get(numbers.len().wrapping_sub(3 * count)..)
            .unwrap_or_default();
        for index in 0..count {
            let left = index * (SPRITE_SIDE + 1);
            let rows: Vec<_> = rows
                .iter()
                .map(|row| row.start + left..row.start + left + SPRITE_SIDE)
                .collect();
            let triple = triples.chunks(3).nth(index).unwrap_or_default();
            let colours = data::wholes(triple, 15)
                .map_or(PLAIN_COLOURS, |[first, second, third]| {
                    [0, first, second, third]
                });
            let inks: Vec<char> = INKS.chars().take(4).collect();
            let pixels = self.pixels(&rows, &inks).unwrap_or_default();
            let drawing = drawing::Spelling {
                pixels: rows,
                inks,
                colours: places(triple),
                ..Default::default()
            };
            let sprite = Asset {
                name: if count == 1 {
                    header.name.clone()
                } else {
                    format!("{}{}", header.name, index + 1)
                },
                number: None,
                content: Ok(Content::Drawing(Drawing {
                    pixels,
                    colours: Some(colours),
                    shades: self.style.shades,
                })),
                spelling: Spelling {
                    drawing,
                    ..Spelling::default()
                },
                ..header.clone()
            };
            self.add(header.line, sprite);
        }
        true
    }
}
