//! The editor's commands on text.

use super::editor::{SLOT, editing};
use super::{EDIT, MANUAL, User};
use crate::shell::input::Stroke::{
    self, Backspace, Delete, Down, End, Enter, Escape, Function, Home, Insert, Left, Right, Tab, Up,
};
use crate::shell::input::{Event, Press};
use crate::shell::screens::editor::Editor;
use crate::shell::ui::{Size, Surface};
use crate::store::Origin;

#[test]
fn the_cursor_stays_in_view_when_a_touch_keyboard_takes_half_the_page() {
    let mut user = editing(&format!("{}PRINT \"LAST\"", "CLS\n".repeat(20)));
    user.control(End).sees("LAST");
    let half = Size {
        columns: 80,
        rows: 14,
    };
    user.shell.set_surface(Surface::Terminal(half));
    user.wait(0.02).sees("LAST");
}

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
    user.shortcut('l')
        .sees("6 replaced")
        .press(&[Escape])
        .shortcut('z');
    assert_eq!(user.read(SLOT), "AA=A+AA*A");
}

#[test]
fn whole_words_are_found_and_replaced_without_the_parts_of_others() {
    let mut user = editing("MAX_A=A+A$+AA\nB=(a)");
    user.shortcut('r')
        .shortcut('o')
        .sees("whole words")
        .type_text("a\n")
        .title_shows("1:7")
        .press(&[Up])
        .title_shows("2:4")
        .press(&[Tab])
        .type_text("z")
        .shortcut('l')
        .sees("2 replaced");
    assert_eq!(user.read(SLOT), "MAX_A=Z+A$+AA\nB=(Z)");
}

fn alt(stroke: Stroke) -> Event {
    Event::Press(Press {
        alt: true,
        ..Press::plain(stroke)
    })
}

#[test]
fn a_name_is_changed_everywhere_in_one_step_or_refused_with_a_reason() {
    let listing = "A=1\nB=A\nPRINT \"A\"+A";
    let mut user = editing(listing);
    user.press(&[Down, End])
        .send(alt(Stroke::Character('r')))
        .sees("Rename the variable A to:")
        .type_text("b\n")
        .sees("the code uses that name")
        .type_text("ig\n")
        .title_shows("2:4");
    assert_eq!(user.read(SLOT), "BIG=1\nB=BIG\nPRINT \"A\"+BIG");
    assert_eq!(user.shortcut('z').read(SLOT), listing);
    user.press(&[Home])
        .send(alt(Stroke::Character('r')))
        .sees("a label or an asset can be renamed");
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
fn a_program_with_notes_shows_all_of_its_code_and_all_of_its_notes() {
    let long = format!("B={}99", "1+".repeat(60));
    let mut user = editing(&format!(
        "A=1\n{long}\nROM:\nREM LINE 2: A note,\nREM   which goes on: here.\nREM No part of it."
    ));
    user.sees("+99 A NOTE, WHICH GOES ON: HERE. 3 ROM:");
}

#[test]
fn notes_move_with_their_lines_in_the_same_undo_step() {
    const LISTING: &str = "A=1\nB=2\nC=3\nROM:\nREM LINE 1: A\nrem line 2: B\nREM LINE 3: C";
    let numbers = |user: &User| {
        let text = user.read(SLOT);
        String::from_iter(
            text.lines()
                .filter_map(|line| line.split_once(": ")?.0.rsplit(' ').next())
                .map(|number| format!("{number} ")),
        )
    };
    let move_up = Event::Press(Press {
        alt: true,
        ..Press::plain(Up)
    });
    type Edit<'a> = &'a dyn Fn(&mut User) -> &mut User;
    let edits: [(Edit, &str); 7] = [
        (&|user| user.type_text("x\n"), "1 3 4 "),
        (&|user| user.press(&[Enter]), "1 3 4 "),
        (&|user| user.press(&[End, Enter]), "1 2 4 "),
        (
            &|user| user.send(Event::Paste("CLS\n".repeat(8))),
            "1 10 11 ",
        ),
        (&|user| user.send(move_up.clone()), "2 1 3 "),
        (&|user| user.press(&[Backspace]), "1 1 2 "),
        (&|user| user.shift(Down).press(&[Delete]), "1 ? 2 "),
    ];
    for (edit, expected) in edits {
        let mut user = editing(LISTING);
        assert_eq!(numbers(edit(user.press(&[Down]))), expected);
        assert_eq!(user.shortcut('z').read(SLOT), LISTING);
        assert_eq!(numbers(user.shortcut('y')), expected);
    }
}

#[test]
fn the_find_field_never_replaces_and_a_click_gives_the_keys_to_the_code() {
    let mut user = editing("AB=1\nAB=C");
    user.shortcut('r').type_text("ab\n\n").title_shows("2:1");
    user.shortcut('a').type_text("c\n").title_shows("2:4");
    assert_eq!(user.read(SLOT), "AB=1\nAB=C");
    assert_eq!(user.click("AB=1").type_text("x").read(SLOT), "AXB=1\nAB=C");
}

#[test]
fn undo_goes_a_word_or_a_pause_at_a_time() {
    let mut user = editing("");
    user.type_text("plot x+1,2\na=1")
        .wait(1.5)
        .type_text("234")
        .press(&[Backspace; 2]);
    for left in [
        "PLOT X+1,2\nA=1234",
        "PLOT X+1,2\nA=1",
        "PLOT X+1,2\n",
        "PLOT ",
        "",
    ] {
        assert_eq!(user.shortcut('z').read(SLOT), left);
    }
}

#[test]
fn a_field_has_a_cursor_and_a_selection() {
    let mut user = User::with_slot("CLS");
    user.shortcut('r')
        .press(&[Home])
        .type_text("old ")
        .sees("old mine");
    user.press(&[Delete, End, Left])
        .type_text("é")
        .sees("old inée");
    user.control(Left)
        .shift(Home)
        .send(Event::Paste("new-\rmore".into()));
    user.press(&[Right, Right]).control(Delete).press(&[Enter]);
    assert!(user.has("slots/new-in.bas"));
}

#[test]
fn a_filter_takes_the_keys_of_a_list_only_while_it_has_text() {
    let mut user = User::new();
    user.write("library/zz.bas", "CLS");
    user.power_cut()
        .press(&[Tab, End])
        .has_selected("zork-house-plain");
    user.type_text("xarcade")
        .press(&[Home, Delete])
        .sees("find: arcade");
    assert!(user.has("library/zz.bas"));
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
