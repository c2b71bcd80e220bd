//! One HTML file that plays a game, or that is the whole console.

use std::io::Write;

use base64::Engine;
use base64::engine::general_purpose::STANDARD as BASE64;
use flate2::Compression;
use flate2::write::GzEncoder;

use super::PlayerOptions;
use crate::capture::png::Picture;
use crate::cartridge::{BUILT_IN, Cartridge};
use crate::diagnostic::{printable, shortened};
use crate::graphics::resampled;
use crate::machine::frame::Frame;
use crate::store::exported_page::{PAGE_HEAD, is_page};
use crate::store::replacing::Format;

const TEMPLATE: &str = include_str!("../../web/page.html");
const STYLE: &str = include_str!("../../web/page.css");
const LOADER: &str = include_str!("../../web/script/loader.js");
/// The files make one module, in which `start.js` must come last.
const SCRIPT: &str = concat!(
    include_str!("../../web/script/player.js"),
    include_str!("../../web/script/storage.js"),
    include_str!("../../web/script/screen.js"),
    include_str!("../../web/script/sound.js"),
    include_str!("../../web/script/keyboard.js"),
    include_str!("../../web/script/gamepads.js"),
    include_str!("../../web/script/pad.js"),
    include_str!("../../web/script/controls.js"),
    include_str!("../../web/script/pointer.js"),
    include_str!("../../web/script/files.js"),
    include_str!("../../web/script/start.js"),
);
const ICON_SIDE: usize = 64;

pub const PAGE: Format = Format {
    name: "a page that lowres exported",
    head: PAGE_HEAD,
    recognises: is_page,
};

/// Gzip, as the text that `unpack` in the script reads.
pub fn packed(bytes: &[u8]) -> String {
    let mut encoder = GzEncoder::new(Vec::new(), Compression::best());
    let gzip = encoder.write_all(bytes).and_then(|()| encoder.finish());
    base85(&gzip.expect("memory takes any bytes"))
}

/// Five digits for four bytes, which is 6% less than Base64 takes. They run up from
/// `(`, with `~` in place of `<`: every standard alphabet has a `<`, which could end the element.
pub fn base85(bytes: &[u8]) -> String {
    let mut text = String::new();
    for group in bytes.chunks(4) {
        let mut padded = [0; 4];
        padded[..group.len()].copy_from_slice(group);
        let number = u32::from_be_bytes(padded);
        for place in (0..5).rev().take(group.len() + 1) {
            let digit = char::from(b'(' + (number / 85u32.pow(place) % 85) as u8);
            text.push(if digit == '<' { '~' } else { digit });
        }
    }
    text
}

pub fn of_game(
    cartridge: &Cartridge,
    cover: &Frame,
    player: &str,
    options: PlayerOptions,
) -> String {
    let about = cartridge
        .layout()
        .label
        .about
        .as_deref()
        .unwrap_or("A game made with lowres");
    let contents = Contents {
        name: cartridge.name(),
        title: &shortened(&cartridge.title(), 200),
        about: &shortened(about, 400),
        options: &options.to_words(),
        game: &packed(cartridge.text().as_bytes()),
        player,
        ..Contents::default()
    };
    filled(contents, cover)
}

/// `players` has the player of games' pages as well as the console's own, so that it can export them.
/// `lessons` is a teacher's bundle, or empty.
pub fn of_console(unpacker: &str, players: &str, lessons: &str) -> String {
    let (name, listing) = BUILT_IN[0];
    let cover = super::cover(&Cartridge::new(name, listing));
    let contents = Contents {
        title: "lowres",
        about: "A fantasy console for games in BASIC",
        player: unpacker,
        players,
        lessons: &packed(lessons.as_bytes()),
        ..Contents::default()
    };
    filled(contents, &cover)
}

/// What differs from page to page. Each field fills the template's placeholder of its name.
#[derive(Default)]
struct Contents<'a> {
    name: &'a str,
    title: &'a str,
    about: &'a str,
    options: &'a str,
    game: &'a str,
    player: &'a str,
    players: &'a str,
    lessons: &'a str,
}

/// Fills in the template. It makes one pass, so a user's text is never taken for a `{{placeholder}}`.
fn filled(contents: Contents, cover: &Frame) -> String {
    let icon = Picture::of(&Frame::from_shades(resampled(cover, ICON_SIDE, ICON_SIDE)));
    let mut page = String::new();
    let mut rest = TEMPLATE;
    while let Some((text, after)) = rest.split_once("{{")
        && let Some((placeholder, after)) = after.split_once("}}")
    {
        page += text;
        match placeholder {
            "name" => page += &escaped(contents.name),
            "title" => page += &escaped(contents.title),
            "about" => page += &escaped(contents.about),
            "options" => page += contents.options,
            "icon" => page += &BASE64.encode(icon.to_png()),
            "cover" => page += &BASE64.encode(Picture::of(cover).to_png()),
            "style" => page += STYLE,
            "script" => page += &packed(SCRIPT.as_bytes()),
            "loader" => page += LOADER,
            "game" => page += contents.game,
            "player" => page += contents.player,
            "lessons" => page += contents.lessons,
            _ => page += contents.players,
        }
        rest = after;
    }
    page + rest
}

fn escaped(text: &str) -> String {
    quick_xml::escape::escape(printable(text)).into()
}
