//! How the tab for pictures looks.

use std::time::Duration;

use super::{Action, KEYS, Pictures, subject};
use crate::cartridge::assets::{Asset, Assets, Drawing, Kind};
use crate::graphics::colours::{DARK_BLUE, LIGHT_GREY, NIGHT, WHITE, YELLOW};
use crate::graphics::font::CELL;
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::shell::screens::editor::canvas::{self, fitting_zoom};
use crate::shell::screens::editor::tile_picker;
use crate::shell::ui::{Area, Art, Dots, Icon, ToolButton, View};

pub const FRAME_TIME: Duration = Duration::from_millis(160);
const LARGEST_DOT: i64 = 80;
/// The rows that the preview keeps for itself below a picker of tiles.
const PREVIEW_ROWS: usize = 6;
/// A dot in a terminal takes half a cell, two cells or eight.
const TERMINAL_ZOOMS: [Point; 3] = [
    Point::new(CELL.x, CELL.y / 2),
    Point::new(2 * CELL.x, CELL.y),
    Point::new(4 * CELL.x, 2 * CELL.y),
];

const PLAY: Icon = Icon(".#..... .###... .#####. .###### .#####. .###... .#.....");
const ONION: Icon = Icon("#.#.#.. ....... #.##### ..#...# #.#...# ..#...# ..#####");
const WHOLE_SHEET: Icon = Icon("###.### ###.### ###.### ....... ###.### ###.### ###.###");
const PALETTE: Icon = Icon(".#####. ##.#.## ####### #.###.# ####### ##..##. .#..#..");

/// The size of one dot, for each step of the zoom.
pub fn zooms(has_pixels: bool) -> Vec<Point> {
    if has_pixels {
        (1..=LARGEST_DOT)
            .map(|side| Point::new(side, side))
            .collect()
    } else {
        TERMINAL_ZOOMS.into()
    }
}

/// A drawing in the shades that the program shows it in.
pub fn shaded(drawing: &Drawing, pixels: &Bitmap, assets: &Assets) -> Bitmap {
    let palette = assets.palette_of(drawing);
    let mut shades = pixels.clone();
    shades.blend(pixels, Point::default(), pixels.bounds(), |_, ink| {
        palette[usize::from(drawing.colour(ink))]
    });
    shades
}

/// A bitmap as art, as large as the area allows.
pub fn fitted(shades: Bitmap, area: Area, has_pixels: bool) -> Art<'static> {
    let zooms = zooms(has_pixels);
    let scale = zooms[fitting_zoom(&shades, area, &zooms)];
    Art::Dots(Dots {
        shades,
        scale,
        has_grid: false,
        marks: Vec::new(),
    })
}

/// The frames of the animation that an asset belongs to.
fn frames<'a>(asset: &Asset, drawing: &Drawing, assets: &'a Assets) -> Vec<&'a Asset> {
    let is_frame = |other: &&Asset| {
        other.family() == asset.family()
            && other
                .drawing()
                .is_some_and(|other| other.pixels.bounds() == drawing.pixels.bounds())
    };
    assets.all.iter().filter(is_frame).collect()
}

/// A tile three times across and three times down, to show its seams.
fn tiled(tile: &Bitmap) -> Bitmap {
    let mut pixels = Bitmap::new(3 * tile.width(), 3 * tile.height());
    for index in 0..9 {
        pixels.draw(
            tile,
            Point::new(
                index % 3 * tile.width() as i64,
                index / 3 * tile.height() as i64,
            ),
            None,
        );
    }
    pixels
}

