//! Help at a place: what a word means, and which parameter is being written.

use std::ops::Range;

use super::{Analysis, LONGEST_NOTE, Namespace, Symbol, SymbolKind, tokens};
use crate::basic::builtins::{self, Builtin};
use crate::basic::lexer::{Kind, Token};
use crate::basic::reference;
use crate::diagnostic::shortened;

/// How many REM lines are quoted on either side of a definition.
const MOST_REMARKS: usize = 5;

/// What a word of a listing means.
pub struct Description {
    /// A form, or lines of the listing.
    pub code: String,
    /// A sentence, which quotes nothing of the listing.
    pub about: String,
}

/// The statement or function that is being written.
pub struct Signature {
    pub builtin: &'static Builtin,
    /// The bytes of each parameter in the form.
    pub parameters: Vec<Range<usize>>,
    /// The index of the parameter at the cursor, or past the last if there is none.
    pub active: usize,
}

/// The statement or function that the byte at `offset` in a line belongs to.
pub fn help_at(line: &str, offset: usize) -> Option<&'static Builtin> {
    // Some tokens are changed first, so that a keyword is found only where it gives the help.
    let mut tokens = Vec::from_iter(tokens(line));
    let mut open_brackets = Vec::new();
    for index in 0..tokens.len() {
        let bytes = tokens[index].span.bytes();
        match tokens[index].kind {
            // TO is in many forms, so it takes the help of the statement that it stands in.
            Kind::Keyword("TO") => tokens[index].kind = Kind::Name,
            // `SPRITE X(n)` takes any name that starts with X.
            Kind::Name if index > 0 && is_function(&tokens, index - 1, "SPRITE") => {
                let name = line[bytes].to_ascii_uppercase();
                let initial = ["X", "Y", "I"].into_iter().find(|it| name.starts_with(it));
                tokens[index].kind = initial.map_or(Kind::Name, Kind::Keyword);
            }
            Kind::Sign("(") => open_brackets.push(index),
            // A finished `TEXT WIDTH(s$)` would be taken for the statement TEXT.
            Kind::Sign(")") if bytes.end <= offset => {
                let bracket = open_brackets.pop().unwrap_or(0);
                let start = (bracket.saturating_sub(2)..bracket)
                    .find(|&start| is_function(&tokens, start, tokens[start].word()));
                for token in &mut tokens[start.unwrap_or(bracket)..bracket] {
                    token.kind = Kind::Name;
                }
            }
            _ => {}
        }
    }
    reference::at(&tokens, offset)
}

/// Whether the token at `index` is `keyword`, and starts a function rather than a statement.
fn is_function(tokens: &[Token], index: usize, keyword: &str) -> bool {
    tokens[index].word() == keyword
        && builtins::functions(keyword).next().is_some()
        && index > 0
        && !matches!(tokens[index - 1].word(), "THEN" | "ELSE" | "DEF")
}

impl Analysis {
    /// Describes the name or keyword at `offset`.
    pub fn describe(&self, offset: usize) -> Option<Description> {
        if let Some(mention) = self.symbols.at(offset) {
            return Some(self.describe_symbol(self.symbol(&mention)));
        }
        let (line, offset) = self.line_at(offset);
        let token = tokens(line).find(|token| token.span.bytes().contains(&offset))?;
        let is_on_rem = token.kind == Kind::Remark && offset < token.span.bytes().start + 3;
        let is_word = is_on_rem || matches!(token.kind, Kind::Keyword(_) | Kind::Name);
        let builtin = help_at(line, offset).filter(|_| is_word)?;
        Some(Description {
            code: builtin.form.into(),
            about: builtin.help.into(),
        })
    }

