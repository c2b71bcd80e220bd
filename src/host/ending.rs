//! Runs the console in a window or a terminal, and saves however that ends.

use std::cell::{Cell, RefCell};
use std::rc::Rc;

use super::driver::{Driver, print_line};
use super::terminal;
use super::window::Display;
use crate::session::RunSummary;

thread_local! {
    /// Saves when the process ends without returning or unwinding: Xlib calls `exit` when its
    /// server goes away, and AppKit does at Cmd+Q. `exit` still drops this thread's locals, as does
    /// a panic.
    static AT_EXIT: Cell<Option<CloseOnDrop>> = const { Cell::new(None) };
}

/// Closes the driver when dropped, unless it is already closed.
struct CloseOnDrop(Rc<RefCell<Driver>>);

impl Drop for CloseOnDrop {
    fn drop(&mut self) {
        if let Ok(mut driver) = self.0.try_borrow_mut() {
            driver.close();
            if let Some(error) = driver.take_summary().and_then(|summary| summary.error) {
                print_line(&error.message);
            }
        }
    }
}

/// Runs in a window, or in the terminal if there is no display. Returns the summary of the run that
/// the command line asked for, and any failure of the window, the terminal or the editor.
pub fn run(driver: Driver, display: Option<Display>) -> (Option<RunSummary>, Result<(), String>) {
    let driver = Rc::new(RefCell::new(driver));
    AT_EXIT.set(Some(CloseOnDrop(driver.clone())));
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
    if shown.is_ok() && driver.borrow().shell.has_unsaved_text() {
        return (summary, Err("the program could not be saved".into()));
    }
    (summary, shown)
}
