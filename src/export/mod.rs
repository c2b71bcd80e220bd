//! A game as one file to hand to a friend: a page, a PNG cartridge, an archive, an executable or
//! its listing.

pub mod archive;
pub mod asset;
pub mod cover;
pub mod native;
mod options;
pub mod page;
mod picture;

use std::path::Path;

use crate::cartridge::Cartridge;
use crate::diagnostic::Diagnostic;
use crate::machine::frame::Frame;
use crate::store::listing;
use cover::CoverMaker;

pub use options::PlayerOptions;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Export {
    Page,
    Picture,
    Archive,
    Listing,
}

impl Export {
    /// Each export with its extension, and its name in the menu.
    pub const ALL: [(Self, &str, &str); 4] = [
        (Self::Page, "html", "A web page that plays it"),
        (Self::Picture, "png", "A PNG cartridge"),
        (Self::Archive, "zip", "An archive for itch.io"),
        (Self::Listing, "bas", "The listing"),
    ];

    /// The export that a file's extension stands for.
    pub fn of_path(path: &Path) -> Option<Self> {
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
    pub fn bytes(
        self,
        cartridge: &Cartridge,
        player: &str,
        options: PlayerOptions,
    ) -> Result<Vec<u8>, Diagnostic> {
        Ok(match self {
            Self::Page | Self::Archive => {
                cartridge.check()?;
                let cover = cover(cartridge);
                let page = page::of_game(cartridge, &cover, player, options);
                match self {
                    Self::Archive => archive::of(cartridge, &cover, page),
                    _ => page.into(),
                }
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
