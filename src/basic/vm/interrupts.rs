//! The console's pause and quit keys, and the handlers that take them over.

use super::{Handler, InputState, QuitDeadline, State, Vm, Watcher};
use crate::basic::bytecode::Address;
use crate::basic::program::LabelId;
use crate::basic::run_error::{RunError, RunResult};
use crate::basic::value::Interrupt;
use crate::basic::world::Wait;
use crate::diagnostic::Finding;
use crate::machine::clock::{Micros, SECOND};

const TIME_TO_END: Micros = 2 * SECOND;

impl Vm {
    /// Whether the program has taken over the pause key.
    pub fn handles_pause(&self) -> bool {
        self.is_running() && self.handlers[Interrupt::Pause as usize].is_some()
    }

    /// Enters the ON PAUSE handler, if there is one.
    pub fn pause(&mut self) {
        let Some(handler) = self.handlers[Interrupt::Pause as usize] else {
            return;
        };
        if let InputState::UnderWay { deferred, .. } = &mut self.input {
            *deferred = Some(Interrupt::Pause);
        } else if self.is_running() {
            self.enter(handler);
        }
    }

    /// Enters the ON END handler, or ends the run if there is none.
    pub fn quit(&mut self) {
        if self.quit_deadline.is_some() {
            return;
        }
        self.complete_input();
        if !self.is_running() {
            return;
        }
        match self.handlers[Interrupt::Quit as usize] {
            Some(handler) => {
                self.quit_deadline = Some(QuitDeadline {
                    time: self.world.machine.clock.after(TIME_TO_END),
                    span: handler.span,
                });
                self.enter(handler);
            }
            None => self.finish(State::Ended),
        }
    }

    /// Runs the rest of an INPUT with what was typed so far. It has no loop, so it takes no time.
    fn complete_input(&mut self) {
        let program = self.program.clone();
        while self.is_running()
            && let InputState::UnderWay { deferred, .. } = &mut self.input
        {
            *deferred = Some(Interrupt::Quit);
            if let Some(Wait::Line(to)) = self.world.wait.take() {
                self.end_line(to);
            } else {
                let horizon = self.world.machine.clock.after(1);
                self.execute(&program, horizon, &mut 1, &mut Watcher::Nobody);
            }
        }
    }

    /// Ends an INPUT, and handles any pause that was put off during it.
    pub(super) fn end_input(&mut self) {
        let ended = std::mem::replace(&mut self.input, InputState::Idle);
        if let InputState::UnderWay {
            deferred: Some(interrupt),
            ..
        } = ended
        {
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
        if let Err(error) = self.go_to(handler.label, from as Address) {
            self.fail(Finding::new(handler.span, error.message()));
        }
    }

    /// Jumps to a label, if it is in scope at the address `from`.
    pub(super) fn go_to(&mut self, label: LabelId, from: Address) -> RunResult {
        let label = &self.program.labels[label as usize];
        if !label.block.contains(&from) {
            return Err(RunError::new(label.out_of_scope_message()));
        }
        self.position.address = label.address as usize;
        Ok(())
    }

    /// Ends the run when the ON END handler's time is up. That is an error unless the handler was
    /// in a wait at the very end of the program.
    pub(super) fn time_out(&mut self) {
        let is_finished =
            self.world.wait.is_some() && self.position.address == self.program.end as usize;
        match self.quit_deadline {
            Some(quit) if !is_finished => {
                let message = "ON END timed out: the handler has two seconds";
                self.fail(Finding::new(quit.span, message));
            }
            _ => self.finish(State::Ended),
        }
    }
}
