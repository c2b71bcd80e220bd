//! The interpreter's inner loop. Everything slow or rare happens outside it.
//!
//! Each instruction that calls a function is marked with `cold_path`, even if it is common.
//! Otherwise Rust keeps the loop's state on the stack for all instructions, to survive those calls.

use std::hint::cold_path;
use std::slice;

use super::elements::with_element;
use super::short_loop::run_passes;
use crate::basic::bytecode::{Address, ForRegisters, Op};
use crate::basic::limits;
use crate::basic::memory::{Bank, Memory, Texts};
use crate::basic::number::{divide, floor, is_multiple, is_true, power, remainder, truth, whole};
use crate::basic::program::Program;
use crate::basic::run_error::{RunError, RunResult};
use crate::basic::world::World;
use crate::machine::clock::Micros;
use crate::machine::sprites::Sprite;

/// How much work, in characters copied or searched, is done before the loop returns.
const WORK_LIMIT: u64 = 1 << 20;

/// The program counter, and the stack of GOSUB return addresses.
#[derive(Clone, Default)]
pub struct Position {
    pub address: usize,
    pub returns: Vec<Address>,
}

/// Why the inner loop returned.
pub enum Stop {
    /// It reached a service, which the caller must perform.
    Service(u32),
    /// The last tick has passed, and its instruction has not acted yet.
    OutOfTicks,
    /// A built-in has begun a wait.
    Waiting,
    /// It has done [`WORK_LIMIT`] of work.
    WorkLimitReached,
    Failed(RunError),
    /// It reached a statement at which it was asked to stop.
    AtStatement,
}

