//! Rewrites a playtest's expectations.

use super::player::Correction;
use super::script::{Script, block_lines};
use crate::diagnostic::Span;
use crate::store::files::{FileResult, shown};
use crate::store::{Files, Writing};
use crate::typography;

/// Applies corrections that are in the order of the script, and gives a line about each.
pub fn apply(
    files: &Files,
    script: &Script,
    corrections: &[&(Span, Correction)],
) -> FileResult<Vec<String>> {
    let original = typography::unify_line_ends(&script.original);
    let old_lines: Vec<String> = original.split('\n').map(String::from).collect();
    let mut new_lines = Vec::new();
    let mut copied = 0;
    let mut notes = Vec::new();
    for (span, correction) in corrections {
        match correction {
            Correction::Screen(path, picture) => {
                files.write(path, &picture.to_png(), Writing::Over)?;
                notes.push(format!("{}: updated {}", script.place(*span), shown(path)));
            }
            Correction::Block(lines, text) => {
                new_lines.extend_from_slice(&old_lines[copied..lines.start]);
                new_lines.extend(block_lines(text));
                copied = lines.end;
                notes.push(format!("{}: updated the block", script.place(*span)));
            }
        }
    }
    if copied > 0 {
        new_lines.extend_from_slice(&old_lines[copied..]);
        let line_end = if script.original.contains("\r\n") {
            "\r\n"
        } else {
            "\n"
        };
        files.write(
            &script.path,
            new_lines.join(line_end).as_bytes(),
            Writing::Through,
        )?;
    }
    Ok(notes)
}
