//! A view in a terminal's cells.

use super::blocks;
use crate::machine::cells::{Cell, CellView};
use crate::machine::frame::Frame;
use crate::shell::colours::LIGHT_GREY;
use crate::shell::grid::{Grid, Size, wrap};
use crate::shell::view::{Art, Game, View};

/// The least width of the column that repeats what was printed.
const OUTPUT_COLUMNS: usize = 20;

#[derive(Default)]
pub struct CellRenderer {
    /// How a game was last shown, which a blank frame does not change.
    shows_picture: bool,
}

impl CellRenderer {
    pub fn render(&mut self, view: &View, size: Size) -> Grid {
        let mut grid = Grid::new(size);
        grid.paste(&view.page, 0, 0);
        for (area, art) in &view.art {
            let cells = match art {
                Art::Picture(frame) => picture(frame, area.size),
                Art::Game(game) => self.game(game, area.size),
                Art::Logo | Art::Niche(_) => continue,
            };
            grid.paste(&cells, area.left, area.top);
        }
        for (area, overlay) in &view.overlays {
            grid.paste(overlay, area.left, area.top);
        }
        grid
    }

    fn game(&mut self, game: &Game, room: Size) -> Grid {
        let cells = game.frame.cells();
        let (pictures, characters) = count_cells(&cells);
        let has_room = game.frame.width() <= room.columns.min(2 * room.rows);
        // Real characters read best, so they give way only to sharp pixels, and in a game of
        // words only when very few.
        let weight = if has_room && !game.is_typed { 1 } else { 32 };
        if pictures + characters > 0 {
            self.shows_picture = pictures > weight * characters && (has_room || characters < 4);
        }
        let shown = if self.shows_picture {
            blocks::picture(game.frame, room)
        } else {
            blocks::cell_view(game.frame, &cells)
        };

        let mut grid = Grid::new(room);
        let spare = room.columns.saturating_sub(shown.size.columns);
        let mut left = spare / 2;
        // PRINT in any font but 1 is picture too, and a shrunken picture cannot be read.
        let is_shrunken = self.shows_picture && !has_room;
        if is_shrunken && !game.output.trim().is_empty() && spare >= OUTPUT_COLUMNS {
            left = 0;
            let lines = wrap(&game.output, spare - 2);
            let first = lines.len().saturating_sub(room.rows);
            for (row, line) in lines[first..].iter().enumerate() {
                grid.write(shown.size.columns + 2, row, line, LIGHT_GREY);
            }
        }
        grid.paste(&shown, left, room.rows.saturating_sub(shown.size.rows) / 2);
        grid
    }
}

/// How many cells are pictures, and how many are characters other than a space.
fn count_cells(cells: &CellView) -> (usize, usize) {
    let mut pictures = 0;
    let mut characters = 0;
    for row in 0..cells.rows() {
        for column in 0..cells.columns() {
            match cells.get(column, row) {
                Cell::Picture => pictures += 1,
                Cell::Character { character: ' ', .. } => {}
                Cell::Character { .. } => characters += 1,
            }
        }
    }
    (pictures, characters)
}

/// As characters if it has words and there is room for them.
fn picture(frame: &Frame, room: Size) -> Grid {
    let cells = frame.cells();
    let has_words = cells
        .to_string()
        .contains(|symbol: char| symbol.is_ascii_alphabetic());
    if has_words && cells.columns() <= room.columns && cells.rows() <= room.rows {
        blocks::cell_view(frame, &cells)
    } else {
        blocks::picture(frame, room)
    }
}
