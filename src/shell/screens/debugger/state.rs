//! The list of watches, variables, open GOSUBs, the next DATA and the sprites.

use std::collections::BTreeSet;

use super::Action;
use super::watch::Watch;
use crate::basic::formula::elements_in;
use crate::basic::vm::{ValueSnapshot, Vm};
use crate::basic::{Variable, number};
use crate::cartridge::assets::loader;
use crate::graphics::colours::{CYAN, DARK_BLUE, GREEN, LIGHT_GREY, MAGENTA, ORANGE, WHITE};
use crate::shell::input::Event;
use crate::shell::ui::{Area, List, ListRow, View};

/// In a deep recursion, only the innermost GOSUBs are listed.
const MOST_GOSUBS: usize = 100;

/// One row of the list. A variable is given by its index in the program.
#[derive(Clone, Copy, PartialEq)]
pub enum Row {
    WatchesHeading,
    Watch(usize),
    UsedHeading,
    /// A variable or an element that the statement names.
    Used(usize, usize),
    RestHeading,
    /// A variable, or an element of the open array.
    Element(usize, usize),
    Array(usize),
    /// A GOSUB that has not returned, by its line.
    Gosub(u32),
    /// The next value that READ takes.
    Datum,
    Sprite(usize),
    /// Folds and unfolds the variables of the assets' loader.
    LoaderHeading,
}

pub struct StatePane {
    list: List,
    rows: Vec<Row>,
    pub watches: Vec<Watch>,
    /// The variables and elements that the statement names.
    used: Vec<Row>,
    loaders_names: BTreeSet<String>,
    shows_loader: bool,
    /// The array whose elements are listed.
    open: Option<usize>,
}

impl StatePane {
    pub fn new(watches: &[String], listing: &str, vm: &Vm) -> Self {
        let mut pane = Self {
            list: List::default(),
            rows: Vec::new(),
            watches: Vec::from_iter(watches.iter().map(|text| Watch::new(text, vm.program()))),
            used: Vec::new(),
            loaders_names: loader::own_names(listing),
            shows_loader: false,
            open: None,
        };
        pane.follow(listing, vm);
        pane
    }

    /// Call this after each move through the run.
    pub fn follow(&mut self, listing: &str, vm: &Vm) {
        let statement = listing.get(vm.span().bytes()).filter(|_| vm.is_running());
        let elements = elements_in(statement.unwrap_or_default(), vm).into_iter();
        let row = |(variable, index)| {
            let mut variables = vm.program().variables.iter();
            Some(Row::Used(
                variables.position(|other| other == variable)?,
                index,
            ))
        };
        self.used = elements.filter_map(row).collect();
        self.list_rows(vm);
    }

    fn is_loaders(&self, variable: &Variable) -> bool {
        self.loaders_names.contains(&*variable.name)
    }

    /// Lists the rows anew. The chosen one stays chosen, wherever it goes.
    fn list_rows(&mut self, vm: &Vm) {
        let chosen = self.chosen();
        let mut rows = vec![Row::WatchesHeading];
        rows.extend((0..self.watches.len()).map(Row::Watch));
        if !self.used.is_empty() {
            rows.push(Row::UsedHeading);
            rows.extend(&self.used);
        }
        rows.push(Row::RestHeading);
        let mut loaders = Vec::new();
        for (number, variable) in vm.program().variables.iter().enumerate() {
            let rows = if self.is_loaders(variable) {
                &mut loaders
            } else {
                &mut rows
            };
            if !variable.is_array() {
                rows.push(Row::Element(number, 0));
                continue;
            }
            rows.push(Row::Array(number));
            if self.open == Some(number) {
                rows.extend(
                    (0..vm.elements(variable).count()).map(|index| Row::Element(number, index)),
                );
            }
        }
        rows.extend(vm.next_datum().map(|_| Row::Datum));
        rows.extend(vm.gosubs().take(MOST_GOSUBS).map(Row::Gosub));
        let sprites = vm.world.machine.sprites.sprites.iter().enumerate();
        rows.extend(
            sprites
                .filter(|(_, sprite)| sprite.is_visible)
                .map(|(number, _)| Row::Sprite(number)),
        );
        if !loaders.is_empty() {
            rows.push(Row::LoaderHeading);
        }
        if self.shows_loader {
            rows.extend(loaders);
        }
        self.list.selected = self.list.selected.min(rows.len() - 1);
        self.rows = rows;
        if let Some(row) = chosen {
            self.choose(row);
        }
    }

    pub fn chosen(&self) -> Option<Row> {
        self.rows.get(self.list.selected).copied()
    }

    fn choose(&mut self, wanted: Row) {
        let index = self.rows.iter().position(|row| *row == wanted);
        self.list.selected = index.unwrap_or(self.list.selected);
    }

    pub fn handle(&mut self, event: &Event, area: Area) -> bool {
        self.list
            .handle(event, self.rows.len(), area.size.rows)
            .is_some()
    }

    /// Chooses the first variable whose name begins like this, if there is one. One of the
    /// loader's comes last, unless it has this very name.
    pub fn choose_name(&mut self, start: &str, vm: &Vm) -> bool {
        let start = start.to_uppercase();
        let variables = vm.program().variables.iter().enumerate();
        let Some((number, variable)) = variables
            .filter(|(_, variable)| variable.name.starts_with(&start))
            .min_by_key(|(_, variable)| (*variable.name != start, self.is_loaders(variable)))
        else {
            return false;
        };
        self.shows_loader |= self.is_loaders(variable);
        self.list_rows(vm);
        self.choose(if variable.is_array() {
            Row::Array(number)
        } else {
            Row::Element(number, 0)
        });
        true
    }

