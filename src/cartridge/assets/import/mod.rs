//! Makes assets of any picture, as close to it as the machine can show.

mod colours;
mod listing;
mod source;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use super::map::{LARGEST_MAP_SIDE, Map, TILE_COUNT, TILE_SIDE, TILES_ACROSS, tile_area};
use super::{Content, Drawing, LARGEST_SIDE, MOST_OF_A_KIND, SPRITE_SIDE};
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::machine::palette::{self, Palette};
pub use source::SourcePicture;
use source::{Fitted, entry, points};

/// What to make of a picture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Target {
    Picture,
    Sprites,
    Tiles,
    Map,
}

impl Target {
    pub const ALL: [Self; 4] = [Self::Picture, Self::Sprites, Self::Tiles, Self::Map];

    /// In pixels.
    fn largest_side(self) -> usize {
        match self {
            Self::Map => LARGEST_MAP_SIDE * TILE_SIDE,
            _ => LARGEST_SIDE,
        }
    }
}

enum Art {
    /// A picture, or a sheet of tiles.
    Picture(Content),
    /// Each with the place that it was cut from.
    Sprites(Vec<(Point, Content)>),
    Level {
        tiles: Content,
        map: Content,
    },
}

/// What was made of a picture.
pub struct Imported {
    pub palette: Palette,
    /// How it differs from the picture.
    pub notes: Vec<String>,
    art: Art,
    /// The picture's longer side.
    side: usize,
}

impl Imported {
    /// Without a game's `palette` to keep to, the picture gets the best one for it.
    pub fn of(
        source: &SourcePicture,
        target: Target,
        palette: Option<Palette>,
    ) -> Result<Self, String> {
        let (side, limit) = (source.width.max(source.height), target.largest_side());
        if side > limit {
            return Err(format!(
                "it is {}x{}, and the limit is {limit} pixels a side",
                source.width, source.height
            ));
        }
        let sheet = (target == Target::Sprites).then(|| source.without_background());
        let source = sheet.as_ref().unwrap_or(source);
        let mut fitted = source.fitted(palette, target == Target::Sprites);
        let art = match target {
            Target::Picture => Art::Picture(Content::Drawing(Drawing::picture(fitted.pixels))),
            Target::Sprites => sprites(source, &mut fitted)?,
            Target::Tiles => Art::Picture(sheet_of_tiles(&fitted.pixels)?),
            Target::Map => level(&fitted.pixels)?,
        };
        Ok(Self {
            palette: fitted.palette,
            notes: fitted.notes,
            art,
            side,
        })
    }

    /// The assets to add to a game, each with the start of its name. Empty sprites are left out.
    pub fn assets(&self) -> Vec<(Content, &'static str)> {
        let is_drawn = |content: &&Content| matches!(content, Content::Drawing(drawing) if !is_blank(&drawing.pixels));
        let named = |content: &Content| (content.clone(), content.kind().word());
        match &self.art {
            Art::Picture(picture) => vec![named(picture)],
            Art::Sprites(sprites) => {
                let sprites = sprites.iter().map(|(_, sprite)| sprite);
                sprites.filter(is_drawn).map(named).collect()
            }
            Art::Level { tiles, map } => vec![named(tiles), (map.clone(), "LEVEL")],
        }
    }
}

fn is_blank(pixels: &Bitmap) -> bool {
    pixels.pixels().iter().all(|&colour| colour == 0)
}

/// The squares of 8×8 that cover a picture, row by row.
fn cells(pixels: &Bitmap) -> impl Iterator<Item = Rect> + use<> {
    let [columns, rows] = [pixels.width(), pixels.height()].map(|side| side.div_ceil(TILE_SIDE));
    let side = TILE_SIDE as i64;
    points(Rect::at(Point::default(), columns as i64, rows as i64))
        .map(move |cell| Rect::at(Point::new(cell.x * side, cell.y * side), side, side))
}

/// The cells that become sprites or tiles. If all fit, the empty ones stay, so that each has the
/// number of its place.
fn cells_to_keep(pixels: &Bitmap, is_empty: impl Fn(Rect) -> bool) -> Result<Vec<Rect>, String> {
    let mut cells = Vec::from_iter(cells(pixels));
    if cells.len() > MOST_OF_A_KIND.into() {
        cells.retain(|&cell| !is_empty(cell));
    }
    match cells.len() {
        0 => Err("every cell of 8x8 is empty".into()),
        count if count > MOST_OF_A_KIND.into() => Err(format!(
            "it has {count} cells of 8x8 that are not empty, and the limit is {MOST_OF_A_KIND}"
        )),
        _ => Ok(cells),
    }
}

