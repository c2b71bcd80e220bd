//! The grammar of simple statements that are parsed by hand rather than from the built-in table.

use super::{Parsed, Parser};
use crate::basic::ast::{Kind, LabelName, OverwrittenPart, Statement};
use crate::basic::expression::{ExpressionKind, require_type};
use crate::basic::lexer::Kind as TokenKind;
use crate::basic::value::{Datum, Interrupt, Type};
use crate::basic::{builtins, hints};
use crate::diagnostic::Finding;

/// A function that parses the rest of a statement after its first keyword.
type Rule<'a> = fn(&mut Parser<'a>) -> Parsed<Kind>;

impl<'a> Parser<'a> {
    pub(super) fn statement(&mut self) -> Parsed<Statement> {
        let first = self.peek();
        let kind = match first.kind {
            TokenKind::Name => self.assignment()?,
            TokenKind::Number(_) if self.previous().kind == TokenKind::LineEnd => {
                return Err(Finding::new(first.span, "There are no line numbers here")
                    .with_help(hints::LINE_NUMBERS));
            }
            TokenKind::Keyword(keyword)
                if self.is_used_as_name() && Self::rule(keyword).is_none() =>
            {
                return Err(hints::keyword_as_name(keyword, first.span));
            }
            TokenKind::Keyword("IF") => self.if_statement()?,
            TokenKind::Keyword("FOR" | "WHILE" | "REPEAT" | "DO") => self.loop_statement()?,
            TokenKind::Keyword(keyword)
                if let Some(rule) = Self::rule(keyword)
                    && !self.is_at_builtin_statement() =>
            {
                self.advance();
                self.finish_statement(rule).map_err(|finding| {
                    finding.or_help(|| builtins::usage(builtins::syntax(keyword)))
                })?
            }
            _ => Kind::Call(self.builtin_statement()?),
        };
        Ok(Statement {
            kind,
            span: self.since(first.span),
        })
    }

    /// Parses by `rule`, which must reach the statement's end.
    fn finish_statement(&mut self, rule: Rule<'a>) -> Parsed<Kind> {
        let kind = rule(self)?;
        self.expect_statement_end()?;
        Ok(kind)
    }

