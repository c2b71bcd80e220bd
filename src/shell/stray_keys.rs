//! Drops the keys that were meant for a screen that is no longer on top.

use std::any::TypeId;
use std::time::Duration;

use crate::shell::input::{Button, Event, Stroke};
use crate::shell::screen::Focus;

/// A player who has pressed no key for this long has noticed that the game has stopped.
const PAUSE: Duration = Duration::from_millis(600);

/// Tells one open screen from the next: how many lie below it, and its type.
pub type ScreenId = (usize, TypeId);

#[derive(Default)]
pub struct StrayKeys {
    /// The screen on which the last key went down.
    pressed_on: Option<ScreenId>,
    /// When the last key for a game came, unless the player has done something else since.
    last_game_key: Option<Duration>,
}

impl StrayKeys {
    /// Notes an event, and says whether `top` must not get it.
    pub fn is_stray(&mut self, event: &Event, top: ScreenId, focus: Focus, now: Duration) -> bool {
        if event.is_repeat() || matches!(event, Event::PadRepeat(_)) {
            if self.pressed_on.is_some_and(|screen| screen != top) {
                return true;
            }
        } else if let Event::Press(_) = event {
            self.pressed_on = Some(top);
        }
        let is_game_key = match event {
            Event::Press(press) => {
                !press.is_chord() && !matches!(press.stroke, Stroke::Escape | Stroke::Function(_))
            }
            Event::Gamepad(button, true) => *button != Button::Start,
            Event::Message(_) | Event::Hidden | Event::FileDropped(_) => false,
            _ => return false,
        };
        let is_in_game = matches!(focus, Focus::Pad | Focus::Keyboard);
        let is_tapping = self.last_game_key.is_some_and(|time| now - time < PAUSE);
        self.last_game_key = (is_game_key && (is_in_game || is_tapping)).then_some(now);
        is_game_key && is_tapping && !is_in_game
    }
}
