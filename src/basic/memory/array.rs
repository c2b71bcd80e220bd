//! An array, and the checks on its subscripts.

use std::sync::Arc;

use super::texts::Budget;
use crate::basic::limits;
use crate::basic::number::whole;
use crate::basic::run_error::{RunError, RunResult};
use crate::basic::saved::{Elements, SavedValue};
use crate::basic::text::Text;
use crate::basic::transfer::Value;
use crate::basic::value::Type;

/// What an element of an array of strings counts toward the memory limit. It is fixed, so that
/// a program runs out of memory at the same point on every host.
const TEXT_ELEMENT_BYTES: usize = 16;
/// What the allocator takes for a string beyond its characters, roughly.
const TEXT_OVERHEAD: usize = 32;

/// A BASIC array. At most one of `list`, `grid` and `texts` is filled, so for the common shapes a
/// single bounds check also proves that the array exists and has that many dimensions.
#[derive(Clone)]
pub struct Array {
    /// Numbers in one dimension.
    list: Vec<f32>,
    /// Numbers in more dimensions, last subscript fastest.
    grid: Vec<f32>,
    /// The length of a row if `grid` has two dimensions, else 0.
    columns: usize,
    texts: Vec<Text>,
    /// The number of elements along each dimension. Empty until the DIM runs.
    lengths: Vec<usize>,
    name: Arc<str>,
    holds: Type,
}

/// The whole part of a subscript, or an index beyond every array if that is negative or too large.
/// A cast to 16 bits takes fewer instructions than one to 32.
#[inline(always)]
fn fast_index(subscript: f32) -> usize {
    const { assert!(limits::ARRAY_ELEMENTS < i16::MAX as usize) };
    usize::from((subscript as i16).cast_unsigned())
}

impl Array {
    pub fn new(name: Arc<str>, holds: Type) -> Self {
        Self {
            list: Vec::new(),
            grid: Vec::new(),
            columns: 0,
            texts: Vec::new(),
            lengths: Vec::new(),
            name,
            holds,
        }
    }

    /// Does a DIM, given the highest subscript of each dimension.
    pub fn dimension(&mut self, highest: &[f32], budget: &mut Budget) -> RunResult {
        if !self.lengths.is_empty() {
            return Err(RunError::new(format!(
                "Array {} already used: its DIM can run only once",
                self.name
            )));
        }
        let mut lengths = Vec::with_capacity(highest.len());
        let mut count: usize = 1;
        for &subscript in highest {
            let Ok(subscript) = usize::try_from(whole(subscript)) else {
                return Err(RunError::invalid_parameter(
                    "an array's highest subscript cannot be below 0",
                ));
            };
            lengths.push(subscript + 1);
            count = count.saturating_mul(subscript + 1);
        }
        if count > limits::ARRAY_ELEMENTS {
            return Err(RunError::new(format!(
                "Array too large: the limit is {} elements",
                limits::ARRAY_ELEMENTS
            )));
        }
        let element_bytes = match self.holds {
            Type::Text => TEXT_ELEMENT_BYTES,
            Type::Number => size_of::<f32>(),
        };
        budget.exchange(0, count * element_bytes)?;
        match (self.holds, &lengths[..]) {
            (Type::Text, _) => self.texts = vec![Text::default(); count],
            (Type::Number, [_]) => self.list = vec![0.0; count],
            (Type::Number, &[_, columns]) => {
                self.grid = vec![0.0; count];
                self.columns = columns;
            }
            (Type::Number, _) => self.grid = vec![0.0; count],
        }
        self.lengths = lengths;
        Ok(())
    }

    /// The array, if its DIM has run.
    pub fn dimensioned(&self) -> RunResult<&Self> {
        if self.lengths.is_empty() {
            return Err(RunError::undimensioned(&self.name));
        }
        Ok(self)
    }

    /// The flat index of an element, with every subscript checked.
    fn index(&self, subscripts: &[f32]) -> RunResult<usize> {
        let given = subscripts.len();
        let wanted = self.dimensioned()?.lengths.len();
        if given != wanted {
            return Err(RunError::new(format!(
                "Incorrect number of dimensions: {} has {wanted}, not {given}",
                self.name
            )));
        }
        let mut index = 0;
        for (&subscript, &length) in subscripts.iter().zip(&self.lengths) {
            let subscript = whole(subscript);
            match usize::try_from(subscript) {
                Ok(subscript) if subscript < length => index = index * length + subscript,
                _ => {
                    return Err(RunError::new(format!(
                        "Index out of bounds: {subscript} is not from 0 to {} in {}",
                        length - 1,
                        self.name
                    )));
                }
            }
        }
        Ok(index)
    }

    /// Why there is no element with these subscripts.
    #[cold]
    #[inline(never)]
    pub fn subscript_error(&self, subscripts: &[f32]) -> RunError {
        match self.index(subscripts) {
            Err(error) => error,
            Ok(_) => unreachable!("the element was not found"),
        }
    }

