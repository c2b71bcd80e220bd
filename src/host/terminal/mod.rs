//! The console in a terminal.

mod input;
#[cfg(unix)]
mod job_control;
pub mod keys;
mod monochrome;
mod screen;

use std::io::{self, IsTerminal};
use std::sync::mpsc::RecvTimeoutError;
use std::time::{Duration, Instant};

use crossterm::event::Event as TerminalEvent;

use super::Driver;
use crate::shell::Request;
use crate::shell::input::Event;
use crate::shell::ui::{Size, Surface};
use keys::Keys;
use screen::Screen;

/// Redrawing more often than this would only fill a slow connection.
const REDRAW_INTERVAL: Duration = Duration::from_millis(30);
/// The size assumed for a terminal that reports none.
const USUAL_SIZE: Size = Size {
    columns: 80,
    rows: 24,
};
const LARGEST_SIDE: u16 = 1000;

pub fn is_available() -> bool {
    io::stdin().is_terminal()
        && io::stdout().is_terminal()
        && std::env::var_os("TERM").is_none_or(|kind| kind != "dumb")
}

/// Runs until the shell closes.
pub fn run(driver: &mut Driver) -> io::Result<()> {
    let mut screen = Screen::enter()?;
    let mut keyboard = Keys::new();
    let events = input::read_events();
    let mut next_redraw = Instant::now();
    driver
        .shell
        .set_surface(surface(crossterm::terminal::size()?));
    loop {
        #[cfg(unix)]
        if screen.follow_job_control()? {
            driver
                .shell
                .set_surface(surface(crossterm::terminal::size()?));
        }
        for release in keyboard.end_expired_holds(&driver.shell) {
            driver.send(release);
        }
        let mut wait = driver.advance().min(keyboard.until_next_release());
        if driver.shell.is_closed() {
            return Ok(());
        }
        match next_redraw.checked_duration_since(Instant::now()) {
            Some(until_redraw) => wait = wait.min(until_redraw),
            None if screen.show(driver.shell.grid())? => {
                next_redraw = Instant::now() + REDRAW_INTERVAL
            }
            None => {}
        }
        let first = match events.recv_timeout(wait) {
            Err(RecvTimeoutError::Disconnected) => return Ok(()),
            received => received.ok(),
        };
        for event in first.into_iter().chain(events.try_iter()) {
            match event {
                TerminalEvent::Key(key) => {
                    for event in keyboard.read(key, &driver.shell) {
                        driver.send(event);
                    }
                }
                TerminalEvent::Mouse(mouse) => {
                    if let Some(pointer) = keys::pointer(mouse) {
                        driver.send(Event::Pointer(pointer));
                    }
                }
                TerminalEvent::Paste(text) => driver.send(Event::Paste(text)),
                TerminalEvent::Resize(columns, rows) => {
                    driver.shell.set_surface(surface((columns, rows)));
                    screen.invalidate();
                }
                TerminalEvent::FocusGained | TerminalEvent::FocusLost => {}
            }
            for request in driver.shell.take_requests() {
                match request {
                    Request::Copy(text) => screen.copy(&text)?,
                    // The terminal's clipboard cannot be read; it arrives by the terminal's paste
                    // key.
                    Request::Paste(text) => driver.send(Event::Paste(text)),
                    _ => {}
                }
            }
        }
    }
}

fn surface((columns, rows): (u16, u16)) -> Surface {
    let size = Size {
        columns: columns.min(LARGEST_SIDE).into(),
        rows: rows.min(LARGEST_SIDE).into(),
    };
    Surface::Terminal(if columns == 0 || rows == 0 {
        USUAL_SIZE
    } else {
        size
    })
}
