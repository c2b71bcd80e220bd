//! A running program's numbers, strings and arrays.

mod array;
mod texts;

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::operand::{Location, Operand, Register};
use super::run_error::{RunError, RunResult};
use super::saved::{Elements, SavedValue};
use super::transfer::Value;
use super::value::{Datum, Type};
pub use array::Array;
pub use texts::Texts;

const BANK_SIZE: usize = 1 << u16::BITS;

/// The number registers, as many as a [`Register`] can name.
pub struct Bank<'a>(&'a mut [f32; BANK_SIZE]);

impl Bank<'_> {
    /// A copy to pass to a function that is not inlined. Passing `&mut self` would force the inner
    /// loop's bank out of its processor register.
    #[inline(always)]
    pub fn reborrow(&mut self) -> Bank<'_> {
        Bank(self.0)
    }
}

impl Index<Register> for Bank<'_> {
    type Output = f32;

    #[inline(always)]
    fn index(&self, register: Register) -> &f32 {
        &self.0[usize::from(register.0)]
    }
}

impl IndexMut<Register> for Bank<'_> {
    #[inline(always)]
    fn index_mut(&mut self, register: Register) -> &mut f32 {
        &mut self.0[usize::from(register.0)]
    }
}

/// The storage of the number registers. It grows to a whole bank only when the program runs, so
/// that a snapshot holds just the registers in use.
pub struct Numbers {
    values: Vec<f32>,
    in_use: usize,
}

impl Numbers {
    #[inline(always)]
    fn bank(&mut self) -> Bank<'_> {
        if self.values.len() < BANK_SIZE {
            self.grow();
        }
        Bank(self.values.first_chunk_mut().expect("just grown"))
    }

    #[cold]
    fn grow(&mut self) {
        let mut whole = vec![0.0; BANK_SIZE];
        whole[..self.values.len()].copy_from_slice(&self.values);
        self.values = whole;
    }
}

impl Clone for Numbers {
    fn clone(&self) -> Self {
        Self {
            values: self.values[..self.in_use].to_vec(),
            in_use: self.in_use,
        }
    }
}

impl Index<Register> for Numbers {
    type Output = f32;

    fn index(&self, register: Register) -> &f32 {
        &self.values[usize::from(register.0)]
    }
}

impl IndexMut<Register> for Numbers {
    fn index_mut(&mut self, register: Register) -> &mut f32 {
        &mut self.values[usize::from(register.0)]
    }
}

/// What a program's memory holds at the start.
#[derive(Debug, Default)]
pub struct InitialMemory {
    pub numbers: Vec<f32>,
    pub spilled_numbers: Vec<f32>,
    pub texts: Vec<Vec<char>>,
    /// The name and type of each array. None has elements before its DIM.
    pub arrays: Vec<(Arc<str>, Type)>,
}

/// Every variable, constant, temporary and array of a run.
#[derive(Clone)]
pub struct Memory {
    pub numbers: Numbers,
    pub spilled_numbers: Vec<f32>,
    pub texts: Texts,
    pub arrays: Vec<Array>,
}

impl Memory {
    pub fn new(initial: &InitialMemory) -> Self {
        Self {
            numbers: Numbers {
                values: initial.numbers.clone(),
                in_use: initial.numbers.len(),
            },
            spilled_numbers: initial.spilled_numbers.clone(),
            texts: Texts::new(initial.texts.clone()),
            arrays: initial
                .arrays
                .iter()
                .map(|(name, holds)| Array::new(name.clone(), *holds))
                .collect(),
        }
    }

    /// The number registers, strings and arrays, borrowed separately for the inner loop.
    #[inline(always)]
    pub fn parts(&mut self) -> (Bank<'_>, &mut Texts, &mut [Array]) {
        (self.numbers.bank(), &mut self.texts, &mut self.arrays)
    }

    /// What a register holds.
    pub fn value(&self, operand: Operand) -> Value<'_> {
        match operand {
            Operand::Number(register) => Value::Number(self.numbers[register]),
            Operand::Text(register) => Value::Text(&self.texts[register]),
            _ => unreachable!("only registers hold values"),
        }
    }

    /// Puts what READ or INPUT delivers in a register.
    pub fn set(&mut self, to: Operand, datum: &Datum) -> RunResult {
        match (to, datum) {
            (Operand::Number(register), &Datum::Number(number)) => self.numbers[register] = number,
            (Operand::Text(register), Datum::Text(text)) => self.texts.set(register, text)?,
            (_, Datum::Number(_)) => {
                return Err(RunError::new(
                    "Type mismatch: the next DATA value is a number, but this variable holds a string",
                ));
            }
            (_, Datum::Text(_)) => {
                return Err(RunError::new(
                    "Type mismatch: the next DATA value is a string, but this variable holds a number",
                ));
            }
        }
        Ok(())
    }

    pub fn to_saved(&self, location: Location) -> SavedValue {
        let elements = match location {
            Location::Number(register) => Elements::Numbers(vec![self.numbers[register]]),
            Location::Spilled(index) => {
                Elements::Numbers(vec![self.spilled_numbers[index as usize]])
            }
            Location::Text(register) => {
                Elements::Texts(vec![self.texts[register].chars().collect()])
            }
            Location::Array(id) => return self.arrays[id as usize].to_saved(),
        };
        SavedValue {
            lengths: Vec::new(),
            elements,
        }
    }

    /// Restores a saved value, unless it has another type or size.
    pub fn load_saved(&mut self, location: Location, saved: &SavedValue) -> RunResult {
        match (location, &saved.elements) {
            (Location::Array(id), _) => {
                self.arrays[id as usize].load_saved(saved, &mut self.texts.budget)?;
            }
            (Location::Number(register), Elements::Numbers(numbers))
                if let [number] = numbers[..] =>
            {
                self.numbers[register] = number;
            }
            (Location::Spilled(index), Elements::Numbers(numbers))
                if let [number] = numbers[..] =>
            {
                self.spilled_numbers[index as usize] = number;
            }
            (Location::Text(register), Elements::Texts(texts)) if let [text] = &texts[..] => {
                self.texts.set(register, &Vec::from_iter(text.chars()))?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Roughly how many bytes a clone takes.
    pub fn footprint(&self) -> usize {
        (self.numbers.in_use + self.spilled_numbers.len()) * size_of::<f32>()
            + self.arrays.len() * size_of::<Array>()
            + self.texts.footprint()
    }
}
