//! What a PNG cartridge and a shop's cover look like.

use crate::capture::png::Picture;
use crate::cartridge::Cartridge;
use crate::graphics::colours::{BLACK, DARK_GREY, LIGHT_GREY, NIGHT, WHITE, YELLOW};
use crate::graphics::font::CELL;
use crate::graphics::{font, logo};
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::machine::frame::Frame;
use crate::typography::{clipped, wrap};

const WHOLE: Rect = Rect::at(Point::new(0, 0), 320, 440);
const BODY: Rect = Rect::at(Point::new(12, 12), 296, 392);
const LABEL: Rect = Rect::at(Point::new(26, 44), 268, 336);
const COVER: Rect = Rect::at(Point::new(32, 50), 256, 256);
const BOARD: Rect = Rect::at(Point::new(40, 404), 240, 24);
const TITLE: Rect = Rect::at(Point::new(32, 309), 256, 24);
const SCALE: usize = 2;

/// The size that itch.io asks for.
const SHOP: Rect = Rect::at(Point::new(0, 0), 630, 500);
/// A whole multiple of the usual screens, of 64 and 128 pixels.
const SHOP_COVER: Rect = Rect::at(Point::new(123, 24), 384, 384);
const SHOP_TITLE: Rect = Rect::at(Point::new(15, 430), 600, 48);

pub fn of(cartridge: &Cartridge, cover: &Frame) -> Picture {
    let mut canvas = Bitmap::new(WHOLE.width() as usize, WHOLE.height() as usize);
    canvas.clear(NIGHT);
    draw_case(&mut canvas);
    draw_cover(&mut canvas, cover, COVER);
    let title = lettered(&cartridge.title(), TITLE);
    let top = TITLE.bottom + 1 - title.height() as i64;
    canvas.draw(&title, Point::new(TITLE.left, top), None);

    let columns = (COVER.width() / CELL.x) as usize;
    let about = clipped(cartridge.about(), 3 * columns);
    for (row, line) in (0..3).zip(wrap(&about, columns)) {
        font::write(
            &mut canvas,
            Point::new(COVER.left, COVER.bottom + 34 + row * 11),
            &line,
            WHITE,
        );
    }
    let advice = "The game is in this file: open it in lowres";
    font::write(
        &mut canvas,
        Point::new(COVER.left - 1, LABEL.bottom + 6),
        advice,
        BLACK,
    );
    Picture::of(&Frame::from_shades(canvas)).enlarged(SCALE)
}

pub fn for_shop(cartridge: &Cartridge, cover: &Frame) -> Picture {
    let mut canvas = Bitmap::new(SHOP.width() as usize, SHOP.height() as usize);
    canvas.clear(BLACK);
    let border = Rect::at(
        SHOP_COVER.corner().moved(-4, -4),
        SHOP_COVER.width() + 8,
        SHOP_COVER.height() + 8,
    );
    canvas.fill(border, DARK_GREY);
    draw_cover(&mut canvas, cover, SHOP_COVER);
    let title = lettered(&cartridge.title(), SHOP_TITLE);
    let left = (SHOP.width() - title.width() as i64) / 2;
    canvas.draw(&title, Point::new(left, SHOP_TITLE.top), None);
    Picture::of(&Frame::from_shades(canvas))
}

fn draw_cover(canvas: &mut Bitmap, cover: &Frame, area: Rect) {
    let resized = cover.resized(area.width() as usize, area.height() as usize);
    canvas.draw(&resized, area.corner(), None);
}

fn draw_case(canvas: &mut Bitmap) {
    canvas.fill(BOARD, DARK_GREY);
    for left in BOARD.columns().skip(5).step_by(8) {
        canvas.fill(
            Rect {
                left,
                right: left + 5,
                top: BOARD.top + 6,
                ..BOARD
            },
            YELLOW,
        );
    }
    // Overlapping boxes round the corners off.
    for (across, down) in [(0, 4), (1, 2), (2, 1), (4, 0)] {
        let part = Rect {
            left: BODY.left + across,
            top: BODY.top + down,
            right: BODY.right - across,
            bottom: BODY.bottom - down,
        };
        canvas.fill(part, LIGHT_GREY);
    }
    canvas.fill(
        Rect::at(BODY.corner().moved(4, 1), BODY.width() - 8, 1),
        WHITE,
    );
    for groove in 0..4 {
        let corner = Point::new(LABEL.left + 112, BODY.top + 9 + 5 * groove);
        canvas.fill(Rect::at(corner, LABEL.right - corner.x, 2), DARK_GREY);
    }
    let badge = Rect::at(Point::new(LABEL.left, BODY.top + 7), 104, 21);
    canvas.fill(badge, BLACK);
    logo(
        canvas,
        Rect {
            left: badge.left + 4,
            ..badge
        },
    );
    canvas.fill(LABEL, BLACK);
}

/// The title on black, enlarged as many times as fit into `room`.
fn lettered(title: &str, room: Rect) -> Bitmap {
    let title = clipped(title, (room.width() / CELL.x) as usize);
    let width = CELL.x * title.chars().count().max(1) as i64;
    let scale = (room.width() / width).min(room.height() / CELL.y);
    let mut line = Bitmap::new(width as usize, CELL.y as usize);
    font::write(&mut line, Point::default(), &title, YELLOW);
    Frame::from_shades(line).resized((width * scale) as usize, (CELL.y * scale) as usize)
}
