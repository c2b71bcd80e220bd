//! What screens draw with: the [`View`], its two renderers, and the widgets.

pub mod bars;
mod buffer;
pub mod code_pane;
mod control;
mod field;
mod grid;
mod history;
mod list;
pub mod render;
mod surface;
mod thumbnails;
mod tools;
pub mod view;
mod widgets;

pub use buffer::{Buffer, is_in_word};
pub use code_pane::{CodePane, Highlights, Search};
pub use control::{Control, Role};
pub use field::Field;
pub use grid::{Area, Grid, Size, Tile, cell_at};
pub use list::{List, ListEvent, ListRow};
pub use surface::{Surface, Window};
pub use thumbnails::{Thumbnail, Thumbnails};
pub use tools::{Icon, ToolButton, tool_rows};
pub use view::{Art, Dots, View};
