//! Waiting for time, for the pad and for a typed line.

use super::Vm;
use crate::basic::ast::Datum;
use crate::basic::program::Operand;
use crate::basic::{limits, number};
use crate::machine::clock::Micros;
use crate::machine::font::CHARACTERS;
use crate::machine::input::{BACKSPACE, ENTER, Key};
use crate::machine::layer::Layer;

#[derive(Clone, Copy)]
pub enum Wait {
    Until(Micros),
    TapOrUntil(Micros),
    Button,
    /// For a line to put in this register.
    Line(Operand),
}

impl Vm {
    /// Ends the wait, or lets time pass up to `horizon`. Says whether the slice may go on.
    pub(super) fn continue_wait(&mut self, wait: Wait, horizon: Micros) -> bool {
        let (now, input) = (self.now(), &mut self.world.machine.input);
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
        }
        true
    }

    /// Whether an INPUT has used up the keys and wants more.
    pub fn wants_line(&self) -> bool {
        matches!(self.world.wait, Some(Wait::Line(_))) && !self.world.machine.input.has_keys()
    }

    /// What has been typed so far at an INPUT.
    pub fn typed_line(&self) -> &[char] {
        &self.typed_line
    }

    /// When the program next does something if no input comes.
    pub fn next_activity(&self) -> Option<Micros> {
        let own = match self.world.wait {
            _ if !self.is_running() => return None,
            None => Some(self.now()),
            Some(Wait::Until(end) | Wait::TapOrUntil(end)) => Some(end),
            Some(Wait::Line(_)) if !self.wants_line() => Some(self.now()),
            Some(Wait::Button | Wait::Line(_)) => None,
        };
        own.into_iter()
            .chain(self.quit_deadline.map(|(limit, _)| limit))
            .min()
    }

    fn draw(&mut self, draw: impl FnOnce(&mut Layer)) {
        self.world.machine.screen.layer().map(draw);
    }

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
            match key {
                ENTER => return self.end_line(to),
                BACKSPACE if let Some(erased) = self.typed_line.pop() => {
                    self.draw(|layer| layer.erase_echo(erased))
                }
                _ if CHARACTERS.contains(&key)
                    && self.typed_line.len() < limits::STRING_CHARACTERS =>
                {
                    self.typed_line.push(key);
                    self.draw(|layer| layer.echo(key));
                }
                _ => {}
            }
        }
        self.world.machine.show();
    }

    pub(super) fn end_line(&mut self, to: Operand) {
        let line = std::mem::take(&mut self.typed_line);
        self.draw(Layer::end_typed_line);
        self.world.machine.show();
        self.world.transcript.extend(line.iter().chain(&['\n']));
        self.world.wait = None;
        let value = match to {
            Operand::Number(_) => Datum::Number(number::leading_value(&line)),
            _ => Datum::Text(line.into()),
        };
        if let Err(fault) = self.memory.set(to, &value) {
            self.fail_at(self.position.address - 1, fault);
        }
    }
}
