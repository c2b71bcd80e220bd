//! `lowres test`: its reports, its flags and the files that it writes.

use crate::sandbox::Sandbox;

/// The first case fails at line 6, and the second passes.
const TWO_CASES: &str = "\
# Adds <up> & \"down\"
program
| PRINT 1
| PRINT 2+2
wait 1
expect output
| 1
| 5

# Ends
program
wait 1
expect ended
";

/// With that playtest as `cases/a.play`.
fn with_script(script: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("cases/a.play", script);
    sandbox
}

#[test]
fn the_manuals_first_test_works_as_told() {
    let page = include_str!("../../docs/testing.md");
    let block = |language: &str| {
        let (_, rest) = page.split_once(&format!("```{language}")).unwrap();
        rest.split_once("```").unwrap().0
    };
    let sandbox = Sandbox::new();
    sandbox
        .write("greeter.bas", block("basic"))
        .write("greeter.play", block("text"));
    sandbox
        .lowres("test --update .")
        .exits(0)
        .says("greeting.png");
    sandbox
        .write("greeter.bas", block("basic").replace(",9", ",8"))
        .lowres("test .")
        .exits(1)
        .complains("pixels differ");
}

#[test]
fn a_failure_names_its_line_and_shows_a_diff() {
    let outcome = with_script(TWO_CASES)
        .lowres("test cases")
        .exits(1)
        .says("1 passed, 1 failed\n");
    outcome
        .complains("a.play:6")
        .complains("2 - 5")
        .complains("2 + 4");
}

#[test]
fn every_kind_of_expectation_can_fail() {
    let expectations = [
        "text \"B\"",
        "cells\n| B",
        "output",
        "transfer",
        "running",
        "ended",
        "error 3",
        "error 4 \"X\"",
    ];
    for expectation in expectations {
        let script = format!(
            "program\n| FONT 1\n| PRINT \"A\"\n| WRITE 1\n| A=1/0\nwait 1\nexpect {expectation}"
        );
        with_script(&script)
            .lowres("test cases")
            .exits(1)
            .complains("a.play:7");
    }
    with_script("program\n| A=1/0\nwait 1")
        .lowres("test cases")
        .exits(1)
        .complains("Division by zero");
}

#[test]
fn a_differing_screen_is_counted_and_pictured_outside_the_golden_folder() {
    let sandbox = with_script("load ../game.bas\nwait 1\nexpect screen golden.png");
    sandbox
        .write("game.bas", "CLS")
        .lowres("test cases")
        .complains("golden.png")
        .says("1 failed");
    sandbox
        .lowres("test cases --update")
        .exits(0)
        .says("golden.png");
    sandbox.write("game.bas", "BAR 5,6 TO 7,7");
    sandbox
        .lowres("test cases --diffs diffs")
        .exits(1)
        .complains("6 pixels differ")
        .complains("a-3.png");
    sandbox
        .lowres("test cases")
        .exits(1)
        .complains("lowres-diffs-");
    assert_eq!(sandbox.files("diffs"), ["a-3.png"]);
    assert_eq!(sandbox.files("cases"), ["a.play", "golden.png"]);
}

#[test]
fn update_rewrites_only_what_failed_and_only_when_asked() {
    let script = TWO_CASES.replace('\n', "\r\n");
    let sandbox = with_script(&script);
    sandbox.lowres("test cases").exits(1);
    assert_eq!(sandbox.read("cases/a.play"), script);
    sandbox
        .lowres("test cases --update")
        .exits(0)
        .says("a.play:6")
        .says("2 passed, 0 failed");
    assert_eq!(sandbox.read("cases/a.play"), script.replace("| 5", "| 4"));
}

#[test]
fn a_filter_picks_cases_by_name_and_finding_none_is_an_error() {
    let sandbox = with_script(TWO_CASES);
    sandbox
        .lowres("test cases --filter ends")
        .prints("1 passed, 0 failed\n");
    sandbox
        .lowres("test cases --filter nothing")
        .exits(1)
        .complains("no case");
    sandbox.lowres("test missing").exits(2).complains("missing");
}

