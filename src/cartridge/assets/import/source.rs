//! A picture to import, and how it looks in a palette.

use std::cmp::Reverse;

use super::colours::{self, Choice, Counts};
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::machine::palette::{self, Palette, Rgb, Shade};

const BLACK: Shade = 0;
/// A pixel with less alpha than this is transparent.
const HALF_OPAQUE: u8 = 128;

#[derive(Clone)]
pub struct SourcePicture {
    pub width: usize,
    pub height: usize,
    /// Each pixel's colour and alpha, row by row.
    pub pixels: Vec<(Rgb, u8)>,
    /// The shade of colour 0, if the file is an exported asset.
    pub backdrop: Option<Shade>,
}

/// A picture in the machine's colours.
pub(super) struct Fitted {
    pub palette: Palette,
    pub pixels: Bitmap,
    pub notes: Vec<String>,
}

impl SourcePicture {
    pub fn cropped(&self, area: Rect) -> Result<Self, String> {
        let whole = Rect::at(Point::default(), self.width as i64, self.height as i64);
        if whole.overlap(area) != Some(area) {
            return Err(format!(
                "it is {}x{}, and the part to crop reaches outside it",
                self.width, self.height
            ));
        }
        Ok(Self {
            width: area.width() as usize,
            height: area.height() as usize,
            pixels: points(area)
                .map(|point| self.pixels[self.index(point)])
                .collect(),
            backdrop: self.backdrop,
        })
    }

    /// Makes a colour transparent. Returns whether any pixel has it.
    pub fn clear(&mut self, colour: Rgb) -> bool {
        let mut has_it = false;
        for (_, alpha) in self.pixels.iter_mut().filter(|pixel| pixel.0 == colour) {
            (*alpha, has_it) = (0, true);
        }
        has_it
    }

    fn index(&self, point: Point) -> usize {
        point.y as usize * self.width + point.x as usize
    }

    /// `None` if the pixel is transparent, or outside the picture.
    pub(super) fn colour_at(&self, point: Point) -> Option<Rgb> {
        let is_inside = point.x < self.width as i64 && point.y < self.height as i64;
        let (colour, alpha) = is_inside.then(|| self.pixels[self.index(point)])?;
        (alpha >= HALF_OPAQUE).then_some(colour)
    }

    fn counts(&self) -> Counts {
        let opaque = self
            .pixels
            .iter()
            .filter(|(_, alpha)| *alpha >= HALF_OPAQUE);
        colours::counts(opaque.map(|&(colour, _)| colour))
    }

    fn has_transparency(&self) -> bool {
        self.pixels.iter().any(|(_, alpha)| *alpha < HALF_OPAQUE)
    }

    /// Sprites need a transparent colour, so a sheet that has none gives up its background: the
    /// corner's colour if that covers most of it, or else black, or else the commonest.
    pub(super) fn without_background(&self) -> Self {
        let mut sheet = self.clone();
        if self.has_transparency() || self.backdrop.is_some() {
            return sheet;
        }
        let counts = self.counts();
        let background = counts.iter().max_by_key(|&(&colour, &count)| {
            let fills_it = colour == self.pixels[0].0 && count > self.pixels.len() / 2;
            (fills_it, palette::nearest_shade(colour) == BLACK, count)
        });
        if let Some((&colour, _)) = background {
            sheet.clear(colour);
            sheet.backdrop = Some(palette::nearest_shade(colour));
        }
        sheet
    }

    /// Fits the picture to a game's palette, or else to the best one for it. Transparent pixels get
    /// colour 0. Opaque ones may then have it too only in sprites, which keep the two apart.
    pub(super) fn fitted(&self, palette: Option<Palette>, is_for_sprites: bool) -> Fitted {
        let counts = self.counts();
        let first = usize::from(self.has_transparency() && !is_for_sprites);
        let owner = if palette.is_some() {
            "the game's palette"
        } else {
            "the machine"
        };
        let (palette, choice) = match palette {
            Some(palette) => (palette, colours::choose(&counts, &palette[first..], 16)),
            None => self.best_palette(&counts, first),
        };
        let mut pixels = Bitmap::new(self.width, self.height);
        for point in points(pixels.bounds()) {
            let colour = self.colour_at(point);
            pixels.plot(
                point,
                colour.map_or(0, |colour| entry(&palette, choice[&colour])),
            );
        }
        let notes = [colours::note(&counts, &choice, owner), self.alpha_note()];
        Fitted {
            palette,
            pixels,
            notes: notes.into_iter().flatten().collect(),
        }
    }

    /// The default palette, if that has every shade needed from its entry `first` on.
    fn best_palette(&self, counts: &Counts, first: usize) -> (Palette, Choice) {
        let all = Vec::from_iter(0..64);
        let mut backdrop = self.backdrop.unwrap_or(BLACK);
        let mut choice = colours::choose(counts, &all, 16 - first);
        let mut uses = colours::uses(counts, &choice);
        if uses.len() == 16 && !uses.contains_key(&backdrop) {
            if self.has_transparency() {
                choice = colours::choose(counts, &all, 15);
                uses = colours::uses(counts, &choice);
            } else if let Some((&shade, _)) = uses.iter().max_by_key(|(_, count)| **count) {
                backdrop = shade;
            }
        }
        if backdrop == BLACK
            && uses
                .keys()
                .all(|shade| palette::DEFAULT[first..].contains(shade))
        {
            return (palette::DEFAULT, choice);
        }
        let mut shades = Vec::from_iter(uses.keys().copied());
        shades.retain(|&shade| first > 0 || shade != backdrop);
        shades.sort_by_key(|shade| Reverse(uses[shade]));
        shades.insert(0, backdrop);
        for shade in palette::DEFAULT {
            if !shades.contains(&shade) {
                shades.push(shade);
            }
        }
        (std::array::from_fn(|index| shades[index]), choice)
    }

    fn alpha_note(&self) -> Option<String> {
        let count = |alphas: std::ops::Range<u8>| {
            self.pixels
                .iter()
                .filter(|(_, alpha)| alphas.contains(alpha))
                .count()
        };
        let (clear, opaque) = (count(1..HALF_OPAQUE), count(HALF_OPAQUE..u8::MAX));
        (clear + opaque > 0).then(|| {
            format!(
                "the machine has no partly transparent pixels, so {clear} of them become transparent and {opaque} opaque"
            )
        })
    }
}

/// The palette's entry for one of its shades. It is 0 only if no other has the shade.
pub(super) fn entry(palette: &Palette, shade: Shade) -> u8 {
    (1..16)
        .find(|&entry| palette[usize::from(entry)] == shade)
        .unwrap_or(0)
}

/// The points of an area, row by row.
pub(super) fn points(area: Rect) -> impl Iterator<Item = Point> {
    area.rows()
        .flat_map(move |y| area.columns().map(move |x| Point::new(x, y)))
}
