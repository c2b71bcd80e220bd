//! Names for the places in a program's memory.

/// An index that cannot miss the bank of 65536 numbers, so using it needs no bounds check.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Register(pub u16);

impl Register {
    /// Always holds 0.
    pub const ZERO: Self = Self(0);
}

/// The index of a string.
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

/// Where a variable or a constant lives.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Home {
    Number(Register),
    /// A number for which the bank had no room.
    Far(u32),
    Text(TextRegister),
    Array(ArrayId),
}
