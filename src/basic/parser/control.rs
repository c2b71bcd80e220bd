//! The grammar of blocks: the program itself, IF and the loops.

use super::{Parsed, Parser};
use crate::basic::ast::{Block, Kind, Loop, Statement};
use crate::basic::expression::{ExpressionKind, require_type};
use crate::basic::lexer::Token;
use crate::basic::value::Type;
use crate::basic::{builtins, limits};
use crate::diagnostic::Finding;

/// Each block's opening and closing words.
const BLOCKS: [(&str, &str); 5] = [
    ("IF", "END IF"),
    ("FOR", "NEXT"),
    ("WHILE", "WEND"),
    ("REPEAT", "UNTIL"),
    ("DO", "LOOP"),
];

impl Parser<'_> {
    pub(super) fn program(&mut self) -> Parsed<Block> {
        let mut body = Vec::new();
        while let Some(statement) = self.next_in_program()? {
            body.push(statement);
        }
        Ok(body)
    }

    /// Parses the next statement that is in no block. `None` at the end of the listing.
    pub(super) fn next_in_program(&mut self) -> Parsed<Option<Statement>> {
        match self.next_in_block()? {
            None if !self.is_at_end() => Err(self.stray_closing()),
            next => Ok(next),
        }
    }

    /// The opening and closing words of the block that the next words would close or divide.
    fn closed_block(&self) -> Option<(&'static str, &'static str)> {
        let word = match (self.peek().word(), self.peek_at(1).word()) {
            ("END", "IF") | ("ELSE", _) => "END IF",
            (word, _) => word,
        };
        BLOCKS.into_iter().find(|&(_, closing)| closing == word)
    }

    /// The error for closing words that have no block to close.
    fn stray_closing(&self) -> Finding {
        let (opening, closing) = self.closed_block().unwrap_or_default();
        let found = if self.is_at("ELSE") { "ELSE" } else { closing };
        let finding = Finding::new(self.peek().span, format!("{found} without {opening}"));
        if opening == "IF" {
            finding.with_help("an IF with a statement after its THEN ends with its line")
        } else {
            finding
        }
    }

    /// Parses lines until one closes a block, or the listing ends.
    fn lines(&mut self) -> Parsed<Block> {
        let mut block = Vec::new();
        while let Some(statement) = self.next_in_block()? {
            block.push(statement);
        }
        Ok(block)
    }

    /// Parses the next statement or label, and its line end. `None` if the block closes first, or
    /// the listing ends.
    fn next_in_block(&mut self) -> Parsed<Option<Statement>> {
        while self.is_at_line_end() && !self.is_at_end() {
            self.advance();
        }
        if self.is_at_end() || self.closed_block().is_some() {
            return Ok(None);
        }
        let statement = if self.is_at_label() {
            self.label_line()?
        } else {
            self.statement()?
        };
        self.expect_line_end()?;
        Ok(Some(statement))
    }

    fn expect_line_end(&mut self) -> Parsed<()> {
        if !self.is_at_line_end() {
            return Err(self.expected("the end of the line"));
        }
        self.advance();
        Ok(())
    }

    pub(super) fn label_line(&mut self) -> Parsed<Statement> {
        let label = self.label()?;
        self.advance();
        if !self.is_at_line_end() {
            let finding = Finding::new(
                self.peek().span,
                "A label stands alone: a colon (:) does not separate statements here",
            );
            return Err(finding.with_help("put the statement on a line of its own"));
        }
        Ok(Statement {
            kind: Kind::Label(label),
            span: label.span,
        })
    }

    /// Parses one level deeper, in a block that `closing` ends.
    fn nested<T>(
        &mut self,
        closing: &'static str,
        parse: impl FnOnce(&mut Self) -> Parsed<T>,
    ) -> Parsed<T> {
        if self.open_blocks.len() == limits::NESTING {
            return Err(Finding::new(
                self.previous().span,
                limits::NESTED_TOO_DEEPLY,
            ));
        }
        self.open_blocks.push(closing);
        let parsed = parse(self);
        self.open_blocks.pop();
        parsed
    }

    /// Parses the block that `opener` began, without consuming its closing words.
    fn body(&mut self, opener: Token) -> Parsed<Block> {
        let (opening, closing) = BLOCKS
            .into_iter()
            .find(|&(opening, _)| opening == opener.word())
            .unwrap_or_default();
        let body = self.nested(closing, |parser| {
            parser.expect_line_end()?;
            parser.lines()
        })?;
        let help = match self.closed_block() {
            Some((_, found)) if found == closing => return Ok(body),
            Some((_, found)) if !self.open_blocks.contains(&found) => {
                return Err(self.stray_closing());
            }
            Some(_) => format!("add {closing} before line {}", self.peek().span.line),
            None => format!("add {closing} after the block's last line"),
        };
        let message = format!("This {opening} is never closed: {opening} without {closing}");
        Err(Finding::new(opener.span, message).with_help(help))
    }

    /// Parses a block's first line, and adds the statement's form as help to any error.
    fn header<T>(&mut self, parse: impl FnOnce(&mut Self) -> Parsed<T>) -> Parsed<T> {
        let keyword = self.advance().word();
        parse(self)
            .map_err(|finding| finding.or_help(|| builtins::usage(builtins::syntax(keyword))))
    }

    /// Parses a chain of IF and ELSE IF. Each branch is a block or a single statement.
    pub(super) fn if_statement(&mut self) -> Parsed<Kind> {
        let opener = self.peek();
        let mut arms = Vec::new();
        loop {
            let condition = self.header(|parser| {
                let condition = parser.number()?;
                parser.expect("THEN")?;
                Ok(condition)
            })?;
            let is_block = self.is_at_line_end();
            if is_block && self.ignores_blocks {
                return Ok(Kind::If {
                    arms,
                    otherwise: Vec::new(),
                });
            }
            let branch = |parser: &mut Self| {
                if is_block {
                    parser.body(opener)
                } else {
                    parser.nested("", Self::statement).map(|only| vec![only])
                }
            };
            arms.push((condition, branch(self)?));
            let has_else = self.accept("ELSE");
            if has_else && self.is_at("IF") {
                continue;
            }
            let otherwise = if has_else { branch(self)? } else { Vec::new() };
            if is_block && !(self.accept("END") && self.accept("IF")) {
                return Err(self.expected("`END IF`"));
            }
            return Ok(Kind::If { arms, otherwise });
        }
    }

    /// Parses a loop of any kind.
    pub(super) fn loop_statement(&mut self) -> Parsed<Kind> {
        let opener = self.peek();
        let mut header = self.header(|parser| match opener.word() {
            "FOR" => parser.for_header(),
            "WHILE" => parser.number().map(Loop::While),
            _ => Ok(Loop::Forever),
        })?;
        if self.ignores_blocks {
            return Ok(Kind::Loop {
                header,
                body: Vec::new(),
                closing: opener.span,
            });
        }
        let body = self.body(opener)?;
        let closing = self.advance();
        match &header {
            Loop::For { counter, .. } if !self.is_at_statement_end() => {
                let named = self.place()?;
                if named.name != counter.name {
                    let found = self.names.spelling(named.name);
                    let wanted = self.names.spelling(counter.name);
                    let message = format!(
                        "NEXT not matching with FOR: line {} has NEXT {found}",
                        closing.span.line
                    );
                    return Err(Finding::new(counter.span, message)
                        .with_help(format!("this loop ends with NEXT {wanted}")));
                }
            }
            _ if closing.word() == "UNTIL" => header = Loop::Until(self.number()?),
            _ => {}
        }
        Ok(Kind::Loop {
            header,
            body,
            closing: closing.span,
        })
    }

    fn for_header(&mut self) -> Parsed<Loop> {
        let counter = self.place()?;
        require_type(counter.name.holds, Type::Number, counter.span)?;
        self.expect("=")?;
        let start = self.number()?;
        self.expect("TO")?;
        let limit = self.number()?;
        let step = if self.accept("STEP") {
            self.number()?
        } else {
            self.expressions
                .add(ExpressionKind::Number(1.0), counter.span)
        };
        Ok(Loop::For {
            counter,
            start,
            limit,
            step,
        })
    }
}
