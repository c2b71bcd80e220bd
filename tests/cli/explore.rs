//! `lowres explore`

use crate::sandbox::Sandbox;

const WALK: &str = "GAMEPAD 1\nDIM SEEN(7)\nDO\nIF RIGHT(0) THEN X=X+1\nSEEN(X)=1\nIF X<0 THEN\nEND\nEND IF\nWAIT 0.1\nLOOP\n";

/// The exit code and standard output of exploring `game.bas`.
#[track_caller]
fn explore(sandbox: &Sandbox, flags: &[&str]) -> (i32, String) {
    let outcome =
        sandbox.lowres_with(&[&["explore", "game.bas", "--out", "found"], flags].concat());
    assert_eq!(outcome.errors, "");
    (outcome.code.unwrap(), outcome.output)
}

#[track_caller]
fn test(sandbox: &Sandbox, playtest: &str) -> i32 {
    sandbox
        .lowres(&format!("test found/{playtest}.play"))
        .code
        .unwrap()
}

#[test]
fn a_fault_is_shrunk_and_its_playtest_fails_until_it_is_mended() {
    let sandbox = Sandbox::with_game(WALK);
    let (code, report) = explore(&sandbox, &["--steps", "100"]);
    assert_eq!(code, 1);
    for wanted in [
        "game.bas:5: error: ",
        "\n  with seed 0: hold right\n",
        "never ran: 7\n",
        "proves nothing",
    ] {
        assert!(report.contains(wanted), "{report}");
    }
    assert_eq!(sandbox.files("found"), ["coverage.play", "fault-1.play"]);
    assert_eq!(
        (test(&sandbox, "fault-1"), test(&sandbox, "coverage")),
        (1, 0)
    );
    sandbox.write("game.bas", WALK.replace("RIGHT(0)", "RIGHT(0) AND X<7"));
    assert_eq!(test(&sandbox, "fault-1"), 0);
    assert_eq!(explore(&sandbox, &["--steps", "100"]).0, 0);
}

#[test]
fn work_after_a_long_wait_is_no_hang() {
    let sandbox = Sandbox::with_game("WAIT 11\nFOR I=1 TO 900000\nNEXT I\nPRINT I\n");
    let (code, report) = explore(&sandbox, &["--steps", "20"]);
    assert_eq!(code, 0, "{report}");
}

#[test]
fn each_planted_fault_is_found_once_and_replays() {
    for (listing, steps, wanted) in [
        (include_str!("../explore/lock.bas"), "1000", ":7: error"),
        (include_str!("../explore/crates.bas"), "10000", ":20: error"),
        (include_str!("../explore/spell.bas"), "10000", ":20: error"),
        (include_str!("../explore/bank.bas"), "3000", ": hang"),
        (include_str!("../explore/paused.bas"), "1000", ":9: error"),
        (
            "GAMEPAD 1\nPLAY:\nWAIT 0.1\nIF BUTTON(0,1) AND UP(0) THEN GOSUB PLAY\nGOTO PLAY\n",
            "2000",
            ":4: error",
        ),
        (
            "GAMEPAD 1\nDO\nWAIT 0.1\nIF BUTTON(0) THEN END\nIF TIME$>\"00:03:00\" THEN RETURN\nLOOP\n",
            "30000",
            ":5: error",
        ),
        (
            "RANDOMIZE TIMER\nPRINT 1/INT(RND*300)\n",
            "5000",
            ":2: error",
        ),
    ] {
        let sandbox = Sandbox::with_game(listing);
        let (code, report) = explore(&sandbox, &["--steps", steps]);
        assert!(
            code == 1 && report.contains(wanted) && report.matches("game.bas:").count() == 1,
            "{listing}{report}"
        );
        assert_eq!(
            (test(&sandbox, "fault-1"), test(&sandbox, "coverage")),
            (1, 0),
            "{listing}"
        );
    }
}

#[test]
fn the_number_of_jobs_changes_nothing() {
    let results = ["1", "3"].map(|jobs| {
        let sandbox = Sandbox::with_game(include_str!("../explore/lock.bas"));
        let report = explore(&sandbox, &["--steps", "700", "--seed", "5", "--jobs", jobs]);
        (report, sandbox.read("found/coverage.play"))
    });
    assert_eq!(results[0], results[1]);
}

