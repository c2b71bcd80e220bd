//! Saving during a run.

use std::io::ErrorKind;
use std::path::PathBuf;
use std::sync::Arc;

use super::files::{FileResult, cannot, too_large};
use super::saves::SAVE_FILE_LIMIT;
use super::{DataFolder, FileKind, Loaded, Origin, WriteMode, merge, save_format};

use crate::basic::saved::SavedData;
use crate::console::Setup;

/// Loads and writes one run's saved data and transfer memory. An error never stops the run: it
/// becomes a notice, which is given once.
pub struct Saver {
    folder: DataFolder,
    origin: Origin,
    save_file: PathBuf,

    /// The saved data as it was last loaded or written.
    saved: SavedData,
    /// The transfer memory as it was last loaded or written.
    transfer: Arc<str>,
    /// Every notice so far, so that none is repeated.
    notices: Vec<String>,
    /// How many of the notices have been taken.
    reported_notices: usize,
    has_unwritten_data: bool,
}

impl Saver {
    /// Loads the saved data and the transfer memory into `setup`.
    pub fn open(folder: &DataFolder, loaded: &Loaded, setup: &mut Setup) -> Self {
        folder.watch_kept_game(&loaded.origin);
        let origin = folder.follow_rename(&loaded.origin);
        let mut saver = Self {
            folder: folder.clone(),
            save_file: folder.save_file(&origin),
            origin: origin.clone(),

            saved: SavedData::default(),
            transfer: Arc::default(),
            notices: Vec::new(),
            reported_notices: 0,
            has_unwritten_data: false,
        };
        // The program may have been copied into `slots/` by hand, with no check of whose the saved
        // data is.
        if let Origin::Named(name) = &origin
            && let Err(error) = folder.claim_save(name, &loaded.cartridge)
        {
            saver.notify(error.to_string());
        }
        match saver.load_saved() {
            Ok(saved) => saver.saved = saved,
            Err(error) => saver.notify(error.to_string()),
        }
        match saver.load_transfer() {
            Ok(transfer) => saver.transfer = transfer,
            Err(error) => saver.notify(error.to_string()),
        }
        setup.saved = saver.saved.clone();
        setup.transfer = saver.transfer.clone();
        saver
    }

    /// Reads the saved data. A file that cannot be understood is moved aside, with a notice.
    fn load_saved(&mut self) -> FileResult<SavedData> {
        let files = &self.folder.files;
        let damage = match files.read_text_if_there(&self.save_file, SAVE_FILE_LIMIT) {
            Ok(None) => return Ok(SavedData::default()),
            Ok(Some(text)) => match save_format::read(&text) {
                Ok(saved) => return Ok(saved),
                Err(error) => error.to_string(),
            },
            Err(error) if error.kind() == ErrorKind::FileTooLarge => "is too large".into(),
            Err(error) => return Err(error),
        };
        let aside = files.move_into(&self.folder.aside_folder(), &self.save_file)?;
        self.notify(format!(
            "the saved data {damage}; it is kept as {}",
            self.folder.describe_backup(&aside)
        ));
        Ok(SavedData::default())
    }

    fn load_transfer(&self) -> FileResult<Arc<str>> {
        Ok(self.folder.read_transfer()?.into())
    }

    /// Treats `data` as already written. A continued game calls this after its replay, because it
    /// saved that data when it was left.
    pub fn assume_written(&mut self, data: Setup) {
        self.saved = data.saved;
        self.transfer = data.transfer;
    }

    /// Writes whatever has changed. What could not be written is tried again at the next call.
    pub fn save(&mut self, data: &Setup) {
        if data.saved != self.saved
            && let Err(error) = self.write_saved(&data.saved)
        {
            self.notify(format!("progress is not being saved: {error}"));
        }
        if data.transfer != self.transfer
            && let Err(error) = self.write_transfer(&data.transfer)
        {
            self.notify(format!("the transfer memory was not saved: {error}"));
        }
        self.has_unwritten_data = data.saved != self.saved || data.transfer != self.transfer;
    }

    fn write_saved(&mut self, saved: &SavedData) -> FileResult {
        // Another console may have written the file meanwhile, or be about to.
        let _lock = self.folder.lock();
        self.origin = self.folder.follow_rename(&self.origin);
        self.save_file = self.folder.save_file(&self.origin);
        let mut stored = self.load_saved()?;
        let resized = merge::apply_changes(&mut stored, &self.saved, saved);
        let text = save_format::write(&stored);
        if text.len() > SAVE_FILE_LIMIT {
            return Err(cannot("write", &self.save_file)(too_large(SAVE_FILE_LIMIT)));
        }
        let files = self.folder.files.clone();
        if let Some(array) = resized {
            let aside = files.copy_into(&self.folder.aside_folder(), &self.save_file)?;
            let aside = self.folder.describe_backup(&aside);
            self.notify(format!(
                "{array} was saved with another size; that is kept as {aside}"
            ));
        }
        files.write(&self.save_file, text.as_bytes(), WriteMode::FollowLink)?;
        self.saved = saved.clone();
        Ok(())
    }

    fn write_transfer(&mut self, transfer: &Arc<str>) -> FileResult {
        let files = self.folder.files.clone();
        let path = self.folder.transfer_file();
        // Someone else may have changed the transfer memory since this run read it. If so, back it
        // up.
        let is_known =
            |text: Arc<str>| text.is_empty() || text == self.transfer || text == *transfer;
        if files.kind(&path) == Some(FileKind::File) && !self.load_transfer().is_ok_and(is_known) {
            let aside = files.move_into(&self.folder.aside_folder(), &path)?;
            self.notify(format!(
                "the old transfer memory is kept as {}",
                self.folder.describe_backup(&aside)
            ));
        }
        self.folder.write_transfer(transfer)?;
        self.transfer = transfer.clone();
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
        let first_new = std::mem::replace(&mut self.reported_notices, self.notices.len());
        self.notices[first_new..].to_vec()
    }
}
