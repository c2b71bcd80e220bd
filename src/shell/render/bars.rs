//! The hints and the banner, laid out once as rows of cells for both renderers.

use crate::shell::colours::{BLACK, DARK_BLUE, LIGHT_GREY, YELLOW};
use crate::shell::grid::{Grid, Size, wrap};
use crate::shell::view::{Banner, View};

pub fn hints(view: &View, columns: usize) -> Grid {
    let mut bar = Grid::new(Size { columns, rows: 1 });
    bar.fill_row(0, DARK_BLUE);
    let mut column = 1;
    for hint in &view.hints {
        column = bar.write(column, 0, &hint.key, YELLOW) + 1;
        column = bar.write(column, 0, hint.label, LIGHT_GREY) + 2;
    }
    bar.write_right(0, view.remark, YELLOW);
    bar
}

pub fn banner(banner: &Banner, columns: usize) -> Grid {
    let lines = wrap(&banner.text, columns.saturating_sub(2));
    let mut band = Grid::new(Size {
        columns,
        rows: lines.len(),
    });
    for (row, line) in lines.iter().enumerate() {
        band.fill_row(row, banner.paper);
        band.write(1, row, line, BLACK);
    }
    band
}
