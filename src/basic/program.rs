//! A compiled program: its instructions, and the tables that they refer to.

use std::ops::Range;
use std::sync::Arc;

use super::ast::{Datum, Interrupt, Type};
use super::builtins::Builtin;
use super::bytecode::{Address, Op, Register, TextRegister};
use super::vm::Call;
use crate::diagnostic::{Finding, Span};

pub type ArrayId = u32;
pub type LabelId = u32;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operand {
    Absent,
    Flag,
    Number(Register),
    Text(TextRegister),
    Array(ArrayId),
}

/// Where a variable or a constant lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Home {
    Number(Register),
    /// A number for which the bank had no room.
    Far(u32),
    Text(TextRegister),
    Array(ArrayId),
}

/// An instruction that needs more than the inner loop has at hand.
#[derive(Debug)]
pub enum Service {
    /// `to = array(subscripts)`, for any array
    Load {
        to: Operand,
        array: ArrayId,
        subscripts: Box<[Register]>,
    },
    /// `array(subscripts) = from`, for any array
    Store {
        from: Operand,
        array: ArrayId,
        subscripts: Box<[Register]>,
    },
    LoadFar(Register, u32),
    StoreFar(u32, Register),
    /// `a = STR$(b)`
    Printed(TextRegister, Register),
    /// `MID$(target, position, count) = source`, or with no position `RIGHT$`
    Overwrite {
        target: TextRegister,
        position: Option<Register>,
        count: Register,
        source: TextRegister,
    },
    Dim {
        array: ArrayId,
        highest: Box<[Register]>,
    },
    Persist {
        key: Arc<str>,
        home: Home,
    },
    Read(Operand),
    Restore(Option<LabelId>),
    RestoreTransfer,
    /// Sets a value aside for the next `EndWrite`.
    Write(Operand),
    EndWrite,
    Print {
        text: TextRegister,
        ends_line: bool,
    },
    /// From here to `EndInput` the pause and quit keys wait for the variable to be set.
    BeginInput,
    ReadLine {
        to: Operand,
        had_prompt: bool,
    },
    EndInput,
    On(Interrupt, Option<LabelId>),
    ReturnTo(LabelId),
    Fail(String),
    End,
}

#[derive(Clone, Debug)]
pub struct Label {
    pub name: Box<str>,
    pub address: Address,
    /// The instructions that may jump here.
    pub block: Range<Address>,
    /// The index of the first DATA value after it.
    pub datum: usize,
}

impl Label {
    pub fn unaccessible(&self) -> String {
        format!(
            "Unaccessible label: {} is inside a loop or an IF that this line is not in",
            self.name
        )
    }
}

#[derive(Debug, Default)]
pub struct Program {
    pub code: Vec<Op>,
    /// The address of the `End` that follows the listing.
    pub end: Address,
    /// For each instruction.
    pub spans: Vec<Span>,
    /// The form to show when the instruction at an address fails, in order of address.
    pub forms: Vec<(Address, &'static Builtin)>,
    pub calls: Vec<Call>,
    pub services: Vec<Service>,
    pub labels: Vec<Label>,
    pub data: Arc<[Datum]>,
    /// What the registers hold at the start.
    pub numbers: Vec<f32>,
    pub far_numbers: Vec<f32>,
    pub texts: Vec<Vec<char>>,
    pub arrays: Vec<(Arc<str>, Type)>,
    pub warnings: Vec<Finding>,
}
