//! Finds the element of an array of numbers that an instruction names.

use crate::basic::bytecode::{Element, Subscript};
use crate::basic::memory::{Array, Bank};
use crate::basic::run_error::RunResult;

/// Finds an element, and applies `act` to it.
#[inline(always)]
pub fn with_element<T, const N: usize>(
    r: &Bank,
    arrays: &mut [Array],
    element: &Element<N>,
    act: impl Fn(&mut f32) -> T,
) -> RunResult<T> {
    if let Some(element) = find_element(r, arrays, element) {
        return Ok(act(element));
    }
    let subscripts = [sum(r, element.at[0]), sum(r, element.at[N - 1])];
    Err(arrays[usize::from(element.array)].subscript_error(&subscripts[..N]))
}

/// The element, if the array has it.
#[inline(always)]
pub fn find_element<'a, const N: usize>(
    r: &Bank,
    arrays: &'a mut [Array],
    element: &Element<N>,
) -> Option<&'a mut f32> {
    // `N` is 1 or 2. `map` would stay a call in the browser's player, which is built for size.
    let first = sum(r, element.at[0]);
    let last = sum(r, element.at[N - 1]);
    let array = &mut arrays[usize::from(element.array)];
    match N {
        1 => array.list_element(first),
        _ => array.grid_element(first, last),
    }
}

#[inline(always)]
fn sum(r: &Bank, subscript: Subscript) -> f32 {
    r[subscript.base] + r[subscript.offset]
}
