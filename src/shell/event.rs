//! What a host tells the shell, and the shell its screens.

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
    Insert,
    Escape,
    Function(u8),
}

impl Stroke {
    /// As hints and manuals write it.
    pub fn name(self) -> String {
        let name = match self {
            Self::Character(' ') => "SPACE",
            Self::Character(character) => return character.to_uppercase().collect(),
            Self::Function(number) => return format!("F{number}"),
            Self::Up => "UP",
            Self::Down => "DOWN",
            Self::Left => "LEFT",
            Self::Right => "RIGHT",
            Self::Home => "HOME",
            Self::End => "END",
            Self::PageUp => "PGUP",
            Self::PageDown => "PGDN",
            Self::Enter => "ENTER",
            Self::Tab => "TAB",
            Self::Backspace => "BACKSPACE",
            Self::Delete => "DEL",
            Self::Insert => "INS",
            Self::Escape => "ESC",
        };
        name.into()
    }
}

/// What the key marked Pause means.
pub const PAUSE: Stroke = Stroke::Function(3);
/// The one function key whose release matters.
pub const REWIND: Stroke = Stroke::Function(7);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "any can be held with any")]
pub struct Press {
    pub stroke: Stroke,
    /// What it counts as in a table of keys: on a layout that is not Latin, the US letter there.
    pub shortcut: Stroke,
    pub shift: bool,
    /// Ctrl or Cmd.
    pub control: bool,
    /// Never AltGr. In a terminal it may be an Esc that came just before the key.
    pub alt: bool,
    /// Made by holding the key down.
    pub is_repeat: bool,
}

impl Press {
    pub fn plain(stroke: Stroke) -> Self {
        Self {
            stroke,
            shortcut: stroke,
            shift: false,
            control: false,
            alt: false,
            is_repeat: false,
        }
    }

    /// Whether Ctrl or Alt is held.
    pub fn is_chord(self) -> bool {
        self.control || self.alt
    }

    /// The character that it types. A chord types none.
    pub fn typed(self) -> Option<char> {
        match self.stroke {
            Stroke::Character(character) if !self.is_chord() => Some(character),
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
    /// The keyboard repeats a key of the pad, which stays down.
    PadRepeat(Key),
    /// The rewind key goes down or up.
    Rewind(bool),
    /// A gamepad's way through the menus, which types nothing.
    #[cfg_attr(all(target_os = "linux", not(feature = "gamepad")), allow(dead_code))]
    Navigate(Stroke),
    Paste(String),
    Pointer(Pointer),
    /// From the shell: the pointer has moved onto the item of the view that has this index.
    Hover(usize),
    /// From the shell: that item has been clicked.
    Click(usize),
    /// From a menu, to the screen below it.
    Choice(usize),
    FocusLost,
    FileDropped(PathBuf),
    /// The file that `--watch` follows has been saved.
    FileChanged,
    Close,
}
