//! The keyboard's queue of typed keys, and the state of the pad.

use std::collections::VecDeque;

use super::clock::Micros;
use crate::typography::plain_char;

pub const QUEUE_LIMIT: usize = 4096;
pub const ENTER: char = '\n';
pub const BACKSPACE: char = '\u{8}';

/// A direction or button of the pad.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Key {
    /// `UP(0)`
    Up,
    /// `DOWN(0)`
    Down,
    /// `LEFT(0)`
    Left,
    /// `RIGHT(0)`
    Right,
    /// `BUTTON(0,1)`
    A,
    /// `BUTTON(0,2)`
    B,
}

impl Key {
    pub(crate) const ALL: [Self; 6] = [
        Self::Up,
        Self::Down,
        Self::Left,
        Self::Right,
        Self::A,
        Self::B,
    ];
    pub(crate) const BUTTONS: [Self; 2] = [Self::A, Self::B];
}

/// The state of one direction or button of the pad.
#[derive(Clone, Copy, Default)]
#[expect(
    clippy::struct_excessive_bools,
    reason = "each is a latch that a different reader clears"
)]
struct KeyState {
    is_down: bool,
    /// The key was down when the program last read it.
    was_down: bool,
    /// The key was pressed since the current wait began.
    is_tapped: bool,
    /// The key was pressed, and the program has not read it since.
    is_press_unread: bool,
}

/// The keyboard and the pad, as a program reads them.
#[derive(Clone, Default)]
pub struct Controls {
    pub is_keyboard_on: bool,
    pub uses_gamepad: bool,
    /// When INKEY$ last read the queue.
    pub polled_at: Option<Micros>,
    typed: VecDeque<u8>,
    pad: [KeyState; Key::ALL.len()],
}

impl Controls {
    /// Queues a key, unless it is not ASCII or the queue is full.
    pub fn type_key(&mut self, key: char) {
        let key = if key == '\r' { ENTER } else { plain_char(key) };
        if key.is_ascii() && self.typed.len() < QUEUE_LIMIT {
            self.typed.push_back(key.to_ascii_uppercase() as u8);
        }
    }

    pub fn has_keys(&self) -> bool {
        !self.typed.is_empty()
    }

    pub fn next_key(&mut self) -> Option<char> {
        self.typed.pop_front().map(char::from)
    }

    /// Presses a key of the pad. Returns false if it was already down.
    pub fn hold(&mut self, key: Key) -> bool {
        let state = &mut self.pad[key as usize];
        let is_new = !state.is_down;
        if is_new {
            *state = KeyState {
                is_down: true,
                is_tapped: true,
                is_press_unread: true,
                ..*state
            };
        }
        is_new
    }

    pub fn release(&mut self, key: Key) {
        self.pad[key as usize].is_down = false;
    }

    pub fn is_down(&self, key: Key) -> bool {
        self.pad[key as usize].is_down
    }

    /// Whether the key was pressed, and the program has not read it since.
    pub fn is_press_unread(&self, key: Key) -> bool {
        self.pad[key as usize].is_press_unread
    }

    /// Whether one of `keys` is down. With `only_taps`, a key that was down at the last read does
    /// not count.
    pub fn read(&mut self, keys: &[Key], only_taps: bool) -> bool {
        let mut is_down = false;
        let mut was_down = false;
        for &key in keys {
            let state = &mut self.pad[key as usize];
            is_down |= state.is_down;
            was_down |= state.was_down;
            state.was_down = state.is_down;
            state.is_press_unread = false;
        }
        is_down && !(only_taps && was_down)
    }

    /// Starts watching for presses. A key that is already down counts as one if `counts_held`.
    pub fn watch_for_taps(&mut self, counts_held: bool) {
        for state in &mut self.pad {
            state.is_tapped = counts_held && state.is_down;
        }
    }

    /// Whether one of `keys` was pressed since [`Self::watch_for_taps`].
    pub fn was_tapped(&mut self, keys: &[Key]) -> bool {
        for &key in keys {
            let state = &mut self.pad[key as usize];
            state.is_press_unread &= !state.is_tapped;
        }
        keys.iter().any(|&key| self.pad[key as usize].is_tapped)
    }
}
