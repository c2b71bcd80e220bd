//! Whole games, each key judged by the referee: care wins, and the dungeon is not dull.

use std::collections::HashSet;

use super::bot::Bot;
use super::game::Game;
use super::referee::{check_key, odds};
use super::tiles::things;
use super::view::{View, WAYS};
use crate::zombie_king::rules::{KING, Monster};

/// Far more than any game takes.
const MOST_KEYS: usize = 10_000;
const DULL_NEWS: [&str; 4] = [
    "YOU WALKED ON.",
    "A WALL BLOCKED THE WAY.",
    "YOU SAW THE FLOOR.",
    "YOU SAW THE WALL.",
];

#[derive(Default)]
struct Tally {
    wins: usize,
    monster_deaths: usize,
    teleport_deaths: usize,
    /// Those of each game.
    keys: Vec<String>,
    dull_keys: usize,
    /// Each time that the King stood beside the Scroll and an attack of 5 or more.
    king_odds: Vec<i32>,
    met: HashSet<char>,
}

impl Tally {
    fn of(bot: Bot, seeds: u16) -> Self {
        let mut tally = Self::default();
        for seed in 0..seeds {
            tally.play(bot, seed);
        }
        tally
    }

    fn play(&mut self, bot: Bot, seed: u16) {
        let mut game = Game::new(seed);
        let mut view = game.view();
        let mut keys = String::new();
        while !view.is_over() {
            assert!(keys.len() < MOST_KEYS, "seed {seed} never ends");
            self.look_around(&view);
            let key = bot.choose(&view);
            let after = game.press(key);
            check_key(&view, key, &after);
            self.dull_keys += usize::from(DULL_NEWS.contains(&after.news()));
            keys.push(key);
            view = after;
        }
        self.keys.push(keys);
        if view.says("YOU WIN!") {
            self.wins += 1;
        } else if view.says("KILLED BY THE TELEPORT.") {
            self.teleport_deaths += 1;
        } else {
            self.monster_deaths += 1;
        }
    }

    fn look_around(&mut self, view: &View) {
        for symbol in WAYS.iter().filter_map(|&(key, _)| view.beside(key)) {
            self.met.insert(symbol);
            if symbol == KING && view.attack >= 5 && view.pack.contains('?') {
                // The referee has checked that these are the odds on the screen.
                self.king_odds.push(odds(Monster::of(KING).unwrap(), view));
            }
        }
    }
}

fn check_targets(seeds: u16) {
    let (careful, rash) = std::thread::scope(|scope| {
        let rash = scope.spawn(|| Tally::of(Bot::ATTACKS_EVERYTHING, seeds));
        (Tally::of(Bot::CAREFUL, seeds), rash.join().unwrap())
    });
    let share = |wins: usize| wins as f64 / f64::from(seeds);
    let mut lengths: Vec<usize> = careful.keys.iter().map(String::len).collect();
    lengths.sort_unstable();
    let median = lengths[lengths.len() / 2];
    let dull = careful.dull_keys as f64 / lengths.iter().sum::<usize>() as f64;
    let (monster, teleport) = (careful.monster_deaths, careful.teleport_deaths);
    let king = *careful.king_odds.iter().min().expect("the King is faced");

    println!("careful: {} wins, median {median} keys", careful.wins);
    println!("attacking everything: {} wins", rash.wins);
    println!("careful deaths: {monster} by a monster, {teleport} by the teleport");
    println!("keys that show only floor or wall: {:.1}%", 100.0 * dull);
    println!("worst odds against the King, with the Scroll and ATT 5: {king}%");
    println!("careful keys of the first seeds: {:#?}", &careful.keys[..4]);

    assert!((0.3..=0.6).contains(&share(careful.wins)) && (250..=600).contains(&median));
    assert!(share(rash.wins) < 0.1);
    assert!(monster > teleport);
    assert!(dull < 0.4);
    assert!(king >= 25);
    assert_eq!(careful.met, things().map(|(symbol, _)| symbol).collect());
}

#[test]
fn targets_hold_over_sixty_seeds() {
    check_targets(60);
}

#[test]
#[ignore = "plays 2,000 games"]
fn targets_hold_over_a_thousand_seeds() {
    check_targets(1000);
}
