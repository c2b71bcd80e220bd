//! The code, with the statement at hand and the breakpoints.

use std::ops::Range;

use crate::basic::lexer::{self, Kind, Lexer};
use crate::basic::vm::Vm;
use crate::cartridge::Cartridge;
use crate::graphics::colours::{BLACK, BROWN, DARK_RED, LIGHT_GREY, NIGHT, RED, WHITE, YELLOW};
use crate::shell::input::{Event, Pointer, Stroke};
use crate::shell::screens::editor::ink_of;
use crate::shell::ui::{Area, Grid};
use crate::timeline::Breakpoints;

/// Of a longer line only this many bytes are shown, around the statement if it is in there.
const LONGEST_LINE: usize = 512;

pub struct Listing {
    cartridge: Cartridge,
    /// The bytes of each line.
    lines: Vec<Range<usize>>,
    /// The chosen one, counted from 1.
    pub line: u32,
}

struct Row {
    line: u32,
    /// What is shown of the line.
    whole: Range<usize>,
    bytes: Range<usize>,
}

pub enum Click {
    Number,
    Name(String),
    Elsewhere,
}

impl Listing {
    pub fn new(cartridge: &Cartridge) -> Self {
        let mut lines = Vec::new();
        let mut start = 0;
        for line in cartridge.text().split('\n') {
            lines.push(start..start + line.len());
            start += line.len() + 1;
        }
        Self {
            cartridge: cartridge.clone(),
            lines,
            line: 1,
        }
    }

    pub fn handle(&mut self, event: &Event, area: Area) -> bool {
        let page = area.size.rows as i64 / 2;
        let distance = match *event {
            Event::Pointer(Pointer::Scroll(rows)) => rows,
            Event::Press(press) => match press.stroke {
                Stroke::Up => -1,
                Stroke::Down => 1,
                Stroke::PageUp => -page,
                Stroke::PageDown => page,
                _ => return false,
            },
            _ => return false,
        };
        self.line = (i64::from(self.line) + distance).clamp(1, self.lines.len() as i64) as u32;
        true
    }

    fn gutter(&self) -> usize {
        self.lines.len().to_string().len() + 1
    }

    fn wrapped(&self, line: u32, area: Area, vm: &Vm) -> Vec<Row> {
        let text = self.cartridge.text();
        let mut whole = self.lines[line as usize - 1].clone();
        if vm.span().line == line && vm.span().bytes().start > whole.start + LONGEST_LINE / 2 {
            whole.start = vm.span().bytes().start;
        }
        whole.end = whole
            .end
            .min(text.floor_char_boundary(whole.start + LONGEST_LINE));
        let width = area.size.columns.saturating_sub(self.gutter()).max(1);
        let offsets = text[whole.clone()].char_indices().step_by(width).skip(1);
        let mut rows = Vec::new();
        let mut start = whole.start;
        for end in offsets
            .map(|(offset, _)| whole.start + offset)
            .chain([whole.end])
        {
            rows.push(Row {
                line,
                whole: whole.clone(),
                bytes: start..end,
            });
            start = end;
        }
        rows
    }

    /// The chosen line is a third of the way down.
    fn rows(&self, area: Area, vm: &Vm) -> Vec<Row> {
        let above = (1..self.line)
            .rev()
            .flat_map(|line| self.wrapped(line, area, vm).into_iter().rev());
        let mut rows: Vec<Row> = above.take(area.size.rows / 3).collect();
        rows.reverse();
        let below =
            (self.line..=self.lines.len() as u32).flat_map(|line| self.wrapped(line, area, vm));
        rows.extend(below.take(area.size.rows - rows.len()));
        rows
    }

    /// Chooses the line, and says what was hit in it.
    pub fn click(&mut self, column: usize, row: usize, area: Area, vm: &Vm) -> Click {
        let Some(row) = self.rows(area, vm).into_iter().nth(row - area.top) else {
            return Click::Elsewhere;
        };
        self.line = row.line;
        let Some(column) = column.checked_sub(area.left + self.gutter()) else {
            return Click::Number;
        };
        let text = self.cartridge.text();
        let Some((offset, _)) = text[row.bytes.clone()].char_indices().nth(column) else {
            return Click::Elsewhere;
        };
        let offset = row.bytes.start + offset - row.whole.start;
        let line = &text[row.whole];
        match Lexer::new(line).find(|token| token.span.bytes().contains(&offset)) {
            Some(token) if token.kind == Kind::Name => {
                let name = lexer::canonical_name(&line[token.span.bytes()]);
                if vm.program().named(&name).is_empty() {
                    Click::Elsewhere
                } else {
                    Click::Name(name.into())
                }
            }
            _ => Click::Elsewhere,
        }
    }

    /// The names in the statement at hand, each once.
    pub fn names(&self, vm: &Vm) -> Vec<String> {
        let text = self.cartridge.text();
        let bytes = vm.span().bytes();
        let statement =
            &text[bytes.start..text.floor_char_boundary(bytes.end.min(bytes.start + LONGEST_LINE))];
        let mut names = Vec::new();
        for token in Lexer::new(statement).filter(|token| token.kind == Kind::Name) {
            let name = lexer::canonical_name(&statement[token.span.bytes()]).into_owned();
            if !names.contains(&name) {
                names.push(name);
            }
        }
        names
    }

    pub fn draw(&self, page: &mut Grid, area: Area, vm: &Vm, breakpoints: &Breakpoints) {
        let text = self.cartridge.text();
        let left = area.left + self.gutter();
        let marked = if vm.is_at_stop() {
            (BLACK, YELLOW)
        } else {
            (WHITE, BROWN)
        };
        for (top, row) in (area.top..).zip(self.rows(area, vm)) {
            if row.line == self.line {
                page.fill(area.left..area.right(), top, NIGHT);
            }
            if row.bytes.start == row.whole.start {
                if breakpoints.contains(&row.line) {
                    page.fill(area.left..left - 1, top, DARK_RED);
                    page.write(left - 1, top, "*", RED);
                }
                let ink = if row.line == self.line {
                    WHITE
                } else {
                    LIGHT_GREY
                };
                page.write(
                    area.left,
                    top,
                    &format!("{:>1$}", row.line, self.gutter() - 1),
                    ink,
                );
            }
            let tokens: Vec<_> = Lexer::new(&text[row.whole.clone()]).collect();
            for (column, (offset, character)) in
                (left..).zip(text[row.bytes.clone()].char_indices())
            {
                let offset = row.bytes.start + offset;
                let token = tokens
                    .iter()
                    .find(|token| token.span.bytes().contains(&(offset - row.whole.start)));
                let mut ink = token.map_or(WHITE, |token| ink_of(token.kind));
                if vm.span().bytes().contains(&offset) {
                    ink = marked.0;
                    page.fill(column..column + 1, top, marked.1);
                }
                page.write(column, top, character.encode_utf8(&mut [0; 4]), ink);
            }
        }
    }
}
