//! A game being played: its clock, its keys, its pause menu and rewinding.

mod captures;
mod pad;
mod view;

use std::collections::VecDeque;
use std::time::Duration;

use super::event::{self, Event, Pointer, Press, Stroke};
use super::manual::Manual;
use super::{HasTime, IDLE_WAKE, Request, Surface};
use crate::console::Input;
use crate::diagnostic::Diagnostic;
use crate::machine::clock::Micros;
use crate::machine::input::{BACKSPACE, ENTER, Key};
use crate::session::Session;
use crate::storage::DataFolder;
use pad::Pad;

/// While sound plays or the program works, it is advanced this often.
const BUSY_WAKE: Duration = Duration::from_millis(8);
/// Samples keep flowing this long after the last one that was heard, to push it through the device.
const SOUND_TAIL: Duration = Duration::from_millis(200);
const SAVE_INTERVAL: Duration = Duration::from_millis(200);
const TIME_PER_REWIND_STEP: Duration = Duration::from_millis(50);
/// A key that was meant for the game's last moment must not dismiss its last frame.
const END_GRACE: Duration = Duration::from_millis(400);
/// Two seconds of the machine's time can take an ON END handler hours of real time.
const LONGEST_QUIT: Duration = Duration::from_secs(5);
const RECENT_OUTPUT_BYTES: usize = 4096;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Choice {
    Resume,
    Restart,
    Manual,
    Quit,
}

const MENU: [(Choice, &str); 4] = [
    (Choice::Resume, "RESUME"),
    (Choice::Restart, "RESTART"),
    (Choice::Manual, "MANUAL"),
    (Choice::Quit, "QUIT TO SHELF"),
];

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mode {
    Playing,
    /// With the index of the selected choice.
    Menu(usize),
    /// With the time until the next step back.
    Rewinding(Duration),
    /// With how long it has taken so far.
    Quitting(Duration),
}

pub struct Play {
    pub session: Session,
    /// It is the run that the command line asked for.
    pub is_launched: bool,
    is_watched: bool,
    mode: Mode,
    pad: Pad,
    /// Inputs wait for a point at which a script could give them too, so that recordings are exact.
    pending: VecDeque<Input>,
    since_end: Duration,
    since_sound: Duration,
    since_save: Duration,
    is_behind: bool,
    recent_output: String,
    /// How a terminal last showed the game.
    is_shown_as_picture: bool,
}

impl Play {
    pub fn new(session: Session, is_watched: bool) -> Self {
        Self {
            session,
            is_launched: false,
            is_watched,
            mode: Mode::Playing,
            pad: Pad::default(),
            pending: VecDeque::new(),
            since_end: Duration::ZERO,
            since_sound: SOUND_TAIL,
            since_save: Duration::ZERO,
            is_behind: false,
            recent_output: String::new(),
            is_shown_as_picture: false,
        }
    }

    pub fn error(&self) -> Option<Diagnostic> {
        self.session.console().error()
    }

    fn is_running(&self) -> bool {
        self.session.console().is_running()
    }

    fn is_scripted(&self) -> bool {
        self.session.plan().script.is_some()
    }

    pub fn is_being_played(&self) -> bool {
        self.is_running() && !matches!(self.mode, Mode::Menu(_))
    }

    /// Queues an input, unless a script is playing.
    pub fn send(&mut self, input: Input) {
        if !self.is_scripted() {
            self.pending.push_back(input);
        }
    }

    pub fn release_everything(&mut self) {
        self.pad.let_go();
        if matches!(self.mode, Mode::Rewinding(_)) {
            self.mode = Mode::Playing;
        }
    }

    pub(super) fn handle(
        &mut self,
        event: &Event,
        surface: Surface,
        data: &DataFolder,
    ) -> Option<Request> {
        let is_playing = self.mode == Mode::Playing && self.is_running();
        let click_is_button = !self.session.console().machine().input.uses_gamepad;
        match (event, self.mode) {
            (Event::FocusLost, _) => self.release_everything(),
            (Event::Rewind(true), Mode::Playing) if !self.is_scripted() => {
                self.mode = Mode::Rewinding(Duration::ZERO)
            }
            (Event::Rewind(false), Mode::Rewinding(_)) => self.mode = Mode::Playing,
            (&Event::Pad(key, false), _) => self.pad.release(key),
            (&Event::Pad(key, true), Mode::Playing | Mode::Rewinding(_) | Mode::Quitting(_)) => {
                self.pad.press(key)
            }
            (&Event::Pointer(pointer), Mode::Menu(_)) => {
                return self.point_at_menu(pointer, surface);
            }
            (Event::Pointer(Pointer::Down(_)), Mode::Playing) if !is_playing => {
                return self.dismiss();
            }
            (Event::Pointer(Pointer::Down(_)), _) if click_is_button => self.pad.press(Key::A),
            (Event::Pointer(Pointer::Up), _) if click_is_button => self.pad.release(Key::A),
            (Event::Paste(text), _) if is_playing => {
                self.type_text(&crate::typography::normalise(text))
            }
            (&Event::Press(press), _) => return self.press(press, data),
            _ => {}
        }
        None
    }

