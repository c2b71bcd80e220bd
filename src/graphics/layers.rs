//! What a window or a page shows: two small bitmaps, which the GPU or the browser enlarges.

use crate::machine::bitmap::{Bitmap, Point};
use crate::machine::palette;

/// Added to a pixel's shade, it shows that shade darker.
pub const DIMMED: u8 = 0x40;
/// A pixel through which the layer below shows.
pub const TRANSPARENT: u8 = 0xff;

pub struct Layer {
    /// Each is a shade, a shade with [`DIMMED`], or [`TRANSPARENT`].
    pub pixels: Bitmap,
    /// Where its top left corner lies, in the display's pixels.
    pub corner: Point,
    /// How many of the display's pixels wide and high each of its own is.
    pub scale: i64,
    /// A hash of what it was drawn from. A host need not take the layer again until that changes.
    pub fingerprint: u64,
}

impl Default for Layer {
    /// A layer that shows nothing. It has a pixel, because a texture cannot be empty.
    fn default() -> Self {
        let mut pixels = Bitmap::new(1, 1);
        pixels.clear(TRANSPARENT);
        Self {
            pixels,
            corner: Point::default(),
            scale: 1,
            fingerprint: 0,
        }
    }
}

impl Layer {
    /// Four bytes for each pixel, row by row.
    pub fn rgba(&self) -> Vec<u8> {
        let colours: [[u8; 4]; 256] = std::array::from_fn(|pixel| rgba(pixel as u8));
        let pixels = self.pixels.pixels().iter();
        Vec::from_iter(pixels.map(|&pixel| colours[usize::from(pixel)])).into_flattened()
    }

    /// Its row that lies on the display's row `y`, which is empty above and below it.
    fn row_at(&self, y: i64) -> &[u8] {
        let row = (y - self.corner.y).div_euclid(self.scale);
        let bounds = self.pixels.bounds();
        if bounds.rows().contains(&row) {
            self.pixels.row(row, bounds.columns())
        } else {
            &[]
        }
    }
}

pub fn rgba(pixel: u8) -> [u8; 4] {
    let divisor = if pixel & DIMMED == 0 { 1 } else { 3 };
    let [red, green, blue] = palette::rgb(pixel).map(|part| part / divisor);
    match pixel {
        TRANSPARENT => [0; 4],
        _ => [red, green, blue, 0xff],
    }
}

/// The two layers that a host shows, on a black background.
#[derive(Default)]
pub struct Layers {
    /// A game's frame or a large picture, at the machine's resolution.
    pub picture: Layer,
    /// All else that the shell draws, at the resolution of its text.
    pub canvas: Layer,
}

impl Layers {
    pub fn bottom_up(&self) -> [&Layer; 2] {
        [&self.picture, &self.canvas]
    }

    pub fn fingerprints(&self) -> [u64; 2] {
        self.bottom_up().map(|layer| layer.fingerprint)
    }

    /// Enlarges the layers without a GPU, into rows of `width` pixels in the form that `encode` gives.
    pub fn compose<T: Copy>(&self, target: &mut [T], width: usize, encode: impl Fn(u8) -> T) {
        let colours: [T; 256] = std::array::from_fn(|pixel| encode(pixel as u8));
        let column = |x: i64| x.clamp(0, width as i64) as usize;
        let mut last_rows = None;
        for start in (0..target.len()).step_by(width) {
            let y = (start / width) as i64;
            let rows = self.bottom_up().map(|layer| layer.row_at(y));
            if last_rows.replace(rows) == Some(rows) {
                target.copy_within(start - width..start, start);
                continue;
            }
            let line = &mut target[start..][..width];
            line.fill(colours[0]);
            for (layer, row) in self.bottom_up().into_iter().zip(rows) {
                let mut left = layer.corner.x;
                for run in row.chunk_by(u8::eq) {
                    let right = left + run.len() as i64 * layer.scale;
                    if run[0] != TRANSPARENT {
                        line[column(left)..column(right)].fill(colours[usize::from(run[0])]);
                    }
                    left = right;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::graphics::colours::ORANGE;

    #[test]
    fn dimming_darkens_and_keeps_the_hue() {
        assert_eq!(rgba(ORANGE), [255, 170, 0, 255]);
        assert_eq!(rgba(ORANGE | DIMMED), [85, 56, 0, 255]);
    }

    #[test]
    fn the_picture_shows_through_the_canvas_and_is_cut_off_at_the_edge() {
        let layer = |row: [u8; 2], left, scale| {
            let mut pixels = Bitmap::new(2, 1);
            pixels.row_mut(0, 0..2).copy_from_slice(&row);
            Layer {
                pixels,
                corner: Point::new(left, 0),
                scale,
                fingerprint: 0,
            }
        };
        let layers = Layers {
            picture: layer([1, 2], 1, 3),
            canvas: layer([7, TRANSPARENT], 0, 2),
        };
        let mut shown = [[9; 5]; 4];
        layers.compose(shown.as_flattened_mut(), 5, |pixel| pixel);
        assert_eq!(
            shown,
            [[7, 7, 1, 1, 2], [7, 7, 1, 1, 2], [0, 1, 1, 1, 2], [0; 5]]
        );
    }
}
