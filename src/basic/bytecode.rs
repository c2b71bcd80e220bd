//! The instructions of the VM's inner loop.
//!
//! Types are static, so registers need no tags: one bank holds every number that is a variable, a
//! constant or a temporary, and another every string. In the equations `a`, `b`… are the fields in
//! order, and "tick" is the microsecond that passes before a loop or jump acts. `i` and `j` are
//! the subscripts that an [`Element`] carries.

use std::num::NonZeroU32;

use super::operand::{Register, TextRegister};
use super::value::Comparison;

/// The index of an instruction.
pub type Address = u32;

/// An array subscript as `base + offset`, since many subscripts are sums.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Subscript {
    pub base: Register,
    pub offset: Register,
}

/// An element of an array of numbers with `N` dimensions.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Element<const N: usize> {
    pub array: u16,
    pub at: [Subscript; N],
}

/// When a conditional jump is taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Condition {
    pub comparison: Comparison,
    /// Whether a tick comes first.
    pub ticks: bool,
}

/// When a jump is taken, for an instruction that has its comparison built in.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Branch {
    /// The jump is taken if the comparison gives this result.
    pub when: bool,
    /// Whether a tick comes first.
    pub ticks: bool,
}

/// The registers of a FOR loop.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct ForRegisters {
    pub counter: Register,
    pub limit: Register,
    pub step: Register,
}

