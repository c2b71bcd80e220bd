//! An instrument's wave, and its pitch over time.

use super::piano::note_name;
use crate::cartridge::assets::decimal;
use crate::cartridge::assets::sound::Instrument;
use crate::graphics::colours::{CYAN, DARK_BLUE, DARK_GREY, GREEN, LIGHT_GREY, NIGHT};
use crate::graphics::font::{self, CELL};
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::machine::palette::Shade;
use crate::machine::sound::{self, Bend, Note, Sound, Wave};
use crate::shell::ui::{Area, Art, View};

/// The wave is shown for three periods of 110 Hz.
const WAVE_PITCH: u8 = 34;
const WAVE_MICROSECONDS: u64 = 27_273;
/// A little more than one voice reaches.
const LOUDEST: f32 = 9000.0;
const LEAST_ROWS: usize = 4;

/// Draws the two graphs side by side. A terminal has only the numbers.
pub fn draw(instrument: &Instrument, area: Area, view: &mut View) {
    if !view.has_pixels || area.size.rows < LEAST_ROWS {
        return;
    }
    let columns = area.size.columns.saturating_sub(1) / 2;
    let graphs = [
        ("Wave", wave as fn(&Instrument, &mut Bitmap)),
        ("Pitch over time", pitch),
    ];
    for (left, (title, graph)) in [area.left, area.right() - columns].into_iter().zip(graphs) {
        view.page.write(left, area.top, title, LIGHT_GREY);
        let area = Area::new(left, area.top + 1, columns, area.size.rows - 1);
        let mut pixels = Bitmap::new(
            area.in_pixels().width() as usize,
            area.in_pixels().height() as usize,
        );
        pixels.clear(NIGHT);
        graph(instrument, &mut pixels);
        view.art.push((area, Art::Bitmap(pixels)));
    }
}

/// The row of a level between -1 and 1.
fn row_of(level: f32, pixels: &Bitmap) -> i64 {
    ((1.0 - level) / 2.0 * pixels.height() as f32) as i64
}

/// Draws a line through the levels that `level` gives for each share of the width.
fn curve(pixels: &mut Bitmap, ink: Shade, level: impl Fn(f32) -> Option<f32>) {
    let mut last = None;
    for x in pixels.bounds().columns() {
        let row = level(x as f32 / pixels.width() as f32).map(|level| row_of(level, pixels));
        if let Some(y) = row {
            pixels.fill(
                Rect::between(Point::new(x, last.unwrap_or(y)), Point::new(x + 1, y)),
                ink,
            );
        }
        last = row;
    }
}

/// What the synthesiser makes of the wave. Behind it in grey is the pulse that a note starts with.
fn wave(instrument: &Instrument, pixels: &mut Bitmap) {
    let [wave, pulse, _, bend_time, _, bend_pulse] = instrument.values;
    curve(pixels, DARK_BLUE, |_| Some(0.0));
    let first_pulse = if bend_time > 0.0 {
        pulse + bend_pulse
    } else {
        pulse
    };
    for (pulse_width, ink) in [(first_pulse, DARK_GREY), (pulse, GREEN)] {
        let mut device = Sound::new();
        let wave = Wave::ALL[wave as usize];
        device.define(
            0,
            sound::Instrument {
                wave,
                pulse_width,
                max_seconds: 0.0,
                bend: Bend::default(),
            },
        );
        device.listen();
        device.play(
            0,
            Note {
                pitch: WAVE_PITCH,
                ticks: 0,
                instrument: Some(0),
            },
        );
        device.advance_to(WAVE_MICROSECONDS);
        let samples = device.take_samples();
        curve(pixels, ink, |share| {
            let sample = samples.get((share * samples.len() as f32) as usize)?;
            Some(f32::from(*sample) / LOUDEST)
        });
    }
}

/// The glide to the note's own pitch, up to the moment when it falls silent.
fn pitch(instrument: &Instrument, pixels: &mut Bitmap) {
    let [_, _, time, bend_time, bend_pitch, _] = instrument.values;
    let seconds = (2.2 * time.max(bend_time)).ceil().max(1.0) / 2.0;
    let octaves = (bend_pitch.abs() / 12.0).ceil().clamp(1.0, 8.0);
    let level = |semitones: f32| (semitones / (12.0 * octaves + 6.0)).clamp(-1.0, 1.0);
    let size = pixels.bounds();
    for octave in -octaves as i8..=octaves as i8 {
        curve(pixels, DARK_BLUE, |_| Some(level(12.0 * f32::from(octave))));
    }
    curve(pixels, CYAN, |share| {
        let age = share * seconds;
        let bent = if bend_time > 0.0 {
            (1.0 - age / bend_time).max(0.0)
        } else {
            0.0
        };
        (time <= 0.0 || age < time).then(|| level(bent * bend_pitch))
    });
    let labels = [
        (note_name(instrument.pitch), size.height() / 2 - CELL.y - 1),
        (format!("{} s", decimal(seconds)), size.height() - CELL.y),
    ];
    for (text, y) in labels {
        let x = size.width() - CELL.x * text.len() as i64 - 2;
        font::write(pixels, Point::new(x, y), &text, LIGHT_GREY);
    }
}
