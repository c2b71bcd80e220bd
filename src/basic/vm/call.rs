//! Runs a row of the built-in table.

use super::{Memory, World};
use crate::basic::builtins::{Action, Arguments, Builtin};
use crate::basic::fault::Outcome;
use crate::basic::program::Operand;

/// How much work a call counts as, in characters copied. A heavy one may touch a whole layer or string.
const LIGHT_WORK: usize = 1 << 12;
const HEAVY_WORK: usize = 1 << 16;

#[derive(Debug)]
pub struct Call {
    action: Action,
    operands: Box<[Operand]>,
    result: Operand,
    work: usize,
}

impl Call {
    pub fn new(builtin: &Builtin, operands: &[Operand], result: Operand) -> Self {
        let is_light = matches!(builtin.action, Action::Number(_) | Action::Command(_))
            && !operands
                .iter()
                .any(|operand| matches!(operand, Operand::Text(_)));
        let work = if is_light { LIGHT_WORK } else { HEAVY_WORK };
        Self {
            action: builtin.action,
            operands: operands.into(),
            result,
            work,
        }
    }

    #[inline(never)]
    pub fn perform(&self, world: &mut World, memory: &mut Memory) -> Outcome {
        memory.texts.budget.work += self.work;
        let (arguments, machine) = (
            Arguments {
                operands: &self.operands,
                memory,
            },
            &mut world.machine,
        );
        match (self.action, self.result) {
            (Action::Number(function), Operand::Number(to)) => {
                memory.numbers[to] = function(machine, arguments)?
            }
            (Action::Command(command), _) => command(machine, arguments),
            (Action::Drawing(draw), _) => machine
                .screen
                .layer()
                .into_iter()
                .for_each(|layer| draw(layer, arguments)),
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
