//! The transcript as `expect said` reads it: in capitals, with one space for any run of blanks.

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
}

impl Said {
    pub fn hear(&mut self, transcript: &str) {
        if self.text.len() <= TRANSCRIPT_LIMIT {
            append_folded(&mut self.text, transcript);
        } else if !transcript.is_empty() {
            self.is_cut_short = true;
        }
    }

    /// Moves past `phrase` if it is wanted and there. An error says what is wrong.
    pub fn expect(&mut self, phrase: &str, is_wanted: bool) -> Result<(), String> {
        let mut folded = String::new();
        append_folded(&mut folded, phrase);
        let rest = &self.text[self.start..];
        match rest.find(&folded) {
            Some(offset) if is_wanted => {
                self.start += offset + folded.len();
                Ok(())
            }
            Some(offset) => Err(format!("the program said \"{}\"", quote(&rest[offset..]))),
            None if self.is_cut_short => Err(format!(
                "the output is too long to search: the limit is {} MiB",
                TRANSCRIPT_LIMIT >> 20
            )),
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

fn quote(text: &str) -> String {
    crate::diagnostic::shortened(text.trim(), QUOTED)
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
