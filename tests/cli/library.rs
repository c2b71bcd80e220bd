//! The library, `lowres edit`, and a cartridge with no command before it.

use crate::process::Outcome;
use crate::sandbox::Sandbox;

/// Runs `lowres` with `data` as the data folder.
fn lowres(sandbox: &Sandbox, arguments: &str) -> Outcome {
    sandbox.lowres(&format!("{arguments} --data-dir data"))
}

#[test]
fn a_long_program_goes_into_the_library_and_out_again() {
    let listing = format!("{}PRINT N\r\n", "N=N+1\r\n".repeat(99));
    let sandbox = Sandbox::with_game(&listing);
    lowres(&sandbox, "insert game.bas")
        .exits(1)
        .complains("insert --library");
    lowres(&sandbox, "insert --library game.bas")
        .exits(0)
        .says("library");
    assert_eq!(sandbox.read("data/library/game.bas"), listing);
    lowres(&sandbox, "run game --headless").prints("99\n");
    sandbox.write("game.play", "load game\nwait 1\nexpect ended");
    lowres(&sandbox, "test game.play").prints("1 passed, 0 failed\n");

    lowres(&sandbox, "eject game").exits(0);
    assert_eq!(sandbox.read("data/ejected/game.bas"), listing);
    lowres(&sandbox, "run game --headless").exits(2);
}

#[test]
fn the_library_is_listed_only_on_request_and_after_the_slots() {
    let sandbox = Sandbox::new();
    let slots = lowres(&sandbox, "list").exits(0).output;
    for number in 0..1000 {
        sandbox.write(&format!("data/library/p{number:03}.bas"), "END");
    }
    lowres(&sandbox, "list").prints(&slots);
    let all = lowres(&sandbox, "list --all").exits(0).output;
    let library: Vec<_> = all.strip_prefix(&slots).unwrap().lines().collect();
    assert_eq!(library.len(), 1009);
    assert!(library[0].starts_with(" -  p000 ") && library[0].ends_with(" 1 line"));
    assert!(library[1000].starts_with(" -  arcade ") && library[1000].ends_with("an example"));
}

#[test]
fn one_name_never_means_two_programs() {
    for (first, second) in [("", "--library"), ("--library", "")] {
        let sandbox = Sandbox::with_game("PRINT 1");
        lowres(&sandbox, &format!("insert {first} game.bas")).exits(0);
        sandbox.write("other/GAME.bas", "PRINT 2");
        lowres(&sandbox, &format!("insert {second} other/GAME.bas"))
            .exits(1)
            .complains("in use");
        lowres(&sandbox, "run game --headless").prints("1\n");
    }
}

#[test]
fn an_example_runs_by_name_and_gives_way_to_the_users_own() {
    let sandbox = Sandbox::new();
    lowres(&sandbox, "run sprites --headless --for 1").exits(0);
    lowres(&sandbox, "eject sprites")
        .exits(1)
        .complains("built in");
    sandbox.write("sprites.bas", "PRINT 7");
    lowres(&sandbox, "insert --library sprites.bas").exits(0);
    lowres(&sandbox, "run sprites --headless").prints("7\n");
}

#[test]
fn a_cartridge_with_no_command_is_run_with_its_flags() {
    let sandbox = Sandbox::with_game("PRINT INT(TIMER)");
    lowres(&sandbox, "game.bas --headless --seed 7").prints("7\n");
    lowres(&sandbox, "--headless --seed 7 game.bas").prints("7\n");
    lowres(&sandbox, "missing.bas --headless")
        .exits(2)
        .complains("missing.bas");
}

#[test]
fn the_editor_needs_a_window_or_a_terminal_and_without_one_changes_nothing() {
    let sandbox = Sandbox::with_game("print 1\r\n");
    lowres(&sandbox, "edit game.bas")
        .exits(2)
        .complains("terminal");
    assert_eq!(sandbox.read("game.bas"), "print 1\r\n");
}
