//! Finds and names the listings of a command that takes several.

use std::path::PathBuf;

use walkdir::WalkDir;

use super::Exit;
use crate::store::files::display_path;
use crate::store::{DataFolder, Loaded};

/// How a report names a program: by its file, unless it is built in.
pub fn name_of(loaded: &Loaded, data: &DataFolder) -> String {
    match data.file_of(&loaded.origin) {
        Some(path) => display_path(&path),
        None => loaded.cartridge.name().into(),
    }
}

/// Replaces each folder in `paths` with the `.bas` files under it, sorted by name. Prints an error
/// for a folder that has none or cannot be read.
pub fn expand(paths: &[PathBuf], data: &DataFolder) -> (Vec<PathBuf>, Exit) {
    let mut listings = Vec::new();
    let mut exit = Exit::Success;
    for path in paths {
        if !path.is_dir() {
            listings.push(path.clone());
            continue;
        }
        let before = listings.len();
        for entry in WalkDir::new(path).sort_by_file_name() {
            match entry {
                Ok(entry) => {
                    let extension = entry.path().extension().unwrap_or_default();
                    if extension.eq_ignore_ascii_case("bas") && entry.path().is_file() {
                        listings.push(entry.into_path());
                    }
                }
                Err(error) => {
                    let place = display_path(error.path().unwrap_or(path));
                    let cause = std::io::Error::from(error).kind();
                    exit = Exit::Unusable.because(format_args!("cannot read {place}: {cause}"));
                }
            }
        }
        if listings.len() > before {
            continue;
        }
        // A slot may share its name with a folder.
        if data.find(path, "".as_ref()).is_ok() {
            listings.push(path.clone());
        } else {
            exit = Exit::Unusable.because(format_args!(
                "{} is a folder with no .bas file",
                display_path(path)
            ));
        }
    }
    (listings, exit)
}
