//! Warns of constants that stop the program when their line runs.

use foldhash::HashMap;

use super::MOST_REPORTED;
use crate::basic::ast::{Kind, Statement, Tree};
use crate::basic::expression::{Argument, Call, Place};
use crate::basic::form::ParameterKind;
use crate::basic::number::{self, whole};
use crate::diagnostic::{Finding, Span};

/// Warns of constant arguments that are outside their parameter's range.
pub fn in_calls(tree: &Tree, calls: &[(&Call, Span)]) -> Vec<Finding> {
    let mut warnings = Vec::new();
    for (call, _) in calls {
        for (&argument, parameter) in call.arguments.iter().zip(&call.signature.form.parameters) {
            if let (Argument::Value(id), ParameterKind::Whole(range)) = (argument, &parameter.kind)
                && let Some(value) = tree.expressions.constant(id)
                && !range.contains(&whole(value))
                && warnings.len() < MOST_REPORTED
            {
                let allowed = match (*range.start(), *range.end()) {
                    (low, i32::MAX) => format!("{low} or more"),
                    (low, high) if low == high => low.to_string(),
                    (low, high) => format!("from {low} to {high}"),
                };
                let value = number::format(value);
                let name = parameter.name;
                let message = format!("{value} is out of range: {name} must be {allowed}");
                let help = format!("the form is {}", call.signature.builtin.form);
                warnings.push(Finding::new(tree.expressions[id].span, message).with_help(help));
            }
        }
    }
    warnings
}

/// Warns of constant subscripts that are outside an array whose only DIM is constant.
pub fn in_subscripts(tree: &Tree, statements: &[&Statement], places: &[&Place]) -> Vec<Finding> {
    let mut only_dims = HashMap::default();
    for statement in statements {
        if let Kind::Dim { arrays, .. } = &statement.kind {
            for array in arrays {
                only_dims
                    .entry(array.name)
                    .and_modify(|dim| *dim = None)
                    .or_insert(Some(array));
            }
        }
    }
    let mut warnings = Vec::new();
    for place in places {
        let Some(Some(dim)) = only_dims.get(&place.name) else {
            continue;
        };
        for (&subscript, &last) in place.subscripts.iter().zip(&dim.subscripts) {
            if let Some(value) = tree.expressions.constant(subscript)
                && let Some(last) = tree.expressions.constant(last).map(whole)
                && !(0..=last).contains(&whole(value))
                && warnings.len() < MOST_REPORTED
            {
                let message = format!(
                    "{} is out of range: the DIM of {} in line {} allows 0 to {last}",
                    number::format(value),
                    tree.names.spelling(place.name),
                    dim.span.line
                );
                warnings.push(Finding::new(tree.expressions[subscript].span, message));
            }
        }
    }
    warnings
}
