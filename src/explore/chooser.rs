//! Chooses the moves of one try.

use std::sync::Arc;

use super::dice::Dice;
use super::play::{LARGEST_COPY, Move, Play, Rules, bit};
use super::solver::Solver;
use super::subject::Subject;
use crate::console::Input;
use crate::console::waiting::{KeyQueue, KeyboardState};
use crate::machine::input::Key;

/// What players type that authors forget.
const AWKWARD: [&str; 10] = [
    "",
    "0",
    "-1",
    "0.5",
    "1.5",
    "100",
    "99999",
    "-99999",
    "X",
    "A B C D E F G H I J K L M N O P Q R S T U V W X Y Z",
];

/// A try keeps to one style, since a game may need long presses or short ones, and one key or many.
pub struct Chooser<'a> {
    dice: Dice,
    /// Typed inputs that have led somewhere new before.
    fruitful: &'a [Arc<Input>],
    /// The direction is chosen anew, and each button changes, in one of so many turns.
    steadiness: usize,
    /// One in so many keys is a new choice, and the others repeat the last.
    repetition: usize,
    /// A key is typed in one of so many turns.
    hesitation: usize,
    last_key: Option<Arc<Input>>,
    /// The instructions that the solver has run.
    pub work: u64,
}

impl<'a> Chooser<'a> {
    pub fn new(mut dice: Dice, fruitful: &'a [Arc<Input>]) -> Self {
        Self {
            steadiness: 2 << dice.below(4),
            repetition: 1 + dice.below(3),
            hesitation: if dice.one_in(4) { 8 } else { 1 },
            dice,
            fruitful,
            last_key: None,
            work: 0,
        }
    }

    pub fn next_move(&mut self, play: &Play, rules: Rules) -> Move {
        let (subject, waiting) = (rules.subject, play.console.waiting());
        let input = match waiting.keyboard {
            _ if subject.handles_interrupts && self.dice.one_in(100) => {
                Some(Arc::new(if self.dice.one_in(4) {
                    Input::Quit
                } else {
                    Input::Pause
                }))
            }
            KeyboardState::WantsLine => Some(self.line(play, rules)),
            KeyboardState::On
                if subject.reads_keys
                    && waiting.queue != KeyQueue::HasKeys
                    && self.dice.one_in(self.hesitation) =>
            {
                if self.last_key.is_none() || self.dice.one_in(self.repetition) {
                    self.last_key = Some(self.key(play, rules));
                }
                self.last_key.clone()
            }
            _ => None,
        };
        Move {
            pad: self.pad(play.pad(), subject),
            input,
        }
    }

    fn pad(&mut self, mut pad: u8, subject: &Subject) -> u8 {
        let buttons = bit(Key::A) | bit(Key::B);
        if self.dice.one_in(self.steadiness) {
            let vertical = [0, bit(Key::Up), bit(Key::Down)][self.dice.below(3)];
            let horizontal = [0, bit(Key::Left), bit(Key::Right)][self.dice.below(3)];
            pad = pad & buttons
                | [vertical, horizontal, horizontal, vertical | horizontal][self.dice.below(4)];
        }
        for button in Key::BUTTONS {
            if self.dice.one_in(self.steadiness) {
                pad ^= bit(button);
            }
        }
        pad & subject.pad.iter().map(|&key| bit(key)).sum::<u8>()
    }

    /// `None` if the console is too large to copy for each trial.
    fn solver<'b>(work: &'b mut u64, play: &'b Play, rules: Rules<'b>) -> Option<Solver<'b>> {
        (play.console.footprint() <= LARGEST_COPY).then_some(Solver { play, rules, work })
    }

    /// An input that has been fruitful before: a line, or else a key.
    fn remembered(&mut self, is_line: bool) -> Option<Arc<Input>> {
        let input = self.dice.pick(self.fruitful)?;
        let Input::Type(text) = &**input else {
            return None;
        };
        let fits = if is_line {
            text.ends_with('\n')
        } else {
            text.len() == 1
        };
        fits.then(|| input.clone())
    }

    /// An answer for an INPUT, with its Enter.
    fn line(&mut self, play: &Play, rules: Rules) -> Arc<Input> {
        if self.dice.one_in(4)
            && let Some(input) = self.remembered(true)
        {
            return input;
        }
        let (dice, subject) = (&mut self.dice, rules.subject);
        let wants_number = play.console.vm().wants_number() || dice.one_in(8);
        let mut solver = Self::solver(&mut self.work, play, rules);
        let answer = match (dice.below(10), wants_number) {
            (0..6, true) => solver
                .as_mut()
                .and_then(|solver| solver.number(dice))
                .map(|number| number.to_string()),
            (0..6, false) => solver.as_mut().and_then(|solver| solver.line(dice)),
            (6, _) => dice.pick(&AWKWARD).map(|&answer| answer.into()),
            (7, _) => dice.pick(&subject.cartridge.layout().label.keys).cloned(),
            _ => None,
        };
        let answer = answer.unwrap_or_else(|| match dice.below(3) {
            0 if wants_number => dice.pick(&subject.numbers).cloned().unwrap_or_default(),
            _ if wants_number => dice.below(11).to_string(),
            0 => String::from(char::from(b'A' + dice.below(26) as u8)),
            count => Vec::from_iter((0..count).filter_map(|_| dice.pick(&subject.words).cloned()))
                .join(" "),
        });
        Arc::new(Input::Type(answer + "\n"))
    }

    /// One key for INKEY$.
    fn key(&mut self, play: &Play, rules: Rules) -> Arc<Input> {
        if self.dice.one_in(3)
            && let Some(input) = self.remembered(false)
        {
            return input;
        }
        let (dice, label) = (&mut self.dice, &rules.subject.cartridge.layout().label);
        let key = match dice.below(12) {
            0..6 if !label.arrows.is_empty() => dice.pick(&label.arrows).map(char::to_string),
            0..9 if !label.keys.is_empty() => {
                dice.pick(&label.keys).filter(|key| key.len() == 1).cloned()
            }
            0..10 => {
                Self::solver(&mut self.work, play, rules).and_then(|mut solver| solver.key(dice))
            }
            _ => None,
        };
        let key = key.unwrap_or_else(|| match dice.below(8) {
            0 => "\n".into(),
            1 => [" ", "\u{8}"][dice.below(2)].into(),
            2..4 => dice
                .pick(&rules.subject.words)
                .map_or(" ", |word| &word[..1])
                .into(),
            _ => String::from(char::from(b' ' + dice.below(59) as u8)),
        });
        Arc::new(Input::Type(key))
    }
}
