//! A run depends on the program and the timed input, not on how the host slices time.

use std::time::Duration;

use lowres::{Console, Frame, Key, Status};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};

use super::{check, power_on};

const OPENING: &str = "\
DIM BITS(15)
FOR I=0 TO 15
BITS(I)=RND*256
NEXT
DEF SPRITE 0,BITS
DO
N=N+1";

/// The last WAIT keeps a program from spinning through its whole run a microsecond at a time.
const CLOSING: &str = "\
IF N MOD 3=0 THEN WAIT 0.04
LOOP
NOTE:
SOUND 2,40+N MOD 30,2
RETURN";

const STATEMENTS: &[&str] = &[
    "WAIT RND/10",
    "WAIT 0.3 TAP",
    "IF N MOD 4=0 THEN WAIT BUTTON",
    "PRINT TIMER",
    "PRINT INKEY$+N;",
    "IF N MOD 5=2 THEN INPUT \"?\";A$",
    "IF N=2 THEN KEYBOARD ON",
    "FOR I=0 TO 700\nT=T-BUTTON(0)-UP(0)+SOUND LEN\nNEXT\nPRINT T",
    "T=TIMER+0.003\nWHILE TIMER<T AND INKEY$=\"\"\nWEND",
    "IF BUTTON TAP(0) THEN PRINT \"TAP\"",
    "SPRITE N MOD 4,N MOD 60+LEFT(0)*9,RND*60",
    "COLOR N MOD 16\nLINE RND*64,0 TO RND*64,63",
    "PALETTE 1,RND*64",
    "SCROLL 0,0 TO 63,63,1,0",
    "GOSUB NOTE",
    "SOUND 0,30+RND*50,1+RND*3,N MOD 4",
    "SOUND 1,30+RND*50,0,3",
    "DEF SOUND N MOD 4,RND*4,RND,RND/5",
    "DEF SOUND LINE N MOD 4,0.2,12,0.3",
    "IF N MOD 2 THEN SOUND WAIT ELSE SOUND RESUME",
    "IF RND<0.2 THEN SOUND OFF",
    "PRINT SOUND LEN",
    "IF N=9 THEN END",
    "T=1/(12-N)",
];

#[derive(Clone, Copy, Debug)]
enum Input {
    Hold(Key),
    Release(Key),
    Type(&'static str),
}

/// Microseconds to run, then what the player does.
type Event = (u64, Input);

fn events() -> impl Strategy<Value = Vec<Event>> {
    let key = || select(vec![Key::A, Key::B, Key::Up, Key::Left]);
    let input = prop_oneof![
        key().prop_map(Input::Hold),
        key().prop_map(Input::Release),
        select(vec!["A", "12\n", "\n", "\u{8}"]).prop_map(Input::Type),
    ];
    // Multiples of a frame land exactly where waits end, and short delays inside busy loops.
    let frames = (0..4_u64).prop_map(|frames| frames * 40_000);
    vec(
        (prop_oneof![0..1_000_u64, 0..200_000_u64, frames], input),
        1..16,
    )
}

/// All that a player has seen and heard by the end of one event.
#[derive(PartialEq)]
struct Observation {
    frame: Frame,
    sound: Vec<i16>,
    transcript: String,
    running: bool,
}

/// Plays events, running the machine in steps whose lengths cycle through `slices`.
fn play(console: &mut Console, events: &[Event], slices: &[u64]) -> Vec<Observation> {
    let mut slices = slices.iter().cycle();
    let mut observations = Vec::new();
    for &(mut micros, input) in events {
        let mut sound = Vec::new();
        while micros > 0 {
            let slice = micros.min(*slices.next().unwrap());
            let _ = console.run_for(Duration::from_micros(slice));
            sound.extend(console.take_sound());
            micros -= slice;
        }
        match input {
            Input::Hold(key) => console.hold(key),
            Input::Release(key) => console.release(key),
            Input::Type(text) => console.type_text(text),
        }
        observations.push(Observation {
            frame: console.frame().clone(),
            sound,
            transcript: console.transcript().to_owned(),
            running: matches!(console.status(), Status::Running),
        });
    }
    observations
}

#[test]
fn one_step_many_steps_and_a_clone_give_the_same_run() {
    let statements = vec(select(STATEMENTS), 1..10);
    let slices = vec(prop_oneof![1..4_u64, 1..500_u64], 0..4);
    let runs = (
        statements,
        events(),
        slices,
        500..20_000_u64,
        any::<Index>(),
    );
    check(
        100,
        runs,
        |(statements, events, mut slices, long_slice, midway)| {
            let mut fresh = power_on(&format!("{OPENING}\n{}\n{CLOSING}", statements.join("\n")));
            prop_assert!(matches!(fresh.status(), Status::Running), "it must compile");
            fresh.listen();
            let whole = play(&mut fresh.clone(), &events, &[u64::MAX]);

            slices.push(long_slice);
            prop_assert!(
                play(&mut fresh.clone(), &events, &slices) == whole,
                "small steps differ"
            );

            let midway = midway.index(events.len());
            let (early, late) = events.split_at(midway);
            play(&mut fresh, early, &slices);
            let mut clone = fresh.clone();
            prop_assert!(
                play(&mut fresh, late, &slices) == whole[midway..],
                "the original differs"
            );
            prop_assert!(
                play(&mut clone, late, &[u64::MAX]) == whole[midway..],
                "the clone differs"
            );
            Ok(())
        },
    );
}
