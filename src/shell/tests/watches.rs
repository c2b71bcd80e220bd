//! The debugger's watches, conditions, grids and palettes, and what it stores.

use super::debugger::{BREAKPOINT, COUNTER, DEBUG};
use super::editor::editing;
use super::{EDIT, RUN, User};
use crate::shell::input::Stroke::{Character, Delete, Down, End, Enter, Escape, Right, Tab, Up};
use crate::shell::screens::debugger::Debugger;
use crate::shell::ui::Buffer;
use crate::store::Origin;
use crate::timeline::Breakpoints;

const STORED: &str = "debugger/mine.toml";
const VERSION_1: &str = include_str!("../../../tests/fixtures/debugger-v1.toml");

/// In the debugger, a second into a game that was started from the shelf.
fn debugging(listing: &str) -> User {
    let mut user = User::with_slot(listing);
    user.press(&[Enter]).wait(1.0).press(&[DEBUG]);
    user
}

#[test]
fn watches_come_first_and_then_the_statements_elements() {
    let mut user = debugging("DIM M(3,2)\nA=1\nX=2\nM(X,A+1)=7\nWAIT M(X,A+1)");
    user.click("Watch ").type_text("x*10\n");
    let text = user.text();
    let places =
        ["X*10: 20", "This statement", "M(2,2)=7", "Everything"].map(|row| text.find(row).unwrap());
    assert!(places.is_sorted(), "{text}");
    user.press(&[Tab, Enter])
        .sees("makes X*10 20")
        .title_shows("before line 3");
    user.sees("X*10: 0").press(&[Delete]);
    assert!(!user.text().contains("X*10:") && !user.has(STORED));
    user.type_text("wa+1\n").sees("A+1: 2").click(" x ");
    assert!(!user.text().contains("A+1:"));
}

#[test]
fn a_wrong_expression_is_refused_with_the_nearest_name() {
    for key in ["w", "c", "l"] {
        let mut user = debugging("SCORE=1\nWAIT 9");
        user.type_text(key)
            .type_text("scroe>1\n")
            .sees("did you mean SCORE?");
        user.press(&[Escape])
            .type_text(key)
            .type_text("rnd\n")
            .sees("RND cannot be used");
        assert!(!user.has(STORED));
    }
}

#[test]
fn a_condition_stops_the_game_and_the_search_only_when_it_holds() {
    let mut user = debugging(COUNTER);
    user.shortcut('g')
        .type_text("3\ncn mod 20=0\n")
        .sees("Line 3 stops if N MOD 20=0");
    user.press(&[RUN])
        .wait(2.0)
        .title_shows("before line 3")
        .sees("N=40");
    user.shift(Character('n')).wait(0.1).sees("N=20");
    user.type_text("c")
        .press(&[Delete, Enter])
        .type_text("n")
        .sees("N=21");
}

#[test]
fn the_last_time_that_a_condition_became_true_is_found() {
    let mut user = debugging(COUNTER);
    user.click("Last true?").type_text("n>9\n").wait(0.1);
    user.sees("makes N>9 true")
        .title_shows("before line 2")
        .sees("N=9");
    user.type_text("l\n")
        .wait(0.1)
        .sees("N>9 has not become true");
    user.type_text("ln<99\n")
        .wait(0.1)
        .sees("true since the start");
}

#[test]
fn finding_chooses_the_line_and_takes_the_letters() {
    let mut user = debugging(COUNTER);
    user.shortcut('f')
        .type_text("plot\n")
        .press(&[Escape])
        .type_text("b");
    assert!(user.read(STORED).contains("line = 8"));
    user.click("Find")
        .type_text("sofa\n")
        .sees("no match")
        .title_shows("in line 4");
}

#[test]
fn an_array_of_two_dimensions_is_a_grid() {
    let mut user = debugging("DIM M(39,4)\nFOR X=0 TO 39\nM(X,X MOD 5)=X+100\nNEXT X\nWAIT 9");
    user.type_text("vm\n")
        .press(&[Enter, Right, Down])
        .sees("M(1,1)=101")
        .sees_frame("debugger-grid");
    user.click("102")
        .sees("M(2,2)=102")
        .press(&[Enter])
        .wait(0.1)
        .sees("makes M(2,2) 102");
    user.press(&[End])
        .type_text("vm\n")
        .press(&[Enter])
        .shift(Right)
        .sees("113");
    user.press(&[Escape])
        .sees("WAIT 9")
        .title_shows("in line 5");
}

