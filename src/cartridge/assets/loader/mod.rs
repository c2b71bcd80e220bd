//! Writes the BASIC that loads a listing's assets, and keeps it up to date.
//!
//! The loader is a set of subroutines after the author's code. A REM line in the ROM holds its
//! checksum, so that one which has been changed by hand is left alone.

mod basic;
#[cfg(test)]
mod tests;
mod usage;
mod version_1;

use std::collections::BTreeSet;
use std::ops::Range;

use super::code::{AuthorsCode, arguments, statements};
use super::{Asset, Assets, Content, Edit, Kind, SECTION};
use crate::cartridge::analysis;
use crate::cartridge::layout::Layout;
use crate::cartridge::line::Line;
pub use basic::notes_array;
pub use usage::{Usage, usage};

const LOAD_CALL: &str = "GOSUB LOAD_ASSETS";
const COLOURS_CALL: &str = "GOSUB SET_COLOURS";
const MARKER: &str = "REM LOADER:";
pub const CHANGED_BY_HAND: &str = "the loader has been changed by hand, so it is left alone";

/// When to write a loader.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum When {
    /// The author has asked for it.
    Now,
    /// Only if there is an untouched one that is out of date, or the code uses a name that needs it.
    IfNeeded,
}

/// The loader that a listing has.
enum Existing {
    None,
    Untouched(Range<usize>),
    /// An untouched loader of the first form, and the kinds that it reads.
    Version1(Range<usize>, Vec<Kind>),
    ChangedByHand,
}

fn lines_of(listing: &str) -> Vec<String> {
    listing.split('\n').map(String::from).collect()
}

fn is_line(line: &str, wanted: &str) -> bool {
    line.trim().eq_ignore_ascii_case(wanted)
}

fn position(lines: &[String], wanted: &str) -> Option<usize> {
    lines.iter().position(|line| is_line(line, wanted))
}

fn marker_position(lines: &[String]) -> Option<usize> {
    lines.iter().position(|line| {
        line.get(..MARKER.len())
            .is_some_and(|start| is_line(start, MARKER))
    })
}

/// The REM line that vouches for a loader. Letter case and indentation do not count.
fn marker(loader: &[String]) -> String {
    let text = Vec::from_iter(loader.iter().map(|line| line.trim().to_ascii_uppercase()));
    let label = text[0].trim_end_matches(':');
    let checksum = crc32fast::hash(text.join("\n").as_bytes());
    format!(
        "{MARKER} {} LINES FROM {label} CHECKSUM {checksum:08X}",
        text.len()
    )
}

fn existing(lines: &[String]) -> Existing {
    if let Some(index) = marker_position(lines)
        && let [count, _, _, label, ..] =
            Vec::from_iter(lines[index][MARKER.len()..].split_whitespace())[..]
        && let Some(start) = position(lines, &format!("{label}:"))
    {
        let range = start..start.saturating_add(count.parse().unwrap_or(1).max(1));
        return match lines.get(range.clone()) {
            Some(loader) if is_line(&lines[index], &marker(loader)) => Existing::Untouched(range),
            _ => Existing::ChangedByHand,
        };
    }
    match version_1::find(lines) {
        Some((range, kinds)) => Existing::Version1(range, kinds),
        None if position(lines, "RESTORE ASSETS").is_some() => Existing::ChangedByHand,
        None => Existing::None,
    }
}

/// The indices of the lines of a listing's loader, if it is untouched.
pub fn lines(listing: &str) -> Option<Range<usize>> {
    match existing(&lines_of(listing)) {
        Existing::Untouched(range) | Existing::Version1(range, _) => Some(range),
        Existing::None | Existing::ChangedByHand => None,
    }
}

/// The edit of `old` that keeps its untouched loader so in `new`, which differs only by a name.
pub fn new_checksum(old: &str, new: &str) -> Option<Edit> {
    let lines = lines_of(old);
    let Existing::Untouched(range) = existing(&lines) else {
        return None;
    };
    let (index, text) = (marker_position(&lines)?, marker(&lines_of(new)[range]));
    (!is_line(&lines[index], &text)).then(|| Edit {
        range: Line::split(old)[index].bytes(),
        text,
    })
}

