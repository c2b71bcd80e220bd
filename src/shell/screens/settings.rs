//! The screen of settings.

use crate::graphics::colours::{BLACK, CYAN, LIGHT_GREY, WHITE};
use crate::shell::input::{Event, Hint, Keys, Pointer, Stroke, bind, key, letter, position_name};
use crate::shell::screen::{Context, Focus, Next, Request, Screen};
use crate::shell::ui::{Area, Control, List, ListEvent, ListRow, Role, View, Window};
use crate::store::settings::{PadSettings, Settings};

const WINDOW_SIZES: [[u16; 2]; 5] = [
    [640, 480],
    Window::USUAL_SIZE,
    [1280, 720],
    [1280, 960],
    [1600, 1000],
];
const VOLUME_STEP: i16 = 10;
const PAD_NAMES: [&str; 6] = [
    "  Up",
    "  Down",
    "  Left",
    "  Right",
    "  Button A",
    "  Button B",
];
const VALUE_COLUMN: usize = 17;
const VALUE_COLUMNS: usize = 22;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Less,
    More,
    /// An arrow beside a value was clicked: the index of its row, and -1 or 1.
    Step(usize, i16),
    Close,
}

#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[key(Stroke::Left)], Action::Less, "Less", ""),
    bind(&[key(Stroke::Right), key(Stroke::Enter), letter(' ')], Action::More, "More, or change", ""),
    bind(&[key(Stroke::Escape)], Action::Close, "Close", ""),
]);

/// One setting in the list.
#[derive(Clone, Copy, PartialEq)]
enum Row {
    WindowSize,
    FullScreen,
    Volume,
    Preset,
    /// The key of the pad with this index.
    PadKey(usize),
}

fn rows(context: &Context) -> Vec<Row> {
    let mut rows = Vec::new();
    if context.surface.has_pixels() && !context.is_in_browser() {
        rows.extend([Row::WindowSize, Row::FullScreen]);
    }
    rows.extend([Row::Volume, Row::Preset]);
    rows.extend((0..PAD_NAMES.len()).map(Row::PadKey));
    rows
}

impl Row {
    fn name_and_value(self, settings: &Settings) -> (&'static str, String) {
        match self {
            Self::WindowSize => {
                let [width, height] = settings.window.unwrap_or(Window::USUAL_SIZE);
                ("Window size", format!("{width} × {height}"))
            }
            Self::FullScreen => (
                "Full screen",
                if settings.full_screen { "on" } else { "off" }.into(),
            ),
            Self::Volume => ("Volume", format!("{}%", settings.volume)),
            Self::Preset if settings.pad == PadSettings::default() => ("Pad keys", "arrows".into()),
            Self::Preset if settings.pad == PadSettings::wasd() => ("Pad keys", "WASD".into()),
            Self::Preset => ("Pad keys", "your own".into()),
            Self::PadKey(index) => (
                PAD_NAMES[index],
                position_name(settings.pad.positions()[index]),
            ),
        }
    }
}

#[derive(Default)]
pub struct SettingsScreen {
    list: List,
    /// The index of the pad's key that the next key pressed will become.
    learning: Option<usize>,
}

impl SettingsScreen {
    fn step(&mut self, step: i16, context: &mut Context) {
        let now = context.settings.clone();
        match rows(context)[self.list.selected] {
            Row::WindowSize => {
                let size = now.window.unwrap_or(Window::USUAL_SIZE);
                let mut sizes = WINDOW_SIZES.into_iter();
                let next = if step > 0 {
                    sizes.find(|other| *other > size)
                } else {
                    sizes.rfind(|other| *other < size)
                };
                if let Some(size) = next {
                    context.request(Request::Resize(size));
                    change(context, |settings| settings.window = Some(size));
                }
            }
            Row::FullScreen => context.request(Request::ToggleFullScreen),
            Row::Volume => {
                let volume = (i16::from(now.volume) + step * VOLUME_STEP).clamp(0, 100) as u8;
                change(context, |settings| settings.volume = volume);
            }
            Row::Preset => {
                let pad = if now.pad == PadSettings::default() {
                    PadSettings::wasd()
                } else {
                    PadSettings::default()
                };
                change(context, |settings| settings.pad = pad.clone());
            }
            Row::PadKey(index) => self.learning = Some(index),
        }
    }
}

