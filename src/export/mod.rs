//! A game as one file to hand to a friend: a page, a PNG cartridge or its listing.

pub mod asset;
pub mod cover;
pub mod page;
mod picture;

use std::path::Path;

use crate::cartridge::Cartridge;
use crate::diagnostic::Diagnostic;
use crate::machine::frame::Frame;
use crate::store::listing;
use cover::CoverMaker;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Export {
    Page,
    Picture,
    Listing,
}

impl Export {
    /// Each with its extension, and its name in the menu.
    pub const ALL: [(Self, &str, &str); 3] = [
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

    /// A page is made only of a program that compiles, since it has no editor to mend one in.
    pub fn bytes(self, cartridge: &Cartridge, player: &str) -> Result<Vec<u8>, Diagnostic> {
        Ok(match self {
            Self::Page => {
                cartridge.check()?;
                page::of_game(cartridge, &cover(cartridge), player).into()
            }
            Self::Picture => {
                listing::in_picture(&picture::of(cartridge, &cover(cartridge)), cartridge.text())
            }
            Self::Listing => cartridge.text().into(),
        })
    }
}

fn cover(cartridge: &Cartridge) -> Frame {
    let mut cover_maker = CoverMaker::of(cartridge);
    loop {
        if let Some(cover) = cover_maker.advance() {
            return cover;
        }
    }
}
