//! A cartridge's label: its title, help and other metadata.

use std::collections::BTreeMap;

use super::assets::Assets;
use super::line::Line;
use crate::diagnostic::{Finding, Span, printable};

const MOST_KEYS: usize = 32;
const LONGEST_KEY: usize = 16;

/// The metadata that a cartridge gives in the REM lines of its ROM.
#[derive(Default, PartialEq)]
pub struct Label {
    /// The first `REM TITLE:` that is not empty.
    pub title: Option<String>,
    /// The first `REM ID:` that is not empty. It tells a game from others with its name and title.
    pub id: Option<String>,
    /// The first `REM ABOUT:`.
    pub about: Option<String>,
    /// The first `REM COVER:` that is not empty: a picture's name, and where the line is.
    pub cover: Option<(String, Span)>,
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
                // Two lines that are joined bring their notes along.
                let note = label.notes.entry(number).or_default();
                *note = format!("{note} {}", value.trim()).trim_start().into();
                open_note = Some(number);
            } else if let Some(number) = continued
                && remark.starts_with("  ")
            {
                *label.notes.entry(number).or_default() += &format!(" {}", remark.trim());
                open_note = continued;
            } else {
                label.set(key.trim(), value, line.span);
            }
        }
        label
    }

    /// The warning for a cover that names no picture.
    pub(super) fn cover_warning(&self, listing: &str) -> Option<Finding> {
        let (name, span) = self.cover.as_ref()?;
        Assets::of(listing).picture(name).is_none().then(|| {
            Finding::new(*span, format!("No picture is named {name}"))
                .with_help("the cover is named as in the picture's line REM PICTURE")
        })
    }

    fn set(&mut self, key: &str, value: &str, span: Span) {
        let trimmed = value.trim();
        match key {
            "TITLE" if self.title.is_none() && !trimmed.is_empty() => {
                self.title = Some(trimmed.into());
            }
            "ID" if self.id.is_none() && !trimmed.is_empty() => self.id = Some(trimmed.into()),
            "ABOUT" if self.about.is_none() => self.about = Some(trimmed.into()),
            "COVER" if self.cover.is_none() && !trimmed.is_empty() => {
                self.cover = Some((trimmed.into(), span))
            }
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

/// The listing with `id` as its ID, in place of any other. A listing whose ROM has a statement in
/// it has no label, and is left as it is.
pub fn with_id(listing: &str, id: &str) -> String {
    let lines = Line::split(listing);
    let heading = lines.iter().position(Line::starts_rom);
    let rom = &lines[heading.unwrap_or(lines.len())..];
    if !rom.iter().all(Line::may_stand_in_rom) {
        return listing.into();
    }
    let id_line = format!("REM ID: {id}");
    let mut text = listing.to_owned();
    let has_id = |line: &&Line| Label::read(std::slice::from_ref(line)).id.is_some();
    if let Some(old) = rom.iter().find(has_id) {
        text.replace_range(old.span.bytes(), &id_line);
        return text;
    }
    if !text.is_empty() && !text.ends_with('\n') {
        text.push('\n');
    }
    if heading.is_none() {
        text += "ROM:\n";
    }
    text + &id_line + "\n"
}

#[cfg(test)]
mod tests {
    use super::with_id;
    use crate::cartridge::Cartridge;

    #[test]
    fn an_id_costs_no_line_and_replaces_the_old_one() {
        let full = "CLS\n".repeat(24);
        for rom in ["", "ROM:", "ROM:\n  rem id: old\nDATA 1\n"] {
            let cartridge = Cartridge::new("game", &with_id(&format!("{full}{rom}"), "A1"));
            assert_eq!(cartridge.layout().label.id.as_deref(), Some("A1"));
            assert_eq!(
                (cartridge.slot_error(), cartridge.check()),
                (None, Ok(vec![]))
            );
            assert!(!cartridge.text().contains("old"));
        }
        assert_eq!(with_id("ROM:\nCLS", "A1"), "ROM:\nCLS");
    }

    #[test]
    fn games_with_one_name_and_title_differ_by_their_ids() {
        let identity = |text: &str| Cartridge::new("game-1", text).identity();
        assert_ne!(
            identity(&with_id("CLS", "A")),
            identity(&with_id("CLS", "B"))
        );
        assert_eq!(
            identity(&with_id("CLS", "A")),
            identity(&with_id("END", "A"))
        );
    }
}
