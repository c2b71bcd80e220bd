//! Teleporting, and what each depth holds.

use super::game::{Game, Stage};
use super::referee::KILLED_BY_TELEPORT;
use super::rules::{FIRST_KING_LEVEL, FULL_HP, KING, MONSTERS, Monster, TURNS_A_LEVEL, WEAPONS};
use super::view::{DIRECTIONS, Ending, Map, Place, sorted};

#[test]
fn you_arrive_with_no_weapon_at_all() {
    let weapons = String::from_iter(WEAPONS.map(|weapon| weapon.symbol));
    let mut game = Stage::new().east(&weapons).deck("D").start(0);
    let armed = game.press("EEEEEEEE/");
    assert_eq!((armed.pack, armed.attack), (sorted(weapons.chars()), 7));

    let arrived = game.press('T');
    assert_eq!(
        (arrived.weapon.as_str(), arrived.pack.as_str()),
        ("NO WEAPON", "")
    );
    assert_eq!(game.press(weapons), arrived, "none can be wielded");
    assert_eq!(
        game.press('N').odds(),
        30,
        "the Sword is neither in hand nor a bane"
    );
}

#[test]
fn wearables_treasure_and_skill_stay_with_you() {
    let view = Stage::new()
        .east("'()+.$*")
        .hero(1, 40, 60)
        .start(0)
        .press("EEEEEEET");
    assert_eq!(view.pack, sorted("'()+.$*".chars()));
    assert_eq!((view.level, view.score, view.skill), (2, 35, 3));
}

#[test]
fn the_sorcerer_teleports_you_when_the_turns_run_out() {
    let mut game = Stage::new().east(" ").deck("V").start(0);
    let last_turn = game.press("EW".repeat(49) + "E");
    assert_eq!((last_turn.level, last_turn.turns), (1, 1));

    let arrived = game.press('N');
    assert_eq!(
        (arrived.level, arrived.turns, arrived.hp),
        (2, TURNS_A_LEVEL, FULL_HP - 1)
    );
    assert_eq!(
        (arrived.map.you(), arrived.map.count('V')),
        (Place::START, 0)
    );
    assert_eq!(arrived.notice, "TELEPORTED UNARMED! 1 HP LOST");
    arrived.assert_says("VAMPIRE STR 22");
}

#[test]
fn t_frees_a_player_who_is_walled_in() {
    let mut game = Stage::new().deck("#").start(0);
    let walled_in = game.press("NSEW");
    let freed = game.press('T');
    assert_eq!((freed.level, freed.map), (2, Map::fresh()));
    assert_eq!(freed.message, walled_in.message);
}

#[test]
fn a_teleport_wipes_what_it_makes_false_and_nothing_else() {
    for (things, keys, left) in [
        ("?", "E", "YOU TAKE THE SCROLL ATT 2"),
        ("?", "E?", ""),
        ("#", "E", ""),
        ("", "N", "YOU LOOK AND SEE THE VAMPIRE STR 22"),
        ("? ", "EE", "YOU WALK ON."),
        ("$", "E", "YOU TAKE THE GOLD WORTH 10 IT ADDS TO YOUR SCORE"),
    ] {
        let stage = Stage::new().east(things).deck("V");
        assert_eq!(stage.start(0).press(format!("{keys}T")).message, left);
    }
    let mut game = Stage::new().east(" ?").start(0);
    let last_turn = game.press("EW".repeat(49) + "EE");
    assert_eq!(last_turn.message, "YOU TAKE THE SCROLL ATT 2");
}

#[test]
fn a_death_by_teleport_says_so() {
    for keys in ["ET".to_owned(), "EW".repeat(50)] {
        let view = Stage::new().east(" ").hero(1, 1, 0).start(0).press(keys);
        assert_eq!(view.ending, Some(Ending::Died));
        assert_eq!(view.message, KILLED_BY_TELEPORT);
    }
}

#[test]
fn each_teleport_costs_more_until_one_kills() {
    let mut game = Game::new(0);
    for hp in [39, 37, 34, 30, 25, 19, 12, 4, 0] {
        assert_eq!(game.press('T').hp, hp);
    }
    assert_eq!(game.view().ending, Some(Ending::Died));
}

/// What four looks find on each of so many visits to a level, by dying there and starting again.
fn finds(stage: Stage, level: i32, visits: usize) -> Vec<String> {
    let mut game = stage.hero(level, 1, 0).start(0);
    let mut found = Vec::new();
    for _ in 0..visits {
        found.push(neighbours(&game.press("T\nNSEW").map));
    }
    found
}

/// The symbols in the four cells around the player.
fn neighbours(map: &Map) -> String {
    String::from_iter(DIRECTIONS.map(|direction| map.at(map.you().toward(direction))))
}

#[test]
fn each_level_lets_in_the_next_three_monsters() {
    for level in 1..=8 {
        let found = finds(Stage::new().deck("&"), level, 10 + 5 * level as usize).concat();
        let subjects = MONSTERS
            .iter()
            .map(|monster| monster.symbol)
            .filter(|&s| s != KING);
        assert_eq!(
            sorted(found.chars()),
            sorted(subjects.take(3 * level as usize))
        );
    }
}

#[test]
fn a_level_holds_at_most_one_king_and_none_before_the_fifth() {
    for (level, kings) in [(1, 0), (4, 0), (5, 1), (9, 1)] {
        for found in finds(Stage::new().deck("Z"), level, 3) {
            assert_eq!(
                found.matches(KING).count(),
                kings,
                "{found:?} on level {level}"
            );
        }
    }
}

#[test]
fn a_quarter_of_looks_find_a_monster_and_three_in_a_hundred_the_king() {
    let mut game = Stage::new().hero(FIRST_KING_LEVEL, 999_999, 0).start(0);
    let mut found = String::new();
    for _ in 0..500 {
        found += &neighbours(&game.press("TNSEW").map);
    }
    let monsters = found.chars().filter_map(Monster::of).count();
    let kings = found.matches(KING).count();
    // Three standard deviations around 500 and 60 of 2,000.
    assert!((442..=558).contains(&monsters), "{monsters} monsters");
    assert!((37..=83).contains(&kings), "{kings} kings");
}
