//! Compiles blocks, IF and the loops.

use super::Compiler;
use super::emitter::Mark;
use crate::basic::ast::{Block, Loop};
use crate::basic::bytecode::{Condition, Op};
use crate::basic::expression::{ExpressionId, Place};
use crate::basic::operand::{Home, Operand, Register};
use crate::basic::value::Test;
use crate::diagnostic::Span;

/// What a FOR fixes for its NEXT.
struct Counting<'a> {
    counter: &'a Place,
    limit: Home,
    step: Home,
    /// The step is a constant above 0.
    is_upward: bool,
}

impl Compiler<'_> {
    /// `close` compiles the block's closing line, which can reach the block's labels too.
    pub(super) fn block(&mut self, block: &Block, close: impl FnOnce(&mut Self)) {
        let start = self.emitter.seal();
        let open_count = self.labels.open_count();
        for statement in block {
            self.scoped(|this| this.statement(statement));
        }
        self.scoped(close);
        self.labels
            .close_block(open_count, start, self.emitter.seal());
    }

    pub(super) fn conditional(
        &mut self,
        arms: &[(ExpressionId, Block)],
        otherwise: &Block,
        span: Span,
    ) {
        let end = self.emitter.new_mark();
        for (index, (condition, body)) in arms.iter().enumerate() {
            let next_arm = self.emitter.new_mark();
            self.emitter
                .begin_statement(self.expressions[*condition].span);
            self.jump_if(*condition, false, next_arm);
            self.block(body, |_| {});
            if index + 1 < arms.len() || !otherwise.is_empty() {
                self.emit(Op::Jump(end.0), span);
            }
            self.emitter.place(next_arm);
        }
        self.block(otherwise, |_| {});
        self.emitter.place(end);
    }

    /// Every loop tests at its foot, so that a pass costs one jump.
    pub(super) fn repetition(&mut self, header: &Loop, body: &Block, closing: Span) {
        let top = self.emitter.new_mark();
        let exit = self.emitter.new_mark();
        let counting = match *header {
            Loop::For {
                ref counter,
                start,
                limit,
                step,
            } => Some(self.scoped(|this| this.begin_for(counter, start, limit, step, exit))),
            Loop::While(condition) => {
                self.jump_if(condition, false, exit);
                None
            }
            Loop::Until(_) | Loop::Forever => None,
        };
        self.emitter.place(top);
        self.loop_exits.push(exit);
        self.block(body, |this| {
            this.emitter.begin_statement(closing);
            match (counting, header) {
                (Some(counting), _) => this.next(&counting, top, exit, closing),
                (_, &(Loop::While(condition) | Loop::Until(condition))) => {
                    this.emit(Op::Tick, closing);
                    this.jump_if(condition, matches!(header, Loop::While(_)), top);
                }
                _ => this.emit(Op::Goto(top.0), closing),
            }
        });
        self.loop_exits.pop();
        self.emitter.place(exit);
    }

    /// Sets the counter, and jumps to `exit` if the loop has no pass to make.
    fn begin_for<'a>(
        &mut self,
        counter: &'a Place,
        start: ExpressionId,
        limit: ExpressionId,
        step: ExpressionId,
        exit: Mark,
    ) -> Counting<'a> {
        let span = counter.span;
        let known_step = self.expressions.constant(step);
        let is_upward = known_step.is_some_and(|step| step > 0.0);
        let is_downward = known_step.is_some_and(|step| step < 0.0);
        let start = self.number(start);
        let counting = Counting {
            counter,
            limit: self.fixed(limit),
            step: self.fixed(step),
            is_upward,
        };
        // The start is read twice, which rules out fusing.
        self.emitter.seal();
        self.store(counter, Operand::Number(start));
        let limit = self.number_at(counting.limit, span);
        let step = self.number_at(counting.step, span);
        // Each way skips the body if any of the three is NaN.
        if is_upward {
            self.jump_on(start, Test::LESS_OR_EQUAL.negated(), limit, exit, span);
        } else if is_downward {
            self.jump_on(start, Test::GREATER_OR_EQUAL.negated(), limit, exit, span);
        } else {
            let stands_still = Test::LESS_OR_GREATER.negated();
            self.jump_on(step, stands_still, Register::ZERO, exit, span);
            self.jump_on(start, Test::UNORDERED, limit, exit, span);
            self.emit(Op::JumpIfPast(start, limit, step, exit.0), span);
        }
        counting
    }

    /// Jumps to `target` if the test holds for two registers. It takes no time.
    pub(super) fn jump_on(
        &mut self,
        a: Register,
        test: Test,
        b: Register,
        target: Mark,
        span: Span,
    ) {
        let condition = Condition { test, ticks: false };
        self.emit(Op::JumpIf(a, b, condition, target.0), span);
    }

    /// Keeps a value for NEXT. It belongs to the FOR statement, so recursion overwrites it.
    fn fixed(&mut self, id: ExpressionId) -> Home {
        if let Some(value) = self.expressions.constant(id) {
            return self.registers.constant(value);
        }
        let home = self.registers.new_number(0.0);
        self.assign_number(home, id);
        home
    }

    fn next(&mut self, counting: &Counting, top: Mark, exit: Mark, span: Span) {
        if let Some(Operand::Number(counter)) = self.register_of(counting.counter)
            && let Home::Number(limit) = counting.limit
            && let Home::Number(step) = counting.step
        {
            let next = match self.emitter.only_one_since(top) {
                Some(Op::AddElement(sum, ..) | Op::AddElement2(sum, ..)) if sum != counter => {
                    Op::NextShort(counter, limit, step, top.0)
                }
                Some(Op::Store(..) | Op::Store2(..) | Op::CopyElement(..)) => {
                    Op::NextShort(counter, limit, step, top.0)
                }
                _ if counting.is_upward => Op::NextUp(counter, limit, step, top.0),
                _ => Op::Next(counter, limit, step, top.0),
            };
            return self.emit(next, span);
        }
        self.emit(Op::Tick, span);
        let value = self.registers.temporary();
        self.load(counting.counter, Operand::Number(value));
        let limit = self.number_at(counting.limit, span);
        let step = self.number_at(counting.step, span);
        self.emit(Op::Add(value, value, step), span);
        self.emitter.seal();
        self.store(counting.counter, Operand::Number(value));
        self.emit(Op::JumpIfPast(value, limit, step, exit.0), span);
        self.emit(Op::Jump(top.0), span);
    }
}
