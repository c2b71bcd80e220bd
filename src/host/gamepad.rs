//! Gamepad input. It is compiled in everywhere except on Linux without the `gamepad` feature.

pub use implementation::Gamepads;

#[cfg(any(feature = "gamepad", not(target_os = "linux")))]
mod implementation {
    use std::time::Duration;

    use gilrs::{Axis, Button, Gamepad, Gilrs};

    use crate::machine::input::Key;
    use crate::shell::input::{Button as Meaning, Event};

    const POLL_INTERVAL: Duration = Duration::from_millis(16);
    const STICK_THRESHOLD: f32 = 0.5;
    /// A button, the stick direction that does the same, and their meaning to the shell.
    type Control = (Button, Option<(Axis, f32)>, Meaning);

    #[rustfmt::skip]
    const CONTROLS: [Control; 10] = [
        (Button::DPadUp, Some((Axis::LeftStickY, 1.0)), Meaning::Pad(Key::Up)),
        (Button::DPadDown, Some((Axis::LeftStickY, -1.0)), Meaning::Pad(Key::Down)),
        (Button::DPadLeft, Some((Axis::LeftStickX, -1.0)), Meaning::Pad(Key::Left)),
        (Button::DPadRight, Some((Axis::LeftStickX, 1.0)), Meaning::Pad(Key::Right)),
        (Button::South, None, Meaning::Pad(Key::A)),
        (Button::East, None, Meaning::Pad(Key::B)),
        (Button::West, None, Meaning::Extra),
        (Button::LeftTrigger, None, Meaning::Previous),
        (Button::RightTrigger, None, Meaning::Following),
        (Button::Start, None, Meaning::Start),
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

        /// The presses and releases since the last call. All gamepads act as one.
        pub fn poll(&mut self) -> Vec<Event> {
            let mut events = Vec::new();
            let Some(gilrs) = &mut self.gilrs else {
                return events;
            };
            while gilrs.next_event().is_some() {
                for ((button, stick, meaning), was_down) in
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
                        events.push(Event::Gamepad(meaning, is_down));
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
    /// Stands in for gamepads in a build without them.
    pub struct Gamepads;

    impl Gamepads {
        pub fn new() -> Self {
            Self
        }

        pub fn poll(&mut self) -> Vec<crate::shell::input::Event> {
            Vec::new()
        }

        pub fn poll_interval(&self) -> Option<std::time::Duration> {
            None
        }
    }
}
