//! The commented programs that a new one can start from.

use crate::shell::screens::dialogs::Menu;
use crate::store::Destination;

const TEMPLATES: [(&str, &str); 5] = [
    ("Collect the coins", include_str!("coins.bas")),
    ("Move a sprite", include_str!("sprite.bas")),
    ("Text adventure", include_str!("adventure.bas")),
    ("Platformer", include_str!("platformer.bas")),
    ("Empty", include_str!("empty.bas")),
];

/// The menu's result.
pub struct NewProgram {
    pub text: &'static str,
    pub destination: Destination,
}

pub fn menu(destination: Destination) -> Menu {
    let mut menu = Menu::new("Start a new program from");
    for (name, text) in TEMPLATES {
        menu.add(name, "", NewProgram { text, destination });
    }
    menu
}
