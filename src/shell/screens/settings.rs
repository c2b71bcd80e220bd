//! The screen of settings.

use crate::graphics::colours::{BLACK, CYAN, LIGHT_GREY, WHITE, YELLOW};
use crate::shell::input::{Event, Hint, Keys, Pointer, Stroke, bind, key, letter, position_name};
use crate::shell::screen::{Context, Focus, Next, Request, Screen};
use crate::shell::ui::{Area, List, View, Window};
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
const VALUE_COLUMN: usize = 18;
const VALUE_COLUMNS: usize = 16;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Less,
    More,
    Close,
}

#[rustfmt::skip]
const KEYS: Keys<Action> = Keys(&[
    bind(&[key(Stroke::Left)], Action::Less, "Less", ""),
    bind(&[key(Stroke::Right), key(Stroke::Enter), letter(' ')], Action::More, "More, or change", ""),
    bind(&[key(Stroke::Escape)], Action::Close, "Close", ""),
]);

#[derive(Clone, Copy, PartialEq)]
enum Row {
    WindowSize,
    FullScreen,
    Volume,
    Preset,
    /// By the pad's key.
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
    /// The pad's key for which it waits to be shown a key.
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
                    context.requests.push(Request::Resize(size));
                    change(context, |settings| settings.window = Some(size));
                }
            }
            Row::FullScreen => context.requests.push(Request::ToggleFullScreen),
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

/// A key that has another job in the pad swaps with this one.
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
            (Event::Press(_) | Event::Click(_) | Event::Pointer(Pointer::Down(_)), Some(_)) => {
                self.learning = None
            }
            (_, Some(_)) => {}
            (&Event::Click(index), None) => self.list.selected = index,
            // The arrows beside a value: two choices a row.
            (&Event::Choice(choice), None) => {
                self.list.selected = choice / 2;
                self.step(if choice % 2 == 0 { -1 } else { 1 }, context);
            }
            (&Event::Press(press), None) if let Some(action) = KEYS.action(press) => match action {
                Action::Less => self.step(-1, context),
                Action::More => self.step(1, context),
                Action::Close => return Next::Close,
            },
            _ => _ = self.list.handle(event, count, count),
        }
        Next::Stay
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, context: &Context) {
        view.title("Settings");
        let rows = rows(context);
        for (index, &setting) in rows.iter().enumerate() {
            let row = 2 + index;
            let (name, mut value) = setting.name_and_value(&context.settings);
            if self.learning.map(Row::PadKey) == Some(setting) {
                value = "press a key".into();
            }
            let area = Area::new(1, row, VALUE_COLUMN + VALUE_COLUMNS + 4, 1);
            let (ink, value_ink, paper) = if index == self.list.selected {
                (BLACK, BLACK, YELLOW)
            } else {
                (WHITE, CYAN, BLACK)
            };
            view.page.fill_area(area, paper);
            view.page.write(2, row, name, ink);
            view.page.write(
                VALUE_COLUMN,
                row,
                &format!("← {value:^VALUE_COLUMNS$} →"),
                value_ink,
            );
            view.button(area, Event::Click(index));
            view.button(
                Area::new(VALUE_COLUMN - 1, row, 3, 1),
                Event::Choice(2 * index),
            );
            view.button(
                Area::new(VALUE_COLUMN + 2, row, VALUE_COLUMNS + 3, 1),
                Event::Choice(2 * index + 1),
            );
        }
        let about = "The arrows and Space always work too. Keys go by their places on a US keyboard. \
                     All this is kept in settings.toml, in the data folder.";
        let width = view.size().columns.saturating_sub(4);
        view.page
            .write_wrapped(2, rows.len() + 3, width, about, LIGHT_GREY);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        match self.learning {
            Some(_) => vec![KEYS.hint(Action::Close).saying("Cancel")],
            None => [vec![Hint::new("↑↓", "Choose")], KEYS.commands()].concat(),
        }
    }

    fn focus(&self) -> Focus {
        if self.learning.is_some() {
            Focus::Position
        } else {
            Focus::Menu
        }
    }
}
