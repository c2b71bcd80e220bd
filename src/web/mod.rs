//! The browser's host. `web/script/` has the devices, and the two talk in messages: some words,
//! and some bytes.

pub mod input;
mod storage;
#[cfg(test)]
mod tests;

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;
use std::time::Duration;

use crate::cartridge::Cartridge;
use crate::console::Setup;
use crate::export::PlayerOptions;
use crate::graphics::layers::Layers;
use crate::lesson::course;
use crate::pacing::Pacing;
use crate::playtest::runner::CaseRun;
use crate::playtest::script::Script;
use crate::session::KeptGame;
use crate::shell::input::Event;
use crate::shell::input::keyboard::{AltGr, Keyboard};
use crate::shell::ui::{Control, Surface, Window};
use crate::shell::{Outside, Platform, Request, Shell};
use crate::store::{DataFolder, Files, HostFolders, Loaded, Origin, game_folder};
use crate::typography;
use storage::Storage;

/// Stands between the words of a message.
pub const SEPARATOR: &str = "\u{1f}";
const CONSOLE_FOLDER: &str = "console";
const CLOSING_TIME: Duration = Duration::from_millis(500);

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

fn folders(data: PathBuf) -> HostFolders {
    HostFolders {
        is_user_visible: false,
        data,
        home: None,
        current: CONSOLE_FOLDER.into(),
        temporary: "console/library".into(),
    }
}

/// Makes the shell, or none if the page has not given what that needs.
type OpenShell = fn(&Host, Rc<dyn Outside>) -> Option<Shell>;

/// Runs a shell for a page. Nothing runs until the page says `start`.
///
/// What differs between the two players is held as function pointers. So the linker leaves out of
/// each player all the code that only the other one reaches.
pub struct Host {
    page: Arc<dyn Page>,
    open_shell: OpenShell,
    run_playtest: Option<fn(&Self, &Path)>,
    /// `None` for the whole console.
    game: Option<(Loaded, PlayerOptions)>,
    /// The bundle of a teacher's lessons, which comes with the console's `start`.
    lessons: Vec<u8>,
    shell: Option<Shell>,
    keyboard: Keyboard,
    window: Window,
    is_touch: bool,
    pacing: Pacing,
    /// The layers and the controls as the page was last given them.
    layers: Layers,
    controls: Vec<Control>,
    controls_message: Vec<String>,
    /// What the release of the control that is held will send.
    on_release: Option<Event>,
}

impl Host {
    /// Plays the game that comes with `start`, and has no shelf, editor or debugger.
    pub fn for_one_game(page: impl Page) -> Self {
        Self::new(page, |host, outside| {
            let (game, options) = host.game.clone()?;
            let data_in =
                |folder: &Path| DataFolder::for_one_game(host.files(), folders(folder.into()));
            let folder = game_folder::open(
                &Storage(host.page.clone()),
                Path::new("games"),
                &game.cartridge,
                |folder| Some(KeptGame::read(&data_in(folder), &game).ok()?.cartridge),
            );
            let mut shell = Shell::for_one_game(game, options, data_in(&folder), outside);
            shell.start_game();
            Some(shell)
        })
    }

    /// The whole console.
    pub fn for_console(page: impl Page) -> Self {
        Self {
            run_playtest: Some(Self::playtest),
            ..Self::new(page, |host, outside| {
                let data = DataFolder::new(host.files(), folders(CONSOLE_FOLDER.into()));
                Some(match course::unbundle(&host.lessons) {
                    Ok(lessons) => Shell::with_lessons(data, outside, lessons),
                    Err(reason) => {
                        let mut shell = Shell::new(data, outside);
                        shell.log_warning(&format!(
                            "the lessons in this page are damaged: {reason}"
                        ));
                        shell
                    }
                })
            })
        }
    }

    fn new(page: impl Page, open_shell: OpenShell) -> Self {
        let page = Arc::new(page);
        Self {
            page: page.clone(),
            open_shell,
            run_playtest: None,
            game: None,
            lessons: Vec::new(),
            shell: None,
            keyboard: Keyboard::new(AltGr::Unreported),
            window: Window::new(1, 1, 1.0),
            is_touch: false,
            pacing: Pacing::new(move || {
                Duration::try_from_secs_f64(page.milliseconds() / 1000.0).unwrap_or_default()
            }),
            layers: Layers::default(),
            controls: Vec::new(),
            controls_message: Vec::new(),
            on_release: None,
        }
    }

