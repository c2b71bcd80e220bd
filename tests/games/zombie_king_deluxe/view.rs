//! What a player sees: the words of the cell view, and the tiles.

use lowres::Frame;

use super::tiles;
use crate::zombie_king::rules::{WALL, YOU};

/// The map shows this many cells each way, with you in the middle.
pub const SIDE: usize = 9;
pub const MIDDLE: usize = SIDE * SIDE / 2;
/// Each key, and how far it goes in [`View::map`].
pub const WAYS: [(char, isize); 4] = [
    ('N', -(SIDE as isize)),
    ('S', SIDE as isize),
    ('E', 1),
    ('W', -1),
];

#[derive(Clone, Debug, PartialEq)]
pub struct View {
    pub rows: Vec<String>,
    /// The symbols of the tiles, row by row.
    pub map: Vec<char>,
    /// The symbols of the tiles in the pack.
    pub pack: String,
    pub level: i32,
    pub turns: i32,
    pub hp: i32,
    pub skill: i32,
    /// Strength slain toward the next skill.
    pub practice: i32,
    pub score: i32,
    pub attack: i32,
}

impl View {
    pub fn read(frame: &Frame) -> Self {
        let cells = frame.cells().to_string();
        let mut rows: Vec<String> = cells.lines().map(String::from).collect();
        // A passing flash over the hero can happen to spell a character.
        for row in &mut rows[6..=8] {
            row.replace_range(8..=10, "~~~");
        }
        let number = |row: usize, column: usize| {
            let mut numbers = rows[row][column..].split(|c: char| !c.is_ascii_digit());
            let first = numbers.find_map(|digits| digits.parse().ok());
            first.unwrap_or_else(|| panic!("no number on row {row} of\n{cells}"))
        };
        let tile = |at: usize| match at {
            MIDDLE => YOU,
            // Beyond the outer wall there are no tiles.
            _ => tiles::read(frame, 2 + at % SIDE * 8, 9 + at / SIDE * 8).unwrap_or(WALL),
        };
        let weapons = (0..8).map(|slot| (80 + slot % 4 * 12, 43 + slot / 4 * 12));
        let slots = weapons.chain((0..5).map(|slot| (80 + slot * 10, 73)));
        Self {
            map: (0..SIDE * SIDE).map(tile).collect(),
            pack: slots
                .filter_map(|(x, y)| tiles::read(frame, x, y))
                .collect(),
            level: number(0, 0),
            turns: number(0, 10),
            hp: number(0, 20),
            skill: number(2, 20),
            practice: number(3, 20),
            score: number(4, 20),
            attack: number(5, 20),
            rows,
        }
    }

    /// What lies in the direction of that key, if it is one.
    pub fn beside(&self, key: char) -> Option<char> {
        let (_, step) = WAYS.into_iter().find(|(way, _)| *way == key)?;
        Some(self.map[MIDDLE.strict_add_signed(step)])
    }

    /// The rows that describe the four neighbours, with single spaces.
    pub fn neighbours(&self) -> Vec<String> {
        let squeeze = |row: &String| Vec::from_iter(row.split_whitespace()).join(" ");
        self.rows[14..18].iter().map(squeeze).collect()
    }

    pub fn news(&self) -> &str {
        &self.rows[18]
    }

    pub fn detail(&self) -> &str {
        &self.rows[19]
    }

    pub fn advice(&self) -> &str {
        &self.rows[20]
    }

    pub fn says(&self, text: &str) -> bool {
        self.rows.iter().any(|row| row.contains(text))
    }

    pub fn is_over(&self) -> bool {
        self.advice() == "PRESS ENTER TO PLAY AGAIN."
    }
}
