//! A string as a running program holds it.

use std::borrow::Cow;
use std::cmp::Ordering;
use std::ops::Range;

use ropey::Rope;

/// Up to this many characters, copying is quicker than sharing.
const LONGEST_COPIED: usize = 2048;
/// A flat text may have this much spare capacity, so that short strings never reallocate.
const SPARE_CHARACTERS: usize = 256;
/// A search for a text up to this long simply tries every position.
const SHORT_SEARCH: usize = 32;

/// A BASIC string. It is a flat vector until a long piece of it would have to be copied. Then it
/// becomes a rope with shared pieces, so that no slice, join or assignment costs in proportion to
/// its length. That conversion is why the source of a copy is borrowed mutably.
#[derive(Clone, Debug)]
pub enum Text {
    Flat(Vec<char>),
    Shared(Rope),
}

impl Default for Text {
    fn default() -> Self {
        Self::Flat(Vec::new())
    }
}

impl Text {
    #[inline(always)]
    pub fn len(&self) -> usize {
        match self {
            Self::Flat(characters) => characters.len(),
            Self::Shared(rope) => length_of(rope),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.len() == 0
    }

    /// Iterates over the characters without copying the text.
    pub fn chars(&self) -> impl Iterator<Item = char> {
        let (flat, rope) = match self {
            Self::Flat(characters) => (&characters[..], None),
            Self::Shared(rope) => (&[][..], Some(rope.chars())),
        };
        flat.iter().copied().chain(rope.into_iter().flatten())
    }

    /// All the characters as one slice.
    pub fn flat(&self) -> Cow<'_, [char]> {
        self.flat_part(0..self.len())
    }

    #[inline(always)]
    pub fn flat_part(&self, range: Range<usize>) -> Cow<'_, [char]> {
        match self {
            Self::Flat(characters) => Cow::Borrowed(&characters[range]),
            Self::Shared(rope) => Cow::Owned(characters_of(rope, range)),
        }
    }

    /// The range of up to `count` characters after the first `skipped`.
    #[inline(always)]
    pub fn range(&self, skipped: usize, count: usize) -> Range<usize> {
        let length = self.len();
        let start = skipped.min(length);
        start..start + count.min(length - start)
    }

    /// A substring as a new text, with no spare capacity.
    #[inline(never)]
    pub fn part(&mut self, range: Range<usize>) -> Self {
        match range.len() {
            ..=LONGEST_COPIED => Self::Flat(self.flat_part(range).into_owned()),
            length if length == self.len() => Self::Shared(self.rope().clone()),
            _ => Self::Shared(self.rope().slice(range).into()),
        }
    }

    /// Replaces this text with a substring of `source`.
    #[inline(always)]
    pub fn assign(&mut self, source: &mut Self, range: Range<usize>) {
        match source {
            Self::Flat(characters) if range.len() <= LONGEST_COPIED => self.set(&characters[range]),
            _ => *self = source.part(range),
        }
    }

    #[inline(always)]
    pub fn set(&mut self, characters: &[char]) {
        match self {
            Self::Flat(own) if own.capacity() <= 2 * characters.len() + SPARE_CHARACTERS => {
                own.clear();
                extend(own, characters);
            }
            _ => self.set_reallocating(characters),
        }
    }

    #[cold]
    fn set_reallocating(&mut self, characters: &[char]) {
        *self = Self::Flat(characters.to_vec());
    }

    #[inline(always)]
    pub fn append(&mut self, end: &mut Self) {
        match (self, end) {
            (Self::Flat(own), Self::Flat(end)) if end.len() <= LONGEST_COPIED => extend(own, end),
            (this, end) => this.append_to_rope(end),
        }
    }

    #[inline(never)]
    fn append_to_rope(&mut self, end: &mut Self) {
        let length = self.len();
        if end.len() <= LONGEST_COPIED {
            self.rope().insert(length, &String::from_iter(end.chars()));
        } else if length <= LONGEST_COPIED {
            let mut joined = end.rope().clone();
            joined.insert(0, &String::from_iter(self.chars()));
            *self = Self::Shared(joined);
        } else {
            self.rope().append(end.rope().clone());
        }
    }

    /// Replaces as many characters as are given, which must all lie within the text.
    pub fn overwrite(&mut self, start: usize, characters: &[char]) {
        let range = start..start + characters.len();
        match self {
            Self::Flat(own) => own[range].copy_from_slice(characters),
            Self::Shared(rope) => {
                rope.remove(range);
                rope.insert(start, &String::from_iter(characters));
            }
        }
    }

    /// The index of the first `sought`, after skipping some characters. An empty text is never found.
    #[inline(always)]
    pub fn find(&self, sought: &Self, skipped: usize) -> Option<usize> {
        let rest = self.range(skipped, usize::MAX);
        let index = match (self, sought) {
            (Self::Flat(own), Self::Flat(sought)) if sought.len() <= SHORT_SEARCH => {
                find_short(&own[rest], sought)
            }
            _ => self.find_in_linear_time(sought, rest),
        };
        Some(skipped + index?)
    }

    /// Uses the standard library's search, which has no quadratic case but needs a copy. The copied
    /// part doubles each round, so an early match stays cheap.
    #[inline(never)]
    fn find_in_linear_time(&self, sought: &Self, within: Range<usize>) -> Option<usize> {
        if sought.is_empty() || sought.len() > within.len() {
            return None;
        }
        let mut reach = sought.len().max(SHORT_SEARCH);
        let sought = String::from_iter(sought.chars());
        loop {
            reach *= 2;
            let start = match self {
                Self::Flat(own) => String::from_iter(&own[self.range(within.start, reach)]),
                Self::Shared(rope) => rope.slice(self.range(within.start, reach)).into(),
            };
            let found = start.find(&sought);
            if found.is_some() || reach >= within.len() {
                return found.map(|byte| start[..byte].chars().count());
            }
        }
    }

    /// Compares by character codes.
    #[inline(always)]
    pub fn compare(&self, other: &Self) -> Ordering {
        match (self, other) {
            (Self::Flat(own), Self::Flat(other)) => own.cmp(other),
            _ => self.compare_with_rope(other),
        }
    }

    /// Avoids the `Ord` of ropey 1.6, which is wrong where two ropes' chunks differ in length.
    #[inline(never)]
    fn compare_with_rope(&self, other: &Self) -> Ordering {
        self.chars().cmp(other.chars())
    }

    /// Converts the text to a rope, if it is not one yet.
    fn rope(&mut self) -> &mut Rope {
        match self {
            Self::Shared(rope) => rope,
            Self::Flat(characters) => {
                *self = Self::Shared(String::from_iter(&*characters).into());
                self.rope()
            }
        }
    }
}

