//! Reads pictures and sprite sheets that are written with one character for each pixel.

use std::ops::Range;

use super::{PLAIN_COLOURS, Scanner, option, ranges};
use crate::cartridge::assets::data::{self, Value};
use crate::cartridge::assets::drawing::{Drawing, DrawingSyntax, INKS, LARGEST_SIDE, SPRITE_SIDE};
use crate::cartridge::assets::{Asset, AssetSyntax, Content};
use crate::machine::bitmap::{Bitmap, Point};
use crate::machine::palette::Palette;

/// How pictures are written. A `REM PICTURES` line or a picture's own REM line can change it.
#[derive(Clone)]
pub struct Style {
    pub inks: Vec<char>,
    pub prefix: String,
    pub shades: Option<Palette>,
}

impl Style {
    /// How the loader reads pictures, whatever a REM line says.
    pub fn of_loader(shades: Option<Palette>) -> Self {
        Self {
            inks: INKS.chars().collect(),
            prefix: String::new(),
            shades,
        }
    }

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
    /// Consumes a DATA line of one string that starts with `prefix`, and returns the rest's range.
    pub(super) fn row(&mut self, prefix: &str) -> Option<Range<usize>> {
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

    /// Decodes rows of equal length. A character not in `inks` is colour 0, as it is for the
    /// loader.
    pub(super) fn pixels(&self, rows: &[Range<usize>], inks: &[char]) -> Option<Bitmap> {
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
        syntax: &mut DrawingSyntax,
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
        *syntax = DrawingSyntax {
            pixels: rows,
            inks: style.inks.clone(),
            prefix: style.prefix.clone(),
            colours: Vec::new(),
            size: ranges(size),
            flags: Vec::new(),
        };
        Ok(Drawing {
            pixels,
            colours: None,
            shades: style.shades,
            flags: None,
        })
    }

    /// Reads a sheet of tiles: a picture, and then a line with the flags of each tile.
    pub(super) fn tiles(
        &mut self,
        style: &Style,
        size: &[Value],
        syntax: &mut DrawingSyntax,
    ) -> Result<Drawing, &'static str> {
        let drawing = self.picture(style, size, syntax)?;
        let flags = self.take(|_, values| Some((data::wholes(values, 255)?, ranges(values))));
        let (flags, ranges) = flags
            .filter(|_| drawing.pixels.bounds() == Drawing::tiles().pixels.bounds())
            .ok_or("a sheet of tiles is a picture of 64×64, and then a DATA line of 64 flags")?;
        syntax.flags = ranges;
        Ok(Drawing {
            flags: Some(flags),
            ..drawing
        })
    }

    /// Reads a sprite sheet: eight rows of `.123`, with the sprites side by side and a space
    /// between. Each sprite's three colours are at the end of the line before, or on the line
    /// after.
    pub(super) fn sprite_sheet(&mut self, header: &Asset) -> bool {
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
            let drawing = DrawingSyntax {
                pixels: rows,
                inks,
                colours: ranges(triple),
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
                    flags: None,
                })),
                syntax: AssetSyntax {
                    drawing,
                    ..AssetSyntax::default()
                },
                ..header.clone()
            };
            self.add(header.line, sprite);
        }
        true
    }
}
