//! Keeps the numbers of `REM LINE n:` notes with their lines through an edit.

use std::collections::HashMap;
use std::ops::Range;

use super::line::Line;

/// The number of a note whose line has been deleted. Its words stay, beside no line.
const NO_LINE: &str = "?";

/// The replacements in `new`, from the last to the first, that make the notes follow their lines.
/// A note that the edit itself has touched is left as it is.
pub fn renumbering(old: &str, new: &str) -> Vec<(Range<usize>, String)> {
    if old == new {
        return Vec::new();
    }
    let (old, new) = (Line::split(old), Line::split(new));
    let is_same = |(old, new): &(&Line, &Line)| old.text == new.text;
    let start = old.iter().zip(&new).take_while(is_same).count();
    let ends = old[start..].iter().rev().zip(new[start..].iter().rev());
    let untouched = ends.take_while(is_same).count();
    let (old_end, new_end) = (old.len() - untouched, new.len() - untouched);

    let written = (start..new_end).filter(|&index| !new[index].is_blank());
    let by_text: HashMap<_, _> = written
        .clone()
        .map(|index| (new[index].text, index))
        .collect();
    let last_written = written.max();
    let new_index = |index: usize| match index {
        _ if index < start => Some(index),
        _ if index >= old_end => Some(index - old_end + new_end),
        _ if old_end == new_end && old[index].text == new[index].text => Some(index),
        _ if let Some(&moved) = by_text.get(old[index].text) => Some(moved),
        _ if old_end == new_end => Some(index),
        // The line was joined to another, or split, as it is when a new one is typed before it.
        _ => last_written,
    };

    let rom = new.iter().position(Line::starts_rom).unwrap_or(new.len());
    let notes = new[rom.max(new_end)..].iter().rev().filter_map(number_in);
    notes
        .filter(|&(_, number)| (1..=old.len()).contains(&number))
        .filter_map(|(range, number)| match new_index(number - 1) {
            Some(index) => (index + 1 != number).then(|| (range, (index + 1).to_string())),
            None => Some((range, NO_LINE.into())),
        })
        .collect()
}

/// The number of a note's first line, with its bytes in the listing.
fn number_in(line: &Line) -> Option<(Range<usize>, usize)> {
    let (head, _) = line.text.split_once(':')?;
    let head = head.trim_end().to_ascii_uppercase();
    let digits = head
        .trim_start()
        .strip_prefix("REM")?
        .trim_start()
        .strip_prefix("LINE ")?;
    let end = line.bytes().start + head.len();
    Some((end - digits.len()..end, digits.parse().ok()?))
}