    fn press(&mut self, press: Press, data: &DataFolder) -> Option<Request> {
        match (press.stroke, self.mode) {
            (Stroke::Function(_) | Stroke::Escape, _) if press.is_repeat => {}
            (event::SAVE_PICTURE, _) => {
                return Some(Request::Notice(captures::save_picture(&self.session, data)));
            }
            (event::SAVE_CLIP, _) => {
                return Some(Request::Notice(captures::save_clip(&self.session, data)));
            }
            (_, Mode::Rewinding(_)) => {}
            (Stroke::Function(_) | Stroke::Escape, Mode::Quitting(_)) => {}
            (event::MANUAL, _) => return self.choose(Choice::Manual),
            (event::EDIT, _) => return Some(Request::EditRunningGame),
            (event::RUN, _) => return self.choose(Choice::Restart),
            (stroke, Mode::Menu(selected)) => return self.press_in_menu(stroke, selected),
            (stroke @ (Stroke::Escape | event::PAUSE), _)
                if self.is_running() || self.is_watched =>
            {
                self.pause(stroke == Stroke::Escape)
            }
            (Stroke::Function(_), _) => {}
            _ if !self.is_running() => return self.dismiss().filter(|_| !press.is_repeat),
            (Stroke::Character(character), _) if !press.control => {
                self.type_text(character.encode_utf8(&mut [0; 4]))
            }
            (Stroke::Enter, _) => self.type_text(&ENTER.to_string()),
            (Stroke::Backspace, _) => self.type_text(&BACKSPACE.to_string()),
            _ => {}
        }
        None
    }

    /// An ON PAUSE handler takes over the pause key. Esc reaches it too, but the menu still opens,
    /// or there would be no way out.
    fn pause(&mut self, always_opens_menu: bool) {
        let has_handler = self.session.console().vm().handles_pause() && !self.is_scripted();
        if has_handler {
            self.send(Input::Pause);
        }
        if always_opens_menu || !has_handler {
            self.pad.let_go();
            self.mode = Mode::Menu(0);
        }
    }

    fn dismiss(&self) -> Option<Request> {
        (self.since_end >= END_GRACE && !self.is_watched && !self.is_scripted())
            .then_some(Request::Leave)
    }

    fn type_text(&mut self, text: &str) {
        let is_key = |key: &char| (' '..='~').contains(key) || [ENTER, BACKSPACE].contains(key);
        let keys: String = text
            .chars()
            .map(crate::typography::plain_char)
            .filter(is_key)
            .collect();
        if self.session.console().machine().input.is_keyboard_on && !keys.is_empty() {
            self.send(Input::Type(keys));
        }
    }

    fn press_in_menu(&mut self, stroke: Stroke, selected: usize) -> Option<Request> {
        match stroke {
            Stroke::Up => self.mode = Mode::Menu((selected + MENU.len() - 1) % MENU.len()),
            Stroke::Down | Stroke::Tab => self.mode = Mode::Menu((selected + 1) % MENU.len()),
            Stroke::Enter | Stroke::Character(' ') => return self.choose(MENU[selected].0),
            Stroke::Escape | event::PAUSE => return self.choose(Choice::Resume),
            _ => {}
        }
        None
    }

    fn point_at_menu(&mut self, pointer: Pointer, surface: Surface) -> Option<Request> {
        let (Pointer::Move(point) | Pointer::Down(point)) = pointer else {
            return None;
        };
        let index = view::menu_choice_at(point, surface)?;
        self.mode = Mode::Menu(index);
        matches!(pointer, Pointer::Down(_))
            .then(|| self.choose(MENU[index].0))
            .flatten()
    }

    fn choose(&mut self, choice: Choice) -> Option<Request> {
        match choice {
            Choice::Manual => {
                return Some(Request::Manual(Manual::of(
                    self.session.console().cartridge(),
                )));
            }
            Choice::Quit if self.is_scripted() || !self.is_running() => {
                return Some(Request::Leave);
            }
            Choice::Quit => {
                self.send(Input::Quit);
                self.mode = Mode::Quitting(Duration::ZERO);
            }
            Choice::Resume | Choice::Restart => self.mode = Mode::Playing,
        }
        (choice == Choice::Restart).then_some(Request::Restart)
    }

