//! One run of a cartridge, with everything that follows it: saved data, a script, a recording, captures.

mod history;

use std::path::PathBuf;
use std::sync::Arc;

use crate::capture::gif::{Animation, Clip, SAMPLE_TIME};
use crate::capture::png::Picture;
use crate::capture::wav::Soundtrack;
use crate::console::{Console, Input, Setup};
use crate::files::{FileError, FileResult, Replacement};
use crate::machine::clock::Micros;
use crate::playtest::player::{Cue, Failure, Player};
use crate::playtest::recorder::Recorder;
use crate::playtest::script::{Case, Script};
use crate::storage::saves::Keeper;
use crate::storage::{DataFolder, Loaded};
use history::History;

/// What to attach to a run.
#[derive(Clone, Default)]
pub struct Plan {
    /// Without it nothing is loaded or saved.
    pub data: Option<DataFolder>,
    pub script: Option<(Arc<Script>, Case)>,
    pub record: Option<PathBuf>,
    pub screenshot: Option<PathBuf>,
    pub gif: Option<PathBuf>,
    pub wav: Option<PathBuf>,
    /// Of the screenshot and the GIF; 0 counts as 1.
    pub scale: usize,
    /// A player is there, so keep sound, the last seconds of frames and the means to rewind.
    pub is_live: bool,
}

/// How a run went.
pub struct Summary {
    pub console: Console,
    /// The first thing that makes the command fail, worded for standard error.
    pub trouble: Option<Trouble>,
    pub notices: Vec<String>,
}

pub enum Trouble {
    Program(String),
    File(String),
}

impl From<FileError> for Trouble {
    fn from(error: FileError) -> Self {
        Self::File(format!("error: {error}"))
    }
}

pub struct Session {
    console: Console,
    loaded: Loaded,
    plan: Plan,
    keeper: Option<Keeper>,
    player: Option<Player>,
    recorder: Option<Recorder>,
    animation: Option<Animation>,
    soundtrack: Option<Soundtrack>,
    clip: Option<Clip>,
    history: Option<History>,
    /// Frames have been sampled up to this time.
    sampled: Micros,
    is_settled: bool,
    is_over: bool,
    trouble: Option<Trouble>,
    transcript: String,
    samples: Vec<i16>,
}

impl Session {
    pub fn start(loaded: Loaded, mut setup: Setup, plan: Plan) -> FileResult<Self> {
        let keeper = plan
            .data
            .as_ref()
            .map(|folder| Keeper::open(folder, &loaded.origin, &mut setup));
        plan.screenshot
            .as_deref()
            .map(Replacement::of)
            .transpose()?;
        let recorder = plan
            .record
            .as_ref()
            .map(|path| Recorder::new(path, &loaded.origin, &setup))
            .transpose()?;
        let mut console = Console::with_setup(&loaded.cartridge, setup);
        if plan.is_live || plan.wav.is_some() {
            console.listen();
        }
        Ok(Self {
            keeper,
            recorder,
            player: plan.script.as_ref().map(|(script, case)| {
                Player::new(
                    case.steps.clone(),
                    script.folder(),
                    loaded.file_name(),
                    case.span,
                )
            }),
            animation: plan
                .gif
                .as_ref()
                .map(|path| Animation::new(path, plan.scale.max(1)))
                .transpose()?,
            soundtrack: plan.wav.as_deref().map(Soundtrack::new).transpose()?,
            clip: plan.is_live.then(Clip::default),
            history: (plan.is_live && plan.script.is_none()).then(History::default),
            sampled: 0,
            is_settled: true,
            is_over: false,
            trouble: None,
            transcript: String::new(),
            samples: Vec::new(),
            console,
            loaded,
            plan,
        })
    }

    pub fn console(&self) -> &Console {
        &self.console
    }

    pub fn loaded(&self) -> &Loaded {
        &self.loaded
    }

    pub fn plan(&self) -> &Plan {
        &self.plan
    }

    pub fn clip(&self) -> Option<&Clip> {
        self.clip.as_ref()
    }

    pub fn sound(&mut self) -> &crate::machine::sound::Sound {
        self.console.sound()
    }

    /// Nothing has run yet at the present machine time, so a script could give an input at this very point.
    pub fn is_settled(&self) -> bool {
        self.is_settled
    }

    /// The script has ended, or a file could not be written.
    pub fn is_over(&self) -> bool {
        self.is_over
    }

    pub fn take_transcript(&mut self) -> String {
        std::mem::take(&mut self.transcript)
    }

    pub fn take_samples(&mut self) -> Vec<i16> {
        std::mem::take(&mut self.samples)
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        self.keeper
            .as_mut()
            .map(Keeper::take_notices)
            .unwrap_or_default()
    }

    pub fn input(&mut self, input: &Input) {
        if *input == Input::Restart {
            self.keep_everything();
            self.sampled = 0;
            self.history.iter_mut().for_each(History::clear);
        }
        self.recorder
            .iter_mut()
            .for_each(|recorder| recorder.note(input, &self.console));
        self.history.iter_mut().for_each(History::note_activity);
        self.console.apply(input);
        self.pass_on_transcript();
    }

    /// Does a bounded amount of work toward `deadline`, or follows the script's next cue.
    pub fn step(&mut self, deadline: Micros) {
        match self
            .player
            .as_mut()
            .map(|player| player.next_cue(&self.console))
        {
            None => self.run_slice(deadline),
            Some(Ok(Cue::RunUntil(end))) => self.run_slice(deadline.min(end)),
            Some(Ok(Cue::Input(input))) => self.input(&input),
            Some(Ok(Cue::End)) => self.is_over = true,
            Some(Err(failure)) => self.fail_script(&failure),
        }
    }

