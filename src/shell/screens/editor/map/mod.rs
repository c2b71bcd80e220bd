//! The editor's tab for maps.

mod markers;
mod view;

use std::time::Duration;

use super::asset_tab::{AssetEditor, NewAsset};
use super::canvas::{self, Canvas, Outcome, Resize, Tool, tools};
use crate::cartridge::assets::map::{
    LARGEST_MAP_SIDE, Map, Marker, TILE_CHARACTERS, TILE_COUNT, tile_area,
};
use crate::cartridge::assets::{Asset, Assets, Content, Drawing, INKS, Kind};
use crate::machine::bitmap::Bitmap;
use crate::shell::input::{Event, Hint, Keys, Pointer, bind, letter};
use crate::shell::screen::{Context, IDLE_WAKE, Next, Request};
use crate::shell::screens::editor::program::OpenProgram;
use crate::shell::ui::View;
use markers::MarkerName;
use view::Layout;

const NEW_SIZES: [(usize, usize); 4] = [(64, 16), (16, 16), (8, 8), (64, 64)];
/// The first line of tiles on the clipboard, which tells them from pixels.
const CLIPBOARD_HEADING: &str = "TILES\n";
/// The flags of the tiles in `first-tiles.txt`: grass, earth, bricks, spikes, a ladder and a flag.
const FIRST_FLAGS: [u8; 6] = [1, 1, 1, 2, 4, 8];

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Marker,
    MarkerName,
    OtherMarkerName,
    /// Sets or clears the flag with this bit number, for the chosen tile.
    Flag(usize),
    DrawTile,
    NextSheet,
    Resize,
}

#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[letter('k')], Action::Marker, "Marker", "place a marker, or take one away"),
    bind(&[letter('n')], Action::MarkerName, "Marker's name", "choose the name of new markers"),
    bind(&[letter('1')], Action::Flag(0), "Solid", "the tile's flag SOLID"),
    bind(&[letter('2')], Action::Flag(1), "Harmful", "the tile's flag HARMFUL"),
    bind(&[letter('3')], Action::Flag(2), "Ladder", "the tile's flag LADDER"),
    bind(&[letter('4')], Action::Flag(3), "Goal", "the tile's flag GOAL"),
    bind(&[letter('d')], Action::DrawTile, "Draw tile", "draw the chosen tile, on the Pictures tab"),
    bind(&[letter('u')], Action::NextSheet, "Other tiles", "use the next sheet of tiles"),
    bind(&[letter('r')], Action::Resize, "Resize", "another width and height"),
]);

/// Asks the editor to open a tile of a sheet for drawing.
pub struct DrawTile(pub Asset, pub u8);

pub struct Maps {
    canvas: Canvas,
    /// The name of the next marker.
    marker: String,
}

impl Default for Maps {
    fn default() -> Self {
        Self {
            canvas: Canvas::default(),
            marker: markers::USUAL_NAMES[0].into(),
        }
    }
}

/// A sheet with a few tiles, so that a first map can be painted at once.
fn first_tiles() -> Drawing {
    let mut sheet = Drawing::tiles();
    let rows = include_str!("first-tiles.txt").replace(' ', "");
    if let (Some(pixels), Some(flags)) = (
        tools::from_text(&rows, INKS, sheet.pixels.width()),
        &mut sheet.flags,
    ) {
        sheet.pixels.draw(&pixels, tile_area(1).corner(), None);
        flags[1..=FIRST_FLAGS.len()].copy_from_slice(&FIRST_FLAGS);
    }
    sheet
}

fn sheet_numbers(assets: &Assets) -> Vec<u8> {
    assets
        .all
        .iter()
        .filter(|asset| asset.kind == Kind::Tiles)
        .filter_map(|asset| asset.number)
        .collect()
}

impl Maps {
    fn act(
        &mut self,
        action: Action,
        asset: &Asset,
        map: Map,
        program: &mut OpenProgram,
        context: &mut Context,
    ) -> Next {
        match (action, program.assets.tiles_of(&map).cloned()) {
            (Action::Marker, _) => {
                self.canvas.cancel();
                self.canvas.tool = Tool::Marker;
            }
            (Action::MarkerName, _) => return Next::open(markers::menu(&program.assets)),
            (Action::OtherMarkerName, _) => return Next::open(markers::prompt()),
            (Action::Resize, _) => {
                return Next::open(canvas::size_prompt(&map.cells, LARGEST_MAP_SIDE));
            }
            (Action::NextSheet, _) => {
                let numbers = sheet_numbers(&program.assets);
                let next = numbers
                    .iter()
                    .position(|&number| number == map.tiles)
                    .map_or(0, |index| (index + 1) % numbers.len());
                match numbers.get(next) {
                    Some(&tiles) if tiles != map.tiles => {
                        program.change(asset, &Content::Map(Map { tiles, ..map }), context)
                    }
                    _ => context
                        .notify("There is no other sheet of tiles. The Pictures tab adds one."),
                }
            }
            (_, None) => context.notify("This map's sheet of tiles is missing. U takes another."),
            (Action::DrawTile, Some(sheet)) => {
                return Next::Pass(Event::of(DrawTile(sheet, self.canvas.ink)));
            }
            (Action::Flag(bit), Some(sheet)) => {
                if let Some(mut drawing) = sheet.drawing().cloned()
                    && let Some(flags) = &mut drawing.flags
                {
                    flags[usize::from(self.canvas.ink)] ^= 1 << bit;
                    program.change(&sheet, &Content::Drawing(drawing), context);
                }
            }
        }
        Next::Stay
    }

