//! Moves a timeline to the next or the previous statement of some kind.
//!
//! Searching back is done by replaying: an interval before the present is run again, and the last
//! hit in it is noted. If it has no hit, the interval before it is tried.

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use super::Timeline;
use super::breakpoints::CompiledBreakpoints;
use crate::basic::formula::Formula;
use crate::basic::vm::ValueSnapshot;
use crate::basic::{Stops, Variable};
use crate::console::Console;
use crate::machine::clock::{FRAME, Micros, SECOND};
use crate::machine::source::{PixelSource, SourceState};

const LONGEST_INTERVAL: Micros = 16 * SECOND;
/// Returning to the caller costs more than a sample does.
const SAMPLES_AT_A_TIME: usize = 32;

/// An exact position in a run: a time, and a statement within that microsecond.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunPosition {
    pub time: Micros,
    /// The statement that is about to begin, and how many GOSUBs are open. Every loop and jump
    /// takes time, so no such pair comes twice in a microsecond. `None` is the start of the
    /// microsecond.
    before: Option<(usize, usize)>,
}

impl RunPosition {
    /// The start of a microsecond.
    pub fn at(time: Micros) -> Self {
        Self { time, before: None }
    }

    /// The timeline's position. The timeline must be between two microseconds, or stopped before a
    /// statement.
    pub fn of(timeline: &Timeline) -> Self {
        let vm = timeline.console().vm();
        Self {
            time: timeline.now(),
            before: vm.is_at_stop().then(|| (vm.statement(), vm.gosubs().len())),
        }
    }

    /// Does a bounded amount of work to move the timeline here. Returns whether it has arrived.
    pub fn seek_slice(self, timeline: &mut Timeline) -> bool {
        if !timeline.seek_slice(self.time) {
            return false;
        }
        let every_statement = timeline.console().vm().program().stops(|_| true);
        let stops = timeline.stops.replace(every_statement);
        while self.is_ahead_of(timeline) {
            timeline.run_slice(self.time + 1);
        }
        timeline.stops = stops;
        timeline.discard_output();
        true
    }

