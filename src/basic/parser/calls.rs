//! Matches statements and functions against their forms in the built-in table.

use super::{Parsed, Parser};
use crate::basic::builtins::{self, Signature};
use crate::basic::expression::{Argument, Call, require_type};
use crate::basic::form::{Form, Parameter, ParameterKind, Piece};
use crate::basic::lexer::Kind;
use crate::basic::value::Type;
use crate::diagnostic::Finding;

impl Parser<'_> {
    pub(super) fn function(&mut self) -> Parsed<Call> {
        let keyword = self.peek().word();
        match self.best_matches(builtins::functions(keyword))[..] {
            [signature, ..] => self
                .call(signature)
                .map_err(|finding| finding.or_help(|| builtins::usage([signature.builtin]))),
            [] => Err(self.no_match("a value", builtins::functions(keyword))),
        }
    }

    /// Parses a built-in statement. Tries each form whose keywords match, and if all fail, reports
    /// the error of the one that got furthest.
    pub(super) fn builtin_statement(&mut self) -> Parsed<Call> {
        let start = self.position;
        let keyword = self.peek().word();
        let candidates = self.best_matches(builtins::statements(keyword));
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
            return Err(self.no_match("a statement", builtins::statements(keyword)));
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
            .best_matches(builtins::statements(self.peek().word()))
            .is_empty()
    }

    /// The forms whose leading keywords match the next tokens, narrowed to those with the most
    /// keywords.
    fn best_matches(
        &self,
        signatures: impl Iterator<Item = &'static Signature>,
    ) -> Vec<&'static Signature> {
        let mut best = Vec::new();
        let mut most = 0;
        for signature in signatures {
            let words = signature.leading_words();
            let all_match = (0..words.len()).all(|ahead| self.matches_word(&words[ahead], ahead));
            if !all_match || words.len() < most {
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

    /// The error for tokens that match no form. `relatives` are the forms with the same first
    /// keyword.
    fn no_match(
        &self,
        wanted: &str,
        relatives: impl Iterator<Item = &'static Signature>,
    ) -> Finding {
        match builtins::usage(relatives.map(|signature| signature.builtin)) {
            Some(usage) => Finding::new(
                self.peek().span.join(self.peek_at(1).span),
                format!("{} cannot go on like this", self.peek().word()),
            )
            .with_help(usage),
            None => self.expected(wanted),
        }
    }

    /// Whether the token `ahead` places on matches this word of a form.
    fn matches_word(&self, word: &Piece, ahead: usize) -> bool {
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
                    kind: ParameterKind::Flag,
                } => self.is_at(name),
                _ => self.is_at_expression(),
            },
            Some(word) => self.matches_word(word, 0),
            None => false,
        }
    }

    fn argument(&mut self, parameter: &Parameter) -> Parsed<Argument> {
        Ok(match parameter.kind {
            ParameterKind::Number | ParameterKind::Whole(_) => Argument::Value(self.number()?),
            ParameterKind::Text => Argument::Value(self.expression_as_text()?),
            ParameterKind::Ignored => {
                self.expression()?;
                Argument::Absent
            }
            ParameterKind::Flag => {
                self.expect(parameter.name)?;
                Argument::Flag
            }
            ParameterKind::AnyArray => Argument::Array(self.name("the name of an array")?),
            ParameterKind::NumberArray => {
                let array = self.name("the name of an array")?;
                require_type(array.holds, Type::Number, self.previous().span)?;
                Argument::Array(array)
            }
        })
    }
}
