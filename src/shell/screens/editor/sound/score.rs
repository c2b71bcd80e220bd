//! Changes to a tune's notes and steps.

use std::ops::Range;

use super::piano::note_name;
use crate::cartridge::assets::sound::{Cell, HIGHEST_PITCH, MOST_STEPS, Tune};
use crate::machine::sound::VOICES;

const TOO_LONG: &str = "A tune has at most 256 steps.";
const NO_NOTES: &str = "The clipboard holds no notes.";
const INSTRUMENTS: u8 = 64;
/// How the clipboard spells a rest and a held note.
const REST: &str = ".";
const HOLD: &str = "|";

/// A cell's place in a tune.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Place {
    pub step: usize,
    pub voice: usize,
}

/// Some steps of some voices.
pub struct Block {
    pub steps: Range<usize>,
    pub voices: Range<usize>,
}

impl Block {
    pub fn between(a: Place, b: Place) -> Self {
        Self {
            steps: a.step.min(b.step)..a.step.max(b.step) + 1,
            voices: a.voice.min(b.voice)..a.voice.max(b.voice) + 1,
        }
    }

    pub fn contains(&self, Place { step, voice }: Place) -> bool {
        self.steps.contains(&step) && self.voices.contains(&voice)
    }
}

/// A note, with the steps for which it is held.
#[derive(Clone, PartialEq)]
pub struct Note {
    pub voice: usize,
    pub steps: Range<usize>,
    pub pitch: u8,
    pub instrument: u8,
}

impl Note {
    fn cell(&self) -> Cell {
        Cell::Note {
            pitch: self.pitch,
            instrument: self.instrument,
        }
    }
}

pub fn notes(tune: &Tune, voice: usize) -> Vec<Note> {
    let mut notes: Vec<Note> = Vec::new();
    for (step, cells) in tune.steps.iter().enumerate() {
        match (cells[voice], notes.last_mut()) {
            (Cell::Note { pitch, instrument }, _) => notes.push(Note {
                voice,
                steps: step..step + 1,
                pitch,
                instrument,
            }),
            (Cell::Hold, Some(last)) if last.steps.end == step => last.steps.end += 1,
            _ => {}
        }
    }
    notes
}

pub fn note_at(tune: &Tune, Place { step, voice }: Place) -> Option<Note> {
    notes(tune, voice)
        .into_iter()
        .find(|note| note.steps.contains(&step))
}

/// The notes that sound within a block.
pub fn notes_in(tune: &Tune, block: &Block) -> Vec<Note> {
    let all = block.voices.clone().flat_map(|voice| notes(tune, voice));
    all.filter(|note| note.steps.start < block.steps.end && note.steps.end > block.steps.start)
        .collect()
}

/// Silences a block, and the rest of any note that is held past its end.
pub fn clear(tune: &mut Tune, block: &Block) {
    for note in notes_in(tune, block) {
        for step in note.steps.start.max(block.steps.start)..note.steps.end {
            tune.steps[step][note.voice] = Cell::Rest;
        }
    }
}

pub fn erase(tune: &mut Tune, note: &Note) {
    clear(
        tune,
        &Block {
            steps: note.steps.clone(),
            voices: note.voice..note.voice + 1,
        },
    );
}

/// Writes a note over whatever its voice has in those steps.
pub fn put(tune: &mut Tune, note: &Note) {
    erase(tune, note);
    for step in note.steps.clone() {
        tune.steps[step][note.voice] = Cell::Hold;
    }
    tune.steps[note.steps.start][note.voice] = note.cell();
}

/// Moves all the notes of a block or none, so that the melody keeps its shape.
pub fn transpose(tune: &mut Tune, block: &Block, semitones: i8) -> Result<(), &'static str> {
    let mut notes = notes_in(tune, block);
    for note in &mut notes {
        note.pitch = note.pitch.saturating_add_signed(semitones);
        if !(1..=HIGHEST_PITCH).contains(&note.pitch) {
            return Err("A note would be too high or too low for the machine.");
        }
    }
    for note in notes {
        put(tune, &note);
    }
    Ok(())
}

/// Makes room in all voices. A note that is held across the place gets longer.
pub fn insert_steps(tune: &mut Tune, steps: Range<usize>) -> Result<(), &'static str> {
    if tune.steps.len() + steps.len() > MOST_STEPS {
        return Err(TOO_LONG);
    }
    let blank =
        tune.steps[steps.start].map(|cell| if cell == Cell::Hold { cell } else { Cell::Rest });
    tune.steps
        .splice(steps.start..steps.start, vec![blank; steps.len()]);
    Ok(())
}

/// Takes steps out of all voices. A note that is held past them gets shorter.
pub fn delete_steps(tune: &mut Tune, steps: Range<usize>) {
    for voice in 0..VOICES {
        if let Some(note) = note_at(
            tune,
            Place {
                step: steps.end,
                voice,
            },
        ) && steps.contains(&note.steps.start)
        {
            tune.steps[steps.end][voice] = note.cell();
        }
    }
    tune.steps.drain(steps);
    if tune.steps.is_empty() {
        tune.steps.push(Default::default());
    }
}

/// For the clipboard: a line a step and a word a voice, such as `C#4:2` with instrument 2.
pub fn to_text(tune: &Tune, block: &Block) -> String {
    let word = |place: Place| match note_at(tune, place) {
        Some(note) if place.step > note.steps.start.max(block.steps.start) => HOLD.into(),
        Some(note) => format!("{}:{}", note_name(note.pitch), note.instrument),
        None => REST.into(),
    };
    let line = |step| {
        Vec::from_iter(
            block
                .voices
                .clone()
                .map(|voice| word(Place { step, voice })),
        )
        .join(" ")
            + "\n"
    };
    block.steps.clone().map(line).collect()
}

fn read_cell(word: &str) -> Option<Cell> {
    let Some((name, instrument)) = word.split_once(':') else {
        return (word == REST)
            .then_some(Cell::Rest)
            .or((word == HOLD).then_some(Cell::Hold));
    };
    Some(Cell::Note {
        pitch: (1..=HIGHEST_PITCH).find(|&pitch| note_name(pitch) == name)?,
        instrument: instrument
            .parse()
            .ok()
            .filter(|&number| number < INSTRUMENTS)?,
    })
}

/// Writes the clipboard's notes from a place on, and gives the block that they fill. The tune grows
/// if it must.
pub fn paste(tune: &mut Tune, at: Place, text: &str) -> Result<Block, &'static str> {
    let read_line = |line: &str| {
        line.split_whitespace()
            .take(VOICES + 1)
            .map(read_cell)
            .collect()
    };
    let lines: Option<Vec<Vec<Cell>>> = text
        .trim()
        .lines()
        .take(MOST_STEPS + 1)
        .map(read_line)
        .collect();
    let lines = lines.ok_or(NO_NOTES)?;
    let width = lines.first().ok_or(NO_NOTES)?.len();
    if width > VOICES || lines.iter().any(|line| line.len() != width) {
        return Err(NO_NOTES);
    }
    let voice = at.voice.min(VOICES - width);
    let block = Block {
        steps: at.step..at.step + lines.len(),
        voices: voice..voice + width,
    };
    if block.steps.end > MOST_STEPS {
        return Err(TOO_LONG);
    }
    tune.steps
        .resize(tune.steps.len().max(block.steps.end), Default::default());
    clear(tune, &block);
    for (step, line) in block.steps.clone().zip(lines) {
        tune.steps[step][block.voices.clone()].copy_from_slice(&line);
    }
    Ok(block)
}
