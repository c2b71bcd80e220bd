//! The lines before which a run stops, and the conditions on which it does.

use std::collections::{BTreeMap, HashMap};

use crate::basic::formula::Formula;
use crate::basic::vm::Vm;
use crate::basic::{Program, Stops};

/// Lines, counted from 1, each with the text of its condition if it has one.
pub type Breakpoints = BTreeMap<u32, Option<String>>;

/// Breakpoints whose conditions are compiled for one program.
#[derive(Clone, Debug, Default)]
pub struct CompiledBreakpoints(BTreeMap<u32, Option<Formula>>);

impl CompiledBreakpoints {
    /// A condition that an edit has broken is left out, so that the run stops and the author sees it.
    pub fn new(breakpoints: &Breakpoints, program: &Program) -> Self {
        let compile = |text: &Option<String>| Formula::condition(text.as_ref()?, program).ok();
        let lines = breakpoints.iter();
        Self(lines.map(|(&line, text)| (line, compile(text))).collect())
    }

    pub fn stops(&self, program: &Program) -> Stops {
        program.stops(|line| self.0.contains_key(&line))
    }

    /// Whether the run is on the line of a breakpoint, and any condition of that holds.
    pub fn is_hit(&self, vm: &Vm) -> bool {
        self.0
            .get(&vm.span().line)
            .is_some_and(|condition| condition.as_ref().is_none_or(|formula| formula.is_true(vm)))
    }
}

/// Finds lines again by their text, after a change that may have moved them.
pub struct LineIndex<'a>(HashMap<&'a str, Vec<u32>>);

impl<'a> LineIndex<'a> {
    /// Takes each line with its number, in order.
    pub fn new(lines: impl Iterator<Item = (u32, &'a str)>) -> Self {
        let mut numbers = HashMap::<_, Vec<_>>::new();
        for (number, text) in lines {
            numbers.entry(Self::key(text)).or_default().push(number);
        }
        Self(numbers)
    }

    /// The part of a line by which it is recognised.
    pub fn key(line: &str) -> &str {
        let line = line.trim_start();
        line[..line.floor_char_boundary(100)].trim_end()
    }

    /// The line with this text that is nearest to the line `number`.
    pub fn nearest(&self, text: &str, number: u32) -> Option<u32> {
        let numbers = self.0.get(Self::key(text))?;
        let after = numbers.partition_point(|&other| other < number);
        let neighbours = numbers[after.saturating_sub(1)..].iter().take(2);
        neighbours
            .copied()
            .min_by_key(|other| other.abs_diff(number))
    }
}
