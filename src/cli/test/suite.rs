//! Finds playtests and runs their cases in parallel.

use std::collections::HashSet;
use std::io;
use std::num::NonZeroUsize;
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use rayon::ThreadPoolBuilder;
use rayon::prelude::{IndexedParallelIterator, IntoParallelRefIterator, ParallelIterator};
use walkdir::WalkDir;

use crate::diagnostic::Finding;
use crate::playtest::runner::{CaseResult, CaseRun, LineCounts};
use crate::playtest::script::{Case, Command, Script, ScriptError};
use crate::store::files::{cannot, display_path};
use crate::store::{DataFolder, Files};

/// A playtest that could not be read, or does not parse.
pub struct UnreadableScript {
    pub path: PathBuf,
    pub error: ScriptError,
}

/// Reads each `.play` file under `paths`, in order of name. A file that is named outright may have
/// any extension.
pub fn find(files: &Files, paths: &[PathBuf]) -> (Vec<Script>, Vec<UnreadableScript>) {
    let mut scripts = Vec::new();
    let mut unreadable = Vec::new();
    let mut seen = HashSet::new();
    for root in paths {
        for entry in WalkDir::new(root).sort_by_file_name() {
            let (path, script) = match entry {
                Ok(entry) if is_wanted(&entry) && seen.insert(files.canonical(entry.path())) => {
                    (entry.path().into(), read_cases(files, entry.path()))
                }
                Ok(_) => continue,
                Err(error) => {
                    let path = error.path().unwrap_or(root).to_owned();
                    let cause = error.into_io_error();
                    let cause = cause.unwrap_or_else(|| io::Error::other("its links form a loop"));
                    (path.clone(), Err(cannot("read", &path)(cause).into()))
                }
            };
            match script {
                Ok(script) => scripts.push(script),
                Err(error) => unreadable.push(UnreadableScript { path, error }),
            }
        }
    }
    (scripts, unreadable)
}

fn is_wanted(entry: &walkdir::DirEntry) -> bool {
    let path = entry.path();
    let extension = path.extension().unwrap_or_default();
    (extension.eq_ignore_ascii_case("play") && path.is_file())
        || (entry.depth() == 0 && !path.is_dir())
}

fn read_cases(files: &Files, path: &Path) -> Result<Script, ScriptError> {
    let mut script = Script::read(files, path)?;
    if let Some(first) = script.cases.first().filter(|case| case.source.is_none()) {
        // A script for `lowres run --script` may lie among the tests, and is skipped. It is an
        // error if it has expectations, which would go unchecked.
        if script.cases.len() > 1
            || has_command(first, |command| matches!(command, Command::Expect(_)))
        {
            let finding = Finding::new(first.span, "A case must begin with load or program");
            return Err(script.syntax_error(finding));
        }
        script.cases.clear();
    }
    Ok(script)
}

fn has_command(case: &Case, is_wanted: fn(&Command) -> bool) -> bool {
    case.steps.iter().any(|step| is_wanted(&step.command))
}

/// The result of running one case.
pub struct CaseOutcome<'a> {
    pub script: &'a Script,
    pub case: &'a Case,
    /// The listing that ran instead of the case's own.
    pub substitute: Option<&'a Path>,
    pub counts: Option<LineCounts>,
    pub duration: Duration,
    pub result: CaseResult,
}

impl CaseOutcome<'_> {
    /// Whether two results belong to one suite. A suite is all runs of one `--each` listing, or
    /// else the cases of one playtest.
    pub fn is_in_same_suite(&self, other: &Self) -> bool {
        match self.substitute {
            Some(_) => self.substitute == other.substitute,
            None => std::ptr::eq(self.script, other.script),
        }
    }

    pub fn suite_name(&self) -> String {
        display_path(self.substitute.unwrap_or(&self.script.path))
    }

    /// The case's name, or its `FILE:LINE` if it has none.
    pub fn case_name(&self) -> String {
        if self.case.name.is_empty() {
            self.script.place(self.case.span)
        } else {
            self.case.name.clone()
        }
    }
}

/// Runs cases on a pool of threads.
pub struct Runner<'a> {
    pub data: &'a DataFolder,
    /// How many cases run at once. `None` means one for each core.
    pub jobs: Option<NonZeroUsize>,
    /// The most real time that one case may take.
    pub timeout: Duration,
}

impl Runner<'_> {
    /// Gives an outcome for each case, in order, and calls `on_done` after each.
    pub fn run<'s>(
        &self,
        cases: &[CaseRun<'s>],
        on_done: impl Fn() + Sync,
    ) -> Vec<CaseOutcome<'s>> {
        let run = |case_run: &CaseRun<'s>| {
            let outcome = self.run_one(case_run);
            on_done();
            outcome
        };
        let writes = |case| has_command(case, |command| matches!(command, Command::Screenshot(_)));

        // A case may expect the screenshot that an earlier one wrote, so cases that write
        // screenshots run first, in order.
        let early: Vec<_> = cases
            .iter()
            .map(|case_run| writes(case_run.case).then(|| run(case_run)))
            .collect();
        let finish = |(case_run, early): (_, Option<_>)| early.unwrap_or_else(|| run(case_run));
        let threads = self.jobs.map_or(0, |jobs| jobs.get().min(cases.len()));
        match ThreadPoolBuilder::new().num_threads(threads).build() {
            Ok(pool) => pool.install(|| {
                cases
                    .par_iter()
                    .zip(early)
                    .with_max_len(1)
                    .map(finish)
                    .collect()
            }),
            Err(_) => cases.iter().zip(early).map(finish).collect(),
        }
    }

    fn run_one<'s>(&self, case_run: &CaseRun<'s>) -> CaseOutcome<'s> {
        let start = Instant::now();
        let interruption = || {
            (start.elapsed() > self.timeout).then(|| {
                let limit = self.timeout.as_secs_f64();
                format!("timed out: the limit is {limit} s of real time a case, and --timeout changes it")
            })
        };
        let (result, counts) = case_run.run(self.data, interruption);
        CaseOutcome {
            script: case_run.script,
            case: case_run.case,
            substitute: case_run.substitute,
            counts,
            duration: start.elapsed(),
            result,
        }
    }
}
