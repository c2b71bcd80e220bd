//! One line of typed text.

use super::grid::{Area, Grid};
use crate::graphics::colours::{BLACK, DARK_GREY, WHITE};
use crate::shell::input::{Event, Stroke};
use crate::typography::{self, clipped_left};

const LENGTH_LIMIT: usize = 1024;

#[derive(Default)]
pub struct Field {
    pub text: String,
    /// The text is only a suggestion, which typing replaces.
    is_selected: bool,
}

impl Field {
    pub fn suggesting(text: &str) -> Self {
        Self {
            text: text.into(),
            is_selected: !text.is_empty(),
        }
    }

    /// Edits the text. Returns false if the event is not for a field.
    pub fn handle(&mut self, event: &Event) -> bool {
        let typed = match event {
            Event::Paste(text) => text.lines().next().unwrap_or_default().to_owned(),
            Event::Press(press) if let Some(character) = press.typed() => character.into(),
            Event::Press(press) if press.stroke == Stroke::Backspace => {
                self.is_selected = press.is_chord();
                self.text.pop();
                String::new()
            }
            Event::Press(press)
                if self.is_selected && matches!(press.stroke, Stroke::End | Stroke::Right) =>
            {
                self.is_selected = false;
                String::new()
            }
            _ => return false,
        };
        if std::mem::take(&mut self.is_selected) {
            self.text.clear();
        }
        self.text.extend(
            typography::unify_line_ends(&typed)
                .chars()
                .filter(|c| !c.is_control()),
        );
        self.text
            .truncate(self.text.floor_char_boundary(LENGTH_LIMIT));
        true
    }

    pub fn draw(&self, grid: &mut Grid, area: Area, has_cursor: bool) {
        let text = clipped_left(&self.text, area.size.columns.saturating_sub(1));
        let end = area.left + text.chars().count();
        grid.fill_area(area, BLACK);
        if self.is_selected {
            grid.fill(area.left..end, area.top, DARK_GREY);
        }
        grid.write(area.left, area.top, &text, WHITE);
        if has_cursor {
            grid.fill(end..end + 1, area.top, WHITE);
        }
    }
}
