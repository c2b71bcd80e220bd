//! Compiles one statement.

use super::Compiler;
use crate::basic::ast::{Kind, LabelName, OverwrittenPart, Statement};
use crate::basic::builtins;
use crate::basic::bytecode::{Address, Op};
use crate::basic::expression::{ExpressionId, Place};
use crate::basic::operand::{Location, Operand};
use crate::basic::program::{LabelSite, Service};
use crate::basic::value::Comparison;
use crate::diagnostic::Span;

impl Compiler<'_> {
    pub(super) fn statement(&mut self, statement: &Statement) {
        let span = statement.span;
        if !matches!(statement.kind, Kind::Label(_) | Kind::Data(_)) {
            self.emitter.begin_statement(span);
        }
        match statement.kind {
            Kind::Assign(ref target, value) => self.assign(target, value),
            Kind::Swap(ref first, ref second) => self.swap(first, second),
            Kind::Overwrite {
                ref target,
                ref part,
                count,
                source,
            } => self.overwrite(target, part, count, source),
            Kind::Dim {
                ref arrays,
                persists,
            } => {
                for array in arrays {
                    self.scoped(|this| this.dim(array, persists));
                }
            }
            Kind::Persist(ref variables) => {
                for variable in variables {
                    let key = self.names.spelling(variable.name).into();
                    let location = self.registers.variable(variable.name);
                    self.service(Service::Persist { key, location }, variable.span);
                }
            }
            Kind::Data(ref values) => {
                for value in values {
                    self.data.push(value.clone(), span.line);
                }
            }
            Kind::Read(ref targets) => {
                for target in targets {
                    self.receive(target, Service::Read);
                }
            }
            Kind::Restore(label) => {
                let label = label.map(|label| self.labels.mention(label));
                self.service(Service::Restore(label), span);
            }
            Kind::RestoreTransfer => self.service(Service::RestoreTransfer, span),
            Kind::Write(ref values) => {
                for (index, &value) in values.iter().enumerate() {
                    let value = self.scoped(|this| this.operand(value));
                    let is_first = index == 0;
                    self.service(Service::Write { value, is_first }, span);
                }
            }
            Kind::Print { text, ends_line } => self.print(text, ends_line, span),
            Kind::Input { prompt, ref target } => self.input(prompt, target, span),
            Kind::Call(ref call) => self.call(call, Operand::Absent, span),
            Kind::If {
                ref arms,
                ref otherwise,
            } => self.if_statement(arms, otherwise, span),
            Kind::Loop {
                ref header,
                ref body,
                closing,
            } => self.loop_statement(header, body, closing),
            Kind::Exit => match self.loop_exits.last() {
                Some(exit) => self.emit(Op::Jump(exit.0), span),
                None => self.service(Service::Fail("EXIT outside of loop".into()), span),
            },
            Kind::Label(label) => self.define(label),
            Kind::Goto(label) => self.jump_to(label, Op::Goto, span),
            Kind::Gosub(label) => self.jump_to(label, Op::Gosub, span),
            Kind::Return(None) => self.emit(Op::Return, span),
            Kind::Return(Some(label)) => {
                let label = self.labels.mention(label);
                self.service(Service::ReturnTo(label), span);
            }
            Kind::On(interrupt, label) => {
                let label = label.map(|label| self.labels.mention(label));
                self.service(Service::On(interrupt, label), span);
            }
            Kind::End => self.service(Service::End, span),
        }
    }

    /// Defines a label here. Its scope is filled in when its block ends.
    fn define(&mut self, label: LabelName) {
        let site = LabelSite {
            name: self.names.spelling(label.name).into(),
            address: self.emitter.seal(),
            block: 0..0,
            datum: self.data.count(),
        };
        self.labels.define(label, site);
    }

    fn jump_to(&mut self, label: LabelName, jump: fn(Address) -> Op, span: Span) {
        self.labels.add_jump(self.emitter.seal(), label);
        self.emit(jump(0), span);
    }

    fn assign(&mut self, target: &Place, value: ExpressionId) {
        if !target.subscripts.is_empty() {
            let value = self.operand(value);
            return self.store(target, value);
        }
        match self.registers.variable(target.name) {
            Location::Text(register) => self.text_into(value, register),
            location => self.assign_number(location, value),
        }
    }

    pub(super) fn assign_number(&mut self, location: Location, value: ExpressionId) {
        if let Location::Number(register) = location {
            return self.number_into(value, register);
        }
        let register = self.number(value);
        self.put(
            location,
            Operand::Number(register),
            self.expressions[value].span,
        );
    }

    /// Sets `target` to what a service delivers.
    fn receive(&mut self, target: &Place, service: impl FnOnce(Operand) -> Service) {
        self.scoped(|this| match this.register_of(target) {
            Some(register) => this.service(service(register), target.span),
            None => {
                let value = this.temporary_for(target.name.holds);
                this.service(service(value), target.span);
                this.store(target, value);
            }
        });
    }

    fn swap(&mut self, first: &Place, second: &Place) {
        let [of_first, of_second] = [first, second].map(|place| {
            let value = self.temporary_for(place.name.holds);
            self.load(place, value);
            value
        });
        self.store(second, of_first);
        self.store(first, of_second);
    }

    fn overwrite(
        &mut self,
        place: &Place,
        part: &OverwrittenPart,
        count: ExpressionId,
        source: ExpressionId,
    ) {
        let (target, is_copy) = match self.register_of(place) {
            Some(Operand::Text(register)) => (register, false),
            _ => (self.registers.text_temporary(), true),
        };
        if is_copy {
            self.load(place, Operand::Text(target));
        }
        let keyword = match part {
            OverwrittenPart::First => "LEFT$",
            OverwrittenPart::Last => "RIGHT$",
            OverwrittenPart::From(_) => "MID$",
        };
        let form = builtins::syntax(keyword)
            .next()
            .expect("the table has a row for each");
        let position = match *part {
            OverwrittenPart::First => Some(self.constant(1.0, place.span)),
            OverwrittenPart::Last => None,
            OverwrittenPart::From(position) => Some(self.whole_number(position, 1, i32::MAX, form)),
        };
        let count = self.whole_number(count, 0, i32::MAX, form);
        let source = self.text(source);
        self.service(
            Service::Overwrite {
                target,
                position,
                count,
                source,
            },
            place.span,
        );
        if !is_copy {
            return;
        }
        // Past the end, `MID$` writes nothing back, so it does not evaluate the subscripts again.
        let done = self.emitter.new_mark();
        if let (OverwrittenPart::From(_), Some(position)) = (part, position) {
            let end = self.registers.temporary();
            let one = self.constant(1.0, place.span);
            self.emit(Op::Length(end, target), place.span);
            self.emit(Op::Add(end, end, one), place.span);
            self.jump_on(
                position,
                Comparison::GREATER_OR_EQUAL,
                end,
                done,
                place.span,
            );
        }
        self.store(place, Operand::Text(target));
        self.emitter.place(done);
    }

    fn dim(&mut self, place: &Place, persists: bool) {
        let array = self.registers.array(place.name);
        let highest = self.subscripts(place);
        self.service(Service::Dim { array, highest }, place.span);
        if persists {
            let key = format!("{}()", self.names.spelling(place.name)).into();
            self.service(
                Service::Persist {
                    key,
                    location: Location::Array(array),
                },
                place.span,
            );
        }
    }

    fn print(&mut self, text: Option<ExpressionId>, ends_line: bool, span: Span) {
        let text = match text {
            Some(text) => self.text(text),
            None => self.registers.new_text(&[]),
        };
        self.service(Service::Print { text, ends_line }, span);
    }

    fn input(&mut self, prompt: Option<ExpressionId>, target: &Place, span: Span) {
        self.service(Service::BeginInput, span);
        if prompt.is_some() {
            self.print(prompt, false, span);
        }
        self.receive(target, |to| Service::ReadLine {
            to,
            had_prompt: prompt.is_some(),
        });
        self.service(Service::EndInput, span);
    }
}
