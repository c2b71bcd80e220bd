//! Evaluates a BASIC expression on a run, and changes nothing in that run. Playtests, the debugger
//! and the explorer all use this.
//!
//! The expression is compiled as a program of one assignment. That program runs on copies of the
//! variables that it names.

use std::collections::BTreeSet;
use std::sync::{Arc, Mutex, PoisonError};

use super::lexer::{self, Kind, Lexer, Token};
use super::vm::{ValueSnapshot, Vm};
use super::world::World;
use super::{Datum, Program, Variable, compiler, hints, number};
use crate::diagnostic::shortened;
use crate::machine::Device;

const LONGEST: usize = 4096;
/// Enough for any expression within that length, and few enough to list.
const MOST_VALUES: usize = 60;

/// A compiled expression about one program.
#[derive(Clone)]
pub struct Formula {
    text: String,
    /// Each variable of the program that the expression names, with its twin in the scratch run.
    inputs: Vec<(Variable, Variable)>,
    result: Variable,
    devices: Vec<Device>,
    /// Clones share it, since it holds a whole bank of registers.
    scratch: Arc<Mutex<Vm>>,
}

impl std::fmt::Debug for Formula {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.text)
    }
}

/// Compiles an assignment of the expression, and gives the variable that is assigned to.
fn assignment(text: &str) -> Result<(Program, Variable), String> {
    if text.len() > LONGEST {
        return Err(format!(
            "the expression is too long: the limit is {LONGEST} characters"
        ));
    }
    if text.trim().is_empty() || text.contains('\n') {
        return Err("expected an expression, such as HP>0".into());
    }
    if let Some(word) = Lexer::new(text)
        .map(Token::word)
        .find(|word| matches!(*word, "RND" | "INKEY$" | "TAP"))
    {
        let word = if word == "TAP" { "BUTTON TAP" } else { word };
        return Err(format!(
            "{word} cannot be used here, because it would change the run"
        ));
    }
    let mut name = String::from("_RESULT");
    while text.to_ascii_uppercase().contains(&name) {
        name.push('_');
    }
    let compile = |name: &str| {
        let program = compiler::generate(&format!("{name}={text}"))?;
        let result = program.named(name).first().cloned();
        Ok((program, result))
    };
    let compiled: Result<_, crate::diagnostic::Finding> =
        compile(&name).or_else(|error| compile(&format!("{name}$")).map_err(|_| error));
    match compiled {
        Ok((program, Some(result))) => Ok((program, result)),
        Ok((_, None)) => Err("expected an expression, such as HP>0".into()),
        Err(finding) => Err(finding.locate("").message().into()),
    }
}

/// The devices that an expression reads.
fn devices_in(text: &str) -> BTreeSet<Device> {
    let mut devices = BTreeSet::new();
    let mut before = "";
    for word in Lexer::new(text).map(Token::word) {
        devices.extend(match word {
            "TIMER" | "DATE$" | "TIME$" => Some(Device::Clock),
            "UP" | "DOWN" | "LEFT" | "RIGHT" | "BUTTON" => Some(Device::Controls),
            "POINT" | "PALETTE" | "LAYER" | "TEXT" => Some(Device::Layers),
            "HIT" if !matches!(before, "SPRITE" | "LAYER") => Some(Device::Collision),
            "SPRITE" | "HIT" => Some(Device::Sprites),
            "SOUND" => Some(Device::Sound),
            _ => None,
        });
        before = word;
    }
    devices
}

/// Says that a program has no variable or array of this name, and which name is nearest.
pub fn unknown_name(name: &str, is_array: bool, program: &Program) -> String {
    let names = program.variables.iter().map(|variable| &*variable.name);
    let shown = shortened(name, 60);
    match (program.named(name).is_empty(), hints::nearest(name, names)) {
        (false, _) if is_array => format!("{shown} is not an array"),
        (false, _) => format!("{shown} is an array, so it needs subscripts"),
        (true, Some(nearest)) => format!("the program has no {shown}; did you mean {nearest}?"),
        (true, None) => format!("the program has no {shown}"),
    }
}

impl Formula {
    /// Finds the mistakes in a condition that do not depend on the program.
    pub fn check_condition(text: &str) -> Result<(), String> {
        match assignment(text)? {
            (_, result) if result.name.ends_with('$') => {
                Err("a condition is a number or a comparison, but this is a string".into())
            }
            _ => Ok(()),
        }
    }

    /// Like [`Self::new`], for an expression that must be true or false.
    pub fn condition(text: &str, program: &Program) -> Result<Self, String> {
        Self::check_condition(text)?;
        Self::new(text, program)
    }

