//! Rewrites a playtest's expectations.

use super::player::Correction;
use super::script::{Script, block_lines};
use crate::diagnostic::Span;
use crate::files::{self, FileResult, shown};
use crate::typography;

/// Applies corrections that are in the order of the script, and gives a line about each.
pub fn apply(script: &Script, corrections: &[(Span, Correction)]) -> FileResult<Vec<String>> {
    let original = typography::unify_line_ends(&script.original);
    let old_lines: Vec<&str> = original.split('\n').collect();
    let (mut new_lines, mut copied, mut notes) = (Vec::<String>::new(), 0, Vec::new());
    for (span, correction) in corrections {
        match correction {
            Correction::Screen(path, picture) => {
                files::make_folder_for(path)?;
                picture.write(path)?;
                notes.push(format!("{}: updated {}", script.place(*span), shown(path)));
            }
            Correction::Block(lines, text) => {
                new_lines.extend(
                    old_lines[copied..lines.start]
                        .iter()
                        .map(|&line| line.into())
                        .chain(block_lines(text)),
                );
                copied = lines.end;
                notes.push(format!("{}: updated the block", script.place(*span)));
            }
        }
    }
    if copied > 0 {
        new_lines.extend(old_lines[copied..].iter().map(|&line| line.into()));
        let line_end = if script.original.contains("\r\n") {
            "\r\n"
        } else {
            "\n"
        };
        files::write_through(&script.path, new_lines.join(line_end).as_bytes())?;
    }
    Ok(notes)
}
