//! Compiles reads and writes of variables and array elements.

use super::Compiler;
use crate::basic::bytecode::{Element, Op, Subscript};
use crate::basic::expression::Place;
use crate::basic::operand::{Location, Operand, Register};
use crate::basic::program::Service;
use crate::diagnostic::Span;

impl Compiler<'_> {
    /// The register of a plain variable, if it has one.
    pub(super) fn register_of(&mut self, place: &Place) -> Option<Operand> {
        if !place.subscripts.is_empty() {
            return None;
        }
        match self.registers.variable(place.name) {
            Location::Number(register) => Some(Operand::Number(register)),
            Location::Text(register) => Some(Operand::Text(register)),
            Location::Spilled(_) | Location::Array(_) => None,
        }
    }

    /// `to = location`
    pub(super) fn fetch(&mut self, to: Operand, location: Location, span: Span) {
        match (to, location) {
            (Operand::Number(to), Location::Number(from)) => self.emit(Op::Move(to, from), span),
            (Operand::Number(to), Location::Spilled(from)) => {
                self.service(Service::LoadSpilled(to, from), span);
            }
            (Operand::Text(to), Location::Text(from)) => self.emit(Op::CopyText(to, from), span),
            _ => unreachable!("types are checked"),
        }
    }

    /// `location = from`
    pub(super) fn put(&mut self, location: Location, from: Operand, span: Span) {
        match (location, from) {
            (Location::Number(to), Operand::Number(from)) => self.emit(Op::Move(to, from), span),
            (Location::Spilled(to), Operand::Number(from)) => {
                self.service(Service::StoreSpilled(to, from), span);
            }
            (Location::Text(to), Operand::Text(from)) => self.emit(Op::CopyText(to, from), span),
            _ => unreachable!("types are checked"),
        }
    }

    /// `to = place`
    pub(super) fn load(&mut self, place: &Place, to: Operand) {
        if place.subscripts.is_empty() {
            let location = self.registers.variable(place.name);
            return self.fetch(to, location, place.span);
        }
        let array = self.registers.array(place.name);
        let subscripts = self.scoped(|this| this.subscripts(place));
        match to {
            Operand::Number(to) if let Some(element) = element::<1>(array, &subscripts) => {
                self.emit(Op::Load(to, element), place.span);
            }
            Operand::Number(to) if let Some(element) = element::<2>(array, &subscripts) => {
                self.emit(Op::Load2(to, element), place.span);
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

    /// `place = from`
    pub(super) fn store(&mut self, place: &Place, from: Operand) {
        if place.subscripts.is_empty() {
            let location = self.registers.variable(place.name);
            return self.put(location, from, place.span);
        }
        let array = self.registers.array(place.name);
        let subscripts = self.scoped(|this| this.subscripts(place));
        match from {
            Operand::Number(from) if let Some(element) = element::<1>(array, &subscripts) => {
                self.emit(Op::Store(element, from), place.span);
            }
            Operand::Number(from) if let Some(element) = element::<2>(array, &subscripts) => {
                self.emit(Op::Store2(element, from), place.span);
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

    /// Evaluates the subscripts, from left to right.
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
