//! The program that is explored, what is asked about it, and what its listing gives away.

use std::collections::BTreeSet;
use std::sync::Arc;

use crate::basic::lexer::{Kind, Lexer};
use crate::basic::{Program, number};
use crate::cartridge::Cartridge;
use crate::console::Console;
use crate::diagnostic::Diagnostic;
use crate::machine::font::CHARACTERS;
use crate::machine::input::Key;
use crate::playtest::conditions::{Checker, Miss};
use crate::playtest::script::Expectation;

/// Longer strings are messages or pictures, and nothing that a player would type.
const LONGEST_ANSWER: usize = 24;

/// A condition, and its text for a playtest.
#[derive(Clone)]
pub struct Condition {
    pub text: String,
    pub expectation: Expectation,
}

impl Condition {
    pub fn parse(text: &str) -> Result<Self, String> {
        let expectation = Expectation::parse_condition(text)
            .map_err(|finding| finding.locate("").message().to_string())?;
        Ok(Self {
            text: text.trim().into(),
            expectation,
        })
    }
}

/// What to look for, besides errors and hangs.
#[derive(Clone, Default)]
pub struct Questions {
    pub goal: Option<Condition>,
    pub never: Vec<Condition>,
}

impl Questions {
    pub fn all(&self) -> impl Iterator<Item = &Condition> {
        self.goal.iter().chain(&self.never)
    }
}

fn reads_transcript(expectation: &Expectation) -> bool {
    match expectation {
        Expectation::Not(condition) => reads_transcript(condition),
        other => matches!(other, Expectation::Said { .. } | Expectation::Replies(..)),
    }
}

/// Why a program cannot be explored.
pub enum Refusal {
    DoesNotCompile(Diagnostic),
    /// A condition does not fit the program, as when it names a variable that is not there.
    Condition(String),
}

#[expect(clippy::struct_excessive_bools, reason = "each is a separate fact")]
pub struct Subject {
    pub cartridge: Cartridge,
    pub program: Arc<Program>,
    pub questions: Questions,
    /// A checker for a new play, with the conditions already compiled.
    pub checker: Checker,
    /// Whether any condition looks at what the program has printed.
    pub needs_transcript: bool,
    /// The lines on which a statement does something.
    pub lines: BTreeSet<u32>,
    /// For each address at which a statement begins, that statement's line.
    pub line_at: Vec<Option<u32>>,
    /// The keys of the pad that the program reads.
    pub pad: Vec<Key>,
    /// Whether it has an INKEY$.
    pub reads_keys: bool,
    /// Only TIMER tells a program its seed.
    pub reads_seed: bool,
    /// Whether it has an ON PAUSE or an ON END.
    pub handles_interrupts: bool,
    /// The program's short strings, and the words in its longer ones.
    pub words: Vec<String>,
    /// The numbers in the listing, as a player would type them.
    pub numbers: Vec<String>,
}

impl Subject {
    pub fn new(cartridge: &Cartridge, questions: Questions) -> Result<Self, Refusal> {
        let program = cartridge
            .program()
            .map_err(|error| Refusal::DoesNotCompile(cartridge.diagnose(error)))?;
        let mut checker = Checker::default();
        let console = Console::new(cartridge, 0);
        for condition in questions.all() {
            if let Err(Miss::Mistake(message)) = checker.check(&condition.expectation, &console) {
                return Err(Refusal::Condition(message));
            }
        }
        let (mut keywords, mut words, mut numbers) =
            (BTreeSet::new(), BTreeSet::new(), BTreeSet::new());
        for token in Lexer::new(cartridge.text()) {
            match token.kind {
                Kind::Keyword(word) => _ = keywords.insert(word),
                Kind::Number(value) => _ = numbers.insert(number::format(value)),
                Kind::Text => {
                    let text = cartridge.text()[token.span.bytes()]
                        .trim_matches('"')
                        .to_ascii_uppercase();
                    let pieces = text.split(|character: char| !character.is_ascii_alphanumeric());
                    words.extend(
                        pieces
                            .chain([text.trim()])
                            .filter(|word| is_typable(word))
                            .map(String::from),
                    );
                }
                _ => {}
            }
        }
        let has = |word: &str| keywords.contains(word);
        let readers = ["UP", "DOWN", "LEFT", "RIGHT", "BUTTON", "BUTTON"];
        let pad = Key::ALL
            .into_iter()
            .zip(readers)
            .filter(|&(key, reader)| has(reader) || (key == Key::A && has("TAP")));
        let mut line_at = vec![None; program.code.len()];
        for &(address, span) in &program.statements {
            line_at[address as usize] = Some(span.line);
        }
        let needs_transcript = questions
            .all()
            .any(|condition| reads_transcript(&condition.expectation));
        Ok(Self {
            cartridge: cartridge.clone(),
            needs_transcript,
            questions,
            checker,
            lines: line_at.iter().flatten().copied().collect(),
            line_at,
            pad: pad.map(|(key, _)| key).collect(),
            reads_keys: has("INKEY$"),
            reads_seed: has("TIMER"),
            handles_interrupts: program.handles_interrupts(),
            words: Vec::from_iter(words),
            numbers: Vec::from_iter(numbers),
            program,
        })
    }

    /// Whether input matters at other times than when an INPUT asks for it.
    pub fn is_real_time(&self) -> bool {
        self.reads_keys || !self.pad.is_empty()
    }

    pub fn takes_input(&self) -> bool {
        self.is_real_time() || self.program.has_input_statement()
    }
}

/// Whether INPUT accepts each character, and the text is short enough to be an answer.
pub fn is_typable(text: &str) -> bool {
    (1..=LONGEST_ANSWER).contains(&text.len())
        && text
            .chars()
            .all(|character| CHARACTERS.contains(&character))
}
