//! The editor's tab for sprites, pictures and sheets of tiles.

mod clipboard;
mod colours;
mod view;

use std::time::Duration;

use super::asset_tab::{AssetEditor, NewAsset};
use super::canvas::{self, Canvas, Outcome, Resize, Subject};
use crate::cartridge::assets::map::{TILE_COUNT, tile_area};
use crate::cartridge::assets::{Asset, Content, Drawing, Kind, LARGEST_SIDE};
use crate::machine::bitmap::{Bitmap, Rect};
use crate::shell::input::{Event, Hint, Keys, bind, letter};
use crate::shell::screen::{Context, IDLE_WAKE, Next, Request};
use crate::shell::screens::editor::program::OpenProgram;
use crate::shell::ui::{Size, View};
use colours::Recolour;
pub use view::{fitted, shaded};

const NEW_PICTURE_SIDES: [usize; 4] = [16, 32, 64, 128];

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Colour,
    Shade,
    Animate,
    Onion,
    Resize,
    NextTile(i8),
    /// Opens this tile of a sheet.
    Tile(u8),
    WholeSheet,
}

#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[letter('k')], Action::Colour, "Colour", "choose the ink's colour; a digit chooses the ink"),
    bind(&[letter('j')], Action::Shade, "Palette", "choose that colour's shade, of 64"),
    bind(&[letter('a')], Action::Animate, "Play", "play the frames: WALK1, WALK2…"),
    bind(&[letter('n')], Action::Onion, "Onion skin", "show the frame before through this one"),
    bind(&[letter('r')], Action::Resize, "Resize", "another width and height"),
    bind(&[letter('.')], Action::NextTile(1), "Next tile", "in a sheet of tiles, the next tile"),
    bind(&[letter(',')], Action::NextTile(-1), "Previous tile", "the tile before"),
    bind(&[letter('w')], Action::WholeSheet, "All tiles", "draw on the whole sheet, or on one tile"),
]);

pub struct Pictures {
    canvas: Canvas,
    animates: bool,
    has_onion_skin: bool,
    /// The open tile of a sheet.
    tile: u8,
    shows_whole_sheet: bool,
}

impl Default for Pictures {
    fn default() -> Self {
        Self {
            canvas: Canvas::default(),
            animates: false,
            has_onion_skin: false,
            tile: 1,
            shows_whole_sheet: false,
        }
    }
}

fn subject<'a>(pixels: &'a Bitmap, drawing: &Drawing, size: Size, has_pixels: bool) -> Subject<'a> {
    Subject {
        cells: pixels,
        inks: drawing.inks(),
        area: canvas::layout(size).0,
        zooms: view::zooms(has_pixels),
        least_first_zoom: 0,
    }
}

impl Pictures {
    /// The part of a drawing that is on the canvas: one tile of a sheet, or all of anything else.
    fn part(&self, drawing: &Drawing) -> Rect {
        if drawing.flags.is_some() && !self.shows_whole_sheet {
            tile_area(self.tile)
        } else {
            drawing.pixels.bounds()
        }
    }

    /// The drawing with new pixels for the part on the canvas.
    fn with_part(&self, mut drawing: Drawing, pixels: Bitmap) -> Content {
        if drawing.flags.is_some() {
            let corner = self.part(&drawing).corner();
            drawing.pixels.draw(&pixels, corner, None);
        } else {
            drawing.pixels = pixels;
        }
        Content::Drawing(drawing)
    }

    fn act(
        &mut self,
        action: Action,
        asset: &Asset,
        drawing: &Drawing,
        program: &OpenProgram,
        context: &mut Context,
    ) -> Next {
        match action {
            Action::Colour | Action::Shade => {
                return self.choose_colour(action, drawing, &program.assets, context);
            }
            Action::Animate => self.animates = !self.animates,
            Action::Onion => self.has_onion_skin = !self.has_onion_skin,
            Action::Resize if asset.kind == Kind::Picture => {
                return Next::open(canvas::size_prompt(&drawing.pixels, LARGEST_SIDE));
            }
            Action::Resize => {
                context.notify("A sprite or a tile is always 8×8. A picture can have any size.")
            }
            _ if asset.kind != Kind::Tiles => {
                context.notify("That is for a sheet of tiles. Ins adds one.")
            }
            Action::NextTile(step) => {
                self.canvas.cancel();
                self.tile = self.tile.wrapping_add_signed(step) % TILE_COUNT as u8;
            }
            Action::Tile(tile) => {
                self.canvas.reset();
                (self.tile, self.shows_whole_sheet) = (tile, false);
            }
            Action::WholeSheet => {
                self.canvas.reset();
                self.shows_whole_sheet = !self.shows_whole_sheet;
            }
        }
        Next::Stay
    }
}

