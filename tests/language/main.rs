//! The dialect and the machine: conformance to the original, playtests, sound and properties.

#[path = "../support/playtests.rs"]
mod playtests;
mod properties;
mod sound;

#[test]
fn every_conformance_case_passes() {
    assert_eq!(
        playtests::pass("tests/conformance"),
        "194 passed, 0 failed\n"
    );
}

#[test]
fn every_playtest_passes() {
    assert!(playtests::pass("tests/language/machine").ends_with(" 0 failed\n"));
}
