//! Finds code that compiles but is surely a mistake, or that LowRes Coder would have stopped at.

mod constants;
mod flow;
mod original;
mod variables;

use super::ast::{Block, Kind, Statement, Tree};
use super::expression::{Call, ExpressionKind};
use crate::diagnostic::{Finding, Span};

pub const MOST_REPORTED: usize = 50;

/// The warnings, in the order of the listing.
pub fn find(tree: &Tree) -> Vec<Finding> {
    let mut statements = Vec::new();
    flatten(&tree.body, &mut statements);
    let calls = calls(tree, &statements);
    let uses = variables::VariableUses::of(tree);
    let mut warnings = uses.warnings(tree, &calls);
    warnings.extend(constants::in_calls(tree, &calls));
    warnings.extend(constants::in_subscripts(tree, &statements, &uses.places));
    warnings.extend(flow::find(tree));
    warnings.extend(original::in_calls(tree, &calls));
    warnings.sort_by_key(|warning| warning.span.start);
    warnings.truncate(MOST_REPORTED);
    warnings
}

/// Appends a block's statements to `statements`, including nested ones.
fn flatten<'a>(block: &'a Block, statements: &mut Vec<&'a Statement>) {
    for statement in block {
        statements.push(statement);
        match &statement.kind {
            Kind::If { arms, otherwise } => {
                for (_, body) in arms {
                    flatten(body, statements);
                }
                flatten(otherwise, statements);
            }
            Kind::Loop { body, .. } => flatten(body, statements),
            _ => {}
        }
    }
}

/// Every use of a built-in statement or function.
fn calls<'a>(tree: &'a Tree, statements: &[&'a Statement]) -> Vec<(&'a Call, Span)> {
    let mut calls = Vec::new();
    for statement in statements {
        if let Kind::Call(call) = &statement.kind {
            calls.push((call, statement.span));
        }
    }
    for expression in tree.expressions.iter() {
        if let ExpressionKind::Call(call) = &expression.kind {
            calls.push((call, expression.span));
        }
    }
    calls
}
