//! A game's keys on the screen, for a mouse, a finger or a gamepad.

use crate::basic::lexer::{Kind, Lexer};
use crate::cartridge::Cartridge;
use crate::machine::input::{ENTER, Key};
use crate::shell::input::{Event, Hint, position_name};
use crate::shell::ui::{Control, Role};
use crate::store::settings::PadSettings;

pub struct Buttons {
    /// The words of the cartridge's KEYS label.
    pub words: Vec<String>,
    /// The words for up, down, left and right, if they can make a cross.
    arrows: Vec<String>,
    /// The word that a gamepad has chosen, once one has been used.
    chosen: Option<usize>,
    /// The program reads the pad somewhere.
    pub reads_pad: bool,
    /// The program has no INKEY$, so even a word that comes before its INPUT is an answer.
    reads_only_lines: bool,
}

impl Buttons {
    pub fn of(cartridge: &Cartridge) -> Self {
        let has_any = |keywords: &[&str]| {
            Lexer::new(cartridge.text())
                .any(|token| matches!(token.kind, Kind::Keyword(word) if keywords.contains(&word)))
        };
        let reads_pad = has_any(&["UP", "DOWN", "LEFT", "RIGHT", "BUTTON", "TAP"]);
        let label = &cartridge.layout().label;
        let mut arrows: Vec<String> = label.arrows.iter().map(char::to_string).collect();
        if reads_pad || !arrows.iter().all(|arrow| label.keys.contains(arrow)) {
            arrows.clear();
        }
        Self {
            words: label.keys.clone(),
            arrows,
            chosen: None,
            reads_pad,
            reads_only_lines: !has_any(&["INKEY$"]),
        }
    }

    /// The index of the word that a gamepad has chosen, which at first is 0.
    pub fn chosen(&mut self) -> usize {
        *self.chosen.get_or_insert(0)
    }

    pub fn choose(&mut self, step: isize) {
        let count = self.words.len().max(1) as isize;
        self.chosen = Some((self.chosen() as isize + step).rem_euclid(count) as usize);
    }

    /// What a word types.
    pub fn text(&self, index: usize, is_at_input: bool) -> String {
        match self.words.get(index).map(String::as_str) {
            None => String::new(),
            Some("ENTER") => ENTER.into(),
            Some(word) if is_at_input || self.reads_only_lines => format!("{word}{ENTER}"),
            Some(word) => word.into(),
        }
    }

    pub fn controls(&self) -> Vec<Control> {
        let control = |(index, word): (usize, &String)| {
            let arrow = self.arrows.iter().position(|arrow| arrow == word);
            Control::button(
                arrow.map_or(Role::Word, Role::Arrow),
                word,
                Event::WordButton(index),
            )
        };
        self.words.iter().enumerate().map(control).collect()
    }

    pub fn hints(&self, pad: &PadSettings) -> Vec<Hint> {
        let mut hints = Vec::new();
        if self.reads_pad {
            let [.., a, b] = pad.positions().map(position_name);
            for (name, key) in [
                ("←", Key::Left),
                ("↑", Key::Up),
                ("↓", Key::Down),
                ("→", Key::Right),
                (&a, Key::A),
                (&b, Key::B),
            ] {
                hints.push(Hint::new(name, "").holding(|is_down| Event::Pad(key, is_down)));
            }
        }
        for (index, word) in self.words.iter().enumerate() {
            let hint = Hint::new(word, "").sending(Event::WordButton(index));
            hints.push(Hint {
                is_chosen: self.chosen == Some(index),
                ..hint
            });
        }
        hints
    }
}
