//! The keywords, gathered from the forms in the built-in table.

use std::sync::LazyLock;

use foldhash::HashSet;

use super::{builtins, form};

/// Words that LowRes Coder reserved for later versions.
pub const RESERVED: [&str; 10] = [
    "SUB", "CALL", "UBOUND", "PEEK", "POKE", "BANK", "TEMPO", "TRACE", "HEIGHT", "TILE",
];
/// Words in capitals in a form that programs may still use as names.
const NOT_KEYWORDS: [&str; 4] = ["X", "Y", "I", "TRANSFER"];

static KEYWORDS: LazyLock<HashSet<&'static str>> = LazyLock::new(|| {
    let words = builtins::all().flat_map(|builtin| form::words(builtin.form));
    words
        .filter(|word| form::is_capitals(word) && !NOT_KEYWORDS.contains(word))
        .chain(RESERVED)
        .collect()
});

/// Looks up a word in capitals as a keyword.
pub fn find(word: &str) -> Option<&'static str> {
    KEYWORDS.get(word).copied()
}

/// All keywords but the reserved ones, in no fixed order.
pub fn usable() -> impl Iterator<Item = &'static str> {
    KEYWORDS
        .iter()
        .copied()
        .filter(|keyword| !RESERVED.contains(keyword))
}
