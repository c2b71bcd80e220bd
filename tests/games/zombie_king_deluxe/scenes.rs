//! Staged scenes, for what the bots' games seldom or never show.

use super::game::{Game, carrying};
use super::referee::{check_key, check_screen};
use super::view::View;
use crate::zombie_king::rules::{MONSTERS, WALL, WEAPONS};

/// The odds that the screen gives against the monster to the east.
fn shown_odds(view: &View) -> i32 {
    check_screen(view);
    let row = &view.neighbours()[2];
    let percent = row.rsplit(' ').next().unwrap();
    percent.trim_end_matches('%').parse().unwrap()
}

fn facing(monster: char, skill: i32, pack: &str) -> Game {
    let setup = format!("KING_SKILL=0\nSKILL={skill}\n{}", carrying(pack));
    let mut game = Game::staged(&monster.to_string(), &setup);
    game.press('E');
    game
}

#[test]
fn a_bane_helps_the_weakest_hero_and_the_strongest() {
    for monster in MONSTERS {
        let Some(bane) = monster.bane else { continue };
        for skill in [0, 40] {
            let odds = |pack: &str| shown_odds(&facing(monster.symbol, skill, pack).view());
            assert!(odds(&bane.to_string()) > odds(""), "{}", monster.name);
        }
    }
}

#[test]
fn the_scroll_and_a_good_weapon_give_even_a_novice_a_chance_against_the_king() {
    let mut game = facing('Z', 0, "?/%>");
    for weapon in WEAPONS.iter().filter(|weapon| weapon.attack >= 5) {
        assert!(shown_odds(&game.press(weapon.symbol)) >= 25);
    }
}

#[test]
fn blows_land_as_often_as_the_odds_say() {
    let mut game = Game::staged(
        "G",
        "FULL_HP=999\nHP=999\nTURNS=999\nODDS_A_POINT=0\nEVEN_ODDS=30",
    );
    assert_eq!(shown_odds(&game.clone().press('E')), 30);
    // Back and forth along eight rows of Ghosts.
    let path = "EEEEEEESWWWWWWWS".repeat(4);
    let mut blows = path.len();
    for key in path.chars() {
        game.press(key);
        while game.press(key).says("YOU MISSED") {
            blows += 1;
        }
    }
    assert!((23..=37).contains(&(100 * path.len() / blows)), "{blows}");
}

#[test]
fn a_look_names_the_bane_or_says_that_there_is_none() {
    let detail = |monster| facing(monster, 0, "").view().detail().to_owned();
    assert_eq!(detail('U'), "HITS UP TO 21. BANE: HOLY WATER");
    assert_eq!(detail('T'), "HITS UP TO 20. IT HAS NO BANE.");
}

#[test]
fn the_map_ends_in_a_wall() {
    let mut game = Game::staged(" ", "");
    let view = game.press("N".repeat(16) + &"W".repeat(16));
    assert_eq!([view.beside('N'), view.beside('W')], [Some(WALL); 2]);
    check_key(&view, 'W', &game.press('W'));
}

#[test]
fn t_warns_first_and_any_other_move_calls_it_off() {
    let mut game = Game::staged(" ", "HP=2");
    assert_eq!(game.press('T').detail(), "IT COSTS 1 HP AND ALL WEAPONS.");
    assert_eq!(game.press("NT").level, 1);
    assert_eq!(game.press('T').level, 2);
    assert_eq!(game.press('T').detail(), "IT WILL KILL YOU!");
    assert!(game.press('T').says("KILLED BY THE TELEPORT."));
}

#[test]
fn the_best_score_outlasts_a_worse_game() {
    let mut game = Game::staged("*", "HP=1");
    assert!(game.press("NNNNTT").says("SCORE 50  BEST 50  RECORD!"));
    let view = game.press("\nNNTT");
    assert!(view.says("SCORE 25  BEST 50") && !view.says("RECORD"));
}

#[test]
fn the_king_is_announced_even_when_one_blow_gives_two_points_of_skill() {
    let mut game = Game::staged("W", "SKILL=14\nPRACTICE=19\nEVEN_ODDS=999\nBEST_ODDS=100");
    assert_eq!(game.press("EE").detail(), "SKILL 16! THE KING CAN APPEAR.");
}
