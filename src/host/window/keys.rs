//! A window's key events as the shell's.

use winit::event::KeyEvent;
use winit::keyboard::{Key as Meaning, KeyCode, ModifiersState, NamedKey, PhysicalKey};

use crate::machine::input::Key;
use crate::shell::event::{Event, PAUSE, Press, REWIND, Stroke};

/// The pad goes by position, so that it lies the same on every layout.
const PAD: [(KeyCode, Key); 7] = [
    (KeyCode::ArrowUp, Key::Up),
    (KeyCode::ArrowDown, Key::Down),
    (KeyCode::ArrowLeft, Key::Left),
    (KeyCode::ArrowRight, Key::Right),
    (KeyCode::KeyZ, Key::A),
    (KeyCode::Space, Key::A),
    (KeyCode::KeyX, Key::B),
];

const FUNCTION_KEYS: [NamedKey; 11] = {
    use NamedKey::{F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11};
    [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11]
};

#[derive(Default)]
pub struct Keyboard {
    pub modifiers: ModifiersState,
    is_down: [bool; PAD.len()],
}

impl Keyboard {
    pub fn translate(&mut self, key: &KeyEvent) -> Vec<Event> {
        let is_pressed = key.state.is_pressed();
        let mut events = Vec::from_iter(self.pad_event(key.physical_key, is_pressed));
        // AltGr, which types characters, is Ctrl and Alt on Windows.
        let control = (self.modifiers.control_key() && !self.modifiers.alt_key())
            || self.modifiers.super_key();
        let press = |stroke| {
            Event::Press(Press {
                stroke,
                shift: self.modifiers.shift_key(),
                control,
                is_repeat: key.repeat,
            })
        };
        match named_stroke(&key.logical_key) {
            Some(REWIND) if key.repeat => {}
            Some(REWIND) => events.push(Event::Rewind(is_pressed)),
            _ if !is_pressed => {}
            Some(stroke) => events.push(press(stroke)),
            // The text is the system's, with the layout and any dead keys applied.
            None => {
                let text = if control {
                    key.logical_key.to_text()
                } else {
                    key.text.as_deref()
                };
                events.extend(
                    text.unwrap_or_default()
                        .chars()
                        .filter(|character| !character.is_control())
                        .map(Stroke::Character)
                        .map(press),
                );
            }
        }
        events
    }

    /// Two keys are button A, which is down while either is.
    fn pad_event(&mut self, position: PhysicalKey, is_pressed: bool) -> Option<Event> {
        let index = PAD.iter().position(|&(code, _)| position == code)?;
        let key = PAD[index].1;
        let is_change = std::mem::replace(&mut self.is_down[index], is_pressed) != is_pressed;
        is_change.then(|| {
            Event::Pad(
                key,
                PAD.iter()
                    .zip(self.is_down)
                    .any(|(&(_, other), is_down)| other == key && is_down),
            )
        })
    }
}

fn named_stroke(meaning: &Meaning) -> Option<Stroke> {
    let &Meaning::Named(name) = meaning else {
        return None;
    };
    Some(match name {
        NamedKey::ArrowUp => Stroke::Up,
        NamedKey::ArrowDown => Stroke::Down,
        NamedKey::ArrowLeft => Stroke::Left,
        NamedKey::ArrowRight => Stroke::Right,
        NamedKey::Home => Stroke::Home,
        NamedKey::End => Stroke::End,
        NamedKey::PageUp => Stroke::PageUp,
        NamedKey::PageDown => Stroke::PageDown,
        NamedKey::Enter => Stroke::Enter,
        NamedKey::Tab => Stroke::Tab,
        NamedKey::Backspace => Stroke::Backspace,
        NamedKey::Delete => Stroke::Delete,
        NamedKey::Escape => Stroke::Escape,
        NamedKey::Pause => PAUSE,
        _ => Stroke::Function(
            FUNCTION_KEYS
                .iter()
                .position(|&function| function == name)? as u8
                + 1,
        ),
    })
}
