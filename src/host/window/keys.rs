//! Converts winit's key events into the shell's events.

use winit::event::{ElementState, KeyEvent};
use winit::keyboard::{Key, ModifiersState, PhysicalKey};

use crate::shell::input::keyboard::{AltGr, Keyboard, Meaning, Modifiers, PadKeys, Phase, Report};
use crate::shell::input::{Event, Stroke};

pub const ALT_GR: AltGr = if cfg!(windows) {
    AltGr::AsControlAndAlt
} else if cfg!(target_os = "macos") {
    AltGr::AsAlt
} else {
    AltGr::Unreported
};

pub fn read(
    keyboard: &mut Keyboard,
    key: &KeyEvent,
    modifiers: ModifiersState,
    pad_keys: &PadKeys,
) -> Vec<Event> {
    let position = position(key.physical_key);
    let report = Report {
        position: position.as_deref(),
        meaning: match &key.logical_key {
            // A key is unidentified when it follows a dead key that it does not combine with.
            Key::Unidentified(_) => meaning(&key.key_without_modifiers()),
            known => meaning(known),
        },
        text: key.text.as_deref().unwrap_or_default(),
        modifiers: Modifiers {
            shift: modifiers.shift_key(),
            control: modifiers.control_key() || modifiers.super_key(),
            alt: modifiers.alt_key(),
        },
        phase: match key.state {
            ElementState::Released => Phase::Up,
            ElementState::Pressed if key.repeat => Phase::Repeat,
            ElementState::Pressed => Phase::Down,
        },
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
