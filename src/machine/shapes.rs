//! Lines, boxes, circles and flood fills. Each clips first, so it costs only the pixels drawn.

use super::bitmap::{Bitmap, Point, Rect};
use super::palette::Colour;

/// A circle this large or larger is not drawn.
const RADIUS_LIMIT: i64 = 512;

impl Bitmap {
    /// Draws the outermost pixels of `area`.
    pub fn outline(&mut self, area: Rect, colour: Colour) {
        let Rect {
            left,
            top,
            right,
            bottom,
        } = area;
        let width = right - left;
        let height = bottom - top;
        self.fill(Rect::at(Point::new(left, top), width, 1), colour);
        self.fill(Rect::at(Point::new(left, bottom - 1), width, 1), colour);
        self.fill(Rect::at(Point::new(left, top), 1, height), colour);
        self.fill(Rect::at(Point::new(right - 1, top), 1, height), colour);
    }

    pub fn line(&mut self, a: Point, b: Point, colour: Colour) {
        if a.x == b.x || a.y == b.y {
            return self.fill(Rect::between(a, b), colour);
        }
        let is_steep = (b.y - a.y).abs() > (b.x - a.x).abs();
        // From here on x is the longer axis.
        let orient = |p: Point| if is_steep { Point::new(p.y, p.x) } else { p };
        let a = orient(a);
        let b = orient(b);
        let (from, to) = if a.x <= b.x { (a, b) } else { (b, a) };
        let steps = (to.x - from.x) as f32;
        let rise = to.y - from.y;
        let edge = if is_steep {
            self.height()
        } else {
            self.width()
        } as i64;
        for x in from.x.max(0)..=to.x.min(edge - 1) {
            let climbed = (rise.unsigned_abs() * x.abs_diff(from.x)) as f32 / steps;
            let rounded = (f64::from(climbed) + 0.5) as i64;
            self.plot(
                orient(Point::new(x, from.y + rise.signum() * rounded)),
                colour,
            );
        }
    }

    pub fn circle(&mut self, centre: Point, radius: i64, is_filled: bool, colour: Colour) {
        if radius >= RADIUS_LIMIT {
            return;
        }
        let mut mirror = |dx: i64, dy: i64| {
            for dy in [dy, -dy] {
                let left = centre.moved(-dx, dy);
                let right = centre.moved(dx, dy);
                if is_filled {
                    self.fill(Rect::between(left, right), colour);
                } else {
                    self.plot(left, colour);
                    self.plot(right, colour);
                }
            }
        };
        let mut a = 0;
        let mut b = radius;
        let mut error = 1 - radius;
        mirror(radius, 0);
        // A filled circle gets its top and bottom from the loop, which a negative radius skips.
        if !is_filled {
            mirror(0, radius);
        }
        while a < b {
            if error >= 0 {
                b -= 1;
                error -= 2 * b;
            }
            a += 1;
            error += 2 * a + 1;
            mirror(a, b);
            mirror(b, a);
        }
    }

    /// Fills the four-connected area of one colour around `start`, a run of pixels at a time.
    pub fn flood(&mut self, start: Point, colour: Colour) {
        let Some(old) = self.get(start).filter(|&old| old != colour) else {
            return;
        };
        let bounds = self.bounds();
        let mut seeds = vec![start];
        while let Some(seed) = seeds.pop() {
            let (before, after) = self.row(seed.y, bounds.columns()).split_at(seed.x as usize);
            if after[0] != old {
                continue;
            }
            let is_old = |pixel: &&Colour| **pixel == old;
            let left = seed.x - before.iter().rev().take_while(is_old).count() as i64;
            let right = seed.x + after.iter().take_while(is_old).count() as i64;
            self.row_mut(seed.y, left..right).fill(colour);
            for y in [seed.y - 1, seed.y + 1] {
                if !bounds.rows().contains(&y) {
                    continue;
                }
                let mut x = left;
                for run in self.row(y, left..right).chunk_by(|a, b| a == b) {
                    if run[0] == old {
                        seeds.push(Point::new(x, y));
                    }
                    x += run.len() as i64;
                }
            }
        }
    }
}
