//! Reads the notation in which the built-in table declares a statement or function.
//!
//! Capitals are keywords, `[…]` may be left out, and a lower-case word is a parameter: `name` a
//! number, `name$` a text, and `name:0..15` or `name:1..` a whole number in that range. `array` is
//! the name of any array, `bytes` of an array of numbers, and `ignored` is parsed but not evaluated.

use std::iter::Peekable;
use std::ops::RangeInclusive;

/// One element of a parsed form.
#[derive(Debug)]
pub enum Piece {
    /// A keyword or sign.
    Word(&'static str),
    /// Any name that starts with this letter.
    Initial(&'static str),
    /// The argument at this index.
    Parameter(usize),
    Optional(Vec<Piece>),
}

/// What a parameter accepts.
#[derive(Clone, Debug, PartialEq)]
pub enum ParameterKind {
    Number,
    Whole(RangeInclusive<i32>),
    Text,
    AnyArray,
    NumberArray,
    Ignored,
    /// A keyword that may be left out, such as `[PAINT]`.
    Flag,
}

#[derive(Debug)]
pub struct Parameter {
    pub name: &'static str,
    pub kind: ParameterKind,
}

/// The syntax of a built-in, parsed from its notation.
#[derive(Debug)]
pub struct Form {
    pub pieces: Vec<Piece>,
    pub parameters: Vec<Parameter>,
}

impl Form {
    pub fn read(notation: &'static str) -> Self {
        let mut parameters = Vec::new();
        let pieces = read_pieces(&mut words(notation).peekable(), &mut parameters);
        Self { pieces, parameters }
    }
}

/// Reads up to the closing `]`, or the end.
fn read_pieces(
    words: &mut Peekable<impl Iterator<Item = &'static str>>,
    parameters: &mut Vec<Parameter>,
) -> Vec<Piece> {
    let mut pieces = Vec::new();
    while let Some(word) = words.next().filter(|&word| word != "]") {
        let piece = if word == "[" {
            let mut inner = read_pieces(words, parameters);
            if let [Piece::Word(name)] = inner[..] {
                let kind = ParameterKind::Flag;
                inner = vec![add_parameter(parameters, Parameter { name, kind })];
            }
            Piece::Optional(inner)
        } else if word.starts_with(char::is_lowercase) {
            add_parameter(parameters, read_parameter(word))
        } else if word.len() == 1 && is_capitals(word) {
            Piece::Initial(word)
        } else {
            Piece::Word(word)
        };
        pieces.push(piece);
    }
    pieces
}

fn add_parameter(parameters: &mut Vec<Parameter>, parameter: Parameter) -> Piece {
    parameters.push(parameter);
    Piece::Parameter(parameters.len() - 1)
}

fn read_parameter(word: &'static str) -> Parameter {
    let (name, range) = word.split_once(':').unwrap_or((word, ""));
    let kind = match (name, range.split_once("..")) {
        (_, Some((low, high))) => {
            ParameterKind::Whole(low.parse().unwrap_or(i32::MIN)..=high.parse().unwrap_or(i32::MAX))
        }
        ("array", _) => ParameterKind::AnyArray,
        ("bytes", _) => ParameterKind::NumberArray,
        ("ignored", _) => ParameterKind::Ignored,
        _ if name.ends_with('$') => ParameterKind::Text,
        _ => ParameterKind::Number,
    };
    Parameter { name, kind }
}

/// The words, brackets and signs of a form.
pub fn words(notation: &'static str) -> impl Iterator<Item = &'static str> {
    let stands_alone = |c: char| "[](),;= ".contains(c);
    let pairs = notation
        .split_inclusive(stands_alone)
        .map(move |run| run.split_at(run.trim_end_matches(stands_alone).len()));
    pairs
        .flat_map(<[&str; 2]>::from)
        .filter(|word| !word.trim().is_empty())
}

/// Whether a word of a form is in capitals: a keyword, or a [`Piece::Initial`].
pub fn is_capitals(word: &str) -> bool {
    word.starts_with(|c: char| c.is_ascii_uppercase())
}
