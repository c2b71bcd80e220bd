//! Which part of a canvas is in view, and how large.

use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::shell::ui::Area;

/// The bitmap that a canvas works on, and where it is shown.
pub struct Subject<'a> {
    pub cells: &'a Bitmap,
    /// How many values a cell can have.
    pub inks: u8,
    pub area: Area,
    /// The sizes at which a cell can be shown, in the shell's pixels, from the smallest.
    pub zooms: Vec<Point>,
    /// The least index in `zooms` to start with. A map scrolls rather than show its tiles shrunk.
    pub least_first_zoom: usize,
}

#[derive(Default)]
pub struct Viewport {
    /// The index of the zoom. With `None`, the subject is as large as fits.
    zoom: Option<usize>,
    /// The cell at the top left.
    pub scroll: Point,
}

/// The index of the largest zoom at which all the cells fit an area.
pub fn fitting_zoom(cells: &Bitmap, area: Area, zooms: &[Point]) -> usize {
    let room = area.in_pixels();
    let fits = |size: &Point| {
        cells.width() as i64 * size.x <= room.width()
            && cells.height() as i64 * size.y <= room.height()
    };
    zooms.iter().rposition(fits).unwrap_or(0)
}

impl Viewport {
    fn zoom(&self, subject: &Subject) -> usize {
        let fitting = || {
            fitting_zoom(subject.cells, subject.area, &subject.zooms).max(subject.least_first_zoom)
        };
        self.zoom
            .unwrap_or_else(fitting)
            .min(subject.zooms.len() - 1)
    }

    pub fn cell_size(&self, subject: &Subject) -> Point {
        subject.zooms[self.zoom(subject)]
    }

    /// The cells in view.
    pub fn window(&self, subject: &Subject) -> Rect {
        let (room, size, all) = (
            subject.area.in_pixels(),
            self.cell_size(subject),
            subject.cells.bounds(),
        );
        let width = (room.width() / size.x).clamp(1, all.width());
        let height = (room.height() / size.y).clamp(1, all.height());
        Rect::at(
            Point::new(
                self.scroll.x.clamp(0, all.width() - width),
                self.scroll.y.clamp(0, all.height() - height),
            ),
            width,
            height,
        )
    }

    /// The cell under a point, which may lie outside the subject.
    pub fn cell_at(&self, point: Point, subject: &Subject) -> Point {
        let (room, size) = (subject.area.in_pixels(), self.cell_size(subject));
        self.window(subject).corner().moved(
            (point.x - room.left).div_euclid(size.x),
            (point.y - room.top).div_euclid(size.y),
        )
    }

    /// Scrolls no further than it takes to show a cell.
    pub fn reveal(&mut self, cell: Point, subject: &Subject) {
        let window = self.window(subject);
        self.scroll = Point::new(
            window.left.clamp(cell.x + 1 - window.width(), cell.x),
            window.top.clamp(cell.y + 1 - window.height(), cell.y),
        );
    }

    pub fn centre_on(&mut self, cell: Point, subject: &Subject) {
        let window = self.window(subject);
        self.scroll = cell.moved(-window.width() / 2, -window.height() / 2);
    }

    /// Zooms in or out by at least a third, and keeps `cell` where it is on the screen.
    pub fn step_zoom(&mut self, is_in: bool, cell: Point, subject: &Subject) {
        let (old, window) = (self.cell_size(subject), self.window(subject));
        let mut zooms = subject.zooms.iter();
        self.zoom = Some(if is_in {
            zooms
                .position(|size| 3 * size.x >= 4 * old.x)
                .unwrap_or(subject.zooms.len() - 1)
        } else {
            zooms.rposition(|size| 4 * size.x <= 3 * old.x).unwrap_or(0)
        });
        let new = self.cell_size(subject);
        self.scroll = cell.moved(
            (window.left - cell.x) * old.x / new.x,
            (window.top - cell.y) * old.y / new.y,
        );
        self.reveal(cell, subject);
    }
}
