//! The explorer's own chance, which is the same on every computer.

use crate::machine::random::Random;

#[derive(Clone)]
pub struct Dice(Random);

impl Dice {
    pub fn new(seed: i32) -> Self {
        Self(Random::new(seed))
    }

    /// New dice, for work that may run on another thread.
    pub fn split(&mut self) -> Self {
        Self::new((self.below(1 << 15) << 16 | self.below(1 << 16)) as i32)
    }

    /// A number from 0 up to but not including `count`, or 0 if that is 0.
    pub fn below(&mut self, count: usize) -> usize {
        (f64::from(self.0.fraction()) * count as f64) as usize
    }

    pub fn one_in(&mut self, count: usize) -> bool {
        self.below(count) == 0
    }

    pub fn pick<'a, T>(&mut self, choices: &'a [T]) -> Option<&'a T> {
        choices.get(self.below(choices.len()))
    }
}
