//! Takes over the terminal, draws on it, and restores it however the program ends.

use std::io::{self, Write};
use std::sync::atomic::{AtomicBool, Ordering};

use crossterm::clipboard::CopyToClipboard;
use crossterm::event::{
    DisableBracketedPaste, DisableMouseCapture, EnableBracketedPaste, EnableMouseCapture,
};
use crossterm::style::{
    Attribute, Color, Colored, Colors, Print, ResetColor, SetAttribute, SetColors,
};
use crossterm::terminal::{
    self, DisableLineWrap, EnableLineWrap, EnterAlternateScreen, LeaveAlternateScreen,
};
use crossterm::{cursor, execute, queue};

use super::monochrome;
use crate::machine::palette::Shade;
use crate::shell::ui::Grid;

#[cfg(unix)]
use super::job_control::JobControl;

static IS_TAKEN_OVER: AtomicBool = AtomicBool::new(false);

/// The terminal in raw mode, and the grid last drawn on it. Dropping this restores the terminal.
pub struct Screen {
    shown: Option<Grid>,
    #[cfg(unix)]
    job_control: JobControl,
}

impl Screen {
    pub fn enter() -> io::Result<Self> {
        // The panic's message must come after the terminal is restored, or it is wiped away.
        let report_panic = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            restore();
            report_panic(panic);
        }));
        let screen = Self {
            shown: None,
            #[cfg(unix)]
            job_control: JobControl::catch()?,
        };
        take_over()?;
        Ok(screen)
    }

    /// Restores the terminal while the process is suspended. Returns true after a resume.
    #[cfg(unix)]
    pub fn follow_job_control(&mut self) -> io::Result<bool> {
        if !self.job_control.follow(restore)? {
            return Ok(false);
        }
        // After SIGSTOP, crossterm still believes that the terminal is in raw mode.
        restore();
        take_over()?;
        self.invalidate();
        Ok(true)
    }

    /// Makes the next [`Self::show`] redraw every cell.
    pub fn invalidate(&mut self) {
        self.shown = None;
    }

    /// Draws the cells that have changed, and returns whether there were any.
    pub fn show(&mut self, grid: Grid) -> io::Result<bool> {
        let mut output = Vec::new();
        let mut colours = None;
        let mut attribute = None;
        let mut old_rows = self
            .shown
            .iter()
            .filter(|old| old.size == grid.size)
            .flat_map(Grid::rows);
        for (row, tiles) in (0..).zip(grid.rows()) {
            let old = old_rows.next();
            let mut cursor_column = None;
            for (column, tile) in (0..)
                .zip(tiles)
                .filter(|&(column, tile)| old.is_none_or(|old| old[usize::from(column)] != *tile))
            {
                if cursor_column != Some(column) {
                    queue!(output, cursor::MoveTo(column, row))?;
                }
                let mut character = tile.character;
                if Colored::ansi_color_disabled_memoized() {
                    let wanted;
                    (character, wanted) = monochrome::style(*tile);
                    if attribute.replace(wanted) != Some(wanted) {
                        queue!(output, SetAttribute(Attribute::Reset), SetAttribute(wanted))?;
                    }
                } else if colours.replace((tile.ink, tile.paper)) != Some((tile.ink, tile.paper)) {
                    queue!(
                        output,
                        SetColors(Colors::new(colour(tile.ink), colour(tile.paper)))
                    )?;
                }
                queue!(output, Print(character))?;
                // Terminals disagree on the width of most other characters.
                let is_one_wide =
                    tile.character.is_ascii() || ('▀'..='▟').contains(&tile.character);
                cursor_column = is_one_wide.then_some(column + 1);
            }
        }
        drop(old_rows);
        self.shown = Some(grid);
        io::stdout().write_all(&output)?;
        io::stdout().flush().map(|()| !output.is_empty())
    }

    /// Copies text through the terminal to its computer's clipboard, which works over SSH too.
    pub fn copy(&mut self, text: &str) -> io::Result<()> {
        execute!(io::stdout(), CopyToClipboard::to_clipboard_from(text))
    }
}

impl Drop for Screen {
    fn drop(&mut self) {
        restore();
    }
}

fn take_over() -> io::Result<()> {
    terminal::enable_raw_mode()?;
    IS_TAKEN_OVER.store(true, Ordering::Relaxed);
    execute!(
        io::stdout(),
        EnterAlternateScreen,
        DisableLineWrap,
        cursor::Hide,
        EnableMouseCapture,
        EnableBracketedPaste
    )
}

fn restore() {
    if IS_TAKEN_OVER.swap(false, Ordering::Relaxed) {
        // A terminal that cannot be written to has gone, and needs no restoring.
        _ = execute!(
            io::stdout(),
            DisableBracketedPaste,
            DisableMouseCapture,
            ResetColor,
            cursor::Show,
            EnableLineWrap,
            LeaveAlternateScreen
        );
        _ = terminal::disable_raw_mode();
    }
}

/// The nearest colour in the 256-colour palette, which every colour terminal has.
fn colour(shade: Shade) -> Color {
    let level = |part: u8| [0, 1, 3, 5][usize::from(part & 3)];
    Color::AnsiValue(16 + 36 * level(shade >> 4) + 6 * level(shade >> 2) + level(shade))
}
