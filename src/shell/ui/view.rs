//! What the screens show. `render` makes pixels of it for a window, and cells for a terminal.

use std::any::Any;

use super::grid::{Area, Grid, Size};
use crate::graphics::colours::{DARK_BLUE, WHITE};
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::machine::frame::Frame;
use crate::machine::palette::Shade;
use crate::shell::input::Event;
use crate::typography::clipped;

/// In the shell's pixels, a large picture's side is a multiple of the step, plus the border.
pub const PICTURE_STEP: usize = 64;
pub const PICTURE_BORDER: usize = 2;

/// One drawing of the screen. From the bottom up it has a page of text, art, and overlays.
pub struct View<'a> {
    pub page: Grid,
    pub art: Vec<(Area, Art<'a>)>,
    /// A dialog is open, so the page and the art are drawn darker.
    pub is_dimmed: bool,
    pub overlays: Vec<(Area, Grid)>,
    pub spots: Vec<Spot>,
    /// Texts to show while the pointer is over an area.
    pub tips: Vec<(Area, String)>,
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
            tips: Vec::new(),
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

    /// Makes a click on an area send an action to the screen.
    pub fn button(&mut self, area: Area, action: impl Any) {
        self.spots.push(Spot {
            area,
            down: Event::of(action),
            up: None,
            hover: None,
        });
    }

    pub fn area(&self) -> Area {
        Area::new(0, 0, self.size().columns, self.size().rows)
    }

    /// Opens a box in the middle, whose contents `draw` makes. Nothing below it can be clicked.
    pub fn dialog(&mut self, size: Size, draw: impl FnOnce(&mut Self)) {
        let mut dialog = Self::new(size, self.has_pixels);
        dialog.page = Grid::filled(size, DARK_BLUE);
        draw(&mut dialog);
        let left = self.size().columns.saturating_sub(size.columns) / 2;
        let top = self.size().rows.saturating_sub(size.rows) / 2;
        for spot in &mut dialog.spots {
            spot.area.left += left;
            spot.area.top += top;
        }
        self.spots = dialog.spots;
        self.tips.clear();
        self.is_dimmed = true;
        self.overlays.push((Area { left, top, size }, dialog.page));
    }

    pub fn spot_at(&self, point: Point) -> Option<&Spot> {
        self.spots
            .iter()
            .rfind(|spot| spot.area.in_pixels().contains(point))
    }
}

/// Something that is drawn in pixels rather than characters.
pub enum Art<'a> {
    /// A square picture, as large as its area allows.
    Picture(&'a Frame),
    Game(Game<'a>),
    Dots(Dots),
    /// Shades in the shell's own pixels, from the area's top left. A terminal leaves it out.
    Bitmap(Bitmap),
    Logo,
    Slot(Slot<'a>),
}

/// An enlarged bitmap, drawn from the area's top left. What does not fit is cut off.
#[derive(Hash)]
pub struct Dots {
    pub shades: Bitmap,
    /// The size of one dot, in the shell's pixels.
    pub scale: Point,
    pub has_grid: bool,
    /// Boxes of dots to outline.
    pub marks: Vec<(Rect, Shade)>,
}

/// A running game's screen.
pub struct Game<'a> {
    pub frame: &'a Frame,
    /// The game reads the keyboard, so its text matters more than its pictures.
    pub is_typed: bool,
    /// The last of what the game has printed.
    pub output: String,
}

/// A slot's place on the shelf.
pub struct Slot<'a> {
    pub index: usize,
    pub content: Content<'a>,
    pub is_selected: bool,
}

pub enum Content<'a> {
    Empty,
    /// A cartridge, with its cover once that is made.
    Cartridge(Option<&'a Frame>),
}

/// A place that can be clicked.
#[derive(Clone)]
pub struct Spot {
    pub area: Area,
    pub down: Event,
    /// Sent when the click ends, wherever that is.
    pub up: Option<Event>,
    /// Sent when the pointer moves over the area.
    pub hover: Option<Event>,
}
