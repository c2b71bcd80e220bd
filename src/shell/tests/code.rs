//! The editor's commands on text.

use super::editor::{SLOT, editing};
use super::{EDIT, MANUAL, User};
use crate::shell::input::Stroke::{
    Delete, Down, End, Enter, Escape, Function, Insert, Right, Tab, Up,
};
use crate::shell::input::{Event, Press};
use crate::shell::screens::editor::Editor;
use crate::store::Origin;

#[test]
fn the_find_bar_goes_from_match_to_match_and_leaves_the_cursor_there() {
    let mut user = editing("A=1\nB=a\nC=A");
    user.press(&[Right])
        .shortcut('f')
        .type_text("a\n")
        .title_shows("2:3")
        .sees_frame("editor-find");
    user.press(&[Enter])
        .title_shows("3:3")
        .press(&[Enter])
        .title_shows("1:1")
        .press(&[Up, Escape])
        .type_text("x");
    assert_eq!(user.read(SLOT), "A=1\nB=a\nC=XA");
    user.shortcut('f').type_text("zz\n").sees("no match");
}

#[test]
fn matches_are_replaced_one_by_one_or_all_in_one_step() {
    let mut user = editing("A=A+A*A");
    user.shortcut('r')
        .type_text("a")
        .press(&[Tab])
        .type_text("aa\n\n")
        .press(&[Down, Enter]);
    assert_eq!(user.read(SLOT), "AA=A+AA*A");
    user.shortcut('a')
        .sees("6 replaced")
        .press(&[Escape])
        .shortcut('z');
    assert_eq!(user.read(SLOT), "AA=A+AA*A");
}

#[test]
fn a_line_and_a_label_are_gone_to() {
    let mut user = editing("CLS\nONE:\nCLS\nTWO:\nCLS");
    user.shortcut('g')
        .type_text("3\n")
        .title_shows("3:1")
        .shortcut('l')
        .sees("▶ ONE 2")
        .press(&[Down, Enter])
        .title_shows("4:1");
}

#[test]
fn lines_are_indented_commented_duplicated_and_moved() {
    let alt = |stroke| {
        Event::Press(Press {
            alt: true,
            ..Press::plain(stroke)
        })
    };
    let mut user = editing("A=1\nB=2\nC=3");
    assert_eq!(
        user.shift(Down).shift(Down).press(&[Tab]).read(SLOT),
        "  A=1\n  B=2\nC=3"
    );
    assert_eq!(user.shortcut('k').read(SLOT), "  REM A=1\n  REM B=2\nC=3");
    assert_eq!(user.shortcut('/').shift(Tab).read(SLOT), "A=1\nB=2\nC=3");
    assert_eq!(
        user.send(alt(Down)).send(alt(Down)).read(SLOT),
        "C=3\nA=1\nB=2"
    );
    assert_eq!(
        user.press(&[Right])
            .shortcut('d')
            .type_text("0")
            .send(alt(Up))
            .read(SLOT),
        "C=3\nA=1\nB=20\nB=2"
    );
}

#[test]
fn overtyping_stops_at_the_lines_end() {
    assert_eq!(
        editing("A=1\nB=2")
            .press(&[Insert])
            .type_text("c=34")
            .read(SLOT),
        "C=34\nB=2"
    );
}

#[test]
fn a_double_click_selects_a_word_for_the_old_clipboard_keys() {
    let mut user = editing("SCORE=1\n");
    user.click("CORE=1")
        .click("CORE=1")
        .control(Insert)
        .control(End)
        .shift(Insert)
        .shift(Up)
        .shift(Delete);
    assert_eq!(user.read(SLOT), "SCORE");
    assert_eq!(user.copied.as_deref(), Some("=1\nSCORE"));
}

