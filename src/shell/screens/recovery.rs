//! Lists the removed programs, or one program's earlier versions, to restore or delete them.

use std::collections::HashSet;
use std::path::Path;

use super::SelectProgram;
use crate::diagnostic::{format_line_count, printable};
use crate::graphics::colours::{BLACK, GREEN, LIGHT_GREY, WHITE};
use crate::shell::input::{Event, Hint, Keys, Stroke, bind, key};
use crate::shell::screen::{CloseResult, Context, Next, Screen};
use crate::shell::screens::dialogs::Menu;
use crate::shell::ui::{Area, List, ListEvent, ListRow, Size, View};
use crate::store::removed::RemovedProgram;
use crate::store::versions::Version;
use crate::store::{DataFolder, Origin, StoreError};
use crate::typography::clipped;

/// The most rows of the list, which stands above the selected text.
const LIST_ROWS: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Restore,
    Delete,
    ScrollUp,
    ScrollDown,
    Close,
}

#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[key(Stroke::Enter)], Action::Restore, "Restore", "bring it back"),
    bind(&[key(Stroke::Delete), key(Stroke::Backspace)], Action::Delete, "Delete for good", "delete it, or all of them, to make room"),
    bind(&[key(Stroke::PageDown)], Action::ScrollDown, "Read on", "scroll its text down"),
    bind(&[key(Stroke::PageUp)], Action::ScrollUp, "Read back", "scroll its text up"),
    bind(&[key(Stroke::Escape)], Action::Close, "Close", "close"),
]);

/// The screen's result when a version was chosen. The screen below saves it.
pub struct RestoreVersion {
    pub origin: Origin,
    pub text: String,
}

/// The result of the question before deleting.
struct DeleteForGood(Vec<Item>);

#[derive(Clone)]
enum Item {
    Removed(RemovedProgram),
    Version(Version),
}

impl Item {
    fn name(&self) -> String {
        match self {
            Self::Removed(removed) => removed.label(),
            Self::Version(version) => format!("Version {}", version.number),
        }
    }

    fn file(&self) -> &Path {
        match self {
            Self::Removed(RemovedProgram { file, .. }) | Self::Version(Version { file, .. }) => {
                file
            }
        }
    }
}

#[derive(Default)]
pub struct Recovery {
    title: String,
    /// The program whose versions are listed. `None` for the removed programs.
    origin: Option<Origin>,
    /// The lines that this program has now.
    present_lines: HashSet<String>,
    items: Vec<Item>,
    list: List,
    /// The lines of the selected item, and the first of them that is in view.
    lines: Vec<String>,
    top_line: usize,
    result: Option<Event>,
}

impl Recovery {
    pub fn of_removed(data: &DataFolder) -> Self {
        let mut screen = Self {
            title: "Removed programs".into(),
            ..Self::default()
        };
        screen.refresh(data);
        screen
    }

    /// `text` is what the program has now.
    pub fn of_versions(name: &str, origin: &Origin, text: &str, data: &DataFolder) -> Self {
        let mut screen = Self {
            title: format!("Earlier versions of {name}"),
            origin: Some(origin.clone()),
            present_lines: text.lines().map(printable).collect(),
            ..Self::default()
        };
        screen.refresh(data);
        screen
    }

    fn refresh(&mut self, data: &DataFolder) {
        self.items = match &self.origin {
            Some(origin) => data
                .versions(origin)
                .into_iter()
                .map(Item::Version)
                .collect(),
            None => data
                .removed_programs()
                .into_iter()
                .map(Item::Removed)
                .collect(),
        };
        self.list.selected = self.list.selected.min(self.items.len().saturating_sub(1));
        self.read_selected(data);
    }

    /// Scrolls to the first line that the program no longer has.
    fn read_selected(&mut self, data: &DataFolder) {
        let item = self.items.get(self.list.selected);
        let text = item.map(|item| {
            data.read_listing(item.file())
                .unwrap_or_else(|error| error.to_string())
        });
        self.lines = text.unwrap_or_default().lines().map(printable).collect();
        let first = self.lines.iter().position(|line| self.is_lost(line));
        self.top_line = first.unwrap_or(0).saturating_sub(3);
    }

    fn is_lost(&self, line: &str) -> bool {
        self.origin.is_some() && !self.present_lines.contains(line)
    }