    /// The map as an outcome of the canvas leaves it.
    fn after(&self, outcome: Outcome, mut map: Map, context: &mut Context) -> Map {
        match outcome {
            Outcome::Nothing => {}
            Outcome::Changed(cells) => map.cells = cells,
            Outcome::Moved(cells, area, offset) => {
                map.cells = cells;
                for marker in map
                    .markers
                    .iter_mut()
                    .filter(|marker| area.contains(marker.cell))
                {
                    marker.cell = marker.cell.moved(offset.x, offset.y);
                }
            }
            Outcome::Copied(piece, left) => {
                context.request(Request::Copy(
                    CLIPBOARD_HEADING.to_owned()
                        + &tools::to_text(&piece, TILE_CHARACTERS.as_bytes()),
                ));
                map.cells = left.unwrap_or(map.cells);
            }
            Outcome::Marked(cell) => {
                match map.markers.iter().position(|marker| marker.cell == cell) {
                    Some(index) => _ = map.markers.remove(index),
                    None => map.markers.push(Marker {
                        name: self.marker.clone(),
                        cell,
                    }),
                }
            }
        }
        let (count, bounds) = (map.markers.len(), map.cells.bounds());
        map.markers.retain(|marker| bounds.contains(marker.cell));
        if map.markers.len() < count {
            context.notify("Markers that were outside the map are gone. Ctrl+Z brings them back.");
        }
        map
    }
}

impl AssetEditor for Maps {
    const NAME: &str = "Map";
    const KINDS: &[Kind] = &[Kind::Map];
    const INVITATION: &str = "a map: a level that is painted with tiles";

    fn new_assets() -> Vec<(String, String, NewAsset)> {
        let offer = |(columns, rows)| {
            let map = Map {
                cells: Bitmap::new(columns, rows),
                tiles: 0,
                markers: Vec::new(),
            };
            (
                "A map".into(),
                format!("{columns}×{rows} tiles"),
                NewAsset {
                    content: Content::Map(map),
                    family: "LEVEL",
                },
            )
        };
        NEW_SIZES.map(offer).into()
    }

    /// A new map gets the last sheet of tiles. If there is none, one is added with it.
    fn add(new: &NewAsset, program: &mut OpenProgram, context: &mut Context) -> Option<Asset> {
        let Content::Map(map) = &new.content else {
            return None;
        };
        let mut added = Vec::new();
        let mut numbers = sheet_numbers(&program.assets);
        if numbers.is_empty() {
            let (sheet, listing) = (Content::Drawing(first_tiles()), program.buffer.text());
            let edit = program
                .assets
                .added(&sheet, "TILES", listing)
                .map_err(|reason| context.notify(reason))
                .ok()?
                .0;
            numbers = sheet_numbers(&Assets::of(&edit.applied_to(listing)));
            added.push((sheet, "TILES"));
        }
        added.push((
            Content::Map(Map {
                tiles: *numbers.last()?,
                ..map.clone()
            }),
            new.family,
        ));
        program.add_all(&added, context)
    }

    fn commands() -> Vec<Hint> {
        [KEYS.commands(), canvas::KEYS.commands()].concat()
    }

    fn help() -> Vec<(String, &'static str)> {
        [KEYS.help(), canvas::KEYS.help()].concat()
    }

    fn handle(
        &mut self,
        event: &Event,
        asset: &Asset,
        program: &mut OpenProgram,
        context: &mut Context,
    ) -> Next {
        let Ok(Content::Map(map)) = &asset.content else {
            return Next::Stay;
        };
        let layout = Layout::of(
            context.page_size,
            context.surface.has_pixels(),
            self.buttons().len(),
        );
        let subject = layout.subject(&map.cells);
        let outcome = match event {
            _ if let Some(action) = KEYS.action(event) => {
                return self.act(action, asset, map.clone(), program, context);
            }
            _ if let Some(MarkerName(name)) = event.message() => {
                self.marker.clone_from(name);
                return self.act(Action::Marker, asset, map.clone(), program, context);
            }
            _ if let Some(Resize(area)) = event.message() => {
                Outcome::Changed(map.cells.copy(*area))
            }
            &Event::Pointer(Pointer::Down(point))
                if let Some(cell) = layout.overview_cell(point, &map.cells) =>
            {
                self.canvas.cursor = cell;
                self.canvas.viewport.centre_on(cell, &subject);
                Outcome::Nothing
            }
            Event::Paste(text) => {
                let rows = text.replace('\r', "");
                match rows
                    .strip_prefix(CLIPBOARD_HEADING)
                    .and_then(|rows| tools::from_text(rows, TILE_CHARACTERS, LARGEST_MAP_SIDE))
                {
                    Some(piece) => Outcome::Changed(self.canvas.paste(piece, &map.cells)),
                    None => {
                        context.notify("The clipboard holds no part of a map.");
                        Outcome::Nothing
                    }
                }
            }
            _ => self.canvas.handle(event, &subject),
        };
        let changed = self.after(outcome, map.clone(), context);
        if changed != *map {
            program.change(asset, &Content::Map(changed), context);
        }
        Next::Stay
    }

    fn draw(&self, asset: &Asset, program: &OpenProgram, view: &mut View, _: &Context) {
        if let Ok(Content::Map(map)) = &asset.content {
            self.draw_page(map, &program.assets, view);
        }
    }

    fn hints(&self, _: &Asset) -> Vec<Hint> {
        vec![
            canvas::KEYS.hint(canvas::Action::Use),
            KEYS.hint(Action::MarkerName),
        ]
    }

    fn reset(&mut self) {
        self.canvas.reset();
    }

    fn cancel(&mut self) -> bool {
        self.canvas.cancel()
    }

    fn fit(&mut self, asset: &Asset) {
        if let Ok(Content::Map(map)) = &asset.content {
            self.canvas.fit(&map.cells, TILE_COUNT as u8);
        }
    }

    fn next_wake(&self) -> Duration {
        IDLE_WAKE
    }
}
