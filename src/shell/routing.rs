//! Where a host's event goes: to a key that works everywhere, or to the screen on top.

use std::any::Any;

use crate::capture::png;
use crate::machine::input::Key;
use crate::session::Launch;
use crate::shell::Shell;
use crate::shell::input::{Button, Event, GLOBAL_KEYS, GlobalAction, Pointer, Press, Stroke, key};
use crate::shell::screen::{Focus, Request};
use crate::shell::screens::dialogs::Menu;
use crate::shell::screens::play::{Play, StartGame};
use crate::shell::screens::settings::SettingsScreen;
use crate::shell::ui::bars::DismissNotice;
use crate::store::files::FileResult;
use crate::store::listing;

impl Shell {
    pub fn handle(&mut self, event: Event) {
        let (top, focus) = (self.stack.top_id(), self.focus());
        let editor_takes_file = match focus {
            Focus::Canvas => true,
            Focus::Text { .. } => !self.stack.top().is_dialog() && self.is_plain_picture(&event),
            _ => false,
        };
        let context = &mut self.context;
        if let Event::Press(_) = event {
            context.pointer = None;
        }
        match event {
            _ if self.stray_keys.is_stray(&event, top, focus, context.now) => {}
            _ if event.is_repeat() && acts_only_once(&event) => {}
            _ if let Some(action) = GLOBAL_KEYS.action(&event) => self.act(action, event),
            _ if let Some(DismissNotice) = event.message() => context.clear_notice(),
            _ if let Some(game) = event.message::<StartGame>() => {
                let next = game.start(context);
                self.stack.follow(0, next, context);
            }
            Event::Close => context.outbox.is_closing = true,
            Event::FileChanged => {
                if let Err(error) = self.reload() {
                    self.context.warn(error);
                }
            }
            Event::FileDropped(_) | Event::FileGiven(..) if editor_takes_file => self.pass(event),
            Event::FileDropped(_) => {
                if self.stack.close_from(1, context).is_ok() {
                    self.pass(event);
                }
            }
            Event::FileGiven(..) => self.stack.send_to_bottom(&event, context),
            Event::Hidden => {
                for screen in &mut self.stack.0 {
                    screen.save_now(context);
                }
                self.pass(event);
            }
            Event::Gamepad(button, is_down) => self.gamepad(button, is_down),
            Event::Pointer(pointer) => self.point(pointer),
            _ => self.pass(event),
        }
    }

    /// Whether an event brings a PNG that is not a cartridge.
    fn is_plain_picture(&self, event: &Event) -> bool {
        match event {
            Event::FileGiven(_, Some(bytes)) => listing::is_plain_picture(bytes),
            Event::FileDropped(path) => self
                .context
                .data
                .files
                .read_regular(path, png::FILE_LIMIT)
                .is_ok_and(|bytes| listing::is_plain_picture(&bytes)),
            _ => false,
        }
    }

    /// Gives an event to the screens, and then handles the result of any that closes.
    fn pass(&mut self, event: Event) {
        if let Some(result) = self.stack.pass(event, &mut self.context) {
            self.handle(result);
        }
    }

    fn act(&mut self, action: GlobalAction, event: Event) {
        let can_copy = matches!(
            self.focus(),
            Focus::Text {
                has_selection: true
            } | Focus::Canvas
        );
        let context = &mut self.context;
        match action {
            GlobalAction::Commands => self.open_commands(),
            GlobalAction::Mute => {
                self.is_muted = !self.is_muted;
                context.notify(if self.is_muted {
                    "Sound off"
                } else {
                    "Sound on"
                });
            }
            GlobalAction::FullScreen => context.request(Request::ToggleFullScreen),
            GlobalAction::Settings if (self.stack.top() as &dyn Any).is::<SettingsScreen>() => {}
            GlobalAction::Settings => self
                .stack
                .open(Box::new(SettingsScreen::default()), context),
            GlobalAction::Paste => context.request(Request::Paste(self.clipboard.clone())),
            GlobalAction::Interrupt if can_copy || context.surface.has_pixels() => self.pass(event),
            GlobalAction::Quit | GlobalAction::Interrupt => context.outbox.is_closing = true,
        }
    }

    fn open_commands(&mut self) {
        let mut commands = self.stack.top().commands();
        if commands.is_empty() {
            // Esc opens the pause menu of a game, and closes a dialog.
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
        self.context.clear_notice();
        self.stack.open(
            Box::new(Menu::of_commands("Commands", commands)),
            &mut self.context,
        );
    }

    /// A gamepad is the pad in a game, and stands in for keys anywhere else.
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
        self.handle(Event::Press(chord.press()));
    }

    fn point(&mut self, pointer: Pointer) {
        let surface = self.context.surface;
        let pointer = pointer.map(|point| surface.on_canvas(point));
        if let Pointer::Move(point) = pointer {
            self.context.pointer = Some(point);
        }
        let spot_at = |point| self.stack.view(&self.context).spot_at(point).cloned();
        match pointer {
            Pointer::Move(_) if self.on_release.is_some() => {}
            Pointer::Move(point) => {
                let hover = spot_at(point).and_then(|spot| spot.hover);
                self.pass(hover.unwrap_or(Event::Pointer(pointer)))
            }
            Pointer::Down(point) if let Some(spot) = spot_at(point) => {
                self.on_release = Some(Vec::from_iter(spot.up));
                self.handle(spot.down);
            }
            Pointer::Up if let Some(events) = self.on_release.take() => {
                for event in events {
                    self.pass(event);
                }
            }
            _ => self.pass(Event::Pointer(pointer)),
        }
    }

    /// Starts the watched file again, unless that would close an editor.
    fn reload(&mut self) -> FileResult {
        let mut screens = self.stack.0.iter();
        let play = screens.find_map(|screen| (screen.as_ref() as &dyn Any).downcast_ref::<Play>());
        let played = play.map(Play::next_launch).filter(|launch| launch.replays);
        let afresh = || {
            Some(Launch {
                continues: None,
                ..self.launch.clone()?
            })
        };
        match played.or_else(afresh) {
            Some(mut launch) if !self.stack.has_editor() => {
                launch.reload()?;
                self.launch(launch)
            }
            _ => Ok(()),
        }
    }
}

/// Whether holding a key down must not repeat it.
fn acts_only_once(event: &Event) -> bool {
    matches!(
        event,
        Event::Press(Press {
            stroke: Stroke::Function(_) | Stroke::Escape,
            ..
        })
    ) || GLOBAL_KEYS
        .action(event)
        .is_some_and(|action| action != GlobalAction::Paste)
}
