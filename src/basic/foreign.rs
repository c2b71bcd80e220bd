//! Explains errors in a listing that was written for another BASIC.
//!
//! Only a listing that has already failed gets here, so the other BASICs' keywords remain usable as
//! names.

use std::borrow::Cow;

use super::hints;
use super::lexer::{self, Kind, Lexer, Token};
use crate::diagnostic::{Finding, Span};

const QBASIC: &str = "This looks like QBasic or GW-BASIC, not LowRes Coder BASIC.";
const LOWRES_NX: &str = "This looks like a LowRes NX program.";
const ABOUT_LOWRES_NX: &str =
    "LowRes NX is another console with another BASIC; this one runs LowRes Coder programs";

/// What a foreign statement suggests that the author is used to.
#[derive(Clone, Copy)]
enum Origin {
    Procedures,
    QBasic,
    LowResNx,
}

/// Foreign statements: their opening words, separated by commas, and what to write instead. `*`
/// matches any ending.
const STATEMENTS: [(Origin, &str, &str); 15] = [
    (
        Origin::Procedures,
        "SUB,CALL,FUNCTION,DECLARE,PROCEDURE,PROC,END SUB,END FUNCTION,END PROC*,END DEF,\
         EXIT SUB,EXIT FUNCTION,ENDSUB,ENDFUNCTION,ENDPROC,DEF FN*,DEF PROC*",
        "start a subroutine with a label such as GREET:, end it with RETURN and run it with \
         GOSUB GREET; all variables are shared",
    ),
    (
        Origin::QBasic,
        "SCREEN,WIDTH,VIEW,WINDOW,PCOPY",
        "DISPLAY chooses the screen's size, and layers divide it",
    ),
    (
        Origin::QBasic,
        "DEFINT,DEFLNG,DEFSNG,DEFDBL,DEFSTR,TYPE,END TYPE,DIM * AS",
        "there are no types to declare: a name with $ holds a string, and any other a number",
    ),
    (
        Origin::QBasic,
        "CONST,COMMON,SHARED,STATIC,DIM SHARED",
        "all variables are shared, and only arrays are declared",
    ),
    (
        Origin::QBasic,
        "OPTION,REDIM,ERASE",
        "an array gets one DIM, and its subscripts start at 0",
    ),
    (
        Origin::QBasic,
        "SELECT,CASE,END SELECT,ON * GOTO,ON * GOSUB",
        "choose with IF and ELSE IF; ON takes only PAUSE or END",
    ),
    (
        Origin::QBasic,
        "EXIT FOR,EXIT DO",
        "EXIT alone leaves a loop",
    ),
    (Origin::QBasic, "BEEP,PLAY", "SOUND plays a note"),
    (
        Origin::QBasic,
        "PSET,PRESET,DRAW",
        "PLOT x,y sets a pixel, and LINE x1,y1 TO x2,y2 draws a line",
    ),
    (
        Origin::QBasic,
        "LOCATE,LPRINT,PRINT USING",
        "TEXT x,y,s$ writes at a place, and PRINT at the cursor",
    ),
    (Origin::QBasic, "SLEEP", "WAIT takes the time in seconds"),
    (Origin::QBasic, "LINE INPUT", "INPUT reads a whole line"),
    (
        Origin::QBasic,
        "OPEN,CLOSE,KILL,FILES,CHDIR,MKDIR,RMDIR,FIELD,LSET,RSET,SEEK,BLOAD,BSAVE,CHAIN",
        "there are no files; PERSIST keeps variables between runs",
    ),
    (
        Origin::QBasic,
        "KEY,OUT,DEF SEG,ON KEY,ON TIMER,RESUME,ERROR,CLEAR,RUN,SHELL,SYSTEM,TRON,TROFF",
        "this BASIC has no such statement",
    ),
    (
        Origin::LowResNx,
        "GLOBAL,BG,CELL,ATTR,PAL,TINT,TOUCHSCREEN,ENVELOPE,LFO,VOLUME,ON RASTER,ON VBL",
        ABOUT_LOWRES_NX,
    ),
];

/// Adds advice to a compile error if the listing or the failing line looks like another BASIC.
pub fn explain(finding: Finding, listing: &str) -> Finding {
    let mut finding = blame_statement(finding, listing);
    if has_marks_of_lowres_nx(listing) {
        finding = blame_lowres_nx(finding.with_help(ABOUT_LOWRES_NX));
    }
    finding
}

/// Adds to an error that the listing is for LowRes NX, the successor of LowRes Coder.
pub fn blame_lowres_nx(finding: Finding) -> Finding {
    finding
        .with_preface(LOWRES_NX)
        .or_help(|| Some(ABOUT_LOWRES_NX.into()))
}

