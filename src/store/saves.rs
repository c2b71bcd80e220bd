//! The paths of each program's saved data and kept game, and what becomes of them when the program
//! is renamed or ejected.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{MutexGuard, PoisonError};

use super::files::{FileResult, stem_of};
use super::{DataFolder, FileInfo, Loaded, Origin, WriteMode, save_format};
use crate::basic::saved::SavedData;
use crate::cartridge::Cartridge;

pub const SAVE_FILE_LIMIT: usize = 16 << 20;
const TITLE_FILE_LIMIT: usize = 4 << 20;

impl DataFolder {
    /// The relative path, without an extension, under which a program's data is filed.
    pub fn storage_key(&self, origin: &Origin) -> String {
        match self.canonical_origin(origin) {
            Origin::Named(name) => name,
            Origin::Example(name) => format!("examples/{name}"),
            Origin::File(path) => {
                let path = self.files.canonical(&path);
                let readable: String = stem_of(&path)
                    .chars()
                    .filter(char::is_ascii_alphanumeric)
                    .take(32)
                    .collect();
                format!(
                    "files/{readable}-{:016x}",
                    fingerprint(path.as_os_str().as_encoded_bytes())
                )
            }
        }
    }

    pub(super) fn save_file(&self, origin: &Origin) -> PathBuf {
        self.join("saves")
            .join(format!("{}.toml", self.storage_key(origin)))
    }

    /// The paths of a kept game's recording and of its last frame.
    pub fn kept_files(&self, origin: &Origin) -> [PathBuf; 2] {
        let folder = self.join("kept").join(self.storage_key(origin));
        ["game.play", "game.final.png"].map(|name| folder.join(name))
    }

    pub fn has_kept_game(&self, origin: &Origin) -> bool {
        let [recording, _] = self.kept_files(origin);
        self.files.exists(&recording)
    }

    fn kept_game_info(&self, origin: &Origin) -> Option<FileInfo> {
        let [recording, _] = self.kept_files(&self.follow_rename(origin));
        self.files.inspect(&recording)
    }

