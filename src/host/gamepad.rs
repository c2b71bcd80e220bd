//! Gamepads, where they are compiled in: everywhere but on Linux without the `gamepad` feature.

pub use implementation::Gamepads;

#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod implementation {
    use std::time::Duration;

    use gilrs::{Axis, Button, Gamepad, Gilrs};

    use crate::machine::input::Key;
    use crate::shell::event::{Event, Stroke};

    const POLL_INTERVAL: Duration = Duration::from_millis(16);
    const STICK_THRESHOLD: f32 = 0.5;
    /// A button, the stick direction that does the same, the pad's key, and what it does in a menu.
    type Control = (Button, Option<(Axis, f32)>, Option<Key>, Option<Stroke>);
    const CONTROLS: [Control; 7] = [
        (
            Button::DPadUp,
            Some((Axis::LeftStickY, 1.0)),
            Some(Key::Up),
            Some(Stroke::Up),
        ),
        (
            Button::DPadDown,
            Some((Axis::LeftStickY, -1.0)),
            Some(Key::Down),
            Some(Stroke::Down),
        ),
        (
            Button::DPadLeft,
            Some((Axis::LeftStickX, -1.0)),
            Some(Key::Left),
            Some(Stroke::Left),
        ),
        (
            Button::DPadRight,
            Some((Axis::LeftStickX, 1.0)),
            Some(Key::Right),
            Some(Stroke::Right),
        ),
        (Button::South, None, Some(Key::A), Some(Stroke::Enter)),
        (Button::East, None, Some(Key::B), None),
        (Button::Start, None, None, Some(Stroke::Escape)),
    ];

    pub struct Gamepads {
        gilrs: Option<Gilrs>,
        is_down: [bool; CONTROLS.len()],
    }

    impl Gamepads {
        pub fn new() -> Self {
            Self {
                gilrs: Gilrs::new().ok(),
                is_down: Default::default(),
            }
        }

        /// All gamepads act as one.
        pub fn poll(&mut self) -> Vec<Event> {
            let mut events = Vec::new();
            let Some(gilrs) = &mut self.gilrs else {
                return events;
            };
            while gilrs.next_event().is_some() {
                for ((button, stick, key, stroke), was_down) in
                    CONTROLS.into_iter().zip(&mut self.is_down)
                {
                    let holds = |pad: Gamepad| {
                        pad.is_pressed(button)
                            || stick.is_some_and(|(axis, sign)| {
                                pad.value(axis) * sign > STICK_THRESHOLD
                            })
                    };
                    let is_down = gilrs.gamepads().any(|(_, pad)| holds(pad));
                    if std::mem::replace(was_down, is_down) != is_down {
                        events.extend(key.map(|key| Event::Pad(key, is_down)));
                        events.extend(stroke.filter(|_| is_down).map(Event::Navigate));
                    }
                }
            }
            events
        }

        pub fn poll_interval(&self) -> Option<Duration> {
            self.gilrs
                .as_ref()?
                .gamepads()
                .next()
                .map(|_| POLL_INTERVAL)
        }
    }
}

#[cfg(not(any(feature = "gamepad", not(target_os = "linux"))))]
mod implementation {
    /// There are never any.
    pub struct Gamepads;

    impl Gamepads {
        pub fn new() -> Self {
            Self
        }

        pub fn poll(&mut self) -> Vec<crate::shell::event::Event> {
            Vec::new()
        }

        pub fn poll_interval(&self) -> Option<std::time::Duration> {
            None
        }
    }
}
