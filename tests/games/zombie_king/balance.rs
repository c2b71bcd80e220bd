//! Looking first, picking fights and hunting banes is what wins.

use std::thread;

use super::bot::{Temper, random_keys};
use super::game::Game;
use super::referee::Referee;
use super::rules::{FLOOR, MONSTERS, WALL, objects};
use super::view::{DIRECTIONS, Ending, View, sorted};

const SEEDS: u16 = 1000;
/// Far more than any game takes.
const MOST_KEYS: usize = 100_000;
/// Without T, which only hastens a random player's death. It is kept for when there is no way out.
const PLAYING_KEYS: &str = "NSEW%,-/;<>?";

struct Outcome {
    won: bool,
    keys: String,
    level: i32,
}

/// Plays one game to its end, with `choose` picking each key.
fn play(seed: u16, mut choose: impl FnMut(&View) -> char) -> Outcome {
    let mut game = Game::new(seed);
    let mut view = game.view();
    let mut keys = String::new();
    while view.ending.is_none() {
        assert!(keys.len() < MOST_KEYS, "seed {seed} never ends");
        let key = choose(&view);
        keys.push(key);
        view = game.press(key);
    }
    Outcome {
        won: view.ending == Some(Ending::Won),
        keys,
        level: view.level,
    }
}

fn play_as(temper: Temper, seed: u16) -> Outcome {
    play(seed, |view| temper.choose(view))
}

fn play_at_random(seed: u16) -> Outcome {
    let mut keys = random_keys(PLAYING_KEYS, seed);
    let is_walled_in = |view: &View| {
        DIRECTIONS
            .iter()
            .all(|&way| view.map.at(view.map.you().toward(way)) == WALL)
    };
    play(seed, |view| {
        if is_walled_in(view) {
            'T'
        } else {
            keys.next().expect("they are endless")
        }
    })
}

fn median(values: impl Iterator<Item = usize>) -> usize {
    let mut values: Vec<_> = values.collect();
    values.sort_unstable();
    values[values.len() / 2]
}

/// Plays every seed and prints a row of figures. Returns the wins and the median of keys.
fn measure(player: &str, play: fn(u16) -> Outcome) -> (usize, usize) {
    let cores = thread::available_parallelism().map_or(1, usize::from);
    let mut workers = Vec::new();
    for first in 0..cores {
        let seeds = (0..SEEDS).skip(first).step_by(cores);
        workers.push(thread::spawn(move || seeds.map(play).collect::<Vec<_>>()));
    }
    let mut outcomes = Vec::new();
    for worker in workers {
        outcomes.extend(worker.join().unwrap());
    }
    let wins = outcomes.iter().filter(|outcome| outcome.won).count();
    let keys = median(outcomes.iter().map(|outcome| outcome.keys.len()));
    let level = median(outcomes.iter().map(|outcome| outcome.level as usize));
    println!("{player:20} wins {wins:3} of {SEEDS}; median {keys:4} keys, level {level}");
    (wins, keys)
}

#[test]
#[ignore = "plays 4,000 games"]
fn odds_over_a_thousand_seeds() {
    let (careful, keys) = measure("careful", |seed| play_as(Temper::Careful, seed));
    let (rash, _) = measure("attacks everything", |seed| {
        play_as(Temper::AttacksEverything, seed)
    });
    let (shy, _) = measure("fights only the King", |seed| {
        play_as(Temper::FightsOnlyTheKing, seed)
    });
    let (random, _) = measure("random keys", play_at_random);
    println!(
        "the careful keys for seed 0, as in win.play: {}",
        play_as(Temper::Careful, 0).keys
    );
    assert!((250..=600).contains(&careful) && (300..=1500).contains(&keys));
    assert!(rash < 100 && shy < 250 && random < 10);
}

#[test]
fn careful_games_keep_every_rule_meet_everything_and_end_both_ways() {
    let mut found = String::new();
    let mut endings = Vec::new();
    for seed in 0..3 {
        let mut referee = Referee::new(seed);
        let mut keys = 0;
        while referee.view.ending.is_none() {
            assert!(keys < MOST_KEYS, "seed {seed} never ends");
            referee.press(Temper::Careful.choose(&referee.view));
            keys += 1;
        }
        found += &referee.found;
        endings.extend(referee.view.ending);
    }
    let monsters = MONSTERS.map(|monster| monster.symbol);
    let everything = objects()
        .map(|(symbol, _)| symbol)
        .chain(monsters)
        .chain([WALL, FLOOR]);
    assert_eq!(sorted(found.chars()), sorted(everything));
    assert!(endings.contains(&Ending::Won) && endings.contains(&Ending::Died));
}

#[test]
fn careless_players_seldom_win() {
    let mut wins = 0;
    for seed in 0..8 {
        wins += usize::from(play_as(Temper::AttacksEverything, seed).won);
        wins += usize::from(play_as(Temper::FightsOnlyTheKing, seed).won);
        wins += usize::from(play_at_random(seed).won);
    }
    // At the targets' limits, these 24 games would hold two wins on average.
    assert!(wins <= 4);
}
