//! The one place where keys are read. A host says what its library told it, as a [`KeyReport`], and
//! gets the shell's events.

mod accents;
mod positions;
#[cfg(test)]
mod tests;

use super::event::{Event, PAUSE, Press, REWIND, Stroke};
use crate::machine::input::Key;
use accents::Accents;
#[cfg(test)]
pub use positions::usual_position;
pub use positions::{PadKeys, position_name};

/// The shell's Alt shortcuts. With Option a Mac types signs such as `¡` there, which BASIC has no
/// use for. Where a layout gives an ASCII sign, such as a British `#`, that is still typed.
const OPTION_SHORTCUTS: [(&str, char); 4] = [
    ("Digit1", '1'),
    ("Digit2", '2'),
    ("Digit3", '3'),
    ("KeyV", 'v'),
];

/// What a host's library says of a key going down, repeating or going up.
#[derive(Clone, Copy)]
pub struct KeyReport<'a> {
    /// As `KeyboardEvent.code` names it, such as `KeyZ`. A terminal knows none.
    pub position: Option<&'a str>,
    pub meaning: Meaning,
    /// What the system would type, with the layout and any dead key applied.
    pub text: &'a str,
    pub modifiers: Modifiers,
    pub phase: Phase,
}

/// What the layout makes of a key, with Shift and AltGr but without Ctrl.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    Stroke(Stroke),
    /// An accent that waits for its letter.
    Dead(char),
    /// A modifier, or a key that the shell has no use for.
    Other,
}

impl Meaning {
    /// The meaning of a key that types nothing, as `KeyboardEvent.key` names it.
    pub fn named(name: &str) -> Self {
        let stroke = match name {
            "Pause" => Some(PAUSE),
            _ => positions::named_stroke(name),
        };
        stroke.map_or(Self::Other, Self::Stroke)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Modifiers {
    pub shift: bool,
    /// Ctrl or Cmd.
    pub control: bool,
    pub alt: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Phase {
    Down,
    Repeat,
    Up,
}

/// How a host reports the modifier that types a key's third character, such as a German `@`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AltGr {
    Unreported,
    /// On Windows.
    AsControlAndAlt,
    /// In a window on macOS, where it is Option.
    AsAlt,
}

/// Turns a host's reports into events, and remembers held keys and dead keys between them.
pub struct Keyboard {
    alt_gr: AltGr,
    /// The positions that hold a key of the pad down.
    held: Vec<(String, Key)>,
    accents: Accents,
    /// Whether the last letter was a Latin one.
    is_known_latin: bool,
}

impl Keyboard {
    pub fn new(alt_gr: AltGr) -> Self {
        Self {
            alt_gr,
            held: Vec::new(),
            accents: Accents::default(),
            is_known_latin: false,
        }
    }

    pub fn read(&mut self, report: KeyReport, pad_keys: &PadKeys) -> Vec<Event> {
        let report = self.without_alt_gr(report);
        if pad_keys.is_learning
            && report.phase == Phase::Down
            && !is_chord(report)
            && let Some(position) = position_of(report)
            && !starts_chord(&position)
        {
            return vec![Event::Position(position)];
        }
        let mut events = Vec::from_iter(self.pad_event(report, pad_keys));
        // A browser on a Mac reports no release of a key while Cmd is down.
        if report.phase == Phase::Up
            && report
                .position
                .is_some_and(|position| position.starts_with("Meta"))
        {
            events.extend(self.held.drain(..).map(|(_, key)| Event::Pad(key, false)));
        }
        match (report.meaning, report.phase) {
            (Meaning::Stroke(REWIND), Phase::Down) => events.push(Event::Rewind(true)),
            (Meaning::Stroke(REWIND), Phase::Up) => events.push(Event::Rewind(false)),
            _ => {}
        }
        if report.phase != Phase::Up {
            for stroke in self.strokes(report) {
                events.push(Event::Press(self.press(stroke, report)));
            }
        }
        events
    }

    /// Text that an input method has put together.
    pub fn commit(&self, text: &str) -> Vec<Event> {
        let strokes = characters(&accents::with_carets_apart(text));
        let presses = strokes.into_iter().map(Press::plain);
        presses.map(Event::Press).collect()
    }

    /// Whether a dead key has been typed already, so that the system should forget it.
    pub fn has_used_dead_key(&self) -> bool {
        self.accents.follows_caret()
    }

    /// Forgets the held keys, because their releases will go to another window.
    pub fn lose_focus(&mut self) -> Event {
        *self = Self::new(self.alt_gr);
        Event::FocusLost
    }

    /// AltGr types, so it makes no chord.
    fn without_alt_gr<'a>(&self, mut report: KeyReport<'a>) -> KeyReport<'a> {
        if let (AltGr::AsAlt, true) = (self.alt_gr, report.modifiers.alt)
            && !report.text.is_ascii()
            && let Some(&(_, key)) = OPTION_SHORTCUTS
                .iter()
                .find(|(position, _)| report.position == Some(position))
        {
            report.meaning = Meaning::Stroke(Stroke::Character(key));
            return report;
        }
        let types = match report.meaning {
            // A key that has no third character is reported with its first.
            Meaning::Stroke(Stroke::Character(character)) => {
                !character.is_ascii_alphanumeric() && character != ' '
            }
            Meaning::Dead(_) => true,
            _ => false,
        };
        let Modifiers { control, alt, .. } = report.modifiers;
        let is_held = match self.alt_gr {
            AltGr::Unreported => false,
            AltGr::AsControlAndAlt => alt && control,
            AltGr::AsAlt => alt && !control,
        };
        if types && is_held {
            report.modifiers.control = false;
            report.modifiers.alt = false;
        }
        report
    }