    pub fn open_or_close(&mut self, array: usize, vm: &Vm) {
        self.open = (self.open != Some(array)).then_some(array);
        self.list_rows(vm);
    }

    pub fn fold_or_unfold_loader(&mut self, vm: &Vm) {
        self.shows_loader = !self.shows_loader;
        self.list_rows(vm);
        if self.shows_loader {
            self.list.selected += 1;
        }
    }

    pub fn add_watch(&mut self, text: &str, vm: &Vm) {
        self.watches.push(Watch::new(text, vm.program()));
        self.list_rows(vm);
        self.choose(Row::Watch(self.watches.len() - 1));
    }

    pub fn remove_watch(&mut self, index: usize, vm: &Vm) {
        if index < self.watches.len() {
            self.watches.remove(index);
            self.list_rows(vm);
        }
    }

    /// Marks the values that differ from those in `earlier`.
    pub fn draw(&self, view: &mut View, area: Area, [vm, earlier]: [&Vm; 2], has_keys: bool) {
        let mut list = self.list.clone();
        list.hides_selection = !has_keys;
        let variables = &vm.program().variables;
        for (index, area) in list.layout(area, self.rows.len(), 1) {
            let row = self.rows[index];
            let has_changed = match row {
                Row::Watch(index) => {
                    self.watches[index].value(vm) != self.watches[index].value(earlier)
                }
                Row::Used(number, index) | Row::Element(number, index) => {
                    vm.element(&variables[number], index)
                        != earlier.element(&variables[number], index)
                }
                Row::Array(number) => !vm
                    .elements(&variables[number])
                    .eq(earlier.elements(&variables[number])),
                _ => false,
            };
            let (note, ink) = match row {
                Row::WatchesHeading | Row::UsedHeading | Row::RestHeading | Row::LoaderHeading => {
                    view.page.fill_area(area, DARK_BLUE);
                    (self.heading_note(row), LIGHT_GREY)
                }
                Row::Watch(index) if self.watches[index].value(vm).is_err() => ("x", MAGENTA),
                Row::Watch(_) if has_changed => ("* x", ORANGE),
                Row::Watch(_) => ("x", WHITE),
                _ if has_changed => ("*", ORANGE),
                Row::Used(..) | Row::Element(..) => ("", WHITE),
                Row::Array(_) => ("", LIGHT_GREY),
                Row::Gosub(_) | Row::Datum => ("", CYAN),
                Row::Sprite(_) => ("", GREEN),
            };
            list.draw_row(
                view,
                area,
                index,
                &ListRow::new(self.describe(row, vm), note, ink),
            );
            list.make_clickable(view, area, index);
            if let Row::Watch(index) = row {
                let cross = Area::new(area.right().saturating_sub(3), area.top, 3, 1);
                view.button(cross, Action::Unwatch(Some(index)));
            }
        }
    }

    /// What Enter or a click does on a heading.
    fn heading_note(&self, heading: Row) -> &'static str {
        match heading {
            Row::WatchesHeading => "W adds",
            Row::LoaderHeading if self.shows_loader => "hide",
            Row::LoaderHeading => "show",
            _ => "",
        }
    }

    pub fn describe(&self, row: Row, vm: &Vm) -> String {
        let variables = &vm.program().variables;
        match row {
            Row::WatchesHeading => "Watches".into(),
            Row::UsedHeading => "This statement".into(),
            Row::RestHeading => "Everything".into(),
            Row::LoaderHeading => "The loader's own".into(),
            Row::Watch(index) => self.watches[index].describe(vm),
            Row::Used(number, index) | Row::Element(number, index) => {
                describe_element(&variables[number], index, vm)
            }
            Row::Array(number) => describe_array(&variables[number], vm),
            Row::Gosub(line) => format!("GOSUB from line {line}"),
            Row::Datum => describe_datum(vm).unwrap_or_default(),
            Row::Sprite(index) => {
                let sprite = &vm.world.machine.sprites.sprites[index];
                let [x, y] = sprite.position().map(number::format);
                format!("SPRITE {index},{x},{y},{}", sprite.image)
            }
        }
    }

    /// The variables and elements that differ from `earlier`, except those that are folded away.
    pub fn changes<'a>(&'a self, vm: &'a Vm, earlier: &'a Vm) -> impl Iterator<Item = String> {
        let variables = vm.program().variables.iter();
        let shown = variables.filter(|variable| self.shows_loader || !self.is_loaders(variable));
        shown.flat_map(move |variable| {
            let is_new = move |(index, value): &(usize, ValueSnapshot)| match earlier
                .element(variable, *index)
            {
                Some(before) => before != *value,
                None => !value.is_initial(),
            };
            vm.elements(variable)
                .enumerate()
                .filter(is_new)
                .map(move |(index, _)| describe_element(variable, index, vm))
        })
    }
}

pub fn describe_element(variable: &Variable, index: usize, vm: &Vm) -> String {
    match vm.element(variable, index) {
        Some(value) => format!("{}={value}", vm.element_name(variable, index)),
        None => variable.name.to_string(),
    }
}

fn describe_array(array: &Variable, vm: &Vm) -> String {
    match vm.lengths(array) {
        [] => format!("{}() has no DIM yet", array.name),
        [across, down] => format!("{}() grid of {across} by {down}", array.name),
        _ => {
            let values = vm.elements(array).take(40).map(|value| value.to_string());
            format!("{}() {}", array.name, Vec::from_iter(values).join(","))
        }
    }
}

pub fn describe_datum(vm: &Vm) -> Option<String> {
    Some(match vm.next_datum()? {
        (value, Some(line)) => format!("Next DATA, line {line}: {value}"),
        (value, None) => format!("Next DATA, transfer: {value}"),
    })
}
