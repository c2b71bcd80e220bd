//! Three voices, their queues of notes, and the instruments that play them.

mod synth;

use std::collections::VecDeque;

use super::clock::{Micros, SECOND};
pub use synth::SAMPLE_RATE;
use synth::Synth;

pub const VOICES: usize = 3;
const QUEUE_LIMIT: usize = 1023;
const TICKS_PER_SECOND: u128 = 24;

#[derive(Clone, Copy)]
pub enum Wave {
    Sawtooth,
    Triangle,
    Pulse,
    Noise,
}

impl Wave {
    pub const ALL: [Self; 4] = [Self::Sawtooth, Self::Triangle, Self::Pulse, Self::Noise];
}

/// A glide at the start of a note: the offsets of pitch and pulse width, and how long they take to
/// fade.
#[derive(Clone, Copy, Default)]
pub struct Bend {
    pub seconds: f32,
    pub semitones: i32,
    pub pulse_width: f32,
}

/// The waveform and shape of a note, as DEF SOUND and DEF SOUND LINE set them.
#[derive(Clone, Copy)]
pub struct Instrument {
    pub wave: Wave,
    pub pulse_width: f32,
    /// A note falls silent after this long; 0 means no limit.
    pub max_seconds: f32,
    pub bend: Bend,
}

/// A note or rest, as SOUND queues it.
#[derive(Clone, Copy)]
pub struct Note {
    pub pitch: u8,
    /// The length in ticks. A note of length 0 starts at once and never ends.
    pub ticks: u8,
    pub instrument: Option<u8>,
}

/// The note that a voice is playing, and when it started.
#[derive(Clone, Copy)]
struct Tone {
    pitch: u8,
    since: Micros,
}

/// One sound channel, with its queue of notes.
#[derive(Clone, Default)]
struct Voice {
    queue: VecDeque<Note>,
    instrument: u8,
    tone: Option<Tone>,
    ticks_left: u8,
}

impl Voice {
    fn start(&mut self, note: Note, now: Micros) {
        let is_rest = note.pitch == 0 && note.ticks > 0;
        self.tone = (!is_rest).then_some(Tone {
            pitch: note.pitch,
            since: now,
        });
        self.instrument = note.instrument.unwrap_or(self.instrument);
        self.ticks_left = note.ticks;
    }

    fn tick(&mut self, now: Micros) {
        if self.ticks_left == 1 {
            self.tone = None;
        }
        self.ticks_left = self.ticks_left.saturating_sub(1);
        if self.ticks_left == 0
            && let Some(note) = self.queue.pop_front()
        {
            self.start(note, now);
        }
    }

    fn needs_ticks(&self) -> bool {
        self.ticks_left > 0 || !self.queue.is_empty()
    }
}

/// The sound device.
#[derive(Clone)]
pub struct Sound {
    instruments: [Instrument; 64],
    voices: [Voice; VOICES],
    now: Micros,
    /// The time of tick 0, or `None` while the ticks are suspended.
    first_tick: Option<Micros>,
    /// The synthesiser exists only while samples are wanted.
    synth: Option<Synth>,
}

impl Sound {
    pub fn new() -> Self {
        let instrument = |number: usize| Instrument {
            wave: Wave::ALL[number % 4],
            pulse_width: 0.5,
            max_seconds: 0.0,
            bend: Bend::default(),
        };
        Self {
            instruments: std::array::from_fn(instrument),
            voices: Default::default(),
            now: 0,
            first_tick: Some(0),
            synth: None,
        }
    }

    /// Runs the ticks before `time`. A tick due exactly then comes after that moment's statements.
    pub fn advance_to(&mut self, time: Micros) {
        while self.voices.iter().any(Voice::needs_ticks)
            && let Some(tick) = self.next_tick().filter(|&tick| tick < time)
        {
            self.render_to(tick);
            for voice in &mut self.voices {
                voice.tick(tick);
            }
            self.now = tick + 1;
        }
        self.render_to(time);
        self.now = time;
    }

    /// The first tick that is not before now.
    fn next_tick(&self) -> Option<Micros> {
        let first = self.first_tick?;
        let number = (u128::from(self.now - first) * TICKS_PER_SECOND).div_ceil(SECOND.into());
        first.checked_add(Micros::try_from(number * u128::from(SECOND) / TICKS_PER_SECOND).ok()?)
    }

    fn render_to(&mut self, time: Micros) {
        if let Some(synth) = &mut self.synth {
            synth.render_to(time, &self.voices, &self.instruments);
        }
    }

    /// Changes an instrument. Notes that are playing change too, unless their time limit has
    /// passed.
    pub fn define(&mut self, number: usize, instrument: Instrument) {
        let old = std::mem::replace(&mut self.instruments[number], instrument);
        let limit = (f64::from(old.max_seconds) * SECOND as f64).round() as Micros;
        for voice in &mut self.voices {
            if usize::from(voice.instrument) == number && old.max_seconds > 0.0 {
                voice.tone.take_if(|tone| self.now - tone.since >= limit);
            }
        }
    }

    pub fn set_bend(&mut self, number: usize, bend: Bend) {
        self.instruments[number].bend = bend;
    }

    /// Queues a note if there is room. An endless note replaces the queue and starts at once.
    pub fn play(&mut self, voice: usize, note: Note) {
        let voice = &mut self.voices[voice];
        if note.ticks == 0 {
            voice.queue.clear();
            voice.start(note, self.now);
        } else if voice.queue.len() < QUEUE_LIMIT {
            voice.queue.push_back(note);
        }
    }

    pub fn silence(&mut self, voice: usize) {
        let voice = &mut self.voices[voice];
        *voice = Voice {
            instrument: voice.instrument,
            ..Voice::default()
        };
    }

    /// Stops the ticks, so that no note starts or ends.
    pub fn suspend(&mut self) {
        self.first_tick = None;
    }

    /// Restarts the ticks from now.
    pub fn resume(&mut self) {
        self.first_tick = Some(self.now);
    }

    pub fn notes_waiting(&self, voice: usize) -> usize {
        self.voices[voice].queue.len()
    }

    /// Whether a note of limited length is sounding or still to come.
    pub fn has_notes_to_finish(&self) -> bool {
        self.first_tick.is_some() && self.voices.iter().any(Voice::needs_ticks)
    }

    /// Starts rendering samples.
    pub fn listen(&mut self) {
        self.synth
            .get_or_insert_with(|| Synth::starting_at(self.now));
    }

    pub fn stop_listening(&mut self) {
        self.synth = None;
    }

    /// The samples rendered since the last call.
    pub fn take_samples(&mut self) -> Vec<i16> {
        self.synth
            .as_mut()
            .map(Synth::take_samples)
            .unwrap_or_default()
    }

    /// Roughly how many bytes a clone takes.
    pub fn footprint(&self) -> usize {
        self.voices
            .iter()
            .map(|voice| voice.queue.len() * size_of::<Note>())
            .sum()
    }
}