/// One instruction.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Op {
    /// `a = b`
    Move(Register, Register),
    /// `a = b + c`
    Add(Register, Register, Register),
    /// `a = b - c`
    Subtract(Register, Register, Register),
    /// `a = b * c`
    Multiply(Register, Register, Register),
    /// `a = b / c`
    Divide(Register, Register, Register),
    /// `a = b MOD c`
    Remainder(Register, Register, Register),
    /// `a = b ^ c`
    Power(Register, Register, Register),
    /// `a = b AND c`
    And(Register, Register, Register),
    /// `a = b OR c`
    Or(Register, Register, Register),
    /// `a = b XOR c`
    Xor(Register, Register, Register),
    /// `a = d(b, c)`, as -1 or 0
    Compare(Register, Register, Register, Comparison),
    /// `a = NOT b`
    Not(Register, Register),
    /// `a = -b`
    Negate(Register, Register),
    /// `a = INT(b)`
    Floor(Register, Register),
    /// `a = ABS(b)`
    Absolute(Register, Register),
    /// `a = MIN(b, c)`
    Min(Register, Register, Register),
    /// `a = MAX(b, c)`
    Max(Register, Register, Register),
    /// `a = INT(b * c)`
    FloorProduct(Register, Register, Register),
    /// `a = INT(b / c)`
    FloorDivide(Register, Register, Register),
    /// `a = b + c * d`
    AddProduct(Register, Register, Register, Register),
    /// `a = b - c * d`
    SubtractProduct(Register, Register, Register, Register),
    /// `a = b * c + d * e`
    AddProducts(Register, Register, Register, Register, Register),
    /// `a = b * c - d * e`
    SubtractProducts(Register, Register, Register, Register, Register),
    /// `a = b * c + d * e + f`
    AddProductsPlus(Register, Register, Register, Register, Register, Register),
    /// `a = b * c - d * e + f`
    SubtractProductsPlus(Register, Register, Register, Register, Register, Register),
    /// `a = b + c * d * e`
    AddProductOfThree(Register, Register, Register, Register, Register),
    /// `unless b <= whole(a) <= c { fail }`, where `b` and `c` are whole
    Check(Register, f32, f32),

    /// `a = b[i]`
    Load(Register, Element<1>),
    /// `a = b[i, j]`
    Load2(Register, Element<2>),
    /// `a[i] = b`
    Store(Element<1>, Register),
    /// `a[i, j] = b`
    Store2(Element<2>, Register),
    /// `a = b + c[i]`
    AddElement(Register, Register, Element<1>),
    /// `a = b + c[i, j]`
    AddElement2(Register, Register, Element<2>),
    /// `a[i] = b[j]`
    CopyElement(Element<1>, Element<1>),

    /// `pc = a`
    Jump(Address),
    /// `if c.ticks { tick }; if c.comparison(a, b) { pc = d }`
    JumpIf(Register, Register, Condition, Address),
    /// `if c.ticks { tick }; if (a < b) == c.when { pc = d }`
    JumpIfLess(Register, Register, Branch, Address),
    /// The same for `a <= b`
    JumpIfAtMost(Register, Register, Branch, Address),
    /// The same for `a == b`
    JumpIfEqual(Register, Register, Branch, Address),
    /// `if c.ticks { tick }; if c.comparison(a[i], b) { pc = d }`
    JumpIfElement(Element<1>, Register, Condition, Address),
    /// `if c.ticks { tick }; if (a[i] < b) == c.when { pc = d }`
    JumpIfElementLess(Element<1>, Register, Branch, Address),
    /// The same for `a[i] > b`
    JumpIfElementGreater(Element<1>, Register, Branch, Address),
    /// The same for `a[i] == b`
    JumpIfElementEqual(Element<1>, Register, Branch, Address),
    /// `if (a MOD b == 0) == c { pc = d }`
    JumpIfMultiple(Register, NonZeroU32, bool, Address),
    /// `if is_true(a) == b { pc = c }`
    JumpIfTruth(Register, bool, Address),
    /// `if a is past b, going by the sign of c { pc = d }`
    JumpIfPast(Register, Register, Register, Address),
    /// `tick`
    Tick,
    /// `tick; pc = a`
    Goto(Address),
    /// `tick; push pc; pc = a`
    Gosub(Address),
    /// `pc = pop`
    Return,
    /// `tick; a += c; unless a is past b { pc = d }`
    Next(Register, Register, Register, Address),
    /// `tick; a += c; unless a > b { pc = d }`, for a step known to be above 0
    NextUp(Register, Register, Register, Address),
    /// `Next` for a loop whose body is the one instruction at `d`
    NextShort(Register, Register, Register, Address),

    /// `a = b`
    CopyText(TextRegister, TextRegister),
    /// `a = b; b = ""`
    MoveText(TextRegister, TextRegister),
    /// `a = a + b`
    Append(TextRegister, TextRegister),
    /// `a = MID$(b, c, d)`
    Mid(TextRegister, TextRegister, Register, Register),
    /// `a = RIGHT$(b, c)`
    Right(TextRegister, TextRegister, Register),
    /// `a = LEN(b)`
    Length(Register, TextRegister),
    /// `a = INSTR(b, c, d)`
    Find(Register, TextRegister, TextRegister, Register),
    /// `a = d(b, c)`, as -1 or 0
    CompareTexts(Register, TextRegister, TextRegister, Comparison),

    /// `a = SPRITE X(b)`
    SpriteX(Register, Register),
    /// `a = SPRITE Y(b)`
    SpriteY(Register, Register),
    /// `a = SPRITE I(b)`
    SpriteImage(Register, Register),

    /// `calls[a].perform()`
    Call(u32),
    /// `services[a].perform()`, outside the inner loop
    Service(u32),
}

const _: () = assert!(size_of::<Op>() == 16);

impl Op {
    /// The address that the instruction jumps to, if it has one.
    pub fn target_mut(&mut self) -> Option<&mut Address> {
        match self {
            Self::Jump(target)
            | Self::JumpIf(.., target)
            | Self::JumpIfLess(.., target)
            | Self::JumpIfAtMost(.., target)
            | Self::JumpIfEqual(.., target)
            | Self::JumpIfElement(.., target)
            | Self::JumpIfElementLess(.., target)
            | Self::JumpIfElementGreater(.., target)
            | Self::JumpIfElementEqual(.., target)
            | Self::JumpIfMultiple(.., target)
            | Self::JumpIfTruth(.., target)
            | Self::JumpIfPast(.., target)
            | Self::Goto(target)
            | Self::Gosub(target)
            | Self::Next(.., target)
            | Self::NextShort(.., target)
            | Self::NextUp(.., target) => Some(target),
            _ => None,
        }
    }
}
