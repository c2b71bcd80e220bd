//! Finds playtests and runs their cases side by side.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::mpsc;
use std::time::{Duration, Instant};

use walkdir::WalkDir;

use super::player::{Correction, Cue, Failure, Player};
use super::script::{Case, Command, Script, ScriptError, Source};
use super::update;
use crate::cartridge::Cartridge;
use crate::console::Console;
use crate::diagnostic::{Finding, Span};
use crate::files::{FileResult, cannot};
use crate::storage::DataFolder;

/// Reads each `.play` file under `paths`, in order of name. A file that is named outright may have any extension.
pub fn find(paths: &[PathBuf]) -> Vec<Result<Script, ScriptError>> {
    let mut seen = std::collections::HashSet::new();
    let entries = paths.iter().flat_map(|root| {
        WalkDir::new(root)
            .sort_by_file_name()
            .into_iter()
            .map(move |entry| (root, entry))
    });
    let scripts = entries.filter_map(|(root, entry)| match entry {
        Ok(entry) => {
            let path = entry.path();
            let is_playtest = path
                .extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case("play"))
                && path.is_file();
            let is_wanted = is_playtest || (entry.depth() == 0 && !path.is_dir());
            (is_wanted && seen.insert(path.canonicalize().unwrap_or_else(|_| path.into())))
                .then(|| read_cases(path))
        }
        Err(error) => {
            let path = error.path().unwrap_or(root).to_owned();
            let cause = error
                .into_io_error()
                .unwrap_or_else(|| std::io::Error::other("its links form a loop"));
            Some(Err(cannot("read", &path)(cause).into()))
        }
    });
    scripts.collect()
}

fn read_cases(path: &Path) -> Result<Script, ScriptError> {
    let mut script = Script::read(path)?;
    match &script.cases[..] {
        // Input for `lowres run --script` may lie among the tests, unless it expects something that would go unchecked.
        [only]
            if only.source.is_none()
                && !only
                    .steps
                    .iter()
                    .any(|step| matches!(step.command, Command::Expect(_))) =>
        {
            script.cases.clear()
        }
        [first, ..] if first.source.is_none() => {
            return Err(script.mistake(Finding::new(
                first.span,
                "A case must begin with load or program",
            )));
        }
        _ => {}
    }
    Ok(script)
}

pub struct Runner<'a> {
    pub data: &'a DataFolder,
    pub jobs: usize,
    /// Real time, for each case.
    pub timeout: Duration,
}

pub struct Report<'a> {
    pub script: &'a Script,
    pub case: &'a Case,
    pub duration: Duration,
    pub result: Result<Vec<(Span, Correction)>, Failure>,
}

impl Runner<'_> {
    /// Gives a report for each case, in order, and calls `on_progress` with the number done.
    pub fn run<'s>(
        &self,
        cases: &[(&'s Script, &'s Case)],
        collects_corrections: bool,
        mut on_progress: impl FnMut(usize),
    ) -> Vec<Report<'s>> {
        let report = |index: usize| {
            let ((script, case), start) = (cases[index], Instant::now());
            let result = self.run_case(script, case, collects_corrections);
            (
                index,
                Report {
                    script,
                    case,
                    duration: start.elapsed(),
                    result,
                },
            )
        };
        // A case may expect the screenshot that an earlier one wrote, so the writers go first, in order.
        let writes = |&index: &usize| {
            cases[index]
                .1
                .steps
                .iter()
                .any(|step| matches!(step.command, Command::Screenshot(_)))
        };
        let (writers, others): (Vec<usize>, Vec<usize>) = (0..cases.len()).partition(writes);
        let mut reports = Vec::new();
        let mut collect = |report| {
            reports.push(report);
            on_progress(reports.len());
        };
        writers.into_iter().map(report).for_each(&mut collect);
        let (next, (sender, receiver)) = (AtomicUsize::new(0), mpsc::channel());
        std::thread::scope(|scope| {
            for sender in std::iter::repeat_n(sender, self.jobs.min(others.len())) {
                let claim = || others.get(next.fetch_add(1, Ordering::Relaxed)).copied();
                scope.spawn(move || {
                    std::iter::from_fn(claim).try_for_each(|index| sender.send(report(index)).ok())
                });
            }
            receiver.into_iter().for_each(&mut collect);
        });
        reports.sort_by_key(|&(index, _)| index);
        reports.into_iter().map(|(_, report)| report).collect()
    }

    fn run_case(
        &self,
        script: &Script,
        case: &Case,
        collects_corrections: bool,
    ) -> Result<Vec<(Span, Correction)>, Failure> {
        let start = Instant::now();
        let (cartridge, name) = self.cartridge(script, case)?;
        let mut console = Console::with_setup(&cartridge, case.setup.clone());
        let mut player = Player::new(case.steps.clone(), script.folder(), name, case.span);
        player.corrections = collects_corrections.then(Vec::new);
        loop {
            match player.next_cue(&console)? {
                Cue::Input(input) => console.apply(&input),
                Cue::RunUntil(deadline) => console.run_slice(deadline),
                Cue::End => return Ok(player.corrections.unwrap_or_default()),
            }
            player.hear(&console.take_transcript());
            if start.elapsed() > self.timeout {
                let message = format!(
                    "timed out: the limit is {} s of real time a case, and --timeout changes it",
                    self.timeout.as_secs_f64()
                );
                return Err(Failure::new(player.span(), message));
            }
        }
    }

    /// The case's cartridge, and what its errors call it.
    fn cartridge(&self, script: &Script, case: &Case) -> Result<(Cartridge, String), Failure> {
        match &case.source {
            Some(Source::Load(name)) => {
                let path = script.folder().join(name);
                if path.exists() && !path.is_file() && !path.is_dir() {
                    return Err(Failure::of_file(
                        case.span,
                        "a playtest can load only a regular file or a slot",
                    ));
                }
                let loaded = self
                    .data
                    .find(name, script.folder())
                    .map_err(|error| Failure::of_file(case.span, error))?;
                Ok((loaded.cartridge.clone(), loaded.file_name()))
            }
            Some(Source::Program(text)) => Ok((Cartridge::new("program", text), "program".into())),
            None => Err(Failure::new(
                case.span,
                "a case must begin with load or program",
            )),
        }
    }
}

/// Corrects the cases that would then pass, and gives a line about each correction.
pub fn update(reports: Vec<Report>) -> FileResult<Vec<String>> {
    let mut notes = Vec::new();
    let mut reports = reports.into_iter().peekable();
    while let Some(Report { script, result, .. }) = reports.next() {
        let same_script =
            std::iter::from_fn(|| reports.next_if(|next| std::ptr::eq(next.script, script)));
        let results = std::iter::once(result).chain(same_script.map(|report| report.result));
        notes.extend(update::apply(
            script,
            &Vec::from_iter(results.flatten().flatten()),
        )?);
    }
    Ok(notes)
}
