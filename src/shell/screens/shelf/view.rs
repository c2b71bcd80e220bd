//! How the shelf looks.

use super::catalogue::{Blurb, Card};
use super::commands::{Action, KEYS};
use super::{Page, Shelf};
use crate::cartridge::SLOT_LINES;
use crate::diagnostic::in_lines;
use crate::graphics::colours::{
    BLACK, BROWN, CYAN, DARK_GREY, GREEN, LIGHT_GREY, NIGHT, ORANGE, WHITE, YELLOW,
};
use crate::graphics::font::CELL;
use crate::shell::input::Event;
use crate::shell::ui::view::{Content, Niche, PICTURE_BORDER, PICTURE_STEP};
use crate::shell::ui::{Area, Art, Size, View};
use crate::store::slots::SLOTS;
use crate::store::{Place, StoredProgram};
use crate::typography::{clipped, wrap};

const MOTTO: &str = "Games in 24 lines of BASIC";
const EMPTY_ABOUT: &str = "Press Enter and write a game of your own, in 24 lines of BASIC.";
/// Of the details' text, below the cover.
const DETAIL_ROWS: usize = 8;
/// The cells that a library's row has for its thumbnail.
const THUMBNAIL: Size = Size {
    columns: 7,
    rows: 4,
};

/// Where the parts go: side by side, or on an upright screen the details below the list.
pub struct Layout {
    has_pixels: bool,
    list: Area,
    details: Area,
}

impl Layout {
    pub fn of(size: Size, has_pixels: bool) -> Self {
        let top = if has_pixels && size.rows >= 28 { 5 } else { 2 };
        let width = size.columns.saturating_sub(2);
        let height = size.rows.saturating_sub(top + usize::from(has_pixels));
        if size.rows * 5 > size.columns * 3 {
            let list = Area::new(1, top, width, height * 11 / 20);
            let details = Area::new(
                1,
                list.bottom() + 1,
                width,
                (height - list.size.rows).saturating_sub(1),
            );
            return Self {
                has_pixels,
                list,
                details,
            };
        }
        let list = Area::new(1, top, width * 11 / 20, height);
        let details = Area::new(
            list.right() + 2,
            top,
            (width - list.size.columns).saturating_sub(2),
            height,
        );
        Self {
            has_pixels,
            list,
            details,
        }
    }

    /// Whether there is room to show cartridges on boards, rather than a list of them.
    fn has_case(&self) -> bool {
        self.has_pixels && self.list.size.rows >= 18 && self.list.size.columns >= 26
    }

    pub fn slots_per_row(&self) -> usize {
        if self.has_case() { 4 } else { 1 }
    }

    fn row_height(&self) -> usize {
        if self.has_case() { THUMBNAIL.rows } else { 1 }
    }

    /// How many of the library's programs are in view, below the filter.
    pub fn library_rows(&self) -> usize {
        self.list.size.rows.saturating_sub(2) / self.row_height()
    }
}

pub fn draw<'a>(shelf: &'a Shelf, view: &mut View<'a>) {
    let size = view.size();
    let layout = Layout::of(size, view.has_pixels);
    let tabs = vec![("Slots", Event::Choice(0)), ("Library", Event::Choice(1))];
    if view.has_pixels {
        view.page.fill_area(
            Area {
                left: 0,
                top: 0,
                size,
            },
            NIGHT,
        );
    }
    if layout.list.top > 2 {
        view.art.push((Area::new(1, 0, 25, 3), Art::Logo));
        view.tabs(1, 3, tabs, shelf.page as usize);
        if size.columns >= 28 + MOTTO.len() {
            view.page.write_right(1, MOTTO, LIGHT_GREY);
        }
    } else {
        let after_title = view.title("LOWRES");
        let after_tabs = view.tabs(after_title + 1, 0, tabs, shelf.page as usize);
        if size.columns >= after_tabs + MOTTO.len() + 2 {
            view.page.write_right(0, MOTTO, LIGHT_GREY);
        }
    }
    match shelf.page {
        Page::Slots if layout.has_case() => draw_case(shelf, view, layout.list),
        Page::Slots => draw_slot_list(shelf, view, layout.list),
        Page::Library => draw_library(shelf, view, &layout),
    }
    draw_details(shelf, view, layout.details);
}

