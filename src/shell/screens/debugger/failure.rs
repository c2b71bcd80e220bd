//! Why the run is being debugged, such as what a playtest expected. It stays in view under the code.

use crate::graphics::colours::{DARK_RED, WHITE, YELLOW};
use crate::shell::screens::manual::Paragraph;
use crate::shell::ui::{Area, Grid};
use crate::typography::wrap;

/// The text, which is empty if nothing has failed.
pub struct Failure(pub String);

impl Failure {
    fn lines(&self, columns: usize) -> impl Iterator<Item = String> {
        let lines = self.0.lines().filter(|line| !line.trim().is_empty());
        lines.flat_map(move |line| wrap(line, columns.saturating_sub(2)))
    }

    /// Takes the rows that it needs from the bottom of an area, up to a third of them.
    pub fn take_rows(&self, area: &mut Area) -> Area {
        let columns = area.size.columns;
        let rows = self.lines(columns).take(area.size.rows / 3).count();
        area.size.rows -= rows;
        Area::new(area.left, area.bottom(), columns, rows)
    }

    pub fn draw(&self, page: &mut Grid, area: Area) {
        let mut lines = self.lines(area.size.columns).peekable();
        for row in area.top..area.bottom() {
            let line = lines.next().unwrap_or_default();
            page.fill(area.left..area.left + area.size.columns, row, DARK_RED);
            if row > area.top && row + 1 == area.bottom() && lines.peek().is_some() {
                page.write(area.left + 1, row, "… F1 shows all of it", YELLOW);
            } else {
                page.write(area.left + 1, row, &line, WHITE);
            }
        }
    }

    /// The whole text, as a chapter of the debugger's manual.
    pub fn chapter(&self) -> Option<(&'static str, Vec<Paragraph>)> {
        let lines = self
            .0
            .lines()
            .map(|line| Paragraph::Text(line.into(), WHITE));
        (!self.0.is_empty()).then(|| ("What failed", lines.collect()))
    }
}
