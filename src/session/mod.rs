//! A timeline with what a command attaches to it: a script, saving, and files to write.

mod kept;
mod launch;
mod output;

use std::collections::BTreeSet;

use crate::capture::gif::SAMPLE_TIME;
use crate::console::tracer::Change;
use crate::console::{Console, Input};
use crate::machine::clock::Micros;
use crate::playtest::player::{ErrorCause, Player, Progress};
use crate::store::Loaded;
use crate::store::files::FileError;
use crate::store::saver::Saver;
use crate::timeline::Timeline;
use crate::timeline::search::RunPosition;
pub use kept::KeptGame;
pub use launch::{Audience, Launch, Playback};
pub use output::{Output, Recording, RunDetail};

/// Why a run makes its command fail, worded for standard error.
pub struct SessionError {
    pub cause: ErrorCause,
    pub message: String,
}

impl From<FileError> for SessionError {
    fn from(error: FileError) -> Self {
        Self {
            cause: ErrorCause::File,
            message: format!("error: {error}"),
        }
    }
}

/// How a run went.
pub struct RunSummary {
    pub console: Console,
    /// The first thing that went wrong.
    pub error: Option<SessionError>,
    pub notices: Vec<String>,
}

/// What one step of a run gave.
#[derive(Default)]
pub struct StepOutput {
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
    saver: Option<Saver>,
    outputs: Vec<Box<dyn Output>>,
    /// The most that the audience or any output needs.
    need: RunDetail,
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
    pub fn has_output_needing(&self, need: RunDetail) -> bool {
        self.outputs.iter().any(|output| output.need() >= need)
    }

    pub fn has_notes_to_finish(&mut self) -> bool {
        self.timeline.has_notes_to_finish()
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        self.saver
            .as_mut()
            .map(Saver::take_notices)
            .unwrap_or_default()
    }

    /// Gives a person's input, unless a script is playing.
    pub fn send_input(&mut self, input: Input) {
        if !self.is_scripted() {
            self.timeline.send_input(input);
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
            if let Some(saver) = &mut self.saver {
                saver.assume_written(self.timeline.save_as_if_ended());
            }
        }
        has_arrived
    }

    /// Runs on to the next point between two microseconds, where alone a recording can stop.
    pub fn finish_microsecond(&mut self) {
        let next_microsecond = self.timeline.now().saturating_add(1);
        while !self.timeline.is_between_microseconds() && self.timeline.now() < next_microsecond {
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
    pub fn go_to(&mut self, mark: RunPosition) {
        if mark != RunPosition::of(&self.timeline) {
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
    pub fn step(&mut self, deadline: Micros) -> StepOutput {
        let deadline = deadline.min(self.next_sample());
        match &mut self.control {
            Control::Person | Control::Replay => self.timeline.run_slice(deadline),
            Control::Script(player) => match player.step(&mut self.timeline, deadline) {
                Ok(Progress::Going) => {}
                Ok(Progress::Done) => self.state = State::ScriptEnded,
                Err(error) => {
                    let message = format!("{}: {}", player.place(error.span), error.message);
                    self.fail(SessionError {
                        cause: error.cause,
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
            RunDetail::LastFrame | RunDetail::Inputs => Micros::MAX,
            // Silent waiting needs no samples, so it can pass in one go.
            RunDetail::Frames => next.max(round_down(
                self.timeline.next_activity().unwrap_or(Micros::MAX),
            )),
            RunDetail::Sound => next,
        }
    }

    /// Passes what the console has made to everything that follows the run.
    fn hand_out(&mut self) -> StepOutput {
        let sampled = round_down(self.timeline.now());
        let step = StepOutput {
            transcript: self.timeline.take_transcript(),
            samples: if self.need == RunDetail::Sound {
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
    pub fn save_progress(&mut self) {
        if let Some(saver) = &mut self.saver
            && !matches!(self.control, Control::Replay)
        {
            saver.save(&self.timeline.console().data_to_save());
        }
    }

    /// Saves as if the run ended here.
    pub fn save_as_if_ended(&mut self) {
        if let Some(saver) = &mut self.saver
            && !matches!(self.control, Control::Replay)
        {
            saver.save(&self.timeline.save_as_if_ended());
        }
    }

    /// Saves, and writes every file that was asked for.
    pub fn finish(mut self) -> RunSummary {
        if self
            .outputs
            .iter()
            .any(|output| output.need() == RunDetail::Inputs)
        {
            self.finish_microsecond();
        }
        self.save_as_if_ended();
        // A script that reached its end has named any error.
        if !matches!(self.state, State::ScriptEnded)
            && let Some(error) = self.console().error()
        {
            let message = error.render_error(&self.loaded.file_name());
            self.fail(SessionError {
                cause: ErrorCause::Program,
                message,
            });
        }
        for output in std::mem::take(&mut self.outputs) {
            if let Err(error) = output.finish(&self.timeline) {
                self.fail(error.into());
            }
        }
        if self.saver.as_ref().is_some_and(Saver::has_unwritten_data) {
            let message = "error: the run's data could not be saved".into();
            self.fail(SessionError {
                cause: ErrorCause::File,
                message,
            });
        }
        RunSummary {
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
