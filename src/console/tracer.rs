//! Follows a run statement by statement: how often each runs, and how some variables change.

use std::collections::{BTreeMap, BTreeSet};

use crate::basic::vm::{Reading, Vm};
use crate::basic::{Program, Stops, Variable};
use crate::cartridge::Cartridge;
use crate::machine::clock::Micros;

const STATEMENTS_PER_SLICE: usize = 64;

/// A variable or an element has got a new value.
#[derive(Clone)]
pub struct Change {
    pub time: Micros,
    pub line: u32,
    pub name: String,
    pub value: Reading,
}

#[derive(Clone)]
struct Watch {
    variable: Variable,
    /// Those that can change it.
    lines: BTreeSet<u32>,
    last_seen: Vec<Reading>,
}

#[derive(Clone)]
pub struct Tracer {
    everywhere: Stops,
    /// By statement.
    counts: Vec<u64>,
    watches: Vec<Watch>,
    /// Of the statement that began last.
    line: u32,
    changes: Vec<Change>,
}

impl Tracer {
    /// For a run that is about to begin, if its cartridge is traced.
    pub fn of(cartridge: &Cartridge, vm: &Vm) -> Option<Self> {
        let names = cartridge.traced_names()?;
        let program = vm.program();
        let is_traced = |variable: &&Variable| names.iter().any(|name| *variable.name == **name);
        let watch = |variable: &Variable| Watch {
            variable: variable.clone(),
            lines: cartridge.lines_changing(&variable.name),
            last_seen: Vec::new(),
        };
        Some(Self {
            everywhere: program.stops(|_| true),
            counts: vec![0; program.statements.len()],
            watches: program
                .variables
                .iter()
                .filter(is_traced)
                .map(watch)
                .collect(),
            line: 0,
            changes: Vec::new(),
        })
    }

    /// Takes over what was found before a restart.
    pub fn go_on_from(&mut self, earlier: Self) {
        self.counts = earlier.counts;
        self.changes = earlier.changes;
    }

    /// Does what [`Vm::run_slice`] does.
    pub fn run_slice(&mut self, vm: &mut Vm, deadline: Micros, stops: Option<&Stops>) {
        for _ in 0..STATEMENTS_PER_SLICE {
            let was_running = vm.is_running();
            vm.run_slice(deadline, Some(&self.everywhere));
            if was_running {
                self.note_changes(vm);
            }
            if !vm.is_stopped_by(&self.everywhere) {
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
            let seen: Vec<Reading> = vm.elements(&watch.variable).collect();
            for (index, value) in seen.iter().enumerate() {
                let before = watch.last_seen.get(index);
                if before.map_or(!value.is_initial(), |before| before != value) {
                    self.changes.push(Change {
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

    pub fn take_changes(&mut self) -> Vec<Change> {
        std::mem::take(&mut self.changes)
    }

    /// A line has run as often as the busiest of its statements.
    pub fn line_counts(&self, program: &Program) -> BTreeMap<u32, u64> {
        let mut lines = BTreeMap::new();
        for ((_, span), &count) in program.statements.iter().zip(&self.counts) {
            let most = lines.entry(span.line).or_default();
            *most = count.max(*most);
        }
        lines
    }
}
