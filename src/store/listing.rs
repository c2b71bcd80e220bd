//! Reads and writes the two kinds of listing file: plain text, and a PNG cartridge.

use std::io::{self, Cursor};

use png::text_metadata::ITXtChunk;

use super::exported_page::is_page;
use crate::basic::limits;
use crate::capture::png::{Picture, SIGNATURE};
use crate::typography;

/// The keyword of the PNG text chunk that holds the listing.
const KEYWORD: &str = "lowres";

pub fn is_picture(bytes: &[u8]) -> bool {
    bytes.starts_with(SIGNATURE)
}

/// Whether the bytes are a PNG with a listing chunk, even a damaged one.
pub fn is_cartridge(bytes: &[u8]) -> bool {
    let start = format!("iTXt{KEYWORD}\0");
    is_picture(bytes)
        && bytes
            .windows(start.len())
            .any(|window| window == start.as_bytes())
}

pub fn is_plain_picture(bytes: &[u8]) -> bool {
    is_picture(bytes) && !is_cartridge(bytes)
}

/// Refuses a file from outside the console that is neither text nor a PNG, or is an exported page.
pub fn require_listing(bytes: &[u8]) -> io::Result<()> {
    if is_page(bytes) {
        return Err(io::Error::other(
            "this is not a listing but a page; Ctrl+O or `lowres insert` takes the game out of it",
        ));
    }
    // A stray control character does not make a listing binary, but a file's header has many.
    let head = typography::decode(&bytes[..bytes.len().min(1024)]);
    let controls = head.matches(|c: char| c.is_ascii_control() && !c.is_whitespace());
    if !is_picture(bytes) && head.contains('\0') && controls.count() >= 4 {
        return Err(io::Error::other(
            "this is not a listing: it is not text, nor a PNG cartridge",
        ));
    }
    Ok(())
}

/// The listing in a file of either kind.
pub fn text_of(bytes: &[u8]) -> io::Result<String> {
    if !is_picture(bytes) {
        return Ok(typography::decode(bytes));
    }
    if !is_cartridge(bytes) {
        return Err(io::Error::other(
            "this PNG has no lowres chunk, so it holds no program; some sites strip that from a \
             cartridge, so ask for the file itself",
        ));
    }
    chunk_text(bytes).map_err(|error| {
        let limit = limits::SOURCE_BYTES >> 20;
        io::Error::other(format!(
            "this PNG cartridge is damaged, or holds more than {limit} MiB ({error})"
        ))
    })
}

fn chunk_text(bytes: &[u8]) -> io::Result<String> {
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info()?;
    let find = |info: &png::Info| {
        info.utf8_text
            .iter()
            .find(|chunk| chunk.keyword == KEYWORD)
            .cloned()
    };
    // An image editor that rewrites the file may move the chunk after the pixels.
    if find(reader.info()).is_none() {
        reader.finish()?;
    }
    let mut chunk = find(reader.info()).ok_or(io::ErrorKind::InvalidData)?;
    chunk.decompress_text_with_limit(limits::SOURCE_BYTES + 1)?;
    Ok(chunk.get_text()?)
}

/// Encodes a PNG cartridge: the picture, with the listing in a text chunk.
pub fn in_picture(picture: &Picture, listing: &str) -> Vec<u8> {
    let mut chunk = ITXtChunk::new(KEYWORD, listing);
    chunk.compressed = true;
    picture.to_png_with(Some(&chunk))
}

/// The bytes of the file `old` with its listing replaced. A PNG cartridge stays one, with the same
/// picture.
pub fn with_text(old: &[u8], listing: &str) -> io::Result<Vec<u8>> {
    if is_picture(old) {
        Ok(in_picture(&Picture::from_png(old)?, listing))
    } else {
        Ok(listing.into())
    }
}
