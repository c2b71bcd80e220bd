//! Parses tokens into a type-checked tree. This file has the token cursor; the others have the
//! grammar.

mod calls;
mod control;
mod expressions;
mod line_scan;
mod remarks;
mod statements;

use super::ast::{LabelName, Statement, Tree};
use super::expression::Expressions;
use super::lexer::{self, Kind, Lexer, Token};
use super::names::{Name, Names};
use super::value::Type;
use super::{hints, limits};
use crate::diagnostic::{Finding, Span, shortened};
pub use line_scan::{BadLine, LineScan, scan_lines};

type Parsed<T> = Result<T, Finding>;

struct Parser<'a> {
    listing: &'a str,
    lexer: Lexer<'a>,
    /// The current line's tokens between two line ends, so there is always a previous and a next
    /// token.
    tokens: Vec<Token>,
    position: usize,
    is_on_last_line: bool,
    expressions: Expressions,
    names: Names,
    expression_depth: usize,
    /// The closing words of the blocks around this point, innermost last.
    open_blocks: Vec<&'static str>,
    /// Each REM that has a statement before it on its line.
    trailing_remarks: Vec<Span>,
    /// Lets a REM end its line, as in other BASICs. Used only to test whether a REM caused an
    /// error.
    remarks_end_lines: bool,
    /// Treats a block's first line as a whole statement. Used only for a [`LineScan`].
    ignores_blocks: bool,
    /// The labels that the current line mentions. Collected only for a [`LineScan`].
    labels_in_line: Vec<LabelName>,
}

pub fn parse(listing: &str) -> Parsed<Tree> {
    let mut parser = Parser::new(listing, false);
    match parser.program() {
        Ok(body) => Ok(Tree {
            body,
            expressions: parser.expressions,
            names: parser.names,
        }),
        Err(finding) => Err(parser.blame_remark(finding)),
    }
}

/// Parses a listing without building its whole tree, which takes many times the listing's memory.
/// `take` gets each statement that is in no block, with that statement's expressions.
pub fn parse_statements(
    listing: &str,
    mut take: impl FnMut(&Statement, &Expressions, &Names),
) -> Parsed<Names> {
    let mut parser = Parser::new(listing, false);
    loop {
        match parser.next_in_program() {
            Ok(Some(statement)) => take(&statement, &parser.expressions, &parser.names),
            Ok(None) => return Ok(parser.names),
            Err(finding) => return Err(parser.blame_remark(finding)),
        }
        parser.expressions.clear();
    }
}

impl<'a> Parser<'a> {
    fn new(listing: &'a str, remarks_end_lines: bool) -> Self {
        let mut parser = Self {
            listing,
            lexer: Lexer::new(listing),
            tokens: vec![Token {
                kind: Kind::LineEnd,
                span: Span::new(1, 0..0),
            }],
            position: 1,
            is_on_last_line: false,
            expressions: Expressions::default(),
            names: Names::default(),
            expression_depth: 0,
            open_blocks: Vec::new(),
            trailing_remarks: Vec::new(),
            remarks_end_lines,
            ignores_blocks: false,
            labels_in_line: Vec::new(),
        };
        parser.read_line();
        parser
    }

    /// Reads the next line's tokens. Holding all lines' tokens would take more memory than the
    /// tree.
    fn read_line(&mut self) {
        self.tokens.drain(..self.tokens.len() - 1);
        self.position = 1;
        let mut last = self.tokens[0];
        for token in &mut self.lexer {
            match (token.kind, last.kind) {
                (Kind::Remark, Kind::LineEnd | Kind::Remark) => {}
                (Kind::Remark, _) if self.remarks_end_lines => {
                    return self.tokens.push(Token {
                        kind: Kind::LineEnd,
                        ..token
                    });
                }
                (Kind::Remark, _) => self.trailing_remarks.push(token.span),
                (Kind::LineEnd, _) => return self.tokens.push(token),
                _ => self.tokens.push(token),
            }
            last = token;
        }
        self.tokens.push(Token {
            kind: Kind::LineEnd,
            span: Span {
                start: last.span.end,
                ..last.span
            },
        });
        self.is_on_last_line = true;
    }

    fn peek_at(&self, ahead: usize) -> Token {
        self.tokens[(self.position + ahead).min(self.tokens.len() - 1)]
    }

    fn peek(&self) -> Token {
        self.peek_at(0)
    }

