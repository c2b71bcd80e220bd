//! Notes and instruments.

use std::ops::Range;

use super::Action::{Command, Number, Statement};
use super::{Arguments, Builtin, row};
use crate::basic::fault::{Fault, Outcome};
use crate::basic::number::{truth, whole};
use crate::basic::vm::World;
use crate::machine::Machine;
use crate::machine::sound::{Bend, Instrument, Note, VOICES, Wave};

pub const TABLE: &[Builtin] = &[
    row(
        "SOUND voice:0..2,pitch:0..96,duration:0..127[,[instrument:0..63]]",
        "Queues a note, in 24ths of a second. Pitch 58 is 440 Hz and 0 a rest.",
        Command(|machine, a| {
            machine.sound().play(
                a.index(0),
                Note {
                    pitch: a.byte(1),
                    ticks: a.byte(2),
                    instrument: a.optional_byte(3),
                },
            );
        }),
    ),
    row(
        "SOUND OFF [voice:0..2]",
        "Silences and empties one voice, or all.",
        Command(|machine, a| {
            chosen_voices(a).for_each(|voice| machine.sound().silence(voice));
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
        Number(|machine, a| Ok(notes_waiting(machine, a) as f32)),
    ),
    row(
        "SOUND END[(voice:0..2)]",
        "True if no note is waiting.",
        Number(|machine, a| Ok(truth(notes_waiting(machine, a) == 0))),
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

fn chosen_voices(a: Arguments) -> Range<usize> {
    if a.has(0) {
        a.index(0)..a.index(0) + 1
    } else {
        0..VOICES
    }
}

fn notes_waiting(machine: &mut Machine, a: Arguments) -> usize {
    chosen_voices(a)
        .map(|voice| machine.sound().notes_waiting(voice))
        .max()
        .unwrap_or(0)
}

fn define_instrument(world: &mut World, a: Arguments) -> Outcome {
    let (pulse_width, max_seconds) = (a.optional_number(2).unwrap_or(0.5), a.number(3));
    if !(0.0..=1.0).contains(&pulse_width) {
        return Err(Fault::invalid_parameter("pulse must be from 0 to 1"));
    }
    if max_seconds < 0.0 {
        return Err(Fault::invalid_parameter("seconds must not be below 0"));
    }
    world.machine.sound().instruments[a.index(0)] = Instrument {
        wave: Wave::ALL[a.index(1)],
        pulse_width,
        max_seconds,
        bend: Bend::default(),
    };
    Ok(())
}

fn define_bend(world: &mut World, a: Arguments) -> Outcome {
    let bend = Bend {
        seconds: a.number(1),
        semitones: whole(a.number(2)),
        pulse_width: a.number(3),
    };
    if !(-1.0..=1.0).contains(&bend.pulse_width) {
        return Err(Fault::invalid_parameter("pulse must be from -1 to 1"));
    }
    world.machine.sound().instruments[a.index(0)].bend = bend;
    Ok(())
}
