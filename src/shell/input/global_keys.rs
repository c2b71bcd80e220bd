//! The keys that work on every screen.

use super::{Keys, Stroke, bind, function, key, letter};

#[derive(Clone, Copy, PartialEq)]
pub enum GlobalAction {
    Commands,
    Mute,
    FullScreen,
    Settings,
    Quit,
    /// Ctrl+C, which quits a terminal unless there is something to copy.
    Interrupt,
    Paste,
}

#[rustfmt::skip]
pub const GLOBAL_KEYS: Keys<GlobalAction> = Keys(&[
    bind(&[function(10), letter('p').control()], GlobalAction::Commands, "More", "a menu of all commands"),
    bind(&[function(4)], GlobalAction::Mute, "Sound off or on", "sound off and on"),
    bind(&[function(11), key(Stroke::Enter).alt()], GlobalAction::FullScreen, "Full screen", "full screen"),
    bind(&[letter('u').control()], GlobalAction::Settings, "Settings", "the settings"),
    bind(&[letter('v').control(), key(Stroke::Insert).shift()], GlobalAction::Paste, "Paste", "paste"),
    bind(&[letter('q').control()], GlobalAction::Quit, "Quit", "save and quit"),
    bind(&[letter('c').control()], GlobalAction::Interrupt, "", ""),
]);
