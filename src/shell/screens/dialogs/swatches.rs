//! A choice among colours, over another screen.

use std::any::Any;

use crate::graphics::colours::CYAN;
use crate::machine::palette::Shade;
use crate::shell::input::{Event, Hint, Keys, Pointer, Stroke, bind, key, letter};
use crate::shell::screen::{CloseResult, Context, Next, Screen};
use crate::shell::ui::{Area, Size, View};

const PER_ROW: usize = 8;
const COLUMNS: usize = 4 * PER_ROW;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Move(isize),
    Choose,
    Click(usize),
    Back,
}

#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[key(Stroke::Left)], Action::Move(-1), "", ""),
    bind(&[key(Stroke::Right)], Action::Move(1), "", ""),
    bind(&[key(Stroke::Up)], Action::Move(-(PER_ROW as isize)), "", ""),
    bind(&[key(Stroke::Down)], Action::Move(PER_ROW as isize), "", ""),
    bind(&[key(Stroke::Enter), letter(' ')], Action::Choose, "OK", ""),
    bind(&[key(Stroke::Escape)], Action::Back, "Back", ""),
]);

/// A grid of colours. Its result is an action made from the index of the one that is chosen.
pub struct Swatches {
    title: String,
    shades: Vec<Shade>,
    selected: usize,
    action: Box<dyn Fn(u8) -> Event>,
    result: Option<Event>,
}

impl Swatches {
    pub fn new<A: Any>(
        title: String,
        shades: Vec<Shade>,
        selected: u8,
        action: fn(u8) -> A,
    ) -> Self {
        Self {
            title,
            shades,
            selected: selected.into(),
            action: Box::new(move |index| Event::of(action(index))),
            result: None,
        }
    }

    fn choose(&mut self, index: usize) -> Next {
        self.result = Some((self.action)(index as u8));
        Next::Close
    }
}

impl Screen for Swatches {
    fn handle(&mut self, event: &Event, _: &mut Context) -> Next {
        match KEYS.action(event) {
            Some(Action::Move(step)) => {
                let count = self.shades.len() as isize;
                self.selected = (self.selected as isize + step).rem_euclid(count) as usize;
                Next::Stay
            }
            Some(Action::Choose) => self.choose(self.selected),
            Some(Action::Click(index)) => self.choose(index),
            Some(Action::Back) => Next::Close,
            None if matches!(event, Event::Pointer(Pointer::Down(_))) => Next::Close,
            None => Next::Stay,
        }
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, _: &Context) {
        let area = Area::new(2, 3, COLUMNS, self.shades.len() / PER_ROW);
        view.dialog(
            Size {
                columns: area.right() + 2,
                rows: area.bottom() + 1,
            },
            |view| {
                view.page.write(2, 1, &self.title, CYAN);
                view.swatches(area, &self.shades, self.selected, Action::Click);
            },
        );
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        KEYS.commands()
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn close(self: Box<Self>, _: &mut Context) -> CloseResult {
        Ok(self.result)
    }
}
