//! Instruments and tunes.

use super::data::{self, Value};
use crate::machine::sound::VOICES;

pub const HIGHEST_PITCH: u8 = 96;
pub const MOST_STEPS: usize = 256;
pub const LONGEST_STEP: u8 = 24;
const LONGEST_NOTE: usize = 127;
const NOTES_PER_LINE: usize = 4;
const TUNE_END: &str = "DATA -1,0,0,0";

/// The name, range and step of one of an instrument's six settings.
pub struct Parameter {
    pub name: &'static str,
    pub least: f32,
    pub most: f32,
    pub step: f32,
}

/// An instrument's settings, in the order in which DEF SOUND and then DEF SOUND LINE take them.
#[rustfmt::skip]
pub const PARAMETERS: [Parameter; 6] = [
    Parameter { name: "Wave", least: 0.0, most: 3.0, step: 1.0 },
    Parameter { name: "Pulse", least: 0.0, most: 1.0, step: 0.05 },
    Parameter { name: "Time", least: 0.0, most: 4.0, step: 0.02 },
    Parameter { name: "Bend time", least: 0.0, most: 4.0, step: 0.02 },
    Parameter { name: "Bend pitch", least: -96.0, most: 96.0, step: 1.0 },
    Parameter { name: "Bend pulse", least: -1.0, most: 1.0, step: 0.05 },
];

/// An instrument or sound effect, as an asset.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Instrument {
    /// One value for each of [`PARAMETERS`].
    pub values: [f32; 6],
    /// The pitch to play the instrument at when it is a sound effect.
    pub pitch: u8,
}

#[rustfmt::skip]
pub const PRESETS: [(&str, Instrument); 9] = [
    ("JUMP", Instrument { values: [2.0, 0.5, 0.2, 0.2, -14.0, 0.0], pitch: 66 }),
    ("COIN", Instrument { values: [2.0, 0.25, 0.24, 0.06, -5.0, 0.0], pitch: 77 }),
    ("HIT", Instrument { values: [3.0, 0.5, 0.12, 0.12, 18.0, 0.0], pitch: 44 }),
    ("EXPLOSION", Instrument { values: [3.0, 0.5, 0.8, 0.8, 30.0, 0.0], pitch: 16 }),
    ("LASER", Instrument { values: [0.0, 0.5, 0.16, 0.16, 24.0, 0.0], pitch: 56 }),
    ("POWER", Instrument { values: [2.0, 0.5, 0.6, 0.6, -24.0, -0.4], pitch: 73 }),
    ("LEAD", Instrument { values: [2.0, 0.25, 0.0, 0.3, 0.0, 0.25], pitch: 61 }),
    ("BASS", Instrument { values: [1.0, 0.5, 0.0, 0.0, 0.0, 0.0], pitch: 37 }),
    ("DRUM", Instrument { values: [3.0, 0.5, 0.06, 0.06, 12.0, 0.0], pitch: 49 }),
];

impl Instrument {
    pub(super) fn read(values: &[Value], pitch: u8) -> Option<Self> {
        let numbers: Option<Vec<f32>> = values.iter().map(|value| value.number).collect();
        values.first()?.whole(3)?;
        Some(Self {
            values: numbers?.try_into().ok()?,
            pitch,
        })
    }

    /// Changes setting `index` by some steps, within its range.
    pub fn adjust(&mut self, index: usize, steps: f32) {
        let Parameter {
            least, most, step, ..
        } = PARAMETERS[index];
        let value = (self.values[index] + steps * step).clamp(least, most);
        // Adding 0 turns -0 into 0.
        self.values[index] = (value * 100.0).round() / 100.0 + 0.0;
    }
}

/// What a voice does in one step.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Cell {
    #[default]
    Rest,
    /// The previous note continues.
    Hold,
    Note {
        pitch: u8,
        instrument: u8,
    },
}

/// Music as a grid of steps, with one cell for each voice.
#[derive(Clone, Debug, PartialEq)]
pub struct Tune {
    /// The length of a step, in 24ths of a second.
    pub ticks: u8,
    pub steps: Vec<[Cell; VOICES]>,
}

impl Default for Tune {
    fn default() -> Self {
        Self {
            ticks: 6,
            steps: vec![Default::default(); 16],
        }
    }
}

impl Tune {
    /// Reads a tune from DATA values: the voice, pitch, duration and instrument of each note.
    pub(super) fn read(values: &[Value], ticks: u8) -> Result<Self, &'static str> {
        let mut voices: [Vec<Cell>; VOICES] = Default::default();
        for note in values.chunks(4) {
            let Some(
                [
                    voice @ 0..=2,
                    pitch @ 0..=HIGHEST_PITCH,
                    duration @ 1..=127,
                    instrument @ 0..64,
                ],
            ) = data::wholes(note, LONGEST_NOTE as u8)
            else {
                return Err("each note is a voice, a pitch, a duration and an instrument");
            };
            if duration % ticks != 0 {
                return Err("each duration is a whole number of its STEP");
            }
            let (first, rest) = if pitch == 0 {
                (Cell::Rest, Cell::Rest)
            } else {
                (Cell::Note { pitch, instrument }, Cell::Hold)
            };
            let cells = &mut voices[usize::from(voice)];
            cells.push(first);
            cells.extend(std::iter::repeat_n(rest, usize::from(duration / ticks) - 1));
            if cells.len() > MOST_STEPS {
                return Err("a tune has at most 256 steps");
            }
        }
        let length = voices.iter().map(Vec::len).max().unwrap_or(0).max(1);
        let step = |index: usize| {
            voices
                .each_ref()
                .map(|cells| cells.get(index).copied().unwrap_or_default())
        };
        Ok(Self {
            ticks,
            steps: (0..length).map(step).collect(),
        })
    }

    /// A voice's notes as the arguments of SOUND. A note longer than SOUND allows ends early.
    fn notes(&self, voice: usize) -> Vec<[usize; 4]> {
        let ticks = usize::from(self.ticks);
        let mut notes: Vec<[usize; 4]> = Vec::new();
        for step in &self.steps {
            match (step[voice], notes.last_mut()) {
                (Cell::Note { pitch, instrument }, _) => {
                    notes.push([voice, pitch.into(), ticks, instrument.into()])
                }
                (cell, Some([_, pitch, duration, _]))
                    if (*pitch == 0 || cell == Cell::Hold) && *duration + ticks <= LONGEST_NOTE =>
                {
                    *duration += ticks
                }
                _ => notes.push([voice, 0, ticks, 0]),
            }
        }
        notes
    }

    /// The tune's DATA lines. Silent voices are left out so that sound effects can use them, but
    /// the first voice is always written because it gives the tune's length.
    pub(super) fn body(&self) -> String {
        let mut lines = Vec::new();
        for voice in 0..VOICES {
            let notes = self.notes(voice);
            if voice == 0 || notes.iter().any(|&[_, pitch, ..]| pitch > 0) {
                for line in notes.chunks(NOTES_PER_LINE) {
                    let written: Vec<String> = line
                        .iter()
                        .map(|note| note.map(|number| number.to_string()).join(","))
                        .collect();
                    lines.push(format!("DATA {}", written.join(", ")));
                }
            }
        }
        lines.push(TUNE_END.into());
        lines.join("\n")
    }
}
