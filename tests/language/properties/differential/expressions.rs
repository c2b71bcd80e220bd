//! Generates well-typed expressions, favouring the shapes that an optimiser treats specially.
//!
//! `I` and `J` usually hold small whole numbers, so that most subscripts are in range and most
//! programs get somewhere. `X` and `Y` hold anything.

use proptest::prelude::*;
use proptest::sample::select;

use super::syntax::{Expr, Place, Word};

/// A generator of values of that type.
pub type Of<T> = BoxedStrategy<T>;

const COMPARISONS: &[Word] = &["=", "<>", "<", ">", "<=", ">="];

/// Generators for each kind of expression, all of one depth at most.
#[derive(Clone)]
pub struct Expressions {
    pub number: Of<Expr>,
    pub condition: Of<Expr>,
    /// A number that is usually from 0 to 4.
    pub small: Of<Expr>,
    pub text: Of<Expr>,
}

/// One of these numbers. A minus sign becomes an operator, as it is in BASIC.
pub fn literal(spellings: &'static [Word]) -> Of<Expr> {
    let signed = |spelling: Word| match spelling.strip_prefix('-') {
        Some(digits) => Expr::Unary("-", Box::new(Expr::Number(digits))),
        None => Expr::Number(spelling),
    };
    select(spellings).prop_map(signed).boxed()
}

pub fn text_literal() -> Of<Expr> {
    let texts = [
        "", "A", "B", "AB", "ABCABC", "É€A", " -1.5E1X", "12", "HELLO",
    ];
    select(texts.to_vec()).prop_map(Expr::Text).boxed()
}

/// Numbers at the edges: of 32 bits, of f32's whole numbers, of its range, and NaN.
pub fn extreme() -> Of<Expr> {
    let finite = literal(&[
        "-0",
        "0.9999999",
        "-0.0000001",
        "8388607.5",
        "16777216",
        "-16777217",
        "2147483520",
        "2147483648",
        "-2147483648",
        "4294967296",
        "300000000000000000000000000000000000000",
    ]);
    let infinity = Expr::binary(Expr::Number("10"), "^", Expr::Number("39"));
    let others = vec![
        Expr::binary(infinity.clone(), "-", infinity.clone()),
        Expr::Unary("-", Box::new(infinity.clone())),
        infinity,
    ];
    prop_oneof![3 => finite, 2 => select(others)].boxed()
}

pub fn ordinary() -> Of<Expr> {
    literal(&[
        "1", "2", "3", "4", "7", "8", "10", "255", "-1", "-2", "-7", "0", "0.5", "-0.5", "0.1",
        "2.75",
    ])
}

/// One of these variables, with no subscripts.
pub fn plain(names: &'static [Word]) -> Of<Place> {
    let place = |name| Place(name, Vec::new());
    select(names).prop_map(place).boxed()
}

fn read(place: Of<Place>) -> Of<Expr> {
    place.prop_map(Expr::Read).boxed()
}

fn unary(operators: &'static [Word], operand: &Of<Expr>) -> Of<Expr> {
    let apply = |(operator, operand)| Expr::Unary(operator, Box::new(operand));
    (select(operators), operand.clone()).prop_map(apply).boxed()
}

fn binary(left: &Of<Expr>, operators: &'static [Word], right: &Of<Expr>) -> Of<Expr> {
    let apply = |(left, operator, right)| Expr::binary(left, operator, right);
    let parts = (left.clone(), select(operators), right.clone());
    parts.prop_map(apply).boxed()
}

fn call(names: &'static [Word], arguments: &[&Of<Expr>]) -> Of<Expr> {
    let arguments: Vec<_> = arguments.iter().copied().cloned().collect();
    let apply = |(name, arguments)| Expr::Call(name, arguments);
    (select(names), arguments).prop_map(apply).boxed()
}

impl Expressions {
    pub fn of_depth(depth: u32) -> Self {
        let mut expressions = Self::leaves();
        for _ in 0..depth {
            expressions = expressions.deepen();
        }
        expressions
    }

    fn leaves() -> Self {
        let counter = read(plain(&["I", "J"]));
        let number = prop_oneof![
            8 => read(plain(&["I", "J", "X", "Y"])),
            6 => ordinary(),
            1 => extreme(),
            2 => call(&["RND", "RND", "TIMER"], &[]),
        ]
        .boxed();
        let small = prop_oneof![
            4 => literal(&["0", "1", "2", "3", "1.9", "-0.5"]),
            4 => counter.clone(),
            3 => binary(&counter, &["+"], &literal(&["1", "2", "0.5"])),
            1 => binary(&counter, &["-"], &literal(&["1", "0.5"])),
            1 => binary(&counter, &["+", "*"], &counter),
            1 => binary(&call(&["RND"], &[]), &["*"], &literal(&["4"])),
        ]
        .boxed();
        Expressions {
            condition: binary(&number, COMPARISONS, &number),
            text: prop_oneof![text_literal(), read(plain(&["S$", "T$"]))].boxed(),
            number,
            small,
        }
    }

