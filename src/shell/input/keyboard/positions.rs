//! Where keys lie, by the names of `KeyboardEvent.code`.

use crate::machine::input::Key;
use crate::shell::input::Stroke;
use crate::store::settings::PadSettings;

/// Which positions are the pad. They lie the same on every layout.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct PadKeys {
    keys: Vec<(String, Key)>,
    /// The settings wait for a key, so the next one is reported only by its position.
    pub is_learning: bool,
}

impl PadKeys {
    pub fn new<'a>(keys: impl IntoIterator<Item = (&'a str, Key)>) -> Self {
        let owned = |(position, key): (&str, Key)| (position.to_owned(), key);
        Self {
            keys: keys.into_iter().map(owned).collect(),
            is_learning: false,
        }
    }

    /// The keys from the settings, plus the arrows and Space. A game that reads typed letters passes
    /// `false` for `directions`, so that W, A, S and D only type.
    pub fn chosen(settings: &PadSettings, directions: bool) -> Self {
        let chosen = settings.positions().into_iter().zip(Key::ALL);
        let chosen = chosen.filter(|(_, key)| directions || Key::BUTTONS.contains(key));
        let always = ["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight", "Space"];
        Self::new(chosen.chain(always.into_iter().zip(Key::ALL)))
    }

    pub fn at(&self, position: &str) -> Option<Key> {
        let &(_, key) = self.keys.iter().find(|(other, _)| other == position)?;
        Some(key)
    }
}

impl Default for PadKeys {
    fn default() -> Self {
        Self::chosen(&PadSettings::default(), true)
    }
}

/// A position as the settings and the hints write it: `KeyZ` is `Z`.
pub fn position_name(position: &str) -> String {
    match named_stroke(position) {
        Some(stroke) => stroke.name(),
        None => position
            .trim_start_matches("Key")
            .trim_start_matches("Digit")
            .into(),
    }
}

/// The keys whose position and meaning have the same name.
const NAMED: [(&str, Stroke); 15] = [
    ("ArrowUp", Stroke::Up),
    ("ArrowDown", Stroke::Down),
    ("ArrowLeft", Stroke::Left),
    ("ArrowRight", Stroke::Right),
    ("Home", Stroke::Home),
    ("End", Stroke::End),
    ("PageUp", Stroke::PageUp),
    ("PageDown", Stroke::PageDown),
    ("Enter", Stroke::Enter),
    ("Tab", Stroke::Tab),
    ("Backspace", Stroke::Backspace),
    ("Delete", Stroke::Delete),
    ("Insert", Stroke::Insert),
    ("Escape", Stroke::Escape),
    ("Space", Stroke::Character(' ')),
];

/// A US keyboard's characters other than letters and digits, without and with Shift.
const MARKS: [(&str, &str); 11] = [
    ("Backquote", "`~"),
    ("Minus", "-_"),
    ("Equal", "=+"),
    ("BracketLeft", "[{"),
    ("BracketRight", "]}"),
    ("Backslash", "\\|"),
    ("Semicolon", ";:"),
    ("Quote", "'\""),
    ("Comma", ",<"),
    ("Period", ".>"),
    ("Slash", "/?"),
];

/// What a Russian layout has where a US one has A to Z.
const RUSSIAN: &str = "фисвуапршолдьтщзйкыегмцчня";

pub fn named_stroke(name: &str) -> Option<Stroke> {
    match NAMED.iter().find(|&&(other, _)| other == name) {
        Some(&(_, stroke)) => Some(stroke),
        None => name.strip_prefix('F')?.parse().ok().map(Stroke::Function),
    }
}

/// Where a US keyboard has that key.
pub fn usual_position(stroke: Stroke) -> Option<String> {
    if let Some(&(name, _)) = NAMED.iter().find(|&&(_, other)| other == stroke) {
        return Some(name.into());
    }
    let Stroke::Character(character) = stroke else {
        return Some(stroke.name());
    };
    match us_letter_under(character).unwrap_or(character) {
        letter @ ('a'..='z' | 'A'..='Z') => Some(format!("Key{}", letter.to_ascii_uppercase())),
        digit @ '0'..='9' => Some(format!("Digit{digit}")),
        mark => {
            let &(name, _) = MARKS.iter().find(|(_, marks)| marks.contains(mark))?;
            Some(name.into())
        }
    }
}

/// The lower-case letter that a US keyboard has at a position.
pub fn us_letter_at(position: &str) -> Option<char> {
    let letter: char = position.strip_prefix("Key")?.parse().ok()?;
    Some(letter.to_ascii_lowercase())
}

/// The letter that shares a key with a Russian one, for where no position is known.
pub fn us_letter_under(letter: char) -> Option<char> {
    let lower = letter.to_lowercase().next()?;
    let mut pairs = RUSSIAN.chars().zip('a'..='z');
    let (_, us_letter) = pairs.find(|&(russian, _)| russian == lower)?;
    Some(us_letter)
}

/// The character that a US keyboard types at a position, without Shift.
pub fn us_key_at(position: &str) -> Option<char> {
    let digit = || position.strip_prefix("Digit")?.parse().ok();
    let mark = || {
        MARKS
            .iter()
            .find(|(name, _)| *name == position)?
            .1
            .chars()
            .next()
    };
    us_letter_at(position).or_else(digit).or_else(mark)
}
