//! Completes keywords, and the names that the program uses.

use std::ops::Bound;

use super::fold::LONGEST_READ;
use crate::basic::keywords;
use crate::basic::lexer::{Kind, Lexer};
use crate::shell::screens::editor::manuscript::Manuscript;
use crate::shell::ui::is_in_word;

const MOST_WORDS: usize = 20;

/// The ways in which the word before the cursor can go on.
pub struct Completion {
    /// Where the word starts.
    pub start: usize,
    /// The program's names, then the keywords.
    pub words: Vec<String>,
    /// The index of the one that has been put in.
    pub taken: Option<usize>,
}

impl Completion {
    pub fn at_cursor(manuscript: &Manuscript) -> Option<Self> {
        let buffer = &manuscript.buffer;
        let line = buffer.line_range(buffer.cursor_line());
        let is_inside_word = buffer.text()[buffer.cursor()..].starts_with(is_in_word);
        if line.len() > LONGEST_READ || is_inside_word || !buffer.selection().is_empty() {
            return None;
        }
        let before = &buffer.text()[line.start..buffer.cursor()];
        let token = Lexer::new(before).last()?;
        if !matches!(token.kind, Kind::Name | Kind::Keyword(_))
            || token.span.bytes().end < before.len()
        {
            return None;
        }
        let typed = before[token.span.bytes()].to_ascii_uppercase();
        let later = manuscript
            .analysis
            .names
            .range::<str, _>((Bound::Excluded(typed.as_str()), Bound::Unbounded));
        let mut words: Vec<String> = later
            .take_while(|name| name.starts_with(&typed))
            .take(MOST_WORDS)
            .cloned()
            .collect();
        let mut keywords: Vec<&str> = keywords::usable()
            .filter(|word| word.starts_with(&typed) && *word != typed)
            .collect();
        keywords.sort_unstable();
        words.extend(keywords.into_iter().map(String::from));
        (!words.is_empty()).then_some(Self {
            start: line.start + token.span.bytes().start,
            words,
            taken: None,
        })
    }

    /// The next word, round and round.
    pub fn take(&mut self) -> &str {
        let index = self.taken.map_or(0, |taken| (taken + 1) % self.words.len());
        self.taken = Some(index);
        &self.words[index]
    }
}
