//! Text with a cursor, a selection and a history.

use std::ops::Range;

use crate::timeline::Breakpoints;

/// One step of the undo history: at byte `at`, `inserted` replaced `removed`.
struct Edit {
    at: usize,
    removed: String,
    inserted: String,
}

/// The text being edited. Positions are byte offsets on character boundaries.
pub struct Buffer {
    text: String,
    line_starts: Vec<usize>,
    cursor: usize,
    /// The other end of the selection.
    anchor: usize,
    done: Vec<Edit>,
    undone: Vec<Edit>,
    /// The next typed character may join the last edit.
    is_typing: bool,
    revision: u64,
    /// A position in each line that has a breakpoint, so that they move with the text.
    breakpoints: Vec<usize>,
}

impl Buffer {
    pub fn new(text: &str) -> Self {
        let mut buffer = Self {
            text: String::new(),
            line_starts: vec![0],
            cursor: 0,
            anchor: 0,
            done: Vec::new(),
            undone: Vec::new(),
            is_typing: false,
            revision: 0,
            breakpoints: Vec::new(),
        };
        buffer.splice(0..0, text);
        buffer.move_to(0, false);
        buffer
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn cursor(&self) -> usize {
        self.cursor
    }

    pub fn selection(&self) -> Range<usize> {
        self.cursor.min(self.anchor)..self.cursor.max(self.anchor)
    }

    pub fn line_count(&self) -> usize {
        self.line_starts.len()
    }

    /// The bytes of a line, without its line end.
    pub fn line_range(&self, line: usize) -> Range<usize> {
        self.line_starts[line]
            ..self
                .line_starts
                .get(line + 1)
                .map_or(self.text.len(), |next| next - 1)
    }

    pub fn line(&self, line: usize) -> &str {
        &self.text[self.line_range(line)]
    }

    /// A number that grows with every change.
    pub fn revision(&self) -> u64 {
        self.revision
    }

    pub fn line_at(&self, position: usize) -> usize {
        self.line_starts.partition_point(|&start| start <= position) - 1
    }

    pub fn cursor_line(&self) -> usize {
        self.line_at(self.cursor)
    }

    /// Where the cursor is, counted from 0.
    pub fn line_and_column(&self) -> (usize, usize) {
        let line = self.cursor_line();
        (
            line,
            self.text[self.line_starts[line]..self.cursor]
                .chars()
                .count(),
        )
    }

    pub fn word_at(&self, position: usize) -> Range<usize> {
        let (before, after) = self.text.split_at(self.text.floor_char_boundary(position));
        before.trim_end_matches(is_in_word).len()
            ..self.text.len() - after.trim_start_matches(is_in_word).len()
    }

    pub fn select(&mut self, range: Range<usize>) {
        self.move_to(self.text.floor_char_boundary(range.start), false);
        self.move_to(self.text.floor_char_boundary(range.end), true);
    }

    /// The position nearest to a line and a column.
    pub fn position(&self, line: usize, column: usize) -> usize {
        let range = self.line_range(line.min(self.line_count() - 1));
        self.text[range.clone()]
            .char_indices()
            .nth(column)
            .map_or(range.end, |(offset, _)| range.start + offset)
    }

    /// One character or one word before the cursor.
    pub fn before(&self, by_word: bool) -> usize {
        let before = &self.text[..self.cursor];
        let word_start = if by_word {
            before
                .trim_end_matches(' ')
                .trim_end_matches(is_in_word)
                .len()
        } else {
            self.cursor
        };
        word_start.min(self.text.floor_char_boundary(self.cursor.saturating_sub(1)))
    }

    /// One character or one word after the cursor.
    pub fn after(&self, by_word: bool) -> usize {
        let after = &self.text[self.cursor..];
        let rest = if by_word {
            after.trim_start_matches(' ').trim_start_matches(is_in_word)
        } else {
            after
        };
        (self.text.len() - rest.len()).max(self.text.ceil_char_boundary(self.cursor + 1))
    }

    pub fn move_to(&mut self, position: usize, selects: bool) {
        self.cursor = position;
        self.anchor = if selects { self.anchor } else { position };
        self.is_typing = false;
    }

    /// Replaces a range. The characters of a typed word are undone together.
    pub fn replace(&mut self, range: Range<usize>, inserted: &str) {
        let is_word_character = inserted.chars().count() == 1 && inserted.chars().all(is_in_word);
        let edit = Edit {
            at: range.start,
            removed: self.text[range.clone()].into(),
            inserted: inserted.into(),
        };
        match self.done.last_mut() {
            _ if edit.removed == inserted => return self.move_to(range.end, false),
            Some(last) if self.is_typing && is_word_character && range.is_empty() => {
                last.inserted += inserted
            }
            _ => self.done.push(edit),
        }
        self.undone.clear();
        self.splice(range, inserted);
        self.is_typing = is_word_character;
    }

    pub fn undo(&mut self) {
        if let Some(edit) = self.done.pop() {
            self.splice(edit.at..edit.at + edit.inserted.len(), &edit.removed);
            self.undone.push(edit);
        }
    }

    pub fn redo(&mut self) {
        if let Some(edit) = self.undone.pop() {
            self.splice(edit.at..edit.at + edit.removed.len(), &edit.inserted);
            self.done.push(edit);
        }
    }

    pub fn breakpoints(&self) -> Breakpoints {
        self.breakpoints
            .iter()
            .map(|&position| self.line_at(position) as u32 + 1)
            .collect()
    }

    pub fn set_breakpoints(&mut self, lines: &Breakpoints) {
        let starts = lines
            .iter()
            .filter_map(|&line| self.line_starts.get(line as usize - 1));
        self.breakpoints = starts.copied().collect();
    }

    pub fn toggle_breakpoint(&mut self, line: usize) {
        self.set_breakpoints(&(&self.breakpoints() ^ &Breakpoints::from([line as u32 + 1])));
    }

    fn splice(&mut self, range: Range<usize>, inserted: &str) {
        let last_line = self.line_starts[self.line_at(range.end)];
        self.breakpoints
            .retain(|position| !(range.start..last_line).contains(position));
        for position in &mut self.breakpoints {
            *position = match position.checked_sub(range.end) {
                Some(distance) => range.start + inserted.len() + distance,
                None => range.start.min(*position),
            };
        }
        let first = self.line_at(range.start) + 1;
        let after = self.line_at(range.end) + 1;
        for start in &mut self.line_starts[after..] {
            *start = *start - range.len() + inserted.len();
        }
        let new_starts = inserted
            .match_indices('\n')
            .map(|(end, _)| range.start + end + 1);
        self.line_starts.splice(first..after, new_starts);
        self.move_to(range.start + inserted.len(), false);
        self.text.replace_range(range, inserted);
        self.revision += 1;
    }
}

pub fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}
