//! A grid of small pictures with their names, which scrolls to keep one of them in view.

use std::cell::Cell;

use super::{Area, Art, Dots, Size, View, cell_at};
use crate::graphics::colours::{BLACK, DARK_BLUE, GREEN, LIGHT_GREY, NIGHT, WHITE, YELLOW};
use crate::graphics::font::CELL;
use crate::machine::bitmap::{Bitmap, Point};
use crate::shell::input::Stroke;
use crate::typography::clipped;

/// The room of one item, with the gap to its right and below it.
const ITEM: Size = Size {
    columns: 13,
    rows: 7,
};
const PICTURE: Size = Size {
    columns: 8,
    rows: 5,
};

pub struct Thumbnail {
    pub shades: Bitmap,
    pub name: String,
    pub number: Option<u8>,
}

/// Remembers how the grid was last drawn, which is what keys and the pointer go by.
#[derive(Default)]
pub struct Thumbnails {
    area: Cell<Option<Area>>,
    first_row: Cell<usize>,
}

/// The picture, enlarged by a whole number or else shrunk, to fit a square.
fn fitted(shades: &Bitmap, side: usize) -> Bitmap {
    let longest = shades.width().max(shades.height()).max(1);
    let side = if longest <= side {
        side / longest * longest
    } else {
        side
    };
    let [width, height] =
        [shades.width(), shades.height()].map(|length| (length * side / longest).max(1));
    let mut fitted = Bitmap::new(width, height);
    let source = |at: i64| at * longest as i64 / side as i64;
    for y in fitted.bounds().rows() {
        for x in fitted.bounds().columns() {
            fitted.plot(
                Point::new(x, y),
                shades
                    .get(Point::new(source(x), source(y)))
                    .unwrap_or(BLACK),
            );
        }
    }
    fitted
}

impl Thumbnails {
    /// How many items fit across and down.
    fn size(&self) -> Size {
        let room = self.area.get().map_or(ITEM, |area| area.size);
        Size {
            columns: (room.columns / ITEM.columns).max(1),
            rows: ((room.rows + 1) / ITEM.rows).max(1),
        }
    }

    /// The index that a key leads to from `index`, if it is one that moves.
    pub fn after(&self, stroke: Stroke, index: usize, count: usize) -> Option<usize> {
        let columns = self.size().columns;
        let moved = match stroke {
            Stroke::Left => index.saturating_sub(1),
            Stroke::Right => index + 1,
            Stroke::Up => index.checked_sub(columns).unwrap_or(index),
            Stroke::Down => index + columns,

            Stroke::Home => 0,
            Stroke::End => count,
            _ => return None,
        };
        Some(moved.min(count.checked_sub(1)?))
    }

    /// The index at a point, which may be past the last item. Above and below the grid are the rows
    /// that come next.
    pub fn index_near(&self, point: Point) -> Option<usize> {
        let (area, size, (column, row)) = (self.area.get()?, self.size(), cell_at(point));
        let row = match row.checked_sub(area.top) {
            Some(row) => self.first_row.get() + (row / ITEM.rows).min(size.rows),
            None => self.first_row.get().saturating_sub(1),
        };
        Some(
            row * size.columns
                + (column.saturating_sub(area.left) / ITEM.columns).min(size.columns - 1),
        )
    }

    pub fn index_at(&self, point: Point, count: usize) -> Option<usize> {
        let (area, size) = (self.area.get()?, self.size());
        let grid = Area::new(
            area.left,
            area.top,
            size.columns * ITEM.columns,
            size.rows * ITEM.rows,
        );
        self.index_near(point)
            .filter(|&index| index < count && grid.in_pixels().contains(point))
    }

    /// `target` is where the selected item is being dragged to.
    pub fn draw(
        &self,
        view: &mut View,
        area: Area,
        count: usize,
        (selected, target): (usize, Option<usize>),
        item: impl Fn(usize) -> Thumbnail,
    ) {
        self.area.set(Some(area));
        let Size { columns, rows } = self.size();
        let (followed, all_rows) = (
            target.unwrap_or(selected) / columns,
            count.div_ceil(columns),
        );
        let first = self.first_row.get().min(all_rows.saturating_sub(rows));
        let first = first.clamp(followed.saturating_sub(rows - 1), followed);
        self.first_row.set(first);
        for (place, index) in (first * columns..count).take(columns * rows).enumerate() {
            let (left, top) = (
                area.left + place % columns * ITEM.columns,
                area.top + place / columns * ITEM.rows,
            );
            let card = Area::new(left, top, ITEM.columns - 1, ITEM.rows - 1);
            let Thumbnail {
                shades,
                name,
                number,
            } = item(index);
            let (ink, paper) = match index {
                _ if index == selected => (BLACK, YELLOW),
                _ if Some(index) == target => (BLACK, GREEN),
                _ => (WHITE, DARK_BLUE),
            };
            let label = card.row(PICTURE.rows);
            view.page
                .fill_area(card, if paper == DARK_BLUE { NIGHT } else { paper });
            view.page.fill_area(label, paper);
            view.page
                .write(left, label.top, &clipped(&name, card.size.columns), ink);
            if let Some(number) = number {
                view.page.write(left, top, &number.to_string(), ink);
            }
            if name.chars().count() > card.size.columns {
                view.tips.push((card, name));
            }
            // A terminal's cell holds two dots, one above the other.
            let scale = if view.has_pixels {
                Point::new(1, 1)
            } else {
                Point::new(CELL.x, CELL.y / 2)
            };
            let shades = fitted(&shades, PICTURE.columns * (CELL.x / scale.x) as usize);
            let dots = Dots {
                shades,
                scale,
                has_grid: false,
                marks: Vec::new(),
            };
            view.art.push((
                Area {
                    left: left + 3,
                    top,
                    size: PICTURE,
                },
                Art::Dots(dots),
            ));
        }
        let edge = area.right().saturating_sub(1);
        if first > 0 {
            view.page.write(edge, area.top, "↑", LIGHT_GREY);
        }
        if first + rows < all_rows {
            view.page
                .write(edge, area.bottom().saturating_sub(1), "↓", LIGHT_GREY);
        }
    }
}
