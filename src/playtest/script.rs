//! A playtest as data.

use std::fmt;
use std::ops::Range;
use std::path::{Path, PathBuf};

use super::parse;
use crate::console::{Input, Setup};
use crate::diagnostic::{Finding, Span};
use crate::machine::clock::Micros;
use crate::machine::input::Key;
use crate::store::Files;
use crate::store::files::{self, FileError};
use crate::typography;

pub const FILE_LIMIT: usize = 32 << 20;
pub const WAIT_LIMIT_SECONDS: u64 = 1_000_000_000;

pub const KEY_NAMES: [(&str, Key); 6] = [
    ("up", Key::Up),
    ("down", Key::Down),
    ("left", Key::Left),
    ("right", Key::Right),
    ("a", Key::A),
    ("b", Key::B),
];

#[derive(Clone, Debug)]
pub enum Source {
    Load(PathBuf),
    Program(String),
}

/// A text that an expectation compares with its block.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Subject {
    Cells,
    Output,
    Transfer,
}

/// A variable, or with subscripts an element of an array.
#[derive(Clone, Debug)]
pub struct Element {
    /// In capitals, with any `$`.
    pub name: String,
    pub subscripts: Vec<usize>,
}

impl fmt::Display for Element {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.subscripts.is_empty() {
            return f.write_str(&self.name);
        }
        let subscripts: Vec<String> = self.subscripts.iter().map(usize::to_string).collect();
        write!(f, "{}({})", self.name, subscripts.join(","))
    }
}

/// What `expect value` compares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// As PRINT writes it.
    Number(String),
    Text(String),
}

impl fmt::Display for Value {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Number(printed) => f.write_str(printed),
            Self::Text(text) => f.write_str(&quoted(text)),
        }
    }
}

#[derive(Clone, Debug)]
pub enum Expectation {
    Screen(PathBuf),
    Text(String),
    Said {
        phrase: String,
        is_wanted: bool,
    },
    /// At least this many different replies contain the phrase.
    Replies(usize, String),
    Value(Element, Value),
    /// With the indices of the block's lines in the script.
    Block(Subject, String, Range<usize>),
    Running,
    Ended,
    Error {
        line: usize,
        phrase: String,
    },
}

#[derive(Clone, Debug)]
pub enum Command {
    Wait(Micros),
    Input(Input),
    Screenshot(PathBuf),
    Expect(Expectation),
}

#[derive(Clone, Debug)]
pub struct Step {
    pub command: Command,
    pub span: Span,
}

#[derive(Clone, Debug)]
pub struct Case {
    /// The comment above it, if any.
    pub name: String,
    /// `None` for the steps of a script that has no `load` or `program`.
    pub source: Option<Source>,
    pub setup: Setup,
    /// It sets its own date, as only recordings do.
    pub is_recording: bool,
    pub span: Span,
    pub steps: Vec<Step>,
}

#[derive(Debug, thiserror::Error)]
pub enum ScriptError {
    #[error("error: {0}")]
    File(#[from] FileError),
    /// Already rendered with its line.
    #[error("{0}")]
    Syntax(String),
}

pub struct Script {
    pub path: PathBuf,
    /// As it is in the file, but decoded.
    pub original: String,
    text: String,
    pub cases: Vec<Case>,
}

impl Script {
    pub fn read(files: &Files, path: &Path) -> Result<Self, ScriptError> {
        Self::parse(path, typography::decode(&files.read(path, FILE_LIMIT)?))
    }

    pub fn parse(path: &Path, original: String) -> Result<Self, ScriptError> {
        let script = Self {
            path: path.into(),
            text: typography::normalise(&original),
            original,
            cases: Vec::new(),
        };
        match parse::cases(&script.text, &typography::unify_line_ends(&script.original)) {
            Ok(cases) => Ok(Self { cases, ..script }),
            Err(finding) => Err(script.syntax_error(finding)),
        }
    }

    pub fn syntax_error(&self, finding: Finding) -> ScriptError {
        ScriptError::Syntax(
            finding
                .locate(&self.text)
                .render_error(&files::display_path(&self.path)),
        )
    }

    /// Paths in a script are relative to it.
    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// `FILE:LINE`
    pub fn place(&self, span: Span) -> String {
        place(&self.path, span)
    }

    /// The one case of a script that drives `lowres run`.
    pub fn as_input(&self) -> Result<Case, ScriptError> {
        let intruder = match &self.cases[..] {
            [] => return Ok(Case::new(String::new(), None, 0, Span::new(1, 0..0))),
            [first, ..] if first.source.is_some() && !first.is_recording => first,
            [only] => return Ok(only.clone()),
            [_, second, ..] => second,
        };
        let message =
            "A script for `lowres run` has no load or program, unless it is one recording";
        let help = "run a playtest with cases of its own by `lowres test`";
        Err(self.syntax_error(Finding::new(intruder.span, message).with_help(help)))
    }
}

impl Case {
    pub(super) fn new(name: String, source: Option<Source>, seed: u16, span: Span) -> Self {
        Self {
            name,
            source,
            setup: Setup::seeded(seed),
            is_recording: false,
            span,
            steps: Vec::new(),
        }
    }
}

/// `FILE:LINE`
pub fn place(path: &Path, span: Span) -> String {
    format!("{}:{}", files::display_path(path), span.line)
}

/// The lines of a block as they stand in a script.
pub fn block_lines(text: &str) -> impl Iterator<Item = String> {
    text.lines().map(|line| {
        if line.is_empty() {
            "|".into()
        } else {
            format!("| {line}")
        }
    })
}

/// A string as it stands in a script.
pub fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|character| match character {
        '\\' | '"' => format!("\\{character}"),
        '\n' => "\\n".into(),
        '\u{8}' => "\\b".into(),
        // Reading the script would make it plain.
        _ if typography::plain_char(character) != character => {
            character.escape_unicode().to_string()
        }
        _ => character.into(),
    });
    format!("\"{}\"", String::from_iter(escaped))
}
