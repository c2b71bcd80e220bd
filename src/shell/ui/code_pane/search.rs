//! Finds text in code. Letter case does not count.

use std::ops::Range;

use crate::shell::ui::is_in_word;

#[derive(Default)]
pub struct Search {
    /// With its ASCII letters in capitals. An empty text is found nowhere.
    pub text: String,
    /// A match may not start or end in the middle of a word.
    pub whole_words: bool,
}

impl Search {
    /// Where the matches start that lie within a range of `code`. They do not overlap.
    pub fn starts_in(&self, code: &str, within: Range<usize>) -> Vec<usize> {
        let splits_word =
            |at: usize| code[..at].ends_with(is_in_word) && code[at..].starts_with(is_in_word);
        let capitals = code[within.clone()].to_ascii_uppercase();
        let (mut starts, mut from) = (Vec::new(), 0);
        while !self.text.is_empty()
            && let Some(distance) = capitals[from..].find(&self.text)
        {
            let start = within.start + from + distance;
            if self.whole_words && (splits_word(start) || splits_word(start + self.text.len())) {
                // A whole match may overlap this one, but only from the next word on.
                let rest = &capitals[capitals.ceil_char_boundary(from + distance + 1)..];
                let is_word = code[start..].starts_with(is_in_word);
                from = capitals.len() - rest.trim_start_matches(|c| is_word && is_in_word(c)).len();
            } else {
                starts.push(start);
                from += distance + self.text.len();
            }
        }
        starts
    }
}
