//! The type-checked syntax tree of a program.

use super::expression::{Call, ExpressionId, Expressions, Place};
use super::names::{Name, Names};
use super::value::{Datum, Interrupt};
use crate::diagnostic::Span;

/// A label's name, and where it is written.
#[derive(Clone, Copy)]
pub struct LabelName {
    pub name: Name,
    pub span: Span,
}

pub type Block = Vec<Statement>;

pub struct Statement {
    pub kind: Kind,
    pub span: Span,
}

/// Which characters `LEFT$(…)=`, `RIGHT$(…)=` or `MID$(…)=` overwrites.
pub enum OverwrittenPart {
    First,
    Last,
    From(ExpressionId),
}

/// The kind of a loop, with the expressions that decide whether it repeats.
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

/// What a statement does.
pub enum Kind {
    Assign(Place, ExpressionId),
    Swap(Place, Place),
    Overwrite {
        target: Place,
        part: OverwrittenPart,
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
    Restore(Option<LabelName>),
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
        /// Each IF or ELSE IF, with its condition.
        arms: Vec<(ExpressionId, Block)>,
        otherwise: Block,
    },
    Loop {
        header: Loop,
        body: Block,
        /// The span of the keyword that ends the loop.
        closing: Span,
    },
    Exit,
    Label(LabelName),
    Goto(LabelName),
    Gosub(LabelName),
    Return(Option<LabelName>),
    On(Interrupt, Option<LabelName>),
    End,
}

/// A whole program.
pub struct Tree {
    pub body: Block,
    pub expressions: Expressions,
    pub names: Names,
}
