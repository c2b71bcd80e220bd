//! The piano: two rows of the keyboard, and their picture at the bottom of the tab.

use super::Action;
use crate::cartridge::assets::sound::HIGHEST_PITCH;
use crate::graphics::colours::{BLACK, DARK_BLUE, DARK_GREY, WHITE};
use crate::shell::input::{Event, Press, Stroke};
use crate::shell::screens::editor::help::NOTE_NAMES;
use crate::shell::ui::{Area, View};

/// The keys of two octaves, from C, as they lie on a US keyboard.
const PIANO: [&str; 2] = ["zsxdcvgbhnjm", "q2w3er5t6y7ui9o0p"];
const HIGHEST_OCTAVE: u8 = 6;
const PIANO_ROWS: usize = 3;
/// A lower window needs all its room for the notes.
const LEAST_ROWS: usize = 28;

pub fn note_name(pitch: u8) -> String {
    let semitones = usize::from(pitch.saturating_sub(1));
    format!("{:-<2}{}", NOTE_NAMES[semitones % 12], semitones / 12)
}

pub struct Piano {
    /// The octave of the lower row.
    pub octave: u8,
}

impl Default for Piano {
    fn default() -> Self {
        Self { octave: 4 }
    }
}

impl Piano {
    pub fn shift(&mut self, octaves: i8) {
        self.octave = self
            .octave
            .saturating_add_signed(octaves)
            .min(HIGHEST_OCTAVE);
    }

    /// The pitch of the key that an event presses, on the keyboard or on the screen.
    pub fn pitch(&self, event: &Event) -> Option<u8> {
        let semitones = match *event {
            _ if let Some(&Action::PianoKey(semitones)) = event.message() => semitones,
            Event::Press(Press {
                shortcut: Stroke::Character(key),
                control: false,
                alt: false,
                is_repeat: false,
                ..
            }) => {
                let mut rows = PIANO.iter().enumerate();
                rows.find_map(|(row, keys)| Some(12 * row + keys.find(key.to_ascii_lowercase())?))?
            }
            _ => return None,
        };
        Some((12 * self.octave + 1 + semitones as u8).min(HIGHEST_PITCH))
    }

    /// Two octaves, each key with its letter. Returns the row at which the room above it ends.
    pub fn draw(&self, view: &mut View) -> usize {
        if view.has_pixels && view.size().rows < LEAST_ROWS {
            return view.size().rows;
        }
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
        top
    }
}
