//! Keys are declared once: a row gives the handler its action, the bar its hint and the manual
//! its line.

use super::Hint;
use super::event::{Event, Press, Stroke};

/// A key, and what is held with it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Chord {
    stroke: Stroke,
    control: bool,
    alt: bool,
    shift: bool,
}

pub const fn key(stroke: Stroke) -> Chord {
    Chord {
        stroke,
        control: false,
        alt: false,
        shift: false,
    }
}

pub const fn function(number: u8) -> Chord {
    key(Stroke::Function(number))
}

/// The key that types a character, which is given in lower case.
pub const fn letter(letter: char) -> Chord {
    key(Stroke::Character(letter))
}

impl Chord {
    pub const fn control(self) -> Self {
        Self {
            control: true,
            ..self
        }
    }

    pub const fn alt(self) -> Self {
        Self { alt: true, ..self }
    }

    pub const fn shift(self) -> Self {
        Self {
            shift: true,
            ..self
        }
    }

    pub fn press(self) -> Press {
        Press {
            control: self.control,
            alt: self.alt,
            shift: self.shift,
            ..Press::plain(self.stroke)
        }
    }

    pub fn name(self) -> String {
        let control = if self.control { "Ctrl+" } else { "" };
        let alt = if self.alt { "Alt+" } else { "" };
        let shift = if self.shift { "Shift+" } else { "" };
        format!("{control}{alt}{shift}{}", self.stroke.name())
    }
}

/// One row of a table of keys.
pub struct Binding<A> {
    chords: &'static [Chord],
    action: A,
    /// A word or two for the hint bar and the menu of commands.
    hint: &'static str,
    /// A line for the manual, which leaves the key out if this is empty.
    help: &'static str,
}

pub const fn bind<A>(
    chords: &'static [Chord],
    action: A,
    hint: &'static str,
    help: &'static str,
) -> Binding<A> {
    Binding {
        chords,
        action,
        hint,
        help,
    }
}

/// A table of keys, and the actions of type `A` that they stand for.
pub struct Keys<A: 'static>(pub &'static [Binding<A>]);

impl<A: Copy + PartialEq> Keys<A> {
    /// The action that an event stands for, be it a key or a button.
    pub fn action(&self, event: &Event) -> Option<A> {
        match event {
            Event::Press(press) => self.action_of_key(*press),
            _ => event.message().copied(),
        }
    }

    /// Shift, and Ctrl with a key that types nothing, count only where a row names them. Alt
    /// always counts, since a terminal reports Esc and a quick key as that key with Alt.
    fn action_of_key(&self, press: Press) -> Option<A> {
        let (stroke, types) = match press.shortcut {
            Stroke::Character(character) => {
                (Stroke::Character(character.to_ascii_lowercase()), true)
            }
            stroke => (stroke, false),
        };
        let exact = Chord {
            stroke,
            control: press.control,
            alt: press.alt,
            shift: press.shift,
        };
        let unshifted = Chord {
            shift: false,
            ..exact
        };
        let plain = Chord {
            control: types && press.control,
            ..unshifted
        };
        [exact, unshifted, plain].iter().find_map(|chord| {
            let binding = self
                .0
                .iter()
                .find(|binding| binding.chords.contains(chord))?;
            Some(binding.action)
        })
    }

    fn binding(&self, action: A) -> &Binding<A> {
        let binding = self.0.iter().find(|binding| binding.action == action);
        binding.expect("only an action that has a key is hinted at")
    }

    /// The name of the action's first key, or nothing if it has none.
    pub fn key_name(&self, action: A) -> String {
        let binding = self.0.iter().find(|binding| binding.action == action);
        binding
            .map(|binding| binding.chords[0].name())
            .unwrap_or_default()
    }

    pub fn hint(&self, action: A) -> Hint {
        let binding = self.binding(action);
        Hint::new(&binding.chords[0].name(), binding.hint).sending(Event::of(action))
    }

    /// Every row that has a hint, for the menu of commands.
    pub fn commands(&self) -> Vec<Hint> {
        let rows = self.0.iter().filter(|binding| !binding.hint.is_empty());
        rows.map(|binding| self.hint(binding.action)).collect()
    }

    pub fn hints(&self, actions: &[A]) -> Vec<Hint> {
        actions.iter().map(|&action| self.hint(action)).collect()
    }

    /// Every row: its keys, its action and what it does.
    #[cfg(test)]
    pub fn rows(&self) -> impl Iterator<Item = (&[Chord], A, &'static str)> {
        let about = |row: &Binding<A>| {
            if row.help.is_empty() {
                row.hint
            } else {
                row.help
            }
        };
        self.0
            .iter()
            .map(move |row| (row.chords, row.action, about(row)))
    }

    /// The manual's lines: the names of the keys, and what they do.
    pub fn help(&self) -> Vec<(String, &'static str)> {
        let mut lines = Vec::new();
        for binding in self.0.iter().filter(|binding| !binding.help.is_empty()) {
            let names: Vec<String> = binding.chords.iter().map(|chord| chord.name()).collect();
            lines.push((names.join(", "), binding.help));
        }
        lines
    }
}
