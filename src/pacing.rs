//! Keeps the shell in step with real time, by the same rules in every host.

use std::time::Duration;

use crate::session::RunSummary;
use crate::shell::{IDLE_WAKE, Shell};

/// The most real time that a program gets before the host looks for events again.
const WORK_TIME: Duration = Duration::from_millis(12);

pub struct Pacing {
    /// Reads real time, from any start.
    clock: Box<dyn Fn() -> Duration>,
    last_advance: Option<Duration>,
}

impl Pacing {
    pub fn new(clock: impl Fn() -> Duration + 'static) -> Self {
        Self {
            clock: Box::new(clock),
            last_advance: None,
        }
    }

    fn since(&self, start: Duration) -> Duration {
        (self.clock)().saturating_sub(start)
    }

    /// Whether to advance before handing over an event, so that it lands at the machine time at
    /// which it happened. Events in a burst share one moment, or a heavy program would work between
    /// each two.
    pub fn is_behind(&self) -> bool {
        self.last_advance
            .is_none_or(|last| self.since(last) > 2 * WORK_TIME)
    }

    /// Gives the shell the real time that has passed since the last call.
    pub fn advance(&mut self, shell: &mut Shell) {
        let now = (self.clock)();
        let elapsed = match self.last_advance.replace(now) {
            // After a long stall, such as the computer's sleep, the game goes on from where it was.
            Some(last) => now.saturating_sub(last).min(4 * IDLE_WAKE),
            None => Duration::from_micros(1),
        };
        shell.advance(elapsed, &|| self.since(now) < WORK_TIME);
    }

    /// What is left of a wait that began with the last advance.
    pub fn remaining(&self, wait: Duration) -> Duration {
        self.last_advance
            .map_or(Duration::ZERO, |last| wait.saturating_sub(self.since(last)))
    }

    /// Closes the shell, and gives a game's ON END handler up to `limit` to finish.
    pub fn close(&self, shell: &mut Shell, limit: Duration) -> Option<RunSummary> {
        let start = (self.clock)();
        shell.close(&|| self.since(start) < limit)
    }
}
