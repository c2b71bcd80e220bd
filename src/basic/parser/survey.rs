//! Reads each line on its own, without regard to blocks, so that one mistake causes no others.

use super::{Parsed, Parser};
use crate::basic::lexer::{Kind, Token};
use crate::diagnostic::{Finding, Span};

/// A line that does not parse.
pub struct BadLine {
    pub error: Finding,
    /// With any lines that a REM joins on.
    pub bytes: std::ops::Range<usize>,
    /// It may have been meant to open, divide or close a block.
    pub may_shape_blocks: bool,
}

/// What the lines of a listing hold.
#[derive(Default)]
pub struct Survey {
    pub bad_lines: Vec<BadLine>,
    /// The labels that good lines define, with their spelling.
    pub labels: Vec<(String, Span)>,
    /// The labels that good lines refer to.
    pub references: Vec<(String, Span)>,
    /// The names in bad lines, any of which may have been meant as a label.
    pub doubtful_names: Vec<String>,
}

/// Stops at `most` bad lines.
pub fn survey(listing: &str, most: usize) -> Survey {
    let mut parser = Parser::new(listing, false);
    parser.ignores_blocks = true;
    let mut survey = Survey::default();
    while !parser.is_at_end() && survey.bad_lines.len() < most {
        let is_label = parser.is_at_label();
        let parsed = parser.lone_line();
        let labels = std::mem::take(&mut parser.labels_in_line);
        let spelt = labels
            .iter()
            .map(|label| (parser.names.spelling(label.name).to_owned(), label.span));
        match parsed {
            Ok(()) if is_label => survey.labels.extend(spelt),
            Ok(()) => survey.references.extend(spelt),
            Err(error) => parser.note_bad_line(error, &mut survey),
        }
        parser.position = parser.tokens.len() - 1;
        parser.advance();
    }
    survey
}

impl Parser<'_> {
    /// Parses up to the line's end, which it leaves.
    fn lone_line(&mut self) -> Parsed<()> {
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

    fn note_bad_line(&self, error: Finding, survey: &mut Survey) {
        let line = &self.tokens[1..];
        for &token in line.iter().filter(|token| token.kind == Kind::Name) {
            survey.doubtful_names.push(self.spelling(token).into());
        }
        survey.bad_lines.push(BadLine {
            error: self.swallowed_line_end(&error).unwrap_or(error),
            bytes: line[0].span.bytes().start..line[line.len() - 1].span.bytes().start,
            may_shape_blocks: may_shape_blocks(line),
        });
    }
}

/// `line` includes its line end.
fn may_shape_blocks(line: &[Token]) -> bool {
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
