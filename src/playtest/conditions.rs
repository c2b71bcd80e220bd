//! Checks the expectations that need no file and no block. Playtests and the explorer share them.

use std::collections::HashMap;

use super::lettering;
use super::said::SearchableTranscript;
use super::script::{Element, Expectation, Value};
use crate::basic::formula::{self, Formula};
use crate::basic::{Datum, number};
use crate::console::{Console, Status};
use crate::diagnostic::shortened;

/// The most characters of an expected text that a message quotes.
const QUOTE_LIMIT: usize = 200;

/// Why a condition does not hold.
pub enum Miss {
    /// The run is not as the condition says. The text tells how it is.
    NotSo(String),
    /// The condition could never hold for this program, such as one with a misspelt name.
    Mistake(String),
}

/// What checking remembers of one run.
#[derive(Clone, Default)]
pub struct Checker {
    pub said: SearchableTranscript,
    /// Each expression is compiled once.
    formulas: HashMap<String, Formula>,
}

impl Checker {
    /// Checks any expectation but `screen` and the blocks, which never hold here.
    pub fn check(&mut self, expectation: &Expectation, console: &Console) -> Result<(), Miss> {
        let wanted = match (expectation, console.status()) {
            (Expectation::Text(text), _) => return check_text(text, console).map_err(Miss::NotSo),
            (Expectation::Said { phrase, is_wanted }, _) => {
                return self.said.expect(phrase, *is_wanted).map_err(Miss::NotSo);
            }
            (Expectation::Replies(count, phrase), _) => {
                return self
                    .said
                    .expect_replies(*count, phrase)
                    .map_err(Miss::NotSo);
            }
            (Expectation::Value(element, value), _) => {
                require_name(element, console)?;
                return check_value(element, value, console).map_err(Miss::NotSo);
            }
            (Expectation::True(text), _) => {
                return check_true(self.formula(text, console)?, console).map_err(Miss::NotSo);
            }
            (Expectation::Not(condition), _) => return self.check_not(condition, console),
            (Expectation::Responsive, _) if console.vm().is_responsive() => return Ok(()),
            (Expectation::Responsive, _) => {
                let line = console.vm().span().line;
                return Err(Miss::NotSo(format!(
                    "the program hangs at line {line}: for 10 seconds it has neither waited nor shown the screen"
                )));
            }
            (Expectation::Running, Status::Running) | (Expectation::Ended, Status::Ended) => {
                return Ok(());
            }
            (Expectation::Error { line, phrase }, Status::Failed(error))
                if error.line() == *line
                    && error
                        .message()
                        .to_lowercase()
                        .contains(&phrase.to_lowercase()) =>
            {
                return Ok(());
            }
            (Expectation::Running, _) => "the program to be running".into(),
            (Expectation::Ended, _) => "the program to have ended".into(),
            (Expectation::Error { line, phrase }, _) if phrase.is_empty() => {
                format!("an error at line {line}")
            }
            (Expectation::Error { line, phrase }, _) => format!(
                "an error at line {line} with \"{}\"",
                shortened(phrase, QUOTE_LIMIT)
            ),
            (Expectation::Screen(_) | Expectation::Block(..), _) => {
                return Err(Miss::Mistake(
                    "this can be compared only in a playtest".into(),
                ));
            }
        };
        let found = match console.status() {
            Status::Running => "it is running".into(),
            Status::Ended => "it has ended".into(),
            Status::Failed(error) => format!("it failed at {error}"),
        };
        Err(Miss::NotSo(format!("expected {wanted}, but {found}")))
    }

    fn check_not(&mut self, condition: &Expectation, console: &Console) -> Result<(), Miss> {
        let values = match (self.check(condition, console), condition) {
            (Err(Miss::NotSo(_)), _) => return Ok(()),
            (Err(mistake), _) => return Err(mistake),
            (Ok(()), Expectation::True(text)) => {
                format!(": {}", formula::describe_values(text, console.vm()))
            }
            (Ok(()), _) => String::new(),
        };
        Err(Miss::NotSo(format!(
            "expected this not to hold, but it does{}",
            values.trim_end_matches(": ")
        )))
    }

    fn formula(&mut self, text: &str, console: &Console) -> Result<&Formula, Miss> {
        if !self.formulas.contains_key(text) {
            let formula =
                Formula::condition(text, console.vm().program()).map_err(Miss::Mistake)?;
            // A compiled expression holds a bank of registers, so only a few are kept.
            if self.formulas.len() >= 64 {
                self.formulas.clear();
            }
            self.formulas.insert(text.into(), formula);
        }
        Ok(&self.formulas[text])
    }
}

fn check_true(formula: &Formula, console: &Console) -> Result<(), String> {
    if formula.is_true(console.vm()) {
        return Ok(());
    }
    let text = shortened(formula.text(), QUOTE_LIMIT);
    let verdict = match formula.evaluate(console.vm()) {
        Ok(_) => format!("expected {text} to be true, but it is not"),
        Err(error) => format!("{text} cannot be worked out: {error}"),
    };
    Err(
        match formula::describe_values(formula.text(), console.vm()) {
            values if values.is_empty() => verdict,
            values => format!("{verdict}: {values}"),
        },
    )
}

fn require_name(Element { name, subscripts }: &Element, console: &Console) -> Result<(), Miss> {
    let (program, is_array) = (console.vm().program(), !subscripts.is_empty());
    if program
        .named(name)
        .iter()
        .any(|variable| variable.is_array() == is_array)
    {
        return Ok(());
    }
    Err(Miss::Mistake(formula::unknown_name(
        name, is_array, program,
    )))
}

fn check_text(text: &str, console: &Console) -> Result<(), String> {
    let cells = console.frame().cells();
    if cells.contains(text) || lettering::shows(console.frame(), text) {
        return Ok(());
    }
    Err(format!(
        "the screen does not show \"{}\", but:\n{}",
        shortened(text, QUOTE_LIMIT),
        cells.to_string().trim_end()
    ))
}

fn check_value(element: &Element, expected: &Value, console: &Console) -> Result<(), String> {
    let name = shortened(&element.to_string(), QUOTE_LIMIT);
    let actual = match console.value(&element.name, &element.subscripts) {
        Some(Datum::Number(value)) => Value::Number(number::format(value)),
        Some(Datum::Text(text)) => Value::Text(text.iter().collect()),
        None => return Err(format!("the program has no {name}")),
    };
    // The machine turns strings and typed keys into capitals, so accept the expected text in
    // capitals too.
    let is_in_capitals = matches!((expected, &actual), (Value::Text(wanted), Value::Text(found)) if wanted.to_uppercase() == *found);
    if actual == *expected || is_in_capitals {
        return Ok(());
    }
    Err(format!(
        "expected {name} to be {}, but it is {}",
        shortened(&expected.to_string(), QUOTE_LIMIT),
        shortened(&actual.to_string(), QUOTE_LIMIT)
    ))
}
