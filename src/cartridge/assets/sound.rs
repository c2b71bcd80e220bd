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

/// The first of four instruments that new assets reach last, so that they stay the machine's plain
/// sawtooth, triangle, pulse and noise.
pub const PLAIN_WAVES: u8 = 60;

/// A ready-made tune that plays once.
pub struct Effect {
    pub name: &'static str,
    ticks: u8,
    /// Each voice's wave, and its pitch at each step. 0 is a rest, and a repeated pitch is held.
    voices: &'static [(u8, &'static [u8])],
}

#[rustfmt::skip]
pub const EFFECTS: [Effect; 5] = [
    Effect { name: "PICKUP", ticks: 1, voices: &[(2, &[61, 65, 68, 73, 77, 80, 80, 80])] },
    Effect { name: "ALARM", ticks: 2, voices: &[(0, &[70, 70, 64, 64, 70, 70, 64, 64])] },
    Effect { name: "CRASH", ticks: 1, voices: &[(3, &[62, 50, 56, 44, 48, 38, 40, 32, 28, 28, 24, 24])] },
    Effect { name: "LOSE", ticks: 3, voices: &[(1, &[56, 56, 53, 0, 52, 52, 49, 0, 44, 44, 44, 44])] },
    Effect { name: "WIN", ticks: 3, voices: &[
        (2, &[56, 61, 65, 63, 66, 70, 68, 72, 73, 73, 73, 73]),
        (1, &[37, 37, 37, 42, 42, 42, 44, 44, 49, 49, 49, 49]),
    ] },
];

impl Effect {
    pub fn tune(&self) -> Tune {
        let mut steps = vec![[Cell::Rest; VOICES]; self.voices[0].1.len()];
        for (voice, &(wave, pitches)) in self.voices.iter().enumerate() {
            for (step, &pitch) in pitches.iter().enumerate() {
                steps[step][voice] = match pitch {
                    0 => Cell::Rest,
                    _ if pitches[..step].last() == Some(&pitch) => Cell::Hold,
                    _ => Cell::Note {
                        pitch,
                        instrument: PLAIN_WAVES + wave,
                    },
                };
            }
        }
        Tune {
            ticks: self.ticks,
            steps,
            plays_once: true,
        }
    }
}

impl Instrument {
    pub(super) fn read(values: &[Value], pitch: u8) -> Option<Self> {
        let numbers: Option<Vec<f32>> = values
            .iter()
            .map(|value| value.number.filter(|number| number.abs() < 1e9))
            .collect();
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
    /// The tune is a jingle or an effect, rather than music that goes round.
    pub plays_once: bool,
}

/// A note or, with pitch 0, a rest. Its duration is in 24ths of a second.
struct Note {
    pitch: u8,
    duration: usize,
    instrument: u8,
}

impl Default for Tune {
    fn default() -> Self {
        Self {
            ticks: 6,
            steps: vec![Default::default(); 16],
            plays_once: false,
        }
    }
}

impl Tune {
    /// Reads a tune from DATA values: the voice, pitch, duration and instrument of each note.
    pub(super) fn read(values: &[Value], ticks: u8) -> Result<Self, &'static str> {
        let mut notes: [Vec<Note>; VOICES] = Default::default();
        for values in values.chunks(4) {
            let mut values = values.to_vec();
            let is_tied = values
                .get_mut(2)
                .and_then(|duration| duration.number.as_mut())
                .is_some_and(|duration| {
                    std::mem::replace(duration, duration.trunc()).fract() != 0.0
                });
            let Some(
                [
                    voice @ 0..=2,
                    pitch @ 0..=HIGHEST_PITCH,
                    duration @ 1..=127,
                    instrument @ 0..64,
                ],
            ) = data::wholes(&values, LONGEST_NOTE as u8)
            else {
                return Err("each note is a voice, a pitch, a duration and an instrument");
            };
            let notes = &mut notes[usize::from(voice)];
            match notes.last_mut() {
                Some(last) if is_tied => last.duration += usize::from(duration),
                _ => notes.push(Note {
                    pitch,
                    duration: duration.into(),
                    instrument,
                }),
            }
        }
        let mut voices: [Vec<Cell>; VOICES] = Default::default();
        for (cells, notes) in voices.iter_mut().zip(notes) {
            for Note {
                pitch,
                duration,
                instrument,
            } in notes
            {
                let steps = duration / usize::from(ticks);
                if duration % usize::from(ticks) != 0 {
                    return Err("each duration is a whole number of its STEP");
                } else if cells.len() + steps > MOST_STEPS {
                    return Err("a tune has at most 256 steps");
                }
                let (first, rest) = if pitch == 0 {
                    (Cell::Rest, Cell::Rest)
                } else {
                    (Cell::Note { pitch, instrument }, Cell::Hold)
                };
                cells.push(first);
                cells.extend(std::iter::repeat_n(rest, steps - 1));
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
            plays_once: false,
        })
    }

    /// A voice's notes and rests, of any length.
    fn notes(&self, voice: usize) -> Vec<Note> {
        let duration = usize::from(self.ticks);
        let mut notes: Vec<Note> = Vec::new();
        for step in &self.steps {
            match (step[voice], notes.last_mut()) {
                (Cell::Note { pitch, instrument }, _) => notes.push(Note {
                    pitch,
                    duration,
                    instrument,
                }),
                (cell, Some(last)) if last.pitch == 0 || cell == Cell::Hold => {
                    last.duration += duration
                }
                _ => notes.push(Note {
                    pitch: 0,
                    duration,
                    instrument: 0,
                }),
            }
        }
        notes
    }

    /// The voices that have notes. A tune with none still takes the first, to give its length.
    pub fn voices(&self) -> Vec<usize> {
        let has_notes = |voice: &usize| {
            self.steps
                .iter()
                .any(|step| matches!(step[*voice], Cell::Note { .. }))
        };
        let voices = Vec::from_iter((0..VOICES).filter(has_notes));
        if voices.is_empty() { vec![0] } else { voices }
    }

    /// A voice's notes as the arguments of SOUND. A duration that ends in .5 is tied to the note before;
    /// SOUND drops the fraction.
    fn arguments(&self, voice: usize) -> Vec<String> {
        let mut notes = self.notes(voice);
        // Music of several voices ends each with a rest of one tick. The next round is queued during
        // that tick, so a voice that an effect has emptied starts together with the others.
        let last = notes
            .last_mut()
            .filter(|last| last.duration > 1 && !self.plays_once && self.voices().len() > 1);
        let closing = last.map(|last| {
            last.duration -= 1;
            format!("{voice},0,1.5,0")
        });
        let mut written = Vec::new();
        for Note {
            pitch,
            duration,
            instrument,
        } in notes
        {
            for start in (0..duration).step_by(LONGEST_NOTE) {
                let tie = if start > 0 { ".5" } else { "" };
                written.push(format!(
                    "{voice},{pitch},{}{tie},{instrument}",
                    LONGEST_NOTE.min(duration - start)
                ));
            }
        }
        written.extend(closing);
        written
    }

    /// The tune's DATA lines. Silent voices are left out, so that sound effects can use them.
    pub(super) fn body(&self) -> String {
        let mut lines = Vec::new();
        for voice in self.voices() {
            lines.extend(
                self.arguments(voice)
                    .chunks(NOTES_PER_LINE)
                    .map(|notes| format!("DATA {}", notes.join(", "))),
            );
        }
        lines.push(TUNE_END.into());
        lines.join("\n")
    }
}
