//! A view in a terminal's cells.

use super::{bars, blocks, shelf_list};
use crate::machine::bitmap::Point;
use crate::machine::cells::{Cell, CellView};
use crate::shell::colours::{BLACK, CYAN, DARK_BLUE, LIGHT_GREY, WHITE, YELLOW};
use crate::shell::grid::{self, Grid, Size, wrap};
use crate::shell::view::{Body, Choices, Game, View};

const MENU_COLUMNS: usize = 19;
/// The least width of the column that repeats what was printed.
const OUTPUT_COLUMNS: usize = 20;

#[derive(Default)]
pub struct CellRenderer {
    /// How a game was last shown, which a blank frame does not change.
    shows_picture: bool,
}

impl CellRenderer {
    pub fn render(&mut self, view: &View, size: Size) -> Grid {
        let last_row = size.rows.saturating_sub(1);
        let mut grid = match &view.body {
            Body::Page(grid) | Body::Report(grid, _) => grid.clone(),
            Body::Game(game) => self.game(game, size),
            Body::Shelf(rack) => shelf_list::draw(rack, size),
        };
        if let Some(menu) = &view.menu {
            draw_menu(&mut grid, menu);
        }
        if let Some(banner) = &view.banner {
            let band = bars::banner(banner, size.columns);
            grid.paste(&band, 0, last_row.saturating_sub(band.size.rows));
        }
        grid.paste(&bars::hints(view, size.columns), 0, last_row);
        grid
    }

    fn game(&mut self, game: &Game, size: Size) -> Grid {
        let room = Size {
            rows: size.rows.saturating_sub(1),
            ..size
        };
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

        let mut grid = Grid::new(size);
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

pub fn item_at(view: &View, size: Size, point: Point) -> Option<usize> {
    let (column, row) = grid::cell_at(point);
    match (&view.menu, &view.body) {
        (Some(menu), _) => {
            let (left, top) = menu_corner(menu, size);
            let index = row.checked_sub(top)?;
            (index < menu.names.len() && (left..left + MENU_COLUMNS).contains(&column))
                .then_some(index)
        }
        (None, Body::Shelf(rack)) => shelf_list::slot_at(rack, column, row),
        _ => None,
    }
}

/// The column and row of the menu's first choice.
fn menu_corner(menu: &Choices, size: Size) -> (usize, usize) {
    let left = size.columns.saturating_sub(MENU_COLUMNS) / 2;
    let top = size.rows.saturating_sub(menu.names.len()) / 2;
    (left, top)
}

fn draw_menu(grid: &mut Grid, menu: &Choices) {
    let (left, top) = menu_corner(menu, grid.size);
    for row in top.saturating_sub(3)..=top + menu.names.len() {
        let paper = if row == top + menu.selected {
            YELLOW
        } else {
            DARK_BLUE
        };
        grid.fill(left..left + MENU_COLUMNS, row, paper);
    }
    grid.write(left + 3, top.saturating_sub(2), menu.title, CYAN);
    for (index, name) in menu.names.iter().enumerate() {
        let (mark, ink) = if index == menu.selected {
            ('▶', BLACK)
        } else {
            (' ', WHITE)
        };
        grid.write(left + 1, top + index, &format!("{mark} {name}"), ink);
    }
}
