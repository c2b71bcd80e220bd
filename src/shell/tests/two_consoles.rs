//! Two consoles, or two tabs, on one data folder.

use super::editor::{SLOT, editing};
use super::recovery::{in_browser, versions};
use super::{EDIT, User};
use crate::shell::input::Event;
use crate::shell::input::Stroke::{Enter, Escape};
use crate::shell::screens::SelectProgram;
use crate::store::Origin;

/// Counts the keys that are typed, and saves the count if it is a record.
const COUNTER: &str = "KEYBOARD ON\nDIM PERSIST HI(0)\nDO\nIF INKEY$<>\"\" THEN N=N+1\nHI(0)=MAX(HI(0),N)\nWAIT 0.02\nLOOP";

/// Another console, with `mine` selected.
fn beside(first: &User) -> User {
    let mut second = User::new();
    second.memory = first.memory.clone();
    second.data = first.memory.data_folder();
    second
        .power_cut()
        .send(Event::of(SelectProgram(Origin::Named("mine".into()))));
    second
}

fn rename(user: &mut User, name: &str) {
    user.shortcut('r').type_text(name).press(&[Enter]);
}

#[test]
fn both_texts_survive_an_undo_of_the_other_tabs_change() {
    let mut user = in_browser("A=1");
    user.press(&[EDIT]).type_text("\n").write(SLOT, "\nA=12");
    user.wait(1.1)
        .sees("changed in another tab")
        .shortcut('z')
        .press(&[Escape]);
    assert_eq!(user.read(SLOT), "\nA=1");
    assert_eq!(versions(&user)[0], "\nA=12");
}

#[test]
fn an_editor_follows_a_rename_a_move_and_a_removal() {
    let mut first = editing("CLS");
    let mut second = beside(&first);
    rename(&mut second, "pong");
    rename(&mut second, "ping");
    first
        .type_text("a")
        .sees("mine was renamed, and is now ping");
    assert_eq!(first.read("slots/ping.bas"), "ACLS");

    second
        .press(&[EDIT])
        .send(Event::Paste("CLS\n".repeat(30)))
        .press(&[Escape]);
    first
        .wait(1.1)
        .title_shows("saved in the library")
        .title_shows("31 lines")
        .type_text("b");
    assert_eq!(first.read("library/ping.bas").lines().count(), 31);
    assert!(!first.has("slots"));

    first
        .data
        .files
        .remove(&first.data.join("library/ping.bas"))
        .unwrap();
    first.wait(1.1).sees("ping was removed");
}

#[test]
fn a_running_game_follows_a_rename() {
    let mut first = User::with_slot(COUNTER);
    let mut second = beside(&first);
    first.press(&[Enter]).wait(0.5).type_text("a").wait(2.0);
    rename(&mut second, "pong");
    first.type_text("b").wait(0.5).shell.close(&|| true);
    assert!(first.read("saves/pong.toml").contains("[2.0]"));
    assert!(
        first.has("kept/pong/game.play")
            && !first.has("kept/mine")
            && !first.has("saves/mine.toml")
    );
}

#[test]
fn an_older_tab_does_not_replace_a_record_or_a_longer_game() {
    for typed in ["", "a"] {
        let mut older = User::with_slot(COUNTER);
        let mut newer = beside(&older);
        older.press(&[Enter]).wait(0.5);
        newer
            .press(&[Enter])
            .wait(0.5)
            .type_text("abc")
            .wait(0.5)
            .shell
            .close(&|| true);
        let kept = newer.read("kept/mine/game.play");
        older.type_text(typed).wait(6.0).shell.close(&|| true);
        assert!(older.read("saves/mine.toml").contains("[3.0]"));
        assert_eq!(older.read("kept/mine/game.play"), kept);
    }
}

#[test]
fn an_older_tab_that_is_played_further_is_kept() {
    let mut older = User::with_slot(COUNTER);
    let mut newer = beside(&older);
    older.press(&[Enter]).wait(0.5);
    newer
        .press(&[Enter])
        .wait(0.5)
        .type_text("a")
        .wait(0.5)
        .shell
        .close(&|| true);
    let kept = newer.read("kept/mine/game.play");
    older.type_text("bcd").wait(0.5).shell.close(&|| true);
    assert_ne!(older.read("kept/mine/game.play"), kept);
}
