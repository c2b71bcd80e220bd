//! A game's page and its cover as one zip file, which is what itch.io takes.

use std::io::Cursor;

use zip::ZipArchive;

use super::picture;
use crate::cartridge::Cartridge;
use crate::machine::frame::Frame;
use crate::store::archive::pack;
use crate::store::replacing::Format;

const PAGE: &str = "index.html";
const COVER: &str = "cover.png";
/// Marks the zip as an export, since many zip files hold a page.
const COMMENT: &str = "Exported by lowres";

/// A zip to which the user has added files no longer counts as one.
pub const ARCHIVE: Format = Format {
    name: "an archive of a game that lowres exported",
    head: 16 << 20,
    recognises: |bytes| {
        ZipArchive::new(Cursor::new(bytes))
            .is_ok_and(|zip| zip.comment() == COMMENT.as_bytes() && zip.len() == 2)
    },
};

pub fn of(cartridge: &Cartridge, cover: &Frame, page: String) -> Vec<u8> {
    let entries = [
        (PAGE.into(), page.into()),
        (COVER.into(), picture::for_shop(cartridge, cover).to_png()),
    ];
    pack(&entries, COMMENT).expect("memory takes any bytes")
}
