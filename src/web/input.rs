//! The page's messages as the shell's events.

use crate::machine::bitmap::Point;
use crate::playtest::script::KEY_NAMES;
use crate::shell::input::keyboard::{KeyReport, Keyboard, Meaning, Modifiers, PadKeys, Phase};
use crate::shell::input::{Button, Event, Pointer, Press, Stroke};

pub fn events(
    words: &[&str],
    bytes: &[u8],
    keyboard: &mut Keyboard,
    pad_keys: &PadKeys,
) -> Vec<Event> {
    match *words {
        ["key", phase, position, key, shift, control, alt] => {
            let character = key.parse::<char>().ok();
            let report = KeyReport {
                position: Some(position).filter(|position| !position.is_empty()),
                meaning: character.map_or(Meaning::named(key), |character| {
                    Meaning::Stroke(Stroke::Character(character))
                }),
                text: if character.is_some() { key } else { "" },
                modifiers: Modifiers {
                    shift: shift == "true",
                    control: control == "true",
                    alt: alt == "true",
                },
                phase: match phase {
                    "down" => Phase::Down,
                    "repeat" => Phase::Repeat,
                    _ => Phase::Up,
                },
            };
            keyboard.read(report, pad_keys)
        }
        ["text"] => {
            let mut events = Vec::new();
            for character in String::from_utf8_lossy(bytes).chars() {
                match character {
                    '\n' => events.push(Event::Press(Press::plain(Stroke::Enter))),
                    '\u{8}' => events.push(Event::Press(Press::plain(Stroke::Backspace))),
                    _ => events.extend(keyboard.commit(&character.to_string())),
                }
            }
            events
        }
        ["blur"] => vec![keyboard.lose_focus()],
        ["hide"] => vec![keyboard.lose_focus(), Event::Hidden],
        _ => Vec::from_iter(event(words, bytes)),
    }
}

fn event(words: &[&str], bytes: &[u8]) -> Option<Event> {
    let point = |x: &str, y: &str| {
        Some(Point::new(
            x.parse::<i32>().ok()?.into(),
            y.parse::<i32>().ok()?.into(),
        ))
    };
    let key = |wanted: &str| Some(KEY_NAMES.iter().find(|(name, _)| *name == wanted)?.1);
    Some(match *words {
        ["move", x, y] => Event::Pointer(Pointer::Move(point(x, y)?)),
        ["down", x, y] => Event::Pointer(Pointer::Down(point(x, y)?)),
        ["right-down", x, y] => Event::Pointer(Pointer::RightDown(point(x, y)?)),
        ["middle-down", x, y] => Event::Pointer(Pointer::MiddleDown(point(x, y)?)),
        ["up"] => Event::Pointer(Pointer::Up),
        ["scroll", rows] => Event::Pointer(Pointer::Scroll(rows.parse().ok()?)),
        ["paste"] => Event::Paste(String::from_utf8_lossy(bytes).into()),
        ["pad", name, is_down] => Event::Pad(key(name)?, is_down == "true"),

        ["gamepad", name, is_down] => {
            let button = match name {
                "start" => Button::Start,
                "extra" => Button::Extra,
                "previous" => Button::Previous,
                "following" => Button::Following,
                _ => Button::Pad(key(name)?),
            };
            Event::Gamepad(button, is_down == "true")
        }
        ["file", name] => Event::FileGiven(name.into(), Some(bytes.into())),
        ["unreadable", name] => Event::FileGiven(name.into(), None),
        _ => return None,
    })
}
