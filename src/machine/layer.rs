//! One of the four drawing surfaces, with its window and its pens.

use std::sync::Arc;

use super::bitmap::{Bitmap, Point, Rect};
use super::font::{FONTS, Font};
use super::palette::Colour;

#[derive(Clone)]
pub struct Layer {
    /// Shared with the scene last shown and with snapshots, until it is drawn on.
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
    /// Where PRINT goes on.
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

    /// The bitmap, to draw on.
    pub fn canvas(&mut self) -> &mut Bitmap {
        Arc::make_mut(&mut self.bitmap)
    }

    /// Where on the screen the layer's top left pixel lies.
    pub fn origin(&self) -> Point {
        self.window.corner().moved(-self.offset.x, -self.offset.y)
    }
}
