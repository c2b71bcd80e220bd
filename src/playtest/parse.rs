//! Parses a playtest's text into its cases.

use std::num::NonZeroUsize;
use std::ops::Range;
use std::path::PathBuf;
use std::str::{Chars, FromStr};

use super::script::{
    BlockKind, Case, Command, Element, Expectation, KEY_NAMES, Source, Step, Value,
    WAIT_LIMIT_SECONDS,
};
use crate::basic::formula::Formula;
use crate::basic::{limits, number};
use crate::console::Input;
use crate::diagnostic::{Finding, Span, shortened};
use crate::machine::clock::{Micros, micros};
use crate::machine::input::{BACKSPACE, ENTER, Key};
use crate::store::save_format;

const COMMANDS: &str = "load, program, date, saved, transfer, restart, wait, type, hold, release, pause, quit, screenshot or expect";
const EXPECTATIONS: &str = "screen, text, said, not said, replies, value, true, responsive, cells, output, transfer, running, ended or error";
pub const STEP_LIMIT: usize = 1_000_000;
const CASE_LIMIT: usize = 100_000;

type Parsed<T> = Result<T, Finding>;

/// Parses every case. `text` is `as_written` with plain quotes, dashes and spaces.
pub fn cases(text: &str, as_written: &str) -> Parsed<Vec<Case>> {
    let mut start = 0;
    let mut lines = (1..)
        .zip(text.split('\n').zip(as_written.split('\n')))
        .map(|(number, (line, as_written))| {
            start += line.len() + 1;
            Line {
                rest: line.trim(),
                plain: line,
                as_written,
                number,
                end: start - 1 - (line.len() - line.trim_end().len()),
                taken: Span::default(),
            }
        })
        .peekable();
    let mut cases = Vec::new();
    let mut comment = "";
    let mut steps = 0;
    while let Some(mut line) = lines.next() {
        if line.rest.is_empty() || line.rest.starts_with('#') {
            // A case is named by the first line of the comment straight above it.
            if comment.is_empty() || line.rest.is_empty() {
                comment = line.rest.trim_start_matches('#').trim();
            }
            continue;
        }
        let span = line.span_of_rest();
        let block = |is_verbatim: bool| {
            let rows: Vec<&str> =
                std::iter::from_fn(|| lines.next_if(|next| next.rest.starts_with('|')))
                    .map(|row| {
                        block_row(if is_verbatim {
                            row.as_written
                        } else {
                            row.plain
                        })
                    })
                    .collect();
            (
                rows.join("\n"),
                span.line as usize..span.line as usize + rows.len(),
            )
        };
        let name = shortened(std::mem::take(&mut comment), 200);
        let statement = line.statement(block)?;
        line.expect_end()?;
        if let Statement::Begin(source, seed) = statement {
            cases.push(Case::new(name, Some(source), seed, span));
        } else {
            if cases.is_empty() {
                cases.push(Case::new(name, None, 0, span));
            }
            let last = cases.len() - 1;
            steps += add(statement, &mut cases[last], span)?;
        }
        if steps > STEP_LIMIT || cases.len() > CASE_LIMIT {
            return Err(Finding::new(
                span,
                format!(
                    "Playtest too long: the limit is {CASE_LIMIT} cases and {STEP_LIMIT} commands"
                ),
            ));
        }
    }
    Ok(cases)
}

pub fn condition(text: &str) -> Parsed<Expectation> {
    let text = text.trim_end();
    let mut line = Line {
        rest: text.trim_start(),
        plain: text,
        as_written: text,
        number: 1,
        end: text.len(),
        taken: Span::default(),
    };
    if text.contains('\n') {
        return Err(Finding::new(Span::new(1, 0..0), "A condition is one line"));
    }
    let condition = line.condition()?;
    line.expect_end()?;
    Ok(condition)
}

fn block_row(line: &str) -> &str {
    let row = &line.trim_start()[1..];
    row.strip_prefix(char::is_whitespace).unwrap_or(row)
}

