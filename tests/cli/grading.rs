//! Loose expectations, `--each` and `--coverage`.

use crate::sandbox::Sandbox;

#[test]
fn the_manuals_class_is_graded_as_told() {
    let (_, section) = include_str!("../../docs/testing.md")
        .split_once("## Grading a class")
        .unwrap();
    let blocks: Vec<&str> = section.split("```").collect();
    let block = |index: usize| blocks[index].strip_prefix("text").unwrap().trim_start();
    let sandbox = Sandbox::new();
    sandbox
        .write("sum.play", block(1))
        .write(
            "class/ada.bas",
            "INPUT \"A?\";A\nINPUT B\nS=A+B\nPRINT \"SUM \"+S",
        )
        .write("class/bob.bas", "INPUT A\nINPUT B\nS=A+ABS(B)\nPRINT S")
        .write("class/cyd.bas", "INPUT A B");
    let outcome = sandbox
        .lowres("test sum.play --each class --junit report.xml")
        .exits(1);
    assert_eq!(
        outcome.output.replace('\\', "/"),
        block(3).replace('\r', "")
    );
    assert_eq!(sandbox.read("report.xml").matches("<testsuite ").count(), 3);
    sandbox
        .write("endless.bas", "DO\nLOOP")
        .lowres("test sum.play --each endless.bas class/ada.bas")
        .exits(1)
        .says("2 passed, 2 failed");
}

#[test]
fn replies_are_told_apart_without_their_echo() {
    let sandbox = Sandbox::with_game(
        "DO\nINPUT A\nIF A<3 THEN PRINT \"AN OGRE HITS\" ELSE PRINT \"A BAT HITS\"\nLOOP",
    );
    let play = |second_answer: u8, expectation: &str| {
        let turns =
            format!("type \"1\\n\"\nwait 1\nrestart\nwait 1\ntype \"{second_answer}\\n\"\nwait 1");
        sandbox
            .write(
                "t.play",
                format!("load game.bas\nwait 1\n{turns}\nexpect {expectation}"),
            )
            .lowres("test t.play")
    };
    play(3, "replies 2 \"hits\"").exits(0);
    play(3, "replies 1 \"hits\"").exits(0);
    play(3, "replies 2 \"ogre\"").exits(1);
    play(3, "replies 3 \"hits\"").exits(1);
    play(2, "replies 2 \"hits\"").exits(1);
    play(3, "replies 0 \"hits\"").exits(2);
    play(3, "replies 2 \"\"").exits(2);
}

#[test]
fn loose_expectations_pass_and_fail() {
    let listing = "DIM M(2,3)\nM(2,3)=1/3\nN$=\"ADA\"\nPRINT \"ONE  TWO\"\nPRINT \"SIX\"\n\
        FONT 2\nTEXT 3,21,\"BIG 1\"\nFONT 3\nTEXT 5,33,\"HUGE\"\nFONT 0\nTEXT 7,45,\"TINY\"";
    let sandbox = Sandbox::with_game(listing);
    for (expectations, code) in [
        ("said \"one two six\"", 0),
        (
            "said \"one\"\nexpect not said \"one\"\nexpect said \"six\"",
            0,
        ),
        ("said \"six\"\nexpect said \"one\"", 1),
        ("not said \"two\"", 1),
        ("value m(2, 3) 0.33333333\nexpect value N$ \"ADA\"", 0),
        ("value M(2,3) 0.3", 1),
        ("value M(3,3) 0", 1),
        ("value N$ \"AD\"", 1),
        ("value N$ 1", 2),
        ("value M(2 1", 2),
        (
            "text \"big 1\"\nexpect text \"HUGE\"\nexpect text \"TINY\"",
            0,
        ),
        ("text \"BIG 2\"", 1),
        ("text \"HU~GE\"", 1),
    ] {
        sandbox.write(
            "a.play",
            format!("load game.bas\nwait 2\nexpect {expectations}"),
        );
        let outcome = sandbox.lowres("test a.play");
        assert_eq!(
            outcome.code,
            Some(code),
            "{expectations}\n{}",
            outcome.errors
        );
    }
}

#[test]
fn coverage_adds_up_the_cases() {
    let sandbox = Sandbox::with_game("REM\nA=1\nEND\nA=2");
    sandbox.write("a.play", "load game.bas\nwait 1\nload game.bas\nwait 1");
    for _ in 0..2 {
        sandbox
            .lowres("test a.play --coverage lcov.info")
            .exits(0)
            .says("2 of 3 lines ran (66%)");
    }
    assert_eq!(
        sandbox.read("lcov.info"),
        "TN:\nSF:game.bas\nDA:2,2\nDA:3,2\nDA:4,0\nLF:3\nLH:2\nend_of_record\n"
    );
    sandbox.lowres("test a.play --coverage game.bas").exits(2);
}