fn blurb_of<'a>(shelf: &'a Shelf, stored: &StoredProgram) -> Option<&'a Blurb> {
    shelf.catalogue.card(stored)?.blurb.as_ref()
}

fn draw_case<'a>(shelf: &'a Shelf, view: &mut View<'a>, area: Area) {
    let columns = (area.size.columns - 2) / 4;
    let rows = area.size.rows / 3;
    view.page.fill_area(
        Area::new(area.left, area.top, 4 * columns + 2, 3 * rows),
        BROWN,
    );
    for (index, slot) in shelf.catalogue.slots.iter().enumerate() {
        let place = Area::new(
            area.left + 1 + index % 4 * columns,
            area.top + index / 4 * rows,
            columns,
            rows,
        );
        let content = match slot {
            Some(stored) => Content::Cartridge(
                shelf
                    .catalogue
                    .card(stored)
                    .and_then(|card| card.cover.as_ref()),
            ),
            None => Content::Empty,
        };
        view.art.push((
            place,
            Art::Niche(Niche {
                index,
                content,
                is_selected: index == shelf.slot,
            }),
        ));
        view.button(place, Event::Click(index));
    }
}

/// One row of a list, with a text at either end.
fn draw_row(view: &mut View, area: Area, [left, right]: [&str; 2], ink: Option<u8>) {
    let room = area.size.columns.saturating_sub(right.chars().count() + 1);
    if ink.is_none() {
        view.page.fill(area.left..area.right(), area.top, YELLOW);
    }
    let (mark, ink) = ink.map_or(('▶', BLACK), |ink| (' ', ink));
    view.page.write(
        area.left,
        area.top,
        &clipped(&format!("{mark}{left}"), room.saturating_sub(1)),
        ink,
    );
    view.page.write(area.left + room, area.top, right, ink);
}

fn draw_slot_list(shelf: &Shelf, view: &mut View, area: Area) {
    let first = (shelf.slot + 1).saturating_sub(area.size.rows.max(1));
    for (top, index) in (area.top..area.bottom()).zip(first..SLOTS) {
        let blurb = shelf.catalogue.slots[index]
            .as_ref()
            .and_then(|stored| blurb_of(shelf, stored));
        let (title, lines, ink) = match blurb {
            Some(blurb) => (
                blurb.title.as_str(),
                format!("{}/{SLOT_LINES} lines", blurb.lines),
                WHITE,
            ),
            None => ("Empty slot", String::new(), DARK_GREY),
        };
        let row = Area::new(area.left, top, area.size.columns, 1);
        draw_row(
            view,
            row,
            [&format!("{:>2} {title}", index + 1), &lines],
            (index != shelf.slot).then_some(ink),
        );
        view.button(row, Event::Click(index));
    }
}

