//! Uniformly random play, which the benchmark puts beside the explorer.

use std::collections::BTreeSet;

use super::dice::Dice;
use super::play::{Halt, Kind, Move, Play, Rules};
use super::subject::{Condition, Questions, Subject};
use crate::basic::vm::Probe;
use crate::cartridge::Cartridge;
use crate::console::waiting::{KeyQueue, KeyboardState};

const TURNS_OF_A_GAME: usize = 3000;

/// Plays game after game on random seeds, with any keys of the pad and any key in each turn. An answer
/// is a digit, a number or a letter. Returns whether the goal held before `should_stop` did, or `None`
/// if the listing or the goal has a mistake.
pub fn reaches_by_chance(
    listing: &str,
    goal: &str,
    seed: i32,
    should_stop: &dyn Fn() -> bool,
) -> Option<bool> {
    let questions = Questions {
        goal: Some(Condition::parse(goal).ok()?),
        never: Vec::new(),
    };
    let subject = &Subject::new(&Cartridge::new("game", listing), questions).ok()?;
    let rules = Rules {
        subject,
        hanging: &BTreeSet::new(),
        should_stop: &|_| should_stop(),
    };
    let (mut dice, mut probe) = (Dice::new(seed), Probe::new(&subject.program, &[]));
    loop {
        let mut play = Play::new(subject, dice.below(1 << 16) as u16);
        for turn in 0..TURNS_OF_A_GAME {
            let mut result = play.turn(any_move(&play, &mut dice), rules, &mut probe);
            if turn % 32 == 0 && result.is_ok() {
                result = play.check_screen(rules);
            }
            match result {
                Ok(()) => {}
                Err(Halt::Found(Kind::Goal, _)) => return Some(true),
                Err(Halt::Interrupted) => return Some(false),
                Err(_) => break,
            }
        }
    }
}

fn any_move(play: &Play, dice: &mut Dice) -> Move {
    let waiting = play.console.waiting();
    // The character after Z stands for Enter.
    let key = char::from(b' ' + dice.below(60) as u8)
        .to_string()
        .replace('[', "\n");
    let typed = match (waiting.keyboard, dice.below(3)) {
        (KeyboardState::WantsLine, 0) => Move::typing(format!("{}\n", dice.below(10))),
        (KeyboardState::WantsLine, 1) => Move::typing(format!("{}\n", dice.below(10_000))),
        (KeyboardState::WantsLine, _) => {
            Move::typing(format!("{}\n", char::from(b'A' + dice.below(26) as u8)))
        }
        (KeyboardState::On, _) if waiting.queue != KeyQueue::HasKeys => Move::typing(key),
        _ => Move::default(),
    };
    Move {
        pad: dice.below(64) as u8,
        ..typed
    }
}
