//! What a screen shows. `render` makes pixels of it for a window, and cells for a terminal.

use super::grid::Grid;
use crate::machine::bitmap::Bitmap;
use crate::machine::frame::Frame;
use crate::machine::palette::Shade;

pub struct View<'a> {
    pub body: Body<'a>,
    /// Lies over the body, and takes the pointer from it.
    pub menu: Option<Choices<'a>>,
    /// Lies just above the hints.
    pub banner: Option<Banner>,
    pub hints: Vec<Hint>,
    /// Stands at the right end of the hints.
    pub remark: &'static str,
}

impl<'a> View<'a> {
    pub fn new(body: Body<'a>, hints: Vec<Hint>) -> Self {
        Self {
            body,
            menu: None,
            banner: None,
            hints,
            remark: "",
        }
    }
}

pub enum Body<'a> {
    /// Text, whose last row is left to the hints.
    Page(Grid),
    /// A page, with a game's frame below the text where there is room.
    Report(Grid, &'a Frame),
    Game(Game<'a>),
    Shelf(Rack<'a>),
}

pub struct Game<'a> {
    pub frame: &'a Frame,
    /// It reads the keyboard, so it is likely a game of words.
    pub is_typed: bool,
    /// The end of what it has printed.
    pub output: String,
}

/// The slots of the shelf.
pub struct Rack<'a> {
    pub cards: Vec<Card<'a>>,
    pub selected: usize,
}

/// What the shelf says of a slot.
#[derive(Default)]
pub struct Card<'a> {
    pub title: String,
    pub about: &'a str,
    /// `None` for an empty slot.
    pub lines: Option<usize>,
    pub score: String,
    /// What the player should know before starting it.
    pub caution: &'static str,
    /// With its thumbnail.
    pub cover: Option<(&'a Frame, &'a Bitmap)>,
}

pub struct Choices<'a> {
    pub title: &'a str,
    pub names: &'a [&'a str],
    pub selected: usize,
}

/// Black text on a band of colour.
pub struct Banner {
    pub text: String,
    pub paper: Shade,
}

/// A key and what it does.
pub struct Hint {
    pub key: String,
    pub label: &'static str,
}

impl Hint {
    pub fn new(key: &str, label: &'static str) -> Self {
        Self {
            key: key.into(),
            label,
        }
    }

    /// The same key, where it does something more particular.
    pub fn saying(self, label: &'static str) -> Self {
        Self { label, ..self }
    }
}