    /// Takes a message from the page. One that makes no sense is ignored.
    pub fn receive(&mut self, words: &[&str], bytes: &[u8]) {
        match *words {
            ["start", is_apple, ref game @ ..] => {
                self.keyboard = Keyboard::new(if is_apple == "true" {
                    AltGr::AsAlt
                } else {
                    AltGr::Unreported
                });
                if let [name, options] = *game {
                    let game = Loaded {
                        cartridge: Cartridge::new(name, &typography::decode(bytes)),
                        origin: Origin::Named("game".into()),
                    };
                    self.game = Some((game, PlayerOptions::from_words(options)));
                } else {
                    self.lessons = bytes.into();
                }
                self.open();
            }
            ["resize", width, height, density, is_touch] => {
                let side = |text: &str| text.parse().unwrap_or(1);
                self.window =
                    Window::new(side(width), side(height), density.parse().unwrap_or(1.0));
                self.is_touch = is_touch == "true";

                self.controls_message.clear();
                self.fit();
            }
            ["advance"] => {
                self.advance();
                self.show();
            }
            ["close"] => self.close(),
            ["playtest", path] => {
                if let Some(run) = self.run_playtest {
                    run(self, Path::new(path));
                }
            }
            _ => self.handle_input(words, bytes),
        }
        // A page cannot quit, so it starts again.
        if self.shell.as_ref().is_some_and(Shell::is_closed) {
            self.close();
            self.open();
        }
    }

    fn files(&self) -> Files {
        Files::new(Storage(self.page.clone()))
    }

    fn open(&mut self) {
        let outside = Rc::new(Browser(self.page.clone()));
        self.shell = (self.open_shell)(self, outside);
        self.fit();
    }

    fn close(&mut self) {
        if let Some(mut shell) = self.shell.take() {
            self.pacing.close(&mut shell, CLOSING_TIME);
            // The editor offers a text that it could not save.
            for request in shell.take_requests() {
                if let Request::Download(name, bytes) = request {
                    self.page.call(&["download", &name], &bytes);
                }
            }
        }
    }

    fn fit(&mut self) {
        if let Some(shell) = &mut self.shell {
            shell.set_surface(Surface::Window(self.window));
            shell.set_touch(self.is_touch);
        }
    }

    fn handle_input(&mut self, words: &[&str], bytes: &[u8]) {
        if self.pacing.is_behind() {
            self.advance();
        }
        let Some(shell) = &mut self.shell else { return };
        let events = match *words {
            ["press", index] => {
                let control = index
                    .parse()
                    .ok()
                    .and_then(|index: usize| self.controls.get(index));
                let Some(Control { down, up, .. }) = control else {
                    return;
                };
                self.on_release = up.clone().or(self.on_release.take());
                Vec::from_iter(down.clone())
            }
            ["release"] => Vec::from_iter(self.on_release.take()),
            _ => input::events(words, bytes, &mut self.keyboard, &shell.pad_keys()),
        };
        for event in events {
            shell.handle(event);
        }
        // A browser grants most of these only while it is handling a key or a click.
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
        self.pacing.advance(shell);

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
                self.page.call(&[service], &bytes);
            }
        }
    }

    fn show(&mut self) {
        let Some(shell) = &mut self.shell else { return };
        let sent = self.layers.fingerprints();
        shell.draw(&mut self.layers);
        for (index, layer) in self.layers.bottom_up().into_iter().enumerate() {
            if layer.fingerprint != sent[index] {
                let width = layer.pixels.width() as i64;
                let numbers = [
                    index as i64,
                    width,
                    layer.corner.x,
                    layer.corner.y,
                    layer.scale,
                ];
                let numbers = numbers.map(|number| number.to_string());
                let mut words = vec!["layer"];
                words.extend(numbers.iter().map(String::as_str));
                self.page.call(&words, &layer.rgba());
            }
        }
        let controls = shell.controls();
        let mut message = vec![
            "controls".into(),
            controls.focus.into(),
            controls.has_pad.to_string(),
        ];
        for item in &controls.items {
            let state = match item {
                Control { up: Some(_), .. } => "held",
                Control {
                    is_selected: true, ..
                } => "selected",
                _ => "",
            };
            let words = [item.role.name(), &item.label, &item.note, state];
            message.extend(words.map(|word| word.replace(SEPARATOR, "")));
        }
        self.controls = controls.items;
        if self.controls_message != message {
            self.page
                .call(&Vec::from_iter(message.iter().map(String::as_str)), &[]);
            self.controls_message = message;
        }
        let wait = self.pacing.remaining(shell.next_wake());
        self.page
            .call(&["wake", &wait.as_millis().to_string()], &[]);
    }

    /// Runs a playtest that is in the storage, to show that this build gives the desktop's frames.
    fn playtest(&self, path: &Path) {
        let data = DataFolder::new(self.files(), folders(CONSOLE_FOLDER.into()));
        let mut report = String::new();
        match Script::read(&data.files, path) {
            Ok(script) => {
                for case in &script.cases {
                    report += &match CaseRun::new(&script, case).run(&data, || None).0 {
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

/// What the shell needs to know of a browser.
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
        crate::export::page::packed(&self.0.call(&["player"], &[]).unwrap_or_default())
    }
}
