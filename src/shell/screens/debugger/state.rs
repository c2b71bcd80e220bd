//! The list of variables, open GOSUBs, the next DATA and the sprites.

use crate::basic::vm::{ValueSnapshot, Vm};
use crate::basic::{Variable, number};
use crate::graphics::colours::{CYAN, GREEN, LIGHT_GREY, ORANGE, WHITE};
use crate::shell::input::Event;
use crate::shell::ui::{Area, List, ListRow, View};

/// In a deep recursion, only the innermost GOSUBs are listed.
const MOST_GOSUBS: usize = 100;

/// One row of the list.
pub enum Row<'a> {
    /// A variable, or an element of the open array.
    Element(&'a Variable, usize),
    Array(&'a Variable),
    /// A GOSUB that has not returned, by its line.
    Gosub(u32),
    /// The next value that READ takes, and its line unless it is in the transfer memory.
    Datum(ValueSnapshot, Option<u32>),
    Sprite(usize),
}

#[derive(Default)]
pub struct StatePane {
    list: List,
    /// The array whose elements are listed.
    open: Option<Variable>,
}

impl StatePane {
    /// Rows that come and go are last, so that a step leaves the chosen row in its place.
    fn rows<'a>(&self, vm: &'a Vm) -> Vec<Row<'a>> {
        let mut rows = Vec::new();
        for variable in &vm.program().variables {
            if !variable.is_array() {
                rows.push(Row::Element(variable, 0));
                continue;
            }
            rows.push(Row::Array(variable));
            if self.open.as_ref() == Some(variable) {
                let indices = 0..vm.elements(variable).count();
                rows.extend(indices.map(|index| Row::Element(variable, index)));
            }
        }
        rows.extend(vm.next_datum().map(|(value, line)| Row::Datum(value, line)));
        rows.extend(vm.gosubs().take(MOST_GOSUBS).map(Row::Gosub));
        let sprites = vm.world.machine.sprites.sprites.iter().enumerate();
        rows.extend(
            sprites
                .filter(|(_, sprite)| sprite.is_visible)
                .map(|(number, _)| Row::Sprite(number)),
        );
        rows
    }

    pub fn chosen<'a>(&self, vm: &'a Vm) -> Option<Row<'a>> {
        self.rows(vm).into_iter().nth(self.list.selected)
    }

    pub fn handle(&mut self, event: &Event, area: Area, vm: &Vm) -> bool {
        self.list
            .handle(event, self.rows(vm).len(), area.size.rows)
            .is_some()
    }

    /// Chooses the first variable whose name begins like this, if there is one.
    pub fn choose_name(&mut self, start: &str, vm: &Vm) -> bool {
        let start = start.to_uppercase();
        let index = self.rows(vm).iter().position(|row| matches!(row, Row::Element(variable, _) | Row::Array(variable) if variable.name.starts_with(&start)));
        self.list.selected = index.unwrap_or(self.list.selected);
        index.is_some()
    }

    pub fn open_or_close(&mut self, array: &Variable, vm: &Vm) {
        self.open = (self.open.as_ref() != Some(array)).then(|| array.clone());
        let is_it = |row: &Row| matches!(row, Row::Array(variable) if *variable == array);
        self.list.selected = self.rows(vm).iter().position(is_it).unwrap_or(0);
    }

    /// Marks the values that differ from those in `earlier`.
    pub fn draw(&self, view: &mut View, area: Area, [vm, earlier]: [&Vm; 2], has_keys: bool) {
        let rows = self.rows(vm);
        let mut list = self.list.clone();
        list.hides_selection = !has_keys;
        list.draw(view, area, rows.len(), |index| {
            let has_changed = match rows[index] {
                Row::Element(variable, index) => {
                    vm.element(variable, index) != earlier.element(variable, index)
                }
                Row::Array(variable) => !vm.elements(variable).eq(earlier.elements(variable)),
                _ => false,
            };
            let ink = match rows[index] {
                _ if has_changed => ORANGE,
                Row::Element(..) => WHITE,
                Row::Array(_) => LIGHT_GREY,
                Row::Gosub(_) | Row::Datum(..) => CYAN,
                Row::Sprite(_) => GREEN,
            };
            ListRow::new(
                describe(&rows[index], vm),
                if has_changed { "*" } else { "" },
                ink,
            )
        });
    }
}

pub fn describe(row: &Row, vm: &Vm) -> String {
    match *row {
        Row::Element(variable, index) => match vm.element(variable, index) {
            Some(value) => format!("{}={value}", vm.element_name(variable, index)),
            None => variable.name.to_string(),
        },
        Row::Array(variable) if vm.lengths(variable).is_empty() => {
            format!("{}() has no DIM yet", variable.name)
        }
        Row::Array(variable) => {
            let values: Vec<String> = vm
                .elements(variable)
                .take(24)
                .map(|value| value.to_string())
                .collect();
            format!("{}() {}", variable.name, values.join(","))
        }
        Row::Gosub(line) => format!("GOSUB from line {line}"),
        Row::Datum(ref value, Some(line)) => format!("Next DATA, line {line}: {value}"),
        Row::Datum(ref value, None) => format!("Next DATA, transfer: {value}"),
        Row::Sprite(index) => {
            let sprite = &vm.world.machine.sprites.sprites[index];
            let [x, y] = sprite.position().map(number::format);
            format!("SPRITE {index},{x},{y},{}", sprite.image)
        }
    }
}

/// The variables and elements that differ from `earlier`.
pub fn changes<'a>(vm: &'a Vm, earlier: &'a Vm) -> impl Iterator<Item = Row<'a>> {
    vm.program().variables.iter().flat_map(move |variable| {
        let is_new = move |(index, value): &(usize, ValueSnapshot)| match earlier
            .element(variable, *index)
        {
            Some(before) => before != *value,
            None => !value.is_initial(),
        };
        vm.elements(variable)
            .enumerate()
            .filter(is_new)
            .map(move |(index, _)| Row::Element(variable, index))
    })
}
