//! `lowres check`

use std::path::{Path, PathBuf};

use super::{Exit, complain, say};
use crate::cartridge::SLOT_LINES;
use crate::store::{DataFolder, Loaded};

pub fn check(files: &[PathBuf], must_fit: bool, data: &DataFolder) -> Exit {
    let mut exit = Exit::Success;
    for file in files {
        exit = exit.max(match data.find(file, Path::new("")) {
            Ok(loaded) => check_one(&loaded, must_fit),
            Err(error) => error.into(),
        });
    }
    exit
}

fn check_one(loaded: &Loaded, must_fit: bool) -> Exit {
    let name = loaded.file_name();
    let misfit = loaded.cartridge.misfit();
    let mut errors = Vec::new();
    match loaded.cartridge.check() {
        Ok(warnings) => {
            for warning in warnings {
                complain(warning.render_warning(&name));
            }
        }
        Err(error) => errors.push(error),
    }
    if must_fit {
        errors.extend(misfit.clone());
    }
    for error in &errors {
        complain(error.render_error(&name));
    }
    let lines = loaded.cartridge.layout().program_lines;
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
