//! Recognises the 8×8 tiles in a frame, by the pictures of those names in the listing.

use std::collections::HashMap;
use std::sync::LazyLock;

use lowres::Frame;

use super::game::LISTING;
use crate::zombie_king::rules::{DARKNESS, FLOOR, MONSTERS, WALL, objects};

type Pixels = [[u8; 3]; 64];

/// The colour behind a thing in the pack.
const NAVY: usize = 13;

/// Every thing that a cell can show, with its name.
pub fn things() -> impl Iterator<Item = (char, &'static str)> {
    let monsters = MONSTERS.map(|monster| (monster.symbol, monster.name));
    let scenery = [(WALL, "WALL"), (FLOOR, "FLOOR"), (DARKNESS, "DARKNESS")];
    objects().chain(monsters).chain(scenery)
}

/// The DATA of an asset, after its kind and number.
fn asset(heading: &str) -> impl Iterator<Item = &'static str> {
    let start = LISTING.find(&format!("REM {heading}\n")).expect(heading);
    let lines = LISTING[start..].lines().skip(2);
    lines.map_while(|line| Some(line.strip_prefix("DATA ")?.trim_matches('"')))
}

/// The colour of each pixel, where 0 is clear.
fn picture(name: &str) -> Vec<usize> {
    asset(&format!("PICTURE {}", name.replace(' ', "_")))
        .flat_map(str::chars)
        .map(|ink| ink.to_digit(16).unwrap_or(0) as usize)
        .collect()
}

static SYMBOLS: LazyLock<HashMap<Pixels, char>> = LazyLock::new(|| {
    let palette: Vec<[u8; 3]> = asset("PALETTE COLOURS")
        .flat_map(|line| line.split(','))
        .map(|shade| shade.parse::<u8>().unwrap())
        .map(|shade| [shade / 16, shade / 4 % 4, shade % 4].map(|part| part * 85))
        .collect();
    let mut symbols = HashMap::new();
    for (symbol, name) in things() {
        let inks = picture(name);
        for ground in [picture("FLOOR"), vec![NAVY; 64]] {
            let is_seen = |at: usize| inks[at] > 0 || symbol == DARKNESS;
            let colour = |at| palette[if is_seen(at) { inks[at] } else { ground[at] }];
            symbols.insert(std::array::from_fn(colour), symbol);
        }
    }
    symbols
});

/// The symbol of the thing whose tile has its corner there.
pub fn read(frame: &Frame, left: usize, top: usize) -> Option<char> {
    let pixels: Pixels = std::array::from_fn(|at| frame.pixel(left + at % 8, top + at / 8));
    SYMBOLS.get(&pixels).copied()
}

#[test]
fn any_two_tiles_differ_in_a_third_of_their_pixels() {
    let pictures: Vec<_> = things().map(|(_, name)| (name, picture(name))).collect();
    for (index, (name, inks)) in pictures.iter().enumerate() {
        assert_eq!(inks.len(), 64, "{name}");
        for (other, other_inks) in &pictures[..index] {
            let differing = inks.iter().zip(other_inks).filter(|(a, b)| a != b).count();
            assert!(differing >= 64 / 3, "{name} and {other}: {differing}");
        }
    }
}