impl Pictures {
    pub(super) fn draw_page(
        &self,
        asset: &Asset,
        drawing: &Drawing,
        assets: &Assets,
        view: &mut View,
        now: Duration,
    ) {
        let (area, panel) = canvas::layout(view.size());
        view.page.fill_area(
            Area::new(0, area.top, view.size().columns, area.size.rows),
            NIGHT,
        );
        let (pixels, selection) = self
            .canvas
            .preview(&drawing.pixels.copy(self.part(drawing)));
        let shades = shaded(drawing, &pixels, assets);
        let frames = frames(asset, drawing, assets);

        let mut on_canvas = shades.clone();
        let index = frames
            .iter()
            .position(|frame| frame.bytes == asset.bytes && frame.name == asset.name)
            .unwrap_or(0);
        if self.has_onion_skin
            && frames.len() > 1
            && let Some(before) = frames[(index + frames.len() - 1) % frames.len()].drawing()
        {
            let before = before.pixels.copy(self.part(drawing));
            for (y, x) in pixels
                .bounds()
                .rows()
                .flat_map(|y| pixels.bounds().columns().map(move |x| (y, x)))
            {
                let at = Point::new(x, y);
                if pixels.get(at) == Some(0) && before.get(at) != Some(0) {
                    on_canvas.plot(at, DARK_BLUE);
                }
            }
        }
        let subject = subject(&pixels, drawing, view.size(), view.has_pixels);
        let window = self.canvas.viewport.window(&subject);
        let in_window = |area: Rect| {
            Rect::at(
                area.corner().moved(-window.left, -window.top),
                area.width(),
                area.height(),
            )
        };
        let mut marks = Vec::from_iter(selection.map(|area| (in_window(area), YELLOW)));
        marks.push((in_window(Rect::at(self.canvas.cursor, 1, 1)), WHITE));
        let scale = self.canvas.viewport.cell_size(&subject);
        view.art.push((
            area,
            Art::Dots(Dots {
                shades: on_canvas.copy(window),
                scale,
                has_grid: self.canvas.has_grid,
                marks,
            }),
        ));

        let below = |top: usize| {
            Area::new(
                panel.left,
                top,
                panel.size.columns,
                panel.bottom().saturating_sub(top),
            )
        };
        let mut row = self.draw_tools(asset, drawing, assets, view, panel);
        let Point { x, y } = self.canvas.cursor;
        let tile = if asset.kind == Kind::Tiles && !self.shows_whole_sheet {
            format!(", tile {}", self.tile)
        } else {
            String::new()
        };
        view.page.write(
            panel.left,
            row,
            &format!("{x},{y} of {}×{}{tile}", pixels.width(), pixels.height()),
            LIGHT_GREY,
        );
        row += 1;
        if asset.kind == Kind::Tiles {
            let mut room = below(row);
            room.size.rows = room.size.rows.saturating_sub(PREVIEW_ROWS);
            tile_picker::draw(
                view,
                room,
                &shaded(drawing, &drawing.pixels, assets),
                drawing.flags.as_ref(),
                self.tile,
                Action::Tile,
            );
            row += tile_picker::rows(room, view.has_pixels);
        }

        let beat = (now.as_millis() / FRAME_TIME.as_millis()) as usize % frames.len().max(1);
        let (caption, shown) = match frames.get(beat).and_then(|frame| frame.drawing()) {
            Some(frame) if self.animates => (
                format!("Frame {}/{}", beat + 1, frames.len()),
                shaded(frame, &frame.pixels, assets),
            ),
            _ if asset.kind != Kind::Sprite && (shades.width(), shades.height()) == (8, 8) => {
                ("Side by side".into(), tiled(&shades))
            }
            _ => ("True size".into(), shades),
        };
        view.page.write(panel.left, row, &caption, LIGHT_GREY);
        draw_preview(shown, below(row + 1), view);
    }

    /// Draws the tools and the inks, and returns the row after them.
    fn draw_tools(
        &self,
        asset: &Asset,
        drawing: &Drawing,
        assets: &Assets,
        view: &mut View,
        panel: Area,
    ) -> usize {
        let button = |action, icon, is_on| ToolButton {
            icon,
            hint: KEYS.hint(action),
            is_on,
        };
        let mut buttons = self.canvas.buttons();
        buttons.push(button(Action::Shade, PALETTE, false));
        if asset.kind == Kind::Tiles {
            buttons.push(button(
                Action::WholeSheet,
                WHOLE_SHEET,
                self.shows_whole_sheet,
            ));
        } else {
            buttons.extend([
                button(Action::Animate, PLAY, self.animates),
                button(Action::Onion, ONION, self.has_onion_skin),
            ]);
        }
        let top = view.tools(panel, buttons);
        let palette = assets.palette_of(drawing);
        let shades = Vec::from_iter(
            (0..drawing.inks()).map(|ink| palette[usize::from(drawing.colour(ink))]),
        );
        let inks = Area::new(
            panel.left,
            top,
            panel.size.columns,
            shades.len().div_ceil(panel.size.columns / 4),
        );
        view.swatches(inks, &shades, self.canvas.ink.into(), |ink| {
            canvas::Action::Ink(ink as u8)
        });
        inks.bottom()
    }
}

/// At its true size, and beside that enlarged if it is small.
fn draw_preview(shades: Bitmap, area: Area, view: &mut View) {
    if view.has_pixels && shades.width().max(shades.height()) <= 24 {
        let beside = Area::new(
            area.left + 6,
            area.top,
            area.size.columns.saturating_sub(7),
            area.size.rows.min(10),
        );
        view.art
            .push((beside, fitted(shades.clone(), beside, true)));
    }
    view.art.push((
        area,
        Art::Dots(Dots {
            shades,
            scale: zooms(view.has_pixels)[0],
            has_grid: false,
            marks: Vec::new(),
        }),
    ));
}
