//! Notes and instruments.

use std::ops::Range;

use super::Action::{Command, Number, Statement};
use super::{Arguments, Builtin, row};
use crate::basic::number::{truth, whole};
use crate::basic::run_error::{RunError, RunResult};
use crate::basic::world::World;
use crate::machine::Machine;
use crate::machine::sound::{Bend, Instrument, Note, VOICES, Wave};

pub const TABLE: &[Builtin] = &[
    row(
        "SOUND voice:0..2,pitch:0..96,duration:0..127[,[instrument:0..63]]",
        "Queues a note, in 24ths of a second. Pitch 58 is 440 Hz and 0 a rest.",
        Command(|machine, args| {
            let voice = args.index(0);
            let note = Note {
                pitch: args.byte(1),
                ticks: args.byte(2),
                instrument: args.optional_byte(3),
            };
            machine.sound().play(voice, note);
        }),
    ),
    row(
        "SOUND OFF [voice:0..2]",
        "Silences and empties one voice, or all.",
        Command(|machine, args| {
            for voice in chosen_voices(args) {
                machine.sound().silence(voice);
            }
        }),
    ),
    row(
        "SOUND WAIT",
        "Holds the queues, so that several voices can start together.",
        Command(|machine, _| machine.sound().suspend()),
    ),
    row(
        "SOUND RESUME",
        "Starts the queues again.",
        Command(|machine, _| machine.sound().resume()),
    ),
    row(
        "SOUND LEN[(voice:0..2)]",
        "The number of notes waiting, by default the most of any voice.",
        Number(|machine, args| Ok(notes_waiting(machine, args) as f32)),
    ),
    row(
        "SOUND END[(voice:0..2)]",
        "True if no note is waiting.",
        Number(|machine, args| Ok(truth(notes_waiting(machine, args) == 0))),
    ),
    row(
        "DEF SOUND instrument:0..63,wave:0..3[,pulse[,seconds]]",
        "Sets saw, triangle, pulse or noise, a pulse width (0.5) and a time limit.",
        Statement(define_instrument),
    ),
    row(
        "DEF SOUND LINE instrument:0..63,seconds,pitch,pulse",
        "Starts each note off by a pitch and a pulse width, and glides back.",
        Statement(define_bend),
    ),
];

/// The voice in argument 0, or else all.
fn chosen_voices(args: Arguments) -> Range<usize> {
    if !args.has(0) {
        return 0..VOICES;
    }
    let voice = args.index(0);
    voice..voice + 1
}

fn notes_waiting(machine: &mut Machine, args: Arguments) -> usize {
    chosen_voices(args)
        .map(|voice| machine.sound().notes_waiting(voice))
        .max()
        .unwrap_or(0)
}

/// NaN is outside no range, so it is accepted.
fn is_outside(value: f32, low: f32, high: f32) -> bool {
    value < low || value > high
}

fn define_instrument(world: &mut World, args: Arguments) -> RunResult {
    let instrument = args.index(0);
    let wave = Wave::ALL[args.index(1)];
    let pulse_width = args.optional_number(2).unwrap_or(0.5);
    let max_seconds = args.number(3);
    if is_outside(pulse_width, 0.0, 1.0) {
        return Err(RunError::invalid_parameter("pulse must be from 0 to 1"));
    }
    if max_seconds < 0.0 {
        return Err(RunError::invalid_parameter("seconds must not be below 0"));
    }
    let definition = Instrument {
        wave,
        pulse_width,
        max_seconds,
        bend: Bend::default(),
    };
    world.machine.sound().define(instrument, definition);
    Ok(())
}

fn define_bend(world: &mut World, args: Arguments) -> RunResult {
    let instrument = args.index(0);
    let bend = Bend {
        seconds: args.number(1),
        semitones: whole(args.number(2)),
        pulse_width: args.number(3),
    };
    if is_outside(bend.pulse_width, -1.0, 1.0) {
        return Err(RunError::invalid_parameter("pulse must be from -1 to 1"));
    }
    world.machine.sound().set_bend(instrument, bend);
    Ok(())
}
