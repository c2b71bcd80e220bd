//! Colours, portraits, sounds and the manual.

use std::collections::HashSet;
use std::time::Duration;

use super::game::{Game, Stage, cartridge};
use super::rules::{
    FIRST_KING_LEVEL, FLOOR, KING, MONSTERS, TREASURE, WALL, WEAPONS, WEARABLES, name_of, objects,
};
use super::view::{MAP_TOP, Place};

type Colour = [u8; 3];

fn looking_north_at(symbol: char) -> Game {
    let mut game = Stage::new()
        .deck(&symbol.to_string())
        .hero(FIRST_KING_LEVEL, 40, 0)
        .start(0);
    game.press('N');
    game
}

/// A cell's last column is never part of its glyph.
fn background(game: &Game, place: Place) -> Colour {
    game.console
        .frame()
        .pixel(4 * place.column + 3, 6 * (MAP_TOP + place.row))
}

/// The pixels of the picture beside the message.
fn portrait(game: &Game) -> Vec<Colour> {
    let frame = game.console.frame();
    let mut pixels = Vec::new();
    for y in 102..120 {
        for x in 0..20 {
            pixels.push(frame.pixel(x, y));
        }
    }
    pixels
}

#[test]
fn each_kind_of_thing_has_its_own_colour_and_each_thing_its_own_portrait() {
    let kinds: [Vec<char>; 7] = [
        vec![FLOOR],
        vec![WALL],
        WEAPONS.map(|weapon| weapon.symbol).into(),
        WEARABLES.map(|(symbol, _)| symbol).into(),
        TREASURE.map(|(symbol, _)| symbol).into(),
        MONSTERS
            .iter()
            .map(|monster| monster.symbol)
            .filter(|&s| s != KING)
            .collect(),
        vec![KING],
    ];
    let north = Place::START.toward('N');
    let mut colours = HashSet::from([background(&Game::new(0), north)]);
    let mut portraits = HashSet::new();
    for kind in kinds {
        let mut colours_of_kind = HashSet::new();
        for &symbol in &kind {
            let game = looking_north_at(symbol);
            colours_of_kind.insert(background(&game, north));
            assert!(
                portraits.insert(portrait(&game)),
                "{symbol:?} looks like another thing"
            );
        }
        assert_eq!(colours_of_kind.len(), 1, "{kind:?} differ in colour");
        assert!(
            colours.is_disjoint(&colours_of_kind),
            "{kind:?} share their colour"
        );
        colours.extend(colours_of_kind);
    }
}

/// The sound of the last key, once those before it have died away.
fn sound_of(stage: Stage, keys: &str) -> Vec<i16> {
    let (before, last) = keys.split_at(keys.len() - 1);
    let mut game = stage.start(0);
    game.press(before);
    game.console.run_for(Duration::from_secs(2)).unwrap();
    game.console.listen();
    game.press(last);
    game.console.run_for(Duration::from_secs(1)).unwrap();
    game.console.take_sound()
}

#[test]
fn every_act_has_its_own_sound() {
    let east = |things| Stage::new().east(things);
    let acts = [
        ("look", Stage::new().deck(" "), "E"),
        ("see a monster", Stage::new().deck("A"), "E"),
        ("walk", east(" "), "E"),
        ("bump", east("#"), "E"),
        ("take a weapon", east("/"), "E"),
        ("wield", east("/"), "E/"),
        ("take treasure", east("$"), "E"),
        ("drink", east("!"), "E"),
        ("slay", east("A").hero(1, 40, 900), "E"),
        ("miss", east("W"), "E"),
        ("teleport", Stage::new(), "T"),
        ("win", east("Z").hero(1, 40, 900), "E"),
        ("die", east("W").hero(1, 1, 0), "E"),
    ];
    let is_silent = |sound: &[i16]| sound.iter().all(|sample| sample.unsigned_abs() < 100);
    let mut sounds = HashSet::new();
    for (act, stage, keys) in acts {
        let sound = sound_of(stage, keys);
        assert!(!is_silent(&sound), "{act} is silent");
        assert!(sounds.insert(sound), "{act} sounds like another act");
    }
    assert!(is_silent(&sound_of(Stage::new(), "X")));
}

#[test]
fn the_manual_holds_the_keys_and_both_tables() {
    let cartridge = cartridge();
    let lines = cartridge
        .text()
        .lines()
        .filter_map(|line| line.strip_prefix("REM HELP: "));
    let lines: Vec<&str> = lines.collect();
    assert!(lines.iter().all(|line| line.len() <= 72));

    let words: Vec<&str> = lines
        .iter()
        .flat_map(|line| line.split_whitespace())
        .collect();
    let manual = words.join(" ");
    let mut entries =
        Vec::from(["N S E W", "T TELEPORT", "# WALL", ": DARKNESS", "@ YOU"].map(String::from));
    for (symbol, name) in objects() {
        entries.push(format!("{symbol} {name}"));
    }
    for weapon in WEAPONS {
        entries.push(format!("{} {} ", weapon.name, weapon.attack));
    }
    for monster in MONSTERS {
        let mut entry = format!("{} {} {} ", monster.symbol, monster.name, monster.strength);
        if let Some(bane) = monster.bane {
            entry += &format!("{bane} {}", name_of(bane));
        }
        entries.push(entry);
    }
    for entry in entries {
        assert!(manual.contains(&entry), "the manual lacks {entry:?}");
    }
}
