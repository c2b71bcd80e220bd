//! Describes a run, and starts sessions from that description.

use std::path::PathBuf;
use std::rc::Rc;

use super::{InputSource, KeptGame, Output, RunDetail, Session, State};
use crate::console::Setup;
use crate::playtest::player::Player;
use crate::playtest::script::{Case, Script};
use crate::store::files::FileResult;
use crate::store::saver::Saver;
use crate::store::{DataFolder, Loaded, Origin};
use crate::timeline::{History, Timeline};

/// Whether a person is watching a run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    /// A person sees and hears the run, and may rewind it.
    Live,
    /// The run only writes files and standard output.
    Headless,
}

/// The case of a playtest that gives a run its inputs.
pub struct Playback {
    pub script: Script,
    pub case: Case,
    pub purpose: Purpose,
}

/// What a playback is for.
pub enum Purpose {
    Watching,
    /// The case is played at full speed, and the debugger opens where it fails or ends. It shows
    /// this message, or else why the case failed.
    Debugging(Option<String>),
}

/// Opens a run's output files. It is called again for each restart.
type OpenOutputs = dyn Fn() -> FileResult<Vec<Box<dyn Output>>>;

/// What to run and what to attach to it. It can start any number of sessions, as a restart needs.
#[derive(Clone)]
pub struct Launch {
    pub loaded: Loaded,
    pub data: DataFolder,
    pub audience: Audience,
    /// If false, saved data is neither loaded nor written.
    pub saves_data: bool,
    /// Overrides the seed of the host or of the recording.
    pub seed: Option<u16>,
    pub playback: Option<Rc<Playback>>,
    /// The kept game to continue, instead of starting afresh.
    pub continues: Option<Rc<KeptGame>>,
    pub outputs: Rc<OpenOutputs>,
    /// The variables and arrays whose changes the run reports, by their canonical names.
    pub traced_names: Vec<String>,
    /// The file to load again whenever it is saved.
    pub watched: Option<PathBuf>,
    /// After a save of the watched file, the inputs so far are replayed on the new program.
    pub replays: bool,
}

impl Launch {
    /// An ordinary live run that saves its data, with no script and no output files.
    pub fn new(loaded: Loaded, data: &DataFolder) -> Self {
        Self {
            loaded,
            data: data.clone(),
            audience: Audience::Live,
            saves_data: true,
            seed: None,
            playback: None,
            continues: None,
            outputs: Rc::new(|| Ok(Vec::new())),
            traced_names: Vec::new(),
            watched: None,
            replays: false,
        }
    }

    /// A run that plays a case on `loaded` and opens the debugger, with `message` in view or else
    /// why the case failed. It neither reads nor writes saved data.
    pub fn debugging(
        loaded: Loaded,
        script: Script,
        case: Case,
        message: Option<String>,
        data: &DataFolder,
    ) -> Self {
        let purpose = Purpose::Debugging(message);
        Self {
            saves_data: false,
            playback: Some(Rc::new(Playback {
                script,
                case,
                purpose,
            })),
            ..Self::new(loaded, data)
        }
    }

    pub fn is_for_debugging(&self) -> bool {
        let purpose = self.playback.as_ref().map(|playback| &playback.purpose);
        matches!(purpose, Some(Purpose::Debugging(_)))
    }

    /// Whether the listing is a `program` block of the playtest, and so has no file of its own.
    pub fn is_inside_playtest(&self) -> bool {
        matches!((&self.playback, &self.loaded.origin), (Some(playback), Origin::File(path)) if playback.script.path == *path)
    }

    /// Starts a session. `defaults` gives the seed and the date, unless a flag or a case does.
    pub fn start(&self, defaults: Setup) -> FileResult<Session> {
        let mut setup = match &self.playback {
            Some(playback) if playback.case.source.is_some() => playback.case.setup.clone(),
            _ => defaults,
        };
        setup.seed = self.seed.unwrap_or(setup.seed);
        let saver = self
            .saves_data
            .then(|| Saver::open(&self.data, &self.loaded, &mut setup));
        let input_source = match self.playback.as_deref() {
            Some(Playback { script, case, .. }) => {
                let name = self.loaded.file_name();
                InputSource::Script(Box::new(Player::new(script, case, &self.data.files, name)))
            }
            None if self.continues.is_some() => InputSource::Replay,
            None => InputSource::User,
        };

        let outputs = (self.outputs)()?;
        let details: Vec<RunDetail> = outputs.iter().map(|output| output.detail()).collect();
        let history = match self.audience {
            Audience::Live => History::Snapshots,
            _ if self.replays || details.contains(&RunDetail::Inputs) => History::Inputs,
            _ => History::Off,
        };
        let detail = match self.audience {
            Audience::Live => RunDetail::Sound,
            Audience::Headless => details.into_iter().max().unwrap_or(RunDetail::LastFrame),
        };
        let mut timeline = match self.continues.as_deref() {
            Some(kept) => Timeline::new(&kept.cartridge, kept.setup.clone(), history),
            None => Timeline::new(&self.loaded.cartridge, setup, history),
        };
        if !self.traced_names.is_empty() {
            timeline.trace(&self.traced_names);
        }
        match self.continues.as_deref() {
            Some(kept) => timeline.queue_replay(kept.inputs.clone(), kept.end),
            None if detail == RunDetail::Sound && !self.is_for_debugging() => timeline.listen(),
            None => {}
        }
        Ok(Session {
            timeline,
            loaded: self.loaded.clone(),
            input_source,
            state: State::Running,
            saver,
            outputs,
            detail,
            sampled_until: 0,
            played_until: 0,
        })
    }

    /// Notes a session's inputs for the next start to replay, if that was asked for.
    pub fn remember(&mut self, session: &Session) {
        // A program that does not compile, or is still replaying, has added nothing to the inputs.
        if self.replays
            && !session.is_replaying()
            && session.console().cartridge().program().is_ok()
        {
            let end = match self.audience {
                Audience::Live => session.played_until,
                Audience::Headless => session
                    .timeline
                    .past_inputs()
                    .last()
                    .map_or(0, |entry| entry.time),
            };
            self.continues = Some(Rc::new(KeptGame::of(&session.timeline, end)));
        }
    }

    /// Reads the watched file again.
    pub fn reload(&mut self) -> FileResult {
        if let Some(path) = &self.watched {
            self.loaded.cartridge = Loaded::from_file(&self.data.files, path)?.cartridge;
            if let Some(run) = &mut self.continues {
                Rc::make_mut(run).cartridge = self.loaded.cartridge.clone();
            }
        }
        Ok(())
    }
}
