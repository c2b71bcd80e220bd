//! What the explorer learns from a run: which instructions ran, what they compared, and what the
//! variables hold.

use std::hash::{DefaultHasher, Hash, Hasher};

use super::Vm;
use crate::basic::bytecode::Op;
use crate::basic::memory::{Bank, Texts};
use crate::basic::number::remainder;
use crate::basic::operand::{Location, Operand};
use crate::basic::program::{Program, Variable};
use crate::basic::transfer::Value;
use crate::basic::world::Wait;
use crate::machine::clock::SECOND;

/// Enough passes of one comparison to go through a game's list of words.
const MOST_PASSES: u32 = 100;
const MOST_COMPARISONS: usize = 8192;
const LONGEST_TEXT: usize = 1024;
/// How many of an array's elements, or a string's characters, go into its fingerprint.
const FINGERPRINTED: usize = 1024;

/// The two sides of a comparison.
pub enum Sides {
    Numbers(f32, f32),
    Texts(String, String),
    /// An INSTR.
    Search {
        text: String,
        sought: String,
    },
}

/// A comparison that ran.
pub struct Compared {
    /// The instruction's address, and how often it had run before.
    pub site: (usize, u32),
    pub sides: Sides,
}

/// Watches every instruction of a run.
pub struct Probe {
    /// How often each instruction has run.
    counts: Vec<u32>,
    /// The addresses whose count is not 0.
    reached: Vec<usize>,
    /// If there are any, comparisons are logged: those of numbers, and those of strings that have one
    /// of these characters.
    marks: &'static [char],
    pub comparisons: Vec<Compared>,
}

impl Probe {
    pub fn new(program: &Program, marks: &'static [char]) -> Self {
        Self {
            counts: vec![0; program.code.len()],
            reached: Vec::new(),
            marks,
            comparisons: Vec::new(),
        }
    }

    /// Each address that has run since the last call, and how often.
    pub fn take_counts(&mut self) -> impl Iterator<Item = (usize, u32)> {
        self.reached
            .drain(..)
            .map(|address| (address, std::mem::take(&mut self.counts[address])))
    }

    /// How many instructions have run since the counts were last taken.
    pub fn take_total(&mut self) -> u64 {
        self.take_counts().map(|(_, count)| u64::from(count)).sum()
    }

    #[inline(always)]
    pub(super) fn observe(&mut self, address: usize, code: &[Op], numbers: &Bank, texts: &Texts) {
        let count = self.counts[address];
        self.counts[address] = count.saturating_add(1);
        if count == 0 {
            self.reached.push(address);
        }
        if !self.marks.is_empty() && count < MOST_PASSES {
            self.log((address, count), code[address], numbers, texts);
        }
    }

    #[inline(never)]
    fn log(&mut self, site: (usize, u32), op: Op, numbers: &Bank, texts: &Texts) {
        let marked = |a, b| {
            let both = [&texts[a], &texts[b]];
            let is_wanted = both.iter().all(|text| text.len() <= LONGEST_TEXT)
                && both.iter().any(|text| {
                    text.flat()
                        .iter()
                        .any(|character| self.marks.contains(character))
                });
            is_wanted.then(|| both.map(|text| String::from_iter(text.chars())))
        };
        let sides = match op {
            Op::Compare(_, a, b, _)
            | Op::JumpIf(a, b, ..)
            | Op::JumpIfLess(a, b, ..)
            | Op::JumpIfAtMost(a, b, ..)
            | Op::JumpIfEqual(a, b, ..)
                if site.1 < 4 =>
            {
                Some(Sides::Numbers(numbers[a], numbers[b]))
            }
            Op::JumpIfMultiple(a, divisor, ..) if site.1 < 4 => {
                let rest = remainder(numbers[a], divisor.get() as f32);
                rest.ok().map(|rest| Sides::Numbers(rest, 0.0))
            }
            Op::CompareTexts(_, a, b, _) => marked(a, b).map(|[a, b]| Sides::Texts(a, b)),
            Op::Find(_, a, b, _) => {
                marked(a, b).map(|[text, sought]| Sides::Search { text, sought })
            }
            _ => None,
        };
        if let Some(sides) = sides.filter(|_| self.comparisons.len() < MOST_COMPARISONS) {
            self.comparisons.push(Compared { site, sides });
        }
    }
}

/// A value cut down to what tells one state of a game from another.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub enum Fingerprint {
    /// A number, counted in quarters. Past 2 it is rounded to a whole number.
    Quarters(i64),
    Hash(u64),
}

fn quarters(number: f32) -> i64 {
    (if number.abs() < 2.0 {
        (number * 4.0).round()
    } else {
        number.round() * 4.0
    }) as i64
}

impl Vm {
    pub fn fingerprint(&self, variable: &Variable) -> Fingerprint {
        let mut hasher = DefaultHasher::new();
        let mut add = |value: Value, characters| match value {
            Value::Number(number) => quarters(number).hash(&mut hasher),
            Value::Text(text) => text.flat_part(text.range(0, characters)).hash(&mut hasher),
        };
        match variable.location {
            Location::Number(register) => {
                return Fingerprint::Quarters(quarters(self.memory.numbers[register]));
            }
            Location::Spilled(index) => {
                return Fingerprint::Quarters(quarters(
                    self.memory.spilled_numbers[index as usize],
                ));
            }
            Location::Text(register) => {
                add(Value::Text(&self.memory.texts[register]), FINGERPRINTED)
            }
            Location::Array(id) => {
                for value in self.memory.arrays[id as usize].values().take(FINGERPRINTED) {
                    add(value, 64);
                }
            }
        }
        Fingerprint::Hash(hasher.finish())
    }

    /// Where the program is in its code and its DATA, how many GOSUBs are open, and for how many
    /// seconds it has run.
    pub fn hidden_fingerprints(&self) -> [Fingerprint; 3] {
        [
            Fingerprint::Hash((self.position.address as u64) << 32 | self.data.next as u64),
            Fingerprint::Quarters(4 * self.position.returns.len() as i64),
            Fingerprint::Quarters(4 * (self.now() / SECOND) as i64),
        ]
    }

    /// Whether an INPUT is waiting for a number.
    pub fn wants_number(&self) -> bool {
        matches!(self.world.wait, Some(Wait::Line(Operand::Number(_))))
    }
}
