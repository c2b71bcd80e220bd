//! Where a cartridge's saved data and its kept game are, and whose they are.

use std::path::{Path, PathBuf};

use super::files::{FileResult, display_path, stem_of};
use super::{DataFolder, FileInfo, Loaded, Origin, WriteMode, save_format};
use crate::cartridge::Cartridge;

pub const SAVE_FILE_LIMIT: usize = 16 << 20;
const TITLE_FILE_LIMIT: usize = 4 << 20;

impl DataFolder {
    /// What a cartridge's data is filed under, as a relative path without an extension.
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

    /// The recording and the last frame of a game that was left while it ran.
    pub fn kept_files(&self, origin: &Origin) -> [PathBuf; 2] {
        let folder = self.join("kept").join(self.storage_key(origin));
        ["game.play", "game.final.png"].map(|name| folder.join(name))
    }

    pub fn has_kept_game(&self, origin: &Origin) -> bool {
        let [recording, _] = self.kept_files(origin);
        self.files.exists(&recording)
    }

    /// If that fails, the game is merely offered again.
    pub fn forget_kept_game(&self, origin: &Origin) {
        for file in self.kept_files(origin) {
            _ = self.files.remove(&file);
        }
    }

    /// Moves any kept game into a new folder inside `parent`, and says which.
    fn move_kept_game(&self, origin: &Origin, parent: &Path) -> FileResult<PathBuf> {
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

    pub fn set_kept_game_aside(&self, origin: &Origin) -> FileResult<String> {
        Ok(display_path(
            &self.move_kept_game(origin, &self.aside_folder())?,
        ))
    }

    pub(super) fn eject_kept_game(&self, name: &str) -> FileResult {
        self.move_kept_game(&Origin::Named(name.into()), &self.join("ejected"))
            .map(drop)
    }

    /// What an ejected cartridge has left under the new name goes to join it.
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

    /// Changes whenever the saved data does.
    pub fn save_file_info(&self, origin: &Origin) -> Option<FileInfo> {
        self.files.inspect(&self.save_file(origin))
    }

    /// Holds the title of the ejected cartridge that has left its saved data under this name.
    fn owner_file(&self, name: &str) -> PathBuf {
        self.join("saves").join(format!("{name}.ejected"))
    }

    /// Copies the saved data of a cartridge that is being ejected. The original waits for an update.
    pub(super) fn leave_save(&self, name: &str, title: &str) -> FileResult {
        let save = self.save_file(&Origin::Named(name.into()));
        if self.files.exists(&save) {
            self.files.copy_into(&self.join("ejected"), &save)?;
            self.files
                .write(&self.owner_file(name), title.as_bytes(), WriteMode::Replace)?;
        }
        Ok(())
    }

    /// Notes the owner of saved data that version 1 of the folder has left, by the last ejected file.
    pub(super) fn find_save_owner(&self, name: &str) -> FileResult {
        let ejected = self
            .files
            .namesakes(&self.join("ejected"), &self.slot_file(name));
        if !self.files.exists(&self.owner_file(name))
            && let Some(file) = ejected.last()
            && let Ok(Loaded { cartridge, .. }) = Loaded::from_file(&self.files, file)
        {
            self.leave_save(name, &Cartridge::new(name, cartridge.text()).title())?;
        }
        Ok(())
    }

    /// A cartridge takes over the saved data of an ejected one only if it has the same title.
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

    /// Only looks: a file that cannot be read is left for the run to report.
    pub fn best_score(&self, origin: &Origin) -> Option<u32> {
        let text = self
            .files
            .read_text_if_there(&self.save_file(origin), SAVE_FILE_LIMIT)
            .ok()??;
        save_format::read(&text).ok()?.best_score
    }
}

/// FNV-1a, written out because it is part of the format and so may never change.
pub fn fingerprint(bytes: &[u8]) -> u64 {
    bytes.iter().fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
