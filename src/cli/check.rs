//! `lowres check`

use std::path::{Path, PathBuf};

use super::{Exit, complain, say};
use crate::cartridge::SLOT_LINES;
use crate::storage::{DataFolder, Loaded};

pub fn check(files: &[PathBuf], must_fit: bool, data: &DataFolder) -> Exit {
    let check_file = |file: &PathBuf| match data.find(file, Path::new("")) {
        Ok(loaded) => check_one(&loaded, must_fit),
        Err(error) => Exit::from(error),
    };
    files.iter().map(check_file).max().unwrap_or(Exit::Success)
}

fn check_one(loaded: &Loaded, must_fit: bool) -> Exit {
    let (cartridge, name) = (&loaded.cartridge, loaded.file_name());
    let (checked, misfit) = (cartridge.check(), cartridge.misfit());
    checked
        .iter()
        .flatten()
        .for_each(|warning| complain(warning.render_warning(&name)));
    let errors = Vec::from_iter(
        checked
            .as_ref()
            .err()
            .into_iter()
            .chain(misfit.as_ref().filter(|_| must_fit)),
    );
    errors
        .iter()
        .for_each(|error| complain(error.render_error(&name)));

    let lines = cartridge.layout().program_lines;
    let fit = if misfit.is_none() {
        ""
    } else {
        ", does not fit a slot"
    };
    let (verdict, exit) = if errors.is_empty() {
        ("ok", Exit::Success)
    } else {
        ("failed", Exit::Failed)
    };
    say(format_args!(
        "{name}: {verdict}, {lines}/{SLOT_LINES} lines{fit}"
    ))
    .max(exit)
}