    fn previous(&self) -> Token {
        self.tokens[self.position - 1]
    }

    /// Consumes the next token.
    fn advance(&mut self) -> Token {
        let token = self.peek();
        match token.kind {
            Kind::LineEnd if self.is_on_last_line => {}
            Kind::LineEnd => self.read_line(),
            _ => self.position += 1,
        }
        token
    }

    fn is_at_end(&self) -> bool {
        self.is_on_last_line && self.is_at_line_end()
    }

    fn is_at(&self, word: &str) -> bool {
        self.peek().word() == word
    }

    fn is_at_line_end(&self) -> bool {
        self.peek().kind == Kind::LineEnd
    }

    fn is_at_label(&self) -> bool {
        self.peek().kind == Kind::Name && self.peek_at(1).word() == ":"
    }

    fn is_at_statement_end(&self) -> bool {
        self.is_at_line_end() || self.is_at("ELSE")
    }

    /// Consumes `word` if it comes next, and returns whether it did.
    fn accept(&mut self, word: &str) -> bool {
        let is_there = self.is_at(word);
        if is_there {
            self.advance();
        }
        is_there
    }

    fn expect(&mut self, word: &str) -> Parsed<()> {
        if self.accept(word) {
            Ok(())
        } else {
            Err(self.expected(&format!("`{word}`")))
        }
    }

    fn expect_statement_end(&self) -> Parsed<()> {
        if self.is_at_statement_end() {
            Ok(())
        } else {
            Err(self.expected("the end of the line"))
        }
    }

    /// The span from `start` to the last token consumed.
    fn since(&self, start: Span) -> Span {
        start.join(self.previous().span)
    }

    fn spelling(&self, token: Token) -> std::borrow::Cow<'a, str> {
        lexer::canonical_name(&self.listing[token.span.bytes()])
    }

    /// Consumes a name. `wanted` describes it in the error if there is none.
    fn name(&mut self, wanted: &str) -> Parsed<Name> {
        let token = self.peek();
        match token.kind {
            Kind::Name => {
                self.advance();
                Ok(self.names.intern(&self.spelling(token)))
            }
            Kind::Keyword(keyword) => Err(hints::keyword_as_name(keyword, token.span)),
            _ => Err(self.expected(wanted)),
        }
    }

    fn label(&mut self) -> Parsed<LabelName> {
        let span = self.peek().span;
        let name = self.name("a label")?;
        if name.holds == Type::Text {
            return Err(Finding::new(span, "A label's name cannot end in $"));
        }
        let label = LabelName { name, span };
        if self.ignores_blocks {
            self.labels_in_line.push(label);
        }
        Ok(label)
    }

    /// Consumes a string token, and returns its content in capitals.
    fn text_literal(&mut self) -> Parsed<Vec<char>> {
        let span = self.advance().span;
        let quoted = &self.listing[span.bytes()];
        let text: Vec<char> = quoted[1..quoted.len() - 1].to_uppercase().chars().collect();
        if text.len() > limits::STRING_CHARACTERS {
            Err(Finding::new(span, limits::STRING_TOO_LONG))
        } else {
            Ok(text)
        }
    }

    /// Parses one or more items separated by commas.
    fn list<T>(&mut self, mut item: impl FnMut(&mut Self) -> Parsed<T>) -> Parsed<Vec<T>> {
        let mut items = vec![item(self)?];
        while self.accept(",") {
            items.push(item(self)?);
        }
        Ok(items)
    }

    /// The error for a next token that is not what the grammar wants.
    fn expected(&self, wanted: &str) -> Finding {
        let token = self.peek();
        if let Some(finding) = hints::for_token(self.previous(), token) {
            return finding;
        }
        let found = match token.kind {
            Kind::LineEnd => "the end of the line".into(),
            Kind::Stray(stray) if !stray.is_ascii_graphic() => {
                format!("the character U+{:04X}", u32::from(stray))
            }
            _ => format!("`{}`", shortened(&self.listing[token.span.bytes()], 30)),
        };
        // Of two words in a row, either may be a misspelt keyword.
        let is_word = !matches!(token.kind, Kind::LineEnd | Kind::Sign(_));
        let mut names = [token, self.previous()]
            .into_iter()
            .filter(|suspect| is_word && suspect.kind == Kind::Name);
        Finding::new(token.span, format!("Expected {wanted}, but found {found}"))
            .or_help(|| names.find_map(|name| hints::for_name(&self.spelling(name))))
    }
}
