//! Searches the transcript for `expect said` and `expect replies`.

use std::collections::BTreeSet;

use crate::timeline::TRANSCRIPT_LIMIT;
use crate::typography::plain_char;

/// How many characters of the transcript a message quotes.
const QUOTE_LIMIT: usize = 400;

/// The transcript in capitals, with one space for each run of white space, and divided into turns.
#[derive(Default)]
pub struct SearchableTranscript {
    text: String,
    /// Where the last match ended.
    start: usize,
    /// Some of the transcript was past the limit, and is lost.
    is_cut_short: bool,
    /// Where in `text` each turn starts, and what was typed to start it.
    turns: Vec<(usize, String)>,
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

    /// Starts a turn. What the program prints from now on is its reply to `typed`.
    pub fn start_turn(&mut self, typed: &str) {
        self.turns.push((self.text.len(), folded(typed)));
    }

    /// The program's reply in each turn, without the echo of what was typed.
    fn replies(&self) -> impl Iterator<Item = &str> {
        let ends = self.turns.iter().skip(1).map(|(start, _)| *start);
        let turns = self.turns.iter().zip(ends.chain([self.text.len()]));
        turns.map(|((start, typed), end)| {
            let said = self.text[*start..end].trim();
            said.strip_prefix(typed.trim()).unwrap_or(said).trim()
        })
    }

    /// Fails unless at least `count` different replies contain `phrase`.
    pub fn expect_replies(&self, count: usize, phrase: &str) -> Result<(), String> {
        let phrase = folded(phrase);
        let replies = self.replies().filter(|reply| reply.contains(&phrase));
        let different: BTreeSet<&str> = replies.collect();
        if different.len() >= count {
            return Ok(());
        }
        if self.is_cut_short {
            return Err(too_long());
        }
        let example = different
            .first()
            .map(|reply| format!(", such as \"{}\"", quote(reply)));
        Err(format!(
            "expected {count} different replies with \"{}\", but found {}{}",
            quote(&phrase),
            different.len(),
            example.unwrap_or_default()
        ))
    }

    /// Checks that `phrase` comes after the last match, or that it does not if `is_wanted` is
    /// false. The next search starts after this match.
    pub fn expect(&mut self, phrase: &str, is_wanted: bool) -> Result<(), String> {
        let folded = folded(phrase);
        let rest = &self.text[self.start..];
        match rest.find(&folded) {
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
