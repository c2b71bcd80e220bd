//! The screens, a module each.

pub mod browser;
pub mod debugger;
pub mod dialogs;
pub mod editor;
pub mod exploring;
pub mod export_menu;
pub mod lesson;
pub mod lessons;
pub mod manual;
pub mod play;
pub mod recovery;
pub mod reference;
pub mod settings;
pub mod shelf;
pub mod title;

use crate::store::Origin;

/// The result of a screen that has worked on a program: the shelf selects it.
pub struct SelectProgram(pub Origin);
