//! An error or warning with its place in the source.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};

/// How many characters of a long line are quoted on either side of the place.
const CONTEXT: usize = 48;
/// The most characters in a message, which may quote a name or a string of any length.
const MAX_MESSAGE: usize = 400;

/// A range within one line of source, in bytes from the start of the whole text.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Span {
    pub line: u32,
    pub start: u32,
    pub end: u32,
}

impl Span {
    /// The offsets fit in 32 bits, because callers limit their text to far less than 4 GiB.
    pub fn new(line: u32, bytes: Range<usize>) -> Self {
        Self {
            line,
            start: bytes.start as u32,
            end: bytes.end as u32,
        }
    }

    /// The span that includes both, or only this one if they are on different lines.
    pub fn join(self, other: Self) -> Self {
        if self.line != other.line {
            return self;
        }
        Self {
            line: self.line,
            start: self.start.min(other.start),
            end: self.end.max(other.end),
        }
    }

    pub fn bytes(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// The kinds of finding that code must tell apart without parsing a message.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FindingKind {
    /// A string where a number is needed, or the reverse.
    TypeMismatch,
    Other,
}

/// An error or warning with its span. [`Self::locate`] turns it into a [`Diagnostic`] for display.
#[derive(Clone, Debug)]
pub struct Finding {
    pub kind: FindingKind,
    pub span: Span,
    /// A sentence that goes ahead of the message.
    pub preface: Option<&'static str>,
    pub message: String,
    pub help: Option<String>,
}

impl Finding {
    pub fn new(span: Span, message: impl Into<String>) -> Self {
        Self {
            kind: FindingKind::Other,
            span,
            preface: None,
            message: message.into(),
            help: None,
        }
    }

    pub fn of_kind(self, kind: FindingKind) -> Self {
        Self { kind, ..self }
    }

    pub fn with_preface(self, preface: &'static str) -> Self {
        Self {
            preface: Some(preface),
            ..self
        }
    }

    pub fn with_help(self, help: impl Into<String>) -> Self {
        Self {
            help: Some(help.into()),
            ..self
        }
    }

    /// Adds help unless there already is some, which would be more specific.
    pub fn or_help(self, help: impl FnOnce() -> Option<String>) -> Self {
        Self {
            help: self.help.or_else(help),
            ..self
        }
    }

    /// Makes a diagnostic, which quotes the marked part of `source`.
    pub fn locate(self, source: &str) -> Diagnostic {
        let place = self.span.bytes();
        let before = source.get(..place.start).unwrap_or_default();
        let before = before.rsplit('\n').next().unwrap_or_default();
        let marked = source.get(place.clone()).unwrap_or_default();
        let after = source.get(place.end..).unwrap_or_default();
        let after = after.split('\n').next().unwrap_or_default();

        let column = before.chars().count();
        let mut excerpt = match before.char_indices().nth_back(CONTEXT) {
            Some((cut, _)) => format!("...{}", printable(&before[cut..])),
            None => printable(before),
        };
        let marker_start = excerpt.len();
        excerpt += &shortened(marked, CONTEXT);
        let marker = marker_start..excerpt.len();
        excerpt += &shortened(after, CONTEXT);
        let mut message = shortened(&self.message, MAX_MESSAGE);
        if let Some(preface) = self.preface {
            message = format!("{preface} {message}");
        }
        Diagnostic(Box::new(Details {
            line: self.span.line as usize,
            column,
            message,
            help: self.help.map(|help| shortened(&help, MAX_MESSAGE)),
            excerpt,
            marker,
        }))
    }
}

/// An error in a program, with its line.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Diagnostic(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    line: usize,
    column: usize,
    message: String,
    help: Option<String>,
    excerpt: String,
    marker: Range<usize>,
}

impl Diagnostic {
    /// The line of the listing, counted from 1.
    pub fn line(&self) -> usize {
        self.0.line
    }

    /// What is wrong, in one line.
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// The message up to its first colon: what went wrong, without the particulars.
    pub(crate) fn summary(&self) -> &str {
        let message = self.message();
        message
            .split_once(':')
            .map_or(message, |(summary, _)| summary)
    }

    /// How many characters of the line come before the marked part.
    pub(crate) fn column(&self) -> usize {
        self.0.column
    }

    pub(crate) fn help(&self) -> Option<&str> {
        self.0.help.as_deref()
    }

    /// The marked bytes within `line`: at least one, which may lie just past its end.
    pub(crate) fn bytes_in(&self, line: &str) -> Range<usize> {
        let mut offsets = line.char_indices().map(|(offset, _)| offset);
        let start = offsets.nth(self.column()).unwrap_or(line.len());
        start..start + self.0.marker.len().max(1)
    }

    /// The quoted part of the line, and the bytes of it that are marked.
    pub(crate) fn excerpt(&self) -> (&str, Range<usize>) {
        (&self.0.excerpt, self.0.marker.clone())
    }

    pub(crate) fn render_error(&self, file: &str) -> String {
        // A page has no terminal to quote a line in, and the renderer would add 20 kB to it.
        if cfg!(target_family = "wasm") {
            return format!("error in {}, {self}", printable(file));
        }
        self.render(Level::ERROR, file)
    }

    pub(crate) fn render_warning(&self, file: &str) -> String {
        self.render(Level::WARNING, file)
    }

    fn render(&self, level: Level, file: &str) -> String {
        let (excerpt, marker) = self.excerpt();
        let snippet = Snippet::source(excerpt)
            .line_start(self.line())
            .annotation(AnnotationKind::Primary.span(marker));
        let report = Group::with_title(level.primary_title(self.message()))
            .element(Origin::path(printable(file)).line(self.line()))
            .element(snippet)
            .elements(self.help().map(|help| Level::HELP.message(help)));
        let rendered = Renderer::plain().term_width(4 * CONTEXT).render(&[report]);
        // The snippet gets no path, because that would print a column number, which is wrong for a
        // shortened line. Without a path it has an empty `:::` heading, which is removed here.
        Vec::from_iter(rendered.lines().filter(|line| line.trim() != ":::")).join("\n")
    }
}

impl fmt::Display for Diagnostic {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "line {}: {}", self.line(), self.message())
    }
}

impl std::error::Error for Diagnostic {}

/// Makes untrusted text safe to show on one line of a terminal.
pub fn printable(text: &str) -> String {
    text.chars().map(printable_char).collect()
}

/// Like [`printable`], but preserves line ends.
pub fn printable_lines(text: &str) -> String {
    let printable_or_line_end = |c| match c {
        '\n' | '\r' => '\n',
        _ => printable_char(c),
    };
    text.chars().map(printable_or_line_end).collect()
}

fn printable_char(c: char) -> char {
    let reorders_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    match c {
        '\t' => ' ',
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER,
        _ if c.is_control() || reorders_text => char::REPLACEMENT_CHARACTER,
        _ => c,
    }
}

/// Formats a count as "1 line" or "2 lines".
pub fn format_line_count(count: usize) -> String {
    let ending = if count == 1 { "" } else { "s" };
    format!("{count} line{ending}")
}

/// Printable text of at most `limit` characters, and three dots if there was more.
pub fn shortened(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((cut, _)) => format!("{}...", printable(&text[..cut])),
        None => printable(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_summary_ends_at_the_first_colon() {
        let located = |message| Finding::new(Span::default(), message).locate("");
        assert_eq!(located("Out of data: line 2: no").summary(), "Out of data");
        assert_eq!(located("Division by zero").summary(), "Division by zero");
    }
}
