//! Text with a cursor, a selection and a history.

use std::ops::Range;

use super::history::{Edit, History};
use crate::timeline::Breakpoints;
use crate::timeline::breakpoints::LineIndex;

/// Which replacements join the last undo step.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Joining {
    None,
    /// More of a word, and the spaces after it.
    Word,
    /// Only more spaces.
    Spaces,
    /// More deleting, a character at a time.
    Deletion,
    /// A group is open, and has no step yet.
    NewGroup,
    Group,
}

impl Joining {
    /// What may join a replacement of this kind. Only what one key does is joined.
    fn after(removed: &str, inserted: &str) -> Self {
        let is_new_line = inserted.trim_end_matches(' ') == "\n";
        match inserted.chars().count() {
            0 if removed.chars().count() == 1 => Self::Deletion,
            _ if is_new_line || inserted == " " => Self::Spaces,
            1 => Self::Word,
            _ => Self::None,
        }
    }
}

/// The text being edited. Positions are byte offsets on character boundaries.
pub struct Buffer {
    text: String,
    line_starts: Vec<usize>,
    cursor: usize,
    /// The other end of the selection.
    anchor: usize,
    history: History,
    joining: Joining,
    /// What the last undo or redo has changed.
    restored: Vec<Range<usize>>,
    revision: u64,
    /// A position in each line that has a breakpoint, so that it moves with the text, and its condition.
    breakpoints: Vec<(usize, Option<String>)>,
}

impl Buffer {
    pub fn new(text: &str) -> Self {
        let mut buffer = Self {
            text: String::new(),
            line_starts: vec![0],
            cursor: 0,
            anchor: 0,
            history: History::default(),
            joining: Joining::None,
            restored: Vec::new(),
            revision: 0,
            breakpoints: Vec::new(),
        };
        buffer.splice(0..0, text);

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
        self.end_step();
    }

    /// What is typed next is undone by itself.
    pub fn end_step(&mut self) {
        if !self.is_in_group() {
            self.joining = Joining::None;
        }
    }

    fn is_in_group(&self) -> bool {
        matches!(self.joining, Joining::NewGroup | Joining::Group)
    }

    /// Replaces a range, and puts the cursor after the new text. A typed word is undone together
    /// with the spaces after it.
    pub fn replace(&mut self, range: Range<usize>, inserted: &str) {
        let (removed, end) = (&self.text[range.clone()], range.start + inserted.len());
        let Some(edit) = Edit::between(range.start, removed, inserted) else {
            return self.move_to(end, false);
        };
        let next = if self.is_in_group() {
            Joining::Group
        } else {
            Joining::after(removed, inserted)
        };
        let joins = match (self.joining, next) {
            (Joining::None, _) => false,
            (Joining::Word, Joining::Spaces) => true,
            (last, next) => last == next,
        };
        self.joining = next;
        self.splice(edit.at..edit.at + edit.removed.len(), &edit.inserted);
        (self.cursor, self.anchor) = (end, end);
        self.restored.clear();
        self.history.add(edit, joins);
        self.history.set_cursor(end);
    }

    /// Replaces a range as a part of the last undo step. The selection stays with its text.
    pub fn amend(&mut self, range: Range<usize>, inserted: &str) {
        let joining = std::mem::replace(&mut self.joining, Joining::Group);
        self.replace_around_selection(range, inserted);
        self.joining = joining;
    }

    /// Replaces a range as a new undo step. The selection stays with its text.
    pub fn replace_elsewhere(&mut self, range: Range<usize>, inserted: &str) {
        self.group(|buffer| buffer.replace_around_selection(range, inserted));
    }

    fn replace_around_selection(&mut self, range: Range<usize>, inserted: &str) {
        let ends = [self.cursor, self.anchor];
        // What is added at the very end is not what the cursor stood before.
        let is_appended = range.start == self.text.len();
        self.replace(range.clone(), inserted);
        [self.cursor, self.anchor] = ends.map(|position| {
            if is_appended {
                position
            } else {
                moved(position, &range, inserted.len())
            }
        });
        self.history.set_cursor(self.cursor);
    }

    /// Makes all the replacements of `change` one step to undo.
    pub fn group<T>(&mut self, change: impl FnOnce(&mut Self) -> T) -> T {
        if self.is_in_group() {
            return change(self);
        }
        self.joining = Joining::NewGroup;
        let result = change(self);
        self.joining = Joining::None;
        result
    }