    pub(super) fn advance(&mut self, elapsed: Duration, has_time: HasTime) -> Option<Request> {
        match self.mode {
            Mode::Menu(_) => {}
            Mode::Rewinding(wait) => self.rewind(wait.saturating_sub(elapsed)),
            Mode::Playing | Mode::Quitting(_) => self.run_for(elapsed, has_time),
        }
        self.since_end = if self.is_running() {
            Duration::ZERO
        } else {
            self.since_end + elapsed
        };
        self.since_sound = self.since_sound.saturating_add(elapsed);
        self.since_save += elapsed;
        if self.since_save >= SAVE_INTERVAL && !matches!(self.mode, Mode::Rewinding(_)) {
            self.since_save = Duration::ZERO;
            self.session.keep_saved_data();
        }
        let has_quit = match self.mode {
            Mode::Quitting(_) if self.error().is_some() => {
                self.mode = Mode::Playing;
                false
            }
            Mode::Quitting(so_far) => {
                self.mode = Mode::Quitting(so_far + elapsed);
                !self.is_running() || so_far > LONGEST_QUIT
            }
            _ => false,
        };
        (has_quit || (self.session.is_over() && !self.is_watched)).then_some(Request::Leave)
    }

    /// Time that cannot be caught up is dropped, so a heavy program runs slowly instead of freezing the console.
    fn run_for(&mut self, elapsed: Duration, has_time: HasTime) {
        let mut owed = elapsed.as_micros() as Micros;
        self.pad.wait(elapsed);
        loop {
            if self.session.is_settled() {
                self.give_inputs();
            }
            if owed == 0 || self.session.is_over() || !has_time() {
                break;
            }
            let now = self.session.console().now();
            let must_settle = !self.session.is_settled() && self.has_input_waiting();
            self.session.step(now + if must_settle { 1 } else { owed });
            owed -= self.session.console().now().saturating_sub(now);
            self.recent_output += &self.session.take_transcript();
            let excess = self
                .recent_output
                .ceil_char_boundary(self.recent_output.len().saturating_sub(RECENT_OUTPUT_BYTES));
            self.recent_output.drain(..excess);
        }
        self.is_behind = owed > 0 && !self.session.is_over();
    }

    fn has_input_waiting(&self) -> bool {
        !self.pending.is_empty()
            || (!self.is_scripted()
                && self
                    .pad
                    .differs_from(&self.session.console().machine().input))
    }

    fn give_inputs(&mut self) {
        if !self.is_scripted() {
            let changes = self
                .pad
                .take_changes(&self.session.console().machine().input);
            changes.iter().for_each(|change| self.session.input(change));
        }
        while let Some(input) = self.pending.pop_front() {
            // The handler may have been given back since the key was pressed, and only the menu stops the clock.
            if input != Input::Pause || self.session.console().vm().handles_pause() {
                self.session.input(&input);
            }
        }
    }

    fn rewind(&mut self, wait: Duration) {
        if wait.is_zero() && self.session.rewind() {
            self.pending.clear();
            self.recent_output.clear();
        }
        self.mode = Mode::Rewinding(if wait.is_zero() {
            TIME_PER_REWIND_STEP
        } else {
            wait
        });
    }

    /// Presses the quit key, and runs any handler as fast as it goes.
    pub fn quit_now(&mut self, has_time: HasTime) {
        if self.is_running() && !self.is_scripted() {
            self.send(Input::Quit);
            self.run_for(Duration::ZERO, has_time);
            while self.is_running() && has_time() {
                self.run_for(BUSY_WAKE, has_time);
            }
        }
    }

    pub fn take_sound(&mut self) -> Vec<i16> {
        let samples = self.session.take_samples();
        if samples.iter().any(|&sample| sample != 0) {
            self.since_sound = Duration::ZERO;
        }
        samples
    }

    pub fn next_wake(&mut self) -> Duration {
        match self.mode {
            Mode::Menu(_) => return IDLE_WAKE,
            Mode::Rewinding(wait) => return wait,
            _ if self.is_behind => return Duration::ZERO,
            Mode::Playing | Mode::Quitting(_) => {}
        }
        let is_busy = self.is_scripted()
            || self.has_input_waiting()
            || self.since_sound < SOUND_TAIL
            || self.session.sound().has_notes_to_finish();
        let console = self.session.console();
        let due = match console
            .vm()
            .next_activity()
            .map(|time| Duration::from_micros(time.saturating_sub(console.now())))
        {
            Some(Duration::ZERO) => BUSY_WAKE,
            // What is due at a moment happens just after it.
            Some(due) => due.saturating_add(Duration::from_micros(100)),
            None => IDLE_WAKE,
        };
        due.min(if is_busy && !self.session.is_over() {
            BUSY_WAKE
        } else {
            IDLE_WAKE
        })
    }
}
