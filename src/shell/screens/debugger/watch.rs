//! An expression whose value the debugger keeps in view.

use crate::basic::Program;
use crate::basic::formula::Formula;
use crate::basic::vm::{ValueSnapshot, Vm};

pub struct Watch {
    pub text: String,
    /// An edit of the program can break a stored watch, which then shows why.
    pub formula: Result<Formula, String>,
}

impl Watch {
    pub fn new(text: &str, program: &Program) -> Self {
        Self {
            text: text.into(),
            formula: Formula::new(text, program),
        }
    }

    pub fn value(&self, vm: &Vm) -> Result<ValueSnapshot, String> {
        self.formula.as_ref()?.evaluate(vm)
    }

    pub fn describe(&self, vm: &Vm) -> String {
        let value = self
            .value(vm)
            .map_or_else(|error| error, |value| value.to_string());
        crate::diagnostic::printable(&format!("{}: {value}", self.text))
    }
}
