//! A game being played: its keys, its pause menu, rewinding and what follows its end.

mod captures;
mod pacer;
mod pad;
mod view;

use std::time::Duration;

use super::editor::Editor;
use super::event::{Event, Pointer, Press, Stroke};
use super::grid::Size;
use super::keys::{Keys, bind, function, key};
use super::manual::Manual;
use super::menu::Menu;
use super::screen::{Below, Context, Farewell, Focus, HasTime, Next, Screen};
use super::view::View;
use crate::cartridge::Cartridge;
use crate::console::waiting::Keyboard;
use crate::console::{Console, Input};
use crate::machine::input::{BACKSPACE, ENTER, Key};
use crate::playtest::player::Blame;
use crate::session::{Launch, Need, Session};
use crate::store::Origin;
use crate::store::files::FileResult;
use crate::typography;
use pacer::{BUSY_WAKE, Pacer};

const SAVE_INTERVAL: Duration = Duration::from_millis(200);
const TIME_PER_REWIND_STEP: Duration = Duration::from_millis(50);
/// A key that was meant for the game's last moment must not dismiss its last frame.
const END_GRACE: Duration = Duration::from_millis(400);
/// Two seconds of the machine's time can take an ON END handler hours of real time.
const LONGEST_QUIT: Duration = Duration::from_secs(5);

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Menu,
    Manual,
    Edit,
    Pause,
    Restart,
    Rewind,
    SavePicture,
    SaveClip,
    Resume,
    Quit,
}

#[rustfmt::skip]
const KEYS: Keys<Action> = Keys(&[
    bind(&[key(Stroke::Escape)], Action::Menu, "MENU", "PAUSE, WITH A MENU"),
    bind(&[function(1)], Action::Manual, "MANUAL", "THIS MANUAL"),
    bind(&[function(2)], Action::Edit, "EDIT THAT LINE", "READ OR EDIT THE PROGRAM"),
    bind(&[function(3)], Action::Pause, "", "THE GAME'S OWN PAUSE KEY"),
    bind(&[function(5)], Action::Restart, "AGAIN", "RESTART"),
    bind(&[function(7)], Action::Rewind, "REWIND", "HOLD TO REWIND"),
    bind(&[function(8)], Action::SavePicture, "", "SAVE A PICTURE"),
    bind(&[function(9)], Action::SaveClip, "", "SAVE THE LAST 10 SECONDS"),
]);

const MENU: [(&str, Action); 4] = [
    ("RESUME", Action::Resume),
    ("RESTART", Action::Restart),
    ("MANUAL", Action::Manual),
    ("QUIT TO SHELF", Action::Quit),
];

/// Who started a game.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Starter {
    Shelf,
    /// It lies below, and gets any error.
    Editor,
    /// The command line, which gets a summary.
    Command,
}

/// What follows the program's end.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Ending {
    /// The last frame stays until a key is pressed.
    AwaitKey,
    /// It stays until the watched file is saved.
    AwaitSave,
    /// The script goes on, and at its end the console closes.
    FollowScript,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Playing,
    /// Another screen is on top, and the clock stands still.
    Covered,
    /// With the time until the next step back.
    Rewinding(Duration),
    /// With how long it has taken so far.
    Quitting(Duration),
}

pub struct Play {
    pacer: Pacer,
    launch: Launch,
    starter: Starter,
    mode: Mode,
    since_end: Duration,
    since_save: Duration,
}

/// A cartridge's HELP, followed by the console's keys.
pub fn manual(cartridge: &Cartridge) -> Manual {
    let mut help = cartridge.layout().label.help.join("\n");
    if help.is_empty() {
        help = "THIS CARTRIDGE HAS NO MANUAL. REM HELP: LINES IN ITS ROM WOULD MAKE ONE.".into();
    }
    let pad = [
        ("ARROWS", "THE PAD"),
        ("Z, SPACE", "BUTTON A"),
        ("X", "BUTTON B"),
    ];
    Manual::new(&cartridge.title())
        .text(&help)
        .keys(pad.map(|(names, help)| (names.into(), help)).into())
        .keys(KEYS.help())
        .keys(super::KEYS.help())
}

impl Play {
    pub fn start(launch: Launch, starter: Starter, context: &mut Context) -> FileResult<Self> {
        let session = launch.start((context.fresh_setup)())?;
        context.notice = None;
        Ok(Self {
            pacer: Pacer::new(session),
            launch,
            starter,
            mode: Mode::Playing,
            since_end: Duration::ZERO,
            since_save: Duration::ZERO,
        })
    }

    fn session(&self) -> &Session {
        &self.pacer.session
    }

    pub fn console(&self) -> &Console {
        self.session().console()
    }

    fn is_running(&self) -> bool {
        self.console().is_running()
    }

    fn ending(&self) -> Ending {
        match &self.launch {
            Launch {
                watched: Some(_), ..
            } => Ending::AwaitSave,
            Launch {
                playback: Some(_), ..
            } => Ending::FollowScript,
            _ => Ending::AwaitKey,
        }
    }

