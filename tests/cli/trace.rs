//! `lowres run --trace`

use crate::sandbox::Sandbox;

const GAME: &str = "\
DIM MAP(2,3)
HP=5
HP=5
WAIT 1
FOR I=1 TO 2
MAP(I,3)=I/2
NEXT I
INPUT NAME$
PRINT TIMER
HP=0";

#[test]
fn each_change_is_printed_and_the_run_is_the_same() {
    let sandbox = Sandbox::with_game(GAME);
    let run = |flags| {
        sandbox
            .start(&format!("run game.bas --headless{flags}"))
            .finish("AL\n")
            .exits(0)
    };
    let traced = run(" --trace hp,Map,NAME$");
    assert_eq!(traced.output, run("").output);
    assert_eq!(
        Vec::from_iter(traced.errors.lines()),
        [
            "0.000000 game.bas:2 HP=5",
            "1.000000 game.bas:6 MAP(1,3)=0.5",
            "1.000001 game.bas:6 MAP(2,3)=1",
            "1.000002 game.bas:8 NAME$=\"AL\"",
            "1.040002 game.bas:10 HP=0",
        ]
    );
}

#[test]
fn a_name_that_the_program_lacks_is_refused() {
    Sandbox::with_game(GAME)
        .lowres("run game.bas --headless --trace HP,SOCRE")
        .exits(2)
        .complains("no variable or array `SOCRE`");
}

#[test]
fn a_next_without_a_name_changes_its_counter() {
    Sandbox::with_game("FOR I=1 TO 2\nNEXT")
        .lowres("run game.bas --headless --trace I")
        .exits(0)
        .complains("game.bas:2 I=2");
}
