//! Where a long line breaks when it is unfolded.

use std::ops::Range;

use crate::basic::lexer::Lexer;
use crate::cartridge::analysis::LONGEST_LINE;
use crate::shell::ui::is_in_word;

/// The bytes of each row: a new one at each ELSE, and no break inside a word that fits a row.
pub fn pieces(line: &str, width: usize) -> Vec<Range<usize>> {
    let width = width.max(1);
    let mut ends = Vec::new();
    if line.len() <= LONGEST_LINE && line.chars().count() > width {
        let elses = Lexer::new(line).filter(|token| token.word() == "ELSE");
        ends.extend(
            elses
                .map(|token| token.span.bytes().start)
                .filter(|&start| !line[..start].trim().is_empty()),
        );
    }
    ends.push(line.len());

    let mut pieces = Vec::new();
    let mut start = 0;
    for end in ends {
        while let Some(length) = first_break(&line[start..end], width, line.len() <= LONGEST_LINE) {
            pieces.push(start..start + length);
            start += length;
        }
        pieces.push(start..end);
        start = end;
    }
    pieces
}

/// The length of the first row of `text`, or `None` if all of it fits one row.
fn first_break(text: &str, width: usize, keeps_words_whole: bool) -> Option<usize> {
    if !keeps_words_whole {
        return Some(text.ceil_char_boundary(width)).filter(|&end| end < text.len());
    }
    let (limit, next) = text.char_indices().nth(width)?;
    let row = &text[..limit];
    let after_space = row
        .rfind(' ')
        .map(|space| space + 1)
        .filter(|&end| 2 * end > limit);
    let before_word = if is_in_word(next) {
        row.trim_end_matches(is_in_word).len()
    } else {
        limit
    };
    Some(after_space.unwrap_or(if before_word > 0 { before_word } else { limit }))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rows(line: &str, width: usize) -> Vec<&str> {
        pieces(line, width)
            .into_iter()
            .map(|piece| &line[piece])
            .collect()
    }

    #[test]
    fn a_long_line_breaks_at_each_else_but_not_in_a_string() {
        let line = "IF A THEN B=1 ELSE IF C THEN PRINT \"OR ELSE\" ELSE END";
        assert_eq!(
            rows(line, 40),
            [
                "IF A THEN B=1 ",
                "ELSE IF C THEN PRINT \"OR ELSE\" ",
                "ELSE END"
            ]
        );
        assert_eq!(rows(line, 80), [line]);
    }

    #[test]
    fn only_a_word_longer_than_a_row_is_broken() {
        assert_eq!(
            rows("A=LONGNAME+OTHERNAME", 14),
            ["A=LONGNAME+", "OTHERNAME"]
        );
        assert_eq!(rows("ÉÉÉÉÉ", 2), ["ÉÉ", "ÉÉ", "É"]);
    }
}
