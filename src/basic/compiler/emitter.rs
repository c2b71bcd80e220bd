//! Collects instructions, fusing neighbours and resolving jumps.

use super::fuse::{fuse, specialise};
use super::registers::Registers;
use crate::basic::builtins::Builtin;
use crate::basic::bytecode::{Address, Op};
use crate::basic::call::BoundCall;
use crate::basic::operand::Operand;
use crate::basic::program::{Program, Service};
use crate::diagnostic::Span;

/// A jump target that can be used before it is placed. Jumps hold its number until
/// [`Emitter::finish`].
#[derive(Clone, Copy)]
pub struct Mark(pub u32);

/// The program under construction.
#[derive(Default)]
pub struct Emitter {
    program: Program,
    marks: Vec<Address>,
    /// Instructions before this address take no part in fusing.
    sealed: Address,
}

impl Emitter {
    /// The address of the next instruction.
    pub fn here(&self) -> Address {
        self.program.code.len() as Address
    }

    pub fn new_mark(&mut self) -> Mark {
        self.mark_at(0)
    }

    pub fn mark_at(&mut self, address: Address) -> Mark {
        self.marks.push(address);
        Mark(self.marks.len() as u32 - 1)
    }

    /// Makes the mark stand for the next instruction.
    pub fn place(&mut self, mark: Mark) {
        self.marks[mark.0 as usize] = self.seal();
    }

    /// Bars the instructions so far from being fused with later ones, and returns the next address.
    pub fn seal(&mut self) -> Address {
        self.sealed = self.here();
        self.sealed
    }

    /// The instruction at the mark, if no other has been emitted after it.
    pub fn sole_op_since(&self, mark: Mark) -> Option<Op> {
        match self.program.code[self.marks[mark.0 as usize] as usize..] {
            [only] => Some(only),
            _ => None,
        }
    }

    /// Records that a statement begins here, replacing a previous one that emitted nothing.
    pub fn begin_statement(&mut self, span: Span) {
        let address = self.seal();
        let statements = &mut self.program.statements;
        statements.pop_if(|(last, _)| *last == address);
        statements.push((address, span));
    }

    /// Adds an instruction, fused with those before it where it can be.
    pub fn emit(&mut self, mut op: Op, mut span: Span, registers: &Registers) {
        while self.here() > self.sealed
            && let Some(&previous) = self.program.code.last()
            && let Some(fused) = fuse(previous, op, registers)
        {
            self.program.code.pop();
            if let Some(previous_span) = self.program.spans.pop() {
                span = span.join(previous_span);
            }
            op = fused;
        }
        self.push(op, span);
    }

    fn push(&mut self, op: Op, span: Span) {
        self.program.code.push(op);
        self.program.spans.push(span);
    }

    pub fn call(
        &mut self,
        builtin: &'static Builtin,
        operands: &[Operand],
        result: Operand,
        span: Span,
    ) {
        self.push(Op::Call(self.program.calls.len() as u32), span);
        self.program
            .calls
            .push(BoundCall::new(builtin, operands, result));
        self.set_error_form(builtin);
    }

    pub fn service(&mut self, service: Service, span: Span) {
        self.push(Op::Service(self.program.services.len() as u32), span);
        self.program.services.push(service);
    }

    /// Sets the built-in whose form is shown if the last instruction fails.
    pub fn set_error_form(&mut self, builtin: &'static Builtin) {
        let last = self.seal() - 1;
        self.program.forms.push((last, builtin));
    }

    /// Points a jump that is already emitted at `mark`.
    pub fn redirect(&mut self, jump: Address, mark: Mark) {
        if let Some(target) = self.program.code[jump as usize].target_mut() {
            *target = mark.0;
        }
    }

    /// Turns each jump's mark into its address.
    pub fn finish(mut self) -> Program {
        for op in &mut self.program.code {
            if let Some(target) = op.target_mut() {
                *target = self.marks[*target as usize];
            }
            *op = specialise(*op);
        }
        self.program
    }
}
