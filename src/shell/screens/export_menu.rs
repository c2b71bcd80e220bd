//! The menu that exports a game.

use crate::cartridge::Cartridge;
use crate::export::{Export, PlayerOptions};
use crate::shell::screen::Context;
use crate::shell::screens::dialogs::Menu;

/// The menu's result.
pub struct ExportGame {
    cartridge: Cartridge,
    format: Export,
    file_name: String,
}

pub fn menu(cartridge: &Cartridge) -> Menu {
    let mut menu = Menu::new(&format!("Export {} as", cartridge.name()));
    for (format, extension, name) in Export::ALL {
        let file_name = format!("{}.{extension}", cartridge.name());
        menu.add(
            name,
            &format!(".{extension}"),
            ExportGame {
                cartridge: cartridge.clone(),
                format,
                file_name,
            },
        );
    }
    menu
}

impl ExportGame {
    pub fn deliver(&self, context: &mut Context) {
        let player = context.outside.packed_player();
        match self
            .format
            .bytes(&self.cartridge, &player, PlayerOptions::default())
        {
            Ok(bytes) => context.deliver("exports", &self.file_name, bytes),
            Err(error) => context.notify(format!(
                "it must compile first, but has an error at {error}"
            )),
        }
    }
}
