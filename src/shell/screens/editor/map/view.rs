//! How the tab for maps looks.

use super::markers::Looks;
use super::{Action, KEYS, Maps};
use crate::cartridge::assets::map::{FLAG_NAMES, Map, TILE_CHARACTERS, TILE_COUNT};
use crate::cartridge::assets::{Assets, Drawing};
use crate::graphics::colours::{
    BLACK, DARK_BLUE, DARK_GREY, LIGHT_GREY, NIGHT, ORANGE, WHITE, YELLOW, ink_on,
};
use crate::graphics::font::CELL;
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::shell::screens::editor::canvas::{self, Subject, Tool, fitting_zoom};
use crate::shell::screens::editor::pictures::shaded;
use crate::shell::screens::editor::tile_picker::{self, FLAG_SHADES, main_shade, tile_picture};
use crate::shell::ui::{Area, Art, Dots, Icon, Size, ToolButton, View, tool_rows};
use crate::typography::clipped;

const WINDOW_ZOOMS: [i64; 7] = [2, 4, 8, 16, 24, 32, 48];
const TERMINAL_ZOOMS: [Point; 2] = [CELL, Point::new(2 * CELL.x, CELL.y)];
/// Below the picker: the tile's number, and its flags two to a row.
const TILE_ROWS: usize = 3;
const LEAST_OVERVIEW_ROWS: usize = 4;

const MARKER: Icon = Icon(".#..... .####.. .###### .####.. .#..... .#..... ###....");
const DRAW_TILE: Icon = Icon("####..# #....#. #...#.. #..#..# #.....# #.....# #######");

/// Where the parts of the tab are.
pub struct Layout {
    has_pixels: bool,
    canvas: Area,
    /// The row below the canvas, which says what is at the cursor.
    status: Area,
    panel: Area,
    picker: Area,
    overview: Area,
}

impl Layout {
    pub fn of(size: Size, has_pixels: bool, buttons: usize) -> Self {
        let (mut canvas, panel) = canvas::layout(size);
        canvas.size.rows = canvas.size.rows.saturating_sub(1);
        let from = |top: usize, spare: usize| {
            Area::new(
                panel.left,
                top,
                panel.size.columns,
                panel.bottom().saturating_sub(top + spare),
            )
        };
        let picker = from(
            panel.top + tool_rows(buttons, panel.size.columns, has_pixels),
            TILE_ROWS + LEAST_OVERVIEW_ROWS,
        );
        let mut overview = from(
            picker.top + tile_picker::rows(picker, has_pixels) + TILE_ROWS,
            0,
        );
        overview.size.columns -= 1;
        Self {
            has_pixels,
            canvas,
            status: canvas.row(canvas.size.rows),
            panel,
            picker,
            overview,
        }
    }

    pub fn subject<'a>(&self, cells: &'a Bitmap) -> Subject<'a> {
        let (zooms, least_first_zoom) = if self.has_pixels {
            (WINDOW_ZOOMS.map(|side| Point::new(side, side)).into(), 3)
        } else {
            (TERMINAL_ZOOMS.into(), 0)
        };
        Subject {
            cells,
            inks: TILE_COUNT as u8,
            area: self.canvas,
            zooms,
            least_first_zoom,
        }
    }

    /// The size of a cell in the overview. A terminal has no room for one, but shows 54 columns at once.
    fn overview_scale(&self, cells: &Bitmap) -> Option<Point> {
        let sizes = [1, 2, 3, 4].map(|side| Point::new(side, side));
        self.has_pixels
            .then(|| sizes[fitting_zoom(cells, self.overview, &sizes)])
    }

    /// The cell of the map that the overview shows at a point.
    pub fn overview_cell(&self, point: Point, cells: &Bitmap) -> Option<Point> {
        let (scale, area) = (self.overview_scale(cells)?, self.overview.in_pixels());
        let cell = Point::new(
            (point.x - area.left) / scale.x,
            (point.y - area.top) / scale.y,
        );
        (area.contains(point) && cells.bounds().contains(cell)).then_some(cell)
    }
}

