//! Walks through a case: tells its driver what to do next, and checks the expectations.

use std::io::ErrorKind;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::compare;
use super::script::{Command, Expectation, Step, Subject};
use crate::capture::png::Picture;
use crate::console::{Console, Input, Status};
use crate::diagnostic::{Span, shortened};
use crate::files::{self, FileError, shown};
use crate::machine::clock::Micros;

/// The most that one `expect output` compares.
pub const OUTPUT_LIMIT: usize = 4 << 20;

pub enum Cue {
    Input(Input),
    RunUntil(Micros),
    End,
}

/// Why a case failed.
#[derive(Debug)]
pub struct Failure {
    pub span: Span,
    pub message: String,
    /// Expected, actual and their difference.
    pub picture: Option<Picture>,
    /// A file could not be read or written, which is not the program's fault.
    pub is_file_error: bool,
}

impl Failure {
    pub fn new(span: Span, message: impl Into<String>) -> Self {
        Self {
            span,
            message: message.into(),
            picture: None,
            is_file_error: false,
        }
    }

    pub fn of_file(span: Span, error: impl ToString) -> Self {
        Self {
            is_file_error: true,
            ..Self::new(span, error.to_string())
        }
    }
}

/// What would make an unmet expectation hold.
pub enum Correction {
    Screen(PathBuf, Picture),
    Block(Range<usize>, String),
}

pub struct Player {
    steps: std::vec::IntoIter<Step>,
    folder: PathBuf,
    /// What the program's errors call it.
    program_name: String,
    span: Span,
    waits_until: Option<Micros>,
    output: String,
    is_error_named: bool,
    /// If present, what can be corrected is noted here instead of failing.
    pub corrections: Option<Vec<(Span, Correction)>>,
}

impl Player {
    pub fn new(steps: Vec<Step>, folder: &Path, program_name: String, start: Span) -> Self {
        let (steps, folder, output) = (steps.into_iter(), folder.into(), String::new());
        Self {
            steps,
            folder,
            program_name,
            span: start,
            waits_until: None,
            output,
            is_error_named: false,
            corrections: None,
        }
    }

    /// The step that is being done.
    pub fn span(&self) -> Span {
        self.span
    }

    /// Takes the next piece of the transcript.
    pub fn hear(&mut self, transcript: &str) {
        if self.output.len() <= OUTPUT_LIMIT {
            self.output += transcript;
        }
    }

    pub fn next_cue(&mut self, console: &Console) -> Result<Cue, Failure> {
        loop {
            self.waits_until
                .take_if(|end| *end <= console.now() || console.is_paused());
            if let Some(end) = self.waits_until {
                return Ok(Cue::RunUntil(end));
            }
            let Some(step) = self.steps.next() else {
                return self.require_no_error(console).map(|()| Cue::End);
            };
            if matches!(step.command, Command::Input(Input::Restart)) {
                self.require_no_error(console)?;
                self.is_error_named = false;
            }
            self.span = step.span;
            match step.command {
                Command::Wait(duration) => {
                    self.waits_until = Some(console.now().saturating_add(duration))
                }
                Command::Input(input) => return Ok(Cue::Input(input)),
                Command::Screenshot(path) => self
                    .screenshot(&path, console)
                    .map_err(|error| Failure::of_file(step.span, error))?,
                Command::Expect(expectation) => self
                    .check(expectation, console)
                    .map_err(|failure| self.with_error(failure, console))?,
            }
        }
    }

    fn screenshot(&self, path: &Path, console: &Console) -> Result<(), FileError> {
        let path = self.folder.join(path);
        files::make_folder_for(&path)?;
        Picture::of(console.frame()).write(&path)
    }

    fn unnamed_error(&self, console: &Console) -> Option<String> {
        console
            .error()
            .filter(|_| !self.is_error_named)
            .map(|error| error.render_error(&self.program_name))
    }

    fn require_no_error(&self, console: &Console) -> Result<(), Failure> {
        let error = self.unnamed_error(console);
        error.map_or(Ok(()), |error| {
            Err(Failure::new(
                self.span,
                format!("the program met an error that no `expect error` named\n{error}"),
            ))
        })
    }

