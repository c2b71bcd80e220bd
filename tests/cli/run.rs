//! `lowres run`, `check` and the flags that stand alone.

use std::fs;

use crate::sandbox::Sandbox;

#[test]
fn a_game_is_played_through_a_pipe_and_leaves_no_file() {
    let sandbox = Sandbox::new();
    sandbox
        .start("run dungeon-escape --headless")
        .finish("1\n1\n3\nR\n2\n")
        .exits(0)
        .says("DRAGON");
    assert_eq!(sandbox.files(""), [""; 0]);
}

#[test]
fn input_takes_no_machine_time_and_its_end_stops_the_run() {
    let sandbox = Sandbox::with_game(
        "ON END GOTO BYE\nDO\nINPUT \"?\";A$\nPRINT TIMER\nLOOP\nBYE:\nPRINT \"BYE\"",
    );
    sandbox
        .start("run game.bas --headless")
        .finish("a\r\nb")
        .prints("?A\n0.04\n?B\n0.120001\n?");
}

#[test]
fn the_seed_and_the_time_limit_are_obeyed() {
    let sandbox = Sandbox::with_game("DO\nPRINT INT(TIMER)\nWAIT 200\nLOOP");
    sandbox
        .lowres("run game.bas --headless")
        .prints("0\n200\n400\n");
    sandbox
        .lowres("run game.bas --headless --seed 65535 --for 1")
        .prints("65535\n");
    sandbox
        .lowres("run game.bas --headless --seed 65536")
        .exits(2);
    sandbox.lowres("run game.bas --headless --for nan").exits(2);
}

#[test]
fn a_script_drives_the_run_and_ends_it() {
    let sandbox = Sandbox::with_game("DO\nPRINT INKEY$+UP(0)\nWAIT 0.96\nLOOP");
    sandbox.write(
        "keys.play",
        "wait 0.5\ntype \"k\"\nhold up\nwait 1\nexpect running",
    );
    sandbox
        .lowres("run game.bas --headless --script keys.play")
        .prints("0\nK-1\n");
    sandbox.write("keys.play", "wait 1\nexpect ended");
    sandbox
        .lowres("run game.bas --headless --script keys.play")
        .exits(1)
        .complains("keys.play:2");
    sandbox.write("keys.play", "lode game.bas");
    sandbox
        .lowres("run game.bas --headless --script keys.play")
        .exits(2)
        .complains("keys.play:1");
}

#[test]
fn cells_replace_the_transcript() {
    let sandbox =
        Sandbox::with_game("DISPLAY 2\nLAYER OPEN 0,32,32,0\nFONT 1\nPRINT \"HI\"\nPLOT 5,8");
    let outcome = sandbox.lowres("run game.bas --headless --cells").exits(0);
    assert_eq!(
        Vec::from_iter(outcome.output.lines().map(str::trim_end)),
        ["HI", " ~", "", "", ""]
    );
}

#[test]
fn a_path_comes_before_a_slots_name() {
    let sandbox = Sandbox::new();
    sandbox
        .write("zork-house", "PRINT \"THE FILE\"")
        .lowres("run zork-house --headless")
        .prints("THE FILE\n");
    sandbox
        .lowres("run nothing --headless")
        .exits(2)
        .complains("neither a file nor a slot");
}

#[test]
#[cfg(target_os = "linux")]
fn with_no_display_one_line_names_the_flags_that_need_none() {
    let outcome = Sandbox::new()
        .lowres("")
        .exits(2)
        .complains("--terminal")
        .complains("--headless");
    assert_eq!(outcome.errors.lines().count(), 1);
}

#[test]
fn closing_standard_output_early_ends_the_run_quietly() {
    let sandbox = Sandbox::with_game("DO\nPRINT \"AGAIN\"\nLOOP");
    let mut running = sandbox.start("run game.bas --headless --for 1000000000");
    assert_eq!(running.output_line(), "AGAIN\n");
    running.close_output();
    running.finish("").prints("");
}

#[test]
fn watching_follows_a_save_by_rename_and_outlasts_an_error() {
    let sandbox = Sandbox::with_game("PRINT 1");
    let save = |listing| {
        sandbox.write("new", listing);
        fs::rename(sandbox.path("new"), sandbox.path("game.bas")).unwrap();
    };
    let running = sandbox.start("run game.bas --headless --watch");
    assert_eq!(running.output_line(), "1\n");
    save("PRINT 1/0");
    assert!(running.error_line().contains("Division by zero"));
    save("PRINT 333");
    assert_eq!(running.output_line(), "333\n");
}

#[test]
fn check_counts_lines_and_with_slot_demands_a_fit() {
    let sandbox = Sandbox::with_game("CLS\n".repeat(25));
    sandbox
        .lowres("check game.bas")
        .prints("game.bas: ok, 25/24 lines, does not fit a slot\n");
    sandbox
        .lowres("check --slot game.bas")
        .exits(1)
        .complains("game.bas:25")
        .complains("25 lines");
    sandbox
        .lowres("check missing.bas game.bas")
        .exits(2)
        .says("game.bas: ok");
}

#[test]
fn check_warns_of_what_stopped_the_original() {
    Sandbox::with_game("DIM A(1)\nA=1")
        .lowres("check game.bas")
        .exits(0)
        .complains("warning");
    Sandbox::with_game("A=1\nPERSIST A")
        .lowres("check game.bas")
        .exits(0)
        .complains("game.bas:2");
}

#[test]
fn there_is_a_version_and_there_are_completions() {
    Sandbox::new()
        .lowres("--version")
        .prints(concat!("lowres ", env!("CARGO_PKG_VERSION"), "\n"));
    for shell in ["bash", "zsh", "fish"] {
        Sandbox::new()
            .lowres(&format!("completions {shell}"))
            .exits(0)
            .says("screenshot");
    }
}
