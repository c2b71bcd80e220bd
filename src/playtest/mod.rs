//! Playtests: one plain format for tests, headless input and recordings.

mod compare;
pub mod conditions;
mod lettering;
mod parse;
pub mod player;
pub mod recorder;
pub mod runner;
mod said;
pub mod script;
pub mod update;