#[test]
fn a_goal_is_reached_and_a_never_is_a_fault() {
    let sandbox = Sandbox::with_game(WALK.replace("DIM SEEN(7)", "DIM SEEN(9999)"));
    let (code, report) = explore(&sandbox, &["--steps", "500", "--goal", "true X=20"]);
    assert!(
        code == 0 && report.starts_with("goal: reached\n"),
        "{report}"
    );
    assert!(
        sandbox
            .read("found/goal.play")
            .contains("expect true X=20\n")
    );
    assert_eq!(test(&sandbox, "goal"), 0);
    assert_eq!(
        explore(&sandbox, &["--steps", "50", "--goal", "ended"]).0,
        1
    );

    let (code, report) = explore(
        &sandbox,
        &["--steps", "100", "--never", "ended", "--never", "value X 3"],
    );
    assert!(
        code == 1 && report.contains("game.bas:9: never: value X 3 holds"),
        "{report}"
    );
    assert_eq!(test(&sandbox, "fault-1"), 1);
    sandbox.write(
        "game.bas",
        WALK.replace("X+1", "X+2").replace("(7)", "(99)"),
    );
    assert_eq!(test(&sandbox, "fault-1"), 0);
}

#[test]
fn a_wrong_condition_is_wrong_usage() {
    let sandbox = Sandbox::with_game(WALK);
    for (condition, wanted) in [
        ("true SEEM(1)", "did you mean SEEN?"),
        ("true RND>0", "RND"),
        ("wins", "xpected"),
        ("screen a.png", "only in a playtest"),
    ] {
        let outcome = sandbox.lowres_with(&["explore", "game.bas", "--goal", condition]);
        assert!(
            outcome.code == Some(2) && outcome.errors.contains(wanted),
            "{}",
            outcome.errors
        );
    }
}

#[test]
fn a_playtest_that_the_user_has_changed_is_not_replaced() {
    let sandbox = Sandbox::with_game(WALK);
    explore(&sandbox, &["--steps", "100"]);
    explore(&sandbox, &["--steps", "100"]);
    let changed = sandbox
        .read("found/fault-1.play")
        .replace("expect responsive", "expect running");
    sandbox.write("found/fault-1.play", &changed);
    let outcome = sandbox.lowres("explore game.bas --steps 100 --out found");
    assert!(
        outcome.code == Some(2) && outcome.errors.contains("fault-1.play"),
        "{}",
        outcome.errors
    );
    assert_eq!(sandbox.read("found/fault-1.play"), changed);
}

#[test]
fn a_folder_gets_a_row_for_each_program() {
    let sandbox = Sandbox::new();
    sandbox
        .write("class/ada/game.bas", WALK)
        .write("class/bo/game.bas", "PRINT 1\n")
        .write("class/cy.bas", "PRINT (\n");
    let outcome = sandbox.lowres("explore class --steps 100 --out found");
    let rows = Vec::from_iter(outcome.output.lines());
    assert_eq!(outcome.code, Some(1));
    assert!(
        rows[0].contains("line 5: error")
            && rows[1].contains("100% of lines  no fault found")
            && rows[2].contains("does not compile"),
        "{rows:?}"
    );
    assert_eq!(
        sandbox.files("found"),
        [
            "game/coverage.play",
            "game/fault-1.play",
            "game-2/coverage.play"
        ]
    );
}

#[test]
fn a_slow_and_greedy_program_does_not_outlast_the_time() {
    let listing = "DIM A$(50)\nB$=\"X\"\nFOR I=1 TO 19\nB$=B$+B$\nNEXT I\nDO\nA$(RND*50)=B$\nN=INSTR(B$,\"Y\")\nLOOP\n";
    let (_, report) = explore(&Sandbox::with_game(listing), &["--time", "0.5"]);
    assert!(report.contains("of lines ran"), "{report}");
}

#[test]
fn the_built_in_games_and_the_examples_have_no_fault() {
    let roms = concat!(env!("CARGO_MANIFEST_DIR"), "/roms");
    let outcome = Sandbox::new().lowres_with(&["explore", roms, "--steps", "64"]);
    assert_eq!(outcome.code, Some(0), "{}", outcome.output);
}
