//! The list of all entries, which typing narrows.

use super::Reference;
use super::entries::{self, Entry};
use crate::graphics::colours::{LIGHT_GREY, WHITE, YELLOW};
use crate::shell::input::{Event, Hint, Keys, Stroke, bind, function, key};
use crate::shell::screen::{Context, Next, Screen};
use crate::shell::ui::{Area, Field, List, ListEvent, ListRow, Size, View};

/// The first row of the list, below the title and the field.
const TOP: usize = 3;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Read,
    Back,
}

#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[key(Stroke::Enter)], Action::Read, "Read", ""),
    bind(&[key(Stroke::Escape), function(1)], Action::Back, "Back", ""),
]);

pub struct Search {
    entries: Vec<Entry>,
    /// Indices of the entries that fit, the best first.
    matches: Vec<usize>,
    field: Field,
    list: List,
}

impl Search {
    /// A search that starts with whatever `event` types.
    pub fn new(event: &Event) -> Self {
        let mut search = Self {
            entries: entries::all(),
            matches: Vec::new(),
            field: Field::default(),
            list: List::default(),
        };
        search.field.handle(event);
        search.find();
        search
    }

    fn find(&mut self) {
        let ranks = self
            .entries
            .iter()
            .map(|entry| entry.rank(self.field.text()));
        let mut ranked: Vec<(u8, usize)> = ranks
            .enumerate()
            .filter_map(|(index, rank)| Some((rank?, index)))
            .collect();
        ranked.sort_unstable();
        self.matches = ranked.into_iter().map(|(_, index)| index).collect();
        self.list = List::default();
    }

    fn read(&self) -> Next {
        match self.matches.get(self.list.selected) {
            Some(&index) => Next::open(Reference::found(self.entries[index].clone())),
            None => Next::Stay,
        }
    }
}

fn list_area(size: Size) -> Area {
    Area::new(0, TOP, size.columns, size.rows.saturating_sub(TOP))
}

impl Screen for Search {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        let shown = list_area(context.page_size).size.rows;
        match KEYS.action(event) {
            Some(_) if event.is_repeat() => {}
            Some(Action::Read) => return self.read(),
            Some(Action::Back) => return Next::Close,
            None if self.field.move_cursor(event) => {}
            None if self.field.handle(event) => self.find(),
            None => {
                if self.list.handle(event, self.matches.len(), shown) == Some(ListEvent::Chosen) {
                    return self.read();
                }
            }
        }
        Next::Stay
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, _: &Context) {
        view.title("Search the manual");
        let left = view.page.write(2, 1, "Find: ", YELLOW);
        let field = Area::new(left, 1, view.size().columns.saturating_sub(left + 1), 1);
        self.field.draw(&mut view.page, field, true);
        if self.matches.is_empty() {
            view.page
                .write(2, TOP, "Nothing has all of those words.", LIGHT_GREY);
        }
        let area = list_area(view.size());
        self.list.draw(view, area, self.matches.len(), |row| {
            let entry = &self.entries[self.matches[row]];
            ListRow::new(&entry.name, &entry.topic, WHITE)
        });
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        [vec![Hint::new("↑↓", "Choose")], KEYS.commands()].concat()
    }
}
