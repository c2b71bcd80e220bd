//! Keeps a running game, so that it can be continued even after a crash.

use std::time::Duration;

use super::{Play, State};
use crate::console::Input;
use crate::machine::clock::Micros;
use crate::session::KeptGame;
use crate::shell::screen::Context;
use crate::timeline::Timeline;

const SHORTEST_INTERVAL: Duration = Duration::from_secs(3);
/// Keeping writes the whole run. A long run is kept less often, so that it writes about this many
/// bytes for each second of play.
const BYTES_PER_SECOND: usize = 100_000;
/// Roughly what an input and the wait before it take in a recording.
const BYTES_PER_INPUT: usize = 25;

/// How this run stands to the program's kept game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Keeping {
    /// Any kept game is from another run.
    NotKept,
    /// The kept game is an earlier moment of this run.
    Kept,
    /// The run is not to be kept: it is a test run, or the player has left and it was kept then.
    Never,
}

/// The last attempt to keep the run.
#[derive(Default)]
pub struct LastKeep {
    age: Duration,
    /// The time of the run's last input then.
    last_input: Option<Micros>,
    has_failed: bool,
}

fn last_input(timeline: &Timeline) -> Option<Micros> {
    timeline.past_inputs().last().map(|entry| entry.time)
}

fn interval(timeline: &Timeline) -> Duration {
    let bytes =
        timeline.past_inputs().len() * BYTES_PER_INPUT + timeline.transcript().map_or(0, str::len);
    SHORTEST_INTERVAL.max(Duration::from_secs((bytes / BYTES_PER_SECOND) as u64))
}

impl Play {
    /// Whether a restart would lose something that the player has done.
    pub(super) fn has_progress(&self) -> bool {
        let last = self.session().timeline().past_inputs().last();
        self.keeping != Keeping::Never
            && self.is_running()
            && last.is_some_and(|entry| entry.input != Input::Restart)
    }

    /// Keeps the game every few seconds, for as long as somebody plays it.
    pub(super) fn keep_if_due(&mut self, elapsed: Duration, context: &mut Context) {
        self.last_keep.age += elapsed;
        let timeline = self.session().timeline();
        if self.state == State::Playing
            && self.last_keep.age >= interval(timeline)
            && self.last_keep.last_input != last_input(timeline)
            // Keeping would run on past the breakpoint.
            && !timeline.is_stopped()
        {
            self.keep(context);
        }
    }

    /// Keeps a running game to be continued, or forgets one that was played to its end.
    pub(super) fn keep(&mut self, context: &mut Context) {
        if self.keeping == Keeping::Never || self.is_replaying() {
            return;
        }
        self.pacer.session.finish_microsecond();
        let origin = &self.launch.loaded.origin;
        let timeline = self.pacer.session.timeline();
        self.last_keep.age = Duration::ZERO;
        self.last_keep.last_input = last_input(timeline);
        // A glance at a game must not replace one that somebody has played.
        let is_glance = timeline.past_inputs().is_empty()
            && self.keeping == Keeping::NotKept
            && context.data.has_kept_game(origin);
        if !self.is_running() || is_glance {
            return self.forget_kept_game(context);
        }
        let outcome = KeptGame::write(&context.data, origin, timeline);
        let had_failed = std::mem::replace(&mut self.last_keep.has_failed, outcome.is_err());
        match outcome {
            Ok(()) => self.keeping = Keeping::Kept,
            Err(_) if had_failed => {}
            Err(error) => context.warn(format!("the game cannot be continued later: {error}")),
        }
    }

    pub(super) fn keep_for_the_last_time(&mut self, context: &mut Context) {
        self.keep(context);
        self.keeping = Keeping::Never;
    }

    /// Forgets the kept game if it is of this run.
    pub(super) fn forget_kept_game(&mut self, context: &Context) {
        if self.keeping == Keeping::Kept {
            context.data.forget_kept_game(&self.launch.loaded.origin);
            self.keeping = Keeping::NotKept;
            self.last_keep = LastKeep::default();
        }
    }
}
