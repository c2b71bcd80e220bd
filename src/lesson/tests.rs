use std::path::Path;
use std::rc::Rc;
use std::time::Duration;

use super::check::{Check, Verdict};
use super::{Lesson, TaskLine, course};
use crate::cartridge::Cartridge;

const GREETING: &str = include_str!("../../tests/fixtures/lesson-v1.play");

fn parse(text: &str) -> Result<Lesson, String> {
    Lesson::parse(Path::new("greeting.play"), text.into()).map_err(|error| error.to_string())
}

fn checked(lesson: &str, listing: &str) -> Check {
    let mut check = Check::new(
        Rc::new(parse(lesson).unwrap()),
        Cartridge::new("mine", listing),
    );
    check.advance(Duration::ZERO, &|| true);
    check
}

#[test]
fn the_comments_give_the_task_the_hints_and_the_misses() {
    for text in [GREETING.to_owned(), GREETING.replace('\n', "\r\n")] {
        let lesson = parse(&text).unwrap();
        assert_eq!(lesson.title, "A greeting");
        assert_eq!(lesson.task[1], TaskLine::Code("PRINT \"GOOD DAY\"".into()));
        assert_eq!(lesson.start, "PRINT \"HM\"\n");
        assert_eq!(
            lesson.goals[0].hints,
            ["Change the word in quotes.", "Make it HELLO."]
        );
        assert_eq!(
            lesson.goals[0].miss.as_deref(),
            Some("It should print HELLO.")
        );
        assert_eq!(lesson.goals[1].name, "Then say BYE");
        assert!(lesson.goals[1].hints.is_empty());
    }
}

#[test]
fn a_wrong_lesson_is_refused_at_its_line() {
    for (text, line, message) in [
        ("# T\n\nprogram\nexpekt ended", 4, "Expected a command"),
        (
            "# T\n\nprogram\nscreenshot a.png",
            4,
            "cannot read or write files",
        ),
        (
            "# T\n\nprogram\nexpect screen a.png",
            4,
            "cannot read or write files",
        ),
        (
            "program\nwait 1 until screen a.png",
            2,
            "cannot read or write files",
        ),
        ("# T\n\nwait 1", 3, "Expected program"),
        ("# T", 1, "nothing to check"),
        ("", 1, "nothing to check"),
        (&"program\n".repeat(101), 101, "the limit is 100 cases"),
    ] {
        let error = parse(text).err().unwrap();
        let place = format!("greeting.play:{line}\n");
        assert!(error.contains(&place) && error.contains(message), "{error}");
    }
}

#[test]
fn each_case_runs_on_the_learners_text() {
    let check = checked(GREETING, "PRINT \"HELLO\"");
    let account = "\"BYE\" should come next, but your program said no more.";
    assert!(
        matches!(check.verdicts(), [Verdict::Met, Verdict::Missed(text)] if text.starts_with(account))
    );
    assert!(checked(GREETING, "PRINT \"HELLO, BYE\"").has_passed());
    assert!(
        checked(
            "load elsewhere.bas\nwait 1\nexpect said \"A\"",
            "PRINT \"A\""
        )
        .has_passed()
    );

    let check = checked(GREETING, "PRINT \"HELLO, BYE\"\nRETURN");
    assert!(matches!(&check.verdicts()[0], Verdict::Missed(text) if text.contains("Line 2: ")));
}

