//! How a lesson looks: its task, the list of goals, and what is still wrong.

use super::{Action, ChooseGoal, KEYS, LessonScreen};
use crate::graphics::colours::{CYAN, DARK_GREY, GREEN, LIGHT_GREY, NIGHT, ORANGE, WHITE, YELLOW};
use crate::lesson::TaskLine;
use crate::lesson::check::{Verdict, explain};
use crate::machine::palette::Shade;
use crate::shell::ui::{Area, Size, View};
use crate::typography::{clipped, wrap};

/// The narrowest page that has room for the pane beside the editor.
const SIDE_BY_SIDE_COLUMNS: usize = 78;

/// The editor has the top left, and the pane the right or the bottom.
pub struct Layout {
    pub editor: Size,
    pub pane: Area,
}

impl Layout {
    pub fn of(size: Size, is_hidden: bool) -> Self {
        let Size { columns, rows } = size;
        if columns >= SIDE_BY_SIDE_COLUMNS && !is_hidden {
            let width = (columns * 2 / 5 + 1).min(56);
            return Self {
                editor: Size {
                    columns: columns - width,
                    rows,
                },
                pane: Area::new(columns - width, 0, width, rows),
            };
        }
        // A hidden pane keeps its title row, which brings it back.
        let height = if is_hidden { rows.min(1) } else { rows / 2 };
        Self {
            editor: Size {
                columns,
                rows: rows - height,
            },
            pane: Area::new(0, rows - height, columns, height),
        }
    }

    /// The part that scrolls, between the title and the buttons.
    pub fn text(&self) -> Area {
        let Area { left, top, size } = self.pane;
        Area::new(
            left + 1,
            top + 1,
            size.columns.saturating_sub(2),
            size.rows.saturating_sub(2),
        )
    }
}

struct Line {
    text: String,
    ink: Shade,
    /// The goal that a click on it chooses.
    goal: Option<usize>,
}

/// The pane's text, wrapped to its width.
struct Lines {
    lines: Vec<Line>,
    width: usize,
}

impl Lines {
    fn push(&mut self, text: String, ink: Shade) {
        self.lines.push(Line {
            text,
            ink,
            goal: None,
        });
    }

    fn gap(&mut self) {
        self.push(String::new(), WHITE);
    }

    fn prose(&mut self, text: &str, ink: Shade) {
        self.hanging("", text, ink);
    }

    /// Text after a mark, with its further lines indented as far.
    fn hanging(&mut self, mark: &str, text: &str, ink: Shade) {
        let indent = mark.chars().count();
        for (index, line) in wrap(text, self.width.saturating_sub(indent))
            .iter()
            .enumerate()
        {
            let mark = if index == 0 { mark } else { "" };
            self.push(format!("{mark:indent$}{line}"), ink);
        }
    }

    /// Code that is too wide goes on after a sign, so that it is not typed as two lines.
    fn code(&mut self, code: &str) {
        for (index, line) in wrap(code, self.width.saturating_sub(1)).iter().enumerate() {
            let mark = if index == 0 { ' ' } else { '…' };
            self.push(format!("{mark}{line}"), CYAN);
        }
    }

    fn of(screen: &LessonScreen, layout: &Layout) -> Self {
        let mut lines = Self {
            lines: Vec::new(),
            width: layout.text().size.columns,
        };
        for line in &screen.lesson.task {
            match line {
                TaskLine::Prose(text) => lines.prose(text, WHITE),
                TaskLine::Code(code) => lines.code(code),
            }
        }
        lines.gap();
        lines.goals(screen);
        lines.gap();
        lines.news(screen);
        lines
    }

    fn goals(&mut self, screen: &LessonScreen) {
        for (index, goal) in screen.lesson.goals.iter().enumerate() {
            let (mark, ink) = match screen.check.verdicts()[index] {
                Verdict::Met => ("[✓] ", GREEN),
                _ if screen.goal() == Some(index) => ("[ ] ", YELLOW),
                _ => ("[ ] ", LIGHT_GREY),
            };
            let first = self.lines.len();
            self.hanging(mark, &goal.name, ink);
            for line in &mut self.lines[first..] {
                line.goal = Some(index);
            }
        }
    }

