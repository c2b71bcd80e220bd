//! The table of files by cases that `--each` prints.

use std::fmt::Write;

use super::suite::CaseOutcome;

/// Formats the table. The cases are numbered in a list above it, since their names would not fit
/// over its columns.
pub fn of(outcomes: &[CaseOutcome]) -> String {
    let rows: Vec<&[CaseOutcome]> = outcomes.chunk_by(CaseOutcome::is_in_same_suite).collect();
    let cases = rows.first().copied().unwrap_or_default();
    let mut table = String::new();
    for (number, outcome) in (1..).zip(cases) {
        _ = writeln!(table, "{number}: {}", outcome.case_name());
    }
    let names = rows.iter().map(|row| row[0].suite_name().chars().count());
    let width = names.max().unwrap_or(0);
    _ = write!(table, "\n{:width$}", "");
    for number in 1..=cases.len() {
        _ = write!(table, " {number:>5}");
    }
    for row in rows {
        _ = write!(table, "\n{:width$}", row[0].suite_name());
        let mut passed = 0;
        for outcome in row {
            let has_passed = outcome.result.is_ok();
            passed += usize::from(has_passed);
            _ = write!(table, " {:>5}", if has_passed { "ok" } else { "FAIL" });
        }
        _ = write!(table, "  {passed}/{}", row.len());
    }
    table + "\n"
}
