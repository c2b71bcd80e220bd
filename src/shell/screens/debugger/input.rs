//! Gives each key and click to the part of the debugger that it is meant for.

use super::commands::{Action, FindVariable, KEYS};
use super::grid::GridEvent;
use super::prompts::Answer;
use super::view::Layout;
use super::{Debugger, Pane};
use crate::cartridge::analysis;
use crate::machine::bitmap::Point;
use crate::machine::clock::Micros;
use crate::shell::input::{Event, Pointer, Stroke};
use crate::shell::screen::{Context, Next};
use crate::shell::screens::editor::code::{GoTo, find};
use crate::shell::ui::cell_at;
use crate::shell::ui::code_pane::Hit;

/// How many keys can wait for a search to end.
const MOST_QUEUED_KEYS: usize = 32;

impl Debugger {
    pub(super) fn respond(&mut self, event: &Event, context: &mut Context) -> Next {
        let mut layout = Layout::of(context.page_size, &self.pane);
        let is_for_finder = match event {
            Event::Press(_) | Event::Paste(_) => KEYS.action(event) != Some(Action::Find),
            _ => find::KEYS.action(event).is_some(),
        };
        if let (Event::Pointer(Pointer::Scroll(_)), Some(point)) = (event, context.pointer) {
            // The wheel turns the list or the code that it is over.
            if layout.state.in_pixels().contains(point) && matches!(self.pane, Pane::Code) {
                self.pane = Pane::State;
            } else if layout.code.in_pixels().contains(point) {
                self.pane = Pane::Code;
            }
        }
        self.failure.take_rows(&mut layout.code);
        match *event {
            Event::Pointer(Pointer::Down(point))
                if layout.time_line.in_pixels().contains(point) =>
            {
                self.is_dragging_time = true;
                self.drag_to(point, &layout);
            }
            Event::Pointer(Pointer::Move(point)) if self.is_dragging_time => {
                self.drag_to(point, &layout)
            }
            Event::Pointer(Pointer::Up) | Event::FocusLost => self.is_dragging_time = false,
            Event::Press(_) | Event::Message(_) if let Some(pending) = &self.pending => {
                if matches!(event, Event::Press(press) if press.stroke == Stroke::Escape) {
                    self.queued_keys.clear();
                    self.go_to(pending.search.started_at);
                } else if self.queued_keys.len() < MOST_QUEUED_KEYS && !event.is_repeat() {
                    self.queued_keys.push_back(event.clone());
                }
            }
            _ if is_for_finder && let Some(finder) = &mut self.finder => {
                let stays_open = finder.find(event, &mut self.code);
                if !stays_open {
                    self.close_finder();
                }
            }
            _ if self.pending.is_some() || self.move_cursor(event, &layout) => {}
            _ if let Some(action) = KEYS.action(event) => return self.act(action),
            _ if let Some(FindVariable(name)) = event.message() => _ = self.find(name),
            _ if let Some(answer) = event.message::<Answer>() => self.take_answer(answer),
            _ if let Some(&GoTo::Line(line, _)) = event.message() => {
                self.pane = Pane::Code;
                self.choose_line(line);
            }
            Event::Message(_) if self.state.handle(event, layout.state) => {
                self.pane = Pane::State;
                return self.ask_about_row();
            }
            Event::Pointer(Pointer::Down(point)) => {
                self.click(point, &layout, context.surface.has_pixels())
            }
            _ => {}
        }
        Next::Stay
    }

    /// Chooses the line, and asks about any variable whose name is at `position`.
    fn click_code(&mut self, position: usize) {
        self.code.move_to(position, false);
        let line = self.code.line_range(self.code.cursor_line());
        let mut names = analysis::names_in(&self.code.text()[line.clone()]);
        let clicked = names.find(|(bytes, _)| bytes.contains(&(position - line.start)));
        drop(names);
        if let Some((_, name)) = clicked
            && !self.shown.program().named(&name).is_empty()
            && self.find(&name)
        {
            self.ask_about_row();
        }
    }

    fn click(&mut self, point: Point, layout: &Layout, has_pixels: bool) {
        let (column, row) = cell_at(point);
        if layout.picture.in_pixels().contains(point) {
            if self
                .picture
                .point_at(point, layout.picture, &self.shown.world.machine, has_pixels)
            {
                self.ask_about_pixel();
            }
        } else if layout.code.in_pixels().contains(point) {
            self.pane = Pane::Code;
            match self.code_pane(layout.code).hit(column, row) {
                Some(Hit::LineNumber(line)) => self.code.toggle_breakpoint(line),
                Some(Hit::Text(position)) => self.click_code(position),
                Some(Hit::ScrollBar) => {
                    self.choose_line(self.code_pane(layout.code).top_at_scroll_bar(row))
                }
                None => {}
            }
        }
    }

    fn drag_to(&mut self, point: Point, layout: &Layout) {
        let bar = layout.time_line.in_pixels();
        let share = (point.x - bar.left).max(0) as f64 / (bar.width() - 1).max(1) as f64;
        let extent = self.timeline.time_range();
        let offset = share * (extent.end - extent.start) as f64;
        self.go_to_time(extent.start.saturating_add(offset as Micros));
    }

    /// Moves the cursor of the pane that has the keys. Returns false if the event is not for that.
    fn move_cursor(&mut self, event: &Event, layout: &Layout) -> bool {
        let page = layout.code.size.rows as isize / 2;
        // The other keys of a list, such as Home and ←, move through time here.
        let lines = match event {
            Event::Pointer(Pointer::Scroll(rows)) => Some(*rows as isize),
            Event::Press(press) => match press.stroke {
                Stroke::Up => Some(-1),
                Stroke::Down => Some(1),
                Stroke::PageUp => Some(-page),
                Stroke::PageDown => Some(page),
                _ => None,
            },
            _ => None,
        };
        match (&mut self.pane, lines) {
            (Pane::Grid(grid), _) => match grid.handle(event, layout.grid, &self.shown) {
                Some(GridEvent::Chosen) => self.ask_about_cell(),
                Some(GridEvent::Moved) => {}
                None => return false,
            },
            (Pane::Picture, _) => return self.picture.handle(event, &self.shown.world.machine),
            (_, None) => return false,
            (Pane::Code, Some(lines)) => {
                self.choose_line(self.code.cursor_line().saturating_add_signed(lines))
            }
            (Pane::State, Some(_)) => _ = self.state.handle(event, layout.state),
        }
        true
    }
}
