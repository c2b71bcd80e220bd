//! Reads and writes the values of a DATA line.

use std::fmt::Display;
use std::ops::Range;

use crate::basic::lexer::{Kind, Lexer};
use crate::basic::number::literal;

/// One value of a DATA line, and where it is written.
#[derive(Clone, Debug)]
pub struct Value {
    /// The value's range in the listing, without a string's quotes.
    pub bytes: Range<usize>,
    /// `None` for a string.
    pub number: Option<f32>,
}

impl Value {
    /// The value, if it is a whole number from 0 to `most`.
    pub fn whole(&self, most: u8) -> Option<u8> {
        let number = self.number.filter(|number| number.fract() == 0.0)?;
        (0.0..=most.into())
            .contains(&number)
            .then_some(number as u8)
    }
}

/// Parses a line that starts at byte `start`. `None` unless it is exactly one DATA statement.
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

/// The values, if there are exactly `N` and each is a whole number from 0 to `most`.
pub fn wholes<const N: usize>(values: &[Value], most: u8) -> Option<[u8; N]> {
    let wholes: Option<Vec<u8>> = values.iter().map(|value| value.whole(most)).collect();
    wholes?.try_into().ok()
}

/// Writes values as a DATA line.
pub fn line(values: &[impl Display]) -> String {
    let written: Vec<String> = values.iter().map(ToString::to_string).collect();
    format!("DATA {}", written.join(","))
}

/// Formats a number with the fewest decimals that read back the same. The dialect reads 0.12 as
/// 0.120000005, and that must be written as 0.12 again.
pub fn decimal(number: f32) -> String {
    let mut spellings = (0..10).map(|decimals| format!("{number:.decimals$}"));
    let exact = spellings.find(|spelling| {
        spelling.parse() == Ok(number)
            || number.is_finite() && literal(spelling.trim_start_matches('-')) == number.abs()
    });
    exact.unwrap_or_else(|| format!("{number:.9}"))
}
