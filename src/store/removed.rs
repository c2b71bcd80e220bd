//! Removing a program, and then restoring it or deleting it for good.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{FileResult, stem_of};
use super::{DataFolder, Destination, Origin, Place, StoreError, StoredProgram, WriteMode, names};
use crate::cartridge::Cartridge;

/// The name of a removed program's breakpoints and watches, in its folder.
const MARKS_FILE: &str = "debugger.toml";

const RECORD_LIMIT: usize = 1 << 16;

/// A program in `ejected/`.
#[derive(Clone)]
pub struct RemovedProgram {
    pub file: PathBuf,
    /// `None` if the data folder was of version 1 or 2 when the program was removed.
    record: Option<Record>,
}

/// What belongs to a removed program, by the names in `ejected/`.
#[derive(Clone, Serialize, Deserialize)]
struct Record {
    /// The name that the program had. Its file is numbered if that name was removed before.
    name: String,
    /// The copy of its saved data.
    save: Option<String>,
    /// The folder with its kept game and its versions.
    folder: String,
}

impl RemovedProgram {
    /// Unlike the name that the program had, this differs from all other removed programs'.
    pub fn label(&self) -> String {
        stem_of(&self.file)
    }

    fn name(&self) -> String {
        self.record
            .as_ref()
            .map_or_else(|| self.label(), |record| record.name.clone())
    }

    fn save(&self) -> Option<&str> {
        self.record.as_ref()?.save.as_deref()
    }
}

