//! Looking, moving and picking things up.

use std::time::Duration;

use super::game::{Game, Stage, cartridge};
use super::rules::{FLOOR, FULL_HP, POTION, TURNS_A_LEVEL, objects, worth};
use super::view::{DIRECTIONS, Map, Place};

#[test]
fn a_game_begins_unarmed_in_the_dark() {
    let view = Game::new(0).view();
    assert_eq!(view.map, Map::fresh());
    assert_eq!(
        (view.level, view.hp, view.turns),
        (1, FULL_HP, TURNS_A_LEVEL)
    );
    assert_eq!((view.skill, view.score, view.attack), (0, 0, 0));
    assert_eq!(
        (view.weapon.as_str(), view.pack.as_str()),
        ("NO WEAPON", "")
    );
}

#[test]
fn the_first_press_looks_and_the_second_moves() {
    for direction in DIRECTIONS {
        let mut game = Stage::new().deck(" ").start(0);
        let there = Place::START.toward(direction);
        let looked = game.press(direction);
        assert_eq!(
            (looked.map.you(), looked.map.at(there)),
            (Place::START, FLOOR)
        );
        assert_eq!(looked.turns, TURNS_A_LEVEL - 1);

        let moved = game.press(direction);
        assert_eq!(
            (moved.map.you(), moved.map.at(Place::START)),
            (there, FLOOR)
        );
        assert_eq!(moved.turns, TURNS_A_LEVEL - 2);
    }
}

#[test]
fn the_label_maps_the_arrows_to_the_compass() {
    assert!(cartridge().text().contains("\nREM ARROWS: NSWE\n"));
}

#[test]
fn a_look_names_an_object_and_a_step_takes_it() {
    for (symbol, name) in objects() {
        let mut game = Stage::new().deck(&symbol.to_string()).start(0);
        let looked = game.press('W');
        looked.assert_says(&format!("YOU LOOK AND SEE THE {name}"));
        assert_eq!(
            (looked.map.count(symbol), looked.pack.as_str(), looked.score),
            (1, "", 0)
        );

        let taken = game.press('W');
        taken.assert_says(name);
        assert_eq!(taken.map.you(), Place::START.toward('W'));
        assert_eq!(taken.pack, symbol.to_string().replace(POTION, ""));
        assert_eq!(taken.score, worth(symbol));
        assert_eq!(game.press('E').map.count(symbol), 0);
    }
}

#[test]
fn looking_at_a_monster_is_safe() {
    let view = Stage::new().deck("W").start(0).press("NSEW");
    assert_eq!((view.map.count('W'), view.hp), (4, FULL_HP));
}

#[test]
fn a_wall_blocks_and_takes_no_turn() {
    let mut game = Stage::new().deck("#").start(0);
    let looked = game.press('S');
    looked.assert_says("WALL");
    let bumped = game.press('S');
    bumped.assert_says("A WALL BLOCKS THE WAY.");
    assert_eq!((bumped.map, bumped.turns), (looked.map, looked.turns));
}

#[test]
fn the_outer_wall_holds_on_every_side() {
    for (direction, column, row) in [('N', 10, 1), ('S', 10, 10), ('E', 19, 6), ('W', 1, 6)] {
        let view = Stage::new()
            .deck(" ")
            .start(0)
            .press(direction.to_string().repeat(30));
        assert_eq!(view.map.you(), Place { column, row });
    }
}

#[test]
fn potions_heal_up_to_the_ceiling() {
    let mut game = Stage::new().east("!!!").hero(1, 27, 0).start(0);
    for hp in [35, 40, 40] {
        assert_eq!(game.press('E').hp, hp);
    }
}

#[test]
fn all_treasure_scores() {
    assert_eq!(Stage::new().east("$*$*$").start(0).press("EEEEE").score, 80);
}

#[test]
fn nothing_happens_while_the_player_thinks() {
    let mut hasty = Game::new(3);
    let mut thoughtful = Game::new(3);
    thoughtful.console.run_for(Duration::from_secs(60)).unwrap();
    assert_eq!(hasty.press("NSEWNNEE"), thoughtful.press("NSEWNNEE"));
}

#[test]
fn the_seed_decides_the_dungeon() {
    let dungeon = |seed| Game::new(seed).press("NSEW").map;
    assert_eq!(dungeon(1), dungeon(1));
    assert_ne!(dungeon(1), dungeon(2));
}
