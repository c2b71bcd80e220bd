//! A composed picture of the screen.

use std::fmt;

use super::bitmap::{Bitmap, Point};
use super::cells::CellView;
use super::palette::{self, Rgb, Shade};

/// A picture as the player sees it. Two frames are equal when they look the same.
#[derive(Clone)]
pub struct Frame {
    /// The low six bits of a pixel index `shades`.
    pub(super) bitmap: Bitmap,
    pub(super) shades: [Shade; 64],
}

impl Frame {
    pub(crate) fn black(width: usize, height: usize) -> Self {
        Self::from_shades(Bitmap::new(width, height))
    }

    /// Makes a frame from a bitmap whose pixels are shades rather than palette colours.
    pub(crate) fn from_shades(bitmap: Bitmap) -> Self {
        Self {
            bitmap,
            shades: std::array::from_fn(|shade| shade as Shade),
        }
    }

    /// The width in pixels.
    pub fn width(&self) -> usize {
        self.bitmap.width()
    }

    /// The height in pixels.
    pub fn height(&self) -> usize {
        self.bitmap.height()
    }

    /// The red, green and blue of a pixel; black outside the frame.
    pub fn pixel(&self, x: usize, y: usize) -> [u8; 3] {
        palette::rgb(self.shade(x, y))
    }

    /// The frame read as a screen of characters.
    pub fn cells(&self) -> CellView {
        CellView::of(self)
    }

    /// The raw pixels, and the shades that they index.
    pub(crate) fn contents(&self) -> (&Bitmap, &[Shade]) {
        (&self.bitmap, &self.shades)
    }

    /// Every pixel, row by row, converted by `encode`. It runs once per table entry, not per pixel.
    pub(crate) fn encoded<T: Copy>(&self, encode: impl Fn(Rgb) -> T) -> impl Iterator<Item = T> {
        let table: [T; 256] =
            std::array::from_fn(|pixel| encode(palette::rgb(self.resolve(pixel as u8))));
        let pixels = self.bitmap.pixels().iter();
        pixels.map(move |&pixel| table[usize::from(pixel)])
    }

    /// A pixel's shade; black outside the frame.
    pub(crate) fn shade(&self, x: usize, y: usize) -> Shade {
        self.bitmap
            .get(Point::new(x as i64, y as i64))
            .map_or(0, |pixel| self.resolve(pixel))
    }

    /// Every pixel's shade, row by row.
    pub(crate) fn shades(&self) -> impl Iterator<Item = Shade> {
        self.bitmap
            .pixels()
            .iter()
            .map(|&pixel| self.resolve(pixel))
    }

    /// The frame scaled by nearest neighbour, as a bitmap of shades.
    pub(crate) fn resized(&self, width: usize, height: usize) -> Bitmap {
        let mut resized = Bitmap::new(width, height);
        let columns: Vec<usize> = (0..width).map(|x| x * self.width() / width).collect();
        let mut row = Vec::new();
        let mut row_source = None;
        for y in 0..height {
            let source_y = y * self.height() / height;
            if row_source.replace(source_y) != Some(source_y) {
                let source = self
                    .bitmap
                    .row(source_y as i64, self.bitmap.bounds().columns());
                row = columns.iter().map(|&x| self.resolve(source[x])).collect();
            }
            resized
                .row_mut(y as i64, 0..width as i64)
                .copy_from_slice(&row);
        }
        resized
    }

    fn resolve(&self, pixel: u8) -> Shade {
        self.shades[usize::from(pixel) % self.shades.len()]
    }
}

impl PartialEq for Frame {
    fn eq(&self, other: &Self) -> bool {
        let is_identical = self.bitmap == other.bitmap && self.shades == other.shades;
        is_identical
            || (self.bitmap.bounds() == other.bitmap.bounds() && self.shades().eq(other.shades()))
    }
}

impl Eq for Frame {}

impl fmt::Debug for Frame {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(
            f,
            "{}x{} frame\n{}",
            self.width(),
            self.height(),
            self.cells()
        )
    }
}
