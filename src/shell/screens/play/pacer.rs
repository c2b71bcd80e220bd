//! Keeps a session in step with real time and with the player's fingers.

use std::time::Duration;

use super::pad::Pad;
use crate::capture::gif::Clip;
use crate::console::Input;
use crate::machine::clock::Micros;
use crate::session::{Session, StepOutput};
use crate::shell::screen::{Context, HasTime, IDLE_WAKE};
use crate::timeline::breakpoints::{Breakpoints, CompiledBreakpoints};

/// While sound plays or the program works, it is advanced this often.
pub const BUSY_WAKE: Duration = Duration::from_millis(8);
/// Samples keep flowing this long after the last one that was heard, to push it through the device.
const SOUND_TAIL: Duration = Duration::from_millis(200);
const RECENT_OUTPUT_BYTES: usize = 4096;

/// Runs a session in real time.
pub struct Pacer {
    pub session: Session,
    pub pad: Pad,
    /// The last seconds, for saving as a GIF.
    pub clip: Clip,
    /// The last of what the program has printed.
    pub output: String,
    since_sound: Duration,
    is_behind: bool,
    breakpoints: CompiledBreakpoints,
}

impl Pacer {
    pub fn new(session: Session) -> Self {
        Self {
            session,
            pad: Pad::default(),
            clip: Clip::default(),
            output: String::new(),
            since_sound: SOUND_TAIL,
            is_behind: false,
            breakpoints: CompiledBreakpoints::default(),
        }
    }

    /// Runs the game for a span of real time, and returns true if it stops at a breakpoint. Time that
    /// cannot be caught up is dropped, so a heavy program runs slowly instead of freezing the console.
    pub fn run_for(&mut self, elapsed: Duration, has_time: HasTime, context: &mut Context) -> bool {
        let deadline = self.now().saturating_add(elapsed.as_micros() as Micros);

        self.pad.wait(elapsed);
        self.since_sound = self.since_sound.saturating_add(elapsed);
        self.follow_pad();
        while self.now() < deadline && !self.session.is_over() && has_time() {
            let step = self.session.step(deadline);
            self.note_output(&step);
            context.outbox.samples.extend(step.samples);
            if context.outbox.printed.len() < RECENT_OUTPUT_BYTES {
                context.outbox.printed += &step.transcript;
            }
            if self.session.timeline().is_stopped()
                && self.breakpoints.is_hit(self.session.console().vm())
            {
                return true;
            }
            self.follow_pad();
            // The pause key found its handler gone, but only the menu may stop the clock.
            if self.session.console().is_paused() {
                self.session.send_input(Input::Pause);
            }
        }
        self.is_behind = self.now() < deadline && !self.session.is_over();
        false
    }

    pub fn break_at(&mut self, breakpoints: &Breakpoints) {
        self.breakpoints =
            CompiledBreakpoints::new(breakpoints, self.session.console().vm().program());
        self.session
            .break_at(&breakpoints.keys().copied().collect());
    }

    pub fn step_back(&mut self) {
        if self.session.rewind() {
            self.output.clear();
        }
    }

    fn now(&self) -> Micros {
        self.session.timeline().now()
    }

    /// Sends an input, after any change of the pad that came before it.
    pub fn send_input(&mut self, input: Input) {
        self.follow_pad();
        self.session.send_input(input);
    }

    fn follow_pad(&mut self) {
        if !self.session.timeline().has_pending_input() {
            for change in self.pad.take_changes(&self.session.console().waiting()) {
                self.session.send_input(change);
            }
        }
    }

    fn note_output(&mut self, step: &StepOutput) {
        if step.shown_for > 0 {
            self.clip
                .add(self.session.console().frame(), step.shown_for);
        }
        if step.samples.iter().any(|&sample| sample != 0) {
            self.since_sound = Duration::ZERO;
        }
        self.output += &step.transcript;
        let excess = self.output.len().saturating_sub(RECENT_OUTPUT_BYTES);
        self.output.drain(..self.output.ceil_char_boundary(excess));
    }

    /// How soon the game must run again if no event comes.
    pub fn next_wake(&mut self) -> Duration {
        if self.is_behind {
            return Duration::ZERO;
        }
        let is_busy = self.session.is_scripted()
            || self.session.timeline().has_pending_input()
            || self.pad.differs_from(&self.session.console().waiting())
            || self.since_sound < SOUND_TAIL
            || self.session.has_notes_to_finish();
        let due = match self.session.timeline().next_activity() {
            Some(time) if time <= self.now() => BUSY_WAKE,
            // What is due at a moment happens just after it.
            Some(time) => Duration::from_micros((time - self.now()).saturating_add(100)),
            None => IDLE_WAKE,
        };
        due.min(if is_busy && !self.session.is_over() {
            BUSY_WAKE
        } else {
            IDLE_WAKE
        })
    }
}
