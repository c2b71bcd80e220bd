//! Properties that hold for every program, checked on generated ones.
//!
//! The seed is fixed, so a run is repeatable. For a longer search, set `PROPTEST_CASES`.

mod determinism;
mod differential;
mod drawing;
mod extremes;
mod forms;
mod mutation;
mod short_loops;

use std::time::Duration;

use lowres::{Cartridge, Console};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed, TestCaseResult, TestRunner};

/// Checks `property` on `cases` generated values, and panics with the smallest one that fails.
fn check<S: Strategy>(cases: u32, values: S, property: impl Fn(S::Value) -> TestCaseResult) {
    let mut config = Config {
        rng_seed: RngSeed::Fixed(24),
        failure_persistence: None,
        max_shrink_iters: 20_000,
        max_global_rejects: u32::MAX,
        ..Config::default()
    };
    if std::env::var_os("PROPTEST_CASES").is_none() {
        config.cases = cases;
    }
    if let Err(failure) = TestRunner::new(config).run(&values, property) {
        panic!("{failure}");
    }
}

fn power_on(listing: &str) -> Console {
    Console::new(&Cartridge::new("generated", listing), 0)
}

/// Runs a listing for `limit` at most. An error is left in the console's status.
fn run(listing: &str, limit: Duration) -> Console {
    let mut console = power_on(listing);
    let _ = console.run_for(limit);
    console
}
