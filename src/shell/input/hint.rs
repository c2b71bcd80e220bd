//! A key and its label, as the bars and the menu of commands show it.

use super::Event;

/// A key and what it does. It is a button if it has an event to send.
#[derive(Clone)]
pub struct Hint {
    pub key: String,
    pub label: String,
    pub down: Option<Event>,
    pub up: Option<Event>,
    /// A gamepad has chosen it.
    pub is_chosen: bool,
}

impl Hint {
    pub fn new(key: &str, label: &str) -> Self {
        Self {
            key: key.into(),
            label: label.into(),
            down: None,
            up: None,
            is_chosen: false,
        }
    }

    /// The same key, where it does something more particular.
    pub fn saying(self, label: &str) -> Self {
        Self {
            label: label.into(),
            ..self
        }
    }

    pub fn sending(self, event: Event) -> Self {
        Self {
            down: Some(event),
            ..self
        }
    }

    /// Makes it a button that is held: `event` is given whether it is down.
    pub fn holding(self, event: impl Fn(bool) -> Event) -> Self {
        Self {
            down: Some(event(true)),
            up: Some(event(false)),
            ..self
        }
    }
}
