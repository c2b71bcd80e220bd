//! Finds what runs here but would have stopped the original, and arrays that can never be used.

use foldhash::HashSet;

use super::ast::{Block, Kind, Loop, Name, Place, Tree};
use super::expression::Shape;
use super::hints;
use crate::diagnostic::Finding;

const MOST_REPORTED: usize = 50;

#[derive(Default)]
struct Survey<'a> {
    places: Vec<&'a Place>,
    dimensioned: HashSet<Name>,
    /// Variables that have certainly been given a value by this point.
    assigned: HashSet<Name>,
    persisted_late: Vec<&'a Place>,
}

pub fn find(tree: &Tree) -> Vec<Finding> {
    let mut survey = Survey::default();
    survey.block(&tree.body, true);
    survey.places.extend(tree.expressions.iter().filter_map(
        |expression| match &expression.shape {
            Shape::Place(place) => Some(place),
            _ => None,
        },
    ));
    let variables: HashSet<Name> = survey
        .places
        .iter()
        .filter(|place| place.subscripts.is_empty())
        .map(|place| place.name)
        .collect();
    let mut seen = HashSet::default();
    let arrays = survey
        .places
        .iter()
        .filter(|place| !place.subscripts.is_empty() && seen.insert(place.name));

    let about_arrays = arrays.filter_map(|place| {
        let name = tree.names.spelling(place.name);
        if !survey.dimensioned.contains(&place.name) {
            return Some(
                Finding::new(
                    place.span,
                    format!("{name} is used as an array but has no DIM"),
                )
                .or_help(|| hints::for_name(name)),
            );
        }
        variables.contains(&place.name).then(|| {
            Finding::new(
                place.span,
                format!("{name} is both a variable and an array"),
            )
            .with_help("they are separate here, but the original LowRes Coder stops with an error")
        })
    });
    let about_persist = survey.persisted_late.iter().map(|place| {
        Finding::new(
            place.span,
            format!(
                "PERSIST of {}, which already has a value",
                tree.names.spelling(place.name)
            ),
        )
        .with_help(
            "a saved value replaces it here, but the original LowRes Coder stops with an error",
        )
    });
    let mut warnings: Vec<Finding> = about_arrays
        .chain(about_persist)
        .take(MOST_REPORTED)
        .collect();
    warnings.sort_by_key(|warning| warning.span.start);
    warnings
}

impl<'a> Survey<'a> {
    fn block(&mut self, block: &'a Block, always_runs: bool) {
        for statement in block {
            match &statement.kind {
                Kind::Assign(target, _)
                | Kind::Input { target, .. }
                | Kind::Overwrite { target, .. } => self.assign([target], always_runs),
                Kind::Swap(first, second) => self.assign([first, second], always_runs),
                Kind::Read(targets) => self.assign(targets, always_runs),
                Kind::Persist(variables) => {
                    self.persisted_late.extend(
                        variables
                            .iter()
                            .filter(|place| self.assigned.contains(&place.name)),
                    );
                    self.assign(variables, always_runs);
                }
                Kind::Dim { arrays, .. } => {
                    self.places.extend(arrays);
                    self.dimensioned
                        .extend(arrays.iter().map(|place| place.name));
                }
                Kind::If { arms, otherwise } => {
                    arms.iter()
                        .map(|(_, body)| body)
                        .chain([otherwise])
                        .for_each(|body| self.block(body, false));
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
