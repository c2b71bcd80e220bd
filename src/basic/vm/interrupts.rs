//! The console's pause and quit keys, and the handlers that take them over.

use super::{Handler, State, Vm, Wait};
use crate::basic::ast::Interrupt;
use crate::basic::bytecode::Address;
use crate::basic::fault::{Fault, Outcome};
use crate::basic::program::LabelId;
use crate::diagnostic::Finding;
use crate::machine::clock::{Micros, SECOND};

const TIME_TO_END: Micros = 2 * SECOND;

impl Vm {
    pub fn handles_pause(&self) -> bool {
        self.is_running() && self.handlers[Interrupt::Pause as usize].is_some()
    }

    /// Enters the ON PAUSE handler, if there is one.
    pub fn pause(&mut self) {
        match self.handlers[Interrupt::Pause as usize] {
            Some(_) if self.is_in_input => self.deferred = Some(Interrupt::Pause),
            Some(handler) if self.is_running() => self.enter(handler),
            _ => {}
        }
    }

    pub fn quit(&mut self) {
        if self.quit_deadline.is_some() {
            return;
        }
        self.complete_input();
        match self.handlers[Interrupt::Quit as usize] {
            _ if !self.is_running() => {}
            Some(handler) => {
                self.quit_deadline =
                    Some((self.world.machine.clock.after(TIME_TO_END), handler.span));
                self.enter(handler);
            }
            None => self.finish(State::Ended),
        }
    }

    /// Runs the rest of an INPUT with what was typed so far. It has no loop, so it takes no time.
    fn complete_input(&mut self) {
        let program = self.program.clone();
        while self.is_in_input && self.is_running() {
            self.deferred = Some(Interrupt::Quit);
            match self.world.wait.take() {
                Some(Wait::Line(to)) => self.end_line(to),
                _ => _ = self.execute(&program, self.world.machine.clock.after(1), &mut 1),
            }
        }
    }

    pub(super) fn end_input(&mut self) {
        self.is_in_input = false;
        if let Some(interrupt) = self.deferred.take() {
            // A handler is entered from the INPUT, as if it were still waiting.
            self.world.wait = Some(Wait::Until(self.now()));
            if interrupt == Interrupt::Pause {
                self.pause();
            }
        }
    }

    fn enter(&mut self, handler: Handler) {
        // A waiting program's position is already past the statement that waits.
        let from = self.position.address - usize::from(self.world.wait.take().is_some());
        self.is_tick_paid = false;
        if let Err(fault) = self.go_to(handler.label, from as Address) {
            self.finish(State::Failed(fault.at(handler.span)));
        }
    }

    pub(super) fn go_to(&mut self, label: LabelId, from: Address) -> Outcome {
        let label = &self.program.labels[label as usize];
        if !label.block.contains(&from) {
            return Err(Fault::new(label.unaccessible()));
        }
        self.position.address = label.address as usize;
        Ok(())
    }

    /// The ON END handler's time is up. It has finished only if nothing follows the wait that this cuts.
    pub(super) fn time_out(&mut self) {
        let is_finished =
            self.world.wait.is_some() && self.position.address == self.program.end as usize;
        self.finish(match self.quit_deadline {
            Some((_, span)) if !is_finished => State::Failed(Finding::new(
                span,
                "ON END timed out: the handler has two seconds",
            )),
            _ => State::Ended,
        });
    }
}
