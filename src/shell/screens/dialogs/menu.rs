//! Choices over another screen.

use crate::graphics::colours::{BLACK, CYAN, DARK_BLUE, LIGHT_GREY, WHITE, YELLOW};
use crate::shell::input::{Event, Hint, Keys, Pointer, Stroke, bind, function, key, letter};
use crate::shell::screen::{Context, Next, Screen};
use crate::shell::ui::{Area, Grid, List, Size, View};
use crate::typography::{clipped, wrap};

/// A title wraps at this width unless the choices are wider.
const TITLE_WIDTH: usize = 40;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Choose,
    Back,
}

#[rustfmt::skip]
const KEYS: Keys<Action> = Keys(&[
    bind(&[key(Stroke::Enter), letter(' ')], Action::Choose, "OK", ""),
    bind(&[key(Stroke::Escape), function(3)], Action::Back, "Back", ""),
]);

struct Item {
    name: String,
    /// Stands at the right, such as its key.
    note: String,
    choose: Box<dyn Fn(&mut Context) -> Next>,
}

pub struct Menu {
    title: String,
    items: Vec<Item>,
    list: List,
    width: usize,
}

impl Menu {
    pub fn new(title: &str) -> Self {
        Self {
            title: title.into(),
            items: Vec::new(),
            list: List::default(),
            width: title.chars().count().min(TITLE_WIDTH),
        }
    }

    pub fn add(&mut self, name: &str, note: &str, choose: impl Fn(&mut Context) -> Next + 'static) {
        self.width = self
            .width
            .max(name.chars().count() + note.chars().count() + 4);
        self.items.push(Item {
            name: name.into(),
            note: note.into(),
            choose: Box::new(choose),
        });
    }

    /// Each choice closes the menu and does what its hint does.
    pub fn of_commands(title: &str, commands: Vec<Hint>) -> Self {
        let mut menu = Self::new(title);
        for Hint {
            key, label, down, ..
        } in commands
        {
            menu.add(&label, &key, move |_| {
                down.clone().map_or(Next::Close, Next::Answer)
            });
        }
        menu
    }

    /// Of names, each with a note. It answers the screen below with the chosen one's index.
    pub fn of_choices(title: &str, choices: impl IntoIterator<Item = (String, String)>) -> Self {
        let mut menu = Self::new(title);
        for (index, (name, note)) in choices.into_iter().enumerate() {
            menu.add(&name, &note, move |_| Next::Answer(Event::Choice(index)));
        }
        menu
    }

    pub fn select(&mut self, index: usize) {
        self.list.selected = index.min(self.items.len().saturating_sub(1));
    }

    /// The width of its text, its title's lines, and how many choices fit.
    fn layout(&self, size: Size, context: &Context) -> (usize, Vec<String>, usize) {
        let width = self.width.min(size.columns.saturating_sub(4));
        let title = wrap(&self.title, width);
        let shown = (size.rows.saturating_sub(title.len() + 3) / pitch(context)).max(1);
        (width, title, shown)
    }

    fn choose(&self, context: &mut Context) -> Next {
        self.items
            .get(self.list.selected)
            .map_or(Next::Close, |item| (item.choose)(context))
    }
}

/// The rows that a choice takes: a finger needs more than one.
fn pitch(context: &Context) -> usize {
    if context.is_touch { 2 } else { 1 }
}

impl Screen for Menu {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        let (_, _, shown) = self.layout(context.size, context);
        match *event {
            _ if self.list.handle(event, self.items.len(), shown) => {}
            Event::Hover(index) => self.select(index),
            Event::Click(index) => {
                self.select(index);
                return self.choose(context);
            }
            Event::Pointer(Pointer::Down(_)) => return Next::Close,
            Event::Press(press) => match KEYS.action(press) {
                Some(Action::Choose) if !press.is_repeat => return self.choose(context),
                Some(Action::Back) => return Next::Close,
                None if matches!(press.stroke, Stroke::Function(_)) => {
                    return Next::Pass(event.clone());
                }
                None if let Some(initial) = press.typed() => {
                    let starts = |index: &usize| {
                        self.items[*index]
                            .name
                            .to_lowercase()
                            .starts_with(initial.to_ascii_lowercase())
                    };
                    let after = self.list.selected + 1;
                    if let Some(index) = (after..self.items.len())
                        .chain(0..after.min(self.items.len()))
                        .find(starts)
                    {
                        self.select(index);
                    }
                }
                _ => {}
            },
            _ => {}
        }
        Next::Stay
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, context: &Context) {
        let (width, title, shown) = self.layout(view.size(), context);
        let visible = self.list.visible(self.items.len(), shown);
        let top = title.len() + 2;
        let size = Size {
            columns: width + 4,
            rows: top + visible.len() * pitch(context) + 1,
        };
        let mut grid = Grid::filled(size, DARK_BLUE);
        grid.write_wrapped(2, 1, width, &self.title, CYAN);
        for (row, index) in (top..).step_by(pitch(context)).zip(visible.clone()) {
            let item = &self.items[index];
            let is_selected = index == self.list.selected;
            if is_selected {
                grid.fill(1..size.columns - 1, row, YELLOW);
                grid.write(1, row, "▶", BLACK);
            }
            let note = format!("{} ", item.note);
            grid.write_right(row, &note, if is_selected { BLACK } else { LIGHT_GREY });
            let name = clipped(&item.name, width.saturating_sub(note.chars().count()));
            grid.write(3, row, &name, if is_selected { BLACK } else { WHITE });
        }
        let more = [
            (visible.start > 0, top - 1, "↑", Stroke::PageUp),
            (
                visible.end < self.items.len(),
                size.rows - 1,
                "↓",
                Stroke::PageDown,
            ),
        ];
        for (_, row, arrow, _) in more.iter().filter(|(is_more, ..)| *is_more) {
            grid.write(size.columns / 2, *row, arrow, YELLOW);
        }

        let area = view.dialog(grid);
        let row_area = |row: usize| Area::new(area.left, area.top + row, size.columns, 1);
        for (_, row, _, stroke) in more {
            view.button(row_area(row), Event::Press(key(stroke).press()));
        }
        for (row, index) in (top..).step_by(pitch(context)).zip(visible) {
            view.button(
                Area::new(area.left, area.top + row, size.columns, pitch(context)),
                Event::Click(index),
            );
        }
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        let mut hints = vec![Hint::new("↑↓", "Choose")];
        hints.extend(KEYS.commands());
        hints
    }

    fn is_dialog(&self) -> bool {
        true
    }
}