/// Cuts a sheet into sprites, each in three colours.
fn sprites(source: &SourcePicture, fitted: &mut Fitted) -> Result<Art, String> {
    let Fitted {
        palette,
        pixels,
        notes,
    } = fitted;
    let colour_at = |point: Point| {
        source.colour_at(point)?;
        Some(palette::rgb(palette[usize::from(pixels.get(point)?)]))
    };
    let is_empty = |cell: Rect| points(cell).all(|point| colour_at(point).is_none());
    let (mut sprites, mut reduced) = (Vec::new(), Vec::new());
    for cell in cells_to_keep(pixels, is_empty)? {
        let counts = colours::counts(points(cell).filter_map(colour_at));
        let choice = colours::choose(&counts, palette, 3);
        let shades = Vec::from_iter(colours::uses(&counts, &choice).into_keys());
        let mut inks = Bitmap::new(SPRITE_SIDE, SPRITE_SIDE);
        for point in points(cell) {
            let ink = colour_at(point).map_or(0, |colour| {
                1 + shades.partition_point(|&shade| shade < choice[&colour])
            });
            inks.plot(point.moved(-cell.left, -cell.top), ink as u8);
        }
        let mut entries = [0, 1, 2, 3];
        for (ink, &shade) in entries[1..].iter_mut().zip(&shades) {
            *ink = entry(palette, shade);
        }
        if counts.len() > shades.len() {
            reduced.push(cell.corner());
        }
        let sprite = Drawing {
            colours: Some(entries),
            ..Drawing::picture(inks)
        };
        sprites.push((cell.corner(), Content::Drawing(sprite)));
    }
    if let Some(Point { x, y }) = reduced.first() {
        notes.push(format!(
            "a sprite has three colours, so the nearest are merged in {} of them, first at {x},{y}",
            reduced.len()
        ));
    }
    Ok(Art::Sprites(sprites))
}

fn sheet_of(tiles: impl IntoIterator<Item = Bitmap>) -> Content {
    let mut sheet = Drawing::tiles();
    for (number, tile) in (0..).zip(tiles) {
        sheet.pixels.draw(&tile, tile_area(number).corner(), None);
    }
    Content::Drawing(sheet)
}

/// A picture that is no larger than a sheet keeps its layout.
fn sheet_of_tiles(pixels: &Bitmap) -> Result<Content, String> {
    if pixels.width().max(pixels.height()) <= TILES_ACROSS * TILE_SIDE {
        return Ok(sheet_of([pixels.clone()]));
    }
    let cells = cells_to_keep(pixels, |cell| is_blank(&pixels.copy(cell)))?;
    Ok(sheet_of(cells.into_iter().map(|cell| pixels.copy(cell))))
}

/// Cuts a level into its different tiles, and a map of them.
fn level(pixels: &Bitmap) -> Result<Art, String> {
    let blank = Bitmap::new(TILE_SIDE, TILE_SIDE);
    let mut numbers = BTreeMap::from([(blank.pixels().to_vec(), 0)]);
    let mut tiles = vec![blank];
    let mut cut = Vec::new();
    for cell in cells(pixels) {
        let tile = pixels.copy(cell);
        let number = *numbers.entry(tile.pixels().to_vec()).or_insert_with(|| {
            tiles.push(tile);
            tiles.len() - 1
        });
        cut.push(number);
    }
    // Tile 0 is the empty one, unless the level needs its place.
    let count = tiles.len() - usize::from(!cut.contains(&0));
    if count > TILE_COUNT {
        return Err(format!(
            "it has {count} different tiles of 8x8, and the limit is {TILE_COUNT}; its grid must start at the top left corner"
        ));
    }
    let first = tiles.len().saturating_sub(TILE_COUNT);
    let mut grid = Bitmap::new(
        pixels.width().div_ceil(TILE_SIDE),
        pixels.height().div_ceil(TILE_SIDE),
    );
    for (cell, number) in points(grid.bounds()).zip(cut) {
        grid.plot(cell, (number - first) as u8);
    }
    Ok(Art::Level {
        tiles: sheet_of(tiles.into_iter().skip(first)),
        map: Content::Map(Map {
            cells: grid,
            tiles: 0,
            markers: Vec::new(),
        }),
    })
}
