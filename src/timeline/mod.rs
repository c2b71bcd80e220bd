//! One run as a value: a console, its log of timed inputs and its snapshots.
//!
//! Times here count from the start of the run, and go on through a restart.

pub mod search;
mod snapshots;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::ops::Range;

use crate::basic::Stops;
use crate::cartridge::Cartridge;
use crate::console::tracer::Change;
use crate::console::waiting::{KeyboardState, Queue};
use crate::console::{Console, Input, Setup, Status};
use crate::machine::clock::{Micros, SECOND};
use crate::machine::input::QUEUE_LIMIT;
use snapshots::Snapshots;

/// The numbers of the lines before which a run stops, counted from 1.
pub type Breakpoints = std::collections::BTreeSet<u32>;

/// The most of a transcript that is remembered, and that one `expect output` compares.
pub const TRANSCRIPT_LIMIT: usize = 4 << 20;

/// How much of its past a timeline keeps.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum History {
    /// It only goes forward, in constant memory.
    Off,
    /// The inputs and the transcript. Going back replays from the start.
    Inputs,
    /// Snapshots too, which make going back quick.
    Snapshots,
}

/// An input, and when it landed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimedInput {
    pub time: Micros,
    pub input: Input,
    /// How the program stood just before.
    pub status: Status,
}

/// The console at one point of the run.
#[derive(Clone)]
struct Moment {
    console: Console,
    /// When the console was last powered on.
    powered_on: Micros,
    /// How many entries of the log it has had.
    entries: usize,
    /// How many bytes of the remembered transcript it has printed.
    printed: usize,
}

impl Moment {
    fn time(&self) -> Micros {
        self.powered_on.saturating_add(self.console.now())
    }
}

/// How far the present microsecond has got.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// No statement has run in it yet. This is where a replay gives its inputs.
    Fresh,
    Begun,
}

#[derive(Clone)]
pub struct Timeline {
    setup: Setup,
    history: History,
    start: Moment,
    present: Moment,
    phase: Phase,
    /// The bytes typed in the present microsecond.
    typed: usize,
    /// The furthest time that the run has reached.
    end: Micros,
    log: Vec<TimedInput>,
    /// Inputs that wait for the next microsecond.
    pending: VecDeque<Input>,
    snapshots: Snapshots,
    stops: Option<Stops>,
    /// Up to the furthest time.
    transcript: String,
    unread: String,
    is_listening: bool,
}

impl Timeline {
    pub fn new(cartridge: &Cartridge, setup: Setup, history: History) -> Self {
        let start = Moment {
            console: Console::with_setup(cartridge, setup.clone()),
            powered_on: 0,
            entries: 0,
            printed: 0,
        };
        Self {
            setup,
            history,
            present: start.clone(),
            start,
            phase: Phase::Fresh,
            typed: 0,
            end: 0,
            log: Vec::new(),
            pending: VecDeque::new(),
            snapshots: Snapshots::default(),
            stops: None,
            transcript: String::new(),
            unread: String::new(),
            is_listening: false,
        }
    }

    /// Lays down a future for a run that has not begun, to be replayed.
    pub fn queue_replay(&mut self, inputs: Vec<TimedInput>, end: Micros) {
        self.log = inputs;
        self.end = end;
    }

