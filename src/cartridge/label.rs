//! What a cartridge says about itself.

use super::line::Line;
use crate::diagnostic::printable;

const MOST_KEYS: usize = 32;
const LONGEST_KEY: usize = 16;

/// The ROM's REM lines that speak to the console.
#[derive(Default)]
pub struct Label {
    /// From the first `REM TITLE:` that is not empty.
    pub title: Option<String>,
    /// From the first `REM ABOUT:`.
    pub about: Option<String>,
    /// A line for each `REM HELP:`.
    pub help: Vec<String>,
    /// The keys that up, down, left and right type.
    pub arrows: Vec<char>,
    /// The words of `REM KEYS:`, each a button.
    pub keys: Vec<String>,
}

impl Label {
    pub(super) fn read(rom: &[Line]) -> Self {
        let mut label = Self::default();
        for line in rom.iter().filter(|line| line.is_remark()) {
            let text = printable(&line.text.to_uppercase());
            if let Some((_, note)) = text.split_once("REM")
                && let Some((key, value)) = note.split_once(':')
            {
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
