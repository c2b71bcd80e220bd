//! The string registers, and the budget that they share with the arrays.

use std::ops::Index;

use crate::basic::limits;
use crate::basic::operand::TextRegister;
use crate::basic::run_error::{RunError, RunResult};
use crate::basic::text::Text;
use crate::basic::value::Comparison;

/// Counts the memory that strings and arrays take, and the work done on them.
#[derive(Clone)]
pub struct Budget {
    bytes: usize,
    /// The work, in characters, since the inner loop last reached its limit. Services add to it
    /// without checking that limit, so 32 bits could overflow.
    pub work: u64,
}

impl Budget {
    /// Frees some bytes and takes others, unless that would pass the limit.
    #[inline(always)]
    pub fn exchange(&mut self, freed_bytes: usize, taken_bytes: usize) -> RunResult {
        let bytes = self.bytes - freed_bytes + taken_bytes;
        if bytes > limits::DATA_BYTES {
            return Err(RunError::new(limits::OUT_OF_MEMORY));
        }
        self.bytes = bytes;
        Ok(())
    }

    /// Accounts for a string that changes its length, unless that would pass a limit.
    #[inline(always)]
    pub fn resize_text(&mut self, old_length: usize, new_length: usize) -> RunResult {
        if new_length > limits::STRING_CHARACTERS {
            return Err(RunError::new(limits::STRING_TOO_LONG));
        }
        self.exchange(
            old_length * size_of::<char>(),
            new_length * size_of::<char>(),
        )
    }

    /// Like [`Self::resize_text`], and also counts the work of writing the whole string.
    #[inline(always)]
    fn replace_text(&mut self, old: &Text, new_length: usize) -> RunResult {
        self.work += new_length as u64;
        self.resize_text(old.len(), new_length)
    }
}

/// The string registers.
#[derive(Clone)]
pub struct Texts {
    registers: Vec<Text>,
    pub budget: Budget,
}

impl Index<TextRegister> for Texts {
    type Output = Text;

    #[inline(always)]
    fn index(&self, register: TextRegister) -> &Text {
        &self.registers[register.0 as usize]
    }
}

impl Texts {
    pub fn new(registers: Vec<Vec<char>>) -> Self {
        let bytes = registers.iter().map(|text| size_of_val(&text[..])).sum();
        Self {
            registers: registers.into_iter().map(Text::Flat).collect(),
            budget: Budget { bytes, work: 0 },
        }
    }

    /// Roughly how many bytes a clone takes.
    pub fn footprint(&self) -> usize {
        self.budget.bytes + size_of_val(&self.registers[..])
    }

    /// A copy of a register, with no spare capacity.
    pub fn copy_of(&mut self, register: TextRegister) -> Text {
        let text = &mut self.registers[register.0 as usize];
        text.part(0..text.len())
    }

    pub fn set(&mut self, to: TextRegister, text: &[char]) -> RunResult {
        let to = &mut self.registers[to.0 as usize];
        self.budget.replace_text(to, text.len())?;
        to.set(text);
        Ok(())
    }

    /// Sets `to` to a text from outside the registers.
    pub fn load(&mut self, to: TextRegister, text: &mut Text) -> RunResult {
        let to = &mut self.registers[to.0 as usize];
        self.budget.replace_text(to, text.len())?;
        to.assign(text, 0..text.len());
        Ok(())
    }

    /// Sets `to` to at most `count` characters of `from`, after the first `skipped`.
    #[inline(always)]
    pub fn copy(
        &mut self,
        to: TextRegister,
        from: TextRegister,
        skipped: usize,
        count: usize,
    ) -> RunResult {
        // A loop through a string replaces one character by another, which needs no accounting
        // of memory.
        if count == 1
            && let Text::Flat(source) = &self[from]
            && let Some(&character) = source.get(skipped)
            && let Text::Flat(target) = &mut self.registers[to.0 as usize]
            && let [only] = &mut target[..]
        {
            *only = character;
            self.budget.work += 1;
            return Ok(());
        }
        self.copy_part(to, from, skipped, count)
    }

    #[inline(never)]
    fn copy_part(
        &mut self,
        to: TextRegister,
        from: TextRegister,
        skipped: usize,
        count: usize,
    ) -> RunResult {
        let range = self[from].range(skipped, count);
        let [to, from] = [to.0 as usize, from.0 as usize];
        self.budget.replace_text(&self.registers[to], range.len())?;
        match self.registers.get_disjoint_mut([to, from]) {
            Ok([to, from]) => to.assign(from, range),
            Err(_) => self.registers[to] = self.registers[to].part(range),
        }
        Ok(())
    }

    /// Sets `to` to at most the last `count` characters of `from`.
    pub fn copy_end(&mut self, to: TextRegister, from: TextRegister, count: usize) -> RunResult {
        self.copy(to, from, self[from].len().saturating_sub(count), count)
    }

    /// Moves the text, and leaves `from` empty.
    #[inline(never)]
    pub fn take(&mut self, to: TextRegister, from: TextRegister) -> RunResult {
        self.registers.swap(to.0 as usize, from.0 as usize);
        self.set(from, &[])
    }

    #[inline(never)]
    pub fn append(&mut self, to: TextRegister, from: TextRegister) -> RunResult {
        let length = self[to].len();
        let added = self[from].len();
        self.budget.resize_text(length, length + added)?;
        self.budget.work += added as u64;
        match self
            .registers
            .get_disjoint_mut([to.0 as usize, from.0 as usize])
        {
            Ok([to, from]) => to.append(from),
            Err(_) => self.double(to),
        }
        Ok(())
    }

    #[cold]
    fn double(&mut self, register: TextRegister) {
        let mut copy = self.copy_of(register);
        self.registers[register.0 as usize].append(&mut copy);
    }

    /// Overwrites `target` from `start` with the start of `source`. Without `start`, overwrites the
    /// end of `target` with the end of `source`.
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
        let (start, taken) = match start {
            Some(start) => (start.min(length), 0..count),
            None => (length - count, source.len() - count..source.len()),
        };
        let characters = source.flat_part(taken).into_owned();
        self.registers[target.0 as usize].overwrite(start, &characters);
    }

    /// The first position of `sought` after skipping some characters, counted from 1; else 0.
    #[inline(never)]
    pub fn find(&mut self, text: TextRegister, sought: TextRegister, skipped: usize) -> usize {
        self.budget.work += self[text].len() as u64;
        let index = self[text].find(&self[sought], skipped);
        index.map_or(0, |index| index + 1)
    }

    /// Whether the comparison holds for two strings.
    #[inline(never)]
    pub fn compare(
        &mut self,
        left: TextRegister,
        right: TextRegister,
        comparison: Comparison,
    ) -> bool {
        let by_length = self[left].len().cmp(&self[right].len());
        if by_length.is_ne() && comparison.is_equality() {
            return comparison.holds_for(by_length);
        }
        self.budget.work += self[left].len() as u64;
        comparison.holds_for(self[left].compare(&self[right]))
    }
}
