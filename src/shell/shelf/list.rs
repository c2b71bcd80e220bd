//! The shelf in a terminal.

use super::cover::Cover;
use super::{EMPTY_ABOUT, EMPTY_TITLE, Entry, Shelf};
use crate::diagnostic::shortened;
use crate::machine::bitmap::Point;
use crate::shell::blocks;
use crate::shell::colours::{BLACK, CYAN, DARK_BLUE, DARK_GREY, LIGHT_GREY, ORANGE, WHITE, YELLOW};
use crate::shell::grid::{self, Grid, Size, wrap};
use crate::storage::slots::SLOTS;

const FIRST_ROW: usize = 2;
const LIST_COLUMNS: usize = 42;

pub fn slot_at(point: Point) -> Option<usize> {
    let (column, row) = grid::cell_at(point);
    row.checked_sub(FIRST_ROW)
        .filter(|&index| index < SLOTS && column < LIST_COLUMNS)
}

impl Shelf {
    pub fn grid(&self, size: Size) -> Grid {
        let mut grid = Grid::new(size);
        grid.fill_row(0, DARK_BLUE);
        let after_name = grid.write(1, 0, "LOWRES", YELLOW);
        grid.write(
            after_name + 2,
            0,
            "A FANTASY CONSOLE FOR GAMES IN 24 LINES OF BASIC",
            LIGHT_GREY,
        );
        for (index, entry) in self.entries.iter().enumerate() {
            let (title, lines) = entry
                .as_ref()
                .map_or((EMPTY_TITLE.into(), String::new()), |entry| {
                    (entry.title(), entry.lines_label())
                });
            let (mark, ink) = match (index == self.selected, entry) {
                (true, _) => ('▶', BLACK),
                (false, Some(_)) => (' ', WHITE),
                (false, None) => (' ', DARK_GREY),
            };
            grid.fill(
                1..LIST_COLUMNS,
                FIRST_ROW + index,
                if index == self.selected {
                    YELLOW
                } else {
                    BLACK
                },
            );
            grid.write(
                1,
                FIRST_ROW + index,
                &format!(
                    "{mark}{:>2} {:<24} {lines:>11}",
                    index + 1,
                    shortened(&title, 21)
                ),
                ink,
            );
        }

        let details = FIRST_ROW + SLOTS + 1;
        for (row, line) in (details..details + 3).zip(wrap(
            self.entry().map_or(EMPTY_ABOUT, Entry::about),
            LIST_COLUMNS - 2,
        )) {
            grid.write(2, row, &line, WHITE);
        }
        if let Some(entry) = self.entry() {
            grid.write(2, details + 4, &entry.score_label(), CYAN);
            grid.write(2, details + 5, entry.caution(), ORANGE);
            if let Cover::Done { frame, .. } = &entry.cover {
                let room = Size {
                    columns: size.columns.saturating_sub(LIST_COLUMNS + 2),
                    rows: size.rows.saturating_sub(FIRST_ROW + 1),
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
        if let Some(question) = self.question_text() {
            grid.banner(size.rows.saturating_sub(1), &question, BLACK, CYAN);
        }
        grid.hint_bar(self.hints());
        grid
    }
}
