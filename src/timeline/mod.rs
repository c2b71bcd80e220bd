//! A run that can go back and forth in time: a console, the log of its inputs, and snapshots.
//!
//! Times here count from the start of the run, and go on through a restart.

pub mod breakpoints;
pub mod search;
mod snapshots;
#[cfg(test)]
mod tests;

use std::collections::VecDeque;
use std::ops::Range;

use crate::basic::Stops;
use crate::cartridge::Cartridge;
use crate::console::tracer::VariableChange;
use crate::console::waiting::{KeyQueue, KeyboardState};
use crate::console::{Console, Input, Setup, Status};
use crate::machine::clock::{Micros, SECOND};
use crate::machine::input::QUEUE_LIMIT;
pub use breakpoints::Breakpoints;
use snapshots::{REWIND_SPAN, Snapshots};

/// The most bytes of transcript that a timeline stores, and that one `expect output` compares.
pub const TRANSCRIPT_LIMIT: usize = 4 << 20;

/// A live game is run in slices of about this length, and a snapshot can be taken between any two.
const LIVE_SLICE: Micros = 20_000;
/// How many of a replay's last inputs can be rewound one by one, however long ago they came.
const REWINDABLE_INPUTS: usize = 200;

/// How much of its past a timeline stores.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum History {
    /// Nothing. The timeline can only go forward, and its memory does not grow.
    Off,
    /// The inputs and the transcript. Going back replays from the start.
    Inputs,
    /// The inputs, the transcript and snapshots, which make going back quick.
    Snapshots,
}

/// An input, and the time at which the console received it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TimedInput {
    pub time: Micros,
    pub input: Input,
    /// The program's status just before the input.
    pub status: Status,
}

/// The console at one point of the run.
#[derive(Clone)]
struct Moment {
    console: Console,
    /// When the console was last powered on.
    powered_on_at: Micros,
    /// How many inputs of the log the console has received.
    inputs_applied: usize,
    /// How many bytes of the stored transcript the console has printed.
    printed: usize,
}

impl Moment {
    fn time(&self) -> Micros {
        self.powered_on_at.saturating_add(self.console.now())
    }
}

/// Whether any statement has run in the current microsecond.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Phase {
    /// No statement has run yet. A replay applies its inputs at this point.
    NotBegun,
    Begun,
}

/// One run of a cartridge. It logs the inputs, so it can go back to any earlier time and replay.
#[derive(Clone)]
pub struct Timeline {
    setup: Setup,
    history: History,
    start: Moment,
    present: Moment,
    phase: Phase,
    /// How many bytes were typed in the current microsecond.
    typed_bytes: usize,
    /// The furthest time that the run has reached.
    end: Micros,
    /// Every input so far. After going back, it includes inputs that lie in the future.
    log: Vec<TimedInput>,
    /// Inputs that wait for the next microsecond.
    pending: VecDeque<Input>,
    snapshots: Snapshots,
    /// The statements before which a slice ends early.
    stops: Option<Stops>,
    /// All that was printed up to `end`.
    transcript: String,
    /// What was printed since the last [`Self::take_transcript`].
    unread_transcript: String,
    is_listening: bool,
}

impl Timeline {
    pub fn new(cartridge: &Cartridge, setup: Setup, history: History) -> Self {
        let start = Moment {
            console: Console::with_setup(cartridge, setup.clone()),
            powered_on_at: 0,
            inputs_applied: 0,
            printed: 0,
        };
        Self {
            setup,
            history,
            present: start.clone(),
            start,
            phase: Phase::NotBegun,
            typed_bytes: 0,
            end: 0,
            log: Vec::new(),
            pending: VecDeque::new(),
            snapshots: Snapshots::default(),
            stops: None,
            transcript: String::new(),
            unread_transcript: String::new(),
            is_listening: false,
        }
    }

    /// Counts how often each line runs, and reports each change of these variables and arrays.
    /// Call it before the run begins.
    pub fn trace(&mut self, names: &[String]) {
        self.start.console.trace(names);
        self.present.console.trace(names);
    }

    /// Gives a run that has not begun the inputs of an earlier run, to replay up to the time `end`.
    pub fn queue_replay(&mut self, inputs: Vec<TimedInput>, end: Micros) {
        self.log = inputs;
        self.end = end;
    }

    /// How far the present is through the run, from 0 to 1.
    pub fn progress(&self) -> f64 {
        self.now() as f64 / self.end.max(1) as f64
    }

