//! The shelf in a terminal.

use super::blocks;
use crate::cartridge::SLOT_LINES;
use crate::diagnostic::shortened;
use crate::shell::colours::{BLACK, CYAN, DARK_BLUE, DARK_GREY, LIGHT_GREY, ORANGE, WHITE, YELLOW};
use crate::shell::grid::{Grid, Size, wrap};
use crate::shell::view::{Card, Rack};

const FIRST_ROW: usize = 2;
const LIST_COLUMNS: usize = 42;

pub fn slot_at(rack: &Rack, column: usize, row: usize) -> Option<usize> {
    let index = row.checked_sub(FIRST_ROW)?;
    (index < rack.cards.len() && column < LIST_COLUMNS).then_some(index)
}

pub fn draw(rack: &Rack, size: Size) -> Grid {
    let mut grid = Grid::new(size);
    grid.fill_row(0, DARK_BLUE);
    let after_name = grid.write(1, 0, "LOWRES", YELLOW);
    grid.write(
        after_name + 2,
        0,
        "A FANTASY CONSOLE FOR GAMES IN 24 LINES OF BASIC",
        LIGHT_GREY,
    );
    for (index, card) in rack.cards.iter().enumerate() {
        let (mark, ink, paper) = match card.lines {
            _ if index == rack.selected => ('▶', BLACK, YELLOW),
            Some(_) => (' ', WHITE, BLACK),
            None => (' ', DARK_GREY, BLACK),
        };
        let title = shortened(&card.title, 21);
        let lines = card
            .lines
            .map(|lines| format!("{lines}/{SLOT_LINES} LINES"))
            .unwrap_or_default();
        let text = format!("{mark}{:>2} {title:<24} {lines:>11}", index + 1);
        grid.fill(1..LIST_COLUMNS, FIRST_ROW + index, paper);
        grid.write(1, FIRST_ROW + index, &text, ink);
    }
    draw_details(
        &mut grid,
        &rack.cards[rack.selected],
        FIRST_ROW + rack.cards.len() + 1,
    );
    grid
}

fn draw_details(grid: &mut Grid, card: &Card, top: usize) {
    for (row, line) in (top..top + 3).zip(wrap(card.about, LIST_COLUMNS - 2)) {
        grid.write(2, row, &line, WHITE);
    }
    grid.write(2, top + 4, &card.score, CYAN);
    grid.write(2, top + 5, card.caution, ORANGE);
    if let Some((frame, _)) = card.cover {
        let room = Size {
            columns: grid.size.columns.saturating_sub(LIST_COLUMNS + 2),
            rows: grid.size.rows.saturating_sub(FIRST_ROW + 1),
        };
        let cells = frame.cells();
        let has_text = cells
            .to_string()
            .contains(|symbol: char| symbol.is_ascii_alphabetic());
        let cover = if has_text {
            blocks::cell_view(frame, &cells)
        } else {
            blocks::picture(frame, room)
        };
        grid.paste(&cover, LIST_COLUMNS + 2, FIRST_ROW);
    }
}
