//! Listings and playtests as people really save them.

use crate::sandbox::Sandbox;

const LISTING: &str = "A$=\"IT'S A-B \u{c9}\"\nIF A$<>\"\" THEN PRINT A$+\" \"+(3-1)\n";
const PLAYTEST: &str = "program\n| INPUT A$\n| PRINT LEN(A$)-1\n\
    type \"'A-B'\\n\"\nwait 1\nexpect output\n| 'A-B'\n| 4\n";

/// As a word processor leaves it: with curly quotes, dashes and no-break spaces.
fn typeset(text: &str) -> String {
    let mut quotes = ['\u{201c}', '\u{201d}'].into_iter().cycle();
    let typeset = |character| match character {
        '"' => quotes.next().unwrap(),
        '\'' => '\u{2019}',
        '-' => '\u{2013}',
        ' ' => '\u{a0}',
        _ => character,
    };
    text.chars().map(typeset).collect()
}

fn utf16(text: &str, order: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(order).collect()
}

/// The text in each encoding, and with each kind of line end, that an editor may give it.
fn as_saved(text: &str) -> Vec<Vec<u8>> {
    let marked = format!("\u{feff}{}", text.replace('\n', "\r\n"));
    vec![
        text.into(),
        text.trim_end().into(),
        format!("{}\u{1a}", text.replace('\n', "\r\n")).into(),
        format!("{}\u{1a}\u{1a}\n", text.trim_end()).into(),
        text.replace('\n', "\r").into(),
        utf16(&marked, u16::to_le_bytes),
        utf16(&typeset(&marked), u16::to_be_bytes),
        utf16(text, u16::to_le_bytes),
        marked.into(),
        typeset(text).into(),
        yore::code_pages::CP1252
            .encode(&typeset(text))
            .unwrap()
            .into(),
    ]
}

#[test]
fn every_way_to_save_a_listing_gives_the_same_run() {
    let retyped = [
        LISTING.to_lowercase().into(),
        LISTING.replace("IF ", "\tIF\t").into(),
    ];
    for bytes in as_saved(LISTING).into_iter().chain(retyped) {
        Sandbox::new()
            .write("old.doc", bytes)
            .lowres("run old.doc --headless")
            .prints("IT'S A-B \u{c9} 2\n");
    }
}

#[test]
fn every_way_to_save_a_playtest_gives_the_same_result() {
    for bytes in as_saved(PLAYTEST) {
        Sandbox::new()
            .write("case.play", bytes)
            .lowres("test case.play")
            .prints("1 passed, 0 failed\n");
    }
}

#[test]
fn the_transfer_memory_may_end_as_dos_ends_a_file() {
    Sandbox::with_game("RESTORE TRANSFER\nREAD A,B\nPRINT A+B")
        .write("data/transfer.txt", "DATA 1,2\u{1a}")
        .play()
        .prints("3\n");
}

#[test]
fn typed_curly_quotes_and_dashes_become_plain() {
    let typed = typeset("'A-B'\"\"\n");
    Sandbox::with_game("INPUT A$")
        .start("run game.bas --headless")
        .finish(&typed)
        .prints("'A-B'\"\"\n");
}
