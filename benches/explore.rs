//! How soon `lowres explore` reaches a goal, beside uniformly random play on as many threads.
//!
//! The games are in `tests/explore/goals.txt`, or in the file that `LOWRES_GOALS` names.

use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::Instant;
use std::{env, fs, thread};

use lowres::unstable::reaches_by_chance;

const THREADS: i32 = 2;

fn explores(file: &Path, goal: &str, seconds: f64, seed: i32) -> bool {
    let flags = format!("--time {seconds} --seed {seed} --jobs {THREADS}");
    let mut command = Command::new(env!("CARGO_BIN_EXE_lowres"));
    command
        .arg("explore")
        .arg(file)
        .args(["--goal", goal])
        .args(flags.split(' '));
    let output = command
        .stderr(Stdio::inherit())
        .output()
        .expect("lowres runs");
    String::from_utf8_lossy(&output.stdout).contains("goal: reached")
}

fn stumbles(file: &Path, goal: &str, seconds: f64, seed: i32) -> bool {
    let listing = fs::read_to_string(file).expect("the game is there");
    let (start, is_reached) = (Instant::now(), AtomicBool::new(false));
    let should_stop =
        || is_reached.load(Ordering::Relaxed) || start.elapsed().as_secs_f64() > seconds;
    let play = |seed| {
        let result = reaches_by_chance(&listing, goal, seed, &should_stop);
        is_reached.fetch_or(
            result.expect("the game and its goal compile"),
            Ordering::Relaxed,
        )
    };
    thread::scope(|scope| {
        for index in 0..THREADS {
            scope.spawn(move || play(seed * THREADS + index));
        }
    });
    is_reached.into_inner()
}

/// The time of each round, or a dash where it ran out.
fn times(reaches: impl Fn(i32) -> bool) -> String {
    let rounds = env::var("LOWRES_ROUNDS").map_or(3, |rounds| rounds.parse().expect("a number"));
    let round = |seed| {
        let start = Instant::now();
        if reaches(seed) {
            format!("{:.2} s", start.elapsed().as_secs_f64())
        } else {
            "-".into()
        }
    };
    Vec::from_iter((0..rounds).map(round)).join(", ")
}

fn main() {
    if env::args()
        .skip(1)
        .find(|word| !word.starts_with('-'))
        .is_some_and(|filter| filter != "explore")
    {
        return;
    }
    let table = env::var("LOWRES_GOALS").unwrap_or("tests/explore/goals.txt".into());
    let text = fs::read_to_string(&table).expect("the table is there");
    for row in text.lines().filter(|row| !row.starts_with('#')) {
        let [name, seconds, goal] = Vec::from_iter(row.splitn(3, ' '))[..] else {
            panic!("expected FILE SECONDS GOAL: {row}");
        };
        let file = Path::new(&table).with_file_name(name);
        let seconds = seconds.parse().expect("a number");
        let explored = times(|seed| explores(&file, goal, seconds, seed));
        let random = times(|seed| stumbles(&file, goal, seconds, seed));
        println!("{name}, {goal}: explore {explored}; random {random}");
    }
}
