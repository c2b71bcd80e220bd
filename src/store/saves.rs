//! Where a cartridge's saved data is, and whose it is.

use std::path::{Path, PathBuf};

use super::files::{FileResult, stem_of};
use super::{DataFolder, Facts, Loaded, Origin, Writing, save_format};
use crate::cartridge::Cartridge;

pub const SAVE_FILE_LIMIT: usize = 16 << 20;
const TITLE_FILE_LIMIT: usize = 4 << 20;

impl DataFolder {
    pub(super) fn save_file(&self, origin: &Origin) -> PathBuf {
        let saves = self.join("saves");
        match origin {
            Origin::Slot(name) => saves.join(format!("{name}.toml")),
            Origin::File(path) => {
                let path = self.files.canonical(path);
                let stem = stem_of(&path);
                if self.files.canonical(&self.slot_file(&stem)) == path {
                    return self.save_file(&Origin::Slot(stem));
                }
                let readable: String = stem
                    .chars()
                    .filter(char::is_ascii_alphanumeric)
                    .take(32)
                    .collect();
                saves
                    .join("files")
                    .join(format!("{readable}-{:016x}.toml", fingerprint(&path)))
            }
        }
    }

    /// Changes whenever the saved data does.
    pub fn save_facts(&self, origin: &Origin) -> Option<Facts> {
        self.files.inspect(&self.save_file(origin))
    }

    /// Holds the title of the ejected cartridge that has left its saved data under this name.
    fn owner_file(&self, name: &str) -> PathBuf {
        self.join("saves").join(format!("{name}.ejected"))
    }

    /// Copies the saved data of a cartridge that is being ejected. The original waits for an update.
    pub(super) fn leave_save(&self, name: &str, title: &str) -> FileResult {
        let save = self.save_file(&Origin::Slot(name.into()));
        if self.files.exists(&save) {
            self.files.copy_into(&self.join("ejected"), &save)?;
            self.files
                .write(&self.owner_file(name), title.as_bytes(), Writing::Over)?;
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
        let save = self.save_file(&Origin::Slot(name.into()));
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
fn fingerprint(path: &Path) -> u64 {
    let bytes = path.as_os_str().as_encoded_bytes().iter();
    bytes.fold(0xcbf2_9ce4_8422_2325, |hash, &byte| {
        (hash ^ u64::from(byte)).wrapping_mul(0x100_0000_01b3)
    })
}
