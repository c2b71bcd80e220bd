//! How the page for sound looks.

use super::{Action, BAR, KEYS, PIANO, Sound};
use crate::cartridge::assets::sound::{Cell, Instrument, PARAMETERS, Tune};
use crate::cartridge::assets::{Asset, Assets, Content, Kind, decimal};
use crate::graphics::colours::{
    BLACK, CYAN, DARK_BLUE, DARK_GREY, GREEN, LIGHT_GREY, MAGENTA, NIGHT, ORANGE, WHITE, YELLOW,
};
use crate::machine::palette::Shade;
use crate::machine::sound::VOICES;
use crate::shell::screens::editor::asset_tab::TOP;
use crate::shell::screens::editor::help::NOTE_NAMES;
use crate::shell::ui::{Area, ListRow, View};
use crate::typography::clipped;

const WAVES: [&str; 4] = ["sawtooth", "triangle", "pulse", "noise"];
const ABOUT: [&str; 7] = [
    "The shape of the sound.",
    "How much of a pulse wave is high.",
    "The seconds after which a note falls silent; 0 is never.",
    "The seconds that a note takes to reach its own pitch and pulse.",
    "How many semitones away from its pitch a note starts.",
    "How far away from its pulse a note starts.",
    "What it is played at as an effect. The piano sets it too.",
];
const VOICE_INKS: [Shade; VOICES] = [CYAN, ORANGE, MAGENTA];
const VOICE_COLUMNS: usize = 8;
const BAR_COLUMNS: usize = 20;
/// The piano's rows, at the bottom.
const PIANO_ROWS: usize = 3;

fn note_name(pitch: u8) -> String {
    let semitones = usize::from(pitch.saturating_sub(1));
    format!("{:-<2}{}", NOTE_NAMES[semitones % 12], semitones / 12)
}

impl Sound {
    pub(super) fn draw_page(&self, asset: &Asset, assets: &Assets, view: &mut View) {
        match &asset.content {
            Ok(Content::Instrument(instrument)) => self.draw_instrument(instrument, view),
            Ok(Content::Tune(tune)) => {
                self.draw_steps(tune, view);
                self.draw_tune_panel(tune, assets, view);
            }
            _ => return,
        }
        self.draw_piano(view);
    }

    fn draw_instrument(&self, instrument: &Instrument, view: &mut View) {
        let selected = self.parameters.selected;
        let mut rows = Vec::new();
        for (parameter, value) in PARAMETERS.iter().zip(instrument.values) {
            let text = if rows.is_empty() {
                WAVES[value as usize].into()
            } else {
                decimal(value)
            };
            rows.push((
                parameter.name,
                text,
                (value - parameter.least) / (parameter.most - parameter.least),
            ));
        }
        rows.push((
            "Pitch",
            format!("{} {}", instrument.pitch, note_name(instrument.pitch)),
            f32::from(instrument.pitch) / 96.0,
        ));
        let list = Area::new(0, TOP + 1, 28, rows.len());
        self.parameters.draw(view, list, rows.len(), |index| {
            ListRow::new(rows[index].0, "", WHITE)
        });
        for (index, (_, value, share)) in rows.into_iter().enumerate() {
            let area = Area::new(13, list.top + index, 15, 1);
            let ink = if index == selected { BLACK } else { WHITE };
            view.stepper(
                area,
                &value,
                ink,
                [-1, 1].map(|step| Action::Adjust(index, step)),
            );
            let filled = (share.clamp(0.0, 1.0) * BAR_COLUMNS as f32).round() as usize;
            view.page
                .write(29, area.top, &"■".repeat(BAR_COLUMNS), DARK_GREY);
            view.page.write(29, area.top, &"■".repeat(filled), GREEN);
        }
        let width = view.size().columns.saturating_sub(4);
        view.page
            .write_wrapped(2, TOP + 9, width, ABOUT[selected], LIGHT_GREY);
    }

