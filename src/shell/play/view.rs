//! How a game, its menu and its error look, in the window and in a terminal.

use super::{MENU, Mode, Play};
use crate::diagnostic::Diagnostic;
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::machine::cells::Cell;
use crate::machine::font::FONTS;
use crate::shell::canvas::{self, HINT_BAR_HEIGHT, PAGE, PAGE_CELLS};
use crate::shell::colours::{
    BLACK, CYAN, DARK_BLUE, DARK_GREY, DARK_RED, LIGHT_GREY, RED, WHITE, YELLOW,
};
use crate::shell::grid::{self, Grid, Hint, Size, wrap};
use crate::shell::{Surface, blocks};
use crate::storage::Origin;

/// Every display size divides the largest, so each is shown at a whole scale.
const SCREEN: Rect = Rect::at(Point::new(0, 0), 128, 128);
const MENU_BOX: Rect = Rect::at(Point::new(24, 32), 80, 62);
const MENU_ROW_HEIGHT: i64 = 10;
const MENU_COLUMNS: usize = 19;
/// The least width of the column in which a terminal repeats what was printed.
const OUTPUT_COLUMNS: usize = 20;

fn menu_row(index: usize) -> Rect {
    Rect::at(
        MENU_BOX
            .corner()
            .moved(3, 19 + index as i64 * MENU_ROW_HEIGHT),
        MENU_BOX.width() - 6,
        MENU_ROW_HEIGHT - 1,
    )
}

/// The column and row of the menu's first choice in a terminal.
fn menu_corner(size: Size) -> (usize, usize) {
    (
        size.columns.saturating_sub(MENU_COLUMNS) / 2,
        size.rows.saturating_sub(MENU.len()) / 2,
    )
}

pub fn menu_choice_at(point: Point, surface: Surface) -> Option<usize> {
    let ((column, row), (left, top)) = (grid::cell_at(point), menu_corner(surface.cells()));
    (0..MENU.len()).find(|&index| match surface {
        Surface::Window => menu_row(index).contains(point),
        Surface::Terminal(_) => row == top + index && (left..left + MENU_COLUMNS).contains(&column),
    })
}

