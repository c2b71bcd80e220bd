//! What all screens share, and what they may ask of the host.

use std::rc::Rc;
use std::time::Duration;

use super::{Next, Screen};
use crate::console::Setup;
use crate::export::PlayerOptions;
use crate::machine::bitmap::Point;
use crate::session::RunSummary;
use crate::shell::ui::{Size, Surface};
use crate::store::files::display_path;
use crate::store::marks::Marks;
use crate::store::settings::Settings;
use crate::store::{DataFolder, Origin, StoreError};
use crate::timeline::Timeline;

const NOTICE_TIME: Duration = Duration::from_secs(5);

/// What the shell asks its host for.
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
    /// Asks for an `Event::Paste` of the system's clipboard, or of this text if it has none.
    Paste(String),
    ToggleFullScreen,
    /// Width and height, in the desktop's units.
    Resize([u16; 2]),
    PickFile,
    /// Offers a file with this name and these bytes.
    Download(String, Vec<u8>),
}

/// Everything that screens leave for the host, which takes it after each event or advance.
#[derive(Default)]
pub struct Outbox {
    pub requests: Vec<Request>,
    /// Lines for standard error.
    pub log: Vec<String>,
    /// What a game has printed since the last advance, for a screen reader.
    pub printed: String,
    /// Sound for the speaker.
    pub samples: Vec<i16>,
    /// How the run that the command line started has ended.
    pub summary: Option<RunSummary>,
    /// The console is to be switched off.
    pub is_closing: bool,
    /// An editor was closed with a text that its program's file does not have.
    pub has_unsaved_text: bool,
}

/// Opens the editor and the debugger from a game. A game's page has neither, and reaching them only
/// through this lets the linker leave them out of its player.
pub struct Tools {
    pub editor: OpenEditor,
    /// The text says what has failed, if anything has.
    pub debugger: fn(&Timeline, &Marks, &str) -> Box<dyn Screen>,
}

type OpenEditor = fn(&Origin, &mut Context) -> Result<Box<dyn Screen>, StoreError>;

/// What every screen can read, and the outbox.
pub struct Context {
    pub data: DataFolder,
    pub settings: Settings,
    pub surface: Surface,
    /// The room that the screen being called has above the bars.
    pub page_size: Size,
    /// Where the mouse is, in the shell's pixels, unless a key has been pressed since it moved.
    pub pointer: Option<Point>,
    /// Real time since the start.
    pub now: Duration,
    pub outside: Rc<dyn Outside>,
    /// A reference, since the optimiser fills the unused bytes of a `None` with a tool's address, which
    /// would link that tool.
    pub tools: Option<&'static Tools>,
    /// What an exported game goes without.
    pub options: PlayerOptions,
    /// The user points with fingers, and the host has buttons of its own for a game.
    pub is_touch: bool,
    /// The text along the bottom, and the time at which it goes.
    notice: Option<(String, Duration)>,
    pub outbox: Outbox,
}

impl Context {
    pub fn new(data: DataFolder, outside: Rc<dyn Outside>, tools: Option<&'static Tools>) -> Self {
        let mut context = Self {
            data,
            settings: Settings::default(),
            surface: Surface::default(),
            page_size: Surface::default().cells(),
            pointer: None,
            now: Duration::ZERO,
            outside,
            tools,
            options: PlayerOptions::default(),
            is_touch: false,
            notice: None,
            outbox: Outbox::default(),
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

    /// Whether this is an exported game, which has no shelf, editor or debugger.
    pub fn is_one_game(&self) -> bool {
        self.tools.is_none()
    }

    /// A value for `REM ID:`, made of 64 of the host's random bits.
    pub fn new_id(&self) -> String {
        let seeds = [(); 4].map(|()| self.outside.fresh_setup().seed);
        seeds.map(|seed| format!("{seed:04X}")).concat()
    }

    pub fn request(&mut self, request: Request) {
        self.outbox.requests.push(request);
    }

    pub fn notice(&self) -> Option<&str> {
        let (text, end) = self.notice.as_ref()?;
        (self.now < *end).then_some(text)
    }

    pub fn clear_notice(&mut self) {
        self.notice = None;
    }

    /// Shows a text for a few seconds.
    pub fn notify(&mut self, notice: impl ToString) {
        self.notice = Some((notice.to_string(), self.now + NOTICE_TIME));
    }

    /// Shows the message of a success or of a failure.
    pub fn report(&mut self, outcome: Result<impl ToString, impl ToString>) {
        match outcome {
            Ok(notice) => self.notify(notice),
            Err(error) => self.notify(error),
        }
    }

    /// Shows a text, and logs it.
    pub fn warn(&mut self, warning: impl ToString) {
        let warning = warning.to_string();
        self.outbox.log.push(format!("warning: {warning}"));
        self.notify(warning);
    }

    pub fn warn_all(&mut self, warnings: impl IntoIterator<Item = String>) {
        for warning in warnings {
            self.warn(warning);
        }
    }

    /// A program's breakpoints and watches. If they cannot be read, it warns and gives none.
    pub fn marks(&mut self, origin: &Origin, listing: &str) -> Marks {
        let marks = self.data.marks(origin, listing);
        marks.map_err(|error| self.warn(error)).unwrap_or_default()
    }

    pub fn is_in_browser(&self) -> bool {
        self.outside.platform() == Platform::Browser
    }

    /// Hands the user a file: as a download, or else in a folder within the data folder.
    pub fn deliver(&mut self, folder: &str, name: &str, bytes: Vec<u8>) {
        if self.is_in_browser() {
            self.notify(format!("downloading {name}"));
            self.request(Request::Download(name.into(), bytes));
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

    /// Changes a setting whose loss is not worth a message, such as the cursor's place.
    pub fn remember_quietly(&mut self, change: impl Fn(&mut Settings)) {
        _ = self.change_settings(change);
    }
}

/// No host at all, for tests and fuzzing.
pub struct NoHost;

impl Outside for NoHost {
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
