//! Loads and writes one cartridge's saved data, and the transfer memory.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::files::{FileResult, cannot, shown, stem_of, too_large};
use super::{DataFolder, Kind, Origin, Writing, save_format};
use crate::basic::limits;
use crate::basic::saved::SavedData;
use crate::console::Setup;

use crate::typography;

const SAVE_FILE_LIMIT: usize = 16 << 20;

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

/// Keeps a run's data on disk. An error never stops the run: it becomes a notice, given once.
pub struct Keeper {
    folder: DataFolder,
    save_file: PathBuf,
    transfer_file: PathBuf,
    /// As they were last loaded or written.
    saved: SavedData,
    transfer: Arc<str>,
    notices: Vec<String>,
    notices_taken: usize,
    has_unwritten_data: bool,
}

impl Keeper {
    /// Loads the saved data and the transfer memory into `setup`.
    pub fn open(folder: &DataFolder, origin: &Origin, setup: &mut Setup) -> Self {
        let mut keeper = Self {
            folder: folder.clone(),
            save_file: folder.save_file(origin),
            transfer_file: folder.join("transfer.txt"),
            saved: SavedData::default(),
            transfer: Arc::default(),
            notices: Vec::new(),
            notices_taken: 0,
            has_unwritten_data: false,
        };
        match keeper.load_saved() {
            Ok(saved) => keeper.saved = saved,
            Err(error) => keeper.notify(error.to_string()),
        }
        match keeper.load_transfer() {
            Ok(transfer) => keeper.transfer = transfer,
            Err(error) => keeper.notify(error.to_string()),
        }
        setup.saved = keeper.saved.clone();
        setup.transfer = keeper.transfer.clone();
        keeper
    }

    fn load_saved(&mut self) -> FileResult<SavedData> {
        let damage = match self
            .folder
            .files
            .read_text_if_there(&self.save_file, SAVE_FILE_LIMIT)
        {
            Ok(None) => return Ok(SavedData::default()),
            Ok(Some(text)) => match save_format::read(&text) {
                Ok(saved) => return Ok(saved),
                Err(error) => error.to_string(),
            },
            Err(error) if error.kind() == ErrorKind::FileTooLarge => "is too large".into(),
            Err(error) => return Err(error),
        };
        let aside = self
            .folder
            .files
            .move_into(&self.folder.aside(), &self.save_file)?;
        self.notify(format!(
            "the saved data {damage}; it is kept as {}",
            shown(&aside)
        ));
        Ok(SavedData::default())
    }

    fn load_transfer(&self) -> FileResult<Arc<str>> {
        let text = self
            .folder
            .files
            .read_text_if_there(&self.transfer_file, limits::TRANSFER_BYTES)?;
        Ok(typography::normalise(&text.unwrap_or_default()).into())
    }

    /// Writes whatever has changed.
    pub fn keep(&mut self, kept: &Setup) {
        self.keep_saved(&kept.saved);
        self.keep_transfer(&kept.transfer);
    }

    fn keep_saved(&mut self, saved: &SavedData) {
        if *saved != self.saved {
            let written = self.write_saved(saved);
            self.has_unwritten_data = written.is_err();
            match written {
                Ok(()) => self.saved = saved.clone(),
                Err(error) => self.notify(format!("progress is not being saved: {error}")),
            }
        }
    }

    fn write_saved(&mut self, saved: &SavedData) -> FileResult {
        // Another console, or another version, may have written the file meanwhile.
        let mut merged = self.load_saved()?;
        merged.best_score = merged.best_score.max(saved.best_score);
        merged.values.retain(|key, _| {
            saved.values.contains_key(key) || !self.saved.values.contains_key(key)
        });
        merged.values.extend(saved.values.clone());
        let text = save_format::write(&merged);
        if text.len() > SAVE_FILE_LIMIT {
            return Err(cannot("write", &self.save_file)(too_large(SAVE_FILE_LIMIT)));
        }
        self.folder
            .files
            .write(&self.save_file, text.as_bytes(), Writing::Through)
    }

    /// Writes the transfer memory if this run has replaced it.
    fn keep_transfer(&mut self, transfer: &Arc<str>) {
        if Arc::ptr_eq(transfer, &self.transfer) {
            return;
        }
        let written = self.set_unreadable_transfer_aside().and_then(|()| {
            self.folder
                .files
                .write(&self.transfer_file, transfer.as_bytes(), Writing::Through)
        });
        match written {
            Ok(()) => self.transfer = transfer.clone(),
            Err(error) => {
                self.has_unwritten_data = true;
                self.notify(format!("the transfer memory was not saved: {error}"));
            }
        }
    }

    fn set_unreadable_transfer_aside(&mut self) -> FileResult {
        if self.folder.files.kind(&self.transfer_file) == Some(Kind::File)
            && self.load_transfer().is_err()
        {
            let aside = self
                .folder
                .files
                .move_into(&self.folder.aside(), &self.transfer_file)?;
            self.notify(format!(
                "the old transfer memory is kept as {}",
                shown(&aside)
            ));
        }
        Ok(())
    }

    /// Whether the last attempt to write failed.
    pub fn has_unwritten_data(&self) -> bool {
        self.has_unwritten_data
    }

    fn notify(&mut self, notice: String) {
        if !self.notices.contains(&notice) {
            self.notices.push(notice);
        }
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        let first_new = std::mem::replace(&mut self.notices_taken, self.notices.len());
        self.notices[first_new..].to_vec()
    }
}
