//! Matches statements and functions against their forms in the built-in table.

use super::{Parsed, Parser};
use crate::basic::builtins::{self, Signature};
use crate::basic::expression::{Argument, Call, require_type};
use crate::basic::form::{Form, Parameter, Piece, Takes};
use crate::basic::lexer::Kind;
use crate::basic::value::Type;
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
        let start = self.position;
        let keyword = self.peek().word();
        let candidates = self.best_fits(builtins::statements(keyword));
        let mut furthest: Option<(usize, Finding)> = None;
        for &signature in &candidates {
            self.position = start;
            let finding = match self.call_to_statement_end(signature) {
                Ok(call) => return Ok(call),
                Err(finding) => finding,
            };
            if furthest
                .as_ref()
                .is_none_or(|&(reached, _)| self.position > reached)
            {
                furthest = Some((self.position, finding));
            }
        }
        let Some((reached, finding)) = furthest else {
            return Err(self.no_fit("a statement", builtins::statements(keyword)));
        };
        self.position = reached;
        let usage = builtins::usage(candidates.iter().map(|signature| signature.builtin));
        let helps: Vec<String> = [finding.help.clone(), usage]
            .into_iter()
            .flatten()
            .collect();
        Err(finding.with_help(helps.join(" - ")))
    }

    fn call_to_statement_end(&mut self, signature: &'static Signature) -> Parsed<Call> {
        let call = self.call(signature)?;
        self.expect_statement_end()?;
        Ok(call)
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
        let mut best = Vec::new();
        let mut most = 0;
        for signature in signatures {
            let words = signature.leading_words();
            let all_fit = (0..words.len()).all(|ahead| self.fits(&words[ahead], ahead));
            if !all_fit || words.len() < most {
                continue;
            }
            if words.len() > most {
                most = words.len();
                best.clear();
            }
            best.push(signature);
        }
        best
    }

    /// The error for words that fit no form. `relatives` are those with the same first keyword.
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

    /// Whether the token so far ahead is that word of a form.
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

    /// Parses pieces of a form, and fills in their arguments.
    fn pieces(&mut self, pieces: &[Piece], form: &Form, arguments: &mut [Argument]) -> Parsed<()> {
        for piece in pieces {
            match piece {
                Piece::Word(word) => self.expect(word)?,
                Piece::Initial(_) => _ = self.advance(),
                &Piece::Parameter(index) => {
                    arguments[index] = self.argument(&form.parameters[index])?;
                }
                Piece::Optional(inner) if self.is_at_start_of(inner, form) => {
                    self.pieces(inner, form, arguments)?;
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
            Takes::Ignored => {
                self.expression()?;
                Argument::Absent
            }
            Takes::Flag => {
                self.expect(parameter.name)?;
                Argument::Flag
            }
            Takes::AnyArray => Argument::Array(self.name("the name of an array")?),
            Takes::NumberArray => {
                let array = self.name("the name of an array")?;
                require_type(array.holds, Type::Number, self.previous().span)?;
                Argument::Array(array)
            }
        })
    }
}
