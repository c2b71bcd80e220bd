//! What follows a failed case: its message, a picture, and the way into the debugger.

use std::path::{Path, PathBuf};

use super::suite::CaseOutcome;
use crate::cli::arguments::TestOptions;
use crate::cli::open::{self, Frontend};
use crate::cli::{Exit, complain};
use crate::playtest::player::{CaseError, ErrorCause};
use crate::playtest::runner::CaseRun;
use crate::session::Launch;
use crate::store::DataFolder;
use crate::store::files::{FileResult, cannot, display_path, stem_of};

/// Reports failed cases on standard error.
pub struct Failures<'a> {
    options: &'a TestOptions,
    data: &'a DataFolder,
    /// The value of `--data-dir`, which the command for the debugger must repeat.
    data_dir: Option<&'a Path>,
    /// The folder for pictures. A temporary one is made when it is first needed.
    pictures: Option<PathBuf>,
}

impl<'a> Failures<'a> {
    pub fn new(options: &'a TestOptions, data: &'a DataFolder, data_dir: Option<&'a Path>) -> Self {
        Self {
            options,
            data,
            data_dir,
            pictures: options.diffs.clone(),
        }
    }

    /// Prints why a case failed, if it did.
    pub fn show(&mut self, outcome: &CaseOutcome) -> Exit {
        let Err(error) = &outcome.result else {
            return Exit::Success;
        };
        let mut name = String::new();
        if let Some(path) = outcome.substitute {
            name = format!("{}: ", display_path(path));
        }
        if !outcome.case.name.is_empty() {
            name += &format!("{}: ", outcome.case.name);
        }
        let place = outcome.script.place(error.span);
        let mut text = format!("{place}: {name}{}", error.message);
        let offers_debugger = error.cause == ErrorCause::Program && !self.options.debug;
        if let Some(diff) = &error.picture {
            text += &self.picture_line(
                "expected, actual and difference",
                &diff.to_png(),
                outcome,
                error,
            );
        } else if let Some(screen) = error.screen.as_ref().filter(|_| offers_debugger) {
            text += &self.picture_line("the screen then", screen, outcome, error);
        }
        if offers_debugger {
            text += &format!("\nto debug it: {}", self.debug_command(outcome, error));
        }
        complain(text.replace('\n', "\n    ") + "\n");
        error.cause.into()
    }

    /// Saves a picture, and gives the line that says where it is or why it is not.
    fn picture_line(
        &mut self,
        caption: &str,
        png: &[u8],
        outcome: &CaseOutcome,
        error: &CaseError,
    ) -> String {
        let mut file = format!("{}-{}.png", stem_of(&outcome.script.path), error.span.line);
        if let Some(path) = outcome.substitute {
            file = format!("{}-{file}", stem_of(path));
        }
        match self.save_picture(png, &file) {
            Ok(path) => format!("\n{caption}: {}", display_path(&path)),
            Err(error) => format!("\n{error}"),
        }
    }

    fn save_picture(&mut self, png: &[u8], file: &str) -> FileResult<PathBuf> {
        let folder = match &mut self.pictures {
            Some(folder) => folder,
            none => {
                let made = tempfile::Builder::new().prefix("lowres-diffs-").tempdir();
                let made = made.map_err(cannot("write to", &self.data.folders.temporary))?;
                none.insert(made.keep())
            }
        };
        self.data.files.write_into(folder, file.as_ref(), png)
    }

    fn debug_command(&self, outcome: &CaseOutcome, error: &CaseError) -> String {
        let script = shell_word(&outcome.script.path);
        let mut command = format!("lowres test {script} --line {} --debug", error.span.line);
        for (flag, path) in [
            ("--each", outcome.substitute),
            ("--data-dir", self.data_dir),
        ] {
            if let Some(path) = path {
                command += &format!(" {flag} {}", shell_word(path));
            }
        }
        command
    }
}

/// A path as one word of a command line, which cannot be taken for a flag.
fn shell_word(path: &Path) -> String {
    let mut word = display_path(path);
    if word.starts_with('-') {
        word.insert_str(0, "./");
    }
    match shlex::try_quote(&word) {
        Ok(quoted) if !cfg!(windows) => quoted.into_owned(),
        // The shells of Windows share only double quotes, which no path there contains.
        _ => format!("\"{word}\""),
    }
}

/// Opens the debugger on the first case that failed as it ran, if there is one.
pub fn debug_first(outcomes: &[CaseOutcome], data: &DataFolder, frontend: Frontend) -> Exit {
    let has_failed = |outcome: &&CaseOutcome| matches!(&outcome.result, Err(error) if error.cause == ErrorCause::Program);
    let Some(outcome) = outcomes.iter().find(has_failed) else {
        return Exit::Success;
    };
    let (script, case) = (outcome.script, outcome.case);
    let case_run = CaseRun {
        substitute: outcome.substitute,
        ..CaseRun::new(script, case)
    };
    match case_run.loaded(data) {
        Ok(loaded) => {
            let launch = Launch::debugging(loaded, script.clone(), case.clone(), None, data);
            open::console(data, frontend, |shell| Ok(shell.launch(launch)?))
                .unwrap_or_else(|exit| exit)
        }
        Err(error) => Exit::Unusable.because(error.message),
    }
}
