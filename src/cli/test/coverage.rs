//! Adds up which lines ran, and reports it in LCOV's format.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::path::Path;

use super::suite::CaseOutcome;
use crate::playtest::runner::LineCounts;
use crate::store::Files;
use crate::store::files::{FileResult, display_path};
use crate::store::replacing::Format;

pub const REPORT: Format = Format {
    name: "an LCOV report",
    head: 3,
    recognises: |head| head.starts_with(b"TN:") || head.starts_with(b"SF:"),
};

/// The line counts of each listing, summed over all cases.
pub struct Coverage(Vec<LineCounts>);

impl Coverage {
    pub fn of(outcomes: &[CaseOutcome], files: &Files) -> Self {
        let mut listings = BTreeMap::new();
        for counts in outcomes.iter().flat_map(|outcome| &outcome.counts) {
            let total = listings
                .entry(files.canonical(&counts.path))
                .or_insert_with(|| LineCounts {
                    path: counts.path.clone(),
                    built_in: counts.built_in.clone(),
                    lines: BTreeMap::new(),
                });
            for (&line, &count) in &counts.lines {
                *total.lines.entry(line).or_default() += count;
            }
        }
        Self(listings.into_values().collect())
    }

    /// Writes the report, and beside it the listing of each built-in program that it names.
    pub fn write(&mut self, files: &Files, report: &Path) -> FileResult {
        let folder = report.parent().unwrap_or(report);
        for LineCounts { path, built_in, .. } in &mut self.0 {
            if let Some(cartridge) = built_in {
                let (text, usual) = (cartridge.text().as_bytes(), folder.join(&path));
                let is_there = files
                    .read_regular(&usual, text.len())
                    .is_ok_and(|old| old == text);
                *path = if is_there {
                    usual
                } else {
                    files.write_into(folder, path.as_ref(), text)?
                };
            }
        }
        files.write_output(report, &REPORT, self.to_lcov().as_bytes())
    }

    fn to_lcov(&self) -> String {
        let mut report = String::new();
        for listing in &self.0 {
            _ = writeln!(report, "TN:\nSF:{}", display_path(&listing.path));
            for (line, count) in &listing.lines {
                _ = writeln!(report, "DA:{line},{count}");
            }
            let found = listing.lines.len();
            _ = writeln!(
                report,
                "LF:{found}\nLH:{}\nend_of_record",
                lines_run(listing)
            );
        }
        report
    }

    /// The share of lines that ran, rounded down so that 100% means all.
    pub fn summary(&self) -> String {
        let run: usize = self.0.iter().map(lines_run).sum();
        let all: usize = self.0.iter().map(|listing| listing.lines.len()).sum();
        format!(
            "coverage: {run} of {all} lines ran ({}%)",
            100 * run / all.max(1)
        )
    }
}

fn lines_run(listing: &LineCounts) -> usize {
    listing.lines.values().filter(|&&count| count > 0).count()
}
