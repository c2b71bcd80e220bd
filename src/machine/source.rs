//! Inspects the screen for the debugger: which layer or sprite drew a pixel, and each part alone.

use super::Machine;
use super::bitmap::{Bitmap, Point, Rect};
use super::compose::Scene;
use super::frame::Frame;
use super::palette::Colour;

/// The layer or sprite that gives a pixel of the screen its colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PixelSource {
    /// A layer's number, and the pixel's position on that layer.
    Layer(usize, Point),
    Sprite(usize),
}

/// The state of a [`PixelSource`], which is compared over time to find the statement that drew it.
#[derive(Clone, PartialEq, Eq)]
pub enum SourceState {
    Absent,
    Colour(Colour),
    /// A sprite's bounds and image number.
    Sprite(Rect, u8),
}

impl PixelSource {
    pub fn state(self, machine: &Machine) -> SourceState {
        let look = match self {
            Self::Layer(number, point) => {
                let layer = machine.screen.layers[number].as_ref();
                layer
                    .and_then(|layer| layer.bitmap.get(point))
                    .map(SourceState::Colour)
            }
            Self::Sprite(number) => {
                let sprite = &machine.sprites.sprites[number];
                sprite
                    .is_visible
                    .then(|| SourceState::Sprite(sprite.bounds(), sprite.image))
            }
        };
        look.unwrap_or(SourceState::Absent)
    }
}

impl Machine {
    /// The frame that would be shown now.
    pub fn drawn_so_far(&self) -> Frame {
        Scene::of(&self.screen, &self.sprites).compose()
    }

    /// A frame of the sprites without any layer.
    pub fn sprites_alone(&self) -> Frame {
        let scene = Scene::of(&self.screen, &self.sprites);
        scene.without_layers().compose()
    }

    /// A frame of one whole layer, if it is open.
    pub fn layer_alone(&self, number: usize) -> Option<Frame> {
        let screen = &self.screen;
        let palette = screen.palette_of(number);
        let bitmap: &Bitmap = &screen.layers[number].as_ref()?.bitmap;
        Some(Frame {
            bitmap: bitmap.clone(),
            shades: std::array::from_fn(|index| palette[index % palette.len()]),
        })
    }

    /// The layer or sprite that gives a pixel of [`Self::drawn_so_far`] its colour.
    pub fn source_at(&self, point: Point) -> Option<PixelSource> {
        let mut front = None;
        for (number, layer) in self.screen.layers.iter().enumerate() {
            let Some(layer) = layer
                .as_ref()
                .filter(|layer| layer.is_visible && layer.window.contains(point))
            else {
                continue;
            };
            let place = point.moved(-layer.origin().x, -layer.origin().y);
            if !layer.is_transparent || layer.bitmap.get(place).is_some_and(|colour| colour != 0) {
                front = Some((number, place));
            }
        }
        let sprite = self.sprite_at(point, front.map_or(0, |(number, _)| number));
        sprite.or(front.map(|(number, place)| PixelSource::Layer(number, place)))
    }

    /// The frontmost sprite that is opaque at `point` and in front of `layer`.
    pub fn sprite_at(&self, point: Point, layer: usize) -> Option<PixelSource> {
        let number = self.sprites.sprites.iter().position(|sprite| {
            let bounds = sprite.bounds();
            sprite.is_visible && usize::from(sprite.layer) >= layer && bounds.contains(point) && {
                let x = (point.x - bounds.left) >> sprite.zoom[0];
                let y = (point.y - bounds.top) >> sprite.zoom[1];
                self.sprites.image_of(sprite).pixels[y as usize][x as usize] != 0
            }
        });
        number.map(PixelSource::Sprite)
    }
}
