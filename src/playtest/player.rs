//! Plays a case's commands on a timeline, and checks its expectations.

use std::io::ErrorKind;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::compare;
use super::conditions::{Checker, Miss};
use super::script::{BlockKind, Case, Command, Expectation, Script, Step, place};
use crate::capture::png::{self, Picture};
use crate::console::{Console, Input};
use crate::diagnostic::Span;
use crate::machine::clock::Micros;
use crate::store::Files;
use crate::store::files::{FileResult, cannot, display_path};
use crate::store::replacing::PNG;
use crate::timeline::{TRANSCRIPT_LIMIT, Timeline};

/// Whether a case has more commands to play.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Progress {
    Running,
    Done,
}

/// What caused a failure. It decides the exit code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorCause {
    /// The program failed, or did not do what was expected.
    Program,
    /// A file could not be read or written.
    File,
}

/// A condition that did not hold, for those who word it themselves. The console has what was found,
/// apart from the transcript.
pub struct Unmet<'a> {
    pub expected: &'a Expectation,
    /// The transcript after the last `said` match.
    pub printed: &'a str,
}

/// Why a case failed.
#[derive(Debug)]
pub struct CaseError {
    pub span: Span,
    pub cause: ErrorCause,
    pub message: String,
    /// For a screen that differs: the expected frame, the actual one and their difference.
    pub picture: Option<Picture>,
    /// The frame at the failure as a PNG, if the case got as far as running.
    pub screen: Option<Vec<u8>>,
}

impl CaseError {
    pub fn new(span: Span, message: impl Into<String>) -> Self {
        Self {
            span,
            cause: ErrorCause::Program,
            message: message.into(),
            picture: None,
            screen: None,
        }
    }

    /// An error in reading or writing a file.
    pub fn of_file(span: Span, error: impl ToString) -> Self {
        Self {
            cause: ErrorCause::File,
            ..Self::new(span, error.to_string())
        }
    }
}

/// The change that `lowres test --update` makes so that a failed expectation holds.
pub enum Correction {
    /// Write this picture to this file.
    Screen(PathBuf, Picture),
    /// Replace these lines of the script with this text.
    Block(Range<usize>, String),
}

/// Plays one case on a timeline, a command at a time.
pub struct Player {
    steps: std::vec::IntoIter<Step>,
    files: Files,
    script_path: PathBuf,
    folder: PathBuf,
    /// The name by which error messages refer to the program.
    program_name: String,
    /// Where the current step is in the script.
    span: Span,
    waits_until: Micros,
    /// The transcript since the last `expect output`.
    output: String,
    checker: Checker,
    /// The condition of a `wait … until`, and how often the screen had been shown at the last look.
    awaited: Option<(Expectation, Option<u64>)>,
    /// The condition that was checked last, if it did not hold.
    unmet: Option<Expectation>,
    /// An `expect error` has matched the program's error.
    is_error_expected: bool,
    /// If `Some`, a screen or block that differs is added here instead of failing the case.
    pub corrections: Option<Vec<(Span, Correction)>>,
}

impl Player {
    pub fn new(script: &Script, case: &Case, files: &Files, program_name: String) -> Self {
        Self {
            steps: case.steps.clone().into_iter(),
            files: files.clone(),
            script_path: script.path.clone(),
            folder: script.folder().into(),
            program_name,
            span: case.span,
            waits_until: 0,
            output: String::new(),
            checker: Checker::default(),
            awaited: None,
            unmet: None,
            is_error_expected: false,
            corrections: None,
        }
    }

    /// A place in the script, as `FILE:LINE`.
    pub fn place(&self, span: Span) -> String {
        place(&self.script_path, span)
    }

    /// An error at the current step.
    pub fn error(&self, message: impl Into<String>) -> CaseError {
        CaseError::new(self.span, message)
    }