impl AssetEditor for Pictures {
    const NAME: &str = "Pictures";
    const KINDS: &[Kind] = &[Kind::Sprite, Kind::Picture, Kind::Tiles];
    const INVITATION: &str = "a sprite, a picture or tiles, or drop a PNG here";

    fn new_assets() -> Vec<(String, String, NewAsset)> {
        let offer = |name: &str, drawing: Drawing, family| {
            let side = if drawing.flags.is_some() {
                8
            } else {
                drawing.pixels.width()
            };
            (
                name.into(),
                format!("{side}×{side}"),
                NewAsset {
                    content: Content::Drawing(drawing),
                    family,
                },
            )
        };
        let picture = |side| Drawing::picture(Bitmap::new(side, side));
        let mut offers = vec![offer("A sprite", Drawing::sprite(), "SPRITE")];
        offers.extend(NEW_PICTURE_SIDES.map(|side| offer("A picture", picture(side), "PICTURE")));
        offers.push(offer("A single tile", picture(8), "BLOCK"));
        offers.push(offer("64 tiles for maps", Drawing::tiles(), "TILES"));
        offers
    }

    fn commands() -> Vec<Hint> {
        [canvas::KEYS.commands(), KEYS.commands()].concat()
    }

    fn help() -> Vec<(String, &'static str)> {
        [canvas::KEYS.help(), KEYS.help()].concat()
    }

    fn handle(
        &mut self,
        event: &Event,
        asset: &Asset,
        program: &mut OpenProgram,
        context: &mut Context,
    ) -> Next {
        let Some(mut drawing) = asset.drawing().cloned() else {
            return Next::Stay;
        };
        let pixels = drawing.pixels.copy(self.part(&drawing));
        let subject = subject(
            &pixels,
            &drawing,
            context.page_size,
            context.surface.has_pixels(),
        );
        let outcome = match event {
            _ if let Some(action) = KEYS.action(event) => {
                return self.act(action, asset, &drawing, program, context);
            }
            _ if event.message() == Some(&canvas::Action::Ink(self.canvas.ink))
                && self.canvas.tool != canvas::Tool::Eraser =>
            {
                return self.act(Action::Colour, asset, &drawing, program, context);
            }
            _ if let Some(&choice) = event.message::<Recolour>() => {
                self.recolour(choice, asset, program, context);
                return Next::Stay;
            }
            _ if let Some(Resize(area)) = event.message() => Outcome::Changed(pixels.copy(*area)),
            Event::Press(press)
                if let Some(digit) = press.typed().and_then(|key| key.to_digit(10)) =>
            {
                self.canvas.handle(
                    &Event::of(canvas::Action::Ink((digit as u8).min(drawing.inks() - 1))),
                    &subject,
                )
            }
            Event::Paste(text) => {
                let palette = program.assets.palette_of(&drawing);
                let Some(piece) = clipboard::read(text, &mut drawing, &palette) else {
                    context.notify("The clipboard holds no picture.");
                    return Next::Stay;
                };
                Outcome::Changed(self.canvas.paste(piece, &pixels))
            }
            _ => self.canvas.handle(event, &subject),
        };
        if let Outcome::Copied(piece, _) = &outcome {
            context.request(Request::Copy(clipboard::write(piece, &drawing)));
        }
        if let Outcome::Changed(pixels)
        | Outcome::Moved(pixels, ..)
        | Outcome::Copied(_, Some(pixels)) = outcome
        {
            program.change(asset, &self.with_part(drawing, pixels), context);
        }
        Next::Stay
    }

    fn draw(&self, asset: &Asset, program: &OpenProgram, view: &mut View, context: &Context) {
        if let Some(drawing) = asset.drawing() {
            self.draw_page(asset, drawing, &program.assets, view, context.now);
        }
    }

    fn hints(&self, _: &Asset) -> Vec<Hint> {
        vec![
            canvas::KEYS.hint(canvas::Action::Use),
            KEYS.hint(Action::Colour),
        ]
    }

    fn reset(&mut self) {
        self.canvas.reset();
    }

    fn cancel(&mut self) -> bool {
        self.canvas.cancel()
    }

    fn fit(&mut self, asset: &Asset) {
        if let Some(drawing) = asset.drawing() {
            self.canvas
                .fit(&drawing.pixels.copy(self.part(drawing)), drawing.inks());
        }
    }

    fn next_wake(&self) -> Duration {
        if self.animates {
            view::FRAME_TIME / 4
        } else {
            IDLE_WAKE
        }
    }
}
