//! Tells a learner, in plain words, what happened in place of what a case expected.

use crate::basic::formula::{self, Formula};
use crate::basic::lexer::{Lexer, Token};
use crate::basic::vm::Vm;
use crate::console::{Console, Input, Status};
use crate::diagnostic::shortened;
use crate::playtest::player::Unmet;
use crate::playtest::script::{Command, Expectation, KEY_NAMES, Step};

/// The most characters that are quoted of what was printed or typed.
const QUOTE_LIMIT: usize = 120;
/// The most dots, sprites and voices that are described.
const READING_LIMIT: usize = 3;

/// What the check had typed since the last start, and which keys it held after these steps.
pub fn describe_input<'a>(steps: impl Iterator<Item = &'a Step>) -> Option<String> {
    let (mut typed, mut held) = (Vec::new(), Vec::new());
    for step in steps {
        match &step.command {
            Command::Input(Input::Restart) => typed.clear(),
            Command::Input(Input::Type(text)) => typed.extend(text.lines()),
            Command::Input(Input::Hold(key)) => held.push(*key),
            Command::Input(Input::Release(key)) => held.retain(|other| other != key),
            _ => {}
        }
    }
    let keys = KEY_NAMES.iter().filter(|(_, key)| held.contains(key));
    let held = Vec::from_iter(keys.map(|(name, _)| *name));
    let deeds = [("typed", typed), ("held", held)]
        .into_iter()
        .filter(|(_, list)| !list.is_empty());
    let deeds =
        Vec::from_iter(deeds.map(|(verb, list)| {
            format!("{verb} {}", shortened(&list.join(", ").to_uppercase(), 40))
        }));
    (!deeds.is_empty()).then(|| format!("The check {}.", deeds.join(" and ")))
}

/// What the run is like instead. `None` if the playtest's own message is as plain as any.
pub fn describe(Unmet { expected, printed }: &Unmet, console: &Console) -> Option<String> {
    let vm = console.vm();
    Some(match expected {
        Expectation::Said {
            phrase,
            is_wanted: false,
        } => {
            format!("Your program said \"{phrase}\" when it should not.")
        }
        Expectation::Said { phrase, .. } if printed.is_empty() => {
            format!("\"{phrase}\" should come next, but your program said no more.")
        }
        Expectation::Said { phrase, .. } => {
            format!(
                "\"{phrase}\" should come next, but your program said \"{}\".",
                ending(printed)
            )
        }
        Expectation::Text(text) => format!("The screen does not show \"{text}\"."),
        Expectation::Value(element, wanted) => {
            let found = value_of(&element.to_string(), vm)?;
            format!("{element} should have become {wanted}, but it is {found}.")
        }
        Expectation::True(expression) => describe_terms(false_part(expression, vm), vm)?,
        Expectation::Not(condition) => match &**condition {
            Expectation::Text(text) => format!("The screen still shows \"{text}\"."),
            Expectation::Value(element, value) => format!("{element} should not be {value}."),
            Expectation::True(expression) => describe_terms(expression, vm)?,
            Expectation::Running | Expectation::Ended => describe_status(console),
            _ => return None,
        },
        Expectation::Running | Expectation::Ended => describe_status(console),
        _ => return None,
    })
}

fn describe_status(console: &Console) -> String {
    match console.status() {
        Status::Running => {
            let line = console.vm().span().line;
            format!("Your program did not end. It is at line {line}.")
        }
        _ => "Your program ended too soon.".into(),
    }
}

/// The end of a text, where the latest news is.
fn ending(text: &str) -> String {
    match text.char_indices().nth_back(QUOTE_LIMIT) {
        Some((start, _)) => format!("…{}", &text[start..]),
        None => text.into(),
    }
}

fn value_of(expression: &str, vm: &Vm) -> Option<String> {
    let formula = Formula::new(expression, vm.program()).ok()?;
    Some(formula.evaluate(vm).ok()?.to_string())
}

