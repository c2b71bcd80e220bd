//! A list that scrolls and has one row selected.

use std::ops::Range;

use super::view::Spot;
use super::{Area, View};
use crate::graphics::colours::{BLACK, LIGHT_GREY, YELLOW};
use crate::machine::palette::Shade;
use crate::shell::input::{Event, Pointer, Stroke};
use crate::typography::clipped;

#[derive(Clone, Default)]
pub struct List {
    pub selected: usize,
    /// Another pane has the keys, so the selected row is drawn like the others.
    pub hides_selection: bool,
    /// The first row in view.
    top: usize,
    /// As in a menu, the selection follows the pointer and one click chooses. Otherwise the first
    /// click selects and the second chooses.
    is_menu: bool,
}

/// What one row shows.
pub struct ListRow {
    pub text: String,
    /// Stands at the right end.
    pub note: String,
    pub ink: Shade,
}

impl ListRow {
    pub fn new(text: impl Into<String>, note: impl Into<String>, ink: Shade) -> Self {
        Self {
            text: text.into(),
            note: note.into(),
            ink,
        }
    }
}

/// What an event has done to a list.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ListEvent {
    Moved,
    /// The selected row was clicked.
    Chosen,
}

/// What the pointer does to the row with this index.
enum RowAction {
    Hover(usize),
    Click(usize),
}

impl List {
    pub fn for_menu() -> Self {
        Self {
            is_menu: true,
            ..Self::default()
        }
    }

    /// Follows the keys and the pointer among `count` rows, of which `shown` fit. Returns `None` if
    /// the event is not for a list.
    pub fn handle(&mut self, event: &Event, count: usize, shown: usize) -> Option<ListEvent> {
        let last = count.saturating_sub(1);
        let moved = |rows: isize| self.selected.saturating_add_signed(rows);
        let wanted = match (event, event.message()) {
            (_, Some(&RowAction::Click(index))) if self.is_menu || index == self.selected => {
                self.selected = index.min(last);
                return Some(ListEvent::Chosen);
            }
            (_, Some(&(RowAction::Click(index) | RowAction::Hover(index)))) => index,
            (Event::Pointer(Pointer::Scroll(rows)), _) => moved(rows.signum() as isize),
            (Event::Press(press), _) if !press.alt => match press.stroke {
                Stroke::Up if self.selected == 0 && !press.is_repeat => last,
                Stroke::Down if self.selected == last && !press.is_repeat => 0,
                Stroke::Up => moved(-1),
                Stroke::Down => moved(1),
                Stroke::PageUp | Stroke::Left => moved(-(shown as isize)),
                Stroke::PageDown | Stroke::Right => moved(shown as isize),
                Stroke::Home => 0,
                Stroke::End => last,
                _ => return None,
            },
            _ => return None,
        };
        self.selected = wanted.min(last);
        self.top = self.visible(count, shown).start;
        Some(ListEvent::Moved)
    }

    /// The items in view, which include the selected one.
    pub fn visible(&self, count: usize, shown: usize) -> Range<usize> {
        let lowest = (self.selected + 1).saturating_sub(shown.max(1));
        let top = self
            .top
            .clamp(lowest, self.selected)
            .min(count.saturating_sub(shown));
        top..count.min(top + shown)
    }

    /// The index and the area of each row in view, where a row is `height` cells high.
    pub fn layout(&self, area: Area, count: usize, height: usize) -> Vec<(usize, Area)> {
        let row_at = |top| Area::new(area.left, top, area.size.columns, height);
        let areas = (area.top..).step_by(height).map(row_at);
        self.visible(count, area.size.rows / height)
            .zip(areas)
            .collect()
    }

    /// Draws the rows in view, one cell high each.
    pub fn draw(&self, view: &mut View, area: Area, count: usize, row: impl Fn(usize) -> ListRow) {
        for (index, area) in self.layout(area, count, 1) {
            self.draw_row(view, area, index, &row(index));
            self.make_clickable(view, area, index);
        }
    }

    /// Writes a row's texts in the first line of `area`.
    pub fn draw_row(&self, view: &mut View, area: Area, index: usize, row: &ListRow) {
        let (mut ink, mut note_ink) = (row.ink, LIGHT_GREY);
        if index == self.selected && !self.hides_selection {
            view.page.fill_area(area.row(0), YELLOW);
            view.page.write(area.left, area.top, "▶", BLACK);
            (ink, note_ink) = (BLACK, BLACK);
        }
        let room = area
            .size
            .columns
            .saturating_sub(row.note.chars().count() + 1);
        view.page.write(
            area.left + 2,
            area.top,
            &clipped(&row.text, room.saturating_sub(2)),
            ink,
        );
        view.page
            .write(area.left + room, area.top, &row.note, note_ink);
    }

    /// What a click on a row sends.
    pub fn click(index: usize) -> Event {
        Event::of(RowAction::Click(index))
    }

    pub fn make_clickable(&self, view: &mut View, area: Area, index: usize) {
        view.spots.push(Spot {
            area,
            down: Self::click(index),
            up: None,
            hover: self.is_menu.then(|| Event::of(RowAction::Hover(index))),
        });
    }
}
