//! Runs the console in a window or a terminal, and saves however that ends.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::driver::{Driver, print_line};
use super::terminal;
use super::window::Display;
use crate::session::RunSummary;

thread_local! {
    /// Xlib calls `exit` when its server goes away, as AppKit does at Cmd+Q, so nothing returns or
    /// unwinds. But `exit` drops its thread's locals. So does the end of a panic.
    static AT_EXIT: Cell<Option<Closer>> = const { Cell::new(None) };
}

/// Closes a driver that has not been closed.
struct Closer(Rc<RefCell<Driver>>);

impl Drop for Closer {
    fn drop(&mut self) {
        if let Ok(mut driver) = self.0.try_borrow_mut() {
            driver.close();
            if let Some(error) = driver.take_summary().and_then(|summary| summary.error) {
                print_line(&error.message);
            }
        }
    }
}

/// Uses the terminal if there is no display. Gives the summary of the run that the command line
/// asked for, and says whether the window or the terminal failed.
pub fn run(driver: Driver, display: Option<Display>) -> (Option<RunSummary>, Result<(), String>) {
    let driver = Rc::new(RefCell::new(driver));
    AT_EXIT.set(Some(Closer(driver.clone())));
    let shown = match display {
        Some(display) => display.run(&driver).map_err(|reason| {
            format!("the window failed: {reason}; --terminal and --headless need none")
        }),
        None => terminal::run(&mut driver.borrow_mut())
            .map_err(|error| format!("the terminal failed: {error}")),
    };
    driver.borrow_mut().close();
    let summary = driver.borrow_mut().take_summary();
    AT_EXIT.set(None);
    (summary, shown)
}
