//! Traces a run: counts how often each statement runs, and reports changes of chosen variables.

use std::collections::{BTreeMap, BTreeSet};

use crate::basic::vm::{ValueSnapshot, Vm};
use crate::basic::{Program, Stops, Variable};
use crate::cartridge::Cartridge;
use crate::machine::clock::Micros;

const STATEMENTS_PER_SLICE: usize = 64;

/// One change of a traced variable or array element.
#[derive(Clone)]
pub struct VariableChange {
    pub time: Micros,
    pub line: u32,
    pub name: String,
    pub value: ValueSnapshot,
}

/// A traced variable or array, and its values when last checked.
#[derive(Clone)]
struct Watch {
    variable: Variable,
    /// The lines that can change the variable.
    lines: BTreeSet<u32>,
    last_seen: Vec<ValueSnapshot>,
}

/// Runs the VM a statement at a time, to count statements and notice changes.
#[derive(Clone)]
pub struct Tracer {
    every_statement: Stops,
    /// How often each statement has run, by its index.
    counts: Vec<u64>,
    watches: Vec<Watch>,
    /// The line of the statement that began last.
    line: u32,
    changes: Vec<VariableChange>,
}

impl Tracer {
    /// A tracer for a run that is about to begin. It watches the variables and arrays in `names`.
    pub fn new(cartridge: &Cartridge, vm: &Vm, names: &[String]) -> Self {
        let program = vm.program();
        let is_traced = |variable: &&Variable| names.iter().any(|name| *variable.name == **name);
        let watch = |variable: &Variable| Watch {
            variable: variable.clone(),
            lines: cartridge.lines_changing(&variable.name),
            last_seen: Vec::new(),
        };
        Self {
            every_statement: program.stops(|_| true),
            counts: vec![0; program.statements.len()],
            watches: program
                .variables
                .iter()
                .filter(is_traced)
                .map(watch)
                .collect(),
            line: 0,
            changes: Vec::new(),
        }
    }

    /// Forgets the variables' values, as a restart does. The counts and the unread changes stay.
    pub fn restart(&mut self) {
        self.line = 0;
        for watch in &mut self.watches {
            watch.last_seen.clear();
        }
    }

    /// Like [`Vm::run_slice`], but traces each statement.
    pub fn run_slice(&mut self, vm: &mut Vm, deadline: Micros, stops: Option<&Stops>) {
        for _ in 0..STATEMENTS_PER_SLICE {
            let was_running = vm.is_running();
            vm.run_slice(deadline, Some(&self.every_statement));
            if was_running {
                self.note_changes(vm);
            }
            if !vm.is_stopped_by(&self.every_statement) {
                return;
            }
            self.counts[vm.statement()] += 1;
            self.line = vm.span().line;
            if stops.is_some_and(|stops| vm.is_stopped_by(stops)) {
                return;
            }
        }
    }

    fn note_changes(&mut self, vm: &Vm) {
        for watch in &mut self.watches {
            if !watch.lines.contains(&self.line) {
                continue;
            }
            let seen: Vec<ValueSnapshot> = vm.elements(&watch.variable).collect();
            for (index, value) in seen.iter().enumerate() {
                let before = watch.last_seen.get(index);
                if before.map_or(!value.is_initial(), |before| before != value) {
                    self.changes.push(VariableChange {
                        time: vm.now(),
                        line: self.line,
                        name: vm.element_name(&watch.variable, index),
                        value: value.clone(),
                    });
                }
            }
            watch.last_seen = seen;
        }
    }

    pub fn take_changes(&mut self) -> Vec<VariableChange> {
        std::mem::take(&mut self.changes)
    }

    /// How often each line has run, which is the highest count among its statements.
    pub fn line_counts(&self, program: &Program) -> BTreeMap<u32, u64> {
        let mut lines = BTreeMap::new();
        for ((_, span), &count) in program.statements.iter().zip(&self.counts) {
            let most = lines.entry(span.line).or_default();
            *most = count.max(*most);
        }
        lines
    }
}
