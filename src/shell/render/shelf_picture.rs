//! The shelf in the window's pixels.

use super::canvas::{self, PAGE};
use crate::cartridge::SLOT_LINES;
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::machine::font::FONTS;
use crate::machine::palette::Shade;
use crate::shell::colours::{
    BLACK, BROWN, CYAN, DARK_BLUE, DARK_GREY, DARK_RED, GREEN, LIGHT_GREY, MAGENTA, NIGHT, ORANGE,
    RED, WHITE, YELLOW,
};
use crate::shell::grid::CELL;
use crate::shell::view::{Card, Rack};
use crate::store::slots::SLOTS;

pub const SLOTS_PER_ROW: usize = 4;
pub const THUMBNAIL_SIDE: usize = 32;
const COVER: Rect = Rect::at(Point::new(184, 38), 128, 128);
const CASE: Rect = Rect::at(Point::new(3, 33), 174, 195);
const ROW_PITCH: i64 = 64;
const CARTRIDGE: Point = Point::new(38, 52);
/// The selected cartridge is lifted this far off its board.
const LIFT: i64 = 3;
const STRIPES: [Shade; 6] = [RED, ORANGE, YELLOW, GREEN, CYAN, MAGENTA];

fn slot_area(index: usize) -> Rect {
    let column = (index % SLOTS_PER_ROW) as i64;
    let row = (index / SLOTS_PER_ROW) as i64;
    Rect::at(
        CASE.corner()
            .moved(5 + column * (CARTRIDGE.x + 4), 10 + row * ROW_PITCH),
        CARTRIDGE.x,
        CARTRIDGE.y,
    )
}

/// The large cover counts as the selected slot.
pub fn slot_at(rack: &Rack, point: Point) -> Option<usize> {
    if COVER.contains(point) {
        return Some(rack.selected);
    }
    (0..SLOTS).find(|&index| slot_area(index).contains(point))
}

pub fn draw(rack: &Rack) -> Bitmap {
    let mut page = canvas::blank(PAGE, NIGHT);
    draw_logo(&mut page);
    draw_case(&mut page);
    for (index, card) in rack.cards.iter().enumerate() {
        match card.lines {
            Some(_) => draw_cartridge(&mut page, index, card, index == rack.selected),
            None => draw_empty_slot(&mut page, index, index == rack.selected),
        }
    }
    draw_details(&mut page, &rack.cards[rack.selected]);
    page
}

/// Font 3 enlarged, with a shadow.
fn draw_large(page: &mut Bitmap, at: Point, character: char, scale: i64, ink: Shade) {
    let mut glyph = Bitmap::new(8, 8);
    FONTS[3].draw(&mut glyph, Point::default(), &[character], 1);
    for (offset, shade) in [(1, BLACK), (0, ink)] {
        for dot in (0..64)
            .map(|index| Point::new(index % 8, index / 8))
            .filter(|&dot| glyph.get(dot) == Some(1))
        {
            page.fill(
                Rect::at(
                    at.moved(dot.x * scale + offset, dot.y * scale + offset),
                    scale,
                    scale,
                ),
                shade,
            );
        }
    }
}

fn draw_logo(page: &mut Bitmap) {
    for ((index, letter), ink) in (0..).zip("LOWRES".chars()).zip(STRIPES) {
        draw_large(page, Point::new(18 + 24 * index, 6), letter, 3, ink);
    }
    canvas::write(
        page,
        Point::new(COVER.left, 9),
        "A FANTASY CONSOLE FOR",
        LIGHT_GREY,
    );
    canvas::write(
        page,
        Point::new(COVER.left, 16),
        "GAMES IN 24 LINES OF BASIC",
        WHITE,
    );
    for (index, stripe) in (0..).zip(STRIPES) {
        page.fill(
            Rect::at(Point::new(COVER.left + index * 8, 25), 7, 2),
            stripe,
        );
    }
}

fn draw_case(page: &mut Bitmap) {
    page.fill(CASE, BROWN);
    page.outline(CASE, DARK_RED);
    for index in (0..SLOTS).step_by(SLOTS_PER_ROW) {
        let floor = slot_area(index).bottom;
        let niche = Rect {
            left: CASE.left + 3,
            top: floor - ROW_PITCH + 5,
            right: CASE.right - 3,
            bottom: floor,
        };
        page.fill(niche, BLACK);
        page.fill(
            Rect {
                top: floor,
                bottom: floor + 1,
                ..niche
            },
            ORANGE,
        );
        page.fill(
            Rect {
                bottom: niche.top + 1,
                ..niche
            },
            DARK_RED,
        );
    }
}

