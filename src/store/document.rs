//! A slot as the editor sees it. Saving never loses either the editor's text or another program's.

use std::path::PathBuf;

use super::files::{FileResult, shown};
use super::folder::LISTING_FILE_LIMIT;
use super::slots::{Slot, SlotError};
use super::{DataFolder, Files, Writing};
use crate::cartridge::Cartridge;

use crate::typography;

/// A file, and what it held when it was last read or written.
struct Tracked {
    path: PathBuf,
    known: Option<String>,
}

impl Tracked {
    fn open(files: &Files, path: PathBuf) -> FileResult<Self> {
        let known = files.read_text_if_there(&path, LISTING_FILE_LIMIT)?;
        Ok(Self { path, known })
    }

    /// Copies the file aside if somebody else has changed it, and says where.
    fn keep_foreign_change(&self, folder: &DataFolder) -> FileResult<Option<PathBuf>> {
        match folder
            .files
            .read_text_if_there(&self.path, LISTING_FILE_LIMIT)
        {
            Ok(found) if found.is_none() || found == self.known => Ok(None),
            _ => folder
                .files
                .copy_into(&folder.aside(), &self.path)
                .map(Some),
        }
    }

    /// Writes the file, or with no text removes it.
    fn set(&mut self, files: &Files, text: Option<&str>) -> FileResult {
        match text {
            Some(text) => files.write(&self.path, text.as_bytes(), Writing::Through)?,
            None if files.exists(&self.path) => files.remove(&self.path)?,
            None => {}
        }
        self.known = text.map(str::to_owned);
        Ok(())
    }
}

enum Place {
    /// It gets a slot at its first change.
    Unplaced {
        start: String,
        preferred_slot: Option<usize>,
    },
    /// The slot holds the last text that fitted, and the draft anything newer that does not.
    Placed { slot: Tracked, draft: Tracked },
}

pub struct Document {
    folder: DataFolder,
    name: String,
    place: Place,
    notice: Option<String>,
}

impl Document {
    /// A new cartridge that starts from `text`.
    pub fn unplaced(
        folder: &DataFolder,
        stem: &str,
        text: &str,
        preferred_slot: Option<usize>,
    ) -> Self {
        Self {
            folder: folder.clone(),
            name: folder.unused_name(stem),
            place: Place::Unplaced {
                start: text.into(),
                preferred_slot,
            },
            notice: None,
        }
    }

    /// A built-in cartridge opens as the start of a copy.
    pub fn open(folder: &DataFolder, slot: &Slot) -> Result<Self, SlotError> {
        if slot.file.is_none() {
            return Ok(Self::unplaced(
                folder,
                &format!("my-{}", slot.name),
                slot.loaded()?.cartridge.text(),
                None,
            ));
        }
        let name = slot.name.clone();
        let place = placed(folder, &name)?;
        let mut document = Self {
            folder: folder.clone(),
            name,
            place,
            notice: None,
        };
        if let Place::Placed { slot, draft } = &document.place {
            let modified = |file: &Tracked| Some(folder.files.inspect(&file.path)?.modified);
            if draft.known.is_some() && modified(slot) > modified(draft) {
                document.note_copy(Some(folder.files.copy_into(&folder.aside(), &slot.path)?));
            }
        }
        Ok(document)
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn has_slot(&self) -> bool {
        matches!(self.place, Place::Placed { .. })
    }

    /// It has a slot, or one is free.
    pub fn can_be_kept(&self) -> bool {
        self.has_slot() || self.folder.slots().iter().any(Option::is_none)
    }

    /// The newest text, as last read or saved.
    pub fn text(&self) -> String {
        typography::normalise(match &self.place {
            Place::Unplaced { start, .. } => start,
            Place::Placed { slot, draft } => draft
                .known
                .as_deref()
                .or(slot.known.as_deref())
                .unwrap_or_default(),
        })
    }

    /// Reads the files again, and says whether the text has changed.
    pub fn reload(&mut self) -> bool {
        let (
            Place::Placed {
                slot: old_slot,
                draft: old_draft,
            },
            Ok(Place::Placed { slot, draft }),
        ) = (&self.place, placed(&self.folder, &self.name))
        else {
            return false;
        };
        // A slot that changed under a draft is left for the next save to copy aside.
        let is_changed = match &draft.known {
            Some(_) => draft.known != old_draft.known && slot.known == old_slot.known,
            None => slot.known.is_some() && slot.known != old_slot.known,
        };
        if is_changed {
            self.place = Place::Placed { slot, draft };
        }
        is_changed
    }

    pub fn save(&mut self, cartridge: &Cartridge) -> Result<(), SlotError> {
        if let Place::Unplaced {
            start,
            preferred_slot,
        } = &self.place
        {
            self.folder
                .insert(&self.name, start.as_bytes(), *preferred_slot)?;
            self.place = placed(&self.folder, &self.name)?;
        }
        let Place::Placed { slot, draft } = &mut self.place else {
            return Ok(());
        };
        let files = &self.folder.files;
        let fits = cartridge.misfit().is_none();
        let mut copy = draft.keep_foreign_change(&self.folder)?;
        if fits {
            copy = slot.keep_foreign_change(&self.folder)?.or(copy);
            slot.set(files, Some(cartridge.text()))?;
        } else if !files.exists(&slot.path) {
            // A draft is reached through its slot.
            slot.set(files, slot.known.clone().as_deref())?;
        } else if let Some(foreign) = slot.keep_foreign_change(&self.folder)? {
            *slot = Tracked::open(files, slot.path.clone())?;
            copy = Some(foreign);
        }
        draft.set(files, (!fits).then(|| cartridge.text()))?;
        self.note_copy(copy);
        Ok(())
    }

    fn note_copy(&mut self, copy: Option<PathBuf>) {
        if let Some(copy) = copy {
            self.notice = Some(format!(
                "the file was changed on disk; that version is kept as {}",
                shown(&copy)
            ));
        }
    }

    pub fn take_notice(&mut self) -> Option<String> {
        self.notice.take()
    }

    /// The last resort when the data folder cannot be written.
    pub fn rescue(&self, text: &str) -> FileResult<PathBuf> {
        let name = format!("lowres-{}.bas", self.name);
        let DataFolder { files, places } = &self.folder;
        files.write_into(&places.temporary, name.as_ref(), text.as_bytes())
    }
}

fn placed(folder: &DataFolder, name: &str) -> FileResult<Place> {
    Ok(Place::Placed {
        slot: Tracked::open(&folder.files, folder.slot_file(name))?,
        draft: Tracked::open(&folder.files, folder.draft_file(name))?,
    })
}