fn change(context: &mut Context, change: impl Fn(&mut Settings)) {
    if let Err(error) = context.change_settings(change) {
        context.notify(format!("this will not be remembered: {error}"));
    }
}

/// Gives a key of the pad a new position. If another key of the pad has that position, they swap.
fn learn(index: usize, position: &str, context: &mut Context) {
    let mut positions = context.settings.pad.positions();
    match positions.iter().position(|other| *other == position) {
        Some(other) => positions.swap(index, other),
        None => positions[index] = position,
    }
    let pad = PadSettings::of(positions);
    change(context, |settings| settings.pad = pad.clone());
}

impl Screen for SettingsScreen {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        let count = rows(context).len();
        match (event, self.learning) {
            (Event::Position(position), Some(index)) => {
                self.learning = None;
                let is_function_key = position
                    .strip_prefix('F')
                    .is_some_and(|rest| rest.parse::<u8>().is_ok());
                if position != "Escape" && !is_function_key {
                    learn(index, position, context);
                }
            }
            (Event::Press(_) | Event::Message(_) | Event::Pointer(Pointer::Down(_)), Some(_)) => {
                self.learning = None
            }
            (_, Some(_)) => {}
            (_, None) => match KEYS.action(event) {
                Some(Action::Less) => self.step(-1, context),
                Some(Action::More) => self.step(1, context),
                Some(Action::Step(row, step)) => {
                    self.list.selected = row;
                    self.step(step, context);
                }
                Some(Action::Close) => return Next::Close,
                None => {
                    if self.list.handle(event, count, count) == Some(ListEvent::Chosen) {
                        self.step(1, context);
                    }
                }
            },
        }
        Next::Stay
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, context: &Context) {
        view.title("Settings");
        let rows = rows(context);
        let area = Area::new(0, 2, VALUE_COLUMN + VALUE_COLUMNS + 1, rows.len());
        let name_of = |index: usize| rows[index].name_and_value(&context.settings).0;
        self.list.draw(view, area, rows.len(), |index| {
            ListRow::new(name_of(index), "", WHITE)
        });
        for (index, &row) in rows.iter().enumerate() {
            let (_, mut value) = row.name_and_value(&context.settings);
            if self.learning.map(Row::PadKey) == Some(row) {
                value = "press a key".into();
            }
            let ink = if index == self.list.selected {
                BLACK
            } else {
                CYAN
            };
            let area = Area::new(VALUE_COLUMN, area.top + index, VALUE_COLUMNS, 1);
            view.stepper(
                area,
                &value,
                ink,
                [-1, 1].map(|step| Action::Step(index, step)),
            );
        }
        let about = "The arrows and Space always work too. Keys go by their places on a US keyboard. \
                     All this is kept in settings.toml, in the data folder.";
        let width = view.size().columns.saturating_sub(4);
        view.page
            .write_wrapped(2, rows.len() + 3, width, about, LIGHT_GREY);
    }

    fn sheet(&self, context: &Context) -> Vec<Control> {
        let mut sheet = vec![
            Control::text(Role::Title, "Settings"),
            Control::button(Role::Close, "Back", Event::of(Action::Close)),
        ];
        for (index, row) in rows(context).into_iter().enumerate() {
            let (name, value) = row.name_and_value(&context.settings);
            let button = |role, label, step| {
                Control::button(role, label, Event::of(Action::Step(index, step)))
            };
            if row == Row::Volume {
                sheet.extend([
                    Control::text(Role::Prose, &format!("{name}: {value}")),
                    button(Role::Step, "Quieter", -1),
                    button(Role::Step, "Louder", 1),
                    Control::text(Role::Prose, "If you have a keyboard:"),
                ]);
            } else {
                let is_learning = self.learning.map(Row::PadKey) == Some(row);
                sheet.push(Control {
                    note: if is_learning {
                        "press a key".into()
                    } else {
                        value
                    },
                    is_selected: index == self.list.selected,
                    ..button(Role::Choice, name.trim_start(), 1)
                });
            }
        }
        sheet
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        match self.learning {
            Some(_) => vec![KEYS.hint(Action::Close).saying("Cancel")],
            None => [vec![Hint::new("↑↓", "Choose")], KEYS.commands()].concat(),
        }
    }

    fn commands(&self) -> Vec<Hint> {
        KEYS.commands()
    }

    fn focus(&self) -> Focus {
        if self.learning.is_some() {
            Focus::Position
        } else {
            Focus::Menu
        }
    }
}
