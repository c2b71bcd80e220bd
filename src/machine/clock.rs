//! The machine's own time.

use jiff::SignedDuration;
use jiff::civil::{DateTime, date};

/// Machine time, in whole microseconds.
pub type Micros = u64;

pub const SECOND: Micros = 1_000_000;
/// The shortest wait, and so the time of one frame.
pub const FRAME: Micros = 40_000;
/// The date at power-on when there is no real one.
pub const HEADLESS_START: DateTime = date(2015, 1, 1).at(0, 0, 0, 0);

/// The machine's time, and the values that TIMER, DATE$ and TIME$ start from.
#[derive(Clone)]
pub struct Clock {
    pub now: Micros,
    pub seed: u16,
    /// The date at power-on.
    pub start: DateTime,
}

impl Clock {
    pub fn new(seed: u16, start: DateTime) -> Self {
        Self {
            now: 0,
            seed,
            start,
        }
    }

    /// The seed plus the seconds since power-on.
    pub fn timer(&self) -> f32 {
        (f64::from(self.seed) + self.now as f64 / SECOND as f64) as f32
    }

    pub fn date_time(&self) -> DateTime {
        self.start
            .saturating_add(SignedDuration::from_secs((self.now / SECOND) as i64))
    }

    /// The time that is `delay` from now.
    pub fn after(&self, delay: Micros) -> Micros {
        self.now.saturating_add(delay)
    }
}

/// Converts seconds to the nearest microsecond, saturating.
pub fn micros(seconds: f64) -> Micros {
    (seconds * SECOND as f64).round() as Micros
}

/// Formats a time as seconds, such as `1.040002`.
pub fn format_seconds(time: Micros) -> String {
    format!("{}.{:06}", time / SECOND, time % SECOND)
}
