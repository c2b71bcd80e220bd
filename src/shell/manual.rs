//! Pages to read: a cartridge's HELP, the keys, and the statements.

use super::colours::{CYAN, DARK_BLUE, LIGHT_GREY, WHITE, YELLOW};
use super::event::{Event, Pointer, Stroke};
use super::grid::{Grid, Size, wrap};
use super::keys::{Keys, bind, function, key, letter};
use super::screen::{Below, Context, Next, Screen};
use super::view::{Body, Hint, View};
use crate::basic::builtins::TOPICS;
use crate::machine::palette::Shade;

const MARGIN: usize = 2;

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Lines(isize),
    Pages(isize),
    Close,
}

#[rustfmt::skip]
const KEYS: Keys<Action> = Keys(&[
    bind(&[key(Stroke::Up)], Action::Lines(-1), "", ""),
    bind(&[key(Stroke::Down)], Action::Lines(1), "", ""),
    bind(&[key(Stroke::PageUp), key(Stroke::Left)], Action::Pages(-1), "", ""),
    bind(&[key(Stroke::PageDown), key(Stroke::Right), letter(' ')], Action::Pages(1), "", ""),
    bind(&[key(Stroke::Home)], Action::Lines(isize::MIN), "", ""),
    bind(&[key(Stroke::End)], Action::Lines(isize::MAX), "", ""),
    bind(&[key(Stroke::Escape), key(Stroke::Enter), function(1)], Action::Close, "CLOSE", ""),
]);

pub struct Manual {
    title: String,
    paragraphs: Vec<(String, Shade)>,
    top: usize,
}

impl Manual {
    pub fn new(title: &str) -> Self {
        Self {
            title: title.into(),
            paragraphs: Vec::new(),
            top: 0,
        }
    }

    pub fn text(mut self, text: &str) -> Self {
        self.paragraphs.push((format!("{text}\n"), WHITE));
        self
    }

    /// Adds keys with what they do.
    pub fn keys(mut self, lines: Vec<(String, &str)>) -> Self {
        for (names, help) in lines {
            self.paragraphs.push((format!("{names:<22}{help}"), CYAN));
        }
        self
    }

    /// Adds every statement and function.
    pub fn statements(mut self) -> Self {
        for (topic, table) in TOPICS {
            self.paragraphs
                .push((format!("\n{}\n", topic.to_uppercase()), YELLOW));
            for builtin in table {
                self.paragraphs.push((builtin.form.into(), CYAN));
                self.paragraphs
                    .push((format!("  {}", builtin.help), LIGHT_GREY));
            }
        }
        self
    }

    fn lines(&self, size: Size) -> Vec<(String, Shade)> {
        let mut lines = Vec::new();
        for (text, ink) in &self.paragraphs {
            for line in wrap(text, size.columns.saturating_sub(2 * MARGIN)) {
                lines.push((line, *ink));
            }
        }
        lines
    }

    fn scroll(&mut self, rows: isize, size: Size) {
        let last_top = self.lines(size).len().saturating_sub(page_rows(size));
        self.top = self.top.saturating_add_signed(rows).min(last_top);
    }
}

fn page_rows(size: Size) -> usize {
    size.rows.saturating_sub(4).max(1)
}

impl Screen for Manual {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        let size = context.size();
        match *event {
            Event::Pointer(Pointer::Scroll(rows)) => self.scroll(rows as isize, size),
            Event::Pointer(Pointer::Down(_)) => return Next::Close,
            Event::Press(press) => match KEYS.action(press) {
                Some(Action::Lines(lines)) => self.scroll(lines, size),
                Some(Action::Pages(pages)) => self.scroll(pages * page_rows(size) as isize, size),
                Some(Action::Close) if !press.is_repeat => return Next::Close,
                _ => {}
            },
            _ => {}
        }
        Next::Stay
    }

    fn view<'a>(&'a self, size: Size, _: Below<'a>) -> View<'a> {
        let lines = self.lines(size);
        let mut grid = Grid::new(size);
        grid.fill_row(0, DARK_BLUE);
        grid.write(1, 0, &self.title, WHITE);
        grid.write_right(0, "MANUAL", LIGHT_GREY);
        for (row, (line, ink)) in (2..).zip(lines.iter().skip(self.top).take(page_rows(size))) {
            grid.write(MARGIN, row, line, *ink);
        }
        let hints = vec![
            Hint::new("↑↓", "SCROLL"),
            Hint::new("←→", "PAGE"),
            KEYS.hint(Action::Close),
        ];
        let has_more = self.top + page_rows(size) < lines.len();
        View {
            remark: if has_more { "MORE ↓" } else { "" },
            ..View::new(Body::Page(grid), hints)
        }
    }
}
