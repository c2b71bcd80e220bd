//! The parsed form of a playtest: a script of cases, each a list of steps.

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

/// The program that a case runs.
#[derive(Clone, Debug)]
pub enum Source {
    /// `load`: a path, or the name of a stored program.
    Load(PathBuf),
    /// `program`: a listing in the playtest itself.
    Program(String),
}

/// Which text an expectation compares with its block of `|` lines.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum BlockKind {
    Cells,
    Output,
    Transfer,
}

/// A variable, or with subscripts an element of an array.
#[derive(Clone, Debug)]
pub struct Element {
    /// The name in capitals, with any `$`.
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

/// The value that `expect value` compares.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Value {
    /// A number, as PRINT writes it.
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

/// What an `expect` command checks. `docs/testing.md` describes each kind.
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
    /// The expected text, and the indices of its lines in the script.
    Block(BlockKind, String, Range<usize>),
    /// A BASIC expression is true.
    True(String),
    /// A condition other than `said` does not hold.
    Not(Box<Self>),
    Responsive,
    Running,
    Ended,
    Error {
        line: usize,
        phrase: String,
    },
}

/// What one step of a case does.
#[derive(Clone, Debug)]
pub enum Command {
    Wait(Micros),
    /// Runs until the expectation holds, for this long at most.
    WaitUntil(Micros, Expectation),
    Input(Input),
    Screenshot(PathBuf),
    Expect(Expectation),
}

/// A command, and where it is in the script.
#[derive(Clone, Debug)]
pub struct Step {
    pub command: Command,
    pub span: Span,
}

/// One test: a program, what it starts from, and the steps to play.
#[derive(Clone, Debug)]
pub struct Case {
    /// The first line of the comment above the case, if it has one.
    pub name: String,
    /// `None` for the steps of a script that has no `load` or `program`.
    pub source: Option<Source>,
    pub setup: Setup,
    /// The case sets its own date, as only recordings do.
    pub is_recording: bool,
    pub span: Span,
    pub steps: Vec<Step>,
}

/// Why a playtest could not be read.
#[derive(Debug, thiserror::Error)]
pub enum ScriptError {
    #[error("error: {0}")]
    File(#[from] FileError),
    /// A syntax error, already rendered with its line.
    #[error("{0}")]
    Syntax(String),
}

/// A parsed playtest file.
#[derive(Clone)]
pub struct Script {
    pub path: PathBuf,
    /// The file's text, decoded but otherwise unchanged.
    pub original: String,
    /// The same text with plain quotes, dashes and spaces.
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

    /// The script's folder, to which the paths in it are relative.
    pub fn folder(&self) -> &Path {
        self.path.parent().unwrap_or(Path::new(""))
    }

    /// A place in the script, as `FILE:LINE`.
    pub fn place(&self, span: Span) -> String {
        place(&self.path, span)
    }

    /// The one case of a script that is plain input or a single recording.
    pub fn as_input(&self) -> Result<Case, ScriptError> {
        let unexpected_case = match &self.cases[..] {
            [] => return Ok(Case::empty()),
            [first, ..] if first.source.is_some() && !first.is_recording => first,
            [only] => return Ok(only.clone()),
            [_, second, ..] => second,
        };
        let message = "Expected one recording, and no other case";
        Err(self.syntax_error(Finding::new(unexpected_case.span, message)))
    }

    /// The first case whose name contains the text, in any letter case.
    pub fn case_named(&self, text: &str) -> Option<Case> {
        let text = typography::normalise(text).to_lowercase();
        let mut cases = self.cases.iter();
        let found = cases.find(|case| case.name.to_lowercase().contains(&text));
        found.cloned().or_else(|| text.is_empty().then(Case::empty))
    }
}

impl Expectation {
    /// Parses a condition: what may follow `expect` on one line.
    pub fn parse_condition(text: &str) -> Result<Self, Finding> {
        parse::condition(&typography::normalise(text))
    }
}

impl Case {
    /// What a script with no commands does.
    fn empty() -> Self {
        Self::new(String::new(), None, 0, Span::new(1, 0..0))
    }

    /// The most machine time that the case can take.
    pub fn longest_time(&self) -> Micros {
        let waits = self.steps.iter().map(|step| match step.command {
            Command::Wait(duration) | Command::WaitUntil(duration, _) => duration,
            _ => 0,
        });
        waits.fold(0, Micros::saturating_add)
    }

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

/// A place in a file, as `FILE:LINE`.
pub fn place(path: &Path, span: Span) -> String {
    format!("{}:{}", files::display_path(path), span.line)
}

/// Formats a text as the `|` lines of a block.
pub fn block_lines(text: &str) -> impl Iterator<Item = String> {
    text.lines().map(|line| {
        if line.is_empty() {
            "|".into()
        } else {
            format!("| {line}")
        }
    })
}

/// Formats a text as a script's string, with quotes and escapes.
pub fn quoted(text: &str) -> String {
    let escaped = text.chars().map(|character| match character {
        '\\' | '"' => format!("\\{character}"),
        '\n' => "\\n".into(),
        '\u{8}' => "\\b".into(),
        // Escape curly quotes and the like, or reading the script would turn them into ASCII.
        _ if typography::plain_char(character) != character => {
            character.escape_unicode().to_string()
        }
        _ => character.into(),
    });
    format!("\"{}\"", String::from_iter(escaped))
}
