//! The console: the machine and the language behind one interface.

pub(crate) mod tracer;
pub(crate) mod waiting;

use std::collections::BTreeMap;
use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use jiff::civil::DateTime;

use crate::basic::saved::SavedData;
use crate::basic::transfer::Transfer;
use crate::basic::vm::{Probe, State, Vm};
use crate::basic::world::World;
use crate::basic::{Datum, Stops};
use crate::cartridge::Cartridge;
use crate::diagnostic::Diagnostic;
use crate::machine::Machine;
use crate::machine::clock::{Clock, HEADLESS_START, Micros};
use crate::machine::frame::Frame;
use crate::machine::input::Key;
use tracer::{Tracer, VariableChange};
use waiting::{KeyQueue, KeyboardState, PadKey, Waiting};

/// Whether a program is running, has ended or has failed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Status {
    /// The program is running or waiting.
    Running,
    /// The program reached its end, or was quit.
    Ended,
    /// The program did not compile, or stopped with an error.
    Failed(Diagnostic),
}

/// Everything that a run depends on, besides the cartridge and the input.
#[derive(Clone, Debug)]
pub struct Setup {
    pub seed: u16,
    /// The date and time at power-on.
    pub start: DateTime,
    pub saved: SavedData,
    /// The transfer memory.
    pub transfer: Arc<str>,
}

impl Setup {
    /// A setup with a fixed date, no saved data and an empty transfer memory.
    pub fn seeded(seed: u16) -> Self {
        Self {
            seed,
            start: HEADLESS_START,
            saved: SavedData::default(),
            transfer: Arc::default(),
        }
    }
}

/// Something that a player or a script does to the console.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Input {
    Type(String),
    Hold(Key),
    Release(Key),
    Pause,
    Quit,
    Restart,
}

/// A console with a cartridge in it. It has its own clock and does no I/O, so the same calls
/// always give the same frames, and a clone goes on exactly as the original would.
#[derive(Clone)]
pub struct Console {
    cartridge: Cartridge,
    vm: Vm,
    is_paused: bool,
    is_listening: bool,
    tracer: Option<Tracer>,
}

impl Console {
    /// Powers on, with no saved data. `TIMER` starts at `seed`. Nothing runs yet.
    pub fn new(cartridge: &Cartridge, seed: u16) -> Self {
        Self::with_setup(cartridge, Setup::seeded(seed))
    }

    /// Queues keys, up to 4096. `\n` is Enter and `\u{8}` Backspace.
    pub fn type_text(&mut self, text: &str) {
        for key in text.chars() {
            self.vm.world.machine.input.type_key(key);
        }
    }

    /// Presses a key of the pad, until it is released.
    pub fn hold(&mut self, key: Key) {
        let input = &mut self.vm.world.machine.input;
        if input.hold(key)
            && input.is_keyboard_on
            && let Some(&typed) = self.cartridge.layout().label.arrows.get(key as usize)
        {
            input.type_key(typed);
        }
    }

    /// Lets go of a key of the pad.
    pub fn release(&mut self, key: Key) {
        self.vm.world.machine.input.release(key);
    }

    /// Runs the machine for this much of its own time, as fast as it can.
    ///
    /// # Errors
    /// If the program did not compile, or has stopped with an error.
    pub fn run_for(&mut self, duration: Duration) -> Result<(), Diagnostic> {
        let micros = (duration.as_nanos() + 500) / 1000;
        let deadline = self
            .now()
            .saturating_add(micros.try_into().unwrap_or(Micros::MAX));
        while !self.is_paused && self.now() < deadline {
            self.run_slice(deadline, None);
        }
        self.error().map_or(Ok(()), Err)
    }

    /// Whether the program runs, has ended or has failed.
    pub fn status(&self) -> Status {
        match &self.vm.state {
            State::Running => Status::Running,
            State::Ended => Status::Ended,
            State::Failed(problem) => Status::Failed(self.cartridge.diagnose(problem.clone())),
        }
    }

    /// The last frame shown.
    pub fn frame(&self) -> &Frame {
        self.vm.world.machine.frame()
    }

    /// What PRINT printed, each INPUT's prompt and each line that it accepted.
    pub fn transcript(&self) -> &str {
        &self.vm.world.transcript
    }

    /// Returns the transcript and clears it.
    pub fn take_transcript(&mut self) -> String {
        std::mem::take(&mut self.vm.world.transcript)
    }

    /// Renders sound from now on, for [`Self::take_sound`].
    pub fn listen(&mut self) {
        self.is_listening = true;
        self.vm.world.machine.sound().listen();
    }

    /// The samples rendered since the last call: mono, 44,100 a second.
    pub fn take_sound(&mut self) -> Vec<i16> {
        self.vm.world.machine.sound().take_samples()
    }
}

/// The crate's own interface, for the timeline, the debugger and playtests.
impl Console {
    pub(crate) fn with_setup(cartridge: &Cartridge, setup: Setup) -> Self {
        let world = World {
            machine: Machine::new(Clock::new(setup.seed, setup.start)),
            saved: setup.saved,
            transfer: Transfer::new(setup.transfer),
            transcript: String::new(),
            wait: None,
        };
        let program = cartridge.program();
        let mut vm = Vm::new(program.clone().unwrap_or_default(), world);
        if let Err(problem) = program {
            vm.state = State::Failed(problem);
        }
        Self {
            cartridge: cartridge.clone(),
            tracer: None,
            vm,
            is_paused: false,
            is_listening: false,
        }
    }

