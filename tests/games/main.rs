//! The built-in games and the examples, each played on the real VM.
//!
//! A game's folder holds the tests of its rules, and its playtests with their golden frames.

mod dungeon_escape;
mod listings;
#[path = "../support/playtests.rs"]
mod playtests;
mod text_game;
mod zombie_king;
mod zombie_king_deluxe;
mod zork_house;

#[test]
fn every_playtest_passes() {
    assert!(playtests::pass("tests/games").ends_with(" 0 failed\n"));
}