/// Reads the `{HEX}` of a `\u{HEX}` escape.
fn code_point(characters: &mut Chars) -> Option<char> {
    let (digits, rest) = characters.as_str().strip_prefix('{')?.split_once('}')?;
    *characters = rest.chars();
    char::from_u32(u32::from_str_radix(digits, 16).ok()?)
}

/// One parsed line, with its block if it has one.
enum Statement {
    Begin(Source, u16),
    Date(jiff::civil::DateTime),
    Saved(String),
    Transfer(String),
    Steps(Vec<Command>),
}

/// Adds a statement to a case. Returns how many steps that added.
fn add(statement: Statement, case: &mut Case, span: Span) -> Parsed<usize> {
    match statement {
        Statement::Steps(commands) => {
            let count = commands.len();
            case.steps
                .extend(commands.into_iter().map(|command| Step { command, span }));
            return Ok(count);
        }
        _ if case.source.is_none() || !case.steps.is_empty() => {
            return Err(Finding::new(
                span,
                "This belongs straight after a load or program",
            ));
        }
        Statement::Date(start) => {
            case.setup.start = start;
            case.is_recording = true;
        }
        Statement::Saved(text) => {
            case.setup.saved = save_format::read(&text)
                .map_err(|error| Finding::new(span, format!("This saved data {error}")))?
        }
        Statement::Transfer(text) if text.len() > limits::TRANSFER_BYTES => {
            return Err(Finding::new(span, limits::TRANSFER_FULL));
        }
        Statement::Transfer(text) => case.setup.transfer = text.into(),
        Statement::Begin(..) => {}
    }
    Ok(0)
}

/// A cursor that parses one line from left to right.
struct Line<'a> {
    plain: &'a str,
    as_written: &'a str,
    /// What is still to be read, trimmed.
    rest: &'a str,
    number: u32,
    /// The offset in the script at which `rest` ends.
    end: usize,
    /// The span of the last word read.
    taken: Span,
}

impl<'a> Line<'a> {
    fn span_of_rest(&self) -> Span {
        Span::new(self.number, self.end - self.rest.len()..self.end)
    }

