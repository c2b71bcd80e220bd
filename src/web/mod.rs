//! The browser's host. `web/page.js` has the devices, and the two talk in messages: some words,
//! and some bytes.

mod input;
mod storage;
#[cfg(test)]
mod tests;

use std::path::Path;
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use crate::cartridge::Cartridge;
use crate::console::Setup;
use crate::playtest::runner::{OnDifference, run_case};
use crate::playtest::script::Script;
use crate::shell::input::keyboard::{AltGr, Keyboard};
use crate::shell::ui::{Surface, Window};
use crate::shell::{Controls, Outside, Platform, Shell};
use crate::shell::{IDLE_WAKE, Request};
use crate::store::saves::fingerprint;
use crate::store::{DataFolder, Files, HostFolders, Loaded, Origin};
use crate::typography;
use storage::Storage;

/// Stands between the words of a message.
pub const SEPARATOR: &str = "\u{1f}";
/// In milliseconds: the most real time that a program gets between two of the browser's frames.
const WORK_TIME: f64 = 12.0;
const CLOSING_TIME: f64 = 500.0;

/// The page's script.
pub trait Page: Send + Sync + 'static {
    /// Asks for one of its `services`, and gives any answer.
    fn call(&self, words: &[&str], bytes: &[u8]) -> Option<Vec<u8>>;

    /// Real time, from any start.
    fn milliseconds(&self) -> f64;
}

fn ask(page: &dyn Page, words: &[&str]) -> Option<String> {
    String::from_utf8(page.call(words, &[])?).ok()
}

/// Runs a shell for a page.
pub struct Host {
    page: Arc<dyn Page>,
    /// `None` for the whole console.
    game: Option<Loaded>,
    shell: Option<Shell>,
    keyboard: Keyboard,
    window: Window,
    is_touch: bool,
    /// The time up to which the shell has been advanced.
    advanced: f64,
    /// What the page was last given.
    /// The shell's fingerprint when its frame was last sent.
    shown: Option<u64>,
    controls: Option<Controls>,
}

impl Host {
    /// Nothing runs until the page says `start`.
    pub fn new(page: impl Page) -> Self {
        Self {
            advanced: page.milliseconds(),
            page: Arc::new(page),
            game: None,
            shell: None,
            keyboard: Keyboard::new(AltGr::Unreported),
            window: Window::new(1, 1, 1.0),
            is_touch: false,
            shown: None,
            controls: None,
        }
    }

    /// Takes a message from the page. One that makes no sense is ignored.
    pub fn receive(&mut self, words: &[&str], bytes: &[u8]) {
        match *words {
            ["start", is_apple, ref name @ ..] => {
                self.keyboard = Keyboard::new(if is_apple == "true" {
                    AltGr::AsAlt
                } else {
                    AltGr::Unreported
                });
                self.game = name.first().map(|name| Loaded {
                    cartridge: Cartridge::new(name, &typography::decode(bytes)),
                    origin: Origin::Named("game".into()),
                });
                self.switch_on();
            }
            ["resize", width, height, density, is_touch] => {
                let side = |text: &str| text.parse().unwrap_or(1);
                self.window =
                    Window::new(side(width), side(height), density.parse().unwrap_or(1.0));
                self.is_touch = is_touch == "true";
                self.shown = None;
                self.controls = None;
                self.fit();
            }
            ["advance"] => {
                self.advance();
                self.show();
            }
            ["close"] => self.switch_off(),
            ["playtest", path] => self.playtest(Path::new(path)),
            _ => self.hand_over(words, bytes),
        }
        // A page cannot quit, so it starts again.
        if self.shell.as_ref().is_some_and(Shell::is_closed) {
            self.switch_off();
            self.switch_on();
        }
    }

    /// All pages from files share one storage, so each game has a folder by its name and title.
    fn data_folder(&self) -> DataFolder {
        let data = match &self.game {
            Some(Loaded { cartridge, .. }) => {
                let identity = format!("{}\n{}", cartridge.name(), cartridge.title());
                format!("games/{:016x}", fingerprint(identity.as_bytes()))
            }
            None => "console".into(),
        };
        let places = HostFolders {
            is_user_visible: false,
            data: data.into(),
            home: None,
            current: "console".into(),
            temporary: "console/library".into(),
        };
        DataFolder::new(Files::new(Storage(self.page.clone())), places)
    }

    fn switch_on(&mut self) {
        let outside = Rc::new(Browser(self.page.clone()));
        self.shell = Some(match &self.game {
            Some(game) => Shell::for_one_game(game.clone(), self.data_folder(), outside),
            None => Shell::new(self.data_folder(), outside),
        });
        self.fit();
    }

