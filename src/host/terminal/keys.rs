//! A terminal's key and mouse events as reports and pointers.

use std::time::{Duration, Instant};

use crossterm::event::{
    KeyCode, KeyEvent, KeyEventKind, KeyModifiers, MouseButton, MouseEvent, MouseEventKind,
};

use crate::graphics::font::CELL;
use crate::machine::bitmap::Point;
use crate::shell::Shell;
use crate::shell::input::keyboard::{AltGr, KeyReport, Keyboard, Meaning, Modifiers, Phase};
use crate::shell::input::{Event, Pointer, REWIND, Stroke};

/// A terminal reports no releases, so a key counts as held for this long after each press or repeat.
const PAD_HOLD: Duration = Duration::from_millis(150);
/// Long enough to bridge the pause before a held key starts to repeat.
const FIRST_REWIND_HOLD: Duration = Duration::from_millis(600);
const ROWS_PER_NOTCH: i64 = 3;

const ALT_GR: AltGr = if cfg!(windows) {
    AltGr::AsControlAndAlt
} else {
    AltGr::Unreported
};

/// The keyboard, with the releases that a terminal leaves out.
pub struct Keys {
    keyboard: Keyboard,
    /// What counts as held, and until when.
    holds: Vec<(Stroke, Instant)>,
}

impl Keys {
    pub fn new() -> Self {
        Self {
            keyboard: Keyboard::new(ALT_GR),
            holds: Vec::new(),
        }
    }

    pub fn read(&mut self, key: KeyEvent, shell: &Shell) -> Vec<Event> {
        let Some(stroke) = stroke(key.code).filter(|_| key.kind != KeyEventKind::Release) else {
            return Vec::new();
        };
        let was_held = self.holds.iter().any(|&(held, _)| held == stroke);
        let duration = match stroke {
            REWIND if !was_held => FIRST_REWIND_HOLD,
            _ => PAD_HOLD,
        };
        self.holds.retain(|&(held, _)| held != stroke);
        self.holds.push((stroke, Instant::now() + duration));

        let mut events = Vec::new();
        // A repeat looks like a press. In a game that is typed at, it is one rather than a longer hold.
        if was_held && stroke != REWIND && shell.is_keyboard_on() {
            events = self.release(stroke, shell);
        }
        let text = match stroke {
            Stroke::Character(character) => character.to_string(),
            _ => String::new(),
        };
        let report = KeyReport {
            position: None,
            meaning: Meaning::Stroke(stroke),
            text: &text,
            modifiers: Modifiers {
                shift: key.modifiers.contains(KeyModifiers::SHIFT),
                control: key.modifiers.contains(KeyModifiers::CONTROL),
                alt: key.modifiers.contains(KeyModifiers::ALT),
            },
            phase: Phase::Down,
        };
        events.extend(self.keyboard.read(report, &shell.pad_keys()));
        events
    }

    fn release(&mut self, stroke: Stroke, shell: &Shell) -> Vec<Event> {
        let report = KeyReport {
            position: None,
            meaning: Meaning::Stroke(stroke),
            text: "",
            modifiers: Modifiers::default(),
            phase: Phase::Up,
        };
        self.keyboard.read(report, &shell.pad_keys())
    }

    pub fn end_expired_holds(&mut self, shell: &Shell) -> Vec<Event> {
        let now = Instant::now();
        let expired = Vec::from_iter(self.holds.extract_if(.., |(_, end)| *end <= now));
        let mut events = Vec::new();
        for (stroke, _) in expired {
            events.extend(self.release(stroke, shell));
        }
        events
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
        // BackTab comes with Shift.
        KeyCode::Tab | KeyCode::BackTab => Stroke::Tab,
        KeyCode::Backspace => Stroke::Backspace,
        KeyCode::Delete => Stroke::Delete,
        KeyCode::Insert => Stroke::Insert,
        KeyCode::Esc => Stroke::Escape,
        KeyCode::F(number) => Stroke::Function(number),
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
        MouseEventKind::Down(MouseButton::Right) => Pointer::RightDown(point),
        MouseEventKind::Down(MouseButton::Middle) => Pointer::MiddleDown(point),
        MouseEventKind::Up(_) => Pointer::Up,
        MouseEventKind::Moved | MouseEventKind::Drag(_) => Pointer::Move(point),
        MouseEventKind::ScrollUp => Pointer::Scroll(-ROWS_PER_NOTCH),
        MouseEventKind::ScrollDown => Pointer::Scroll(ROWS_PER_NOTCH),
        _ => return None,
    })
}
