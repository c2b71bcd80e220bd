//! A timeline with what a command attaches to it: a script, saving, and files to write.

mod kept;
mod launch;
mod output;

use std::collections::BTreeSet;

use crate::capture::gif::SAMPLE_TIME;
use crate::console::tracer::Change;
use crate::console::{Console, Input};
use crate::machine::clock::Micros;
use crate::playtest::player::{Blame, Player, Progress};
use crate::store::Loaded;
use crate::store::files::FileError;
use crate::store::keeper::Keeper;
use crate::timeline::Timeline;
use crate::timeline::search::Mark;
pub use kept::KeptGame;
pub use launch::{Audience, Launch, Playback};
pub use output::{Need, Output, Recording};

/// Why a run makes its command fail, worded for standard error.
pub struct SessionError {
    pub blame: Blame,
    pub message: String,
}

impl From<FileError> for SessionError {
    fn from(error: FileError) -> Self {
        Self {
            blame: Blame::File,
            message: format!("error: {error}"),
        }
    }
}

/// How a run went.
pub struct Summary {
    pub console: Console,
    /// The first thing that went wrong.
    pub error: Option<SessionError>,
    pub notices: Vec<String>,
}

/// What one step of a run gave.
#[derive(Default)]
pub struct Step {
    pub transcript: String,
    pub samples: Vec<i16>,
    pub changes: Vec<Change>,
    /// For how long the present frame counts as shown, in an animation.
    pub shown_for: Micros,
}

/// Who gives the inputs.
enum Control {
    Person,
    /// A kept game is on its way to where it was left. Nothing is saved meanwhile.
    Replay,
    Script(Box<Player>),
}

enum State {
    Going,
    ScriptEnded,
    Failed(SessionError),
}

pub struct Session {
    timeline: Timeline,
    loaded: Loaded,
    control: Control,
    state: State,
    keeper: Option<Keeper>,
    outputs: Vec<Box<dyn Output>>,
    /// The most that the audience or any output needs.
    need: Need,
    /// Frames have been sampled up to this time.
    sampled: Micros,
}

impl Session {
    pub fn timeline(&self) -> &Timeline {
        &self.timeline
    }

    pub fn console(&self) -> &Console {
        self.timeline.console()
    }

    pub fn loaded(&self) -> &Loaded {
        &self.loaded
    }

    pub fn is_scripted(&self) -> bool {
        matches!(self.control, Control::Script(_))
    }

    /// The script has ended, or a file could not be written.
    pub fn is_over(&self) -> bool {
        !matches!(self.state, State::Going)
    }

    /// Whether a file is being written that needs at least that much of the run.
    pub fn has_output(&self, need: Need) -> bool {
        self.outputs.iter().any(|output| output.need() >= need)
    }

    pub fn has_notes_to_finish(&mut self) -> bool {
        self.timeline.has_notes_to_finish()
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        self.keeper
            .as_mut()
            .map(Keeper::take_notices)
            .unwrap_or_default()
    }

    /// Gives a person's input, unless a script is playing.
    pub fn give(&mut self, input: Input) {
        if !self.is_scripted() {
            self.timeline.give(input);
        }
    }

    /// Replays a little more of a kept game. Says whether it has arrived, and is the person's.
    pub fn catch_up(&mut self) -> bool {
        let has_arrived = self.timeline.catch_up();
        if has_arrived {
            self.control = Control::Person;
            self.timeline.forget_future();
            self.timeline.listen();
            self.sampled = round_down(self.timeline.now());
            if let Some(keeper) = &mut self.keeper {
                keeper.assume_written(self.timeline.stop());
            }
        }
        has_arrived
    }

    /// Runs on to the next point between two microseconds, where alone a recording can stop.
    pub fn settle(&mut self) {
        let next_microsecond = self.timeline.now().saturating_add(1);
        while !self.timeline.is_settled() && self.timeline.now() < next_microsecond {
            self.timeline.run_slice(next_microsecond);
            self.hand_out();
        }
    }

    /// Goes back one step, if there is one, and drops what came after it.
    pub fn rewind(&mut self) -> bool {
        let has_moved = !self.is_scripted() && self.timeline.step_back();
        if has_moved {
            self.timeline.forget_future();
        }
        has_moved
    }

    /// Goes to any point of the run, and drops what came after it.
    pub fn go_to(&mut self, mark: Mark) {
        if mark != Mark::of(&self.timeline) {
            while !mark.approach(&mut self.timeline) {}
            self.timeline.forget_future();
            self.sampled = round_down(self.timeline.now());
        }
    }

