//! This edition's numbers, written apart from the listing, and a judge of every key by them.

use super::tiles::things;
use super::view::{MIDDLE, View, WAYS};
use crate::zombie_king::rules::{
    DARKNESS, FLOOR, KING, Monster, POTION, POTION_HP, WALL, WEARABLES, Weapon, worth,
};

pub const FULL_HP: i32 = 30;
const TURNS_A_LEVEL: i32 = 60;
const WARNING_TURNS: i32 = 10;
const STRENGTH_A_SKILL: i32 = 20;
const KING_SKILL: i32 = 15;
const KINDS_A_LEVEL: i32 = 4;
const CROWN_SCORE: i32 = 500;
const ASKING: &str = "PRESS T AGAIN TO TELEPORT.";

pub fn toll(level: i32) -> i32 {
    (level + 1) / 2
}

fn has_bane(monster: Monster, view: &View) -> bool {
    monster.bane.is_some_and(|bane| view.pack.contains(bane))
}

pub fn odds(monster: Monster, view: &View) -> i32 {
    let plain = 65 + 5 * (view.attack + view.skill - monster.strength);
    let bonus = if has_bane(monster, view) { 25 } else { 0 };
    (plain.clamp(2 + view.attack, 90) + bonus).min(99)
}

fn name(symbol: char) -> &'static str {
    things().find(|thing| thing.0 == symbol).unwrap().1
}

/// The words on the screen agree with its tiles and its numbers.
pub fn check_screen(view: &View) {
    let describe = |(key, _)| {
        let symbol = view.beside(key).unwrap();
        let facts = match (Monster::of(symbol), Weapon::of(symbol)) {
            (Some(monster), _) => {
                let bane = if has_bane(monster, view) {
                    " +BANE"
                } else {
                    ""
                };
                format!("{bane} STR {} {}%", monster.strength, odds(monster, view))
            }
            (_, Some(weapon)) => format!(" ATT {}", weapon.attack),
            _ if symbol == POTION => format!(" HEALS {POTION_HP}"),
            _ => String::new(),
        };
        format!("{key} {}{facts}", name(symbol))
    };
    assert_eq!(view.neighbours(), WAYS.map(describe));

    let is_weapon = |symbol: &char| Weapon::of(*symbol).is_some();
    let keys = [7, 9].iter().flat_map(|&row| view.rows[row].chars());
    assert!(
        keys.filter(is_weapon)
            .eq(view.pack.chars().filter(is_weapon))
    );

    if view.turns <= WARNING_TURNS {
        let cost = match toll(view.level) {
            toll if toll < view.hp => format!("COSTS {toll} HP"),
            _ => "KILLS YOU".into(),
        };
        let warning = format!("TELEPORT IN {}: IT {cost}!", view.turns);
        assert_eq!(view.advice(), warning);
    } else {
        assert!(view.advice().starts_with("GOAL: "));
    }
}

/// Panics unless the rules allow that key to turn `before` into `after`.
pub fn check_key(before: &View, key: char, after: &View) {
    let mut due = before.clone();
    let weapon = Weapon::of(key).filter(|_| before.pack.contains(key));
    if let Some(faced) = before.beside(key) {
        due.turns -= i32::from(faced != WALL);
        act(&mut due, key, faced, after);
    } else if let Some(weapon) = weapon {
        due.attack = weapon.attack;
        assert!(after.rows[6].ends_with(weapon.name));
    } else if key == 'T' && before.news() != ASKING {
        assert_eq!(after.news(), ASKING);
    } else if key != 'T' {
        assert_eq!(before, after);
    }

    let has_won = after.says("YOU WIN!");
    let has_called = key == 'T' && before.news() == ASKING;
    if (due.turns == 0 || has_called) && due.hp > 0 && !has_won {
        teleport(&mut due, after);
    }
    let numbers = |view: &View| {
        let learnt = view.skill * STRENGTH_A_SKILL + view.practice;
        [
            view.level,
            view.turns,
            view.hp,
            learnt,
            view.score,
            view.attack,
        ]
    };
    assert_eq!(numbers(after), numbers(&due), "{before:?} {key} {after:?}");
    assert!(after.practice < STRENGTH_A_SKILL);
    assert_eq!(after.pack.len(), due.pack.len());
    assert!(due.pack.chars().all(|symbol| after.pack.contains(symbol)));
    assert_eq!(after.says("YOU DIED"), due.hp == 0);
    assert_eq!(has_won, after.news() == "YOU SLEW THE ZOMBIE KING!");
    if !after.is_over() {
        check_screen(after);
    }
}

