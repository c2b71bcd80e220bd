//! Describes how a text or a picture differs from the expected one.

use std::fmt::Write;

use similar::{ChangeTag, TextDiff};

use crate::capture::png::Picture;
use crate::diagnostic::{printable_lines, shortened};
use crate::machine::palette::Rgb;
use crate::typography::plain_char;

const DIFF_LINE_LIMIT: usize = 60;
const DIFF_WIDTH_LIMIT: usize = 160;
/// Comparing can take time in the square of the lines, so no more than this many are compared.
const COMPARED_LINES: usize = 2000;
const CONTEXT_LINES: usize = 3;
const PANEL_SIDE: usize = 512;
const PANEL_GAP: usize = 8;
const BACKDROP: Rgb = [0x40; 3];
const DIFFERENT: Rgb = [0xff, 0x20, 0x20];

/// Normalises a text for a playtest's block: printable characters only, and no spaces at the ends
/// of lines.
pub fn as_block(text: &str) -> String {
    printable_lines(text)
        .lines()
        .flat_map(|line| line.trim_end().chars().map(plain_char).chain(['\n']))
        .collect()
}

/// The lines that differ, with their numbers and some context.
pub fn line_diff(expected: &str, actual: &str) -> String {
    let pairs = expected.lines().zip(actual.lines());
    let same = pairs.take_while(|(old, new)| old == new).count();
    let skipped = same.saturating_sub(CONTEXT_LINES);
    let old: Vec<&str> = expected
        .lines()
        .skip(skipped)
        .take(COMPARED_LINES)
        .collect();
    let new: Vec<&str> = actual.lines().skip(skipped).take(COMPARED_LINES).collect();
    let diff = TextDiff::from_slices(&old, &new);
    let groups = diff.grouped_ops(CONTEXT_LINES);
    let mut changes = groups
        .iter()
        .flatten()
        .flat_map(|operation| diff.iter_changes(operation));
    let mut report = String::from("(- expected, + actual)");
    for change in changes.by_ref().take(DIFF_LINE_LIMIT) {
        let sign = match change.tag() {
            ChangeTag::Delete => '-',
            ChangeTag::Insert => '+',
            ChangeTag::Equal => ' ',
        };
        let number = skipped + change.new_index().or(change.old_index()).unwrap_or(0) + 1;
        _ = write!(
            report,
            "\n{number:>4} {sign} {}",
            shortened(change.value().trim_end(), DIFF_WIDTH_LIMIT)
        );
    }
    if changes.next().is_some() {
        report += "\n     ...";
    }
    report
}

/// One line about how two pictures differ.
pub fn picture_summary(expected: &Picture, actual: &Picture) -> String {
    if (expected.width, expected.height) != (actual.width, actual.height) {
        return format!(
            "expected {}x{} pixels, but the frame is {}x{}",
            expected.width, expected.height, actual.width, actual.height
        );
    }
    let differing =
        || (0..actual.pixels.len()).filter(|&index| expected.pixels[index] != actual.pixels[index]);
    let first = differing().next().unwrap_or(0);
    let count = match differing().count() {
        1 => "1 pixel differs".into(),
        count => format!("{count} pixels differ"),
    };
    format!(
        "{count}, the first at {},{}",
        first % actual.width,
        first / actual.width
    )
}

/// The expected picture, the actual one and their difference, enlarged and side by side.
pub fn picture_diff(expected: &Picture, actual: &Picture) -> Picture {
    let width = expected.width.max(actual.width);
    let height = expected.height.max(actual.height);
    let scale = (PANEL_SIDE / width.max(height)).max(1);
    let pitch = width * scale + PANEL_GAP;
    Picture::from_fn(3 * pitch - PANEL_GAP, height * scale, |x, y| {
        let old = expected.get(x % pitch / scale, y / scale);
        let new = actual.get(x % pitch / scale, y / scale);
        let pixel = match x / pitch {
            0 => old,
            1 => new,
            _ if old == new => new.map(|colour| colour.map(|part| part / 4)),
            _ => Some(DIFFERENT),
        };
        pixel.unwrap_or(BACKDROP)
    })
}
