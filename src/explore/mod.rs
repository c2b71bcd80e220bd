//! Plays a game by itself, to find its faults or a way to a goal.
//!
//! It works in rounds: [`Explorer::plan`] some tries, [`Explorer::attempt`] each, on any threads, and
//! [`Explorer::absorb`] the outcomes in order. So it needs no clock or thread of its own, and the same
//! rounds give the same results anywhere.
//!
//! A *move* is the input of one *turn*. A *route* is a seed and the moves since power-on, and a
//! *play* is a route with the console that it led to. A *try* adds some turns to a play.

mod archive;
mod attempt;
mod chooser;
mod dice;
mod findings;
mod play;
pub mod random;
mod shrink;
mod solver;
mod subject;

use std::collections::{BTreeSet, VecDeque};
use std::sync::Arc;

use crate::console::{Console, Input};
use crate::machine::frame::Frame;
use crate::playtest::script::Source;
use archive::Archive;
use attempt::{Outcome, Plan, Start};
use dice::Dice;
pub use findings::Finding;
pub use play::Kind;
use play::Route;
use shrink::Shrinker;
pub use subject::{Condition, Questions, Refusal, Subject};

/// How many inputs are remembered for having led to something new.
const MOST_FRUITFUL: usize = 500;
const MOST_FINDINGS: usize = 100;

pub struct Explorer {
    pub subject: Subject,
    /// Whether to keep [`Self::frame`].
    pub is_watched: bool,
    /// The screen at the end of the last try.
    pub frame: Option<Frame>,
    pub tries: u64,
    /// The lines that have run.
    pub reached: BTreeSet<u32>,
    /// The faults and the goal, in the order in which they were found. Some may still be shrinking.
    pub findings: Vec<Finding>,
    /// The shrinking that is left to do, each with the index of its finding.
    shrinkers: VecDeque<(usize, Shrinker)>,
    archive: Archive,
    dice: Dice,
    /// Inputs after which something new ran, and so are worth typing again.
    fruitful: Vec<Arc<Input>>,
    /// The lines of the loops that are known to hang.
    hanging: BTreeSet<u32>,
    /// Routes without a fault, each with the lines that it runs.
    tours: Vec<(Route, Arc<BTreeSet<u32>>)>,
    /// The lines of all the tours.
    toured: BTreeSet<u32>,
    /// Roughly how many instructions all tries have run.
    work: u64,
    /// The part of `work` in tries that started from power-on.
    power_on_work: u64,
}

impl Explorer {
    /// `memory` is roughly how many bytes of states it may keep.
    pub fn new(subject: Subject, seed: i32, memory: usize) -> Self {
        Self {
            archive: Archive::new(&subject.program, memory),
            subject,
            is_watched: false,
            frame: None,
            tries: 0,
            reached: BTreeSet::new(),
            findings: Vec::new(),
            shrinkers: VecDeque::new(),
            dice: Dice::new(seed),
            fruitful: Vec::new(),
            hanging: BTreeSet::new(),
            tours: Vec::new(),
            toured: BTreeSet::new(),
            work: 0,
            power_on_work: 0,
        }
    }

    pub fn goal(&self) -> Option<&Finding> {
        self.findings
            .iter()
            .find(|finding| finding.kind == Kind::Goal)
    }

    pub fn faults(&self) -> impl Iterator<Item = &Finding> {
        self.findings
            .iter()
            .filter(|finding| finding.kind != Kind::Goal)
    }

    /// The share of the lines that have run, rounded down.
    pub fn percent_reached(&self) -> usize {
        (100 * self.reached.len())
            .checked_div(self.subject.lines.len())
            .unwrap_or(100)
    }

    /// Chooses where the next try starts, and how long it is.
    pub fn plan(&mut self) -> Plan {
        let reads_seed = self.subject.reads_seed;
        // Tries from power-on get one part in `share` of the work. With no input, new seeds are
        // nearly all there is to try.
        let share = match (reads_seed, self.subject.takes_input()) {
            (true, false) => 2,
            (true, true) => 6,
            (false, _) => 50,
        };
        let is_due = self.power_on_work * share <= self.work && self.dice.one_in(2);
        let chosen = if is_due {
            None
        } else {
            (0..4).find_map(|_| self.archive.choose(&mut self.dice))
        };
        let seed = if reads_seed && self.tries > 0 {
            self.dice.below(1 << 16) as u16
        } else {
            0
        };
        self.tries += 1;
        let turns = if self.subject.is_real_time() {
            8 << self.dice.below(4)
        } else {
            2 << self.dice.below(4)
        };
        Plan {
            start: chosen.map_or(Start::PowerOn(seed), Start::From),
            turns,
            dice: self.dice.split(),
        }
    }

    /// Takes in what a try has found.
    pub fn absorb(&mut self, outcome: Outcome) {
        // Even a try that runs few instructions takes time.
        let work = outcome.work + 10_000;
        self.work += work;
        self.power_on_work += if outcome.is_from_power_on { work } else { 0 };
        self.reached.extend(outcome.lines);
        self.frame = outcome.last_frame.or(self.frame.take());
        self.archive.count_visits(&outcome.visited);
        for mut discovery in outcome.discoveries {
            discovery
                .sightings
                .extend(self.archive.add_branches(&discovery.branches));
            self.archive.add(discovery.play, &discovery.sightings);
        }
        self.archive.tidy(&mut self.dice);
        for input in outcome.fruitful {
            if self.fruitful.len() < MOST_FRUITFUL && !self.fruitful.contains(&input) {
                self.fruitful.push(input);
            }
        }
        if let Some(tour) = outcome
            .tour
            .filter(|(_, lines)| !lines.is_subset(&self.toured))
        {
            self.toured.extend(tour.1.iter());
            self.tours.retain(|(_, lines)| !lines.is_subset(&tour.1));
            self.tours.push(tour);
        }
        if let Some(finding) = outcome.finding
            && self.findings.len() < MOST_FINDINGS
            && !self.findings.iter().any(|known| known.is_like(&finding))
        {
            self.hanging.extend(&finding.loop_lines);
            self.shrinkers
                .push_back((self.findings.len(), Shrinker::new(finding.clone())));
            self.findings.push(finding);
        }
    }

    /// Makes one trial toward shrinking a finding. Returns false if all are shrunk.
    pub fn shrink(&mut self, should_stop: &dyn Fn(&Console) -> bool) -> bool {
        let Some((index, mut shrinker)) = self.shrinkers.pop_front() else {
            return false;
        };
        if shrinker.step(&self.subject, should_stop) {
            self.shrinkers.push_front((index, shrinker));
        } else {
            self.findings[index] = shrinker.finish(&self.subject, should_stop);
        }
        true
    }

    /// Takes each finding as far as it has been shrunk.
    pub fn stop_shrinking(&mut self, should_stop: &dyn Fn(&Console) -> bool) {
        for (index, shrinker) in self.shrinkers.drain(..) {
            self.findings[index] = shrinker.finish(&self.subject, should_stop);
        }
    }

    /// A playtest of a few cases that together run every line that was reached without a fault.
    pub fn coverage_playtest(&self, source: &Source) -> String {
        let (mut left, mut cases) = (self.toured.clone(), Vec::new());
        while let Some((route, lines)) = self
            .tours
            .iter()
            .rev()
            .max_by_key(|(_, lines)| lines.intersection(&left).count())
            .filter(|_| !left.is_empty())
        {
            left.retain(|line| !lines.contains(line));
            cases.push(route.case(&format!("Tour {}", cases.len() + 1), source, "responsive"));
        }
        cases.join("\n")
    }
}
