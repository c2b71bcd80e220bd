//! Runs a FOR loop whose body is one instruction on an array, such as a clear, a copy or a sum.
//!
//! The instruction is decoded once for all its passes. Whatever is unusual is left to the inner
//! loop: the last tick, the end of the loop, and a subscript that is wrong.

use super::elements::find_element;
use super::inner_loop::is_past;
use crate::basic::bytecode::{Element, ForRegisters, Op, Subscript};
use crate::basic::memory::{Array, Bank};
use crate::basic::number::{floor, whole};
use crate::basic::operand::Register;

/// Runs up to `most` passes, starting and ending at the loop's NEXT, and returns how many it ran.
/// Each pass takes a tick.
#[inline(never)]
pub fn run_passes(
    body: Op,
    for_registers: ForRegisters,
    most: u64,
    mut r: Bank,
    arrays: &mut [Array],
) -> u64 {
    match body {
        Op::Store(a, b) if let Some(passes) = fill(a, b, for_registers, most, &mut r, arrays) => {
            passes
        }
        Op::Store(a, b) => repeat(for_registers, most, r, |r| {
            *find_element(r, arrays, &a)? = r[b];
            Some(())
        }),
        Op::Store2(a, b) => repeat(for_registers, most, r, |r| {
            *find_element(r, arrays, &a)? = r[b];
            Some(())
        }),
        Op::CopyElement(a, b) => repeat(for_registers, most, r, |r| {
            *find_element(r, arrays, &a)? = *find_element(r, arrays, &b)?;
            Some(())
        }),
        Op::AddElement(a, b, c) => repeat(for_registers, most, r, |r| {
            r[a] = r[b] + *find_element(r, arrays, &c)?;
            Some(())
        }),
        Op::AddElement2(a, b, c) => repeat(for_registers, most, r, |r| {
            r[a] = r[b] + *find_element(r, arrays, &c)?;
            Some(())
        }),
        _ => 0,
    }
}

/// Runs the passes of `A(I+offset)=value` by stepping through the array, with no subscript to
/// convert. `None` unless the loop counts upward in small whole numbers, whose sums are exact.
fn fill(
    element: Element<1>,
    value: Register,
    for_registers: ForRegisters,
    most: u64,
    r: &mut Bank,
    arrays: &mut [Array],
) -> Option<u64> {
    let counter = for_registers.counter;
    let limit = r[for_registers.limit];
    let offset = match element.at[0] {
        Subscript { base, offset } if base == counter => offset,
        Subscript { base, offset } if offset == counter => base,
        _ => return None,
    };
    if offset == counter || value == counter || limit.is_nan() {
        return None;
    }
    let offset = small_whole(r[offset])?;
    let step = small_whole(r[for_registers.step]).filter(|&step| step > 0)?;
    let first = usize::try_from(small_whole(r[counter])? + step + offset).ok()?;
    let last = usize::try_from(whole(floor(limit)).saturating_add(offset)).ok()?;

    let list = arrays[usize::from(element.array)].list_mut();
    let (step, end) = (step as usize, list.len().min(last + 1));
    let most = usize::try_from(most).unwrap_or(usize::MAX);
    let value = r[value];
    let mut passes = 0;
    for element in list
        .get_mut(first..end)?
        .iter_mut()
        .step_by(step)
        .take(most)
    {
        *element = value;
        passes += 1;
    }
    if passes > 0 {
        r[counter] += (passes * step) as f32;
    }
    Some(passes as u64)
}

/// The number, if it is whole and fits 16 bits.
fn small_whole(number: f32) -> Option<i32> {
    let whole = number as i16;
    (f32::from(whole) == number).then_some(whole.into())
}

/// Repeats `body`, which must return `None` and change nothing for a pass that it cannot run.
#[inline(always)]
fn repeat(
    for_registers: ForRegisters,
    most: u64,
    mut r: Bank,
    mut body: impl FnMut(&mut Bank) -> Option<()>,
) -> u64 {
    let limit = r[for_registers.limit];
    let step = r[for_registers.step];
    let mut counter = r[for_registers.counter];
    let mut passes = 0;
    while passes < most && !is_past(counter + step, limit, step) {
        r[for_registers.counter] = counter + step;
        if body(&mut r).is_none() {
            r[for_registers.counter] = counter;
            break;
        }
        counter += step;
        passes += 1;
    }
    passes
}
