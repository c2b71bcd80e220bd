//! Zombie King, played on the real VM through its keys and its screen.

mod balance;
pub mod bot;
mod combat;
mod exploring;
mod game;
mod levels;
mod presentation;
mod referee;
pub mod rules;
mod stray_keys;
mod view;
