//! The states that have been reached, and the choice of one to go on from.
//!
//! A *feature* is something to tell states apart by: the branches just taken, one variable, a pair of
//! variables, or all of them. Each value that a feature has had is a *cell*, which keeps one play that
//! got there. A feature is chosen first and a cell second, so a clock or a random number, however many
//! values it has, takes only its own share of the tries.
//!
//! A *branch* here is any instruction's address, with the [`count_bit`] of its runs in one turn.

use std::collections::{HashMap, HashSet};
use std::hash::BuildHasher;
use std::sync::Arc;

use foldhash::quality::FixedState;

use super::dice::Dice;
use super::play::Play;
use crate::basic::Program;
use crate::basic::vm::{Fingerprint, Vm};

/// A program's later variables do not tell states apart.
const MOST_VARIABLES: usize = 400;
/// How many of the variables that change are looked at in pairs.
const MOST_PAIRED: usize = 48;
/// The most cells of one feature. A pair gets a quarter as many.
const MOST_CELLS: usize = 2048;
/// With this many values known, those whose cells have been replaced are forgotten.
const MOST_KNOWN: usize = 3_000_000;
/// After so many tries from a cell, its play may be a dead end, and another may take its place.
const PATIENCE: u32 = 12;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Feature {
    Branches,
    /// By its index in [`readings`].
    One(usize),
    Pair(usize, usize),
    All,
}

/// A feature, and a hash of it with its value.
pub type Sighting = (Feature, u64);

struct Cell {
    /// The hash in its [`Sighting`].
    key: u64,
    /// `None` once it has been dropped to save memory.
    play: Option<Arc<Play>>,
    /// The tries that started here or came by.
    visits: u32,
    /// The tries that started from this play.
    starts: u32,
}

/// The cells of one feature.
#[derive(Default)]
struct Group {
    cells: Vec<Cell>,
    /// How many there have been. When the group is full, a new cell replaces the oldest.
    total: usize,
}

pub struct Archive {
    groups: Vec<Group>,
    group_of: HashMap<Feature, usize, FixedState>,
    /// The indices of the groups of each kind of feature.
    kinds: [Vec<usize>; 4],
    /// For each value that was seen, the group and index that its cell had.
    known: HashMap<u64, (u32, u32), FixedState>,
    /// The readings that have had more than one value.
    paired: Vec<usize>,
    /// For each address, a bit for each range of how often it has run in one turn.
    branches: Vec<u8>,
    /// Each play that a cell holds or has lately held, so that its memory is counted once.
    plays: Vec<Arc<Play>>,
    bytes: usize,
    most_bytes: usize,
}

/// The fingerprints of a program's variables, and of the state that no variable shows.
pub fn readings(vm: &Vm) -> Vec<Fingerprint> {
    let variables = vm.program().variables.iter().take(MOST_VARIABLES);
    vm.hidden_fingerprints()
        .into_iter()
        .chain(variables.map(|variable| vm.fingerprint(variable)))
        .collect()
}

/// The bit for a count: 1, 2, 3, 4 to 7, 8 to 15, 16 to 31, 32 to 127, or more.
pub fn count_bit(count: u32) -> u8 {
    1 << [1, 2, 3, 7, 15, 31, 127].partition_point(|&highest| highest < count)
}

fn sighting(feature: Feature, value: impl std::hash::Hash) -> Sighting {
    (feature, FixedState::default().hash_one((feature, value)))
}

impl Archive {
    pub fn new(program: &Program, most_bytes: usize) -> Self {
        Self {
            groups: Vec::new(),
            group_of: HashMap::default(),
            kinds: Default::default(),
            known: HashMap::default(),
            paired: Vec::new(),
            branches: vec![0; program.code.len()],
            plays: Vec::new(),
            bytes: 0,
            most_bytes,
        }
    }

    pub fn is_new_branch(&self, address: usize, bit: u8) -> bool {
        self.branches[address] & bit == 0
    }

    /// Remembers the branches, and returns a sighting of the first that is new.
    pub fn add_branches(&mut self, branches: &[(usize, u8)]) -> Option<Sighting> {
        let first = *branches
            .iter()
            .find(|&&(address, bit)| self.is_new_branch(address, bit))?;
        for &(address, bit) in branches {
            self.branches[address] |= bit;
        }
        Some(sighting(Feature::Branches, first))
    }

    /// How many values the feature has had.
    fn total(&self, feature: Feature) -> usize {
        self.group_of
            .get(&feature)
            .map_or(0, |&group| self.groups[group].total)
    }

    /// The features whose values differ between two sets of readings.
    pub fn sightings(&self, before: &[Fingerprint], now: &[Fingerprint]) -> Vec<Sighting> {
        let has_changed = |index: usize| before.get(index) != Some(&now[index]);
        let changed = (0..now.len()).filter(|&index| has_changed(index));
        let mut sightings =
            Vec::from_iter(changed.map(|index| sighting(Feature::One(index), now[index])));
        if sightings.is_empty() {
            return sightings;
        }
        // In a pair, a number with many values counts only roughly, and a text with many not at all.
        let rough = |&index: &usize| match (now[index], self.total(Feature::One(index)) / 32) {
            (Fingerprint::Quarters(number), many @ 1..) => {
                Some((index, Fingerprint::Quarters(number >> (3 + many.ilog2()))))
            }
            (Fingerprint::Hash(_), 8..) => None,
            (exact, _) => Some((index, exact)),
        };
        let paired = Vec::from_iter(self.paired.iter().filter_map(rough));
        for (position, &(a, first)) in paired.iter().enumerate() {
            for &(b, second) in paired[..position]
                .iter()
                .filter(|(b, _)| has_changed(a) || has_changed(*b))
            {
                sightings.push(sighting(Feature::Pair(a, b), (first, second)));
            }
        }
        sightings.push(sighting(Feature::All, now));
        sightings
    }