    fn press(&mut self, press: Press, context: &mut Context) -> Next {
        match (KEYS.action(press), self.mode) {
            (Some(action @ (Action::SavePicture | Action::SaveClip)), _) => {
                self.act(action, context)
            }
            (_, Mode::Rewinding(_)) | (Some(_), Mode::Quitting(_)) => Next::Stay,
            (Some(action), _) => self.act(action, context),
            _ if press.alt || matches!(press.stroke, Stroke::Function(_)) => Next::Stay,
            _ if !self.is_running() && !press.is_repeat => self.dismiss(),
            _ => {
                match press.stroke {
                    Stroke::Character(key) if !press.control => self.type_text(&key.to_string()),
                    Stroke::Enter => self.type_text(&ENTER.to_string()),
                    Stroke::Backspace => self.type_text(&BACKSPACE.to_string()),
                    _ => {}
                }
                Next::Stay
            }
        }
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let can_pause = self.is_running() || self.ending() == Ending::AwaitSave;
        match action {
            Action::Menu | Action::Pause if can_pause => return self.pause(action),
            Action::Menu => return self.dismiss(),
            Action::Manual => return Next::Open(Box::new(manual(self.console().cartridge()))),
            Action::Edit => return self.edit(context),
            Action::Restart => return self.restart(context),
            Action::Resume => return Next::Uncover,
            Action::Quit if self.session().is_scripted() || !self.is_running() => {
                return Next::Close;
            }
            Action::Quit => {
                self.pacer.give(Input::Quit);
                self.mode = Mode::Quitting(Duration::ZERO);
                return Next::Uncover;
            }
            Action::SavePicture => {
                context.notify(captures::save_picture(self.console(), &context.data))
            }
            Action::SaveClip => {
                context.notify(captures::save_clip(
                    &self.pacer.clip,
                    self.console(),
                    &context.data,
                ));
            }
            // Rewinding is a hold, which comes as an event of its own.
            Action::Pause | Action::Rewind => {}
        }
        Next::Stay
    }

    /// An ON PAUSE handler takes over the pause key. Esc reaches it too, but the menu still opens,
    /// or there would be no way out.
    fn pause(&mut self, action: Action) -> Next {
        if self.console().waiting().handles_pause && !self.session().is_scripted() {
            self.pacer.give(Input::Pause);
            if action == Action::Pause {
                return Next::Stay;
            }
        }
        Next::Open(Box::new(Menu::new(
            "PAUSED",
            MENU.map(|(name, _)| name).into(),
        )))
    }

    fn dismiss(&self) -> Next {
        if self.since_end >= END_GRACE && self.ending() == Ending::AwaitKey {
            Next::Close
        } else {
            Next::Stay
        }
    }

    fn type_text(&mut self, text: &str) {
        let is_key = |key: &char| (' '..='~').contains(key) || [ENTER, BACKSPACE].contains(key);
        let keys: String = text
            .chars()
            .map(typography::plain_char)
            .filter(is_key)
            .collect();
        if self.focus() == Focus::Keyboard && !keys.is_empty() {
            self.pacer.give(Input::Type(keys));
        }
    }

    /// A fresh run has a fresh seed, but files that follow the whole run need it to go on.
    fn restart(&mut self, context: &mut Context) -> Next {
        if self.session().has_output(Need::Inputs) && !self.session().is_scripted() {
            self.pacer.give(Input::Restart);
            return Next::Uncover;
        }
        // The new run loads what this one saves.
        self.pacer.session.keep_everything();
        match Self::start(self.launch.clone(), self.starter, context) {
            Ok(fresh) => std::mem::replace(self, fresh).finish(context),
            Err(error) => context.warn(error),
        }
        Next::Uncover
    }

    fn edit(&mut self, context: &mut Context) -> Next {
        if self.session().is_scripted() {
            return Next::Stay;
        }
        if self.starter == Starter::Editor {
            return Next::Close;
        }
        let slot = match &self.launch.loaded.origin {
            Origin::Slot(name) => context.data.slot_named(name),
            Origin::File(_) => None,
        };
        match slot.map(|slot| Editor::open(&context.data, &slot)) {
            Some(Ok(mut editor)) => {
                editor.uncover(self.farewell(), context);
                return Next::Replace(Box::new(editor));
            }
            Some(Err(error)) => context.warn(error),
            None => context.notify("ONLY A CARTRIDGE IN A SLOT CAN BE EDITED HERE"),
        }
        Next::Stay
    }

    fn rewind(&mut self, mut wait: Duration) {
        if wait.is_zero() {
            wait = TIME_PER_REWIND_STEP;
            if self.pacer.session.rewind() {
                self.pacer.output.clear();
            }
        }
        self.mode = Mode::Rewinding(wait);
    }

    fn release_everything(&mut self) {
        self.pacer.pad.let_go();
        if matches!(self.mode, Mode::Rewinding(_)) {
            self.mode = Mode::Playing;
        }
    }

    fn farewell(&self) -> Farewell {
        Farewell {
            name: Some(self.console().cartridge().name().into()),
            error: self.console().error(),
        }
    }

