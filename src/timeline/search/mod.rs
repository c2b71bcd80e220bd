//! Goes to the next or the last statement of some kind.
//!
//! Going back is replaying: a stretch before the present is run again, and the last hit in it is
//! noted. If it has none, the stretch before that is tried.

#[cfg(test)]
mod tests;

use std::collections::BTreeSet;

use super::Timeline;
use crate::basic::vm::Reading;
use crate::basic::{Stops, Variable};
use crate::console::Console;
use crate::machine::clock::{FRAME, Micros, SECOND};
use crate::machine::source::{Look, Source};

const LONGEST_STRETCH: Micros = 16 * SECOND;

/// A point of a run that can be found again.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunPosition {
    pub time: Micros,
    /// The statement that is about to begin, and how many GOSUBs are open. Every loop and jump
    /// takes time, so no such pair comes twice in a microsecond. None is the microsecond's start.
    before: Option<(usize, usize)>,
}

impl RunPosition {
    pub fn at(time: Micros) -> Self {
        Self { time, before: None }
    }

    /// The present, which must be settled or at a stop.
    pub fn of(timeline: &Timeline) -> Self {
        let vm = timeline.console().vm();
        Self {
            time: timeline.now(),
            before: vm.is_at_stop().then(|| (vm.statement(), vm.gosubs().len())),
        }
    }

    /// Does a bounded amount of work toward it. Says whether the timeline has arrived.
    pub fn approach(self, timeline: &mut Timeline) -> bool {
        if !timeline.approach(self.time) {
            return false;
        }
        let everywhere = timeline.console().vm().program().stops(|_| true);
        let stops = timeline.stops.replace(everywhere);
        while self.lies_ahead(timeline) {
            timeline.run_slice(self.time + 1);
        }
        timeline.stops = stops;
        timeline.discard_output();
        true
    }

    /// For a timeline that has not passed it.
    fn lies_ahead(self, timeline: &Timeline) -> bool {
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
    Statement,
    /// One with at most this many GOSUBs open.
    MaxDepth(usize),
    /// The first after a wait.
    Frame,
    Lines(BTreeSet<u32>),
    /// One that changes a variable, or the element of an array that has this index.
    Element(Variable, usize),
    /// One that changes where a pixel comes from.
    Pixel(Source),
}

/// What a goal watches.
#[derive(Clone, PartialEq)]
enum Sight {
    Nothing,
    Value(Option<Reading>),
    Look(Look),
}

#[derive(Clone)]
struct Sample {
    mark: RunPosition,
    line: u32,
    sight: Sight,
}

impl Goal {
    /// The fewer, the nearer a search comes to the speed of a plain run.
    fn stops(&self, console: &Console) -> Stops {
        let program = console.vm().program();
        match self {
            Self::Lines(lines) => program.stops(|line| lines.contains(&line)),
            Self::Element(variable, _) => {
                let lines = console.cartridge().lines_changing(&variable.name);
                program.stops(|line| lines.contains(&line))
            }
            _ => program.stops(|_| true),
        }
    }

    fn sample(&self, timeline: &Timeline) -> Sample {
        let vm = timeline.console().vm();
        Sample {
            mark: RunPosition::of(timeline),
            line: vm.span().line,
            sight: match self {
                Self::Element(variable, index) => Sight::Value(vm.element(variable, *index)),
                Self::Pixel(source) => Sight::Look(source.look(&vm.world.machine)),
                _ => Sight::Nothing,
            },
        }
    }

    /// Which of two neighbouring samples is a hit, if either is.
    fn hit(&self, earlier: Option<&Sample>, later: &Sample) -> Option<RunPosition> {
        let is_hit = match self {
            Self::Statement => true,
            Self::MaxDepth(deepest) => later.mark.before?.1 <= *deepest,
            Self::Frame => later.mark.time - earlier?.mark.time > 1,
            Self::Lines(lines) => lines.contains(&later.line),
            Self::Element(..) | Self::Pixel(_) => {
                return earlier
                    .filter(|earlier| earlier.sight != later.sight)
                    .map(|earlier| earlier.mark);
            }
        };
        is_hit.then_some(later.mark)
    }
}

/// A part of the past that is being run again.
struct Stretch {
    start: Micros,
    end: RunPosition,
    /// The first sample after it.
    following: Sample,
    first: Option<Sample>,
    last: Option<Sample>,
    hit: Option<RunPosition>,
}

impl Stretch {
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
        }
    }
}