#[test]
fn the_junit_report_is_escaped_xml() {
    let sandbox = with_script(TWO_CASES);
    sandbox.lowres("test cases --junit out/report.xml").exits(1);
    let report = sandbox.read("out/report.xml");
    assert!(
        report.contains(r#"<testsuites tests="2" failures="1" errors="0">"#),
        "{report}"
    );
    assert!(
        report.contains(r#"name="Adds &lt;up&gt; &amp; &quot;down&quot;""#),
        "{report}"
    );
}

#[test]
fn a_mistake_in_a_script_names_its_line() {
    for mistake in [
        "wiat 1",
        "wait soon",
        "hold start",
        "type \"open",
        "expect nothing",
        "| stray",
    ] {
        with_script(&format!("program\nwait 1\n{mistake}"))
            .lowres("test cases")
            .exits(2)
            .complains("a.play:3");
    }
}

#[test]
fn a_case_that_would_hang_fails() {
    let sandbox = with_script("program\n| DO\n| CLS\n| LOOP\nwait 1000000");
    sandbox
        .lowres("test cases --timeout 0.2")
        .exits(1)
        .complains("timed out");
}

#[test]
fn a_playtest_writes_only_png_files() {
    for command in ["screenshot notes.txt", "expect screen notes.txt"] {
        let sandbox = with_script(&format!("program\n{command}"));
        sandbox
            .write("cases/notes.txt", "mine")
            .lowres("test cases --update")
            .exits(2)
            .complains(".png");
        assert_eq!(sandbox.read("cases/notes.txt"), "mine");
    }
}

#[test]
#[cfg(unix)]
fn a_screenshot_does_not_write_through_a_link() {
    let sandbox = with_script("program\nscreenshot link.png");
    sandbox.write("notes.txt", "mine");
    std::os::unix::fs::symlink(sandbox.path("notes.txt"), sandbox.path("cases/link.png")).unwrap();
    sandbox.lowres("test cases").exits(0);
    assert_eq!(sandbox.read("notes.txt"), "mine");
}

#[test]
fn a_recording_is_kept_once_any_expectation_is_added_anywhere() {
    let sandbox = Sandbox::with_game("WAIT 9");
    sandbox.write("keys.play", "wait 1\nrestart\nwait 1");
    let record = "run game.bas --headless --script keys.play --record run.play";
    sandbox.lowres(record).exits(0);
    sandbox.lowres(record).exits(0);
    let recorded = sandbox.read("run.play");
    for kind in [
        "replies 1 \"X\"",
        "running",
        "ended",
        "error 1",
        "output",
        "screen a.png",
    ] {
        let added = format!("expect {kind}\n");
        let before = |line: &str| recorded.replacen(line, &format!("{added}{line}"), 1);
        for edited in [
            before("wait"),
            before("restart"),
            before("expect screen"),
            format!("{recorded}{added}"),
        ] {
            sandbox
                .write("run.play", &edited)
                .lowres(record)
                .exits(2)
                .complains("would be overwritten");
            assert_eq!(sandbox.read("run.play"), edited);
        }
    }
}

#[test]
fn outlined_text_is_found_over_its_own_colour() {
    for (font, outline) in [(0, 1), (0, 2), (1, 3), (2, 2), (3, 3)] {
        let sandbox = Sandbox::with_game(format!(
            "CLS 1\nFONT {font}\nTEXT 0,3,\"HEXAD 1\",0,{outline}"
        ));
        for (text, code) in [
            ("HEXAD 1", 0),
            ("XA", 0),
            ("HF", 1),
            ("HE AD", 1),
            ("HEXAD 2", 1),
        ] {
            sandbox.write(
                "a.play",
                format!("load game.bas\nwait 1\nexpect text \"{text}\""),
            );
            assert_eq!(
                sandbox.lowres("test a.play").code,
                Some(code),
                "{font} {outline} {text}"
            );
        }
    }
}