/// A button for each flag, two to a row, lit if the chosen tile has it.
fn draw_flags(flags: u8, room: Area, view: &mut View) {
    let width = room.size.columns / 2;
    for (bit, name) in FLAG_NAMES.into_iter().enumerate() {
        let area = Area::new(room.left + bit % 2 * width, room.top + bit / 2, width, 1);
        let (ink, paper) = if flags >> bit & 1 == 1 {
            (BLACK, FLAG_SHADES[bit])
        } else {
            (LIGHT_GREY, DARK_BLUE)
        };
        view.page.fill(area.left..area.right() - 1, area.top, paper);
        view.page.write(
            area.left,
            area.top,
            &clipped(&format!("{} {name}", bit + 1), width - 1),
            ink,
        );
        view.button(area, Action::Flag(bit));
    }
}

impl Maps {
    pub(super) fn buttons(&self) -> Vec<ToolButton> {
        let mut buttons = self.canvas.buttons();
        let marker = KEYS
            .hint(Action::Marker)
            .saying(&format!("Marker {}", self.marker));
        buttons.push(ToolButton {
            icon: MARKER,
            hint: marker,
            is_on: self.canvas.tool == Tool::Marker,
        });
        buttons.push(ToolButton {
            icon: DRAW_TILE,
            hint: KEYS.hint(Action::DrawTile),
            is_on: false,
        });
        buttons
    }

    pub(super) fn draw_page(&self, map: &Map, assets: &Assets, view: &mut View) {
        let buttons = self.buttons();
        let layout = Layout::of(view.size(), view.has_pixels, buttons.len());
        view.page.fill_area(
            Area::new(
                0,
                layout.panel.top,
                view.size().columns,
                layout.panel.size.rows,
            ),
            NIGHT,
        );
        let (blank, asset) = (Drawing::tiles(), assets.tiles_of(map));
        let drawing = asset.and_then(|asset| asset.drawing()).unwrap_or(&blank);
        let sheet = shaded(drawing, &drawing.pixels, assets);
        let (cells, selection) = self.canvas.preview(&map.cells);
        let shown = Map {
            cells,
            ..map.clone()
        };
        let (subject, looks) = (layout.subject(&shown.cells), Looks::of(assets));
        if view.has_pixels {
            self.draw_in_pixels(&shown, &sheet, &looks, selection, &subject, view);
        } else {
            self.draw_in_characters(&shown, &sheet, &looks, selection, &subject, view);
        }

        let Point { x, y } = self.canvas.cursor;
        let mut status = format!(
            "{x},{y} of {}×{}, tile {}",
            map.cells.width(),
            map.cells.height(),
            shown.cells.get(self.canvas.cursor).unwrap_or(0)
        );
        status.extend(
            map.markers
                .iter()
                .filter(|marker| marker.cell == self.canvas.cursor)
                .map(|marker| format!(", marker {}", marker.name)),
        );
        if self.canvas.tool == Tool::Marker {
            status += &format!(". Placing {}", self.marker);
        }
        view.page.write(
            layout.status.left,
            layout.status.top,
            &clipped(&status, layout.status.size.columns),
            LIGHT_GREY,
        );

        view.tools(layout.panel, buttons);
        tile_picker::draw(
            view,
            layout.picker,
            &sheet,
            drawing.flags.as_ref(),
            self.canvas.ink,
            canvas::Action::Ink,
        );
        let (left, top) = (layout.panel.left, layout.overview.top - TILE_ROWS);
        match asset.filter(|asset| asset.content.is_ok()) {
            Some(asset) => view.page.write(
                left,
                top,
                &format!("Tile {} of {}", self.canvas.ink, asset.name),
                WHITE,
            ),
            None => view.page.write(left, top, "No tiles: press U", ORANGE),
        };
        let flags = drawing
            .flags
            .map_or(0, |flags| flags[usize::from(self.canvas.ink)]);
        draw_flags(
            flags,
            Area::new(left, top + 1, layout.panel.size.columns, 2),
            view,
        );
        if let Some(scale) = layout.overview_scale(&shown.cells) {
            let main = Vec::from_iter((0..TILE_COUNT as u8).map(|tile| main_shade(&sheet, tile)));
            let mut shades = shown.cells.clone();
            shades.blend(
                &shown.cells,
                Point::default(),
                shown.cells.bounds(),
                |_, tile| main[usize::from(tile)],
            );
            for marker in &map.markers {
                shades.plot(marker.cell, looks.shade(&marker.name));
            }
            let marks = vec![(self.canvas.viewport.window(&subject), WHITE)];
            view.art.push((
                layout.overview,
                Art::Dots(Dots {
                    shades,
                    scale,
                    has_grid: false,
                    marks,
                }),
            ));
        }
    }

