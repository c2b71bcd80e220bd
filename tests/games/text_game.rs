//! Plays a PRINT-and-INPUT cartridge one answer at a time, as a player would.

use std::time::Duration;

use lowres::{Cartridge, Console, Frame, Status};
use rand::RngExt;
use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;

/// Longer than any scene of either game takes to reach its question.
const TURN: Duration = Duration::from_secs(4);

/// Reading the screen costs more than a turn, so long random games read one in this many.
pub const TURNS_PER_LOOK: usize = 16;

/// Pictures fill the pixel rows above this one.
const PICTURE_HEIGHT: usize = 64;

/// A game that is waiting for an answer, or has ended.
#[derive(Clone)]
pub struct Game {
    console: Console,
    /// What was printed since the last answer, without the echo of that answer.
    printed: String,
}

impl Game {
    /// Runs the cartridge up to its first question.
    pub fn start(cartridge: &Cartridge, seed: u16) -> Self {
        Self::settle(Console::new(cartridge, seed))
    }

    /// Like `start`, with the sound rendered for `tune`.
    pub fn start_listening(cartridge: &Cartridge, seed: u16) -> Self {
        let mut console = Console::new(cartridge, seed);
        console.listen();
        Self::settle(console)
    }

    /// Runs a new console up to its first question.
    fn settle(mut console: Console) -> Self {
        console.run_for(TURN).expect("the game starts");
        let printed = console.take_transcript();
        Self { console, printed }
    }

    /// Types a line and runs up to the next question.
    pub fn answer(&mut self, answer: &str) -> &mut Self {
        self.console.take_sound();
        self.console.type_text(&format!("{answer}\n"));
        if let Err(error) = self.console.run_for(TURN) {
            panic!("the answer {answer:?} stopped the game: {error:?}");
        }
        let transcript = self.console.take_transcript();
        let Some((_echo, printed)) = transcript.split_once('\n') else {
            panic!("the game is stuck: it did not take {answer:?}");
        };
        printed.clone_into(&mut self.printed);
        self
    }

    /// Gives each of several answers, separated by spaces.
    pub fn play(&mut self, answers: &str) -> &mut Self {
        for answer in answers.split_whitespace() {
            self.answer(answer);
        }
        self
    }

    /// A copy of the game, after several more answers.
    pub fn after(&self, answers: &str) -> Self {
        let mut game = self.clone();
        game.play(answers);
        game
    }

    /// The reply to the last answer, with each line break as a space.
    pub fn reply(&self) -> String {
        let words: Vec<_> = self.printed.split_whitespace().collect();
        words.join(" ")
    }

    /// The reply to the last answer, a row at a time.
    pub fn rows(&self) -> impl Iterator<Item = &str> {
        self.printed.lines().map(str::trim)
    }

    pub fn has_ended(&self) -> bool {
        matches!(self.console.status(), Status::Ended)
    }

    pub fn frame(&self) -> &Frame {
        self.console.frame()
    }

    /// The pixels of the pictures in these columns.
    pub fn picture(&self, columns: std::ops::Range<usize>) -> Vec<[u8; 3]> {
        let frame = self.frame();
        let mut pixels = Vec::new();
        for x in columns {
            for y in 0..PICTURE_HEIGHT {
                pixels.push(frame.pixel(x, y));
            }
        }
        pixels
    }

    /// What has sounded since the last answer.
    pub fn tune(&mut self) -> Tune {
        Tune::new(&self.console.take_sound())
    }

    /// Each printed row must be a whole row of the cell view, in order. That
    /// fails if a row wrapped, scrolled away, left the grid or was drawn over.
    #[track_caller]
    pub fn assert_readable(&self) {
        let screen = self.frame().cells().to_string();
        let mut shown = screen.lines().map(str::trim);
        for row in self.rows().filter(|row| !row.is_empty()) {
            assert!(
                shown.any(|shown| shown == row),
                "{row:?} is not on the screen:\n{screen}"
            );
        }
    }
}

