//! Starting, restarting and leaving games.

use std::path::PathBuf;

use super::editor::Editor;
use super::play::Play;
use super::{Request, Shell};
use crate::console::{Input, Setup};
use crate::files::FileResult;
use crate::session::{Plan, Session, Trouble};
use crate::storage::{Loaded, Origin};

/// A run that the command line asks for.
#[derive(Clone)]
pub struct Launch {
    pub loaded: Loaded,
    pub plan: Plan,
    pub seed: Option<u16>,
    /// The file to load again whenever it is saved.
    pub watched: Option<PathBuf>,
}

impl Launch {
    /// `usual` gives the seed and the date where neither a flag nor a recording does.
    pub fn start(&self, usual: Setup) -> FileResult<Session> {
        let recording = self
            .plan
            .script
            .as_ref()
            .map(|(_, case)| case)
            .filter(|case| case.is_recording);
        let setup = recording.map_or(usual, |case| case.setup.clone());
        Session::start(
            self.loaded.clone(),
            Setup {
                seed: self.seed.unwrap_or(setup.seed),
                ..setup
            },
            self.plan.clone(),
        )
    }

    /// Reads the watched file again.
    pub fn reload(&mut self) -> FileResult {
        if let Some(path) = &self.watched {
            self.loaded.cartridge = Loaded::from_file(path)?.cartridge;
        }
        Ok(())
    }
}

impl Shell {
    /// Starts with a game instead of the shelf.
    pub fn launch(&mut self, launch: Launch) -> FileResult {
        self.stop_game();
        let session = launch.start((self.fresh_setup)())?;
        self.play
            .insert(Play::new(session, launch.watched.is_some()))
            .is_launched = true;
        self.launch = Some(launch);
        Ok(())
    }

    fn relaunch(&mut self, launch: FileResult<Launch>) {
        if let Err(error) = launch.and_then(|launch| self.launch(launch)) {
            self.warn(error.to_string());
        }
    }

    pub(super) fn reload(&mut self) {
        if let Some(mut launch) = self.launch.clone().filter(|_| self.editor.is_none()) {
            let reloaded = launch.reload();
            self.relaunch(reloaded.map(|()| launch));
        }
    }

    pub(super) fn run(&mut self, loaded: Loaded) {
        self.stop_game();
        // The editor stays underneath only for a run of its own text.
        if self
            .editor
            .as_ref()
            .is_some_and(|editor| loaded.origin != Origin::Slot(editor.name().into()))
        {
            self.leave_editor();
        }
        let plan = Plan {
            data: Some(self.data.clone()),
            is_live: true,
            ..Plan::default()
        };
        match Session::start(loaded, (self.fresh_setup)(), plan) {
            Ok(session) => self.play = Some(Play::new(session, false)),
            Err(error) => self.warn(error.to_string()),
        }
    }

    /// A fresh run has a fresh seed, but files that follow the whole run need it to go on.
    pub(super) fn restart(&mut self) {
        let Some(play) = &mut self.play else { return };
        let Plan {
            record,
            gif,
            wav,
            script,
            ..
        } = play.session.plan();
        match self.launch.clone() {
            _ if script.is_none() && (record.is_some() || gif.is_some() || wav.is_some()) => {
                play.send(Input::Restart)
            }
            Some(launch) if play.is_launched => self.relaunch(Ok(launch)),
            _ => {
                let loaded = play.session.loaded().clone();
                self.run(loaded);
            }
        }
    }

    fn stop_game(&mut self) {
        (self.manual, self.notice) = (None, None);
        let Some(play) = self.play.take() else { return };
        let mut summary = play.session.finish();
        std::mem::take(&mut summary.notices)
            .into_iter()
            .for_each(|notice| self.warn(notice));
        if play.is_launched {
            if let Some(Trouble::File(message)) = &summary.trouble {
                self.grant(Some(Request::Notice(message.clone())));
            }
            self.summary = Some(summary);
        }
    }

    pub(super) fn leave_game(&mut self) {
        let Some(play) = &self.play else { return };
        if let (Some(editor), Some(error)) = (&mut self.editor, play.error()) {
            editor.show_error(error, self.surface.cells());
        }
        self.is_closed |= play.session.plan().script.is_some();
        let name = play.session.loaded().cartridge.name().to_owned();
        self.stop_game();
        self.shelf.refresh();
        self.shelf.select(&name);
    }

    pub(super) fn edit_running_game(&mut self) {
        let Some(play) = self
            .play
            .as_ref()
            .filter(|play| play.session.plan().script.is_none())
        else {
            return;
        };
        if self.editor.is_none() {
            let slot = match &play.session.loaded().origin {
                Origin::Slot(name) => self.data.slot_named(name),
                Origin::File(_) => None,
            };
            match slot.map(|slot| Editor::open(&self.data, &slot)) {
                Some(Ok(editor)) => self.editor = Some(editor),
                Some(Err(error)) => return self.warn(error.to_string()),
                None => {
                    return self.grant(Some(Request::Notice(
                        "ONLY A CARTRIDGE IN A SLOT CAN BE EDITED HERE".into(),
                    )));
                }
            }
        }
        self.leave_game();
    }
}