/// Runs from `position` for at most `*ticks_left` ticks, which must be at least 1 and run out at
/// the time `end`. Afterwards `position` is the instruction that stopped the loop, or the next one
/// for [`Stop::Waiting`] and [`Stop::WorkLimitReached`].
///
/// It is compiled once for each `stops_at`, so a run that stops nowhere pays nothing for that.
#[inline(never)]
#[expect(
    clippy::too_many_lines,
    reason = "one match keeps the loop's state in registers"
)]
pub fn run(
    program: &Program,
    memory: &mut Memory,
    world: &mut World,
    position: &mut Position,
    ticks_left: &mut u64,
    end: Micros,
    mut stops_at: impl FnMut(usize, &Bank, &Texts) -> bool,
) -> Stop {
    let code = &program.code[..];
    let (mut r, mut texts, mut arrays) = memory.parts();
    let mut rest = code_from(code, position.address);
    let mut ticks = *ticks_left;

    let stop = 'run: loop {
        macro_rules! attempt {
            ($outcome:expr) => {
                match $outcome {
                    Ok(value) => value,
                    Err(error) => break 'run Stop::Failed(error),
                }
            };
        }
        macro_rules! tick {
            ($count:expr) => {{
                ticks -= u64::from($count);
                if ticks == 0 {
                    cold_path();
                    break 'run Stop::OutOfTicks;
                }
            }};
        }
        macro_rules! jump {
            ($target:expr) => {{
                rest = code_from(code, $target as usize);
                continue 'run;
            }};
        }
        // `black_box` forces a real branch, which the processor can predict. A conditional move
        // would make it wait.
        macro_rules! jump_if {
            ($condition:expr, $target:expr) => {{
                if $condition {
                    jump!($target);
                }
                std::hint::black_box(());
            }};
        }
        macro_rules! branch {
            ($comparison:expr, $branch:expr, $target:expr) => {{
                tick!($branch.ticks);
                let holds = $comparison;
                jump_if!(holds == $branch.when, $target);
            }};
        }
        macro_rules! work {
            ($work:expr) => {{
                cold_path();
                $work;
                if texts.budget.work > WORK_LIMIT {
                    cold_path();
                    texts.budget.work = 0;

                    break 'run Stop::WorkLimitReached;
                }
            }};
        }
        macro_rules! load {
            ($element:expr) => {
                attempt!(with_element(&r, arrays, $element, |element| *element))
            };
        }
        macro_rules! store {
            ($element:expr, $value:expr) => {{
                let value = $value;
                attempt!(with_element(&r, arrays, $element, |element| *element = value))
            }};
        }

        if stops_at(code.len() - rest.len(), &r, texts) {
            break Stop::AtStatement;
        }
        // In the browser's player, which is built for size, `expect` would be a call.
        let Some(op) = rest.next() else {
            unreachable!("the code closes with its END");
        };
        match *op {
            Op::Move(a, b) => r[a] = r[b],
            Op::Add(a, b, c) => r[a] = r[b] + r[c],
            Op::Subtract(a, b, c) => r[a] = r[b] - r[c],
            Op::Multiply(a, b, c) => r[a] = r[b] * r[c],
            Op::Divide(a, b, c) => r[a] = attempt!(divide(r[b], r[c])),
            Op::Remainder(a, b, c) => r[a] = attempt!(remainder(r[b], r[c])),
            Op::Power(a, b, c) => {
                cold_path();
                r[a] = power(r[b], r[c])
            }
            Op::And(a, b, c) => r[a] = (whole(r[b]) & whole(r[c])) as f32,
            Op::Or(a, b, c) => r[a] = (whole(r[b]) | whole(r[c])) as f32,
            Op::Xor(a, b, c) => r[a] = (whole(r[b]) ^ whole(r[c])) as f32,
            Op::Compare(a, b, c, comparison) => r[a] = truth(comparison.holds(r[b], r[c])),
            Op::Not(a, b) => r[a] = !whole(r[b]) as f32,
            Op::Negate(a, b) => r[a] = -r[b],
            Op::Floor(a, b) => r[a] = floor(r[b]),
            Op::Absolute(a, b) => r[a] = r[b].abs(),
            Op::Min(a, b, c) => r[a] = if r[b] < r[c] { r[b] } else { r[c] },
            Op::Max(a, b, c) => r[a] = if r[b] < r[c] { r[c] } else { r[b] },
            Op::FloorProduct(a, b, c) => r[a] = floor(r[b] * r[c]),
            Op::FloorDivide(a, b, c) => r[a] = floor(attempt!(divide(r[b], r[c]))),
            Op::AddProduct(a, b, c, d) => r[a] = r[b] + r[c] * r[d],
            Op::SubtractProduct(a, b, c, d) => r[a] = r[b] - r[c] * r[d],
            Op::AddProducts(a, b, c, d, e) => r[a] = r[b] * r[c] + r[d] * r[e],
            Op::SubtractProducts(a, b, c, d, e) => r[a] = r[b] * r[c] - r[d] * r[e],
            Op::AddProductsPlus(a, b, c, d, e, f) => r[a] = r[b] * r[c] + r[d] * r[e] + r[f],
            Op::SubtractProductsPlus(a, b, c, d, e, f) => r[a] = r[b] * r[c] - r[d] * r[e] + r[f],
            Op::AddProductOfThree(a, b, c, d, e) => r[a] = r[b] + r[c] * r[d] * r[e],
            Op::Check(a, low, high) => attempt!(check(r[a], low, high)),

            Op::Load(a, ref b) => r[a] = load!(b),
            Op::Load2(a, ref b) => r[a] = load!(b),
            Op::Store(ref a, b) => store!(a, r[b]),
            Op::Store2(ref a, b) => store!(a, r[b]),
            Op::AddElement(a, b, ref c) => r[a] = r[b] + load!(c),
            Op::AddElement2(a, b, ref c) => r[a] = r[b] + load!(c),
            Op::CopyElement(ref a, ref b) => store!(a, load!(b)),

            Op::Jump(target) => jump!(target),
            Op::JumpIf(a, b, condition, target) => {
                tick!(condition.ticks);
                jump_if!(condition.comparison.holds(r[a], r[b]), target);
            }
            Op::JumpIfLess(a, b, branch, target) => branch!(r[a] < r[b], branch, target),
            Op::JumpIfAtMost(a, b, branch, target) => branch!(r[a] <= r[b], branch, target),
            Op::JumpIfEqual(a, b, branch, target) => branch!(r[a] == r[b], branch, target),
            Op::JumpIfElement(ref a, b, condition, target) => {
                tick!(condition.ticks);
                jump_if!(condition.comparison.holds(load!(a), r[b]), target);
            }
            Op::JumpIfElementLess(ref a, b, branch, to) => branch!(load!(a) < r[b], branch, to),
            Op::JumpIfElementGreater(ref a, b, branch, to) => branch!(load!(a) > r[b], branch, to),
            Op::JumpIfElementEqual(ref a, b, branch, to) => branch!(load!(a) == r[b], branch, to),
            Op::JumpIfMultiple(a, divisor, when, target) => {
                jump_if!(is_multiple(r[a], divisor) == when, target);
            }
            Op::JumpIfTruth(a, when, target) => jump_if!(is_true(r[a]) == when, target),
            Op::JumpIfPast(a, limit, step, target) => {
                jump_if!(is_past(r[a], r[limit], r[step]), target);
            }
            Op::Tick => tick!(true),
            Op::Goto(target) => {
                tick!(true);
                jump!(target);
            }
            Op::Gosub(target) => {
                tick!(true);
                attempt!(position.push_return((code.len() - rest.len()) as Address));
                jump!(target);
            }
            Op::Return => jump!(attempt!(position.pop_return())),
            Op::Next(a, limit, step, target) => {
                tick!(true);
                let counter = r[a] + r[step];
                let limit = r[limit];
                let step = r[step];
                r[a] = counter;
                jump_if!(!is_past(counter, limit, step), target);
            }
            Op::NextUp(a, limit, step, target) => {
                tick!(true);
                let counter = r[a] + r[step];
                let limit = r[limit];
                r[a] = counter;
                jump_if!(!is_past(counter, limit, 1.0), target);
            }
            Op::NextShort(counter, limit, step, target) => {
                cold_path();
                let body = target as usize;
                if !stops_at(body, &r, texts) && !stops_at(body + 1, &r, texts) {
                    let for_registers = ForRegisters {
                        counter,
                        limit,
                        step,
                    };
                    ticks -= run_passes(code[body], for_registers, ticks - 1, r.reborrow(), arrays);
                }
                tick!(true);
                r[counter] += r[step];
                jump_if!(!is_past(r[counter], r[limit], r[step]), body);
            }

            Op::CopyText(a, b) => work!(attempt!(texts.copy(a, b, 0, usize::MAX))),
            Op::MoveText(a, b) => {
                cold_path();
                attempt!(texts.take(a, b))
            }
            Op::Append(a, b) => work!(attempt!(texts.append(a, b))),
            Op::Mid(a, b, c, d) => {
                work!(attempt!(texts.copy(a, b, count(r[c]) - 1, count(r[d]))));
            }
            Op::Right(a, b, c) => work!(attempt!(texts.copy_end(a, b, count(r[c])))),
            Op::Length(a, b) => r[a] = texts[b].len() as i32 as f32,
            Op::Find(a, b, c, d) => work!(r[a] = texts.find(b, c, count(r[d]) - 1) as i32 as f32),
            Op::CompareTexts(a, b, c, comparison) => {
                work!(r[a] = truth(texts.compare(b, c, comparison)));
            }

            Op::SpriteX(a, b) => r[a] = sprite(world, r[b]).position()[0],
            Op::SpriteY(a, b) => r[a] = sprite(world, r[b]).position()[1],
            Op::SpriteImage(a, b) => {
                r[a] = sprite(world, r[b]).shown_image().map_or(-1.0, f32::from)
            }

            Op::Call(number) => {
                cold_path();
                world.machine.clock.now = end - ticks;
                attempt!(program.calls[number as usize].perform(world, memory));
                if world.wait.is_some() {
                    break Stop::Waiting;
                }
                work!((r, texts, arrays) = memory.parts());
            }
            Op::Service(number) => break Stop::Service(number),
        }
    };
    let is_done = matches!(
        stop,
        Stop::Waiting | Stop::WorkLimitReached | Stop::AtStatement
    );
    position.address = code.len() - rest.len() - usize::from(!is_done);
    *ticks_left = ticks;
    stop
}

