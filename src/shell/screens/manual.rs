//! Pages to read, in chapters.

use crate::graphics::colours::{BLACK, CYAN, LIGHT_GREY, WHITE, YELLOW};
use crate::machine::palette::Shade;
use crate::shell::input::{Event, Hint, Keys, Pointer, Stroke, bind, function, key, letter};
use crate::shell::screen::{Context, Next, Screen};
use crate::shell::ui::{Control, Role, Size, View};
use crate::typography::wrap;

const MARGIN: usize = 2;
/// The first row of text, below the title and the chapters' names.
const TOP: usize = 3;
const KEY_COLUMNS: usize = 22;
/// A line of this length was probably broken for want of room.
const LONG_LINE: usize = 50;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Lines(isize),
    Pages(isize),
    Chapters(isize),
    Chapter(usize),
    Close,
}

#[rustfmt::skip]
pub const KEYS: Keys<Action> = Keys(&[
    bind(&[key(Stroke::Up)], Action::Lines(-1), "", ""),
    bind(&[key(Stroke::Down)], Action::Lines(1), "", ""),
    bind(&[key(Stroke::Left), key(Stroke::PageUp)], Action::Pages(-1), "Page back", ""),
    bind(&[key(Stroke::Right), key(Stroke::PageDown), letter(' ')], Action::Pages(1), "Page on", ""),
    bind(&[key(Stroke::Home)], Action::Lines(isize::MIN), "", ""),
    bind(&[key(Stroke::End)], Action::Lines(isize::MAX), "", ""),
    bind(&[key(Stroke::Tab)], Action::Chapters(1), "Chapter", ""),
    bind(&[key(Stroke::Tab).shift()], Action::Chapters(-1), "", ""),
    bind(&[key(Stroke::Escape), key(Stroke::Enter), function(1)], Action::Close, "Close", ""),
]);

/// Text in one ink on one paper.
#[derive(Clone)]
pub struct Span {
    pub text: String,
    pub ink: Shade,
    pub paper: Shade,
}

impl Span {
    pub fn new(text: impl Into<String>, ink: Shade) -> Self {
        Self {
            text: text.into(),
            ink,
            paper: BLACK,
        }
    }
}