    fn seen_games(&self) -> MutexGuard<'_, HashMap<Origin, Option<FileInfo>>> {
        self.seen_games
            .lock()
            .unwrap_or_else(PoisonError::into_inner)
    }

    /// Notes that this console has read or written the kept game as it is now.
    pub fn mark_kept_game_seen(&self, origin: &Origin) {
        self.seen_games()
            .insert(origin.clone(), self.kept_game_info(origin));
    }

    /// Starts to notice when another console keeps a game of this program.
    pub(super) fn watch_kept_game(&self, origin: &Origin) {
        self.seen_games()
            .entry(origin.clone())
            .or_insert_with(|| self.kept_game_info(origin));
    }

    /// Whether another console has kept a game that this one has not seen.
    pub fn has_foreign_kept_game(&self, origin: &Origin) -> bool {
        let info = self.kept_game_info(origin);
        info.is_some()
            && self
                .seen_games()
                .get(origin)
                .is_some_and(|seen| *seen != info)
    }

    /// Deletes a kept game, unless it is another console's. Errors are ignored: at worst, the game
    /// is offered again.
    pub fn forget_kept_game(&self, origin: &Origin) {
        if !self.has_foreign_kept_game(origin) {
            for file in self.kept_files(&self.follow_rename(origin)) {
                _ = self.files.remove(&file);
            }
        }
    }

    /// Moves any kept game into a new folder inside `parent`. Returns that folder.
    pub(super) fn move_kept_game(&self, origin: &Origin, parent: &Path) -> FileResult<PathBuf> {
        let name = self.storage_key(origin).replace('/', "-");
        let mut folders = (1..).map(|number| parent.join(format!("{name}-game-{number}")));
        let folder = folders
            .find(|folder| !self.files.exists(folder))
            .unwrap_or_default();
        for file in self
            .kept_files(origin)
            .iter()
            .filter(|file| self.files.exists(file))
        {
            self.files.move_into(&folder, file)?;
        }
        Ok(folder)
    }

    /// Moves a kept game that cannot be read to `aside/`. Returns its new folder, for a notice.
    pub fn set_kept_game_aside(&self, origin: &Origin) -> FileResult<String> {
        Ok(self.describe_backup(&self.move_kept_game(origin, &self.aside_folder())?))
    }

    /// Moves a program's saved data and kept game to its new name. Any files that an ejected
    /// program left under that name go to `ejected/`.
    pub(super) fn rename_save(&self, old: &str, new: &str) -> FileResult {
        let files_of = |name: &str| {
            let origin = Origin::Named(name.into());
            let [recording, screen] = self.kept_files(&origin);
            [
                self.save_file(&origin),
                recording,
                screen,
                self.owner_file(name),
            ]
        };
        for (from, to) in files_of(old).iter().zip(files_of(new)) {
            if self.files.exists(&to) && self.files.canonical(&to) != self.files.canonical(from) {
                self.files.move_into(&self.join("ejected"), &to)?;
            }
            if self.files.exists(from) {
                self.files.move_to(from, &to)?;
            }
        }
        Ok(())
    }

    /// The metadata of the program's saved data, for detecting a change.
    pub fn save_file_info(&self, origin: &Origin) -> Option<FileInfo> {
        self.files.inspect(&self.save_file(origin))
    }

    /// The file that holds the title of the ejected program whose saved data is still under this
    /// name.
    pub(super) fn owner_file(&self, name: &str) -> PathBuf {
        self.join("saves").join(format!("{name}.ejected"))
    }

    /// Backs up the saved data of a program that is being ejected, and records the program's title.
    /// The data stays in place, in case a new version of the program is inserted. Returns the
    /// backup's path.
    pub(super) fn reserve_save(&self, name: &str, title: &str) -> FileResult<Option<PathBuf>> {
        let save = self.save_file(&Origin::Named(name.into()));
        if !self.files.exists(&save) {
            return Ok(None);
        }
        let copy = self.files.copy_into(&self.join("ejected"), &save)?;
        self.files
            .write(&self.owner_file(name), title.as_bytes(), WriteMode::Replace)?;
        Ok(Some(copy))
    }

    /// Version 1 of the data folder did not record who owns an ejected program's saved data. This
    /// records the last program that was ejected under the name.
    pub(super) fn migrate_save_owner(&self, name: &str) -> FileResult {
        let ejected = self
            .files
            .numbered_copies(&self.join("ejected"), &self.slot_file(name));
        if !self.files.exists(&self.owner_file(name))
            && let Some(file) = ejected.last()
            && let Ok(Loaded { cartridge, .. }) = Loaded::from_file(&self.files, file)
        {
            self.reserve_save(name, &Cartridge::new(name, cartridge.text()).title())?;
        }
        Ok(())
    }

    /// Gives a program the saved data that an ejected one left under its name, if their titles
    /// match. Otherwise that data goes to `ejected/`.
    pub(super) fn claim_save(&self, name: &str, cartridge: &Cartridge) -> FileResult {
        let owner_file = self.owner_file(name);
        let Some(owner) = self
            .files
            .read_text_if_there(&owner_file, TITLE_FILE_LIMIT)?
        else {
            return Ok(());
        };
        let save = self.save_file(&Origin::Named(name.into()));
        if owner.trim() != cartridge.title() && self.files.exists(&save) {
            self.files.copy_into(&self.join("ejected"), &save)?;
            self.files.remove(&save)?;
        }
        self.files.remove(&owner_file)
    }

    /// The program's best score. `None` also if the saved data cannot be read; a run reports that.
    pub fn best_score(&self, origin: &Origin) -> Option<u32> {
        self.saved_data(origin)?.best_score
    }

    /// `None` if there is none, or it cannot be read.
    pub fn saved_data(&self, origin: &Origin) -> Option<SavedData> {
        let text = self
            .files
            .read_text_if_there(&self.save_file(origin), SAVE_FILE_LIMIT)
            .ok()??;
        save_format::read(&text).ok()
    }
}

/// The 64-bit FNV-1a hash. It is written out here because stored file names depend on it never
/// changing.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
