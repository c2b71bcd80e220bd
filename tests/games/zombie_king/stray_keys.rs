//! No key can break the game, and a key that means nothing changes nothing.

use super::bot::{Temper, random_keys};
use super::game::Game;
use super::referee::Referee;
use super::rules::Weapon;

/// Every key that a console can send.
fn keyboard() -> String {
    (' '..='~').chain(['\n', '\x08']).collect()
}

#[test]
fn a_hundred_thousand_random_keys_cause_no_error_and_no_stuck_state() {
    let set = keyboard() + "NSEW";
    let mut keys = random_keys(&set, 1);
    let mut game = Game::new(1);
    for _ in 0..200 {
        let view = game.press(String::from_iter(keys.by_ref().take(500)));
        let mut probe = game.clone();
        if view.ending.is_some() {
            assert_eq!(probe.press('\n').ending, None);
        } else {
            assert_eq!(probe.press('T').level, view.level + 1);
        }
    }
}

#[test]
fn random_play_keeps_every_rule() {
    let set = "NSEW".repeat(20) + "%,-/;<>?'(@ T\n\n\n";
    let mut referee = Referee::new(2);
    for key in random_keys(&set, 2).take(1200) {
        referee.press(key);
    }
}

#[test]
fn meaningless_keys_change_neither_the_screen_nor_later_luck() {
    let mut plain = Game::new(5);
    let mut pestered = Game::new(5);
    let mut view = plain.view();
    for _ in 0..110 {
        let means_something = |key: char| {
            "NSEWT".contains(key.to_ascii_uppercase())
                || Weapon::of(key).is_some() && view.pack.contains(key)
        };
        pestered.press(keyboard().replace(means_something, ""));
        assert!(pestered.console.frame() == plain.console.frame());

        let key = Temper::Careful.choose(&view);
        view = plain.press(key);
        assert_eq!(pestered.press(key), view);
    }
    assert!(
        view.level > 1 && view.ending.is_none(),
        "the game went on: {view:?}"
    );
}
