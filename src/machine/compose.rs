//! Composes the layers and sprites into a frame.
//!
//! A frame's pixel is `front layer << 6 | palette << 4 | colour`. The front layer is included so
//! that the pixel alone tells whether a layer hides a sprite there.

use std::sync::{Arc, OnceLock};

use super::bitmap::{Bitmap, Point, Rect};
use super::frame::Frame;
use super::layer::Layer;
use super::palette::Palette;
use super::screen::{LAYERS, Screen};
use super::sprites::{Image, Sprite, Sprites};

const FRONT_LAYER: u8 = 0b1100_0000;
/// The largest layer, in pixels, that a scene shares with the screen. The next drawing on a shared
/// layer copies all of it, so of a larger layer the scene copies just the visible part.
const LARGEST_SHARED: usize = 1 << 16;

/// A snapshot of the layers, palettes and sprites. The frame is composed only on demand, because
/// tests and replays look at few frames.
#[derive(Clone)]
pub struct Scene {
    size: usize,
    palettes: [Palette; LAYERS],
    layers: [Option<VisibleLayer>; LAYERS],
    sprites: Sprites,
    frame: OnceLock<Frame>,
}

/// A visible layer, as a scene holds it.
#[derive(Clone)]
struct VisibleLayer {
    bitmap: Arc<Bitmap>,
    origin: Point,
    window: Rect,
    is_transparent: bool,
}

impl Scene {
    pub fn of(screen: &Screen, sprites: &Sprites) -> Self {
        let visible = |number: usize| {
            let layer = screen.layers[number].as_ref()?;
            layer
                .is_visible
                .then(|| VisibleLayer::of(layer, screen.size))
        };
        Self {
            size: screen.size,
            palettes: std::array::from_fn(|number| screen.palette_of(number)),
            layers: std::array::from_fn(visible),
            sprites: sprites.clone(),
            frame: OnceLock::new(),
        }
    }

    pub fn without_layers(self) -> Self {
        Self {
            layers: Default::default(),
            frame: OnceLock::new(),
            ..self
        }
    }

    pub fn frame(&self) -> &Frame {
        self.frame.get_or_init(|| self.compose())
    }

    pub fn compose(&self) -> Frame {
        let mut pixels = Bitmap::new(self.size, self.size);
        for (number, visible) in (0u8..).zip(&self.layers) {
            if let Some(visible) = visible {
                visible.draw(&mut pixels, (number << 6) | (number << 4));
            }
        }
        for sprite in self.sprites.sprites.iter().rev() {
            if sprite.is_visible {
                draw_sprite(&mut pixels, sprite, self.sprites.image_of(sprite));
            }
        }
        Frame {
            bitmap: pixels,
            shades: std::array::from_fn(|index| self.palettes[index / 16][index % 16]),
        }
    }

    /// Roughly how many bytes the scene holds that it does not share with the screen.
    pub fn footprint(&self, screen: &Screen) -> usize {
        let mut bytes = self.size * self.size;
        for (visible, layer) in self.layers.iter().zip(&screen.layers) {
            match (visible, layer) {
                (Some(visible), Some(layer)) if Arc::ptr_eq(&visible.bitmap, &layer.bitmap) => {}
                (Some(visible), _) => bytes += visible.bitmap.pixels().len(),
                (None, _) => {}
            }
        }
        bytes
    }
}

impl VisibleLayer {
    fn of(layer: &Layer, screen_size: usize) -> Self {
        let mut origin = layer.origin();
        let bitmap = if layer.bitmap.pixels().len() <= LARGEST_SHARED {
            layer.bitmap.clone()
        } else {
            let corner = Point::new(-origin.x, -origin.y);
            let size = screen_size as i64;
            origin = Point::default();
            layer.bitmap.copy(Rect::at(corner, size, size)).into()
        };
        Self {
            bitmap,
            origin,
            window: layer.window,
            is_transparent: layer.is_transparent,
        }
    }

    /// Draws the layer, with `tag` as the upper four bits of each pixel.
    fn draw(&self, pixels: &mut Bitmap, tag: u8) {
        if self.is_transparent {
            pixels.blend_rows(&self.bitmap, self.origin, self.window, |under, over| {
                // Layers are drawn in the order of their tags, so the larger pixel is the one in front.
                blend_in_chunks::<32>(under, over, |under, over| {
                    under.max(if over == 0 { 0 } else { tag | over })
                });
            });
        } else {
            // Layer 0 has no tag, and the frame is already cleared to its colour 0.
            if tag != 0 {
                pixels.fill(self.window, tag);
            }
            pixels.blend(&self.bitmap, self.origin, self.window, |_, over| tag | over);
        }
    }
}

fn draw_sprite(pixels: &mut Bitmap, sprite: &Sprite, image: &Image) {
    let bounds = sprite.bounds();
    let Some(area) = bounds.overlap(pixels.bounds()) else {
        return;
    };
    let colour =
        |index: usize| (sprite.layer << 4) | sprite.colours[index].unwrap_or(image.colours[index]);
    let colours = [0, 1, 2].map(colour);
    let [zoom_x, zoom_y] = sprite.zoom;
    let mut zoomed = [0; 32];
    for y in area.rows() {
        let mut values = &image.pixels[((y - bounds.top) >> zoom_y) as usize][..];
        if zoom_x > 0 {
            for (x, value) in zoomed.iter_mut().enumerate() {
                *value = values[(x >> zoom_x) & 7];
            }
            values = &zoomed;
        }
        let values = &values[(area.left - bounds.left) as usize..][..area.width() as usize];
        blend_in_chunks::<8>(pixels.row_mut(y, area.columns()), values, |pixel, value| {
            let colour = if value == 1 {
                colours[0]
            } else if value == 2 {
                colours[1]
            } else {
                colours[2]
            };
            let is_in_front = (value != 0) & (pixel >> 6 <= sprite.layer);
            if is_in_front {
                (pixel & FRONT_LAYER) | colour
            } else {
                pixel
            }
        });
    }
}

/// Blends two rows of equal length, where 0 in `over` changes nothing. Chunks of a fixed length
/// become vector instructions, and the many empty chunks are skipped.
#[inline(always)]
fn blend_in_chunks<const N: usize>(under: &mut [u8], over: &[u8], mix: impl Fn(u8, u8) -> u8) {
    let (under_chunks, under_rest) = under.as_chunks_mut::<N>();
    let (over_chunks, over_rest) = over.as_chunks::<N>();
    for (under, over) in under_chunks.iter_mut().zip(over_chunks) {
        if *over != [0; N] {
            *under = std::array::from_fn(|x| mix(under[x], over[x]));
        }
    }
    for (under, &over) in under_rest.iter_mut().zip(over_rest) {
        *under = mix(*under, over);
    }
}
