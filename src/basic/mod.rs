//! The language: text to tokens to a checked tree to register bytecode, and the VM that runs it.

mod ast;
pub mod builtins;
mod bytecode;
mod compiler;
mod expression;
mod fault;
mod form;
mod hints;
mod keywords;
pub mod lexer;
pub mod limits;
pub mod number;
mod parser;
mod program;
pub mod reference;
pub mod saved;
pub mod transfer;
pub mod vm;
mod warnings;

use crate::diagnostic::{Problem, Span};
pub use program::Program;

/// Compiles a listing whose lines end in `\n`.
pub fn compile(listing: &str) -> Result<Program, Problem> {
    if listing.len() > limits::SOURCE_BYTES {
        return Err(Problem::new(Span::new(1, 0..0), limits::SOURCE_TOO_LARGE));
    }
    let translate = || {
        let tree = parser::parse(listing)?;
        Ok(Program {
            warnings: warnings::find(&tree),
            ..compiler::generate(&tree)?
        })
    };
    translate().map_err(|problem| hints::blame_lowres_nx(problem, listing))
}
