//! A fantasy console that runs LowRes Coder BASIC.
//!
//! The machine is deterministic and does no I/O, so a Rust test can play a game frame by frame:
//!
//! ```
//! use std::time::Duration;
//! use lowres::{Cartridge, Console, Status};
//!
//! let listing = "FONT 1\nINPUT \"NAME? \";N$\nPRINT \"HI \"+N$\nCOLOR 4\nPLOT 63,63";
//! let mut console = Console::new(&Cartridge::new("greeter", listing), 0);
//! console.type_text("Ada\n");
//! console.run_for(Duration::from_secs(1))?;
//!
//! assert_eq!(console.transcript(), "NAME? ADA\nHI ADA\n");
//! assert!(console.frame().cells().contains("HI ADA"));
//! assert_eq!(console.frame().pixel(63, 63), [0xff, 0, 0]);
//! assert_eq!(console.status(), Status::Ended);
//! # Ok::<(), lowres::Diagnostic>(())
//! ```

// Without a window, nothing asks for pixels.
#![cfg_attr(not(feature = "window"), allow(dead_code, unused_imports))]

mod basic;
mod capture;
mod cartridge;
#[cfg(not(target_family = "wasm"))]
mod cli;
mod console;
mod diagnostic;
mod explore;
mod export;
mod fuzz;
mod graphics;
#[cfg(not(target_family = "wasm"))]
mod host;
mod lesson;
mod machine;
mod pacing;
mod playtest;
mod session;
mod shell;
mod store;
mod timeline;
mod typography;
mod web;

pub use cartridge::Cartridge;
pub use console::{Console, Status};
pub use diagnostic::Diagnostic;
pub use machine::cells::{Cell, CellView};
pub use machine::frame::Frame;
pub use machine::input::Key;

#[cfg(doctest)]
#[doc = include_str!("../docs/testing.md")]
struct TestingPage;

/// What the binary, the browser and the fuzz targets need. It is no part of the API, and may change at any time.
#[doc(hidden)]
pub mod unstable {
    #[cfg(not(target_family = "wasm"))]
    pub use crate::cli::main;
    /// For `web/shim`.
    pub mod web {
        pub use crate::web::{Host, Page, SEPARATOR};
    }
    pub use crate::explore::random::reaches_by_chance;
    pub use crate::fuzz::{
        assets, editors, kept_game, listing, playtest, png_file, saved_data, settings, vm,
    };
    #[cfg(not(target_family = "wasm"))]
    pub use crate::host::probe::Probe;
}
