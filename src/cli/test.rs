//! `lowres test`

use std::io::{self, IsTerminal, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::arguments::TestOptions;
use super::{Exit, complain, say};
use crate::capture::png::Picture;
use crate::files::{self, FileResult, cannot, shown};
use crate::playtest::junit;
use crate::playtest::script::{Case, Script};
use crate::playtest::suite::{self, Report, Runner};
use crate::storage::DataFolder;

const PROGRESS_WIDTH: usize = 30;

pub fn test(options: &TestOptions, data: &DataFolder) -> Exit {
    let jobs = options
        .jobs
        .or(std::thread::available_parallelism().ok())
        .map_or(1, NonZeroUsize::get);
    let runner = Runner {
        data,
        jobs,
        timeout: options.timeout,
    };
    let mut exit = Exit::Success;
    if options.update {
        // Everything runs again afterwards, which catches two cases that want different pictures in one file.
        let scripts: Vec<Script> = suite::find(&options.paths).into_iter().flatten().collect();
        exit = match suite::update(run(&runner, &scripts, options, true)) {
            Ok(notes) => notes.iter().map(say).max().unwrap_or(exit),
            Err(error) => Exit::Unusable.because(error),
        };
    }

    let (mut scripts, mut mistakes) = (Vec::new(), Vec::new());
    for script in suite::find(&options.paths) {
        match script {
            Ok(script) => scripts.push(script),
            Err(error) => mistakes.push(error.to_string()),
        }
    }
    let reports = run(&runner, &scripts, options, false);
    let mut diffs = options.diffs.clone();
    exit = reports
        .iter()
        .map(|report| show_failure(report, &mut diffs))
        .fold(exit, Exit::max);
    for mistake in &mistakes {
        complain(mistake);
        exit = Exit::Unusable;
    }
    if let Some(Err(error)) = options.junit.as_ref().map(|path| {
        files::make_folder_for(path).and_then(|()| junit::write(path, &reports, &mistakes))
    }) {
        exit = Exit::Unusable.because(error);
    }
    if reports.is_empty() && mistakes.is_empty() {
        exit = exit.max(Exit::Failed.because("no case was found"));
    }
    let failed = reports
        .iter()
        .filter(|report| report.result.is_err())
        .count();
    say(format_args!(
        "{} passed, {failed} failed",
        reports.len() - failed
    ))
    .max(exit)
}

fn run<'a>(
    runner: &Runner,
    scripts: &'a [Script],
    options: &TestOptions,
    collects_corrections: bool,
) -> Vec<Report<'a>> {
    let filter = options.filter.as_deref().unwrap_or_default().to_lowercase();
    let is_wanted = |(script, case): &(&Script, &Case)| {
        [&case.name, &shown(&script.path)]
            .iter()
            .any(|name| name.to_lowercase().contains(&filter))
    };
    let cases: Vec<_> = scripts
        .iter()
        .flat_map(|script| script.cases.iter().map(move |case| (script, case)))
        .filter(is_wanted)
        .collect();
    let is_watched = io::stderr().is_terminal();
    let show = |line: &str| {
        if is_watched {
            _ = write!(io::stderr(), "\r{line:0$}\r", PROGRESS_WIDTH + 20);
        }
    };
    let reports = runner.run(&cases, collects_corrections, |done| {
        show(&format!(
            "[{:PROGRESS_WIDTH$}] {done}/{}",
            "#".repeat(done * PROGRESS_WIDTH / cases.len()),
            cases.len()
        ));
    });
    show("");
    reports
}

fn show_failure(
    Report {
        script,
        case,
        result,
        ..
    }: &Report,
    diffs: &mut Option<PathBuf>,
) -> Exit {
    let Err(failure) = result else {
        return Exit::Success;
    };
    let name = if case.name.is_empty() {
        String::new()
    } else {
        format!("{}: ", case.name)
    };
    let mut text = format!("{}: {name}{}", script.place(failure.span), failure.message);
    if let Some(picture) = &failure.picture {
        let file = format!(
            "{}-{}.png",
            script.path.file_stem().unwrap_or_default().display(),
            failure.span.line
        );
        text += &match save_diff(picture, &file, diffs) {
            Ok(path) => format!("\nexpected, actual and difference: {}", shown(&path)),
            Err(error) => format!("\n{error}"),
        };
    }
    complain(text.replace('\n', "\n    ") + "\n");
    if failure.is_file_error {
        Exit::Unusable
    } else {
        Exit::Failed
    }
}

fn save_diff(picture: &Picture, file: &str, folder: &mut Option<PathBuf>) -> FileResult<PathBuf> {
    let folder = match folder {
        Some(folder) => folder,
        None => folder.insert(
            tempfile::Builder::new()
                .prefix("lowres-diffs-")
                .tempdir()
                .map_err(cannot("write to", &std::env::temp_dir()))?
                .keep(),
        ),
    };
    let path = files::unused_path(folder, file.as_ref());
    files::make_folder_for(&path)?;
    picture.write(&path).map(|()| path)
}
