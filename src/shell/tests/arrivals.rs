//! Files that come from outside: archives, pages, and what is no listing.

use super::User;
use super::editor::SLOT;
use crate::cartridge::Cartridge;
use crate::export::Export;
use crate::shell::input::Event;
use crate::shell::input::Stroke::{Delete, Enter, Tab};

fn give(user: &mut User, name: &str, bytes: &[u8]) {
    user.send(Event::FileGiven(name.into(), Some(bytes.into())));
}

#[test]
fn all_programs_go_into_one_file_which_replaces_nothing() {
    let mut user = User::with_slot("SUBMITSCORE 7");
    user.write("library/long.bas", "CLS 1");
    user.press(&[Enter]).wait(2.0).power_cut().shortcut('s');
    let archive = user.read_bytes("exports/lowres-programs.zip");

    let mut other = User::with_slot("CLS 2");
    give(&mut other, "all.zip", &archive);
    other.sees("programs added: 2;");
    give(&mut other, "all.zip", &archive);
    other.sees("programs added: 0; already here: 2");
    assert_eq!(
        [SLOT, "slots/mine-1.bas", "library/long.bas"].map(|name| other.read(name)),
        ["CLS 2", "SUBMITSCORE 7", "CLS 1"]
    );
    assert_eq!(
        other.read("saves/mine-1.toml"),
        user.read("saves/mine.toml")
    );
    assert!(!other.has("saves/mine.toml"));

    let mut third = User::new();
    give(&mut third, "cut.zip", &archive[..archive.len() / 2]);
    third.sees("cannot read cut.zip");
    assert!(!third.has("slots") && !third.has("library"));
}

#[test]
fn the_game_in_a_page_is_taken() {
    let mut user = User::new();
    give(
        &mut user,
        "old.html",
        include_bytes!("../../../tests/fixtures/page-v1.html"),
    );
    assert_eq!(
        user.read("library/old.bas"),
        "PRINT \"CAFÉ\"\nROM:\nREM TITLE: OLD PAGE\n"
    );
    for length in 0..4 {
        let listing = format!("REM {}", &"ABC"[..length]);
        let page = Export::Page
            .bytes(&Cartridge::new("a>b", &listing), "", Default::default())
            .unwrap();
        let path = user.write(&format!("new{length}.html"), page);
        user.send(Event::FileDropped(path));
        assert_eq!(user.read(&format!("library/new{length}.bas")), listing);
    }
}

#[test]
fn each_file_that_is_no_listing_is_named_whatever_comes_after_it() {
    let mut user = User::new();
    give(
        &mut user,
        "a.jpg",
        b"\xff\xd8\xff\xe0\0\x10JFIF\0\x01\x01\0\0\x01",
    );
    give(&mut user, "b.gif", b"GIF89a\x01\0\x01\0\x80\0\0");
    give(&mut user, "c.bas", b"CLS");
    user.sees("a.jpg: this is not a listing")
        .sees("b.gif: this is not a listing")
        .sees("c is in the library");
    assert!(!user.has("library/a.bas") && !user.has("library/b.bas"));
}

#[test]
fn a_name_that_is_too_long_for_a_file_is_refused_or_shortened() {
    let name = "🎮".repeat(62);
    let mut user = User::with_slot("CLS");
    user.shortcut('r')
        .send(Event::Paste(name))
        .press(&[Enter])
        .sees("200 bytes");
    assert!(user.has(SLOT));
    give(&mut user, &format!("{}.bas", "𠀀".repeat(62)), b"END");
    assert_eq!(
        user.read(&format!("library/{}-1.bas", "𠀀".repeat(48))),
        "END"
    );
}

#[test]
fn the_filter_takes_del_and_says_when_nothing_matches() {
    let mut user = User::new();
    user.write("library/pong.bas", "CLS");
    user.wait(1.1)
        .press(&[Tab])
        .type_text("po")
        .press(&[Delete, Enter]);
    assert!(user.has("library/pong.bas"));
    user.power_cut()
        .press(&[Tab])
        .type_text("qqq")
        .sees("No program has that");
}

#[test]
fn a_misspelt_setting_is_kept_and_the_others_hold() {
    let mut user = User::new();
    user.write(
        "settings.toml",
        "volume = 30\nvolumme = 5\n[pad]\nup = \"W\"\njump = \"KeyJ\"",
    );
    user.power_cut()
        .sees("`volumme` is not a setting; `pad.jump`");
    assert!(user.shell.pad_keys().at("KeyW").is_some());
    user.shell.remember_window(Some([640, 480]));
    let text = user.read("settings.toml");
    for line in [
        "volume = 30",
        "volumme = 5",
        "jump = \"KeyJ\"",
        "window = [640, 480]",
    ] {
        assert!(text.contains(line), "{text}");
    }
}
