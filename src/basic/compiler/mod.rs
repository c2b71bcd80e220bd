//! Compiles a listing to bytecode, a statement at a time as the parser delivers them.

mod calls;
mod conditions;
mod control;
mod emitter;
mod expressions;
mod fuse;
mod labels;
mod places;
mod registers;
mod statements;
#[cfg(test)]
mod tests;

use super::expression::Expressions;
use super::names::Names;
use super::parser;
use super::program::{Program, Service};
use super::value::DataList;
use crate::diagnostic::{Finding, Span};
use emitter::{Emitter, Mark};
use labels::Labels;
use registers::Registers;

/// Compiles one statement, with any blocks inside it, onto the end of the program so far.
struct Compiler<'a> {
    expressions: &'a Expressions,
    names: &'a Names,
    emitter: &'a mut Emitter,
    registers: &'a mut Registers,
    labels: &'a mut Labels,
    data: &'a mut DataList,
    /// Where EXIT goes, for each loop around this point.
    loop_exits: Vec<Mark>,
}

pub fn generate(listing: &str) -> Result<Program, Finding> {
    let mut emitter = Emitter::default();
    let mut registers = Registers::new();
    let mut labels = Labels::default();
    let mut data = DataList::default();
    let mut last_span = Span::new(1, 0..0);
    let names = parser::parse_statements(listing, |statement, expressions, names| {
        let mut compiler = Compiler {
            expressions,
            names,
            emitter: &mut emitter,
            registers: &mut registers,
            labels: &mut labels,
            data: &mut data,
            loop_exits: Vec::new(),
        };
        compiler.scoped(|this| this.statement(statement));
        last_span = statement.span;
    })?;
    let end = emitter.here();
    emitter.service(Service::End, last_span);
    labels.close_block(0, 0, emitter.seal());
    Ok(Program {
        end,
        labels: labels.resolve(&names, &mut emitter)?,
        data: data.into(),
        variables: registers.variables(&names),
        memory: registers.into_memory(&names),
        ..emitter.finish()
    })
}

impl Compiler<'_> {
    fn emit(&mut self, op: super::bytecode::Op, span: Span) {
        self.emitter.emit(op, span, self.registers);
    }

    fn service(&mut self, service: Service, span: Span) {
        self.emitter.service(service, span);
    }

    /// Runs `compile`, and then frees the temporaries that it took.
    fn scoped<T>(&mut self, compile: impl FnOnce(&mut Self) -> T) -> T {
        let in_use = self.registers.temporaries_in_use();
        let result = compile(self);
        self.registers.free_temporaries(in_use);
        result
    }
}
