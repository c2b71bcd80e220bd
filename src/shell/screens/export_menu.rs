//! The menu that exports a game.

use crate::cartridge::Cartridge;
use crate::export::Export;
use crate::shell::screen::{Context, Next};
use crate::shell::screens::dialogs::Menu;

pub fn menu(cartridge: &Cartridge) -> Menu {
    let mut menu = Menu::new(&format!("Export {} as", cartridge.name()));
    for (export, extension, name) in Export::ALL {
        let cartridge = cartridge.clone();
        menu.add(
            name,
            &format!(".{extension}"),
            move |context: &mut Context| {
                match export.bytes(&cartridge, &context.outside.packed_player()) {
                    Ok(bytes) => context.deliver(
                        "exports",
                        &format!("{}.{extension}", cartridge.name()),
                        bytes,
                    ),
                    Err(error) => context.notify(format!(
                        "it must compile first, but has an error at {error}"
                    )),
                }
                Next::Close
            },
        );
    }
    menu
}
