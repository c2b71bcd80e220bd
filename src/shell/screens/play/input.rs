//! Hands the player's keys, clicks and gamepad to the game.

use std::time::Duration;

use super::commands::{Action, KEYS, RestartAnyway};
use super::saving_tests::save_test;
use super::{Play, Starter, State};
use crate::console::Input;
use crate::machine::input::{BACKSPACE, ENTER, Key};
use crate::shell::input::{Button, Event, Pointer, Stroke};
use crate::shell::screen::{Context, Focus, Next, Screen};
use crate::shell::screens::debugger::{DebuggerExit, SaveTest};
use crate::typography;

/// A key that was meant for the game's last moment must not dismiss its last frame.
const END_GRACE: Duration = Duration::from_millis(400);

impl Play {
    pub(super) fn respond(&mut self, event: &Event, context: &mut Context) -> Next {
        let is_live = matches!(self.state, State::Playing | State::Ended(_));
        match (KEYS.action(event), self.state) {
            (Some(Action::Menu), State::Replaying { .. }) => return Next::Close,
            (Some(Action::Debug), State::Replaying { .. }) if self.session().is_scripted() => {
                return self.debug(context);
            }
            _ if event.message::<DebuggerExit>().is_some()
                || event.message::<SaveTest>().is_some() => {}
            (_, State::Replaying { .. }) => return Next::Stay,
            (Some(action), _)
                if is_live || matches!(action, Action::SavePicture | Action::SaveClip) =>
            {
                return self.act(action, context);
            }
            (Some(_), _) => return Next::Stay,
            (None, _) => {}
        }
        let click_is_button = !self.console().waiting().uses_gamepad;
        match (event, self.state) {
            _ if let Some(exit) = event.message::<DebuggerExit>() => {
                return self.leave_debugger(exit, context);
            }
            _ if let Some(SaveTest(run)) = event.message() => save_test(run, &self.launch, context),
            _ if let Some(RestartAnyway) = event.message() => return self.restart(context),
            (Event::Hidden, _) if self.is_running() => {
                return Next::open(super::commands::menu(context));
            }
            (Event::FocusLost | Event::Rewind(false), State::Rewinding(_)) => {
                self.state = State::Playing
            }
            (Event::Rewind(true), _)
                if is_live
                    && !self.session().is_scripted()
                    && Action::Rewind.is_offered(context) =>
            {
                self.state = State::Rewinding(Duration::ZERO)
            }
            (Event::Press(press), _)
                if press.alt || matches!(press.stroke, Stroke::Function(_)) => {}
            (Event::Press(_) | Event::Pointer(Pointer::Down(_)), State::Ended(time))
                if self.any_key_leaves()
                    && !event.is_repeat()
                    && context.now - time >= END_GRACE =>
            {
                return self.dismiss();
            }
            (Event::Press(press), State::Playing | State::Quitting(_)) => match press.stroke {
                _ if let Some(key) = press.typed() => self.type_text(&key.to_string()),
                Stroke::Enter => {
                    // A phone's keyboard adds a space to the word that it completes.
                    if context.is_touch {
                        self.erase_while(|key| key == ' ');
                    }
                    self.type_text(&ENTER.to_string());
                }
                Stroke::Backspace => self.type_text(&BACKSPACE.to_string()),
                _ => {}
            },
            (&Event::WordButton(index), State::Playing) => self.type_word(index),
            (Event::Paste(text), State::Playing) => self.type_text(&typography::normalise(text)),
            (&Event::PadRepeat(key), State::Playing) => {
                let arrows = &self.console().cartridge().layout().label.arrows;
                self.type_text(&String::from_iter(arrows.get(key as usize)));
            }
            (&Event::Gamepad(button, true), _) => self.gamepad(button),
            (&Event::Pad(key, true), _) => self.pacer.pad.press(key),
            (&(Event::Pad(key, false) | Event::Gamepad(Button::Pad(key), false)), _) => {
                self.pacer.pad.release(key)
            }
            (Event::Pointer(Pointer::Down(_)), _) if click_is_button => {
                self.pacer.pad.press(Key::A)
            }
            (Event::Pointer(Pointer::Up), _) if click_is_button => self.pacer.pad.release(Key::A),
            _ => {}
        }
        if *event == Event::FocusLost {
            self.pacer.pad.release_all();
        }
        Next::Stay
    }

    /// An error waits to be read, and the editor would take the next keys as typing.
    fn any_key_leaves(&self) -> bool {
        self.console().error().is_none() && self.starter != Starter::Editor
    }

    /// A gamepad is the pad. In a game that reads no pad, it chooses among the word buttons.
    fn gamepad(&mut self, button: Button) {
        let chooses_words = !self.buttons.reads_pad && !self.buttons.words.is_empty();
        let has_arrows = !self.console().cartridge().layout().label.arrows.is_empty();
        match button {
            Button::Previous => self.buttons.choose(-1),
            Button::Following => self.buttons.choose(1),
            Button::Pad(Key::Left | Key::Up) if chooses_words && !has_arrows => {
                self.buttons.choose(-1)
            }
            Button::Pad(Key::Right | Key::Down) if chooses_words && !has_arrows => {
                self.buttons.choose(1)
            }
            Button::Pad(Key::B) if chooses_words => self.buttons.choose(1),
            Button::Pad(key) if !chooses_words || key != Key::A => self.pacer.pad.press(key),
            Button::Pad(_) | Button::Extra => {
                let index = self.buttons.chosen();
                self.type_word(index);
            }
            Button::Start => {}
        }
    }

    /// A word takes the place of one that is half typed.
    fn type_word(&mut self, index: usize) {
        let text = self.buttons.text(index, self.is_answering());
        let only_enters = text.starts_with(ENTER);
        self.erase_while(|key| (key == ' ') == only_enters);
        self.type_text(&text);
    }

    /// While an INPUT has keys to read, the machine does not count as waiting at it.
    fn is_answering(&self) -> bool {
        self.is_at_input() || !self.answer.is_empty()
    }

    /// Erases keys from the end of the answer to an INPUT.
    fn erase_while(&mut self, is_unwanted: impl Fn(char) -> bool) {
        let unwanted = self
            .answer
            .chars()
            .rev()
            .take_while(|&key| is_unwanted(key));
        self.type_text(&String::from_iter(unwanted.map(|_| BACKSPACE)));
    }

    fn type_text(&mut self, text: &str) {
        let is_key = |key: &char| (' '..='~').contains(key) || [ENTER, BACKSPACE].contains(key);
        let keys: String = text
            .chars()
            .map(typography::plain_char)
            .filter(is_key)
            .collect();
        if self.focus() == Focus::Keyboard && !keys.is_empty() {
            for key in keys.chars() {
                match key {
                    ENTER => self.answer.clear(),
                    BACKSPACE => _ = self.answer.pop(),
                    _ if self.is_answering() => self.answer.push(key),
                    _ => {}
                }
            }
            self.pacer.send_input(Input::Type(keys));
        }
    }
}
