//! Plays the listings of docs/tutorial.md, to check that they do what its text says.

use std::time::Duration;

use lowres::{Cartridge, Console, Key, Status};

const TUTORIAL: &str = include_str!("../../docs/tutorial.md");
const FRAME: Duration = Duration::from_millis(40);

const WATER: [u8; 3] = [0, 0, 0xaa];
const YELLOW: [u8; 3] = [0xff, 0xff, 0];
const RED: [u8; 3] = [0xff, 0, 0];
const CYAN: [u8; 3] = [0, 0xaa, 0xff];
const ROCK: [u8; 3] = [0xff, 0xaa, 0];

/// The screen row of the submarine's widest part.
const KEEL: usize = 16;

fn listings() -> Vec<&'static str> {
    TUTORIAL
        .split("```basic\n")
        .skip(1)
        .map(|rest| rest.split_once("```").unwrap().0)
        .collect()
}

fn program_lines(listing: &str) -> Vec<&str> {
    listing.lines().take_while(|&line| line != "ROM:").collect()
}

fn start(listing: &str) -> Console {
    let mut console = Console::new(&Cartridge::new("dive", listing), 0);
    console.listen();
    console.run_for(FRAME / 2).unwrap();
    console
}

/// The listing of that step, counted from 1, showing its first frame.
fn step(number: usize) -> Console {
    start(listings()[number - 1])
}

/// Where a row of the screen has that colour.
fn columns_of(console: &Console, row: usize, colour: [u8; 3]) -> Vec<usize> {
    (0..64)
        .filter(|&x| console.frame().pixel(x, row) == colour)
        .collect()
}

/// The submarine's left edge, which is its red propeller.
fn submarine(console: &Console) -> usize {
    columns_of(console, KEEL, RED)[0]
}

/// The depth that the game prints at a crash, if it has since the last call.
fn reported_depth(console: &mut Console) -> Option<u32> {
    let transcript = console.take_transcript();
    let depth = transcript.strip_prefix("DEPTH ")?;
    Some(depth.trim_end().parse().unwrap())
}

/// Whether anything has sounded since the last call.
fn is_heard(console: &mut Console) -> bool {
    console.take_sound().iter().any(|&sample| sample != 0)
}

/// Steers for the middle of the water just below the submarine, and gives the depth of the crash.
fn steer(console: &mut Console) -> u32 {
    for _ in 0..3000 {
        let water = columns_of(console, KEEL + 3, WATER);
        let middle = (water[0] + water[water.len() - 1]).div_ceil(2);
        let centre = submarine(console) + 4;
        for (key, wanted) in [(Key::Left, middle < centre), (Key::Right, middle > centre)] {
            if wanted {
                console.hold(key);
            } else {
                console.release(key);
            }
        }
        console.run_for(FRAME).unwrap();
        if let Some(depth) = reported_depth(console) {
            return depth;
        }
    }
    panic!("the shaft never closed");
}

#[test]
fn there_are_six_listings_and_the_fifth_fills_a_slot() {
    let programs: Vec<_> = listings().into_iter().map(program_lines).collect();
    assert_eq!(programs.len(), 6);
    for lines in &programs[..5] {
        assert!(lines.len() <= 24);
        assert!(lines.iter().all(|line| line.len() <= 255));
    }
    assert_eq!(programs[4].len(), 24);
    assert_eq!(programs[5].len(), 29);
}

#[test]
fn step_1_centres_yellow_words_on_blue() {
    let console = step(1);
    let ink = columns_of(&console, 29, YELLOW);
    assert!((ink[0] + ink[ink.len() - 1]).abs_diff(64) <= 1);
    assert_eq!(columns_of(&console, 0, WATER).len(), 64);
}

#[test]
fn step_2_draws_the_row_that_the_text_spells_out() {
    let console = step(2);
    let row: Vec<_> = (28..36).map(|x| console.frame().pixel(x, KEEL)).collect();
    assert_eq!(
        row,
        [RED, YELLOW, YELLOW, CYAN, YELLOW, CYAN, YELLOW, YELLOW]
    );
}

#[test]
fn step_2_steers_a_pixel_a_frame_and_stops_at_the_edges() {
    let mut console = step(2);
    for (key, frames, expected) in [
        (Key::Left, 25, 3),
        (Key::Left, 25, 0),
        (Key::Right, 100, 56),
    ] {
        console.hold(key);
        console.run_for(FRAME * frames).unwrap();
        console.release(key);
        assert_eq!(submarine(&console), expected);
    }
}

#[test]
fn step_3_raises_harmless_rock_with_a_narrowing_shaft() {
    let mut console = step(3);
    assert!(
        !columns_of(&console, 63, ROCK).is_empty() && columns_of(&console, 62, ROCK).is_empty()
    );
    let widths = [100, 900].map(|frames| {
        console.run_for(FRAME * frames).unwrap();
        64 - columns_of(&console, 30, ROCK).len()
    });
    assert!(widths[0] > widths[1] && widths[1] > 8, "{widths:?}");
    assert_eq!(console.status(), Status::Running);
}

#[test]
fn step_4_ends_with_a_crunch_and_the_depth() {
    let mut console = step(4);
    console.hold(Key::Left);
    console.run_for(FRAME * 40).unwrap();
    assert!(!is_heard(&mut console));
    console.run_for(FRAME * 10).unwrap();
    // Rock starts on row 63 and rises a row a frame to the submarine's lowest, row 18.
    assert_eq!(reported_depth(&mut console), Some(46));
    assert!(is_heard(&mut console));
    assert_eq!(console.status(), Status::Ended);
}

#[test]
fn step_5_rewards_steering_and_dives_again_on_a_press() {
    let mut console = step(5);
    console.run_for(FRAME * 500).unwrap();
    assert!(reported_depth(&mut console).unwrap() < 100);

    console.hold(Key::A);
    console.run_for(FRAME).unwrap();
    console.release(Key::A);
    console.run_for(FRAME / 2).unwrap();
    assert_eq!(
        (submarine(&console), columns_of(&console, 30, WATER).len()),
        (28, 64)
    );
    let depth = steer(&mut console);
    assert!(depth > 1000, "{depth}");
}

#[test]
fn step_6_plays_its_tune_round_and_round() {
    let mut console = step(6);
    for _ in 0..2 {
        console.run_for(FRAME * 10).unwrap();
        assert!(is_heard(&mut console));
    }
    assert!(steer(&mut console) > 1000);
    let sound = console.take_sound();
    let last_tenth = &sound[sound.len() * 9 / 10..];
    assert!(last_tenth.iter().filter(|&&sample| sample != 0).count() > last_tenth.len() / 2);
}

#[test]
fn inlining_the_middle_makes_room_for_the_ping() {
    let ping = "IF DEPTH MOD 25=0 THEN SOUND 1,82,2,1";
    assert!(TUTORIAL.contains(ping));
    let (before, rest) = listings()[4].split_once("MIDDLE=").unwrap();
    let (formula, after) = rest.split_once('\n').unwrap();
    let listing = before.to_owned()
        + &after
            .replace("MIDDLE", formula)
            .replace("WAIT 0.04", &format!("{ping}\nWAIT 0.04"));
    assert_eq!(program_lines(&listing).len(), 24);

    let mut changed = start(&listing);
    let mut original = step(5);
    for console in [&mut changed, &mut original] {
        console.run_for(FRAME * 30).unwrap();
    }
    assert_eq!(changed.frame(), original.frame());
    assert!(is_heard(&mut changed) && !is_heard(&mut original));
}