    fn cell(&self, key: u64) -> Option<&Cell> {
        let &(group, index) = self.known.get(&key)?;
        Some(&self.groups[group as usize].cells[index as usize]).filter(|cell| cell.key == key)
    }

    /// How much it is worth to keep a play for this sighting: the more, the fewer values its feature has.
    pub fn worth(&self, &(feature, key): &Sighting) -> f32 {
        let share = if !self.known.contains_key(&key) {
            1.0
        } else if self
            .cell(key)
            .is_some_and(|cell| cell.play.is_none() || cell.starts >= PATIENCE)
        {
            0.05
        } else {
            return 0.0;
        };
        let weight = match feature {
            Feature::One(_) => 4.0,
            _ => 1.0,
        };
        share * weight / (1 + self.total(feature)) as f32
    }

    pub fn count_visits(&mut self, keys: &HashSet<u64, FixedState>) {
        for key in keys {
            if let Some(&(group, index)) = self.known.get(key) {
                let cell = &mut self.groups[group as usize].cells[index as usize];
                cell.visits += u32::from(cell.key == *key);
            }
        }
    }

    /// Keeps a play for those of its sightings that still need one.
    pub fn add(&mut self, play: Play, sightings: &[Sighting]) {
        let play = Arc::new(play);
        for &(feature, key) in sightings {
            if self.worth(&(feature, key)) == 0.0 {
                continue;
            }
            if let Some(&(group, index)) = self.known.get(&key) {
                let cell = &mut self.groups[group as usize].cells[index as usize];
                (cell.play, cell.starts) = (Some(play.clone()), 0);
            } else {
                self.add_cell(
                    feature,
                    Cell {
                        key,
                        play: Some(play.clone()),
                        visits: 0,
                        starts: 0,
                    },
                );
            }
        }
        if Arc::strong_count(&play) > 1 {
            self.bytes += play.footprint();
            self.plays.push(play);
        }
    }

    fn add_cell(&mut self, feature: Feature, cell: Cell) {
        if self.known.len() >= MOST_KNOWN {
            let groups = &self.groups;
            self.known.retain(|&key, &mut (group, index)| {
                groups[group as usize].cells[index as usize].key == key
            });
        }
        let number = *self.group_of.entry(feature).or_insert_with(|| {
            let kind = match feature {
                Feature::Branches => 0,
                Feature::One(_) => 1,
                Feature::Pair(..) => 2,
                Feature::All => 3,
            };
            self.kinds[kind].push(self.groups.len());
            self.groups.push(Group::default());
            self.groups.len() - 1
        });
        let group = &mut self.groups[number];
        let capacity = match feature {
            Feature::Pair(..) => MOST_CELLS / 4,
            _ => MOST_CELLS,
        };
        let index = group.total % capacity;
        self.known.insert(cell.key, (number as u32, index as u32));
        match group.cells.get_mut(index) {
            Some(oldest) => *oldest = cell,
            None => group.cells.push(cell),
        }
        group.total += 1;
        if let Feature::One(reading) = feature
            && group.total == 2
            && self.paired.len() < MOST_PAIRED
        {
            self.paired.push(reading);
        }
    }

    /// If the plays take too much memory, forgets some of those of the features with the most values.
    pub fn tidy(&mut self, dice: &mut Dice) {
        if self.bytes <= self.most_bytes {
            return;
        }
        // So many of each feature's newest cells keep their plays.
        let mut spared = 256;
        loop {
            self.plays.retain(|play| Arc::strong_count(play) > 1);
            self.bytes = self.plays.iter().map(|play| play.footprint()).sum();
            if self.bytes <= self.most_bytes / 4 * 3 {
                return;
            }
            for group in &mut self.groups {
                let (count, total) = (group.cells.len(), group.total);
                for (index, cell) in group.cells.iter_mut().enumerate() {
                    let age = (total - 1 - index) % count;
                    if age >= spared && dice.one_in(2) {
                        cell.play = None;
                    }
                }
            }
            spared /= 2;
        }
    }

    /// A play to go on from. It favours the cells that are newest and least visited.
    pub fn choose(&mut self, dice: &mut Dice) -> Option<Arc<Play>> {
        // Indices into `kinds`, each as often as its weight.
        let kind = *dice.pick(&[0, 0, 1, 1, 1, 1, 2, 2, 2, 3])?;
        let rivals = *dice.pick(&[1, 3, 9])?;
        let candidates = (0..rivals).filter_map(|_| self.candidate(kind, dice));
        let (group, index) = candidates.min_by_key(|&(group, index)| {
            let Group { cells, total } = &self.groups[group];
            u64::from(1 + cells[index].visits)
                .pow(2)
                .saturating_mul(*total as u64)
        })?;
        let cell = &mut self.groups[group].cells[index];
        cell.visits += 1;
        cell.starts += 1;
        cell.play.clone()
    }

    /// The group and index of a cell that has a play, from a random feature of this kind.
    fn candidate(&self, kind: usize, dice: &mut Dice) -> Option<(usize, usize)> {
        let group = *dice.pick(&self.kinds[kind])?;
        let Group { cells, total } = &self.groups[group];
        let indices = (0..8).map(|draw| {
            let ages = [4, 24, cells.len(), cells.len()][draw % 4].min(cells.len());
            (total - 1 - dice.below(ages)) % cells.len()
        });
        let index = indices
            .filter(|&index| cells[index].play.is_some())
            .min_by_key(|&index| cells[index].visits)?;
        Some((group, index))
    }
}
