//! A choice among colours, over another screen.

use crate::graphics::colours::{CYAN, DARK_BLUE, ink_on};
use crate::machine::palette::Shade;
use crate::shell::input::{Event, Hint, Keys, Pointer, Stroke, bind, key, letter};
use crate::shell::screen::{Context, Next, Screen};
use crate::shell::ui::{Area, Grid, Size, View};

const PER_ROW: usize = 8;
const WIDTH: usize = 4;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Move(isize),
    Choose,
    Back,
}

#[rustfmt::skip]
const KEYS: Keys<Action> = Keys(&[
    bind(&[key(Stroke::Left)], Action::Move(-1), "", ""),
    bind(&[key(Stroke::Right)], Action::Move(1), "", ""),
    bind(&[key(Stroke::Up)], Action::Move(-(PER_ROW as isize)), "", ""),
    bind(&[key(Stroke::Down)], Action::Move(PER_ROW as isize), "", ""),
    bind(&[key(Stroke::Enter), letter(' ')], Action::Choose, "OK", ""),
    bind(&[key(Stroke::Escape)], Action::Back, "Back", ""),
]);

/// It answers with the index of the chosen one.
pub struct Swatches {
    pub title: String,
    pub shades: Vec<Shade>,
    pub selected: usize,
}

/// A colour with its number, in brackets if it is the chosen one.
pub fn draw_swatch(
    grid: &mut Grid,
    left: usize,
    top: usize,
    (number, shade): (usize, Shade),
    is_chosen: bool,
) -> Area {
    let area = Area::new(left, top, WIDTH, 1);
    grid.fill_area(area, shade);
    let text = if is_chosen {
        format!("[{number:>2}]")
    } else {
        format!(" {number:>2} ")
    };
    grid.write(left, top, &text, ink_on(shade));
    area
}

impl Screen for Swatches {
    fn handle(&mut self, event: &Event, _: &mut Context) -> Next {
        match *event {
            Event::Hover(index) => self.selected = index,
            Event::Click(index) => return Next::Answer(Event::Choice(index)),
            Event::Pointer(Pointer::Down(_)) => return Next::Close,
            Event::Press(press) => match KEYS.action(press) {
                Some(Action::Move(step)) => {
                    self.selected = (self.selected as isize + step)
                        .rem_euclid(self.shades.len() as isize)
                        as usize
                }
                Some(Action::Choose) => return Next::Answer(Event::Choice(self.selected)),
                Some(Action::Back) => return Next::Close,
                None => {}
            },
            _ => {}
        }
        Next::Stay
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, _: &Context) {
        let size = Size {
            columns: PER_ROW * WIDTH + 4,
            rows: self.shades.len() / PER_ROW + 4,
        };
        let mut grid = Grid::filled(size, DARK_BLUE);
        grid.write(2, 1, &self.title, CYAN);
        let mut areas = Vec::new();
        for (index, &shade) in self.shades.iter().enumerate() {
            areas.push(draw_swatch(
                &mut grid,
                2 + index % PER_ROW * WIDTH,
                3 + index / PER_ROW,
                (index, shade),
                index == self.selected,
            ));
        }
        let dialog = view.dialog(grid);
        for (index, area) in areas.into_iter().enumerate() {
            view.button(
                Area {
                    left: dialog.left + area.left,
                    top: dialog.top + area.top,
                    ..area
                },
                Event::Click(index),
            );
        }
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        KEYS.commands()
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
