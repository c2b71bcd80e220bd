//! The `lowres` command, run as a user runs it.

mod captures;
mod checking;
mod conditions;
mod debugging;
mod errors;
mod explore;
mod export;
mod floors;
mod grading;
mod handing_out;
mod import;
mod keeping;
mod lessons;
mod library;
mod limits;
mod listings;
mod lsp;
mod process;
mod run;
mod sandbox;
mod saved_data;
mod slots;
mod testing;
mod trace;
