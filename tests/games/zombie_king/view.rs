//! What a player can read on the screen, parsed from the cell view and nothing else.

use std::collections::BTreeSet;
use std::ops::Range;

use super::rules::{DARKNESS, WALL, YOU};

pub const MAP_TOP: usize = 4;
pub const MAP_COLUMNS: usize = 21;
pub const MAP_ROWS: usize = 12;
pub const DIRECTIONS: [char; 4] = ['N', 'S', 'E', 'W'];
const PANEL: Range<usize> = 22..32;
const MESSAGE: Range<usize> = 5..32;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Place {
    pub column: usize,
    pub row: usize,
}

impl Place {
    /// Where every level begins.
    pub const START: Self = Self { column: 10, row: 6 };

    pub fn toward(self, direction: char) -> Self {
        let Self { column, row } = self;
        match direction {
            'N' => Self {
                column,
                row: row - 1,
            },
            'S' => Self {
                column,
                row: row + 1,
            },
            'E' => Self {
                column: column + 1,
                row,
            },
            'W' => Self {
                column: column - 1,
                row,
            },
            _ => panic!("{direction:?} is no direction"),
        }
    }
}

/// The symbols of a level, a row at a time.
#[derive(Clone, Debug, PartialEq)]
pub struct Map(Vec<String>);

impl Map {
    /// A level on arrival: darkness inside a ring of wall, with the player in the middle.
    pub fn fresh() -> Self {
        let wall = WALL.to_string().repeat(MAP_COLUMNS);
        let dark = DARKNESS.to_string().repeat(MAP_COLUMNS - 2);
        let mut rows = vec![format!("{WALL}{dark}{WALL}"); MAP_ROWS];
        rows[0].clone_from(&wall);
        rows[MAP_ROWS - 1] = wall;
        let mut map = Self(rows);
        map.set(Place::START, YOU);
        map
    }

    pub fn at(&self, place: Place) -> char {
        char::from(self.0[place.row].as_bytes()[place.column])
    }

    pub fn set(&mut self, place: Place, symbol: char) {
        self.0[place.row].replace_range(place.column..=place.column, &symbol.to_string());
    }

    pub fn count(&self, symbol: char) -> usize {
        self.0.iter().map(|row| row.matches(symbol).count()).sum()
    }

    /// Where the player stands.
    pub fn you(&self) -> Place {
        for (row, text) in self.0.iter().enumerate() {
            if let Some(column) = text.find(YOU) {
                return Place { column, row };
            }
        }
        panic!("the player is not on the map");
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    Died,
}

/// One screen of the game.
#[derive(Clone, Debug, PartialEq)]
pub struct View {
    /// Once the game is over, the ending covers it.
    pub map: Map,
    pub level: i32,
    pub turns: i32,
    pub skill: i32,
    pub score: i32,
    pub hp: i32,
    pub weapon: String,
    pub attack: i32,
    /// The symbols carried, in character order.
    pub pack: String,
    /// What just happened, as one line.
    pub message: String,
    /// The bottom row, where a teleport is announced.
    pub notice: String,
    pub ending: Option<Ending>,
}

impl View {
    pub fn read(cells: &str) -> Self {
        let rows: Vec<String> = cells.lines().map(|row| format!("{row:32}")).collect();
        let words = |lines: Range<usize>, columns: Range<usize>| {
            let mut words = Vec::new();
            for row in &rows[lines] {
                words.extend(row[columns.clone()].split_whitespace());
            }
            words.join(" ")
        };
        let number = |row: usize, label: &str| {
            let text = words(row..row + 1, PANEL);
            if let Some(rest) = text.strip_prefix(label)
                && let Ok(number) = rest.trim().parse()
            {
                return number;
            }
            panic!("no {label} in row {row} of\n{cells}");
        };
        let map = rows[MAP_TOP..][..MAP_ROWS]
            .iter()
            .map(|row| row[..MAP_COLUMNS].to_owned());
        let ending = if cells.contains("YOU WIN!") {
            Some(Ending::Won)
        } else if cells.contains("YOU HAVE DIED") {
            Some(Ending::Died)
        } else {
            None
        };
        Self {
            map: Map(map.collect()),
            level: number(4, "LEVEL"),
            turns: number(5, "TURNS"),
            skill: number(6, "SKILL"),
            score: number(7, "SCORE"),
            hp: number(8, "HP"),
            weapon: words(11..12, PANEL),
            attack: number(12, "ATT"),
            pack: sorted(words(14..16, PANEL).replace(' ', "").chars()),
            message: words(17..20, MESSAGE),
            notice: words(20..21, 0..32),
            ending,
        }
    }

    /// The odds in the message, which must state some.
    pub fn odds(&self) -> i32 {
        if let Some((_, rest)) = self.message.split_once("ODDS ")
            && let Some((odds, _)) = rest.split_once('%')
        {
            return odds.parse().expect("the odds are a number");
        }
        panic!("no odds in {:?}", self.message);
    }

    /// The message holds these whole words.
    #[track_caller]
    pub fn assert_says(&self, words: &str) {
        let padded = format!(" {} ", self.message);
        assert!(
            padded.contains(&format!(" {words} ")),
            "no {words:?} in {:?}",
            self.message
        );
    }
}

/// The distinct symbols in character order, as in [`View::pack`].
pub fn sorted(symbols: impl Iterator<Item = char>) -> String {
    let distinct: BTreeSet<char> = symbols.collect();
    distinct.into_iter().collect()
}
