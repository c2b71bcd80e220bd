//! Playtests: one plain format for tests, headless input and recordings.

mod compare;
pub mod junit;
mod parse;
pub mod player;
pub mod recorder;
pub mod script;
pub mod suite;
mod update;
