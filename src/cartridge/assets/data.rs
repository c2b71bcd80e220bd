//! A DATA line's values, each with its place.

use std::fmt::Display;
use std::ops::Range;

use crate::basic::lexer::{Kind, Lexer};
use crate::basic::number::literal;

#[derive(Clone, Debug)]
pub struct Value {
    /// In the listing; of a string, without its quotes.
    pub bytes: Range<usize>,
    /// `None` for a string.
    pub number: Option<f32>,
}

impl Value {
    /// If it is a whole number up to `most`.
    pub fn whole(&self, most: u8) -> Option<u8> {
        let number = self.number.filter(|number| number.fract() == 0.0)?;
        (0.0..=most.into())
            .contains(&number)
            .then_some(number as u8)
    }
}

/// `None` unless the line, which starts at byte `start`, is one DATA statement and nothing more.
pub fn values(line: &str, start: usize) -> Option<Vec<Value>> {
    let mut tokens = Lexer::new(line);
    tokens.next().filter(|token| token.word() == "DATA")?;
    let mut values = Vec::new();
    loop {
        let first = tokens.next()?;
        let is_negative = first.word() == "-";
        let last = if is_negative { tokens.next()? } else { first };
        let bytes = start + first.span.bytes().start..start + last.span.bytes().end;
        values.push(match last.kind {
            Kind::Number(number) => Value {
                bytes,
                number: Some(if is_negative { -number } else { number }),
            },
            Kind::Text if !is_negative => Value {
                bytes: bytes.start + 1..bytes.end - 1,
                number: None,
            },
            _ => return None,
        });
        match tokens.next() {
            None => return Some(values),
            Some(token) if token.word() == "," => {}
            Some(_) => return None,
        }
    }
}

/// If there are exactly that many, each a whole number up to `most`.
pub fn wholes<const N: usize>(values: &[Value], most: u8) -> Option<[u8; N]> {
    let wholes: Option<Vec<u8>> = values.iter().map(|value| value.whole(most)).collect();
    wholes?.try_into().ok()
}

pub fn line(values: &[impl Display]) -> String {
    let written: Vec<String> = values.iter().map(ToString::to_string).collect();
    format!("DATA {}", written.join(","))
}

/// In the fewest decimals. The dialect reads 0.12 as 0.120000005, which is not to be written back.
pub fn decimal(number: f32) -> String {
    let mut spellings = (0..10).map(|decimals| format!("{number:.decimals$}"));
    let exact = spellings.find(|spelling| {
        spelling.parse() == Ok(number)
            || number.is_finite() && literal(spelling.trim_start_matches('-')) == number.abs()
    });
    exact.unwrap_or_else(|| format!("{number:.9}"))
}
