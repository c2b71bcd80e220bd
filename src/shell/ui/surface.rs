//! What the shell is shown on.

use super::grid::Size;
use crate::graphics::font::CELL;
use crate::machine::bitmap::Point;

/// Text is as large as this on a display of density 1, where the window has room.
const USUAL_SCALE: f64 = 2.0;
/// The smallest canvas that every screen fits on, and a size beyond which none gains anything.
const SMALLEST_CANVAS: Point = Point::new(280, 240);
const LARGEST_CANVAS: Point = Point::new(1280, 720);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Surface {
    Window(Window),
    Terminal(Size),
}

/// The size of a window, or of a page's stage, in the display's own pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Window {
    pub width: i64,
    pub height: i64,
    /// How many of those make one pixel of the canvas, on which the shell draws its text.
    pub scale: i64,
}

impl Window {
    /// Width and height, in the desktop's units.
    pub const USUAL_SIZE: [u16; 2] = [960, 720];

    /// Text keeps its size as the window grows, so a larger one shows more.
    pub fn new(width: u32, height: u32, density: f64) -> Self {
        let width = i64::from(width.clamp(1, 16384));
        let height = i64::from(height.clamp(1, 16384));
        let largest = (width / SMALLEST_CANVAS.x).min(height / SMALLEST_CANVAS.y);
        let smallest = ((width - 1) / LARGEST_CANVAS.x).min((height - 1) / LARGEST_CANVAS.y) + 1;
        let usual = (USUAL_SCALE * density).round() as i64;
        Self {
            width,
            height,
            scale: usual.max(smallest).min(largest).max(1),
        }
    }
}

impl Default for Surface {
    fn default() -> Self {
        let [width, height] = Window::USUAL_SIZE;
        Self::Window(Window::new(width.into(), height.into(), 1.0))
    }
}

impl Surface {
    pub fn has_pixels(self) -> bool {
        matches!(self, Self::Window(_))
    }

    pub fn cells(self) -> Size {
        match self {
            Self::Window(window) => Size {
                columns: (window.width / window.scale / CELL.x) as usize,
                rows: (window.height / window.scale / CELL.y) as usize,
            },
            Self::Terminal(size) => size,
        }
    }

    /// Converts a point from the display's pixels to the canvas's.
    pub fn on_canvas(self, point: Point) -> Point {
        match self {
            Self::Window(Window { scale, .. }) => {
                Point::new(point.x.div_euclid(scale), point.y.div_euclid(scale))
            }
            Self::Terminal(_) => point,
        }
    }
}
