//! Parses each line on its own, ignoring blocks, so that one mistake causes no further errors.

use super::{Parsed, Parser};
use crate::basic::lexer::{Kind, Token};
use crate::diagnostic::{Finding, Span};

/// A line that does not parse.
pub struct BadLine {
    pub error: Finding,
    /// The line's range, including any lines that a trailing REM joins to it.
    pub bytes: std::ops::Range<usize>,
    /// The line may have been meant to open, divide or close a block.
    pub may_affect_blocks: bool,
}

/// The errors and labels found by parsing each line on its own.
#[derive(Default)]
pub struct LineScan {
    pub bad_lines: Vec<BadLine>,
    /// The labels that good lines define.
    pub labels: Vec<(String, Span)>,
    /// The labels that good lines refer to.
    pub references: Vec<(String, Span)>,
    /// The names in bad lines, any of which may have been meant as a label.
    pub doubtful_names: Vec<String>,
}

/// Scans a listing, and stops after `most` bad lines.
pub fn scan_lines(listing: &str, most: usize) -> LineScan {
    let mut parser = Parser::new(listing, false);
    parser.ignores_blocks = true;
    let mut scan = LineScan::default();
    while !parser.is_at_end() && scan.bad_lines.len() < most {
        let is_label = parser.is_at_label();
        let parsed = parser.single_line();
        let labels = std::mem::take(&mut parser.labels_in_line);
        let spelt = labels
            .iter()
            .map(|label| (parser.names.spelling(label.name).to_owned(), label.span));
        match parsed {
            Ok(()) if is_label => scan.labels.extend(spelt),
            Ok(()) => scan.references.extend(spelt),
            Err(error) => parser.note_bad_line(error, &mut scan),
        }
        parser.position = parser.tokens.len() - 1;
        parser.advance();
    }
    scan
}

impl Parser<'_> {
    /// Parses one line, without consuming its line end.
    fn single_line(&mut self) -> Parsed<()> {
        match (self.peek().word(), self.peek_at(1).word()) {
            _ if self.is_at_line_end() => {}
            _ if self.is_at_label() => _ = self.label_line()?,
            ("END", "IF") => self.position += 2,
            ("ELSE", "IF") => {
                self.advance();
                self.statement()?;
            }
            ("ELSE" | "WEND" | "LOOP", _) => self.position += 1,
            ("NEXT", _) => {
                self.advance();
                if !self.is_at_statement_end() {
                    self.place()?;
                }
            }
            ("UNTIL", _) => {
                self.advance();
                self.number()?;
            }
            _ => _ = self.statement()?,
        }
        // `IF A THEN FOR …` opens a block, so its ELSE may follow the closing words.
        let closes_block = matches!(self.tokens[1].word(), "NEXT" | "WEND" | "LOOP" | "UNTIL")
            || self.tokens.get(2).is_some_and(|token| token.word() == "IF");
        if closes_block && self.accept("ELSE") && !self.is_at_line_end() {
            self.statement()?;
        }
        if self.is_at_line_end() {
            Ok(())
        } else {
            Err(self.expected("the end of the line"))
        }
    }

    fn note_bad_line(&self, error: Finding, scan: &mut LineScan) {
        let line = &self.tokens[1..];
        for &token in line.iter().filter(|token| token.kind == Kind::Name) {
            scan.doubtful_names.push(self.spelling(token).into());
        }
        scan.bad_lines.push(BadLine {
            error: self.swallowed_line_end(&error).unwrap_or(error),
            bytes: line[0].span.bytes().start..line[line.len() - 1].span.bytes().start,
            may_affect_blocks: may_affect_blocks(line),
        });
    }
}

/// Whether a bad line may have been meant to open, divide or close a block. `line` includes its
/// end.
fn may_affect_blocks(line: &[Token]) -> bool {
    const LOOP_WORDS: [&str; 8] = [
        "FOR", "NEXT", "WHILE", "WEND", "REPEAT", "UNTIL", "DO", "LOOP",
    ];
    let has = |word: &str| line.iter().any(|token| token.word() == word);
    let [first, .., last, _] = line else {
        return true;
    };
    let starts_with_unknown_word = first.kind == Kind::Name && !matches!(line[1].word(), "=" | "(");
    let is_whole_if = first.word() == "IF" && has("THEN") && !has(":");
    LOOP_WORDS.into_iter().any(has)
        || starts_with_unknown_word
        || matches!(first.word(), "ELSE" | "END")
        || matches!(last.word(), "THEN" | "ELSE")
        || ((has("IF") || has("THEN")) && !is_whole_if)
}
