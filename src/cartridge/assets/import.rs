//! Converts any picture into the nearest one that the machine can show.

use std::cmp::Reverse;

use super::{Content, Drawing, INKS, LARGEST_SIDE, MOST_OF_A_KIND, SPRITE_SIDE};
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::machine::palette::{self, Palette, Rgb, Shade};

// An imported cartridge reads its own DATA, because with the loader it would not fit a slot.
const SET_PALETTE: &str = "\
READ KIND$,NUMBER
FOR COLOUR=0 TO 15
  READ SHADE
  PALETTE COLOUR,SHADE
NEXT
";

const DRAW_PICTURE: &str = "\
READ KIND$,NUMBER,COLUMNS,ROWS
FOR Y=0 TO ROWS-1
  READ ROW$
  FOR X=0 TO COLUMNS-1
    COLOR INSTR(\"{inks}\",MID$(ROW$,X+1,1))
    PLOT X,Y
  NEXT
NEXT
";

const SHOW_SPRITES: &str = "\
DIM BITS(15)
FOR N=0 TO {last}
  READ KIND$,NUMBER
  FOR I=0 TO 15
    READ BITS(I)
  NEXT
  READ INK0,INK1,INK2,INK3
  DEF SPRITE NUMBER,BITS,INK1,INK2,INK3
  SPRITE N,8*(N MOD {columns}),8*INT(N/{columns}),NUMBER
NEXT
";

/// A picture to import. Its pixels are stored row by row, and `None` is transparent.
pub struct SourcePicture {
    width: usize,
    height: usize,
    pixels: Vec<Option<Rgb>>,
}

/// The listing made from a picture, and whether it shows exactly the picture's colours.
pub struct Imported {
    pub listing: String,
    pub is_exact: bool,
}

/// The index of the nearest of `shades`.
fn nearest(shades: &[Shade], colour: Rgb) -> u8 {
    (0..shades.len())
        .min_by_key(|&index| palette::distance(palette::rgb(shades[index]), colour))
        .unwrap_or(0) as u8
}

/// Fills `chosen` up to `most` shades, each time adding the wanted shade with the largest error:
/// its count times its distance from the nearest one chosen.
fn choose_shades(chosen: &mut Vec<Shade>, most: usize, wanted: impl Iterator<Item = Shade>) {
    let mut counts = [0u64; 64];
    for shade in wanted {
        counts[usize::from(shade)] += 1;
    }
    while chosen.len() < most {
        let error = |shade: &Shade| {
            let distances = chosen
                .iter()
                .map(|&other| palette::distance(palette::rgb(other), palette::rgb(*shade)));
            counts[usize::from(*shade)] * u64::from(distances.min().unwrap_or(1))
        };
        match (0..64)
            .filter(|shade| error(shade) > 0)
            .min_by_key(|shade| Reverse(error(shade)))
        {
            Some(shade) => chosen.push(shade),
            None => break,
        }
    }
}

impl SourcePicture {
    pub fn new(width: usize, height: usize, pixels: Vec<Option<Rgb>>) -> Result<Self, String> {
        if width.max(height) > LARGEST_SIDE {
            return Err(format!(
                "it is {width}x{height}, and the limit is {LARGEST_SIDE} pixels a side"
            ));
        }
        Ok(Self {
            width,
            height,
            pixels,
        })
    }

    /// The best palette for the picture: the default if that has every shade needed. Colour 0 is
    /// black if the picture has black, or else its commonest shade.
    pub fn palette(&self) -> Palette {
        let shades = || {
            self.pixels
                .iter()
                .map(|pixel| pixel.map_or(0, palette::nearest_shade))
        };
        let has_black = shades().any(|shade| shade == 0);
        if has_black && shades().all(|shade| palette::DEFAULT.contains(&shade)) {
            return palette::DEFAULT;
        }
        let mut chosen = Vec::from_iter(has_black.then_some(0));
        choose_shades(&mut chosen, 16, shades());
        for shade in palette::DEFAULT {
            if !chosen.contains(&shade) {
                chosen.push(shade);
            }
        }
        std::array::from_fn(|index| chosen[index])
    }

    pub fn in_palette(&self, shades: &Palette) -> Bitmap {
        let mut pixels = Bitmap::new(self.width, self.height);
        for (index, pixel) in self.pixels.iter().enumerate() {
            let at = Point::new((index % self.width) as i64, (index / self.width) as i64);
            pixels.plot(at, pixel.map_or(0, |colour| nearest(shades, colour)));
        }
        pixels
    }

    pub fn is_shown_by(&self, pixels: &Bitmap, shades: &Palette) -> bool {
        let shown = pixels
            .pixels()
            .iter()
            .map(|&colour| palette::rgb(shades[usize::from(colour)]));
        self.pixels
            .iter()
            .zip(shown)
            .all(|(wanted, shown)| wanted.is_none_or(|wanted| wanted == shown))
    }

    /// A listing that loads `contents` and runs `code`, on the smallest display that holds the
    /// picture.
    fn cartridge(&self, shades: Palette, contents: Vec<Content>, code: &str) -> String {
        let side = self
            .width
            .max(self.height)
            .max(SPRITE_SIDE)
            .next_power_of_two();
        let opening = format!(
            "DISPLAY {} SHARED\nLAYER OPEN 0,{side},{side},0\n",
            (side / SPRITE_SIDE).ilog2()
        );
        let names: Vec<String> = (1..=contents.len())
            .map(|number| format!("IMPORT{number}"))
            .collect();
        let palette = Content::Palette(shades);
        let mut assets =
            Vec::from_iter((shades != palette::DEFAULT).then_some((&palette, "COLOURS", 0)));
        assets.extend(
            (0..)
                .zip(contents.iter().zip(&names))
                .map(|(number, (content, name))| (content, name.as_str(), number)),
        );
        let colours = if shades == palette::DEFAULT {
            ""
        } else {
            SET_PALETTE
        };
        [&opening, colours, code, &super::rom(&assets)].concat()
    }

    pub fn as_picture(&self) -> Imported {
        let shades = self.palette();
        let pixels = self.in_palette(&shades);
        Imported {
            is_exact: self.is_shown_by(&pixels, &shades),
            listing: self.cartridge(
                shades,
                vec![Content::Drawing(Drawing::picture(pixels))],
                &DRAW_PICTURE.replace("{inks}", &INKS[1..]),
            ),
        }
    }

    /// Cuts the picture into sprite images, each with three colours and a transparent colour 0.
    pub fn as_sprites(&self) -> Result<Imported, String> {
        let columns = self.width.div_ceil(SPRITE_SIDE);
        let count = columns * self.height.div_ceil(SPRITE_SIDE);
        if count > MOST_OF_A_KIND.into() {
            return Err(format!(
                "it makes {count} images of 8x8, and the limit is {MOST_OF_A_KIND}"
            ));
        }
        let shades = self.palette();
        let mut pixels = self.in_palette(&shades);
        let mut sprites = Vec::new();
        for index in 0..count {
            let corner = Point::new(
                (index % columns * SPRITE_SIDE) as i64,
                (index / columns * SPRITE_SIDE) as i64,
            );
            let sprite = sprite_of(pixels.copy(Rect::at(corner, 8, 8)), &shades);
            pixels.blend(&sprite.pixels, corner, pixels.bounds(), |_, ink| {
                sprite.colour(ink)
            });
            sprites.push(Content::Drawing(sprite));
        }
        let code = SHOW_SPRITES
            .replace("{last}", &(count - 1).to_string())
            .replace("{columns}", &columns.to_string());
        Ok(Imported {
            is_exact: self.is_shown_by(&pixels, &shades),
            listing: self.cartridge(shades, sprites, &code),
        })
    }
}

fn sprite_of(cell: Bitmap, shades: &Palette) -> Drawing {
    let shade_of = |colour: u8| shades[usize::from(colour)];
    let mut chosen = vec![shades[0]];
    choose_shades(
        &mut chosen,
        4,
        cell.pixels().iter().map(|&colour| shade_of(colour)),
    );
    let colours = std::array::from_fn(|ink| {
        chosen
            .get(ink)
            .map_or(ink as u8, |&shade| nearest(shades, palette::rgb(shade)))
    });
    let mut pixels = Bitmap::new(SPRITE_SIDE, SPRITE_SIDE);
    pixels.blend(&cell, Point::default(), cell.bounds(), |_, colour| {
        nearest(&chosen, palette::rgb(shade_of(colour)))
    });
    Drawing {
        pixels,
        colours: Some(colours),
        shades: None,
        flags: None,
    }
}
