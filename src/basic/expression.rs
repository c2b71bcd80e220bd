//! Expressions, type-checked and folded as they are built.
//!
//! They are stored in one flat list, so that a very long sum needs no recursion to build or drop.

use std::ops::Index;

use super::builtins::{Action, Inline, Signature};
use super::names::Name;
use super::number::{self, truth, whole};
use super::value::{Comparison, Type};
use crate::diagnostic::{Finding, FindingKind, Span};

/// An index into [`Expressions`].
#[derive(Clone, Copy, Debug)]
pub struct ExpressionId(u32);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Operator {
    Xor,
    Or,
    And,
    Compare(Comparison),
    Add,
    Subtract,
    Remainder,
    Multiply,
    Divide,
    Power,
}

impl Operator {
    /// Applies the operator to constants. `None` if that is an error, such as a division by zero.
    fn fold(self, a: f32, b: f32) -> Option<f32> {
        Some(match self {
            Self::Xor => (whole(a) ^ whole(b)) as f32,
            Self::Or => (whole(a) | whole(b)) as f32,
            Self::And => (whole(a) & whole(b)) as f32,
            Self::Compare(comparison) => truth(comparison.holds(a, b)),
            Self::Add => a + b,
            Self::Subtract => a - b,
            Self::Remainder => number::remainder(a, b).ok()?,
            Self::Multiply => a * b,
            Self::Divide => number::divide(a, b).ok()?,
            Self::Power => number::power(a, b),
        })
    }
}

/// A variable, or with subscripts an element of an array.
pub struct Place {
    pub name: Name,
    pub subscripts: Vec<ExpressionId>,
    pub span: Span,
}

/// The argument that a call gives for one parameter.
#[derive(Clone, Copy)]
pub enum Argument {
    Absent,
    Flag,
    Value(ExpressionId),
    Array(Name),
}

/// A call of a built-in, with an argument for each of its parameters.
pub struct Call {
    pub signature: &'static Signature,
    pub arguments: Vec<Argument>,
}

/// The kind of an expression, with its operands.
pub enum ExpressionKind {
    Number(f32),
    Text(Vec<char>),
    Place(Place),
    Negate(ExpressionId),
    Not(ExpressionId),
    /// An operation on two numbers.
    Binary(Operator, ExpressionId, ExpressionId),
    CompareTexts(Comparison, ExpressionId, ExpressionId),
    /// The concatenation of two strings.
    Join(ExpressionId, ExpressionId),
    /// A number converted to a string.
    NumberToText(ExpressionId),
    Call(Call),
}

pub struct Expression {
    pub kind: ExpressionKind,
    pub span: Span,
    pub gives: Type,
    /// Evaluating the expression can neither fail nor change anything, so it is safe to skip.
    pub is_pure: bool,
    /// The value is always -1 or 0.
    pub is_boolean: bool,
}