    /// How far the present is through the run, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.now() as f64 / self.end.max(1) as f64
    }

    /// Does a bounded amount of work toward the end of the run. Says whether that is reached.
    pub fn catch_up(&mut self) -> bool {
        self.run_slice(self.end);
        self.unread.clear();
        self.now() >= self.end || self.console().is_paused()
    }

    /// Renders sound from now on, for [`Self::take_sound`].
    pub fn listen(&mut self) {
        self.is_listening = true;
        self.present.console.listen();
    }

    /// A copy that renders no sound, and so moves about faster.
    pub fn silent_copy(&self) -> Self {
        let mut copy = self.clone();
        copy.is_listening = false;
        copy.present.console.stop_listening();
        copy
    }

    pub fn console(&self) -> &Console {
        &self.present.console
    }

    /// What the run started from.
    pub fn setup(&self) -> &Setup {
        &self.setup
    }

    pub fn now(&self) -> Micros {
        self.present.time()
    }

    /// From the last power-on before the present to the furthest time that the run has reached.
    pub fn time_range(&self) -> Range<Micros> {
        self.present.powered_on..self.end
    }

    /// Makes a slice end before those statements.
    pub fn stop_at(&mut self, stops: Option<Stops>) {
        self.stops = stops;
    }

    /// Whether the last slice ended before one of them.
    pub fn is_stopped(&self) -> bool {
        self.stops
            .as_ref()
            .is_some_and(|stops| self.console().vm().is_stopped_by(stops))
    }

    /// Whether nothing more will happen unless a new input is given.
    pub fn is_stuck(&self) -> bool {
        let has_inputs = self.present.entries < self.log.len() || self.has_pending_input();
        self.console().is_paused() || (self.next_activity().is_none() && !has_inputs)
    }

    /// Makes it quick to come back to the present, or to just after it.
    fn bookmark(&mut self) {
        if self.is_between_microseconds() {
            self.snapshots.bookmark = Some(self.present.clone());
        }
    }

    /// When the program next does something if no input comes.
    pub fn next_activity(&self) -> Option<Micros> {
        let until = self.console().waiting().until?;
        Some(self.present.powered_on.saturating_add(until))
    }

    /// The inputs that led to the present.
    pub fn past_inputs(&self) -> &[TimedInput] {
        &self.log[..self.present.entries]
    }

    /// All that was printed up to the present, unless that is more than the limit.
    pub fn transcript(&self) -> Option<&str> {
        let printed = self.present.printed;
        (printed <= TRANSCRIPT_LIMIT).then(|| &self.transcript[..printed])
    }

    /// What was printed since the last call.
    pub fn take_transcript(&mut self) -> String {
        std::mem::take(&mut self.unread)
    }

    /// How the traced variables have changed since the last call.
    pub fn take_changes(&mut self) -> Vec<Change> {
        self.present.console.take_changes()
    }

    /// Drops what has been printed, played and traced, and not yet taken.
    pub fn discard_output(&mut self) {
        self.unread.clear();
        self.take_sound();
        self.take_changes();
    }

    pub fn take_sound(&mut self) -> Vec<i16> {
        self.present.console.take_sound()
    }

    /// Whether a note of limited length is sounding or still to come.
    pub fn has_notes_to_finish(&mut self) -> bool {
        self.present.console.has_notes_to_finish()
    }

    /// Saves as if the run ended here, and gives what the next one starts from.
    pub fn save_as_if_ended(&mut self) -> Setup {
        self.present.console.save_as_if_ended()
    }

    /// Gives an input as soon as a replay could give it too, which is at most a microsecond away.
    /// In the past, it starts a new future.
    pub fn send_input(&mut self, input: Input) {
        self.forget_future();
        self.pending.push_back(input);
        self.land_inputs();
    }

    /// Whether an input has been given that has not landed yet.
    pub fn has_pending_input(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Whether the run stands between two microseconds, where a replay could stop too.
    pub fn is_between_microseconds(&self) -> bool {
        self.phase == Phase::Fresh
    }

    /// A replay gives its inputs before the statements of their microsecond. Later in it, only a
    /// line for an INPUT comes to the same, and only if INKEY$ would not have taken a key of it.
    fn can_land(&self, input: &Input) -> bool {
        let waiting = self.console().waiting();
        match (self.phase, input) {
            (Phase::Fresh, _) => true,
            (Phase::Begun, Input::Type(text)) => {
                waiting.keyboard == KeyboardState::WantsLine
                    && waiting.queue == Queue::Empty
                    && self.typed + text.len() <= QUEUE_LIMIT
            }
            (Phase::Begun, _) => false,
        }
    }

    /// Lands what is due: the future's inputs, and the pending ones.
    fn land_inputs(&mut self) {
        while let Some(entry) = self.log.get_mut(self.present.entries)
            && entry.time <= self.present.time()
        {
            entry.status = self.present.console.status();
            let input = entry.input.clone();
            self.present.entries += 1;
            self.apply(&input);
        }
        while self.pending.front().is_some_and(|next| self.can_land(next))
            && let Some(input) = self.pending.pop_front()
        {
            let time = self.now();
            let status = self.console().status();
            self.apply(&input);
            if self.history != History::Off {
                self.log.push(TimedInput {
                    time,
                    input,
                    status,
                });
                self.present.entries += 1;
            }
        }
    }

    fn apply(&mut self, input: &Input) {
        match input {
            Input::Restart => {
                self.present.powered_on = self.now();
                self.typed = 0;
            }
            Input::Type(text) => self.typed += text.len(),
            _ => {}
        }
        self.present.console.apply(input);
        self.snapshots.note_change();
        self.collect_transcript();
    }

    /// Does a bounded amount of work toward `deadline`. In the past, it follows the known future.
    pub fn run_slice(&mut self, mut deadline: Micros) {
        self.land_inputs();
        let before = self.now();
        if self.has_pending_input() {
            deadline = deadline.min(before.saturating_add(1));
        }
        if let Some(next) = self.log.get(self.present.entries) {
            deadline = deadline.min(next.time);
        }
        if deadline <= before || self.console().is_paused() {
            return;
        }
        if self.history == History::Snapshots {
            if self.is_between_microseconds() {
                self.snapshots.offer(&self.present, self.end);
            }
            if self.next_activity().is_some_and(|time| time < deadline) {
                self.snapshots.note_change();
            }
        }
        let console_deadline = deadline - self.present.powered_on;
        self.present
            .console
            .run_slice(console_deadline, self.stops.as_ref());

        let now = self.now();
        self.phase = if now >= deadline {
            Phase::Fresh
        } else {
            Phase::Begun
        };
        if now > before {
            self.typed = 0;
        }
        self.end = self.end.max(now);
        self.collect_transcript();
        self.land_inputs();
    }

    fn collect_transcript(&mut self) {
        let printed = self.present.console.take_transcript();
        if self.history != History::Off && self.present.printed <= TRANSCRIPT_LIMIT {
            // In the past, it prints what is known already.
            let known = self.transcript.len() - self.present.printed;
            self.transcript += printed.get(known..).unwrap_or_default();
            self.present.printed += printed.len();
        }
        self.unread += &printed;
    }

    /// Goes, silently, to any time that the run has reached, with the inputs of that time landed.
    /// The future stays, until an input is given or it is forgotten.
    pub fn go_to(&mut self, time: Micros) {
        let time = time.min(self.end);
        while !self.approach(time) {}
    }

    /// Does a bounded amount of the work of [`Self::go_to`], which may pass the end. Says whether that is all.
    fn approach(&mut self, time: Micros) -> bool {
        let is_behind =
            time < self.now() || (time == self.now() && !self.is_between_microseconds());
        if is_behind && self.history == History::Off {
            return true;
        }
        let nearest = self.snapshots.latest_at(time).unwrap_or(&self.start);
        if is_behind || nearest.time() > self.now() {
            self.restore(nearest.clone());
        }
        self.land_inputs();
        if self.now() < time {
            let stops = self.stops.take();
            // A second at a time, so that the samples that nobody hears take little memory.
            self.run_slice(time.min(self.now().saturating_add(SECOND)));
            self.discard_output();
            self.stops = stops;
        }
        self.now() >= time || self.console().is_paused()
    }

    /// Goes back one step of a rewind, if there is one since the console was last powered on.
    pub fn step_back(&mut self) -> bool {
        let Some(time) = self.snapshots.step_before(&self.present) else {
            return false;
        };
        self.go_to(time);
        true
    }

    fn restore(&mut self, moment: Moment) {
        self.present = moment;
        if self.is_listening {
            self.present.console.listen();
        } else {
            self.present.console.stop_listening();
        }
        self.phase = Phase::Fresh;
        self.typed = 0;
        self.pending.clear();
        self.unread.clear();
        self.snapshots.note_return();
    }

    /// Makes the present the end of the run.
    pub fn forget_future(&mut self) {
        self.log.truncate(self.present.entries);
        self.transcript.truncate(self.present.printed);
        self.end = self.now();
        self.snapshots.forget_after(self.end);
    }
}
