//! The selection in a list, and which of its rows are in view.

use std::ops::Range;

use crate::shell::input::{Event, Pointer, Stroke};

#[derive(Default)]
pub struct List {
    pub selected: usize,
    top: usize,
}

impl List {
    /// Moves by the keys and the wheel, among `count` items of which `shown` fit. Says whether
    /// the event was one of those.
    pub fn handle(&mut self, event: &Event, count: usize, shown: usize) -> bool {
        let last = count.saturating_sub(1);
        let moved = |rows: isize| self.selected.saturating_add_signed(rows).min(last);
        self.selected = match *event {
            Event::Pointer(Pointer::Scroll(rows)) => moved(rows.signum() as isize),
            Event::Press(press) if !press.alt => match press.stroke {
                Stroke::Up if self.selected == 0 && !press.is_repeat => last,
                Stroke::Down if self.selected == last && !press.is_repeat => 0,
                Stroke::Up => moved(-1),
                Stroke::Down => moved(1),
                Stroke::PageUp | Stroke::Left => moved(-(shown as isize)),
                Stroke::PageDown | Stroke::Right => moved(shown as isize),
                Stroke::Home => 0,
                Stroke::End => last,
                _ => return false,
            },
            _ => return false,
        };
        self.top = self.visible(count, shown).start;
        true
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
}