    fn pad_event(&mut self, report: KeyReport, pad_keys: &PadKeys) -> Option<Event> {
        let usual_position = match report.meaning {
            Meaning::Stroke(stroke) => positions::usual_position(stroke),
            _ => None,
        };
        let position = report.position.or(usual_position.as_deref())?;
        let index = self.held.iter().position(|(held, _)| held == position);
        match report.phase {
            Phase::Down if report.position.is_none() && is_chord(report) => None,
            Phase::Down => {
                let key = match pad_keys.at(position) {
                    Some(key) => key,
                    None if is_character(report.meaning) => return None,
                    // Such as the keypad's arrows, with NumLock off.
                    None => pad_keys.at(usual_position.as_deref()?)?,
                };
                if index.is_none() {
                    self.held.push((position.into(), key));
                }
                Some(Event::Pad(key, true))
            }
            Phase::Repeat => Some(Event::PadRepeat(self.held[index?].1)),
            Phase::Up => {
                let (_, key) = self.held.remove(index?);
                let is_still_held = self.held.iter().any(|&(_, other)| other == key);
                (!is_still_held).then_some(Event::Pad(key, false))
            }
        }
    }

    fn strokes(&mut self, report: KeyReport) -> Vec<Stroke> {
        match report.meaning {
            Meaning::Stroke(stroke) if is_chord(report) || !is_character(report.meaning) => {
                self.accents = Accents::default();
                vec![stroke]
            }
            _ if is_chord(report) => Vec::new(),
            meaning => characters(&self.accents.typed(meaning, report.text)),
        }
    }

    fn press(&mut self, stroke: Stroke, report: KeyReport) -> Press {
        Press {
            stroke,
            shortcut: match stroke {
                Stroke::Character(character) => {
                    Stroke::Character(self.shortcut(character, report.position))
                }
                _ => stroke,
            },
            us_key: report.position.and_then(positions::us_key_at),
            shift: report.modifiers.shift,
            control: report.modifiers.control,
            alt: report.modifiers.alt,
            is_repeat: report.phase == Phase::Repeat,
        }
    }

    /// A Latin layout goes by its own letters, and any other by those of a US keyboard.
    fn shortcut(&mut self, character: char, position: Option<&str>) -> char {
        let is_latin = matches!(character, '\0'..='\u{24f}' | '\u{1e00}'..='\u{1eff}');
        if character.is_alphabetic() {
            self.is_known_latin = is_latin;
        }
        let us_letter = match position {
            // Greek and Hebrew have a mark there.
            Some("KeyQ") if !self.is_known_latin && matches!(character, ';' | '/') => Some('q'),
            _ if is_latin => None,
            Some(position) => positions::us_letter_at(position),
            None => positions::us_letter_under(character),
        };
        us_letter.unwrap_or(character)
    }
}

fn position_of(report: KeyReport) -> Option<String> {
    match (report.position, report.meaning) {
        (Some(position), _) => Some(position.into()),
        (None, Meaning::Stroke(stroke)) => positions::usual_position(stroke),
        (None, _) => None,
    }
}

fn is_chord(report: KeyReport) -> bool {
    report.modifiers.control || report.modifiers.alt
}

/// Whether the key at a position is Ctrl, Alt or Cmd. A browser or a window reports it before the
/// key that it is held with.
fn starts_chord(position: &str) -> bool {
    ["Control", "Alt", "Meta"]
        .iter()
        .any(|name| position.starts_with(name))
}

fn is_character(meaning: Meaning) -> bool {
    matches!(meaning, Meaning::Stroke(Stroke::Character(_)))
}

fn characters(text: &str) -> Vec<Stroke> {
    let printing = text.chars().filter(|character| !character.is_control());
    printing.map(Stroke::Character).collect()
}
