//! Finds what runs here but would have stopped the original, and arrays that can never be used.

use foldhash::HashSet;

use super::ast::{Block, Kind, Loop, Tree};
use super::expression::{Place, Shape};
use super::hints;
use super::names::{Name, Names};
use crate::diagnostic::Finding;

const MOST_REPORTED: usize = 50;

/// What a walk through the tree has seen.
#[derive(Default)]
struct Survey<'a> {
    places: Vec<&'a Place>,
    dimensioned: HashSet<Name>,
    /// Variables that have certainly been given a value by this point.
    assigned: HashSet<Name>,
    /// Variables that PERSIST names when they already have a value.
    persisted_late: Vec<&'a Place>,
}

/// The warnings, in the order of the listing.
pub fn find(tree: &Tree) -> Vec<Finding> {
    let mut survey = Survey::default();
    survey.block(&tree.body, true);
    for expression in tree.expressions.iter() {
        if let Shape::Place(place) = &expression.shape {
            survey.places.push(place);
        }
    }
    let mut warnings = survey.about_arrays(&tree.names);
    for place in survey
        .persisted_late
        .iter()
        .take(MOST_REPORTED - warnings.len())
    {
        let name = tree.names.spelling(place.name);
        let message = format!("PERSIST of {name}, which already has a value");
        let help =
            "a saved value replaces it here, but the original LowRes Coder stops with an error";
        warnings.push(Finding::new(place.span, message).with_help(help));
    }
    warnings.sort_by_key(|warning| warning.span.start);
    warnings
}

impl<'a> Survey<'a> {
    /// At most one warning for each array, and [`MOST_REPORTED`] in all.
    fn about_arrays(&self, names: &Names) -> Vec<Finding> {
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
                let message = format!("{name} is used as an array but has no DIM");
                warnings.push(Finding::new(place.span, message).or_help(|| hints::for_name(name)));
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
            if always_runs && target.subscripts.is_empty() {
                self.assigned.insert(target.name);
            }
        }
    }
}
