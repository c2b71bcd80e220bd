//! Runs the conformance cases and the project's own playtests through `lowres test`.

use assert_cmd::cargo::cargo_bin_cmd;

fn run(folder: &str) -> String {
    // Slow machines get their time: only a hang should fail by the clock.
    let output = cargo_bin_cmd!("lowres")
        .args(["test", "--timeout", "600", folder])
        .output()
        .unwrap();
    assert!(
        output.status.success(),
        "{}",
        String::from_utf8_lossy(&output.stderr)
    );
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn every_conformance_case_passes() {
    assert_eq!(run("tests/conformance"), "186 passed, 0 failed\n");
}

#[test]
fn every_playtest_passes() {
    assert!(run("tests/playtests").ends_with(" 0 failed\n"));
}
