//! Saved data as TOML. `docs/files.md` describes the format.

use std::collections::BTreeMap;
use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::basic::saved::{Elements, SavedData, SavedValue};
use crate::diagnostic::shortened;

const VERSION: i64 = 1;

/// Why saved data cannot be read. Each message continues "the saved data …".
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum FormatError {
    #[error("is from a newer lowres (format version {0})")]
    Newer(i64),
    #[error("is damaged ({})", shortened(.0, 100))]
    Damaged(String),
}

/// The one field that every version of the format has.
#[derive(Deserialize)]
struct Header {
    version: i64,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct SaveFile {
    version: i64,
    best_score: Option<u32>,
    values: BTreeMap<Arc<str>, Entry>,
    /// The closing `[end]` table. A truncated file is often still valid TOML, but lacks this.
    end: End,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct End {}

/// A saved variable or array, as the file spells it.
#[derive(Serialize, Deserialize)]
#[serde(
    untagged,
    deny_unknown_fields,
    expecting = "a value is not a number, a string or an array"
)]
enum Entry {
    Number(f64),
    Text(String),
    Numbers {
        lengths: Vec<usize>,
        numbers: Vec<f64>,
    },
    Texts {
        lengths: Vec<usize>,
        strings: Vec<String>,
    },
}

pub fn write(saved: &SavedData) -> String {
    let values = saved.values.iter().map(|(key, value)| {
        let lengths = value.lengths.clone();
        let entry = match value.elements.clone() {
            Elements::Numbers(numbers) if lengths.is_empty() => {
                Entry::Number(shortest_f64(numbers[0]))
            }
            Elements::Texts(strings) if lengths.is_empty() => Entry::Text(strings.concat()),
            Elements::Numbers(numbers) => Entry::Numbers {
                lengths,
                numbers: numbers.into_iter().map(shortest_f64).collect(),
            },
            Elements::Texts(strings) => Entry::Texts { lengths, strings },
        };
        (key.clone(), entry)
    });
    let file = SaveFile {
        version: VERSION,
        best_score: saved.best_score,
        values: values.collect(),
        end: End {},
    };
    toml::to_string(&file).expect("TOML can hold every value")
}

/// Converts to TOML's f64 with as few digits as still read back as the same f32.
fn shortest_f64(number: f32) -> f64 {
    number
        .to_string()
        .parse()
        .ok()
        .filter(|&short: &f64| short as f32 == number)
        .unwrap_or(number.into())
}

pub fn read(text: &str) -> Result<SavedData, FormatError> {
    let damaged = |error: toml::de::Error| FormatError::Damaged(error.message().into());
    let file = toml::from_str::<SaveFile>(text);
    let version = match &file {
        Ok(file) => file.version,
        Err(_) => toml::from_str::<Header>(text).map_err(damaged)?.version,
    };
    match version {
        VERSION => {}
        ..VERSION => {
            return Err(FormatError::Damaged(format!(
                "there is no version {version}"
            )));
        }
        _ => return Err(FormatError::Newer(version)),
    }
    let file = file.map_err(damaged)?;
    let values = file
        .values
        .into_iter()
        .map(|(key, entry)| match to_saved_value(&key, entry) {
            Some(value) => Ok((key, Arc::new(value))),
            None => Err(FormatError::Damaged(format!(
                "{key} has the wrong type or size"
            ))),
        });
    Ok(SavedData {
        best_score: file.best_score,
        values: values.collect::<Result<_, _>>()?,
    })
}

/// Converts an entry. `None` if its type does not match its name, or its elements do not fill its
/// lengths.
fn to_saved_value(key: &str, entry: Entry) -> Option<SavedValue> {
    let (lengths, count, elements) = match entry {
        Entry::Number(number) => (Vec::new(), 1, Elements::Numbers(vec![number as f32])),
        Entry::Text(text) => (Vec::new(), 1, Elements::Texts(vec![text])),
        Entry::Numbers { lengths, numbers } => (
            lengths,
            numbers.len(),
            Elements::Numbers(numbers.into_iter().map(|number| number as f32).collect()),
        ),
        Entry::Texts { lengths, strings } => (lengths, strings.len(), Elements::Texts(strings)),
    };
    let fits_name = key.contains('$') == matches!(elements, Elements::Texts(_))
        && key.ends_with("()") != lengths.is_empty();
    let fits_lengths = lengths
        .iter()
        .try_fold(1usize, |product, &length| product.checked_mul(length))
        == Some(count);
    (fits_name && fits_lengths).then_some(SavedValue { lengths, elements })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn sample() -> SavedData {
        let numbers = vec![
            0.1,
            -0.0,
            f32::NAN,
            f32::NEG_INFINITY,
            f32::MAX,
            7.038531e-26,
        ];
        let values = [
            ("GRID()", vec![2, 3], Elements::Numbers(numbers)),
            ("N", vec![], Elements::Numbers(vec![16_777_216.0])),
            (
                "S$",
                vec![],
                Elements::Texts(vec!["\"\\\n\r\u{0}\u{1b}\u{c9} \n'''".into()]),
            ),
            ("T$()", vec![1], Elements::Texts(vec![String::new()])),
        ];
        let values = values.map(|(key, lengths, elements)| {
            (key.into(), Arc::new(SavedValue { lengths, elements }))
        });
        SavedData {
            best_score: Some(12),
            values: values.into(),
        }
    }

    #[test]
    fn every_value_comes_back_exactly() {
        assert_eq!(read(&write(&sample())), Ok(sample()));
        assert_eq!(
            read(&write(&SavedData::default())),
            Ok(SavedData::default())
        );
    }

    #[test]
    fn a_file_cut_short_anywhere_is_damaged() {
        let text = write(&sample());
        for (cut, _) in text.trim_end().char_indices() {
            assert!(
                matches!(read(&text[..cut]), Err(FormatError::Damaged(_))),
                "{}",
                &text[..cut]
            );
        }
    }

    #[test]
    fn a_newer_file_is_told_from_a_damaged_one() {
        assert_eq!(
            read("version = 2\nanything = true"),
            Err(FormatError::Newer(2))
        );
    }
}