enum Stage {
    /// With the last sample.
    Advancing(Sample),
    /// To the whole second before the stretch, which the next search is likely to need too.
    Rewinding(Stretch),
    Scanning(Stretch),
    Arriving(RunPosition, Outcome),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Found,
    /// Going back, the timeline is where it was. Going forward, it is where the program stands still.
    NotFound,
}

/// It works in small pieces, so that it can be shown and cancelled.
pub struct Search {
    goal: Goal,
    stops: Stops,
    everywhere: Stops,
    pub started_at: RunPosition,
    /// None while it is being worked on.
    stage: Option<Stage>,
}

impl Search {
    pub fn new(goal: Goal, direction: Direction, timeline: &Timeline) -> Self {
        let here = goal.sample(timeline);
        Self {
            stops: goal.stops(timeline.console()),
            everywhere: Goal::Statement.stops(timeline.console()),
            started_at: here.mark,
            stage: Some(match direction {
                Direction::Forward => Stage::Advancing(here),
                Direction::Back => {
                    Stage::Rewinding(Stretch::up_to(here.mark, FRAME, here, timeline))
                }
            }),
            goal,
        }
    }

    /// A search for a point that is known.
    pub fn to(mark: RunPosition, timeline: &Timeline) -> Self {
        Self {
            stage: Some(Stage::Arriving(mark, Outcome::Found)),
            ..Self::new(Goal::Statement, Direction::Forward, timeline)
        }
    }

    /// Does a bounded amount of work, and gives the outcome once there is one.
    pub fn work(&mut self, timeline: &mut Timeline) -> Option<Outcome> {
        let next = match self.stage.take()? {
            Stage::Advancing(last) => self.advance(&last, timeline),
            Stage::Rewinding(stretch) => Ok(rewind(stretch, timeline)),
            Stage::Scanning(stretch) => Ok(self.scan(stretch, timeline)),
            Stage::Arriving(mark, outcome) if mark.approach(timeline) => Err(outcome),
            arriving @ Stage::Arriving(..) => Ok(arriving),
        };
        timeline.discard_output();
        match next {
            Ok(stage) => self.stage = Some(stage),
            Err(outcome) => return Some(outcome),
        }
        None
    }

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
            Some(mark) if mark == sample.mark => Err(Outcome::Found),
            Some(mark) => Ok(Stage::Arriving(mark, Outcome::Found)),
            None => Ok(Stage::Advancing(sample)),
        }
    }

    fn scan(&self, mut stretch: Stretch, timeline: &mut Timeline) -> Stage {
        if timeline.now() < stretch.start {
            timeline.approach(stretch.start);
            return Stage::Scanning(stretch);
        }
        if !stretch.end.lies_ahead(timeline) {
            return self.conclude(stretch, timeline);
        }
        // Only a stop at every statement is sure not to miss the end.
        let (stops, deadline) = if timeline.now() < stretch.end.time {
            (&self.stops, stretch.end.time)
        } else {
            (&self.everywhere, stretch.end.time + 1)
        };
        timeline.stop_at(Some(stops.clone()));
        timeline.run_slice(deadline);
        if timeline.is_stopped() && RunPosition::of(timeline) != stretch.end {
            let sample = self.goal.sample(timeline);
            stretch.hit = self
                .goal
                .hit(stretch.last.as_ref(), &sample)
                .or(stretch.hit);
            stretch.first.get_or_insert_with(|| sample.clone());
            stretch.last = Some(sample);
        }
        Stage::Scanning(stretch)
    }

    fn conclude(&self, stretch: Stretch, timeline: &Timeline) -> Stage {
        let at_the_seam = self.goal.hit(stretch.last.as_ref(), &stretch.following);
        match at_the_seam
            .filter(|&mark| mark != self.started_at)
            .or(stretch.hit)
        {
            Some(mark) => Stage::Arriving(mark, Outcome::Found),
            None if stretch.start <= timeline.time_range().start => {
                Stage::Arriving(self.started_at, Outcome::NotFound)
            }
            None => {
                let length = (4 * (stretch.end.time - stretch.start)).min(LONGEST_STRETCH);
                let following = stretch.first.unwrap_or(stretch.following);
                Stage::Rewinding(Stretch::up_to(
                    RunPosition::at(stretch.start),
                    length,
                    following,
                    timeline,
                ))
            }
        }
    }
}

fn rewind(stretch: Stretch, timeline: &mut Timeline) -> Stage {
    if !timeline.approach(stretch.start / SECOND * SECOND) {
        return Stage::Rewinding(stretch);
    }
    timeline.bookmark();
    Stage::Scanning(stretch)
}
