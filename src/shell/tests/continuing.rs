use std::path::Path;

use super::{RUN, User};
use crate::shell::input::Stroke::{Down, Enter, Escape, Right, Tab, Up};

const KEPT: &str = "kept/mine/game.play";
const COUNTER: &str = "\
PERSIST RUNS,ENDS
RUNS=RUNS+1
ON END GOTO BYE
FONT 1
DO
INPUT A$
N=N+1
PRINT \"N\"+N+\" RUNS\"+RUNS
LOOP
BYE:
ENDS=ENDS+1";

fn left_after_two_lines() -> User {
    let mut user = User::with_slot(COUNTER);
    user.press(&[Enter])
        .type_text("a\nb\n")
        .press(&[Escape, Up, Enter])
        .wait(0.1);
    user
}

#[test]
fn closing_the_window_keeps_zombie_king_to_the_frame() {
    let mut user = User::new();
    user.press(&[Right, Right, Enter])
        .wait(2.0)
        .type_text("nneess")
        .wait(2.0);
    let left = user.console().frame().clone();
    user.shell.close(&|| true);
    user.power_cut()
        .sees("Enter Continue")
        .press(&[Enter])
        .sees("Start anew")
        .sees_frame("continue");
    user.press(&[Enter]).wait(0.2);
    assert!(*user.console().frame() == left);
    assert_eq!(user.shell.take_log(), Vec::<String>::new());
}

#[test]
fn on_end_runs_at_leaving_and_the_replay_saves_nothing_twice() {
    let mut user = left_after_two_lines();
    let saved = user.read("saves/mine.toml");
    assert!(
        saved.contains("ENDS = 1.0") && saved.contains("RUNS = 1.0"),
        "{saved}"
    );
    user.press(&[Enter, Enter])
        .type_text("c\n")
        .wait(2.0)
        .game_shows("N3 RUNS1");
    assert_eq!(user.read("saves/mine.toml"), saved);
}

#[test]
fn a_kept_game_is_a_recording_that_passes() {
    assert_eq!(left_after_two_lines().playtest_failure(KEPT), None);
}

#[test]
fn starting_anew_forgets_it() {
    let mut user = left_after_two_lines();
    user.press(&[Enter, Down, Enter])
        .sees("lose the kept game?")
        .press(&[Escape]);
    assert!(user.has(KEPT));
    user.press(&[Enter, Down, Enter, Up, Enter])
        .type_text("c\n")
        .game_shows("N1 RUNS2");
    assert!(!user.has(KEPT));
}

#[test]
fn it_outlives_an_edit_and_a_new_name() {
    let mut user = left_after_two_lines();
    user.write("slots/mine.bas", "CLS");
    user.shortcut('r')
        .type_text("yours\n")
        .press(&[Enter])
        .sees("with the older listing");
    user.press(&[Enter]).wait(0.1).game_shows("N2 RUNS1");
}

#[test]
fn a_replay_that_goes_astray_says_so_and_a_damaged_one_is_kept_aside() {
    let mut user = left_after_two_lines();
    user.write(KEPT, user.read(KEPT).replace("N=N+1", "N=N+2"));
    user.press(&[Enter, Enter])
        .wait(0.1)
        .sees("did not arrive at the frame");
    user.shell.close(&|| true);
    user.write(KEPT, "wiat");
    user.power_cut().press(&[Enter]).sees("cannot be read");
    assert_eq!(user.read("aside/mine-game-1/game.play"), "wiat");
}

#[test]
fn a_long_replay_shows_progress_and_can_be_cancelled() {
    let mut user = User::with_slot("DO\nLOOP");
    user.write(
        KEPT,
        "program\n| DO\n| LOOP\ndate 2015-01-01T00:00:00\nwait 1000000",
    );
    user.press(&[Enter, Enter])
        .sees("Replaying your game")
        .press(&[Escape])
        .sees("Enter Continue");
    assert!(user.read(KEPT).contains("wait 1000000"));
}

#[test]
fn a_game_kept_in_a_version_2_folder_goes_on() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/fixtures/data-v2");
    let mut user = User::new();
    for name in [
        "library/tally.bas",
        "saves/tally.toml",
        "kept/tally/game.play",
        "kept/tally/game.final.png",
    ] {
        user.write(name, std::fs::read(folder.join(name)).unwrap());
    }
    user.power_cut()
        .press(&[Tab, Enter])
        .sees("Continue 0:04")
        .press(&[Enter])
        .wait(0.2)
        .type_text("4\n")
        .wait(1.0)
        .game_shows("SUM 9");
    assert_eq!(user.shell.take_log(), Vec::<String>::new());
}

#[test]
fn a_game_is_kept_while_it_is_played() {
    let mut user = User::with_slot(COUNTER);
    user.press(&[Enter]).type_text("a\nb\n").wait(3.0);
    let kept = user.read(KEPT);
    assert_eq!(user.wait(10.0).read(KEPT), kept, "nobody has played since");
    user.power_cut()
        .press(&[Enter, Enter])
        .wait(0.2)
        .game_shows("N2 RUNS1");
}

#[test]
fn a_game_that_is_given_up_or_finished_is_not_offered() {
    let mut user = left_after_two_lines();
    user.press(&[Enter, Enter])
        .wait(0.2)
        .press(&[RUN, Down, Enter]);
    assert!(!user.has(KEPT));

    let mut user = User::with_slot("INPUT A$\nINPUT B$");
    assert!(user.press(&[Enter]).type_text("a\n").wait(3.0).has(KEPT));
    assert!(!user.type_text("b\n").wait(0.1).has(KEPT));
}

#[test]
fn a_rewind_after_continuing_goes_as_far_as_in_a_live_game() {
    let busy = "KEYBOARD ON\nDO\nIF INKEY$=\"A\" THEN PRINT \"TURN\"\nWAIT 0.04\nLOOP";
    for (listing, pause) in [(busy, 1.5), ("DO\nINPUT A$\nLOOP", 9.0)] {
        let [live, continued] = [false, true].map(|is_left| {
            let mut user = User::with_slot(listing);
            user.press(&[Enter]);
            for _ in 0..20 {
                user.type_text("a\n").wait(pause);
            }
            if is_left {
                user.shell.close(&|| true);
                user.power_cut().press(&[Enter, Enter]).wait(0.1);
            }
            user.press(&[Escape, Down, Down, Down, Enter]);
            user.transcript().lines().count()
        });
        assert!((1..20).contains(&live), "{live}");
        assert_eq!(continued, live, "{listing}");
    }
}
