//! Lays the layers and sprites over each other into a frame.
//!
//! A frame's pixel is `front layer << 6 | palette << 4 | colour`. The front layer rides along so
//! that a sprite can tell, from the pixel alone, whether a layer covers it.

use super::bitmap::Bitmap;
use super::frame::Frame;
use super::layer::Layer;
use super::screen::Screen;
use super::sprites::{Image, Sprite, Sprites};

const FRONT_LAYER: u8 = 0b1100_0000;

pub fn compose(screen: &Screen, sprites: &Sprites, frame: &mut Frame) {
    frame.shades = std::array::from_fn(|index| {
        let palette = if screen.shares_palette { 0 } else { index / 16 };
        screen.palettes[palette][index % 16]
    });
    let pixels = &mut frame.bitmap;
    if pixels.width() == screen.size {
        pixels.clear(0);
    } else {
        *pixels = Bitmap::new(screen.size, screen.size);
    }
    for (number, layer) in (0u8..).zip(&screen.layers) {
        if let Some(layer) = layer.as_ref().filter(|layer| layer.is_visible) {
            draw_layer(pixels, layer, (number << 6) | (number << 4));
        }
    }
    for sprite in sprites.sprites.iter().rev() {
        if sprite.is_visible {
            draw_sprite(pixels, sprite, sprites.image_of(sprite));
        }
    }
}

/// `tag` is the upper four bits of each of the layer's pixels.
fn draw_layer(pixels: &mut Bitmap, layer: &Layer, tag: u8) {
    if layer.is_transparent {
        pixels.blend_rows(
            &layer.bitmap,
            layer.origin(),
            layer.window,
            |under, over| {
                // Layers are drawn in the order of their tags, so the larger pixel is the one in front.
                in_runs::<32>(under, over, |under, over| {
                    under.max(if over == 0 { 0 } else { tag | over })
                });
            },
        );
    } else {
        // Layer 0 has no tag, and the frame is already cleared to its colour 0.
        if tag != 0 {
            pixels.fill(layer.window, tag);
        }
        pixels.blend(&layer.bitmap, layer.origin(), layer.window, |_, over| {
            tag | over
        });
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
        in_runs::<8>(pixels.row_mut(y, area.columns()), values, |pixel, value| {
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

/// Mixes two rows of one length, where 0 in `over` changes nothing. Runs of a fixed length
/// become vector instructions, and the many empty ones are skipped.
#[inline(always)]
fn in_runs<const N: usize>(under: &mut [u8], over: &[u8], mix: impl Fn(u8, u8) -> u8) {
    let (under_runs, under_rest) = under.as_chunks_mut::<N>();
    let (over_runs, over_rest) = over.as_chunks::<N>();
    for (under, over) in under_runs.iter_mut().zip(over_runs) {
        if *over != [0; N] {
            *under = std::array::from_fn(|x| mix(under[x], over[x]));
        }
    }
    for (under, &over) in under_rest.iter_mut().zip(over_rest) {
        *under = mix(*under, over);
    }
}
