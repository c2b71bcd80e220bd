//! What the mouse does to a tune. A drag works on a draft, so that it is one step to undo.

use super::BEAT;
use super::composer::Composer;
use super::score::{self, Block, Note, Place};
use crate::cartridge::assets::Assets;
use crate::cartridge::assets::sound::{HIGHEST_PITCH, Tune};
use crate::machine::bitmap::{Point, Rect};
use crate::machine::sound::VOICES;
use crate::shell::input::Pointer;

/// The semitones that a notch of the wheel scrolls the piano roll by.
const SCROLL: i8 = 3;

/// Where a tune is drawn, in the shell's pixels.
#[derive(Clone, Copy)]
pub struct Layout {
    /// The cells of the voices: the lanes below the piano roll, or the terminal's grid.
    pub cells: Rect,
    pub cell: Point,
    /// The first step that is shown.
    pub first: usize,
    pub roll: Option<Roll>,
}

/// The parts that only the piano roll has.
#[derive(Clone, Copy)]
pub struct Roll {
    pub notes: Rect,
    pub keys: Rect,
    pub ruler: Rect,
    /// The whole tune in small.
    pub overview: Rect,
    /// The pitch of the top row, and the height of a row.
    pub highest: u8,
    pub row: i64,
}

impl Roll {
    pub fn rows(self) -> u8 {
        (self.notes.height() / self.row) as u8
    }

    pub fn pitch_at(self, point: Point) -> u8 {
        let below = (point.y - self.notes.top).div_euclid(self.row);
        (i64::from(self.highest) - below).clamp(1, HIGHEST_PITCH.into()) as u8
    }
}

impl Layout {
    /// The cell that is nearest to a point.
    pub fn place_at(self, point: Point, tune: &Tune) -> Place {
        let x = (point.x - self.cells.left).div_euclid(self.cell.x);
        let y = (point.y - self.cells.top).div_euclid(self.cell.y);
        let (step, voice) = if self.roll.is_some() { (x, y) } else { (y, x) };
        Place {
            step: (self.first as i64 + step).clamp(0, tune.steps.len() as i64 - 1) as usize,
            voice: voice.clamp(0, VOICES as i64 - 1) as usize,
        }
    }

    /// The left edge of a step in the piano roll.
    pub fn x_of(self, step: usize) -> i64 {
        self.cells.left + (step as i64 - self.first as i64) * self.cell.x
    }
}

enum Gesture {
    /// Selects from a place on. In the ruler it takes all voices.
    Select {
        from: Place,
        is_in_ruler: bool,
    },
    Lengthen(Note),
    /// Moves a note, which was taken this many steps after its start.
    Move(Note, usize),
    Erase,
    Browse,
}

pub struct Drag {
    gesture: Gesture,
    /// The page does not turn under the pointer.
    layout: Layout,
    pub before: Tune,
    draft: Tune,
}

impl Composer {
    /// The tune as the drag that is under way would leave it.
    pub fn draft(&self) -> Option<&Tune> {
        self.drag.as_ref().map(|drag| &drag.draft)
    }

    /// The first step of the page of `steps` that is shown.
    pub fn first_step(&self, steps: usize) -> usize {
        match &self.drag {
            Some(drag) if !matches!(drag.gesture, Gesture::Browse) => drag.layout.first,
            _ => self.followed_step() / steps * steps,
        }
    }

    fn roll(&self) -> Option<Roll> {
        self.layout.get()?.roll
    }

    fn scroll(&mut self, semitones: i8) {
        if let Some(roll) = self.roll() {
            self.middle = Some((roll.highest - roll.rows() / 2).saturating_add_signed(semitones));
        }
    }

    /// Scrolls the piano roll no further than it must to show a pitch.
    pub fn reveal(&mut self, pitch: u8) {
        if let Some(roll) = self.roll() {
            let nearest = pitch.max(roll.highest + 1 - roll.rows()).min(roll.highest);
            self.scroll(pitch as i8 - nearest as i8);
        }
    }

    /// `hover` is where the pointer was last seen.
    pub fn point(
        &mut self,
        pointer: Pointer,
        tune: &mut Tune,
        assets: &Assets,
        hover: Option<Point>,
    ) {
        let Some(layout) = self.layout.get() else {
            return;
        };
        let gesture = match pointer {
            Pointer::Down(point) => self.grab(point, layout, tune, assets),
            Pointer::RightDown(point) => {
                let is_in_roll = layout.roll.is_some_and(|roll| roll.notes.contains(point));
                (is_in_roll || layout.cells.contains(point)).then_some(Gesture::Erase)
            }
            Pointer::Move(point) => return self.drag_to(point, assets),
            Pointer::Up => return self.end_drag(tune),
            Pointer::Scroll(rows) => return self.turn_wheel(rows.signum() as i8, tune, hover),
            Pointer::MiddleDown(_) => None,
        };
        if let (Some(gesture), Pointer::Down(point) | Pointer::RightDown(point)) =
            (gesture, pointer)
        {
            // The rows stay where they are while the notes change.
            self.scroll(0);
            self.drag = Some(Drag {
                gesture,
                layout,
                before: tune.clone(),
                draft: tune.clone(),
            });
            self.drag_to(point, assets);
        }
    }

