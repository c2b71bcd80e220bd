//! Small screens that lie over another one, and ask it one thing.

pub mod menu;
pub mod prompt;
pub mod swatches;

pub use menu::Menu;
pub use prompt::Prompt;
pub use swatches::Swatches;
