//! Reads a terminal's events.

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};

/// Keys this close together come from one escape sequence, since nobody types so fast.
const SEQUENCE_GAP: Duration = Duration::from_millis(30);

/// Reads events on a thread of their own. Reading blocks for ever once the terminal hangs up, and
/// the main thread must still be able to save.
pub fn read_events() -> Receiver<Event> {
    let (sender, events) = mpsc::channel();
    std::thread::spawn(move || {
        let mut filter = EscapeFilter::Outside;
        let mut last_read = Instant::now();
        while let Ok(event) = crossterm::event::read() {
            if std::mem::replace(&mut last_read, Instant::now()).elapsed() > SEQUENCE_GAP {
                filter = EscapeFilter::Outside;
            }
            let is_leftover = event
                .as_key_event()
                .is_some_and(|key| filter.skips(key.code));
            if !is_leftover && sender.send(event).is_err() {
                break;
            }
        }
    });
    events
}

/// Drops the rest of a broken escape sequence. If Esc arrives together with a key such as Up,
/// crossterm reads both escape bytes as the Esc, and reports what remains as typed characters.
#[derive(Clone, Copy)]
enum EscapeFilter {
    Outside,
    AfterEscape,
    Inside,
}

impl EscapeFilter {
    fn skips(&mut self, key: KeyCode) -> bool {
        let (next, skips) = match (*self, key) {
            (_, KeyCode::Esc) => (Self::AfterEscape, false),
            (Self::AfterEscape, KeyCode::Char('[' | 'O'))
            | (Self::Inside, KeyCode::Char(' '..='?')) => (Self::Inside, true),
            (Self::Inside, KeyCode::Char(_)) => (Self::Outside, true),
            _ => (Self::Outside, false),
        };
        *self = next;
        skips
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_rest_of_a_sequence_is_not_typed() {
        let mut filter = EscapeFilter::Outside;
        let mut typed = String::from("!OQa![3;5~b!c[O");
        typed.retain(|key| match key {
            '!' => !filter.skips(KeyCode::Esc),
            _ => !filter.skips(KeyCode::Char(key)),
        });
        assert_eq!(typed, "!a!b!c[O");
    }
}
