//! The checked tree of a program.

use foldhash::HashMap;

use super::builtins::Signature;
use super::expression::{ExpressionId, Expressions};
use crate::diagnostic::Span;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Type {
    Number,
    Text,
}

/// The name of a variable, an array or a label. Its spelling includes any `$`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Name {
    pub id: u32,
    pub holds: Type,
}

#[derive(Default)]
pub struct Names {
    ids: HashMap<Box<str>, u32>,
    spellings: Vec<Box<str>>,
}

impl Names {
    pub fn intern(&mut self, spelling: &str) -> Name {
        let id = self.ids.get(spelling).copied().unwrap_or_else(|| {
            let id = self.spellings.len() as u32;
            self.ids.insert(spelling.into(), id);
            self.spellings.push(spelling.into());
            id
        });
        Name {
            id,
            holds: if spelling.ends_with('$') {
                Type::Text
            } else {
                Type::Number
            },
        }
    }

    pub fn spelling(&self, name: Name) -> &str {
        &self.spellings[name.id as usize]
    }
}

/// A variable, or with subscripts an element of an array.
pub struct Place {
    pub name: Name,
    pub subscripts: Vec<ExpressionId>,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub struct Label {
    pub name: Name,
    pub span: Span,
}

#[derive(Clone, Copy)]
pub enum Argument {
    Absent,
    Flag,
    Value(ExpressionId),
    Array(Name),
}

/// A use of a row of the built-in table, with an argument for each of its parameters.
pub struct Call {
    pub signature: &'static Signature,
    pub arguments: Vec<Argument>,
}

/// A constant of a DATA line.
#[derive(Clone, Debug, PartialEq)]
pub enum Datum {
    Number(f32),
    Text(Box<[char]>),
}

pub type Block = Vec<Statement>;

pub struct Statement {
    pub kind: Kind,
    pub span: Span,
}

/// The console's keys that a program can take over.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Interrupt {
    Pause,
    Quit,
}

/// Which characters `LEFT$(…)=`, `RIGHT$(…)=` or `MID$(…)=` overwrites.
pub enum Overwritten {
    First,
    Last,
    From(ExpressionId),
}

pub enum Loop {
    For {
        counter: Place,
        start: ExpressionId,
        limit: ExpressionId,
        step: ExpressionId,
    },
    While(ExpressionId),
    Until(ExpressionId),
    Forever,
}

pub enum Kind {
    Assign(Place, ExpressionId),
    Swap(Place, Place),
    Overwrite {
        target: Place,
        part: Overwritten,
        count: ExpressionId,
        source: ExpressionId,
    },
    Dim {
        arrays: Vec<Place>,
        persists: bool,
    },
    Persist(Vec<Place>),
    Data(Vec<Datum>),
    Read(Vec<Place>),
    Restore(Option<Label>),
    RestoreTransfer,
    Write(Vec<ExpressionId>),
    Print {
        text: Option<ExpressionId>,
        ends_line: bool,
    },
    Input {
        prompt: Option<ExpressionId>,
        target: Place,
    },
    Call(Call),
    If {
        arms: Vec<(ExpressionId, Block)>,
        otherwise: Block,
    },
    Loop {
        header: Loop,
        body: Block,
        closing: Span,
    },
    Exit,
    Label(Label),
    Goto(Label),
    Gosub(Label),
    Return(Option<Label>),
    On(Interrupt, Option<Label>),
    End,
}

pub struct Tree {
    pub body: Block,
    pub expressions: Expressions,
    pub names: Names,
}
