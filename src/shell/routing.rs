//! Where a host's event goes: to a key that works everywhere, or to the screen on top.

use std::path::Path;

use crate::capture::png;
use crate::machine::input::Key;
use crate::shell::Shell;
use crate::shell::input::{Button, Event, GLOBAL_KEYS, GlobalAction, Pointer, Press, Stroke, key};
use crate::shell::screen::{Focus, Request};
use crate::shell::screens::browser;
use crate::shell::screens::dialogs::Menu;
use crate::shell::screens::settings::SettingsScreen;
use crate::store::files::{FileResult, display_path};

impl Shell {
    pub fn handle(&mut self, event: Event) {
        match event {
            Event::Close => self.context.is_closing = true,
            Event::Dismiss => self.context.notice = None,
            Event::FileChanged => {
                if let Err(error) = self.reload() {
                    self.context.warn(error);
                }
            }
            Event::FileDropped(path) if self.focus() == Focus::Canvas => {
                match self.context.data.files.read_regular(&path, png::FILE_LIMIT) {
                    Ok(bytes) => self.pass(Event::FileGiven(display_path(&path), Some(bytes))),
                    Err(error) => self.context.notify(error),
                }
            }
            Event::FileGiven(_, Some(_)) if self.focus() == Focus::Canvas => self.pass(event),
            Event::FileDropped(path) => self.play_file(&path),
            Event::FileGiven(name, bytes) => self.receive_file(&name, bytes),
            Event::Hidden => {
                for screen in &mut self.stack.0 {
                    screen.suspend(&mut self.context);
                }
                self.pass(event);
            }
            Event::Press(press) => self.press(press),
            Event::Gamepad(button, is_down) => self.gamepad(button, is_down),
            Event::Pointer(pointer) => self.point(pointer),
            _ => self.pass(event),
        }
    }

    fn pass(&mut self, event: Event) {
        if let Some(answer) = self.stack.pass(event, &mut self.context) {
            self.handle(answer);
        }
    }

    fn press(&mut self, press: Press) {
        let action = GLOBAL_KEYS.action(press);
        let acts_once = matches!(press.stroke, Stroke::Function(_) | Stroke::Escape)
            || action.is_some_and(|action| action != GlobalAction::Paste);
        if press.is_repeat && acts_once {
            return;
        }
        let interrupts = !self.context.surface.has_pixels()
            && !matches!(
                self.focus(),
                Focus::Text {
                    has_selection: true
                } | Focus::Canvas
            );
        match action {
            Some(GlobalAction::Commands) => self.open_commands(),
            Some(GlobalAction::Mute) => {
                self.is_muted = !self.is_muted;
                self.context.notify(if self.is_muted {
                    "Sound off"
                } else {
                    "Sound on"
                });
            }
            Some(GlobalAction::FullScreen) => self.context.requests.push(Request::ToggleFullScreen),
            Some(GlobalAction::Settings) => self.stack.open(Box::new(SettingsScreen::default())),
            Some(GlobalAction::Paste) => self
                .context
                .requests
                .push(Request::Paste(self.clipboard.clone())),
            Some(GlobalAction::Quit) => self.context.is_closing = true,
            Some(GlobalAction::Interrupt) if interrupts => self.context.is_closing = true,
            Some(GlobalAction::Interrupt) | None => self.pass(Event::Press(press)),
        }
    }

    fn open_commands(&mut self) {
        let mut commands = self.stack.top().commands();
        if commands.is_empty() {
            // A game has a menu of its own, and any other such screen just closes.
            return self.pass(Event::Press(Press::plain(Stroke::Escape)));
        }
        if let Focus::Text { .. } | Focus::Canvas = self.focus() {
            commands.push(GLOBAL_KEYS.hint(GlobalAction::Paste));
        }
        let last = if self.context.is_in_browser() {
            GlobalAction::FullScreen
        } else {
            GlobalAction::Quit
        };
        commands.extend(GLOBAL_KEYS.hints(&[GlobalAction::Mute, GlobalAction::Settings, last]));
        self.context.notice = None;
        self.stack
            .open(Box::new(Menu::of_commands("Commands", commands)));
    }

    /// In a game it is the pad, and anywhere else it stands in for keys.
    fn gamepad(&mut self, button: Button, is_down: bool) {
        let chord = match button {
            Button::Start if is_down => return self.open_commands(),
            _ if !is_down || matches!(self.focus(), Focus::Pad | Focus::Keyboard) => {
                return self.pass(Event::Gamepad(button, is_down));
            }
            Button::Pad(Key::Up) => key(Stroke::Up),
            Button::Pad(Key::Down) => key(Stroke::Down),
            Button::Pad(Key::Left) => key(Stroke::Left),
            Button::Pad(Key::Right) => key(Stroke::Right),
            Button::Pad(Key::B) => key(Stroke::Escape),
            // No button may type into a listing.
            _ if matches!(self.focus(), Focus::Text { .. }) && !self.stack.top().is_dialog() => {
                return self.open_commands();
            }
            Button::Pad(Key::A) => key(Stroke::Enter),
            Button::Previous => key(Stroke::Tab).shift(),
            Button::Following => key(Stroke::Tab),
            Button::Start | Button::Extra => return self.open_commands(),
        };
        self.press(chord.press());
    }

    fn point(&mut self, pointer: Pointer) {
        let surface = self.context.surface;
        let spot_at = |point| {
            self.stack
                .view(&self.context)
                .spot_at(surface.coarse(point))
                .cloned()
        };
        match pointer {
            Pointer::Move(_) if self.held.is_some() => {}
            Pointer::Move(point) => match spot_at(point).map(|spot| spot.down) {
                Some(Event::Click(item)) => self.pass(Event::Hover(item)),
                _ => self.pass(Event::Pointer(Pointer::Move(surface.coarse(point)))),
            },
            Pointer::Down(point) => match spot_at(point) {
                Some(spot) => {
                    self.held = Some(Vec::from_iter(spot.up));
                    self.handle(spot.down);
                }
                None => self.pass(Event::Pointer(Pointer::Down(surface.coarse(point)))),
            },
            Pointer::Up => {
                for event in self.held.take().unwrap_or(vec![Event::Pointer(pointer)]) {
                    self.pass(event);
                }
            }
            Pointer::Scroll(_) => self.pass(Event::Pointer(pointer)),
        }
    }

    fn play_file(&mut self, path: &Path) {
        if self.stack.close_from(1, &mut self.context) {
            let next = browser::run_file(path, &mut self.context);
            self.stack.follow(0, next, &mut self.context);
        }
    }

    fn receive_file(&mut self, name: &str, bytes: Option<Vec<u8>>) {
        let context = &mut self.context;
        match bytes {
            _ if context.is_one_game => {}
            None => context.notify(format!("{name} cannot be read")),
            Some(bytes) => {
                let stored = context.data.import_bytes(name.as_ref(), bytes);
                context.to_select = stored.as_ref().ok().map(|stored| stored.origin());
                context.report(stored.map(|stored| context.data.describe_place(&stored)));
            }
        }
    }

    /// Starts the watched file again, unless that would close an editor.
    fn reload(&mut self) -> FileResult {
        match self.launch.clone() {
            Some(mut launch) if !self.stack.has_text() => {
                launch.reload()?;
                self.launch(launch)
            }
            _ => Ok(()),
        }
    }
}
