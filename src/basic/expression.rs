//! Expressions, type-checked and folded as they are built.
//!
//! They live side by side in one list, so that a very long sum needs no recursion to build or drop.

use std::ops::Index;

use super::builtins::{Action, Inline, Signature};
use super::names::Name;
use super::number::{self, truth, whole};
use super::value::{Test, Type};
use crate::diagnostic::{Finding, FindingKind, Span};

#[derive(Clone, Copy, Debug)]
pub struct ExpressionId(u32);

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

/// A variable, or with subscripts an element of an array.
pub struct Place {
    pub name: Name,
    pub subscripts: Vec<ExpressionId>,
    pub span: Span,
}

/// What a call gives for one parameter.
#[derive(Clone, Copy)]
pub enum Argument {
    Absent,
    Flag,
    Value(ExpressionId),
    Array(Name),
}

/// A use of a row of the built-in table, with an argument for each of its parameters.
pub struct Call {
    pub signature: &'static Signature,
    pub arguments: Vec<Argument>,
}

/// What an expression is made of.
pub enum Shape {
    Number(f32),
    Text(Vec<char>),
    Place(Place),
    Negate(ExpressionId),
    Not(ExpressionId),
    /// Of two numbers.
    Binary(Operator, ExpressionId, ExpressionId),
    CompareTexts(Test, ExpressionId, ExpressionId),
    /// Of two strings, end to end.
    Join(ExpressionId, ExpressionId),
    /// A number as text.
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

/// All the expressions of a program.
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

    /// The value, if it is a number known before the run.
    pub fn constant(&self, id: ExpressionId) -> Option<f32> {
        match self[id].shape {
            Shape::Number(value) => Some(value),
            _ => None,
        }
    }

    /// Adds an expression, folded to a number if it is constant.
    pub fn add(&mut self, shape: Shape, span: Span) -> ExpressionId {
        let gives = self.type_of(&shape);
        let is_harmless = self.is_harmless(&shape);
        let is_boolean = self.is_boolean(&shape);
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

    /// Adds an operation, or gives the type mismatch.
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

    /// The expression, if it gives the wanted type.
    pub fn require(&self, id: ExpressionId, wanted: Type) -> Result<ExpressionId, Finding> {
        require_type(self[id].gives, wanted, self[id].span)?;
        Ok(id)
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
                let can_divide = |divisor| operator.fold(0.0, divisor).is_some();
                self[left].is_harmless && self.constant(right).is_some_and(can_divide)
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
    Err(Finding::new(span, message)
        .of_kind(FindingKind::TypeMismatch)
        .with_help(help))
}