fn draw_cartridge(page: &mut Bitmap, index: usize, card: &Card, is_selected: bool) {
    let corner = slot_area(index)
        .corner()
        .moved(0, if is_selected { -LIFT } else { 0 });
    let part =
        |x: i64, y: i64, width: i64, height: i64| Rect::at(corner.moved(x, y), width, height);
    let (body, edge) = if is_selected {
        (WHITE, LIGHT_GREY)
    } else {
        (LIGHT_GREY, DARK_GREY)
    };
    page.fill(part(1, 0, CARTRIDGE.x - 2, CARTRIDGE.y - 4), body);
    page.fill(part(0, 1, CARTRIDGE.x, CARTRIDGE.y - 6), body);
    page.fill(part(1, CARTRIDGE.y - 5, CARTRIDGE.x - 2, 1), edge);
    page.fill(part(4, CARTRIDGE.y - 4, CARTRIDGE.x - 8, 4), DARK_GREY);
    for contact in 0..10 {
        page.fill(
            part(5 + 3 * contact, CARTRIDGE.y - 3, 1, 3),
            if is_selected { YELLOW } else { ORANGE },
        );
    }
    let side = THUMBNAIL_SIDE as i64;
    page.fill(part(2, 2, side + 2, side + 2), edge);
    page.fill(part(3, 3, side, side), BLACK);
    if let Some((_, thumbnail)) = card.cover {
        page.draw(thumbnail, corner.moved(3, 3), None);
    }
    let end = canvas::write(page, corner.moved(3, 39), &(index + 1).to_string(), BLACK);
    let stripe = Rect {
        left: end.x + 2,
        ..part(0, 39, CARTRIDGE.x - 3, 5)
    };
    if card.caution.is_empty() {
        page.fill(stripe, STRIPES[index % STRIPES.len()]);
    } else {
        canvas::write(page, stripe.corner(), "DRAFT", RED);
    }
}

fn draw_empty_slot(page: &mut Bitmap, index: usize, is_selected: bool) {
    let area = Rect {
        bottom: slot_area(index).bottom - 2,
        ..slot_area(index)
    };
    let ink = if is_selected { YELLOW } else { DARK_GREY };
    for y in area.rows().step_by(2) {
        page.plot(Point::new(area.left, y), ink);
        page.plot(Point::new(area.right - 1, y), ink);
    }
    for x in area.columns().step_by(2) {
        page.plot(Point::new(x, area.top), ink);
        page.plot(Point::new(x, area.bottom - 1), ink);
    }
    page.fill(Rect::at(area.corner().moved(14, 20), 10, 2), ink);
    page.fill(Rect::at(area.corner().moved(18, 16), 2, 10), ink);
    canvas::write(
        page,
        area.corner().moved(3, 41),
        &(index + 1).to_string(),
        ink,
    );
}

fn draw_details(page: &mut Bitmap, card: &Card) {
    let bezel = |margin: i64| {
        Rect::at(
            COVER.corner().moved(-margin, -margin),
            COVER.width() + 2 * margin,
            COVER.height() + 2 * margin,
        )
    };
    page.fill(bezel(4), DARK_GREY);
    page.outline(bezel(4), LIGHT_GREY);
    page.fill(bezel(1), BLACK);
    match card.cover {
        Some((frame, _)) => page.draw(
            &frame.resized(COVER.width() as usize, COVER.height() as usize),
            COVER.corner(),
            None,
        ),
        None if card.lines.is_some() => {}
        None => draw_large(page, COVER.corner().moved(36, 36), '?', 8, DARK_BLUE),
    }

    let line = |offset: i64| Point::new(COVER.left, COVER.bottom + offset);
    let title = &card.title;
    let letters = Vec::from_iter(title.chars());
    if FONTS[2].width(&letters) <= COVER.width()
        && letters.iter().all(|&letter| FONTS[2].advance(letter) > 0)
    {
        FONTS[2].draw(page, line(9), &letters, YELLOW);
    } else {
        canvas::write_wrapped(
            page,
            Rect::at(line(10), COVER.width(), CELL.y),
            title,
            YELLOW,
        );
    }
    canvas::write_wrapped(
        page,
        Rect::at(line(20), COVER.width(), 3 * CELL.y),
        card.about,
        WHITE,
    );

    let used = card.lines.unwrap_or(0);
    for index in 0..SLOT_LINES {
        page.fill(
            Rect::at(line(45).moved(3 * index as i64, 0), 2, 5),
            if index < used { GREEN } else { DARK_GREY },
        );
    }
    canvas::write(
        page,
        line(45).moved(78, 0),
        &format!("{used}/{SLOT_LINES} LINES"),
        LIGHT_GREY,
    );
    if card.caution.is_empty() {
        canvas::write(page, line(55), &card.score, CYAN);
    } else {
        canvas::write(page, line(55), card.caution, ORANGE);
    }
}
