//! A tune as a terminal shows it: a row for each step, and a column for each voice.

use super::composer::Composer;
use super::piano::note_name;
use super::pointer::Layout;
use super::score::Place;
use super::{Action, BEAT};
use crate::cartridge::assets::sound::{Cell, Tune};
use crate::graphics::colours::{BLACK, DARK_BLUE, DARK_GREY, LIGHT_GREY, NIGHT, YELLOW};
use crate::graphics::font::CELL;
use crate::machine::bitmap::Point;
use crate::machine::sound::VOICES;
use crate::shell::ui::{Area, View};

const LEFT: usize = 6;
const VOICE_COLUMNS: usize = 8;
pub const COLUMNS: usize = LEFT + VOICES * VOICE_COLUMNS;

impl Composer {
    pub fn draw_tracker(&self, tune: &Tune, area: Area, view: &mut View) {
        let heard = self.play_head().map(|head| head as usize);
        let rows = area.size.rows.saturating_sub(1).max(1);
        let first = self.first_step(rows);
        self.layout.set(Some(Layout {
            cells: Area::new(LEFT, area.top + 1, VOICES * VOICE_COLUMNS, rows).in_pixels(),
            cell: Point::new(VOICE_COLUMNS as i64 * CELL.x, CELL.y),
            first,
            roll: None,
        }));
        for voice in 0..VOICES {
            let area = Area::new(LEFT + voice * VOICE_COLUMNS, area.top, VOICE_COLUMNS - 1, 1);
            let word = if self.is_muted[voice] {
                "Muted"
            } else {
                "Voice"
            };
            view.page.write(
                area.left,
                area.top,
                &format!("{word} {voice}"),
                self.ink(voice),
            );
            view.button(area, Action::MuteVoice(voice));
        }
        for (top, (step, cells)) in
            (area.top + 1..).zip(tune.steps.iter().enumerate().skip(first).take(rows))
        {
            let (mark, paper) = match step % BEAT {
                _ if heard == Some(step) => ('▶', DARK_GREY),
                0 => (' ', NIGHT),
                _ => (' ', BLACK),
            };
            view.page.fill(0..COLUMNS, top, paper);
            view.page
                .write(0, top, &format!("{mark}{:>3}", step + 1), LIGHT_GREY);
            for (voice, cell) in cells.iter().enumerate() {
                let area = Area::new(LEFT + voice * VOICE_COLUMNS, top, VOICE_COLUMNS - 1, 1);
                let (text, mut ink) = match cell {
                    Cell::Rest => (" ·".into(), LIGHT_GREY),
                    Cell::Hold => (" │".into(), self.ink(voice)),
                    Cell::Note { pitch, instrument } => (
                        format!("{} {instrument:>2}", note_name(*pitch)),
                        self.ink(voice),
                    ),
                };
                if self.cursor == (Place { step, voice }) {
                    view.page.fill_area(area, YELLOW);
                    ink = BLACK;
                } else if self.block().contains(Place { step, voice }) {
                    view.page.fill_area(area, DARK_BLUE);
                }
                view.page.write(area.left, top, &text, ink);
            }
        }
    }
}
