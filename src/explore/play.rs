//! One play of a game, a turn at a time. A turn is some input, and the run up to the next moment at
//! which input could matter.

use std::collections::BTreeSet;
use std::sync::Arc;

use super::subject::Subject;
use crate::basic::vm::{LONGEST_SILENCE, Probe};
use crate::console::waiting::KeyQueue;
use crate::console::{Console, Input, Status};
use crate::machine::clock::{Micros, SECOND};
use crate::machine::input::Key;
use crate::playtest::conditions::Checker;
use crate::playtest::script::Expectation;

/// Inputs come at multiples of this, so that a playtest has round waits.
const GRID: Micros = 10_000;
/// How often the program may wake in a turn in which it has no use for new input.
const MOST_WAKES: usize = 64;
/// After a [`Play::silence`] this long in the loop of a known hang, it is taken to hang again.
pub const SUSPECT_SILENCE: Micros = SECOND / 4;
/// A console above this size is not copied.
pub const LARGEST_COPY: usize = 2 << 20;

/// What the player does in one turn.
#[derive(Clone, Default, PartialEq, Eq)]
pub struct Move {
    /// A bit for each key of the pad that is down.
    pub pad: u8,
    /// Typed text, or the pause or quit key.
    pub input: Option<Arc<Input>>,
}

impl Move {
    pub fn typing(text: String) -> Self {
        Self {
            pad: 0,
            input: Some(Arc::new(Input::Type(text))),
        }
    }

    /// The inputs that make this move, when the keys in `held` are down.
    fn inputs(&self, held: u8) -> impl Iterator<Item = Input> {
        let changed = Key::ALL
            .into_iter()
            .filter(move |&key| (held ^ self.pad) & bit(key) != 0);
        let pad = changed.map(|key| {
            if self.pad & bit(key) == 0 {
                Input::Release(key)
            } else {
                Input::Hold(key)
            }
        });
        pad.chain(self.input.as_deref().cloned())
    }
}

/// The key's bit in [`Move::pad`].
pub fn bit(key: Key) -> u8 {
    1 << key as u8
}

/// All that is needed to play a game again.
#[derive(Clone, Default)]
pub struct Route {
    pub seed: u16,
    /// Each move, and when it was made.
    pub moves: Vec<(Micros, Move)>,
    /// When the last turn ended.
    pub end: Micros,
}

impl Route {
    pub fn inputs(&self) -> Vec<(Micros, Input)> {
        let (mut inputs, mut held) = (Vec::new(), 0);
        for (time, next) in &self.moves {
            inputs.extend(next.inputs(held).map(|input| (*time, input)));
            held = next.pad;
        }
        inputs
    }
}

/// What a play ran into.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Kind {
    Error,
    Hang,
    /// The `never` condition with this index holds.
    Never(usize),
    Goal,
}

/// Why a play goes no further.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Halt {
    Ended,
    /// With the line where it happened.
    Found(Kind, u32),
    /// It looks like a hang that has been found before.
    HangsAgain,
    /// The caller asked to stop.
    Interrupted,
}

/// What a play runs under.
#[derive(Clone, Copy)]
pub struct Rules<'a> {
    pub subject: &'a Subject,
    /// The lines of the loops that are known to hang.
    pub hanging: &'a BTreeSet<u32>,
    /// Asked after each bounded piece of work.
    pub should_stop: &'a dyn Fn(&Console) -> bool,
}

/// A game in progress, and the way there.
#[derive(Clone)]
pub struct Play {
    pub console: Console,
    pub route: Route,
    /// The lines that have run on the way here.
    pub lines: Arc<BTreeSet<u32>>,
    checker: Checker,
}

impl Play {
    pub fn new(subject: &Subject, seed: u16) -> Self {
        Self {
            console: Console::new(&subject.cartridge, seed),
            route: Route {
                seed,
                ..Route::default()
            },
            lines: Arc::default(),
            checker: subject.checker.clone(),
        }
    }

    /// A copy to try something on, without the way there.
    pub fn trial(&self) -> Self {
        Self {
            console: self.console.clone(),
            route: Route::default(),
            lines: Arc::default(),
            checker: self.checker.clone(),
        }
    }

