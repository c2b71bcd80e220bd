//! A view in a terminal's cells.

use super::blocks;
use crate::graphics::colours::{LIGHT_GREY, ink_on};
use crate::graphics::font::CELL;
use crate::machine::bitmap::Point;
use crate::machine::cells::{Cell, CellView};
use crate::machine::frame::Frame;
use crate::shell::ui::view::Game;
use crate::shell::ui::{Art, Dots, Grid, Size, Tile, View};
use crate::typography::wrap;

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
                Art::Dots(dots) => enlarged(dots, area.size),
                Art::Bitmap(_) | Art::Logo | Art::Slot(_) => continue,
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

/// Shows a frame as characters if it has words and there is room for them, and else as blocks.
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

/// Half blocks, or where a dot has whole cells, characters that show the grid and the marks.
fn enlarged(dots: &Dots, room: Size) -> Grid {
    let columns = (dots.shades.width() as i64 * dots.scale.x / CELL.x) as usize;
    let rows = ((dots.shades.height() as i64 * dots.scale.y + CELL.y - 1) / CELL.y) as usize;
    let mut grid = Grid::new(Size {
        columns: columns.min(room.columns),
        rows: rows.min(room.rows),
    });
    for row in 0..grid.size.rows {
        for column in 0..grid.size.columns {
            let corner = Point::new(column as i64 * CELL.x, row as i64 * CELL.y);
            let [upper, lower] = [0, CELL.y / 2]
                .map(|down| Point::new(corner.x / dots.scale.x, (corner.y + down) / dots.scale.y));
            let [ink, paper] = [upper, lower].map(|dot| dots.shades.get(dot).unwrap_or(0));
            let mark = dots
                .marks
                .iter()
                .rposition(|(part, _)| part.contains(upper) || part.contains(lower));
            let is_first_cell = corner.x % dots.scale.x == 0 && corner.y % dots.scale.y == 0;
            let character = match mark {
                Some(index) if index + 1 == dots.marks.len() && upper != lower => {
                    if dots.marks[index].0.contains(upper) {
                        '\''
                    } else {
                        ','
                    }
                }
                Some(index) if index + 1 == dots.marks.len() => '#',
                Some(_) => ':',
                None if upper != lower => '▀',
                None if dots.has_grid && is_first_cell => '.',
                None => ' ',
            };
            let ink = if character == '▀' {
                ink
            } else {
                ink_on(paper)
            };
            grid.set(
                column,
                row,
                Tile {
                    character,
                    ink,
                    paper,
                },
            );
        }
    }
    grid
}
