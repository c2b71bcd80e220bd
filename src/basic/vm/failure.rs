//! Builds the error that ends a run.

use super::{State, Vm};
use crate::basic::bytecode::{Address, Op};
use crate::basic::run_error::RunError;
use crate::basic::{builtins, hints};
use crate::diagnostic::Finding;

/// How many lines with an open GOSUB an error names.
const MOST_CALLERS: usize = 8;

impl Vm {
    /// Ends the run with an error of the instruction at `address`.
    #[cold]
    pub(super) fn fail_at(&mut self, address: usize, error: RunError) {
        // A GOSUB to a label out of scope jumps to a `Fail` after the program's end. That GOSUB
        // never took effect, so its return address is dropped.
        if address > self.program.end as usize {
            let refused = Op::Gosub(address as Address);
            let code = &self.program.code;
            self.position
                .returns
                .pop_if(|back| code[*back as usize - 1] == refused);
        }
        let forms = &self.program.forms;
        let row = forms.binary_search_by_key(&address, |&(at, _)| at as usize);
        let builtin = row.ok().map(|index| forms[index].1);
        let finding = Finding::new(self.program.spans[address], error.message())
            .or_help(|| error.unknown_name().and_then(hints::for_name))
            .or_help(|| builtins::usage(builtin));
        self.fail(finding);
    }

    /// Ends the run with an error, whose help first says how the program got there.
    pub(super) fn fail(&mut self, mut finding: Finding) {
        if let Some(callers) = self.callers() {
            finding.help = Some(match finding.help {
                Some(help) => format!("{callers}; {help}"),
                None => callers,
            });
        }
        self.finish(State::Failed(finding));
    }

    /// Describes the lines of the open GOSUBs, innermost first.
    fn callers(&self) -> Option<String> {
        let mut lines = Vec::new();
        for &back in self.position.returns.iter().rev() {
            lines.push(self.program.spans[back as usize - 1].line);
        }
        let mut named = Vec::new();
        let mut left_out = lines.len();
        for repeats in lines.chunk_by(|a, b| a == b).take(MOST_CALLERS) {
            left_out -= repeats.len();
            named.push(match repeats.len() {
                1 => format!("line {}", repeats[0]),
                count => format!("line {} ({count} times)", repeats[0]),
            });
        }
        if left_out > 0 {
            named.push(format!("and {left_out} more"));
        }
        (!named.is_empty()).then(|| format!("reached by GOSUB from {}", named.join(", ")))
    }
}
