//! The clock, the pad and the keyboard.

use super::Action::{Command, Number, Statement, Syntax, Text};
use super::{Arguments, Builtin, row};
use crate::basic::number::truth;
use crate::basic::run_error::{RunError, RunResult};
use crate::basic::world::{Wait, World};
use crate::machine::Machine;
use crate::machine::clock::{FRAME, Micros, micros};
use crate::machine::input::Key;

/// How long LowRes Coder's on-screen keyboard took to slide in or out.
const KEYBOARD_SLIDE: Micros = 500_000;

pub const TABLE: &[Builtin] = &[
    row(
        "WAIT seconds [TAP]",
        "Shows the screen and waits, at least 0.04 s. With TAP a new press ends it.",
        Statement(wait),
    ),
    row(
        "WAIT BUTTON",
        "Shows the screen and waits until A or B is pressed and let go.",
        Statement(|world, _| {
            world.machine.show();
            world.machine.input.watch_for_taps(true);
            world.wait = Some(Wait::Button);
            Ok(())
        }),
    ),
    row(
        "TIMER",
        "The console's seed plus the seconds since the start.",
        Number(|machine, _| Ok(machine.clock.timer())),
    ),
    row(
        "DATE$",
        "The date, as yyyy-mm-dd.",
        Text(|machine, _| {
            let now = machine.clock.date_time();
            format!("{:04}-{:02}-{:02}", now.year(), now.month(), now.day())
                .chars()
                .collect()
        }),
    ),
    row(
        "TIME$",
        "The time of day, as hh:mm:ss.",
        Text(|machine, _| {
            let now = machine.clock.date_time();
            format!("{:02}:{:02}:{:02}", now.hour(), now.minute(), now.second())
                .chars()
                .collect()
        }),
    ),
    row(
        "GAMEPAD players:0..1",
        "Says whether the pad is used. With 0, a click is button A.",
        Command(|machine, args| {
            let players = args.index(0);
            machine.input.uses_gamepad = players == 1;
        }),
    ),
    row(
        "UP(player:0..0)",
        "True while up is held.",
        Number(|machine, _| direction(machine, Key::Up)),
    ),
    row(
        "DOWN(player:0..0)",
        "True while down is held.",
        Number(|machine, _| direction(machine, Key::Down)),
    ),
    row(
        "LEFT(player:0..0)",
        "True while left is held.",
        Number(|machine, _| direction(machine, Key::Left)),
    ),
    row(
        "RIGHT(player:0..0)",
        "True while right is held.",
        Number(|machine, _| direction(machine, Key::Right)),
    ),
    row(
        "BUTTON [TAP](player:0..0[,button:0..2])",
        "True while A (1), B (2) or either is held; with TAP, once a press.",
        Number(button),
    ),
    row(
        "KEYBOARD ON",
        "Lets the player type. It takes 0.5 s.",
        Statement(|world, _| switch_keyboard(world, true)),
    ),
    row(
        "KEYBOARD OFF",
        "Stops the player's typing. It takes 0.5 s.",
        Statement(|world, _| switch_keyboard(world, false)),
    ),
    row(
        "INKEY$",
        "The next key typed, or \"\". Enter is CHR$(10), Backspace CHR$(8).",
        Text(|machine, _| {
            machine.input.polled_at = Some(machine.clock.now);
            machine.input.next_key().into_iter().collect()
        }),
    ),
    row(
        "INPUT [\"prompt\";]v",
        "Lets the player type a line into a variable.",
        Syntax,
    ),
];

fn wait(world: &mut World, args: Arguments) -> RunResult {
    let seconds = args.number(0);
    let tap = args.has(1);
    if seconds < 0.0 {
        return Err(RunError::invalid_parameter("WAIT needs a time not below 0"));
    }
    let delay = micros(seconds.into()).max(FRAME);
    let end = world.machine.clock.after(delay);
    world.machine.show();
    world.machine.input.watch_for_taps(false);
    world.wait = Some(if tap {
        Wait::TapOrUntil(end)
    } else {
        Wait::Until(end)
    });
    Ok(())
}

fn direction(machine: &mut Machine, key: Key) -> RunResult<f32> {
    Ok(truth(machine.input.read(&[key], false)))
}

fn button(machine: &mut Machine, args: Arguments) -> RunResult<f32> {
    let tap = args.has(0);
    let button = args.index(2);
    let buttons: &[Key] = match button {
        1 => &[Key::A],
        2 => &[Key::B],
        _ => &Key::BUTTONS,
    };
    Ok(truth(machine.input.read(buttons, tap)))
}

fn switch_keyboard(world: &mut World, is_on: bool) -> RunResult {
    world.machine.input.is_keyboard_on = is_on;
    world.wait = Some(Wait::Until(world.machine.clock.after(KEYBOARD_SLIDE)));
    Ok(())
}
