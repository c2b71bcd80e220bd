//! What the tools do to a bitmap, whose cells are a picture's pixels or a map's tiles.

use crate::machine::bitmap::{Bitmap, Point, Rect};

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Tool {
    #[default]
    Pencil,
    Eraser,
    Fill,
    Line,
    Box,
    Circle,
    Picker,
    Select,
    Move,
    /// Gives the ink to every cell that is like the one clicked.
    Replace,
    /// Changes no cell, and leaves the click to the tab.
    Marker,
}

impl Tool {
    /// Whether the tool needs two points, which with the keyboard means two presses.
    pub fn needs_two_points(self) -> bool {
        matches!(
            self,
            Self::Line | Self::Box | Self::Circle | Self::Select | Self::Move
        )
    }

    /// Draws with the machine's own shapes, along the points that the cursor has passed.
    pub fn draw(self, pixels: &mut Bitmap, path: &[Point], ink: u8, is_solid: bool) {
        let (Some(&first), Some(&last)) = (path.first(), path.last()) else {
            return;
        };
        match self {
            Self::Pencil | Self::Eraser => {
                let ink = if self == Self::Eraser { 0 } else { ink };
                pixels.plot(first, ink);
                for pair in path.windows(2) {
                    pixels.line(pair[0], pair[1], ink);
                }
            }
            Self::Fill => pixels.flood(last, ink),
            Self::Line => pixels.line(first, last, ink),
            Self::Box if is_solid => pixels.fill(Rect::between(first, last), ink),
            Self::Box => pixels.outline(Rect::between(first, last), ink),
            Self::Circle => {
                let radius = ((last.x - first.x).pow(2) + (last.y - first.y).pow(2)).isqrt();
                pixels.circle(first, radius, is_solid, ink);
            }
            Self::Replace => {
                let (old, all) = (pixels.get(last), pixels.clone());
                pixels.blend(&all, Point::default(), all.bounds(), |_, cell| {
                    if Some(cell) == old { ink } else { cell }
                });
            }
            Self::Picker | Self::Select | Self::Move | Self::Marker => {}
        }
    }
}

/// A piece that is lifted off its picture, so that it can move without wiping out what it passes.
#[derive(Clone)]
pub struct Floating {
    pub under: Bitmap,
    pub piece: Bitmap,
    pub corner: Point,
}

impl Floating {
    pub fn lifted(pixels: &Bitmap, area: Rect) -> Self {
        let mut under = pixels.clone();
        under.fill(area, 0);
        Self {
            under,
            piece: pixels.copy(area),
            corner: area.corner(),
        }
    }

    pub fn area(&self) -> Rect {
        Rect::at(
            self.corner,
            self.piece.width() as i64,
            self.piece.height() as i64,
        )
    }

    pub fn flattened(&self) -> Bitmap {
        let mut pixels = self.under.clone();
        pixels.draw(&self.piece, self.corner, Some(0));
        pixels
    }
}

/// `source` says where each pixel of the result comes from.
fn rearranged(
    old: &Bitmap,
    width: usize,
    height: usize,
    source: impl Fn(i64, i64) -> Point,
) -> Bitmap {
    let mut new = Bitmap::new(width, height);
    for y in 0..height as i64 {
        for x in 0..width as i64 {
            new.plot(Point::new(x, y), old.get(source(x, y)).unwrap_or(0));
        }
    }
    new
}

pub fn flipped_across(old: &Bitmap) -> Bitmap {
    rearranged(old, old.width(), old.height(), |x, y| {
        Point::new(old.bounds().right - 1 - x, y)
    })
}

pub fn flipped_down(old: &Bitmap) -> Bitmap {
    rearranged(old, old.width(), old.height(), |x, y| {
        Point::new(x, old.bounds().bottom - 1 - y)
    })
}

/// A quarter turn clockwise.
pub fn turned(old: &Bitmap) -> Bitmap {
    rearranged(old, old.height(), old.width(), |x, y| {
        Point::new(y, old.bounds().bottom - 1 - x)
    })
}

/// For the clipboard: a line for each row, and for each cell its character in `alphabet`.
pub fn to_text(piece: &Bitmap, alphabet: &[u8]) -> String {
    let spell = |row: &[u8]| {
        String::from_iter(
            row.iter()
                .map(|&cell| char::from(alphabet[usize::from(cell)]))
                .chain(['\n']),
        )
    };
    piece.pixels().chunks(piece.width()).map(spell).collect()
}

/// The reverse of [`to_text`]. `None` unless the text is a box of at most `largest` cells a side.
pub fn from_text(text: &str, alphabet: &str, largest: usize) -> Option<Bitmap> {
    let (width, height) = (text.lines().next()?.len(), text.lines().count());
    if !(1..=largest).contains(&width)
        || height > largest
        || text.lines().any(|row| row.len() != width)
    {
        return None;
    }
    let mut piece = Bitmap::new(width, height);
    for (y, row) in (0..).zip(text.lines()) {
        for (x, character) in (0..).zip(row.chars()) {
            piece.plot(Point::new(x, y), alphabet.find(character)? as u8);
        }
    }
    Some(piece)
}