    /// Roughly how many bytes a clone takes.
    pub fn footprint(&self) -> usize {
        self.console.footprint()
            + size_of_val(&self.route.moves[..])
            + 8 * self.lines.len()
            + self.checker.said.footprint()
    }

    /// The keys of the pad that are down, as in [`Move::pad`].
    pub fn pad(&self) -> u8 {
        self.route.moves.last().map_or(0, |(_, last)| last.pad)
    }

    /// Makes a move, and runs until input could matter again.
    pub fn turn(&mut self, mut next: Move, rules: Rules, probe: &mut Probe) -> Result<(), Halt> {
        // Without a handler this key only stops the console.
        next.input.take_if(|input| {
            matches!(**input, Input::Pause) && !self.console.waiting().handles_pause
        });
        for input in next.inputs(self.pad()) {
            if let Input::Type(typed) = &input
                && rules.subject.needs_transcript
            {
                self.checker.said.start_turn(typed);
            }
            self.console.apply(&input);
        }
        self.route.moves.push((self.console.now(), next));
        for _ in 0..MOST_WAKES {
            self.wake(rules, probe)?;
            self.check(rules, !self.console.is_running())?;
            let waiting = self.console.waiting();
            if waiting.until.is_none()
                || (rules.subject.is_real_time() && waiting.queue != KeyQueue::HasKeys)
            {
                break;
            }
        }
        Ok(())
    }

    /// Runs until just after the program next does something. It stops only at a time that was chosen
    /// beforehand, as a playtest's `wait` does, so that the playtest gives the same run.
    fn wake(&mut self, rules: Rules, probe: &mut Probe) -> Result<(), Halt> {
        let now = self.console.now();
        let activity = self.console.waiting().until.unwrap_or(now);
        // A press can cut a long wait short. A long computation gets ever longer turns.
        let latest = if rules.subject.is_real_time() {
            now + SECOND
        } else {
            now + 3600 * SECOND
        };
        let silence = self.console.vm().silence();
        let stride = (silence / 4).min(LONGEST_SILENCE.saturating_sub(silence));
        let deadline = ((activity.clamp(now, latest) + stride) / GRID + 1) * GRID;
        while self.console.now() < deadline {
            self.console.run_probed(deadline, probe);
            let transcript = self.console.take_transcript();
            if rules.subject.needs_transcript {
                self.checker.said.add_output(&transcript);
            }
            if (rules.should_stop)(&self.console) {
                return Err(Halt::Interrupted);
            }
        }
        self.route.end = deadline;
        Ok(())
    }

    /// Checks all conditions, even those that read the screen. One such read costs many turns.
    pub fn check_screen(&mut self, rules: Rules) -> Result<(), Halt> {
        self.check(rules, true)
    }

    /// Whether the play can go on. Conditions that read the screen count only if `looks`.
    fn check(&mut self, rules: Rules, looks: bool) -> Result<(), Halt> {
        let (console, questions) = (&self.console, &rules.subject.questions);
        let line = console.vm().span().line;
        let is_suspect =
            self.console.vm().silence() > SUSPECT_SILENCE && rules.hanging.contains(&line);
        let mut holds = |expectation| {
            (looks || !reads_screen(expectation))
                && self.checker.check(expectation, console).is_ok()
        };
        if questions
            .goal
            .as_ref()
            .is_some_and(|goal| holds(&goal.expectation))
        {
            return Err(Halt::Found(Kind::Goal, line));
        }
        if let Status::Failed(error) = console.status() {
            return Err(Halt::Found(Kind::Error, error.line() as u32));
        }
        if let Some(index) = questions
            .never
            .iter()
            .position(|never| holds(&never.expectation))
        {
            return Err(Halt::Found(Kind::Never(index), line));
        }
        if console.vm().is_hung() {
            Err(Halt::Found(Kind::Hang, line))
        } else if is_suspect {
            Err(Halt::HangsAgain)
        } else if console.is_running() {
            Ok(())
        } else {
            Err(Halt::Ended)
        }
    }
}

fn reads_screen(expectation: &Expectation) -> bool {
    match expectation {
        Expectation::Not(condition) => reads_screen(condition),
        other => matches!(other, Expectation::Text(_)),
    }
}
