//! How the page for pictures looks.

use std::time::Duration;

use super::tools::Tool;
use super::{Action, KEYS, Pictures};
use crate::cartridge::assets::{Asset, Assets, Drawing};
use crate::graphics::colours::{BLACK, DARK_GREY, LIGHT_GREY, NIGHT, WHITE, YELLOW};
use crate::graphics::font::CELL;
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::shell::screens::editor::asset_tab::TOP;
use crate::shell::ui::{Area, Art, Dots, Size, View};

const PANEL_COLUMNS: usize = 23;
const NARROW_PANEL_COLUMNS: usize = 17;
pub const FRAME_TIME: Duration = Duration::from_millis(160);
const WINDOW_ZOOMS: [i64; 9] = [1, 2, 3, 4, 6, 8, 12, 20, 32];
/// A dot in a terminal takes half a cell, two cells or eight.
const TERMINAL_ZOOMS: [Point; 3] = [
    Point::new(CELL.x, CELL.y / 2),
    Point::new(2 * CELL.x, CELL.y),
    Point::new(4 * CELL.x, 2 * CELL.y),
];

/// The size of one dot, for each step of the zoom.
pub fn zooms(has_pixels: bool) -> Vec<Point> {
    if has_pixels {
        WINDOW_ZOOMS.map(|side| Point::new(side, side)).into()
    } else {
        TERMINAL_ZOOMS.into()
    }
}

