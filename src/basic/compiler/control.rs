//! Compiles blocks, IF and the loops.

use super::Compiler;
use super::emitter::Mark;
use crate::basic::ast::{Block, Loop};
use crate::basic::bytecode::{Condition, Op};
use crate::basic::expression::{ExpressionId, ExpressionKind, Place};
use crate::basic::operand::{Location, Operand, Register};
use crate::basic::value::Comparison;
use crate::diagnostic::Span;

/// What the compiler needs from a FOR to compile its NEXT.
struct ForLoop<'a> {
    counter: &'a Place,
    limit: Location,
    step: Location,
    /// The step is a constant above 0.
    is_upward: bool,
}

impl Compiler<'_> {
    /// Compiles a block. `close` compiles its closing line, which can reach the block's labels too.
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

    pub(super) fn if_statement(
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

    /// Compiles a loop. The test is at the bottom, so that a pass costs one jump.
    pub(super) fn loop_statement(&mut self, header: &Loop, body: &Block, closing: Span) {
        let top = self.emitter.new_mark();
        let exit = self.emitter.new_mark();
        let for_loop = match *header {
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
            match (for_loop, header) {
                (Some(for_loop), _) => this.next(&for_loop, top, exit, closing),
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
    ) -> ForLoop<'a> {
        let span = counter.span;
        let known_step = self.expressions.constant(step);
        let is_upward = known_step.is_some_and(|step| step > 0.0);
        let is_downward = known_step.is_some_and(|step| step < 0.0);
        let start = self.number(start);
        let for_loop = ForLoop {
            counter,
            limit: self.store_for_next(limit, counter, start),
            step: self.store_for_next(step, counter, start),
            is_upward,
        };
        // The start is read twice, which rules out fusing.
        self.emitter.seal();
        self.store(counter, Operand::Number(start));
        let limit = self.number_at(for_loop.limit, span);
        let step = self.number_at(for_loop.step, span);
        // Each of these cases skips the body if the start, the limit or the step is NaN.
        if is_upward {
            self.jump_on(
                start,
                Comparison::LESS_OR_EQUAL.negated(),
                limit,
                exit,
                span,
            );
        } else if is_downward {
            self.jump_on(
                start,
                Comparison::GREATER_OR_EQUAL.negated(),
                limit,
                exit,
                span,
            );
        } else {
            let stands_still = Comparison::LESS_OR_GREATER.negated();
            self.jump_on(step, stands_still, Register::ZERO, exit, span);
            self.jump_on(start, Comparison::UNORDERED, limit, exit, span);
            self.emit(Op::JumpIfPast(start, limit, step, exit.0), span);
        }
        for_loop
    }

    /// Jumps to `target` if the comparison holds for two registers. It takes no tick.
    pub(super) fn jump_on(
        &mut self,
        a: Register,
        comparison: Comparison,
        b: Register,
        target: Mark,
        span: Span,
    ) {
        let condition = Condition {
            comparison,
            ticks: false,
        };
        self.emit(Op::JumpIf(a, b, condition, target.0), span);
    }

    /// Stores a FOR's limit or step for its NEXT. Each FOR has one such place, so recursion
    /// overwrites it.
    fn store_for_next(&mut self, id: ExpressionId, counter: &Place, start: Register) -> Location {
        if let Some(value) = self.expressions.constant(id) {
            return self.registers.constant(value);
        }
        let location = self.registers.new_number(0.0);
        match &self.expressions[id].kind {
            // The original reads a bare counter only after it has set it.
            ExpressionKind::Place(place)
                if place.name == counter.name
                    && place.subscripts.is_empty()
                    && counter.subscripts.is_empty() =>
            {
                self.emitter.seal();
                self.put(location, Operand::Number(start), counter.span);
            }
            _ => self.assign_number(location, id),
        }
        location
    }

    fn next(&mut self, for_loop: &ForLoop, top: Mark, exit: Mark, span: Span) {
        if let Some(Operand::Number(counter)) = self.register_of(for_loop.counter)
            && let Location::Number(limit) = for_loop.limit
            && let Location::Number(step) = for_loop.step
        {
            let next = match self.emitter.sole_op_since(top) {
                Some(Op::AddElement(sum, ..) | Op::AddElement2(sum, ..)) if sum != counter => {
                    Op::NextShort(counter, limit, step, top.0)
                }
                Some(Op::Store(..) | Op::Store2(..) | Op::CopyElement(..)) => {
                    Op::NextShort(counter, limit, step, top.0)
                }
                _ if for_loop.is_upward => Op::NextUp(counter, limit, step, top.0),
                _ => Op::Next(counter, limit, step, top.0),
            };
            return self.emit(next, span);
        }
        self.emit(Op::Tick, span);
        let value = self.registers.temporary();
        self.load(for_loop.counter, Operand::Number(value));
        let limit = self.number_at(for_loop.limit, span);
        let step = self.number_at(for_loop.step, span);
        self.emit(Op::Add(value, value, step), span);
        self.emitter.seal();
        self.store(for_loop.counter, Operand::Number(value));
        self.emit(Op::JumpIfPast(value, limit, step, exit.0), span);
        self.emit(Op::Jump(top.0), span);
    }
}
