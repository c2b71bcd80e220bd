//! The types of the language, its constants, and how values are compared.

use std::cmp::Ordering;

/// What a variable holds or an expression gives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Number,
    Text,
}

/// A constant of a DATA line.
#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    Number(f32),
    Text(Box<[char]>),
}

/// The values that READ goes through, and where each was written.
#[derive(Debug, Default)]
pub struct DataList {
    values: Vec<Datum>,
    lines: Vec<u32>,
}

impl DataList {
    pub fn push(&mut self, value: Datum, line: u32) {
        self.values.push(value);
        self.lines.push(line);
    }

    pub fn count(&self) -> usize {
        self.values.len()
    }

    /// A value and its line.
    pub fn get(&self, index: usize) -> Option<(&Datum, u32)> {
        Some((self.values.get(index)?, self.lines[index]))
    }
}

/// A console key that a program can handle with ON PAUSE or ON END.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interrupt {
    Pause,
    Quit,
}

/// A comparison operator, as a bit for each outcome that makes it true. NaN is an outcome of its
/// own, so negating or mirroring a comparison stays correct for NaN.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Comparison(u8);

impl Comparison {
    pub const UNORDERED: Self = Self(0b0001);
    pub const LESS: Self = Self(0b0010);
    pub const GREATER: Self = Self(0b0100);
    pub const EQUAL: Self = Self(0b1000);
    pub const LESS_OR_EQUAL: Self = Self(Self::LESS.0 | Self::EQUAL.0);
    pub const GREATER_OR_EQUAL: Self = Self(Self::GREATER.0 | Self::EQUAL.0);
    pub const LESS_OR_GREATER: Self = Self(Self::LESS.0 | Self::GREATER.0);
    pub const UNEQUAL: Self = Self::EQUAL.negated();

    /// The comparison that holds whenever this one does not.
    pub const fn negated(self) -> Self {
        Self(self.0 ^ 0b1111)
    }

    /// The same comparison with its operands exchanged.
    pub fn mirrored(self) -> Self {
        Self((self.0 & 0b1001) | ((self.0 & Self::LESS.0) << 1) | ((self.0 & Self::GREATER.0) >> 1))
    }

    #[inline(always)]
    pub fn holds(self, a: f32, b: f32) -> bool {
        let outcome = u32::from(a <= b) + 2 * u32::from(a >= b);
        u32::from(self.0) & (1 << outcome) != 0
    }

    /// Whether the result for two strings depends only on whether they are equal.
    pub fn is_equality(self) -> bool {
        self.holds_for(Ordering::Less) == self.holds_for(Ordering::Greater)
    }

    /// Whether the comparison holds for two values with this ordering.
    pub fn holds_for(self, ordering: Ordering) -> bool {
        self.holds(f32::from(ordering as i8), 0.0)
    }
}
