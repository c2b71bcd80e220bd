//! Waiting for time, for the pad and for a typed line.

use super::{InputState, Vm};
use crate::basic::operand::Operand;
use crate::basic::value::Datum;
use crate::basic::world::Wait;
use crate::basic::{limits, number};
use crate::machine::clock::Micros;
use crate::machine::font::CHARACTERS;
use crate::machine::input::{BACKSPACE, ENTER, Key};
use crate::machine::layer::Layer;

impl Vm {
    /// Ends the wait, or lets time pass up to `horizon`. Returns whether the slice may go on.
    pub(super) fn continue_wait(&mut self, wait: Wait, horizon: Micros) -> bool {
        let now = self.now();
        let input = &mut self.world.machine.input;
        let end = match wait {
            Wait::TapOrUntil(_) if input.was_tapped(&Key::ALL) => now,
            Wait::Until(end) | Wait::TapOrUntil(end) => end,
            Wait::Button
                if input.was_tapped(&Key::BUTTONS)
                    && !Key::BUTTONS.into_iter().any(|key| input.is_down(key)) =>
            {
                now
            }
            Wait::Line(to) if input.has_keys() => {
                self.take_keys(to);
                return false;
            }
            Wait::Button | Wait::Line(_) => Micros::MAX,
        };
        if end <= now {
            self.world.wait = None;
        } else {
            self.world.machine.clock.now = end.min(horizon);
            self.waited_until = self.now();
        }
        true
    }

    /// Whether an INPUT has used up the keys and wants more.
    pub fn wants_line(&self) -> bool {
        matches!(self.world.wait, Some(Wait::Line(_))) && !self.world.machine.input.has_keys()
    }

    /// What has been typed so far at an INPUT.
    pub fn typed_line(&self) -> &[char] {
        match &self.input {
            InputState::Idle => &[],
            InputState::UnderWay { typed_line, .. } => typed_line,
        }
    }

    /// When the program next does something if no input comes.
    pub fn next_activity(&self) -> Option<Micros> {
        if !self.is_running() {
            return None;
        }
        let own = match self.world.wait {
            None => Some(self.now()),
            Some(Wait::Until(end) | Wait::TapOrUntil(end)) => Some(end),
            Some(Wait::Line(_)) if !self.wants_line() => Some(self.now()),
            Some(Wait::Button | Wait::Line(_)) => None,
        };
        let quit = self.quit_deadline.map(|quit| quit.time);
        [own, quit].into_iter().flatten().min()
    }

    /// Draws on the current layer, if there is one.
    fn draw(&mut self, draw: impl FnOnce(&mut Layer)) {
        if let Some(layer) = self.world.machine.screen.layer() {
            draw(layer);
        }
    }

    /// Shows the cursor, and waits for a line to put in `to`.
    pub(super) fn begin_line(&mut self, to: Operand, had_prompt: bool) {
        if !had_prompt {
            self.draw(|layer| layer.print(&[], false));
        }
        self.draw(Layer::show_cursor);
        self.world.machine.input.is_keyboard_on = true;
        self.world.machine.show();
        self.world.wait = Some(Wait::Line(to));
    }

    fn take_keys(&mut self, to: Operand) {
        while let Some(key) = self.world.machine.input.next_key() {
            if key == ENTER {
                return self.end_line(to);
            }
            self.edit_line(key);
        }
        self.world.machine.show();
    }

    /// Adds a key to the line or erases its last, and echoes that.
    fn edit_line(&mut self, key: char) {
        let InputState::UnderWay { typed_line, .. } = &mut self.input else {
            return;
        };
        if key == BACKSPACE
            && let Some(erased) = typed_line.pop()
        {
            self.draw(|layer| layer.erase_echo(erased));
        } else if CHARACTERS.contains(&key) && typed_line.len() < limits::STRING_CHARACTERS {
            typed_line.push(key);
            self.draw(|layer| layer.echo(key));
        }
    }

    /// Accepts what was typed, and puts it in `to`.
    pub(super) fn end_line(&mut self, to: Operand) {
        let line = match &mut self.input {
            InputState::Idle => Vec::new(),
            InputState::UnderWay { typed_line, .. } => std::mem::take(typed_line),
        };
        self.draw(Layer::end_typed_line);
        self.world.machine.show();
        self.world.transcript.extend(line.iter().chain(&['\n']));
        self.world.wait = None;
        let value = match to {
            Operand::Number(_) => Datum::Number(number::leading_value(line.iter().copied())),
            _ => Datum::Text(line.into()),
        };
        if let Err(error) = self.memory.set(to, &value) {
            self.fail_at(self.position.address - 1, error);
        }
    }
}
