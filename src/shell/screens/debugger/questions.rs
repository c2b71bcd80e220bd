//! Where was this variable last changed, and what drew this pixel?

use super::grid::ArrayGrid;
use super::state::Row;
use super::{Debugger, Pane};
use crate::basic::Variable;
use crate::basic::vm::ValueSnapshot;
use crate::machine::bitmap::Point;
use crate::machine::source::PixelSource;
use crate::shell::screen::Next;
use crate::timeline::search::Direction::Back;
use crate::timeline::search::Goal;

impl Debugger {
    pub(super) fn ask_about_row(&mut self) -> Next {
        let variables = &self.shown.program().variables;
        match self.state.chosen() {
            Some(Row::WatchesHeading) => return self.prompt_for_watch(),
            Some(Row::LoaderHeading) => self.state.fold_or_unfold_loader(&self.shown),
            Some(Row::Watch(index)) => self.ask_about_watch(index),
            Some(Row::Array(number)) if self.shown.lengths(&variables[number]).len() == 2 => {
                self.pane = Pane::Grid(ArrayGrid::new(variables[number].clone()))
            }
            Some(Row::Array(number)) => self.state.open_or_close(number, &self.shown),
            Some(Row::Used(number, index) | Row::Element(number, index)) => {
                self.ask_about_element(variables[number].clone(), index)
            }
            Some(Row::Sprite(number)) => self.ask_about_source(PixelSource::Sprite(number)),
            Some(Row::Gosub(line)) => self.choose_line(line as usize - 1),
            Some(Row::Datum) if let Some((_, Some(line))) = self.shown.next_datum() => {
                self.choose_line(line as usize - 1)
            }
            Some(Row::Datum | Row::UsedHeading | Row::RestHeading) | None => {}
        }
        Next::Stay
    }

    fn ask_about_watch(&mut self, index: usize) {
        let watch = &self.state.watches[index];
        match (&watch.formula, watch.value(&self.shown)) {
            (Ok(formula), Ok(value)) => {
                let (goal, name) = (Goal::Changes(Box::new(formula.clone())), watch.text.clone());
                self.search_for_change(goal, &name, &value);
            }
            _ => self.message = watch.describe(&self.shown),
        }
    }

    pub(super) fn ask_about_cell(&mut self) {
        if let Pane::Grid(grid) = &self.pane
            && let Some(index) = grid.chosen(&self.shown)
        {
            self.ask_about_element(grid.array.clone(), index);
        }
    }

    fn ask_about_element(&mut self, variable: Variable, index: usize) {
        let name = self.shown.element_name(&variable, index);
        if let Some(value) = self.shown.element(&variable, index) {
            self.search_for_change(Goal::Element(variable, index), &name, &value);
        }
    }

    /// Searches back for the statement that gave `name` its `value`.
    fn search_for_change(&mut self, goal: Goal, name: &str, value: &ValueSnapshot) {
        let found = format!("This statement makes {name} {value}.");
        let not_found = format!("{name} has been {value} since the start.");
        self.search(goal, Back, &found, &not_found);
    }

    pub(super) fn ask_about_pixel(&mut self) {
        match self.picture.source(&self.shown.world.machine) {
            Ok(source) => self.ask_about_source(source),
            Err(reason) => self.message = reason.into(),
        }
    }

    fn ask_about_source(&mut self, source: PixelSource) {
        let found = match source {
            PixelSource::Layer(number, Point { x, y }) => {
                format!("This statement draws pixel {x},{y} of layer {number}.")
            }
            PixelSource::Sprite(number) => format!("This statement puts sprite {number} there."),
        };
        self.search(
            Goal::Pixel(source),
            Back,
            &found,
            "Nothing has changed this pixel since the start.",
        );
    }

    /// Chooses the first variable whose name begins with `start`. Returns false if there is none.
    pub(super) fn find(&mut self, start: &str) -> bool {
        let is_found = self.state.choose_name(start, &self.shown);
        if is_found {
            self.pane = Pane::State;
        } else {
            self.message = format!("No variable begins with {start}.");
        }
        is_found
    }
}
