//! The screens, a module each.

pub mod browser;
pub mod debugger;
pub mod dialogs;
pub mod editor;
pub mod export_menu;
pub mod manual;
pub mod play;
pub mod settings;
pub mod shelf;
pub mod title;
