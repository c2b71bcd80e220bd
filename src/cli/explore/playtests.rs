//! The playtests that `--out` gets.

use std::path::Path;

use crate::explore::Explorer;
use crate::playtest::script::{FILE_LIMIT, Source};
use crate::session::output::load_argument;
use crate::store::files::{FileResult, cannot};
use crate::store::replacing::Format;
use crate::store::{Files, Origin};
use crate::typography;

const PLAYTEST: Format = Format {
    name: "a playtest as `lowres explore` left it",
    head: FILE_LIMIT,
    recognises: is_sealed,
};
const SEAL: &str = "\n# `lowres explore` may replace this file, unless you change it. ";

/// Adds a checksum, by which a playtest that the user has not made their own is known.
fn sealed(playtest: &str) -> String {
    format!(
        "{playtest}{SEAL}{:08X}\n",
        crc32fast::hash(playtest.as_bytes())
    )
}

fn is_sealed(bytes: &[u8]) -> bool {
    let text = typography::unify_line_ends(&typography::decode(bytes)).to_string();
    text.rsplit_once(SEAL)
        .is_some_and(|(playtest, _)| sealed(playtest) == text)
}

pub fn write(explorer: &Explorer, origin: &Origin, folder: &Path, files: &Files) -> FileResult {
    std::fs::create_dir_all(folder).map_err(cannot("make", folder))?;
    let source = Source::Load(load_argument(origin, folder, files).into());
    let mut playtests = Vec::new();
    for (number, fault) in (1..).zip(explorer.faults()) {
        playtests.push((
            format!("fault-{number}.play"),
            fault.playtest(&explorer.subject, &source),
        ));
    }
    playtests.extend(explorer.goal().map(|goal| {
        (
            "goal.play".into(),
            goal.playtest(&explorer.subject, &source),
        )
    }));
    playtests.push(("coverage.play".into(), explorer.coverage_playtest(&source)));
    let written = playtests
        .iter()
        .filter(|(_, text)| !text.is_empty())
        .map(|(name, text)| {
            files.write_output(&folder.join(name), &PLAYTEST, sealed(text).as_bytes())
        });
    // One file that may not be replaced does not keep the others from being written.
    Vec::from_iter(written).into_iter().collect()
}
