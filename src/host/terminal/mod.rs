//! The console in a terminal.

mod keys;
mod screen;

use std::io::{self, IsTerminal};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use crossterm::event::Event as TerminalEvent;

use super::Driver;
use crate::shell::Surface;
use crate::shell::event::Event;
use crate::shell::grid::Size;
use keys::Keyboard;
use screen::Screen;

/// Redrawing more often than this would only fill a slow connection.
const REDRAW_INTERVAL: Duration = Duration::from_millis(30);
/// What to assume of a terminal that reports no size.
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
    let (mut screen, mut keyboard) = (Screen::enter()?, Keyboard::default());
    let (events, mut next_redraw) = (read_events(), Instant::now());
    driver.shell.surface = surface(crossterm::terminal::size()?);
    loop {
        keyboard
            .expired_holds()
            .into_iter()
            .for_each(|release| driver.send(release));
        let mut wait = driver.advance().min(keyboard.until_next_release());
        if driver.shell.is_closed() {
            return Ok(());
        }
        driver
            .shell
            .take_copied()
            .map_or(Ok(()), |text| screen.copy(&text))?;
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
                TerminalEvent::Key(key) => keyboard
                    .translate(key, driver.shell.is_keyboard_on())
                    .into_iter()
                    .for_each(|event| driver.send(event)),
                TerminalEvent::Mouse(mouse) => keys::pointer(mouse)
                    .into_iter()
                    .for_each(|pointer| driver.send(Event::Pointer(pointer))),
                TerminalEvent::Paste(text) => driver.send(Event::Paste(text)),
                TerminalEvent::Resize(columns, rows) => {
                    driver.shell.surface = surface((columns, rows));
                    screen.forget();
                }
                TerminalEvent::FocusGained | TerminalEvent::FocusLost => {}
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

/// Reading never returns once the terminal has hung up, so it must not be the thread that saves.
fn read_events() -> Receiver<TerminalEvent> {
    let (sender, events) = mpsc::channel();
    std::thread::spawn(move || {
        while crossterm::event::read().is_ok_and(|event| sender.send(event).is_ok()) {}
    });
    events
}
