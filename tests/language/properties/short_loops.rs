//! A loop of one statement on an array takes a quicker way, which must not show.

use std::time::Duration;

use lowres::Status;
use proptest::prelude::*;
use proptest::sample::select;

use super::{check, power_on};

const BODIES: &[&str] = &[
    "A(I)=I",
    "A(I+1)=A(I)",
    "A(3)=I",
    "A(I)=7",
    "A(I-2)=Q",
    "A(Q+I)=7",
    "A(I+0.5)=7",
    "A(I+I)=7",
    "G(I,2)=I",
    "G(1,I)=S",
    "S=S+A(I)",
    "S=S+G(I,I)",
    "I=I+A(I)",
    "UNKNOWN(I)=1",
];
const RANGES: &[&str] = &[
    "0 TO 20",
    "0 TO 22",
    "-0.5 TO 20 STEP 0.3",
    "19 TO 0 STEP -1",
    "9 TO -3 STEP -Q",
    "1 TO 1",
    "-2 TO 17.5 STEP 3",
    "0.5 TO 20",
    "1 TO 99999",
    "0 TO 9*Q STEP Q",
];

/// With `idle`, the loop has a second statement, which changes nothing and takes no time.
fn listing(range: &str, body: &str, idle: &str) -> String {
    format!(
        "DIM A(21),G(21,21)\nQ=2\nFOR J=0 TO 21\nA(J)=J MOD 3\nG(J,J)=J\nNEXT\n\
         FOR I={range}\n{body}\n{idle}\nNEXT\nR$=\"\"+TIMER+\" \"+I+\" \"+S\n\
         FOR J=0 TO 21\nR$=R$+\" \"+A(J)+G(J,2)+G(1,J)\nNEXT\nPRINT R$"
    )
}

/// What it prints, and its status after each of many short runs.
fn observe(listing: &str, micros: u64) -> (String, Vec<Status>) {
    let mut console = power_on(listing);
    let mut statuses = Vec::new();
    for _ in 0..200 {
        let _ = console.run_for(Duration::from_micros(micros));
        statuses.push(console.status());
    }
    (console.take_transcript(), statuses)
}

#[test]
fn a_short_loop_gives_the_same_values_errors_and_times_as_a_longer_one() {
    let cases = (select(RANGES), select(BODIES), 1..40u64);
    check(1500, cases, |(range, body, micros)| {
        let short = observe(&listing(range, body, ""), micros);
        let longer = observe(&listing(range, body, "Z=0"), micros);
        prop_assert_eq!(short, longer);
        Ok(())
    });
}
