//! Reads maps.

use super::Scanner;
use crate::cartridge::assets::data::{self, Value};
use crate::cartridge::assets::map::{Map, Marker, TILE_CHARACTERS};
use crate::machine::bitmap::Point;

impl Scanner<'_> {
    /// `header` has the numbers after the map's own in its first DATA line.
    pub(super) fn map(&mut self, header: &[Value]) -> Result<Map, &'static str> {
        let rows = Vec::from_iter(std::iter::from_fn(|| self.row("")));
        let markers = Vec::from_iter(std::iter::from_fn(|| self.marker()));
        let [_, _, tiles @ 0..64, _] = data::wholes(header, 255).ok_or(
            "a map starts with DATA \"MAP\", its number, columns, rows, tiles and markers",
        )?
        else {
            return Err("the number of a map's tiles is from 0 to 63");
        };
        let is_tile = |character: char| TILE_CHARACTERS.contains(character.to_ascii_uppercase());
        if !rows
            .iter()
            .all(|row| self.listing[row.clone()].chars().all(is_tile))
        {
            return Err("one of its rows has a character that is no tile");
        }
        let cells = self.pixels(&rows, &Vec::from_iter(TILE_CHARACTERS.chars()));
        let cells = cells.ok_or("a map is a DATA line for each row, with strings of one length")?;
        let map = Map {
            cells,
            tiles,
            markers,
        };
        map.check()?;
        if data::wholes(header, 255) != Some(map.header().map(|number| number as u8)) {
            return Err("it does not have the rows and markers that its first DATA line says");
        }
        Ok(map)
    }

    fn marker(&mut self) -> Option<Marker> {
        self.take(|scanner, values| {
            let (name, cell) = values
                .split_first()
                .filter(|(name, _)| name.number.is_none())?;
            let [x, y] = data::wholes(cell, 255)?;
            Some(Marker {
                name: scanner.listing[name.bytes.clone()].to_ascii_uppercase(),
                cell: Point::new(x.into(), y.into()),
            })
        })
    }
}
