//! A key and its label, as the bars and the menu of commands show it.

use super::Event;

/// A key and what it does. It is a button if it has an event to send.
#[derive(Clone)]
pub struct Hint {
    pub key: String,
    pub label: String,
    /// Sent when a click on the hint begins.
    pub down: Option<Event>,
    /// Sent when that click ends.
    pub up: Option<Event>,
    /// A gamepad's shoulder buttons have moved to this hint.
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

    /// The same key with another label.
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
