//! Rewrites a playtest's expectations.

use super::player::Correction;
use super::script::{FILE_LIMIT, Script, block_lines};
use crate::diagnostic::Span;
use crate::store::files::{FileResult, display_path};
use crate::store::replacing::PNG;
use crate::store::{DataFolder, WriteMode};
use crate::typography;

/// Applies corrections, which must be in the order of the script. Returns a message for each.
pub fn apply(
    data: &DataFolder,
    script: &Script,
    corrections: &[&(Span, Correction)],
) -> FileResult<Vec<String>> {
    let files = &data.files;
    let original = typography::unify_line_ends(&script.original);
    let old_lines: Vec<String> = original.split('\n').map(String::from).collect();
    let mut new_lines = Vec::new();
    let mut copied = 0;
    let mut notes = Vec::new();
    for (span, correction) in corrections {
        match correction {
            Correction::Screen(path, picture) => {
                files.write_output(path, &PNG, &picture.to_png())?;
                notes.push(format!(
                    "{}: updated {}",
                    script.place(*span),
                    display_path(path)
                ));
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
        // The script is rewritten as UTF-8. That would garble a file whose encoding was guessed
        // wrongly, so back it up.
        if str::from_utf8(&files.read(&script.path, FILE_LIMIT)?).is_err() {
            let copy = files.copy_into(&data.aside_folder(), &script.path)?;
            notes.push(format!(
                "{} is now UTF-8; the old file is kept as {}",
                display_path(&script.path),
                display_path(&copy)
            ));
        }
        new_lines.extend_from_slice(&old_lines[copied..]);
        let line_end = if script.original.contains("\r\n") {
            "\r\n"
        } else {
            "\n"
        };
        files.write(
            &script.path,
            new_lines.join(line_end).as_bytes(),
            WriteMode::FollowLink,
        )?;
    }
    Ok(notes)
}
