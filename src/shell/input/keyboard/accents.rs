//! Dead keys. `^` is BASIC's power, so it is typed at once and never joins what follows.

use super::Meaning;
use crate::shell::input::Stroke;

/// What systems make of `^` and the character at the same place in [`BARE`].
const JOINED: &str = "⁰¹²³⁴⁵⁶⁷⁸⁹⁽⁾⁺⁻âĉêĝĥîĵôŝûŵŷẑÂĈÊĜĤÎĴÔŜÛŴŶẐ";
const BARE: &str = "0123456789()+-aceghijosuwyzACEGHIJOSUWYZ";

#[derive(Default)]
pub struct Accents {
    /// The dead key that was pressed last, if no other has followed.
    last: Option<char>,
}

impl Accents {
    pub fn follows_caret(&self) -> bool {
        self.last == Some('^')
    }

    /// What a key types, given the system's text for it.
    pub fn typed(&mut self, meaning: Meaning, text: &str) -> String {
        match (self.last.take(), meaning) {
            // Pressing it twice, like following it with a space, is how people get it alone.
            (Some('^'), Meaning::Dead('^')) => String::new(),
            (_, Meaning::Dead(accent)) => {
                self.last = Some(accent);
                if accent == '^' { "^" } else { "" }.into()
            }
            // Such as Shift, on the way to a capital.
            (last, Meaning::Other) if text.is_empty() => {
                self.last = last;
                String::new()
            }
            // Linux drops both keys if they do not join.
            (Some(accent), Meaning::Stroke(Stroke::Character(letter)))
                if text.is_empty() && letter.is_alphabetic() =>
            {
                match accent {
                    '^' => letter.into(),
                    _ => format!("{accent}{letter}"),
                }
            }
            (Some('^'), _) => with_carets_apart(text)
                .trim_start_matches(['^', ' '])
                .into(),
            _ => text.into(),
        }
    }
}

/// Makes `^2` of `²`.
pub fn with_carets_apart(text: &str) -> String {
    let mut apart = String::new();
    for character in text.chars() {
        let mut pairs = JOINED.chars().zip(BARE.chars());
        match pairs.find(|&(joined, _)| joined == character) {
            Some((_, bare)) => apart.extend(['^', bare]),
            None => apart.push(character),
        }
    }
    apart
}
