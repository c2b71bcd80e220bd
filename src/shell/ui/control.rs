//! Buttons and texts that a page shows itself, at a size for a finger.

use crate::shell::input::Event;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Role {
    /// A word of the cartridge's KEYS label.
    Word,
    /// A word that is one of its ARROWS, with its index there.
    Arrow(usize),
    /// A hint that can be pressed, and one that can only be read.
    Tool,
    Status,
    Notice,
    // The rest make up a sheet, which lies over the screen.
    Title,
    Close,
    Choice,
    /// One of several small buttons in a row.
    Step,
    Prose,
    /// Lines that must not wrap.
    Table,
}

impl Role {
    /// The name by which the page's script and style know the role.
    pub fn name(self) -> &'static str {
        match self {
            Self::Word => "word",
            Self::Arrow(index) => ["up", "down", "left", "right"][index % 4],
            Self::Tool => "tool",
            Self::Status => "status",
            Self::Notice => "notice",
            Self::Title => "title",
            Self::Close => "close",
            Self::Choice => "choice",
            Self::Step => "step",
            Self::Prose => "prose",
            Self::Table => "table",
        }
    }
}

pub struct Control {
    pub role: Role,
    pub label: String,
    /// A choice's value, or a tool's key.
    pub note: String,
    pub is_selected: bool,
    /// What a press sends, and for a button that is held, what its release sends.
    pub down: Option<Event>,
    pub up: Option<Event>,
}

impl Control {
    pub fn text(role: Role, label: &str) -> Self {
        Self {
            role,
            label: label.into(),
            note: String::new(),
            is_selected: false,
            down: None,
            up: None,
        }
    }

    pub fn button(role: Role, label: &str, event: Event) -> Self {
        Self {
            down: Some(event),
            ..Self::text(role, label)
        }
    }
}
