//! Completes keywords, and the names that a listing uses.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Bound;

use super::{Analysis, LONGEST_LINE, Namespace, Symbol, tokens};
use crate::basic::keywords;
use crate::basic::lexer::Kind;

/// The ways in which the end of a line can go on.
pub struct Completions<'a> {
    /// The offset in the line of the word that they replace, which may be empty.
    pub start: usize,
    /// Names with their symbols, and then keywords.
    pub words: Vec<(&'a str, Option<&'a Symbol>)>,
}

impl Analysis {
    /// Completes `typed`, the start of a line, with at most `most` names. `None` in a string, a
    /// number or a remark.
    pub fn completions(&self, typed: &str, most: usize) -> Option<Completions<'_>> {
        let mut before = Vec::from_iter(tokens(typed));
        let last = before.pop_if(|token| token.span.bytes().end == typed.len());
        let start = match last.map(|token| (token.kind, token.span.bytes().start)) {
            Some((Kind::Name | Kind::Keyword(_), start)) => start,
            Some((Kind::Sign(_), _)) => typed.len(),
            None if typed.len() <= LONGEST_LINE => typed.len(),
            _ => return None,
        };
        let prefix = typed[start..].to_ascii_uppercase();
        let previous = before.last().map_or("", |token| token.word());
        let wants_label = matches!(previous, "GOTO" | "GOSUB" | "RETURN" | "RESTORE");
        let namespaces: &[Namespace] = if wants_label {
            &[Namespace::Label]
        } else {
            &[Namespace::Array, Namespace::Variable]
        };

        let mut names = BTreeMap::new();
        for &namespace in namespaces {
            let from_prefix = (Bound::Included(prefix.as_str()), Bound::Unbounded);
            let found = self.symbols.names(namespace).range::<str, _>(from_prefix);
            let found = found.map(|(name, &index)| (name.as_str(), &self.symbols.all[index]));
            let found = found.take_while(|(name, _)| name.starts_with(&prefix));
            // A half-typed word counts as a name too, and a tune's array is only for the loader.
            let is_real = |&(name, symbol): &(&str, &Symbol)| match self.asset(symbol) {
                Some(_) => namespace != Namespace::Array,
                None => name != prefix || symbol.mention_count > 1,
            };
            names.extend(found.filter(is_real).take(most));
        }
        let names = names.into_iter().take(most);
        let keywords = keywords::usable().filter(|word| word.starts_with(&prefix));
        // Only ELSE may follow a RETURN or RESTORE that has no label.
        let keywords = keywords
            .filter(|word| !wants_label || (*word == "ELSE" && !previous.starts_with("GO")));
        let mut words = Vec::from_iter(names.map(|(name, symbol)| (name, Some(symbol))));
        words.extend(
            BTreeSet::from_iter(keywords)
                .iter()
                .map(|&word| (word, None)),
        );
        Some(Completions { start, words })
    }
}
