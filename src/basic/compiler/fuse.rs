//! Peephole optimisation: replaces two neighbouring instructions by one that does the same.
//!
//! A temporary is read only once, so the instruction that writes it can merge with the one that
//! reads it.

use super::registers::Registers;
use crate::basic::bytecode::{Branch, Condition, Element, Op, Subscript};
use crate::basic::operand::Register;
use crate::basic::value::Comparison;

/// The fused instruction, if there is one. In this file, `t` is the temporary that `first` writes.
pub fn fuse(first: Op, second: Op, registers: &Registers) -> Option<Op> {
    match first {
        Op::Tick => with_tick(second),
        Op::Add(t, base, offset) if registers.is_temporary(t) => {
            with_subscript(t, Subscript { base, offset }, second)
        }
        Op::Multiply(t, x, y) if registers.is_temporary(t) => with_product(t, x, y, second),
        Op::Divide(t, x, y) if registers.is_temporary(t) => match second {
            Op::Floor(to, from) if from == t => Some(Op::FloorDivide(to, x, y)),
            _ => None,
        },
        Op::AddProducts(t, b, c, d, e) if registers.is_temporary(t) => {
            other_addend(t, second).map(|(to, f)| Op::AddProductsPlus(to, b, c, d, e, f))
        }
        Op::SubtractProducts(t, b, c, d, e) if registers.is_temporary(t) => {
            other_addend(t, second).map(|(to, f)| Op::SubtractProductsPlus(to, b, c, d, e, f))
        }
        Op::Load(t, element) if registers.is_temporary(t) => with_element(t, element, second),
        Op::Load2(t, element) if registers.is_temporary(t) => {
            other_addend(t, second).map(|(to, other)| Op::AddElement2(to, other, element))
        }
        _ => None,
    }
}

/// The quickest instruction that does the same, once nothing more can be fused into it.
pub fn specialise(op: Op) -> Op {
    let (Op::JumpIf(.., condition, _) | Op::JumpIfElement(.., condition, _)) = op else {
        return op;
    };
    let Condition { comparison, ticks } = condition;
    with_built_in_comparison(op, comparison, Branch { when: true, ticks })
        .or_else(|| {
            with_built_in_comparison(op, comparison.negated(), Branch { when: false, ticks })
        })
        .unwrap_or(op)
}

fn with_built_in_comparison(jump: Op, comparison: Comparison, branch: Branch) -> Option<Op> {
    Some(match jump {
        Op::JumpIf(a, b, _, target) => match comparison {
            Comparison::LESS => Op::JumpIfLess(a, b, branch, target),
            Comparison::GREATER => Op::JumpIfLess(b, a, branch, target),
            Comparison::LESS_OR_EQUAL => Op::JumpIfAtMost(a, b, branch, target),
            Comparison::GREATER_OR_EQUAL => Op::JumpIfAtMost(b, a, branch, target),
            Comparison::EQUAL => Op::JumpIfEqual(a, b, branch, target),
            _ => return None,
        },
        Op::JumpIfElement(a, b, _, target) => match comparison {
            Comparison::LESS => Op::JumpIfElementLess(a, b, branch, target),
            Comparison::GREATER => Op::JumpIfElementGreater(a, b, branch, target),
            Comparison::EQUAL => Op::JumpIfElementEqual(a, b, branch, target),
            _ => return None,
        },
        _ => return None,
    })
}

fn with_tick(mut op: Op) -> Option<Op> {
    match &mut op {
        Op::Jump(target) => return Some(Op::Goto(*target)),
        Op::JumpIf(.., condition, _) | Op::JumpIfElement(.., condition, _) if !condition.ticks => {
            condition.ticks = true;
        }
        _ => return None,
    }
    Some(op)
}

fn with_subscript(t: Register, sum: Subscript, mut op: Op) -> Option<Op> {
    let plain = Subscript {
        base: t,
        offset: Register::ZERO,
    };
    let subscript = match &mut op {
        Op::Load(_, element)
        | Op::Store(element, _)
        | Op::AddElement(.., element)
        | Op::JumpIfElement(element, ..) => &mut element.at[0],
        Op::Load2(_, element) | Op::Store2(element, _) | Op::AddElement2(.., element) => {
            element.at.iter_mut().find(|at| **at == plain)?
        }
        _ => return None,
    };
    (std::mem::replace(subscript, sum) == plain).then_some(op)
}

fn with_product(t: Register, x: Register, y: Register, op: Op) -> Option<Op> {
    match op {
        Op::Floor(to, from) if from == t => Some(Op::FloorProduct(to, x, y)),
        Op::Subtract(to, left, right) if right == t => Some(Op::SubtractProduct(to, left, x, y)),
        Op::AddProduct(to, left, z, w) if left == t => Some(Op::AddProducts(to, x, y, z, w)),
        Op::AddProduct(to, left, factor, z) if factor == t => {
            Some(Op::AddProductOfThree(to, left, x, y, z))
        }
        Op::SubtractProduct(to, left, z, w) if left == t => {
            Some(Op::SubtractProducts(to, x, y, z, w))
        }
        _ => other_addend(t, op).map(|(to, other)| Op::AddProduct(to, other, x, y)),
    }
}

fn with_element(t: Register, element: Element<1>, op: Op) -> Option<Op> {
    match op {
        Op::Store(to, from) if from == t => Some(Op::CopyElement(to, element)),
        Op::JumpIf(left, right, condition, target) if left == t => {
            Some(Op::JumpIfElement(element, right, condition, target))
        }
        Op::JumpIf(left, right, condition, target) if right == t => Some(Op::JumpIfElement(
            element,
            left,
            Condition {
                comparison: condition.comparison.mirrored(),
                ..condition
            },
            target,
        )),
        _ => other_addend(t, op).map(|(to, other)| Op::AddElement(to, other, element)),
    }
}

/// If `op` adds `t` to another register, returns the destination and that other register.
fn other_addend(t: Register, op: Op) -> Option<(Register, Register)> {
    match op {
        Op::Add(to, other, addend) | Op::Add(to, addend, other) if addend == t => Some((to, other)),
        _ => None,
    }
}
