//! A tune as a piano roll: time to the right, pitch upward, and below that a lane for each voice.

use super::composer::{Composer, instrument_name};
use super::piano::note_name;
use super::pointer::{Layout, Roll};
use super::score::{self, Block, Note};
use super::{Action, BEAT, KEYS};
use crate::cartridge::assets::Assets;
use crate::cartridge::assets::sound::{HIGHEST_PITCH, Tune};
use crate::graphics::colours::{
    BLACK, DARK_BLUE, DARK_GREY, GREEN, LIGHT_GREY, NIGHT, WHITE, YELLOW, ink_on,
};
use crate::graphics::font::{self, CELL};
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::machine::palette::Shade;
use crate::machine::sound::VOICES;
use crate::shell::ui::{Area, Art, View};

/// The columns of the keyboard, and of the voices' names below it.
const KEY_COLUMNS: usize = 5;
/// The ruler, the lanes and the overview.
const OTHER_ROWS: usize = VOICES + 2;
/// A step has room for two letters of an instrument's name.
const NARROWEST_STEP: i64 = 13;
const WIDEST_STEP: i64 = 64;
/// The rows are as tall as they can be with this many semitones in view.
const SEMITONES: i64 = 40;
/// What an empty tune is centred on: the middle of the piano's two octaves.
const USUAL_MIDDLE: u8 = 55;

/// The pixels of an area, drawn on in the coordinates of the whole screen.
struct Canvas {
    pixels: Bitmap,
    corner: Point,
}

impl Canvas {
    fn fill(&mut self, area: Rect, shade: Shade) {
        let corner = area.corner().moved(-self.corner.x, -self.corner.y);
        self.pixels
            .fill(Rect::at(corner, area.width(), area.height()), shade);
    }

    fn outline(&mut self, area: Rect, shade: Shade) {
        self.fill(
            Rect {
                bottom: area.top + 1,
                ..area
            },
            shade,
        );
        self.fill(
            Rect {
                top: area.bottom - 1,
                ..area
            },
            shade,
        );
        self.fill(upright(area.left, area), shade);
        self.fill(upright(area.right - 1, area), shade);
    }

    fn write(&mut self, at: Point, text: &str, ink: Shade) {
        font::write(
            &mut self.pixels,
            at.moved(-self.corner.x, -self.corner.y),
            text,
            ink,
        );
    }
}

/// A line down through an area.
fn upright(x: i64, area: Rect) -> Rect {
    Rect {
        left: x,
        right: x + 1,
        ..area
    }
}

fn is_black_key(pitch: u8) -> bool {
    note_name(pitch).contains('#')
}

fn row_of(pitch: u8, roll: Roll) -> Rect {
    let below = i64::from(roll.highest) - i64::from(pitch);
    Rect::at(
        roll.notes.corner().moved(0, below * roll.row),
        roll.notes.width(),
        roll.row,
    )
}

/// The part of a row that some steps take.
fn across(steps: &std::ops::Range<usize>, row: Rect, layout: Layout) -> Rect {
    Rect {
        left: layout.x_of(steps.start),
        right: layout.x_of(steps.end),
        ..row
    }
}

/// The part of the lanes that a block takes, if it is in view.
fn in_lanes(block: &Block, layout: Layout) -> Option<Rect> {
    let [top, bottom] = [block.voices.start, block.voices.end]
        .map(|voice| layout.cells.top + voice as i64 * CELL.y);
    across(
        &block.steps,
        Rect {
            top,
            bottom,
            ..layout.cells
        },
        layout,
    )
    .overlap(layout.cells)
}

impl Composer {
    pub fn draw_roll(
        &self,
        tune: &Tune,
        assets: &Assets,
        area: Area,
        pointer: Option<Point>,
        view: &mut View,
    ) {
        if area.size.rows <= OTHER_ROWS || area.size.columns < 4 * KEY_COLUMNS {
            return self.layout.set(None);
        }
        let notes = Vec::from_iter(
            (1..=VOICES).flat_map(|index| score::notes(tune, (self.cursor.voice + index) % VOICES)),
        );
        let (layout, roll) = self.lay_out(tune, &notes, area);
        self.layout.set(Some(layout));
        let whole = area.in_pixels();
        let mut canvas = Canvas {
            pixels: Bitmap::new(whole.width() as usize, whole.height() as usize),
            corner: whole.corner(),
        };
        draw_grid(&mut canvas, layout, roll);
        let block = self.block();
        if let Some(steps) = across(&block.steps, roll.notes, layout).overlap(roll.notes) {
            canvas.fill(
                Rect {
                    top: roll.ruler.bottom - 2,
                    bottom: roll.ruler.bottom,
                    ..steps
                },
                YELLOW,
            );
            canvas.fill(upright(steps.left, steps), LIGHT_GREY);
            canvas.fill(upright(steps.right - 1, steps), LIGHT_GREY);
        }
        let selected = score::notes_in(tune, &block);
        for note in &notes {
            self.draw_note(
                &mut canvas,
                note,
                selected.contains(note),
                assets,
                layout,
                roll,
            );
        }
        if let Some(cells) = in_lanes(&block, layout) {
            canvas.outline(cells, YELLOW);
        }
        self.draw_overview(&mut canvas, tune, &notes, layout, roll.overview);
        if let Some(head) = self.play_head() {
            let x =
                layout.cells.left + ((head - layout.first as f64) * layout.cell.x as f64) as i64;
            if layout.cells.columns().contains(&x) {
                canvas.fill(
                    Rect {
                        left: x,
                        right: x + 2,
                        top: roll.ruler.top,
                        bottom: layout.cells.bottom,
                    },
                    GREEN,
                );
            }
        }
        if let Some(point) = pointer.filter(|&point| roll.notes.contains(point)) {
            self.draw_aim(&mut canvas, point, tune, layout, roll);
        }
        self.draw_voice_names(&mut canvas, area.bottom() - VOICES - 1, view);
        view.art.push((area, Art::Bitmap(canvas.pixels)));
    }