fn file_name_of(path: &Path) -> String {
    path.file_name()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

impl DataFolder {
    /// A path directly inside `ejected/`, whatever a record says.
    fn in_ejected(&self, name: &str) -> Option<PathBuf> {
        Some(self.join("ejected").join(Path::new(name).file_name()?))
    }

    fn record_file(&self, listing: &Path) -> PathBuf {
        self.join("removed")
            .join(format!("{}.toml", stem_of(listing)))
    }

    /// The removed programs, by name.
    pub fn removed_programs(&self) -> Vec<RemovedProgram> {
        let read_record = |file: &Path| {
            let text = self
                .files
                .read_text_if_there(&self.record_file(file), RECORD_LIMIT);
            toml::from_str(&text.ok()??)
                .ok()
                .filter(|record: &Record| names::is_valid(&record.name))
        };
        let files = self.files.list(&self.join("ejected")).into_iter();
        let mut removed: Vec<_> = files
            .filter(|file| file.extension().is_some_and(|found| found == "bas"))
            .map(|file| RemovedProgram {
                record: read_record(&file),
                file,
            })
            .collect();
        removed.sort_by_cached_key(RemovedProgram::label);
        removed
    }

    /// Moves a program from its slot or the library to `ejected/`. Returns its new path.
    pub fn eject(&self, stored: &StoredProgram) -> Result<PathBuf, StoreError> {
        let file = stored.user_file()?;
        let origin = stored.origin();
        let _lock = self.lock();
        let order = self.slot_names();
        let title = self.load(stored).map(|loaded| loaded.cartridge.title());
        let save = self.reserve_save(&stored.name, &title.unwrap_or_default())?;
        let moved = self.files.move_into(&self.join("ejected"), file)?;
        if let Place::Slot(_) = stored.place {
            self.write_order(&order.map(|name| name.filter(|name| *name != stored.name)));
        }
        let folder = self.move_kept_game(&origin, &self.join("ejected"))?;
        self.move_versions(&self.versions_folder(&origin), &folder)?;
        self.move_marks(&self.marks_file(&origin), &folder.join(MARKS_FILE))?;
        let record = Record {
            name: stored.name.clone(),
            save: save.as_deref().map(file_name_of),
            folder: if self.files.exists(&folder) {
                file_name_of(&folder)
            } else {
                String::new()
            },
        };
        let text = toml::to_string(&record).expect("TOML can hold any names");
        self.files.write(
            &self.record_file(&moved),
            text.as_bytes(),
            WriteMode::Replace,
        )?;
        Ok(moved)
    }

    /// Brings a removed program back with its saved data, its kept game and its versions. If its
    /// name is in use, it gets a similar one.
    pub fn restore(&self, removed: &RemovedProgram) -> Result<StoredProgram, StoreError> {
        let text = self.read_listing(&removed.file)?;
        let _lock = self.lock();
        let name = self.name_like(&removed.name());
        let cartridge = Cartridge::new(&name, &text);
        let stored = self.put_at(&cartridge, Destination::SlotOrLibrary(0), |file| {
            self.claim_save(&name, &cartridge)?;
            self.files.move_to(&removed.file, file)
        })?;
        self.forget_rename(&name);
        let origin = stored.origin();
        if let Some(copy) = removed.save().and_then(|save| self.in_ejected(save))
            && let Some(bytes) = self
                .files
                .read_if_there(&copy, super::saves::SAVE_FILE_LIMIT)?
        {
            let save = self.save_file(&origin);
            if self.files.exists(&save) {
                self.files.copy_into(&self.join("ejected"), &save)?;
            }
            self.files.write(&save, &bytes, WriteMode::Replace)?;
        }
        if let Some(folder) = self.folder_of_removed(removed) {
            self.move_versions(&folder, &self.versions_folder(&origin))?;
            self.move_marks(&folder.join(MARKS_FILE), &self.marks_file(&origin))?;
            for file in self.kept_files(&origin) {
                let kept = folder.join(file_name_of(&file));
                if self.files.exists(&kept) && !self.files.exists(&file) {
                    self.files.move_to(&kept, &file)?;
                }
            }
        }
        self.delete_record(removed)?;
        Ok(stored)
    }

    fn folder_of_removed(&self, removed: &RemovedProgram) -> Option<PathBuf> {
        self.in_ejected(&removed.record.as_ref()?.folder)
    }

    /// Deletes the record, and the copy of the saved data unless another program shares that.
    fn delete_record(&self, removed: &RemovedProgram) -> FileResult {
        let is_shared = self
            .removed_programs()
            .iter()
            .any(|other| other.save() == removed.save());
        let save = removed
            .save()
            .filter(|_| !is_shared)
            .and_then(|save| self.in_ejected(save));
        self.delete_files(save.into_iter().chain([self.record_file(&removed.file)]))
    }

    /// Deletes a removed program and all that belongs to it.
    pub fn delete_removed(&self, removed: &RemovedProgram) -> FileResult {
        let _lock = self.lock();
        self.files.remove(&removed.file)?;
        if let Some(folder) = self.folder_of_removed(removed) {
            self.delete_files(self.files.list(&folder))?;
        }
        let name = removed.name();
        let owner = self.owner_file(&name);
        if self.files.exists(&owner)
            && self.require_free(&name).is_ok()
            && self
                .removed_programs()
                .iter()
                .all(|other| other.name() != name)
        {
            self.delete_files([self.save_file(&Origin::Named(name)), owner])?;
        }
        self.delete_record(removed)
    }

    /// Deletes a program without keeping anything, for when there is no room to eject it.
    pub fn delete_program(&self, stored: &StoredProgram) -> Result<(), StoreError> {
        let origin = stored.origin();
        let _lock = self.lock();
        let own = [
            stored.user_file()?.into(),
            self.save_file(&origin),
            self.owner_file(&stored.name),
            self.marks_file(&origin),
        ];
        let versions = self
            .versions(&origin)
            .into_iter()
            .map(|version| version.file);
        Ok(self.delete_files(
            own.into_iter()
                .chain(self.kept_files(&origin))
                .chain(versions),
        )?)
    }

    pub(super) fn delete_files(&self, files: impl IntoIterator<Item = PathBuf>) -> FileResult {
        for file in files.into_iter().filter(|file| self.files.exists(file)) {
            self.files.remove(&file)?;
        }
        Ok(())
    }
}
