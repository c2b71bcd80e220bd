//! The shelf's boards and cartridges, which only a window shows.

use crate::graphics::colours::{
    BLACK, BROWN, DARK_GREY, DARK_RED, LIGHT_GREY, ORANGE, WHITE, YELLOW,
};
use crate::graphics::font::CELL;
use crate::graphics::{STRIPES, font, resampled};
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::shell::ui::view::{Content, Slot};

const BOARD: i64 = 4;
/// The selected cartridge is lifted this far off its board.
const LIFT: i64 = 3;
/// What a cartridge has besides its cover: the rim, and below it the label and the contacts.
const RIM: i64 = 3;
const FOOT: i64 = 19;

/// One slot's part of the case, with its cartridge or the outline of one.
pub fn slot(canvas: &mut Bitmap, area: Rect, slot: &Slot) {
    let floor = area.bottom - BOARD;
    canvas.fill(area, BROWN);
    canvas.fill(
        Rect {
            bottom: floor,
            ..area
        },
        BLACK,
    );
    canvas.fill(
        Rect {
            bottom: area.top + 1,
            ..area
        },
        DARK_RED,
    );
    canvas.fill(
        Rect {
            top: floor,
            bottom: floor + 1,
            ..area
        },
        ORANGE,
    );

    let room = (area.width() - 2 * RIM - 4).min(area.height() - BOARD - LIFT - RIM - FOOT - 2);
    let side = room.clamp(8, 128) / 8 * 8;
    let width = side + 2 * RIM;
    let height = side + RIM + FOOT;
    let corner = Point::new(area.left + (area.width() - width) / 2, floor - height);
    let shell = Rect::at(corner, width, height);
    match slot.content {
        Content::Empty => empty_slot(canvas, shell, slot),
        Content::Cartridge(_) => cartridge(canvas, shell, slot),
    }
}

fn cartridge(canvas: &mut Bitmap, shell: Rect, slot: &Slot) {
    let (lift, body, edge, contacts) = if slot.is_selected {
        (LIFT, WHITE, LIGHT_GREY, YELLOW)
    } else {
        (0, LIGHT_GREY, DARK_GREY, ORANGE)
    };
    let corner = shell.corner().moved(0, -lift);
    let part =
        |x: i64, y: i64, width: i64, height: i64| Rect::at(corner.moved(x, y), width, height);
    let width = shell.width();
    let height = shell.height();
    canvas.fill(part(1, 0, width - 2, height - 4), body);
    canvas.fill(part(0, 1, width, height - 6), body);
    canvas.fill(part(1, height - 5, width - 2, 1), edge);
    canvas.fill(part(4, height - 4, width - 8, 4), DARK_GREY);
    for x in (5..width - 5).step_by(3) {
        canvas.fill(part(x, height - 3, 1, 3), contacts);
    }
    let side = width - 2 * RIM;
    canvas.fill(part(RIM - 1, RIM - 1, side + 2, side + 2), edge);
    canvas.fill(part(RIM, RIM, side, side), BLACK);
    if let Content::Cartridge(Some(cover)) = slot.content {
        canvas.draw(
            &resampled(cover, side as usize, side as usize),
            corner.moved(RIM, RIM),
            None,
        );
    }
    let number = (slot.index + 1).to_string();
    let stripe_left = RIM + number.len() as i64 * CELL.x + 2;
    font::write(canvas, corner.moved(RIM, RIM + side + 3), &number, BLACK);
    let stripe = part(stripe_left, RIM + side + 5, width - RIM - stripe_left, 6);
    canvas.fill(stripe, STRIPES[slot.index % STRIPES.len()]);
}

fn empty_slot(canvas: &mut Bitmap, shell: Rect, slot: &Slot) {
    let area = Rect {
        bottom: shell.bottom - 2,
        ..shell
    };
    let ink = if slot.is_selected { YELLOW } else { DARK_GREY };
    for y in area.rows().step_by(2) {
        canvas.plot(Point::new(area.left, y), ink);
        canvas.plot(Point::new(area.right - 1, y), ink);
    }
    for x in area.columns().step_by(2) {
        canvas.plot(Point::new(x, area.top), ink);
        canvas.plot(Point::new(x, area.bottom - 1), ink);
    }
    let middle = area.corner().moved(area.width() / 2, area.width() / 2);
    canvas.fill(Rect::at(middle.moved(-5, -1), 10, 2), ink);
    canvas.fill(Rect::at(middle.moved(-1, -5), 2, 10), ink);
    let number = (slot.index + 1).to_string();
    font::write(
        canvas,
        Point::new(area.left + RIM, area.bottom - CELL.y - 1),
        &number,
        ink,
    );
}
