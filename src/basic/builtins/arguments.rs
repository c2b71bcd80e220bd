//! A built-in's access to its arguments.

use crate::basic::memory::{Array, Memory};
use crate::basic::number::whole;
use crate::basic::operand::Operand;
use crate::basic::run_error::RunResult;
use crate::basic::text::Text;
use crate::machine::bitmap::{Point, Rect};

/// The arguments of one call, counted from 0 in the order of the form, optional keywords included.
/// Types and ranges are already checked, and a number that was left out reads as 0.
#[derive(Clone, Copy)]
pub struct Arguments<'a> {
    pub operands: &'a [Operand],
    pub memory: &'a Memory,
}

impl<'a> Arguments<'a> {
    /// Whether the argument or keyword was given.
    pub fn has(self, position: usize) -> bool {
        !matches!(self.operands[position], Operand::Absent)
    }

    pub fn optional_number(self, position: usize) -> Option<f32> {
        match self.operands[position] {
            Operand::Number(register) => Some(self.memory.numbers[register]),
            _ => None,
        }
    }

    pub fn number(self, position: usize) -> f32 {
        self.optional_number(position).unwrap_or(0.0)
    }

    /// A number, truncated toward zero.
    pub fn whole(self, position: usize) -> i64 {
        whole(self.number(position)).into()
    }

    pub fn optional_whole(self, position: usize) -> Option<i64> {
        self.has(position).then(|| self.whole(position))
    }

    /// An argument whose range starts at 0 or above.
    pub fn index(self, position: usize) -> usize {
        self.whole(position) as usize
    }

    /// Whether an argument that is 0 or 1 is 1.
    pub fn is_on(self, position: usize) -> bool {
        self.whole(position) == 1
    }

    /// An argument whose range lies within 0 to 255.
    pub fn byte(self, position: usize) -> u8 {
        self.whole(position) as u8
    }

    pub fn optional_byte(self, position: usize) -> Option<u8> {
        self.has(position).then(|| self.byte(position))
    }

    /// A colour, where -1 and leaving it out both mean none.
    pub fn colour_or_none(self, position: usize) -> Option<u8> {
        self.optional_whole(position)
            .and_then(|colour| colour.try_into().ok())
    }

    /// Two arguments, as x and y.
    pub fn point(self, position: usize) -> Point {
        Point::new(self.whole(position), self.whole(position + 1))
    }

    /// Four arguments, as two opposite corners of a rectangle.
    pub fn area(self, position: usize) -> Rect {
        Rect::between(self.point(position), self.point(position + 2))
    }

    pub fn text(self, position: usize) -> &'a Text {
        match self.operands[position] {
            Operand::Text(register) => &self.memory.texts[register],
            _ => unreachable!("the form declares a string here"),
        }
    }

    /// An array argument. Fails if the array has had no DIM.
    pub fn array(self, position: usize) -> RunResult<&'a Array> {
        match self.operands[position] {
            Operand::Array(id) => self.memory.arrays[id as usize].dimensioned(),
            _ => unreachable!("the form declares an array here"),
        }
    }
}