    fn lay_out(&self, tune: &Tune, notes: &[Note], area: Area) -> (Layout, Roll) {
        let whole = area.in_pixels();
        let left = whole.left + KEY_COLUMNS as i64 * CELL.x;
        let room = whole.right - left;
        // A page is a whole number of bars, if there is room for one.
        let most = (room / NARROWEST_STEP) as usize;
        let unit = if most >= BEAT * BEAT {
            BEAT * BEAT
        } else {
            BEAT
        };
        let page = if tune.steps.len() <= most {
            tune.steps.len()
        } else {
            most / unit * unit
        };
        let (first, width) = (self.first_step(page), (room / page as i64).min(WIDEST_STEP));
        let right = left + tune.steps.len().saturating_sub(first).min(page) as i64 * width;
        let strip = |top, rows: usize| Rect {
            left,
            right,
            top,
            bottom: top + rows as i64 * CELL.y,
        };
        let cells = strip(whole.bottom - (VOICES as i64 + 1) * CELL.y, VOICES);
        let height = cells.top - whole.top - CELL.y - 1;
        let row = (height / SEMITONES).clamp(4, CELL.y);
        let rows = (height / row).min(HIGHEST_PITCH.into()) as u8;
        let pitches = || notes.iter().map(|note| note.pitch);
        let centre = pitches()
            .min()
            .zip(pitches().max())
            .map(|(low, high)| low.midpoint(high));
        let middle = self.middle.or(centre).unwrap_or(USUAL_MIDDLE);
        let top = whole.top + CELL.y;
        let notes = Rect {
            left,
            right,
            top,
            bottom: top + i64::from(rows) * row,
        };
        let roll = Roll {
            notes,
            keys: Rect {
                left: whole.left,
                right: left,
                ..notes
            },
            ruler: strip(whole.top, 1),
            overview: Rect {
                right: left + page as i64 * width,
                ..strip(cells.bottom, 1)
            },
            highest: (middle + rows / 2).clamp(rows, HIGHEST_PITCH),
            row,
        };
        (
            Layout {
                cells,
                cell: Point::new(width, CELL.y),
                first,
                roll: Some(roll),
            },
            roll,
        )
    }

    /// Draws a note in the roll, and with its instrument in its lane.
    fn draw_note(
        &self,
        canvas: &mut Canvas,
        note: &Note,
        is_selected: bool,
        assets: &Assets,
        layout: Layout,
        roll: Roll,
    ) {
        let block = Block {
            steps: note.steps.clone(),
            voices: note.voice..note.voice + 1,
        };
        let (Some(lane), ink) = (in_lanes(&block, layout), self.ink(note.voice)) else {
            return;
        };
        canvas.fill(
            Rect {
                left: lane.left + 1,
                bottom: lane.bottom - 1,
                ..lane
            },
            ink,
        );
        let (name, room) = (
            instrument_name(assets, note.instrument),
            ((lane.width() - 1) / CELL.x) as usize,
        );
        let label: String = name.chars().take(room).collect();
        canvas.write(lane.corner().moved(2, 0), &label, ink_on(ink));

        let bar = Rect {
            left: lane.left + 1,
            right: lane.right,
            ..row_of(note.pitch, roll)
        };
        if bar.overlap(roll.notes).is_none() {
            // A thin line at the edge tells that there is a note beyond it.
            let top = bar.top.clamp(roll.notes.top, roll.notes.bottom - 1);
            return canvas.fill(
                Rect {
                    top,
                    bottom: top + 1,
                    ..bar
                },
                ink,
            );
        }
        canvas.fill(bar, ink);
        if is_selected {
            canvas.outline(bar, WHITE);
        } else if note.voice == self.cursor.voice {
            canvas.fill(upright(bar.right - 1, bar), WHITE);
        }
    }

