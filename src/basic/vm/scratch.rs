//! Running a small program on copies of another run's variables.

use super::inner_loop::{self, Position, Stop};
use super::{State, Vm};
use crate::basic::limits;
use crate::basic::operand::Location;
use crate::basic::program::{Program, Variable};

impl Vm {
    /// Runs this program, which has no loop or wait, from its start. Each pair is a variable of
    /// `other`, and the variable of this program that gets its value first.
    pub(in crate::basic) fn run_on_copies(
        &mut self,
        other: &Self,
        variables: &[(Variable, Variable)],
    ) -> Result<(), String> {
        for (theirs, ours) in variables {
            match (theirs.location, ours.location) {
                (Location::Array(from), Location::Array(to)) => {
                    self.memory.arrays[to as usize] = other.memory.arrays[from as usize].clone()
                }
                (Location::Number(from), Location::Number(to)) => {
                    self.memory.numbers[to] = other.memory.numbers[from]
                }
                (from, to) => self
                    .memory
                    .load_saved(to, &other.memory.to_saved(from))
                    .map_err(|_| limits::OUT_OF_MEMORY)?,
            }
        }
        (self.state, self.position) = (State::Running, Position::default());
        let program = self.program.clone();
        while self.position.address < program.end as usize && self.is_running() {
            self.execute_until_end(&program);
        }
        match &self.state {
            State::Failed(finding) => Err(finding.clone().locate("").message().into()),
            State::Running | State::Ended => Ok(()),
        }
    }

    /// Runs up to the next service, and performs any but the closing END, which would show the screen.
    fn execute_until_end(&mut self, program: &Program) {
        let (mut ticks, end) = (1, self.now() + 1);
        let stop = inner_loop::run(
            program,
            &mut self.memory,
            &mut self.world,
            &mut self.position,
            &mut ticks,
            end,
            super::never,
        );
        let address = self.position.address;
        let outcome = match stop {
            Stop::Service(number) if address < program.end as usize => {
                self.position.address += 1;
                self.perform(&program.services[number as usize], program)
            }
            Stop::Failed(error) => Err(error),
            _ => Ok(()),
        };
        if let Err(error) = outcome {
            self.fail_at(address, error);
        }
    }
}
