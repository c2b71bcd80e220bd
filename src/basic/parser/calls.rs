//! Matches statements and functions against their forms in the built-in table.

use super::{Parsed, Parser};
use crate::basic::ast::{Argument, Call, Type};
use crate::basic::builtins::{self, Signature};
use crate::basic::expression::require_type;
use crate::basic::form::{Form, Parameter, Piece, Takes};
use crate::basic::lexer::Kind;
use crate::diagnostic::Finding;

impl Parser<'_> {
    pub(super) fn function(&mut self) -> Parsed<Call> {
        let keyword = self.peek().word();
        match self.best_fits(builtins::functions(keyword))[..] {
            [signature, ..] => self
                .call(signature)
                .map_err(|finding| finding.or_help(|| builtins::usage([signature.builtin]))),
            [] => Err(self.no_fit("a value", builtins::functions(keyword))),
        }
    }

    /// Tries each form whose keywords fit, and reports the error of the one that got furthest.
    pub(super) fn builtin_statement(&mut self) -> Parsed<Call> {
        let (start, keyword) = (self.position, self.peek().word());
        let candidates = self.best_fits(builtins::statements(keyword));
        let mut furthest: Option<(usize, Finding)> = None;
        for &signature in &candidates {
            self.position = start;
            match self
                .call(signature)
                .and_then(|call| self.expect_statement_end().map(|()| call))
            {
                Ok(call) => return Ok(call),
                Err(finding)
                    if furthest
                        .as_ref()
                        .is_none_or(|&(reached, _)| self.position > reached) =>
                {
                    furthest = Some((self.position, finding))
                }
                Err(_) => {}
            }
        }
        let Some((reached, finding)) = furthest else {
            return Err(self.no_fit("a statement", builtins::statements(keyword)));
        };
        self.position = reached;
        let usage = builtins::usage(candidates.iter().map(|signature| signature.builtin));
        let help =
            Vec::from_iter(finding.help.iter().chain(&usage).map(String::as_str)).join(" - ");
        Err(finding.with_help(help))
    }

    pub(super) fn is_at_builtin_statement(&self) -> bool {
        !self
            .best_fits(builtins::statements(self.peek().word()))
            .is_empty()
    }

    /// Of the forms whose leading words all come next, those with the most.
    fn best_fits(
        &self,
        signatures: impl Iterator<Item = &'static Signature>,
    ) -> Vec<&'static Signature> {
        let mut fitting: Vec<_> = signatures
            .filter(|signature| {
                signature
                    .leading_words()
                    .iter()
                    .enumerate()
                    .all(|(ahead, word)| self.fits(word, ahead))
            })
            .collect();
        let most = fitting
            .iter()
            .map(|signature| signature.leading_words().len())
            .max();
        fitting.retain(|signature| Some(signature.leading_words().len()) == most);
        fitting
    }

    fn no_fit(&self, wanted: &str, relatives: impl Iterator<Item = &'static Signature>) -> Finding {
        match builtins::usage(relatives.map(|signature| signature.builtin)) {
            Some(usage) => Finding::new(
                self.peek().span.join(self.peek_at(1).span),
                format!("{} cannot go on like this", self.peek().word()),
            )
            .with_help(usage),
            None => self.expected(wanted),
        }
    }

    fn fits(&self, word: &Piece, ahead: usize) -> bool {
        let token = self.peek_at(ahead);
        match *word {
            Piece::Word(word) => token.word() == word,
            Piece::Initial(letter) => {
                token.kind == Kind::Name && self.spelling(token).starts_with(letter)
            }
            Piece::Parameter(_) | Piece::Optional(_) => false,
        }
    }

    fn call(&mut self, signature: &'static Signature) -> Parsed<Call> {
        let mut arguments = vec![Argument::Absent; signature.form.parameters.len()];
        self.pieces(&signature.form.pieces, &signature.form, &mut arguments)?;
        Ok(Call {
            signature,
            arguments,
        })
    }

    fn pieces(&mut self, pieces: &[Piece], form: &Form, arguments: &mut [Argument]) -> Parsed<()> {
        for piece in pieces {
            match piece {
                Piece::Word(word) => self.expect(word)?,
                Piece::Initial(_) => _ = self.advance(),
                &Piece::Parameter(index) => {
                    arguments[index] = self.argument(&form.parameters[index])?
                }
                Piece::Optional(inner) if self.is_at_start_of(inner, form) => {
                    self.pieces(inner, form, arguments)?
                }
                Piece::Optional(_) => {}
            }
        }
        Ok(())
    }

    fn is_at_start_of(&self, pieces: &[Piece], form: &Form) -> bool {
        match pieces.first() {
            Some(&Piece::Parameter(index)) => match form.parameters[index] {
                Parameter {
                    name,
                    takes: Takes::Flag,
                } => self.is_at(name),
                _ => self.is_at_expression(),
            },
            Some(word) => self.fits(word, 0),
            None => false,
        }
    }

    fn argument(&mut self, parameter: &Parameter) -> Parsed<Argument> {
        Ok(match parameter.takes {
            Takes::Number | Takes::Whole(_) => Argument::Value(self.number()?),
            Takes::Text => Argument::Value(self.printable()?),
            Takes::Ignored => self.expression().map(|_| Argument::Absent)?,
            Takes::Flag => self.expect(parameter.name).map(|()| Argument::Flag)?,
            Takes::AnyArray => Argument::Array(self.name("the name of an array")?),
            Takes::NumberArray => {
                let array = self.name("the name of an array")?;
                require_type(array.holds, Type::Number, self.previous().span)?;
                Argument::Array(array)
            }
        })
    }
}
