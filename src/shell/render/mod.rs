//! The two renderers of a [`View`]: pixels for a window, and cells for a terminal.

mod bars;
mod blocks;
mod canvas;
mod cells;
mod pixels;
mod shelf_list;
mod shelf_picture;

use super::Surface;
use super::view::View;
use crate::machine::bitmap::Point;
#[cfg(test)]
pub use canvas::glyph;
pub use canvas::{PAGE_CELLS, resampled};
pub use cells::CellRenderer;
pub use pixels::pixels;
pub use shelf_picture::{SLOTS_PER_ROW, THUMBNAIL_SIDE};

/// The index of the menu's choice or of the slot that is shown at a point.
pub fn item_at(view: &View, surface: Surface, point: Point) -> Option<usize> {
    match surface {
        Surface::Window => pixels::item_at(view, point),
        Surface::Terminal(size) => cells::item_at(view, size, point),
    }
}
