//! Pixels on the clipboard. They are written as colours, so they look the same in any asset.

use crate::cartridge::assets::{Drawing, INKS, LARGEST_SIDE};
use crate::machine::bitmap::{Bitmap, Point};
use crate::machine::palette::{Palette, distance, rgb};
use crate::shell::screens::editor::canvas::tools;

/// Follows the 16 colours: a sprite's ink that has colour 0 but is not transparent.
const OPAQUE_ZERO: char = '0';

pub fn write(piece: &Bitmap, drawing: &Drawing) -> String {
    let character = |ink: u8| match drawing.colour(ink) {
        0 if ink > 0 => OPAQUE_ZERO as u8,
        colour => INKS.as_bytes()[usize::from(colour)],
    };
    tools::to_text(piece, &Vec::from_iter((0..drawing.inks()).map(character)))
}

/// The piece in the inks of `drawing`. A sprite gives its unused inks the colours that it lacks, and
/// then takes the nearest that it has.
pub fn read(text: &str, drawing: &mut Drawing, palette: &Palette) -> Option<Bitmap> {
    let piece = tools::from_text(text, &format!("{INKS}{OPAQUE_ZERO}"), LARGEST_SIDE)?;
    let mut wanted = Vec::from_iter((1..=16).filter(|value| piece.pixels().contains(value)));
    wanted.sort_by_key(|value| {
        std::cmp::Reverse(
            piece
                .pixels()
                .iter()
                .filter(|pixel| *pixel == value)
                .count(),
        )
    });
    if let Some(colours) = &mut drawing.colours {
        let is_spare = |ink: &usize| {
            !drawing.pixels.pixels().contains(&(*ink as u8))
                && !wanted.iter().any(|value| value % 16 == colours[*ink])
        };
        let spare = Vec::from_iter((1..4).filter(is_spare));
        let missing = Vec::from_iter(
            wanted
                .iter()
                .map(|value| value % 16)
                .filter(|colour| !colours[1..].contains(colour)),
        );
        for (ink, colour) in spare.into_iter().zip(missing) {
            colours[ink] = colour;
        }
    }
    let rgb_of = |colour: u8| rgb(palette[usize::from(colour)]);
    let ink_for = |value: u8| match drawing.colours {
        Some(colours) if value > 0 => (1..4)
            .min_by_key(|&ink| {
                (
                    colours[ink] != value % 16,
                    distance(rgb_of(colours[ink]), rgb_of(value % 16)),
                )
            })
            .unwrap_or(1) as u8,
        _ => value % 16,
    };
    let mut inks = piece.clone();
    inks.blend(&piece, Point::default(), piece.bounds(), |_, value| {
        ink_for(value)
    });
    Some(inks)
}
