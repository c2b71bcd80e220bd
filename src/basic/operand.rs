//! Registers, and other references into a program's memory.

/// The index of a number register. There are 65536 of them, so using one needs no bounds check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Register(pub u16);

impl Register {
    /// Always holds 0.
    pub const ZERO: Self = Self(0);
}

/// The index of a string register.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct TextRegister(pub u32);

/// The index of an array.
pub type ArrayId = u32;

/// Where a built-in or a service finds an argument, or puts its result.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Operand {
    /// An argument that was left out, or the result of a statement.
    Absent,
    /// An optional keyword that was given.
    Flag,
    Number(Register),
    Text(TextRegister),
    Array(ArrayId),
}

/// Where a variable, an array or a constant is stored.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Location {
    Number(Register),
    /// An index into the overflow list, for a number that got no register.
    Spilled(u32),
    Text(TextRegister),
    Array(ArrayId),
}
