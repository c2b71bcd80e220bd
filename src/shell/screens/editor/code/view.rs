//! How the tab for code looks: the code pane, a preview of an asset, and help below.

use super::CodeTab;

use crate::cartridge::assets::{Asset, Kind};
use crate::graphics::colours::{
    BLACK, CYAN, DARK_GREY, DARK_RED, LIGHT_GREY, NIGHT, ORANGE, WHITE, YELLOW,
};
use crate::shell::screens::editor::program::OpenProgram;
use crate::shell::screens::editor::tab::Tab;
use crate::shell::screens::editor::{self, pictures};
use crate::shell::ui::{Area, CodePane, Grid, Highlights, Size, View};
use crate::typography::{clipped, wrap};

/// The first row of code, below the title and the tabs.
const TOP: usize = 2;
const HELP_ROWS: usize = 2;
const MOST_ALERT_ROWS: usize = 5;

impl CodeTab {
    /// The lines that take the place of the help: the error that stopped a run, or a failed save.
    fn alert(&self, program: &OpenProgram, size: Size) -> Vec<String> {
        let text = match (self.run_error(&program.buffer), &program.save_error) {
            (Some(error), _) => format!(
                "Line {}: {}\n{}",
                error.line(),
                error.message(),
                error.help().unwrap_or_default()
            ),
            (None, Some(reason)) => reason.clone(),
            (None, None) => return Vec::new(),
        };
        let mut lines = wrap(&text, size.columns.saturating_sub(2));
        lines.truncate(MOST_ALERT_ROWS);
        lines
    }

    pub(super) fn pane<'a>(&self, program: &'a OpenProgram, size: Size) -> CodePane<'a> {
        let below = self.alert(program, size).len().max(HELP_ROWS);
        CodePane {
            buffer: &program.buffer,
            notes: Some(&program.analysis),
            area: Area::new(
                0,
                TOP,
                size.columns,
                size.rows.saturating_sub(TOP + below).max(1),
            ),
            top: self.top,
            unfolded: Some(self.unfolded),
        }
    }
}

pub fn draw(tab: &CodeTab, program: &OpenProgram, view: &mut View) {
    let (buffer, size) = (&program.buffer, view.size());
    let analysis = program.current_analysis();
    let pane = tab.pane(program, size);
    let cursor = (
        buffer.cursor()..buffer.cursor() + 1,
        BLACK,
        if tab.overtypes { ORANGE } else { WHITE },
    );
    let highlights = Highlights {
        reached: None,
        spans: vec![cursor, (buffer.selection(), WHITE, DARK_GREY)],
        search: tab
            .finder
            .as_ref()
            .map(|finder| finder.search())
            .unwrap_or_default(),
        error: tab
            .run_error(buffer)
            .or(analysis.and_then(|analysis| analysis.error.as_ref())),
        warnings: analysis.map_or(&[], |analysis| &analysis.warnings),
    };
    pane.draw(&mut view.page, &highlights);

    let top = pane.area.bottom();
    let below = Area::new(0, top, size.columns, size.rows.saturating_sub(top));
    let alert = tab.alert(program, size);
    if let Some(finder) = &tab.finder {
        finder.draw(view, top);
    } else if alert.is_empty() {
        view.page.fill_area(below, NIGHT);
        draw_help(tab, program, &mut view.page, top);
    } else {
        view.page.fill_area(below, DARK_RED);
        view.page
            .write_wrapped(1, top, size.columns, &alert.join("\n"), WHITE);
    }
    match tab.asset(program) {
        Some(asset) => draw_preview(asset, program, view),
        None if tab.overtypes => view.page.write_right(1, "overtype", ORANGE),
        None => {}
    }
}

/// The statement at the cursor, and below it the most pressing of: completions, a finding, help.
fn draw_help(tab: &CodeTab, program: &OpenProgram, page: &mut Grid, top: usize) {
    let buffer = &program.buffer;
    let width = page.size.columns.saturating_sub(2);
    let line = buffer.cursor_line();
    let builtin = program.builtin_at_cursor();
    page.write(
        1,
        top,
        &clipped(builtin.map_or("", |builtin| builtin.form), width),
        CYAN,
    );
    if let Some(completion) = &tab.completion {
        let mut column = page.write(1, top + 1, "Tab", YELLOW);
        for (index, word) in completion.words[completion.taken.unwrap_or(0)..]
            .iter()
            .enumerate()
        {
            column = page.write(
                column + 1,
                top + 1,
                word,
                if index == 0 { WHITE } else { LIGHT_GREY },
            );
        }
    } else if let Some(finding) = program
        .current_analysis()
        .and_then(|analysis| analysis.finding_for(line))
    {
        let text = format!("Line {}: {}", finding.line(), finding.message());
        page.write(1, top + 1, &clipped(&text, width), ORANGE);
    } else if let Some(builtin) = builtin {
        page.write(1, top + 1, &clipped(builtin.help, width), LIGHT_GREY);
    }
}

/// Names the asset at the cursor, and shows it if it is a drawing and there is room.
fn draw_preview(asset: &Asset, program: &OpenProgram, view: &mut View) {
    let size = view.size();
    let about = if asset.content.is_ok() {
        "F2 opens"
    } else {
        "Not understood:"
    };
    let text = format!(
        "{about} {} {}",
        asset.kind.word().to_lowercase(),
        asset.name
    );
    view.page.write_right(1, &text, YELLOW);
    view.button(
        Area::new(size.columns / 2, 1, size.columns, 1),
        editor::Action::Jump,
    );
    let (columns, rows) = if asset.kind == Kind::Sprite {
        (16, 8)
    } else {
        (22, 13)
    };
    if let Some(drawing) = asset.drawing()
        && size.columns > 2 * columns
        && size.rows > rows + 4
    {
        let area = Area::new(size.columns - columns - 2, TOP + 1, columns, rows);
        let shades = pictures::shaded(drawing, &drawing.pixels, &program.assets);
        view.art
            .push((area, pictures::fitted(shades, area, view.has_pixels)));
    }
}
