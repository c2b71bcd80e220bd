//! What a running program acts on, and what it can wait for.

use super::operand::Operand;
use super::saved::SavedData;
use super::transfer::Transfer;
use crate::machine::Machine;
use crate::machine::clock::{Clock, HEADLESS_START, Micros};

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

/// What a waiting program is waiting for.
#[derive(Clone, Copy)]
pub enum Wait {
    Until(Micros),
    /// A new press on the pad, or else this time.
    TapOrUntil(Micros),
    /// A press and release of A or B.
    Button,
    /// A typed line, which goes into this register.
    Line(Operand),
}

impl Default for World {
    fn default() -> Self {
        Self {
            machine: Machine::new(Clock::new(0, HEADLESS_START)),
            saved: SavedData::default(),
            transfer: Transfer::new(std::sync::Arc::default()),
            transcript: String::new(),
            wait: None,
        }
    }
}
