#![no_main]

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| lowres::unstable::kept_game(bytes));
