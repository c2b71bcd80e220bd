//! The shell of a game's page or executable.

use super::{MANUAL, User};
use crate::export::PlayerOptions;
use crate::shell::input::Event;
use crate::shell::input::Stroke::{Character, Escape, Tab};

const CLOCK: &str =
    "DO\nIF BUTTON(0) THEN CLS\nWAIT 0.1\nLOOP\nROM:\nREM TITLE: TICK\nREM KEYS: NORTH";

fn playing(listing: &str, options: &str) -> User {
    let (mut user, launch) = User::with_file(listing);
    user.open_exported(launch.loaded, PlayerOptions::from_words(options));
    user
}

#[test]
fn it_offers_only_what_works_there_and_quits_from_its_title() {
    let mut user = playing("IF BUTTON(0) THEN CLS\nWAIT 1\nROM:\nREM TITLE: BRIEF", "");
    assert_eq!(user.shell.title(), "BRIEF");
    assert!(user.shell.controls().has_pad);
    user.press(&[MANUAL]).sees("This game has no manual.");
    let manual = user.press(&[Tab]).sees("F5 restart").text();
    for absent in ["F2", "F6"] {
        assert!(!manual.contains(absent), "{absent} in\n{manual}");
    }
    user.press(&[Escape]).wait(2.0).sees("The end");
    assert!(!user.shell.controls().has_pad);
    user.press(&[Escape])
        .sees("Q Quit")
        .press(&[Character('q')]);
    assert!(user.shell.is_closed());
}

#[test]
fn no_rewind_takes_away_the_key_and_every_mention_of_it() {
    for (options, can_rewind) in [("", true), ("bare", true), ("no-rewind", false)] {
        let mut user = playing(CLOCK, options);
        user.wait(3.0).send(Event::Rewind(true)).wait(0.5);
        assert_eq!(user.console().now() < 3_000_000, can_rewind, "{options}");
        let mut seen = user.send(Event::Rewind(false)).text();
        seen += &user.press(&[MANUAL, Tab]).text();
        seen += &user.press(&[Escape, Escape]).sees("Paused").text();
        assert_eq!(seen.to_lowercase().contains("rewind"), can_rewind, "{seen}");
    }
}

#[test]
fn a_bare_game_has_no_bars_but_keeps_its_menu_and_a_phones_controls() {
    playing(CLOCK, "").wait(0.5).sees("Menu").sees("NORTH");
    let mut user = playing(CLOCK, "bare");
    let seen = user.wait(0.5).text();
    assert!(!seen.contains("Menu") && !seen.contains("NORTH"), "{seen}");
    user.shell.set_touch(true);
    let controls = user.shell.controls();
    assert!(controls.has_pad);
    assert_eq!(
        Vec::from_iter(controls.items.iter().map(|item| &item.label)),
        ["NORTH"]
    );
    user.shell.set_touch(false);
    user.press(&[Escape]).sees("Paused");
}
