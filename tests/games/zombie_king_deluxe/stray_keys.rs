//! No key can break the game, and a key that means nothing changes nothing.

use super::bot::Bot;
use super::game::Game;
use super::referee::check_key;
use crate::zombie_king::bot::random_keys;
use crate::zombie_king::rules::Weapon;

/// Every key that a console can send, but for small letters, which arrive as capitals.
fn keyboard() -> String {
    let keys = (' '..='~').filter(|key| !key.is_ascii_lowercase());
    keys.chain(['\n', '\x08']).collect()
}

#[test]
fn random_keys_keep_every_rule_through_many_games() {
    let set = keyboard() + &"NSEWT".repeat(20);
    let mut game = Game::new(1);
    let mut view = game.view();
    let mut new_games = 0;
    for key in random_keys(&set, 1).take(5000) {
        let after = game.press(key);
        if !view.is_over() {
            check_key(&view, key, &after);
        } else if key == '\n' {
            assert_eq!(after, Game::new(0).view());
            new_games += 1;
        } else {
            assert_eq!(after, view);
        }
        view = after;
    }
    assert!(new_games >= 3);
}

#[test]
fn meaningless_keys_change_neither_the_screen_nor_later_luck() {
    let mut plain = Game::new(0);
    let mut pestered = Game::new(0);
    let mut view = plain.view();
    while view.level < 3 && !view.is_over() {
        let means_something = |key: char| {
            "NSEWT".contains(key) || Weapon::of(key).is_some() && view.pack.contains(key)
        };
        assert_eq!(
            pestered.press(keyboard().replace(means_something, "")),
            view
        );
        let key = Bot::CAREFUL.choose(&view);
        view = plain.press(key);
        assert_eq!(pestered.press(key), view);
    }
    assert_eq!(view.level, 3);
}
