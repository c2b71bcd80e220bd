//! Expressions, type-checked and folded as they are built.
//!
//! They live side by side in one list, so that a very long sum needs no recursion to build or drop.

use std::cmp::Ordering;
use std::ops::Index;

use super::ast::{Argument, Call, Place, Type};
use super::builtins::{Action, Inline};
use super::number::{self, truth, whole};
use crate::diagnostic::{Finding, Span};

#[derive(Clone, Copy, Debug)]
pub struct ExpressionId(u32);

/// The outcomes of a comparison for which it holds, a bit each. NaN is an outcome of its own,
/// so a test can be negated or mirrored without going wrong for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Test(u8);

impl Test {
    const UNORDERED: Self = Self(0b0001);
    pub const LESS: Self = Self(0b0010);
    pub const GREATER: Self = Self(0b0100);
    pub const EQUAL: Self = Self(0b1000);
    pub const LESS_OR_EQUAL: Self = Self(Self::LESS.0 | Self::EQUAL.0);
    pub const GREATER_OR_EQUAL: Self = Self(Self::GREATER.0 | Self::EQUAL.0);
    pub const UNEQUAL: Self = Self::EQUAL.negated();

    pub const fn negated(self) -> Self {
        Self(self.0 ^ 0b1111)
    }

    /// The same test with its operands exchanged.
    pub fn mirrored(self) -> Self {
        Self((self.0 & 0b1001) | ((self.0 & Self::LESS.0) << 1) | ((self.0 & Self::GREATER.0) >> 1))
    }

    #[inline(always)]
    pub fn holds(self, a: f32, b: f32) -> bool {
        let outcome = if a < b {
            Self::LESS
        } else if a > b {
            Self::GREATER
        } else if a == b {
            Self::EQUAL
        } else {
            Self::UNORDERED
        };
        self.0 & outcome.0 != 0
    }

    pub fn holds_for(self, ordering: Ordering) -> bool {
        self.holds(f32::from(ordering as i8), 0.0)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Xor,
    Or,
    And,
    Compare(Test),
    Add,
    Subtract,
    Remainder,
    Multiply,
    Divide,
    Power,
}

impl Operator {
    /// The result, unless it is an error.
    fn fold(self, a: f32, b: f32) -> Option<f32> {
        Some(match self {
            Self::Xor => (whole(a) ^ whole(b)) as f32,
            Self::Or => (whole(a) | whole(b)) as f32,
            Self::And => (whole(a) & whole(b)) as f32,
            Self::Compare(test) => truth(test.holds(a, b)),
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Remainder => number::remainder(a, b).ok()?,
            Self::Multiply => a * b,
            Self::Divide => number::divide(a, b).ok()?,
            Self::Power => number::power(a, b),
        })
    }
}

pub enum Shape {
    Number(f32),
    Text(Vec<char>),
    Place(Place),
    Negate(ExpressionId),
    Not(ExpressionId),
    /// Of two numbers.
    Binary(Operator, ExpressionId, ExpressionId),
    CompareTexts(Test, ExpressionId, ExpressionId),
    Join(ExpressionId, ExpressionId),
    Printed(ExpressionId),
    Call(Call),
}

pub struct Expression {
    pub shape: Shape,
    pub span: Span,
    pub gives: Type,
    /// It can neither fail nor change anything, so nobody can tell whether it was evaluated.
    pub is_harmless: bool,
    /// Its value is always -1 or 0.
    pub is_boolean: bool,
}

#[derive(Default)]
pub struct Expressions(Vec<Expression>);

impl Index<ExpressionId> for Expressions {
    type Output = Expression;

    fn index(&self, id: ExpressionId) -> &Expression {
        &self.0[id.0 as usize]
    }
}

impl Expressions {
    pub fn iter(&self) -> impl Iterator<Item = &Expression> {
        self.0.iter()
    }

    pub fn constant(&self, id: ExpressionId) -> Option<f32> {
        match self[id].shape {
            Shape::Number(value) => Some(value),
            _ => None,
        }
    }

    pub fn add(&mut self, shape: Shape, span: Span) -> ExpressionId {
        let (gives, is_harmless, is_boolean) = (
            self.type_of(&shape),
            self.is_harmless(&shape),
            self.is_boolean(&shape),
        );
        let shape = self.fold(&shape).map_or(shape, Shape::Number);
        self.0.push(Expression {
            shape,
            span,
            gives,
            is_harmless,
            is_boolean,
        });
        ExpressionId(self.0.len() as u32 - 1)
    }