/// A sound's rough pitch in each quarter of a second, as zero crossings.
#[derive(Debug, PartialEq, Eq)]
pub struct Tune(Vec<usize>);

impl Tune {
    fn new(samples: &[i16]) -> Self {
        let crossings = |part: &[i16]| {
            let rising = part.windows(2).filter(|pair| pair[0] < 0 && pair[1] >= 0);
            rising.count()
        };
        Self(samples.chunks(44_100 / 4).map(crossings).collect())
    }

    /// Whether it goes on for over half a second, which a creak or a beep does not.
    pub fn is_heard(&self) -> bool {
        self.0.iter().filter(|&&crossings| crossings > 5).count() > 2
    }

    /// Whether the pitches are close in every quarter of a second.
    pub fn sounds_like(&self, other: &Self) -> bool {
        let alike = |(&a, &b): (&usize, &usize)| a.abs_diff(b) <= 10 + a.max(b) / 4;
        self.0.iter().zip(&other.0).all(alike)
    }
}

/// Asserts that no two of the named things are the same.
#[track_caller]
pub fn assert_all_differ<T>(things: &[(&str, T)], same: impl Fn(&T, &T) -> bool) {
    for (index, (name, thing)) in things.iter().enumerate() {
        for (other_name, other) in &things[..index] {
            assert!(!same(thing, other), "{name} is the same as {other_name}");
        }
    }
}

/// The cartridge with another value in the line `NAME=…`, or in the DATA line under `REM NAME:`.
pub fn with_constant(cartridge: &Cartridge, name: &str, value: &str) -> Cartridge {
    let mut lines: Vec<_> = cartridge.text().lines().map(String::from).collect();
    let find = |start: String| lines.iter().position(|line| line.starts_with(&start));
    match (find(format!("{name}=")), find(format!("REM {name}:"))) {
        (Some(assignment), _) => lines[assignment] = format!("{name}={value}"),
        (None, Some(note)) => lines[note + 1] = format!("DATA {value}"),
        (None, None) => panic!("the listing has no constant {name}"),
    }
    Cartridge::new("edited", &lines.join("\n"))
}

/// Makes two tests of each function of a cartridge: one of the slot edition, one of the plain.
macro_rules! test_both_editions {
    ($slot:ident, $plain:ident: $($rule:ident,)+) => {
        mod slot {
            $(#[test] fn $rule() { super::$rule(&super::$slot); })+
        }
        mod plain {
            $(#[test] fn $rule() { super::$rule(&super::$plain); })+
        }
    };
}
pub(crate) use test_both_editions;

/// The listing in `roms/examples/` with this name.
pub fn example(name: &str) -> Cartridge {
    let text = std::fs::read_to_string(format!("roms/examples/{name}.bas"));
    Cartridge::new(name, &text.expect("the listing is there"))
}

/// Answers that mean nothing in either game, though a careless one would take them.
pub fn near_misses() -> Vec<String> {
    let short = [
        "", " ", "0", "4", "-1", "1X", " 1", "1 ", "01", "1.", "1.0", "+1", "1E0", "12", "23",
        "123", "RR", " R", "READY", "NO", "NORT", "NORTHS", "N ", "QQ", "QUI", "FOYER", "\"", ",",
    ];
    let long = ["1".repeat(31), "W ".repeat(200), "R".repeat(4000)];
    short.map(String::from).into_iter().chain(long).collect()
}

/// One of `meaningful` a quarter of the time, and otherwise keys hit at random,
/// now and then more than a row holds.
pub fn random_answer(random: &mut SmallRng, meaningful: &[&str]) -> String {
    if random.random_bool(0.25) {
        return (*meaningful.choose(random).expect("there are answers")).to_owned();
    }
    let longest = if random.random_bool(0.02) { 80 } else { 3 };
    let length = random.random_range(0..=longest);
    (0..length)
        .map(|_| random.random_range(' '..='Z'))
        .collect()
}
