//! Points, rectangles, and a bitmap that can be filled, copied and scrolled.

use std::ops::Range;

use super::palette::Colour;

/// A position in pixels. Programs give 32-bit coordinates, so sums in 64 bits cannot overflow.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Point {
    pub x: i64,
    pub y: i64,
}

impl Point {
    pub const fn new(x: i64, y: i64) -> Self {
        Self { x, y }
    }

    pub fn moved(self, dx: i64, dy: i64) -> Self {
        Self::new(self.x + dx, self.y + dy)
    }
}

/// A rectangle of pixels. `right` and `bottom` are exclusive.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rect {
    pub left: i64,
    pub top: i64,
    pub right: i64,
    pub bottom: i64,
}

impl Rect {
    pub const fn at(corner: Point, width: i64, height: i64) -> Self {
        Self {
            left: corner.x,
            top: corner.y,
            right: corner.x + width,
            bottom: corner.y + height,
        }
    }

    /// The rectangle between two opposite corners, both included.
    pub fn between(a: Point, b: Point) -> Self {
        Self {
            left: a.x.min(b.x),
            top: a.y.min(b.y),
            right: a.x.max(b.x) + 1,
            bottom: a.y.max(b.y) + 1,
        }
    }

    pub fn corner(self) -> Point {
        Point::new(self.left, self.top)
    }

    pub fn width(self) -> i64 {
        self.right - self.left
    }

    pub fn height(self) -> i64 {
        self.bottom - self.top
    }

    pub fn rows(self) -> Range<i64> {
        self.top..self.bottom
    }

    pub fn columns(self) -> Range<i64> {
        self.left..self.right
    }

    pub fn contains(self, point: Point) -> bool {
        self.columns().contains(&point.x) && self.rows().contains(&point.y)
    }

    /// The intersection of two rectangles, unless it is empty.
    pub fn overlap(self, other: Self) -> Option<Self> {
        let overlap = Self {
            left: self.left.max(other.left),
            top: self.top.max(other.top),
            right: self.right.min(other.right),
            bottom: self.bottom.min(other.bottom),
        };
        (overlap.width() > 0 && overlap.height() > 0).then_some(overlap)
    }
}

/// A grid of palette colours, stored row by row.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Bitmap {
    width: usize,
    height: usize,
    pixels: Vec<Colour>,
}

impl Bitmap {
    pub fn new(width: usize, height: usize) -> Self {
        Self {
            width,
            height,
            pixels: vec![0; width * height],
        }
    }

    pub fn width(&self) -> usize {
        self.width
    }

    pub fn height(&self) -> usize {
        self.height
    }

    pub fn bounds(&self) -> Rect {
        Rect::at(Point::default(), self.width as i64, self.height as i64)
    }

    pub fn pixels(&self) -> &[Colour] {
        &self.pixels
    }

    pub fn get(&self, point: Point) -> Option<Colour> {
        self.bounds()
            .contains(point)
            .then(|| self.pixels[self.index(point.x, point.y)])
    }

    pub fn plot(&mut self, point: Point, colour: Colour) {
        if self.bounds().contains(point) {
            let index = self.index(point.x, point.y);
            self.pixels[index] = colour;
        }
    }

    fn index(&self, x: i64, y: i64) -> usize {
        y as usize * self.width + x as usize
    }

    /// Part of a row, which must lie inside the bitmap.
    pub fn row(&self, y: i64, columns: Range<i64>) -> &[Colour] {
        &self.pixels[self.index(columns.start, y)..self.index(columns.end, y)]
    }

    /// Part of a row, which must lie inside the bitmap.
    pub fn row_mut(&mut self, y: i64, columns: Range<i64>) -> &mut [Colour] {
        let indices = self.index(columns.start, y)..self.index(columns.end, y);
        &mut self.pixels[indices]
    }

