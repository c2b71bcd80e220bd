//! What a front end tells the shell.

use std::path::PathBuf;

use crate::machine::bitmap::Point;
use crate::machine::input::Key;

/// A key by its meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stroke {
    Character(char),
    Up,
    Down,
    Left,
    Right,
    Home,
    End,
    PageUp,
    PageDown,
    Enter,
    Tab,
    Backspace,
    Delete,
    Escape,
    Function(u8),
}

pub const MANUAL: Stroke = Stroke::Function(1);
pub const EDIT: Stroke = Stroke::Function(2);
pub const PAUSE: Stroke = Stroke::Function(3);
pub const MUTE: Stroke = Stroke::Function(4);
pub const RUN: Stroke = Stroke::Function(5);
pub const REWIND: Stroke = Stroke::Function(7);
pub const SAVE_PICTURE: Stroke = Stroke::Function(8);
pub const SAVE_CLIP: Stroke = Stroke::Function(9);
pub const FULL_SCREEN: Stroke = Stroke::Function(11);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Press {
    pub stroke: Stroke,
    pub shift: bool,
    pub control: bool,
    /// Made by holding the key down.
    pub is_repeat: bool,
}

impl Press {
    pub fn plain(stroke: Stroke) -> Self {
        Self {
            stroke,
            shift: false,
            control: false,
            is_repeat: false,
        }
    }

    /// The letter, if it was pressed with Ctrl.
    pub fn shortcut(self) -> Option<char> {
        match self.stroke {
            Stroke::Character(letter) if self.control => Some(letter.to_ascii_lowercase()),
            _ => None,
        }
    }
}

/// Places are in pixels of the shell's frame. A terminal's cell counts as one of the grid's.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Move(Point),
    Down(Point),
    Up,
    /// In rows, downward.
    Scroll(i64),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Press(Press),
    /// A key of the pad goes down or up. A keyboard sends this just before the key's `Press`.
    Pad(Key, bool),
    /// The rewind key goes down or up.
    Rewind(bool),
    /// A gamepad's way through the menus, which types nothing.
    #[cfg_attr(all(target_os = "linux", not(feature = "gamepad")), allow(dead_code))]
    Navigate(Stroke),
    Paste(String),
    Pointer(Pointer),
    FocusLost,
    FileDropped(PathBuf),
    /// The file that `--watch` follows has been saved.
    FileChanged,
    Close,
}
