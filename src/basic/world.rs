//! What a running program acts on, and what it can wait for.

use super::operand::Operand;
use super::saved::SavedData;
use super::transfer::Transfer;
use crate::machine::Machine;
use crate::machine::clock::Micros;

/// Everything outside its own variables that a program can act on.
#[derive(Clone)]
pub struct World {
    pub machine: Machine,
    pub saved: SavedData,
    pub transfer: Transfer,
    /// What was printed, and typed at an INPUT.
    pub transcript: String,
    pub wait: Option<Wait>,
}

/// What has to happen before the program goes on.
#[derive(Clone, Copy)]
pub enum Wait {
    Until(Micros),
    /// For a new press on the pad, but no longer than this.
    TapOrUntil(Micros),
    /// For A or B to be pressed and let go.
    Button,
    /// For a line to put in this register.
    Line(Operand),
}
