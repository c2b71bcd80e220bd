//! `lowres list`, `insert` and `eject`

use std::path::Path;

use super::{Exit, complain, say, warn};
use crate::cartridge::SLOT_LINES;
use crate::diagnostic::shortened;
use crate::store::files::shown;
use crate::store::slots::{Slot, SlotError};
use crate::store::{DataFolder, FindError, Loaded};

impl From<SlotError> for Exit {
    fn from(error: SlotError) -> Self {
        match error {
            SlotError::Misfit { name, error } => {
                complain(error.render_error(&format!("{name}.bas")));
                Self::Failed
            }
            SlotError::NameInUse(_) | SlotError::Full | SlotError::BuiltIn(_) => {
                Self::Failed.because(error)
            }
            SlotError::BadName(_)
            | SlotError::Reserved(_)
            | SlotError::Unknown(_)
            | SlotError::Unreadable(_)
            | SlotError::File(_) => Self::Unusable.because(error),
        }
    }
}

impl From<FindError> for Exit {
    fn from(error: FindError) -> Self {
        match error {
            FindError::Slot(error) => error.into(),
            FindError::Missing(_) | FindError::File(_) => Self::Unusable.because(error),
        }
    }
}

pub fn list(data: &DataFolder) -> Exit {
    for warning in data.slot_warnings() {
        warn(warning);
    }
    let rows = (1..).zip(data.slots()).map(|(number, slot)| {
        format!(
            "{number:>2}  {}",
            slot.as_ref().map_or("(empty)".into(), describe)
        )
    });
    say(Vec::from_iter(rows).join("\n"))
}

fn describe(slot: &Slot) -> String {
    let draft = if slot.has_draft {
        ", and a draft that does not fit"
    } else {
        ""
    };
    match &slot.cartridge {
        Ok(cartridge) => {
            let title = shortened(&cartridge.title(), 60);
            let lines = cartridge.layout().program_lines;
            let fit = if cartridge.misfit().is_some() {
                ", does not fit"
            } else {
                ""
            };
            format!(
                "{:<18} {title:<20} {lines:>2}/{SLOT_LINES} lines{fit}{draft}",
                slot.name
            )
        }
        Err(error) => format!("{:<18} ({error})", slot.name),
    }
}

pub fn insert(file: &Path, data: &DataFolder) -> Exit {
    match data.insert_file(file, None) {
        Ok(index) => {
            // A cartridge that does not compile may go in, to be mended in the editor.
            if let Ok(Err(error)) =
                Loaded::from_file(&data.files, file).map(|loaded| loaded.cartridge.check())
            {
                complain(error.render_warning(&shown(file)));
            }
            say(format_args!(
                "{} is in slot {}",
                shown(file.file_stem().unwrap_or_default().as_ref()),
                index + 1
            ))
        }
        Err(SlotError::Misfit { error, .. }) => {
            complain(error.render_error(&shown(file)));
            Exit::Failed
        }
        Err(error) => error.into(),
    }
}

pub fn eject(name: &str, data: &DataFolder) -> Exit {
    data.eject(name).map_or_else(Exit::from, |moved| {
        say(format_args!("ejected, and kept as {}", shown(&moved)))
    })
}