// These two are never inlined, so that the rope's code stays out of the inner loop.
#[inline(never)]
fn length_of(rope: &Rope) -> usize {
    rope.len_chars()
}

#[inline(never)]
fn characters_of(rope: &Rope, range: Range<usize>) -> Vec<char> {
    match range.len() {
        1 => vec![rope.char(range.start)],
        count => rope.chars_at(range.start).take(count).collect(),
    }
}

#[inline(always)]
fn extend(text: &mut Vec<char>, end: &[char]) {
    match *end {
        // Single characters are the most common strings, and too short to be worth a call.
        [only] => text.push(only),
        _ => text.extend_from_slice(end),
    }
}

#[inline(always)]
fn find_short(text: &[char], sought: &[char]) -> Option<usize> {
    match *sought {
        [] => None,
        [only] => text.iter().position(|&character| character == only),
        [first, ..] => text
            .windows(sought.len())
            .position(|window| window[0] == first && window == sought),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::machine::random::Random;

    /// Characters of every width in UTF-8, and the line ends that a rope treats specially.
    const ALPHABET: [char; 6] = ['A', 'é', '€', '🎮', '\r', '\n'];

    #[test]
    fn any_steps_on_flat_and_shared_texts_give_what_plain_vectors_do() {
        let mut random = Random::new(1);
        let mut below = |end: usize| (random.fraction() * end as f32) as usize % end;
        let mut texts: [(Text, Vec<char>); 4] = Default::default();
        let mut shared_steps = 0;
        for _ in 0..4000 {
            texts.swap(0, below(4));
            texts.swap(1, below(4));
            let [(text, plain), (other, other_plain), ..] = &mut texts;
            let most = [2, 40, 3 * LONGEST_COPIED, 20 * LONGEST_COPIED][below(4)];
            let range = other.range(below(most), below(most));
            match below(6) {
                0 if most <= 3 * LONGEST_COPIED => {
                    *plain = (0..below(most)).map(|_| ALPHABET[below(6)]).collect();
                    text.set(plain);
                }
                1 => {
                    *plain = other_plain[range.clone()].to_vec();
                    text.assign(other, range);
                }
                2 => {
                    let target = text.range(below(most), range.len());
                    let source = &other_plain[..target.len()];
                    text.overwrite(target.start, source);
                    plain[target].copy_from_slice(source);
                }
                _ if plain.len() < 20 * LONGEST_COPIED => {
                    plain.extend(&*other_plain);
                    text.append(other);
                }
                _ => {}
            }
            shared_steps += usize::from(matches!(text, Text::Shared(_)));
            assert_eq!((text.len(), &*text.flat()), (plain.len(), &plain[..]));
            assert_eq!(text.compare(other), (*plain).cmp(other_plain));

            let sought = other.part(other.range(below(most), below(most)));
            let skipped = below(plain.len() + 1);
            let found = find_short(&plain[skipped..], &sought.flat());
            assert_eq!(text.find(&sought, skipped), found.map(|at| skipped + at));
        }
        assert!((400..3600).contains(&shared_steps), "{shared_steps}");
    }
}
