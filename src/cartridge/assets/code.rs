//! What an author's own code does, as far as assets and their loader must keep out of its way.

use std::collections::BTreeSet;

use super::Kind;
use crate::basic::lexer::{self, Kind as TokenKind, Lexer, Token};

/// Found from the tokens alone, so that it works on a program that does not compile yet.
#[derive(Default)]
pub struct AuthorsCode {
    /// Every variable and label that the code mentions.
    pub names: BTreeSet<String>,
    /// Those of them that the code gives a value, or defines as a label or an array.
    pub defined: BTreeSet<String>,
    /// Those of them that the code adds something to, as in `WALK1+FRAME`.
    pub counted_from: BTreeSet<String>,
    /// The code has a READ, so it depends on where in the DATA the next one reads.
    pub reads: bool,
    /// The code draws with the palette's colours, other than through assets.
    pub draws: bool,
    /// The voices that its SOUND statements name.
    pub voices: BTreeSet<u8>,
    /// The mode of its first DISPLAY, and whether that shares one palette.
    pub display: Option<(u8, bool)>,
    /// The numbers that it uses for images, blocks and instruments of its own.
    numbers: Vec<(Kind, Option<u8>)>,
}

/// The statements of a line: an IF has one after each THEN and ELSE.
pub fn statements(line: &str) -> Vec<Vec<Token>> {
    let tokens = Vec::from_iter(Lexer::new(line));
    tokens
        .split(|token| matches!(token.word(), "THEN" | "ELSE"))
        .map(Vec::from)
        .collect()
}

/// The arguments that follow `keywords`, if the statement starts with those.
pub fn arguments<'a>(statement: &'a [Token], keywords: &[&str]) -> Option<Vec<&'a [Token]>> {
    let (start, rest) = statement.split_at_checked(keywords.len())?;
    let mut depth = 0;
    let is_comma = |token: &Token| {
        depth += i32::from(token.word() == "(") - i32::from(token.word() == ")");
        depth == 0 && token.word() == ","
    };
    start
        .iter()
        .map(|token| token.word())
        .eq(keywords.iter().copied())
        .then(|| rest.split(is_comma).collect())
}

/// The value of an argument that is only a number.
fn constant(argument: &[Token]) -> Option<u8> {
    match argument {
        [
            Token {
                kind: TokenKind::Number(number),
                ..
            },
        ] => Some(*number as u8),
        _ => None,
    }
}

impl AuthorsCode {
    pub fn of<'a>(lines: impl IntoIterator<Item = &'a str>) -> Self {
        let mut code = Self::default();
        for line in lines {
            // Most of a long listing is DATA, which has no names.
            if Lexer::new(line)
                .next()
                .is_some_and(|token| token.word() != "DATA")
            {
                for statement in statements(line) {
                    code.note_names(&statement, line);
                    code.note_hardware(&statement);
                }
            }
        }
        code
    }

    fn note_names(&mut self, statement: &[Token], line: &str) {
        let name_of = |token: &Token| {
            (token.kind == TokenKind::Name)
                .then(|| lexer::canonical_name(&line[token.span.bytes()]).into_owned())
        };
        self.names.extend(statement.iter().filter_map(name_of));
        let sums = statement.windows(2).filter(|pair| pair[1].word() == "+");
        self.counted_from
            .extend(sums.filter_map(|pair| name_of(&pair[0])));
        // A statement that starts with a name assigns to it, or is a label.
        self.defined.extend(statement.first().and_then(name_of));
        for keyword in ["LET", "FOR", "READ", "DIM", "PERSIST", "SWAP"] {
            for argument in arguments(statement, &[keyword]).unwrap_or_default() {
                self.defined.extend(argument.iter().find_map(name_of));
            }
        }
        if arguments(statement, &["INPUT"]).is_some() {
            self.defined.extend(statement.iter().find_map(name_of));
        }
    }

    fn note_hardware(&mut self, statement: &[Token]) {
        let first = statement.first().map_or("", |token| token.word());
        self.reads |= first == "READ";
        self.draws |= [
            "COLOR", "CLS", "PALETTE", "PLOT", "LINE", "BOX", "BAR", "CIRCLE", "TEXT", "PRINT",
        ]
        .contains(&first);
        for (keywords, kind) in [
            (["DEF", "SPRITE"], Kind::Sprite),
            (["GET", "BLOCK"], Kind::Picture),
            (["DEF", "SOUND"], Kind::Instrument),
        ] {
            if let Some(arguments) = arguments(statement, &keywords)
                && arguments[0]
                    .first()
                    .is_some_and(|token| token.word() != "LINE")
            {
                self.numbers.push((kind, constant(arguments[0])));
            }
        }
        if let Some([voice, _, _, instrument @ ..]) = arguments(statement, &["SOUND"]).as_deref() {
            self.voices.extend(constant(voice));
            // A note with no instrument has number 0 at first.
            let number = instrument
                .first()
                .map_or(Some(0), |argument| constant(argument));
            self.numbers
                .extend(number.map(|number| (Kind::Instrument, Some(number))));
        }
        if first == "DISPLAY" && self.display.is_none() {
            let mode = statement.get(1..2).and_then(constant).unwrap_or(3).min(4);
            self.display = Some((mode, statement.iter().any(|token| token.word() == "SHARED")));
        }
    }

    /// Whether the code defines or plays an image, block or instrument with this number.
    pub fn uses(&self, kind: Kind, number: u8) -> bool {
        self.numbers.contains(&(kind, Some(number)))
    }

    /// Whether the code defines things of this kind with numbers that it works out.
    pub fn computes_numbers(&self, kind: Kind) -> bool {
        self.numbers.contains(&(kind, None))
    }

    /// Whether the code mentions a name that it leaves to the loader to define.
    pub fn wants(&self, name: &str) -> bool {
        self.names.contains(name) && !self.defined.contains(name)
    }
}
