//! Copies of the console, close together for the last half minute and ever sparser before that.

use std::collections::VecDeque;
use std::sync::Arc;

use super::Moment;
use crate::console::waiting::Queue;
use crate::machine::clock::{Micros, SECOND};

/// How far back the recent snapshots always reach.
const REACH: Micros = 32 * SECOND;
const SHORTEST_INTERVAL: Micros = 80_000;
/// Idle time takes no snapshots, so in a game that waits for keys this many reach much further.
const RECENT_COUNT: usize = (REACH / SHORTEST_INTERVAL) as usize;
/// A program with much data gets fewer snapshots, down to two, rather than a shorter reach.
const RECENT_BYTES: usize = 64 << 20;
const MILESTONE_COUNT: usize = 64;
const MILESTONE_BYTES: usize = 32 << 20;

#[derive(Clone)]
struct Snapshot {
    /// Shared, so that a timeline is cheap to clone.
    moment: Arc<Moment>,
    time: Micros,
    bytes: usize,
}

#[derive(Clone, Default)]
pub struct Snapshots {
    /// The steps of a rewind.
    recent: VecDeque<Snapshot>,
    /// Older ones, which only shorten the replay to an early moment.
    milestones: Vec<Snapshot>,
    milestone_spacing: Micros,
    /// Just before where a debugger is stepping.
    pub bookmark: Option<Moment>,
    /// The program has run or had input since the last snapshot before the present.
    has_changed: bool,
}

impl Snapshots {
    pub fn note_change(&mut self) {
        self.has_changed = true;
    }

    /// The present has just been restored from a snapshot.
    pub fn note_return(&mut self) {
        self.has_changed = false;
    }

    /// Takes a snapshot if one is due. `end` is the furthest time that the run is known to reach.
    pub fn offer(&mut self, moment: &Moment, end: Micros) {
        let time = moment.time();
        let bytes = moment.console.footprint();
        if let Some(last) = self.recent.back() {
            let mut interval =
                (REACH * bytes as u64 / RECENT_BYTES as u64).clamp(SHORTEST_INTERVAL, REACH);
            // Keys that are still queued would be played again after going back.
            if moment.console.waiting().queue == Queue::HasKeys {
                interval += SECOND;
            }
            // A replay has far to go, and nobody will rewind through this part.
            if end.saturating_sub(time) > 2 * REACH {
                interval = REACH / 4;
            }
            if last.moment.powered_on != moment.powered_on {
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

    fn thin_out(&mut self, now: Micros) {
        while self.recent.len() > 2 {
            let is_oldest_spare = now - self.recent[1].time >= REACH;
            let is_too_large = total_bytes(&self.recent) > RECENT_BYTES;
            if is_oldest_spare && (is_too_large || self.recent.len() > RECENT_COUNT) {
                if let Some(oldest) = self.recent.pop_front() {
                    self.offer_milestone(oldest);
                }
            } else if is_too_large {
                self.recent.remove(self.most_crowded());
            } else {
                return;
            }
        }
    }

    /// The recent snapshot whose loss leaves the smallest gap.
    fn most_crowded(&self) -> usize {
        let gap = |&index: &usize| self.recent[index + 1].time - self.recent[index - 1].time;
        (1..self.recent.len() - 1).min_by_key(gap).unwrap_or(1)
    }

    fn offer_milestone(&mut self, snapshot: Snapshot) {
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
    pub fn step_before(&self, present: &Moment) -> Option<Micros> {
        let steps = self.recent.iter().rev().filter(|snapshot| {
            snapshot.moment.powered_on == present.powered_on && snapshot.time <= present.time()
        });
        let mut times = steps.map(|snapshot| snapshot.time);
        let last = times.next()?;
        // If nothing has happened since the last one, going there would look like standing still.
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
