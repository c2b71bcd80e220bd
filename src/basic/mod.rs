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

use crate::diagnostic::{Finding, Span};
pub use program::Program;

/// Compiles a listing whose lines end in `\n`.
pub fn compile(listing: &str) -> Result<Program, Finding> {
    if listing.len() > limits::SOURCE_BYTES {
        return Err(Finding::new(Span::new(1, 0..0), limits::SOURCE_TOO_LARGE));
    }
    let translate = || {
        let tree = parser::parse(listing)?;
        Ok(Program {
            warnings: warnings::find(&tree),
            ..compiler::generate(&tree)?
        })
    };
    translate().map_err(|finding| hints::blame_lowres_nx(finding, listing))
}
