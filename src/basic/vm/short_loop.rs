//! Runs a FOR loop whose body is one instruction on an array, such as a clear, a copy or a sum.
//!
//! The instruction is decoded once for all its passes. Whatever is unusual is left to the inner
//! loop: the last tick, the last pass, and any subscript that may be wrong.

use super::elements::fast_element;
use super::inner_loop::is_past;
use crate::basic::bytecode::{ForRegisters, Op};
use crate::basic::memory::{Array, Bank};

/// Runs up to `most` passes, starting and ending at the loop's NEXT, and returns how many it ran.
/// Each pass takes a tick.
#[inline(never)]
pub fn run_passes(
    body: Op,
    for_registers: ForRegisters,
    most: u64,
    r: Bank,
    arrays: &mut [Array],
) -> u64 {
    match body {
        Op::Store(a, b) => repeat(for_registers, most, r, |r| {
            *fast_element(r, arrays, &a)? = r[b];
            Some(())
        }),
        Op::Store2(a, b) => repeat(for_registers, most, r, |r| {
            *fast_element(r, arrays, &a)? = r[b];
            Some(())
        }),
        Op::CopyElement(a, b) => repeat(for_registers, most, r, |r| {
            *fast_element(r, arrays, &a)? = *fast_element(r, arrays, &b)?;
            Some(())
        }),
        Op::AddElement(a, b, c) => repeat(for_registers, most, r, |r| {
            r[a] = r[b] + *fast_element(r, arrays, &c)?;
            Some(())
        }),
        Op::AddElement2(a, b, c) => repeat(for_registers, most, r, |r| {
            r[a] = r[b] + *fast_element(r, arrays, &c)?;
            Some(())
        }),
        _ => 0,
    }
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