    pub fn number_place(&self) -> Of<Place> {
        let small = || self.small.clone();
        prop_oneof![
            4 => plain(&["X", "Y"]),
            2 => small().prop_map(|i| Place("A", vec![i])),
            2 => (small(), small()).prop_map(|(i, j)| Place("G", vec![i, j])),
        ]
        .boxed()
    }

    pub fn text_place(&self) -> Of<Place> {
        let element = self.small.clone().prop_map(|i| Place("W$", vec![i]));
        prop_oneof![2 => plain(&["S$", "T$"]), 1 => element].boxed()
    }

    /// A place in a string, which is usually 1 or more.
    pub fn position(&self) -> Of<Expr> {
        let next = binary(&self.small, &["+"], &literal(&["1"]));
        prop_oneof![6 => next, 3 => literal(&["1", "2", "5"]), 1 => self.small.clone()].boxed()
    }

    fn deepen(&self) -> Self {
        let small = prop_oneof![
            24 => self.small.clone(),
            3 => binary(&self.number, &["AND"], &literal(&["3"])),
            2 => binary(&call(&["ABS"], &[&self.number]), &["MOD"], &literal(&["4", "3"])),
            1 => unary(&["-"], &self.condition),
            1 => self.number.clone(),
        ];
        Expressions {
            number: self.deeper_number(),
            condition: self.deeper_condition(),
            text: self.deeper_text(),
            small: small.boxed(),
        }
    }

    fn deeper_number(&self) -> Of<Expr> {
        let Self { number, text, .. } = self;
        let divisor = literal(&["1", "2", "3", "8", "-1", "-4", "10", "2.5"]);
        let divisor = prop_oneof![3 => divisor, 1 => number.clone()].boxed();
        let product = binary(number, &["*"], number);
        let products = binary(&product, &["+", "-"], &product);
        let triple = binary(&product, &["*"], number);
        let longer = prop_oneof![products, triple].boxed();
        let sum = prop_oneof![
            binary(&longer, &["+", "-"], number),
            binary(number, &["+", "-"], &longer),
            binary(&product, &["+", "-"], number),
            binary(number, &["+", "-"], &product),
        ];
        let measure = prop_oneof![
            call(&["LEN", "VAL", "ASC"], &[text]),
            call(
                &["ASC"],
                &[&call(
                    &["MID$"],
                    &[text, &self.position(), &literal(&["1"])]
                )]
            ),
            call(&["LEN", "VAL"], &[text]),
            call(&["LEN", "ASC", "VAL"], &[number]),
            call(&["INSTR"], &[text, text]),
            call(&["INSTR"], &[text, text, &self.position()]),
        ];
        let math = prop_oneof![
            4 => call(&["ABS", "SGN", "INT", "INT"], &[number]),
            2 => call(&["MIN", "MAX"], &[number, number]),
            2 => call(&["INT"], &[&binary(number, &["/"], &divisor)]),
            1 => call(&["SQR"], &[number]),
            1 => binary(number, &["^"], &prop_oneof![ordinary(), number.clone()].boxed()),
        ];
        prop_oneof![
            8 => number.clone(),
            4 => read(self.number_place()),
            5 => binary(number, &["+", "-", "*"], number),
            3 => binary(number, &["/", "MOD"], &divisor),
            2 => binary(number, &["AND", "OR", "XOR"], number),
            2 => unary(&["-", "NOT", "+"], number),
            2 => self.condition.clone(),
            3 => sum,
            4 => math,
            2 => measure,
        ]
        .boxed()
    }

    fn deeper_condition(&self) -> Of<Expr> {
        let Self { number, text, .. } = self;
        let condition = &self.condition;
        let element = read(self.number_place());
        let divisor = literal(&["1", "2", "3", "4", "2.5", "-2", "4294967296"]);
        let remainder = binary(number, &["MOD"], &divisor);
        prop_oneof![
            3 => condition.clone(),
            3 => binary(number, COMPARISONS, number),
            2 => binary(&element, COMPARISONS, number),
            2 => binary(&remainder, &["=", "<>"], &literal(&["0", "0", "1"])),
            2 => binary(text, COMPARISONS, text),
            6 => binary(condition, &["AND", "OR", "AND", "OR", "XOR"], condition),
            2 => unary(&["NOT"], condition),
            2 => number.clone(),
            1 => element,
        ]
        .boxed()
    }

    fn deeper_text(&self) -> Of<Expr> {
        let Self { number, text, .. } = self;
        let letter = binary(&self.small, &["+"], &literal(&["65", "48", "124"]));
        prop_oneof![
            6 => text.clone(),
            2 => read(self.text_place()),
            4 => binary(text, &["+"], text),
            1 => binary(text, &["+"], number),
            1 => binary(number, &["+"], text),
            2 => call(&["LEFT$", "RIGHT$"], &[text, &self.small]),
            2 => call(&["MID$"], &[text, &self.position(), &self.small]),
            1 => call(&["MID$"], &[text, &self.position(), &literal(&["1"])]),
            1 => call(&["STR$", "HEX$"], &[number]),
            1 => call(&["CHR$"], &[&letter]),
        ]
        .boxed()
    }
}