fn draw_library<'a>(shelf: &'a Shelf, view: &mut View<'a>, layout: &Layout) {
    let area = layout.list;
    let count = format!(
        " {}/{}",
        (shelf.list.selected + 1).min(shelf.matches.len()),
        shelf.matches.len()
    );
    let left = view
        .page
        .write(area.left, area.top, "Type to find: ", LIGHT_GREY);
    let count_left = area.right().saturating_sub(count.len());
    shelf.filter.draw(
        &mut view.page,
        Area::new(left, area.top, count_left.saturating_sub(left), 1),
        true,
    );
    view.page.write(count_left, area.top, &count, LIGHT_GREY);

    let height = layout.row_height();
    let visible = shelf
        .list
        .visible(shelf.matches.len(), layout.library_rows());
    for (top, index) in (area.top + 2..).step_by(height).zip(visible) {
        let stored = &shelf.matches[index];
        let whole = Area::new(area.left, top, area.size.columns, height);
        let mut row = Area::new(area.left, top, area.size.columns, 1);
        let blurb = blurb_of(shelf, stored);
        if height > 1 {
            row = Area::new(
                area.left + THUMBNAIL.columns,
                top + 1,
                area.size.columns - THUMBNAIL.columns,
                1,
            );
            if let Some(cover) = shelf
                .catalogue
                .card(stored)
                .and_then(|card| card.cover.as_ref())
            {
                view.art.push((
                    Area {
                        size: THUMBNAIL,
                        ..whole
                    },
                    Art::Picture(cover),
                ));
            }
            let title = blurb.map_or("", |blurb| &blurb.title);
            view.page.write(
                row.left + 1,
                top + 2,
                &clipped(title, row.size.columns - 1),
                LIGHT_GREY,
            );
        }
        let (note, ink) = match (&stored.place, blurb) {
            (Place::Example(_), _) => ("example".into(), CYAN),
            (_, Some(blurb)) => (in_lines(blurb.lines), WHITE),
            (_, None) => (String::new(), WHITE),
        };
        draw_row(
            view,
            row,
            [&stored.name, &note],
            (index != shelf.list.selected).then_some(ink),
        );
        view.button(whole, Event::Click(index));
    }
}

/// In the top left corner of the details, and no larger than its picture, so that the text adjoins.
fn cover_area(details: Area, has_pixels: bool) -> Area {
    let columns = details.size.columns;
    let rows = details.size.rows.saturating_sub(DETAIL_ROWS);
    if !has_pixels {
        // A terminal's cell is half as wide as it is high.
        return Area::new(details.left, details.top, columns, rows.min(columns / 2));
    }
    let (cell_width, cell_height) = (CELL.x as usize, CELL.y as usize);
    let room = (columns * cell_width).min(rows * cell_height);
    let side = match room.saturating_sub(PICTURE_BORDER) / PICTURE_STEP {
        0 | 1 => room,
        steps => steps * PICTURE_STEP + PICTURE_BORDER,
    };
    Area::new(
        details.left,
        details.top,
        side.div_ceil(cell_width),
        side.div_ceil(cell_height),
    )
}

fn draw_details<'a>(shelf: &'a Shelf, view: &mut View<'a>, area: Area) {
    let width = area.size.columns;
    let card = shelf
        .selected()
        .and_then(|stored| Some((stored, shelf.catalogue.card(stored)?)));
    let Some((
        stored,
        card @ Card {
            blurb: Some(blurb), ..
        },
    )) = card
    else {
        if shelf.page == Page::Slots {
            view.page.write(area.left, area.top, "Empty slot", YELLOW);
            view.page
                .write_wrapped(area.left, area.top + 2, width, EMPTY_ABOUT, WHITE);
        }
        return;
    };
    let cover = cover_area(area, view.has_pixels);
    if let Some(frame) = &card.cover {
        view.art.push((cover, Art::Picture(frame)));
    }
    view.button(cover, KEYS.event(Action::Start));

    let mut lines = vec![(blurb.title.clone(), YELLOW)];
    lines.extend(
        wrap(&blurb.about, width)
            .into_iter()
            .take(3)
            .map(|line| (line, WHITE)),
    );
    lines.push(match stored.place {
        Place::Library(_) | Place::Example(_) => {
            (format!("{}, {}", in_lines(blurb.lines), stored.name), GREEN)
        }
        _ if !blurb.fits_slot => ("Too long for a slot".into(), ORANGE),
        _ => (
            format!("{}/{SLOT_LINES} lines, {}", blurb.lines, stored.name),
            GREEN,
        ),
    });
    lines.extend(card.best_score.map(|score| (format!("Best {score}"), CYAN)));
    if card.has_kept_game {
        lines.push(("A game in progress".into(), ORANGE));
    }
    for (row, (line, ink)) in (cover.bottom() + 1..area.bottom()).zip(lines) {
        view.page.write(area.left, row, &clipped(&line, width), ink);
    }
}
