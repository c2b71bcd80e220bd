//! A game being played: its input, rewinding, and what follows its end.

mod buttons;
mod captures;
mod commands;
mod debugging;
mod pacer;
mod pad;
mod start;
mod view;

use std::time::Duration;

use crate::capture::png::Picture;
use crate::console::waiting::KeyboardState;
use crate::console::{Console, Input};
use crate::machine::input::{BACKSPACE, ENTER, Key};
use crate::playtest::player::ErrorCause;
use crate::session::{KeptGame, Launch, Session};
use crate::shell::input::{Button, Event, Hint, Pointer, Press, Stroke};
use crate::shell::screen::{Context, Farewell, Focus, HasTime, Next, Screen};
use crate::shell::ui::View;
use crate::store::files::FileResult;
use crate::timeline::Breakpoints;
use crate::typography;
use buttons::Buttons;
use commands::{Action, KEYS, MENU};
use pacer::{BUSY_WAKE, Pacer};

pub use commands::manual;
pub use debugging::Trial;
pub use start::open;

const SAVE_INTERVAL: Duration = Duration::from_millis(200);
const TIME_PER_REWIND_STEP: Duration = Duration::from_millis(50);
/// A key that was meant for the game's last moment must not dismiss its last frame.
const END_GRACE: Duration = Duration::from_millis(400);
/// Two seconds of the machine's time can take an ON END handler hours of real time.
const LONGEST_QUIT: Duration = Duration::from_secs(5);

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
    /// A kept game is being replayed up to where it was left.
    Resuming,
    Playing,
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
    buttons: Buttons,
    breakpoints: Breakpoints,
    /// The debugger opens as soon as any replay is over.
    pub is_to_debug: bool,
    /// The player has left, and the game was kept as it was then.
    is_left: bool,
    /// The kept game is an earlier moment of this one.
    owns_kept_game: bool,
    /// When the program was first seen to have ended.
    ended_at: Option<Duration>,
    since_save: Duration,
}

impl Play {
    pub fn start(launch: Launch, starter: Starter, context: &mut Context) -> FileResult<Self> {
        let session = launch.start(context.outside.fresh_setup())?;
        context.notice = None;
        Ok(Self {
            buttons: Buttons::of(session.console().cartridge()),
            pacer: Pacer::new(session),
            mode: if launch.continues.is_some() {
                Mode::Resuming
            } else {
                Mode::Playing
            },
            owns_kept_game: launch.continues.is_some(),
            launch,
            starter,
            breakpoints: Breakpoints::new(),
            is_to_debug: false,
            is_left: false,
            ended_at: None,
            since_save: Duration::ZERO,
        })
    }

    pub fn session(&self) -> &Session {
        &self.pacer.session
    }

    pub fn console(&self) -> &Console {
        self.session().console()
    }

    fn is_running(&self) -> bool {
        self.console().is_running()
    }

