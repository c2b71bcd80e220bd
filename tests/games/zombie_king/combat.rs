//! Strengths, attack values, banes, wounds, skill and the two endings.

use std::collections::BTreeSet;

use super::game::{Game, Stage};
use super::rules::{
    CROWN_SCORE, FIRST_KING_LEVEL, FLOOR, KING, MONSTERS, Monster, POTION, STRENGTH_A_SKILL,
    WEAPONS, name_of, objects,
};
use super::view::{Ending, Place, View};

/// Enough HP to miss all day.
const TOUGH: i32 = 9000;

/// A hero whose skill equals the monster's strength, less a handicap, so that the odds are
/// clear of their limits. Every look finds the monster.
fn duel(monster: Monster, handicap: i32) -> Stage {
    let slain = (monster.strength - handicap) * STRENGTH_A_SKILL;
    Stage::new()
        .deck(&monster.symbol.to_string())
        .hero(FIRST_KING_LEVEL, TOUGH, slain)
}

fn monster(symbol: char) -> Monster {
    Monster::of(symbol).expect("a monster")
}

/// Presses east until the screen shows what is wanted, and gives that screen.
fn attack_until(game: &mut Game, is_done: impl Fn(&View) -> bool) -> View {
    for _ in 0..10_000 {
        let view = game.press('E');
        if is_done(&view) {
            return view;
        }
    }
    panic!("the fight never ends");
}

#[test]
fn every_monster_is_named_and_fights_with_its_strength() {
    for monster in MONSTERS {
        let view = duel(monster, 0).start(0).press('N');
        assert_eq!(view.map.at(Place::START.toward('N')), monster.symbol);
        view.assert_says(&format!("THE {} STR {}", monster.name, monster.strength));
        view.assert_says(&format!("BANE: {}", monster.bane.map_or("NONE", name_of)));
        assert_eq!(view.odds(), 50, "{}", monster.name);
    }
}

#[test]
fn carrying_its_bane_and_nothing_else_helps_against_a_monster() {
    let carriable = objects()
        .map(|(symbol, _)| symbol)
        .filter(|&symbol| symbol != POTION);
    let carriable: Vec<char> = carriable.collect();
    for monster in MONSTERS {
        // Two rows of things, each picked up in turn with a look north after it.
        for things in carriable.chunks(8) {
            let things = String::from_iter(things);
            let shown = odds_while_collecting(monster, &things);
            for (taken, odds) in shown.into_iter().enumerate() {
                let pack = &things[..=taken];
                let has_bane = monster.bane.is_some_and(|bane| pack.contains(bane));
                assert_eq!(
                    odds,
                    if has_bane { 90 } else { 50 },
                    "{} with {pack}",
                    monster.name
                );
            }
        }
    }
}

/// The odds shown after each thing is picked up.
fn odds_while_collecting(monster: Monster, things: &str) -> Vec<i32> {
    let start = duel(monster, 0).east(things).start(0);
    let odds_after = |steps| start.clone().press("E".repeat(steps) + "N").odds();
    (1..=things.len()).map(odds_after).collect()
}

#[test]
fn a_weapon_adds_its_attack_only_once_wielded() {
    for weapon in WEAPONS {
        let mut game = duel(monster('T'), 0)
            .east(&weapon.symbol.to_string())
            .start(0);
        game.press('E')
            .assert_says(&format!("TYPE {} TO WIELD IT", weapon.symbol));
        let carried = game.press('N');
        assert_eq!((carried.weapon.as_str(), carried.odds()), ("NO WEAPON", 50));

        let wielded = game.press(weapon.symbol);
        assert_eq!(
            (wielded.weapon.as_str(), wielded.attack),
            (weapon.name, weapon.attack)
        );
        assert_eq!(wielded.turns, carried.turns, "wielding is free");
        assert_eq!(
            game.press('S').odds(),
            50 + 5 * weapon.attack,
            "{}",
            weapon.name
        );
    }
}

#[test]
fn only_the_weapon_in_hand_counts_and_a_bane_counts_either_way() {
    let mut game = duel(monster(KING), 8).east("/?").start(0);
    assert_eq!(game.clone().press("EE?/N").odds(), 50 + 5 * 7);
    assert_eq!(game.press("EE/?N").odds(), 50 + 5 * 2);
}

#[test]
fn the_odds_stay_between_2_and_95() {
    assert_eq!(duel(monster('T'), 20).start(0).press('N').odds(), 2);
    assert_eq!(duel(monster('A'), -20).start(0).press('N').odds(), 95);
}

