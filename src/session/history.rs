//! Snapshots of the console, to rewind through.

use std::collections::VecDeque;

use crate::console::Console;
use crate::machine::clock::{Micros, SECOND};
use crate::playtest::recorder::Bookmark;

/// How far back the snapshots always reach.
const REACH: Micros = 32 * SECOND;
const SHORTEST_INTERVAL: Micros = 80_000;
/// Idle time takes no snapshots, so in a game that waits for keys this many reach much further.
const USUAL_COUNT: usize = (REACH / SHORTEST_INTERVAL) as usize;
/// A program with much data gets fewer snapshots, down to two, rather than a shorter reach.
const BYTE_BUDGET: usize = 64 << 20;

struct Snapshot {
    console: Console,
    bookmark: Bookmark,
    bytes: usize,
}

#[derive(Default)]
pub struct History {
    snapshots: VecDeque<Snapshot>,
    bytes: usize,
    /// The program has run or had input since the last snapshot.
    has_changed: bool,
}

impl History {
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn note_activity(&mut self) {
        self.has_changed = true;
    }

    /// Looks at a console that is about to run until `deadline`, and takes a snapshot if one is due.
    pub fn observe(
        &mut self,
        console: &Console,
        bookmark: Bookmark,
        is_settled: bool,
        deadline: Micros,
    ) {
        let bytes = console.vm().footprint();
        let interval = (REACH * bytes as u64 / BYTE_BUDGET as u64).clamp(SHORTEST_INTERVAL, REACH);
        let is_due =
            |last: &Snapshot| self.has_changed && console.now() - last.console.now() >= interval;
        // Keys that are still queued would be played again after going back.
        let has_work_queued = console.machine().input.has_keys()
            && self
                .snapshots
                .back()
                .is_some_and(|last| console.now() - last.console.now() < interval + SECOND);
        if is_settled && !has_work_queued && self.snapshots.back().is_none_or(is_due) {
            self.snapshots.push_back(Snapshot {
                console: console.clone(),
                bookmark,
                bytes,
            });
            self.bytes += bytes;
            self.has_changed = false;
            self.forget(console.now());
        }
        self.has_changed |= console
            .vm()
            .next_activity()
            .is_some_and(|time| time < deadline);
    }

    fn forget(&mut self, now: Micros) {
        while self.snapshots.len() > 2 {
            let is_oldest_spare = now - self.snapshots[1].console.now() >= REACH;
            let index = match (is_oldest_spare, self.bytes > BYTE_BUDGET) {
                (true, true) => 0,
                (true, false) if self.snapshots.len() > USUAL_COUNT => 0,
                (false, true) => self.most_crowded(),
                _ => return,
            };
            self.bytes -= self
                .snapshots
                .remove(index)
                .map_or(0, |snapshot| snapshot.bytes);
        }
    }

    /// The snapshot whose loss leaves the smallest gap.
    fn most_crowded(&self) -> usize {
        let time = |index: usize| self.snapshots[index].console.now();
        (1..self.snapshots.len() - 1)
            .min_by_key(|&index| time(index + 1) - time(index - 1))
            .unwrap_or(1)
    }

    /// The latest snapshot before `now`. It stays, to be gone back to again.
    pub fn step_back(&mut self, now: Micros) -> Option<(Console, Bookmark)> {
        // If nothing has happened since the last snapshot, going back to it would look like standing still.
        let before = if self.has_changed {
            now
        } else {
            self.snapshots.back()?.console.now()
        };
        let kept = self
            .snapshots
            .partition_point(|snapshot| snapshot.console.now() < before)
            .max(1);
        self.bytes -= self
            .snapshots
            .drain(kept.min(self.snapshots.len())..)
            .map(|snapshot| snapshot.bytes)
            .sum::<usize>();
        self.has_changed = false;
        self.snapshots
            .back()
            .filter(|snapshot| snapshot.console.now() < now)
            .map(|snapshot| (snapshot.console.clone(), snapshot.bookmark))
    }
}