/// Where the picture is edited.
pub fn canvas_area(size: Size) -> Area {
    let panel = if size.columns >= 70 {
        PANEL_COLUMNS
    } else {
        NARROW_PANEL_COLUMNS
    };
    Area::new(
        1,
        TOP,
        size.columns.saturating_sub(panel + 2),
        size.rows.saturating_sub(TOP),
    )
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

pub fn fitting_zoom(pixels: &Bitmap, area: Area, zooms: &[Point]) -> usize {
    let room = area.in_pixels();
    let fits = |dot: &Point| {
        pixels.width() as i64 * dot.x <= room.width()
            && pixels.height() as i64 * dot.y <= room.height()
    };
    zooms.iter().rposition(fits).unwrap_or(0)
}

impl Pictures {
    pub(super) fn zoom_index(&self, pixels: &Bitmap, size: Size, has_pixels: bool) -> usize {
        let zooms = zooms(has_pixels);
        self.zoom
            .unwrap_or_else(|| fitting_zoom(pixels, canvas_area(size), &zooms))
            .min(zooms.len() - 1)
    }

    /// The part of the picture that is in view, which includes the cursor, and a dot's size.
    pub(super) fn window(&self, pixels: &Bitmap, size: Size, has_pixels: bool) -> (Rect, Point) {
        let dot = zooms(has_pixels)[self.zoom_index(pixels, size, has_pixels)];
        let room = canvas_area(size).in_pixels();
        let span = |start: i64, cursor: i64, fitting: i64, whole: usize| {
            let length = fitting.clamp(1, whole as i64);
            (
                start
                    .clamp(cursor + 1 - length, cursor)
                    .clamp(0, whole as i64 - length),
                length,
            )
        };
        let (left, width) = span(
            self.scroll.x,
            self.cursor.x,
            room.width() / dot.x,
            pixels.width(),
        );
        let (top, height) = span(
            self.scroll.y,
            self.cursor.y,
            room.height() / dot.y,
            pixels.height(),
        );
        (Rect::at(Point::new(left, top), width, height), dot)
    }

    pub(super) fn draw_page(&self, asset: &Asset, assets: &Assets, view: &mut View, now: Duration) {
        let Some(drawing) = asset.drawing() else {
            return;
        };
        let size = view.size();
        let canvas = canvas_area(size);
        view.page
            .fill_area(Area::new(0, TOP, size.columns, canvas.size.rows), NIGHT);
        let (pixels, selection) = self.preview(drawing);
        let shades = shaded(drawing, &pixels, assets);
        let (window, scale) = self.window(&pixels, size, view.has_pixels);
        let in_window = |area: Rect| {
            Rect::at(
                area.corner().moved(-window.left, -window.top),
                area.width(),
                area.height(),
            )
        };
        let mut marks = Vec::from_iter(selection.map(|area| (in_window(area), YELLOW)));
        marks.push((in_window(Rect::at(self.cursor, 1, 1)), WHITE));
        view.art.push((
            canvas,
            Art::Dots(Dots {
                shades: shades.copy(window),
                scale,
                has_grid: !self.hides_grid,
                marks,
            }),
        ));

        let left = canvas.right() + 1;
        let row = self.draw_tools(view, left);
        let row = self.draw_inks(drawing, assets, view, left, row + 1);
        let status = format!(
            "{},{} of {}×{}",
            self.cursor.x,
            self.cursor.y,
            pixels.width(),
            pixels.height()
        );
        view.page.write(left, row, &status, LIGHT_GREY);

        let is_frame = |other: &&Asset| {
            other.family() == asset.family()
                && other
                    .drawing()
                    .is_some_and(|other| other.pixels.bounds() == pixels.bounds())
        };
        let frames: Vec<&Drawing> = assets
            .all
            .iter()
            .filter(is_frame)
            .filter_map(Asset::drawing)
            .collect();
        let beat = (now.as_millis() / FRAME_TIME.as_millis()) as usize;
        let (caption, shown) = match frames.get(beat % frames.len().max(1)) {
            Some(frame) if self.animates => (
                format!("Frame {}/{}", beat % frames.len() + 1, frames.len()),
                shaded(frame, &frame.pixels, assets),
            ),
            _ => ("True size".into(), shades),
        };
        view.page.write(left, row + 2, &caption, LIGHT_GREY);
        let area = Area::new(
            left,
            row + 3,
            size.columns.saturating_sub(left),
            size.rows.saturating_sub(row + 3),
        );
        let is_small = view.has_pixels && shown.width().max(shown.height()) <= 16;
        if is_small {
            let beside = Area::new(
                left + 4,
                area.top,
                area.size.columns.saturating_sub(4),
                area.size.rows.min(7),
            );
            view.art.push((beside, fitted(shown.clone(), beside, true)));
        }
        view.art.push((
            area,
            Art::Dots(Dots {
                shades: shown,
                scale: zooms(view.has_pixels)[0],
                has_grid: false,
                marks: Vec::new(),
            }),
        ));
    }

    /// Draws the buttons two to a row, and gives the row after them.
    fn draw_tools(&self, view: &mut View, left: usize) -> usize {
        let width = view.size().columns.saturating_sub(left) / 2;
        let tools = Tool::ALL.map(|tool| (Action::Tool(tool), tool == self.tool));
        let others = [
            (Action::Solid, self.is_solid),
            (Action::Grid, !self.hides_grid),
            (Action::Animate, self.animates),
            (Action::ZoomIn, false),
            (Action::ZoomOut, false),
        ];
        let buttons: Vec<_> = tools.into_iter().chain(others).collect();
        for (index, &(action, is_on)) in buttons.iter().enumerate() {
            let area = Area::new(left + index % 2 * width, TOP + index / 2, width, 1);
            let hint = KEYS.hint(action);
            let (key_ink, ink, paper) = if is_on {
                (DARK_GREY, BLACK, YELLOW)
            } else {
                (YELLOW, WHITE, NIGHT)
            };
            view.page.fill_area(area, paper);
            view.page.write(area.left, area.top, &hint.key, key_ink);
            view.page.write(area.left + 2, area.top, &hint.label, ink);
            view.button(area, action);
        }
        TOP + buttons.len().div_ceil(2)
    }

    /// Draws the inks four to a row, and gives the row after them.
    fn draw_inks(
        &self,
        drawing: &Drawing,
        assets: &Assets,
        view: &mut View,
        left: usize,
        top: usize,
    ) -> usize {
        let palette = assets.palette_of(drawing);
        let shades = Vec::from_iter(
            (0..drawing.inks()).map(|ink| palette[usize::from(drawing.colour(ink))]),
        );
        let area = Area::new(left, top, 16, shades.len() / 4);
        view.swatches(area, &shades, self.ink.into(), |ink| Action::Ink(ink as u8));
        area.bottom()
    }
}
