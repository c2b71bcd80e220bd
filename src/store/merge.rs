//! Lets two consoles play one cartridge: each writes only the values that it has changed.

use std::sync::Arc;

use crate::basic::saved::{Elements, SavedData, SavedValue};
use crate::diagnostic::shortened;

/// Makes in `stored` the changes that lead from `before` to `after`. Gives the name of an array
/// that this replaces with one of another size.
pub fn changes_into(
    stored: &mut SavedData,
    before: &SavedData,
    after: &SavedData,
) -> Option<String> {
    let mut resized = None;
    stored.best_score = stored.best_score.max(after.best_score);
    // A rewind can take a run back to before a value's PERSIST.
    stored.values.retain(|key, value| {
        after.values.contains_key(key) || before.values.get(key) != Some(value)
    });
    for (key, value) in &after.values {
        let old = before.values.get(key);
        if old == Some(value) {
            continue;
        }
        match stored.values.get_mut(key) {
            Some(stored) if stored.lengths == value.lengths => {
                let old = old.filter(|old| old.lengths == value.lengths);
                change_elements(Arc::make_mut(stored), old.map(Arc::as_ref), value);
            }
            Some(stored) => {
                resized = Some(shortened(key, 64));
                *stored = value.clone();
            }
            None => _ = stored.values.insert(key.clone(), value.clone()),
        }
    }
    resized
}

/// A value that the run did not load began as zeros or empty strings.
fn change_elements(stored: &mut SavedValue, before: Option<&SavedValue>, after: &SavedValue) {
    let before = before.map(|before| &before.elements);
    match (&mut stored.elements, &after.elements) {
        (Elements::Numbers(stored), Elements::Numbers(after)) => {
            for (index, (stored, after)) in stored.iter_mut().zip(after).enumerate() {
                let old = if let Some(Elements::Numbers(old)) = before {
                    old[index]
                } else {
                    0.0
                };
                if old.to_bits() != after.to_bits() {
                    *stored = *after;
                }
            }
        }
        (Elements::Texts(stored), Elements::Texts(after)) => {
            for (index, (stored, after)) in stored.iter_mut().zip(after).enumerate() {
                let old = if let Some(Elements::Texts(old)) = before {
                    &old[index]
                } else {
                    ""
                };
                if old != after {
                    stored.clone_from(after);
                }
            }
        }
        (stored, after) => *stored = after.clone(),
    }
}