#[test]
fn a_miss_says_what_happened_instead() {
    let listing = "CLS 11\nX=5\nSPRITE 0,X,9,2\nPRINT \"HI\"\nSOUND 1,49,99\nSOUND 1,51,9\nINPUT A$\nINPUT A$";
    for (steps, account) in [
        (
            "expect true POINT(9,50)=11 AND POINT(X*2,56)=6 AND POINT(1,1)=0",
            "The dot at 10,56 has colour 11. X is 5.",
        ),
        (
            "expect true POINT(1,50)=1 AND X=5 OR POINT(99,0)=1",
            "The dot at 1,50 has colour 11. 99,0 is off the screen. X is 5.",
        ),
        (
            "wait 1 until true SPRITE X(0)>9 OR SPRITE Y(0)>9",
            "Sprite 0 is at 5,9.",
        ),
        ("expect true SPRITE I(0)=1", "Sprite 0 shows picture 2."),
        ("expect true SPRITE X(1)=48", "Sprite 1 is not shown."),
        (
            "expect true SPRITE HIT(0,1)",
            "Sprite 0 does not touch sprite 1.",
        ),
        (
            "expect true SOUND LEN(1)>4",
            "Notes left to play on voice 1: 1.",
        ),
        ("expect not true X=5", "X is 5."),
        ("expect value X 6", "X should have become 6, but it is 5."),
        (
            "wait 1 until value Y 6",
            "The program has no Y; did you mean X?",
        ),
        (
            "expect said \"HO\"",
            "\"HO\" should come next, but your program said \"HI\".",
        ),
        (
            "expect not said \"HI\"",
            "Your program said \"HI\" when it should not.",
        ),
        ("expect not text \"HI\"", "The screen still shows \"HI\"."),
        (
            "type \"x\\n\"\nrestart\ntype \"ada\\n\"\nhold up a\nrelease a\nwait 1 until ended",
            "The check typed ADA and held UP.\nYour program did not end. It is at line 8.",
        ),
    ] {
        let check = checked(&format!("program\nwait 1\n{steps}"), listing);
        assert_eq!(check.verdicts(), [Verdict::Missed(account.into())]);
    }
}

#[test]
fn a_text_that_does_not_compile_keeps_the_ticks_but_does_not_pass() {
    let mut check = checked(GREETING, "PRINT \"HELLO, BYE\"");
    check.restart(Cartridge::new("mine", "PRINT ("));
    check.advance(Duration::ZERO, &|| true);
    assert!(check.first_unmet().is_none() && !check.has_passed());
}

#[test]
fn an_endless_loop_is_checked_in_slices_and_given_up() {
    let lesson = Rc::new(parse("program\nwait 1000000000").unwrap());
    let mut check = Check::new(lesson, Cartridge::new("mine", "L:\nN=N+1\nGOTO L"));
    let mut advances = 0;
    while check.is_busy() {
        check.advance(Duration::from_secs(1), &|| false);
        advances += 1;
    }
    assert_eq!(advances, 21);
    assert!(matches!(&check.verdicts()[0], Verdict::Missed(text) if text.contains("too long")));
}

#[test]
fn every_lesson_in_the_folder_is_built_in() {
    let folder = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/roms/lessons")).unwrap();
    let mut files = Vec::from_iter(folder.map(|entry| entry.unwrap().file_name()));
    files.sort();
    assert_eq!(
        files,
        Vec::from_iter(course::BUILT_IN.iter().map(|(file, _)| *file))
    );
    assert_eq!(course::starting_with(&[]).len(), files.len());
}

#[test]
fn a_bundle_keeps_any_text() {
    let text = GREETING.replace("A greeting", "</script> \"\"\" \'\'\' \\ é");
    let bundle = course::bundle(&[parse(&text).unwrap()]);
    let lessons = course::unbundle(bundle.as_bytes()).unwrap();
    assert_eq!(
        (lessons[0].name.as_str(), &lessons[0].script.original),
        ("greeting", &text)
    );
    assert!(course::unbundle(b"").unwrap().is_empty());
}

#[test]
fn a_miss_names_the_loop_that_the_program_is_stuck_in() {
    let check = checked("program\nwait 11\nexpect ended", "PRINT 1\nL:\nGOTO L");
    assert!(
        matches!(&check.verdicts()[0], Verdict::Missed(text) if text.contains("stuck at line 3"))
    );
}
