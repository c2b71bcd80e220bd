//! Each built-in lesson accepts right answers, and refuses wrong ones and its starting text.

use std::fs;
use std::path::Path;

use crate::sandbox::Sandbox;

struct Lesson {
    /// Such as `01-printing`.
    name: String,
    playtest: String,
    solution: String,
}

fn read(path: &str) -> String {
    fs::read_to_string(Path::new(env!("CARGO_MANIFEST_DIR")).join(path)).unwrap()
}

fn lessons() -> Vec<Lesson> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("roms/lessons");
    let lesson = |entry: std::io::Result<fs::DirEntry>| {
        let path = entry.unwrap().path();
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        Lesson {
            playtest: read(&format!("roms/lessons/{name}.play")),
            solution: read(&format!("tests/lessons/{name}.bas")),
            name,
        }
    };
    folder.read_dir().unwrap().map(lesson).collect()
}

impl Lesson {
    fn starting_text(&self) -> String {
        let rows = self
            .playtest
            .lines()
            .skip_while(|line| !line.starts_with('|'));
        let rows = rows.map_while(|line| line.strip_prefix('|'));
        rows.flat_map(|row| [row, "\n"]).collect()
    }

    /// Whether a listing passes each case. It must compile, or it would fail for the wrong reason.
    fn grade(&self, listing: &str) -> Vec<bool> {
        let sandbox = Sandbox::with_game(listing);
        sandbox.write("lesson.play", &self.playtest);
        sandbox.lowres("check game.bas").exits(0);
        let output = sandbox.lowres("test lesson.play --each game.bas").output;
        let row = output.lines().find(|line| line.starts_with("game.bas"));
        let marks = row.expect(&self.name).split_whitespace();
        let marks = marks.filter(|mark| matches!(*mark, "ok" | "FAIL"));
        marks.map(|mark| mark == "ok").collect()
    }

    /// The numbers of the cases that a listing fails.
    fn misses(&self, listing: &str) -> Vec<usize> {
        let cases = (1..).zip(self.grade(listing));
        cases.filter(|(_, ok)| !ok).map(|(case, _)| case).collect()
    }

    /// The listing that a section of `others.txt` stands for.
    fn answer(&self, section: &str) -> String {
        if !section.contains(" =>") {
            return section.into();
        }
        let mut listing = self.solution.clone();
        for change in section.trim().lines() {
            let change = change.replace(';', "\n");
            let (old, new) = change.split_once(" =>").unwrap();
            assert!(listing.contains(old), "{} has no {old}", self.name);
            listing = listing.replacen(old, new.trim_start(), 1);
        }
        listing
    }
}

#[test]
fn a_solution_ticks_everything_and_the_starting_text_nothing() {
    for lesson in lessons() {
        let name = &lesson.name;
        assert_eq!(lesson.misses(&lesson.solution), [0; 0], "{name}");
        let marks = lesson.grade(&lesson.starting_text());
        assert!(marks.len() > 1 && !marks.contains(&true), "{name}");
    }
}

#[test]
fn a_starting_text_runs_without_an_error() {
    for lesson in lessons() {
        let sandbox = Sandbox::with_game(lesson.starting_text());
        sandbox.write("a.play", "load game.bas\ntype \"1\\n1\\n\"\nwait 10\n");
        sandbox.lowres("test a.play").exits(0);
    }
}

#[test]
fn other_answers_miss_exactly_what_they_get_wrong() {
    let others = read("tests/lessons/others.txt");
    let mut surprises = Vec::new();
    for lesson in lessons() {
        let (mut right, mut wrong) = (0, 0);
        for section in others
            .split(&format!("\n== {} ", &lesson.name[..2]))
            .skip(1)
        {
            let section = section.split("\n==").next().unwrap();
            let (heading, body) = section.split_once('\n').unwrap();
            let words = heading.split(':').next().unwrap().split(' ');
            let expected: Vec<usize> = words.skip(1).map(|word| word.parse().unwrap()).collect();
            let found = lesson.misses(&lesson.answer(body));
            if found != expected {
                surprises.push(format!("{} {heading}: missed {found:?}", lesson.name));
            }
            right += usize::from(expected.is_empty());
            wrong += usize::from(!expected.is_empty());
        }
        assert!(right >= 2 && wrong >= 2, "{}", lesson.name);
    }
    assert!(surprises.is_empty(), "{surprises:#?}");
}

#[test]
fn the_plain_dungeon_escape_passes_its_project() {
    let lessons = lessons();
    let project = lessons
        .iter()
        .find(|lesson| lesson.name.contains("dungeon"));
    let listing = read("roms/examples/dungeon-escape-plain.bas");
    assert_eq!(project.unwrap().misses(&listing), [0; 0]);
}

#[test]
fn a_beginners_notation_is_told_what_to_write() {
    for (listing, advice) in [
        ("S=GOLD x 100", "* for times"),
        ("PRINT GOLD x 100", "* for times"),
        ("S=5x3", "* for times"),
        ("S=INT(RND x 6)", "* for times"),
        ("S=5×3", "* for times"),
        ("S=6÷2", "/ to divide"),
        ("IF A==1 THEN END", "one = compares"),
        ("IF A!=1 THEN END", "write <>"),
        ("IF A≠1 THEN END", "write <>"),
        ("IF A=>1 THEN END", "write >="),
        ("IF A=<1 THEN END", "write <="),
        ("IF A=1 && B=2 THEN END", "write AND"),
        ("IF A=1 || B=2 THEN END", "write OR"),
        ("IF A>1 AND <5 THEN END", "a whole test"),
        ("IF A$=\"A\" OR \"B\" THEN END", "a whole test"),
        ("IF BUTTON A THEN END", "BUTTON(0,1)"),
        ("IF LEFT THEN END", "write LEFT(0)"),
        ("GOLD+=25", "GOLD=GOLD+2"),
        ("MY SCORE=1", "one word"),
        ("PRINT \"GOLD\" GOLD", "join them with +"),
        ("PRINT 'HELLO'", "double quotes"),
        ("PRINT HELLO\"", "at each end"),
        ("INPUT NAME? ;N$", "in quotes"),
        ("PLOT 5 X", "the form is PLOT"),
    ] {
        Sandbox::with_game(listing)
            .play()
            .exits(1)
            .complains(advice);
    }
}
