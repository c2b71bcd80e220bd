//! Runs a folder of playtests through `lowres test`, for the tests of the games and the language.

use std::time::Duration;

use assert_cmd::cargo::cargo_bin_cmd;

/// Asserts that every case under the folder passes, and gives the summary that was printed.
#[track_caller]
pub fn pass(folder: &str) -> String {
    // Slow machines get their time: only a hang should fail by the clock.
    let output = cargo_bin_cmd!("lowres")
        .args(["test", "--timeout", "600", folder])
        .timeout(Duration::from_secs(1800))
        .output()
        .unwrap();
    let errors = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success(), "{}\n{errors}", output.status);
    String::from_utf8(output.stdout).unwrap()
}
