//! Takes the listing out of a game's page.

use std::io::{self, Read};

use flate2::read::GzDecoder;

use super::files::too_large;
use crate::basic::limits;

/// How many of a file's first bytes [`is_page`] looks at.
pub const PAGE_HEAD: usize = 200;

/// Whether a file that starts with these bytes is a page that lowres exported.
pub fn is_page(bytes: &[u8]) -> bool {
    let head = String::from_utf8_lossy(&bytes[..bytes.len().min(PAGE_HEAD)]);
    head.starts_with('<') && head.contains(r#"<meta name="generator" content="lowres">"#)
}

pub fn listing_in(page: &[u8]) -> io::Result<Vec<u8>> {
    let no_game = || io::Error::other("this page holds no game");
    let page = String::from_utf8_lossy(page);
    let digits = page
        .split_once(r#"<script id="game""#)
        .and_then(|(_, rest)| rest.split_once('>'))
        .and_then(|(_, rest)| rest.split('<').next())
        .filter(|digits| !digits.is_empty())
        .ok_or_else(no_game)?;
    let mut listing = Vec::new();
    GzDecoder::new(&from_base85(digits)[..])
        .take(limits::SOURCE_BYTES as u64 + 1)
        .read_to_end(&mut listing)
        .map_err(|error| io::Error::other(format!("the game in this page is damaged ({error})")))?;
    if listing.len() > limits::SOURCE_BYTES {
        return Err(too_large(limits::SOURCE_BYTES));
    }
    if listing.is_empty() {
        return Err(no_game());
    }
    Ok(listing)
}

/// Undoes `export::page::base85`. A wrong digit is caught by gzip's checksum.
fn from_base85(digits: &str) -> Vec<u8> {
    let mut bytes = Vec::new();
    for group in digits.replace('~', "<").as_bytes().chunks(5) {
        let mut number: u64 = 0;
        for place in 0..5 {
            // The highest digit fills a short last group.
            let digit = group
                .get(place)
                .map_or(84, |digit| digit.wrapping_sub(b'('));
            number = number * 85 + u64::from(digit);
        }
        bytes.extend(&(number as u32).to_be_bytes()[..group.len() - 1]);
    }
    bytes
}
