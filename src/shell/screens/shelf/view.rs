//! How the shelf looks.

use super::catalogue::{Card, Summary};
use super::commands::Action;
use super::{Page, Shelf};
use crate::cartridge::SLOT_LINES;
use crate::diagnostic::format_line_count;
use crate::graphics::colours::{
    BROWN, CYAN, DARK_GREY, GREEN, LIGHT_GREY, NIGHT, ORANGE, WHITE, YELLOW,
};
use crate::graphics::font::CELL;
use crate::shell::ui::view::{Content, PICTURE_BORDER, PICTURE_STEP, Slot};
use crate::shell::ui::{Area, Art, ListRow, Size, View};
use crate::store::Place;
use crate::store::slots::SLOTS;
use crate::typography::{clipped, wrap};

const MOTTO: &str = "Games in 24 lines of BASIC";
/// What a first visit is told, the longest first.
const WELCOMES: [&str; 2] = ["← New to programming? Start here (F7).", "← Start here"];
const EMPTY_ABOUT: &str = "Press Enter and write a game of your own, in 24 lines of BASIC.";
/// The rows of text below the selected program's cover.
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
    let tabs = [("Slots", Page::Slots), ("Library", Page::Library)];
    if view.has_pixels {
        view.page.fill_area(view.area(), NIGHT);
    }
    if layout.list.top > 2 {
        view.art.push((Area::new(1, 0, 25, 3), Art::Logo));
        let after_tabs = view.tool_bar(1, 3, tabs, Some(shelf.page));
        draw_lessons_button(view, after_tabs, 3, shelf.is_first_visit);
        if size.columns >= 28 + MOTTO.len() {
            view.page.write_right(1, MOTTO, LIGHT_GREY);
        }
    } else {
        let after_title = view.title("LOWRES");
        let after_tabs = view.tool_bar(after_title + 1, 0, tabs, Some(shelf.page));
        let end = draw_lessons_button(view, after_tabs, 0, shelf.is_first_visit);
        if size.columns >= end + MOTTO.len() + 2 {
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

/// Gives the column after the button and any words that point to it.
fn draw_lessons_button(view: &mut View, column: usize, row: usize, is_first_visit: bool) -> usize {
    let left = view.tool_bar(column, row, [("Lessons", Action::Lessons)], None) + 1;
    let fits = |words: &&str| left + words.chars().count() <= view.size().columns;
    let Some(words) = WELCOMES.into_iter().find(fits).filter(|_| is_first_visit) else {
        return left;
    };
    let end = view.page.write(left, row, words, GREEN);
    view.button(Area::new(left, row, end - left, 1), Action::Lessons);
    end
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
            Some(stored) => Content::Cartridge(shelf.catalogue.cover(stored)),
            None => Content::Empty,
        };
        view.art.push((
            place,
            Art::Slot(Slot {
                index,
                content,
                is_selected: index == shelf.slots.selected,
            }),
        ));
        shelf.slots.make_clickable(view, place, index);
    }
}

fn draw_slot_list(shelf: &Shelf, view: &mut View, area: Area) {
    shelf.slots.draw(view, area, SLOTS, |index| {
        let stored = shelf.catalogue.slots[index].as_ref();
        let numbered = |title: &str| format!("{:>2} {title}", index + 1);
        match stored.and_then(|stored| shelf.catalogue.summary(stored)) {
            Some(Summary { title, lines, .. }) => ListRow::new(
                numbered(title),
                format!("{lines}/{SLOT_LINES} lines"),
                WHITE,
            ),
            None => ListRow::new(numbered("Empty slot"), "", DARK_GREY),
        }
    });
}

fn draw_library<'a>(shelf: &'a Shelf, view: &mut View<'a>, layout: &Layout) {
    let area = layout.list;
    let count = match shelf.matches.len() {
        0 => String::new(),
        count => format!(" {}/{count}", shelf.library.selected + 1),
    };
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
    let list = Area::new(
        area.left,
        area.top + 2,
        area.size.columns,
        area.size.rows.saturating_sub(2),
    );
    if shelf.matches.is_empty() {
        let words = "No program has that in its name or title. Esc shows them all.";
        view.page
            .write_wrapped(list.left, list.top, list.size.columns, words, LIGHT_GREY);
    }
    for (index, whole) in shelf.library.layout(list, shelf.matches.len(), height) {
        let (stored, top) = (&shelf.matches[index], whole.top);
        let mut row = whole;
        let summary = shelf.catalogue.summary(stored);
        if height > 1 {
            row = Area::new(
                area.left + THUMBNAIL.columns,
                top + 1,
                area.size.columns - THUMBNAIL.columns,
                1,
            );
            if let Some(cover) = shelf.catalogue.cover(stored) {
                view.art.push((
                    Area {
                        size: THUMBNAIL,
                        ..whole
                    },
                    Art::Picture(cover),
                ));
            }
            let title = summary.map_or("", |summary| &summary.title);
            view.page.write(
                row.left + 2,
                top + 2,
                &clipped(title, row.size.columns - 2),
                LIGHT_GREY,
            );
        }
        let (note, ink) = match (&stored.place, summary) {
            (Place::Example(_), _) => ("example".into(), CYAN),
            (_, Some(summary)) => (format_line_count(summary.lines), WHITE),
            (_, None) => (String::new(), WHITE),
        };
        shelf
            .library
            .draw_row(view, row, index, &ListRow::new(&stored.name, note, ink));
        shelf.library.make_clickable(view, whole, index);
    }
}

/// The cover's place in the details. It is no larger than the picture, so the text comes right below.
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
            summary: Some(summary),
            ..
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
    view.button(cover, Action::Start);

    let mut lines = vec![(summary.title.clone(), YELLOW)];
    lines.extend(
        wrap(&summary.about, width)
            .into_iter()
            .take(3)
            .map(|line| (line, WHITE)),
    );
    lines.push(match stored.place {
        Place::Library(_) | Place::Example(_) => (
            format!("{}, {}", format_line_count(summary.lines), stored.name),
            GREEN,
        ),
        _ if !summary.fits_slot => ("Too long for a slot".into(), ORANGE),
        _ => (
            format!("{}/{SLOT_LINES} lines, {}", summary.lines, stored.name),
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