    pub fn clear(&mut self, colour: Colour) {
        self.pixels.fill(colour);
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        let Some(area) = area.overlap(self.bounds()) else {
            return;
        };
        for y in area.rows() {
            match self.row_mut(y, area.columns()) {
                // `fill` is a library call, which a vertical line would pay for at each pixel.
                [pixel] => *pixel = colour,
                row => row.fill(colour),
            }
        }
    }

    /// A copy of `area`, with colour 0 where that lies outside.
    pub fn copy(&self, area: Rect) -> Self {
        let mut copy = Self::new(area.width() as usize, area.height() as usize);
        copy.draw(self, Point::new(-area.left, -area.top), None);
        copy
    }

    /// Draws `source` with its top left corner `at`.
    pub fn draw(&mut self, source: &Self, at: Point, transparent: Option<Colour>) {
        match transparent {
            None => self.blend(source, at, self.bounds(), |_, over| over),
            Some(skipped) => self.blend(source, at, self.bounds(), |under, over| {
                if over == skipped { under } else { over }
            }),
        }
    }

    /// Lays `source` over the bitmap: each pixel under it and inside `clip` becomes `mix(under,
    /// over)`.
    pub fn blend(&mut self, source: &Self, at: Point, clip: Rect, mix: impl Fn(u8, u8) -> u8) {
        self.blend_rows(source, at, clip, |under, over| {
            for (under, &over) in under.iter_mut().zip(over) {
                *under = mix(*under, over);
            }
        });
    }

    /// Like [`Self::blend`], a row at a time.
    pub fn blend_rows(
        &mut self,
        source: &Self,
        at: Point,
        clip: Rect,
        mix: impl Fn(&mut [u8], &[u8]),
    ) {
        let placed = Rect::at(at, source.width as i64, source.height as i64);
        let Some(area) = placed
            .overlap(clip)
            .and_then(|area| area.overlap(self.bounds()))
        else {
            return;
        };
        let first = self.index(area.left, area.top);
        let width = area.width() as usize;
        let under = self.pixels[first..].chunks_mut(self.width);
        let over =
            source.pixels[source.index(area.left - at.x, area.top - at.y)..].chunks(source.width);
        for (under, over) in under.zip(over).take(area.height() as usize) {
            mix(&mut under[..width], &over[..width]);
        }
    }

    /// Moves the content of `area`. The gap left behind gets `fill`, or else the nearest old pixel.
    pub fn scroll(&mut self, area: Rect, dx: i64, dy: i64, fill: Option<Colour>) {
        let Some(area) = area.overlap(self.bounds()) else {
            return;
        };
        for step in 0..area.height() {
            // Rows are written in the order that leaves each source row untouched until it is read.
            let y = if dy > 0 {
                area.bottom - 1 - step
            } else {
                area.top + step
            };
            let source_y = (y - dy).clamp(area.top, area.bottom - 1);
            match fill {
                Some(colour) if source_y != y - dy => self.row_mut(y, area.columns()).fill(colour),
                _ => {
                    let source = self.index(area.left, source_y)..self.index(area.right, source_y);
                    let target = self.index(area.left, y);
                    self.pixels.copy_within(source, target);
                }
            }
        }
        if dx != 0 {
            for y in area.rows() {
                shift(self.row_mut(y, area.columns()), dx, fill);
            }
        }
    }
}

/// Moves a row sideways, as [`Bitmap::scroll`] does.
fn shift(row: &mut [Colour], dx: i64, fill: Option<Colour>) {
    let distance = dx.abs().min(row.len() as i64) as usize;
    let remaining = row.len() - distance;
    if dx > 0 {
        let edge = fill.unwrap_or(row[0]);
        row.copy_within(..remaining, distance);
        row[..distance].fill(edge);
    } else {
        let edge = fill.unwrap_or(row[row.len() - 1]);
        row.copy_within(distance.., 0);
        row[remaining..].fill(edge);
    }
}
