//! Compiles expressions straight into the register where their value is wanted.

use super::Compiler;
use crate::basic::bytecode::Op;
use crate::basic::expression::{ExpressionId, ExpressionKind, Operator};
use crate::basic::operand::{Location, Operand, Register, TextRegister};
use crate::basic::program::Service;
use crate::basic::value::Type;
use crate::diagnostic::Span;

impl Compiler<'_> {
    /// Evaluates an expression. No expression changes a variable, so a variable needs no copy.
    pub(super) fn operand(&mut self, id: ExpressionId) -> Operand {
        match self.expressions[id].gives {
            Type::Number => Operand::Number(self.number(id)),
            Type::Text => Operand::Text(self.text(id)),
        }
    }

    pub(super) fn temporary_for(&mut self, holds: Type) -> Operand {
        match holds {
            Type::Number => Operand::Number(self.registers.temporary()),
            Type::Text => Operand::Text(self.registers.text_temporary()),
        }
    }

    pub(super) fn number(&mut self, id: ExpressionId) -> Register {
        let expression = &self.expressions[id];
        match expression.kind {
            ExpressionKind::Number(value) => self.constant(value, expression.span),
            ExpressionKind::Place(ref place)
                if let Some(Operand::Number(register)) = self.register_of(place) =>
            {
                register
            }
            _ => {
                let register = self.registers.temporary();
                self.number_into(id, register);
                register
            }
        }
    }

    pub(super) fn text(&mut self, id: ExpressionId) -> TextRegister {
        match &self.expressions[id].kind {
            ExpressionKind::Text(text) => self.registers.new_text(text),
            ExpressionKind::Place(place)
                if let Some(Operand::Text(register)) = self.register_of(place) =>
            {
                register
            }
            _ => {
                let register = self.registers.text_temporary();
                self.text_into(id, register);
                register
            }
        }
    }

    pub(super) fn constant(&mut self, value: f32, span: Span) -> Register {
        let location = self.registers.constant(value);
        self.number_at(location, span)
    }

    /// A register that holds the number at `location`, loaded first if the number is spilled.
    pub(super) fn number_at(&mut self, location: Location, span: Span) -> Register {
        if let Location::Number(register) = location {
            return register;
        }
        let register = self.registers.temporary();
        self.fetch(Operand::Number(register), location, span);
        register
    }

    /// Evaluates a number into `to`. Only the last instruction writes `to`, so the expression may
    /// read it.
    pub(super) fn number_into(&mut self, id: ExpressionId, to: Register) {
        let expression = &self.expressions[id];
        let span = self.expressions[id].span;
        self.scoped(|this| {
            let op = match expression.kind {
                ExpressionKind::Number(value) => Op::Move(to, this.constant(value, span)),
                ExpressionKind::Negate(operand) => Op::Negate(to, this.number(operand)),
                ExpressionKind::Not(operand) => Op::Not(to, this.number(operand)),
                ExpressionKind::CompareTexts(comparison, left, right) => {
                    Op::CompareTexts(to, this.text(left), this.text(right), comparison)
                }
                ExpressionKind::Binary(..) => return this.operations_into(id, to),
                ExpressionKind::Place(ref place) => return this.load(place, Operand::Number(to)),
                ExpressionKind::Call(ref call) => {
                    return this.call(call, Operand::Number(to), span);
                }
                ExpressionKind::Text(_)
                | ExpressionKind::Join(..)
                | ExpressionKind::NumberToText(_) => {
                    unreachable!("types are checked")
                }
            };
            this.emit(op, span);
        });
    }

    /// Compiles a chain such as `A+B-C*D…` with a loop. It can be as long as the listing, so
    /// recursion could overflow the stack.
    fn operations_into(&mut self, mut id: ExpressionId, to: Register) {
        let mut steps = Vec::new();
        while let ExpressionKind::Binary(operator, left, right) = self.expressions[id].kind {
            steps.push((operator, right, self.expressions[id].span));
            id = left;
        }
        let mut left = self.number(id);
        let partial = if self.registers.is_temporary(left) {
            left
        } else {
            self.registers.temporary()
        };
        while let Some((operator, right, span)) = steps.pop() {
            let result = if steps.is_empty() { to } else { partial };
            self.scoped(|this| {
                let op = match (operator, this.expressions.constant(right)) {
                    // More instructions fuse with an addition than with a subtraction.
                    (Operator::Subtract, Some(value)) => {
                        Op::Add(result, left, this.constant(-value, span))
                    }
                    (Operator::Divide, Some(value)) if has_exact_reciprocal(value) => {
                        Op::Multiply(result, left, this.constant(value.recip(), span))
                    }
                    _ => operation(operator, result, left, this.number(right)),
                };
                this.emit(op, span);
            });
            left = result;
        }
    }

    pub(super) fn text_into(&mut self, id: ExpressionId, to: TextRegister) {
        let expression = &self.expressions[id];
        let span = self.expressions[id].span;
        self.scoped(|this| match expression.kind {
            ExpressionKind::Join(..) => this.join_into(id, to),
            ExpressionKind::Place(ref place) => this.load(place, Operand::Text(to)),
            ExpressionKind::Call(ref call) => this.call(call, Operand::Text(to), span),
            ExpressionKind::NumberToText(number) => {
                let number = this.number(number);
                this.service(Service::NumberToText(to, number), span);
            }
            ExpressionKind::Text(ref text) => {
                let constant = this.registers.new_text(text);
                this.emit(Op::CopyText(to, constant), span);
            }
            _ => unreachable!("types are checked"),
        });
    }

    fn join_into(&mut self, mut id: ExpressionId, to: TextRegister) {
        let span = self.expressions[id].span;
        let mut parts = Vec::new();
        while let ExpressionKind::Join(left, right) = self.expressions[id].kind {
            parts.push(right);
            id = left;
        }
        // `A$=A$+…` appends in place, or building a string would take quadratic time.
        let appends = match &self.expressions[id].kind {
            ExpressionKind::Place(place) => self.register_of(place) == Some(Operand::Text(to)),
            _ => false,
        };
        if !appends {
            parts.push(id);
        }
        let Some(first) = parts.pop() else { return };
        let joined = if parts.is_empty() {
            self.text(first)
        } else {
            let joined = self.registers.text_temporary();
            self.text_into(first, joined);
            joined
        };
        for part in parts.into_iter().rev() {
            let op = self.scoped(|this| Op::Append(joined, this.text(part)));
            self.emit(op, span);
        }
        let op = if appends {
            Op::Append(to, joined)
        } else {
            Op::MoveText(to, joined)
        };
        self.emit(op, span);
    }
}

/// Whether `value` is a power of two, so that a quicker multiplication can replace dividing by it.
fn has_exact_reciprocal(value: f32) -> bool {
    value.is_normal() && value.to_bits().trailing_zeros() >= f32::MANTISSA_DIGITS - 1
}

fn operation(operator: Operator, to: Register, left: Register, right: Register) -> Op {
    match operator {
        Operator::Xor => Op::Xor(to, left, right),
        Operator::Or => Op::Or(to, left, right),
        Operator::And => Op::And(to, left, right),
        Operator::Compare(comparison) => Op::Compare(to, left, right, comparison),
        Operator::Add => Op::Add(to, left, right),
        Operator::Subtract => Op::Subtract(to, left, right),
        Operator::Remainder => Op::Remainder(to, left, right),
        Operator::Multiply => Op::Multiply(to, left, right),
        Operator::Divide => Op::Divide(to, left, right),
        Operator::Power => Op::Power(to, left, right),
    }
}
