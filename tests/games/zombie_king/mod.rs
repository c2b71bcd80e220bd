//! Zombie King, played on the real VM through its keys and its screen.

mod balance;
mod bot;
mod combat;
mod exploring;
mod game;
mod levels;
mod presentation;
mod referee;
mod rules;
mod stray_keys;
mod view;
