//! A view in pixels.

use super::ornaments;
use crate::graphics::colours::{BLACK, DARK_GREY};
use crate::graphics::font::CELL;
use crate::graphics::resampled;
use crate::graphics::{font, logo};
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::machine::frame::Frame;
use crate::machine::palette::Shade;
use crate::shell::ui::view::{PICTURE_BORDER, PICTURE_STEP};
use crate::shell::ui::{Art, Dots, Grid, View, Window};

/// Every display size divides the largest, so each is shown at a whole scale.
const LARGEST_DISPLAY: i64 = 128;
/// In a larger window a game is not worth drawing finer than the text.
const MOST_FINE_PIXELS: i64 = 2_400_000;
/// Smaller dots would be more grid than colour.
const FINEST_GRID: i64 = 6;
/// No shade: it marks where a game shows through.
const SEE_THROUGH: u8 = 0xff;

/// The frame is the window's size, or a whole fraction of that.
pub fn pixels(view: &View, window: Window) -> Frame {
    let mut canvas = Bitmap::new(
        (window.width / window.scale) as usize,
        (window.height / window.scale) as usize,
    );
    paint(&mut canvas, &view.page, Point::default());
    let mut game = None;
    for (area, art) in &view.art {
        let area = area.in_pixels();
        match art {
            Art::Dots(dots) => draw_dots(&mut canvas, area, dots),
            Art::Picture(frame) => match fine_side(area, frame, window) {
                Some(side) => {
                    let place = centred(area, side, side);
                    canvas.outline(centred(area, side + 2, side + 2), DARK_GREY);
                    canvas.fill(place, SEE_THROUGH);
                    game = Some((*frame, enlarged(place, window)));
                }
                None => draw_fitted(&mut canvas, area, frame),
            },
            Art::Logo => logo(&mut canvas, area),
            Art::Niche(niche) => ornaments::niche(&mut canvas, area, niche),
            Art::Game(shown) => match fine_place(area, window) {
                Some(place) => {
                    canvas.fill(area, SEE_THROUGH);
                    game = Some((shown.frame, place));
                }
                None => draw_game(&mut canvas, area, shown.frame),
            },
        }
    }
    if view.is_dimmed {
        dim(&mut canvas);
    }
    for (area, grid) in &view.overlays {
        paint(&mut canvas, grid, area.in_pixels().corner());
    }
    match game {
        Some((frame, place)) => {
            let mut screen = frame.resized(place.width() as usize, place.height() as usize);
            if view.is_dimmed {
                dim(&mut screen);
            }
            Frame::from_shades(over_game(&canvas, window, &screen, place.corner()))
        }
        None => Frame::from_shades(canvas),
    }
}

/// Cells at the canvas's edge are stretched to reach it.
fn paint(canvas: &mut Bitmap, grid: &Grid, corner: Point) {
    let bounds = canvas.bounds();
    for (y, row) in (0..).zip(grid.rows()) {
        for (x, tile) in (0..).zip(row) {
            let mut cell = Rect::at(corner.moved(x * CELL.x, y * CELL.y), CELL.x, CELL.y);
            if cell.right + CELL.x > bounds.right {
                cell.right = bounds.right;
            }
            if cell.bottom + CELL.y > bounds.bottom {
                cell.bottom = bounds.bottom;
            }
            canvas.fill(cell, tile.paper);
            if tile.character != ' ' {
                font::draw(canvas, cell.corner(), tile.character, tile.ink);
            }
        }
    }
}

fn centred(area: Rect, width: i64, height: i64) -> Rect {
    let corner = area
        .corner()
        .moved((area.width() - width) / 2, (area.height() - height) / 2);
    Rect::at(corner, width, height)
}

fn picture_room(area: Rect) -> i64 {
    area.width().min(area.height()) - PICTURE_BORDER as i64
}

/// The side of a large picture whose scale is whole only in the window's own pixels.
fn fine_side(area: Rect, frame: &Frame, window: Window) -> Option<i64> {
    let step = PICTURE_STEP as i64;
    let side = picture_room(area) / step * step;
    let width = frame.width() as i64;
    let is_worth_it = side > width
        && side % width != 0
        && side * window.scale % width == 0
        && window.width * window.height <= MOST_FINE_PIXELS;
    is_worth_it.then_some(side)
}

/// From the text's pixels to the window's.
fn enlarged(area: Rect, Window { scale, .. }: Window) -> Rect {
    let corner = Point::new(area.left * scale, area.top * scale);
    Rect::at(corner, area.width() * scale, area.height() * scale)
}