    /// Makes a step end before each statement of these lines.
    pub fn break_at(&mut self, lines: &BTreeSet<u32>) {
        let program = self.console().vm().program();
        let stops = (!lines.is_empty()).then(|| program.stops(|line| lines.contains(&line)));
        self.timeline.stop_at(stops);
    }

    /// Does a bounded amount of work toward `deadline`, or the script's next command.
    pub fn step(&mut self, deadline: Micros) -> Step {
        let deadline = deadline.min(self.next_sample());
        match &mut self.control {
            Control::Person | Control::Replay => self.timeline.run_slice(deadline),
            Control::Script(player) => match player.step(&mut self.timeline, deadline) {
                Ok(Progress::Going) => {}
                Ok(Progress::Done) => self.state = State::ScriptEnded,
                Err(error) => {
                    let message = format!("{}: {}", player.place(error.span), error.message);
                    self.fail(SessionError {
                        blame: error.blame,
                        message,
                    });
                }
            },
        }
        self.hand_out()
    }

    /// When the frame must next be looked at.
    fn next_sample(&mut self) -> Micros {
        self.sampled = self.sampled.min(round_down(self.timeline.now()));
        let next = self.sampled.saturating_add(SAMPLE_TIME);
        match self.need {
            Need::LastFrame | Need::Inputs => Micros::MAX,
            // Silent waiting needs no samples, so it can pass in one go.
            Need::Frames => next.max(round_down(
                self.timeline.next_activity().unwrap_or(Micros::MAX),
            )),
            Need::Sound => next,
        }
    }

    /// Passes what the console has made to everything that follows the run.
    fn hand_out(&mut self) -> Step {
        let sampled = round_down(self.timeline.now());
        let step = Step {
            transcript: self.timeline.take_transcript(),
            samples: if self.need == Need::Sound {
                self.timeline.take_sound()
            } else {
                Vec::new()
            },
            changes: self.timeline.take_changes(),
            shown_for: sampled - self.sampled,
        };
        self.sampled = sampled;
        if let Control::Script(player) = &mut self.control {
            player.hear(&step.transcript);
        }
        let timeline = &self.timeline;
        let mut results = self
            .outputs
            .iter_mut()
            .map(|output| output.follow(&step, timeline));
        if let Some(error) = results.find_map(Result::err) {
            self.fail(error.into());
        }
        step
    }

    fn fail(&mut self, error: SessionError) {
        if !matches!(self.state, State::Failed(_)) {
            self.state = State::Failed(error);
        }
    }

    /// Writes what the program has saved so far, and its transfer memory once it has ended.
    pub fn keep_saved_data(&mut self) {
        if let Some(keeper) = &mut self.keeper
            && !matches!(self.control, Control::Replay)
        {
            keeper.keep(&self.timeline.console().kept());
        }
    }

    /// Saves as if the run ended here.
    pub fn keep_everything(&mut self) {
        if let Some(keeper) = &mut self.keeper
            && !matches!(self.control, Control::Replay)
        {
            keeper.keep(&self.timeline.stop());
        }
    }

    /// Saves, and writes every file that was asked for.
    pub fn finish(mut self) -> Summary {
        if self
            .outputs
            .iter()
            .any(|output| output.need() == Need::Inputs)
        {
            self.settle();
        }
        self.keep_everything();
        // A script that reached its end has named any error.
        if !matches!(self.state, State::ScriptEnded)
            && let Some(error) = self.console().error()
        {
            let message = error.render_error(&self.loaded.file_name());
            self.fail(SessionError {
                blame: Blame::Program,
                message,
            });
        }
        for output in std::mem::take(&mut self.outputs) {
            if let Err(error) = output.finish(&self.timeline) {
                self.fail(error.into());
            }
        }
        if self.keeper.as_ref().is_some_and(Keeper::has_unwritten_data) {
            let message = "error: the run's data could not be saved".into();
            self.fail(SessionError {
                blame: Blame::File,
                message,
            });
        }
        Summary {
            console: self.console().clone(),
            notices: self.take_notices(),
            error: match self.state {
                State::Failed(error) => Some(error),
                State::Going | State::ScriptEnded => None,
            },
        }
    }
}

/// The last time at which a frame was due to be sampled.
fn round_down(time: Micros) -> Micros {
    time / SAMPLE_TIME * SAMPLE_TIME
}
