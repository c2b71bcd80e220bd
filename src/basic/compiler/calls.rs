//! Compiles calls of built-ins.

use super::Compiler;
use crate::basic::builtins::{Action, Builtin, HAS_LAYER, Inline, Order};
use crate::basic::bytecode::Op;
use crate::basic::expression::{Argument, Call, ExpressionId};
use crate::basic::form::ParameterKind;
use crate::basic::number::whole;
use crate::basic::operand::{Operand, Register};
use crate::diagnostic::Span;

impl Compiler<'_> {
    /// Evaluates a parameter of `builtin` that must lie within `low..=high`.
    pub(super) fn whole_number(
        &mut self,
        id: ExpressionId,
        low: i32,
        high: i32,
        builtin: &'static Builtin,
    ) -> Register {
        let register = self.number(id);
        let constant = self.expressions.constant(id);
        let is_known_to_fit = constant.is_some_and(|value| (low..=high).contains(&whole(value)));
        if !is_known_to_fit {
            let check = Op::Check(register, low as f32, high as f32);
            self.emit(check, self.expressions[id].span);
            self.emitter.set_error_form(builtin);
        }
        register
    }

    /// Compiles a statement or function of the table.
    pub(super) fn call(&mut self, call: &Call, result: Operand, span: Span) {
        if call.signature.builtin.order != Order::OnlyWithLayer {
            return self.evaluate_and_invoke(call, result, span);
        }
        let skipped = self.emitter.new_mark();
        let has_layer = self.registers.temporary();
        self.invoke(&HAS_LAYER, &[], Operand::Number(has_layer), span);
        self.emit(Op::JumpIfTruth(has_layer, false, skipped.0), span);
        self.evaluate_and_invoke(call, result, span);
        self.emitter.place(skipped);
    }

    /// Evaluates the arguments in the built-in's order, and calls it.
    fn evaluate_and_invoke(&mut self, call: &Call, result: Operand, span: Span) {
        let builtin = call.signature.builtin;
        let mut order: Vec<usize> = (0..call.arguments.len()).collect();
        if let Order::Ahead { argument, of } = builtin.order {
            order[of..=argument].rotate_right(1);
        }
        let mut operands = vec![Operand::Absent; order.len()];
        for index in order {
            let argument = call.arguments[index];
            let kind = &call.signature.form.parameters[index].kind;
            if builtin.order == Order::Stepwise && index > 0 && self.has_effects(argument, kind) {
                self.invoke(builtin, &operands, result, span);
            }
            operands[index] = match (argument, kind) {
                (Argument::Absent, _) => Operand::Absent,
                (Argument::Flag, _) => Operand::Flag,
                (Argument::Array(name), _) => Operand::Array(self.registers.array(name)),
                (Argument::Value(id), ParameterKind::Whole(range)) => {
                    Operand::Number(self.whole_number(id, *range.start(), *range.end(), builtin))
                }
                (Argument::Value(id), _) => self.operand(id),
            };
        }
        self.invoke(builtin, &operands, result, span);
    }

    /// Whether evaluating an argument could fail or look at the machine.
    fn has_effects(&self, argument: Argument, kind: &ParameterKind) -> bool {
        match (argument, kind) {
            (Argument::Value(id), ParameterKind::Whole(range)) => !self
                .expressions
                .constant(id)
                .is_some_and(|value| range.contains(&whole(value))),
            (Argument::Value(id), _) => !self.expressions[id].is_pure,
            _ => false,
        }
    }

    /// Emits the call itself, or the instruction that stands for it.
    fn invoke(
        &mut self,
        builtin: &'static Builtin,
        operands: &[Operand],
        result: Operand,
        span: Span,
    ) {
        use Operand::{Absent, Number, Text};
        let Action::Inline(inline) = builtin.action else {
            return self.emitter.call(builtin, operands, result, span);
        };
        let op = match (inline, result, operands) {
            (Inline::Floor, Number(to), &[Number(x)]) => Op::Floor(to, x),
            (Inline::Absolute, Number(to), &[Number(x)]) => Op::Absolute(to, x),
            (Inline::Min, Number(to), &[Number(x), Number(y)]) => Op::Min(to, x, y),
            (Inline::Max, Number(to), &[Number(x), Number(y)]) => Op::Max(to, x, y),
            (Inline::Length, Number(to), &[Text(text)]) => Op::Length(to, text),
            (Inline::Left, Text(to), &[Text(text), Number(count)]) => {
                Op::Mid(to, text, self.constant(1.0, span), count)
            }
            (Inline::Right, Text(to), &[Text(text), Number(count)]) => Op::Right(to, text, count),
            (Inline::Mid, Text(to), &[Text(text), Number(position), Number(count)]) => {
                Op::Mid(to, text, position, count)
            }
            (Inline::Find, Number(to), &[Text(text), Text(sought), Number(position)]) => {
                Op::Find(to, text, sought, position)
            }
            (Inline::Find, Number(to), &[Text(text), Text(sought), Absent]) => {
                Op::Find(to, text, sought, self.constant(1.0, span))
            }
            (Inline::SpriteX, Number(to), &[Number(sprite)]) => Op::SpriteX(to, sprite),
            (Inline::SpriteY, Number(to), &[Number(sprite)]) => Op::SpriteY(to, sprite),
            (Inline::SpriteImage, Number(to), &[Number(sprite)]) => Op::SpriteImage(to, sprite),
            _ => unreachable!("the form declares these types"),
        };
        self.emit(op, span);
    }
}
