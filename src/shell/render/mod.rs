//! The two renderers of a [`View`](super::view::View): pixels for a window, and cells for a
//! terminal.

mod blocks;
mod cells;
pub mod font;
pub mod ornaments;
mod pixels;
mod resample;

pub use cells::CellRenderer;
pub use pixels::pixels;

pub use resample::resampled;
