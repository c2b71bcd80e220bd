//! The ways from a playtest to the debugger, and `--watch --replay`.

use crate::sandbox::Sandbox;

const CASES: &str = "\
# Starts
load other.bas seed 7
wait 1
expect said \"7\"

# It's wrong
load other.bas seed 9
wait 1
expect said \"8\"
";

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::with_game("PRINT \"SEED \"+INT(TIMER)");
    sandbox
        .write("other.bas", "PRINT INT(TIMER)")
        .write("a.play", CASES);
    sandbox
}

#[test]
fn a_failure_pictures_the_screen_beside_any_file_of_that_name() {
    let sandbox = sandbox();
    sandbox.write("out/a-9.png", "mine");
    sandbox
        .lowres("test a.play --diffs out")
        .exits(1)
        .complains("a-9-2.png");
    sandbox
        .lowres("run other.bas --headless --seed 9 --screenshot seen.png")
        .exits(0);
    let bytes = |name| std::fs::read(sandbox.path(name)).unwrap();
    assert_eq!(bytes("out/a-9-2.png"), bytes("seen.png"));
    assert_eq!(sandbox.read("out/a-9.png"), "mine");
}

#[cfg(unix)]
#[test]
fn the_printed_command_can_be_pasted_and_picks_that_case() {
    let sandbox = Sandbox::new();
    sandbox
        .write("-it's $a.play", CASES)
        .write("class/b c.bas", "PRINT 7");
    let outcome = sandbox
        .limited(":", "test --each class --data-dir 'my data' -- -it*.play")
        .exits(1);
    let (_, arguments) = outcome.errors.split_once("to debug it: lowres ").unwrap();
    assert!(arguments.contains("--data-dir 'my data'"), "{arguments}");
    sandbox
        .limited(":", arguments)
        .says("0 passed, 1 failed")
        .complains("b c.bas: It's wrong")
        .complains("there is no display");
}

#[test]
fn debug_opens_nothing_if_all_pass() {
    sandbox()
        .lowres("test a.play --line 3 --debug")
        .exits(0)
        .prints("1 passed, 0 failed\n");
}

#[test]
fn a_script_plays_the_chosen_case_with_its_seed_on_the_given_cartridge() {
    let sandbox = sandbox();
    let run = |flags| sandbox.lowres(&format!("run game.bas --headless --script a.play {flags}"));
    run("").exits(0).prints("SEED 7\n");
    run("--case WRONG")
        .exits(1)
        .says("SEED 9")
        .complains("a.play:9");
    run("--case nothing")
        .exits(2)
        .complains("no case of a.play has `nothing`");
}

#[test]
fn a_watched_run_replays_the_answers_so_far() {
    let sandbox = Sandbox::with_game("INPUT A\nPRINT A+1");
    let mut running = sandbox.start("run game.bas --headless --watch --replay");
    running.type_line("5");
    assert_eq!(
        [running.output_line(), running.output_line()],
        ["5\n", "6\n"]
    );
    sandbox.write("game.bas", "INPUT A\nPRINT A*100");
    assert_eq!(
        [running.output_line(), running.output_line()],
        ["5\n", "500\n"]
    );
}
