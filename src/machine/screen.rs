//! The display: its layers, palettes and copy buffers.

use super::bitmap::{Bitmap, Point, Rect};
use super::layer::Layer;
use super::palette::{self, Colour, Palette};

pub const LAYERS: usize = 4;

/// The display device, without its sprites.
#[derive(Clone)]
pub struct Screen {
    /// The width and the height, in pixels.
    pub size: usize,
    pub layers: [Option<Layer>; LAYERS],
    /// The number of the layer that is drawn on.
    pub current: Option<usize>,
    pub palettes: [Palette; LAYERS],
    /// Every layer is shown with palette 0.
    pub shares_palette: bool,
    /// The pictures of GET BLOCK and PUT BLOCK.
    pub blocks: [Bitmap; 64],
    pub get_buffer: GetBuffer,
}

impl Screen {
    pub fn new() -> Self {
        Self {
            size: 64,
            layers: [
                Some(Layer::new(64, 64, false)),
                Some(Layer::new(64, 64, true)),
                None,
                None,
            ],
            current: Some(0),
            palettes: [
                palette::DEFAULT,
                palette::ALL_BLACK,
                palette::ALL_BLACK,
                palette::ALL_BLACK,
            ],
            shares_palette: true,
            blocks: std::array::from_fn(|_| Bitmap::default()),
            get_buffer: GetBuffer::default(),
        }
    }

    /// Changes the size, and closes every layer.
    pub fn set_display(&mut self, size: usize, shares_palette: bool) {
        self.size = size;
        self.layers = Default::default();
        self.current = None;
        self.shares_palette = shares_palette;
        if shares_palette {
            self.palettes[0] = palette::DEFAULT;
        }
    }

    /// Replaces a layer, and makes it the current one.
    pub fn open(&mut self, number: usize, layer: Layer) {
        self.layers[number] = Some(layer);
        self.current = Some(number);
        if !self.shares_palette {
            self.palettes[number] = palette::DEFAULT;
        }
    }

    pub fn close(&mut self, number: usize) {
        self.layers[number] = None;
        self.current.take_if(|current| *current == number);
    }

    /// The current layer.
    pub fn layer(&mut self) -> Option<&mut Layer> {
        self.layers[self.current?].as_mut()
    }

    /// Draws a block on the current layer, if there is one.
    pub fn put_block(&mut self, block: usize, at: Point, transparent: Option<Colour>) {
        if let Some(number) = self.current
            && let Some(layer) = &mut self.layers[number]
        {
            layer.canvas().draw(&self.blocks[block], at, transparent);
        }
    }

    /// Draws a part of the GET buffer on the current layer, if there is one.
    pub fn put(&mut self, at: Point, part: Rect, transparent: Option<Colour>) {
        if let Some(number) = self.current
            && let Some(layer) = &mut self.layers[number]
        {
            self.get_buffer.put(layer.canvas(), at, part, transparent);
        }
    }

    /// The palette that a layer is shown with.
    pub fn palette_of(&self, layer: usize) -> Palette {
        self.palettes[if self.shares_palette { 0 } else { layer }]
    }

    /// The palette that PALETTE acts on.
    pub fn palette(&mut self) -> Option<&mut Palette> {
        let number = if self.shares_palette {
            0
        } else {
            self.current?
        };
        Some(&mut self.palettes[number])
    }

    /// Roughly how many bytes a clone takes.
    pub fn footprint(&self) -> usize {
        let layers = self.layers.iter().flatten().map(|layer| &*layer.bitmap);
        layers
            .chain(&self.blocks)
            .chain([&self.get_buffer.pixels])
            .map(|bitmap| bitmap.pixels().len())
            .sum()
    }
}

/// The buffer of GET and PUT. Each GET overwrites its top left, and the rest stays readable.
#[derive(Clone, Default)]
pub struct GetBuffer {
    /// Grows to fit the largest GET so far. Pixels beyond it count as colour 0.
    pixels: Bitmap,
    width: i64,
    height: i64,
}

impl GetBuffer {
    pub fn store(&mut self, picture: &Bitmap) {
        let new = picture.bounds();
        let old = self.pixels.bounds();
        self.width = new.right;
        self.height = new.bottom;
        if new.right > old.right || new.bottom > old.bottom {
            self.pixels = self.pixels.copy(Rect {
                right: new.right.max(old.right),
                bottom: new.bottom.max(old.bottom),
                ..old
            });
        }
        self.pixels.draw(picture, Point::default(), None);
    }

    /// Draws `part` of the buffer. A part with no width or height takes the size of the last GET.
    pub fn put(&self, target: &mut Bitmap, at: Point, part: Rect, transparent: Option<Colour>) {
        let part = if part.width() == 0 || part.height() == 0 {
            Some(Rect::at(part.corner(), self.width, self.height))
        } else {
            part.overlap(Rect::at(Point::default(), self.width, self.height))
        };
        let Some(part) = part else { return };
        let Some(seen) = Rect::at(at, part.width(), part.height()).overlap(target.bounds()) else {
            return;
        };
        let source = Rect::at(
            part.corner().moved(seen.left - at.x, seen.top - at.y),
            seen.width(),
            seen.height(),
        );
        target.draw(&self.pixels.copy(source), seen.corner(), transparent);
    }
}