    fn finish(self, context: &mut Context) {
        let mut summary = self.pacer.session.finish();
        for notice in summary.notices.drain(..) {
            context.warn(notice);
        }
        if self.starter == Starter::Command {
            if let Some(error) = summary
                .error
                .as_ref()
                .filter(|error| error.blame == Blame::File)
            {
                context.notify(&error.message);
            }
            context.summary = Some(summary);
        }
    }
}

impl Screen for Play {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        let is_playing = self.mode == Mode::Playing;
        let click_is_button = !self.console().waiting().uses_gamepad;
        match *event {
            Event::Press(press) => return self.press(press, context),
            Event::Choice(index) => return self.act(MENU[index].1, context),
            Event::FocusLost => self.release_everything(),
            Event::Rewind(true) if is_playing && !self.session().is_scripted() => {
                self.mode = Mode::Rewinding(Duration::ZERO);
            }
            Event::Rewind(false) if matches!(self.mode, Mode::Rewinding(_)) => {
                self.mode = Mode::Playing
            }
            Event::Pad(key, true) => self.pacer.pad.press(key),
            Event::PadRepeat(key) if is_playing => {
                let arrows = &self.console().cartridge().layout().label.arrows;
                self.type_text(&String::from_iter(arrows.get(key as usize)));
            }
            Event::Pad(key, false) => self.pacer.pad.release(key),
            Event::Pointer(Pointer::Down(_)) if is_playing && !self.is_running() => {
                return self.dismiss();
            }
            Event::Pointer(Pointer::Down(_)) if click_is_button => self.pacer.pad.press(Key::A),
            Event::Pointer(Pointer::Up) if click_is_button => self.pacer.pad.release(Key::A),
            Event::Paste(ref text) if is_playing => self.type_text(&typography::normalise(text)),
            _ => {}
        }
        Next::Stay
    }

    fn view<'a>(&'a self, size: Size, _: Below<'a>) -> View<'a> {
        view::of(self, size)
    }

    fn focus(&self) -> Focus {
        match self.console().waiting().keyboard {
            _ if !self.is_running() => Focus::Menu,
            Keyboard::Off => Focus::Pad,
            Keyboard::On | Keyboard::WantsLine => Focus::Keyboard,
        }
    }

    fn advance(&mut self, elapsed: Duration, has_time: HasTime, context: &mut Context) -> Next {
        match self.mode {
            Mode::Rewinding(wait) => self.rewind(wait.saturating_sub(elapsed)),
            _ => context
                .samples
                .extend(self.pacer.run_for(elapsed, has_time)),
        }
        if self.ending() == Ending::AwaitSave
            && self.since_end.is_zero()
            && let Some(error) = self.console().error()
        {
            context
                .log
                .push(error.render_error(&self.launch.loaded.file_name()));
        }
        self.since_end = if self.is_running() {
            Duration::ZERO
        } else {
            self.since_end + elapsed.max(Duration::from_nanos(1))
        };
        let has_failed = self.console().error().is_some();
        match self.mode {
            _ if has_failed && self.starter == Starter::Editor => return Next::Close,
            Mode::Quitting(_) if has_failed => self.mode = Mode::Playing,
            Mode::Quitting(so_far) if !self.is_running() || so_far > LONGEST_QUIT => {
                return Next::Close;
            }
            Mode::Quitting(so_far) => self.mode = Mode::Quitting(so_far + elapsed),
            _ => {}
        }
        if self.session().is_over() && self.ending() != Ending::AwaitSave {
            Next::Close
        } else {
            Next::Stay
        }
    }

    fn next_wake(&mut self) -> Duration {
        match self.mode {
            Mode::Rewinding(wait) => wait,
            _ => self.pacer.next_wake(),
        }
    }

    fn tend(&mut self, elapsed: Duration, context: &mut Context) {
        self.since_save += elapsed;
        if self.since_save >= SAVE_INTERVAL && !matches!(self.mode, Mode::Rewinding(_)) {
            self.since_save = Duration::ZERO;
            self.pacer.session.keep_saved_data();
        }
        for notice in self.pacer.session.take_notices() {
            context.warn(notice);
        }
    }

    fn cover(&mut self) {
        self.pacer.pad.let_go();
        self.mode = Mode::Covered;
    }

    fn uncover(&mut self, _: Farewell, _: &mut Context) {
        if self.mode == Mode::Covered {
            self.mode = Mode::Playing;
        }
    }

    /// Presses the quit key, and runs any handler as fast as it goes.
    fn wind_down(&mut self, has_time: HasTime, _: &mut Context) {
        if self.is_running() && !self.session().is_scripted() {
            self.pacer.give(Input::Quit);
            while self.is_running() && !self.session().is_over() && has_time() {
                self.pacer.run_for(BUSY_WAKE, has_time);
            }
        }
    }

    fn close(self: Box<Self>, context: &mut Context) -> Result<Farewell, Box<dyn Screen>> {
        let farewell = self.farewell();
        context.is_closing |= self.ending() == Ending::FollowScript;
        context.notice = None;
        self.finish(context);
        Ok(farewell)
    }
}