    fn describe_symbol(&self, symbol: &Symbol) -> Description {
        let Some(span) = symbol.definition else {
            return Description {
                code: shortened(&symbol.name, LONGEST_NOTE),
                about: format!("This {} is not defined anywhere.", symbol.noun()),
            };
        };
        let lines = Vec::from_iter(self.cartridge.text().split('\n'));
        let index = span.line as usize - 1;
        let is_remark = |line: &&&str| {
            tokens(line)
                .next()
                .is_some_and(|it| it.kind == Kind::Remark)
        };
        let above = lines[..index].iter().rev().take(MOST_REMARKS);
        let above = above.take_while(is_remark).count();
        // A subroutine is often explained just below its label.
        let is_label = symbol.kind == SymbolKind::Code(Namespace::Label);
        let below = lines[index + 1..].iter().take(MOST_REMARKS);
        let below = below.take_while(|line| is_label && is_remark(line)).count();
        let quoted = lines[index - above..=index + below].iter();
        let quoted = Vec::from_iter(quoted.map(|line| shortened(line.trim(), LONGEST_NOTE)));
        let number = self.asset(symbol).and_then(|asset| asset.number);
        let number = number.map_or(String::new(), |number| format!(" has number {number}, and"));
        Description {
            code: quoted.join("\n"),
            about: format!(
                "This {}{number} is defined in line {}.",
                symbol.noun(),
                span.line
            ),
        }
    }

    /// The statement or function that is being written at `offset`.
    pub fn signature(&self, offset: usize) -> Option<Signature> {
        let (line, offset) = self.line_at(offset);
        // With a blank before the cursor, a finished keyword such as RND is no longer under it.
        let found = help_at(
            &format!("{} {}", &line[..offset], &line[offset..]),
            offset + 1,
        )?;
        let written = words_written(found, &line[..offset])?;
        let forms = builtins::all().filter(|other| {
            other.form == found.form
                || (other.leading_keywords().eq(found.leading_keywords())
                    && other.form.contains('(') == found.form.contains('(')
                    && other.gives() == found.gives())
        });
        forms
            .map(|builtin| Signature::after(builtin, &written))
            .filter(|signature| !signature.parameters.is_empty())
            .min_by_key(|signature| signature.active == signature.parameters.len())
    }
}

/// The keywords and signs among the arguments of a built-in so far, without any in other brackets.
/// `None` in a remark.
fn words_written(builtin: &Builtin, typed: &str) -> Option<Vec<&'static str>> {
    // The statement's own words, and then those in each bracket that is still open.
    let mut levels = vec![Vec::new()];
    for token in tokens(typed) {
        match token.word() {
            _ if token.kind == Kind::Remark => return None,
            "THEN" | "ELSE" => levels = vec![Vec::new()],
            "(" => levels.push(Vec::new()),
            ")" if levels.len() > 1 => _ = levels.pop(),
            word => levels.last_mut()?.push(word),
        }
    }
    let keyword = builtin.keywords().next()?;
    // `SPRITE X(` has one more word before its bracket.
    let opens_call = |level: &Vec<_>| level.iter().rev().take(2).any(|word| *word == keyword);
    let call = levels[..levels.len() - 1].iter().rposition(opens_call);
    let call = call.filter(|_| builtin.form.contains('('));
    Some(levels.swap_remove(call.map_or(0, |outer| outer + 1)))
}

impl Signature {
    /// Follows the separators among `written` through the form of a built-in.
    fn after(builtin: &'static Builtin, written: &[&str]) -> Self {
        let mut end = 0;
        let words = Vec::from_iter(builtin.words().map(|word| {
            let start = end + builtin.form[end..].find(word).unwrap_or_default();
            end = start + word.len();
            (word, start..end)
        }));
        let mut passed = 0;
        let is_separator = |word: &&&str| matches!(**word, "," | ";" | "=" | "TO" | "STEP");
        for separator in written.iter().filter(is_separator) {
            match words[passed..]
                .iter()
                .position(|(word, _)| word == separator)
            {
                Some(distance) => passed += distance + 1,
                None if *separator == "," => passed = words.len(),
                None => {}
            }
        }
        let is_parameter = |(word, _): &&(&str, _)| word.starts_with(char::is_lowercase);
        let parameters = words.iter().filter(is_parameter);
        Self {
            builtin,
            parameters: parameters.map(|(_, bytes)| bytes.clone()).collect(),
            active: words[..passed].iter().filter(is_parameter).count(),
        }
    }
}
