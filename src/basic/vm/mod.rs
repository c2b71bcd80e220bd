//! The virtual machine: runs a program against the machine's clock.

mod elements;
mod failure;
mod inner_loop;
mod inspection;
mod interrupts;
mod probe;
mod scratch;
mod services;
mod short_loop;
mod waits;

use std::collections::BTreeMap;
use std::sync::Arc;

use super::memory::{Bank, Memory, Texts};
use super::operand::Location;
use super::program::{LabelId, Program, Stops};
use super::value::{DataList, Interrupt};
use super::world::World;
use crate::diagnostic::{Finding, Span};
use crate::machine::clock::{Micros, SECOND};
use inner_loop::{Position, Stop};
pub use inspection::{LONGEST_SILENCE, ValueSnapshot};
pub use probe::{Compared, Fingerprint, Probe, Sides};

/// These two limits and the inner loop's work limit bound a slice to milliseconds, whatever the
/// program does.
const SERVICES_PER_SLICE: u32 = 16;
const INSTRUCTIONS_PER_SLICE: u64 = 4_000_000;

/// Whether the run is over, and how.
#[derive(Clone)]
pub enum State {
    Running,
    Ended,
    Failed(Finding),
}

/// The label that an ON PAUSE or ON END statement jumps to.
#[derive(Clone, Copy)]
struct Handler {
    label: LabelId,
    /// The span of the ON statement.
    span: Span,
}

/// Whether an INPUT statement is under way, from its prompt until its variable is set.
#[derive(Clone)]
enum InputState {
    Idle,
    UnderWay {
        typed_line: Vec<char>,
        /// A pause or quit that is put off until the variable is set.
        deferred: Option<Interrupt>,
    },
}

/// Where READ has got to, in the program's DATA or in the transfer memory.
#[derive(Clone)]
struct DataCursor {
    list: Arc<DataList>,
    next: usize,
}

/// When the ON END handler's time is up.
#[derive(Clone, Copy)]
struct QuitDeadline {
    time: Micros,
    /// The span of the ON END statement.
    span: Span,
}

/// Who looks at each instruction before it runs.
enum Watcher<'a> {
    Nobody,
    Debugger(&'a Stops),
    Explorer(&'a mut Probe),
}

/// A program in the middle of a run.
#[derive(Clone)]
pub struct Vm {
    pub world: World,
    pub state: State,
    program: Arc<Program>,
    memory: Memory,
    position: Position,
    /// The tick of the instruction at `position` has passed, but the instruction has not acted yet.
    is_tick_paid: bool,
    /// The run has stopped before the statement at `position`, and will not stop there again on
    /// resuming.
    is_at_stop: bool,
    data: DataCursor,
    /// The variables that PERSIST has named, by their key in the saved data.
    persisted: BTreeMap<Arc<str>, Location>,
    next_autosave: Micros,
    /// The last moment that the program spent in a wait.
    waited_until: Micros,
    /// The handlers, indexed by [`Interrupt`].
    handlers: [Option<Handler>; 2],
    input: InputState,
    quit_deadline: Option<QuitDeadline>,
}

impl Vm {
    pub fn new(program: Arc<Program>, world: World) -> Self {
        Self {
            world,
            state: State::Running,
            memory: Memory::new(&program.memory),
            position: Position::default(),
            is_tick_paid: false,
            is_at_stop: false,
            data: DataCursor {
                list: program.data.clone(),
                next: 0,
            },
            persisted: BTreeMap::new(),
            next_autosave: SECOND,
            waited_until: 0,
            handlers: [None; 2],
            input: InputState::Idle,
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
    /// happen yet. The slice also ends, with no time passing, when the program ends, begins to wait
    /// or comes to one of the `stops`.
    pub fn run_slice(&mut self, deadline: Micros, stops: Option<&Stops>) {
        self.run_watched(deadline, stops.map_or(Watcher::Nobody, Watcher::Debugger));
    }

    /// Like [`Self::run_slice`], and shows each instruction to the probe.
    pub fn run_probed(&mut self, deadline: Micros, probe: &mut Probe) {
        self.run_watched(deadline, Watcher::Explorer(probe));
    }

    fn run_watched(&mut self, deadline: Micros, mut watcher: Watcher) {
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
                .map_or(deadline, |quit| quit.time.min(deadline));
            if self.now() >= horizon {
                return self.time_out();
            }
            let may_continue = match self.world.wait {
                Some(wait) => self.continue_wait(wait, horizon),
                None => self.execute(
                    &program,
                    horizon.min(self.next_autosave),
                    &mut ticks_left,
                    &mut watcher,
                ),
            };
            if !may_continue {
                return;
            }
        }
    }

    /// Runs up to and including the next service. Returns whether the slice may go on.
    fn execute(
        &mut self,
        program: &Program,
        horizon: Micros,
        ticks_left: &mut u64,
        watcher: &mut Watcher,
    ) -> bool {
        let granted = (horizon - self.now()).min(*ticks_left);
        let mut is_resuming = std::mem::take(&mut self.is_at_stop) || self.is_tick_paid;
        let mut unused = granted + u64::from(std::mem::take(&mut self.is_tick_paid));
        let end = self.now() + granted;
        let Self {
            memory,
            world,
            position,
            ..
        } = self;
        let stop = match watcher {
            Watcher::Explorer(probe) => {
                let observe = |address, numbers: &Bank, texts: &Texts| {
                    probe.observe(address, &program.code, numbers, texts);
                    false
                };
                inner_loop::run(program, memory, world, position, &mut unused, end, observe)
            }
            Watcher::Nobody => {
                inner_loop::run(program, memory, world, position, &mut unused, end, never)
            }
            Watcher::Debugger(Stops(stops)) => {
                let stops_at = |address, _: &Bank, _: &Texts| {
                    !std::mem::take(&mut is_resuming) && stops[address]
                };
                inner_loop::run(program, memory, world, position, &mut unused, end, stops_at)
            }
        };
        self.world.machine.clock.now = end - unused;
        *ticks_left -= granted - unused;
        let address = self.position.address;
        let outcome = match stop {
            Stop::Service(number) => {
                self.position.address += 1;
                self.perform(&program.services[number as usize], program)
            }
            Stop::Waiting => Ok(()),
            Stop::Failed(error) => Err(error),
            Stop::OutOfTicks | Stop::WorkLimitReached | Stop::AtStatement => {
                self.is_at_stop = matches!(stop, Stop::AtStatement);
                self.is_tick_paid = matches!(stop, Stop::OutOfTicks);
                return false;
            }
        };
        if let Err(error) = outcome {
            self.fail_at(address, error);
        }
        self.is_running() && self.world.wait.is_none()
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
        for (key, &location) in &self.persisted {
            let value = self.memory.to_saved(location);
            let values = &mut self.world.saved.values;
            if values.get(key).is_none_or(|old| **old != value) {
                values.insert(key.clone(), Arc::new(value));
            }
        }
    }

    /// Roughly how many bytes a clone takes.
    pub fn footprint(&self) -> usize {
        self.memory.footprint()
            + self.world.machine.footprint()
            + self.world.transfer.written().len()
            + size_of_val(self.typed_line())
    }
}

/// For a run that stops at no statement. All such runs share one copy of the inner loop.
#[inline(always)]
fn never(_address: usize, _numbers: &Bank, _texts: &Texts) -> bool {
    false
}
