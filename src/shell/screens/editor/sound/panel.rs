//! A tune's tools and settings.

use super::composer::{Composer, instrument_name};
use super::piano::{Piano, note_name};
use super::{Action, KEYS, score, tracker};
use crate::cartridge::assets::Assets;
use crate::cartridge::assets::sound::Tune;
use crate::graphics::colours::{LIGHT_GREY, WHITE};
use crate::shell::input::{GLOBAL_KEYS, GlobalAction};
use crate::shell::screens::editor::asset_tab::TOP;
use crate::shell::ui::{Area, Icon, ToolButton, View};
use crate::typography::clipped;

const STOP: Icon = Icon("....... .#####. .#####. .#####. .#####. .#####. .......");
const PASTE: Icon = Icon("..###.. ##...## #.###.# #.....# #.###.# #.....# #######");
#[rustfmt::skip]
const TOOLS: [(Action, Icon); 14] = [
    (Action::Play, Icon(".#..... .###... .#####. .###### .#####. .###... .#.....")),
    (Action::PlayFromCursor, Icon("#.#.... #.##... #.###.. #.####. #.###.. #.##... #.#....")),
    (Action::Once, Icon("......# ...#..# ....#.# ####### ....#.# ...#..# ......#")),
    (Action::Mute, Icon("..#.... .##.... ###.#.# ###..#. ###.#.# .##.... ..#....")),
    (Action::SelectAll, Icon("##.#.## #.....# ....... #.....# ....... #.....# ##.#.##")),
    (Action::Cut, Icon("#.....# .#...#. ..#.#.. ...#... ###.### #.#.#.# ###.###")),
    (Action::Copy, Icon("#####.. #...#.. #.##### #.#...# ###...# ..#...# ..#####")),
    (Action::InsertSteps, Icon("#.....# #.....# #..#..# #.###.# #..#..# #.....# #.....#")),
    (Action::DeleteSteps, Icon("#.....# #.....# #.....# #.###.# #.....# #.....# #.....#")),
    (Action::Transpose(1), Icon("....... ....... ...#... ..###.. .##.##. ....... .......")),
    (Action::Transpose(-1), Icon("....... ....... .##.##. ..###.. ...#... ....... .......")),
    (Action::Transpose(12), Icon("...#... ..###.. .##.##. ....... ...#... ..###.. .##.##.")),
    (Action::Transpose(-12), Icon(".##.##. ..###.. ...#... ....... .##.##. ..###.. ...#...")),
    (Action::SetInstrument, Icon("...##.. ...###. ...#.## ...#... .###... ####... .##....")),
];
/// The tool for pasting comes after this many.
const BEFORE_PASTE: usize = 7;
/// The columns of the tools in a window, and the least that the words beside them need.
const TOOL_COLUMNS: usize = 46;
const STATUS_COLUMNS: usize = 20;
/// In a terminal the steppers stand in a column.
const STEPPER_COLUMNS: usize = 16;

impl Composer {
    /// Returns the room that is left for the notes, which ends at `bottom`.
    pub fn draw_panel(
        &self,
        tune: &Tune,
        assets: &Assets,
        piano: &Piano,
        bottom: usize,
        view: &mut View,
    ) -> Area {
        let columns = view.size().columns;
        let left = if view.has_pixels {
            0
        } else {
            tracker::COLUMNS + 1
        };
        let mut panel = Area::new(left, TOP, columns.saturating_sub(left), 0);
        panel.top = view.tools(panel, self.tools(tune)) + usize::from(!view.has_pixels);
        let end = self.draw_settings(tune, assets, piano, panel, view);
        let (notes, status) = if view.has_pixels {
            (
                Area::new(0, end, columns, bottom.saturating_sub(end)),
                (TOOL_COLUMNS, TOP),
            )
        } else {
            (
                Area::new(0, TOP, tracker::COLUMNS, bottom.saturating_sub(TOP)),
                (left + 1, end + 1),
            )
        };
        if columns >= status.0 + STATUS_COLUMNS {
            for (row, line) in (status.1..).zip(self.status(tune, assets)) {
                view.page.write(status.0, row, &line, LIGHT_GREY);
            }
        }
        notes
    }

    fn tools(&self, tune: &Tune) -> Vec<ToolButton> {
        let mut buttons = Vec::from(TOOLS.map(|(action, icon)| {
            let is_on = match action {
                Action::Play => self.play_head().is_some(),
                Action::Once => tune.plays_once,
                Action::Mute => self.is_muted[self.cursor.voice],
                _ => false,
            };
            let icon = if is_on && action == Action::Play {
                STOP
            } else {
                icon
            };
            ToolButton {
                icon,
                hint: KEYS.hint(action),
                is_on,
            }
        }));
        buttons.insert(
            BEFORE_PASTE,
            ToolButton {
                icon: PASTE,
                hint: GLOBAL_KEYS.hint(GlobalAction::Paste),
                is_on: false,
            },
        );
        buttons
    }

    /// What the tune is, and what is at the cursor.
    fn status(&self, tune: &Tune, assets: &Assets) -> [String; 2] {
        let seconds = tune.steps.len() as f32 * f32::from(tune.ticks) / 24.0;
        let manner = if tune.plays_once {
            "Plays once"
        } else {
            "Goes round"
        };
        let steps = self.block().steps;
        let here = match score::note_at(tune, self.cursor) {
            _ if self.anchor.is_some() => format!("Steps {} to {}", steps.start + 1, steps.end),
            Some(note) => format!(
                "Step {}: {} on {}",
                steps.end,
                note_name(note.pitch),
                instrument_name(assets, note.instrument)
            ),
            None => format!("Step {}: a rest", steps.end),
        };
        [format!("{manner}, {seconds:.1} s"), here]
    }

    /// Draws the steppers in as many rows as they need, and returns the row after them.
    fn draw_settings(
        &self,
        tune: &Tune,
        assets: &Assets,
        piano: &Piano,
        area: Area,
        view: &mut View,
    ) -> usize {
        let instrument = clipped(instrument_name(assets, self.instrument(assets)), 10);
        let settings = [
            (
                "Instrument for new notes",
                instrument,
                10,
                Action::Instrument as fn(i8) -> Action,
            ),
            (
                "Length",
                format!("{} steps", tune.steps.len()),
                9,
                Action::Length,
            ),
            (
                "A step lasts",
                format!("{}/24 s", tune.ticks),
                7,
                Action::Tempo,
            ),
            (
                "The piano's octave",
                format!("Octave {}", piano.octave),
                8,
                Action::Octave,
            ),
        ];
        let (mut left, mut top) = (area.left, area.top);
        for (name, value, width, action) in settings {
            let columns = if view.has_pixels {
                width + 6
            } else {
                STEPPER_COLUMNS
            };
            if left > area.left && (left + columns > area.right() || !view.has_pixels) {
                (left, top) = (area.left, top + 1);
            }
            let stepper = Area::new(left, top, columns, 1);
            view.stepper(stepper, &value, WHITE, [action(-1), action(1)]);
            let keys = format!("{} {}", KEYS.key_name(action(-1)), KEYS.key_name(action(1)));
            if view.has_pixels {
                view.tips.push((stepper, format!("{name}  {keys}")));
            } else {
                view.page.write(stepper.right() + 1, top, &keys, LIGHT_GREY);
            }
            left = stepper.right() + 1;
        }
        top + 1
    }
}
