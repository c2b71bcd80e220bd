//! Draws a view in pixels, as the layers that a window or a page shows.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::quality::FixedState;

use super::ornaments;
use crate::graphics::colours::{BLACK, DARK_GREY};
use crate::graphics::font::{self, CELL};
use crate::graphics::layers::{DIMMED, Layer, Layers, TRANSPARENT};
use crate::graphics::{logo, resampled};
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::machine::frame::Frame;
use crate::shell::ui::view::{Content, PICTURE_BORDER, PICTURE_STEP};
use crate::shell::ui::{Art, Dots, Grid, View, Window};

/// Every display size divides the largest, so each is shown at a whole scale.
const LARGEST_DISPLAY: i64 = 128;
/// Dots smaller than this get no grid, which would hide their colours.
const SMALLEST_DOT_WITH_GRID: i64 = 6;

/// Draws again only the layers that have changed.
pub fn update_layers(layers: &mut Layers, view: &View, window: Window) {
    let fingerprint = canvas_fingerprint(view, window);
    if layers.canvas.fingerprint != fingerprint {
        layers.canvas = Layer {
            pixels: canvas(view, window),
            corner: Point::default(),
            scale: window.scale,
            fingerprint,
        };
    }
    let Some((frame, place)) = large_picture(view, window) else {
        return layers.picture = Layer::default();
    };
    let fingerprint = FixedState::default().hash_one((frame.contents(), place, view.is_dimmed));
    if layers.picture.fingerprint != fingerprint {
        let mut pixels = frame.resized(frame.width(), frame.height());
        if view.is_dimmed {
            dim(&mut pixels);
        }
        layers.picture = Layer {
            pixels,
            corner: place.corner(),
            scale: place.width() / frame.width() as i64,
            fingerprint,
        };
    }
}

/// The frame that gets a layer of its own, and its place in the window's pixels.
fn large_picture<'a>(view: &View<'a>, window: Window) -> Option<(&'a Frame, Rect)> {
    view.art.iter().find_map(|(area, art)| match art {
        Art::Game(game) => {
            let room = enlarged(area.in_pixels(), window);
            let side = (room.width().min(room.height()) / LARGEST_DISPLAY).max(1) * LARGEST_DISPLAY;
            Some((game.frame, centred(room, side, side)))
        }
        Art::Picture(frame) => {
            let place = large_place(area.in_pixels(), frame, window)?;
            Some((*frame, enlarged(place, window)))
        }
        _ => None,
    })
}

/// The page of text, unless a game hides it. Skipping it keeps a game's cost the same in any window.
fn visible_page<'a>(view: &'a View) -> Option<&'a Grid> {
    let mut art = view.art.iter();
    let is_hidden = art.any(|(area, art)| matches!(art, Art::Game(_)) && area.size == view.size());
    (!is_hidden).then_some(&view.page)
}

/// Differs for views whose canvases differ, and takes far less time than drawing one.
fn canvas_fingerprint(view: &View, window: Window) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    (window, visible_page(view), view.is_dimmed, &view.overlays).hash(&mut hasher);
    for (area, art) in &view.art {
        (area, std::mem::discriminant(art)).hash(&mut hasher);
        match art {
            Art::Picture(frame) => frame.contents().hash(&mut hasher),
            Art::Dots(dots) => dots.hash(&mut hasher),
            Art::Bitmap(pixels) => pixels.hash(&mut hasher),
            Art::Game(_) | Art::Logo => {}
            Art::Slot(slot) => {
                let cover = match slot.content {
                    Content::Empty => None,
                    Content::Cartridge(cover) => Some(cover.map(Frame::contents)),
                };
                (slot.index, cover, slot.is_selected).hash(&mut hasher);
            }
        }
    }
    hasher.finish()
}

fn canvas(view: &View, window: Window) -> Bitmap {
    let mut canvas = Bitmap::new(
        (window.width / window.scale) as usize,
        (window.height / window.scale) as usize,
    );
    if let Some(page) = visible_page(view) {
        paint(&mut canvas, page, Point::default());
    }
    for (area, art) in &view.art {
        let area = area.in_pixels();
        match art {
            Art::Dots(dots) => draw_dots(&mut canvas, area, dots),
            Art::Picture(frame) => match large_place(area, frame, window) {
                Some(place) => {
                    let side = place.width() + 2;
                    canvas.outline(centred(area, side, side), DARK_GREY);
                    canvas.fill(place, TRANSPARENT);
                }
                None => draw_fitted(&mut canvas, area, frame),
            },
            Art::Bitmap(pixels) => canvas.blend(pixels, area.corner(), area, |_, shade| shade),
            Art::Logo => logo(&mut canvas, area),
            Art::Slot(slot) => ornaments::slot(&mut canvas, area, slot),
            Art::Game(_) => canvas.fill(area, TRANSPARENT),
        }
    }
    if view.is_dimmed {
        dim(&mut canvas);
    }
    for (area, grid) in &view.overlays {
        paint(&mut canvas, grid, area.in_pixels().corner());
    }
    canvas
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

/// Where a picture goes on the canvas, if it can be larger at a scale that is whole only in the
/// window's pixels.
fn large_place(area: Rect, frame: &Frame, window: Window) -> Option<Rect> {
    let step = PICTURE_STEP as i64;
    let side = picture_room(area) / step * step;
    let width = frame.width() as i64;
    let needs_layer = side > width && side % width != 0 && side * window.scale % width == 0;
    needs_layer.then(|| centred(area, side, side))
}

/// From the canvas's pixels to the window's.
fn enlarged(area: Rect, Window { scale, .. }: Window) -> Rect {
    let corner = Point::new(area.left * scale, area.top * scale);
    Rect::at(corner, area.width() * scale, area.height() * scale)
}

/// Draws a frame in a thin border: at a whole scale if there is room, and else shrunk.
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
    let has_grid = dots.has_grid && scale.x >= SMALLEST_DOT_WITH_GRID;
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
        if scale.x >= SMALLEST_DOT_WITH_GRID {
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

fn dim(pixels: &mut Bitmap) {
    let bounds = pixels.bounds();
    for y in bounds.rows() {
        for pixel in pixels.row_mut(y, bounds.columns()) {
            *pixel |= DIMMED;
        }
    }
}
