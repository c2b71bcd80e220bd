//! A view in pixels.

use super::canvas::{self, PAGE};
use super::{bars, shelf_picture};
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::machine::font::FONTS;
use crate::machine::frame::Frame;
use crate::shell::colours::{BLACK, CYAN, DARK_BLUE, DARK_GREY, WHITE, YELLOW};
use crate::shell::grid::{CELL, Grid};
use crate::shell::view::{Body, Choices, View};

/// Every display size divides the largest, so each is shown at a whole scale.
const SCREEN: Rect = Rect::at(Point::new(0, 0), 128, 128);
const MENU_BOX: Rect = Rect::at(Point::new(24, 32), 80, 62);
const MENU_ROW_HEIGHT: i64 = 10;

pub fn pixels(view: &View) -> Frame {
    let mut picture = match &view.body {
        Body::Page(grid) => canvas::page_of(grid),
        Body::Report(grid, frame) => report(grid, frame),
        Body::Game(game) => screen_of(game.frame).copy(Rect {
            bottom: SCREEN.bottom + CELL.y + 1,
            ..SCREEN
        }),
        Body::Shelf(rack) => shelf_picture::draw(rack),
    };
    if let Some(menu) = &view.menu {
        draw_menu(&mut picture, menu);
    }
    let columns = picture.width() / CELL.x as usize;
    let hints_top = match &view.body {
        Body::Page(grid) | Body::Report(grid, _) => (grid.size.rows as i64 - 1) * CELL.y,
        Body::Game(_) | Body::Shelf(_) => {
            // The black edge keeps the hints apart from a picture of the same colour.
            let top = picture.height() as i64 - CELL.y;
            picture.fill(
                Rect {
                    top: top - 1,
                    ..picture.bounds()
                },
                BLACK,
            );
            top
        }
    };
    if let Some(banner) = &view.banner {
        let band = bars::banner(banner, columns);
        canvas::paint(
            &mut picture,
            &band,
            hints_top - band.size.rows as i64 * CELL.y,
        );
    }
    canvas::paint(&mut picture, &bars::hints(view, columns), hints_top);
    Frame::from_shades(picture)
}

pub fn item_at(view: &View, point: Point) -> Option<usize> {
    match (&view.menu, &view.body) {
        (Some(menu), _) => (0..menu.names.len()).find(|&index| menu_row(index).contains(point)),
        (None, Body::Shelf(rack)) => shelf_picture::slot_at(rack, point),
        _ => None,
    }
}

fn screen_of(frame: &Frame) -> Bitmap {
    frame.resized(SCREEN.width() as usize, SCREEN.height() as usize)
}

fn report(grid: &Grid, frame: &Frame) -> Bitmap {
    let mut page = canvas::page_of(grid);
    let corner = Point::new(
        (PAGE.right - SCREEN.right) / 2,
        PAGE.bottom - SCREEN.bottom - 12,
    );
    let border = Rect::at(corner.moved(-1, -1), SCREEN.right + 2, SCREEN.bottom + 2);
    page.outline(border, DARK_GREY);
    page.draw(&screen_of(frame), corner, None);
    page
}

fn menu_row(index: usize) -> Rect {
    let corner = MENU_BOX
        .corner()
        .moved(3, 19 + index as i64 * MENU_ROW_HEIGHT);
    Rect::at(corner, MENU_BOX.width() - 6, MENU_ROW_HEIGHT - 1)
}

fn draw_menu(picture: &mut Bitmap, menu: &Choices) {
    // Halves each of a shade's three parts.
    let dimmed = |_, shade: u8| (shade >> 1) & 0b01_01_01;
    picture.blend(&picture.clone(), Point::default(), picture.bounds(), dimmed);
    let shadow = Rect::at(
        MENU_BOX.corner().moved(2, 2),
        MENU_BOX.width(),
        MENU_BOX.height(),
    );
    picture.fill(shadow, BLACK);
    picture.fill(MENU_BOX, DARK_BLUE);
    picture.outline(MENU_BOX, WHITE);
    let title: Vec<char> = menu.title.chars().collect();
    let left = (SCREEN.right - FONTS[2].width(&title)) / 2;
    FONTS[2].draw(picture, Point::new(left, MENU_BOX.top + 6), &title, CYAN);
    for (index, name) in menu.names.iter().enumerate() {
        let row = menu_row(index);
        let mut ink = WHITE;
        if index == menu.selected {
            ink = BLACK;
            picture.fill(row, YELLOW);
            canvas::write(picture, row.corner().moved(3, 2), "▶", ink);
        }
        canvas::write(picture, row.corner().moved(10, 2), name, ink);
    }
}
