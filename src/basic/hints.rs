//! Guesses what the author meant: a misspelling, or a habit from another BASIC.

use super::keywords;
use super::lexer::{Kind, Token};
use crate::diagnostic::{Finding, Span};

/// Comparing longer words would be slow, and no help.
const LONGEST_COMPARED: usize = 64;

const FOREIGN_WORDS: [(&[&str], &str); 8] = [
    (&["ENDIF"], "write END IF, as two words"),
    (&["ELSEIF", "ELSIF", "ELIF"], "write ELSE IF, as two words"),
    (&["ENDWHILE"], "a WHILE loop ends with WEND"),
    (&["BREAK"], "EXIT leaves a loop"),
    (&["STOP"], "END stops the program"),
    (&["SLEEP", "DELAY"], "WAIT takes the time in seconds"),
    (&["LOCATE"], "TEXT x,y,s$ writes at a place"),
    (&["PSET"], "PLOT x,y sets a pixel"),
];

/// The advice for a listing that has line numbers.
pub const LINE_NUMBERS: &str = "leave line numbers out; to jump, put a label such as START: on a line of its own and write GOTO START";

/// The candidate that `word` is most likely a misspelling of.
pub fn nearest<'a>(word: &str, candidates: impl Iterator<Item = &'a str>) -> Option<&'a str> {
    let allowed = if word.len() < 6 { 1 } else { 2 };
    let mut ranked = Vec::new();
    for candidate in candidates {
        if candidate.len() > LONGEST_COMPARED || candidate.len().abs_diff(word.len()) > allowed {
            continue;
        }
        let distance = strsim::osa_distance(word, candidate);
        let is_shorter = candidate.len() < word.len();
        if distance <= allowed {
            ranked.push((distance, is_shorter, candidate));
        }
    }
    let (.., best) = ranked.into_iter().min()?;
    Some(best)
}

/// Advice for a name that stands where a keyword may have been meant.
pub fn for_name(name: &str) -> Option<String> {
    for (words, advice) in FOREIGN_WORDS {
        if words.contains(&name) {
            return Some(advice.into());
        }
    }
    if name.len() <= 2 {
        return None;
    }
    let keyword = nearest(name, keywords::usable())?;
    Some(format!("did you mean {keyword}?"))
}

/// The error for an unexpected token after `previous`, if it is a common mistake.
pub fn for_token(previous: Token, token: Token) -> Option<Finding> {
    let (message, help) = match (previous.kind, token.kind) {
        (_, Kind::OpenText) => (
            "This string has no closing quote",
            "a string ends with \" on the line where it starts",
        ),
        (_, Kind::Stray('\'')) => (
            "An apostrophe (') does not start a comment here",
            "write REM, on a line of its own",
        ),
        (_, Kind::Stray('.')) => ("A number cannot start with a point", "write 0.5, not .5"),
        (_, Kind::Stray('?')) => ("? is not short for PRINT here", "write PRINT"),
        (_, Kind::Stray('!')) => (
            "Unexpected character !",
            "write <> for \"not equal\", and NOT for \"not\"",
        ),
        (_, Kind::Stray('%')) => (
            "Unexpected character %",
            "write MOD for a remainder; a name takes no ending but $",
        ),
        (Kind::Sign("="), Kind::Sign("=")) => ("== is not an operator here", "one = compares"),
        (Kind::Keyword(keyword), Kind::Stray('$')) => {
            return Some(keyword_as_name(keyword, previous.span.join(token.span)));
        }
        (_, Kind::Keyword(keyword)) if keywords::RESERVED.contains(&keyword) => {
            return Some(keyword_as_name(keyword, token.span));
        }
        (_, Kind::Sign(":")) => (
            "A colon (:) does not separate statements here",
            "put each statement, and each label, on a line of its own",
        ),
        (Kind::Keyword("RND"), Kind::Sign("(")) => (
            "RND takes no parameter",
            "write RND alone for 0 <= RND < 1, or INT(RND*N) for 0 to N-1",
        ),
        (Kind::Keyword("GOTO" | "GOSUB" | "THEN" | "ELSE" | "RESTORE"), Kind::Number(_)) => {
            ("There are no line numbers here", LINE_NUMBERS)
        }
        (Kind::Keyword("DO" | "LOOP"), Kind::Keyword("WHILE" | "UNTIL")) => (
            "DO ... LOOP takes no condition",
            "write WHILE c ... WEND, or REPEAT ... UNTIL c",
        ),
        (Kind::Keyword("END"), Kind::Keyword("WHILE")) => (
            "END WHILE is not a statement",
            "a WHILE loop ends with WEND",
        ),
        _ => return None,
    };
    Some(Finding::new(token.span, message).with_help(help))
}

/// Advice for a failed statement that seems to show words without their quotes.
pub fn for_unquoted_words(statement: &[Token]) -> Option<&'static str> {
    let (first, rest) = statement.split_first()?;
    let kinds = Vec::from_iter(rest.iter().map(|token| token.kind));
    let is_prose = kinds
        .windows(2)
        .any(|pair| pair == [Kind::Name, Kind::Name])
        || matches!(kinds[..], [.., Kind::Name, Kind::Stray('!' | '?' | '.')]);
    let has_quotes = kinds.contains(&Kind::Text) || kinds.contains(&Kind::OpenText);
    match first.word() {
        _ if has_quotes || !is_prose => None,
        "PRINT" => Some("put words in quotes, as in PRINT \"HELLO WORLD\""),
        "TEXT" => Some("put words in quotes, as in TEXT 0,0,\"HELLO WORLD\""),
        "INPUT" => Some("put the question in quotes, as in INPUT \"YOUR NAME\";N$"),
        _ => None,
    }
}

/// The error for a keyword where a name should stand.
pub fn keyword_as_name(keyword: &str, span: Span) -> Finding {
    let message = if keywords::RESERVED.contains(&keyword) {
        format!("Reserved keyword {keyword}")
    } else {
        format!("{keyword} is a keyword, so it cannot be a name")
    };
    Finding::new(span, message).with_help(format!(
        "choose another name, such as {}_",
        keyword.trim_end_matches('$')
    ))
}

/// The error for an undefined label, suggesting the nearest of those `defined`.
pub fn undefined_label<'a>(
    name: &str,
    span: Span,
    defined: impl Iterator<Item = &'a str>,
) -> Finding {
    let help = match nearest(name, defined) {
        Some(nearest) => format!("did you mean {nearest}?"),
        None => format!("define it with {name}: on a line of its own"),
    };
    Finding::new(span, format!("Undefined label {name}")).with_help(help)
}

pub fn label_defined_twice(name: &str, span: Span, first_line: u32) -> Finding {
    Finding::new(
        span,
        format!("Label already defined: {name} is on line {first_line} too"),
    )
}
