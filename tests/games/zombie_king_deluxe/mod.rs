//! Zombie King Deluxe, played on the real VM through its keys and its screen.

mod balance;
mod bot;
mod game;
mod music;
mod referee;
mod scenes;
mod stray_keys;
mod tiles;
mod view;
