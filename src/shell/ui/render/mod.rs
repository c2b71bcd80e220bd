//! The two renderers of a [`View`](super::view::View): pixels for a window, and cells for a
//! terminal.

mod blocks;
mod cells;
mod ornaments;
mod pixels;

pub use cells::CellRenderer;

pub use pixels::update_layers;
