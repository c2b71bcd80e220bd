//! The debugger, on the bug that docs/debugging.md hunts and on others.

use super::editor::editing;
use super::{EDIT, RUN, User};
use crate::shell::input::Stroke::{
    self, Character, Down, End, Enter, Escape, Home, Left, Right, Tab,
};
use crate::shell::screens::debugger::Debugger;

pub const DEBUG: Stroke = Stroke::Function(6);
pub const BREAKPOINT: Stroke = Stroke::Function(7);

pub const COUNTER: &str = "DO\nN=N+1\nGOSUB SHOW\nWAIT 0.04\nLOOP\nSHOW:\nCLS\nPLOT N,9\nRETURN\n";

fn pages_listing() -> &'static str {
    let page = include_str!("../../../docs/debugging.md");
    let (_, rest) = page.split_once("```basic").unwrap();
    rest.split_once("```").unwrap().0.trim_start()
}

#[test]
fn the_bug_of_the_manual_is_hunted_down_and_mended() {
    let mut user = editing(pages_listing());
    user.press(&[RUN])
        .wait(4.0)
        .press(&[DEBUG])
        .title_shows("in line 9")
        .sees(" X=-")
        .sees_frame("debugger");
    user.type_text("vdx\n").press(&[Enter]).wait(0.2);
    user.sees("This statement makes DX -1")
        .title_shows("before line 6")
        .sees("X=60");

    user.press(&[End])
        .type_text("vdy\n")
        .press(&[Enter])
        .wait(0.2)
        .title_shows("before line 7");
    user.press(&[End, EDIT, Stroke::Up, Stroke::Up, Stroke::Up, End]);
    user.type_text(" else if x<1 then dx=1")
        .press(&[DEBUG])
        .wait(0.2);
    user.title_shows("in line 9, 4.020000 s");
    assert!(!user.text().contains(" X=-"));
}

#[test]
fn a_breakpoint_follows_its_line_and_stops_the_game_each_time() {
    let mut user = editing(COUNTER);
    user.press(&[Down, Down, BREAKPOINT, Stroke::Up])
        .type_text("rem\n")
        .sees_frame("editor-breakpoint");
    user.press(&[RUN]).title_shows("before line 4").sees("N=1");
    user.press(&[RUN])
        .wait(0.1)
        .title_shows("before line 4")
        .sees("N=2");
    user.press(&[Right])
        .title_shows("before line 8")
        .sees("GOSUB from 4");
    user.press(&[Left])
        .type_text("o")
        .title_shows("before line 5");
    user.shift(Character('n'))
        .shift(Character('n'))
        .sees("N=1")
        .type_text("b")
        .press(&[RUN])
        .wait(1.0);
    assert!(user.screen::<Debugger>().is_none() && user.console().is_running());
}

#[test]
fn leaving_gives_the_game_back_as_it_was_and_playing_on_takes_the_past() {
    let mut user = User::with_slot(COUNTER);
    user.press(&[Enter]).wait(2.0).press(&[DEBUG]);
    let stopped = user.console().now();
    user.press(&[Home, Right, Right, Escape]);
    assert_eq!(user.console().now(), stopped + 20_000);
    user.press(&[DEBUG])
        .click_at(20, 2)
        .title_shows("in line 4")
        .press(&[RUN]);
    assert!((490_000..520_000).contains(&user.console().now()));
}

#[test]
fn an_error_opens_before_the_statement_that_fails() {
    let listing = "DIM A(3)\nFOR I=0 TO 9\nA(I)=I\nWAIT 0.1\nNEXT I\n";
    let mut from_shelf = User::with_slot(listing);
    from_shelf.press(&[Enter]).wait(20.0).sees("F6 Debug");
    let mut from_editor = editing(listing);
    from_editor.press(&[RUN]).wait(1.0);
    for mut user in [from_shelf, from_editor] {
        user.press(&[DEBUG])
            .wait(0.2)
            .title_shows("before line 3")
            .sees("Index out of bounds")
            .sees("This statement")
            .sees("I=4");
        user.type_text("va\n")
            .press(&[Enter, Down, Down, Down, Enter])
            .sees("makes A(2) 2")
            .sees("I=2");
    }
}

#[test]
fn a_pixel_is_asked_about_by_mouse_and_in_the_terminal() {
    let mut user = editing("CLS 3\nCOLOR 4\nBAR 0,0 TO 31,63\nCOLOR 8\nPLOT 9,1\nWAIT 9\n");
    user.press(&[RUN])
        .wait(0.2)
        .press(&[DEBUG])
        .click_at(56, 6)
        .title_shows("before line 3");
    user.in_terminal()
        .press(&[End, Tab, Tab])
        .shift(Right)
        .press(&[Right, Down])
        .sees("Screen, pixel");
    user.press(&[Left; 40])
        .press(&[Stroke::Up; 40])
        .shift(Right)
        .press(&[Right, Down, Enter]);
    user.sees("draws pixel 9,1 of layer 0")
        .title_shows("before line 5");
}

#[test]
fn debugging_a_program_that_has_not_run_stops_at_its_first_statement() {
    editing(COUNTER)
        .press(&[DEBUG])
        .wait(0.1)
        .title_shows("before line 2, 0.000000 s");
}

#[test]
fn a_short_program_is_shown_whole() {
    let listing = "REM FIRST\n".to_owned() + &"A=1\n".repeat(14) + "WAIT 9";
    editing(&listing)
        .press(&[RUN])
        .wait(0.2)
        .press(&[DEBUG])
        .title_shows("in line 16")
        .sees("1 REM FIRST");
}

#[test]
fn a_step_lists_what_it_has_changed() {
    editing(COUNTER)
        .press(&[DEBUG])
        .wait(0.1)
        .type_text("s")
        .sees("Changed: N=1");
}

#[test]
fn editing_from_the_middle_of_a_run_keeps_the_rest_of_its_input() {
    let mut user = editing("INPUT A$\nWAIT 2\nINPUT B$\nWAIT 9");
    user.press(&[RUN])
        .type_text("a\n")
        .wait(3.0)
        .type_text("b\n")
        .wait(0.2);
    user.press(&[DEBUG, Home])
        .type_text("t")
        .press(&[EDIT, DEBUG])
        .wait(0.2);
    user.title_shows("in line 2, 1.000000 s")
        .press(&[End])
        .sees("B$=\"B\"");
}
