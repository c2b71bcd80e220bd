//! Warns of statements that work here, but not in the original LowRes Coder.

use super::MOST_REPORTED;
use crate::basic::ast::Tree;
use crate::basic::expression::{Argument, Call};
use crate::diagnostic::{Finding, Span};

/// The original does not clip a shape before it draws it.
const HUGE_COORDINATE: f32 = 1e6;
/// The width and the height of the sheet that GET fills.
const SHEET_SIZE: f32 = 512.0;

/// The statements among `calls` are in the order of the listing.
pub fn in_calls(tree: &Tree, calls: &[(&Call, Span)]) -> Vec<Finding> {
    let mut warnings = Vec::new();
    let mut has_write_width = false;
    for &(call, span) in calls {
        let is = |words: &str| {
            let rest = call.signature.builtin.form.strip_prefix(words);
            rest.is_some_and(|rest| rest.is_empty() || rest.starts_with(' '))
        };
        let constant = |index: usize| match call.arguments.get(index) {
            Some(&Argument::Value(id)) => tree.expressions.constant(id),
            _ => None,
        };
        let passes_sheet = |start, length| {
            constant(start)
                .zip(constant(length))
                .is_some_and(|(start, length)| start.trunc() + length.trunc() > SHEET_SIZE)
        };
        if is("WRITE WIDTH") {
            has_write_width = constant(0).is_some_and(|width| width >= 1.0);
        }
        let (message, help) = if is("SUBMITSCORE") {
            (
                "SUBMITSCORE stops the original LowRes Coder",
                "it works here; take it out to run this listing in that app",
            )
        } else if is("DEF SOUND LINE") && constant(1).is_some_and(|time| time <= 0.0) {
            (
                "A bend time of 0 or less spoils the voice in the original LowRes Coder",
                "give a time above 0, or leave this statement out",
            )
        } else if ["LINE", "BOX", "BAR", "CIRCLE"].into_iter().any(is)
            && (0..call.arguments.len())
                .filter_map(constant)
                .any(|value| value.abs() >= HUGE_COORDINATE)
        {
            (
                "A shape this large can hang the original LowRes Coder",
                "keep its coordinates near the layer",
            )
        } else if is("PUT") && (passes_sheet(2, 4) || passes_sheet(3, 5)) {
            (
                "A PUT from beyond its sheet can crash the original LowRes Coder",
                "the sheet is 512 pixels wide and high",
            )
        } else if is("WRITE CLEAR") && has_write_width {
            (
                "The original LowRes Coder can lose what is written after this",
                "put WRITE CLEAR before WRITE WIDTH",
            )
        } else {
            continue;
        };
        warnings.push(Finding::new(span, message).with_help(help));
        if warnings.len() == MOST_REPORTED {
            break;
        }
    }
    warnings
}
