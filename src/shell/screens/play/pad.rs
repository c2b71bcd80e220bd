//! Keeps the machine's pad in step with the player's fingers.

use std::time::Duration;

use crate::console::Input;
use crate::console::waiting::Waiting;
use crate::machine::input::Key;

/// A short tap can fall between two times that the program reads the pad, so the release waits for
/// a read. It waits this long at most, because the program may never read that key.
const LONGEST_HOLD: Duration = Duration::from_millis(250);

/// The keys that the player holds, and the presses that the machine has not been sent yet.
#[derive(Default)]
pub struct Pad {
    is_down: [bool; Key::ALL.len()],
    hold_left: [Duration; Key::ALL.len()],
    new_presses: Vec<Key>,
}

impl Pad {
    pub fn press(&mut self, key: Key) {
        if !std::mem::replace(&mut self.is_down[key as usize], true) {
            self.new_presses.push(key);
        }
    }

    pub fn release(&mut self, key: Key) {
        self.is_down[key as usize] = false;
    }

    pub fn release_all(&mut self) {
        *self = Self::default();
    }

    pub fn wait(&mut self, elapsed: Duration) {
        self.hold_left = self.hold_left.map(|left| left.saturating_sub(elapsed));
    }

    pub fn differs_from(&self, machine: &Waiting) -> bool {
        !self.new_presses.is_empty()
            || Key::ALL
                .into_iter()
                .any(|key| machine.pad[key as usize].is_down != self.is_down[key as usize])
    }

    /// The inputs that bring the machine's pad up to date, whatever a rewind or restart has made of it.
    pub fn take_changes(&mut self, machine: &Waiting) -> Vec<Input> {
        let mut changes = Vec::new();
        let mut is_down_there = machine.pad.map(|key| key.is_down);
        let pressed = std::mem::take(&mut self.new_presses);
        for &key in &pressed {
            if std::mem::replace(&mut is_down_there[key as usize], true) {
                changes.push(Input::Release(key));
            }
            changes.push(Input::Hold(key));
            self.hold_left[key as usize] = LONGEST_HOLD;
        }
        for key in Key::ALL.into_iter().filter(|key| !pressed.contains(key)) {
            let is_awaited = machine.pad[key as usize].is_press_unread
                && !self.hold_left[key as usize].is_zero();
            match (self.is_down[key as usize], is_down_there[key as usize]) {
                (true, false) => changes.push(Input::Hold(key)),
                (false, true) if !is_awaited => changes.push(Input::Release(key)),
                _ => {}
            }
        }
        changes
    }
}
