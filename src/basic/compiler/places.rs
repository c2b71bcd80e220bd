//! Compiles reads and writes of variables and elements.

use super::Compiler;
use crate::basic::ast::Place;
use crate::basic::bytecode::{Element, Op, Register, Subscript};
use crate::basic::program::{Home, Operand, Service};
use crate::diagnostic::Span;

impl Compiler<'_> {
    /// The register that a plain variable lives in, if it does.
    pub(super) fn register_of(&mut self, place: &Place) -> Option<Operand> {
        match place
            .subscripts
            .is_empty()
            .then(|| self.registers.variable(place.name))?
        {
            Home::Number(register) => Some(Operand::Number(register)),
            Home::Text(register) => Some(Operand::Text(register)),
            Home::Far(_) | Home::Array(_) => None,
        }
    }

    pub(super) fn fetch(&mut self, to: Operand, home: Home, span: Span) {
        match (to, home) {
            (Operand::Number(to), Home::Number(from)) => self.emit(Op::Move(to, from), span),
            (Operand::Number(to), Home::Far(from)) => {
                self.service(Service::LoadFar(to, from), span)
            }
            (Operand::Text(to), Home::Text(from)) => self.emit(Op::CopyText(to, from), span),
            _ => unreachable!("types are checked"),
        }
    }

    pub(super) fn put(&mut self, home: Home, from: Operand, span: Span) {
        match (home, from) {
            (Home::Number(to), Operand::Number(from)) => self.emit(Op::Move(to, from), span),
            (Home::Far(to), Operand::Number(from)) => {
                self.service(Service::StoreFar(to, from), span)
            }
            (Home::Text(to), Operand::Text(from)) => self.emit(Op::CopyText(to, from), span),
            _ => unreachable!("types are checked"),
        }
    }

    pub(super) fn load(&mut self, place: &Place, to: Operand) {
        if place.subscripts.is_empty() {
            let home = self.registers.variable(place.name);
            return self.fetch(to, home, place.span);
        }
        let (array, subscripts) = (
            self.registers.array(place.name),
            self.scoped(|this| this.subscripts(place)),
        );
        match to {
            Operand::Number(to) if let Some(element) = element(array, &subscripts) => {
                self.emit(Op::Load(to, element), place.span)
            }
            Operand::Number(to) if let Some(element) = element(array, &subscripts) => {
                self.emit(Op::Load2(to, element), place.span)
            }
            _ => self.service(
                Service::Load {
                    to,
                    array,
                    subscripts,
                },
                place.span,
            ),
        }
    }

    pub(super) fn store(&mut self, place: &Place, from: Operand) {
        if place.subscripts.is_empty() {
            let home = self.registers.variable(place.name);
            return self.put(home, from, place.span);
        }
        let (array, subscripts) = (
            self.registers.array(place.name),
            self.scoped(|this| this.subscripts(place)),
        );
        match from {
            Operand::Number(from) if let Some(element) = element(array, &subscripts) => {
                self.emit(Op::Store(element, from), place.span)
            }
            Operand::Number(from) if let Some(element) = element(array, &subscripts) => {
                self.emit(Op::Store2(element, from), place.span)
            }
            _ => self.service(
                Service::Store {
                    from,
                    array,
                    subscripts,
                },
                place.span,
            ),
        }
    }

    pub(super) fn subscripts(&mut self, place: &Place) -> Box<[Register]> {
        place
            .subscripts
            .iter()
            .map(|&subscript| self.number(subscript))
            .collect()
    }
}

/// The element in the form that the inner loop reads, if it has `N` subscripts.
fn element<const N: usize>(array: u32, subscripts: &[Register]) -> Option<Element<N>> {
    let bases = <[Register; N]>::try_from(subscripts).ok()?;
    Some(Element {
        array: array.try_into().ok()?,
        at: bases.map(|base| Subscript {
            base,
            offset: Register::ZERO,
        }),
    })
}