    fn draw_steps(&self, tune: &Tune, view: &mut View) {
        let heard = self
            .player
            .as_ref()
            .filter(|player| player.is_tune())
            .map(|player| player.step(tune));
        let cursor = self.step.min(tune.steps.len() - 1);
        let rows = view.size().rows.saturating_sub(TOP + PIANO_ROWS + 1).max(1);
        // It turns a page at a time, so that nothing moves under the pointer.
        let first = heard.unwrap_or(cursor) / rows * rows;
        for (voice, ink) in VOICE_INKS.into_iter().enumerate() {
            view.page.write(
                6 + voice * VOICE_COLUMNS,
                TOP,
                &format!("Voice {voice}"),
                ink,
            );
        }
        for (top, (index, step)) in
            (TOP + 1..).zip(tune.steps.iter().enumerate().skip(first).take(rows))
        {
            let paper = if heard == Some(index) {
                DARK_GREY
            } else if index % BAR == 0 {
                NIGHT
            } else {
                BLACK
            };
            view.page.fill(0..6 + VOICES * VOICE_COLUMNS, top, paper);
            view.page.write(
                0,
                top,
                &format!(
                    "{}{:>3}",
                    if heard == Some(index) { '▶' } else { ' ' },
                    index + 1
                ),
                LIGHT_GREY,
            );
            for (voice, cell) in step.iter().enumerate() {
                let area = Area::new(6 + voice * VOICE_COLUMNS, top, VOICE_COLUMNS - 1, 1);
                let (text, mut ink) = match cell {
                    Cell::Rest => (" ·".into(), LIGHT_GREY),
                    Cell::Hold => (" │".into(), VOICE_INKS[voice]),
                    Cell::Note { pitch, instrument } => (
                        format!("{} {instrument:>2}", note_name(*pitch)),
                        VOICE_INKS[voice],
                    ),
                };
                if (index, voice) == (cursor, self.voice) {
                    view.page.fill_area(area, YELLOW);
                    ink = BLACK;
                }
                view.page.write(area.left, top, &text, ink);
                view.button(area, Action::Select(index, voice));
            }
        }
    }

    fn draw_tune_panel(&self, tune: &Tune, assets: &Assets, view: &mut View) {
        let left = 8 + VOICES * VOICE_COLUMNS;
        let number = self.instrument(assets);
        let own = assets
            .all
            .iter()
            .find(|asset| asset.kind == Kind::Instrument && asset.number == Some(number));
        let name = own.map_or(WAVES[usize::from(number) % WAVES.len()], |asset| {
            &asset.name
        });
        let settings = [
            (
                "Instrument",
                format!("{number} {}", clipped(name, 9)),
                [Action::Instrument(-1), Action::Instrument(1)],
            ),
            (
                "Steps",
                tune.steps.len().to_string(),
                [Action::Length(-1), Action::Length(1)],
            ),
            (
                "Step",
                format!("{}/24 s", tune.ticks),
                [Action::Tempo(-1), Action::Tempo(1)],
            ),
            (
                "Octave",
                self.octave.to_string(),
                [Action::Octave(-1), Action::Octave(1)],
            ),
        ];
        for (top, (name, value, [less, more])) in (TOP + 1..).step_by(3).zip(settings) {
            let keys = format!("{name}  {} {}", KEYS.key_name(less), KEYS.key_name(more));
            view.page.write(left, top, &keys, LIGHT_GREY);
            view.stepper(
                Area::new(left - 1, top + 1, 18, 1),
                &value,
                WHITE,
                [less, more],
            );
        }
    }

    /// Two octaves, each key with its letter.
    fn draw_piano(&self, view: &mut View) {
        let top = view.size().rows.saturating_sub(PIANO_ROWS);
        let letters = PIANO[0].chars().chain(PIANO[1].chars()).take(25);
        let mut left = 1;
        for (semitones, letter) in letters.enumerate() {
            let name = NOTE_NAMES[semitones % 12];
            let is_black = name.ends_with('#');
            let area = if is_black {
                Area::new(left - 2, top, 2, 1)
            } else {
                Area::new(left, top + 1, 2, 2)
            };
            let area = Area {
                left: area.left + usize::from(is_black),
                ..area
            };
            view.page
                .fill_area(area, if is_black { DARK_BLUE } else { WHITE });
            view.page.write(
                area.left,
                area.top,
                &letter.to_uppercase().to_string(),
                if is_black { WHITE } else { BLACK },
            );
            if name == "C" {
                view.page.write(
                    area.left,
                    top + 2,
                    &format!("C{}", usize::from(self.octave) + semitones / 12),
                    DARK_GREY,
                );
            }
            view.button(area, Action::PianoKey(semitones));
            left += if is_black { 0 } else { 3 };
        }
    }
}
