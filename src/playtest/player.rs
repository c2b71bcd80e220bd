//! Plays a case's commands on a timeline, and checks its expectations.

use std::io::ErrorKind;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::said::SearchableTranscript;
use super::script::{BlockKind, Case, Command, Element, Expectation, Script, Step, Value, place};
use super::{compare, lettering};
use crate::basic::{Datum, number};
use crate::capture::png::{self, Picture};
use crate::console::{Console, Input, Status};
use crate::diagnostic::{Span, shortened};
use crate::machine::clock::Micros;
use crate::store::Files;
use crate::store::files::{FileResult, cannot, display_path};
use crate::store::replacing::PNG;
use crate::timeline::{TRANSCRIPT_LIMIT, Timeline};

/// The most characters of an expected text that a message quotes.
const QUOTE_LIMIT: usize = 200;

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

/// Why a case failed.
#[derive(Debug)]
pub struct CaseError {
    pub span: Span,
    pub cause: ErrorCause,
    pub message: String,
    /// For a screen that differs: the expected frame, the actual one and their difference.
    pub picture: Option<Picture>,
}

impl CaseError {
    pub fn new(span: Span, message: impl Into<String>) -> Self {
        Self {
            span,
            cause: ErrorCause::Program,
            message: message.into(),
            picture: None,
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
    said: SearchableTranscript,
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
            said: SearchableTranscript::default(),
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

    /// Adds what the program has printed since the last call.
    pub fn add_output(&mut self, transcript: &str) {
        self.said.add_output(transcript);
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
            Command::Wait(_) if console.is_paused() => {}
            Command::Wait(duration) => self.waits_until = timeline.now().saturating_add(duration),
            Command::Input(input) => {
                match &input {
                    Input::Type(typed) => self.said.start_turn(typed),
                    Input::Restart => self.said.start_turn(""),
                    _ => {}
                }
                timeline.send_input(input);
            }
            Command::Screenshot(path) => {
                let png = Picture::of(console.frame()).to_png();
                let written = self.files.write_output(&self.folder.join(path), &PNG, &png);
                written.map_err(|error| CaseError::of_file(self.span, error))?;
            }
            Command::Expect(expectation) => {
                if let Err(mut error) = self.check(expectation, console) {
                    // An error in the program is usually why an expectation failed.
                    if let Some(cause) = self.unexpected_error(console) {
                        error.message += &format!("\nthe program stopped with this {cause}");
                    }
                    return Err(error);
                }
            }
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

    fn check(&mut self, expectation: Expectation, console: &Console) -> Result<(), CaseError> {
        let status = console.status();
        let wanted = match (expectation, &status) {
            (Expectation::Screen(path), _) => return self.check_screen(&path, console),
            (Expectation::Text(text), _) => return self.check_text(&text, console),
            (Expectation::Said { phrase, is_wanted }, _) => {
                let result = self.said.expect(&phrase, is_wanted);
                return result.map_err(|message| self.error(message));
            }
            (Expectation::Replies(count, phrase), _) => {
                let result = self.said.expect_replies(count, &phrase);
                return result.map_err(|message| self.error(message));
            }
            (Expectation::Value(element, value), _) => {
                return self.check_value(&element, &value, console);
            }
            (Expectation::Block(kind, expected, lines), _) => {
                return self.check_block(kind, &expected, lines, console);
            }
            (Expectation::Running, Status::Running) | (Expectation::Ended, Status::Ended) => {
                return Ok(());
            }
            (Expectation::Error { line, phrase }, Status::Failed(error))
                if error.line() == line
                    && error
                        .message()
                        .to_lowercase()
                        .contains(&phrase.to_lowercase()) =>
            {
                self.is_error_expected = true;
                return Ok(());
            }
            (Expectation::Running, _) => "the program to be running".into(),
            (Expectation::Ended, _) => "the program to have ended".into(),
            (Expectation::Error { line, phrase }, _) if phrase.is_empty() => {
                format!("an error at line {line}")
            }
            (Expectation::Error { line, phrase }, _) => {
                let phrase = shortened(&phrase, QUOTE_LIMIT);
                format!("an error at line {line} with \"{phrase}\"")
            }
        };
        let found = match status {
            Status::Running => "it is running".into(),
            Status::Ended => "it has ended".into(),
            Status::Failed(error) => format!("it failed at {error}"),
        };
        Err(self.error(format!("expected {wanted}, but {found}")))
    }

    fn check_text(&self, text: &str, console: &Console) -> Result<(), CaseError> {
        let cells = console.frame().cells();
        if cells.contains(text) || lettering::shows(console.frame(), text) {
            return Ok(());
        }
        Err(self.error(format!(
            "the screen does not show \"{}\", but:\n{}",
            shortened(text, QUOTE_LIMIT),
            cells.to_string().trim_end()
        )))
    }

    fn check_value(
        &self,
        element: &Element,
        expected: &Value,
        console: &Console,
    ) -> Result<(), CaseError> {
        let name = shortened(&element.to_string(), QUOTE_LIMIT);
        let actual = match console.value(&element.name, &element.subscripts) {
            Some(Datum::Number(value)) => Value::Number(number::format(value)),
            Some(Datum::Text(text)) => Value::Text(text.iter().collect()),
            None => return Err(self.error(format!("the program has no {name}"))),
        };
        // The machine turns strings and typed keys into capitals, so accept the expected text in
        // capitals too.
        let is_in_capitals = matches!((expected, &actual), (Value::Text(wanted), Value::Text(found)) if wanted.to_uppercase() == *found);
        if actual == *expected || is_in_capitals {
            return Ok(());
        }
        Err(self.error(format!(
            "expected {name} to be {}, but it is {}",
            shortened(&expected.to_string(), QUOTE_LIMIT),
            shortened(&actual.to_string(), QUOTE_LIMIT)
        )))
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
                "{} is missing; `lowres test --update` writes it",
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