    fn switch_off(&mut self) {
        if let Some(mut shell) = self.shell.take() {
            let start = self.page.milliseconds();
            shell.close(&|| self.page.milliseconds() - start < CLOSING_TIME);
        }
    }

    fn fit(&mut self) {
        if let Some(shell) = &mut self.shell {
            shell.set_surface(Surface::Window(self.window));
            shell.set_touch(self.is_touch);
        }
    }

    fn hand_over(&mut self, words: &[&str], bytes: &[u8]) {
        // An event lands at the machine time at which it happened, unless it comes in a burst.
        if self.page.milliseconds() - self.advanced > 2.0 * WORK_TIME {
            self.advance();
        }
        let Some(shell) = &mut self.shell else { return };
        for event in input::events(words, bytes, &mut self.keyboard, &shell.pad_keys()) {
            shell.handle(event);
        }
        // A browser grants most of these only while it is telling of a key or a click.
        for request in shell.take_requests() {
            match request {
                Request::Copy(text) => self.page.call(&["copy"], text.as_bytes()),
                Request::Paste(own) => self.page.call(&["paste"], own.as_bytes()),
                Request::ToggleFullScreen => self.page.call(&["full-screen"], &[]),
                Request::PickFile => self.page.call(&["pick-file"], &[]),
                Request::Download(name, bytes) => self.page.call(&["download", &name], &bytes),
                Request::Resize(_) => None,
            };
        }
    }

    fn advance(&mut self) {
        let Some(shell) = &mut self.shell else { return };
        let page = &self.page;
        let now = page.milliseconds();
        let seconds = (now - std::mem::replace(&mut self.advanced, now)) / 1000.0;
        // After a long stall, the game goes on from where it was.
        let elapsed = Duration::try_from_secs_f64(seconds)
            .unwrap_or_default()
            .min(4 * IDLE_WAKE);
        shell.advance(elapsed, &|| page.milliseconds() - now < WORK_TIME);

        let samples: Vec<u8> = shell
            .take_sound()
            .into_iter()
            .flat_map(i16::to_le_bytes)
            .collect();
        let log = shell.take_log().join("\n");
        for (service, bytes) in [
            ("sound", samples),
            ("say", shell.take_printed().into()),
            ("log", log.into()),
        ] {
            if !bytes.is_empty() {
                page.call(&[service], &bytes);
            }
        }
    }

    fn show(&mut self) {
        let Some(shell) = &mut self.shell else { return };
        let fingerprint = shell.fingerprint();
        if self.shown.replace(fingerprint) != Some(fingerprint) {
            let frame = shell.frame();
            let zoom = self.window.width as usize / frame.width();
            let [width, height, zoom] =
                [frame.width(), frame.height(), zoom].map(|number| number.to_string());
            self.page.call(
                &["frame", &width, &height, &zoom],
                &Vec::from_iter(frame.shades()),
            );
        }
        let controls = shell.controls();
        if self.controls.as_ref() != Some(&controls) {
            let mut words = vec![
                "controls",
                controls.focus,
                if controls.has_pad { "true" } else { "false" },
            ];
            words.extend(controls.words.iter().map(String::as_str));
            self.page.call(&words, &[]);
            self.controls = Some(controls);
        }
        self.page
            .call(&["wake", &shell.next_wake().as_millis().to_string()], &[]);
    }

    /// Runs a playtest that is in the storage, to show that this build gives the desktop's frames.
    fn playtest(&self, path: &Path) {
        let data = self.data_folder();
        let mut report = String::new();
        match Script::read(&data.files, path) {
            Ok(script) => {
                for case in &script.cases {
                    report += &match run_case(&script, case, &data, OnDifference::Fail, || None) {
                        Ok(_) => "passed\n".into(),
                        Err(error) => format!("{}: {}\n", script.place(error.span), error.message),
                    };
                }
            }
            Err(error) => report = error.to_string(),
        }
        self.page.call(&["tested"], report.as_bytes());
    }
}

struct Browser(Arc<dyn Page>);

impl Outside for Browser {
    fn platform(&self) -> Platform {
        Platform::Browser
    }

    fn fresh_setup(&self) -> Setup {
        let seed = ask(&*self.0, &["seed"]).and_then(|seed| seed.parse().ok());
        let date = ask(&*self.0, &["date"]).and_then(|date| date.parse().ok());
        let setup = Setup::seeded(seed.unwrap_or(0));
        Setup {
            start: date.unwrap_or(setup.start),
            ..setup
        }
    }

    fn packed_player(&self) -> String {
        ask(&*self.0, &["player"]).unwrap_or_default()
    }
}
