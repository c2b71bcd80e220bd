//! The two renderers of a [`View`](super::view::View): pixels for a window, and cells for a
//! terminal.

mod blocks;
mod cells;
mod fingerprint;
pub mod font;
pub mod ornaments;
mod pixels;
mod resample;

pub use cells::CellRenderer;
pub use fingerprint::fingerprint;
pub use pixels::pixels;
pub use resample::resampled;
