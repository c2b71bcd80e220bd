//! What a host tells the shell, and the shell its screens.

use std::any::Any;
use std::path::PathBuf;
use std::rc::Rc;

use crate::machine::bitmap::Point;
use crate::machine::input::Key;

/// A key by what it means on the user's layout, wherever it lies.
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
    /// The key's name, as hints and manuals write it.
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

/// The key marked Pause counts as this one.
pub const PAUSE: Stroke = Stroke::Function(3);
/// The one function key whose release matters.
pub const REWIND: Stroke = Stroke::Function(7);

/// A key going down, with the modifiers that are held.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(clippy::struct_excessive_bools, reason = "any can be held with any")]
pub struct Press {
    pub stroke: Stroke,
    /// The key to look up in a table. On a layout that is not Latin, this is the US letter.
    pub shortcut: Stroke,
    /// What a US keyboard types at this position without Shift, if the host knows the position.
    pub us_key: Option<char>,
    pub shift: bool,
    /// Ctrl or Cmd.
    pub control: bool,
    /// Alt, but never AltGr. A terminal also reports Esc and a quick key as that key with Alt.
    pub alt: bool,
    /// Made by holding the key down.
    pub is_repeat: bool,
}

impl Press {
    pub fn plain(stroke: Stroke) -> Self {
        Self {
            stroke,
            shortcut: stroke,
            us_key: None,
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

/// The mouse or a finger. A host gives points in the window's pixels, and a screen gets them in
/// the shell's pixels, of which a character cell has 6×10.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pointer {
    Move(Point),
    /// The left button, or a finger.
    Down(Point),
    RightDown(Point),
    MiddleDown(Point),
    /// The button that was down, whichever it is.
    Up,
    /// The wheel has turned by this many rows, downward.
    Scroll(i64),
}

impl Pointer {
    /// The same event, with its point converted if it has one.
    pub fn map(self, convert: impl Fn(Point) -> Point) -> Self {
        match self {
            Self::Move(point) => Self::Move(convert(point)),
            Self::Down(point) => Self::Down(convert(point)),
            Self::RightDown(point) => Self::RightDown(convert(point)),
            Self::MiddleDown(point) => Self::MiddleDown(convert(point)),
            Self::Up | Self::Scroll(_) => self,
        }
    }
}

/// Something that has happened, for a screen to handle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Press(Press),
    /// A key of the pad goes down or up. A keyboard sends this just before the key's `Press`.
    Pad(Key, bool),
    /// The keyboard repeats a key of the pad, which stays down.
    PadRepeat(Key),
    /// The rewind key goes down or up. A keyboard sends this just before the key's `Press`.
    Rewind(bool),
    /// A gamepad's button goes down or up.
    Gamepad(Button, bool),
    /// The position of the key that was pressed, while the settings wait for one.
    Position(String),
    Paste(String),
    Pointer(Pointer),
    /// A typed action from a button or a dialog, or the result of a screen that has closed.
    Message(Message),
    /// The button for the word with this index in the game's KEYS label was pressed.
    WordButton(usize),
    /// Keys now go to another window, or to another screen.
    FocusLost,
    /// The browser's tab is out of sight, and may never be shown again.
    Hidden,
    FileDropped(PathBuf),
    /// A browser gives a file without a path: its name, and its bytes if it could be read.
    FileGiven(String, Option<Vec<u8>>),
    /// The file that `--watch` follows has been saved.
    FileChanged,
    Close,
}

/// A value of any type. Only a screen that asks for that type gets it, so none can misread it.
#[derive(Clone, Debug)]
pub struct Message(Rc<dyn Any>);

impl PartialEq for Message {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

impl Eq for Message {}

impl Event {
    /// The event that carries this action or result.
    pub fn of(message: impl Any) -> Self {
        Self::Message(Message(Rc::new(message)))
    }

    /// The action or result that the event carries, if it has the type `T`.
    pub fn message<T: Any>(&self) -> Option<&T> {
        match self {
            Self::Message(Message(value)) => value.downcast_ref(),
            _ => None,
        }
    }

    /// Whether this is a press made by holding a key down.
    pub fn is_repeat(&self) -> bool {
        matches!(self, Self::Press(press) if press.is_repeat)
    }
}