/// At a whole scale if there is room, and else shrunk, in a thin border.
fn draw_fitted(canvas: &mut Bitmap, area: Rect, frame: &Frame) {
    let room = picture_room(area);
    let whole = room / frame.width() as i64 * frame.width() as i64;
    let side = if whole > 0 { whole } else { room };
    if side > 0 {
        let picture = if whole > 0 {
            frame.resized(side as usize, side as usize)
        } else {
            resampled(frame, side as usize, side as usize)
        };
        canvas.outline(centred(area, side + 2, side + 2), DARK_GREY);
        canvas.draw(&picture, centred(area, side, side).corner(), None);
    }
}

fn draw_dots(canvas: &mut Bitmap, area: Rect, dots: &Dots) {
    let scale = dots.scale;
    let enlarged = |part: Rect| {
        Rect::at(
            Point::new(part.left * scale.x, part.top * scale.y),
            part.width() * scale.x,
            part.height() * scale.y,
        )
    };
    let Some(whole) = enlarged(dots.shades.bounds()).overlap(Rect::at(
        Point::default(),
        area.width(),
        area.height(),
    )) else {
        return;
    };
    let mut picture = Bitmap::new(whole.width() as usize, whole.height() as usize);
    let has_grid = dots.has_grid && scale.x >= FINEST_GRID;
    picture.clear(DARK_GREY);
    for y in dots.shades.bounds().rows() {
        for (x, &shade) in (0..).zip(dots.shades.row(y, dots.shades.bounds().columns())) {
            let corner = Point::new(x * scale.x, y * scale.y);
            picture.fill(
                Rect::at(
                    corner,
                    scale.x - i64::from(has_grid),
                    scale.y - i64::from(has_grid),
                ),
                shade,
            );
        }
    }
    for &(part, shade) in &dots.marks {
        let part = enlarged(part);
        picture.outline(
            Rect::at(
                part.corner().moved(-2, -2),
                part.width() + 3,
                part.height() + 3,
            ),
            BLACK,
        );
        picture.outline(
            Rect::at(
                part.corner().moved(-1, -1),
                part.width() + 1,
                part.height() + 1,
            ),
            shade,
        );
        if scale.x >= FINEST_GRID {
            picture.outline(part, shade);
        }
    }
    canvas.outline(
        Rect::at(
            area.corner().moved(-1, -1),
            whole.width() + 2,
            whole.height() + 2,
        ),
        DARK_GREY,
    );
    canvas.draw(&picture, area.corner(), None);
}

fn game_side(area: Rect) -> i64 {
    (area.width().min(area.height()) / LARGEST_DISPLAY).max(1) * LARGEST_DISPLAY
}

fn draw_game(canvas: &mut Bitmap, area: Rect, frame: &Frame) {
    let side = game_side(area);
    let screen = frame.resized(side as usize, side as usize);
    canvas.draw(&screen, centred(area, side, side).corner(), None);
}

/// Where a game goes in the window's own pixels, if it is larger there than in the text's.
fn fine_place(area: Rect, window: Window) -> Option<Rect> {
    let fine = enlarged(area, window);
    let side = game_side(fine);
    let is_worth_it =
        side > game_side(area) * window.scale && window.width * window.height <= MOST_FINE_PIXELS;
    is_worth_it.then(|| centred(fine, side, side))
}

/// The canvas enlarged to the window, with the game's screen where that shows through.
fn over_game(canvas: &Bitmap, window: Window, screen: &Bitmap, corner: Point) -> Bitmap {
    let scale = window.scale as usize;
    let mut fine = Bitmap::new(canvas.width() * scale, canvas.height() * scale);
    fine.draw(screen, corner, None);
    let columns = fine.bounds().columns();
    for y in fine.bounds().rows() {
        let coarse = canvas.row(y / window.scale, canvas.bounds().columns());
        let row = fine.row_mut(y, columns.clone());
        let mut x = 0;
        for run in coarse.chunk_by(|a, b| a == b) {
            if run[0] != SEE_THROUGH {
                row[x..][..run.len() * scale].fill(run[0]);
            }
            x += run.len() * scale;
        }
    }
    fine
}

fn dim(canvas: &mut Bitmap) {
    // Halves each of a shade's three parts.
    let halved = |shade: Shade| (shade >> 1) & 0b01_01_01;
    let bounds = canvas.bounds();
    for y in bounds.rows() {
        for shade in canvas.row_mut(y, bounds.columns()) {
            if *shade != SEE_THROUGH {
                *shade = halved(*shade);
            }
        }
    }
}
