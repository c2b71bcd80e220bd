//! Merges saved data, so that two consoles can play one cartridge: each writes only the values that
//! it has changed.

use std::sync::Arc;

use crate::basic::saved::{Elements, SavedData, SavedValue};
use crate::diagnostic::shortened;

/// Applies to `stored` the changes that lead from `before` to `after`. If that replaces an array
/// with one of another size, returns the array's name.
pub fn apply_changes(
    stored: &mut SavedData,
    before: &SavedData,
    after: &SavedData,
) -> Option<String> {
    let mut resized = None;
    stored.best_score = stored.best_score.max(after.best_score);
    // A rewind can take a run back to before a value's PERSIST. The value is then removed, unless
    // another console has changed it.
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

/// Copies into `stored` each element that differs between `before` and `after`. With no `before`,
/// the elements count as having started at 0 or "".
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
                // If both consoles have moved a number the same way, the further one stays. So a
                // lower score does not replace a record, nor a slower time.
                let is_outdone =
                    (old < *after && *after < *stored) || (old > *after && *after > *stored);
                if old.to_bits() != after.to_bits() && !is_outdone {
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

#[cfg(test)]
mod tests {
    use proptest::prelude::{Strategy, prop_assert_eq, proptest};
    use proptest::sample::select;
    use proptest::test_runner::{Config, RngSeed};
    use proptest::{collection, option};

    use super::*;

    const KEYS: [&str; 3] = ["A()", "B()", "T$()"];

    /// Three short arrays, each perhaps missing. There are few values, so two of them often agree.
    fn saved_data() -> impl Strategy<Value = SavedData> {
        let numbers = || {
            let number = select(&[0.0, -0.0, 1.0, f32::NAN][..]);
            option::of(
                collection::vec(number, 2..=3).prop_map(|all| (all.len(), Elements::Numbers(all))),
            )
        };
        let text = select(&["", "X", "Y"][..]).prop_map(String::from);
        let texts = option::of(
            collection::vec(text, 2..=3).prop_map(|all| (all.len(), Elements::Texts(all))),
        );
        (option::of(0..4u32), numbers(), numbers(), texts).prop_map(|(best_score, a, b, t)| {
            let values = KEYS.into_iter().zip([a, b, t]).filter_map(|(key, array)| {
                let (length, elements) = array?;
                let lengths = vec![length];
                Some((key.into(), Arc::new(SavedValue { lengths, elements })))
            });
            SavedData {
                best_score,
                values: values.collect(),
            }
        })
    }

    /// An array's elements as text, in which NaN equals itself and -0 differs from 0.
    fn elements(data: &SavedData, key: &str) -> Option<Vec<String>> {
        Some(match &data.values.get(key)?.elements {
            Elements::Numbers(numbers) => numbers.iter().map(f32::to_string).collect(),
            Elements::Texts(texts) => texts.clone(),
        })
    }

    proptest! {
        #![proptest_config(Config {
            cases: 2000,
            rng_seed: RngSeed::Fixed(20),
            failure_persistence: None,
            ..Config::default()
        })]

        #[test]
        fn a_run_with_the_file_to_itself_stores_its_values(before in saved_data(), after in saved_data()) {
            let mut stored = before.clone();
            apply_changes(&mut stored, &before, &after);
            prop_assert_eq!(stored.values, after.values);
        }

        #[test]
        fn a_run_that_changed_nothing_leaves_the_other_consoles_values(theirs in saved_data(), ours in saved_data()) {
            let mut stored = theirs.clone();
            prop_assert_eq!(apply_changes(&mut stored, &ours, &ours), None);
            prop_assert_eq!(stored.values, theirs.values);
        }

        #[test]
        fn each_element_is_ours_if_we_changed_it_and_otherwise_theirs(
            theirs in saved_data(),
            before in saved_data(),
            after in saved_data(),
        ) {
            let mut stored = theirs.clone();
            let reported = apply_changes(&mut stored, &before, &after);
            prop_assert_eq!(stored.best_score, theirs.best_score.max(after.best_score));
            let mut resized = None;
            for key in KEYS {
                let expected = match [&theirs, &before, &after].map(|data| elements(data, key)) {
                    [theirs, old, new] if old == new => theirs,
                    [theirs, old, None] => theirs.filter(|theirs| Some(theirs) != old.as_ref()),
                    [None, _, new] => new,
                    [Some(theirs), _, Some(new)] if theirs.len() != new.len() => {
                        resized = Some(key);
                        Some(new)
                    }
                    [Some(theirs), old, Some(new)] => {
                        let initial = if key.contains('$') { "" } else { "0" };
                        let old = old.filter(|old| old.len() == new.len());
                        let old = old.unwrap_or_else(|| vec![initial.into(); new.len()]);
                        let pick = |i: usize| if old[i] == new[i] { &theirs[i] } else { &new[i] };
                        Some((0..new.len()).map(pick).cloned().collect())
                    }
                };
                prop_assert_eq!(elements(&stored, key), expected, "{}", key);
            }
            prop_assert_eq!(reported.as_deref(), resized);
        }
    }
}
