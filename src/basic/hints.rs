//! Guesses what the author meant: a misspelling, or a habit from another BASIC.

use super::keywords;
use super::lexer::{self, Kind, Token};
use crate::diagnostic::{Finding, Span, shortened};

/// Comparing longer words would be slow, and no help.
const LONGEST_COMPARED: usize = 64;

const FOREIGN_WORDS: [(&[&str], &str); 9] = [
    (&["ENDIF"], "write END IF, as two words"),
    (&["ELSEIF", "ELSIF", "ELIF"], "write ELSE IF, as two words"),
    (&["ENDWHILE"], "a WHILE loop ends with WEND"),
    (&["BREAK"], "EXIT leaves a loop"),
    (&["STOP"], "END stops the program"),
    (&["SLEEP", "DELAY"], "WAIT takes the time in seconds"),
    (&["LOCATE"], "TEXT x,y,s$ writes at a place"),
    (&["PSET"], "PLOT x,y sets a pixel"),
    (
        &["WHITE", "RED", "YELLOW", "GREEN", "BLUE", "BLACK"],
        "a colour is a number: 0 is black, 1 white, 4 red, 8 yellow, 9 green and 12 blue",
    ),
];

const TIMES: &str = "write * for times, as in 3*4";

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
        (Kind::Name, Kind::OpenText) => (
            "This quote has no partner",
            "a string has a \" at each end, as in \"HELLO\"",
        ),
        (_, Kind::OpenText) => (
            "This string has no closing quote",
            "a string ends with \" on the line where it starts",
        ),
        (Kind::Keyword("PRINT" | "INPUT") | Kind::Sign("=" | "+" | ","), Kind::Stray('\'')) => (
            "An apostrophe (') does not start a string",
            "put words in double quotes, as in \"HELLO\"",
        ),
        (_, Kind::Stray('\'')) => (
            "An apostrophe (') does not start a comment here",
            "write REM, on a line of its own",
        ),
        (_, Kind::Stray('.')) => ("A number cannot start with a point", "write 0.5, not .5"),
        (Kind::Name, Kind::Stray('?')) => (
            "Unexpected character ?",
            "put words in quotes, as in \"NAME?\"",
        ),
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
        (
            Kind::Keyword("LEFT" | "RIGHT" | "UP" | "DOWN" | "BUTTON"),
            Kind::Keyword("THEN" | "AND" | "OR"),
        ) => (
            "An arrow or a button needs (0) after it",
            "write LEFT(0), RIGHT(0), UP(0), DOWN(0) or BUTTON(0)",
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

/// Advice for a sum or a test that is written as at school, or as in another language. `place` is
/// where the statement failed.
pub fn for_notation(statement: &[Token], place: Span, listing: &str) -> Option<String> {
    let index = statement
        .iter()
        .position(|token| token.span.start == place.start)?;
    let [.., previous, token] = statement[..=index] else {
        return None;
    };
    let next = statement.get(index + 1).map(|next| next.kind);
    let spelling = |token: Token| lexer::canonical_name(&listing[token.span.bytes()]);
    let is_letter_x = match spelling(token).strip_prefix('X') {
        Some("") => matches!(next, Some(Kind::Number(_) | Kind::Name | Kind::Sign("("))),
        Some(digits) => digits.bytes().all(|byte| byte.is_ascii_digit()),
        None => false,
    };
    let advice = match (previous.kind, token.kind) {
        (Kind::Name | Kind::Number(_) | Kind::Sign(")") | Kind::Keyword("RND"), Kind::Name)
            if is_letter_x =>
        {
            TIMES
        }
        (_, Kind::Stray('×' | '·')) => TIMES,
        (_, Kind::Stray('÷' | '\\')) => "write / to divide, as in 6/2",
        (_, Kind::Stray('&')) => "write AND to join tests, and + to join strings",
        (_, Kind::Stray('|')) => "write OR to join tests",
        (_, Kind::Stray('≥')) | (Kind::Sign("="), Kind::Sign(">")) => "write >= for \"at least\"",
        (_, Kind::Stray('≤')) | (Kind::Sign("="), Kind::Sign("<")) => "write <= for \"at most\"",
        (_, Kind::Stray('≠')) | (Kind::Sign(">"), Kind::Sign("<")) => {
            "write <> for \"not equal\""
        }
        (
            Kind::Keyword("AND" | "OR"),
            Kind::Sign("<" | ">" | "=" | "<=" | ">=" | "<>") | Kind::Text,
        ) => "each side of AND or OR is a whole test, as in A>1 AND A<5",
        (Kind::Text, Kind::Name | Kind::Number(_))
            if statement[0].word() == "PRINT" && next.is_none() =>
        {
            "join them with +, as in PRINT \"GOLD \"+GOLD"
        }
        (Kind::Keyword("BUTTON" | "TAP"), Kind::Name) => {
            "button A is BUTTON(0,1), and B is BUTTON(0,2)"
        }
        (Kind::Name, Kind::Sign(sign @ ("+" | "-" | "*" | "/"))) if index == 1 => {
            let name = shortened(&spelling(previous), 30);
            return Some(format!(
                "to change it, write its name twice, as in {name}={name}{sign}2"
            ));
        }
        (Kind::Name, Kind::Name) if index == 1 && next == Some(Kind::Sign("=")) => {
            "a name is one word, such as MY_SCORE"
        }
        _ => return None,
    };
    Some(advice.into())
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
