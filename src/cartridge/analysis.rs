//! All that is known of a listing without running it. It knows no pixels or keys, so the editor
//! and the debugger share it.

use std::collections::BTreeSet;
use std::ops::{Bound, Range};

use super::Cartridge;
use crate::basic::builtins::Builtin;
use crate::basic::lexer::{self, Kind, Lexer, Token};
use crate::basic::{keywords, reference};
use crate::diagnostic::{Diagnostic, shortened};

/// A longer line gets no colours, help or completion, so that no key waits for it.
pub const LONGEST_LINE: usize = 8 << 10;
const LONGEST_NOTE: usize = 300;
const MOST_COMPLETED_NAMES: usize = 20;

/// What the lexer and the compiler have found in a listing.
pub struct Analysis {
    pub cartridge: Cartridge,
    pub error: Option<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    /// Each label with the index of its line.
    pub labels: Vec<(String, usize)>,
    /// The names of all variables and labels.
    names: BTreeSet<String>,
}

impl Analysis {
    pub fn of(cartridge: Cartridge) -> Self {
        let mut names = BTreeSet::new();
        let mut labels = Vec::new();
        let mut tokens = Lexer::new(cartridge.text()).peekable();
        while let Some(token) = tokens.next() {
            if token.kind == Kind::Name {
                let name = lexer::canonical_name(&cartridge.text()[token.span.bytes()]);
                if tokens.peek().is_some_and(|next| next.word() == ":") {
                    labels.push((name.to_string(), token.span.line as usize - 1));
                }
                if !names.contains(name.as_ref()) {
                    names.insert(name.into_owned());
                }
            }
        }
        let (warnings, error) = match cartridge.check() {
            Ok(warnings) => (warnings, None),
            Err(error) => (Vec::new(), Some(error)),
        };
        Self {
            cartridge,
            error,
            warnings,
            labels,
            names,
        }
    }

    /// The error, or else the first warning about the line with this index.
    pub fn finding_for(&self, line: usize) -> Option<&Diagnostic> {
        let warning = self
            .warnings
            .iter()
            .find(|warning| warning.line() == line + 1);
        self.error.as_ref().or(warning)
    }

    /// Whether the line with this index is above a ROM that has notes.
    pub fn is_in_annotated_program(&self, line: usize) -> bool {
        let layout = self.cartridge.layout();
        line < layout.program_lines && !layout.label.notes.is_empty()
    }

    /// The `REM LINE n:` note that the ROM has for the line with this index.
    pub fn note_on(&self, line: usize) -> Option<String> {
        let layout = self.cartridge.layout();
        let note = layout.label.notes.get(&(line + 1))?;
        (line < layout.program_lines).then(|| shortened(note, LONGEST_NOTE))
    }

    /// Completes the word that ends `typed`, the start of a line. Gives the offset of that word, and
    /// the program's names and then the keywords that begin with it.
    pub fn completions(&self, typed: &str) -> Option<(usize, Vec<String>)> {
        let token = tokens(typed).last()?;
        let bytes = token.span.bytes();
        if !matches!(token.kind, Kind::Name | Kind::Keyword(_)) || bytes.end < typed.len() {
            return None;
        }
        let start = typed[bytes.clone()].to_ascii_uppercase();
        let later = self
            .names
            .range::<str, _>((Bound::Excluded(start.as_str()), Bound::Unbounded));
        let names = later.take_while(|name| name.starts_with(&start));
        let mut words: Vec<String> = names.take(MOST_COMPLETED_NAMES).cloned().collect();
        let keywords = keywords::usable().filter(|word| word.starts_with(&start) && *word != start);
        words.extend(BTreeSet::from_iter(keywords.map(String::from)));
        (!words.is_empty()).then_some((bytes.start, words))
    }
}

/// The tokens of a line, or none if it is too long.
pub fn tokens(line: &str) -> impl Iterator<Item = Token> {
    Lexer::new(if line.len() <= LONGEST_LINE { line } else { "" })
}

/// Each name of a variable or label in a piece of a line, with its bytes.
pub fn names_in(code: &str) -> impl Iterator<Item = (Range<usize>, String)> {
    let spans = tokens(code)
        .filter(|token| token.kind == Kind::Name)
        .map(|token| token.span.bytes());
    spans.map(|bytes| {
        (
            bytes.clone(),
            lexer::canonical_name(&code[bytes]).into_owned(),
        )
    })
}

/// The statement or function that the byte at `offset` in a line belongs to.
pub fn help_at(line: &str, offset: usize) -> Option<&'static Builtin> {
    (line.len() <= LONGEST_LINE)
        .then(|| reference::at(line, offset))
        .flatten()
}
