//! Removed programs, earlier versions and a full storage.

use std::rc::Rc;

use super::editor::{SLOT, editing};
use super::{EDIT, User};
use crate::console::Setup;
use crate::shell::input::Stroke::{Delete, Down, Enter, Escape, Right};
use crate::shell::input::{Event, letter};
use crate::shell::{NoHost, Outside, Platform, Request, Shell};
use crate::store::Origin;

struct InBrowser;

impl Outside for InBrowser {
    fn platform(&self) -> Platform {
        Platform::Browser
    }

    fn fresh_setup(&self) -> Setup {
        NoHost.fresh_setup()
    }

    fn packed_player(&self) -> String {
        NoHost.packed_player()
    }
}

pub fn in_browser(listing: &str) -> User {
    let mut user = User::with_slot(listing);
    user.data.folders.is_user_visible = false;
    user.shell = Shell::new(user.data.clone(), Rc::new(InBrowser));
    user.press(&[Right; 3]);
    user
}

fn open_versions() -> Event {
    Event::Press(letter('v').alt().press())
}

pub fn versions(user: &User) -> Vec<String> {
    let versions = user.data.versions(&Origin::Named("mine".into()));
    let text_of = |file| user.data.read_listing(file).unwrap();
    versions
        .iter()
        .map(|version| text_of(&version.file))
        .collect()
}

/// The names of all files in the data folder.
fn files(user: &User, folder: &str) -> Vec<String> {
    let paths = user.data.files.list(&user.data.join(folder));
    let inside = |path: std::path::PathBuf| {
        let name = path
            .strip_prefix("data")
            .unwrap()
            .to_string_lossy()
            .replace('\\', "/");
        match files(user, &name) {
            files if files.is_empty() => vec![name],
            files => files,
        }
    };
    paths.into_iter().flat_map(inside).collect()
}

/// With a removed program that had saved data, a kept game and a version.
fn after_removing() -> User {
    let mut user = editing("SUBMITSCORE 7\nWAIT 100");
    user.type_text("\n").press(&[Escape, Enter]).wait(1.0);
    user.shell.close(&|| true);
    user.power_cut()
        .press(&[Delete, Enter])
        .sees("mine is among the removed programs");
    assert!(!user.has(SLOT));
    user
}

#[test]
fn a_removed_program_comes_back_with_all_that_was_its_own() {
    let mut user = after_removing();
    user.shortcut('z')
        .sees("SUBMITSCORE 7")
        .press(&[Enter])
        .sees("Best 7")
        .sees("A game in progress");
    assert_eq!(user.read(SLOT), "\nSUBMITSCORE 7\nWAIT 100");
    assert_eq!(versions(&user), ["SUBMITSCORE 7\nWAIT 100"]);
    assert!(!user.has("ejected") && !user.has("removed"));
}

#[test]
fn a_removed_program_does_not_replace_one_that_has_taken_its_name() {
    let mut user = after_removing();
    user.write(SLOT, "CLS");
    user.shortcut('z')
        .press(&[Enter])
        .sees("mine-1 is in slot 5")
        .sees("Best 7");
    assert_eq!(user.read(SLOT), "CLS");
}

#[test]
fn deleting_for_good_asks_and_leaves_nothing_even_in_a_full_storage() {
    let mut user = after_removing();
    user.memory.set_full(true);
    user.shortcut('z').press(&[Delete, Enter]);
    assert!(user.has("ejected/mine.bas"));
    user.press(&[Delete, Down, Enter]).sees("There is none.");
    assert_eq!(files(&user, ""), ["settings.toml", "slot-order.txt"]);
}

#[test]
fn a_program_that_there_is_no_room_to_keep_can_be_deleted() {
    let mut user = in_browser("CLS");
    user.memory.set_full(true);
    user.press(&[Delete, Enter]).sees("There is no room");
    assert!(user.has(SLOT));
    user.press(&[Down, Enter]).sees("mine is deleted");
    assert!(!user.has(SLOT));
}

#[test]
fn a_text_that_was_typed_over_is_restored_from_the_shelf_or_the_editor() {
    let mut user = editing("CLS");
    user.type_text("rem new\n")
        .shortcut('a')
        .type_text("x")
        .press(&[Escape]);
    assert_eq!(versions(&user), ["REM NEW\nCLS", "CLS"]);
    user.power_cut()
        .send(open_versions())
        .sees("+ REM NEW")
        .sees_frame("versions")
        .press(&[Enter]);
    assert_eq!(user.read(SLOT), "REM NEW\nCLS");
    user.press(&[EDIT]).send(open_versions()).press(&[Enter]);
    assert_eq!(user.read(SLOT), "X");
    assert_eq!(versions(&user)[0], "REM NEW\nCLS");
}

#[test]
fn versions_are_bounded_in_number_and_in_size() {
    for (length, count) in [(10, 30), (30_000, 4)] {
        let user = in_browser("");
        let origin = Origin::Named("mine".into());
        let mut document = crate::store::document::Document::open(&user.data, &origin, "").unwrap();
        for letter in 'A'..='z' {
            document.save(&letter.to_string().repeat(length)).unwrap();
        }
        let versions = versions(&user);
        assert_eq!((versions.len(), &versions[0][..1]), (count, "y"));
    }
}

#[test]
fn a_browser_offers_unsaved_text_as_a_download() {
    let mut user = in_browser("CLS");
    user.press(&[EDIT]).memory.set_full(true);
    user.type_text("a")
        .sees("NOT SAVED")
        .press(&[Escape])
        .sees("downloaded as mine.bas")
        .sees("NOT SAVED");
    user.type_text("b").send(Event::Close).shell.close(&|| true);
    assert_eq!(
        user.shell.take_requests(),
        [Request::Download("mine.bas".into(), b"ABCLS".into())]
    );
}

#[test]
fn the_host_learns_of_a_text_that_could_be_saved_nowhere() {
    for is_full in [false, true] {
        let mut user = editing("CLS");
        user.memory.set_full(is_full);
        user.type_text("a").shell.close(&|| true);
        assert_eq!(user.shell.has_unsaved_text(), is_full);
    }
}
