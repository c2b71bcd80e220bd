//! Lays the layers and sprites over each other into a frame.
//!
//! A frame's pixel is `front layer << 6 | palette << 4 | colour`. The front layer rides along so
//! that a sprite can tell, from the pixel alone, whether a layer covers it.

use std::hint::select_unpredictable;

use super::bitmap::Bitmap;
use super::frame::Frame;
use super::layer::Layer;
use super::screen::Screen;
use super::sprites::{Image, Sprite, Sprites};

const FRONT_LAYER: u8 = 0b1100_0000;

pub fn compose(screen: &Screen, sprites: &Sprites, frame: &mut Frame) {
    frame.shades =
        std::array::from_fn(|index| screen.palettes[if screen.shares_palette { 0 } else { index / 16 }][index % 16]);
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
    for sprite in sprites.sprites.iter().rev().filter(|sprite| sprite.is_visible) {
        draw_sprite(pixels, sprite, sprites.image_of(sprite));
    }
}

fn draw_layer(pixels: &mut Bitmap, layer: &Layer, tag: u8) {
    if layer.is_transparent {
        pixels.blend(
            &layer.bitmap,
            layer.origin(),
            layer.window,
            |under, over| if over == 0 { under } else { tag | over },
        );
    } else {
        // Layer 0 has no tag, and the frame is already cleared to its colour 0.
        if tag != 0 {
            pixels.fill(layer.window, tag);
        }
        pixels.blend(&layer.bitmap, layer.origin(), layer.window, |_, over| tag | over);
    }
}

fn draw_sprite(pixels: &mut Bitmap, sprite: &Sprite, image: &Image) {
    let bounds = sprite.bounds();
    let Some(area) = bounds.overlap(pixels.bounds()) else { return };
    let colour = |index: usize| (sprite.layer << 4) | sprite.colours[index].unwrap_or(image.colours[index]);
    let colours = [0, colour(0), colour(1), colour(2)];
    let [zoom_x, zoom_y] = sprite.zoom;
    for y in area.rows() {
        let values = &image.pixels[((y - bounds.top) >> zoom_y) as usize];
        let columns = (area.left - bounds.left) as usize..;
        for (pixel, x) in pixels.row_mut(y, area.columns()).iter_mut().zip(columns) {
            let value = values[(x >> zoom_x) & 7];
            // A branch here would be guessed wrong at every edge of the image.
            let is_in_front = (value != 0) & (*pixel >> 6 <= sprite.layer);
            *pixel =
                select_unpredictable(is_in_front, (*pixel & FRONT_LAYER) | colours[usize::from(value & 3)], *pixel);
        }
    }
}
