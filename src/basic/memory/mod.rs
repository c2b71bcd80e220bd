//! A running program's numbers, strings and arrays.

mod array;
mod texts;

use std::ops::{Index, IndexMut};
use std::sync::Arc;

use super::operand::{Home, Operand, Register};
use super::run_error::{Outcome, RunError};
use super::saved::{Elements, SavedValue};
use super::transfer::Value;
use super::value::{Datum, Type};
pub use array::Array;
use texts::Texts;

const BANK_SIZE: usize = 1 << u16::BITS;

/// The number registers, as many as a [`Register`] can name.
pub struct Bank<'a>(&'a mut [f32; BANK_SIZE]);

impl Bank<'_> {
    /// For a function that is not inlined. Lending it this would push it out of its register.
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

/// Grows to a whole bank only to run, so that a snapshot holds just the registers in use.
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
    pub far_numbers: Vec<f32>,
    pub texts: Vec<Vec<char>>,
    /// The name and type of each; none has elements before its DIM.
    pub arrays: Vec<(Arc<str>, Type)>,
}

/// Every variable, constant, temporary and array of a run.
#[derive(Clone)]
pub struct Memory {
    pub numbers: Numbers,
    pub far_numbers: Vec<f32>,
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
            far_numbers: initial.far_numbers.clone(),
            texts: Texts::new(initial.texts.clone()),
            arrays: initial
                .arrays
                .iter()
                .map(|(name, holds)| Array::new(name.clone(), *holds))
                .collect(),
        }
    }

    /// What the inner loop works on.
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
    pub fn set(&mut self, to: Operand, datum: &Datum) -> Outcome {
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

    pub fn to_saved(&self, home: Home) -> SavedValue {
        let elements = match home {
            Home::Number(register) => Elements::Numbers(vec![self.numbers[register]]),
            Home::Far(index) => Elements::Numbers(vec![self.far_numbers[index as usize]]),
            Home::Text(register) => Elements::Texts(vec![self.texts[register].chars().collect()]),
            Home::Array(id) => return self.arrays[id as usize].to_saved(),
        };
        SavedValue {
            lengths: Vec::new(),
            elements,
        }
    }

    /// Ignores a value of another type or size.
    pub fn load_saved(&mut self, home: Home, saved: &SavedValue) -> Outcome {
        match (home, &saved.elements) {
            (Home::Array(id), _) => {
                self.arrays[id as usize].load_saved(saved, &mut self.texts.budget)?;
            }
            (Home::Number(register), Elements::Numbers(numbers)) if let [number] = numbers[..] => {
                self.numbers[register] = number;
            }
            (Home::Far(index), Elements::Numbers(numbers)) if let [number] = numbers[..] => {
                self.far_numbers[index as usize] = number;
            }
            (Home::Text(register), Elements::Texts(texts)) if let [text] = &texts[..] => {
                self.texts.set(register, &Vec::from_iter(text.chars()))?;
            }
            _ => {}
        }
        Ok(())
    }

    /// Roughly how many bytes a clone takes.
    pub fn footprint(&self) -> usize {
        (self.numbers.in_use + self.far_numbers.len()) * size_of::<f32>()
            + self.arrays.len() * size_of::<Array>()
            + self.texts.footprint()
    }
}
