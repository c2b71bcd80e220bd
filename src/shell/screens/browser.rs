//! Finds a file to run, edit or put on the shelf.

use std::path::{Path, PathBuf};

use super::SelectProgram;
use crate::graphics::colours::{CYAN, LIGHT_GREY, WHITE};
use crate::shell::input::{Event, Hint, Keys, Stroke, bind, function, key, letter};
use crate::shell::screen::{CloseResult, Context, Next, Screen};
use crate::shell::screens::editor::Editor;
use crate::shell::screens::play;
use crate::shell::ui::{Area, Field, List, ListEvent, ListRow, View};
use crate::store::files::display_path;
use crate::store::{DataFolder, Destination, FileKind, Loaded, Origin};
use crate::typography::clipped_left;

/// The first row of the list, below the title, the folder and the filter.
const TOP: usize = 4;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Open,
    Insert,
    Edit,
    Home,
    Close,
}

#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[key(Stroke::Enter)], Action::Open, "Run", ""),
    bind(&[function(3), key(Stroke::Insert)], Action::Insert, "Put on the shelf", ""),
    bind(&[function(2)], Action::Edit, "Edit", ""),
    bind(&[letter('g').control()], Action::Home, "Go to the home folder", ""),
    bind(&[key(Stroke::Escape)], Action::Close, "Close", ""),
]);

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Row {
    is_file: bool,
    /// The name in small letters, for sorting and filtering.
    key: String,
    name: String,
    path: PathBuf,
}

pub struct Browser {
    folder: PathBuf,
    all: Vec<Row>,
    /// The rows that match the filter, or the one that it names as a path.
    rows: Vec<Row>,
    filter: Field,
    list: List,
    destination: Destination,
    /// Tells the shelf of the program that was put on it, or of a file to take in.
    result: Option<Event>,
}

impl Browser {
    pub fn new(destination: Destination, data: &DataFolder) -> Self {
        let mut browser = Self {
            folder: PathBuf::new(),
            all: Vec::new(),
            rows: Vec::new(),
            filter: Field::default(),
            list: List::default(),
            destination,
            result: None,
        };
        browser.enter(&data.folders.current, data);
        browser
    }

    fn enter(&mut self, folder: &Path, data: &DataFolder) {
        self.folder = data.files.canonical(folder);
        self.all.clear();
        for path in data.files.list(&self.folder) {
            let name = path
                .file_name()
                .unwrap_or_default()
                .to_string_lossy()
                .into_owned();
            if !name.starts_with('.') {
                self.all.extend(row(name, path, data));
            }
        }
        self.all.sort();
        if let Some(parent) = self.folder.parent() {
            self.all.insert(
                0,
                Row {
                    is_file: false,
                    key: "..".into(),
                    name: "..".into(),
                    path: parent.into(),
                },
            );
        }
        self.filter = Field::default();
        self.apply_filter(data);
    }

    fn apply_filter(&mut self, data: &DataFolder) {
        // No shell has seen a path that is typed here, so quotes and `~` are still in it.
        let typed = self.filter.text().trim().trim_matches(['"', '\'']);
        let wanted = typed.to_lowercase();
        self.rows = self
            .all
            .iter()
            .filter(|row| row.key.contains(&wanted))
            .cloned()
            .collect();
        self.rows.sort_by_key(|row| row.key != wanted);
        if self.rows.is_empty() {
            let path = match (Path::new(typed).strip_prefix("~"), &data.folders.home) {
                (Ok(rest), Some(home)) => home.join(rest),
                _ => self.folder.join(typed),
            };
            self.rows.extend(row(typed.into(), path, data));
        }
        self.list = List::default();
    }

    fn act(&mut self, action: Action, context: &mut Context) -> Next {
        let row = self.rows.get(self.list.selected).cloned();
        match (action, row) {
            (Action::Close, _) => return Next::Close,
            (Action::Home, _) => {
                if let Some(home) = &context.data.folders.home {
                    self.enter(home, &context.data);
                }
            }
            (_, None) => {}
            (
                _,
                Some(Row {
                    is_file: false,
                    path,
                    ..
                }),
            ) => self.enter(&path, &context.data),
            (_, Some(row)) if context.data.is_container(&row.path) => {
                self.result = Some(Event::FileDropped(row.path));
                return Next::Close;
            }
            (Action::Open, Some(row)) => match Loaded::from_file(&context.data.files, &row.path) {
                Ok(loaded) => return play::open(loaded, context),
                Err(error) => context.notify(error),
            },
            (Action::Edit, Some(row)) => {
                let editor = Editor::open(&Origin::File(row.path), context);
                return context.open(editor);
            }
            (Action::Insert, Some(row)) => {
                match context.data.insert_file(&row.path, self.destination) {
                    Ok(stored) => {
                        context.notify(context.data.describe_place(&stored));
                        self.result = Some(Event::of(SelectProgram(stored.origin())));
                        return Next::Close;
                    }
                    Err(error) => context.notify(error),
                }
            }
        }
        Next::Stay
    }
}

/// Pipes and devices are left out, since reading one may never end.
fn row(name: String, path: PathBuf, data: &DataFolder) -> Option<Row> {
    let kind = data
        .files
        .kind(&path)
        .filter(|kind| *kind != FileKind::Stream)?;
    Some(Row {
        is_file: kind == FileKind::File,
        key: name.to_lowercase(),
        name,
        path,
    })
}

impl Screen for Browser {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        if self.filter.move_cursor(event) {
            return Next::Stay;
        }
        let shown = context.page_size.rows.saturating_sub(TOP);
        match self.list.handle(event, self.rows.len(), shown) {
            Some(ListEvent::Chosen) => return self.act(Action::Open, context),
            None if self.filter.handle(event) => self.apply_filter(&context.data),
            None if !event.is_repeat()
                && let Some(action) = KEYS.action(event) =>
            {
                return self.act(action, context);
            }
            _ => {}
        }
        Next::Stay
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, _: &Context) {
        let width = view.size().columns.saturating_sub(2);
        view.title("Files");
        view.page.write(
            1,
            1,
            &clipped_left(&display_path(&self.folder), width),
            CYAN,
        );
        let left = view.page.write(1, 2, "Name or path: ", LIGHT_GREY);
        self.filter.draw(
            &mut view.page,
            Area::new(left, 2, width.saturating_sub(left), 1),
            true,
        );
        let area = Area::new(1, TOP, width, view.size().rows.saturating_sub(TOP));
        self.list.draw(view, area, self.rows.len(), |index| {
            match &self.rows[index] {
                row if row.is_file => ListRow::new(&row.name, "", WHITE),
                row => ListRow::new(format!("{}/", row.name), "", CYAN),
            }
        });
        if self.rows.is_empty() {
            view.page
                .write(3, TOP, "Nothing here has that name.", LIGHT_GREY);
        }
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        match self.rows.get(self.list.selected) {
            Some(row) if row.is_file => {
                KEYS.hints(&[Action::Open, Action::Insert, Action::Edit, Action::Close])
            }
            _ => vec![
                KEYS.hint(Action::Open).saying("Open"),
                KEYS.hint(Action::Close),
            ],
        }
    }

    fn commands(&self) -> Vec<Hint> {
        KEYS.commands()
    }

    fn close(self: Box<Self>, _: &mut Context) -> CloseResult {
        Ok(self.result)
    }
}
