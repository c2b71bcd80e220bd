//! The language: text to tokens to a checked tree to register bytecode, and the VM that runs it.
//!
//! Imports go one way. A module uses only those that come before it here, and a folder counts as
//! one module:
//!
//! 1. Values: `limits`, `run_error`, `number`, `text`, `value`, `operand`, `saved`
//! 2. The run-time world: `transfer`, `memory`, `world`
//! 3. Built-ins: `form`, `builtins`, `keywords`
//! 4. Syntax: `lexer`, `hints`, `foreign`, `reference`, `names`, `expression`, `ast`, `parser`,
//!    `errors`, `warnings`
//! 5. Bytecode: `bytecode`, `call`, `program`
//! 6. The compiler: `compiler`
//! 7. The VM: `vm`
//! 8. Expressions about a run: `formula`

mod ast;
pub mod builtins;
mod bytecode;
mod call;
mod compiler;
pub mod errors;
mod expression;
pub mod foreign;
mod form;
pub mod formula;
mod hints;
pub mod keywords;
pub mod lexer;
pub mod limits;
mod memory;
mod names;
pub mod number;
mod operand;
mod parser;
mod program;
pub mod reference;
mod run_error;
pub mod saved;
mod text;
pub mod transfer;
mod value;
pub mod vm;
pub mod warnings;
pub mod world;

use crate::diagnostic::{Finding, Span};
pub use program::{Program, Stops, Variable};
pub use value::Datum;

/// Compiles a listing whose lines end in `\n`.
pub fn compile(listing: &str) -> Result<Program, Finding> {
    if listing.len() > limits::SOURCE_BYTES {
        return Err(Finding::new(Span::new(1, 0..0), limits::SOURCE_TOO_LARGE));
    }
    compiler::generate(listing).map_err(|finding| foreign::explain(finding, listing))
}

/// The warnings of a listing that compiles. A game's page never asks, and so is built without them.
pub fn find_warnings(listing: &str) -> Vec<Finding> {
    parser::parse(listing).map_or(Vec::new(), |tree| warnings::find(&tree))
}
