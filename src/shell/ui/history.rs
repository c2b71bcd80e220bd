//! The steps that a text can be undone and redone by.

use std::collections::VecDeque;

/// Past this, the oldest steps are forgotten. The last one is kept whatever its size.
const HISTORY_BYTES: usize = 16 << 20;

/// At byte `at`, `inserted` replaced `removed`.
#[derive(Clone)]
pub struct Edit {
    pub at: usize,
    pub removed: String,
    pub inserted: String,
}

impl Edit {
    /// The part of a replacement that differs, if any does.
    pub fn between(at: usize, old: &str, new: &str) -> Option<Self> {
        let start = common_length(old.chars(), new.chars());
        let (old, new) = (&old[start..], &new[start..]);
        let end = common_length(old.chars().rev(), new.chars().rev());
        (old != new).then(|| Self {
            at: at + start,
            removed: old[..old.len() - end].into(),
            inserted: new[..new.len() - end].into(),
        })
    }

    fn bytes(&self) -> usize {
        size_of::<Self>() + self.removed.len() + self.inserted.len()
    }
}

fn common_length(one: impl Iterator<Item = char>, other: impl Iterator<Item = char>) -> usize {
    let same = one.zip(other).take_while(|(one, other)| one == other);
    same.map(|(character, _)| character.len_utf8()).sum()
}

/// The edits that one undo takes back, in the order in which they were made.
#[derive(Clone)]
pub struct Step {
    pub edits: Vec<Edit>,
    /// Where the cursor was afterwards.
    pub cursor: usize,
}

impl Step {
    fn bytes(&self) -> usize {
        self.edits.iter().map(Edit::bytes).sum()
    }
}

#[derive(Default)]
pub struct History {
    steps: VecDeque<Step>,
    /// How many of the steps are done. The rest can be redone.
    done: usize,
    bytes: usize,
}

impl History {
    /// Adds an edit, to the last step if it `joins` that, and forgets what was undone.
    pub fn add(&mut self, edit: Edit, joins: bool) {
        for undone in self.steps.drain(self.done..) {
            self.bytes -= undone.bytes();
        }
        self.bytes += edit.bytes();
        let last = self.steps.pop_back_if(|_| joins);
        let mut edits = last.map_or(Vec::with_capacity(1), |step| step.edits);
        edits.push(edit);
        while self.bytes > HISTORY_BYTES
            && let Some(oldest) = self.steps.pop_front()
        {
            self.bytes -= oldest.bytes();
        }
        self.steps.push_back(Step { edits, cursor: 0 });
        self.done = self.steps.len();
    }

    /// Notes where a redo of the last step is to leave the cursor.
    pub fn set_cursor(&mut self, cursor: usize) {
        if self.done == self.steps.len()
            && let Some(last) = self.steps.back_mut()
        {
            last.cursor = cursor;
        }
    }

    /// The step to take back.
    pub fn undo(&mut self) -> Option<&Step> {
        self.done = self.done.checked_sub(1)?;
        self.steps.get(self.done)
    }

    /// The step to make again.
    pub fn redo(&mut self) -> Option<&Step> {
        let step = self.steps.get(self.done)?;
        self.done += 1;
        Some(step)
    }
}
