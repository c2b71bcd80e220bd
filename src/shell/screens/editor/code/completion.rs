//! Completes keywords, and the names that the program uses.

use crate::shell::screens::editor::program::OpenProgram;
use crate::shell::ui::is_in_word;

const MOST_NAMES: usize = 20;

/// The ways in which the word before the cursor can go on.
pub struct Completion {
    /// Where the word starts.
    pub start: usize,
    /// The program's names, then the keywords.
    pub words: Vec<String>,
    /// The index of the word that has been put into the text.
    pub taken: Option<usize>,
}

impl Completion {
    pub fn at_cursor(program: &OpenProgram) -> Option<Self> {
        let buffer = &program.buffer;
        let line = buffer.line_range(buffer.cursor_line());
        let is_inside_word = buffer.text()[buffer.cursor()..].starts_with(is_in_word);
        if is_inside_word || !buffer.selection().is_empty() {
            return None;
        }
        let before = &buffer.text()[line.start..buffer.cursor()];
        let found = program.analysis.completions(before, MOST_NAMES)?;
        let typed = &before[found.start..];
        let longer = found
            .words
            .iter()
            .filter(|(word, _)| word.len() > typed.len());
        let words = Vec::from_iter(longer.map(|&(word, _)| word.into()));
        (!typed.is_empty() && !words.is_empty()).then_some(Self {
            start: line.start + found.start,
            words,
            taken: None,
        })
    }

    /// Moves on to the next word, and after the last to the first.
    pub fn take(&mut self) -> &str {
        let index = self.taken.map_or(0, |taken| (taken + 1) % self.words.len());
        self.taken = Some(index);
        &self.words[index]
    }
}
