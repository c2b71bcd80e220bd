//! What all screens share, and what they may ask of the host.

use std::rc::Rc;
use std::time::Duration;

use super::{Next, Screen};
use crate::console::Setup;
use crate::session::RunSummary;
use crate::shell::screens::play::Trial;
use crate::shell::ui::{Size, Surface};
use crate::store::files::display_path;
use crate::store::settings::Settings;
use crate::store::{DataFolder, Origin};

const NOTICE_TIME: Duration = Duration::from_secs(5);

/// What the shell needs to know of the world.
pub trait Outside {
    fn platform(&self) -> Platform;

    /// The seed and the date of a new run.
    fn fresh_setup(&self) -> Setup;

    /// The console as WebAssembly, as a page carries it.
    fn packed_player(&self) -> String;
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Platform {
    Desktop,
    /// Files come by a picker and go as downloads, and there is no window to size or close.
    Browser,
}

/// What only a host can do.
#[derive(Debug, PartialEq, Eq)]
pub enum Request {
    Copy(String),
    /// To be answered with a paste, of this text if the system has none.
    Paste(String),
    ToggleFullScreen,
    /// Width and height, in the desktop's units.
    Resize([u16; 2]),
    PickFile,
    /// With the file's name.
    Download(String, Vec<u8>),
}

pub struct Context {
    pub data: DataFolder,
    pub settings: Settings,
    pub surface: Surface,
    /// Of the page of the screen that is being called.
    pub size: Size,
    /// Real time since the start.
    pub now: Duration,
    pub outside: Rc<dyn Outside>,
    /// There is no shelf and no editor, only this game.
    pub is_one_game: bool,
    /// Fingers point, and the host has buttons of its own for a game.
    pub is_touch: bool,
    /// The program that the shelf is to select when it is next seen.
    pub to_select: Option<Origin>,
    /// On its way from a game to the editor.
    pub trial: Option<Trial>,
    /// Of the last run that the command line asked for.
    pub summary: Option<RunSummary>,
    /// With the time at which it goes.
    pub notice: Option<(String, Duration)>,
    /// Lines for standard error.
    pub log: Vec<String>,
    pub requests: Vec<Request>,
    /// What a game has printed since the last advance, for a screen reader.
    pub printed: String,
    /// For the speaker.
    pub samples: Vec<i16>,
    /// The console is to be switched off.
    pub is_closing: bool,
}

impl Context {
    pub fn new(data: DataFolder, outside: Rc<dyn Outside>) -> Self {
        let mut context = Self {
            data,
            settings: Settings::default(),
            surface: Surface::default(),
            size: Surface::default().cells(),
            now: Duration::ZERO,
            outside,
            is_one_game: false,
            is_touch: false,
            printed: String::new(),
            to_select: None,
            trial: None,
            summary: None,
            notice: None,
            log: Vec::new(),
            requests: Vec::new(),
            samples: Vec::new(),
            is_closing: false,
        };
        match context.data.settings() {
            Ok((settings, notice)) => {
                context.settings = settings;
                context.warn_all(notice);
            }
            Err(error) => context.warn(error),
        }
        context
    }

    /// Shows a text for a few seconds.
    pub fn notify(&mut self, notice: impl ToString) {
        self.notice = Some((notice.to_string(), self.now + NOTICE_TIME));
    }

    /// Shows what came of something, be it good or bad.
    pub fn report(&mut self, outcome: Result<impl ToString, impl ToString>) {
        match outcome {
            Ok(notice) => self.notify(notice),
            Err(error) => self.notify(error),
        }
    }

    /// Shows a text, and logs it.
    pub fn warn(&mut self, warning: impl ToString) {
        let warning = warning.to_string();
        self.log.push(format!("warning: {warning}"));
        self.notify(warning);
    }

    pub fn warn_all(&mut self, warnings: impl IntoIterator<Item = String>) {
        for warning in warnings {
            self.warn(warning);
        }
    }

    pub fn is_in_browser(&self) -> bool {
        self.outside.platform() == Platform::Browser
    }

    /// Hands the user a file: as a download, or else in a folder within the data folder.
    pub fn deliver(&mut self, folder: &str, name: &str, bytes: Vec<u8>) {
        if self.is_in_browser() {
            self.notify(format!("downloading {name}"));
            self.requests.push(Request::Download(name.into(), bytes));
        } else {
            let written =
                self.data
                    .files
                    .write_into(&self.data.join(folder), name.as_ref(), &bytes);
            self.report(written.map(|path| format!("saved {}", display_path(&path))));
        }
    }

    /// Opens a screen, or says why it could not be made.
    pub fn open(&mut self, screen: Result<impl Screen, impl ToString>) -> Next {
        match screen {
            Ok(screen) => Next::open(screen),
            Err(error) => {
                self.notify(error);
                Next::Stay
            }
        }
    }

    /// Changes the settings, here and in their file. Says why if the file cannot be written.
    pub fn change_settings(&mut self, change: impl Fn(&mut Settings)) -> Result<(), String> {
        let before = self.settings.clone();
        change(&mut self.settings);
        if self.settings != before {
            let notice = self
                .data
                .change_settings(change)
                .map_err(|error| error.to_string())?;
            self.warn_all(notice);
        }
        Ok(())
    }

    /// Notes a habit, such as a cursor's place, whose loss is not worth a message.
    pub fn remember(&mut self, change: impl Fn(&mut Settings)) {
        _ = self.change_settings(change);
    }
}

/// No host at all, for tests and fuzzing.
pub struct Nowhere;

impl Outside for Nowhere {
    fn platform(&self) -> Platform {
        Platform::Desktop
    }

    fn fresh_setup(&self) -> Setup {
        Setup::seeded(0)
    }

    fn packed_player(&self) -> String {
        "THE PLAYER".into()
    }
}
