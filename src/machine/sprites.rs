//! Sprites, their images and their collisions.

use std::ops::Range;
use std::sync::Arc;

use super::bitmap::{Point, Rect};
use super::layer::Layer;
use super::palette::Colour;

pub const SPRITES: usize = 64;

/// An 8×8 picture that sprites can show, as DEF SPRITE defines it.
#[derive(Clone, Copy)]
pub struct Image {
    /// Values 0..=3, where 0 is transparent.
    pub pixels: [[u8; 8]; 8],
    pub colours: [Colour; 3],
    /// For each row, a bit for each opaque pixel. The lowest bit is the leftmost.
    masks: [u8; 8],
}

impl Image {
    /// Each byte holds four pixels, with the leftmost in the highest bits.
    pub fn new(bytes: [u8; 16], colours: [Colour; 3]) -> Self {
        let pixels: [[u8; 8]; 8] = std::array::from_fn(|y| {
            std::array::from_fn(|x| (bytes[2 * y + x / 4] >> (6 - 2 * (x % 4))) & 3)
        });
        let masks = pixels.map(|row| (0..8).map(|x| u8::from(row[x] != 0) << x).sum());
        Self {
            pixels,
            colours,
            masks,
        }
    }
}

#[derive(Clone, Copy, Default)]
pub struct Sprite {
    pub is_visible: bool,
    x: f32,
    y: f32,
    /// The position rounded down. It is cached because collisions read it far more often than it
    /// changes.
    corner: Point,
    pub image: u8,
    /// Each axis is scaled by two to this power.
    pub zoom: [u8; 2],
    /// Overrides of the image's three colours.
    pub colours: [Option<Colour>; 3],
    /// The layer that the sprite is directly in front of.
    pub layer: u8,
}

impl Sprite {
    pub fn position(&self) -> [f32; 2] {
        [self.x, self.y]
    }

    /// The image, unless the sprite is hidden.
    pub fn shown_image(&self) -> Option<u8> {
        self.is_visible.then_some(self.image)
    }

    pub fn move_to(&mut self, x: f32, y: f32) {
        self.x = x;
        self.y = y;
        self.corner = Point::new(round_down(x), round_down(y));
    }

    pub fn bounds(&self) -> Rect {
        Rect::at(self.corner, 8 << self.zoom[0], 8 << self.zoom[1])
    }
}

/// The sprite device: all sprites, and the images that they can show.
#[derive(Clone)]
pub struct Sprites {
    pub sprites: [Sprite; SPRITES],
    /// The images seldom change, so the last scene shown and any snapshots share them.
    pub images: Arc<[Image; 64]>,
    /// The sprite that the last successful collision test found.
    pub last_hit: usize,
}

impl Sprites {
    pub fn new() -> Self {
        Self {
            sprites: [Sprite::default(); SPRITES],
            images: [Image::new([0; 16], [1, 2, 3]); 64].into(),
            last_hit: 0,
        }
    }

    pub fn define(&mut self, number: usize, image: Image) {
        Arc::make_mut(&mut self.images)[number] = image;
    }

    pub fn image_of(&self, sprite: &Sprite) -> &Image {
        &self.images[usize::from(sprite.image)]
    }

    /// A bit for each opaque pixel of the sprite on screen row `y`, from column `left` on.
    fn mask(&self, sprite: &Sprite, left: i64, y: i64) -> u32 {
        let [zoom_x, zoom_y] = sprite.zoom;
        let bits =
            u32::from(self.image_of(sprite).masks[((y - sprite.corner.y) >> zoom_y) as usize]);
        let zoomed = match zoom_x {
            0 => bits,
            _ => (0..8 << zoom_x)
                .map(|x| ((bits >> (x >> zoom_x)) & 1) << x)
                .sum(),
        };
        zoomed >> (left - sprite.corner.x)
    }

    /// Whether sprite `number` touches one of `others`. The first one touched becomes `last_hit`.
    pub fn hits_sprite(&mut self, number: usize, mut others: Range<usize>) -> bool {
        let sprite = &self.sprites[number];
        if !sprite.is_visible {
            return false;
        }
        let bounds = sprite.bounds();
        let touches = |other: &Sprite| {
            bounds.overlap(other.bounds()).is_some_and(|area| {
                area.rows()
                    .any(|y| self.mask(sprite, area.left, y) & self.mask(other, area.left, y) != 0)
            })
        };
        let found = others.find(|&other| {
            other != number && self.sprites[other].is_visible && touches(&self.sprites[other])
        });
        self.last_hit = found.unwrap_or(self.last_hit);
        found.is_some()
    }

    /// Whether sprite `number` touches a colour other than 0 on the layer.
    pub fn hits_layer(&self, number: usize, layer: &Layer) -> bool {
        let sprite = &self.sprites[number];
        let origin = layer.origin();
        let size = layer.bitmap.bounds();
        let overlap = sprite
            .bounds()
            .overlap(Rect::at(origin, size.width(), size.height()));
        let Some(area) = overlap.filter(|_| sprite.is_visible && layer.is_visible) else {
            return false;
        };
        area.rows().any(|y| {
            let columns = area.left - origin.x..area.right - origin.x;
            let ground = layer.bitmap.row(y - origin.y, columns);
            let mut mask = self.mask(sprite, area.left, y);
            while mask != 0 {
                let x = mask.trailing_zeros() as usize;
                if ground.get(x).is_some_and(|&colour| colour != 0) {
                    return true;
                }
                mask &= mask - 1;
            }
            false
        })
    }
}

/// Rounds down, saturating at 32 bits. NaN gives 0.
fn round_down(value: f32) -> i64 {
    let truncated = value as i32;
    let was_rounded_up = value < truncated as f32;
    truncated.saturating_sub(was_rounded_up.into()).into()
}
