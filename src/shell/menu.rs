//! A few choices over another screen, which is told what was chosen.

use super::event::{Event, Stroke};
use super::grid::Size;
use super::keys::{Keys, bind, function, key, letter};
use super::screen::{Below, Context, Next, Screen};
use super::view::{Choices, Hint, View};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Previous,
    Following,
    Choose,
    Back,
}

#[rustfmt::skip]
const KEYS: Keys<Action> = Keys(&[
    bind(&[key(Stroke::Up)], Action::Previous, "", ""),
    bind(&[key(Stroke::Down), key(Stroke::Tab)], Action::Following, "", ""),
    bind(&[key(Stroke::Enter), letter(' ')], Action::Choose, "OK", ""),
    bind(&[key(Stroke::Escape), function(3)], Action::Back, "BACK", ""),
]);

pub struct Menu {
    title: &'static str,
    names: Vec<&'static str>,
    selected: usize,
}

impl Menu {
    pub fn new(title: &'static str, names: Vec<&'static str>) -> Self {
        Self {
            title,
            names,
            selected: 0,
        }
    }
}

impl Screen for Menu {
    fn handle(&mut self, event: &Event, _: &mut Context) -> Next {
        let count = self.names.len();
        match *event {
            Event::Hover(index) => self.selected = index,
            Event::Click(index) => {
                self.selected = index;
                return Next::Pass(Event::Choice(index));
            }
            Event::Press(press) => match KEYS.action(press) {
                Some(Action::Previous) => self.selected = (self.selected + count - 1) % count,
                Some(Action::Following) => self.selected = (self.selected + 1) % count,
                Some(Action::Choose) => return Next::Pass(Event::Choice(self.selected)),
                Some(Action::Back) => return Next::Close,
                None if matches!(press.stroke, Stroke::Function(_)) => {
                    return Next::Pass(event.clone());
                }
                None => {}
            },
            _ => {}
        }
        Next::Stay
    }

    fn view<'a>(&'a self, size: Size, below: Below<'a>) -> View<'a> {
        View {
            menu: Some(Choices {
                title: self.title,
                names: &self.names,
                selected: self.selected,
            }),
            hints: vec![
                Hint::new("↑↓", "CHOOSE"),
                KEYS.hint(Action::Choose),
                KEYS.hint(Action::Back),
            ],
            ..below.view(size)
        }
    }
}
