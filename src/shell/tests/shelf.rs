use super::{EDIT, MANUAL, User};
use crate::machine::bitmap::Point;
use crate::shell::Surface;
use crate::shell::event::Stroke::{
    Character, Delete, Down, End, Enter, Escape, PageDown, Right, Tab, Up,
};
use crate::shell::event::{Event, Pointer};

use crate::shell::grid::Size;
use crate::shell::play::Play;
use crate::shell::shelf::Shelf;

#[test]
fn the_shelf_shows_each_slot_with_its_cover() {
    let mut user = User::new();
    user.wait(1.0)
        .has_selected("1 DUNGEON ESCAPE")
        .sees_frame("shelf");
    user.press(&[Right])
        .sees("EXPLORE AN OLD HOUSE")
        .sees_frame("shelf-zork-house");
    user.press(&[Down])
        .sees("PRESS ENTER AND WRITE A GAME")
        .sees_frame("shelf-empty-slot");
}

#[test]
fn enter_starts_a_game_and_its_menu_leads_back() {
    let mut user = User::new();
    user.press(&[Right, Enter])
        .wait(2.0)
        .sees("A DEAD SCORPION");
    user.press(&[Escape]).sees("RESUME").sees_frame("menu");
    user.press(&[Up, Enter]).has_selected("2 ZORK HOUSE");
}

#[test]
fn a_click_starts_a_game() {
    let mut user = User::new();
    user.send(Event::Pointer(Pointer::Down(Point::new(110, 60))));
    assert_eq!(user.console().cartridge().name(), "zombie-king");
}

#[test]
fn the_manual_is_the_cartridges_help() {
    let mut user = User::new();
    user.press(&[Right, Right, MANUAL])
        .sees("HOW TO WIN")
        .sees_frame("manual");
    user.press(&[End])
        .sees("HOLD TO REWIND")
        .press(&[Escape])
        .has_selected("3 ZOMBIE KING");
}

#[test]
fn the_best_score_is_shown() {
    let mut user = User::with_slot("SUBMITSCORE 70\nSUBMITSCORE 12");
    user.press(&[Enter])
        .wait(1.0)
        .press(&[Enter])
        .sees("BEST 70");
    user.power_cut().press(&[Right; 3]).sees("BEST 70");
}

#[test]
fn a_file_is_inserted_by_its_path_and_ejected_after_a_question() {
    let mut user = User::new();
    let file = user.write("pong.txt", "CLS 2");
    user.press(&[Down, Character('i')])
        .send(Event::Paste(file.display().to_string()))
        .press(&[Enter]);
    user.has_selected("5 PONG 1/24 LINES");
    user.press(&[Delete])
        .sees("EJECT PONG?")
        .press(&[Escape])
        .has_selected("5 PONG");
    user.press(&[Delete, Enter]).has_selected("5 EMPTY SLOT");
    assert_eq!(user.read("ejected/pong.bas"), "CLS 2");
}

#[test]
fn a_built_in_cartridge_stays() {
    User::new()
        .press(&[Delete])
        .sees("CANNOT BE EJECTED")
        .press(&[Enter])
        .wait(2.0)
        .sees("ESC MENU");
}

#[test]
fn a_slot_made_too_long_on_disk_can_be_edited_but_not_played() {
    let mut user = User::with_slot(&"CLS\n".repeat(25));
    user.press(&[Enter])
        .sees("25 lines")
        .wait(6.0)
        .sees("TOO LONG FOR A SLOT");
    assert!(user.screen::<Play>().is_none());
    user.press(&[EDIT]).sees("25/24 LINES");
}

#[test]
fn an_endless_cartridge_holds_up_no_other_cover() {
    let mut user = User::with_slot("DO\nLOOP");
    user.wait(1.0);
    assert!(!user.screen::<Shelf>().unwrap().is_busy());
}

#[test]
fn every_screen_bears_any_size_of_terminal() {
    for (columns, rows) in [(1, 1), (2, 5), (7, 2), (40, 12), (80, 24), (300, 100)] {
        let mut user = User::with_slot("PRINT \"A\"\nA=1/0");
        user.shell
            .set_surface(Surface::Terminal(Size { columns, rows }));
        for stroke in [
            MANUAL, Escape, Enter, Escape, Escape, Tab, Tab, EDIT, End, Enter, PageDown, MANUAL,
        ] {
            let grid = user.press(&[stroke]).shell.grid();
            assert_eq!((grid.size.columns, grid.rows().count()), (columns, rows));
        }
    }
}

#[test]
fn an_idle_shelf_reads_nothing_and_notices_a_change() {
    let mut user = User::with_slot("SUBMITSCORE 5");
    user.press(&[Enter])
        .wait(1.0)
        .press(&[Enter])
        .sees("BEST 5");
    let reads = user.memory.reads();
    assert_eq!(user.wait(5.0).memory.reads(), reads);
    user.write(
        "saves/mine.toml",
        "version = 1\nbest_score = 9\n[values]\n[end]",
    );
    user.write("slots/mine.bas", "CLS\nCLS");
    user.wait(1.1).sees("BEST 9").sees("2/24 LINES");
}

#[test]
fn a_file_that_cannot_be_a_slot_is_named() {
    let mut user = User::new();
    user.write("slots/what?.bas", "END");
    user.wait(1.1).sees("what?.bas has no slot");
    assert!(
        user.data
            .insert("nul", b"END", None)
            .unwrap_err()
            .to_string()
            .contains("device")
    );
}
