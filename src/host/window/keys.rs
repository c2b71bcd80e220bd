//! Converts winit's key events into the shell's events.

use winit::event::{ElementState, KeyEvent};
use winit::keyboard::{Key, ModifiersState, PhysicalKey};
use winit::platform::modifier_supplement::KeyEventExtModifierSupplement;

use crate::shell::input::keyboard::{
    AltGr, KeyReport, Keyboard, Meaning, Modifiers, PadKeys, Phase,
};
use crate::shell::input::{Event, Stroke};

pub const ALT_GR: AltGr = if cfg!(windows) {
    AltGr::AsControlAndAlt
} else if cfg!(target_os = "macos") {
    AltGr::AsAlt
} else {
    AltGr::Unreported
};

/// The parts of a `KeyEvent` that matter. A test can make one of these, but not one of winit's.
pub struct WindowKey {
    pub physical: PhysicalKey,
    pub logical: Key,
    pub text: String,
    pub phase: Phase,
}

impl From<&KeyEvent> for WindowKey {
    fn from(key: &KeyEvent) -> Self {
        Self {
            physical: key.physical_key,
            logical: match &key.logical_key {
                // winit reports this for a key that does not join the dead key before it.
                Key::Unidentified(_) => key.key_without_modifiers(),
                known => known.clone(),
            },
            text: key.text.as_deref().unwrap_or_default().into(),
            phase: match key.state {
                ElementState::Released => Phase::Up,
                ElementState::Pressed if key.repeat => Phase::Repeat,
                ElementState::Pressed => Phase::Down,
            },
        }
    }
}

pub fn read(
    keyboard: &mut Keyboard,
    key: impl Into<WindowKey>,
    modifiers: ModifiersState,
    pad_keys: &PadKeys,
) -> Vec<Event> {
    let key = key.into();
    let position = position(key.physical);
    let report = KeyReport {
        position: position.as_deref(),
        meaning: meaning(&key.logical),
        text: &key.text,
        modifiers: Modifiers {
            shift: modifiers.shift_key(),
            control: modifiers.control_key() || modifiers.super_key(),
            alt: modifiers.alt_key(),
        },
        phase: key.phase,
    };
    keyboard.read(report, pad_keys)
}

/// The web's name for a physical key. winit uses the same names, but says Super for Meta.
fn position(key: PhysicalKey) -> Option<String> {
    match key {
        PhysicalKey::Code(code) => Some(format!("{code:?}").replace("Super", "Meta")),
        PhysicalKey::Unidentified(_) => None,
    }
}

fn meaning(key: &Key) -> Meaning {
    match key {
        Key::Named(name) => Meaning::named(&format!("{name:?}")),
        Key::Character(text) => match text.chars().next() {
            Some(character) => Meaning::Stroke(Stroke::Character(character)),
            None => Meaning::Other,
        },
        Key::Dead(Some(accent)) => Meaning::Dead(*accent),
        Key::Dead(None) | Key::Unidentified(_) => Meaning::Other,
    }
}

#[cfg(test)]
mod tests {
    use winit::keyboard::{KeyCode, NamedKey};

    use super::*;

    #[test]
    fn winit_names_keys_as_the_web_does() {
        assert_eq!(position(KeyCode::KeyZ.into()).unwrap(), "KeyZ");
        assert_eq!(position(KeyCode::SuperLeft.into()).unwrap(), "MetaLeft");
        for (name, stroke) in [
            (NamedKey::ArrowUp, Stroke::Up),
            (NamedKey::Space, Stroke::Character(' ')),
            (NamedKey::Insert, Stroke::Insert),
            (NamedKey::F11, Stroke::Function(11)),
        ] {
            assert_eq!(meaning(&name.into()), Meaning::Stroke(stroke));
        }
    }
}
