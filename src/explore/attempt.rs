//! One try: a short stretch of play from a chosen state. It changes nothing in the explorer, so tries
//! can run side by side.

use std::collections::{BTreeSet, HashSet};
use std::sync::Arc;

use foldhash::quality::FixedState;

use super::Explorer;
use super::archive::{Sighting, count_bit, readings};
use super::chooser::Chooser;
use super::dice::Dice;
use super::findings::Finding;
use super::play::{Halt, LARGEST_COPY, Play, Route, Rules, SUSPECT_SILENCE};
use crate::basic::vm::Probe;
use crate::console::{Console, Input};
use crate::machine::frame::Frame;

/// How many of a try's states may be kept.
const MOST_KEPT: usize = 4;
/// The most turns since power-on.
const LONGEST_ROUTE: usize = 20_000;
/// A try stops after this many instructions, unless the program seems about to hang.
const MOST_WORK: u64 = 3_000_000;

/// The screen is read for a condition at states of this worth, and at the end of a short try.
const WORTH_A_LOOK: f32 = 0.5;

/// Where a try starts.
#[derive(Clone)]
pub enum Start {
    /// A new console, with this seed.
    PowerOn(u16),
    From(Arc<Play>),
}

/// A try that is yet to be played.
#[derive(Clone)]
pub struct Plan {
    pub start: Start,
    pub turns: usize,
    pub dice: Dice,
}

/// A state that may be worth going on from.
pub struct Discovery {
    pub play: Play,
    pub worth: f32,
    pub sightings: Vec<Sighting>,
    /// The branches that its last turn was the first to take.
    pub branches: Vec<(usize, u8)>,
}

/// What a try has found.
#[derive(Default)]
pub struct Outcome {
    pub is_from_power_on: bool,
    pub is_interrupted: bool,
    /// How many instructions ran.
    pub work: u64,
    pub discoveries: Vec<Discovery>,
    /// The keys of the cells that it came by.
    pub visited: HashSet<u64, FixedState>,
    /// The inputs after which a new branch ran.
    pub fruitful: Vec<Arc<Input>>,
    /// The lines that ran, except those that had run on the way to the try's start.
    pub lines: BTreeSet<u32>,
    /// A route with no fault, if it runs a line that no such route did before, and all its lines.
    pub tour: Option<(Route, Arc<BTreeSet<u32>>)>,
    pub finding: Option<Finding>,
    pub last_frame: Option<Frame>,
}

impl Explorer {
    /// Plays a try. `should_stop` is asked every few milliseconds.
    pub fn attempt(&self, plan: Plan, should_stop: &dyn Fn(&Console) -> bool) -> Outcome {
        let rules = Rules {
            subject: &self.subject,
            hanging: &self.hanging,
            should_stop,
        };
        let mut outcome = Outcome {
            is_from_power_on: matches!(plan.start, Start::PowerOn(_)),
            ..Outcome::default()
        };
        let (mut play, mut before) = match plan.start {
            Start::PowerOn(seed) => (Play::new(&self.subject, seed), Vec::new()),
            Start::From(play) => (Play::clone(&play), readings(play.console.vm())),
        };
        let mut chooser = Chooser::new(plan.dice, &self.fruitful);
        let mut probe = Probe::new(&self.subject.program, &[]);
        let mut turns = 0;
        while (turns < plan.turns && outcome.work + chooser.work < MOST_WORK
            || play.console.vm().silence() > 0)
            && play.route.moves.len() < LONGEST_ROUTE
            && turns < plan.turns + 100
        {
            turns += 1;
            let next = chooser.next_move(&play, rules);
            let mut result = play.turn(next.clone(), rules, &mut probe);
            // No fault so far, and no sign of a hang.
            let is_faultless = matches!(result, Ok(()) | Err(Halt::Ended))
                && play.console.vm().silence() < SUSPECT_SILENCE;
            let branches = self.note_lines(&mut probe, &mut play, is_faultless, &mut outcome);
            if !branches.is_empty() {
                outcome.fruitful.extend(next.input);
            }
            let mut worth = 0.0;
            if result.is_ok() && is_faultless {
                let now = readings(play.console.vm());
                worth = self.consider(
                    &play,
                    self.archive.sightings(&before, &now),
                    branches,
                    &mut outcome,
                );
                before = now;
            }
            let looks = worth >= WORTH_A_LOOK || (turns == plan.turns && turns <= 16);
            if looks && result.is_ok() {
                result = play.check_screen(rules);
            }
            if let Err(halt) = result {
                outcome.is_interrupted = halt == Halt::Interrupted;
                if let Halt::Found(kind, line) = halt {
                    outcome.finding = Some(Finding::new(kind, line, &mut play, rules));
                }
                break;
            }
        }
        outcome.work += chooser.work;
        outcome.last_frame = self.is_watched.then(|| play.console.frame().clone());
        outcome
    }

    /// Notes the lines of the last turn, and returns those of its branches that are new.
    fn note_lines(
        &self,
        probe: &mut Probe,
        play: &mut Play,
        is_faultless: bool,
        outcome: &mut Outcome,
    ) -> Vec<(usize, u8)> {
        let mut branches = Vec::new();
        for (address, count) in probe.take_counts() {
            outcome.work += u64::from(count);
            if self.archive.is_new_branch(address, count_bit(count)) {
                branches.push((address, count_bit(count)));
            }
            if let Some(line) =
                self.subject.line_at[address].filter(|line| !play.lines.contains(line))
            {
                Arc::make_mut(&mut play.lines).insert(line);
                outcome.lines.insert(line);
            }
        }
        let toured = outcome.tour.as_ref().map(|(_, lines)| lines);
        if is_faultless
            && outcome.lines.iter().any(|line| {
                !self.toured.contains(line) && toured.is_none_or(|toured| !toured.contains(line))
            })
        {
            outcome.tour = Some((play.route.clone(), play.lines.clone()));
        }
        branches
    }

    /// Keeps the state if it is among the try's best, and returns its worth.
    fn consider(
        &self,
        play: &Play,
        mut sightings: Vec<Sighting>,
        mut branches: Vec<(usize, u8)>,
        outcome: &mut Outcome,
    ) -> f32 {
        let kept = &mut outcome.discoveries;
        branches.retain(|branch| {
            kept.iter()
                .all(|earlier| !earlier.branches.contains(branch))
        });
        let mut worth = if branches.is_empty() { 0.0 } else { 10.0 };
        sightings.retain(|sighting| {
            let own = if outcome.visited.insert(sighting.1) {
                self.archive.worth(sighting)
            } else {
                0.0
            };
            worth += own;
            own > 0.0
        });
        let place = kept.partition_point(|better| better.worth >= worth);
        if worth > 0.0 && place < MOST_KEPT && play.footprint() <= LARGEST_COPY {
            kept.truncate(MOST_KEPT - 1);
            kept.insert(
                place,
                Discovery {
                    play: play.clone(),
                    worth,
                    sightings,
                    branches,
                },
            );
        }
        worth
    }
}