/// The loader's own names: those that only it uses, and those that start as its variables do.
pub fn own_names(listing: &str) -> BTreeSet<String> {
    let lines = lines_of(listing);
    let names_in = |lines: &[String]| {
        let names = lines.iter().flat_map(|line| analysis::names_in(line));
        BTreeSet::from_iter(names.map(|(_, name)| name))
    };
    let (range, prefix) = match existing(&lines) {
        Existing::None => return BTreeSet::new(),
        Existing::ChangedByHand => (0..0, "_"),
        Existing::Untouched(range) => (range, "_"),
        Existing::Version1(range, _) => (range, "A_"),
    };
    let authors = &names_in(&lines[..range.start]) | &names_in(&lines[range.end..]);
    let mut names = names_in(&lines);
    names.retain(|name| name.starts_with(prefix) || !authors.contains(name));
    names
}

/// What the listing does outside an untouched loader.
pub fn authors_code(listing: &str) -> AuthorsCode {
    let loader = lines(listing).unwrap_or_default();
    let lines = listing
        .split('\n')
        .enumerate()
        .filter(|(index, _)| !loader.contains(index));
    AuthorsCode::of(lines.map(|(_, line)| line))
}

/// Whether the loader can read a kind of asset, now or once it is brought up to date.
pub fn can_load(listing: &str, kind: Kind) -> bool {
    let test = format!("=\"{}\"", kind.word());
    !matches!(existing(&lines_of(listing)), Existing::ChangedByHand)
        || listing.to_ascii_uppercase().contains(&test)
}

/// The listing with a loader that suits its assets and its code.
pub fn update(listing: &str, when: When) -> Result<String, &'static str> {
    let mut lines = lines_of(listing);
    let assets = Assets::of(listing);
    let mut code = authors_code(listing);
    let is_needed = when == When::Now || basic::is_used(&assets, &code);
    let place = match existing(&lines) {
        Existing::ChangedByHand => return Err(CHANGED_BY_HAND),
        Existing::None if !is_needed => return Ok(listing.into()),
        Existing::Version1(_, kinds)
            if !is_needed
                && assets
                    .loaded_kinds()
                    .iter()
                    .all(|kind| kinds.contains(kind)) =>
        {
            return Ok(listing.into());
        }
        Existing::None => None,
        Existing::Untouched(range) => {
            lines.drain(range.clone());
            Some(range.start)
        }
        Existing::Version1(range, _) => {
            let has_restore = lines
                .get(range.end)
                .is_some_and(|line| is_line(line, "RESTORE"));
            lines.drain(range.start..range.end + usize::from(has_restore));
            None
        }
    };
    if place.is_none() && replace_old_tune_players(&mut lines, &assets) {
        code = AuthorsCode::of(lines.iter().map(String::as_str));
    }

    let loader = lines_of(basic::loader(&assets, &code).trim_end());
    let has_loader = !loader[0].is_empty();
    match place {
        Some(index) if has_loader => _ = lines.splice(index..index, loader.clone()),
        Some(index) if index > 0 && is_line(&lines[index - 1], "END") => {
            _ = lines.remove(index - 1)
        }
        None if has_loader => {
            let end = end_of_code(&lines);
            let has_end = end > 0 && is_line(&lines[end - 1], "END");
            let end_line = (!has_end).then(|| "END".into());
            lines.splice(end..end, end_line.into_iter().chain(loader.clone()));
        }
        _ => {}
    }
    set_marker(&mut lines, has_loader.then(|| marker(&loader)));
    set_calls(&mut lines, &loader, &code);
    let listing = lines.join("\n");
    Ok(if code.reads && has_loader {
        with_assets_last(listing)
    } else {
        listing
    })
}

/// Makes a GOSUB of the lines that the first loader gave for playing a tune.
fn replace_old_tune_players(lines: &mut Vec<String>, assets: &Assets) -> bool {
    let mut has_replaced = false;
    for asset in &assets.all {
        while let Some(label) = &asset.label
            && let Some(range) = version_1::find_tune_player(lines, label)
        {
            let first = &lines[range.start];
            let call = format!(
                "{}GOSUB PLAY_{}",
                &first[..first.len() - first.trim_start().len()],
                asset.name
            );
            lines.splice(range, [call]);
            has_replaced = true;
        }
    }
    has_replaced
}

