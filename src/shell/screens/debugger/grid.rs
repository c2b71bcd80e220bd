//! An array of two dimensions as a grid. The first subscript goes across, as X does on the screen.

use super::state::describe_element;
use crate::basic::Variable;
use crate::basic::vm::Vm;
use crate::graphics::colours::{BLACK, CYAN, DARK_GREY, NIGHT, ORANGE, WHITE, YELLOW};
use crate::shell::input::{Event, Pointer, Stroke};
use crate::shell::ui::{Area, View};
use crate::typography::clipped;

const WIDEST_VALUE: usize = 9;
/// Only so many elements decide the width of the columns.
const MEASURED_ELEMENTS: usize = 10_000;

/// What the mouse does to a grid.
#[derive(Clone, Copy, PartialEq)]
enum Click {
    Cell([usize; 2]),
    /// Turns by this many pages across and down.
    Turn(isize, isize),
}

/// What an event has done to a grid.
#[derive(PartialEq)]
pub enum GridEvent {
    Moved,
    /// The chosen cell was clicked.
    Chosen,
}

pub struct ArrayGrid {
    pub array: Variable,
    /// The subscripts of the chosen element.
    cursor: [usize; 2],
}

/// How a grid fits an area.
struct Fit {
    lengths: [usize; 2],
    /// The columns of the numbers at the left, and of each cell.
    margin: usize,
    width: usize,
    /// How many cells a page has, across and down.
    page: [usize; 2],
}

impl ArrayGrid {
    pub fn new(array: Variable) -> Self {
        Self {
            array,
            cursor: [0; 2],
        }
    }

    /// The flat index of the chosen element, unless the array has no such element at this moment.
    pub fn chosen(&self, vm: &Vm) -> Option<usize> {
        vm.flat_index(&self.array, &self.cursor)
    }

    fn fit(&self, area: Area, vm: &Vm) -> Fit {
        let lengths = vm.lengths(&self.array).try_into().unwrap_or([0; 2]);
        let [across, down] = lengths.map(|length| length.saturating_sub(1).to_string().len());
        let values = vm.elements(&self.array).take(MEASURED_ELEMENTS);
        let widest = values.map(|value| value.to_string().chars().count()).max();
        let (margin, width) = (
            down + 1,
            widest.unwrap_or(0).min(WIDEST_VALUE).max(across) + 1,
        );
        let page = [
            area.size.columns.saturating_sub(margin) / width,
            area.size.rows.saturating_sub(2),
        ];
        Fit {
            lengths,
            margin,
            width,
            page: page.map(|cells| cells.max(1)),
        }
    }

    /// Returns `None` if the event is not for a grid.
    pub fn handle(&mut self, event: &Event, area: Area, vm: &Vm) -> Option<GridEvent> {
        let Fit { lengths, page, .. } = self.fit(area, vm);
        let [across, down] = page.map(|cells| cells as isize);
        let steps = match (event, event.message()) {
            (_, Some(&Click::Cell(cell))) if cell == self.cursor => return Some(GridEvent::Chosen),
            (_, Some(&Click::Cell(cell))) => {
                self.cursor = cell;
                [0, 0]
            }
            (_, Some(&Click::Turn(x, y))) => [x * across, y * down],
            (Event::Pointer(Pointer::Scroll(rows)), _) => [0, *rows as isize],
            (Event::Press(press), _) => match press.stroke {
                Stroke::Left => [if press.shift { -across } else { -1 }, 0],
                Stroke::Right => [if press.shift { across } else { 1 }, 0],
                Stroke::Up => [0, -1],
                Stroke::Down => [0, 1],
                Stroke::PageUp => [0, -down],
                Stroke::PageDown => [0, down],
                _ => return None,
            },
            _ => return None,
        };
        self.cursor = [0, 1].map(|axis| {
            self.cursor[axis]
                .saturating_add_signed(steps[axis])
                .min(lengths[axis].saturating_sub(1))
        });
        Some(GridEvent::Moved)
    }

    /// Marks the values that differ from those in `earlier`.
    pub fn draw(&self, view: &mut View, area: Area, [vm, earlier]: [&Vm; 2]) {
        let Fit {
            lengths,
            margin,
            width,
            page,
        } = self.fit(area, vm);
        let title = match self.chosen(vm) {
            Some(index) => describe_element(&self.array, index, vm),
            None => format!("{}() has no such element yet", self.array.name),
        };
        let room = area.size.columns.saturating_sub(13);
        view.page.fill_area(area.row(0), NIGHT);
        view.page
            .write(area.left + 1, area.top, &clipped(&title, room), WHITE);
        if lengths[0] > page[0] || lengths[1] > page[1] {
            let turns = [
                ("←", Click::Turn(-1, 0)),
                ("→", Click::Turn(1, 0)),
                ("↑", Click::Turn(0, -1)),
                ("↓", Click::Turn(0, 1)),
            ];
            view.tool_bar(area.left + room + 1, area.top, turns, None);
        }
        let [columns, rows] = [0, 1].map(|axis| {
            let first = self.cursor[axis] / page[axis] * page[axis];
            first..lengths[axis].min(first + page[axis])
        });
        let lefts = columns.zip((area.left + margin..).step_by(width));
        for (x, left) in lefts.clone() {
            view.page
                .write(left, area.top + 1, &format!("{x:>width$}"), CYAN);
        }
        for (y, top) in rows.zip(area.top + 2..area.bottom()) {
            view.page
                .write(area.left, top, &format!("{y:>margin$}"), CYAN);
            for (x, left) in lefts.clone() {
                let index = x * lengths[1] + y;
                let Some(value) = vm.element(&self.array, index) else {
                    continue;
                };
                let cell = Area::new(left, top, width, 1);
                let ink = if [x, y] == self.cursor {
                    view.page.fill_area(cell, YELLOW);
                    BLACK
                } else if earlier
                    .element(&self.array, index)
                    .is_some_and(|before| before != value)
                {
                    ORANGE
                } else if value.is_initial() {
                    DARK_GREY
                } else {
                    WHITE
                };
                let text = clipped(&value.to_string(), width - 1);
                view.page.write(left, top, &format!("{text:>width$}"), ink);
                view.button(cell, Click::Cell([x, y]));
            }
        }
    }
}