impl Play {
    fn hints(&self) -> &'static [Hint] {
        match self.mode {
            Mode::Menu(_) => &[("↑↓", "CHOOSE"), ("ENTER", "OK"), ("ESC", "BACK")],
            Mode::Rewinding(_) => &[("←←", "REWINDING")],
            Mode::Quitting(_) => &[("QUITTING", "…")],
            Mode::Playing if self.is_scripted() => &[("PLAYBACK", ""), ("ESC", "MENU")],
            Mode::Playing if self.is_running() => {
                &[("ESC", "MENU"), ("F1", "MANUAL"), ("F7", "REWIND")]
            }
            Mode::Playing if self.is_watched => &[("SAVE", "TO RUN AGAIN"), ("ESC", "MENU")],
            Mode::Playing => &[("THE END.", "PRESS A KEY"), ("F5", "AGAIN")],
        }
    }

    fn shown_error(&self) -> Option<Diagnostic> {
        self.error().filter(|_| self.mode == Mode::Playing)
    }

    pub fn canvas(&self) -> Bitmap {
        let screen = self
            .session
            .console()
            .frame()
            .resized(SCREEN.width() as usize, SCREEN.height() as usize);
        if let Some(error) = self.shown_error() {
            let mut page = canvas::page_of(&self.error_page(&error, PAGE_CELLS));
            let corner = Point::new(
                (PAGE.right - SCREEN.right) / 2,
                PAGE.bottom - SCREEN.bottom - 12,
            );
            page.outline(
                Rect::at(corner.moved(-1, -1), SCREEN.right + 2, SCREEN.bottom + 2),
                DARK_GREY,
            );
            page.draw(&screen, corner, None);
            return page;
        }
        let mut picture = screen.copy(Rect {
            bottom: SCREEN.bottom + HINT_BAR_HEIGHT,
            ..SCREEN
        });
        if let Mode::Menu(selected) = self.mode {
            // Halves each of a shade's three parts.
            picture.blend(&screen, SCREEN.corner(), SCREEN, |_, shade| {
                (shade >> 1) & 0b01_01_01
            });
            draw_menu(&mut picture, selected);
        }
        canvas::hint_bar(&mut picture, self.hints());
        picture
    }

    pub fn grid(&mut self, size: Size) -> Grid {
        if let Some(error) = self.shown_error() {
            return self.error_page(&error, size);
        }
        let mut grid = Grid::new(size);
        self.paint_game(
            &mut grid,
            Size {
                rows: size.rows.saturating_sub(1),
                ..size
            },
        );
        if let Mode::Menu(selected) = self.mode {
            let (left, top) = menu_corner(size);
            for row in top.saturating_sub(3)..=top + MENU.len() {
                grid.fill(
                    left..left + MENU_COLUMNS,
                    row,
                    if row == top + selected {
                        YELLOW
                    } else {
                        DARK_BLUE
                    },
                );
            }
            grid.write(left + 3, top.saturating_sub(2), "PAUSED", CYAN);
            for (index, (_, name)) in MENU.iter().enumerate() {
                let (mark, ink) = if index == selected {
                    ('▶', BLACK)
                } else {
                    (' ', WHITE)
                };
                grid.write(left + 1, top + index, &format!("{mark} {name}"), ink);
            }
        }
        grid.hint_bar(self.hints());
        grid
    }

    fn paint_game(&mut self, grid: &mut Grid, room: Size) {
        let console = self.session.console();
        let (frame, cells) = (console.frame(), console.frame().cells());
        let count = |wanted: fn(Cell) -> bool| {
            (0..cells.rows())
                .flat_map(|row| (0..cells.columns()).map(move |column| (column, row)))
                .filter(|&(column, row)| wanted(cells.get(column, row)))
                .count()
        };
        let (pictures, characters) = (
            count(|cell| cell == Cell::Picture),
            count(|cell| !" ~".contains(cell.symbol())),
        );
        let has_room = frame.width() <= room.columns.min(2 * room.rows);
        // Real characters read best, so they give way only to sharp pixels, and in a game of words only when very few.
        let weight = if has_room && !console.machine().input.is_keyboard_on {
            1
        } else {
            32
        };
        if pictures + characters > 0 {
            self.is_shown_as_picture =
                pictures > weight * characters && (has_room || characters < 4);
        }
        let game = if self.is_shown_as_picture {
            blocks::picture(frame, room)
        } else {
            blocks::cell_view(frame, &cells)
        };

        // PRINT in any font but 1 is picture too, and a shrunken picture cannot be read.
        let output = self.recent_output.clone()
            + &String::from_iter(
                console
                    .vm()
                    .typed_line()
                    .iter()
                    .rev()
                    .take(room.columns)
                    .rev(),
            );
        let spare = room.columns.saturating_sub(game.size.columns);
        let repeats_output = self.is_shown_as_picture
            && !has_room
            && !output.trim().is_empty()
            && spare >= OUTPUT_COLUMNS;
        grid.paste(
            &game,
            if repeats_output { 0 } else { spare / 2 },
            room.rows.saturating_sub(game.size.rows) / 2,
        );
        if repeats_output {
            let lines = wrap(&output, spare - 2);
            for (row, line) in lines[lines.len().saturating_sub(room.rows)..]
                .iter()
                .enumerate()
            {
                grid.write(game.size.columns + 2, row, line, LIGHT_GREY);
            }
        }
    }

    fn error_page(&self, error: &Diagnostic, size: Size) -> Grid {
        let (mut grid, width) = (Grid::new(size), size.columns.saturating_sub(4).max(1));
        grid.fill_row(0, DARK_RED);
        grid.write(
            1,
            0,
            &format!(
                "ERROR IN LINE {} OF {}",
                error.line(),
                self.session.loaded().file_name()
            ),
            WHITE,
        );
        let write_wrapped = |grid: &mut Grid, top: usize, text: &str, ink| {
            let lines = wrap(text, width);
            (top..)
                .zip(&lines)
                .for_each(|(row, line)| _ = grid.write(2, row, line, ink));
            top + lines.len() + 1
        };
        let top = write_wrapped(&mut grid, 2, error.message(), WHITE);
        let (excerpt, marker) = error.excerpt();
        let excerpt = format!("{excerpt} ");
        for (index, (byte, character)) in excerpt.char_indices().enumerate() {
            let paper = if marker.contains(&byte) || byte == marker.start {
                RED
            } else {
                BLACK
            };
            grid.set(
                2 + index % width,
                top + index / width,
                grid::Tile {
                    character,
                    ink: YELLOW,
                    paper,
                },
            );
        }
        write_wrapped(
            &mut grid,
            top + excerpt.chars().count().div_ceil(width) + 1,
            error.help().unwrap_or_default(),
            CYAN,
        );
        grid.hint_bar(match self.session.loaded().origin {
            _ if self.is_watched || self.is_scripted() => self.hints(),
            Origin::Slot(_) => &[
                ("F2", "EDIT THAT LINE"),
                ("F5", "AGAIN"),
                ("F7", "REWIND"),
                ("ANY OTHER KEY", "SHELF"),
            ],
            Origin::File(_) => &[
                ("F5", "AGAIN"),
                ("F7", "REWIND"),
                ("ANY OTHER KEY", "SHELF"),
            ],
        });
        grid
    }
}

fn draw_menu(picture: &mut Bitmap, selected: usize) {
    picture.fill(
        Rect::at(
            MENU_BOX.corner().moved(2, 2),
            MENU_BOX.width(),
            MENU_BOX.height(),
        ),
        BLACK,
    );
    picture.fill(MENU_BOX, DARK_BLUE);
    picture.outline(MENU_BOX, WHITE);
    let title = Vec::from_iter("PAUSED".chars());
    FONTS[2].draw(
        picture,
        Point::new(
            (SCREEN.right - FONTS[2].width(&title)) / 2,
            MENU_BOX.top + 6,
        ),
        &title,
        CYAN,
    );
    for (index, (_, name)) in MENU.iter().enumerate() {
        let row = menu_row(index);
        if index == selected {
            picture.fill(row, YELLOW);
            canvas::write(picture, row.corner().moved(3, 2), "▶", BLACK);
        }
        canvas::write(
            picture,
            row.corner().moved(10, 2),
            name,
            if index == selected { BLACK } else { WHITE },
        );
    }
}
