//! Maps: levels made of tiles, with named markers.

use super::data;
use crate::machine::bitmap::{Bitmap, Point, Rect};

pub const TILE_SIDE: usize = 8;
/// A sheet of tiles is a picture with this many across, and as many down.
pub const TILES_ACROSS: usize = 8;
pub const TILE_COUNT: usize = TILES_ACROSS * TILES_ACROSS;
/// In tiles. A map of this size fills the largest layer.
pub const LARGEST_MAP_SIDE: usize = 64;
pub const MOST_MARKERS: usize = 100;
const LONGEST_MARKER_NAME: usize = 12;
/// The character of each tile in a map's rows. The dialect has no small letters.
pub const TILE_CHARACTERS: &str =
    r".123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ#=+-*/<>()[]{}!?@$%&:;,^_|~\";
/// The name of each bit of a tile's flags, from the lowest. Code can use them as numbers.
pub const FLAG_NAMES: [&str; 4] = ["SOLID", "HARMFUL", "LADDER", "GOAL"];

#[derive(Clone, Debug, PartialEq)]
pub struct Map {
    /// The number of the tile in each cell.
    pub cells: Bitmap,
    /// The number of the sheet of tiles, which is also its block.
    pub tiles: u8,
    pub markers: Vec<Marker>,
}

/// A named cell, such as where the hero starts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Marker {
    pub name: String,
    pub cell: Point,
}

impl Marker {
    pub fn check_name(name: &str) -> Result<(), &'static str> {
        let is_plain = |c: char| c.is_ascii_uppercase() || c.is_ascii_digit() || c == '_';
        let is_good = (1..=LONGEST_MARKER_NAME).contains(&name.len()) && name.chars().all(is_plain);
        is_good
            .then_some(())
            .ok_or("a marker's name has up to 12 letters, digits and underscores")
    }
}

/// Where a tile is in its sheet, in pixels.
pub fn tile_area(tile: u8) -> Rect {
    let side = TILE_SIDE as i64;
    let (tile, across) = (i64::from(tile), TILES_ACROSS as i64);
    Rect::at(
        Point::new(tile % across * side, tile / across * side),
        side,
        side,
    )
}

impl Map {
    /// The numbers that follow the map's own in its first DATA line.
    pub(super) fn header(&self) -> [usize; 4] {
        [
            self.cells.width(),
            self.cells.height(),
            self.tiles.into(),
            self.markers.len(),
        ]
    }

    /// A DATA line for each row, and then one for each marker.
    pub(super) fn body(&self) -> String {
        let character = |&tile: &u8| char::from(TILE_CHARACTERS.as_bytes()[usize::from(tile)]);
        let rows = self.cells.pixels().chunks(self.cells.width());
        let rows =
            rows.map(|row| format!("DATA \"{}\"", String::from_iter(row.iter().map(character))));
        let markers = self.markers.iter().map(|Marker { name, cell }| {
            data::line(&[
                format!("\"{name}\""),
                cell.x.to_string(),
                cell.y.to_string(),
            ])
        });
        Vec::from_iter(rows.chain(markers)).join("\n")
    }

    /// Says which limit the map is past, if any.
    pub(super) fn check(&self) -> Result<(), &'static str> {
        for marker in &self.markers {
            Marker::check_name(&marker.name)?;
        }
        if ![self.cells.width(), self.cells.height()]
            .iter()
            .all(|side| (1..=LARGEST_MAP_SIDE).contains(side))
        {
            Err("a map has from 1 to 64 tiles a side")
        } else if self.markers.len() > MOST_MARKERS {
            Err("a map has at most 100 markers")
        } else if !self
            .markers
            .iter()
            .all(|marker| self.cells.bounds().contains(marker.cell))
        {
            Err("a marker lies outside the map")
        } else {
            Ok(())
        }
    }

    /// The map's pixels, as `DRAW_MAP` draws them from a sheet of tiles.
    pub fn picture(&self, sheet: &Bitmap) -> Bitmap {
        let tiles = Vec::from_iter((0..TILE_COUNT as u8).map(|tile| sheet.copy(tile_area(tile))));
        let mut picture = Bitmap::new(
            self.cells.width() * TILE_SIDE,
            self.cells.height() * TILE_SIDE,
        );
        for (index, &tile) in self.cells.pixels().iter().enumerate() {
            let [x, y] = [index % self.cells.width(), index / self.cells.width()]
                .map(|cell| (cell * TILE_SIDE) as i64);
            picture.draw(&tiles[usize::from(tile)], Point::new(x, y), None);
        }
        picture
    }
}