    /// The areas of the list and of the text. A row between them describes the text.
    fn layout(&self, size: Size) -> (Area, Area) {
        let rows = self.items.len().min(LIST_ROWS).min(size.rows / 3);
        let list = Area::new(1, 2, size.columns.saturating_sub(2), rows);
        let top = list.bottom() + 2;
        (
            list,
            Area::new(0, top, size.columns, size.rows.saturating_sub(top)),
        )
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let page = self.layout(context.page_size).1.size.rows;
        match (action, self.items.get(self.list.selected).cloned()) {
            (Action::Close, _) => return Next::Close,
            (_, None) => {}
            (Action::ScrollUp, _) => self.top_line = self.top_line.saturating_sub(page),
            (Action::ScrollDown, _) if self.top_line + page < self.lines.len() => {
                self.top_line += page
            }
            (Action::ScrollDown, _) => {}
            (Action::Delete, Some(item)) => return Next::open(self.ask_to_delete(item)),
            (Action::Restore, Some(item)) => match self.restore(&item, context) {
                Ok(result) => {
                    self.result = result;
                    return Next::Close;
                }
                Err(error) => context.notify(error),
            },
        }
        Next::Stay
    }

    fn restore(&self, item: &Item, context: &mut Context) -> Result<Option<Event>, StoreError> {
        Ok(match item {
            Item::Removed(removed) => {
                let stored = context.data.restore(removed)?;
                context.notify(context.data.describe_place(&stored));
                Some(Event::of(SelectProgram(stored.origin())))
            }
            Item::Version(version) => {
                let text = context.data.read_listing(&version.file)?;
                self.origin
                    .clone()
                    .map(|origin| Event::of(RestoreVersion { origin, text }))
            }
        })
    }

    fn ask_to_delete(&self, item: Item) -> Menu {
        let mut menu = Menu::new("Delete for good? This cannot be undone.");
        menu.add_cancel("Keep it");
        menu.add(
            &format!("Delete {}", item.name()),
            "",
            DeleteForGood(vec![item]),
        );
        if self.items.len() > 1 {
            menu.add(
                &format!("Delete all {}", self.items.len()),
                "",
                DeleteForGood(self.items.clone()),
            );
        }
        menu
    }

    fn delete(&mut self, items: &[Item], context: &mut Context) {
        for item in items {
            let deleted = match item {
                Item::Removed(removed) => context.data.delete_removed(removed),
                Item::Version(version) => context.data.files.remove(&version.file),
            };
            if let Err(error) = deleted {
                context.notify(error);
            }
        }
        self.refresh(&context.data);
    }
}

impl Screen for Recovery {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        match KEYS.action(event) {
            Some(Action::Restore | Action::Delete) if event.is_repeat() => return Next::Stay,
            Some(action) => return self.act(action, context),
            None if let Some(DeleteForGood(items)) = event.message() => self.delete(items, context),
            None => {}
        }
        let shown = self.layout(context.page_size).0.size.rows;
        match self.list.handle(event, self.items.len(), shown) {
            Some(ListEvent::Chosen) => return self.act(Action::Restore, context),
            Some(ListEvent::Moved) => self.read_selected(&context.data),
            None => {}
        }
        Next::Stay
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, _: &Context) {
        view.title(&self.title);
        let (list, text) = self.layout(view.size());
        if self.items.is_empty() {
            let words = match self.origin {
                Some(_) => {
                    "There is none yet. The editor keeps one whenever you come back to change the program."
                }
                None => "There is none. A program that you eject or remove waits here.",
            };
            view.page
                .write_wrapped(1, 2, list.size.columns, words, LIGHT_GREY);
            return;
        }
        let count = self.items.len();
        self.list.draw(view, list, count, |index| {
            ListRow::new(
                self.items[index].name(),
                format!("{}/{count}", index + 1),
                WHITE,
            )
        });
        let mut about = format_line_count(self.lines.len());
        if self.origin.is_some() {
            about += "; + marks those that the program has lost";
        }
        view.page.write(1, text.top - 1, &about, LIGHT_GREY);
        view.page.fill_area(text, BLACK);
        for (row, line) in (text.top..text.bottom()).zip(self.lines.iter().skip(self.top_line)) {
            let (mark, ink) = if self.is_lost(line) {
                ("+", GREEN)
            } else {
                (" ", WHITE)
            };
            view.page.write(1, row, mark, ink);
            view.page.write(
                3,
                row,
                &clipped(line, text.size.columns.saturating_sub(4)),
                ink,
            );
        }
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        if self.items.is_empty() {
            return KEYS.hints(&[Action::Close]);
        }
        KEYS.hints(&[
            Action::Restore,
            Action::Delete,
            Action::Close,
            Action::ScrollDown,
        ])
    }

    fn commands(&self) -> Vec<Hint> {
        KEYS.commands()
    }

    fn close(self: Box<Self>, _: &mut Context) -> CloseResult {
        Ok(self.result)
    }
}