#[test]
fn tab_completes_names_and_then_keywords() {
    let mut user = editing("PRICE=1\n");
    user.control(End).type_text("pri").sees("Tab PRICE PRINT");
    assert_eq!(user.press(&[Tab]).read(SLOT), "PRICE=1\nPRICE");
    assert_eq!(
        user.press(&[Tab])
            .type_text(" \"pri")
            .press(&[Tab])
            .read(SLOT),
        "PRICE=1\nPRINT \"PRI  "
    );
}

#[test]
fn an_error_is_marked_as_it_is_typed() {
    let mut user = editing("CLS\n");
    user.control(End)
        .type_text("plot 1")
        .sees("Line 2: ")
        .type_text(",2");
    assert!(!user.text().contains("Line 2: "));
}

#[test]
fn the_transfer_memory_is_copied_to_and_pasted_from() {
    let mut user = editing("DATA 1\n");
    assert_eq!(
        user.shift(Down).press(&[Function(8)]).read("transfer.txt"),
        "DATA 1\n"
    );
    user.write("transfer.txt", "DATA 2\r\n");
    assert_eq!(user.press(&[Function(9)]).read(SLOT), "DATA 2\n");
}

#[test]
fn the_cursor_is_where_it_was_left() {
    let mut user = editing("A=1\nB=2");
    user.press(&[Down, End, Escape])
        .power_cut()
        .press(&[EDIT])
        .title_shows("2:4");
}

#[test]
fn the_help_has_charts_of_colours_and_notes() {
    let mut user = editing("");
    user.press(&[MANUAL])
        .click("Colours")
        .sees("16*red")
        .sees_frame("colours")
        .press(&[Tab])
        .sees("A 10 22 34 46 58");
}

#[test]
fn a_long_file_is_edited_in_place_and_saved_within_a_second() {
    let mut user = User::new();
    let path = user.write("long.bas", "PLOT 1,1\n".repeat(20_000));
    user.shell.edit(&Origin::File(path)).unwrap();
    user.control(End).sees("20000 PLOT 1,1 20001");
    for typed in 1..=12 {
        user.type_text("a").wait(0.18);
        assert!(user.read("long.bas").matches('A').count() + 5 > typed);
    }
    user.click_at(79, 2).sees(" 1 PLOT 1,1");
    assert!(
        user.screen::<Editor>()
            .unwrap()
            .text()
            .ends_with("AAAAAAAAAAAA")
    );
}

#[test]
fn a_warning_marks_its_line_and_shows_when_the_cursor_is_there() {
    let mut user = editing("CLS\nSCORE=SOCRE+1");
    user.sees("2!SCORE")
        .press(&[Down])
        .sees("SOCRE is read but never given a value");
}

#[test]
fn the_roms_note_on_a_line_stands_beside_it_and_unfolds_with_it() {
    let mut user = editing(
        "A=1\nB=2\nC=3\nROM:\n\
         REM LINE 2: A note that is far too long for the half of a row,\nREM   and goes on: here.\n\
         REM Not a part of it.",
    );
    let rows_with = |user: &mut User, words: &str| {
        let text = user.text();
        Vec::from_iter(
            text.lines()
                .filter(|row| row.contains(words))
                .map(str::to_owned),
        )
    };
    assert!(rows_with(&mut user, "B=2")[0].contains("A NOTE THAT IS FAR"));
    assert!(rows_with(&mut user, "GOES ON: HERE.").is_empty());
    user.press(&[Down]);
    assert_eq!(rows_with(&mut user, "ROW, AND GOES ON: HERE.").len(), 1);
    assert!(rows_with(&mut user, "NOT A PART").is_empty());
    user.press(&[Down]).title_shows("3:1");
}

#[test]
fn a_slot_edition_opens_on_the_name_of_its_longer_edition() {
    let editions = [
        "DUNGEON-ESCAPE-PLAIN",
        "ZORK-HOUSE-PLAIN",
        "ZOMBIE-KING-DELUXE",
    ];
    for (slot, edition) in editions.into_iter().enumerate() {
        let mut user = User::new();
        user.press(&vec![Right; slot]).press(&[EDIT]).sees(edition);
    }
}
