//! The grammar of expressions, variables and array elements.

use super::{Parsed, Parser};
use crate::basic::builtins::{self, Action};
use crate::basic::expression::{ExpressionId, ExpressionKind, Operator, Place};
use crate::basic::lexer::Kind;
use crate::basic::value::{Comparison, Type};
use crate::basic::{hints, limits};
use crate::diagnostic::{Finding, FindingKind};

/// A binary operator and how tightly it binds.
fn operator(word: &str) -> Option<(Operator, u8)> {
    Some(match word {
        "XOR" => (Operator::Xor, 1),
        "OR" => (Operator::Or, 2),
        "AND" => (Operator::And, 3),
        "=" => (Operator::Compare(Comparison::EQUAL), 4),
        "<>" => (Operator::Compare(Comparison::UNEQUAL), 4),
        "<" => (Operator::Compare(Comparison::LESS), 4),
        ">" => (Operator::Compare(Comparison::GREATER), 4),
        "<=" => (Operator::Compare(Comparison::LESS_OR_EQUAL), 4),
        ">=" => (Operator::Compare(Comparison::GREATER_OR_EQUAL), 4),
        "+" => (Operator::Add, 5),
        "-" => (Operator::Subtract, 5),
        "MOD" => (Operator::Remainder, 6),
        "*" => (Operator::Multiply, 7),
        "/" => (Operator::Divide, 7),
        "^" => (Operator::Power, 8),
        _ => return None,
    })
}

impl Parser<'_> {
    pub(super) fn expression(&mut self) -> Parsed<ExpressionId> {
        self.operation(0)
    }

    pub(super) fn expression_of(&mut self, wanted: Type) -> Parsed<ExpressionId> {
        let expression = self.expression()?;
        self.expressions.require(expression, wanted)
    }

    pub(super) fn number(&mut self) -> Parsed<ExpressionId> {
        self.expression_of(Type::Number)
    }

    /// Parses an expression as a string, converting it if it is a number.
    pub(super) fn expression_as_text(&mut self) -> Parsed<ExpressionId> {
        let expression = self.expression()?;
        Ok(self.expressions.converted_to_text(expression))
    }

    pub(super) fn is_at_expression(&self) -> bool {
        match self.peek().kind {
            Kind::Number(_)
            | Kind::Text
            | Kind::Name
            | Kind::Sign("(" | "+" | "-")
            | Kind::Keyword("NOT") => true,
            Kind::Keyword(keyword) => builtins::functions(keyword).next().is_some(),
            _ => false,
        }
    }

    /// Parses operands joined by operators that bind more tightly than `looser`.
    fn operation(&mut self, looser: u8) -> Parsed<ExpressionId> {
        let mut left = self.nested_operand()?;
        while let Some((operator, binding)) =
            operator(self.peek().word()).filter(|&(_, binding)| binding > looser)
        {
            self.advance();
            let right = self.operation(binding)?;
            left = self.expressions.binary(operator, left, right)?;
        }
        Ok(left)
    }

    /// Parses an operand, within the limit on nesting.
    fn nested_operand(&mut self) -> Parsed<ExpressionId> {
        if self.expression_depth > limits::NESTING {
            return Err(Finding::new(
                self.previous().span,
                limits::NESTED_TOO_DEEPLY,
            ));
        }
        self.expression_depth += 1;
        let operand = self.operand();
        self.expression_depth -= 1;
        operand
    }

    fn operand(&mut self) -> Parsed<ExpressionId> {
        let token = self.peek();
        let kind = match token.kind {
            Kind::Number(value) => {
                self.advance();
                ExpressionKind::Number(value)
            }
            Kind::Text => ExpressionKind::Text(self.text_literal()?),
            Kind::Name => ExpressionKind::Place(self.place()?),
            Kind::Sign("+") => return self.signed_operand(),
            Kind::Sign("-") => ExpressionKind::Negate(self.signed_operand()?),
            Kind::Keyword("NOT") => ExpressionKind::Not(self.signed_operand()?),
            Kind::Sign("(") => {
                self.advance();
                let inner = self.expression()?;
                self.expect(")")?;
                return Ok(inner);
            }
            _ => match self.function()? {
                call if let Action::Constant(value) = call.signature.builtin.action => {
                    ExpressionKind::Number(value)
                }
                call => ExpressionKind::Call(call),
            },
        };
        Ok(self.expressions.add(kind, self.since(token.span)))
    }

    /// Parses the number after a sign or NOT.
    fn signed_operand(&mut self) -> Parsed<ExpressionId> {
        self.advance();
        let operand = self.nested_operand()?;
        self.expressions.require(operand, Type::Number)
    }

    pub(super) fn variable(&mut self) -> Parsed<Place> {
        let span = self.peek().span;
        Ok(Place {
            name: self.name("a variable")?,
            subscripts: Vec::new(),
            span,
        })
    }

    pub(super) fn place(&mut self) -> Parsed<Place> {
        let variable = self.variable()?;
        if self.is_at("(") {
            self.subscripted(variable)
        } else {
            Ok(variable)
        }
    }

    /// Parses the subscripts after an array's name.
    pub(super) fn subscripted(&mut self, array: Place) -> Parsed<Place> {
        self.expect("(")?;
        let subscripts = self
            .list(Self::number)
            .map_err(|finding| self.blame_name(&array, finding))?;
        self.expect(")")?;
        let span = self.since(array.span);
        if subscripts.len() > limits::DIMENSIONS {
            return Err(Finding::new(span, limits::TOO_MANY_DIMENSIONS));
        }
        Ok(Place {
            subscripts,
            span,
            ..array
        })
    }

    /// Suggests a keyword for the array's name, since a misspelt function parses as an array with
    /// subscripts of the wrong type.
    fn blame_name(&self, array: &Place, finding: Finding) -> Finding {
        if finding.kind == FindingKind::TypeMismatch
            && let Some(advice) = hints::for_name(self.names.spelling(array.name))
        {
            return finding.with_help(advice);
        }
        finding
    }
}
