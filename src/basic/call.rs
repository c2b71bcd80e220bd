//! Calls a built-in at run time.

use super::builtins::{Action, Arguments, Builtin};
use super::memory::Memory;
use super::operand::Operand;
use super::run_error::RunResult;
use super::world::World;
use crate::machine::Device;

/// How much work a call counts as, in characters copied. A heavy one may touch a whole layer or string.
const LIGHT_WORK: u64 = 1 << 12;
const HEAVY_WORK: u64 = 1 << 16;

/// A built-in, bound to the registers of its arguments and its result.
#[derive(Debug)]
pub struct BoundCall {
    action: Action,
    operands: Box<[Operand]>,
    result: Operand,
    work: u64,
}

impl BoundCall {
    pub fn new(builtin: &Builtin, operands: &[Operand], result: Operand) -> Self {
        let takes_text = operands
            .iter()
            .any(|operand| matches!(operand, Operand::Text(_)));
        let is_light =
            matches!(builtin.action, Action::Number(_) | Action::Command(_)) && !takes_text;
        let work = if is_light { LIGHT_WORK } else { HEAVY_WORK };
        Self {
            action: builtin.action,
            operands: operands.into(),
            result,
            work,
        }
    }

    /// Whether what a program reads from the device may differ after this call.
    pub fn may_change(&self, device: Device) -> bool {
        match self.action {
            Action::Drawing(_) | Action::Pen(_) => device == Device::Layers,
            Action::Command(_) => !matches!(device, Device::Clock | Device::Controls),
            // A test for a collision sets HIT.
            Action::Number(_) => device == Device::Collision,
            Action::Text(_) => false,
            _ => true,
        }
    }

    #[inline(never)]
    pub fn perform(&self, world: &mut World, memory: &mut Memory) -> RunResult {
        memory.texts.budget.work += self.work;
        let arguments = Arguments {
            operands: &self.operands,
            memory,
        };
        let machine = &mut world.machine;
        match (self.action, self.result) {
            (Action::Number(function), Operand::Number(to)) => {
                memory.numbers[to] = function(machine, arguments)?;
            }
            (Action::Command(command), _) => command(machine, arguments),
            (Action::Drawing(draw), _) => {
                if let Some(layer) = machine.screen.layer() {
                    draw(layer, arguments);
                }
            }
            (Action::Pen(draw), _) => {
                if let Some(layer) = machine.screen.layer() {
                    let pen = layer.pen;
                    draw(layer.canvas(), pen, arguments);
                }
            }
            (Action::Statement(statement), _) => statement(world, arguments)?,
            (Action::Text(function), Operand::Text(to)) => {
                let text = function(machine, arguments);
                memory.texts.set(to, &text)?;
            }
            _ => unreachable!("other rows compile to instructions"),
        }
        Ok(())
    }
}
