//! What lies along the bottom of every screen: a notice, a game's buttons and the hints.

use super::grid::{Area, Grid, Size};
use super::view::{Spot, View};
use crate::graphics::colours::{BLACK, DARK_BLUE, LIGHT_GREY, WHITE, YELLOW};
use crate::shell::input::Hint;
use crate::typography::wrap;

/// The rows below a screen's page.
pub struct Bars {
    /// The game's own buttons. Areas here count from the top of the bars.
    buttons: Vec<(Area, Hint)>,
    hints: Vec<(Area, Hint)>,
    size: Size,
    /// The first row of the hints.
    hints_top: usize,
}

impl Bars {
    pub fn new(buttons: Vec<Hint>, hints: Vec<Hint>, columns: usize) -> Self {
        let (buttons, hints_top) = flow(buttons, 0, columns, 1, |button| length(&button.key) + 2);
        let (hints, rows) = flow(hints, hints_top, columns, 2, |hint| {
            length(&hint.key) + length(&hint.label) + usize::from(!hint.key.is_empty())
        });
        Self {
            buttons,
            hints,
            size: Size { columns, rows },
            hints_top,
        }
    }

    /// The room that the bars leave for the page.
    pub fn page_size(&self, whole: Size) -> Size {
        Size {
            rows: whole.rows.saturating_sub(self.size.rows),
            ..whole
        }
    }

    pub fn draw(self, view: &mut View, whole: Size) {
        let top = self.page_size(whole).rows;
        let mut grid = Grid::new(self.size);
        for row in self.hints_top..self.size.rows {
            grid.fill_row(row, DARK_BLUE);
        }
        for (area, button) in &self.buttons {
            // Rows touch, so they alternate in shade.
            let paper = match area.top % 2 {
                _ if button.is_chosen => YELLOW,
                0 => LIGHT_GREY,
                _ => WHITE,
            };
            grid.fill_area(*area, paper);
            grid.write(area.left + 1, area.top, &button.key, BLACK);
        }
        for (area, hint) in &self.hints {
            grid.write(area.left, area.top, &hint.key, YELLOW);
            let ink = if hint.down.is_some() {
                WHITE
            } else {
                LIGHT_GREY
            };
            grid.write(
                area.right() - length(&hint.label),
                area.top,
                &hint.label,
                ink,
            );
        }
        for (area, hint) in self.buttons.into_iter().chain(self.hints) {
            if let Some(down) = hint.down {
                let area = Area {
                    top: top + area.top,
                    ..area
                };
                view.spots.push(Spot {
                    area,
                    down,
                    up: hint.up,
                    hover: None,
                });
            }
        }
        view.overlays.push((
            Area {
                left: 0,
                top,
                size: self.size,
            },
            grid,
        ));
    }
}

fn length(text: &str) -> usize {
    text.chars().count()
}

/// Sets hints side by side, in as many rows as they need. Also gives the next free row.
fn flow(
    hints: Vec<Hint>,
    mut row: usize,
    columns: usize,
    gap: usize,
    width: impl Fn(&Hint) -> usize,
) -> (Vec<(Area, Hint)>, usize) {
    let mut placed = Vec::new();
    let mut column = 1;
    for hint in hints {
        if column > 1 && column + width(&hint) > columns {
            row += 1;
            column = 1;
        }
        let area = Area::new(column, row, width(&hint), 1);
        column = area.right() + gap;
        placed.push((area, hint));
    }
    let end = row + usize::from(!placed.is_empty());
    (placed, end)
}

/// What a click on a notice sends.
pub struct DismissNotice;

/// Lays a notice over the bottom of the page.
pub fn notice(view: &mut View, text: &str) {
    let Size { columns, rows } = view.size();
    let mut lines = wrap(text, columns.saturating_sub(2));
    lines.truncate(rows);
    let area = Area::new(0, rows - lines.len(), columns, lines.len());
    let mut band = Grid::new(area.size);
    for (row, line) in lines.iter().enumerate() {
        band.fill_row(row, YELLOW);
        band.write(1, row, line, BLACK);
    }
    view.overlays.push((area, band));
    view.button(area, DismissNotice);
}
