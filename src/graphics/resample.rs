//! A frame at another size.

use std::ops::Range;

use crate::machine::bitmap::{Bitmap, Point};
use crate::machine::frame::Frame;
use crate::machine::palette;
use crate::machine::palette::Shade;

/// The shade nearest to the mean colour of part of a frame, which must not be empty.
fn mean_shade(frame: &Frame, columns: Range<usize>, rows: Range<usize>) -> Shade {
    let count = columns.len() * rows.len();
    let mut sum = [0; 3];
    for y in rows {
        for x in columns.clone() {
            for (total, part) in sum.iter_mut().zip(frame.pixel(x, y)) {
                *total += usize::from(part);
            }
        }
    }
    palette::nearest_shade(sum.map(|total| (total / count) as u8))
}

/// A frame at any size, each pixel the mean of those that it covers.
pub fn resampled(frame: &Frame, width: usize, height: usize) -> Bitmap {
    let covered = |index: usize, count: usize, side: usize| {
        let start = index * side / count;
        start..((index + 1) * side / count).max(start + 1)
    };
    let mut picture = Bitmap::new(width, height);
    for y in 0..height {
        for x in 0..width {
            let columns = covered(x, width, frame.width());
            let rows = covered(y, height, frame.height());
            picture.plot(
                Point::new(x as i64, y as i64),
                mean_shade(frame, columns, rows),
            );
        }
    }
    picture
}