    fn take(&mut self, length: usize) -> &'a str {
        let (taken, rest) = self.rest.split_at(length);
        let start = self.end - self.rest.len();
        self.taken = Span::new(self.number, start..start + length);
        self.rest = rest.trim_start();
        taken
    }

    fn word(&mut self) -> &'a str {
        self.take(
            self.rest
                .find(char::is_whitespace)
                .unwrap_or(self.rest.len()),
        )
    }

    /// Reads `keyword` if it comes next, in any letter case.
    fn take_keyword(&mut self, keyword: &str) -> bool {
        let start = self.rest.get(..keyword.len());
        let is_next = start.is_some_and(|start| start.eq_ignore_ascii_case(keyword));
        if is_next {
            self.take(keyword.len());
        }
        is_next
    }

    /// An error at the last word read.
    fn expected(&self, wanted: &str) -> Finding {
        Finding::new(self.taken, format!("Expected {wanted}"))
    }

    fn expect_end(&self) -> Parsed<()> {
        if self.rest.is_empty() {
            return Ok(());
        }
        Err(
            Finding::new(self.span_of_rest(), "Expected the end of the line")
                .with_help("quote a path that has spaces, and give a comment a line of its own"),
        )
    }

    fn statement(
        &mut self,
        block: impl FnOnce(bool) -> (String, Range<usize>),
    ) -> Parsed<Statement> {
        let command = match self.word().to_ascii_lowercase().as_str() {
            "load" => return Ok(Statement::Begin(Source::Load(self.path()?), self.seed()?)),
            "program" => {
                return Ok(Statement::Begin(
                    Source::Program(block(false).0),
                    self.seed()?,
                ));
            }
            "date" => {
                return self
                    .value("a date and time such as 2015-01-01T00:00:00")
                    .map(Statement::Date);
            }
            // Read this block as written, since saved strings may hold curly quotes.
            "saved" => return Ok(Statement::Saved(block(true).0)),
            "transfer" => return Ok(Statement::Transfer(block(false).0)),
            "hold" => return self.keys(Input::Hold),
            "release" => return self.keys(Input::Release),
            "restart" => Command::Input(Input::Restart),
            "pause" => Command::Input(Input::Pause),
            "quit" => Command::Input(Input::Quit),
            "type" => Command::Input(Input::Type(self.string()?)),
            "wait" => self.wait()?,
            "screenshot" => Command::Screenshot(self.png_path()?),
            "expect" => Command::Expect(self.expectation(block)?),
            word if word.starts_with('|') => {
                return Err(Finding::new(
                    self.taken,
                    "This block does not come straight after a command that takes one",
                ));
            }
            _ => return Err(self.expected(&format!("a command: {COMMANDS}"))),
        };
        Ok(Statement::Steps(vec![command]))
    }

    fn negation(&mut self) -> Parsed<Expectation> {
        let next = self
            .rest
            .split_whitespace()
            .next()
            .unwrap_or_default()
            .to_ascii_lowercase();
        if ["", "not", "screen"].contains(&next.as_str()) {
            self.word();
            return Err(self.expected("said, text, value, true or another condition"));
        }
        Ok(match self.condition()? {
            Expectation::Said { phrase, .. } => Expectation::Said {
                phrase,
                is_wanted: false,
            },
            condition => Expectation::Not(Box::new(condition)),
        })
    }

    fn expectation(
        &mut self,
        block: impl FnOnce(bool) -> (String, Range<usize>),
    ) -> Parsed<Expectation> {
        let kind = match self.word().to_ascii_lowercase().as_str() {
            "cells" => BlockKind::Cells,
            "output" => BlockKind::Output,
            "transfer" => BlockKind::Transfer,
            "screen" => return self.png_path().map(Expectation::Screen),
            "text" => return Ok(Expectation::Text(self.string()?.to_uppercase())),
            "said" => return self.said(true),
            "not" => return self.negation(),
            "replies" => {
                let count: NonZeroUsize = self.value("a number of replies, from 1")?;
                return Ok(Expectation::Replies(count.get(), self.phrase()?));
            }
            "value" => return self.named_value(),
            "true" => {
                let expression = self.take(self.rest.len());
                Formula::check_condition(expression)
                    .map_err(|message| Finding::new(self.taken, message))?;
                return Ok(Expectation::True(expression.into()));
            }
            "responsive" => return Ok(Expectation::Responsive),
            "running" => return Ok(Expectation::Running),
            "ended" => return Ok(Expectation::Ended),
            "error" => {
                let line = self.value("a line number")?;
                return Ok(Expectation::Error {
                    line,
                    phrase: if self.rest.is_empty() {
                        String::new()
                    } else {
                        self.string()?
                    },
                });
            }
            _ => return Err(self.expected(EXPECTATIONS)),
        };
        let (text, lines) = block(false);
        Ok(Expectation::Block(kind, text, lines))
    }

    fn wait(&mut self) -> Parsed<Command> {
        let duration = self.duration()?;
        if !self.take_keyword("until") {
            return Ok(Command::Wait(duration));
        }
        Ok(Command::WaitUntil(duration, self.condition()?))
    }

    fn condition(&mut self) -> Parsed<Expectation> {
        match self.expectation(|_| (String::new(), 0..0))? {
            Expectation::Block(..) => {
                Err(self
                    .expected("a condition that fits one line, such as said, text, value or true"))
            }
            condition => Ok(condition),
        }
    }

    fn said(&mut self, is_wanted: bool) -> Parsed<Expectation> {
        let phrase = self.phrase()?;
        Ok(Expectation::Said { phrase, is_wanted })
    }

    fn phrase(&mut self) -> Parsed<String> {
        let phrase = self.string()?;
        if phrase.is_empty() {
            return Err(self.expected("some text between the quotes"));
        }
        Ok(phrase)
    }

    fn named_value(&mut self) -> Parsed<Expectation> {
        let element = self.element()?;
        let value = if element.name.ends_with('$') {
            Value::Text(self.string()?)
        } else {
            Value::Number(number::format(self.value("a number")?))
        };
        Ok(Expectation::Value(element, value))
    }

    fn element(&mut self) -> Parsed<Element> {
        const WANTED: &str = "a variable or an element, such as HP, NAME$ or MAP(2,3)";
        let is_in_name = |c: char| c.is_ascii_alphanumeric() || matches!(c, '_' | '$');
        let length = self
            .rest
            .find(|c| !is_in_name(c))
            .unwrap_or(self.rest.len());
        let name = self.take(length).to_ascii_uppercase();
        if !name.starts_with(|c: char| c.is_ascii_alphabetic() || c == '_') {
            return Err(self.expected(WANTED));
        }
        let mut subscripts = Vec::new();
        if self.rest.starts_with('(') {
            let end = self.rest.find(')').ok_or_else(|| self.expected(WANTED))?;
            for subscript in self.take(end + 1)[1..end].split(',') {
                subscripts.push(
                    subscript
                        .trim()
                        .parse()
                        .map_err(|_| self.expected(WANTED))?,
                );
            }
        }
        Ok(Element { name, subscripts })
    }

    fn value<T: FromStr>(&mut self, wanted: &str) -> Parsed<T> {
        self.word().parse().map_err(|_| self.expected(wanted))
    }

    fn seed(&mut self) -> Parsed<u16> {
        if !self.take_keyword("seed") {
            return Ok(0);
        }
        self.value("a seed from 0 to 65535")
    }

    fn duration(&mut self) -> Parsed<Micros> {
        let wanted = format!("a number of seconds from 0 to {WAIT_LIMIT_SECONDS}");
        let seconds = self.value(&wanted)?;
        if (0.0..=WAIT_LIMIT_SECONDS as f64).contains(&seconds) {
            Ok(micros(seconds))
        } else {
            Err(self.expected(&wanted))
        }
    }

    fn keys(&mut self, input: fn(Key) -> Input) -> Parsed<Statement> {
        let mut commands = Vec::new();
        while commands.is_empty() || (!self.rest.is_empty() && commands.len() <= STEP_LIMIT) {
            let word = self.word();
            let key = KEY_NAMES
                .iter()
                .find(|(name, _)| name.eq_ignore_ascii_case(word));
            commands.push(Command::Input(input(
                key.ok_or_else(|| self.expected("a key: up, down, left, right, a or b"))?
                    .1,
            )));
        }
        Ok(Statement::Steps(commands))
    }

    fn string(&mut self) -> Parsed<String> {
        let finding = |message: &str| Err(Finding::new(self.span_of_rest(), message));
        let mut characters = self.rest.chars();
        if characters.next() != Some('"') {
            return finding("Expected a string in quotes");
        }
        let mut string = String::new();
        loop {
            string.push(match characters.next() {
                Some('"') => break,
                Some('\\') => match characters.next() {
                    Some('n') => ENTER,
                    Some('b') => BACKSPACE,
                    Some('u') if let Some(character) = code_point(&mut characters) => character,
                    Some(escaped @ ('"' | '\\')) => escaped,
                    _ => {
                        return finding(
                            "Unknown escape: there are \\n, \\b, \\u{HEX}, \\\" and \\\\",
                        );
                    }
                },
                Some(character) => character,
                None => return finding("This string has no closing quote"),
            });
        }
        self.take(self.rest.len() - characters.as_str().len());
        Ok(string)
    }

    fn path(&mut self) -> Parsed<PathBuf> {
        let path = if self.rest.starts_with('"') {
            self.string()?
        } else {
            self.word().into()
        };
        if path.is_empty() {
            Err(self.expected("a path"))
        } else {
            Ok(path.into())
        }
    }

    /// Reads a path that ends in `.png`. A playtest may come from a stranger, so it may write no
    /// other kind of file.
    fn png_path(&mut self) -> Parsed<PathBuf> {
        let path = self.path()?;
        let is_png = path
            .extension()
            .is_some_and(|extension| extension.eq_ignore_ascii_case("png"));
        if is_png {
            Ok(path)
        } else {
            Err(self.expected("the path of a .png file"))
        }
    }
}