    /// After a failed step: the condition that did not hold, unless it never could.
    pub fn unmet(&self) -> Option<Unmet<'_>> {
        Some(Unmet {
            expected: self.unmet.as_ref()?,
            printed: self.checker.said.unmatched(),
        })
    }

    /// Adds what the program has printed since the last call.
    pub fn add_output(&mut self, transcript: &str) {
        self.checker.said.add_output(transcript);
        if self.output.len() <= TRANSCRIPT_LIMIT {
            self.output += transcript;
        }
    }

    /// Does one command, or a bounded part of a wait that goes no further than `deadline`.
    pub fn step(
        &mut self,
        timeline: &mut Timeline,
        deadline: Micros,
    ) -> Result<Progress, CaseError> {
        self.look(timeline)?;
        let console = timeline.console();
        if timeline.now() < self.waits_until {
            timeline.run_slice(deadline.min(self.waits_until));
            return Ok(Progress::Running);
        }
        let Some(step) = self.steps.next() else {
            self.require_no_error(console)?;
            return Ok(Progress::Done);
        };
        if matches!(step.command, Command::Input(Input::Restart)) {
            self.require_no_error(console)?;
            self.is_error_expected = false;
        }
        self.span = step.span;
        match step.command {
            Command::WaitUntil(duration, condition) => {
                self.waits_until = timeline.now().saturating_add(duration);
                self.awaited = Some((condition, None));
            }
            Command::Wait(_) if console.is_paused() => {}
            Command::Wait(duration) => self.waits_until = timeline.now().saturating_add(duration),
            Command::Input(input) => {
                match &input {
                    Input::Type(typed) => self.checker.said.start_turn(typed),
                    Input::Restart => self.checker.said.start_turn(""),
                    _ => {}
                }
                timeline.send_input(input);
            }
            Command::Screenshot(path) => {
                let png = Picture::of(console.frame()).to_png();
                let written = self.files.write_output(&self.folder.join(path), &PNG, &png);
                written.map_err(|error| CaseError::of_file(self.span, error))?;
            }
            Command::Expect(expectation) => self.expect(&expectation, console)?,
        }
        Ok(Progress::Running)
    }

    fn unexpected_error(&self, console: &Console) -> Option<String> {
        let error = console.error().filter(|_| !self.is_error_expected)?;
        Some(error.render_error(&self.program_name))
    }

    fn require_no_error(&self, console: &Console) -> Result<(), CaseError> {
        match self.unexpected_error(console) {
            Some(error) => Err(self.error(format!(
                "the program met an error that no `expect error` named\n{error}"
            ))),
            None => Ok(()),
        }
    }

    fn check(&mut self, expectation: &Expectation, console: &Console) -> Result<(), CaseError> {
        match expectation {
            Expectation::Screen(path) => self.check_screen(path, console),
            Expectation::Block(kind, expected, lines) => {
                self.check_block(*kind, expected, lines.clone(), console)
            }
            condition => {
                let result = self.checker.check(condition, console);
                self.unmet = matches!(result, Err(Miss::NotSo(_))).then(|| condition.clone());
                result.map_err(|(Miss::NotSo(message) | Miss::Mistake(message))| {
                    self.error(message)
                })?;
                self.is_error_expected |= matches!(condition, Expectation::Error { .. });
                Ok(())
            }
        }
    }

    /// Like [`Self::check`], and names any error in the program, which is usually why it failed.
    fn expect(&mut self, expectation: &Expectation, console: &Console) -> Result<(), CaseError> {
        self.check(expectation, console).map_err(|mut error| {
            if let Some(cause) = self.unexpected_error(console) {
                error.message += &format!("\nthe program stopped with this {cause}");
            }
            error
        })
    }

    /// Looks at the condition of a `wait … until`, if the screen has been shown or the time is up.
    fn look(&mut self, timeline: &Timeline) -> Result<(), CaseError> {
        let console = timeline.console();
        let times_shown = Some(console.vm().world.machine.times_shown);
        let is_late = timeline.now() >= self.waits_until || console.is_paused();
        let Some((condition, _)) = self
            .awaited
            .take_if(|(_, last)| *last != times_shown || is_late)
        else {
            return Ok(());
        };
        // Only a picture that is still wrong when the time is up may be corrected.
        let corrections = self.corrections.take_if(|_| !is_late);
        let result = self.expect(&condition, console);
        self.corrections = self.corrections.take().or(corrections);
        match result {
            Ok(()) => self.waits_until = timeline.now(),
            // Waiting cannot mend a mistake in the condition, such as a misspelt name.
            Err(error) if self.unmet.is_none() && !matches!(condition, Expectation::Screen(_)) => {
                return Err(error);
            }
            Err(error) if is_late => {
                return Err(CaseError {
                    message: format!("the time ran out: {}", error.message),
                    ..error
                });
            }
            Err(_) => self.awaited = Some((condition, times_shown)),
        }
        Ok(())
    }

    fn read_picture(&self, path: &Path) -> FileResult<Picture> {
        let bytes = self.files.read_regular(path, png::FILE_LIMIT)?;
        Picture::from_png(&bytes).map_err(cannot("read", path))
    }

    fn check_screen(&mut self, path: &Path, console: &Console) -> Result<(), CaseError> {
        let path = self.folder.join(path);
        let actual = Picture::of(console.frame());
        let error = match self.read_picture(&path) {
            Ok(expected) if expected == actual => return Ok(()),
            Ok(expected) => {
                let summary = compare::picture_summary(&expected, &actual);
                CaseError {
                    picture: Some(compare::picture_diff(&expected, &actual)),
                    ..self.error(format!(
                        "the screen is not {}: {summary}",
                        display_path(&path)
                    ))
                }
            }
            Err(error) if error.kind() == ErrorKind::NotFound => self.error(format!(
                "{} is missing; `lowres test --update` writes it if the rest of the case passes",
                display_path(&path)
            )),
            Err(error) => CaseError::of_file(self.span, error),
        };
        self.correct_or(error, Correction::Screen(path, actual))
    }

    fn check_block(
        &mut self,
        kind: BlockKind,
        expected: &str,
        lines: Range<usize>,
        console: &Console,
    ) -> Result<(), CaseError> {
        let (name, actual) = match kind {
            BlockKind::Cells => ("the cell view", console.frame().cells().to_string()),
            BlockKind::Output => ("the output", std::mem::take(&mut self.output)),
            BlockKind::Transfer => ("the transfer memory", console.written_transfer().into()),
        };
        if actual.len() > TRANSCRIPT_LIMIT {
            let limit = TRANSCRIPT_LIMIT >> 20;
            return Err(self.error(format!(
                "{name} is too long to compare: the limit is {limit} MiB"
            )));
        }
        let expected = if lines.is_empty() {
            String::new()
        } else {
            compare::as_block(&format!("{expected}\n"))
        };
        let actual = compare::as_block(&actual);
        if expected == actual {
            return Ok(());
        }
        let error = self.error(format!(
            "{name} differs {}",
            compare::line_diff(&expected, &actual)
        ));
        self.correct_or(error, Correction::Block(lines, actual))
    }

    /// Records the correction if corrections are being collected, and otherwise fails with `error`.
    fn correct_or(&mut self, error: CaseError, correction: Correction) -> Result<(), CaseError> {
        let corrections = self.corrections.as_mut().ok_or(error)?;
        corrections.push((self.span, correction));
        Ok(())
    }
}
