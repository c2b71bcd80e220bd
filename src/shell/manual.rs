//! A cartridge's HELP, followed by the console's keys.

use super::colours::{CYAN, DARK_BLUE, LIGHT_GREY, WHITE, YELLOW};
use super::event::{Event, MANUAL, Pointer, Press, Stroke};
use super::grid::{Grid, Size, wrap};
use crate::cartridge::Cartridge;
use crate::machine::palette::Shade;

const MARGIN: usize = 2;

const PLAYING_KEYS: &str = "\
THE CONSOLE'S KEYS

ARROWS      THE PAD                     F4    SOUND OFF AND ON
Z, SPACE    BUTTON A                    F5    RESTART
X           BUTTON B                    F7    HOLD TO REWIND
ESC         PAUSE, WITH A MENU          F8    SAVE A PICTURE
F1          THIS MANUAL                 F9    SAVE THE LAST 10 SECONDS
F2          READ OR EDIT THE PROGRAM    F11   FULL SCREEN
F3          THE GAME'S OWN PAUSE KEY";

const EDITING_KEYS: &str = "\
F5                RUN. AN ERROR COMES BACK TO ITS LINE
ESC               BACK TO THE SHELF. EVERY CHANGE IS ALREADY SAVED
SHIFT+ARROWS      SELECT, AS DRAGGING THE MOUSE DOES
CTRL+LEFT, RIGHT  A WORD AT A TIME
CTRL+HOME, END    THE FIRST AND THE LAST LINE
CTRL+A            SELECT ALL
CTRL+X, C, V      CUT, COPY, PASTE
CTRL+Z, Y         UNDO, REDO

A SLOT HOLDS 24 LINES OF 255 CHARACTERS. BELOW A LINE ROM: ANY NUMBER OF
DATA, LABEL AND REM LINES ARE FREE. TEXT THAT DOES NOT FIT IS KEPT AS A
DRAFT, WHILE THE SHELF PLAYS THE LAST VERSION THAT DID.";

pub struct Manual {
    title: String,
    paragraphs: Vec<(String, Shade)>,
    top: usize,
}

impl Manual {
    pub fn of(cartridge: &Cartridge) -> Self {
        let help = cartridge.layout().label.help.join("\n");
        let help = if help.is_empty() {
            "THIS CARTRIDGE HAS NO MANUAL. REM HELP: LINES IN ITS ROM WOULD MAKE ONE.".into()
        } else {
            help
        };
        Self {
            title: cartridge.title(),
            paragraphs: vec![(help + "\n", WHITE), (PLAYING_KEYS.into(), CYAN)],
            top: 0,
        }
    }

    /// The editor's keys, and every statement and function.
    pub fn of_editor() -> Self {
        let mut paragraphs = vec![(EDITING_KEYS.into(), WHITE)];
        for (topic, table) in crate::basic::builtins::TOPICS {
            paragraphs.push((format!("\n{}\n", topic.to_uppercase()), YELLOW));
            paragraphs.extend(table.iter().flat_map(|builtin| {
                [
                    (builtin.form.into(), CYAN),
                    (format!("  {}", builtin.help), LIGHT_GREY),
                ]
            }));
        }
        Self {
            title: "THE EDITOR".into(),
            paragraphs,
            top: 0,
        }
    }

    fn lines(&self, size: Size) -> Vec<(String, Shade)> {
        let wrapped = |(text, ink): &(String, Shade)| {
            wrap(text, size.columns.saturating_sub(2 * MARGIN))
                .into_iter()
                .zip(std::iter::repeat(*ink))
        };
        self.paragraphs.iter().flat_map(wrapped).collect()
    }

    fn page_rows(size: Size) -> usize {
        size.rows.saturating_sub(4).max(1)
    }

    /// Says whether the manual stays open.
    pub fn handle(&mut self, event: &Event, size: Size) -> bool {
        let page = Self::page_rows(size) as isize;
        let rows = match *event {
            Event::Pointer(Pointer::Scroll(rows)) => rows as isize,
            Event::Pointer(Pointer::Down(_)) => return false,
            Event::Press(Press {
                stroke, is_repeat, ..
            }) => match stroke {
                Stroke::Escape | Stroke::Enter | MANUAL if !is_repeat => return false,
                Stroke::Up => -1,
                Stroke::Down => 1,
                Stroke::PageUp | Stroke::Left => -page,
                Stroke::PageDown | Stroke::Right | Stroke::Character(' ') => page,
                Stroke::Home => isize::MIN,
                Stroke::End => isize::MAX,
                _ => 0,
            },
            _ => return true,
        };
        self.top = self
            .top
            .saturating_add_signed(rows)
            .min(self.lines(size).len().saturating_sub(Self::page_rows(size)));
        true
    }

    pub fn grid(&self, size: Size) -> Grid {
        let (mut grid, lines) = (Grid::new(size), self.lines(size));
        grid.fill_row(0, DARK_BLUE);
        grid.write(1, 0, &self.title, WHITE);
        grid.write_right(0, "MANUAL", LIGHT_GREY);
        for (row, (line, ink)) in (2..).zip(lines.iter().skip(self.top).take(Self::page_rows(size)))
        {
            grid.write(MARGIN, row, line, *ink);
        }
        grid.hint_bar(&[("↑↓", "SCROLL"), ("←→", "PAGE"), ("ESC", "CLOSE")]);
        if self.top + Self::page_rows(size) < lines.len() {
            grid.write_right(size.rows.saturating_sub(1), "MORE ↓", YELLOW);
        }
        grid
    }
}