#[derive(Clone)]
pub enum Paragraph {
    /// Lines of a program.
    Code(String),
    /// Wrapped at spaces.
    Text(String, Shade),
    /// A key's names, and what it does.
    Key(String, &'static str),
    /// Pieces of text side by side. A line breaks only between two of them.
    Spans(Vec<Span>),
}

impl Paragraph {
    pub fn keys(lines: Vec<(String, &'static str)>) -> impl Iterator<Item = Self> {
        lines
            .into_iter()
            .map(|(names, help)| Self::Key(names, help))
    }

    fn controls(&self) -> Vec<Control> {
        let text = match self {
            Self::Text(text, _) => {
                return reflowed(text)
                    .iter()
                    .map(|(role, text)| Control::text(*role, text))
                    .collect();
            }
            Self::Code(code) => return vec![Control::text(Role::Table, code)],
            Self::Key(names, help) => format!("{names}: {help}"),
            Self::Spans(spans) => spans.iter().map(|span| span.text.as_str()).collect(),
        };
        vec![Control::text(Role::Prose, &text)]
    }

    fn lines(&self, width: usize) -> Vec<Vec<Span>> {
        let mut lines: Vec<Vec<Span>> = Vec::new();
        match self {
            Self::Text(text, ink) => {
                for line in text.split('\n').flat_map(|line| hanging(line, width)) {
                    lines.push(vec![Span::new(line, *ink)]);
                }
            }
            Self::Code(code) => return Self::Text(code.clone(), LIGHT_GREY).lines(width),
            Self::Key(names, help) => {
                let columns = KEY_COLUMNS.min(width / 2);
                let names = wrap(names, columns.saturating_sub(1));
                let help = wrap(help, width - columns);
                for row in 0..names.len().max(help.len()) {
                    let name = names.get(row).cloned().unwrap_or_default();
                    let help = help.get(row).cloned().unwrap_or_default();
                    lines.push(vec![
                        Span::new(format!("{name:columns$}"), CYAN),
                        Span::new(help, WHITE),
                    ]);
                }
            }
            Self::Spans(spans) => {
                let mut room = 0;
                for span in spans {
                    let length = span.text.chars().count();
                    match lines.last_mut() {
                        Some(line) if length <= room => line.push(span.clone()),
                        _ => {
                            lines.push(vec![span.clone()]);
                            room = width;
                        }
                    }
                    room = room.saturating_sub(length);
                }
            }
        }
        lines
    }
}

/// Wraps a line. The later rows of an indented line are indented further, so that lists and tables keep their left edge.
fn hanging(line: &str, width: usize) -> Vec<String> {
    let text = line.trim_start_matches(' ');
    let indent = line.len() - text.len();
    if indent == 0 || line.chars().count() <= width {
        return wrap(line, width);
    }
    let first = " ".repeat(indent.min(width / 2));
    let later = " ".repeat((indent + 2).min(width / 2));
    let options = textwrap::Options::new(width.max(1))
        .word_splitter(textwrap::WordSplitter::NoHyphenation)
        .initial_indent(&first)
        .subsequent_indent(&later);
    let rows = textwrap::wrap(text, options);
    rows.into_iter().map(String::from).collect()
}

/// Undoes the line breaks of a text that was laid out for a wide screen. Between blank lines, all
/// from the first line with a gap in it is a table. In prose, a long line runs on into the next.
fn reflowed(text: &str) -> Vec<(Role, String)> {
    let mut parts: Vec<(Role, String)> = Vec::new();
    let mut previous = "";
    for line in text.lines().map(str::trim_end) {
        let words = line.trim_start();
        let first_word = words.split(' ').next().unwrap_or_default();
        let is_item = matches!(
            first_word.trim_start_matches(|c: char| c.is_ascii_digit()),
            "." | ")" | "-" | "*"
        );
        match parts.last_mut() {
            _ if line.is_empty() => {}
            Some((Role::Table, table)) if !previous.is_empty() => *table += &format!("\n{line}"),
            _ if words.replace(".  ", "").contains("  ") => parts.push((Role::Table, line.into())),
            Some((_, prose)) if previous.len() >= LONG_LINE && !is_item => {
                *prose += &format!(" {words}")
            }
            _ => parts.push((Role::Prose, words.into())),
        }
        previous = line;
    }
    parts
}

pub struct Manual {
    title: String,
    chapters: Vec<(&'static str, Vec<Paragraph>)>,
    open: usize,
    top: usize,
}

impl Manual {
    /// `chapters` must not be empty.
    pub fn new(title: &str, chapters: Vec<(&'static str, Vec<Paragraph>)>) -> Self {
        Self {
            title: title.into(),
            chapters,
            open: 0,
            top: 0,
        }
    }

    pub fn is_at_first_chapter(&self) -> bool {
        self.open == 0
    }

    fn lines(&self, size: Size) -> Vec<Vec<Span>> {
        let (_, paragraphs) = &self.chapters[self.open];
        let width = size.columns.saturating_sub(2 * MARGIN);
        paragraphs
            .iter()
            .flat_map(|paragraph| paragraph.lines(width))
            .collect()
    }

    fn scroll(&mut self, rows: isize, size: Size) {
        let last_top = self.lines(size).len().saturating_sub(page_rows(size));
        self.top = self.top.saturating_add_signed(rows).min(last_top);
    }

    fn turn_to(&mut self, chapter: isize) {
        self.open = chapter.rem_euclid(self.chapters.len() as isize) as usize;
        self.top = 0;
    }
}

fn page_rows(size: Size) -> usize {
    size.rows.saturating_sub(TOP).max(1)
}

impl Screen for Manual {
    fn handle(&mut self, event: &Event, context: &mut Context) -> Next {
        let size = context.page_size;
        match (KEYS.action(event), event) {
            (Some(Action::Lines(lines)), _) => self.scroll(lines, size),
            (Some(Action::Pages(pages)), _) => self.scroll(pages * page_rows(size) as isize, size),
            (Some(Action::Chapters(step)), _) => self.turn_to(self.open as isize + step),
            (Some(Action::Chapter(index)), _) => self.turn_to(index as isize),
            (Some(Action::Close), _) if !event.is_repeat() => return Next::Close,
            (_, &Event::Pointer(Pointer::Scroll(rows))) => self.scroll(rows as isize, size),
            _ => {}
        }
        Next::Stay
    }

    fn draw<'a>(&'a self, view: &mut View<'a>, _: &Context) {
        let lines = self.lines(view.size());
        let rows = page_rows(view.size());
        view.title(&self.title);
        let names = self.chapters.iter().enumerate();
        let tabs = names.map(|(index, (name, _))| (*name, Action::Chapter(index)));
        view.tool_bar(1, 1, tabs, Some(Action::Chapter(self.open)));
        if self.top + rows < lines.len() {
            view.page.write_right(0, " more ↓", YELLOW);
        } else if self.top > 0 {
            view.page.write_right(0, " the end", LIGHT_GREY);
        }
        for (row, line) in (TOP..).zip(lines.iter().skip(self.top).take(rows)) {
            let mut column = MARGIN;
            for span in line {
                view.page
                    .fill(column..column + span.text.chars().count(), row, span.paper);
                column = view.page.write(column, row, &span.text, span.ink);
            }
        }
    }

    fn sheet(&self, _: &Context) -> Vec<Control> {
        let mut sheet = vec![
            Control::text(Role::Title, &self.title),
            Control::button(Role::Close, "Back", Event::of(Action::Close)),
        ];
        if self.chapters.len() > 1 {
            sheet.extend(
                self.chapters
                    .iter()
                    .enumerate()
                    .map(|(index, (name, _))| Control {
                        is_selected: index == self.open,
                        ..Control::button(Role::Step, name, Event::of(Action::Chapter(index)))
                    }),
            );
        }
        let (_, paragraphs) = &self.chapters[self.open];
        sheet.extend(paragraphs.iter().flat_map(Paragraph::controls));
        sheet
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        KEYS.commands()
    }

    fn commands(&self) -> Vec<Hint> {
        KEYS.commands()
    }
}

#[cfg(test)]
mod tests {
    use super::hanging;

    #[test]
    fn an_indented_line_goes_on_further_in() {
        assert_eq!(hanging("  ONE TWO THREE", 10), ["  ONE TWO", "    THREE"]);
        assert_eq!(hanging("ONE TWO THREE", 10), ["ONE TWO", "THREE"]);
    }
}
