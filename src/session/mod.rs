//! A session is one run with everything attached to it: who gives its inputs, the saving of its
//! data, and the files that it is written to.

mod kept;
mod launch;
pub mod output;

use std::collections::BTreeSet;

use crate::capture::gif::SAMPLE_TIME;
use crate::console::tracer::VariableChange;
use crate::console::{Console, Input};
use crate::machine::clock::Micros;
use crate::playtest::player::{ErrorCause, Player, Progress};
use crate::store::Loaded;
use crate::store::files::FileError;
use crate::store::saver::Saver;
use crate::timeline::Timeline;
use crate::timeline::search::RunPosition;
pub use kept::KeptGame;
pub use launch::{Audience, Launch, Playback, Purpose};
pub use output::{Output, Recording, RunDetail};

/// An error that makes the command fail, worded for standard error.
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

/// The result of a finished session.
pub struct RunSummary {
    pub console: Console,
    /// The first thing that went wrong.
    pub error: Option<SessionError>,
    pub notices: Vec<String>,
}

/// What the program printed, played and changed during one [`Session::step`].
#[derive(Default)]
pub struct StepOutput {
    pub transcript: String,
    pub samples: Vec<i16>,
    /// The changes of traced variables.
    pub changes: Vec<VariableChange>,
    /// How long an animation should show the current frame.
    pub shown_for: Micros,
}

/// Where a session's inputs come from.
enum InputSource {
    User,
    /// A kept game's inputs are being replayed, up to where it was left. Nothing is saved
    /// meanwhile.
    Replay,
    Script(Box<Player>),
}

/// Whether a session can take more steps.
enum State {
    Running,
    ScriptEnded,
    Failed(SessionError),
}

