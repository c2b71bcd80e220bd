//! One line of typed text, with a cursor and a selection.

use super::Buffer;
use super::grid::{Area, Grid};
use crate::graphics::colours::{BLACK, DARK_GREY, WHITE};
use crate::shell::input::{Event, Stroke};
use crate::typography;

const LENGTH_LIMIT: usize = 1024;

pub struct Field(Buffer);

impl Default for Field {
    fn default() -> Self {
        Self::suggesting("")
    }
}

impl Field {
    /// The suggestion is selected, so typing replaces it.
    pub fn suggesting(text: &str) -> Self {
        let mut buffer = Buffer::new(text);
        buffer.select(0..text.len());
        Self(buffer)
    }

    pub fn text(&self) -> &str {
        self.0.text()
    }

    /// Edits the text or moves the cursor. Returns false if the event is not for a field.
    pub fn handle(&mut self, event: &Event) -> bool {
        let buffer = &self.0;
        let (selection, cursor) = (buffer.selection(), buffer.cursor());
        let (unselected, typed) = match event {
            Event::Paste(text) => {
                let text = typography::unify_line_ends(text);
                (
                    cursor..cursor,
                    text.lines().next().unwrap_or_default().to_owned(),
                )
            }
            Event::Press(press) => match press.stroke {
                _ if let Some(character) = press.typed() => (cursor..cursor, character.into()),
                Stroke::Backspace => (buffer.before(press.is_chord())..cursor, String::new()),
                Stroke::Delete if !self.text().is_empty() => {
                    (cursor..buffer.after(press.is_chord()), String::new())
                }
                _ => return self.move_cursor(event),
            },
            _ => return false,
        };
        let range = if selection.is_empty() {
            unselected
        } else {
            selection
        };
        let typed = typed.replace(char::is_control, "");
        let room = LENGTH_LIMIT.saturating_sub(self.text().len() - range.len());
        self.0
            .replace(range, &typed[..typed.floor_char_boundary(room)]);
        true
    }

    /// Follows a key that moves the cursor or selects. An empty field leaves those keys to the list
    /// beside it, and returns false.
    pub fn move_cursor(&mut self, event: &Event) -> bool {
        let buffer = &mut self.0;
        let (selection, end) = (buffer.selection(), buffer.text().len());
        let (Event::Press(press), 1..) = (event, end) else {
            return false;
        };
        let collapses = !selection.is_empty() && !press.shift;
        let position = match press.shortcut {
            Stroke::Character('a' | 'A') if press.control => {
                buffer.select(0..end);
                return true;
            }
            Stroke::Left if collapses => selection.start,
            Stroke::Right if collapses => selection.end,
            Stroke::Left => buffer.before(press.is_chord()),
            Stroke::Right => buffer.after(press.is_chord()),
            Stroke::Home => 0,
            Stroke::End => end,
            _ => return false,
        };
        buffer.move_to(position, press.shift);
        true
    }

    /// A text that is too long shows the part before the cursor.
    pub fn draw(&self, grid: &mut Grid, area: Area, has_cursor: bool) {
        let (text, cursor) = (self.text(), self.0.cursor());
        let hidden = (text[..cursor].chars().count() + 1).saturating_sub(area.size.columns);
        let characters = text.char_indices().chain([(text.len(), ' ')]).skip(hidden);
        grid.fill_area(area, BLACK);
        for (column, (offset, character)) in (area.left..area.right()).zip(characters) {
            let (ink, paper) = if has_cursor && offset == cursor {
                (BLACK, WHITE)
            } else if self.0.selection().contains(&offset) {
                (WHITE, DARK_GREY)
            } else {
                (WHITE, BLACK)
            };
            let character = if hidden > 0 && column == area.left {
                '…'
            } else {
                character
            };
            grid.fill(column..column + 1, area.top, paper);
            grid.write(column, area.top, character.encode_utf8(&mut [0; 4]), ink);
        }
    }
}
