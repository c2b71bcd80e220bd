//! A slot as the editor sees it. Saving never loses either the editor's text or another program's.

use std::path::PathBuf;

use super::files::{FileResult, shown};
use super::folder::LISTING_FILE_LIMIT;
use super::slots::{Slot, SlotError};
use super::{DataFolder, Facts, Files, Writing};
use crate::cartridge::Cartridge;

use crate::typography;

const CHANGED_ON_DISK: &str = "the file was changed on disk";

/// A file, and what it held when it was last read or written.
struct Tracked {
    path: PathBuf,
    known: Option<String>,
    facts: Option<Facts>,
    /// Its bytes are those that the editor would write for its text.
    is_plain: bool,
}

impl Tracked {
    fn open(files: &Files, path: PathBuf) -> FileResult<Self> {
        let facts = files.inspect(&path);
        let bytes = files.read_if_there(&path, LISTING_FILE_LIMIT)?;
        let known = bytes.as_deref().map(typography::decode);
        let is_plain = known
            .as_deref()
            .map(|text| typography::normalise(text).into_bytes())
            == bytes;
        Ok(Self {
            path,
            known,
            facts,
            is_plain,
        })
    }

    fn is_touched(&self, files: &Files) -> bool {
        files.inspect(&self.path) != self.facts
    }

    /// Copies the file aside if writing it would lose anything, and gives a notice of that.
    fn keep_original(&self, folder: &DataFolder) -> FileResult<Option<String>> {
        let reason = match folder
            .files
            .read_text_if_there(&self.path, LISTING_FILE_LIMIT)
        {
            Ok(None) => return Ok(None),
            Ok(found) if found == self.known && self.is_plain => return Ok(None),
            Ok(found) if found == self.known => "the file is now saved as plain UTF-8",
            _ => CHANGED_ON_DISK,
        };
        self.copy_aside(folder, reason).map(Some)
    }

    fn copy_aside(&self, folder: &DataFolder, reason: &str) -> FileResult<String> {
        let copy = folder.files.copy_into(&folder.aside(), &self.path)?;
        Ok(format!(
            "{reason}; the other version is kept as {}",
            shown(&copy)
        ))
    }

    /// Writes the file, or with no text removes it.
    fn set(&mut self, files: &Files, text: Option<&str>) -> FileResult {
        match text {
            Some(text) => files.write(&self.path, text.as_bytes(), Writing::Through)?,
            None if files.exists(&self.path) => files.remove(&self.path)?,
            None => {}
        }
        self.known = text.map(str::to_owned);
        self.facts = files.inspect(&self.path);
        self.is_plain = true;
        Ok(())
    }
}

enum Place {
    /// It gets a slot at its first change.
    Unplaced {
        stem: String,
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
                stem: stem.into(),
                start: text.into(),
                preferred_slot,
            },
            notice: None,
        }
    }

    /// A cartridge that is built in or read-only opens as the start of a copy.
    pub fn open(folder: &DataFolder, slot: &Slot) -> Result<Self, SlotError> {
        let name = slot.name.clone();
        let place = placed(folder, &name)?;
        let mut document = Self {
            folder: folder.clone(),
            name,
            place,
            notice: None,
        };
        if slot.is_read_only {
            let text = if slot.file.is_some() {
                document.text()
            } else {
                slot.loaded()?.cartridge.text().into()
            };
            return Ok(Self::unplaced(
                folder,
                &format!("my-{:.50}", slot.name),
                &text,
                None,
            ));
        }
        if let Place::Placed { slot, draft } = &document.place {
            let modified = |file: &Tracked| Some(file.facts?.modified);
            if draft.known.is_some() && modified(slot) > modified(draft) {
                document.notice = Some(slot.copy_aside(folder, CHANGED_ON_DISK)?);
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
        self.has_slot() || self.folder.slot_names().iter().any(Option::is_none)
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
        let files = &self.folder.files;
        if !matches!(&self.place, Place::Placed { slot, draft } if slot.is_touched(files) || draft.is_touched(files))
        {
            return false;
        }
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

    /// Takes a slot, under another name if another editor has taken this one meanwhile.
    fn take_slot(&mut self) -> Result<(), SlotError> {
        while let Place::Unplaced {
            stem,
            start,
            preferred_slot,
        } = &self.place
        {
            // The start of a read-only cartridge's draft may not fit, but the save that follows keeps it.
            let fits = Cartridge::new(&self.name, start).misfit().is_none();
            match self.folder.insert(
                &self.name,
                if fits { start.as_bytes() } else { b"" },
                *preferred_slot,
            ) {
                Ok(_) => self.place = placed(&self.folder, &self.name)?,
                Err(SlotError::NameInUse(_)) => self.name = self.folder.unused_name(stem),
                Err(error) => return Err(error),
            }
        }
        Ok(())
    }

    pub fn save(&mut self, cartridge: &Cartridge) -> Result<(), SlotError> {
        self.take_slot()?;
        let Place::Placed { slot, draft } = &mut self.place else {
            return Ok(());
        };
        let files = &self.folder.files;
        let fits = cartridge.misfit().is_none();
        let mut copy = draft.keep_original(&self.folder)?;
        if fits {
            copy = slot.keep_original(&self.folder)?.or(copy);
            slot.set(files, Some(cartridge.text()))?;
        } else if !files.exists(&slot.path) {
            // A draft is reached through its slot.
            slot.set(files, slot.known.clone().as_deref())?;
        } else if slot.is_touched(files)
            && let Some(foreign) = slot.keep_original(&self.folder)?
        {
            *slot = Tracked::open(files, slot.path.clone())?;
            copy = Some(foreign);
        }
        draft.set(files, (!fits).then(|| cartridge.text()))?;
        self.notice = copy.or(self.notice.take());
        Ok(())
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
