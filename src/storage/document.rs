//! A slot as the editor sees it. Saving never loses either the editor's text or another program's.

use std::fs;
use std::path::{Path, PathBuf};

use super::slots::{Slot, SlotError};
use super::{DataFolder, LISTING_FILE_LIMIT};
use crate::cartridge::Cartridge;
use crate::files::{self, FileResult, cannot, shown};
use crate::typography;

/// A file, and what it held when it was last read or written.
struct Tracked {
    path: PathBuf,
    known: Option<String>,
}

impl Tracked {
    fn open(path: PathBuf) -> FileResult<Self> {
        Ok(Self {
            known: files::read_text_if_there(&path, LISTING_FILE_LIMIT)?,
            path,
        })
    }

    /// Copies the file aside if somebody else has changed it, and says where.
    fn keep_foreign_change(&self, aside: &Path) -> FileResult<Option<PathBuf>> {
        match files::read_text_if_there(&self.path, LISTING_FILE_LIMIT) {
            Ok(found) if found.is_none() || found == self.known => Ok(None),
            _ => self.copy_into(aside).map(Some),
        }
    }

    fn copy_into(&self, folder: &Path) -> FileResult<PathBuf> {
        let copy = files::unused_path(folder, &self.path);
        files::make_folder_for(&copy)?;
        fs::copy(&self.path, &copy).map_err(cannot("copy", &self.path))?;
        Ok(copy)
    }

    /// Writes the file, or with no text removes it.
    fn set(&mut self, text: Option<&str>) -> FileResult {
        match text {
            Some(text) => files::write_through(&self.path, text.as_bytes())?,
            None if self.path.exists() => {
                fs::remove_file(&self.path).map_err(cannot("remove", &self.path))?
            }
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
        let (name, place) = (slot.name.clone(), placed(folder, &slot.name)?);
        let mut document = Self {
            folder: folder.clone(),
            name,
            place,
            notice: None,
        };
        if let Place::Placed { slot, draft } = &document.place {
            let modified = |file: &Tracked| {
                fs::metadata(&file.path)
                    .and_then(|metadata| metadata.modified())
                    .ok()
            };
            if draft.known.is_some() && modified(slot) > modified(draft) {
                document.note_copy(Some(slot.copy_into(&folder.aside())?));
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
        let (aside, fits) = (self.folder.aside(), cartridge.misfit().is_none());
        let mut copy = draft.keep_foreign_change(&aside)?;
        if fits {
            copy = slot.keep_foreign_change(&aside)?.or(copy);
            slot.set(Some(cartridge.text()))?;
        } else if !slot.path.exists() {
            // A draft is reached through its slot.
            slot.set(slot.known.clone().as_deref())?;
        } else if let Some(foreign) = slot.keep_foreign_change(&aside)? {
            (*slot, copy) = (Tracked::open(slot.path.clone())?, Some(foreign));
        }
        draft.set((!fits).then(|| cartridge.text()))?;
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
        let path = files::unused_path(
            &std::env::temp_dir(),
            format!("lowres-{}.bas", self.name).as_ref(),
        );
        files::write_new(&path, text.as_bytes()).map(|()| path)
    }
}

fn placed(folder: &DataFolder, name: &str) -> FileResult<Place> {
    Ok(Place::Placed {
        slot: Tracked::open(folder.slot_file(name))?,
        draft: Tracked::open(folder.draft_file(name))?,
    })
}
