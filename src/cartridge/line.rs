//! Splits a listing into lines, and classifies each by its first tokens.

use std::ops::Range;

use crate::basic::lexer::{Kind, Lexer};
use crate::diagnostic::Span;

/// A physical line, without its line end.
pub struct Line<'a> {
    pub span: Span,
    pub text: &'a str,
}

impl<'a> Line<'a> {
    /// Splits a listing at each `\n`.
    pub fn split(listing: &'a str) -> Vec<Self> {
        let mut lines = Vec::new();
        let mut start = 0;
        for (number, text) in (1..).zip(listing.split('\n')) {
            let span = Span::new(number, start..start + text.len());
            lines.push(Self { span, text });
            start += text.len() + 1;
        }
        lines
    }

    /// The line's range in the listing.
    pub fn bytes(&self) -> Range<usize> {
        self.span.bytes()
    }

    pub fn is_blank(&self) -> bool {
        self.first_token().is_none()
    }

    pub fn is_remark(&self) -> bool {
        self.first_token() == Some(Kind::Remark)
    }

    /// Whether this is the line `ROM:`.
    pub fn starts_rom(&self) -> bool {
        self.defined_name()
            .is_some_and(|name| name.eq_ignore_ascii_case("ROM"))
    }

    /// Whether the line is blank, a REM, a label or DATA. No other statement can hide after DATA,
    /// because anything there but constants is a syntax error.
    pub fn may_stand_in_rom(&self) -> bool {
        match self.first_token() {
            None | Some(Kind::Remark | Kind::Keyword("DATA")) => true,
            Some(_) => self.defined_name().is_some(),
        }
    }

    fn first_token(&self) -> Option<Kind> {
        Lexer::new(self.text).next().map(|token| token.kind)
    }

    /// The name in a line `NAME:`, which a REM may follow.
    fn defined_name(&self) -> Option<&'a str> {
        let mut tokens = Lexer::new(self.text);
        let name = tokens.next()?;
        let colon = tokens.next()?;
        let is_alone = tokens.next().is_none_or(|token| token.kind == Kind::Remark);
        let is_definition = name.kind == Kind::Name && colon.kind == Kind::Sign(":") && is_alone;
        is_definition.then(|| &self.text[name.span.bytes()])
    }
}