    /// Does a bounded amount of replaying toward the end of the run. Returns whether the end is
    /// reached.
    pub fn catch_up(&mut self) -> bool {
        let next_slice = (self.now() / LIVE_SLICE + 1).saturating_mul(LIVE_SLICE);
        self.apply_due_inputs();
        let deadline = if !self.may_be_rewound() {
            self.end.saturating_sub(2 * REWIND_SPAN)
        } else if self.snapshots.is_behind() {
            next_slice
        } else {
            next_slice.max(self.next_activity().unwrap_or(Micros::MAX))
        };
        self.run_slice(deadline.min(self.end));
        self.unread_transcript.clear();
        self.now() >= self.end || self.console().is_paused()
    }

    /// Whether a rewind from the end of the run may pass through the present. In a game that waits
    /// for keys, that is the moments after each of the last inputs.
    fn may_be_rewound(&self) -> bool {
        let follows_input = self
            .past_inputs()
            .last()
            .is_some_and(|entry| self.now().saturating_sub(entry.time) < 2 * SECOND);
        self.end.saturating_sub(self.now()) <= 2 * REWIND_SPAN
            || (follows_input && self.log.len() - self.present.inputs_applied < REWINDABLE_INPUTS)
    }

    /// Renders sound from now on, for [`Self::take_sound`].
    pub fn listen(&mut self) {
        self.is_listening = true;
        self.present.console.listen();
    }

    /// A copy that renders no sound, and so seeks faster.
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

    /// From the start to the furthest time that the run has reached.
    pub fn time_range(&self) -> Range<Micros> {
        0..self.end
    }

    /// Makes [`Self::run_slice`] return early before any of these statements.
    pub fn stop_at(&mut self, stops: Option<Stops>) {
        self.stops = stops;
    }

    /// Whether the last slice ended before a statement given to [`Self::stop_at`].
    pub fn is_stopped(&self) -> bool {
        self.stops
            .as_ref()
            .is_some_and(|stops| self.console().vm().is_stopped_by(stops))
    }

    /// Whether nothing more will happen unless a new input is given.
    pub fn is_stuck(&self) -> bool {
        let has_inputs = self.present.inputs_applied < self.log.len() || self.has_pending_input();
        self.console().is_paused() || (self.next_activity().is_none() && !has_inputs)
    }

    /// Takes a snapshot of the present, so that returning here or to just after is quick.
    fn bookmark(&mut self) {
        if self.is_between_microseconds() {
            self.snapshots.bookmark = Some(self.present.clone());
        }
    }

    /// When the program next does something if no input comes.
    pub fn next_activity(&self) -> Option<Micros> {
        let until = self.console().waiting().until?;
        Some(self.present.powered_on_at.saturating_add(until))
    }

    /// The inputs that led to the present.
    pub fn past_inputs(&self) -> &[TimedInput] {
        &self.log[..self.present.inputs_applied]
    }

    /// All that was printed up to the present, unless that is more than the limit.
    pub fn transcript(&self) -> Option<&str> {
        let printed = self.present.printed;
        (printed <= TRANSCRIPT_LIMIT).then(|| &self.transcript[..printed])
    }

    /// What was printed since the last call.
    pub fn take_transcript(&mut self) -> String {
        std::mem::take(&mut self.unread_transcript)
    }

    /// How the traced variables have changed since the last call.
    pub fn take_changes(&mut self) -> Vec<VariableChange> {
        self.present.console.take_changes()
    }

