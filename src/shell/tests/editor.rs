use super::{EDIT, RUN, User};
use crate::cartridge::Cartridge;
use crate::graphics::font::CELL;
use crate::machine::bitmap::Point;
use crate::shell::input::Stroke::{Down, End, Enter, Escape, Home, Right, Tab};
use crate::shell::input::{Event, Pointer};

pub const SLOT: &str = "slots/mine.bas";

pub fn editing(listing: &str) -> User {
    let mut user = User::with_slot(listing);
    user.press(&[EDIT]);
    user
}

#[test]
fn an_empty_slot_starts_from_a_working_example_and_is_taken_at_the_first_change() {
    let mut user = User::new();
    user.press(&[Down, Enter, Enter])
        .sees_frame("editor-new")
        .press(&[RUN])
        .wait(1.0);
    assert!(user.console().is_running() && !user.has("slots"));
    user.press(&[EDIT])
        .type_text("rem mine\n")
        .press(&[Escape])
        .has_selected("5 MY GAME 23/24 LINES");
    assert!(
        user.read("slots/game-1.bas")
            .starts_with("REM MINE\nGAMEPAD 1\n")
    );
}

#[test]
fn a_program_is_written_broken_mended_and_played() {
    let mut user = editing("");
    user.type_text("font 1\nprnt \"hi\"")
        .press(&[RUN])
        .sees("Line 2")
        .sees("did you mean PRINT?");
    user.sees_frame("editor-error")
        .press(&[Home, Right, Right])
        .type_text("i")
        .press(&[RUN])
        .wait(1.0);
    assert!(user.console().frame().cells().contains("HI"));
    assert_eq!(user.read(SLOT), "FONT 1\nPRINT \"HI\"");
}

#[test]
fn an_error_while_running_comes_back_to_its_line() {
    editing("A=0\nWAIT 0.5\nB=1/A\nEND")
        .press(&[RUN])
        .wait(1.0)
        .press(&[EDIT])
        .sees("Line 3: Division by zero")
        .title_shows("3:3 4/24 lines");
}

#[test]
fn the_statement_under_the_cursor_is_explained() {
    editing("CLS\nLINE 1,2 TO 3,4")
        .press(&[Down, End])
        .sees("LINE x1,y1 TO x2,y2");
}

#[test]
fn a_built_in_cartridge_can_be_read_and_a_change_makes_a_copy() {
    let mut user = User::new();
    user.press(&[EDIT, Down, Down, Down])
        .sees("a change makes a copy")
        .sees_frame("editor-built-in");
    assert!(!user.has("slots"));
    user.control(End)
        .type_text("rem mine")
        .press(&[Escape])
        .has_selected("4 DUNGEON ESCAPE");
    let original = Cartridge::built_in("dungeon-escape").unwrap();
    assert_eq!(
        user.read("slots/my-dungeon-escape-1.bas"),
        format!("{}REM ID: 0000000000000000\nREM MINE", original.text())
    );
}

#[test]
fn with_no_free_slot_a_copy_goes_to_the_library() {
    let mut user = User::new();
    for number in 1..=9 {
        user.write(&format!("slots/{number}.bas"), "END");
    }
    user.press(&[EDIT])
        .type_text("x")
        .sees("saved in the library");
    assert!(
        user.read("library/my-dungeon-escape-1.bas")
            .starts_with('X')
    );
}

#[test]
fn selections_are_cut_pasted_undone_and_redone() {
    let mut user = editing("A=1\nB=2\n");
    user.shift(Down).shortcut('x').control(End).shortcut('v');
    assert_eq!(
        (user.read(SLOT), user.copied.clone()),
        ("B=2\nA=1\n".into(), Some("A=1\n".into()))
    );
    user.type_text("long_name").shortcut('z');
    assert_eq!(user.read(SLOT), "B=2\nA=1\n");
    user.shortcut('z').shortcut('z').shortcut('z');
    assert_eq!(user.read(SLOT), "A=1\nB=2\n");
    user.shortcut('y');
    assert_eq!(user.read(SLOT), "B=2\n");
}

#[test]
fn the_mouse_places_the_cursor_and_selects() {
    let cell = |column: i64, row: i64| Point::new(2 * column * CELL.x, 2 * row * CELL.y);
    let mut user = editing("A=1\nB=1234\n");
    for pointer in [
        Pointer::Down(cell(6, 3)),
        Pointer::Move(cell(8, 3)),
        Pointer::Up,
    ] {
        user.send(Event::Pointer(pointer));
    }
    user.type_text("0");
    assert_eq!(user.read(SLOT), "A=1\nB=104\n");
}

