//! Splits a listing into tokens. It never stops at a mistake, so that an editor can colour any text.

use std::borrow::Cow;

use super::{keywords, number};
use crate::diagnostic::Span;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Kind {
    Number(f32),
    Text,
    Name,
    Keyword(&'static str),
    Sign(&'static str),
    /// A REM to the end of its line. No `LineEnd` follows, because REM swallows it.
    Remark,
    LineEnd,
    /// A string with no closing quote.
    OpenText,
    /// A character that starts no token.
    Stray(char),
}

#[derive(Clone, Copy, Debug)]
pub struct Token {
    pub kind: Kind,
    pub span: Span,
}

impl Token {
    /// The keyword or sign, or `""` for any other token.
    pub fn word(self) -> &'static str {
        match self.kind {
            Kind::Keyword(word) | Kind::Sign(word) => word,
            _ => "",
        }
    }
}

/// The one spelling of a name: capitals, with no blank before its `$`.
pub fn canonical_name(written: &str) -> Cow<'_, str> {
    let is_canonical = |byte: u8| byte.is_ascii_graphic() && !byte.is_ascii_lowercase();
    if written.bytes().all(is_canonical) {
        return Cow::Borrowed(written);
    }
    let mut name = written.replace(is_blank, "");
    name.make_ascii_uppercase();
    Cow::Owned(name)
}

fn is_blank(c: char) -> bool {
    c != '\n' && (c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'))
}

/// How many of the leading bytes of `text` satisfy `belongs`.
fn length_of_run(text: &str, belongs: impl Fn(u8) -> bool) -> usize {
    text.bytes().take_while(|&byte| belongs(byte)).count()
}

/// The length in bytes of the blanks that `text` starts with.
fn length_of_blanks(text: &str) -> usize {
    let spaces = length_of_run(text, |byte| byte == b' ');
    match text.as_bytes().get(spaces) {
        // Nearly all blanks are spaces, and those need no decoding.
        None | Some(b'\n' | b'!'..=b'~') => spaces,
        Some(_) => text.len() - text.trim_start_matches(is_blank).len(),
    }
}

/// An iterator over a listing's tokens.
pub struct Lexer<'a> {
    listing: &'a str,
    position: usize,
    line: u32,
}

impl<'a> Lexer<'a> {
    pub fn new(listing: &'a str) -> Self {
        Self {
            listing,
            position: 0,
            line: 1,
        }
    }
}

impl Iterator for Lexer<'_> {
    type Item = Token;

    fn next(&mut self) -> Option<Token> {
        self.position += length_of_blanks(&self.listing[self.position..]);
        let rest = &self.listing[self.position..];
        let (kind, length) = match rest.chars().next()? {
            '\n' => (Kind::LineEnd, 0),
            '"' => scan_text(rest),
            '0'..='9' => scan_number(rest),
            'A'..='Z' | 'a'..='z' | '_' => scan_word(rest),
            stray => match leading_sign(rest) {
                Some(sign) => (Kind::Sign(sign), sign.len()),
                None => (Kind::Stray(stray), stray.len_utf8()),
            },
        };
        let span = Span::new(self.line, self.position..self.position + length);
        self.position += length;
        if matches!(kind, Kind::LineEnd | Kind::Remark) {
            self.position = (self.position + 1).min(self.listing.len());
            self.line += 1;
        }
        Some(Token { kind, span })
    }
}

/// The longest operator or punctuation that `rest` starts with.
fn leading_sign(rest: &str) -> Option<&'static str> {
    Some(match rest.as_bytes() {
        [b'<', b'>', ..] => "<>",
        [b'<', b'=', ..] => "<=",
        [b'>', b'=', ..] => ">=",
        [b'=', ..] => "=",
        [b'<', ..] => "<",
        [b'>', ..] => ">",
        [b'+', ..] => "+",
        [b'-', ..] => "-",
        [b'*', ..] => "*",
        [b'/', ..] => "/",
        [b'^', ..] => "^",
        [b'(', ..] => "(",
        [b')', ..] => ")",
        [b',', ..] => ",",
        [b';', ..] => ";",
        [b':', ..] => ":",
        _ => return None,
    })
}

fn scan_text(rest: &str) -> (Kind, usize) {
    let end = 1 + length_of_run(&rest[1..], |byte| !matches!(byte, b'"' | b'\n'));
    if rest[end..].starts_with('"') {
        (Kind::Text, end + 1)
    } else {
        (Kind::OpenText, end)
    }
}

fn scan_number(rest: &str) -> (Kind, usize) {
    let digits_from =
        |start: usize| start + length_of_run(&rest[start..], |byte| byte.is_ascii_digit());
    let integer = digits_from(0);
    let length = if rest[integer..].starts_with('.') {
        digits_from(integer + 1)
    } else {
        integer
    };
    (Kind::Number(number::literal(&rest[..length])), length)
}

fn scan_word(rest: &str) -> (Kind, usize) {
    let length = length_of_run(rest, |byte| byte.is_ascii_alphanumeric() || byte == b'_');
    let keyword = |length: usize| keywords::find(&canonical_name(&rest[..length]));
    if rest[length..].starts_with('$')
        && let Some(keyword) = keyword(length + 1)
    {
        return (Kind::Keyword(keyword), length + 1);
    }
    match keyword(length) {
        Some("REM") => (Kind::Remark, rest.find('\n').unwrap_or(rest.len())),
        Some(keyword) => (Kind::Keyword(keyword), length),
        None => {
            let after_blanks = length + length_of_blanks(&rest[length..]);
            if rest[after_blanks..].starts_with('$') {
                (Kind::Name, after_blanks + 1)
            } else {
                (Kind::Name, length)
            }
        }
    }
}
