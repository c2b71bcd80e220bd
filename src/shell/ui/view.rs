//! What the screens show. `render` makes pixels of it for a window, and cells for a terminal.

use super::grid::{Area, Grid, Size};
use crate::graphics::colours::{BLACK, DARK_BLUE, LIGHT_GREY, WHITE, YELLOW};
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::machine::frame::Frame;
use crate::machine::palette::Shade;
use crate::shell::input::Event;
use crate::typography::clipped;

/// In the text's pixels: a large picture's side is a multiple of this, and its border adds that.
pub const PICTURE_STEP: usize = 64;
pub const PICTURE_BORDER: usize = 2;

/// From the bottom up: the page, the art, the overlays.
pub struct View<'a> {
    pub page: Grid,
    pub art: Vec<(Area, Art<'a>)>,
    /// The page and the art are, because a dialog lies over them.
    pub is_dimmed: bool,
    pub overlays: Vec<(Area, Grid)>,
    pub spots: Vec<Spot>,
    /// Whether art is shown in pixels of its own, rather than in a terminal's cells.
    pub has_pixels: bool,
}

impl View<'_> {
    pub fn new(size: Size, has_pixels: bool) -> Self {
        Self {
            page: Grid::new(size),
            art: Vec::new(),
            is_dimmed: false,
            overlays: Vec::new(),
            spots: Vec::new(),
            has_pixels,
        }
    }

    pub fn size(&self) -> Size {
        self.page.size
    }

    /// Writes the top row, and gives the column after the title.
    pub fn title(&mut self, title: &str) -> usize {
        self.page.fill_row(0, DARK_BLUE);
        let title = clipped(title, self.size().columns.saturating_sub(2));
        self.page.write(1, 0, &title, WHITE)
    }

    /// Writes the names of pages from `column` on, each a button, and gives the column after them.
    pub fn tabs(
        &mut self,
        mut column: usize,
        row: usize,
        tabs: Vec<(&str, Event)>,
        open: usize,
    ) -> usize {
        for (index, (name, event)) in tabs.into_iter().enumerate() {
            let area = Area::new(column, row, name.chars().count() + 2, 1);
            let (ink, paper) = if index == open {
                (BLACK, YELLOW)
            } else {
                (LIGHT_GREY, DARK_BLUE)
            };
            self.page.fill_area(area, paper);
            self.page.write(column + 1, row, name, ink);
            self.button(area, event);
            column = area.right();
        }
        column
    }

    /// Makes a click on an area send an event.
    pub fn button(&mut self, area: Area, event: Event) {
        self.spots.push(Spot {
            area,
            down: event,
            up: None,
        });
    }

    /// Lays a grid over the middle of everything, which takes the pointer from all below it.
    pub fn dialog(&mut self, grid: Grid) -> Area {
        let area = Area {
            left: self.size().columns.saturating_sub(grid.size.columns) / 2,
            top: self.size().rows.saturating_sub(grid.size.rows) / 2,
            size: grid.size,
        };
        self.is_dimmed = true;
        self.spots.clear();
        self.overlays.push((area, grid));
        area
    }

    pub fn spot_at(&self, point: Point) -> Option<&Spot> {
        self.spots
            .iter()
            .rfind(|spot| spot.area.in_pixels().contains(point))
    }
}

pub enum Art<'a> {
    /// A square picture, as large as its area allows.
    Picture(&'a Frame),
    Game(Game<'a>),
    Dots(Dots),
    Logo,
    Niche(Niche<'a>),
}

/// Pixels at any size, from the area's top left. What does not fit is cut off.
#[derive(Hash)]
pub struct Dots {
    pub shades: Bitmap,
    /// The size of one, in the cells' pixels.
    pub scale: Point,
    pub has_grid: bool,
    /// Boxes of dots to outline.
    pub marks: Vec<(Rect, Shade)>,
}

pub struct Game<'a> {
    pub frame: &'a Frame,
    /// It reads the keyboard, so it is likely a game of words.
    pub is_typed: bool,
    /// The end of what it has printed.
    pub output: String,
}

/// A slot's place on the shelf.
pub struct Niche<'a> {
    pub index: usize,
    pub content: Content<'a>,
    pub is_selected: bool,
}

pub enum Content<'a> {
    Empty,
    /// With its cover, once that is made.
    Cartridge(Option<&'a Frame>),
}

/// A place that can be clicked.
#[derive(Clone)]
pub struct Spot {
    pub area: Area,
    pub down: Event,
    /// Sent when the click ends, wherever that is.
    pub up: Option<Event>,
}