/// The index of the line after the last one above the ROM.
fn end_of_code(lines: &[String]) -> usize {
    Layout::of(&lines.join("\n")).program_lines
}

fn set_marker(lines: &mut Vec<String>, marker: Option<String>) {
    match (marker_position(lines), marker) {
        (Some(index), Some(marker)) => lines[index] = marker,
        (Some(index), None) => _ = lines.remove(index),
        (None, Some(marker)) => {
            let end = lines.len() - usize::from(lines.last().is_some_and(String::is_empty));
            lines.insert(position(lines, SECTION).unwrap_or(end), marker);
        }
        (None, None) => {}
    }
}

/// Puts the calls that the loader needs into the author's code, and takes out those it has lost.
fn set_calls(lines: &mut Vec<String>, loader: &[String], code: &AuthorsCode) {
    for (call, label) in [(LOAD_CALL, "LOAD_ASSETS:"), (COLOURS_CALL, "SET_COLOURS:")] {
        if position(lines, label).is_none() {
            lines.retain(|line| !is_line(line, call));
        }
    }
    if position(loader, "LOAD_ASSETS:").is_some() && !code.names.contains("LOAD_ASSETS") {
        // The opening REM lines are the game's manual, so they stay first.
        let listing = lines.join("\n");
        let opening = Line::split(&listing)
            .iter()
            .take_while(|line| line.is_remark())
            .count();
        lines.insert(opening, LOAD_CALL.into());
    }
    if position(loader, "SET_COLOURS:").is_some()
        && let Some((_, is_shared)) = code.display
    {
        let resets_palette: &[&str] = if is_shared {
            &["DISPLAY"]
        } else {
            &["LAYER", "OPEN"]
        };
        let own = position(lines, &loader[0]).unwrap_or(0);
        for index in (0..lines.len())
            .rev()
            .filter(|index| !(own..own + loader.len()).contains(index))
        {
            let line = &lines[index];
            let resets = statements(line)
                .iter()
                .any(|statement| arguments(statement, resets_palette).is_some());
            if resets
                && !lines
                    .get(index + 1)
                    .is_some_and(|next| is_line(next, COLOURS_CALL))
            {
                let indent = &line[..line.len() - line.trim_start().len()];
                lines.insert(index + 1, format!("{indent}{COLOURS_CALL}"));
            }
        }
    }
}

/// Moves what the loader reads below the author's own DATA, which the author's READs expect first.
fn with_assets_last(listing: String) -> String {
    let assets = Assets::of(&listing);
    let code = authors_code(&listing);
    let follows_section = |asset: &Asset| {
        assets
            .section
            .as_ref()
            .is_some_and(|section| section.start < asset.bytes.start)
    };
    let is_ours = |asset: &&Asset| {
        asset.label.is_some() && (follows_section(asset) || basic::is_played(asset, &code))
    };
    let played = assets.all.iter().filter(is_ours);
    let mut ranges = Vec::from_iter(played.map(|asset| asset.bytes.clone()));
    ranges.retain(|range| {
        assets
            .section
            .as_ref()
            .is_none_or(|section| !section.contains(&range.start))
    });
    ranges.extend(assets.section.clone());
    ranges.sort_by_key(|range| range.start);

    let (mut rest, mut moved, mut copied) = (String::new(), String::new(), 0);
    for range in &ranges {
        rest += &listing[copied..range.start];
        moved += listing[range.clone()].trim_end_matches('\n');
        moved.push('\n');
        copied = range.end;
    }
    rest += &listing[copied..];
    let after_first = &rest[ranges.first().map_or(rest.len(), |range| range.start)..];
    if after_first
        .lines()
        .any(|line| super::data::values(line, 0).is_some())
    {
        format!("{}\n{moved}", rest.trim_end_matches('\n'))
    } else {
        listing
    }
}

/// A whole program: `code`, and a loader for `assets`, each of which has a name and a number.
pub fn program(assets: &[(&Content, &str, u8)], code: &str) -> String {
    let listing = format!("{code}{}", super::rom(assets));
    update(&listing, When::Now).unwrap_or(listing)
}