    /// An error in the program is usually why an expectation failed.
    fn with_error(&self, failure: Failure, console: &Console) -> Failure {
        match self.unnamed_error(console) {
            Some(error) => Failure {
                message: format!("{}\nthe program stopped with this {error}", failure.message),
                ..failure
            },
            None => failure,
        }
    }

    fn check(&mut self, expectation: Expectation, console: &Console) -> Result<(), Failure> {
        let status = console.status();
        let wanted = match (expectation, &status) {
            (Expectation::Screen(path), _) => {
                return self.check_screen(self.folder.join(path), Picture::of(console.frame()));
            }
            (Expectation::Block(subject, expected, lines), _) => {
                return self.check_block(subject, &expected, lines, console);
            }
            (Expectation::Text(text), _) => {
                let cells = console.frame().cells();
                let failure = || {
                    Failure::new(
                        self.span,
                        format!(
                            "the screen does not show \"{}\", but:\n{}",
                            shortened(&text, 200),
                            cells.to_string().trim_end()
                        ),
                    )
                };
                return if cells.contains(&text) {
                    Ok(())
                } else {
                    Err(failure())
                };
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
                self.is_error_named = true;
                return Ok(());
            }
            (Expectation::Running, _) => "the program to be running".into(),
            (Expectation::Ended, _) => "the program to have ended".into(),
            (Expectation::Error { line, phrase }, _) if phrase.is_empty() => {
                format!("an error at line {line}")
            }
            (Expectation::Error { line, phrase }, _) => {
                format!(
                    "an error at line {line} with \"{}\"",
                    shortened(&phrase, 200)
                )
            }
        };
        let found = match status {
            Status::Running => "it is running".into(),
            Status::Ended => "it has ended".into(),
            Status::Failed(error) => format!("it failed at {error}"),
        };
        Err(Failure::new(
            self.span,
            format!("expected {wanted}, but {found}"),
        ))
    }

    fn check_screen(&mut self, path: PathBuf, actual: Picture) -> Result<(), Failure> {
        let failure = match Picture::read(&path) {
            Ok(expected) if expected == actual => return Ok(()),
            Ok(expected) => Failure {
                picture: Some(compare::picture_diff(&expected, &actual)),
                ..Failure::new(
                    self.span,
                    format!(
                        "the screen is not {}: {}",
                        shown(&path),
                        compare::picture_summary(&expected, &actual)
                    ),
                )
            },
            Err(error) if error.kind() == ErrorKind::NotFound => Failure::new(
                self.span,
                format!(
                    "{} is missing; `lowres test --update` writes it",
                    shown(&path)
                ),
            ),
            Err(error) => Failure::of_file(self.span, error),
        };
        self.correct_or(failure, Correction::Screen(path, actual))
    }

    fn check_block(
        &mut self,
        subject: Subject,
        expected: &str,
        lines: Range<usize>,
        console: &Console,
    ) -> Result<(), Failure> {
        let (name, actual) = match subject {
            Subject::Cells => ("the cell view", console.frame().cells().to_string()),
            Subject::Output => ("the output", std::mem::take(&mut self.output)),
            Subject::Transfer => (
                "the transfer memory",
                console.vm().world.transfer.written().into(),
            ),
        };
        if actual.len() > OUTPUT_LIMIT {
            return Err(Failure::new(
                self.span,
                format!(
                    "{name} is too long to compare: the limit is {} MiB",
                    OUTPUT_LIMIT >> 20
                ),
            ));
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
        let failure = Failure::new(
            self.span,
            format!("{name} differs {}", compare::line_diff(&expected, &actual)),
        );
        self.correct_or(failure, Correction::Block(lines, actual))
    }

    fn correct_or(&mut self, failure: Failure, correction: Correction) -> Result<(), Failure> {
        self.corrections
            .as_mut()
            .map(|corrections| corrections.push((self.span, correction)))
            .ok_or(failure)
    }
}