    pub fn undo(&mut self) {
        self.restored.clear();
        if let Some(step) = self.history.undo().cloned() {
            for edit in step.edits.iter().rev() {
                self.restore(edit.at, &edit.inserted, &edit.removed);
            }
            self.restored.reverse();
            self.move_to(self.restored[0].end, false);
        }
    }

    pub fn redo(&mut self) {
        self.restored.clear();
        if let Some(step) = self.history.redo().cloned() {
            for edit in &step.edits {
                self.restore(edit.at, &edit.removed, &edit.inserted);
            }
            self.move_to(step.cursor, false);
        }
    }

    /// Where the last undo or redo has changed the text: a range for each of the step's replacements,
    /// in the order in which they were first made. Empty if there was nothing to undo or redo.
    pub fn restored(&self) -> &[Range<usize>] {
        &self.restored
    }

    fn restore(&mut self, at: usize, old: &str, new: &str) {
        let range = at..at + old.len();
        for earlier in &mut self.restored {
            *earlier =
                moved(earlier.start, &range, new.len())..moved(earlier.end, &range, new.len());
        }
        self.splice(range, new);
        self.restored.push(at..at + new.len());
    }

    pub fn breakpoints(&self) -> Breakpoints {
        self.breakpoints
            .iter()
            .map(|(position, condition)| (self.line_at(*position) as u32 + 1, condition.clone()))
            .collect()
    }

    pub fn set_breakpoints(&mut self, breakpoints: &Breakpoints) {
        let placed = breakpoints.iter().filter_map(|(&line, condition)| {
            Some((*self.line_starts.get(line as usize - 1)?, condition.clone()))
        });
        self.breakpoints = placed.collect();
    }

    pub fn toggle_breakpoint(&mut self, line: usize) {
        let mut breakpoints = self.breakpoints();
        if breakpoints.remove(&(line as u32 + 1)).is_none() {
            breakpoints.insert(line as u32 + 1, None);
        }
        self.set_breakpoints(&breakpoints);
    }

    /// Takes out the breakpoints of lines that are being replaced by other lines. Returns them as
    /// they lie in `inserted`: on a line with the same text, or else in place if no line is added
    /// or removed.
    fn carry_breakpoints(&mut self, range: &Range<usize>, inserted: &str) -> Breakpoints {
        let first = self.line_at(range.start);
        let old_breaks = self.line_at(range.end) - first;
        if self.breakpoints.is_empty() || old_breaks == 0 || !inserted.contains('\n') {
            return Breakpoints::new();
        }
        let (start, end) = (
            self.line_starts[first],
            self.line_range(first + old_breaks).end,
        );
        let replaced = Vec::from_iter(
            self.breakpoints
                .extract_if(.., |(position, _)| (start..range.end).contains(position)),
        );
        let new = [
            &self.text[start..range.start],
            inserted,
            &self.text[range.end..end],
        ]
        .concat();
        let index = LineIndex::new((first as u32 + 1..).zip(new.split('\n')));
        let has_same_lines = inserted.matches('\n').count() == old_breaks;
        let carried = replaced.into_iter().filter_map(|(position, condition)| {
            let line = self.line_at(position);
            let number = line as u32 + 1;
            let found = index.nearest(self.line(line), number);
            Some((found.or(has_same_lines.then_some(number))?, condition))
        });
        carried.collect()
    }

    fn splice(&mut self, range: Range<usize>, inserted: &str) {
        let carried = self.carry_breakpoints(&range, inserted);
        let last_line = self.line_starts[self.line_at(range.end)];
        self.breakpoints
            .retain(|(position, _)| !(range.start..last_line).contains(position));
        for (position, _) in &mut self.breakpoints {
            *position = moved(*position, &range, inserted.len());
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
        self.text.replace_range(range, inserted);
        for (line, condition) in carried {
            self.breakpoints
                .push((self.line_starts[line as usize - 1], condition));
        }
        self.revision += 1;
    }
}

/// Where a position is after `range` has been replaced by a text of this length.
fn moved(position: usize, range: &Range<usize>, length: usize) -> usize {
    match position.checked_sub(range.end) {
        Some(distance) => range.start + length + distance,
        None => range.start.min(position),
    }
}

pub fn is_in_word(character: char) -> bool {
    character.is_alphanumeric() || matches!(character, '_' | '$')
}
