//! Runs a FOR loop whose body is one instruction on an array, as clearing, copying and summing are.
//!
//! The instruction is decoded once for all its passes. Whatever is unusual is left to the inner
//! loop: the last tick, the last pass, and any subscript that may be wrong.

use super::elements::quick_element;
use super::inner_loop::is_past;
use crate::basic::bytecode::{Counting, Op};
use crate::basic::memory::{Array, Bank};

/// Makes passes from the loop's NEXT to its NEXT, and gives how many. Each takes a tick.
#[inline(never)]
pub fn make_passes(body: Op, counting: Counting, most: u64, r: Bank, arrays: &mut [Array]) -> u64 {
    match body {
        Op::Store(a, b) => repeat(counting, most, r, |r| {
            *quick_element(r, arrays, &a)? = r[b];
            Some(())
        }),
        Op::Store2(a, b) => repeat(counting, most, r, |r| {
            *quick_element(r, arrays, &a)? = r[b];
            Some(())
        }),
        Op::CopyElement(a, b) => repeat(counting, most, r, |r| {
            *quick_element(r, arrays, &a)? = *quick_element(r, arrays, &b)?;
            Some(())
        }),
        Op::AddElement(a, b, c) => repeat(counting, most, r, |r| {
            r[a] = r[b] + *quick_element(r, arrays, &c)?;
            Some(())
        }),
        Op::AddElement2(a, b, c) => repeat(counting, most, r, |r| {
            r[a] = r[b] + *quick_element(r, arrays, &c)?;
            Some(())
        }),
        _ => 0,
    }
}

/// `body` gives `None`, and changes nothing, for a pass that it cannot make.
#[inline(always)]
fn repeat(
    counting: Counting,
    most: u64,
    mut r: Bank,
    mut body: impl FnMut(&mut Bank) -> Option<()>,
) -> u64 {
    let limit = r[counting.limit];
    let step = r[counting.step];
    let mut counter = r[counting.counter];
    let mut passes = 0;
    while passes < most && !is_past(counter + step, limit, step) {
        r[counting.counter] = counter + step;
        if body(&mut r).is_none() {
            r[counting.counter] = counter;
            break;
        }
        counter += step;
        passes += 1;
    }
    passes
}