/// One run, with its source of input, the saving of its data and its output files.
pub struct Session {
    timeline: Timeline,
    loaded: Loaded,
    input_source: InputSource,
    state: State,
    /// `None` if this run does not save.
    saver: Option<Saver>,
    outputs: Vec<Box<dyn Output>>,
    /// The most detail that the audience or any output needs.
    detail: RunDetail,
    /// Frames have been sampled up to this time.
    sampled_until: Micros,
    /// The present, less any time that has passed since the program ended.
    played_until: Micros,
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
        matches!(self.input_source, InputSource::Script(_))
    }

    pub fn is_replaying(&self) -> bool {
        matches!(self.input_source, InputSource::Replay)
    }

    /// Why the session has failed, if it has.
    pub fn failure(&self) -> Option<&str> {
        match &self.state {
            State::Failed(error) => Some(&error.message),
            State::Running | State::ScriptEnded => None,
        }
    }

    /// Drops the rest of any script, and gives the user control.
    pub fn take_over(&mut self) {
        if self.is_scripted() {
            self.input_source = InputSource::User;
            self.state = State::Running;
            self.timeline.listen();
        }
    }

    /// Whether the script has ended or the session has failed.
    pub fn is_over(&self) -> bool {
        !matches!(self.state, State::Running)
    }

    /// Whether any output needs at least this much detail.
    pub fn has_output_needing(&self, detail: RunDetail) -> bool {
        self.outputs.iter().any(|output| output.detail() >= detail)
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

    /// Sends the user's input. It is ignored while a script is playing.
    pub fn send_input(&mut self, input: Input) {
        if !self.is_scripted() {
            self.timeline.send_input(input);
        }
    }

    /// Replays a little more of a kept game or a script. Returns true once that is complete. After
    /// a kept game the user has control.
    pub fn catch_up(&mut self) -> bool {
        if self.is_scripted() {
            // Snapshots are taken between slices, so these are short unless the program waits.
            let soon = self.timeline.now().saturating_add(SAMPLE_TIME);
            self.run_toward(soon.max(self.timeline.next_activity().unwrap_or(Micros::MAX)));
            return self.is_over();
        }
        let has_arrived = self.timeline.catch_up();
        if has_arrived {
            self.input_source = InputSource::User;
            self.timeline.forget_future();
            if self.detail == RunDetail::Sound {
                self.timeline.listen();
            }
            self.played_until = self.timeline.now();
            self.sampled_until = last_sample_time(self.timeline.now());
            if let Some(saver) = &mut self.saver {
                saver.assume_written(self.timeline.save_as_if_ended());
            }
        }
        has_arrived
    }

    /// Runs to the end of the current microsecond, since a recording can stop only between two.
    pub fn finish_microsecond(&mut self) {
        let next_microsecond = self.timeline.now().saturating_add(1);
        while !self.timeline.is_between_microseconds() && self.timeline.now() < next_microsecond {
            self.timeline.run_slice(next_microsecond);
            self.distribute_output();
        }
    }

    /// Rewinds by one snapshot, and drops what came after it. Returns whether the run moved.
    pub fn rewind(&mut self) -> bool {
        let has_moved = !self.is_scripted() && self.timeline.step_back();
        if has_moved {
            self.timeline.forget_future();
            self.played_until = self.timeline.now();
        }
        has_moved
    }

    /// Goes to any point of the run, and drops what came after it.
    pub fn go_to(&mut self, mark: RunPosition) {
        if mark != RunPosition::of(&self.timeline) {
            while !mark.seek_slice(&mut self.timeline) {}
            self.timeline.forget_future();
            self.played_until = self.timeline.now();
            self.sampled_until = last_sample_time(self.timeline.now());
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
        self.run_toward(deadline)
    }

    fn run_toward(&mut self, deadline: Micros) -> StepOutput {
        let was_running = self.console().is_running();
        match &mut self.input_source {
            InputSource::User | InputSource::Replay => self.timeline.run_slice(deadline),
            InputSource::Script(player) => match player.step(&mut self.timeline, deadline) {
                Ok(Progress::Running) => {}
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
        if was_running {
            self.played_until = self.timeline.now();
        }
        self.distribute_output()
    }

    /// The time at which the frame and the sound must next be sampled.
    fn next_sample(&mut self) -> Micros {
        self.sampled_until = self
            .sampled_until
            .min(last_sample_time(self.timeline.now()));
        let next = self.sampled_until.saturating_add(SAMPLE_TIME);
        match self.detail {
            RunDetail::LastFrame | RunDetail::Inputs => Micros::MAX,
            // While the program waits the frame cannot change, so skip to its next activity.
            RunDetail::Frames => next.max(last_sample_time(
                self.timeline.next_activity().unwrap_or(Micros::MAX),
            )),
            RunDetail::Sound => next,
        }
    }

    /// Collects the console's output since the last step, and passes it to the script and the
    /// output files.
    fn distribute_output(&mut self) -> StepOutput {
        let sampled_until = last_sample_time(self.timeline.now());
        let step = StepOutput {
            transcript: self.timeline.take_transcript(),
            samples: if self.detail == RunDetail::Sound {
                self.timeline.take_sound()
            } else {
                Vec::new()
            },
            changes: self.timeline.take_changes(),
            shown_for: sampled_until - self.sampled_until,
        };
        self.sampled_until = sampled_until;
        if let InputSource::Script(player) = &mut self.input_source {
            player.add_output(&step.transcript);
        }
        let timeline = &self.timeline;
        let mut results = self
            .outputs
            .iter_mut()
            .map(|output| output.record_step(&step, timeline));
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

    /// Writes what the program has saved so far. The transfer memory is written only once the
    /// program has ended.
    pub fn save_progress(&mut self) {
        if let Some(saver) = &mut self.saver
            && !matches!(self.input_source, InputSource::Replay)
        {
            saver.save(&self.timeline.console().data_to_save());
        }
    }

    /// Writes the saved data and the transfer memory as if the program had ended now.
    pub fn save_as_if_ended(&mut self) {
        if let Some(saver) = &mut self.saver
            && !matches!(self.input_source, InputSource::Replay)
        {
            saver.save(&self.timeline.save_as_if_ended());
        }
    }

    /// Saves, and writes every file that was asked for.
    pub fn finish(mut self) -> RunSummary {
        if self
            .outputs
            .iter()
            .any(|output| output.detail() == RunDetail::Inputs)
        {
            self.finish_microsecond();
        }
        self.save_as_if_ended();
        // If a script reached its end, it has expected any error that the program had.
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
                State::Running | State::ScriptEnded => None,
            },
        }
    }
}

/// The last time at which a frame was due to be sampled.
fn last_sample_time(time: Micros) -> Micros {
    time / SAMPLE_TIME * SAMPLE_TIME
}
