//! The virtual machine: runs a program against the machine's clock.

mod array;
mod call;
mod inner_loop;
mod interrupts;
mod memory;
mod services;
mod texts;
mod waits;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::ast::{Datum, Interrupt};
use super::builtins;
use super::fault::Fault;
use super::program::{Home, LabelId, Program};
use super::saved::SavedData;
use super::transfer::Transfer;
use crate::diagnostic::{Finding, Span};
use crate::machine::Machine;
use crate::machine::clock::{Micros, SECOND};
pub use array::Array;
pub use call::Call;
use inner_loop::{Position, Stop};
pub use memory::Memory;
pub use waits::Wait;

/// With these two and the inner loop's limit on work, a slice takes milliseconds at most, whatever the program does.
const SERVICES_PER_SLICE: u32 = 16;
const INSTRUCTIONS_PER_SLICE: u64 = 4_000_000;

/// Everything outside its own variables that a program can act on.
#[derive(Clone)]
pub struct World {
    pub machine: Machine,
    pub saved: SavedData,
    pub transfer: Transfer,
    pub transcript: String,
    pub wait: Option<Wait>,
}

#[derive(Clone)]
pub enum State {
    Running,
    Ended,
    Failed(Finding),
}

#[derive(Clone, Copy)]
struct Handler {
    label: LabelId,
    /// Of the ON statement.
    span: Span,
}

#[derive(Clone)]
pub struct Vm {
    pub world: World,
    pub state: State,
    program: Arc<Program>,
    memory: Memory,
    position: Position,
    /// The tick of the instruction at the position has passed, but it has not acted yet.
    is_tick_paid: bool,
    /// The list that READ is in, and the index of its next value.
    data: (Arc<[Datum]>, usize),
    persisted: BTreeMap<Arc<str>, Home>,
    next_autosave: Micros,
    /// By [`Interrupt`].
    handlers: [Option<Handler>; 2],
    is_in_input: bool,
    typed_line: Vec<char>,
    /// A key that waits for the present INPUT to set its variable.
    deferred: Option<Interrupt>,
    /// When the ON END handler's time is up, and that statement.
    quit_deadline: Option<(Micros, Span)>,
}

impl Vm {
    pub fn new(program: Arc<Program>, world: World) -> Self {
        Self {
            world,
            state: State::Running,
            memory: Memory::new(&program),
            position: Position::default(),
            is_tick_paid: false,
            data: (program.data.clone(), 0),
            persisted: BTreeMap::new(),
            next_autosave: SECOND,
            handlers: [None; 2],
            is_in_input: false,
            typed_line: Vec::new(),
            deferred: None,
            quit_deadline: None,
            program,
        }
    }

    pub fn is_running(&self) -> bool {
        matches!(self.state, State::Running)
    }

    pub fn now(&self) -> Micros {
        self.world.machine.clock.now
    }

    /// Runs toward `deadline` for a bounded amount of work. What is due exactly then does not
    /// happen yet. The slice also ends, with no time passing, when the program ends or wants a line.
    pub fn run_slice(&mut self, deadline: Micros) {
        if !self.is_running() {
            self.world.machine.clock.now = deadline.max(self.now());
            return;
        }
        let program = self.program.clone();
        let mut ticks_left = (INSTRUCTIONS_PER_SLICE / program.code.len() as u64).max(1);
        for _ in 0..SERVICES_PER_SLICE {
            if self.now() >= deadline {
                return;
            }
            if self.now() >= self.next_autosave {
                self.save();
                self.next_autosave = (self.now() / SECOND + 1).saturating_mul(SECOND);
            }
            let horizon = self
                .quit_deadline
                .map_or(deadline, |(limit, _)| limit.min(deadline));
            let goes_on = match self.world.wait {
                _ if self.now() >= horizon => return self.time_out(),
                Some(wait) => self.continue_wait(wait, horizon),
                None => self.execute(&program, horizon.min(self.next_autosave), &mut ticks_left),
            };
            if !goes_on {
                return;
            }
        }
    }

    /// Runs up to and including the next service. Says whether the slice may go on.
    fn execute(&mut self, program: &Program, horizon: Micros, ticks_left: &mut u64) -> bool {
        let granted = (horizon - self.now()).min(*ticks_left);
        let mut unused = granted + u64::from(std::mem::take(&mut self.is_tick_paid));
        let end = self.now() + granted;
        let stop = inner_loop::run(
            program,
            &mut self.memory,
            &mut self.world,
            &mut self.position,
            &mut unused,
            end,
        );
        self.world.machine.clock.now = end - unused;
        *ticks_left -= granted - unused;
        let address = self.position.address;
        let outcome = match stop {
            Stop::Service(number) => {
                self.position.address += 1;
                self.perform(&program.services[number as usize], program)
            }
            Stop::Waiting => Ok(()),
            Stop::Failed(fault) => Err(fault),
            Stop::OutOfTicks | Stop::Tired => {
                self.is_tick_paid = matches!(stop, Stop::OutOfTicks);
                return false;
            }
        };
        if let Err(fault) = outcome {
            self.fail_at(address, fault);
        }
        self.is_running() && !matches!(self.world.wait, Some(Wait::Line(_)))
    }

    #[cold]
    fn fail_at(&mut self, address: usize, fault: Fault) {
        let forms = &self.program.forms;
        let form = forms
            .binary_search_by_key(&address, |&(at, _)| at as usize)
            .map(|index| forms[index].1);
        self.finish(State::Failed(
            fault
                .or_help(|| builtins::usage(form.ok()))
                .at(self.program.spans[address]),
        ));
    }

    fn finish(&mut self, state: State) {
        if matches!(state, State::Ended) {
            self.save();
        }
        self.state = state;
        self.world.wait = None;
        self.world.machine.show();
    }

    /// Copies the persistent variables into the saved data, unless the run is over.
    pub fn save(&mut self) {
        if !self.is_running() {
            return;
        }
        for (key, &home) in &self.persisted {
            let value = self.memory.to_saved(home);
            if self
                .world
                .saved
                .values
                .get(key)
                .is_none_or(|old| **old != value)
            {
                self.world.saved.values.insert(key.clone(), Arc::new(value));
            }
        }
    }

    /// Roughly how many bytes a clone takes.
    pub fn footprint(&self) -> usize {
        self.memory.footprint()
            + self.world.machine.footprint()
            + self.world.transfer.written().len()
            + size_of_val(&self.typed_line[..])
    }
}
