//! The string registers, and the budget that they share with the arrays.

use std::ops::Index;

use crate::basic::limits;
use crate::basic::operand::TextRegister;
use crate::basic::run_error::{Outcome, RunError};

/// A sought text up to this long is tried at every position.
const SHORT_SEARCH: usize = 32;
/// A register keeps this much unused room, so that short strings never reallocate.
const SPARE_CHARACTERS: usize = 256;

/// The memory that strings and arrays take, and the work done on them.
#[derive(Clone)]
pub struct Budget {
    bytes: usize,
    /// Characters handled, and calls counted as such, since the VM last took a break.
    /// Services add to it without a break, which could overflow 32 bits.
    pub work: u64,
}

impl Budget {
    /// Frees some bytes and takes others, unless that would pass the limit.
    #[inline(always)]
    pub fn exchange(&mut self, freed_bytes: usize, taken_bytes: usize) -> Outcome {
        let bytes = self.bytes - freed_bytes + taken_bytes;
        if bytes > limits::DATA_BYTES {
            return Err(RunError::new(limits::OUT_OF_MEMORY));
        }
        self.bytes = bytes;
        Ok(())
    }

    /// Accounts for a string that changes its length, unless that would pass a limit.
    #[inline(always)]
    pub fn resize_text(&mut self, old_length: usize, new_length: usize) -> Outcome {
        if new_length > limits::STRING_CHARACTERS {
            return Err(RunError::new(limits::STRING_TOO_LONG));
        }
        self.exchange(
            old_length * size_of::<char>(),
            new_length * size_of::<char>(),
        )
    }
}

/// The string registers.
#[derive(Clone)]
pub struct Texts {
    registers: Vec<Vec<char>>,
    pub budget: Budget,
}

impl Index<TextRegister> for Texts {
    type Output = [char];

    #[inline(always)]
    fn index(&self, register: TextRegister) -> &[char] {
        &self.registers[register.0 as usize]
    }
}

impl Texts {
    pub fn new(registers: Vec<Vec<char>>) -> Self {
        let bytes = registers.iter().map(|text| size_of_val(&text[..])).sum();
        Self {
            registers,
            budget: Budget { bytes, work: 0 },
        }
    }

    /// Roughly how many bytes a clone takes.
    pub fn footprint(&self) -> usize {
        self.budget.bytes + size_of_val(&self.registers[..])
    }

    /// A register, and the budget to charge a copy of it to.
    pub fn with_budget(&mut self, register: TextRegister) -> (&[char], &mut Budget) {
        (&self.registers[register.0 as usize], &mut self.budget)
    }

    pub fn set(&mut self, to: TextRegister, text: &[char]) -> Outcome {
        replace(&mut self.registers[to.0 as usize], text, &mut self.budget)
    }

    /// `to` becomes up to `count` characters of `from`, after skipping some.
    #[inline(never)]
    pub fn copy(
        &mut self,
        to: TextRegister,
        from: TextRegister,
        skipped: usize,
        count: usize,
    ) -> Outcome {
        match self
            .registers
            .get_disjoint_mut([to.0 as usize, from.0 as usize])
        {
            Ok([to, from]) => replace(to, part(from, skipped, count), &mut self.budget),
            Err(_) => self.set(to, &Vec::from(part(&self[from], skipped, count))),
        }
    }

    /// Moves the text, and leaves `from` empty.
    #[inline(never)]
    pub fn take(&mut self, to: TextRegister, from: TextRegister) -> Outcome {
        self.registers.swap(to.0 as usize, from.0 as usize);
        self.set(from, &[])
    }

    #[inline(never)]
    pub fn append(&mut self, to: TextRegister, from: TextRegister) -> Outcome {
        let length = self[to].len();
        let added = self[from].len();
        self.budget.resize_text(length, length + added)?;
        self.budget.work += added as u64;
        match self
            .registers
            .get_disjoint_mut([to.0 as usize, from.0 as usize])
        {
            Ok([to, from]) => extend(to, from),
            Err(_) => self.registers[to.0 as usize].extend_from_within(..),
        }
        Ok(())
    }

    /// Overwrites from an index with the start of `source`, or with none the end with its end.
    pub fn overwrite(
        &mut self,
        target: TextRegister,
        start: Option<usize>,
        count: usize,
        source: TextRegister,
    ) {
        let length = self[target].len();
        let source = &self[source];
        let count = count
            .min(source.len())
            .min(length.saturating_sub(start.unwrap_or(0)));
        let (start, characters) = match start {
            Some(start) => (start.min(length), source[..count].to_vec()),
            None => (length - count, source[source.len() - count..].to_vec()),
        };
        self.registers[target.0 as usize][start..start + count].copy_from_slice(&characters);
    }

    /// The first position of `sought` after skipping some characters, counted from 1; else 0.
    #[inline(never)]
    pub fn find(&mut self, text: TextRegister, sought: TextRegister, skipped: usize) -> usize {
        self.budget.work += self[text].len() as u64;
        let text = part(&self[text], skipped, usize::MAX);
        let sought = &self[sought];
        let index = match *sought {
            [] => None,
            [only] => text.iter().position(|&character| character == only),
            [first, ..] if sought.len() <= SHORT_SEARCH => text
                .windows(sought.len())
                .position(|window| window[0] == first && window == sought),
            _ => find_in_linear_time(text, sought),
        };
        index.map_or(0, |index| skipped + index + 1)
    }

    #[inline(never)]
    pub fn compare(&mut self, left: TextRegister, right: TextRegister) -> std::cmp::Ordering {
        self.budget.work += self[left].len() as u64;
        self[left].cmp(&self[right])
    }
}

/// Up to `count` characters, after skipping some.
#[inline(always)]
fn part(text: &[char], skipped: usize, count: usize) -> &[char] {
    let rest = &text[skipped.min(text.len())..];
    &rest[..count.min(rest.len())]
}

#[inline(always)]
fn replace(register: &mut Vec<char>, text: &[char], budget: &mut Budget) -> Outcome {
    budget.resize_text(register.len(), text.len())?;
    budget.work += text.len() as u64;
    register.clear();
    if register.capacity() > SPARE_CHARACTERS {
        register.shrink_to(2 * text.len() + SPARE_CHARACTERS);
    }
    extend(register, text);
    Ok(())
}

#[inline(always)]
fn extend(register: &mut Vec<char>, text: &[char]) {
    match *text {
        // Single characters are the most common strings, and too short to be worth a call.
        [only] => register.push(only),
        _ => register.extend_from_slice(text),
    }
}

/// The standard library's search has no quadratic case, but needs a copy. Copying twice as much
/// each time keeps an early match cheap.
fn find_in_linear_time(text: &[char], sought: &[char]) -> Option<usize> {
    let mut reach = sought.len();
    let sought = String::from_iter(sought);
    loop {
        reach *= 2;
        let start = String::from_iter(part(text, 0, reach));
        let index = start
            .find(&sought)
            .map(|byte| start[..byte].chars().count());
        if index.is_some() || reach >= text.len() {
            return index;
        }
    }
}