/// The tokens that no bracket encloses, with the outermost brackets.
fn outer_tokens(code: &str) -> impl Iterator<Item = Token> {
    let mut depth = 0;
    Lexer::new(code).filter(move |token| {
        depth -= i32::from(token.word() == ")");
        let is_outer = depth == 0;
        depth += i32::from(token.word() == "(");
        is_outer
    })
}

/// The first false one of the tests that AND joins, or else the whole expression.
fn false_part<'a>(expression: &'a str, vm: &Vm) -> &'a str {
    if outer_tokens(expression).any(|token| matches!(token.word(), "OR" | "XOR")) {
        return expression;
    }
    let mut start = 0;
    for and in outer_tokens(expression).filter(|token| token.word() == "AND") {
        let part = &expression[start..and.span.bytes().start];
        if Formula::new(part, vm.program()).is_ok_and(|formula| !formula.is_true(vm)) {
            return part;
        }
        start = and.span.bytes().end;
    }
    &expression[start..]
}

/// A sentence about each dot, sprite, voice and variable that an expression reads.
fn describe_terms(expression: &str, vm: &Vm) -> Option<String> {
    let mut sentences = Vec::new();
    for token in Lexer::new(expression) {
        if sentences.len() < READING_LIMIT
            && matches!(token.word(), "POINT" | "SPRITE" | "SOUND" | "LAYER")
            && let Some(sentence) = describe_call(&expression[token.span.bytes().start..], vm)
            && !sentences.contains(&sentence)
        {
            sentences.push(sentence);
        }
    }
    for (variable, index) in formula::elements_in(expression, vm) {
        let (name, value) = (
            vm.element_name(variable, index),
            vm.element(variable, index)?,
        );
        sentences.push(format!("{name} is {value}."));
    }
    (!sentences.is_empty()).then(|| sentences.join(" "))
}

/// Describes the call with which `code` starts, such as `POINT(X,4)`.
fn describe_call(code: &str, vm: &Vm) -> Option<String> {
    let find = |word| outer_tokens(code).find(|token| token.word() == word);
    let (open, close) = (find("(")?.span.bytes(), find(")")?.span.bytes());
    let inside = &code[open.end..close.start];
    let comma = outer_tokens(inside).find(|token| token.word() == ",");
    let (first, second) = comma.map_or((inside, ""), |comma| {
        (
            &inside[..comma.span.bytes().start],
            &inside[comma.span.bytes().end..],
        )
    });
    let (first, second) = (value_of(first, vm)?, value_of(second, vm));
    let value = value_of(&code[..close.end], vm)?;
    let touches = if value == "0" {
        "does not touch"
    } else {
        "touches"
    };
    let sprite = |part| value_of(&format!("SPRITE {part}({first})"), vm);
    let name = code[..open.start].to_uppercase();
    Some(match Vec::from_iter(name.split_whitespace())[..] {
        ["POINT"] if value == "-1" => format!("{first},{} is off the screen.", second?),
        ["POINT"] => format!("The dot at {first},{} has colour {value}.", second?),
        ["SOUND", "LEN"] => format!("Notes left to play on voice {first}: {value}."),
        ["LAYER", "HIT"] if value == "0" => {
            format!("Sprite {} has no dots that cover the background.", second?)
        }
        ["LAYER", "HIT"] => format!("Sprite {} touches the background.", second?),
        ["SPRITE", "HIT"] if let Some(other) = second => {
            format!("Sprite {first} {touches} sprite {other}.")
        }
        ["SPRITE", _] if sprite("I")? == "-1" => format!("Sprite {first} is not shown."),
        ["SPRITE", "I"] => format!("Sprite {first} shows picture {value}."),
        ["SPRITE", _] => format!("Sprite {first} is at {},{}.", sprite("X")?, sprite("Y")?),
        _ => return None,
    })
}