/// The instructions from `address` on. Indexing gives the tighter native loop, but in the browser's
/// player it would be a call.
#[inline(always)]
fn code_from(code: &[Op], address: usize) -> slice::Iter<'_, Op> {
    if cfg!(target_family = "wasm") {
        let Some(rest) = code.get(address..) else {
            unreachable!("every address is in the code");
        };
        rest.iter()
    } else {
        code[address..].iter()
    }
}

/// Converts an argument that is already checked not to be negative.
#[inline(always)]
pub fn count(number: f32) -> usize {
    whole(number) as usize
}

/// The sprite with a number that is already checked.
#[inline(always)]
fn sprite(world: &World, number: f32) -> &Sprite {
    // A cast to a byte takes the fewest instructions.
    &world.machine.sprites.sprites[usize::from(number as u8)]
}

/// Whether a FOR loop is over.
#[inline(always)]
pub fn is_past(counter: f32, limit: f32, step: f32) -> bool {
    if step > 0.0 {
        counter > limit
    } else {
        step < 0.0 && counter < limit
    }
}

/// Fails unless the whole part of `number` is from `low` to `high`.
#[inline(always)]
fn check(number: f32, low: f32, high: f32) -> RunResult {
    if (low..=high).contains(&number) {
        return Ok(());
    }
    cold_path();
    let (value, low, high) = (whole(number), whole(low), whole(high));
    if low <= value && value <= high {
        Ok(())
    } else {
        Err(out_of_range(value, low, high))
    }
}

#[cold]
#[inline(never)]
fn out_of_range(value: i32, low: i32, high: i32) -> RunError {
    RunError::invalid_parameter(match high {
        i32::MAX => format!("{value} is below {low}"),
        _ => format!("{value} is not from {low} to {high}"),
    })
}

impl Position {
    #[inline(always)]
    fn push_return(&mut self, address: Address) -> RunResult {
        if self.returns.len() == limits::OPEN_GOSUBS {
            return Err(RunError::new(
                "Out of GOSUB stack space: the limit is 129 without their RETURN",
            ));
        }
        self.returns.push(address);
        Ok(())
    }

    #[inline(always)]
    pub fn pop_return(&mut self) -> RunResult<Address> {
        match self.returns.pop() {
            Some(address) => Ok(address),
            None => Err(RunError::new("RETURN without GOSUB")),
        }
    }
}
