//! A cartridge's label: its title, help and other metadata.

use std::collections::BTreeMap;

use super::line::Line;
use crate::diagnostic::printable;

const MOST_KEYS: usize = 32;
const LONGEST_KEY: usize = 16;

/// The metadata that a cartridge gives in the REM lines of its ROM.
#[derive(Default)]
pub struct Label {
    /// The first `REM TITLE:` that is not empty.
    pub title: Option<String>,
    /// The first `REM ABOUT:`.
    pub about: Option<String>,
    /// A line for each `REM HELP:`.
    pub help: Vec<String>,
    /// The keys that up, down, left and right type.
    pub arrows: Vec<char>,
    /// The words of `REM KEYS:`, each of which gets an on-screen button.
    pub keys: Vec<String>,
    /// Notes on the program by line number, from `REM LINE 7:` and the indented REM lines after it.
    pub notes: BTreeMap<usize, String>,
}

impl Label {
    pub(super) fn read(rom: &[Line]) -> Self {
        let mut label = Self::default();
        let mut open_note = None;
        for line in rom {
            let continued = open_note.take();
            if !line.is_remark() {
                continue;
            }
            let text = printable(&line.text.to_uppercase());
            let (_, remark) = text.split_once("REM").unwrap_or_default();
            let (key, value) = remark.split_once(':').unwrap_or_default();
            if let Some(Ok(number)) = key.trim().strip_prefix("LINE ").map(str::parse) {
                label.notes.insert(number, value.trim().into());
                open_note = Some(number);
            } else if let Some(number) = continued
                && remark.starts_with("  ")
            {
                *label.notes.entry(number).or_default() += &format!(" {}", remark.trim());
                open_note = continued;
            } else {
                label.set(key.trim(), value);
            }
        }
        label
    }

    fn set(&mut self, key: &str, value: &str) {
        let trimmed = value.trim();
        match key {
            "TITLE" if self.title.is_none() && !trimmed.is_empty() => {
                self.title = Some(trimmed.into());
            }
            "ABOUT" if self.about.is_none() => self.about = Some(trimmed.into()),
            "HELP" => {
                // Any spaces after the first are the line's indentation.
                let indented = value.strip_prefix(' ').unwrap_or(value);
                self.help.push(indented.trim_end().into());
            }
            "ARROWS" => self.arrows = trimmed.chars().take(4).collect(),
            "KEYS" => {
                let words = trimmed
                    .split_whitespace()
                    .filter(|word| word.chars().count() <= LONGEST_KEY);
                self.keys
                    .extend(words.take(MOST_KEYS - self.keys.len()).map(String::from));
            }
            _ => {}
        }
    }
}