    fn draw_overview(
        &self,
        canvas: &mut Canvas,
        tune: &Tune,
        notes: &[Note],
        layout: Layout,
        area: Rect,
    ) {
        let x_of = |step: usize| area.left + step as i64 * area.width() / tune.steps.len() as i64;
        let end = layout.first + (layout.cells.width() / layout.cell.x) as usize;
        if layout.first == 0 && end == tune.steps.len() {
            return;
        }
        let area = Rect {
            top: area.top + 1,
            bottom: area.bottom - 1,
            ..area
        };
        canvas.fill(area, NIGHT);
        for note in notes {
            let top = area.top + 1 + 2 * note.voice as i64;
            let (left, right) = (x_of(note.steps.start), x_of(note.steps.end));
            canvas.fill(
                Rect {
                    left,
                    right: (right - 1).max(left + 1),
                    top,
                    bottom: top + 2,
                },
                self.ink(note.voice),
            );
        }
        canvas.outline(
            Rect {
                left: x_of(layout.first),
                right: x_of(end),
                ..area
            },
            WHITE,
        );
    }

    /// Shows the note that a click would take or make.
    fn draw_aim(&self, canvas: &mut Canvas, point: Point, tune: &Tune, layout: Layout, roll: Roll) {
        let (step, pitch) = (layout.place_at(point, tune).step, roll.pitch_at(point));
        let row = row_of(pitch, roll);
        canvas.fill(
            Rect {
                left: roll.keys.right - 8,
                right: roll.keys.right,
                ..row
            },
            YELLOW,
        );
        canvas.write(
            Point::new(roll.keys.left + CELL.x, roll.ruler.top),
            &note_name(pitch),
            YELLOW,
        );
        if self.drag.is_none() && self.note_under(point, layout, tune).is_none() {
            canvas.outline(
                across(&(step..step + 1), row, layout),
                self.ink(self.cursor.voice),
            );
        }
    }

    fn draw_voice_names(&self, canvas: &mut Canvas, top: usize, view: &mut View) {
        for voice in 0..VOICES {
            let (name, switch) = (
                Area::new(0, top + voice, 3, 1),
                Area::new(3, top + voice, 2, 1),
            );
            let ink = self.ink(voice);
            let (ink, paper) = if voice == self.cursor.voice {
                (ink_on(ink), ink)
            } else {
                (ink, BLACK)
            };
            canvas.fill(name.in_pixels(), paper);
            canvas.write(name.in_pixels().corner(), &format!(" {voice}"), ink);
            let lamp = Rect::at(switch.in_pixels().corner().moved(3, 2), 6, 6);
            canvas.fill(lamp, if self.is_muted[voice] { BLACK } else { GREEN });
            canvas.outline(lamp, LIGHT_GREY);
            view.button(name, Action::Voice(voice));
            view.button(switch, Action::MuteVoice(voice));
            view.tips.push((name, format!("Voice {voice}  ↑ ↓")));
            view.tips
                .push((switch, format!("Mute  {}", KEYS.key_name(Action::Mute))));
        }
    }
}

/// The keyboard, a stripe for each of its keys, and a numbered line for each beat.
fn draw_grid(canvas: &mut Canvas, layout: Layout, roll: Roll) {
    canvas.fill(roll.keys, WHITE);
    canvas.fill(layout.cells, NIGHT);
    let pitches = roll.highest + 1 - roll.rows()..=roll.highest;
    for pitch in pitches.clone() {
        let row = row_of(pitch, roll);
        let key = Rect {
            left: roll.keys.left,
            right: roll.keys.right,
            ..row
        };
        if is_black_key(pitch) {
            canvas.fill(
                Rect {
                    left: key.right - 14,
                    ..key
                },
                BLACK,
            );
            continue;
        }
        canvas.fill(row, NIGHT);
        if !is_black_key(pitch - 1) {
            let line = Rect {
                top: row.bottom - 1,
                ..row
            };
            canvas.fill(line, if pitch % 12 == 1 { DARK_GREY } else { BLACK });
            canvas.fill(
                Rect {
                    top: line.top,
                    ..key
                },
                LIGHT_GREY,
            );
        }
    }
    for pitch in pitches.filter(|pitch| pitch % 12 == 1) {
        let corner = Point::new(roll.keys.left + 2, row_of(pitch, roll).bottom - CELL.y);
        if roll.keys.contains(corner) {
            canvas.write(corner, &format!("C{}", pitch / 12), DARK_GREY);
        }
    }
    let whole = Rect {
        bottom: layout.cells.bottom,
        ..roll.notes
    };
    for (step, x) in (layout.first..).zip(whole.columns().step_by(layout.cell.x as usize)) {
        let ink = match step % (BEAT * BEAT) {
            0 => LIGHT_GREY,
            step if step % BEAT == 0 => DARK_GREY,
            _ => DARK_BLUE,
        };
        canvas.fill(upright(x, whole), ink);
        if step % BEAT == 0 {
            canvas.write(
                Point::new(x + 1, roll.ruler.top - 1),
                &(step + 1).to_string(),
                LIGHT_GREY,
            );
        }
    }
}
