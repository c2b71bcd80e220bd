//! Where was this variable last changed, and what drew this pixel?

use super::state::Row;
use super::{Debugger, Pane};
use crate::basic::Variable;
use crate::machine::bitmap::Point;
use crate::machine::source::PixelSource;
use crate::timeline::search::Direction::Back;
use crate::timeline::search::Goal;

impl Debugger {
    pub(super) fn ask_about_row(&mut self) {
        match self.state.chosen(&self.shown) {
            Some(Row::Array(variable)) => self.state.open_or_close(variable, &self.shown),
            Some(Row::Element(variable, index)) => self.ask_about_element(variable.clone(), index),
            Some(Row::Sprite(number)) => self.ask_about_source(PixelSource::Sprite(number)),
            Some(Row::Gosub(line) | Row::Datum(_, Some(line))) => {
                self.choose_line(line as usize - 1)
            }
            Some(Row::Datum(_, None)) | None => {}
        }
    }

    fn ask_about_element(&mut self, variable: Variable, index: usize) {
        let name = self.shown.element_name(&variable, index);
        let Some(value) = self.shown.element(&variable, index) else {
            return;
        };
        let found = format!("This statement makes {name} {value}.");
        let not_found = format!("{name} has been {value} since the start.");
        self.search(Goal::Element(variable, index), Back, &found, &not_found);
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
