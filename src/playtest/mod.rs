//! Playtests: one plain format for tests, headless input and recordings.

mod compare;
mod parse;
pub mod player;
pub mod recorder;
pub mod runner;
pub mod script;
pub mod update;
