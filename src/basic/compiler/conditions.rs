//! Compiles conditions into jumps.

use std::num::NonZeroU32;

use super::Compiler;
use super::emitter::Mark;
use crate::basic::bytecode::{Condition, Op};
use crate::basic::expression::{ExpressionId, ExpressionKind, Operator};
use crate::basic::number::{is_true, whole};
use crate::basic::value::Comparison;

/// How deep AND, OR and NOT are split into jumps. A chain can be as long as the listing, so beyond
/// this depth it is computed as a value.
const MOST_SPLITS: u32 = 64;

impl Compiler<'_> {
    /// Jumps if the condition's truth is `when`, and otherwise falls through.
    pub(super) fn jump_if(&mut self, condition: ExpressionId, when: bool, to: Mark) {
        self.split_jump(condition, when, to, MOST_SPLITS);
    }

    fn split_jump(&mut self, id: ExpressionId, when: bool, to: Mark, splits_left: u32) {
        let expression = &self.expressions[id];
        let may_split = expression.is_boolean && splits_left > 0;
        self.scoped(|this| {
            let op = match expression.kind {
                ExpressionKind::Number(value) if is_true(value) == when => Op::Jump(to.0),
                ExpressionKind::Number(_) => return,
                ExpressionKind::Binary(
                    Operator::Compare(comparison @ (Comparison::EQUAL | Comparison::UNEQUAL)),
                    left,
                    right,
                ) if this.expressions.constant(right).map(f32::to_bits) == Some(0)
                    && let Some((dividend, divisor)) = this.remainder_by_constant(left) =>
                {
                    let if_multiple = when == (comparison == Comparison::EQUAL);
                    Op::JumpIfMultiple(this.number(dividend), divisor, if_multiple, to.0)
                }
                ExpressionKind::Binary(Operator::Compare(comparison), left, right) => {
                    let condition = Condition {
                        comparison: if when {
                            comparison
                        } else {
                            comparison.negated()
                        },
                        ticks: false,
                    };
                    Op::JumpIf(this.number(left), this.number(right), condition, to.0)
                }
                ExpressionKind::Not(operand) if may_split => {
                    return this.split_jump(operand, !when, to, splits_left - 1);
                }
                ExpressionKind::Binary(operator @ (Operator::And | Operator::Or), left, right)
                    if may_split
                        && let Some((first, second)) = this.with_pure_last(left, right) =>
                {
                    let decides = operator == Operator::Or;
                    let onward = this.emitter.new_mark();
                    let if_decided = if decides == when { to } else { onward };
                    this.split_jump(first, decides, if_decided, splits_left - 1);
                    this.split_jump(second, when, to, splits_left - 1);
                    return this.emitter.place(onward);
                }
                _ => Op::JumpIfTruth(this.number(id), when, to.0),
            };
            this.emit(op, expression.span);
        });
    }

    /// The two sides of a MOD whose divisor is a constant of at least 1.
    fn remainder_by_constant(&self, id: ExpressionId) -> Option<(ExpressionId, NonZeroU32)> {
        let ExpressionKind::Binary(Operator::Remainder, left, right) = self.expressions[id].kind
        else {
            return None;
        };
        let divisor = u32::try_from(whole(self.expressions.constant(right)?)).ok()?;
        Some((left, NonZeroU32::new(divisor)?))
    }

    /// Orders the operands of AND or OR so that the second is pure, if either is. The language
    /// evaluates both, so only a pure one may be skipped.
    fn with_pure_last(
        &self,
        left: ExpressionId,
        right: ExpressionId,
    ) -> Option<(ExpressionId, ExpressionId)> {
        if self.expressions[right].is_pure {
            Some((left, right))
        } else if self.expressions[left].is_pure {
            Some((right, left))
        } else {
            None
        }
    }
}
