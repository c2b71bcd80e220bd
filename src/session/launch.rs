//! What to run and what to attach to it, kept so that the run can be started again.

use std::path::PathBuf;
use std::rc::Rc;

use super::{Control, KeptGame, Output, RunDetail, Session, State};
use crate::console::Setup;
use crate::playtest::player::Player;
use crate::playtest::script::{Case, Script};
use crate::store::files::FileResult;
use crate::store::saver::Saver;
use crate::store::{DataFolder, Loaded};
use crate::timeline::{History, Timeline};

/// Who is there to see a run.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    /// Someone who hears it, and may rewind it.
    Live,
    Headless,
}

/// A script that gives the inputs, and its one case.
pub struct Playback {
    pub script: Script,
    pub case: Case,
}

/// Opens a run's files, anew for each start.
type OpenOutputs = dyn Fn() -> FileResult<Vec<Box<dyn Output>>>;

#[derive(Clone)]
pub struct Launch {
    pub loaded: Loaded,
    pub data: DataFolder,
    pub audience: Audience,
    /// Without it, saved data is neither loaded nor written.
    pub saves_data: bool,
    pub seed: Option<u16>,
    pub playback: Option<Rc<Playback>>,
    /// The game to go on with.
    pub continues: Option<Rc<KeptGame>>,
    pub outputs: Rc<OpenOutputs>,
    /// The file to load again whenever it is saved.
    pub watched: Option<PathBuf>,
}

impl Launch {
    /// A plain game, for someone to play.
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
            watched: None,
        }
    }

    /// `usual` gives the seed and the date where neither a flag nor a recording does.
    pub fn start(&self, usual: Setup) -> FileResult<Session> {
        let mut setup = match &self.playback {
            Some(playback) if playback.case.is_recording => playback.case.setup.clone(),
            _ => usual,
        };
        setup.seed = self.seed.unwrap_or(setup.seed);
        let saver = self
            .saves_data
            .then(|| Saver::open(&self.data, &self.loaded, &mut setup));
        let control = match self.playback.as_deref() {
            Some(Playback { script, case }) => {
                let name = self.loaded.file_name();
                Control::Script(Box::new(Player::new(script, case, &self.data.files, name)))
            }
            None if self.continues.is_some() => Control::Replay,
            None => Control::Person,
        };

        let outputs = (self.outputs)()?;
        let needs: Vec<RunDetail> = outputs.iter().map(|output| output.need()).collect();
        let history = match (self.audience, &control) {
            (Audience::Live, Control::Person | Control::Replay) => History::Snapshots,
            _ if needs.contains(&RunDetail::Inputs) => History::Inputs,
            _ => History::Off,
        };
        let need = match self.audience {
            Audience::Live => RunDetail::Sound,
            Audience::Headless => needs.into_iter().max().unwrap_or(RunDetail::LastFrame),
        };
        let mut timeline = match self.continues.as_deref() {
            Some(kept) => Timeline::new(&kept.cartridge, kept.setup.clone(), history),
            None => Timeline::new(&self.loaded.cartridge, setup, history),
        };
        match self.continues.as_deref() {
            Some(kept) => timeline.queue_replay(kept.inputs.clone(), kept.end),
            None if need == RunDetail::Sound => timeline.listen(),
            None => {}
        }
        Ok(Session {
            timeline,
            loaded: self.loaded.clone(),
            control,
            state: State::Going,
            saver,
            outputs,
            need,
            sampled: 0,
        })
    }

    /// Reads the watched file again.
    pub fn reload(&mut self) -> FileResult {
        if let Some(path) = &self.watched {
            let fresh = Loaded::from_file(&self.data.files, path)?.cartridge;
            self.loaded.cartridge = match self.loaded.cartridge.traced_names() {
                Some(names) => fresh.tracing(names),
                None => fresh,
            };
        }
        Ok(())
    }
}
