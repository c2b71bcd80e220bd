//! Editing an instrument: its six numbers, and its pitch as an effect.

use super::piano::note_name;
use super::player::Player;
use super::{Action, KEYS, graphs};
use crate::cartridge::assets::decimal;
use crate::cartridge::assets::sound::{HIGHEST_PITCH, Instrument, PARAMETERS};
use crate::graphics::colours::{BLACK, DARK_GREY, GREEN, LIGHT_GREY, WHITE};
use crate::shell::input::{Event, Pointer, Stroke};
use crate::shell::screens::editor::asset_tab::TOP;
use crate::shell::ui::{Area, List, ListRow, View};

pub const WAVES: [&str; 4] = ["sawtooth", "triangle", "pulse", "noise"];
const ABOUT: [&str; 7] = [
    "The shape of the sound.",
    "How much of a pulse wave is high.",
    "The seconds after which a note falls silent; 0 is never.",
    "The seconds that a note takes to reach its own pitch and pulse.",
    "How many semitones away from its pitch a note starts.",
    "How far away from its pulse a note starts.",
    "What it is played at as an effect. The piano sets it too.",
];
const BAR_LEFT: usize = 29;
const BAR_COLUMNS: usize = 17;
/// How many steps an arrow with Shift changes a value by.
const LARGE_STEP: i8 = 5;

#[derive(Default)]
pub struct InstrumentEditor {
    /// The parameters, and then the pitch.
    rows: List,
    pub player: Option<Player>,
}

/// A row's value, as a share of its range.
fn share(instrument: &Instrument, row: usize) -> f32 {
    match PARAMETERS.get(row) {
        Some(parameter) => {
            (instrument.values[row] - parameter.least) / (parameter.most - parameter.least)
        }
        None => f32::from(instrument.pitch) / f32::from(HIGHEST_PITCH),
    }
}

fn slide(instrument: &mut Instrument, row: usize, share: f32) {
    if let Some(parameter) = PARAMETERS.get(row) {
        instrument.values[row] = parameter.least;
        instrument.adjust(
            row,
            (share * (parameter.most - parameter.least) / parameter.step).round(),
        );
    } else {
        instrument.pitch = ((share * f32::from(HIGHEST_PITCH)) as u8).max(1);
    }
}

impl InstrumentEditor {
    /// The instrument as an event changes it. `pitch` is that of the piano's key, if it pressed one.
    pub fn handle(&mut self, event: &Event, pitch: Option<u8>, old: Instrument) -> Instrument {
        let (mut instrument, action) = (old, KEYS.action(event));
        let mut steps = 0;
        match (event, action) {
            _ if let Some(pitch) = pitch => instrument.pitch = pitch,
            (_, Some(Action::Adjust(row, step))) => (self.rows.selected, steps) = (row, step),
            (_, Some(Action::Slide(row, column))) => {
                self.rows.selected = row;
                slide(
                    &mut instrument,
                    row,
                    column as f32 / (BAR_COLUMNS - 1) as f32,
                );
            }
            (_, Some(_)) => {}
            (Event::Pointer(Pointer::Scroll(rows)), _) => steps = -rows.signum() as i8,
            (Event::Press(press), _) if matches!(press.stroke, Stroke::Left | Stroke::Right) => {
                let size = if press.shift { LARGE_STEP } else { 1 };
                steps = if press.stroke == Stroke::Left {
                    -size
                } else {
                    size
                };
            }
            _ => _ = self.rows.handle(event, ABOUT.len(), ABOUT.len()),
        }
        match self.rows.selected {
            _ if steps == 0 => {}
            row if row < PARAMETERS.len() => instrument.adjust(row, steps.into()),
            _ => {
                instrument.pitch = instrument
                    .pitch
                    .saturating_add_signed(steps)
                    .clamp(1, HIGHEST_PITCH)
            }
        }
        if instrument != old
            || pitch.is_some()
            || matches!(action, Some(Action::Play | Action::PlayFromCursor))
        {
            self.player = Some(Player::of_instrument(instrument));
        }
        instrument
    }

    pub fn draw(&self, instrument: &Instrument, bottom: usize, view: &mut View) {
        let selected = self.rows.selected;
        let list = Area::new(0, TOP + 1, BAR_LEFT - 1, ABOUT.len());
        self.rows.draw(view, list, ABOUT.len(), |row| {
            ListRow::new(
                PARAMETERS
                    .get(row)
                    .map_or("Pitch", |parameter| parameter.name),
                "",
                WHITE,
            )
        });
        for row in 0..ABOUT.len() {
            let value = match instrument.values.get(row) {
                Some(&wave) if row == 0 => WAVES[wave as usize].into(),
                Some(&value) => decimal(value),
                None => format!("{} {}", instrument.pitch, note_name(instrument.pitch)),
            };
            let area = Area::new(13, list.top + row, 15, 1);
            let ink = if row == selected { BLACK } else { WHITE };
            view.stepper(
                area,
                &value,
                ink,
                [-1, 1].map(|step| Action::Adjust(row, step)),
            );
            let last = (share(instrument, row) * (BAR_COLUMNS - 1) as f32).round() as usize;
            for column in 0..BAR_COLUMNS {
                let ink = if column <= last { GREEN } else { DARK_GREY };
                view.page.write(BAR_LEFT + column, area.top, "■", ink);
                view.button(
                    Area::new(BAR_LEFT + column, area.top, 1, 1),
                    Action::Slide(row, column),
                );
            }
        }
        let width = view.size().columns.saturating_sub(2);
        view.page
            .write_wrapped(1, list.bottom() + 1, width, ABOUT[selected], LIGHT_GREY);
        let top = list.bottom() + 3;
        graphs::draw(
            instrument,
            Area::new(1, top, width, bottom.saturating_sub(top + 1)),
            view,
        );
    }
}
