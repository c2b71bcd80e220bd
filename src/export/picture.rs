//! What a PNG cartridge looks like.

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
const SCALE: usize = 2;

pub fn of(cartridge: &Cartridge, cover: &Frame) -> Picture {
    let mut canvas = Bitmap::new(WHOLE.width() as usize, WHOLE.height() as usize);
    canvas.clear(NIGHT);
    draw_case(&mut canvas);
    canvas.draw(
        &cover.resized(COVER.width() as usize, COVER.height() as usize),
        COVER.corner(),
        None,
    );
    draw_title(&mut canvas, &cartridge.title());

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
    // Three overlapping boxes round the corners off.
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

/// Twice enlarged, if it is short enough for that.
fn draw_title(canvas: &mut Bitmap, title: &str) {
    let columns = (COVER.width() / CELL.x) as usize;
    let scale = if title.chars().count() <= columns / 2 {
        2
    } else {
        1
    };
    let mut line = Bitmap::new(COVER.width() as usize / scale, CELL.y as usize);
    font::write(
        &mut line,
        Point::default(),
        &clipped(title, columns),
        YELLOW,
    );
    let line = Frame::from_shades(line).resized(COVER.width() as usize, CELL.y as usize * scale);
    canvas.draw(
        &line,
        Point::new(COVER.left, COVER.bottom + 28 - line.height() as i64),
        None,
    );
}