/// Like [`explain`], but reads only the error's own line.
pub fn explain_line(mut finding: Finding, listing: &str) -> Finding {
    let span = finding.span;
    let place = span.bytes();
    let line_start = listing[..place.start].rfind('\n').map_or(0, |end| end + 1);
    finding.span = Span::new(1, place.start - line_start..place.end - line_start);
    Finding {
        span,
        ..blame_statement(finding, &listing[line_start..])
    }
}

fn has_marks_of_lowres_nx(listing: &str) -> bool {
    let has_rom_entry = listing.lines().any(|line| {
        line.strip_prefix('#')
            .and_then(|rest| rest.split_once(':'))
            .is_some_and(|(number, _)| number.parse::<u8>().is_ok())
    });
    let mut neighbours = Lexer::new(listing).zip(Lexer::new(listing).skip(1));
    let waits_for_vbl = neighbours
        .any(|(first, second)| first.word() == "WAIT" && spelling(listing, second) == "VBL");
    has_rom_entry || waits_for_vbl
}

fn blame_statement(mut finding: Finding, listing: &str) -> Finding {
    let line: Vec<Token> = Lexer::new(listing)
        .skip_while(|token| token.span.line < finding.span.line)
        .take_while(|token| !matches!(token.kind, Kind::LineEnd | Kind::Remark))
        .collect();
    let unnumbered = match line.split_first() {
        Some((first, rest)) if matches!(first.kind, Kind::Number(_)) => rest,
        _ => &line,
    };
    if matches!(unnumbered, [_, colon] if colon.word() == ":") {
        return finding;
    }
    for statement in unnumbered.split(|token| matches!(token.word(), "THEN" | "ELSE" | ":")) {
        let Some((origin, advice)) = origin_and_advice(statement, listing) else {
            if let Some(advice) = hints::for_notation(statement, finding.span, listing) {
                finding = finding.with_help(advice);
            } else if let Some(advice) = hints::for_unquoted_words(statement)
                && finding.span.start >= statement[0].span.start
            {
                // A misspelt keyword also makes two names in a row.
                let guess = finding
                    .help
                    .as_deref()
                    .filter(|help| help.starts_with("did you mean"));
                let help = guess.map_or(advice.into(), |guess| format!("{guess} Or {advice}"));
                finding = finding.with_help(help);
            }
            continue;
        };
        // An error further left, such as a line number, already has better advice.
        if finding.span.start >= statement[0].span.start {
            finding = finding.with_help(advice);
        }
        match origin {
            Origin::Procedures => finding.message += ": this BASIC has GOSUB instead",
            Origin::QBasic => finding = finding.with_preface(QBASIC),
            Origin::LowResNx => finding = finding.with_preface(LOWRES_NX),
        }
        break;
    }
    finding
}

fn origin_and_advice(statement: &[Token], listing: &str) -> Option<(Origin, &'static str)> {
    if is_assignment(statement) {
        return None;
    }
    for (origin, starts, advice) in STATEMENTS {
        if starts
            .split(',')
            .any(|start| starts_with(statement, start, listing))
        {
            return Some((origin, advice));
        }
    }
    has_point_in_brackets(statement).then_some((
        Origin::QBasic,
        "points take no brackets: LINE x1,y1 TO x2,y2 and CIRCLE x,y,radius",
    ))
}

/// Whether the first word is being assigned to, with or without subscripts.
fn is_assignment(statement: &[Token]) -> bool {
    let mut depth = 0;
    for token in statement.iter().skip(1) {
        match token.word() {
            "(" => depth += 1,
            ")" => depth -= 1,
            word if depth == 0 => return word == "=",
            _ => {}
        }
    }
    false
}

/// Whether the statement has QBasic's coordinates, as in `LINE (0,0)-(9,9)`.
fn has_point_in_brackets(statement: &[Token]) -> bool {
    let [first, bracket, rest @ ..] = statement else {
        return false;
    };
    let next_mark = rest
        .iter()
        .map(|token| token.word())
        .find(|word| matches!(*word, "(" | ")" | ","));
    matches!(first.word(), "LINE" | "CIRCLE" | "PAINT" | "GET" | "PUT")
        && bracket.word() == "("
        && next_mark == Some(",")
}

fn starts_with(statement: &[Token], start: &str, listing: &str) -> bool {
    let mut tokens = statement.iter();
    start.split(' ').all(|word| {
        let Some(&token) = tokens.next() else {
            return false;
        };
        match word.strip_suffix('*') {
            Some(stem) => token.kind == Kind::Name && spelling(listing, token).starts_with(stem),
            None => spelling(listing, token) == word,
        }
    })
}

fn spelling(listing: &str, token: Token) -> Cow<'_, str> {
    lexer::canonical_name(&listing[token.span.bytes()])
}
