//! Copies of the console that make going back quick. They are close together for the last half
//! minute, and ever sparser before that.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Moment;
use crate::console::waiting::KeyQueue;
use crate::machine::clock::{Micros, SECOND};

/// How far back the recent snapshots always reach.
pub const REWIND_SPAN: Micros = 32 * SECOND;
const SHORTEST_INTERVAL: Micros = 80_000;
/// How many recent snapshots are held. None is taken while a game waits for a key, so in such a
/// game they reach back much further.
const RECENT_COUNT: usize = (REWIND_SPAN / SHORTEST_INTERVAL) as usize;
/// The memory for recent snapshots. A program with much data gets fewer of them, down to two, and
/// they reach back just as far.
const RECENT_BYTES: usize = 64 << 20;
const MILESTONE_COUNT: usize = 64;
const MILESTONE_BYTES: usize = 32 << 20;

#[derive(Clone)]
struct Snapshot {
    /// Shared between clones of the timeline, so that cloning one is cheap.
    moment: Arc<Moment>,
    time: Micros,
    /// Roughly how much memory the copy takes.
    bytes: usize,
}

/// The snapshots of one timeline, oldest first.
#[derive(Clone, Default)]
pub struct Snapshots {
    /// The snapshots that a rewind steps through.
    recent: VecDeque<Snapshot>,
    /// Older snapshots, which only shorten the replay to an early moment.
    milestones: Vec<Snapshot>,
    /// The least time between two milestones. It grows with the run.
    milestone_spacing: Micros,
    /// An extra snapshot from just before where the debugger is stepping.
    pub bookmark: Option<Moment>,
    /// Whether the program has run or had input since the last snapshot before the present.
    has_changed: bool,
}

impl Snapshots {
    /// Records that the program has run or had input.
    pub fn note_change(&mut self) {
        self.has_changed = true;
    }

    /// Records that the present was just restored from a snapshot.
    pub fn note_restore(&mut self) {
        self.has_changed = false;
    }

    /// Whether the program has done something that no snapshot holds yet.
    pub fn is_behind(&self) -> bool {
        self.has_changed
    }

    /// Takes a snapshot if one is due. They are sparse where no rewind will pass.
    pub fn take_if_due(&mut self, moment: &Moment, may_be_rewound: bool) {
        let time = moment.time();
        let bytes = moment.console.footprint();
        if let Some(last) = self.recent.back() {
            let mut interval = (REWIND_SPAN * bytes as u64 / RECENT_BYTES as u64)
                .clamp(SHORTEST_INTERVAL, REWIND_SPAN);
            // Keys that are still queued would be played again after going back.
            if moment.console.waiting().queue == KeyQueue::HasKeys {
                interval += SECOND;
            }
            if !may_be_rewound {
                interval = REWIND_SPAN / 4;
            }
            if last.moment.powered_on_at != moment.powered_on_at {
                interval = 1;
            }
            if !self.has_changed || time.saturating_sub(last.time) < interval {
                return;
            }
        }
        let moment = Arc::new(moment.clone());
        self.recent.push_back(Snapshot {
            moment,
            time,
            bytes,
        });
        self.has_changed = false;
        self.thin_out(time);
    }

    /// Drops recent snapshots until they are within their limits. The oldest may become milestones.
    fn thin_out(&mut self, now: Micros) {
        while self.recent.len() > 2 {
            let can_drop_oldest = now - self.recent[1].time >= REWIND_SPAN;
            let is_too_large = total_bytes(&self.recent) > RECENT_BYTES;
            if can_drop_oldest && (is_too_large || self.recent.len() > RECENT_COUNT) {
                if let Some(oldest) = self.recent.pop_front() {
                    self.add_milestone_if_due(oldest);
                }
            } else if is_too_large {
                self.recent.remove(self.most_redundant());
            } else {
                return;
            }
        }
    }

    /// The index of the recent snapshot whose loss would leave the smallest gap.
    fn most_redundant(&self) -> usize {
        let gap = |&index: &usize| self.recent[index + 1].time - self.recent[index - 1].time;
        (1..self.recent.len() - 1).min_by_key(gap).unwrap_or(1)
    }

    fn add_milestone_if_due(&mut self, snapshot: Snapshot) {
        let previous = self.milestones.last().map_or(0, |last| last.time);
        if snapshot.time - previous < self.milestone_spacing || snapshot.bytes > MILESTONE_BYTES {
            return;
        }
        self.milestones.push(snapshot);
        while self.milestones.len() > MILESTONE_COUNT
            || total_bytes(&self.milestones) > MILESTONE_BYTES
        {
            let all = std::mem::take(&mut self.milestones);
            self.milestones = all.into_iter().skip(1).step_by(2).collect();
            self.milestone_spacing = previous / (self.milestones.len() as Micros + 1);
        }
    }

    /// The last snapshot that is not after `time`.
    pub fn latest_at(&self, time: Micros) -> Option<&Moment> {
        let mut all = self.milestones.iter().chain(&self.recent);
        let latest = all
            .rfind(|snapshot| snapshot.time <= time)
            .map(|snapshot| &*snapshot.moment);
        let bookmark = self
            .bookmark
            .as_ref()
            .filter(|moment| moment.time() <= time);
        latest
            .into_iter()
            .chain(bookmark)
            .max_by_key(|moment| moment.time())
    }