    /// The error says what is wrong with the expression.
    pub fn new(text: &str, program: &Program) -> Result<Self, String> {
        let (own, result) = assignment(text)?;
        let mut inputs = Vec::new();
        for twin in own.variables.iter().filter(|variable| **variable != result) {
            let original = program
                .named(&twin.name)
                .iter()
                .find(|variable| variable.is_array() == twin.is_array());
            inputs.push((
                original
                    .ok_or_else(|| unknown_name(&twin.name, twin.is_array(), program))?
                    .clone(),
                twin.clone(),
            ));
        }
        Ok(Self {
            text: text.trim().into(),
            inputs,
            result,
            devices: Vec::from_iter(devices_in(text)),
            scratch: Arc::new(Mutex::new(Vm::new(Arc::new(own), World::default()))),
        })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    /// The variables that the expression names.
    pub fn variables(&self) -> impl Iterator<Item = &Variable> {
        self.inputs.iter().map(|(original, _)| original)
    }

    /// The devices that the expression reads.
    pub fn devices(&self) -> &[Device] {
        &self.devices
    }

    /// The error is the one that the program would stop with, such as a subscript out of bounds.
    pub fn evaluate(&self, run: &Vm) -> Result<ValueSnapshot, String> {
        let mut scratch = self.scratch.lock().unwrap_or_else(PoisonError::into_inner);
        for &device in &self.devices {
            scratch
                .world
                .machine
                .copy_device(device, &run.world.machine);
        }
        let outcome = scratch.run_on_copies(run, &self.inputs);
        // While the layers are shared, the run would have to copy one to draw on it.
        scratch.world.machine.screen.layers = Default::default();
        outcome?;
        scratch.element(&self.result, 0).ok_or_else(String::new)
    }

    /// Whether an IF would take the expression as true. One that fails is not.
    pub fn is_true(&self, run: &Vm) -> bool {
        matches!(self.evaluate(run), Ok(ValueSnapshot(Datum::Number(value))) if number::is_true(value))
    }
}

/// The variables and array elements that a piece of code names, each once. An element has the flat
/// index that its subscripts give now; one whose subscripts cannot be worked out is left out.
pub fn elements_in<'a>(code: &str, run: &'a Vm) -> Vec<(&'a Variable, usize)> {
    let code = &code[..code.floor_char_boundary(LONGEST)];
    let tokens = Vec::from_iter(Lexer::new(code));
    let mut elements = Vec::new();
    for (index, token) in tokens
        .iter()
        .enumerate()
        .filter(|(_, token)| token.kind == Kind::Name)
        .take(MOST_VALUES)
    {
        let is_array = tokens.get(index + 1).is_some_and(|next| next.word() == "(");
        let mut named = run
            .program()
            .named(&lexer::canonical_name(&code[token.span.bytes()]))
            .iter();
        if let Some(variable) = named.find(|variable| variable.is_array() == is_array)
            && let Some(flat) = if is_array {
                flat_index(variable, &tokens[index + 1..], code, run)
            } else {
                Some(0)
            }
            && !elements.contains(&(variable, flat))
        {
            elements.push((variable, flat));
        }
    }
    elements
}

/// `tokens` start at the bracket that opens the subscripts.
fn flat_index(array: &Variable, tokens: &[Token], code: &str, run: &Vm) -> Option<usize> {
    let (mut depth, mut start) = (0, tokens[0].span.bytes().end);
    let mut subscripts = Vec::new();
    for token in tokens {
        depth += i32::from(token.word() == "(") - i32::from(token.word() == ")");
        if depth == 0 || (depth == 1 && token.word() == ",") {
            let formula =
                Formula::new(&code[start..token.span.bytes().start], run.program()).ok()?;
            let Datum::Number(subscript) = formula.evaluate(run).ok()?.0 else {
                return None;
            };
            subscripts.push(usize::try_from(number::whole(subscript)).ok()?);
            start = token.span.bytes().end;
        }
        if depth == 0 {
            return run.flat_index(array, &subscripts);
        }
    }
    None
}

/// The values that a piece of code names, as in `HP=3, MAP(2,1)=0`.
pub fn describe_values(code: &str, run: &Vm) -> String {
    let describe = |(variable, index)| {
        Some(format!(
            "{}={}",
            run.element_name(variable, index),
            shortened(&run.element(variable, index)?.to_string(), 100)
        ))
    };
    Vec::from_iter(elements_in(code, run).into_iter().filter_map(describe)).join(", ")
}
