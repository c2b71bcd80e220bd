//! Compiled, fused and short-circuited code agrees with a plain evaluator.

mod expressions;
mod programs;
mod reference;
mod syntax;
mod values;

use std::cell::Cell;
use std::time::Duration;

use lowres::Status;
use proptest::prelude::*;

use super::{check, run};
use programs::programs;
use syntax::Program;
use values::Stop;

/// Longer than the reference's most statements can take.
const LONG_ENOUGH: Duration = Duration::from_secs(200);

/// Compares all that the programs print, with the clock and RND, and their errors and lines.
fn compare_with_reference(cases: u32, programs: impl Strategy<Value = Program>) {
    let ended = Cell::new(0);
    let failed = Cell::new(0);
    check(cases, programs, |program| {
        let expected = reference::evaluate(&program);
        prop_assume!(!matches!(expected.stop, Some((Stop::Undecided, _))));
        let console = run(&program.listing(), LONG_ENOUGH);
        match (console.status(), expected.stop) {
            (Status::Ended, None) => ended.update(|count| count + 1),
            (Status::Failed(error), Some((Stop::Error(phrase), line)))
                if error.line() == line && error.message().contains(phrase) =>
            {
                failed.update(|count| count + 1);
            }
            (status, stop) => prop_assert!(false, "expected {stop:?}, but got {status:?}"),
        }
        prop_assert_eq!(console.transcript(), expected.transcript);
        Ok(())
    });
    let ended = ended.get();
    let failed = failed.get();
    assert!(
        ended > failed && failed > ended / 20,
        "a poor mix of programs: {ended} ended and {failed} failed"
    );
}

#[test]
fn deep_expressions_agree_with_the_reference() {
    compare_with_reference(700, programs(3, 0));
}

#[test]
fn nested_loops_and_branches_agree_with_the_reference() {
    compare_with_reference(500, programs(1, 2));
}

#[test]
fn compound_conditions_in_loops_agree_with_the_reference() {
    compare_with_reference(500, programs(2, 1));
}