    fn draw_in_pixels(
        &self,
        map: &Map,
        sheet: &Bitmap,
        looks: &Looks,
        selection: Option<Rect>,
        subject: &Subject,
        view: &mut View,
    ) {
        let (window, side) = (
            self.canvas.viewport.window(subject),
            self.canvas.viewport.cell_size(subject).x,
        );
        let place = |area: Rect| {
            Rect::at(
                Point::new(
                    (area.left - window.left) * side,
                    (area.top - window.top) * side,
                ),
                area.width() * side,
                area.height() * side,
            )
        };
        let tiles = Vec::from_iter(
            (0..TILE_COUNT as u8).map(|tile| tile_picture(sheet, tile, side as usize)),
        );
        let mut pixels = Bitmap::new(
            (window.width() * side) as usize,
            (window.height() * side) as usize,
        );
        for y in window.rows() {
            for (x, &tile) in window.columns().zip(map.cells.row(y, window.columns())) {
                let corner = place(Rect::at(Point::new(x, y), 1, 1)).corner();
                pixels.draw(&tiles[usize::from(tile)], corner, None);
                // Every eighth cross is lighter, because a screen is 8 or 16 tiles.
                if self.canvas.has_grid && side >= 8 {
                    pixels.plot(
                        corner,
                        if x % 8 == 0 && y % 8 == 0 {
                            WHITE
                        } else {
                            DARK_GREY
                        },
                    );
                }
            }
        }
        for marker in &map.markers {
            looks.draw(
                &marker.name,
                place(Rect::at(marker.cell, 1, 1)),
                &mut pixels,
            );
        }
        let cursor = (Rect::at(self.canvas.cursor, 1, 1), WHITE);
        for (area, shade) in selection
            .map(|area| (area, YELLOW))
            .into_iter()
            .chain([cursor])
        {
            pixels.outline(place(area), shade);
        }
        view.art.push((subject.area, Art::Bitmap(pixels)));
    }

    /// Each tile is its character, as in the listing, and a marker is its initial in a small letter.
    fn draw_in_characters(
        &self,
        map: &Map,
        sheet: &Bitmap,
        looks: &Looks,
        selection: Option<Rect>,
        subject: &Subject,
        view: &mut View,
    ) {
        let window = self.canvas.viewport.window(subject);
        let width = (self.canvas.viewport.cell_size(subject).x / CELL.x) as usize;
        let main = Vec::from_iter((0..TILE_COUNT as u8).map(|tile| main_shade(sheet, tile)));
        for (row, y) in (subject.area.top..).zip(window.rows()) {
            for (column, x) in (subject.area.left..).step_by(width).zip(window.columns()) {
                let cell = Point::new(x, y);
                let tile = usize::from(map.cells.get(cell).unwrap_or(0));
                let (text, paper) = match map.markers.iter().find(|marker| marker.cell == cell) {
                    Some(marker) => (marker.name[..1].to_lowercase(), looks.shade(&marker.name)),
                    None => (TILE_CHARACTERS[tile..=tile].into(), main[tile]),
                };
                let paper = match selection {
                    _ if cell == self.canvas.cursor => WHITE,
                    Some(area) if area.contains(cell) => DARK_GREY,
                    _ => paper,
                };
                view.page.fill(column..column + width, row, paper);
                view.page.write(column, row, &text, ink_on(paper));
            }
        }
    }
}
