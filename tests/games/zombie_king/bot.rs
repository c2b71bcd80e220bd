//! Players that know the manual, see only the cell view and press only keys.

use std::collections::{HashSet, VecDeque};

use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};

use super::rules::{
    DARKNESS, FLOOR, FULL_HP, KING, Monster, POTION, POTION_HP, WALL, Weapon, YOU, worth,
};
use super::view::{DIRECTIONS, View};

/// The manual's advice on when a fight is worth it.
const GOOD_ODDS: i32 = 70;
/// The King is worth a longer shot.
const FAIR_ODDS: i32 = 50;

/// Which fights the bot picks. In all else it plays the same.
#[derive(Clone, Copy, Debug)]
pub enum Temper {
    Careful,
    AttacksEverything,
    FightsOnlyTheKing,
}

impl Temper {
    /// Wields the best weapon carried, then heads for the nearest thing worth a turn.
    pub fn choose(self, view: &View) -> char {
        let best = view
            .pack
            .chars()
            .filter_map(Weapon::of)
            .max_by_key(|weapon| weapon.attack);
        if let Some(weapon) = best
            && weapon.attack > view.attack
        {
            return weapon.symbol;
        }
        let within_reach = survey(view);
        let goals: [&dyn Fn(char) -> bool; 3] = [
            &|symbol| symbol == KING && self.wants(symbol, view),
            &|symbol| self.wants(symbol, view),
            &|symbol| symbol == DARKNESS,
        ];
        for is_goal in goals {
            for sight in &within_reach {
                if is_goal(sight.symbol) {
                    return sight.first_key;
                }
            }
        }
        'T'
    }

    fn wants(self, symbol: char, view: &View) -> bool {
        if let Some(monster) = Monster::of(symbol) {
            return self.fights(monster, view);
        }
        match symbol {
            FLOOR | WALL | DARKNESS | YOU => false,
            POTION => view.hp + POTION_HP / 2 <= FULL_HP,
            _ => worth(symbol) == 0 && !view.pack.contains(symbol),
        }
    }

    fn fights(self, monster: Monster, view: &View) -> bool {
        let odds = monster.odds(view.attack, view.skill, &view.pack);
        // The next teleport would be fatal, so there is nothing to lose.
        let last_chance = view.hp <= view.level && view.turns < 20;
        match (self, monster.symbol) {
            (Self::AttacksEverything, _) | (Self::FightsOnlyTheKing, KING) => true,
            (Self::FightsOnlyTheKing, _) => false,
            (Self::Careful, KING) => odds >= FAIR_ODDS || last_chance,
            (Self::Careful, _) => odds >= GOOD_ODDS,
        }
    }
}

/// What is in a cell, and the key that starts the shortest way there.
struct Sight {
    symbol: char,
    first_key: char,
}

/// Every cell that can be reached or faced in the turns left, nearest first.
fn survey(view: &View) -> Vec<Sight> {
    let start = view.map.you();
    let mut seen = HashSet::from([start]);
    let mut frontier = VecDeque::from([(start, None, view.turns)]);
    let mut sights = Vec::new();
    while let Some((place, first_key, turns)) = frontier.pop_front() {
        for direction in DIRECTIONS {
            let next = place.toward(direction);
            if !seen.insert(next) {
                continue;
            }
            let symbol = view.map.at(next);
            let first_key = first_key.unwrap_or(direction);
            sights.push(Sight { symbol, first_key });
            let blocked = matches!(symbol, WALL | DARKNESS) || Monster::of(symbol).is_some();
            if !blocked && turns > 1 {
                frontier.push_back((next, Some(first_key), turns - 1));
            }
        }
    }
    sights
}

/// Endless keys, drawn evenly from an ASCII set.
pub fn random_keys(set: &str, seed: u16) -> impl Iterator<Item = char> {
    let mut luck = Xoshiro256PlusPlus::seed_from_u64(seed.into());
    std::iter::repeat_with(move || char::from(set.as_bytes()[luck.random_range(0..set.len())]))
}
