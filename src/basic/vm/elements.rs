//! Finds the element of an array of numbers that an instruction names.

use crate::basic::bytecode::{Element, Subscript};
use crate::basic::memory::{Array, Bank};
use crate::basic::run_error::Outcome;

/// Finds an element, by the quick way if it can, and acts on it.
#[inline(always)]
pub fn with_element<T, const N: usize>(
    r: &Bank,
    arrays: &mut [Array],
    element: &Element<N>,
    act: impl Fn(&mut f32) -> T,
) -> Outcome<T> {
    if let Some(element) = quick_element(r, arrays, element) {
        return Ok(act(element));
    }
    let subscripts = [sum(r, element.at[0]), sum(r, element.at[N - 1])];
    let array = &mut arrays[usize::from(element.array)];
    checked_element(array, &subscripts[..N]).map(act)
}

#[cold]
#[inline(never)]
fn checked_element<'a>(array: &'a mut Array, subscripts: &[f32]) -> Outcome<&'a mut f32> {
    array.number(subscripts)
}

/// With `None` the element may still exist.
#[inline(always)]
pub fn quick_element<'a, const N: usize>(
    r: &Bank,
    arrays: &'a mut [Array],
    element: &Element<N>,
) -> Option<&'a mut f32> {
    // Of one or two. `map` would stay a call in the browser's player, which is built for size.
    let first = sum(r, element.at[0]);
    let last = sum(r, element.at[N - 1]);
    let array = &mut arrays[usize::from(element.array)];
    match N {
        1 => array.quick_in_list(first),
        _ => array.quick_in_grid(first, last),
    }
}

#[inline(always)]
fn sum(r: &Bank, subscript: Subscript) -> f32 {
    r[subscript.base] + r[subscript.offset]
}