    fn fail_script(&mut self, failure: &Failure) {
        let place = self
            .plan
            .script
            .as_ref()
            .map(|(script, _)| script.place(failure.span))
            .unwrap_or_default();
        let trouble = if failure.is_file_error {
            Trouble::File
        } else {
            Trouble::Program
        };
        self.give_up(trouble(format!("{place}: {}", failure.message)));
    }

    fn give_up(&mut self, trouble: impl Into<Trouble>) {
        self.is_over = true;
        self.trouble.get_or_insert(trouble.into());
    }

    fn run_slice(&mut self, mut deadline: Micros) {
        let has_sound = self.plan.is_live || self.soundtrack.is_some();
        if has_sound || self.animation.is_some() {
            // Silent waiting needs no samples, so it can pass in one go.
            let quiet_until = if has_sound {
                0
            } else {
                self.console.vm().next_activity().unwrap_or(Micros::MAX)
            };
            deadline = deadline.min(
                (quiet_until / SAMPLE_TIME * SAMPLE_TIME)
                    .max(self.sampled.saturating_add(SAMPLE_TIME)),
            );
        }
        if let Some(history) = &mut self.history {
            let bookmark = self
                .recorder
                .as_ref()
                .map(Recorder::bookmark)
                .unwrap_or_default();
            history.observe(&self.console, bookmark, self.is_settled, deadline);
        }
        self.console.run_slice(deadline);
        self.is_settled = self.console.now() >= deadline;
        self.pass_on_transcript();
        if let Err(error) = self.capture() {
            self.give_up(error);
        }
    }

    fn pass_on_transcript(&mut self) {
        let transcript = self.console.take_transcript();
        self.player
            .iter_mut()
            .for_each(|player| player.hear(&transcript));
        self.recorder
            .iter_mut()
            .for_each(|recorder| recorder.hear(&transcript));
        self.transcript += &transcript;
    }

    fn capture(&mut self) -> FileResult {
        if self.plan.is_live || self.soundtrack.is_some() {
            let samples = self.console.take_sound();
            self.soundtrack
                .iter_mut()
                .try_for_each(|soundtrack| soundtrack.add(&samples))?;
            if self.plan.is_live {
                self.samples.extend(samples);
            }
        }
        let elapsed = (self.console.now() - self.sampled) / SAMPLE_TIME * SAMPLE_TIME;
        self.sampled += elapsed;
        if elapsed > 0 {
            self.clip
                .iter_mut()
                .for_each(|clip| clip.add(self.console.frame(), elapsed));
            self.animation
                .iter_mut()
                .try_for_each(|animation| animation.add(self.console.frame(), elapsed))?;
        }
        Ok(())
    }

    /// Goes back one snapshot, if there is one, and drops what was recorded since.
    pub fn rewind(&mut self) -> bool {
        let Some((console, bookmark)) = self
            .history
            .as_mut()
            .and_then(|history| history.step_back(self.console.now()))
        else {
            return false;
        };
        self.recorder
            .iter_mut()
            .for_each(|recorder| recorder.go_back_to(bookmark));
        self.sampled = console.now() / SAMPLE_TIME * SAMPLE_TIME;
        self.console = console;
        self.is_settled = true;
        true
    }

    /// Writes what the program has saved so far, and the transfer memory too once it has ended.
    pub fn keep_saved_data(&mut self) {
        if !self.console.is_running() {
            self.keep_everything();
        } else if let Some(keeper) = &mut self.keeper {
            keeper.keep_saved(&self.console.vm().world.saved);
        }
    }

    fn keep_everything(&mut self) {
        if let Some(keeper) = &mut self.keeper {
            let left = self.console.stop();
            keeper.keep_saved(&left.saved);
            keeper.keep_transfer(&left.transfer);
        }
    }

    /// Saves, and writes every file that the plan asks for.
    pub fn finish(mut self) -> Summary {
        // A script can stop only between two microseconds.
        let next_microsecond = self.console.now().saturating_add(1);
        while self.recorder.is_some() && !self.is_settled && !self.console.is_paused() {
            self.run_slice(next_microsecond);
        }
        self.keep_everything();
        let (notices, console) = (self.take_notices(), self.console);
        let written = [
            self.recorder.map(|recorder| recorder.finish(&console)),
            self.plan.screenshot.map(|path| {
                Picture::of(console.frame())
                    .enlarged(self.plan.scale.max(1))
                    .write(&path)
            }),
            self.animation
                .map(|animation| animation.finish(console.frame())),
            self.soundtrack.map(Soundtrack::finish),
        ];
        let unsaved = self
            .keeper
            .is_some_and(|keeper| keeper.has_unwritten_data())
            .then(|| Trouble::File("error: the run's data could not be saved".into()));
        // A script that reached its end has named any error.
        let error = console
            .error()
            .filter(|_| self.player.is_none() || !self.is_over);
        let trouble = (self.trouble)
            .or(error.map(|error| Trouble::Program(error.render_error(&self.loaded.file_name()))))
            .or(written
                .into_iter()
                .flatten()
                .find_map(Result::err)
                .map(Trouble::from))
            .or(unsaved);
        Summary {
            console,
            trouble,
            notices,
        }
    }
}
