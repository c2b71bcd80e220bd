//! Draws text on a layer, for TEXT, PRINT and INPUT.

use super::bitmap::{Point, Rect};
use super::font::Font;
use super::layer::Layer;
use super::palette::Colour;

/// For each kind of outline, the offsets at which the text is first drawn in the border colour.
pub const OUTLINES: [&[(i64, i64)]; 4] = [
    &[],
    &[(0, 1)],
    &[(0, 1), (0, -1), (1, 0), (-1, 0)],
    &[
        (0, 1),
        (0, -1),
        (1, 0),
        (-1, 0),
        (1, 1),
        (1, -1),
        (-1, 1),
        (-1, -1),
    ],
];

impl Layer {
    pub fn draw_text(&mut self, at: Point, text: &[char], outline: &[(i64, i64)]) {
        for &(dx, dy) in outline {
            self.write(at.moved(dx, dy), text, self.border);
        }
        if self.clears_behind_text {
            self.draw_on_background(at, text);
        } else {
            self.write(at, text, self.pen);
        }
    }

    fn write(&mut self, at: Point, text: &[char], colour: Colour) {
        self.font.draw(self.canvas(), at, text, colour);
    }

    fn fill(&mut self, area: Rect, colour: Colour) {
        self.canvas().fill(area, colour);
    }

    /// Draws text over the background colour, and returns the position just after it.
    fn draw_on_background(&mut self, at: Point, text: &[char]) -> Point {
        let width = self.font.width(text);
        self.fill(Rect::at(at, width, self.font.line_height), self.background);
        self.write(at, text, self.pen);
        at.moved(width, 0)
    }

    /// Prints at the cursor, wrapping and scrolling.
    pub fn print(&mut self, text: &[char], ends_line: bool) {
        let edge = self.bitmap.width() as i64;
        let rows = Rows {
            font: self.font,
            rest: Some(text),
            x: self.cursor.x,
            edge,
        };
        // Scrolling once for all rows gives the same picture as once a row, at a bounded cost.
        self.make_room(rows.clone().count() as i64);
        for (index, row) in rows.enumerate() {
            if index > 0 {
                self.next_line();
            }
            self.cursor = self.draw_on_background(self.cursor, row);
        }
        if ends_line || self.cursor.x >= edge {
            self.next_line();
        }
    }

    fn next_line(&mut self) {
        self.cursor = Point::new(0, self.cursor.y + self.font.line_height);
    }

    /// Scrolls until `rows` rows fit, starting at the cursor's row.
    fn make_room(&mut self, rows: i64) {
        let bounds = self.bitmap.bounds();
        let excess = self.cursor.y + rows * self.font.line_height - bounds.bottom;
        if excess > 0 {
            let background = self.background;
            self.canvas().scroll(bounds, 0, -excess, Some(background));
            self.cursor.y -= excess;
        }
    }

    fn cursor_block(&self) -> Rect {
        Rect::at(self.cursor, self.font.advance(' '), self.font.line_height)
    }

    pub fn show_cursor(&mut self) {
        self.fill(self.cursor_block(), self.pen);
    }

    /// Shows a typed key at the cursor.
    pub fn echo(&mut self, key: char) {
        self.make_room(1);
        self.cursor = self.draw_on_background(self.cursor, &[key]);
        self.show_cursor();
    }

    /// Erases `key`, the last key echoed.
    pub fn erase_echo(&mut self, key: char) {
        let old_cursor = self.cursor_block();
        self.cursor.x -= self.font.advance(key);
        self.fill(
            Rect {
                left: self.cursor.x,
                ..old_cursor
            },
            self.background,
        );
        self.show_cursor();
    }

    /// Hides the cursor, and goes to the next line.
    pub fn end_typed_line(&mut self) {
        self.fill(self.cursor_block(), self.background);
        self.print(&[], true);
    }
}

/// The rows that PRINT breaks a text into.
#[derive(Clone)]
struct Rows<'a> {
    font: &'a Font,
    rest: Option<&'a [char]>,
    x: i64,
    edge: i64,
}

impl<'a> Iterator for Rows<'a> {
    type Item = &'a [char];

    fn next(&mut self) -> Option<&'a [char]> {
        let text = self.rest.take()?;
        let mut x = std::mem::take(&mut self.x);
        for (index, &character) in text.iter().enumerate() {
            let advance = self.font.advance(character);
            let is_break = matches!(character, '\n' | '\r');
            // A row's first glyph is drawn even if it is too wide, or the text would never end.
            if is_break || (x > 0 && advance > 0 && x + advance > self.edge) {
                self.rest = Some(&text[index + usize::from(is_break)..]);
                return Some(&text[..index]);
            }
            x += advance;
        }
        Some(text)
    }
}