#[test]
fn a_program_that_outgrows_its_slot_moves_to_the_library_with_its_saved_data() {
    let mut user = editing("SUBMITSCORE 5\n");
    user.press(&[RUN])
        .wait(1.0)
        .press(&[EDIT])
        .control(End)
        .send(Event::Paste("PLOT 1,1\r\n".repeat(26)));
    user.sees("mine has outgrown its slot")
        .sees_frame("editor-outgrown");
    assert!(!user.has("slots/mine.bas") && user.read("library/mine.bas").lines().count() == 27);
    user.power_cut()
        .press(&[Tab])
        .has_selected("mine 27 lines")
        .sees("Best 5")
        .shortcut('l')
        .sees("27 lines, and a slot holds 24");
}

#[test]
fn typed_work_survives_an_endless_loop_a_kill_and_a_closed_window() {
    let mut user = editing("");
    user.type_text("do\nloop")
        .press(&[RUN])
        .wait(0.2)
        .power_cut();
    assert_eq!(user.read(SLOT), "DO\nLOOP");

    user.power_cut().press(&[EDIT]);
    user.shell.handle(Event::Paste("CLS\n".into()));
    user.shell.close(&|| true);
    assert_eq!(user.read(SLOT), "CLS\nDO\nLOOP");
}

#[test]
fn a_change_on_disk_is_loaded_and_can_be_undone() {
    let mut user = editing("A=1");
    user.write(SLOT, "B=2");
    user.wait(1.1)
        .sees("1 B=2")
        .sees("changed on disk")
        .shortcut('z');
    assert_eq!(user.read(SLOT), "A=1");
}

#[test]
fn a_change_on_disk_that_crosses_a_typed_one_is_kept_aside() {
    let mut user = editing("A=1");
    user.write(SLOT, "B=2");
    user.type_text("a").sees("changed on disk");
    assert_eq!(
        (user.read(SLOT), user.read("aside/mine.bas")),
        ("AA=1".into(), "B=2".into())
    );
}

#[test]
fn a_failed_save_is_shown_and_tried_again() {
    let mut user = User::new();
    let obstacle = user.write("slots", "a file where the folder should be");
    user.press(&[Down, Enter, Enter])
        .type_text("rem mine\n")
        .sees("NOT SAVED");
    user.data.files.remove(&obstacle).unwrap();
    user.wait(1.1);
    assert!(user.read("slots/game-1.bas").starts_with("REM MINE\n"));
}

#[test]
fn typed_line_separators_are_line_ends_as_pasted_ones_are() {
    let mut user = editing("CLS\nROM:\nDATA 1");
    user.type_text(&"\u{2028}".repeat(4))
        .title_shows("5/24 lines");
    assert_eq!(user.read(SLOT), "\n\n\n\nCLS\nROM:\nDATA 1");
}

#[test]
fn a_file_that_would_not_be_written_back_the_same_is_copied_aside() {
    let original = b"REM CAF\xc3\x89 \xff";
    let mut user = User::with_slot("");
    user.write(SLOT, original);
    user.press(&[EDIT]).type_text("ab").sees("aside/mine.bas");
    assert_eq!(user.read_bytes("aside/mine.bas"), original);
    assert!(!user.has("aside/mine-2.bas"));
}

#[test]
fn a_read_only_file_is_copied_like_a_built_in_cartridge() {
    let mut user = User::with_slot("CLS");
    user.memory.make_read_only(&user.data.join(SLOT));
    user.wait(1.1)
        .press(&[EDIT])
        .sees("read-only")
        .type_text("\n");
    assert_eq!(user.read(SLOT), "CLS");
    assert_eq!(
        user.read("slots/my-mine-1.bas"),
        "\nCLS\nROM:\nREM ID: 0000000000000000\n"
    );
}

#[test]
fn two_new_games_get_a_name_and_a_slot_each() {
    let mut first = User::new();
    let mut second = User::new();
    second.data = first.data.clone();
    first.press(&[Down, Enter, Enter]);
    second.power_cut().press(&[Down, Enter, Enter]);
    first.type_text("a");
    second.type_text("b");
    assert!(first.read("slots/game-1.bas").starts_with("AGAMEPAD"));
    assert!(first.read("slots/game-2.bas").starts_with("BGAMEPAD"));
}
