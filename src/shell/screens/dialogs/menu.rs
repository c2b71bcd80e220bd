//! Choices over another screen.

use std::any::Any;

use crate::graphics::colours::{CYAN, WHITE, YELLOW};
use crate::shell::input::{Event, Hint, Keys, Pointer, Press, Stroke, bind, function, key, letter};
use crate::shell::screen::{CloseResult, Context, Next, Screen};
use crate::shell::ui::{Area, Control, List, ListEvent, ListRow, Role, Size, View};
use crate::typography::wrap;

/// A title wraps at this width unless the choices are wider.
const TITLE_WIDTH: usize = 40;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Choose,
    Back,
}

#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[key(Stroke::Enter), letter(' ')], Action::Choose, "OK", ""),
    bind(&[key(Stroke::Escape), function(3)], Action::Back, "Back", ""),
]);

struct Item {
    name: String,
    /// Stands at the right, and is usually the name of a key.
    note: String,
    action: Option<Event>,
}

/// A list of choices. Its result is the action of the one that is chosen.
pub struct Menu {
    title: String,
    items: Vec<Item>,
    list: List,
    width: usize,
    /// A choice is passed to the screen below, which decides whether the menu closes.
    pub stays_open: bool,
    /// The notes name keys, which a touch screen lacks.
    pub has_key_notes: bool,
    result: Option<Event>,
}

/// Sent by the arrows above and below a long menu: the key that they stand for.
struct Turn(Stroke);

impl Menu {
    pub fn new(title: &str) -> Self {
        Self {
            title: title.into(),
            items: Vec::new(),
            list: List::for_menu(),
            width: title.chars().count().min(TITLE_WIDTH),
            stays_open: false,
            has_key_notes: false,
            result: None,
        }
    }

    pub fn of_commands(title: &str, commands: Vec<Hint>) -> Self {
        let mut menu = Self::new(title);
        menu.has_key_notes = true;
        for hint in commands {
            menu.push(&hint.label, &hint.key, hint.down);
        }
        menu
    }

    pub fn add(&mut self, name: &str, note: &str, action: impl Any) {
        self.push(name, note, Some(Event::of(action)));
    }

    /// Adds a choice that only closes the menu.
    pub fn add_cancel(&mut self, name: &str) {
        self.push(name, "Esc", None);
    }

    fn push(&mut self, name: &str, note: &str, action: Option<Event>) {
        self.width = self
            .width
            .max(name.chars().count() + note.chars().count() + 4);
        self.items.push(Item {
            name: name.into(),
            note: note.into(),
            action,
        });
    }

    pub fn select(&mut self, index: usize) {
        self.list.selected = index.min(self.items.len().saturating_sub(1));
    }

    /// The width of the text, the number of lines in the title, and how many choices fit.
    fn layout(&self, size: Size) -> (usize, usize, usize) {
        let width = self.width.min(size.columns.saturating_sub(4));
        let title_rows = wrap(&self.title, width).len();
        let room = size.rows.saturating_sub(title_rows + 3);
        (width, title_rows, room.max(1).min(self.items.len()))
    }

    fn choose(&mut self) -> Next {
        match self
            .items
            .get(self.list.selected)
            .and_then(|item| item.action.clone())
        {
            Some(action) if self.stays_open => Next::Pass(action),
            action => {
                self.result = action;
                Next::Close
            }
        }
    }

    /// Selects the next choice that starts with a letter.
    fn select_by_initial(&mut self, initial: char) {
        let count = self.items.len();
        let mut later = (1..=count).map(|step| (self.list.selected + step) % count);
        let starts = |index: &usize| {
            self.items[*index]
                .name
                .to_lowercase()
                .starts_with(initial.to_ascii_lowercase())
        };
        if let Some(index) = later.find(starts) {
            self.select(index);
        }
    }
}

impl Screen for Menu {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        if let Some(&Turn(stroke)) = event.message() {
            return self.handle(&Event::Press(Press::plain(stroke)), context);
        }
        let (_, _, shown) = self.layout(context.page_size);
        match (
            self.list.handle(event, self.items.len(), shown),
            KEYS.action(event),
            event,
        ) {
            (Some(ListEvent::Moved), ..) => {}
            (Some(ListEvent::Chosen), ..) => return self.choose(),
            (_, Some(Action::Choose), _) if !event.is_repeat() => return self.choose(),
            (_, Some(Action::Back), _) | (.., Event::Pointer(Pointer::Down(_))) => {
                return Next::Close;
            }
            (_, None, Event::Message(_)) if self.stays_open => return Next::Pass(event.clone()),
            (_, None, Event::Press(press)) => match press.stroke {
                Stroke::Function(_) => return Next::Pass(event.clone()),
                _ if let Some(initial) = press.typed() => self.select_by_initial(initial),
                _ => {}
            },
            _ => {}
        }
        Next::Stay
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, _: &Context) {
        let (width, title_rows, shown) = self.layout(view.size());

        let list = Area::new(1, title_rows + 2, width + 2, shown);
        let size = Size {
            columns: width + 4,
            rows: list.bottom() + 1,
        };
        view.dialog(size, |view| {
            view.page.write_wrapped(2, 1, width, &self.title, CYAN);
            self.list.draw(view, list, self.items.len(), |index| {
                let Item { name, note, .. } = &self.items[index];
                ListRow::new(name, note, WHITE)
            });
            let visible = self.list.visible(self.items.len(), shown);
            for (has_more, row, arrow, stroke) in [
                (visible.start > 0, list.top - 1, "↑", Stroke::PageUp),
                (
                    visible.end < self.items.len(),
                    list.bottom(),
                    "↓",
                    Stroke::PageDown,
                ),
            ] {
                if has_more {
                    view.page.write(size.columns / 2, row, arrow, YELLOW);
                    view.button(view.area().row(row), Turn(stroke));
                }
            }
        });
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        let mut hints = vec![Hint::new("↑↓", "Choose")];
        hints.extend(KEYS.commands());
        hints
    }

    fn sheet(&self, _: &Context) -> Vec<Control> {
        let mut sheet = vec![
            Control::text(Role::Title, &self.title),
            Control::button(Role::Close, "Back", Event::of(Action::Back)),
        ];
        for (index, item) in self.items.iter().enumerate() {
            let mut choice = Control::button(Role::Choice, &item.name, List::click(index));
            choice.is_selected = index == self.list.selected;
            if !self.has_key_notes && item.action.is_some() {
                choice.note.clone_from(&item.note);
            }
            sheet.push(choice);
        }
        sheet
    }

    fn is_dialog(&self) -> bool {
        true
    }

    fn close(self: Box<Self>, _: &mut Context) -> CloseResult {
        Ok(self.result)
    }
}