    fn turn_wheel(&mut self, down: i8, tune: &Tune, hover: Option<Point>) {
        let steps = match self.roll() {
            Some(roll) if hover.is_none_or(|point| point.y < roll.notes.bottom) => {
                return self.scroll(-down * SCROLL);
            }
            Some(_) => isize::from(down) * BEAT as isize,
            None => down.into(),
        };
        self.cursor.step = self
            .cursor
            .step
            .saturating_add_signed(steps)
            .min(tune.steps.len() - 1);
    }

    /// The note that is drawn at a point. The cursor's voice is on top.
    pub fn note_under(&self, point: Point, layout: Layout, tune: &Tune) -> Option<Note> {
        let place = layout.place_at(point, tune);
        if layout.cells.contains(point) {
            return score::note_at(tune, place);
        }
        let pitch = layout
            .roll
            .filter(|roll| roll.notes.contains(point))?
            .pitch_at(point);
        let voices = (0..VOICES).map(|index| (self.cursor.voice + index) % VOICES);
        voices
            .filter_map(|voice| score::note_at(tune, Place { voice, ..place }))
            .find(|note| note.pitch == pitch)
    }

    fn grab(
        &mut self,
        point: Point,
        layout: Layout,
        tune: &mut Tune,
        assets: &Assets,
    ) -> Option<Gesture> {
        let from = layout.place_at(point, tune);
        if layout.cells.contains(point) {
            return Some(Gesture::Select {
                from,
                is_in_ruler: false,
            });
        }
        let roll = layout.roll?;
        if roll.ruler.contains(point) {
            return Some(Gesture::Select {
                from,
                is_in_ruler: true,
            });
        } else if roll.overview.contains(point) {
            return Some(Gesture::Browse);
        } else if roll.keys.contains(point) {
            self.enter_note(roll.pitch_at(point), tune, assets);
        }
        if !roll.notes.contains(point) {
            return None;
        }
        let old = self.note_under(point, layout, tune);
        let note = old.clone().unwrap_or(Note {
            voice: self.cursor.voice,
            steps: from.step..from.step + 1,
            pitch: roll.pitch_at(point),
            instrument: self.instrument(assets),
        });
        self.audition(&note, tune, assets);
        (self.cursor, self.anchor) = (
            Place {
                step: note.steps.start,
                voice: note.voice,
            },
            None,
        );
        let is_at_end = point.x >= layout.x_of(note.steps.end) - layout.cell.x / 3;
        let held_at = from.step - note.steps.start;
        Some(if old.is_none() || is_at_end {
            Gesture::Lengthen(note)
        } else {
            Gesture::Move(note, held_at)
        })
    }

    fn drag_to(&mut self, point: Point, assets: &Assets) {
        let Some(mut drag) = self.drag.take() else {
            return;
        };
        let (place, length) = (
            drag.layout.place_at(point, &drag.before),
            drag.before.steps.len(),
        );
        match (&drag.gesture, drag.layout.roll) {
            (
                &Gesture::Select {
                    from,
                    is_in_ruler: true,
                },
                _,
            ) if place.step != from.step => self.select(Block {
                voices: 0..VOICES,
                ..Block::between(from, place)
            }),
            (
                Gesture::Select {
                    is_in_ruler: true, ..
                },
                _,
            ) => (self.cursor.step, self.anchor) = (place.step, None),
            (&Gesture::Select { from, .. }, _) => {
                (self.cursor, self.anchor) = (place, (place != from).then_some(from))
            }
            (Gesture::Erase, _) => {
                if let Some(note) = self.note_under(point, drag.layout, &drag.draft) {
                    score::erase(&mut drag.draft, &note);
                }
            }
            (Gesture::Lengthen(note), _) => {
                let steps = note.steps.start..place.step.max(note.steps.start) + 1;
                drag.draft = replaced(
                    &drag.before,
                    note,
                    &Note {
                        steps,
                        ..note.clone()
                    },
                );
            }
            (Gesture::Move(note, held_at), Some(roll)) => {
                let start = place
                    .step
                    .saturating_sub(*held_at)
                    .min(length - note.steps.len());
                let moved = Note {
                    steps: start..start + note.steps.len(),
                    pitch: roll.pitch_at(point),
                    ..note.clone()
                };
                if score::note_at(&drag.draft, self.cursor)
                    .is_some_and(|last| last.pitch != moved.pitch)
                {
                    self.audition(&moved, &drag.before, assets);
                }
                self.cursor.step = start;
                drag.draft = replaced(&drag.before, note, &moved);
            }
            (Gesture::Browse, Some(Roll { overview, .. })) => {
                let step = (point.x - overview.left) * length as i64 / overview.width();
                (self.cursor.step, self.anchor) = (step.clamp(0, length as i64 - 1) as usize, None);
            }
            (Gesture::Move(..) | Gesture::Browse, None) => {}
        }
        self.drag = Some(drag);
    }

    pub fn end_drag(&mut self, tune: &mut Tune) {
        if let Some(drag) = self.drag.take() {
            *tune = drag.draft;
        }
    }
}

fn replaced(tune: &Tune, old: &Note, new: &Note) -> Tune {
    let mut tune = tune.clone();
    score::erase(&mut tune, old);
    score::put(&mut tune, new);
    tune
}