    /// What is wrong and the hints so far, or else what comes next.
    fn news(&mut self, screen: &LessonScreen) {
        if screen.is_done {
            self.prose("All done. Well played!", GREEN);
            if let Some(title) = &screen.next_title {
                self.prose(&format!("Next: {title}"), WHITE);
            }
            return;
        }
        if let Some(error) = screen.check.error() {
            self.prose(&explain(error), ORANGE);
        }
        let Some(index) = screen.goal() else { return };
        let goal = &screen.lesson.goals[index];
        if let (Verdict::Missed(account), None) =
            (&screen.check.verdicts()[index], screen.check.error())
        {
            let miss = goal.miss.as_deref().unwrap_or_default();
            self.prose(format!("Not yet. {miss}").trim_end(), ORANGE);
            self.prose(account, LIGHT_GREY);
        }
        for (number, hint) in (1..).zip(&goal.hints[..screen.hints_shown[index]]) {
            self.gap();
            self.prose(
                &format!("Hint {number} of {}: {hint}", goal.hints.len()),
                YELLOW,
            );
        }
    }

    fn last_top(&self, layout: &Layout) -> usize {
        self.lines.len().saturating_sub(layout.text().size.rows)
    }
}

/// The first line in view when the pane is scrolled to its end.
pub fn last_top(screen: &LessonScreen, layout: &Layout) -> usize {
    Lines::of(screen, layout).last_top(layout)
}

pub fn draw(screen: &LessonScreen, view: &mut View, layout: &Layout) {
    view.page.fill_area(layout.pane, NIGHT);
    view.button(layout.pane, ChooseGoal(None));
    if layout.pane.left > 0 {
        for row in 0..layout.pane.bottom() {
            view.page.write(layout.pane.left, row, "│", DARK_GREY);
        }
    }
    draw_title(screen, view, layout.pane.row(0));
    if layout.pane.size.rows < 2 {
        return;
    }
    let (lines, area) = (Lines::of(screen, layout), layout.text());
    let last_top = lines.last_top(layout);
    let top = screen.top.min(last_top);
    for (row, line) in lines.lines[top..].iter().take(area.size.rows).enumerate() {
        view.page
            .write(area.left, area.top + row, &line.text, line.ink);
        view.button(area.row(row), ChooseGoal(line.goal));
    }

    let row = area.bottom();
    let mut column = area.left;
    for &action in screen.main_actions() {
        let label = KEYS.hint(action).label;
        let lit = (action == Action::Next).then_some(action);
        column = view.tool_bar(column, row, [(label.as_str(), action)], lit) + 1;
    }
    for (label, action, from_right, has_more) in [
        ("↑", Action::PageUp, 12, top > 0),
        ("↓ More", Action::PageDown, 8, top < last_top),
    ] {
        if has_more {
            view.tool_bar(
                area.right().saturating_sub(from_right),
                row,
                [(label, action)],
                None,
            );
        }
    }
}

fn draw_title(screen: &LessonScreen, view: &mut View, area: Area) {
    let verdicts = screen.check.verdicts();
    let met = verdicts
        .iter()
        .filter(|&verdict| *verdict == Verdict::Met)
        .count();
    let is_checking = screen.check.is_busy() || screen.has_changed();
    let score = format!(
        "{}{met}/{}",
        if is_checking { "… " } else { "" },
        verdicts.len()
    );
    let button = if screen.is_hidden { "Show" } else { "Hide" };
    let button_left = area.right().saturating_sub(button.len() + 2);
    let score_left = button_left.saturating_sub(score.chars().count() + 1);
    let title = clipped(
        &screen.lesson.title,
        score_left.saturating_sub(area.left + 2),
    );

    view.page.fill_area(area, DARK_GREY);
    view.page.write(area.left + 1, area.top, &title, YELLOW);
    view.page.write(score_left, area.top, &score, WHITE);
    view.tool_bar(button_left, area.top, [(button, Action::Hide)], None);
}