    /// Whether the timeline must run on to get here. It must not have passed this position.
    fn is_ahead_of(self, timeline: &Timeline) -> bool {
        timeline.now() <= self.time && Self::of(timeline) != self && !timeline.console().is_paused()
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Direction {
    Forward,
    Back,
}

/// The statements that a search stops before.
#[derive(Clone, Debug)]
pub enum Goal {
    /// Any statement.
    Statement,
    /// A statement with at most this many GOSUBs open.
    MaxDepth(usize),
    /// The first statement after a wait.
    Frame,
    /// A statement that one of these breakpoints stops.
    Breakpoint(CompiledBreakpoints),
    /// A statement that changes a variable, or the element of an array that has this index.
    Element(Variable, usize),
    /// A statement that changes the layer's pixel or the sprite that a pixel of the screen shows.
    Pixel(PixelSource),
    /// A statement that makes a false condition true.
    BecomesTrue(Box<Formula>),
    /// A statement that changes the value of an expression.
    Changes(Box<Formula>),
}

/// The value or the pixel that a goal compares from one statement to the next.
#[derive(Clone, PartialEq)]
enum WatchedState {
    Nothing,
    Value(Option<ValueSnapshot>),
    SourceState(SourceState),
    Truth(bool),
}

/// What a search saw at one stop.
#[derive(Clone)]
struct Sample {
    position: RunPosition,
    /// A restart between two samples is no change that a statement made.
    powered_on_at: Micros,
    watched_state: WatchedState,
}

impl Goal {
    /// Whether time or an input can change the result between two of [`Self::stops`].
    fn can_change_between_stops(&self) -> bool {
        matches!(self, Self::BecomesTrue(formula) | Self::Changes(formula) if !formula.devices().is_empty())
    }

    /// The statements at which to take a sample. Fewer stops make a faster search.
    fn stops(&self, console: &Console) -> Stops {
        let program = console.vm().program();
        match self {
            Self::Breakpoint(breakpoints) => breakpoints.stops(program),
            Self::Element(variable, _) => {
                let lines = console.cartridge().lines_changing(&variable.name);
                program.stops(|line| lines.contains(&line))
            }
            Self::BecomesTrue(formula) | Self::Changes(formula) => {
                let mut lines = BTreeSet::new();
                for variable in formula.variables() {
                    lines.extend(console.cartridge().lines_changing(&variable.name));
                }
                for &device in formula.devices() {
                    lines.extend(program.lines_changing(device));
                }
                program.stops(|line| lines.contains(&line))
            }
            _ => program.stops(|_| true),
        }
    }

    fn sample(&self, timeline: &Timeline) -> Sample {
        let vm = timeline.console().vm();
        Sample {
            position: RunPosition::of(timeline),
            powered_on_at: timeline.present.powered_on_at,
            watched_state: match self {
                Self::Element(variable, index) => WatchedState::Value(vm.element(variable, *index)),
                Self::Pixel(source) => WatchedState::SourceState(source.state(&vm.world.machine)),
                Self::BecomesTrue(condition) => WatchedState::Truth(condition.is_true(vm)),
                Self::Changes(formula) => WatchedState::Value(formula.evaluate(vm).ok()),
                Self::Breakpoint(breakpoints) => WatchedState::Truth(breakpoints.is_hit(vm)),
                _ => WatchedState::Nothing,
            },
        }
    }

    /// Compares two consecutive samples. Returns the position of the one that meets the goal, if
    /// either does.
    fn hit(&self, earlier: Option<&Sample>, later: &Sample) -> Option<RunPosition> {
        let is_hit = match self {
            Self::Statement => true,
            Self::MaxDepth(deepest) => later.position.before?.1 <= *deepest,
            Self::Frame => later.position.time - earlier?.position.time > 1,
            Self::Breakpoint(_) => later.watched_state == WatchedState::Truth(true),
            Self::BecomesTrue(_) if later.watched_state == WatchedState::Truth(false) => false,
            Self::Element(..) | Self::Pixel(_) | Self::BecomesTrue(_) | Self::Changes(_) => {
                return earlier
                    .filter(|earlier| earlier.powered_on_at == later.powered_on_at)
                    .filter(|earlier| earlier.watched_state != later.watched_state)
                    .map(|earlier| earlier.position);
            }
        };
        is_hit.then_some(later.position)
    }
}

/// A part of the past that a backward search is replaying.
struct Interval {
    start: Micros,
    end: RunPosition,
    /// The first sample after the interval.
    following: Sample,
    first: Option<Sample>,
    last: Option<Sample>,
    /// The latest hit in the interval so far, and the sample that showed it.
    hit: Option<(RunPosition, Sample)>,
    /// The interval lies between two samples, and is replayed to find the very statement.
    stops_everywhere: bool,
}

impl Interval {
    fn up_to(end: RunPosition, length: Micros, following: Sample, timeline: &Timeline) -> Self {
        Self {
            start: end
                .time
                .saturating_sub(length)
                .max(timeline.time_range().start),
            end,
            following,
            first: None,
            last: None,
            hit: None,
            stops_everywhere: false,
        }
    }
}

/// What a search does next.
enum Stage {
    /// Searching forward. Holds the last sample.
    Advancing(Sample),
    /// Going back to the whole second before the interval, which the next search is likely to need
    /// too.
    Rewinding(Interval),
    /// Replaying the interval, and noting its hits.
    Scanning(Interval),
    /// Moving to the position at which the search ends.
    Arriving(RunPosition, Outcome),
}

/// How a search ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Found,
    /// A backward search leaves the timeline where it started. A forward search leaves it where the
    /// program has ended or waits for input.
    NotFound,
}

/// A search in progress. It works in small pieces, so that the debugger can show its progress and
/// cancel it.
pub struct Search {
    goal: Goal,
    stops: Stops,
    every_statement: Stops,
    pub started_at: RunPosition,
    /// `None` during [`Self::work`], and once the search is over.
    stage: Option<Stage>,
}

impl Search {
    pub fn new(goal: Goal, direction: Direction, timeline: &Timeline) -> Self {
        let here = goal.sample(timeline);
        Self {
            stops: goal.stops(timeline.console()),
            every_statement: Goal::Statement.stops(timeline.console()),
            started_at: here.position,
            stage: Some(match direction {
                Direction::Forward => Stage::Advancing(here),
                Direction::Back => {
                    Stage::Rewinding(Interval::up_to(here.position, FRAME, here, timeline))
                }
            }),
            goal,
        }
    }

    /// A search that only moves to a known position.
    pub fn to(position: RunPosition, timeline: &Timeline) -> Self {
        Self {
            stage: Some(Stage::Arriving(position, Outcome::Found)),
            ..Self::new(Goal::Statement, Direction::Forward, timeline)
        }
    }