/// The expressions of a program, or of one of its statements.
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

    pub fn clear(&mut self) {
        self.0.clear();
    }

    /// The value, if it is a number known before the run.
    pub fn constant(&self, id: ExpressionId) -> Option<f32> {
        match self[id].kind {
            ExpressionKind::Number(value) => Some(value),
            _ => None,
        }
    }

    /// Adds an expression, folded to a number if it is constant.
    pub fn add(&mut self, kind: ExpressionKind, span: Span) -> ExpressionId {
        let gives = self.type_of(&kind);
        let is_pure = self.is_pure(&kind);
        let is_boolean = self.is_boolean(&kind);
        let kind = self.fold(&kind).map_or(kind, ExpressionKind::Number);
        self.0.push(Expression {
            kind,
            span,
            gives,
            is_pure,
            is_boolean,
        });
        ExpressionId(self.0.len() as u32 - 1)
    }

    /// Adds a binary operation, or returns the type mismatch.
    pub fn binary(
        &mut self,
        operator: Operator,
        left: ExpressionId,
        right: ExpressionId,
    ) -> Result<ExpressionId, Finding> {
        let kind = match (operator, self[left].gives, self[right].gives) {
            (_, Type::Number, Type::Number) => ExpressionKind::Binary(operator, left, right),
            (Operator::Add, ..) => {
                ExpressionKind::Join(self.converted_to_text(left), self.converted_to_text(right))
            }
            (Operator::Compare(comparison), Type::Text, _) => {
                ExpressionKind::CompareTexts(comparison, left, self.require(right, Type::Text)?)
            }
            _ => ExpressionKind::Binary(
                operator,
                self.require(left, Type::Number)?,
                self.require(right, Type::Number)?,
            ),
        };
        Ok(self.add(kind, self[left].span.join(self[right].span)))
    }

    /// The expression as a string, converted if it is a number.
    pub fn converted_to_text(&mut self, id: ExpressionId) -> ExpressionId {
        match self[id].gives {
            Type::Text => id,
            Type::Number => self.add(ExpressionKind::NumberToText(id), self[id].span),
        }
    }

    /// The expression, if it gives the wanted type.
    pub fn require(&self, id: ExpressionId, wanted: Type) -> Result<ExpressionId, Finding> {
        require_type(self[id].gives, wanted, self[id].span)?;
        Ok(id)
    }

    fn fold(&self, kind: &ExpressionKind) -> Option<f32> {
        match *kind {
            ExpressionKind::Negate(operand) => Some(-self.constant(operand)?),
            ExpressionKind::Not(operand) => Some(!whole(self.constant(operand)?) as f32),
            ExpressionKind::Binary(operator, left, right) => {
                operator.fold(self.constant(left)?, self.constant(right)?)
            }
            _ => None,
        }
    }

    fn type_of(&self, kind: &ExpressionKind) -> Type {
        match kind {
            ExpressionKind::Text(_)
            | ExpressionKind::Join(..)
            | ExpressionKind::NumberToText(_) => Type::Text,
            ExpressionKind::Place(place) => place.name.holds,
            ExpressionKind::Call(call) => call.signature.builtin.gives().unwrap_or(Type::Number),
            _ => Type::Number,
        }
    }

    fn is_pure(&self, kind: &ExpressionKind) -> bool {
        match *kind {
            ExpressionKind::Number(_) | ExpressionKind::Text(_) => true,
            ExpressionKind::Place(ref place) => place.subscripts.is_empty(),
            ExpressionKind::Negate(operand) | ExpressionKind::Not(operand) => self[operand].is_pure,
            ExpressionKind::Binary(
                operator @ (Operator::Divide | Operator::Remainder),
                left,
                right,
            ) => {
                let can_divide = |divisor| operator.fold(0.0, divisor).is_some();
                self[left].is_pure && self.constant(right).is_some_and(can_divide)
            }
            ExpressionKind::Binary(_, left, right)
            | ExpressionKind::CompareTexts(_, left, right) => {
                self[left].is_pure && self[right].is_pure
            }
            ExpressionKind::Call(ref call) => {
                match (call.signature.builtin.action, &call.arguments[..]) {
                    (
                        Action::Inline(Inline::Floor | Inline::Absolute | Inline::Length),
                        &[Argument::Value(operand)],
                    ) => self[operand].is_pure,
                    _ => false,
                }
            }
            ExpressionKind::Join(..) | ExpressionKind::NumberToText(_) => false,
        }
    }

    fn is_boolean(&self, kind: &ExpressionKind) -> bool {
        match *kind {
            ExpressionKind::Number(value) => value == -1.0 || value == 0.0,
            ExpressionKind::Binary(Operator::Compare(_), ..) | ExpressionKind::CompareTexts(..) => {
                true
            }
            ExpressionKind::Binary(Operator::And | Operator::Or | Operator::Xor, left, right) => {
                self[left].is_boolean && self[right].is_boolean
            }
            ExpressionKind::Not(operand) => self[operand].is_boolean,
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
            "put words in quotes, as in \"CAT\"; STR$(A) turns a number into a string",
        ),
        _ => return Ok(()),
    };
    Err(Finding::new(span, message)
        .of_kind(FindingKind::TypeMismatch)
        .with_help(help))
}
