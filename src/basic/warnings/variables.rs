//! Warns of variables that never get a value, and of arrays that can never be used.

use foldhash::HashSet;

use super::MOST_REPORTED;
use crate::basic::ast::{Block, Kind, Loop, Tree};
use crate::basic::expression::{Argument, Call, ExpressionKind, Place};
use crate::basic::hints;
use crate::basic::names::{Name, Names};
use crate::diagnostic::{Finding, Span};

/// How a program uses its variables and arrays.
#[derive(Default)]
pub struct VariableUses<'a> {
    /// Every mention of a variable or an element.
    pub places: Vec<&'a Place>,
    dimensioned: HashSet<Name>,
    /// Variables that some statement gives a value.
    written: HashSet<Name>,
    /// Variables that have certainly been given a value by this point.
    assigned: HashSet<Name>,
    /// Variables that PERSIST names when they already have a value.
    persisted_late: Vec<&'a Place>,
}

impl<'a> VariableUses<'a> {
    pub fn of(tree: &'a Tree) -> Self {
        let mut uses = Self::default();
        uses.block(&tree.body, true);
        for expression in tree.expressions.iter() {
            if let ExpressionKind::Place(place) = &expression.kind {
                uses.places.push(place);
            }
        }
        uses
    }

    pub fn warnings(&self, tree: &Tree, calls: &[(&Call, Span)]) -> Vec<Finding> {
        let mut warnings = self.array_warnings(&tree.names);
        warnings.extend(self.array_argument_warnings(&tree.names, calls));
        warnings.extend(self.unwritten_warnings(&tree.names));
        for place in self.persisted_late.iter().take(MOST_REPORTED) {
            let name = tree.names.spelling(place.name);
            let message = format!("PERSIST of {name}, which already has a value");
            let help =
                "a saved value replaces it here, but the original LowRes Coder stops with an error";
            warnings.push(Finding::new(place.span, message).with_help(help));
        }
        warnings
    }

    /// One warning for each variable that is only ever read.
    fn unwritten_warnings(&self, names: &Names) -> Vec<Finding> {
        let mut seen = HashSet::default();
        let mut warnings = Vec::new();
        for place in &self.places {
            if warnings.len() == MOST_REPORTED {
                break;
            }
            let is_known =
                self.written.contains(&place.name) || self.dimensioned.contains(&place.name);
            if !place.subscripts.is_empty() || is_known || !seen.insert(place.name) {
                continue;
            }
            let name = names.spelling(place.name);
            let written = self.written.iter().map(|&other| names.spelling(other));
            // A name of one letter would be a near match for every other such name.
            let nearest =
                hints::nearest(name, written).filter(|_| name.trim_end_matches('$').len() > 1);
            let mut message = format!("{name} is read but never given a value");
            if let Some(nearest) = nearest {
                message += &format!("; did you mean {nearest}?");
            }
            let warning = Finding::new(place.span, message);
            warnings.push(warning.or_help(|| hints::for_name(name).filter(|_| nearest.is_none())));
        }
        warnings
    }

    /// Warns of arrays without a DIM that are only passed by name to a built-in.
    fn array_argument_warnings(&self, names: &Names, calls: &[(&Call, Span)]) -> Vec<Finding> {
        let elements = self
            .places
            .iter()
            .filter(|place| !place.subscripts.is_empty());
        let mut seen: HashSet<Name> = elements.map(|place| place.name).collect();
        let mut warnings = Vec::new();
        for &(call, span) in calls {
            for &argument in &call.arguments {
                if let Argument::Array(name) = argument
                    && warnings.len() < MOST_REPORTED
                    && seen.insert(name)
                {
                    warnings.push(undimensioned(names.spelling(name), span));
                }
            }
        }
        warnings
    }

    /// At most one warning for each array, and [`MOST_REPORTED`] in all.
    fn array_warnings(&self, names: &Names) -> Vec<Finding> {
        let mut variables = HashSet::default();
        for place in &self.places {
            if place.subscripts.is_empty() {
                variables.insert(place.name);
            }
        }
        let mut seen = HashSet::default();
        let mut warnings = Vec::new();
        for place in &self.places {
            if warnings.len() == MOST_REPORTED {
                break;
            }
            if place.subscripts.is_empty() || !seen.insert(place.name) {
                continue;
            }
            let name = names.spelling(place.name);
            if !self.dimensioned.contains(&place.name) {
                warnings.push(undimensioned(name, place.span));
            } else if variables.contains(&place.name) {
                let message = format!("{name} is both a variable and an array");
                let help =
                    "they are separate here, but the original LowRes Coder stops with an error";
                warnings.push(Finding::new(place.span, message).with_help(help));
            }
        }
        warnings
    }

    fn block(&mut self, block: &'a Block, always_runs: bool) {
        for statement in block {
            match &statement.kind {
                Kind::Assign(target, _)
                | Kind::Input { target, .. }
                | Kind::Overwrite { target, .. } => self.assign([target], always_runs),
                Kind::Swap(first, second) => self.assign([first, second], always_runs),
                Kind::Read(targets) => self.assign(targets, always_runs),
                Kind::Persist(variables) => {
                    for place in variables {
                        if self.assigned.contains(&place.name) {
                            self.persisted_late.push(place);
                        }
                    }
                    self.assign(variables, always_runs);
                }
                Kind::Dim { arrays, .. } => {
                    self.places.extend(arrays);
                    self.dimensioned
                        .extend(arrays.iter().map(|place| place.name));
                }
                Kind::If { arms, otherwise } => {
                    for (_, body) in arms {
                        self.block(body, false);
                    }
                    self.block(otherwise, false);
                }
                Kind::Loop { header, body, .. } => {
                    if let Loop::For { counter, .. } = header {
                        self.assign([counter], always_runs);
                    }
                    self.block(body, false);
                }
                // A jump may arrive here without passing the lines above.
                Kind::Label(_) => self.assigned = HashSet::default(),
                _ => {}
            }
        }
    }

    fn assign(&mut self, targets: impl IntoIterator<Item = &'a Place>, always_runs: bool) {
        for target in targets {
            self.places.push(target);
            if target.subscripts.is_empty() {
                self.written.insert(target.name);
                if always_runs {
                    self.assigned.insert(target.name);
                }
            }
        }
    }
}

fn undimensioned(name: &str, span: Span) -> Finding {
    let message = format!("{name} is used as an array but has no DIM");
    Finding::new(span, message).or_help(|| hints::for_name(name))
}
