//! The playtest that grades a class, tried on right and wrong solutions.

use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;
use lowres::Cartridge;

use super::{DUNGEON, PLAIN};
use crate::text_game::with_constant;

const GRADER: &str = "roms/examples/grade-dungeon-escape.play";

/// The numbers of the criteria that each listing fails, such as `"24"`.
fn failed_criteria(listings: &[String]) -> Vec<String> {
    let class = tempfile::tempdir().unwrap();
    for (index, listing) in listings.iter().enumerate() {
        std::fs::write(class.path().join(format!("{index:03}.bas")), listing).unwrap();
    }
    let output = cargo_bin_cmd!("lowres")
        .args(["test", GRADER, "--timeout", "600", "--each"])
        .arg(class.path())
        .timeout(Duration::from_secs(1800))
        .output()
        .unwrap();
    let table = String::from_utf8(output.stdout).unwrap();
    let rows = table.lines().filter(|row| row.ends_with("/4"));
    let failed: Vec<String> = rows
        .map(|row| {
            let (_, marks) = row.rsplit_once(".bas").expect("a row names its listing");
            let marks = ('1'..).zip(marks.split_whitespace());
            let failures = marks.filter(|(_, mark)| *mark == "FAIL");
            failures.map(|(criterion, _)| criterion).collect()
        })
        .collect();
    assert_eq!(failed.len(), listings.len(), "{table}");
    failed
}

/// The solution with each of the 18 choices of trap doors.
fn with_every_choice_of_traps(solution: &Cartridge) -> Vec<String> {
    let mut listings = Vec::new();
    for trap in ["1", "2", "3"] {
        for traps in ["12", "13", "21", "23", "31", "32"] {
            let edited = with_constant(solution, "TRAP_DOOR", trap);
            let edited = with_constant(&edited, "OGRE_DOOR", &traps[..1]);
            let edited = with_constant(&edited, "BANSHEE_DOOR", &traps[1..]);
            listings.push(edited.text().to_owned());
        }
    }
    listings
}

#[test]
fn right_solutions_pass_wherever_their_traps_are() {
    let jumps = Cartridge::new("jumps", include_str!("solutions/jumps.bas"));
    let typewriter = Cartridge::new("typewriter", include_str!("solutions/typewriter.bas"));
    for (index, solution) in [&*DUNGEON, &*PLAIN, &jumps, &typewriter].iter().enumerate() {
        let failed = failed_criteria(&with_every_choice_of_traps(solution));
        assert_eq!(failed, [""; 18], "solution {index}");
    }
}

/// What the plain edition says, what a student wrote instead, and the criteria that this fails.
/// The first is the one at fault, and any others are reached through it.
#[rustfmt::skip]
const MISTAKES: [(&str, &str, &str); 22] = [
    ("UNTIL CHOICE$<>\"1\" AND CHOICE$<>\"\"", "UNTIL TRUE", "1"),
    ("UNTIL CHOICE$<>\"1\" AND CHOICE$<>\"\"", "UNTIL FALSE", "1"),
    ("UNTIL CHOICE$<>\"1\" AND CHOICE$<>\"\"", "UNTIL CHOICE$=\"2\"", "1"),
    ("THE DUNGEON!\"", "THE DUNGEON!\"\nEND", "1"),
    ("GAME OVER!\"", "GAME OVER!\"\nEND", "1"),
    ("  HP=START_HP", "IF HP=0 THEN HP=START_HP", "1"),
    ("GOSUB FIRST_DOORS", "TRAP_DOOR=0\nGOSUB FIRST_DOORS", "2"),
    ("IF DOOR<>TRAP_DOOR THEN", "IF TRUE THEN", "23"),
    ("  IF DOOR=TRAP_DOOR THEN", "IF DOOR=TRAP_DOOR THEN RETURN\nIF FALSE THEN", "2"),
    ("SENSE OF STRENGTH", "FEELING OF POWER", "2"),
    ("HP=HP+GAIN", "HP=HP+40", "234"),
    ("ELSE MONSTER$=\"A BANSHEE\"", "ELSE MONSTER$=\"AN OGRE\"", "3"),
    ("NOTHING HAPPENS", "ALL IS WELL", "3"),
    ("LUCKY YOU!\"", "LUCKY YOU!\"\nHP=HP-WOUND", "34"),
    (" OR DOOR=BANSHEE_DOOR THEN", " THEN", "34"),
    ("HP=HP-WOUND", "HP=HP-25", "34"),
    ("HP>DEADLY_HP", "HP>=DEADLY_HP", "4"),
    ("HP>DEADLY_HP", "HP<=DEADLY_HP", "4"),
    ("HP>DEADLY_HP", "FALSE", "4"),
    ("ELSE\n    PRINT \"AND YOUR", "END IF\nIF TRUE THEN\nPRINT \"AND YOUR", "4"),
    ("UNTIL ANSWER$=\"R\"", "UNTIL TRUE", "4"),
    ("UNTIL ANSWER$=\"R\"", "UNTIL ANSWER$<>\"X\"", "4"),
];

#[test]
fn each_mistake_fails_its_criterion_wherever_the_traps_are() {
    for (right, wrong, criteria) in MISTAKES {
        assert_eq!(PLAIN.text().matches(right).count(), 1, "{right}");
        let solution = Cartridge::new("wrong", &PLAIN.text().replace(right, wrong));
        let failed = failed_criteria(&with_every_choice_of_traps(&solution));
        assert_eq!(failed, [criteria; 18], "{wrong}");
    }
}
