//! Judges a game key by key: all that the screen shows must follow from the rules.

use super::game::Game;
use super::rules::{
    CROWN_SCORE, DARKNESS, FIRST_KING_LEVEL, FLOOR, FULL_HP, KING, MONSTERS, Monster, POTION,
    POTION_HP, STRENGTH_A_SKILL, TURNS_A_LEVEL, WALL, Weapon, YOU, name_of, worth,
};
use super::view::{DIRECTIONS, Ending, Map, View, sorted};

pub const KILLED_BY_TELEPORT: &str = "YOU ARE KILLED BY THE SORCERER'S TELEPORT";

/// A game, with what the rules need to know of its past.
pub struct Referee {
    game: Game,
    pub view: View,
    strength_slain: i32,
    /// Every symbol that a look has found.
    pub found: String,
}

impl Referee {
    pub fn new(seed: u16) -> Self {
        let game = Game::new(seed);
        Self {
            view: game.view(),
            game,
            strength_slain: 0,
            found: String::new(),
        }
    }

    /// Presses a key, and checks the screen against the one that the rules say is due.
    pub fn press(&mut self, key: char) {
        let shown = self.game.press(key);
        let mut due = self.view.clone();
        if self.view.ending.is_some() {
            if key == '\n' {
                self.strength_slain = 0;
                due = Game::new(0).view();
            }
        } else if key == 'T' {
            teleport(&mut due);
        } else if DIRECTIONS.contains(&key) {
            self.act(key, &mut due, &shown);
        } else if let Some(weapon) = Weapon::of(key)
            && due.pack.contains(key)
        {
            shown.assert_says(&format!("YOU WIELD THE {}", weapon.name));
            due.weapon = weapon.name.into();
            due.attack = weapon.attack;
            due.message.clone_from(&shown.message);
            due.notice.clone_from(&shown.notice);
        }
        if self.view.ending.is_none() && due.ending.is_some() {
            due.map = shown.map.clone();
        }
        assert_eq!(shown, due, "after {key:?} in {:#?}", self.view);
        self.view = shown;
    }

    /// Where luck decides, takes the outcome from the screen and checks that it was possible.
    fn act(&mut self, direction: char, due: &mut View, shown: &View) {
        due.message.clone_from(&shown.message);
        due.notice.clone_from(&shown.notice);
        let here = due.map.you();
        let there = here.toward(direction);
        let thing = due.map.at(there);
        if thing == WALL {
            shown.assert_says("A WALL BLOCKS THE WAY.");
            return;
        }
        if shown.message == KILLED_BY_TELEPORT {
            // It hides what the last turn brought.
            assert_eq!((due.turns, shown.hp, shown.level), (1, 0, due.level + 1));
            return due.clone_from(shown);
        }
        if thing == DARKNESS {
            // A teleport takes the map away before it is shown.
            if due.turns > 1 {
                self.look(shown.map.at(there), shown);
                due.map.set(there, shown.map.at(there));
            }
        } else if let Some(monster) = Monster::of(thing) {
            if self.blow(monster, due, shown) {
                due.map.set(there, FLOOR);
            }
        } else {
            pick_up(thing, due, shown);
            due.map.set(here, FLOOR);
            due.map.set(there, YOU);
        }
        due.turns -= 1;
        if due.turns == 0 && due.ending.is_none() {
            teleport(due);
        }
    }

    fn look(&mut self, thing: char, shown: &View) {
        self.found.push(thing);
        shown.assert_says(&format!("YOU LOOK AND SEE THE {}", name_of(thing)));
        let Some(monster) = Monster::of(thing) else {
            return;
        };
        shown.assert_says(&format!("STR {}", monster.strength));
        assert_eq!(
            shown.odds(),
            monster.odds(shown.attack, shown.skill, &shown.pack)
        );
        if thing == KING {
            assert!(shown.level >= FIRST_KING_LEVEL && shown.map.count(KING) == 1);
        } else {
            let mut allowed = MONSTERS.iter().take(3 * shown.level as usize);
            assert!(
                allowed.any(|allowed| allowed.symbol == thing),
                "{thing} came too early"
            );
        }
    }

    /// Returns whether it slew the monster.
    fn blow(&mut self, monster: Monster, due: &mut View, shown: &View) -> bool {
        shown.assert_says(&format!("THE {} STR {}", monster.name, monster.strength));
        if let Some(rest) = shown.message.strip_prefix("YOU MISS! ") {
            let (wound, _) = rest.split_once(' ').expect("words follow");
            let wound = wound.parse().expect("a wound");
            assert!((1..=monster.worst_wound(&due.pack)).contains(&wound));
            if shown.level == due.level {
                assert_eq!(shown.odds(), monster.odds(due.attack, due.skill, &due.pack));
            }
            hurt(due, wound);
            return false;
        }
        shown.assert_says("YOU SLAY");
        self.strength_slain += monster.strength;
        due.skill = self.strength_slain / STRENGTH_A_SKILL;
        due.score += monster.strength;
        if monster.symbol == KING {
            due.score += CROWN_SCORE;
            due.ending = Some(Ending::Won);
        }
        true
    }
}

fn pick_up(thing: char, due: &mut View, shown: &View) {
    match thing {
        FLOOR => shown.assert_says("YOU WALK ON."),
        POTION => {
            shown.assert_says("YOU DRINK THE POTION");
            due.hp = FULL_HP.min(due.hp + POTION_HP);
        }
        _ => {
            shown.assert_says(&format!("YOU TAKE THE {}", name_of(thing)));
            due.pack = sorted(due.pack.chars().chain([thing]));
            due.score += worth(thing);
        }
    }
}

fn teleport(due: &mut View) {
    due.notice = format!("TELEPORTED UNARMED! {} HP LOST", due.level);
    hurt(due, due.level);
    for outdated in ["TYPE ", "ODDS ", "YOU WIELD", "A WALL BLOCKS"] {
        if let Some((still_true, _)) = due.message.split_once(outdated) {
            due.message = still_true.trim_end().into();
        }
    }
    if due.ending.is_some() {
        due.message = KILLED_BY_TELEPORT.into();
    }
    due.level += 1;
    due.turns = TURNS_A_LEVEL;
    due.map = Map::fresh();
    due.pack.retain(|symbol| Weapon::of(symbol).is_none());
    due.weapon = "NO WEAPON".into();
    due.attack = 0;
}

fn hurt(due: &mut View, wound: i32) {
    due.hp = 0.max(due.hp - wound);
    if due.hp == 0 {
        due.ending = Some(Ending::Died);
    }
}
