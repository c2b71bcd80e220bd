//! A game as one file to hand to a friend: a page, a PNG cartridge or its listing.

pub mod page;
mod picture;

use std::path::Path;

use super::context::{Context, Outside};
use super::menu::Menu;
use super::screen::Next;
use super::shelf::cover::Exposure;
use crate::cartridge::Cartridge;
use crate::diagnostic::Diagnostic;
use crate::machine::frame::Frame;
use crate::store::listing;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Export {
    Page,
    Picture,
    Listing,
}

impl Export {
    /// Each with its extension, and its name in the menu.
    const ALL: [(Self, &str, &str); 3] = [
        (Self::Page, "html", "A web page that plays it"),
        (Self::Picture, "png", "A PNG cartridge"),
        (Self::Listing, "bas", "The listing"),
    ];

    /// By the file's extension.
    pub fn to(path: &Path) -> Option<Self> {
        let wanted = path.extension()?.to_ascii_lowercase();
        let wanted = if wanted == "htm" {
            "html".into()
        } else {
            wanted
        };
        Self::ALL
            .into_iter()
            .find(|(_, extension, _)| wanted == *extension)
            .map(|(export, ..)| export)
    }

    /// A page is made only of a program that compiles, since its player could not mend it.
    pub fn bytes(
        self,
        cartridge: &Cartridge,
        outside: &dyn Outside,
    ) -> Result<Vec<u8>, Diagnostic> {
        Ok(match self {
            Self::Page => {
                cartridge.check()?;
                page::of_game(cartridge, &cover(cartridge), &outside.packed_player()).into()
            }
            Self::Picture => {
                listing::in_picture(&picture::of(cartridge, &cover(cartridge)), cartridge.text())
            }
            Self::Listing => cartridge.text().into(),
        })
    }
}

fn cover(cartridge: &Cartridge) -> Frame {
    let mut exposure = Exposure::of(cartridge);
    loop {
        if let Some(cover) = exposure.develop() {
            return cover;
        }
    }
}

pub(super) fn menu(cartridge: &Cartridge) -> Menu {
    let mut menu = Menu::new(&format!("Export {} as", cartridge.name()));
    for (export, extension, name) in Export::ALL {
        let cartridge = cartridge.clone();
        menu.add(
            name,
            &format!(".{extension}"),
            move |context: &mut Context| {
                match export.bytes(&cartridge, &*context.outside) {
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
