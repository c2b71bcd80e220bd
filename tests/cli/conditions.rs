//! `expect true`, `expect responsive` and `wait … until`.

use crate::sandbox::Sandbox;

const GAME: &str = "program\n| DIM MAP(3,3)\n| NAME$=\"ADA\"\n| MAP(2,1)=7\n| DO\n|   HP=HP+1\n|   PLOT HP,0\n|   IF HP=20 THEN PRINT \"TWENTY\"\n|   IF HP=30 THEN END\n|   WAIT 0.1\n| LOOP\n";

/// The exit code and standard error of a playtest.
fn test(playtest: &str) -> (i32, String) {
    let sandbox = Sandbox::new();
    sandbox.write("a.play", playtest);
    let outcome = sandbox.lowres("test a.play");
    (outcome.code.unwrap(), outcome.errors)
}

#[track_caller]
fn passes(steps: &str) {
    assert_eq!(test(&format!("{GAME}{steps}")), (0, String::new()));
}

#[track_caller]
fn fails(steps: &str, code: i32, wanted: &str) {
    let (found, message) = test(&format!("{GAME}{steps}"));
    assert!(
        found == code && message.contains(wanted) && message.contains("a.play:1"),
        "{found} {message}"
    );
}

#[test]
fn an_expression_reads_variables_arrays_and_the_machine() {
    passes(
        "wait 0.15\nexpect true hp=2 AND MAP(HP,HP-1)=7 AND LEFT$(NAME$,1)=\"A\" AND POINT(2,0)=1\nexpect value HP 2",
    );
}

#[test]
fn a_failure_shows_the_values_that_it_names() {
    fails(
        "wait 0.15\nexpect true HP>5 OR MAP(HP,1)=0",
        1,
        "HP=2, MAP(2,1)=7",
    );
    fails(
        "wait 0.15\nexpect true MAP(HP*9,1)=0",
        1,
        "Index out of bounds",
    );
    fails("wait 0.15\nexpect true 0.5", 1, "to be true");
}

#[test]
fn a_mistake_is_named_at_its_line() {
    fails("expect true NAM$=\"\"", 1, "did you mean NAME$?");
    fails(
        "wait 999999 until value NAM$ \"\"",
        1,
        "did you mean NAME$?",
    );
    fails("expect true MAP>0", 1, "needs subscripts");
    for (condition, reason) in [
        ("true HP>", "Expected"),
        ("true RND<1", "RND cannot"),
        ("true INKEY$=\"\"", "INKEY$ cannot"),
        ("true BUTTON TAP(0)", "BUTTON TAP cannot"),
        ("true NAME$", "a string"),
        ("true", "an expression"),
        ("output", "one line"),
    ] {
        fails(&format!("wait 1 until {condition}"), 2, reason);
    }
}

#[test]
fn looking_at_a_button_does_not_use_up_its_tap() {
    let game = "program\n| WAIT 1\n| N=BUTTON TAP(0)\n";
    assert_eq!(
        test(&format!(
            "{game}hold a\nwait 0.5\nexpect true BUTTON(0)\nwait 1\nexpect value N -1"
        ))
        .0,
        0
    );
}

#[test]
fn a_wait_ends_at_the_first_screen_on_which_its_condition_holds() {
    passes(
        "wait 9 until true HP>=7\nexpect value HP 7\nwait 9 until running\nexpect value HP 7\nwait 0.1001\nexpect value HP 8",
    );
    passes(
        "wait 9 until said \"twenty\"\nexpect value HP 20\nexpect not said \"twenty\"\nwait 9 until ended",
    );
    fails(
        "wait 1 until value HP 25",
        1,
        "the time ran out: expected HP to be 25, but it is 10",
    );
    fails("pause\nwait 1 until ended", 1, "the time ran out");
}

#[test]
fn a_program_hangs_after_ten_seconds_without_showing_anything() {
    passes("wait 60\nexpect responsive");
    assert_eq!(test("program\n| INPUT A\nwait 60\nexpect responsive").0, 0);
    let (code, message) = test(
        "program\n| WAIT 5\n| DO\n| LOOP\nwait 9.9\nexpect responsive\nwait 0.2\nexpect responsive",
    );
    assert!(
        code == 1 && message.contains("a.play:8") && message.contains("hangs at line"),
        "{message}"
    );
}