#[test]
fn a_bane_helps_however_strong_the_monster() {
    for monster in MONSTERS {
        let Some(bane) = monster.bane else { continue };
        let game = duel(monster, 40).east(&bane.to_string()).start(0);
        let odds = ["N", "EN"].map(|keys| game.clone().press(keys).odds());
        assert_eq!(odds, [2, 8], "{}", monster.name);
    }
}

#[test]
fn with_the_scroll_and_a_good_weapon_even_a_novice_may_face_the_king() {
    for (weapon, odds) in [('>', 18), ('%', 20), ('/', 22)] {
        let novice = duel(monster(KING), 26).east(&format!("?{weapon}"));
        assert_eq!(novice.start(0).press(format!("EE{weapon}N")).odds(), odds);
    }
}

#[test]
fn blows_land_as_often_as_the_odds_say() {
    for (handicap, odds) in [(6, 20), (-6, 80)] {
        // Skill stays put however many are slain.
        let stage = Stage::new().east("T").rule("STR_PER_SKILL", "100000");
        let mut game = stage.hero(1, 999_999, (20 - handicap) * 100_000).start(0);
        // One blow a level. Only a kill scores.
        let score = game.press("ET".repeat(400)).score;
        let percent = score / monster('T').strength / 4;
        assert!(
            (percent - odds).abs() <= 5,
            "{percent}% landed at odds of {odds}%"
        );
    }
}

#[test]
fn a_miss_costs_from_1_to_the_strength_less_a_quarter_each_for_armor_and_shield() {
    for (worn, worst) in [("  ", 12), ("( ", 9), (" )", 9), ("()", 6)] {
        let mut game = Stage::new()
            .east(&format!("{worn}L"))
            .hero(1, TOUGH, 0)
            .start(0);
        let mut wounds = BTreeSet::new();
        for _ in 0..4 {
            let mut before = game.press("TEE");
            while before.map.count('L') == 1 && before.turns > 60 {
                let after = game.press('E');
                assert!(after.turns < before.turns, "a blow takes a turn");
                if after.map.count('L') == 1 {
                    after.assert_says(&format!("{} HP LOST", before.hp - after.hp));
                    wounds.insert(before.hp - after.hp);
                }
                before = after;
            }
        }
        assert_eq!(wounds, (1..=worst).collect(), "wearing {worn:?}");
    }
}

#[test]
fn slaying_clears_the_cell_scores_and_teaches() {
    for (slain, skill) in [(17, 0), (18, 1)] {
        let mut game = Stage::new().east("B").hero(1, TOUGH, slain).start(0);
        let view = attack_until(&mut game, |view| view.map.count('B') == 0);
        view.assert_says("YOU SLAY THE GIANT BAT");
        assert_eq!(view.map.you(), Place::START);
        assert_eq!(view.map.at(Place::START.toward('E')), FLOOR);
        assert_eq!((view.score, view.skill), (2, skill));
    }
}

/// Attacks east until the game ends, then checks that it stays ended until Enter.
fn fight_to_the_end(mut game: Game, ending: Ending, score: i32) {
    let opening = game.view();
    let view = attack_until(&mut game, |view| view.ending.is_some());
    assert_eq!((view.ending, view.score), (Some(ending), score));
    assert_eq!(view.hp == 0, ending == Ending::Died);
    let frame = game.console.frame().clone();
    assert!(frame.cells().contains(&format!("SCORE {score} ")));
    assert!(frame.cells().contains("ENTER: NEW GAME"));

    game.press("NSEWT/? ");
    assert!(
        *game.console.frame() == frame,
        "only Enter leaves the ending"
    );
    assert_eq!(game.press('\n'), opening);
}

#[test]
fn slaying_the_king_wins() {
    let game = Stage::new()
        .east("$?Z")
        .hero(1, 40, 30 * STRENGTH_A_SKILL)
        .start(0);
    fight_to_the_end(game, Ending::Won, 10 + 26 + CROWN_SCORE);
}

#[test]
fn losing_all_hp_loses() {
    fight_to_the_end(Stage::new().east("*(/W").start(0), Ending::Died, 25);
}

#[test]
fn a_win_on_the_last_turn_is_not_undone_by_the_teleport() {
    let mut game = Stage::new()
        .east("  Z")
        .hero(1, 1, 40 * STRENGTH_A_SKILL)
        .start(0);
    game.press("EE".to_owned() + &"WE".repeat(47));
    assert_eq!(game.press("NWE").turns, 1);
    assert_eq!(game.press('E').ending, Some(Ending::Won));
}
