//! Compiles the syntax tree to bytecode.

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

use super::ast::Tree;
use super::expression::Expressions;
use super::names::Names;
use super::program::{Program, Service};
use super::value::DataList;
use crate::diagnostic::{Finding, Span};
use emitter::{Emitter, Mark};
use labels::Labels;
use registers::Registers;

struct Compiler<'a> {
    expressions: &'a Expressions,
    names: &'a Names,
    emitter: Emitter,
    registers: Registers,
    labels: Labels,
    data: DataList,
    /// Where EXIT goes, for each loop around this point.
    loop_exits: Vec<Mark>,
}

pub fn generate(tree: &Tree) -> Result<Program, Finding> {
    let mut compiler = Compiler {
        expressions: &tree.expressions,
        names: &tree.names,
        emitter: Emitter::default(),
        registers: Registers::new(),
        labels: Labels::default(),
        data: DataList::default(),
        loop_exits: Vec::new(),
    };
    let last_span = tree
        .body
        .last()
        .map_or(Span::new(1, 0..0), |statement| statement.span);
    compiler.block(&tree.body, |compiler| {
        compiler.service(Service::End, last_span);
    });
    let end = compiler.emitter.here() - 1;
    let labels = compiler
        .labels
        .resolve(&tree.names, &mut compiler.emitter)?;
    Ok(Program {
        end,
        labels,
        data: compiler.data.into(),
        variables: compiler.registers.variables(&tree.names),
        memory: compiler.registers.into_memory(&tree.names),
        ..compiler.emitter.finish()
    })
}

impl Compiler<'_> {
    fn emit(&mut self, op: super::bytecode::Op, span: Span) {
        self.emitter.emit(op, span, &self.registers);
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
