//! Cuts a finding's input down to what matters.

use std::collections::BTreeSet;
use std::ops::Range;

use super::findings::Finding;
use super::play::{Halt, Kind, Move, Play, Route, Rules, bit};
use super::subject::Subject;
use crate::basic::vm::Probe;
use crate::console::Console;
use crate::machine::input::Key;

/// Shrinking stops after this many instructions, where a turn counts as some too.
const MOST_WORK: u64 = 400_000_000;
const WORK_OF_A_TURN: u64 = 2_000;
/// A fault may come some turns after the last move that matters.
const IDLE_TURNS: usize = 40;

/// A way to make a stretch of moves simpler.
#[derive(Clone, Copy)]
enum Edit {
    Remove,
    /// The turns stay, with no key down and nothing typed.
    DoNothing,
    LetGo(Key),
    /// The pad stays as it was before the stretch.
    KeepPad,
}

const EDITS: [Edit; 9] = [
    Edit::Remove,
    Edit::DoNothing,
    Edit::LetGo(Key::B),
    Edit::LetGo(Key::A),
    Edit::LetGo(Key::Up),
    Edit::LetGo(Key::Down),
    Edit::LetGo(Key::Left),
    Edit::LetGo(Key::Right),
    Edit::KeepPad,
];

impl Edit {
    fn apply(self, moves: &mut Vec<Move>, stretch: Range<usize>) {
        let before = moves[..stretch.start].last().map_or(0, |last| last.pad);
        for each in &mut moves[stretch.clone()] {
            match self {
                Self::Remove | Self::DoNothing => *each = Move::default(),
                Self::LetGo(key) => each.pad &= !bit(key),
                Self::KeepPad => each.pad = before,
            }
        }
        if matches!(self, Self::Remove) {
            moves.drain(stretch);
        }
    }
}

/// Shrinks a finding a step at a time, so that the caller can stop it, or do other things between.
pub struct Shrinker {
    original: Finding,
    best: Route,
    /// A play of the first moves of `best`, so that a trial need not start from power-on.
    prefix: Option<Play>,
    /// With `length`, the stretch of moves to simplify next.
    start: usize,
    length: usize,
    /// The index in [`EDITS`] of the edit to try on it.
    edit: usize,
    /// This pass has found a shorter route, so another follows once stretches are single moves.
    has_shrunk: bool,
    work: u64,
}

fn moves_of(route: &Route) -> Vec<Move> {
    route.moves.iter().map(|(_, each)| each.clone()).collect()
}

/// Presses, releases and typed texts, as a playtest would list them.
fn count_inputs(moves: &[Move]) -> u32 {
    let mut held = 0;
    let inputs = moves.iter().map(|each| {
        (std::mem::replace(&mut held, each.pad) ^ each.pad).count_ones()
            + u32::from(each.input.is_some())
    });
    inputs.sum()
}

/// Fewer inputs are better, and then fewer turns.
fn size(route: &Route) -> (u32, usize) {
    (count_inputs(&moves_of(route)), route.moves.len())
}

impl Shrinker {
    pub fn new(finding: Finding) -> Self {
        let best = finding.route.clone();
        let length = best.moves.len().next_power_of_two();
        Self {
            original: finding,
            best,
            prefix: None,
            start: 0,
            length,
            edit: 0,
            has_shrunk: false,
            work: 0,
        }
    }

    /// Makes one trial. Returns false when there is none left to make.
    pub fn step(&mut self, subject: &Subject, should_stop: &dyn Fn(&Console) -> bool) -> bool {
        if self.start >= self.best.moves.len() {
            (self.start, self.prefix) = (0, None);
            self.length = match self.length / 2 {
                0 if std::mem::take(&mut self.has_shrunk) => self.best.moves.len().min(8),
                half => half,
            };
        }
        if self.length == 0 || self.work > MOST_WORK {
            return false;
        }
        let rules = Rules {
            subject,
            hanging: &self.original.loop_lines.clone(),
            should_stop,
        };
        let old = moves_of(&self.best);
        let mut moves = old.clone();
        self.work += old.len() as u64;
        EDITS[self.edit].apply(
            &mut moves,
            self.start..old.len().min(self.start + self.length),
        );
        // An edit that adds inputs is not worth a trial.
        if moves != old && count_inputs(&moves) <= count_inputs(&old) {
            let mut prefix = self
                .prefix
                .take()
                .unwrap_or_else(|| Play::new(subject, self.best.seed));
            let done = prefix.route.moves.len();
            if self
                .play(&mut prefix, &old[done..self.start], rules)
                .is_err()
            {
                return false;
            }
            let found = self.replay(prefix.clone(), &moves[self.start..], rules);
            self.prefix = Some(prefix);
            if let Some(route) = found.filter(|route| size(route) < size(&self.best)) {
                (self.best, self.has_shrunk) = (route, true);
                return true;
            }
        }
        self.edit = (self.edit + 1) % EDITS.len();
        if self.edit == 0 {
            self.start += self.length;
        }
        true
    }

    fn play(&mut self, play: &mut Play, moves: &[Move], rules: Rules) -> Result<(), Halt> {
        let mut probe = Probe::new(&rules.subject.program, &[]);
        for next in moves {
            let result = play.turn(next.clone(), rules, &mut probe);
            self.work += WORK_OF_A_TURN + probe.take_total();
            result?;
        }
        Ok(())
    }

    /// The route, if these moves lead to the same finding.
    fn replay(&mut self, mut play: Play, moves: &[Move], rules: Rules) -> Option<Route> {
        let halt = self.play(&mut play, moves, rules).and_then(|()| {
            let idle = vec![
                Move {
                    pad: play.pad(),
                    input: None
                };
                IDLE_TURNS
            ];
            play.check_screen(rules)?;
            self.play(&mut play, &idle, rules)
        });
        let Finding {
            kind,
            line,
            loop_lines,
            ..
        } = &self.original;
        let is_same = match halt.err()? {
            Halt::HangsAgain => true,
            Halt::Found(Kind::Hang, found) => loop_lines.contains(&found),
            Halt::Found(Kind::Goal, _) => *kind == Kind::Goal,
            other => other == Halt::Found(*kind, *line),
        };
        is_same.then_some(play.route)
    }

    /// The finding with its shortest route. The trials only guess at a hang, so that is played in full.
    pub fn finish(mut self, subject: &Subject, should_stop: &dyn Fn(&Console) -> bool) -> Finding {
        let rules = Rules {
            subject,
            hanging: &BTreeSet::new(),
            should_stop,
        };
        let moves = moves_of(&self.best);
        self.prefix = None;
        let route = match self.original.kind {
            Kind::Hang => self.replay(Play::new(subject, self.best.seed), &moves, rules),
            _ => Some(self.best),
        };
        Finding {
            route: route.unwrap_or(self.original.route),
            ..self.original
        }
    }
}
