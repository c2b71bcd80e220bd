//! Reads a terminal's events.

use std::sync::mpsc::{self, Receiver};
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};

/// No finger follows Esc with another key this soon.
const SAME_BURST: Duration = Duration::from_millis(30);

/// Reading never returns once the terminal has hung up, so it must not be the thread that saves.
pub fn read_events() -> Receiver<Event> {
    let (sender, events) = mpsc::channel();
    std::thread::spawn(move || {
        let mut place = Place::Outside;
        let mut last_read = Instant::now();
        while let Ok(event) = crossterm::event::read() {
            if std::mem::replace(&mut last_read, Instant::now()).elapsed() > SAME_BURST {
                place = Place::Outside;
            }
            let is_debris = event
                .as_key_event()
                .is_some_and(|key| place.skips(key.code));
            if !is_debris && sender.send(event).is_err() {
                break;
            }
        }
    });
    events
}

/// If Esc comes together with a key such as Up, crossterm takes both their escapes for the Esc,
/// and gives the rest of the sequence as typed characters. This follows such a rest.
#[derive(Clone, Copy)]
enum Place {
    Outside,
    AfterEscape,
    Inside,
}

impl Place {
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
        let mut place = Place::Outside;
        let mut kept = String::from("!OQa![3;5~b!c[O");
        kept.retain(|key| match key {
            '!' => !place.skips(KeyCode::Esc),
            _ => !place.skips(KeyCode::Char(key)),
        });
        assert_eq!(kept, "!a!b!c[O");
    }
}