#[test]
fn the_palette_can_be_seen() {
    debugging("PALETTE 2,57\nWAIT 9")
        .type_text("ppppp")
        .sees("Palette of layer 0")
        .sees("2,57")
        .sees_frame("debugger-palette");
}

#[test]
fn the_loaders_variables_are_folded_away() {
    let first = include_str!("../../../tests/fixtures/loader-v1.bas");
    let present = include_str!("../../../roms/examples/platformer.bas");
    for (listing, name) in [(first, "ASSET$"), (present, "_KIND$")] {
        let mut user = editing(listing);
        user.press(&[RUN]).wait(0.5).press(&[DEBUG, Tab, Up]);
        user.has_selected("The loader's own");
        assert!(!user.text().contains(&format!("{name}=\"END\" ")));
        user.type_text(&format!("v{name}\n"))
            .has_selected(&format!("{name}=\"END\""));
    }
}

#[test]
fn marks_outlast_a_power_cut_an_edit_and_a_rename() {
    let mut user = debugging(COUNTER);
    user.shortcut('g').type_text("3\ncn=7\nwn*10\n").power_cut();
    user.shell.edit(&Origin::Named("mine".into())).unwrap();
    user.type_text("rem\n").power_cut();
    assert!(user.read(STORED).contains("line = 4"));
    let stored = user.data.slots()[3].clone().unwrap();
    user.data.rename(&stored, "other").unwrap();
    user.data
        .eject(&user.data.slots()[3].clone().unwrap())
        .unwrap();
    assert!(!user.has(STORED) && !user.has("debugger/other.toml"));
    user.data.restore(&user.data.removed_programs()[0]).unwrap();
    user.power_cut()
        .shell
        .edit(&Origin::Named("other".into()))
        .unwrap();
    user.press(&[RUN]).wait(1.0);
    user.title_shows("before line 4").sees("N*10: 70");
}

#[test]
fn the_first_format_opens_on_a_listing_that_another_editor_has_changed() {
    let mut user = User::with_slot(&format!("REM\nREM\n{COUNTER}"));
    user.write(STORED, VERSION_1);
    user.press(&[Enter]).wait(1.0);
    assert!(
        user.screen::<Debugger>().is_none(),
        "a player is not stopped"
    );
    user.press(&[DEBUG])
        .shift(Character('n'))
        .wait(0.1)
        .title_shows("before line 11")
        .sees("N*10: 90");
    user.shift(Character('n'))
        .wait(0.1)
        .title_shows("before line 5")
        .sees("N*10: 70");
}

#[test]
fn a_stored_condition_that_no_longer_compiles_stops_and_says_why() {
    let mut user = User::with_slot(&COUNTER.replace("N=N", "K=K").replace("N,", "K,"));
    user.write(STORED, VERSION_1);
    user.press(&[EDIT, RUN])
        .wait(0.1)
        .sees("Line 3 always stops: the program has no N");
}

#[test]
fn a_damaged_or_later_file_is_set_aside_and_loses_nothing_else() {
    for bad in ["[[break", "version = 2\nwatches = []"] {
        let mut user = User::with_slot(COUNTER);
        user.write(STORED, bad);
        user.press(&[EDIT]).sees("cannot be read").wait(1.0);
        assert_eq!(user.read(STORED), bad);
        user.press(&[BREAKPOINT]).wait(1.0);
        assert_eq!(user.read("aside/mine.toml"), bad);
        assert!(user.read(STORED).contains("line = 1"));
        assert_eq!(user.read("slots/mine.bas"), COUNTER);
    }
}

#[test]
fn a_breakpoint_survives_the_replacing_of_several_lines() {
    for (new, line) in [
        ("Z\nA\nB\nC\n", Some(3)),
        ("B\nA\nC\n", Some(1)),
        ("REM A\nREM B\nC\n", Some(2)),
        ("A\nC\n", None),
    ] {
        let mut buffer = Buffer::new("A\nB\nC\n");
        let at = |line| (line, Some("X>1".to_owned()));
        buffer.set_breakpoints(&[at(2)].into());
        buffer.replace(0..6, new);
        assert_eq!(
            buffer.breakpoints(),
            Breakpoints::from_iter(line.map(at)),
            "{new}"
        );
    }
}
