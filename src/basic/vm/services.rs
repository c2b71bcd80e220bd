//! Performs services: the slow or rare instructions that the inner loop hands back.

use std::sync::Arc;

use super::inner_loop::count;
use super::{DataCursor, Handler, InputState, State, Vm};
use crate::basic::operand::{Operand, Register, TextRegister};
use crate::basic::program::{Program, Service};
use crate::basic::run_error::{RunError, RunResult};
use crate::basic::world::Wait;
use crate::basic::{limits, number};
use crate::machine::clock::FRAME;

/// The values of an element's subscripts, stored inline to avoid allocating.
struct Subscripts {
    values: [f32; limits::DIMENSIONS],
    count: usize,
}

impl std::ops::Deref for Subscripts {
    type Target = [f32];

    fn deref(&self) -> &[f32] {
        &self.values[..self.count]
    }
}

impl Vm {
    /// Performs a service. The position must already be past its instruction.
    pub(super) fn perform(&mut self, service: &Service, program: &Program) -> RunResult {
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
            Service::LoadSpilled(to, from) => {
                memory.numbers[to] = memory.spilled_numbers[from as usize]
            }
            Service::StoreSpilled(to, from) => {
                memory.spilled_numbers[to as usize] = memory.numbers[from]
            }
            Service::NumberToText(to, from) => {
                let printed = number::format(memory.numbers[from]);
                memory.texts.set(to, &Vec::from_iter(printed.chars()))?;
            }
            Service::Overwrite {
                target,
                position,
                count: length,
                source,
            } => {
                let start = position.map(|position| count(memory.numbers[position]) - 1);
                let length = count(memory.numbers[length]);
                memory.texts.overwrite(target, start, length, source);
            }
            Service::Dim { array, ref highest } => {
                let highest = self.subscripts(highest);
                self.memory.arrays[array as usize]
                    .dimension(&highest, &mut self.memory.texts.budget)?;
            }
            Service::Persist { ref key, location } => {
                if self.persisted.insert(key.clone(), location).is_none()
                    && let Some(saved) = self.world.saved.values.get(key)
                {
                    memory.load_saved(location, saved)?;
                }
            }
            Service::Read(to) => self.read(to, program)?,
            Service::Restore(label) => {
                self.data = DataCursor {
                    list: program.data.clone(),
                    next: label.map_or(0, |label| program.labels[label as usize].datum),
                };
            }
            Service::RestoreTransfer => {
                let list = self.world.transfer.parsed().list.clone();
                self.data = DataCursor { list, next: 0 };
            }
            Service::Write { value, is_first } => {
                self.world
                    .transfer
                    .write_value(memory.value(value), is_first)?;
            }
            Service::Print { text, ends_line } => self.print(text, ends_line),
            Service::BeginInput => {
                self.input = InputState::UnderWay {
                    typed_line: Vec::new(),
                    deferred: None,
                };
            }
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
            Service::Fail(ref message) => return Err(RunError::new(message)),
            Service::End => self.finish(State::Ended),
        }
        Ok(())
    }

    /// Prints to the layer and the transcript, and waits a frame.
    fn print(&mut self, text: TextRegister, ends_line: bool) {
        let text = &*self.memory.texts[text].flat();
        let world = &mut self.world;
        if let Some(layer) = world.machine.screen.layer() {
            layer.print(text, ends_line);
        }
        world.transcript.extend(text);
        if ends_line {
            world.transcript.push('\n');
        }
        world.machine.show();
        world.wait = Some(Wait::Until(world.machine.clock.after(FRAME)));
    }

    fn subscripts(&self, registers: &[Register]) -> Subscripts {
        let mut values = [0.0; limits::DIMENSIONS];
        for (value, &register) in values.iter_mut().zip(registers) {
            *value = self.memory.numbers[register];
        }
        Subscripts {
            values,
            count: registers.len(),
        }
    }

    fn load(&mut self, to: Operand, array: usize, subscripts: &[Register]) -> RunResult {
        let subscripts = self.subscripts(subscripts);
        let memory = &mut self.memory;
        match to {
            Operand::Number(to) => {
                memory.numbers[to] = *memory.arrays[array].number(&subscripts)?;
            }
            Operand::Text(to) => memory
                .texts
                .load(to, memory.arrays[array].text(&subscripts)?)?,
            _ => unreachable!("only registers hold values"),
        }
        Ok(())
    }

    fn store(&mut self, from: Operand, array: usize, subscripts: &[Register]) -> RunResult {
        let subscripts = self.subscripts(subscripts);
        let memory = &mut self.memory;
        match from {
            Operand::Number(from) => {
                *memory.arrays[array].number(&subscripts)? = memory.numbers[from];
            }
            Operand::Text(from) => {
                let text = memory.texts.copy_of(from);
                memory.arrays[array].set_text(&subscripts, text, &mut memory.texts.budget)?;
            }
            _ => unreachable!("only registers hold values"),
        }
        Ok(())
    }

    fn read(&mut self, to: Operand, program: &Program) -> RunResult {
        let is_in_listing = Arc::ptr_eq(&self.data.list, &program.data);
        if let Some((datum, line)) = self.data.list.get(self.data.next) {
            self.data.next += 1;
            return self.memory.set(to, datum).map_err(|error| {
                let text = if is_in_listing {
                    ""
                } else {
                    " of the transfer memory"
                };
                RunError::new(format!(
                    "{}; the DATA is in line {line}{text}",
                    error.message()
                ))
            });
        }
        let reason = if is_in_listing {
            "every DATA value has been read".into()
        } else if let Some(line) = self.world.transfer.parsed().bad_line {
            format!("line {line} of the transfer memory is not a DATA line")
        } else {
            "the transfer memory has no more values".into()
        };
        Err(RunError::new(format!("Out of data: {reason}")))
    }
}
