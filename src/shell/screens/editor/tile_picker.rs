//! The 64 tiles of a sheet, to choose one.

use std::any::Any;

use crate::cartridge::assets::map::{
    TILE_CHARACTERS, TILE_COUNT, TILE_SIDE, TILES_ACROSS, tile_area,
};
use crate::graphics::colours::{CYAN, GREEN, NIGHT, ORANGE, WHITE, YELLOW, ink_on};
use crate::graphics::font::CELL;
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::machine::frame::Frame;
use crate::machine::palette::Shade;
use crate::shell::ui::{Area, Art, Size, View};

/// The shade of each flag, on its button and below the tiles that have it.
pub const FLAG_SHADES: [Shade; 4] = [WHITE, ORANGE, CYAN, GREEN];

/// The shade that most of a tile has, which stands for it where there is no room to draw it.
pub fn main_shade(sheet: &Bitmap, tile: u8) -> Shade {
    let mut counts = [0; 64];
    for &shade in sheet.copy(tile_area(tile)).pixels() {
        counts[usize::from(shade)] += 1;
    }
    (0..64)
        .max_by_key(|&shade| counts[usize::from(shade)])
        .unwrap_or(0)
}

/// A tile of a sheet of shades, enlarged or shrunk.
pub fn tile_picture(sheet: &Bitmap, tile: u8, side: usize) -> Bitmap {
    Frame::from_shades(sheet.copy(tile_area(tile))).resized(side, side)
}

/// The cells that one tile takes: enough to show it twice enlarged, if `area` has room for that.
fn tile_size(area: Area, has_pixels: bool) -> Size {
    let is_large =
        has_pixels && area.size.columns >= 3 * TILES_ACROSS && area.size.rows >= 2 * TILES_ACROSS;
    if is_large {
        Size {
            columns: 3,
            rows: 2,
        }
    } else {
        Size {
            columns: 2,
            rows: 1,
        }
    }
}

/// The rows that the picker takes from the top of `area`.
pub fn rows(area: Area, has_pixels: bool) -> usize {
    TILES_ACROSS * tile_size(area, has_pixels).rows
}

/// A click sends `action` of the tile's number. A terminal shows each tile as its character.
pub fn draw<A: Any>(
    view: &mut View,
    area: Area,
    sheet: &Bitmap,
    flags: Option<&[u8; TILE_COUNT]>,
    chosen: u8,
    action: impl Fn(u8) -> A,
) {
    let size = tile_size(area, view.has_pixels);
    for (tile, character) in (0..TILE_COUNT as u8).zip(TILE_CHARACTERS.chars()) {
        let (column, row) = (
            usize::from(tile) % TILES_ACROSS,
            usize::from(tile) / TILES_ACROSS,
        );
        let place = Area {
            left: area.left + column * size.columns,
            top: area.top + row * size.rows,
            size,
        };
        if view.has_pixels {
            let side = TILE_SIDE * size.rows;
            let mut pixels = Bitmap::new(side + 2, size.rows * CELL.y as usize);
            pixels.clear(NIGHT);
            pixels.outline(
                Rect::at(Point::default(), side as i64 + 2, side as i64 + 2),
                if tile == chosen { YELLOW } else { NIGHT },
            );
            pixels.draw(&tile_picture(sheet, tile, side), Point::new(1, 1), None);
            let (width, bottom) = (side as i64 / 4, pixels.bounds().bottom);
            for (bit, shade) in (0..).zip(FLAG_SHADES) {
                if flags.is_some_and(|flags| flags[usize::from(tile)] >> bit & 1 == 1) {
                    let corner = Point::new(1 + bit * width, bottom - 2);
                    pixels.fill(Rect::at(corner, width, 2), shade);
                }
            }
            view.art.push((place, Art::Bitmap(pixels)));
        } else {
            let shade = main_shade(sheet, tile);
            view.page.fill_area(place, shade);
            view.page.write(
                place.left,
                place.top,
                &format!("{}{character}", if tile == chosen { '▶' } else { ' ' }),
                ink_on(shade),
            );
        }
        view.button(place, action(tile));
    }
}
