//! Looks up the built-in table for the editor's help. A test writes the reference page from it.

use std::cmp::Reverse;

use super::builtins::{self, Builtin};
use super::lexer::{Kind, Token};

/// The built-in whose keyword is at or before byte `position` of a line that has these tokens.
pub fn at(tokens: &[Token], position: usize) -> Option<&'static Builtin> {
    let mut closed_brackets = 0;
    let mut best: Option<(usize, &Builtin)> = None;
    for (start, token) in tokens.iter().enumerate().rev() {
        let bytes = token.span.bytes();
        if bytes.start > position {
            continue;
        }
        let is_under_cursor = position <= bytes.end;
        let is_call = tokens.get(start + 1).is_some_and(|next| next.word() == "(");
        // A function whose brackets closed before the cursor is not the one being written.
        let is_finished = is_call && closed_brackets > 0;
        if word(token) == ")" && position >= bytes.end {
            closed_brackets += 1;
        } else if is_finished {
            closed_brackets -= 1;
        }

        let begins_statement = start == 0 || matches!(word(&tokens[start - 1]), "THEN" | "ELSE");
        let fitting =
            builtins::all().filter(|builtin| starts_with_keywords_of(&tokens[start..], builtin));
        let fitting = fitting.filter(|builtin| {
            builtin.gives().is_none()
                || is_under_cursor
                || (!is_finished && builtin.form.contains('('))
        });
        let found = fitting.min_by_key(|builtin| {
            let is_out_of_place = builtin.gives().is_none() != begins_statement;
            (Reverse(builtin.leading_keywords().count()), is_out_of_place)
        });
        match (found, best) {
            // The second word of SPRITE PALETTE also starts a built-in of its own.
            (Some(longer), Some((at, _))) if start + longer.leading_keywords().count() > at => {
                return Some(longer);
            }
            (_, Some(_)) => break,
            (Some(found), None) => best = Some((start, found)),
            (None, None) if is_under_cursor || begins_statement => {
                best = builtin_with_keyword(word(token)).map(|row| (start, row));
            }
            (None, None) => {}
        }
    }
    best.map(|(_, builtin)| builtin)
}

/// The token's keyword or sign, where a remark counts as its REM.
fn word(token: &Token) -> &'static str {
    if token.kind == Kind::Remark {
        "REM"
    } else {
        token.word()
    }
}

/// Whether the built-in has leading keywords, and the tokens start with all of them.
fn starts_with_keywords_of(tokens: &[Token], builtin: &Builtin) -> bool {
    let mut words = tokens.iter().map(word);
    let mut keywords = builtin.leading_keywords().peekable();
    keywords.peek().is_some() && keywords.all(|keyword| words.next() == Some(keyword))
}

/// The first built-in that has the keyword anywhere in its form.
fn builtin_with_keyword(wanted: &str) -> Option<&'static Builtin> {
    builtins::all().find(|builtin| builtin.keywords().any(|keyword| keyword == wanted))
}

#[cfg(test)]
mod tests {
    use std::fmt::Write;

    use crate::basic::builtins::TOPICS;

    /// `UPDATE=1 cargo comparison` rewrites the page from its first table on.
    #[test]
    fn the_reference_has_the_tables() {
        let path = concat!(env!("CARGO_MANIFEST_DIR"), "/docs/statements.md");
        let page = std::fs::read_to_string(path).unwrap().replace('\r', "");
        let mut current = page.split("\n## ").next().unwrap().to_owned();
        for (topic, table) in TOPICS {
            writeln!(current, "\n## {topic}\n\n| Form | Does |\n|---|---|").unwrap();
            for builtin in table {
                let help = builtin.help.replace('*', "\\*").replace('$', "\\$");
                writeln!(current, "| `{}` | {help} |", builtin.form).unwrap();
            }
        }
        if std::env::var_os("UPDATE").is_some() {
            return std::fs::write(path, current).unwrap();
        }
        assert!(
            page == current,
            "docs/statements.md is out of date; UPDATE=1 cargo test rewrites it"
        );
    }
}
