//! `lowres list`, `insert`, `eject` and `restore`

use std::path::Path;

use super::{Exit, complain, say, warn};
use crate::cartridge::{Cartridge, SLOT_LINES};
use crate::diagnostic::{format_line_count, printable, shortened};
use crate::store::files::display_path;
use crate::store::{DataFolder, Destination, FindError, Place, StoreError, StoredProgram, archive};

impl From<StoreError> for Exit {
    fn from(error: StoreError) -> Self {
        match error {
            StoreError::DoesNotFit { .. }
            | StoreError::NameInUse(_)
            | StoreError::Full
            | StoreError::BuiltIn(_) => Self::Failed.because(error),
            StoreError::BadName(_)
            | StoreError::LongName(_)
            | StoreError::Reserved(_)
            | StoreError::Unknown(_)
            | StoreError::File(_) => Self::Unusable.because(error),
        }
    }
}

impl From<FindError> for Exit {
    fn from(error: FindError) -> Self {
        Self::Unusable.because(error)
    }
}

pub fn list(data: &DataFolder, with_library: bool) -> Exit {
    for warning in data.unlisted_file_warnings() {
        warn(warning);
    }
    let mut rows = Vec::new();
    for (number, slot) in (1..).zip(data.slots()) {
        let description = slot.map_or("(empty)".into(), |stored| describe(&stored, data));
        rows.push(format!("{number:>2}  {description}"));
    }
    if with_library {
        for stored in data.library() {
            rows.push(format!(" -  {}", describe(&stored, data)));
        }
    }
    say(rows.join("\n"))
}

fn describe(stored: &StoredProgram, data: &DataFolder) -> String {
    let cartridge = match data.load(stored) {
        Ok(loaded) => loaded.cartridge,
        Err(error) => return format!("{:<18} ({error})", stored.name),
    };
    let title = shortened(&cartridge.title(), 60);
    let lines = cartridge.layout().program_lines;
    let length = match stored.place {
        Place::Library(_) => format_line_count(lines),
        Place::Example(_) => format!("{lines:>2} lines, an example"),
        _ if cartridge.slot_error().is_some() => {
            format!("{lines:>2}/{SLOT_LINES} lines, does not fit")
        }
        _ => format!("{lines:>2}/{SLOT_LINES} lines"),
    };
    format!("{:<18} {title:<20} {length}", stored.name)
}

pub fn insert(file: &Path, destination: Destination, data: &DataFolder) -> Exit {
    let head = data.files.read_head(file, 4).ok().flatten();
    if head.is_some_and(|head| archive::is_zip(&head)) {
        return match data.files.read(file, archive::SIZE_LIMIT) {
            Ok(bytes) => data.add_archive(file, &bytes).map_or_else(Exit::from, say),
            Err(error) => error.into(),
        };
    }
    let stored = match data.insert_file(file, destination) {
        Ok(stored) => stored,
        Err(StoreError::DoesNotFit { error, .. }) => {
            complain(error.render_error(&display_path(file)));
            complain("`lowres insert --library` takes a program of any length");
            return Exit::Failed;
        }
        Err(error) => return error.into(),
    };
    // A cartridge that does not compile is still inserted, so that it can be fixed in the editor.
    if let Ok(Err(error)) = data.load(&stored).map(|loaded| loaded.cartridge.check()) {
        complain(error.render_warning(&display_path(file)));
    }
    say(data.describe_place(&stored))
}

pub fn eject(name: &str, data: &DataFolder) -> Exit {
    let stored = data
        .find_by_name(name)
        .ok_or_else(|| StoreError::Unknown(name.into()));
    match stored.and_then(|stored| data.eject(&stored)) {
        Ok(moved) => say(format_args!(
            "ejected, and kept as {}",
            display_path(&moved)
        )),
        Err(error) => error.into(),
    }
}

pub fn restore(name: Option<&str>, data: &DataFolder) -> Exit {
    let all = data.removed_programs();
    let Some(name) = name else {
        let rows = all.iter().map(|removed| {
            let name = printable(&removed.label());
            match data.read_listing(&removed.file) {
                Ok(text) => format!(
                    "{name:<18} {}",
                    shortened(&Cartridge::new(&name, &text).title(), 60)
                ),
                Err(error) => format!("{name:<18} ({error})"),
            }
        });
        return if all.is_empty() {
            say("no program has been removed")
        } else {
            say(Vec::from_iter(rows).join("\n"))
        };
    };
    let Some(removed) = all.iter().find(|removed| removed.label() == name) else {
        return Exit::Unusable.because(format_args!(
            "no removed program is named {}; `lowres restore` lists them",
            shortened(name, 64)
        ));
    };
    match data.restore(removed) {
        Ok(stored) => say(data.describe_place(&stored)),
        Err(error) => error.into(),
    }
}
