//! Players that know the manual, see only the frame and press only keys.

use std::collections::VecDeque;

use super::referee::{FULL_HP, odds, toll};
use super::view::{MIDDLE, SIDE, View, WAYS};
use crate::zombie_king::rules::{DARKNESS, FLOOR, KING, Monster, POTION, POTION_HP, WALL, Weapon};

/// The least odds at which a bot attacks. In all else the bots play the same.
#[derive(Clone, Copy)]
pub struct Bot {
    monsters: i32,
    king: i32,
}

impl Bot {
    pub const CAREFUL: Self = Self {
        monsters: 70,
        king: 50,
    };
    pub const ATTACKS_EVERYTHING: Self = Self {
        monsters: 0,
        king: 0,
    };

    /// Wields the best weapon, then heads for the King, the nearest thing it wants, or the dark.
    pub fn choose(self, view: &View) -> char {
        let weapons = view.pack.chars().filter_map(Weapon::of);
        if let Some(best) = weapons.max_by_key(|weapon| weapon.attack)
            && best.attack > view.attack
        {
            return best.symbol;
        }
        let wanted = survey(view)
            .into_iter()
            .filter(|&(symbol, _)| self.wants(symbol, view));
        let first = wanted.min_by_key(|&(symbol, _)| (symbol != KING, symbol == DARKNESS));
        first.map_or('T', |(_, key)| key)
    }

    fn wants(self, symbol: char, view: &View) -> bool {
        let is_doomed = view.hp <= toll(view.level);
        match (symbol, Monster::of(symbol)) {
            (KING, Some(king)) => odds(king, view) >= self.king || is_doomed,
            (_, Some(monster)) => odds(monster, view) >= self.monsters,
            (POTION, _) => view.hp + POTION_HP / 2 <= FULL_HP,
            _ => symbol != FLOOR && symbol != WALL,
        }
    }
}

/// What can be reached on the screen in the turns left, nearest first, with the first key there.
fn survey(view: &View) -> Vec<(char, char)> {
    let mut seen = [false; SIDE * SIDE];
    seen[MIDDLE] = true;
    let mut frontier = VecDeque::from([(MIDDLE, None, view.turns)]);
    let mut sights = Vec::new();
    while let Some((place, first_key, turns)) = frontier.pop_front() {
        for (key, step) in WAYS {
            let next = place.strict_add_signed(step);
            if std::mem::replace(&mut seen[next], true) {
                continue;
            }
            let (symbol, first_key) = (view.map[next], first_key.unwrap_or(key));
            sights.push((symbol, first_key));
            let blocks = matches!(symbol, WALL | DARKNESS) || Monster::of(symbol).is_some();
            let inside = 1..SIDE - 1;
            let is_inside = inside.contains(&(next % SIDE)) && inside.contains(&(next / SIDE));
            if !blocks && is_inside && turns > 1 {
                frontier.push_back((next, Some(first_key), turns - 1));
            }
        }
    }
    sights
}