    /// Does a bounded amount of the search. Returns the outcome once the search is over.
    pub fn work(&mut self, timeline: &mut Timeline) -> Option<Outcome> {
        let next = match self.stage.take()? {
            Stage::Advancing(last) => self.advance(&last, timeline),
            Stage::Rewinding(interval) => Ok(rewind(interval, timeline)),
            Stage::Scanning(interval) => Ok(self.scan(interval, timeline)),
            Stage::Arriving(position, outcome) if position.seek_slice(timeline) => Err(outcome),
            arriving @ Stage::Arriving(..) => Ok(arriving),
        };
        timeline.discard_output();
        match next {
            Ok(stage) => self.stage = Some(stage),
            Err(outcome) => return Some(outcome),
        }
        None
    }

    /// Searches forward for one slice. `Err` is the outcome of a finished search.
    fn advance(&self, last: &Sample, timeline: &mut Timeline) -> Result<Stage, Outcome> {
        let was_stuck = timeline.is_stuck();
        let due = timeline
            .next_activity()
            .unwrap_or_default()
            .max(timeline.now());
        timeline.stop_at(Some(self.stops.clone()));
        timeline.run_slice(due.saturating_add(FRAME));
        if !timeline.is_stopped() {
            if was_stuck && timeline.is_stuck() {
                return Err(Outcome::NotFound);
            }
            return Ok(Stage::Advancing(last.clone()));
        }
        let sample = self.goal.sample(timeline);
        match self.goal.hit(Some(last), &sample) {
            Some(position) if position == sample.position => Err(Outcome::Found),
            Some(position) => Ok(Stage::Arriving(position, Outcome::Found)),
            None => Ok(Stage::Advancing(sample)),
        }
    }

    fn scan(&self, mut interval: Interval, timeline: &mut Timeline) -> Stage {
        if timeline.now() < interval.start {
            timeline.seek_slice(interval.start);
            return Stage::Scanning(interval);
        }
        for _ in 0..SAMPLES_AT_A_TIME {
            if !interval.end.is_ahead_of(timeline) {
                return self.finish_interval(interval, timeline);
            }
            self.scan_to_next_stop(&mut interval, timeline);
            if !timeline.is_stopped() {
                break;
            }
        }
        Stage::Scanning(interval)
    }

    fn scan_to_next_stop(&self, interval: &mut Interval, timeline: &mut Timeline) {
        // In the interval's last microsecond, stop at every statement so as not to run past its
        // end.
        let is_last = timeline.now() >= interval.end.time;
        let deadline = interval.end.time + u64::from(is_last);
        let stops = if is_last || interval.stops_everywhere {
            &self.every_statement
        } else {
            &self.stops
        };
        timeline.stop_at(Some(stops.clone()));
        timeline.run_slice(deadline);
        if timeline.is_stopped() && RunPosition::of(timeline) != interval.end {
            let sample = self.goal.sample(timeline);
            if let Some(position) = self.goal.hit(interval.last.as_ref(), &sample) {
                interval.hit = Some((position, sample.clone()));
            }
            interval.first.get_or_insert_with(|| sample.clone());
            interval.last = Some(sample);
        }
    }

    /// Ends the search at the interval's last hit, or goes on with a longer interval before it.
    fn finish_interval(&self, interval: Interval, timeline: &Timeline) -> Stage {
        let at_the_boundary = self.goal.hit(interval.last.as_ref(), &interval.following);
        match at_the_boundary
            .filter(|&position| position != self.started_at)
            .map(|position| (position, interval.following.clone()))
            .or(interval.hit)
        {
            Some((position, later))
                if self.goal.can_change_between_stops() && !interval.stops_everywhere =>
            {
                let (end, length) = (later.position, later.position.time - position.time);
                Stage::Rewinding(Interval {
                    stops_everywhere: true,
                    ..Interval::up_to(end, length, later, timeline)
                })
            }
            Some((position, _)) => Stage::Arriving(position, Outcome::Found),
            None if interval.start <= timeline.time_range().start => {
                Stage::Arriving(self.started_at, Outcome::NotFound)
            }
            None => {
                let length = (4 * (interval.end.time - interval.start)).min(LONGEST_INTERVAL);
                let following = interval.first.unwrap_or(interval.following);
                Stage::Rewinding(Interval::up_to(
                    RunPosition::at(interval.start),
                    length,
                    following,
                    timeline,
                ))
            }
        }
    }
}

fn rewind(interval: Interval, timeline: &mut Timeline) -> Stage {
    if !timeline.seek_slice(interval.start / SECOND * SECOND) {
        return Stage::Rewinding(interval);
    }
    timeline.bookmark();
    Stage::Scanning(interval)
}
