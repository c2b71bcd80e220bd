//! Read-only access to a running program, for the debugger and for tests.

use super::Vm;
use crate::basic::number;
use crate::basic::operand::Location;
use crate::basic::program::{Program, Stops, Variable};
use crate::basic::transfer::Value;
use crate::basic::value::Datum;
use crate::diagnostic::Span;
use crate::machine::clock::{Micros, SECOND};

/// How long a program may compute without showing the screen, before it counts as hung.
pub const LONGEST_SILENCE: Micros = 10 * SECOND;

/// A copy of a variable's value. NaN equals itself here, so that it does not look like a change.
#[derive(Clone, Debug)]
pub struct ValueSnapshot(pub Datum);

impl ValueSnapshot {
    fn of(value: Value) -> Self {
        Self(match value {
            Value::Number(number) => Datum::Number(number),
            Value::Text(text) => Datum::Text(text.flat().into()),
        })
    }

    /// Whether the value is 0 or `""`, as every variable starts.
    pub fn is_initial(&self) -> bool {
        match &self.0 {
            Datum::Number(number) => *number == 0.0,
            Datum::Text(text) => text.is_empty(),
        }
    }
}

impl PartialEq for ValueSnapshot {
    fn eq(&self, other: &Self) -> bool {
        match (&self.0, &other.0) {
            (Datum::Number(a), Datum::Number(b)) if a.is_nan() => b.is_nan(),
            (a, b) => a == b,
        }
    }
}

/// Formats the value as a literal.
impl std::fmt::Display for ValueSnapshot {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        match &self.0 {
            Datum::Number(number) => write!(f, "{}", number::format(*number)),
            Datum::Text(text) => {
                let text = crate::diagnostic::printable(&String::from_iter(text));
                write!(f, "\"{text}\"")
            }
        }
    }
}

impl Vm {
    pub fn program(&self) -> &Program {
        &self.program
    }

    /// Whether the run has just stopped before a statement.
    pub fn is_at_stop(&self) -> bool {
        self.is_at_stop
    }

    /// Whether the run has just stopped before one of `stops`.
    pub fn is_stopped_by(&self, stops: &Stops) -> bool {
        self.is_at_stop && stops.0[self.position.address]
    }

    /// The index of the statement that is about to begin, or else is under way.
    pub fn statement(&self) -> usize {
        // A waiting program's position is already past the statement that waits.
        let address = self.position.address - usize::from(self.world.wait.is_some());
        let statements = &self.program.statements;
        let after = statements.partition_point(|&(start, _)| start as usize <= address);
        after.saturating_sub(1)
    }

    /// The span of [`Self::statement`].
    pub fn span(&self) -> Span {
        let statement = self.program.statements.get(self.statement());
        statement.map_or(Span::new(1, 0..0), |&(_, span)| span)
    }

    /// The lines of the open GOSUBs, innermost first.
    pub fn gosubs(&self) -> impl ExactSizeIterator<Item = u32> {
        let returns = self.position.returns.iter().rev();
        returns.map(|&back| self.program.spans[back as usize - 1].line)
    }

    /// The value that READ would get next, and its line unless it is in the transfer memory.
    pub fn next_datum(&self) -> Option<(ValueSnapshot, Option<u32>)> {
        let (datum, line) = self.data.list.get(self.data.next)?;
        let is_in_listing = std::sync::Arc::ptr_eq(&self.data.list, &self.program.data);
        Some((ValueSnapshot(datum.clone()), is_in_listing.then_some(line)))
    }

    /// An array's number of elements along each dimension, once its DIM has run.
    pub fn lengths(&self, variable: &Variable) -> &[usize] {
        match variable.location {
            Location::Array(id) => self.memory.arrays[id as usize].lengths(),
            _ => &[],
        }
    }

    /// An array's element by its flat index. A plain variable has one element, at index 0.
    pub fn element(&self, variable: &Variable, index: usize) -> Option<ValueSnapshot> {
        let memory = &self.memory;
        Some(ValueSnapshot::of(match variable.location {
            Location::Array(id) => memory.arrays[id as usize].element(index)?,
            _ if index > 0 => return None,
            Location::Number(register) => Value::Number(memory.numbers[register]),
            Location::Spilled(index) => Value::Number(memory.spilled_numbers[index as usize]),
            Location::Text(register) => Value::Text(&memory.texts[register]),
        }))
    }

    pub fn elements(&self, variable: &Variable) -> impl Iterator<Item = ValueSnapshot> {
        (0..).map_while(|index| self.element(variable, index))
    }

    /// The name of an element by its flat index, such as `HP` or `MAP(2,3)`.
    pub fn element_name(&self, variable: &Variable, mut index: usize) -> String {
        if !variable.is_array() {
            return variable.name.to_string();
        }
        let mut subscripts = Vec::new();
        for length in self.lengths(variable).iter().rev() {
            subscripts.insert(0, (index % length).to_string());
            index /= length;
        }
        format!("{}({})", variable.name, subscripts.join(","))
    }

    /// The value of a variable, or with subscripts of an array's element.
    pub fn value(&self, name: &str, subscripts: &[usize]) -> Option<Datum> {
        let mut named = self.program.named(name).iter();
        let variable = named.find(|variable| variable.is_array() != subscripts.is_empty())?;
        Some(
            self.element(variable, self.flat_index(variable, subscripts)?)?
                .0,
        )
    }

    /// The flat index of an element, if the subscripts are within the array.
    pub fn flat_index(&self, variable: &Variable, subscripts: &[usize]) -> Option<usize> {
        let lengths = self.lengths(variable);
        let mut index = 0;
        for (&subscript, &length) in subscripts.iter().zip(lengths) {
            index = (subscript < length).then(|| index * length + subscript)?;
        }
        (subscripts.len() == lengths.len()).then_some(index)
    }

    /// How long the program has computed without waiting or showing the screen.
    pub fn silence(&self) -> Micros {
        if !self.is_running() || self.world.wait.is_some() {
            return 0;
        }
        self.now() - self.world.machine.shown_at.max(self.waited_until)
    }

    /// Stricter than not being responsive: brief work after a long wait is no hang.
    pub fn is_hung(&self) -> bool {
        self.silence() > LONGEST_SILENCE
    }

    /// Whether the program has ended, is waiting, or has shown the screen in the last ten seconds.
    pub fn is_responsive(&self) -> bool {
        !self.is_running()
            || self.world.wait.is_some()
            || self.now() - self.world.machine.shown_at <= LONGEST_SILENCE
    }
}