    /// Drops what has been printed, played and traced, and not yet taken.
    pub fn discard_output(&mut self) {
        self.unread_transcript.clear();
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

    /// Has the program save as if it had ended now. Returns what the next run would start from.
    pub fn save_as_if_ended(&mut self) -> Setup {
        self.present.console.save_as_if_ended()
    }

    /// Applies an input as soon as a replay could apply it too, which is at most a microsecond
    /// away. If the timeline has gone back, this drops the old future.
    pub fn send_input(&mut self, input: Input) {
        self.forget_future();
        self.pending.push_back(input);
        self.apply_due_inputs();
    }

    /// Whether an input has been sent that the console has not received yet.
    pub fn has_pending_input(&self) -> bool {
        !self.pending.is_empty()
    }

    /// Whether no statement has run in the current microsecond yet. A replay can stop only at such
    /// a point.
    pub fn is_between_microseconds(&self) -> bool {
        self.phase == Phase::NotBegun
    }

    /// Runs silently to the end of the current microsecond, if it has begun.
    pub fn finish_microsecond(&mut self) {
        if !self.is_between_microseconds() {
            let next = self.now().saturating_add(1);
            while !self.seek_slice(next) {}
        }
    }

    /// Whether applying the input now gives the same result as a replay, which applies it before
    /// the microsecond's statements. Once a statement has run, that holds only for text that an
    /// INPUT is waiting for, and only if no INKEY$ would have taken a key of it.
    fn can_apply_now(&self, input: &Input) -> bool {
        let waiting = self.console().waiting();
        match (self.phase, input) {
            (Phase::NotBegun, _) => true,
            (Phase::Begun, Input::Type(text)) => {
                waiting.keyboard == KeyboardState::WantsLine
                    && waiting.queue == KeyQueue::Empty
                    && self.typed_bytes + text.len() <= QUEUE_LIMIT
            }
            (Phase::Begun, _) => false,
        }
    }

    /// Applies the logged inputs whose time has come, then the pending ones that can be applied
    /// now.
    fn apply_due_inputs(&mut self) {
        while let Some(entry) = self.log.get_mut(self.present.inputs_applied)
            && entry.time <= self.present.time()
        {
            entry.status = self.present.console.status();
            let input = entry.input.clone();
            self.present.inputs_applied += 1;
            self.apply(&input);
        }
        while self
            .pending
            .front()
            .is_some_and(|next| self.can_apply_now(next))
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
                self.present.inputs_applied += 1;
            }
        }
    }

    fn apply(&mut self, input: &Input) {
        match input {
            Input::Restart => {
                self.present.powered_on_at = self.now();
                self.typed_bytes = 0;
            }
            Input::Type(text) => self.typed_bytes += text.len(),
            _ => {}
        }
        self.present.console.apply(input);
        self.snapshots.note_change();
        self.collect_transcript();
    }

    /// Does a bounded amount of work toward `deadline`. After going back, it replays the logged
    /// inputs.
    pub fn run_slice(&mut self, mut deadline: Micros) {
        self.apply_due_inputs();
        let before = self.now();
        if self.has_pending_input() {
            deadline = deadline.min(before.saturating_add(1));
        }
        if let Some(next) = self.log.get(self.present.inputs_applied) {
            deadline = deadline.min(next.time);
        }
        if deadline <= before || self.console().is_paused() {
            return;
        }
        if self.history == History::Snapshots {
            if self.is_between_microseconds() {
                let may_be_rewound = self.may_be_rewound();
                self.snapshots.take_if_due(&self.present, may_be_rewound);
            }
            if self.next_activity().is_some_and(|time| time < deadline) {
                self.snapshots.note_change();
            }
        }
        let console_deadline = deadline - self.present.powered_on_at;
        self.present
            .console
            .run_slice(console_deadline, self.stops.as_ref());

        let now = self.now();
        self.phase = if now >= deadline {
            Phase::NotBegun
        } else {
            Phase::Begun
        };
        if now > before {
            self.typed_bytes = 0;
        }
        self.end = self.end.max(now);
        self.collect_transcript();
        self.apply_due_inputs();
    }

    fn collect_transcript(&mut self) {
        let printed = self.present.console.take_transcript();
        if self.history != History::Off && self.present.printed <= TRANSCRIPT_LIMIT {
            // A replay prints text that is already stored.
            let known = self.transcript.len() - self.present.printed;
            self.transcript += printed.get(known..).unwrap_or_default();
            self.present.printed += printed.len();
        }
        self.unread_transcript += &printed;
    }

    /// Goes silently to any time that the run has reached, and applies the inputs of that time. The
    /// future stays until an input is sent or [`Self::forget_future`] is called.
    pub fn go_to(&mut self, time: Micros) {
        let time = time.min(self.end);
        while !self.seek_slice(time) {}
    }

    /// Does a bounded part of the work of [`Self::go_to`], but `time` may be past the end of the
    /// run. Returns whether the seek is complete.
    fn seek_slice(&mut self, time: Micros) -> bool {
        let is_behind =
            time < self.now() || (time == self.now() && !self.is_between_microseconds());
        if is_behind && self.history == History::Off {
            return true;
        }
        let nearest = self.snapshots.latest_at(time).unwrap_or(&self.start);
        if is_behind || nearest.time() > self.now() {
            self.restore(nearest.clone());
        }
        self.apply_due_inputs();
        if self.now() < time {
            let stops = self.stops.take();
            // Run a second at a time, so that the discarded sound takes little memory.
            self.run_slice(time.min(self.now().saturating_add(SECOND)));
            self.discard_output();
            self.stops = stops;
        }
        self.now() >= time || self.console().is_paused()
    }

    /// Rewinds by one snapshot, but not past the last restart. Returns whether the timeline moved.
    pub fn step_back(&mut self) -> bool {
        let Some(time) = self.snapshots.rewind_target(&self.present) else {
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
        self.phase = Phase::NotBegun;
        self.typed_bytes = 0;
        self.pending.clear();
        self.unread_transcript.clear();
        self.snapshots.note_restore();
    }

    /// Makes the present the end of the run.
    pub fn forget_future(&mut self) {
        self.log.truncate(self.present.inputs_applied);
        self.transcript.truncate(self.present.printed);
        self.end = self.now();
        self.snapshots.forget_after(self.end);
    }
}
