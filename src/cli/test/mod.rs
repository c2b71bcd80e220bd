//! `lowres test`

mod coverage;
mod failures;
mod junit;
mod suite;
mod table;

use std::collections::HashSet;
use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};

use super::arguments::TestOptions;
use super::open::Frontend;
use super::{Exit, complain, listings, say};

use crate::playtest::runner::{CaseRun, OnDifference};
use crate::playtest::script::Script;
use crate::playtest::update;
use crate::store::DataFolder;
use crate::store::files::{FileResult, cannot, display_path};
use coverage::Coverage;
use failures::Failures;
use suite::{CaseOutcome, Runner, UnreadableScript};

const PROGRESS_WIDTH: usize = 30;

pub fn test(
    options: &TestOptions,
    data: &DataFolder,
    data_dir: Option<&Path>,
    frontend: Frontend,
) -> Exit {
    if let Some(path) = &options.junit
        && let Err(error) = data.files.check_output(path, &junit::REPORT)
    {
        return error.into();
    }
    if let Some(path) = &options.coverage
        && let Err(error) = data.files.check_output(path, &coverage::REPORT)
    {
        return error.into();
    }
    let (mut substitutes, mut exit) = listings::expand(&options.each, data);
    if substitutes.is_empty() && !options.each.is_empty() {
        return exit;
    }
    let mut seen = HashSet::new();
    substitutes.retain(|path| seen.insert(path.clone()));
    if options.update {
        // After the update every case runs again. That catches two cases that expect different
        // pictures in one file.
        exit = correct(options, data).unwrap_or_else(Exit::from);
    }
    let (scripts, unreadable) = suite::find(&data.files, &options.paths);
    let outcomes = run(&scripts, &substitutes, options, data, OnDifference::Fail);

    let mut failures = Failures::new(options, data, data_dir);
    for outcome in &outcomes {
        exit = exit.max(failures.show(outcome));
    }
    for UnreadableScript { error, .. } in &unreadable {
        complain(error);
        exit = Exit::Unusable;
    }
    if let Some(path) = &options.junit
        && let Err(error) = write_report(data, path, &outcomes, &unreadable)
    {
        exit = error.into();
    }
    if outcomes.is_empty() && unreadable.is_empty() {
        exit = exit.max(Exit::Failed.because("no case was found"));
    }
    if !substitutes.is_empty() && !outcomes.is_empty() {
        exit = exit.max(say(table::of(&outcomes)));
    }
    if let Some(path) = &options.coverage {
        let mut coverage = Coverage::of(&outcomes, &data.files);
        if let Err(error) = coverage.write(&data.files, path) {
            exit = error.into();
        }
        exit = exit.max(say(coverage.summary()));
    }
    let passed = outcomes
        .iter()
        .filter(|outcome| outcome.result.is_ok())
        .count();
    let failed = outcomes.len() - passed;
    exit = exit.max(say(format_args!("{passed} passed, {failed} failed")));
    if options.debug {
        exit = exit.max(failures::debug_first(&outcomes, data, frontend));
    }
    exit
}

/// Does `--update`: applies the corrections of the cases that pass with them, and prints a line
/// about each.
fn correct(options: &TestOptions, data: &DataFolder) -> FileResult<Exit> {
    let (scripts, _) = suite::find(&data.files, &options.paths);
    let outcomes = run(&scripts, &[], options, data, OnDifference::Correct);
    let mut exit = Exit::Success;
    for of_script in outcomes.chunk_by(CaseOutcome::is_in_same_suite) {
        let passing = of_script.iter().flat_map(|outcome| &outcome.result);
        let corrections: Vec<_> = passing.flatten().collect();
        for note in update::apply(data, of_script[0].script, &corrections)? {
            exit = exit.max(say(note));
        }
    }
    Ok(exit)
}

/// Runs the cases that match the filter: once, or once for each listing in `substitutes`.
fn run<'a>(
    scripts: &'a [Script],
    substitutes: &'a [PathBuf],
    options: &TestOptions,
    data: &DataFolder,
    on_difference: OnDifference,
) -> Vec<CaseOutcome<'a>> {
    let filter = options.filter.as_deref().unwrap_or_default().to_lowercase();
    let is_wanted = |name: &str| name.to_lowercase().contains(&filter);
    let mut cases = Vec::new();
    for script in scripts {
        let at_line = |line| script.cases.iter().rfind(|case| case.span.line <= line);
        let chosen = match options.line {
            Some(line) => at_line(line).map(std::slice::from_ref).unwrap_or_default(),
            None => &script.cases,
        };
        for case in chosen {
            if is_wanted(&case.name) || is_wanted(&display_path(&script.path)) {
                cases.push(CaseRun {
                    on_difference,
                    counts_lines: options.coverage.is_some(),
                    ..CaseRun::new(script, case)
                });
            }
        }
    }
    if !substitutes.is_empty() {
        let as_written = std::mem::take(&mut cases);
        for path in substitutes {
            for &case_run in &as_written {
                cases.push(CaseRun {
                    substitute: Some(path),
                    ..case_run
                });
            }
        }
    }
    let runner = Runner {
        data,
        jobs: options.jobs,
        timeout: options.timeout,
    };
    let finished = AtomicUsize::new(0);
    let outcomes = runner.run(&cases, || {
        let done = finished.fetch_add(1, Ordering::Relaxed) + 1;
        let bar = "#".repeat(done * PROGRESS_WIDTH / cases.len());
        show_progress(&format!("[{bar:PROGRESS_WIDTH$}] {done}/{}", cases.len()));
    });
    show_progress("");
    outcomes
}

fn show_progress(line: &str) {
    if io::stderr().is_terminal() {
        _ = write!(io::stderr(), "\r{line:0$}\r", PROGRESS_WIDTH + 20);
    }
}

fn write_report(
    data: &DataFolder,
    path: &Path,
    outcomes: &[CaseOutcome],
    unreadable: &[UnreadableScript],
) -> FileResult {
    let report = junit::report(outcomes, unreadable).map_err(cannot("write", path))?;
    data.files.write_output(path, &junit::REPORT, &report)
}
