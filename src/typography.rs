//! Decodes and normalises text from files and keyboards, and fits text to a width.

use yore::code_pages::CP1252;

/// Makes a unit of UTF-16 from two bytes.
type ByteOrder = fn([u8; 2]) -> u16;

/// Reads UTF-8, UTF-16 or Windows-1252, with or without a byte order mark.
pub fn decode(bytes: &[u8]) -> String {
    match bytes {
        [0xef, 0xbb, 0xbf, rest @ ..] => String::from_utf8_lossy(rest).into(),
        [0xfe, 0xff, rest @ ..] => from_utf16(rest, u16::from_be_bytes),
        [0xff, 0xfe, rest @ ..] => from_utf16(rest, u16::from_le_bytes),
        _ => match (unmarked_utf16(bytes), str::from_utf8(bytes)) {
            (Some(order), _) => from_utf16(bytes, order),
            (None, Ok(text)) => text.into(),
            (None, Err(_)) => CP1252.decode(bytes).into(),
        },
    }
}

fn from_utf16(bytes: &[u8], order: ByteOrder) -> String {
    let (pairs, odd_byte) = bytes.as_chunks::<2>();
    let mut text = String::from_utf16_lossy(&Vec::from_iter(pairs.iter().copied().map(order)));
    if !odd_byte.is_empty() {
        text.push(char::REPLACEMENT_CHARACTER);
    }
    text
}

/// Mostly ASCII text in UTF-16 has a zero in every other byte.
fn unmarked_utf16(bytes: &[u8]) -> Option<ByteOrder> {
    let (pairs, []) = bytes.as_chunks::<2>() else {
        return None;
    };
    if !bytes.contains(&0) {
        return None;
    }
    let is_mostly_zero =
        |side: usize| pairs.iter().filter(|pair| pair[side] == 0).count() * 2 > pairs.len();
    match (is_mostly_zero(0), is_mostly_zero(1)) {
        (true, false) => Some(u16::from_be_bytes),
        (false, true) => Some(u16::from_le_bytes),
        _ => None,
    }
}

/// Removes any byte order mark and end-of-file mark, and turns every kind of line end into `\n`.
pub fn unify_line_ends(text: &str) -> String {
    let text = without_end_mark(text.trim_start_matches('\u{feff}'));
    if text.is_ascii() && !text.contains('\r') {
        return text.into();
    }
    text.replace("\r\n", "\n")
        .replace(['\r', '\u{2028}', '\u{2029}'], "\n")
}

/// Removes the Ctrl+Z with which DOS ends a file, and any padding or line end after it.
fn without_end_mark(text: &str) -> &str {
    const MARK: char = '\u{1a}';
    let is_padding = |c: char| c == MARK || c == '\0' || c.is_whitespace();
    let tail = text.trim_end_matches(is_padding).len();
    match text[tail..].find(MARK) {
        Some(mark) => &text[..tail + mark],
        None => text,
    }
}

/// Unifies line ends, and undoes what web pages and phones do to spaces, quotes and dashes.
pub fn normalise(text: &str) -> String {
    let text = unify_line_ends(text);
    if text.is_ascii() {
        return text;
    }
    let mut plain = String::with_capacity(text.len());
    for line in text.split_inclusive('\n') {
        let preserves_curly_quotes = curly_quotes_are_quoted(line);
        for c in line.chars() {
            let is_preserved = preserves_curly_quotes && is_curly_quote(c);
            plain.push(if is_preserved { c } else { plain_char(c) });
        }
    }
    plain
}

/// Whether all curly quotes are inside strings, as in `"SAY “HI”"`. Straightening those would end
/// the string.
fn curly_quotes_are_quoted(line: &str) -> bool {
    let pieces = || line.split('"');
    pieces().count() % 2 == 1
        && pieces()
            .step_by(2)
            .all(|outside| !outside.contains(is_curly_quote))
}

fn is_curly_quote(c: char) -> bool {
    matches!(c, '\u{201c}'..='\u{201f}' | '\u{2033}')
}

/// The ASCII character that a typographic one stands for.
pub fn plain_char(c: char) -> char {
    match c {
        '\u{a0}' | '\u{2007}' | '\u{202f}' => ' ',
        '\u{2018}'..='\u{201b}' | '\u{2032}' => '\'',
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        _ if is_curly_quote(c) => '"',
        _ => c,
    }
}

/// Wraps text at spaces, and inside a word only if the word is longer than a line.
pub fn wrap(text: &str, width: usize) -> Vec<String> {
    let options =
        textwrap::Options::new(width.max(1)).word_splitter(textwrap::WordSplitter::NoHyphenation);
    textwrap::wrap(text, options)
        .into_iter()
        .map(String::from)
        .collect()
}

/// At most `width` characters, of which the last is an ellipsis if there were more.
pub fn clipped(text: &str, width: usize) -> String {
    match text.chars().nth(width) {
        Some(_) => text
            .chars()
            .take(width.saturating_sub(1))
            .chain(['…'])
            .collect(),
        None => text.into(),
    }
}

/// Like [`clipped`], but cuts off the start.
pub fn clipped_left(text: &str, width: usize) -> String {
    let reversed: String = text.chars().rev().take(width + 1).collect();
    clipped(&reversed, width).chars().rev().collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_encoding_gives_the_same_text() {
        let text = "PRINT \u{201c}CAF\u{c9}\u{201d}\r\n";
        let utf16 = |mark: &str, to_bytes: fn(u16) -> [u8; 2]| -> Vec<u8> {
            format!("{mark}{text}")
                .encode_utf16()
                .flat_map(to_bytes)
                .collect()
        };
        for bytes in [
            text.as_bytes().to_vec(),
            format!("\u{feff}{text}").into_bytes(),
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
            utf16("", u16::to_le_bytes),
            utf16("", u16::to_be_bytes),
            b"PRINT \x93CAF\xc9\x94\r".to_vec(),
        ] {
            assert_eq!(normalise(&decode(&bytes)), "PRINT \"CAF\u{c9}\"\n");
        }
    }

    #[test]
    fn damaged_text_loses_only_the_damage() {
        assert_eq!(decode(b"\xef\xbb\xbfA\xffB"), "A\u{fffd}B");
        assert_eq!(decode(b"\xff\xfeA\0\0\xd8B\0C"), "A\u{fffd}B\u{fffd}");
        assert_eq!(decode(b"\x80\x81\x9d"), "\u{20ac}\u{81}\u{9d}");
    }

    #[test]
    fn ctrl_z_is_dropped_only_at_the_end() {
        assert_eq!(normalise("END\r\n\u{1a}\u{1a}\0\r\n"), "END\n");
        assert_eq!(normalise("A$=\"\u{1a}\"\n\n"), "A$=\"\u{1a}\"\n\n");
    }

    #[test]
    fn typography_becomes_plain_inside_strings_too() {
        assert_eq!(
            normalise("A$=\"IT\u{2019}S\u{a0}5\u{2013}3\""),
            "A$=\"IT'S 5-3\""
        );
        assert_eq!(normalise("A$=\"HALF\u{201d}"), "A$=\"HALF\"");
    }

    #[test]
    fn curly_quotes_inside_a_straight_string_do_not_end_it() {
        let line = "PRINT \"SAY \u{201c}HI\u{201d}\"";
        assert_eq!(normalise(line), line);
    }
}
