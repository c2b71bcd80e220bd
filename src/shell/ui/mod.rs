//! What screens draw with: the [`View`], its two renderers, and the widgets.

pub mod bars;
mod buffer;
mod field;
mod grid;
mod list;
pub mod render;
mod surface;
pub mod view;

pub use buffer::{Buffer, is_in_word};
pub use field::Field;
pub use grid::{Area, Grid, Size, Tile, cell_at};
pub use list::List;
pub use surface::{Surface, Window};
pub use view::{Art, Dots, View};
