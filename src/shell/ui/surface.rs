//! What the shell is shown on.

use super::grid::Size;
use crate::graphics::font::CELL;
use crate::machine::bitmap::Point;

/// Text is as large as this on a display of density 1, where the window has room.
const USUAL_SCALE: f64 = 2.0;
/// In the text's pixels: the room that every screen is laid out for, and more than any needs.
const LEAST_ROOM: Point = Point::new(280, 240);
const MOST_ROOM: Point = Point::new(1280, 720);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Surface {
    Window(Window),
    Terminal(Size),
}

/// In the display's own pixels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Window {
    pub width: i64,
    pub height: i64,
    /// How many of them make one pixel of text.
    pub scale: i64,
}

impl Window {
    /// Width and height, in the desktop's units.
    pub const USUAL_SIZE: [u16; 2] = [960, 720];

    /// Text keeps its size as the window grows, so a larger one shows more.
    pub fn new(width: u32, height: u32, density: f64) -> Self {
        let width = i64::from(width.clamp(1, 16384));
        let height = i64::from(height.clamp(1, 16384));
        let largest = (width / LEAST_ROOM.x).min(height / LEAST_ROOM.y);
        let smallest = ((width - 1) / MOST_ROOM.x).min((height - 1) / MOST_ROOM.y) + 1;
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

    /// A host's point in the pixels of the cells.
    pub fn coarse(self, point: Point) -> Point {
        match self {
            Self::Window(Window { scale, .. }) => {
                Point::new(point.x.div_euclid(scale), point.y.div_euclid(scale))
            }
            Self::Terminal(_) => point,
        }
    }
}