fn act(due: &mut View, key: char, faced: char, after: &View) {
    let news = match (faced, Monster::of(faced)) {
        (_, Some(monster)) => fight(due, monster, after),
        (WALL, _) => "A WALL BLOCKED THE WAY.".into(),
        (FLOOR, _) => "YOU WALKED ON.".into(),
        (DARKNESS, _) => look(due, key, after),
        (POTION, _) => {
            due.hp = FULL_HP.min(due.hp + POTION_HP);
            "YOU DRANK THE POTION.".into()
        }
        _ => {
            due.score += worth(faced);
            due.pack.extend((worth(faced) == 0).then_some(faced));
            format!("YOU TOOK THE {}.", name(faced))
        }
    };
    assert_eq!(after.news(), news);
    if due.turns > 0 && !after.is_over() {
        let stays = matches!(faced, WALL | DARKNESS) || news.contains("MISSED");
        for (way, step) in WAYS.into_iter().filter(|(way, _)| *way == key) {
            // After a step the map has scrolled, so the cell beyond is the one beside you.
            let next = due.map[MIDDLE.strict_add_signed(if stays { step } else { 2 * step })];
            assert!(faced == DARKNESS || after.beside(way) == Some(next));
        }
    }
}

fn look(due: &View, key: char, after: &View) -> String {
    let news = |name: &str| format!("YOU SAW THE {name}.");
    let found = things().find(|(_, name)| after.news() == news(name));
    let (symbol, name) = found.expect("a look names what it finds");
    assert!(due.turns == 0 || after.beside(key) == Some(symbol));
    if symbol == KING {
        assert!(due.skill >= KING_SKILL && !due.map.contains(&KING));
    } else if Monster::of(symbol).is_some() {
        let weaker = things().filter(|&(other, _)| other.is_ascii_alphabetic() && other < symbol);
        assert!((weaker.count() as i32) < KINDS_A_LEVEL * due.level);
    }
    news(name)
}

fn fight(due: &mut View, monster: Monster, after: &View) -> String {
    if after.news().contains("SLEW") {
        due.practice += monster.strength;
        due.score += monster.strength + CROWN_SCORE * i32::from(monster.symbol == KING);
        return format!("YOU SLEW THE {}!", monster.name);
    }
    let worst = monster.worst_wound(&due.pack);
    let wounds = (worst + 1) / 2..=worst;
    let is_told = |wound: &i32| after.detail() == format!("IT HIT YOU FOR {wound} HP.");
    // On a level's last turn, the teleport's notice takes the place of the wound's.
    let fits = |wound: &i32| {
        let left = due.hp - wound;
        due.turns == 0 && left > 0 && (left - toll(due.level)).max(0) == after.hp
    };
    let wound = wounds.clone().find(is_told).or(wounds.clone().find(fits));
    due.hp = (due.hp - wound.expect("the wound is in its range")).max(0);
    let cause = format!("KILLED BY THE {}.", monster.name);
    assert_eq!(after.says(&cause), due.hp == 0);
    format!("YOU MISSED THE {}!", monster.name)
}

fn teleport(due: &mut View, after: &View) {
    let toll = toll(due.level);
    due.hp = (due.hp - toll).max(0);
    if due.hp == 0 {
        assert!(after.says("KILLED BY THE TELEPORT."));
        return;
    }
    assert_eq!(
        after.detail(),
        format!("TELEPORTED UNARMED! {toll} HP LOST.")
    );
    let dark = after.map.iter().filter(|&&symbol| symbol == DARKNESS);
    assert_eq!(dark.count(), after.map.len() - 1);
    due.pack
        .retain(|symbol| WEARABLES.iter().any(|wearable| wearable.0 == symbol));
    (due.level, due.turns, due.attack) = (due.level + 1, TURNS_A_LEVEL, 0);
}
