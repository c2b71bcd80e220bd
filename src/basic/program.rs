//! A compiled program: its instructions, and the tables that they refer to.

use std::ops::Range;
use std::sync::Arc;

use super::builtins::Builtin;
use super::bytecode::{Address, Op};
use super::call::BoundCall;
use super::memory::InitialMemory;
use super::operand::{ArrayId, Location, Operand, Register, TextRegister};
use super::value::{DataList, Interrupt};
use crate::diagnostic::Span;
use crate::machine::Device;

/// An index into [`Program::labels`].
pub type LabelId = u32;

/// A slow or rare instruction, which the VM performs outside its inner loop.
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
    /// `a = spilled_numbers[b]`
    LoadSpilled(Register, u32),
    /// `spilled_numbers[a] = b`
    StoreSpilled(u32, Register),
    /// `a = STR$(b)`
    NumberToText(TextRegister, Register),
    /// `MID$(target, position, count) = source`, or with no position `RIGHT$`
    Overwrite {
        target: TextRegister,
        position: Option<Register>,
        count: Register,
        source: TextRegister,
    },
    /// `DIM array(highest)`
    Dim {
        array: ArrayId,
        highest: Box<[Register]>,
    },
    /// `location = saved[key]`, the first time; from then on `location` is saved
    Persist { key: Arc<str>, location: Location },
    /// `a = data[next]; next += 1`
    Read(Operand),
    /// `data = DATA; next = a's first value, or 0`
    Restore(Option<LabelId>),
    /// `data = the transfer memory; next = 0`
    RestoreTransfer,
    /// Adds one value of a WRITE to the transfer memory.
    Write { value: Operand, is_first: bool },
    /// `PRINT text`, with a `;` unless `ends_line`
    Print { text: TextRegister, ends_line: bool },
    /// Starts an INPUT. Until `EndInput`, the pause and quit keys are put off.
    BeginInput,
    /// `to = the line that the player types`
    ReadLine { to: Operand, had_prompt: bool },
    /// Handles a pause or quit that was put off since `BeginInput`.
    EndInput,
    /// `handlers[a] = b`
    On(Interrupt, Option<LabelId>),
    /// `pop; pc = a`
    ReturnTo(LabelId),
    /// `fail`, with the message `a`
    Fail(String),
    /// Ends the run.
    End,
}

/// Where a label stands in the compiled program.
#[derive(Clone, Debug)]
pub struct LabelSite {
    pub name: Box<str>,
    pub address: Address,
    /// The label's scope: the instructions that may jump to it.
    pub block: Range<Address>,
    /// The index of the first DATA value after the label.
    pub datum: usize,
}

impl LabelSite {
    /// The message for a jump from outside its block.
    pub fn out_of_scope_message(&self) -> String {
        format!(
            "Unaccessible label: {} is inside a loop or an IF that this line is not in",
            self.name
        )
    }
}

/// A variable or an array, and where it is stored.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Variable {
    /// The name in capitals, with any `$`.
    pub name: Arc<str>,
    pub(super) location: Location,
}

impl Variable {
    pub fn is_array(&self) -> bool {
        matches!(self.location, Location::Array(_))
    }
}

/// Breakpoints: for each instruction, whether a run stops before it.
#[derive(Clone)]
pub struct Stops(pub(super) Arc<[bool]>);

/// A compiled listing. No run changes it, so runs can share it.
#[derive(Debug, Default)]
pub struct Program {
    pub code: Vec<Op>,
    /// The address of the `End` that follows the listing.
    pub end: Address,
    /// The source span of each instruction.
    pub spans: Vec<Span>,
    /// The form to show when the instruction at an address fails, in order of address.
    pub forms: Vec<(Address, &'static Builtin)>,
    pub calls: Vec<BoundCall>,
    pub services: Vec<Service>,
    pub labels: Vec<LabelSite>,
    /// The values of all DATA lines.
    pub data: Arc<DataList>,
    pub memory: InitialMemory,
    /// Where each statement that does something begins, in order of address.
    pub statements: Vec<(Address, Span)>,
    /// Every variable and array, in order of name.
    pub variables: Vec<Variable>,
}

impl Program {
    /// Breakpoints before each statement on the lines that `is_wanted` accepts.
    pub fn stops(&self, is_wanted: impl Fn(u32) -> bool) -> Stops {
        let mut stops = vec![false; self.code.len()];
        for &(address, span) in &self.statements {
            stops[address as usize] = is_wanted(span.line);
        }
        Stops(stops.into())
    }

    /// The lines that may change a device, or wait while time changes it.
    pub fn lines_changing(&self, device: Device) -> impl Iterator<Item = u32> {
        let may_change = move |op: &Op| match *op {
            Op::Call(number) => self.calls[number as usize].may_change(device),
            Op::Service(number) => matches!(
                self.services[number as usize],
                Service::Print { .. } | Service::ReadLine { .. } | Service::End
            ),
            _ => false,
        };
        let instructions = self.code.iter().zip(&self.spans);
        instructions.filter_map(move |(op, span)| may_change(op).then_some(span.line))
    }

    pub fn has_input_statement(&self) -> bool {
        self.services
            .iter()
            .any(|service| matches!(service, Service::BeginInput))
    }

    /// Whether the program has an ON PAUSE or an ON END.
    pub fn handles_interrupts(&self) -> bool {
        self.services
            .iter()
            .any(|service| matches!(service, Service::On(..)))
    }

    /// The variable and the array with that name; either may be missing.
    pub fn named(&self, name: &str) -> &[Variable] {
        let first = self
            .variables
            .partition_point(|variable| *variable.name < *name);
        let end = self
            .variables
            .partition_point(|variable| *variable.name <= *name);
        &self.variables[first..end]
    }
}
