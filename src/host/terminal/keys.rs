//! A terminal's key and mouse events as the shell's.

use std::time::{Duration, Instant};

use crossterm::event::{
    KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use crate::machine::bitmap::Point;
use crate::machine::input::Key;
use crate::shell::event::{Event, Pointer, Press, REWIND, Stroke};
use crate::shell::grid::CELL;

/// A terminal reports no releases, so a key counts as held for this long after each press or repeat.
const PAD_HOLD: Duration = Duration::from_millis(150);
/// Long enough to bridge the pause before a held key starts to repeat.
const FIRST_REWIND_HOLD: Duration = Duration::from_millis(600);
const ROWS_PER_NOTCH: i64 = 3;

#[derive(Default)]
pub struct Keyboard {
    /// The event that ends each hold, and when.
    holds: Vec<(Event, Instant)>,
}

impl Keyboard {
    /// While `is_typing`, each press of a pad key is a press of its own rather than a longer hold.
    pub fn translate(&mut self, key: KeyEvent, is_typing: bool) -> Vec<Event> {
        let Some(stroke) = stroke(key.code).filter(|_| key.kind != KeyEventKind::Release) else {
            return Vec::new();
        };
        let shift = key.modifiers.contains(KeyModifiers::SHIFT);
        let control = key.modifiers.contains(KeyModifiers::CONTROL);
        if stroke == REWIND {
            let is_repeat = self
                .holds
                .iter()
                .any(|(release, _)| *release == Event::Rewind(false));
            self.hold(
                Event::Rewind(false),
                if is_repeat {
                    PAD_HOLD
                } else {
                    FIRST_REWIND_HOLD
                },
            );
            return vec![Event::Rewind(true)];
        }
        let mut events = Vec::new();
        if let Some(pad_key) = pad_key(stroke).filter(|_| !control) {
            self.hold(Event::Pad(pad_key, false), PAD_HOLD);
            events.extend(is_typing.then_some(Event::Pad(pad_key, false)));
            events.push(Event::Pad(pad_key, true));
        }
        // Esc followed at once by a key arrives as that key with Alt.
        if key.modifiers == KeyModifiers::ALT {
            events.push(Event::Press(Press::plain(Stroke::Escape)));
        }
        events.push(Event::Press(Press {
            stroke,
            shift,
            control,
            is_repeat: false,
        }));
        events
    }

    fn hold(&mut self, release: Event, duration: Duration) {
        self.holds.retain(|(other, _)| *other != release);
        self.holds.push((release, Instant::now() + duration));
    }

    pub fn expired_holds(&mut self) -> Vec<Event> {
        self.holds
            .extract_if(.., |(_, end)| *end <= Instant::now())
            .map(|(release, _)| release)
            .collect()
    }

    pub fn until_next_release(&self) -> Duration {
        self.holds
            .iter()
            .map(|(_, end)| end.saturating_duration_since(Instant::now()))
            .min()
            .unwrap_or(Duration::MAX)
    }
}

fn stroke(code: KeyCode) -> Option<Stroke> {
    Some(match code {
        KeyCode::Char(character) if !character.is_control() => Stroke::Character(character),
        KeyCode::Up => Stroke::Up,
        KeyCode::Down => Stroke::Down,
        KeyCode::Left => Stroke::Left,
        KeyCode::Right => Stroke::Right,
        KeyCode::Home => Stroke::Home,
        KeyCode::End => Stroke::End,
        KeyCode::PageUp => Stroke::PageUp,
        KeyCode::PageDown => Stroke::PageDown,
        KeyCode::Enter => Stroke::Enter,
        KeyCode::Tab => Stroke::Tab,
        KeyCode::Backspace => Stroke::Backspace,
        KeyCode::Delete => Stroke::Delete,
        KeyCode::Esc => Stroke::Escape,
        KeyCode::F(number) => Stroke::Function(number),
        _ => return None,
    })
}

fn pad_key(stroke: Stroke) -> Option<Key> {
    Some(match stroke {
        Stroke::Up => Key::Up,
        Stroke::Down => Key::Down,
        Stroke::Left => Key::Left,
        Stroke::Right => Key::Right,
        Stroke::Character('z' | 'Z' | ' ') => Key::A,
        Stroke::Character('x' | 'X') => Key::B,
        _ => return None,
    })
}

pub fn pointer(mouse: MouseEvent) -> Option<Pointer> {
    let point = Point::new(
        i64::from(mouse.column) * CELL.x,
        i64::from(mouse.row) * CELL.y,
    );
    Some(match mouse.kind {
        MouseEventKind::Down(MouseButton::Left) => Pointer::Down(point),
        MouseEventKind::Up(MouseButton::Left) => Pointer::Up,
        MouseEventKind::Moved | MouseEventKind::Drag(MouseButton::Left) => Pointer::Move(point),
        MouseEventKind::ScrollUp => Pointer::Scroll(-ROWS_PER_NOTCH),
        MouseEventKind::ScrollDown => Pointer::Scroll(ROWS_PER_NOTCH),
        _ => return None,
    })
}
