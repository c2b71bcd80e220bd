//! The transcript as `expect said` reads it: in capitals, with one space for any run of blanks.

use std::collections::BTreeSet;

use crate::timeline::TRANSCRIPT_LIMIT;
use crate::typography::plain_char;

/// How many characters of the transcript a message quotes.
const QUOTED: usize = 400;

#[derive(Default)]
pub struct Said {
    text: String,
    /// Where the last match ended.
    start: usize,
    /// Some of the transcript was past the limit, and is lost.
    is_cut_short: bool,
    /// Where each turn starts, and what was typed there.
    turns: Vec<(usize, String)>,
}

impl Said {
    pub fn hear(&mut self, transcript: &str) {
        if self.text.len() <= TRANSCRIPT_LIMIT {
            append_folded(&mut self.text, transcript);
        } else if !transcript.is_empty() {
            self.is_cut_short = true;
        }
    }

    /// Ends a reply and starts the next.
    pub fn start_turn(&mut self, typed: &str) {
        self.turns.push((self.text.len(), folded(typed)));
    }

    /// What was said in each turn, without the echo of what was typed.
    fn replies(&self) -> impl Iterator<Item = &str> {
        let ends = self.turns.iter().skip(1).map(|(start, _)| *start);
        let turns = self.turns.iter().zip(ends.chain([self.text.len()]));
        turns.map(|((start, typed), end)| {
            let said = self.text[*start..end].trim();
            said.strip_prefix(typed.trim()).unwrap_or(said).trim()
        })
    }

    /// Wants at least `count` different replies that contain `phrase`.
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

    /// Moves past `phrase` if it is wanted and there. An error says what is wrong.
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
    crate::diagnostic::shortened(text.trim(), QUOTED)
}

fn folded(text: &str) -> String {
    let mut folded = String::new();
    append_folded(&mut folded, text);
    folded
}

fn append_folded(folded: &mut String, text: &str) {
    for character in text.chars().map(plain_char) {
        if !character.is_whitespace() {
            folded.extend(character.to_uppercase());
        } else if !folded.ends_with(' ') {
            folded.push(' ');
        }
    }
}
