//! What a host tells the shell, and the shell its screens.

use std::path::PathBuf;

use crate::machine::bitmap::Point;
use crate::machine::input::Key;
use crate::shell::screens::debugger::Parting;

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
            Self::Character(' ') => "Space",
            Self::Character(character) => return character.to_uppercase().collect(),
            Self::Function(number) => return format!("F{number}"),
            Self::Up => "↑",
            Self::Down => "↓",
            Self::Left => "←",
            Self::Right => "→",
            Self::Home => "Home",
            Self::End => "End",
            Self::PageUp => "PgUp",
            Self::PageDown => "PgDn",
            Self::Enter => "Enter",
            Self::Tab => "Tab",
            Self::Backspace => "Backspace",
            Self::Delete => "Del",
            Self::Insert => "Ins",
            Self::Escape => "Esc",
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

/// A gamepad's button.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Pad(Key),
    Start,
    /// The shoulder buttons, which go through pages and through a cartridge's keys.
    Previous,
    Following,
    /// A third button, which presses the chosen one of those keys.
    Extra,
}

/// A host gives places in the window's own pixels, and a screen gets them in those of its cells.
/// A terminal's cell counts as one of the grid's.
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
    /// A gamepad's button goes down or up.
    Gamepad(Button, bool),
    /// A key's position, while the pad is learning one.
    Position(String),
    Paste(String),
    Pointer(Pointer),
    /// From the shell: the pointer has moved onto the item of the view that has this index.
    Hover(usize),
    /// From the shell: that item has been clicked.
    Click(usize),
    /// One of a screen's own choices, from a button or a dialog.
    Choice(usize),
    /// From the debugger, to the game below it.
    Debugged(Parting),
    /// From a prompt, to the screen below it.
    Entered(String),
    /// The on-screen key that has this index: a word of a KEYS label, or one of the piano.
    Word(usize),
    /// From the shell: the notice has been clicked away.
    Dismiss,
    FocusLost,
    /// The page is out of sight, and may never be shown again.
    Hidden,
    FileDropped(PathBuf),
    /// A file that has no path: its name, and its bytes if it could be read.
    FileGiven(String, Option<Vec<u8>>),
    /// The file that `--watch` follows has been saved.
    FileChanged,
    Close,
}
