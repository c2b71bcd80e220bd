//! A damaged listing runs or gives an error that names one of its lines. It never panics.

use std::time::Duration;

use lowres::Status;
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use walkdir::WalkDir;

use super::{check, run};

/// Text that is likely to trouble a parser wherever it lands.
const INTRUDERS: &[&str] = &[
    "\n",
    "\r",
    "\"",
    "(",
    ")",
    ",",
    ";",
    ":",
    "$",
    ".",
    "=",
    "-",
    "'",
    "\0",
    "É",
    "😀",
    "\u{a0}",
    "ß",
    " REM ",
    " THEN ",
    " ELSE ",
    " TO ",
    " NOT ",
    "\nEND IF\n",
    "\nNEXT\n",
    "\nDO\n",
    "\nROM:\n",
    "99999999999999999999999999999999999999999",
];

#[derive(Clone, Debug)]
enum Mutation {
    Insert(&'static str),
    Delete(usize),
    /// Puts a piece from elsewhere in the listing in this one's place.
    Replace(Index),
    /// Repeats some pieces, which makes deep nests and long chains.
    Stutter {
        pieces: usize,
        times: usize,
    },
    Truncate,
}

/// Words, numbers and single other characters.
fn pieces(mut listing: &str) -> Vec<&str> {
    let mut pieces = Vec::new();
    while let Some(first) = listing.chars().next() {
        let word = listing
            .find(|c: char| !c.is_ascii_alphanumeric() && c != '_')
            .unwrap_or(listing.len());
        let (piece, rest) = listing.split_at(word.max(first.len_utf8()));
        pieces.push(piece);
        listing = rest;
    }
    pieces
}

fn mutate(listing: &str, mutations: &[(Index, Mutation)]) -> String {
    let mut pieces = pieces(listing);
    for (place, mutation) in mutations {
        // Most of a cartridge is DATA, so aim at its program.
        let program = pieces
            .windows(2)
            .position(|pair| pair == ["ROM", ":"])
            .unwrap_or(pieces.len());
        let at = place.index(program + 40).min(pieces.len());
        let next = |count: usize| at..(at + count).min(pieces.len());
        let (old, new) = match *mutation {
            Mutation::Insert(text) => (next(0), vec![text]),
            Mutation::Delete(count) => (next(count), Vec::new()),
            Mutation::Replace(from) => (
                next(1),
                Vec::from_iter(pieces.get(from.index(program + 1)).copied()),
            ),
            Mutation::Stutter {
                pieces: count,
                times,
            } => (next(0), pieces[next(count)].repeat(times)),
            Mutation::Truncate => (next(pieces.len()), Vec::new()),
        };
        pieces.splice(old, new);
    }
    pieces.concat()
}

#[test]
fn mutated_listings_never_panic() {
    let mut files = Vec::new();
    for entry in WalkDir::new(concat!(env!("CARGO_MANIFEST_DIR"), "/roms")).sort_by_file_name() {
        let path = entry.unwrap().into_path();
        if path.extension() == Some("bas".as_ref()) {
            files.push(path);
        }
    }
    let stutter =
        (1..8_usize, 1..300_usize).prop_map(|(pieces, times)| Mutation::Stutter { pieces, times });
    let mutation = prop_oneof![
        6 => select(INTRUDERS).prop_map(Mutation::Insert),
        4 => (1..6_usize).prop_map(Mutation::Delete),
        6 => any::<Index>().prop_map(Mutation::Replace),
        2 => stutter,
        1 => Just(Mutation::Truncate),
    ];
    check(
        300,
        (select(files), vec((any::<Index>(), mutation), 1..4)),
        |(file, mutations)| {
            let listing = mutate(&std::fs::read_to_string(file).unwrap(), &mutations);
            if let Status::Failed(error) = run(&listing, Duration::from_millis(2)).status() {
                let lines = listing.split(['\n', '\r']).count();
                prop_assert!((1..=lines).contains(&error.line()), "{error}");
            }
            Ok(())
        },
    );
}