    /// The element of an array of numbers with one dimension, if there is one.
    #[inline(always)]
    pub fn list_element(&mut self, subscript: f32) -> Option<&mut f32> {
        self.list.get_mut(fast_index(subscript))
    }

    /// The same for two dimensions.
    #[inline(always)]
    pub fn grid_element(&mut self, row: f32, column: f32) -> Option<&mut f32> {
        let row = fast_index(row);
        let column = fast_index(column);
        if column < self.columns {
            self.grid.get_mut(row * self.columns + column)
        } else {
            None
        }
    }

    #[inline(never)]
    pub fn number(&mut self, subscripts: &[f32]) -> RunResult<&mut f32> {
        let index = self.index(subscripts)?;
        Ok(if subscripts.len() == 1 {
            &mut self.list[index]
        } else {
            &mut self.grid[index]
        })
    }

    pub fn text(&mut self, subscripts: &[f32]) -> RunResult<&mut Text> {
        let index = self.index(subscripts)?;
        Ok(&mut self.texts[index])
    }

    pub fn set_text(&mut self, subscripts: &[f32], text: Text, budget: &mut Budget) -> RunResult {
        replace_text(self.text(subscripts)?, text, budget)
    }

    /// The elements of a one-dimensional array of numbers; none for any other.
    pub fn list(&self) -> &[f32] {
        &self.list
    }

    pub fn list_mut(&mut self) -> &mut [f32] {
        &mut self.list
    }

    /// The number of elements along each dimension; none before the DIM.
    pub fn lengths(&self) -> &[usize] {
        &self.lengths
    }

    /// The element at a flat index.
    pub fn element(&self, index: usize) -> Option<Value<'_>> {
        match self.list.get(index).or(self.grid.get(index)) {
            Some(&number) => Some(Value::Number(number)),
            None => Some(Value::Text(self.texts.get(index)?)),
        }
    }

    /// Every element, last subscript fastest.
    pub fn values(&self) -> impl Iterator<Item = Value<'_>> {
        let numbers = self
            .list
            .iter()
            .chain(&self.grid)
            .map(|&number| Value::Number(number));
        numbers.chain(self.texts.iter().map(Value::Text))
    }

    pub fn to_saved(&self) -> SavedValue {
        let elements = match self.holds {
            Type::Number => Elements::Numbers([&self.list[..], &self.grid].concat()),
            Type::Text => {
                let texts = self.texts.iter().map(|text| text.chars().collect());
                Elements::Texts(texts.collect())
            }
        };
        SavedValue {
            lengths: self.lengths.clone(),
            elements,
        }
    }

    /// Restores the saved elements, unless they have another type or size.
    pub fn load_saved(&mut self, saved: &SavedValue, budget: &mut Budget) -> RunResult {
        match &saved.elements {
            _ if saved.lengths != self.lengths => {}
            Elements::Numbers(numbers) => {
                let elements = self.list.iter_mut().chain(&mut self.grid);
                for (element, &number) in elements.zip(numbers) {
                    *element = number;
                }
            }
            Elements::Texts(texts) => {
                for (element, text) in self.texts.iter_mut().zip(texts) {
                    replace_text(element, Text::Flat(text.chars().collect()), budget)?;
                }
            }
        }
        Ok(())
    }
}

fn replace_text(element: &mut Text, text: Text, budget: &mut Budget) -> RunResult {
    let overhead = |text: &Text| if text.is_empty() { 0 } else { TEXT_OVERHEAD };
    budget.exchange(overhead(element), overhead(&text))?;
    budget.resize_text(element.len(), text.len())?;
    *element = text;
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::basic::memory::texts::Texts;

    #[test]
    fn the_memory_limit_holds_1024_full_arrays_of_strings() {
        let mut budget = Texts::new(Vec::new()).budget;
        let mut dim = || Array::new("A$".into(), Type::Text).dimension(&[16383.0], &mut budget);
        for _ in 0..1024 {
            dim().unwrap();
        }
        assert_eq!(dim().unwrap_err().message(), limits::OUT_OF_MEMORY);
    }

    #[test]
    fn a_quick_index_within_an_array_is_the_whole_part() {
        let edges = (0..=limits::ARRAY_ELEMENTS).flat_map(|index| {
            [
                index as f32,
                (index as f32).next_down(),
                (index as f32).next_up(),
            ]
        });
        for subscript in edges.chain((0..u32::MAX).step_by(4099).map(f32::from_bits)) {
            let index = fast_index(subscript);
            let is_within = index <= limits::ARRAY_ELEMENTS;
            let expected = Some(whole(subscript)).filter(|whole| (0..=16384).contains(whole));
            assert_eq!(is_within.then_some(index as i32), expected, "{subscript}");
        }
    }
}
