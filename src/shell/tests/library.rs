use super::{EDIT, MANUAL, NEW, User};
use crate::machine::input::Key;
use crate::shell::input::Stroke::{Character, Delete, Down, End, Enter, Escape, Home, Right, Tab};
use crate::shell::input::{Button, Event};
use crate::shell::screens::shelf::Shelf;
use crate::store::{Loaded, Origin};

#[test]
fn the_examples_are_in_the_library_and_play() {
    let mut user = User::new();
    user.press(&[Tab])
        .wait(1.0)
        .sees("EMBERWING")
        .sees_frame("library");
    user.type_text("spr")
        .has_selected("sprites")
        .press(&[Enter])
        .wait(0.5)
        .sees("Z and X buttons");
    assert_eq!(user.console().cartridge().name(), "sprites");
}

#[test]
fn a_program_is_made_renamed_duplicated_moved_and_removed() {
    let mut user = User::new();
    user.press(&[Tab, NEW, Enter])
        .shortcut('a')
        .type_text("submitscore 7")
        .press(&[Escape]);
    user.has_selected("game-1")
        .press(&[Enter])
        .wait(1.0)
        .press(&[Enter]);
    user.shortcut('r')
        .type_text("zork-house\n")
        .sees("in use")
        .sees_frame("rename");
    user.shortcut('a')
        .type_text("Café\n")
        .has_selected("Café")
        .sees("Best 7");
    assert_eq!(user.read("library/Café.bas"), "SUBMITSCORE 7");
    user.shortcut('d')
        .has_selected("Café-1")
        .shortcut('l')
        .has_selected("4 CAFÉ-1 1/24");
    user.press(&[Tab, Home, Delete, Enter]);
    assert_eq!(user.read("ejected/Café.bas"), "SUBMITSCORE 7");
    assert!(!user.has("library/Café.bas") && user.has("slots/Café-1.bas"));
}

#[test]
fn a_thousand_programs_are_read_only_as_needed_and_found_by_title() {
    let mut user = User::new();
    for number in 0..1000 {
        user.write(
            &format!("library/p{number:03}.bas"),
            format!("CLS 2\nROM:\nREM TITLE: T{}", 999 - number),
        );
    }
    user.power_cut().wait(1.0);
    assert!(user.memory.reads() < 50, "{}", user.memory.reads());
    user.press(&[Tab])
        .wait(1.0)
        .type_text("t123")
        .has_selected("p876")
        .sees("1/1")
        .wait(0.5);
    assert!(!user.screen::<Shelf>().unwrap().is_busy());
    let reads = user.memory.reads();
    assert_eq!(user.wait(3.0).memory.reads(), reads);
}

#[test]
fn a_draft_of_version_1_moves_to_the_library_whole() {
    let slot = include_str!("../../../tests/fixtures/data-v1/slots/keeper.bas");
    let draft = include_str!("../../../tests/fixtures/data-v1/drafts/keeper.bas");
    let mut user = User::new();
    user.write("slots/keeper.bas", slot);
    user.write("drafts/keeper.bas", draft);
    user.write("library/keeper-draft.bas", "REM ANOTHER");
    user.power_cut().sees("as keeper-draft-2");
    assert_eq!(user.read("library/keeper-draft-2.bas"), draft);
    assert_eq!(user.read("slots/keeper.bas"), slot);
    assert!(!user.has("drafts/keeper.bas"));
}

#[test]
fn the_browser_finds_runs_and_inserts_files() {
    let mut user = User::new();
    user.write("old/pong.txt", "REM TWO BATS\nFONT 1\nPRINT \"PONG\"");
    user.write("old/long.bas", "CLS\n".repeat(30));
    user.press(&[Down, Character('i')])
        .type_text("old\n")
        .sees("pong.txt")
        .sees_frame("browser");
    user.press(&[End, Enter])
        .wait(1.0)
        .game_shows("PONG")
        .press(&[MANUAL])
        .sees("TWO BATS");
    user.press(&[Escape, Escape, NEW])
        .has_selected("5 PONG 3/24 lines");
    user.press(&[Character('i')])
        .send(Event::Paste("\"old/long.bas\"".into()))
        .press(&[NEW]);
    user.sees("long is in the library");
}

#[test]
fn the_last_selection_is_remembered() {
    let mut user = User::new();
    user.press(&[Right, Right]).shell.close(&|| true);
    user.power_cut().has_selected("3 ZOMBIE KING");
}

#[test]
fn a_mouse_alone_wins_dungeon_escape_and_leaves() {
    let mut user = User::new();
    user.click("Enter Play")
        .wait(3.0)
        .sees("type, then Enter")
        .sees_frame("game");
    for word in [" 1 ", " 1 ", " 3 ", " R "] {
        user.click(word).wait(5.0);
    }
    assert!(
        user.transcript().contains("YOU'VE ESCAPED"),
        "{}",
        user.transcript()
    );
    user.click("Esc Menu")
        .click("Quit to shelf")
        .wait(0.1)
        .click("F10 More")
        .sees_frame("commands");
    user.click("Duplicate")
        .sees("dungeon-escape-1 is in the library");
}

#[test]
fn a_gamepad_alone_plays_a_typed_game_and_reaches_every_command() {
    let mut user = User::new();
    user.tap(&[Button::Pad(Key::Right), Button::Pad(Key::A)])
        .wait(3.0);
    user.tap(&[
        Button::Following,
        Button::Following,
        Button::Pad(Key::Right),
        Button::Pad(Key::A),
    ]);
    user.wait(3.0).game_shows("A PIANO");
    user.tap(&[Button::Start, Button::Pad(Key::Up), Button::Pad(Key::A)])
        .wait(0.1);
    user.tap(&[
        Button::Start,
        Button::Pad(Key::Down),
        Button::Pad(Key::Down),
        Button::Pad(Key::A),
    ])
    .sees("a change makes a copy");
    user.tap(&[Button::Pad(Key::A)])
        .sees("Commands")
        .tap(&[Button::Pad(Key::B), Button::Pad(Key::B)]);
    user.has_selected("2 ZORK HOUSE");
    assert!(!user.has("slots"));
    user.press(&[EDIT]).sees("zork-house");
}

#[test]
fn a_game_is_exported_from_the_shelf_and_the_editor_and_its_png_is_edited_in_place() {
    let mut user = User::with_slot("CLS 2");
    user.shortcut('e').press(&[Enter]).sees("exports/mine.html");
    assert!(user.read("exports/mine.html").contains("THE PLAYER"));
    user.press(&[EDIT])
        .press(&[End])
        .type_text("3")
        .shortcut('e')
        .press(&[Down, Enter, Escape]);
    let png = user.data.join("exports/mine.png");
    user.shell.edit(&Origin::File(png.clone())).unwrap();
    user.press(&[Delete]).sees("LS 23");
    assert_eq!(
        Loaded::from_file(&user.data.files, &png)
            .unwrap()
            .cartridge
            .text(),
        "LS 23"
    );
    assert!(user.read_bytes("exports/mine.png").starts_with(b"\x89PNG"));
}
