//! The instructions that reach beyond the inner loop.

use std::sync::Arc;

use super::inner_loop::count;
use super::{Handler, State, Vm, Wait};
use crate::basic::bytecode::Register;
use crate::basic::fault::{Fault, Outcome};
use crate::basic::program::{Operand, Program, Service};
use crate::basic::{limits, number};
use crate::machine::clock::FRAME;

/// The values of some registers, without allocating.
struct Subscripts([f32; limits::DIMENSIONS], usize);

impl std::ops::Deref for Subscripts {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        &self.0[..self.1]
    }
}

impl Vm {
    /// The position is already past the service.
    pub(super) fn perform(&mut self, service: &Service, program: &Program) -> Outcome {
        let memory = &mut self.memory;
        match *service {
            Service::Load {
                to,
                array,
                ref subscripts,
            } => self.load(to, array as usize, subscripts)?,
            Service::Store {
                from,
                array,
                ref subscripts,
            } => self.store(from, array as usize, subscripts)?,
            Service::LoadFar(to, from) => memory.numbers[to] = memory.far_numbers[from as usize],
            Service::StoreFar(to, from) => memory.far_numbers[to as usize] = memory.numbers[from],
            Service::Printed(to, from) => memory.texts.set(
                to,
                &Vec::from_iter(number::format(memory.numbers[from]).chars()),
            )?,
            Service::Overwrite {
                target,
                position,
                count: length,
                source,
            } => {
                let start = position.map(|position| count(memory.numbers[position]) - 1);
                memory
                    .texts
                    .overwrite(target, start, count(memory.numbers[length]), source);
            }
            Service::Dim { array, ref highest } => {
                let highest = self.subscripts(highest);
                self.memory.arrays[array as usize]
                    .dimension(&highest, &mut self.memory.texts.budget)?;
            }
            Service::Persist { ref key, home } => {
                if self.persisted.insert(key.clone(), home).is_none()
                    && let Some(saved) = self.world.saved.values.get(key)
                {
                    memory.load_saved(home, saved)?;
                }
            }
            Service::Read(to) => self.read(to, program)?,
            Service::Restore(label) => {
                self.data = (
                    program.data.clone(),
                    label.map_or(0, |label| program.labels[label as usize].datum),
                )
            }
            Service::RestoreTransfer => {
                self.data = (self.world.transfer.readable().values.clone(), 0)
            }
            Service::Write(value) => self.world.transfer.hold(memory.value(value))?,
            Service::EndWrite => self.world.transfer.write_held()?,
            Service::Print { text, ends_line } => {
                let (world, text) = (&mut self.world, &memory.texts[text]);
                if let Some(layer) = world.machine.screen.layer() {
                    layer.print(text, ends_line);
                }
                world
                    .transcript
                    .extend(text.iter().chain(ends_line.then_some(&'\n')));
                world.machine.show();
                world.wait = Some(Wait::Until(world.machine.clock.after(FRAME)));
            }
            Service::BeginInput => self.is_in_input = true,
            Service::ReadLine { to, had_prompt } => self.begin_line(to, had_prompt),
            Service::EndInput => self.end_input(),
            Service::On(interrupt, label) => {
                let span = program.spans[self.position.address - 1];
                self.handlers[interrupt as usize] = label.map(|label| Handler { label, span });
            }
            Service::ReturnTo(label) => {
                let caller = self.position.pop_return()? - 1;
                self.go_to(label, caller)?;
            }
            Service::Fail(ref message) => return Err(Fault::new(message)),
            Service::End => self.finish(State::Ended),
        }
        Ok(())
    }

    fn subscripts(&self, registers: &[Register]) -> Subscripts {
        let mut values = [0.0; limits::DIMENSIONS];
        values
            .iter_mut()
            .zip(registers)
            .for_each(|(value, &register)| *value = self.memory.numbers[register]);
        Subscripts(values, registers.len())
    }

    fn load(&mut self, to: Operand, array: usize, subscripts: &[Register]) -> Outcome {
        let (subscripts, memory) = (self.subscripts(subscripts), &mut self.memory);
        match to {
            Operand::Number(to) => {
                memory.numbers[to] = *memory.arrays[array].number(&subscripts)?
            }
            Operand::Text(to) => memory
                .texts
                .set(to, memory.arrays[array].text(&subscripts)?)?,
            _ => unreachable!("only registers hold values"),
        }
        Ok(())
    }

    fn store(&mut self, from: Operand, array: usize, subscripts: &[Register]) -> Outcome {
        let (subscripts, memory) = (self.subscripts(subscripts), &mut self.memory);
        match from {
            Operand::Number(from) => {
                *memory.arrays[array].number(&subscripts)? = memory.numbers[from]
            }
            Operand::Text(from) => {
                let (text, budget) = memory.texts.with_budget(from);
                memory.arrays[array].set_text(&subscripts, text, budget)?;
            }
            _ => unreachable!("only registers hold values"),
        }
        Ok(())
    }

    fn read(&mut self, to: Operand, program: &Program) -> Outcome {
        let (values, next) = &mut self.data;
        if let Some(datum) = values.get(*next) {
            *next += 1;
            return self.memory.set(to, datum);
        }
        let is_in_transfer = !Arc::ptr_eq(values, &program.data);
        Err(Fault::new(
            match is_in_transfer.then(|| self.world.transfer.readable().bad_line) {
                Some(Some(line)) => {
                    format!("Out of data: line {line} of the transfer memory is not a DATA line")
                }
                Some(None) => "Out of data: the transfer memory has no more values".into(),
                None => "Out of data: every DATA value has been read".into(),
            },
        ))
    }
}
