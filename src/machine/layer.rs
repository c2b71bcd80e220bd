//! Layers: the four drawing surfaces.

use std::sync::Arc;

use super::bitmap::{Bitmap, Point, Rect};
use super::font::{FONTS, Font};
use super::palette::Colour;

/// A drawing surface, with its window on the screen, its colours, font and text cursor.
#[derive(Clone)]
pub struct Layer {
    /// The pixels. The last scene shown and any snapshots share them until the next drawing.
    pub bitmap: Arc<Bitmap>,
    pub is_transparent: bool,
    pub is_visible: bool,
    /// Where the layer shows on the screen.
    pub window: Rect,
    /// The layer pixel at the window's corner.
    pub offset: Point,
    pub pen: Colour,
    pub background: Colour,
    /// The colour of TEXT's outline.
    pub border: Colour,
    pub font: &'static Font,
    pub clears_behind_text: bool,
    /// Where PRINT writes next.
    pub cursor: Point,
}

impl Layer {
    pub fn new(width: usize, height: usize, is_transparent: bool) -> Self {
        let bitmap = Bitmap::new(width, height);
        Self {
            window: bitmap.bounds(),
            bitmap: bitmap.into(),
            is_transparent,
            is_visible: true,
            offset: Point::default(),
            pen: 1,
            background: 0,
            border: 3,
            font: &FONTS[0],
            clears_behind_text: false,
            cursor: Point::default(),
        }
    }

    /// The bitmap for drawing on, copied first if it is shared.
    pub fn canvas(&mut self) -> &mut Bitmap {
        Arc::make_mut(&mut self.bitmap)
    }

    /// Where on the screen the layer's top left pixel lies.
    pub fn origin(&self) -> Point {
        self.window.corner().moved(-self.offset.x, -self.offset.y)
    }
}
