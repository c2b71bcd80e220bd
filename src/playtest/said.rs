//! Searches the transcript for `expect said` and `expect replies`.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use crate::timeline::TRANSCRIPT_LIMIT;
use crate::typography::plain_char;

/// How many characters of the transcript a message quotes.
const QUOTE_LIMIT: usize = 400;

/// The transcript in capitals, with one space for each run of white space, and divided into turns.
#[derive(Clone, Default)]
pub struct SearchableTranscript {
    text: String,
    /// Where the last match ended.
    start: usize,
    /// The phrase that was last not found, and how long `text` was then, so that waiting for a phrase
    /// does not search the same text again and again.
    missed: (String, usize),
    /// Some of the transcript was past the limit, and is lost.
    is_cut_short: bool,
    /// Where in `text` the present turn starts, and what was typed to start it.
    turn: Option<(usize, String)>,
    /// The different replies of the earlier turns, in order and as a set.
    replies: Vec<String>,
    known_replies: HashSet<String>,
    /// For each phrase, so that no reply is searched for it twice.
    searches: HashMap<String, ReplySearch>,
}

/// How far the earlier turns' replies have been searched for a phrase.
#[derive(Clone, Default)]
struct ReplySearch {
    found: usize,
    /// How many replies there were at the last search.
    known: usize,
    /// The indices of those that were not needed then.
    skipped: Vec<Range<usize>>,
}

impl ReplySearch {
    /// Searches, from the newest reply back, until `count` are found or none is left.
    fn advance(&mut self, replies: &[String], phrase: &str, count: usize) {
        self.skipped.push(self.known..replies.len());
        self.known = replies.len();
        while self.found < count
            && let Some(indices) = self.skipped.last_mut()
        {
            match indices.next_back() {
                Some(index) => self.found += usize::from(replies[index].contains(phrase)),
                None => _ = self.skipped.pop(),
            }
        }
    }
}

impl SearchableTranscript {
    /// Adds what the program has printed since the last call.
    pub fn add_output(&mut self, transcript: &str) {
        if self.text.len() <= TRANSCRIPT_LIMIT {
            append_folded(&mut self.text, transcript);
        } else if !transcript.is_empty() {
            self.is_cut_short = true;
        }
    }

    /// The transcript after the last match.
    pub fn unmatched(&self) -> &str {
        self.text[self.start..].trim()
    }

    /// Roughly how many bytes a clone takes.
    pub fn footprint(&self) -> usize {
        3 * self.text.len()
    }

    /// Starts a turn. What the program prints from now on is its reply to `typed`.
    pub fn start_turn(&mut self, typed: &str) {
        if let Some(reply) = self.new_reply().map(String::from) {
            self.known_replies.insert(reply.clone());
            self.replies.push(reply);
        }
        self.turn = Some((self.text.len(), folded(typed)));
    }

    /// The present turn's reply without the echo of what was typed, unless an earlier turn had it.
    fn new_reply(&self) -> Option<&str> {
        let (start, typed) = self.turn.as_ref()?;
        let said = self.text[*start..].trim();
        let reply = said.strip_prefix(typed.trim()).unwrap_or(said).trim();
        (!self.known_replies.contains(reply)).then_some(reply)
    }

    /// Fails unless at least `count` different replies contain `phrase`.
    pub fn expect_replies(&mut self, count: usize, phrase: &str) -> Result<(), String> {
        let phrase = folded(phrase);
        let is_in_present = self
            .new_reply()
            .is_some_and(|reply| reply.contains(&phrase));
        let search = self.searches.entry(phrase.clone()).or_default();
        search.advance(
            &self.replies,
            &phrase,
            count.saturating_sub(is_in_present.into()),
        );
        let found = search.found + usize::from(is_in_present);
        if found >= count {
            return Ok(());
        }
        if self.is_cut_short {
            return Err(too_long());
        }
        let all = self
            .replies
            .iter()
            .map(String::as_str)
            .chain(self.new_reply());
        let example = all
            .filter(|reply| reply.contains(&phrase))
            .min()
            .map(|reply| format!(", such as \"{}\"", quote(reply)));
        Err(format!(
            "expected {count} different replies with \"{}\", but found {}{}",
            quote(&phrase),
            found,
            example.unwrap_or_default()
        ))
    }

    /// Checks that `phrase` comes after the last match, or that it does not if `is_wanted` is
    /// false. The next search starts after this match.
    pub fn expect(&mut self, phrase: &str, is_wanted: bool) -> Result<(), String> {
        let folded = folded(phrase);
        let searched = if self.missed.0 == folded {
            self.missed.1.saturating_sub(folded.len())
        } else {
            0
        };
        let from = self.text.floor_char_boundary(searched).max(self.start);
        let found = self.text[from..]
            .find(&folded)
            .map(|offset| from - self.start + offset);
        if found.is_none() {
            self.missed = (folded.clone(), self.text.len());
        }
        let rest = &self.text[self.start..];
        match found {
            Some(offset) if is_wanted => {
                self.start += offset + folded.len();
                Ok(())
            }
            Some(offset) => Err(format!("the program said \"{}\"", quote(&rest[offset..]))),
            None if self.is_cut_short => Err(too_long()),
            None if is_wanted => Err(format!(
                "the program did not say \"{}\"{}, but \"{}\"",
                quote(&folded),
                if self.start == 0 {
                    ""
                } else {
                    " after the last match"
                },
                quote(rest)
            )),
            None => Ok(()),
        }
    }
}

fn too_long() -> String {
    let limit = TRANSCRIPT_LIMIT >> 20;
    format!("the output is too long to search: the limit is {limit} MiB")
}

fn quote(text: &str) -> String {
    crate::diagnostic::shortened(text.trim(), QUOTE_LIMIT)
}

fn folded(text: &str) -> String {
    let mut folded = String::new();
    append_folded(&mut folded, text);
    folded
}

/// Appends `text` in capitals, with one space for each run of white space.
fn append_folded(folded: &mut String, text: &str) {
    for character in text.chars().map(plain_char) {
        if !character.is_whitespace() {
            folded.extend(character.to_uppercase());
        } else if !folded.ends_with(' ') {
            folded.push(' ');
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn replies_are_counted_once_each_however_the_searches_are_mixed() {
        let mut said = SearchableTranscript::default();
        let mut different = HashSet::new();
        for turn in 0..200 {
            said.start_turn("GO\n");
            let reply = format!("ROOM {}", turn * 7 % 30);
            said.add_output(&format!("GO\n{reply}\n"));
            different.insert(reply);
            let phrase = ["ROOM", "1", "ROOM 2", "GO"][turn % 4];
            let count = different
                .iter()
                .filter(|reply| reply.contains(phrase))
                .count();
            let wanted = [1, count, count + 1][turn % 3];
            assert_eq!(
                said.expect_replies(wanted, phrase).is_ok(),
                wanted <= count,
                "{turn}"
            );
        }
    }
}
