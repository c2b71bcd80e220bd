//! The two renderers of a [`View`](super::view::View): pixels for a window, and cells for a
//! terminal.

mod blocks;
mod cells;
mod fingerprint;

mod ornaments;
mod pixels;

pub use cells::CellRenderer;
pub use fingerprint::fingerprint;
pub use pixels::pixels;
