//! The data that a cartridge saves between runs.

use std::collections::BTreeMap;
use std::sync::Arc;

/// The best score and the persistent variables.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SavedData {
    pub best_score: Option<u32>,
    /// The values by variable name. An array's name ends in `()`.
    pub values: BTreeMap<Arc<str>, Arc<SavedValue>>,
}

impl SavedData {
    /// Records the score if it is the best so far.
    pub fn offer_score(&mut self, score: u32) {
        self.best_score = self.best_score.max(Some(score));
    }
}

/// The saved value of a variable or of a whole array.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SavedValue {
    /// The number of elements along each dimension; none for a plain variable.
    pub lengths: Vec<usize>,
    pub elements: Elements,
}

#[derive(Clone, Debug)]
pub enum Elements {
    Numbers(Vec<f32>),
    Texts(Vec<String>),
}

/// NaN equals itself here, or a saved one would look changed for ever.
impl PartialEq for Elements {
    fn eq(&self, other: &Self) -> bool {
        let identity = |number: &f32| {
            let canonical = if number.is_nan() { f32::NAN } else { *number };
            canonical.to_bits()
        };
        match (self, other) {
            (Self::Numbers(a), Self::Numbers(b)) => {
                a.iter().map(identity).eq(b.iter().map(identity))
            }
            (Self::Texts(a), Self::Texts(b)) => a == b,
            _ => false,
        }
    }
}

impl Eq for Elements {}