    /// The time to which a rewind goes next.
    pub fn rewind_target(&self, present: &Moment) -> Option<Micros> {
        let steps = self.recent.iter().rev().filter(|snapshot| {
            snapshot.moment.powered_on_at == present.powered_on_at
                && snapshot.time <= present.time()
        });
        let mut times = steps.map(|snapshot| snapshot.time);
        let last = times.next()?;
        // If nothing has happened since the last snapshot, going there would look like standing
        // still.
        if self.has_changed && last < present.time() {
            return Some(last);
        }
        times.next().or((last < present.time()).then_some(last))
    }

    pub fn forget_after(&mut self, time: Micros) {
        self.bookmark = None;
        self.milestones.retain(|snapshot| snapshot.time <= time);
        self.recent.retain(|snapshot| snapshot.time <= time);
    }
}

fn total_bytes<'a>(snapshots: impl IntoIterator<Item = &'a Snapshot>) -> usize {
    snapshots.into_iter().map(|snapshot| snapshot.bytes).sum()
}

#[cfg(test)]
mod tests {
    use std::fmt::Write;

    use proptest::collection::vec;
    use proptest::prelude::{any, prop_assert, prop_assert_eq, proptest};
    use proptest::sample::select;
    use proptest::test_runner::{Config, RngSeed};

    use super::*;
    use crate::cartridge::Cartridge;
    use crate::console::{Input, Setup};
    use crate::timeline::{History, Timeline};

    /// A game that never rests. After `delay` seconds it makes this many arrays of 64 KiB.
    fn game(arrays: usize, delay: u64) -> Timeline {
        let mut listing = format!("FOR N=1 TO {}\nWAIT 0.04\nNEXT N\n", 25 * delay);
        for number in 0..arrays {
            _ = writeln!(listing, "DIM A{number}(16383)");
        }
        listing += "DO\nN=N+1\nWAIT 0.04\nLOOP";
        let cartridge = Cartridge::new("test", &listing);
        assert_eq!(cartridge.errors(), []);
        Timeline::new(&cartridge, Setup::seeded(0), History::Snapshots)
    }

    /// Runs in slices as short as a live game's, since a snapshot is taken only between two.
    fn play(timeline: &mut Timeline, duration: Micros) {
        let end = timeline.now() + duration;
        while timeline.now() < end {
            timeline.run_slice(end.min(timeline.now() + SHORTEST_INTERVAL));
        }
    }

    fn times(snapshots: &Snapshots) -> Vec<Micros> {
        let all = snapshots.milestones.iter().chain(&snapshots.recent);
        all.map(|snapshot| snapshot.moment.time()).collect()
    }

    proptest! {
        #![proptest_config(Config {
            cases: 12,
            rng_seed: RngSeed::Fixed(20),
            failure_persistence: None,
            max_shrink_iters: 8,
            ..Config::default()
        })]

        #[test]
        fn a_rewind_reaches_its_full_span_in_bounded_memory(
            arrays in select(&[0, 3, 60][..]),
            delay in 0..40u64,
            durations in vec(0..30 * SECOND, 1..8),
        ) {
            let mut timeline = game(arrays, delay);
            for duration in durations {
                play(&mut timeline, duration);
                let Snapshots { recent, milestones, .. } = &timeline.snapshots;
                prop_assert!(total_bytes(recent) <= RECENT_BYTES);
                prop_assert!(total_bytes(milestones) <= MILESTONE_BYTES);
                prop_assert!(recent.len() <= RECENT_COUNT + 1);
                prop_assert!(milestones.len() <= MILESTONE_COUNT);
            }
            let goal = timeline.now().saturating_sub(REWIND_SPAN);
            while timeline.now() > goal {
                let before = timeline.now();
                prop_assert!(timeline.step_back(), "no step back from {}", before);
                prop_assert!(timeline.now() < before);
                timeline.forget_future();
            }
        }

        #[test]
        fn the_nearest_snapshot_is_found_after_any_rewinds_and_restarts(
            moves in vec((0..50 * SECOND, 0..100u64, any::<bool>()), 1..6),
        ) {
            let mut timeline = game(0, 0);
            for (duration, percent, restarts) in moves {
                play(&mut timeline, duration);
                let target = timeline.now() * percent / 100;
                let all = times(&timeline.snapshots);
                prop_assert!(all.is_sorted_by(|earlier, later| earlier < later));
                // A time that has a snapshot is the edge case.
                for time in all.first().copied().into_iter().chain([target]) {
                    let found = timeline.snapshots.latest_at(time).map(Moment::time);
                    prop_assert_eq!(found, all.iter().copied().filter(|&at| at <= time).max());
                }
                if restarts {
                    timeline.send_input(Input::Restart);
                } else {
                    timeline.go_to(target);
                    timeline.forget_future();
                    let past: Vec<_> = all.into_iter().filter(|&at| at <= target).collect();
                    prop_assert_eq!(times(&timeline.snapshots), past);
                }
            }
        }
    }
}