    fn is_at_input(&self) -> bool {
        self.console().waiting().keyboard == KeyboardState::WantsLine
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
            _ if !self.is_running() && !press.is_repeat => self.dismiss_after_grace(context),
            _ => {
                match press.stroke {
                    _ if let Some(key) = press.typed() => self.type_text(&key.to_string()),
                    Stroke::Enter => self.type_text(&ENTER.to_string()),
                    Stroke::Backspace => self.type_text(&BACKSPACE.to_string()),
                    _ => {}
                }
                Next::Stay
            }
        }
    }

    /// A gamepad is the pad. What the game leaves unused of it works the on-screen keys.
    fn gamepad(&mut self, button: Button) {
        let is_free = !self.buttons.reads_pad && !self.buttons.words.is_empty();
        let has_arrows = !self.console().cartridge().layout().label.arrows.is_empty();
        match button {
            Button::Previous => self.buttons.choose(-1),
            Button::Following => self.buttons.choose(1),
            Button::Pad(Key::Left | Key::Up) if is_free && !has_arrows => self.buttons.choose(-1),
            Button::Pad(Key::Right | Key::Down) if is_free && !has_arrows => self.buttons.choose(1),
            Button::Pad(Key::B) if is_free => self.buttons.choose(1),
            Button::Pad(key) if !is_free || key != Key::A => self.pacer.pad.press(key),
            Button::Pad(_) | Button::Extra => {
                let index = self.buttons.chosen();
                self.type_word(index);
            }
            Button::Start => {}
        }
    }

    fn type_word(&mut self, index: usize) {
        self.type_text(&self.buttons.text(index, self.is_at_input()));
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

    fn dismiss(&self) -> Next {
        if self.ending() == Ending::AwaitKey {
            Next::Close
        } else {
            Next::Stay
        }
    }

    fn dismiss_after_grace(&self, context: &Context) -> Next {
        match self.ended_at {
            Some(time) if context.now - time >= END_GRACE => self.dismiss(),
            _ => Next::Stay,
        }
    }

    fn resume(&mut self, has_time: HasTime, context: &mut Context) {
        while has_time() && self.mode == Mode::Resuming {
            if self.pacer.session.catch_up() {
                self.mode = Mode::Playing;
                let left = self
                    .launch
                    .continues
                    .as_ref()
                    .and_then(|kept| kept.screen.as_ref());
                if !self.is_to_debug && left != Some(&Picture::of(self.console().frame())) {
                    context.warn("the kept game was replayed, but did not arrive at the frame that it was left on");
                }
            }
        }
    }

    fn rewind(&mut self, mut wait: Duration) {
        if wait.is_zero() {
            wait = TIME_PER_REWIND_STEP;
            self.pacer.step_back();
        }
        self.mode = Mode::Rewinding(wait);
    }

    fn release_everything(&mut self) {
        self.pacer.pad.let_go();
        if matches!(self.mode, Mode::Rewinding(_)) {
            self.mode = Mode::Playing;
        }
    }

    /// Keeps a running game to be continued, or forgets one that was continued to its end.
    fn keep(&mut self, context: &mut Context) {
        let is_trial = self.starter == Starter::Editor || self.ending() != Ending::AwaitKey;
        if is_trial || self.mode == Mode::Resuming {
            return;
        }
        self.pacer.session.finish_microsecond();
        let origin = &self.launch.loaded.origin;
        let timeline = self.session().timeline();
        // A glance at a game must not replace one that somebody has played.
        let is_glance = timeline.past_inputs().is_empty()
            && !self.owns_kept_game
            && context.data.has_kept_game(origin);
        if self.is_running() && !is_glance {
            match KeptGame::write(&context.data, origin, timeline) {
                Ok(()) => self.owns_kept_game = true,
                Err(error) => context.warn(format!("the game cannot be continued later: {error}")),
            }
        } else if self.owns_kept_game {
            context.data.forget_kept_game(origin);
        }
    }

    fn leave(&mut self, context: &mut Context) {
        if !std::mem::replace(&mut self.is_left, true) {
            self.keep(context);
        }
    }

    /// Presses the machine's quit key, which may start an ON END handler.
    fn quit(&mut self, context: &mut Context) {
        self.leave(context);
        self.pacer.give(Input::Quit);
        self.mode = Mode::Quitting(Duration::ZERO);
    }

    fn note_end(&mut self, context: &mut Context) {
        if self.is_running() {
            self.ended_at = None;
        } else if self.ended_at.is_none() {
            self.ended_at = Some(context.now);
            if let Some(error) = self
                .console()
                .error()
                .filter(|_| self.ending() == Ending::AwaitSave)
            {
                context
                    .log
                    .push(error.render_error(&self.launch.loaded.file_name()));
            }
        }
    }

    fn finish(self, context: &mut Context) {
        let mut summary = self.pacer.session.finish();
        context.warn_all(summary.notices.drain(..));
        if self.starter == Starter::Command {
            if let Some(error) = summary
                .error
                .as_ref()
                .filter(|error| error.cause == ErrorCause::File)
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
            Event::Press(press)
                if self.mode == Mode::Resuming && KEYS.action(press) == Some(Action::Menu) =>
            {
                return Next::Close;
            }
            _ if self.mode == Mode::Resuming => {}
            Event::Press(press) => return self.press(press, context),
            Event::Choice(index) => return self.act(MENU[index].1, context),
            Event::Debugged(ref parting) => return self.go_on(parting, context),
            Event::Hidden if self.is_running() => return Next::open(commands::menu(context)),
            Event::FocusLost => self.release_everything(),
            Event::Rewind(true) if is_playing && !self.session().is_scripted() => {
                self.mode = Mode::Rewinding(Duration::ZERO)
            }
            Event::Rewind(false) if matches!(self.mode, Mode::Rewinding(_)) => {
                self.mode = Mode::Playing
            }
            Event::Word(index) if is_playing => self.type_word(index),
            Event::Gamepad(button, true) => self.gamepad(button),
            Event::Pad(key, true) => self.pacer.pad.press(key),
            Event::Pad(key, false) | Event::Gamepad(Button::Pad(key), false) => {
                self.pacer.pad.release(key)
            }
            Event::PadRepeat(key) if is_playing => {
                let arrows = &self.console().cartridge().layout().label.arrows;
                self.type_text(&String::from_iter(arrows.get(key as usize)));
            }
            Event::Pointer(Pointer::Down(_)) if is_playing && !self.is_running() => {
                return self.dismiss_after_grace(context);
            }
            Event::Pointer(Pointer::Down(_)) if click_is_button => self.pacer.pad.press(Key::A),
            Event::Pointer(Pointer::Up) if click_is_button => self.pacer.pad.release(Key::A),
            Event::Paste(ref text) if is_playing => self.type_text(&typography::normalise(text)),
            _ => {}
        }
        Next::Stay
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, _: &Context) {
        view::draw(self, view);
    }

    fn hints(&self, context: &Context) -> Vec<Hint> {
        view::hints(self, context)
    }

    fn buttons(&self, context: &Context) -> Vec<Hint> {
        if self.console().error().is_some() {
            return Vec::new();
        }
        self.buttons.hints(&context.settings.pad)
    }

    fn focus(&self) -> Focus {
        match self.console().waiting().keyboard {
            _ if !self.is_running() || self.mode == Mode::Resuming => Focus::Menu,
            KeyboardState::Off => Focus::Pad,
            KeyboardState::On | KeyboardState::WantsLine => Focus::Keyboard,
        }
    }

    fn advance(&mut self, elapsed: Duration, has_time: HasTime, context: &mut Context) -> Next {
        let mut is_at_breakpoint = false;
        match self.mode {
            Mode::Resuming => self.resume(has_time, context),
            Mode::Rewinding(wait) => self.rewind(wait.saturating_sub(elapsed)),
            _ if self.is_to_debug => {}
            _ => is_at_breakpoint = self.pacer.run_for(elapsed, has_time, context),
        }
        self.note_end(context);
        if is_at_breakpoint || (self.mode == Mode::Playing && std::mem::take(&mut self.is_to_debug))
        {
            return self.debug(context);
        }
        let has_failed = self.mode != Mode::Resuming && self.console().error().is_some();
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
            Mode::Resuming => Duration::ZERO,
            Mode::Rewinding(wait) => wait,
            _ => self.pacer.next_wake(),
        }
    }

    fn tend(&mut self, elapsed: Duration, context: &mut Context) {
        self.since_save += elapsed;
        if self.since_save >= SAVE_INTERVAL && !matches!(self.mode, Mode::Rewinding(_)) {
            self.since_save = Duration::ZERO;
            self.pacer.session.save_progress();
        }
        context.warn_all(self.pacer.session.take_notices());
    }

    fn cover(&mut self) {
        self.release_everything();
    }

    fn suspend(&mut self, context: &mut Context) {
        if !self.is_left {
            self.keep(context);
        }
        self.pacer.session.save_as_if_ended();
    }

    /// Runs any ON END handler as fast as it goes.
    fn wind_down(&mut self, has_time: HasTime, context: &mut Context) {
        if self.is_running() && !self.session().is_scripted() && self.mode != Mode::Resuming {
            self.quit(context);
            while self.is_running() && !self.session().is_over() && has_time() {
                self.pacer.run_for(BUSY_WAKE, has_time, context);
            }
        }
    }

    fn close(mut self: Box<Self>, context: &mut Context) -> Result<Farewell, Box<dyn Screen>> {
        let error = self.console().error();
        if self.starter == Starter::Editor && self.mode != Mode::Resuming {
            self.leave_trial(self.session().timeline().now(), None, context);
        }
        context.is_closing |= self.ending() == Ending::FollowScript;
        context.to_select = Some(self.launch.loaded.origin.clone());
        self.leave(context);
        self.finish(context);
        Ok(error)
    }
}