    /// The rule for the statement that starts with `keyword`.
    fn rule(keyword: &str) -> Option<Rule<'a>> {
        Some(match keyword {
            "LET" => Self::assignment,
            "SWAP" => Self::swap,
            "LEFT$" | "RIGHT$" | "MID$" => Self::overwrite,
            "DIM" => Self::dim,
            "PERSIST" => |parser| parser.list(Self::variable).map(Kind::Persist),
            "DATA" => |parser| parser.list(Self::datum).map(Kind::Data),
            "READ" => |parser| parser.list(Self::place).map(Kind::Read),
            "RESTORE" => Self::restore,
            "WRITE" => |parser| parser.list(Self::expression).map(Kind::Write),
            "PRINT" => Self::print,
            "INPUT" => Self::input,
            "GOTO" => |parser| parser.label().map(Kind::Goto),
            "GOSUB" => |parser| parser.label().map(Kind::Gosub),
            "RETURN" => |parser| parser.optional_label().map(Kind::Return),
            "ON" => Self::on,
            "EXIT" => |_| Ok(Kind::Exit),
            "END" => |_| Ok(Kind::End),
            _ => return None,
        })
    }

    /// Whether the next word is assigned to, or is written as a label.
    fn is_used_as_name(&self) -> bool {
        self.peek_at(1).word() == "="
            || (self.peek_at(1).word() == ":" && self.peek_at(2).kind == TokenKind::LineEnd)
    }

    fn assignment(&mut self) -> Parsed<Kind> {
        let first = self.peek();
        let target = self.place()?;
        if !self.accept("=") {
            let name = self.names.spelling(target.name);
            return Err(match hints::for_name(name) {
                Some(advice) => {
                    Finding::new(first.span, format!("{name} is not a statement")).with_help(advice)
                }
                None => self.expected(&format!("`=` after the variable {name}")),
            });
        }
        let value = self.expression_of(target.name.holds)?;
        // `ELSEIF (A)=1 THEN` reads as an assignment up to its THEN.
        if self.is_at("THEN") {
            return Err(self
                .expected("the end of the line")
                .or_help(|| hints::for_name(&self.spelling(first))));
        }
        Ok(Kind::Assign(target, value))
    }

    fn swap(&mut self) -> Parsed<Kind> {
        let first = self.place()?;
        self.expect(",")?;
        let second = self.place()?;
        require_type(second.name.holds, first.name.holds, second.span)?;
        Ok(Kind::Swap(first, second))
    }

    fn overwrite(&mut self) -> Parsed<Kind> {
        let keyword = self.previous().word();
        self.expect("(")?;
        let target = self.place()?;
        require_type(target.name.holds, Type::Text, target.span)?;
        let mut next_number = || {
            self.expect(",")?;
            self.number()
        };
        let part = match keyword {
            "LEFT$" => OverwrittenPart::First,
            "RIGHT$" => OverwrittenPart::Last,
            _ => OverwrittenPart::From(next_number()?),
        };
        let count = next_number()?;
        self.expect(")")?;
        self.expect("=")?;
        Ok(Kind::Overwrite {
            target,
            part,
            count,
            source: self.expression_of(Type::Text)?,
        })
    }

    fn dim(&mut self) -> Parsed<Kind> {
        let persists = self.accept("PERSIST");
        let arrays = self.list(|parser| {
            let array = parser.variable()?;
            parser.subscripted(array)
        })?;
        Ok(Kind::Dim { arrays, persists })
    }

    fn datum(&mut self) -> Parsed<Datum> {
        if self.peek().kind == TokenKind::Text {
            return Ok(Datum::Text(self.text_literal()?.into()));
        }
        let is_negative = !self.accept("+") && self.accept("-");
        let TokenKind::Number(value) = self.peek().kind else {
            return Err(self.expected("a number or a quoted string"));
        };
        self.advance();
        Ok(Datum::Number(if is_negative { -value } else { value }))
    }

    fn restore(&mut self) -> Parsed<Kind> {
        Ok(match self.optional_label()? {
            Some(label) if self.names.spelling(label.name) == "TRANSFER" => Kind::RestoreTransfer,
            label => Kind::Restore(label),
        })
    }

    fn optional_label(&mut self) -> Parsed<Option<LabelName>> {
        if self.is_at_statement_end() {
            Ok(None)
        } else {
            self.label().map(Some)
        }
    }

    fn print(&mut self) -> Parsed<Kind> {
        if self.is_at_statement_end() {
            return Ok(Kind::Print {
                text: None,
                ends_line: true,
            });
        }
        let text = Some(self.expression_as_text()?);
        let ends_line = !self.accept(";");
        if self.is_at(",") || (!ends_line && self.is_at_expression()) {
            let finding = Finding::new(
                self.peek().span,
                "PRINT takes one value, and a ; may only end it",
            );
            return Err(finding
                .with_help("join values with +, starting from a string: PRINT \"\"+A+\" \"+B"));
        }
        Ok(Kind::Print { text, ends_line })
    }

    fn input(&mut self) -> Parsed<Kind> {
        let mut prompt = None;
        if self.peek().kind == TokenKind::Text {
            let text = self.text_literal()?;
            prompt = Some(
                self.expressions
                    .add(ExpressionKind::Text(text), self.previous().span),
            );
            self.expect(";")?;
        }
        Ok(Kind::Input {
            prompt,
            target: self.place()?,
        })
    }

    fn on(&mut self) -> Parsed<Kind> {
        let interrupt = match self.peek().word() {
            "PAUSE" => Interrupt::Pause,
            "END" => Interrupt::Quit,
            _ => return Err(self.expected("`PAUSE` or `END`")),
        };
        self.advance();
        let label = if self.accept("GOTO") {
            Some(self.label()?)
        } else {
            None
        };
        Ok(Kind::On(interrupt, label))
    }
}