    pub(crate) fn apply(&mut self, input: &Input) {
        match *input {
            Input::Type(ref text) => self.type_text(text),
            Input::Hold(key) => self.hold(key),
            Input::Release(key) => self.release(key),
            Input::Pause if self.vm.handles_pause() => self.vm.pause(),
            Input::Pause => self.is_paused = !self.is_paused,
            Input::Quit => {
                self.is_paused = false;
                self.vm.quit();
            }
            Input::Restart => self.restart(),
        }
    }

    fn restart(&mut self) {
        let mut fresh = Self::with_setup(&self.cartridge.clone(), self.save_as_if_ended());
        fresh.vm.world.transcript = self.take_transcript();
        if self.is_listening {
            fresh.listen();
        }
        fresh.tracer = self.tracer.take();
        if let Some(tracer) = &mut fresh.tracer {
            tracer.restart();
        }
        *self = fresh;
    }

    /// Counts how often each line runs, and reports each change of these variables and arrays.
    /// Call it before the first statement runs.
    pub(crate) fn trace(&mut self, names: &[String]) {
        self.tracer = Some(Tracer::new(&self.cartridge, &self.vm, names));
    }

    /// Has the program save as if it had ended now. Returns what the next run would start from.
    pub(crate) fn save_as_if_ended(&mut self) -> Setup {
        self.vm.save();
        Setup {
            transfer: self.vm.world.transfer.outcome(),
            ..self.data_to_save()
        }
    }

    /// What the next run would start from if the power were cut now.
    pub(crate) fn data_to_save(&self) -> Setup {
        let World {
            machine,
            saved,
            transfer,
            ..
        } = &self.vm.world;
        Setup {
            seed: machine.clock.seed,
            start: machine.clock.start,
            saved: saved.clone(),
            transfer: if self.is_running() {
                transfer.initial.clone()
            } else {
                transfer.outcome()
            },
        }
    }

    /// Runs toward `deadline` for a few milliseconds of real time at most.
    pub(crate) fn run_slice(&mut self, deadline: Micros, stops: Option<&Stops>) {
        match &mut self.tracer {
            _ if self.is_paused => {}
            Some(tracer) => tracer.run_slice(&mut self.vm, deadline, stops),
            None => self.vm.run_slice(deadline, stops),
        }
    }

    /// Like [`Self::run_slice`], for the explorer.
    pub(crate) fn run_probed(&mut self, deadline: Micros, probe: &mut Probe) {
        self.vm.run_probed(deadline, probe);
    }

    pub(crate) fn stop_listening(&mut self) {
        self.is_listening = false;
        self.vm.world.machine.sound().stop_listening();
    }

    /// The virtual machine, for the debugger to inspect.
    pub(crate) fn vm(&self) -> &Vm {
        &self.vm
    }

    /// A variable, or with subscripts an element of an array. The name is in capitals.
    pub(crate) fn value(&self, name: &str, subscripts: &[usize]) -> Option<Datum> {
        self.vm.value(name, subscripts)
    }

    /// How often each line that has a statement has run. Empty unless the run is traced.
    pub(crate) fn line_counts(&self) -> BTreeMap<u32, u64> {
        let tracer = self.tracer.as_ref();
        tracer
            .map(|tracer| tracer.line_counts(self.vm.program()))
            .unwrap_or_default()
    }

    /// How the traced variables have changed since the last call.
    pub(crate) fn take_changes(&mut self) -> Vec<VariableChange> {
        self.tracer
            .as_mut()
            .map(Tracer::take_changes)
            .unwrap_or_default()
    }

    pub(crate) fn error(&self) -> Option<Diagnostic> {
        if let Status::Failed(error) = self.status() {
            Some(error)
        } else {
            None
        }
    }

    pub(crate) fn cartridge(&self) -> &Cartridge {
        &self.cartridge
    }

    pub(crate) fn waiting(&self) -> Waiting {
        let controls = &self.vm.world.machine.input;
        let keyboard = if self.vm.wants_line() {
            KeyboardState::WantsLine
        } else if controls.is_keyboard_on {
            KeyboardState::On
        } else {
            KeyboardState::Off
        };
        let queue = if controls.has_keys() {
            KeyQueue::HasKeys
        } else if controls.polled_at == Some(self.now()) {
            KeyQueue::JustPolled
        } else {
            KeyQueue::Empty
        };
        Waiting {
            until: self.vm.next_activity(),
            keyboard,
            queue,
            pad: Key::ALL.map(|key| PadKey {
                is_down: controls.is_down(key),
                is_press_unread: controls.is_press_unread(key),
            }),
            uses_gamepad: controls.uses_gamepad,
            handles_pause: self.vm.handles_pause(),
        }
    }

    /// What has been typed so far at an INPUT.
    pub(crate) fn typed_line(&self) -> &[char] {
        self.vm.typed_line()
    }

    /// The lines that this run has written to the transfer memory.
    pub(crate) fn written_transfer(&self) -> &str {
        self.vm.world.transfer.written()
    }

    /// Roughly how many bytes a clone takes.
    pub(crate) fn footprint(&self) -> usize {
        self.vm.footprint()
    }

    pub(crate) fn now(&self) -> Micros {
        self.vm.now()
    }

    pub(crate) fn is_running(&self) -> bool {
        self.vm.is_running()
    }

    pub(crate) fn is_paused(&self) -> bool {
        self.is_paused
    }

    /// Whether a note of limited length is sounding or still to come.
    pub(crate) fn has_notes_to_finish(&mut self) -> bool {
        self.vm.world.machine.sound().has_notes_to_finish()
    }
}

impl fmt::Debug for Console {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{:?} at {} µs, {:?}, {:?}",
            self.cartridge,
            self.now(),
            self.status(),
            self.frame()
        )
    }
}