    pub fn binary(
        &mut self,
        operator: Operator,
        left: ExpressionId,
        right: ExpressionId,
    ) -> Result<ExpressionId, Finding> {
        let shape = match (operator, self[left].gives, self[right].gives) {
            (_, Type::Number, Type::Number) => Shape::Binary(operator, left, right),
            (Operator::Add, ..) => Shape::Join(self.printed(left), self.printed(right)),
            (Operator::Compare(test), Type::Text, _) => {
                Shape::CompareTexts(test, left, self.require(right, Type::Text)?)
            }
            _ => Shape::Binary(
                operator,
                self.require(left, Type::Number)?,
                self.require(right, Type::Number)?,
            ),
        };
        Ok(self.add(shape, self[left].span.join(self[right].span)))
    }

    /// The expression as text: itself, or a number's printed form.
    pub fn printed(&mut self, id: ExpressionId) -> ExpressionId {
        match self[id].gives {
            Type::Text => id,
            Type::Number => self.add(Shape::Printed(id), self[id].span),
        }
    }

    pub fn require(&self, id: ExpressionId, wanted: Type) -> Result<ExpressionId, Finding> {
        require_type(self[id].gives, wanted, self[id].span).map(|()| id)
    }

    fn fold(&self, shape: &Shape) -> Option<f32> {
        match *shape {
            Shape::Negate(operand) => Some(-self.constant(operand)?),
            Shape::Not(operand) => Some(!whole(self.constant(operand)?) as f32),
            Shape::Binary(operator, left, right) => {
                operator.fold(self.constant(left)?, self.constant(right)?)
            }
            _ => None,
        }
    }

    fn type_of(&self, shape: &Shape) -> Type {
        match shape {
            Shape::Text(_) | Shape::Join(..) | Shape::Printed(_) => Type::Text,
            Shape::Place(place) => place.name.holds,
            Shape::Call(call) => call.signature.builtin.gives().unwrap_or(Type::Number),
            _ => Type::Number,
        }
    }

    fn is_harmless(&self, shape: &Shape) -> bool {
        match *shape {
            Shape::Number(_) | Shape::Text(_) => true,
            Shape::Place(ref place) => place.subscripts.is_empty(),
            Shape::Negate(operand) | Shape::Not(operand) => self[operand].is_harmless,
            Shape::Binary(operator @ (Operator::Divide | Operator::Remainder), left, right) => {
                self[left].is_harmless
                    && self
                        .constant(right)
                        .and_then(|divisor| operator.fold(0.0, divisor))
                        .is_some()
            }
            Shape::Binary(_, left, right) | Shape::CompareTexts(_, left, right) => {
                self[left].is_harmless && self[right].is_harmless
            }
            Shape::Call(ref call) => match (call.signature.builtin.action, &call.arguments[..]) {
                (
                    Action::Inline(Inline::Floor | Inline::Absolute | Inline::Length),
                    &[Argument::Value(operand)],
                ) => self[operand].is_harmless,
                _ => false,
            },
            Shape::Join(..) | Shape::Printed(_) => false,
        }
    }

    fn is_boolean(&self, shape: &Shape) -> bool {
        match *shape {
            Shape::Number(value) => value == -1.0 || value == 0.0,
            Shape::Binary(Operator::Compare(_), ..) | Shape::CompareTexts(..) => true,
            Shape::Binary(Operator::And | Operator::Or | Operator::Xor, left, right) => {
                self[left].is_boolean && self[right].is_boolean
            }
            Shape::Not(operand) => self[operand].is_boolean,
            _ => false,
        }
    }
}

pub fn require_type(found: Type, wanted: Type, span: Span) -> Result<(), Finding> {
    let (message, help) = match (found, wanted) {
        (Type::Text, Type::Number) => (
            "Type mismatch: this is a string, but a number is needed",
            "VAL(A$) reads a number from a string, and a string variable's name ends in $",
        ),
        (Type::Number, Type::Text) => (
            "Type mismatch: this is a number, but a string is needed",
            "STR$(A) turns a number into a string",
        ),
        _ => return Ok(()),
    };
    Err(Finding::new(span, message).with_help(help))
}
