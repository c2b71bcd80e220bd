//! Reads and saves the program that is open in the editor. Saving loses neither the editor's text
//! nor a change that someone else made to the file.

use std::path::{Path, PathBuf};

use super::files::{FileResult, cannot, display_path};
use super::folder::LISTING_FILE_LIMIT;
use super::programs::outgrown_notice;
use super::versions::is_large_loss;
use super::{
    DataFolder, Destination, FileInfo, Files, Origin, Place, StoreError, StoredProgram, WriteMode,
    listing,
};
use crate::cartridge::{Cartridge, with_id};
use crate::typography;

/// A long visit to the editor keeps a version after this many saves.
const SAVES_PER_VERSION: u32 = 300;

/// A file, and what it held when it was last read or written.
struct TrackedFile {
    path: PathBuf,
    bytes: Vec<u8>,
    info: Option<FileInfo>,
    /// The file's bytes are what the editor would write, so saving changes no encoding, line end or
    /// quote.
    is_normalised: bool,
}

impl TrackedFile {
    fn open(files: &Files, path: &Path) -> FileResult<Self> {
        let info = files.inspect(path);
        let bytes = files.read_regular(path, LISTING_FILE_LIMIT)?;
        listing::text_of(&bytes).map_err(cannot("read", path))?;
        let is_normalised =
            listing::is_picture(&bytes) || normalised_text(&bytes).as_bytes() == bytes;
        Ok(Self {
            path: path.into(),
            bytes,
            info,
            is_normalised,
        })
    }

    /// Backs the file up if overwriting it would lose anything. Returns a notice that says where
    /// the backup is.
    fn back_up_original(&self, folder: &DataFolder, origin: &Origin) -> FileResult<Option<String>> {
        let reason = match folder.files.read_if_there(&self.path, LISTING_FILE_LIMIT) {
            Ok(None) => return Ok(None),
            Ok(Some(found)) if found == self.bytes && self.is_normalised => return Ok(None),
            Ok(Some(found)) if found == self.bytes => "the file is now saved as plain UTF-8",
            found => {
                if let Ok(Some(found)) = found {
                    folder.keep_version(origin, &normalised_text(&found))?;
                }
                changed_elsewhere(folder)
            }
        };
        if folder.folders.is_user_visible {
            let copy = folder.files.copy_into(&folder.aside_folder(), &self.path)?;
            Ok(Some(format!(
                "{reason}; the other version is kept as {}",
                display_path(&copy)
            )))
        } else {
            Ok(Some(format!(
                "{reason}; the other text is among its earlier versions"
            )))
        }
    }

    fn write(&mut self, files: &Files, text: &str) -> FileResult {
        let bytes = listing::with_text(&self.bytes, text).map_err(cannot("write", &self.path))?;
        files.write(&self.path, &bytes, WriteMode::FollowLink)?;
        self.bytes = bytes;
        self.info = files.inspect(&self.path);
        self.is_normalised = true;
        Ok(())
    }
}

fn changed_elsewhere(folder: &DataFolder) -> &'static str {
    if folder.folders.is_user_visible {
        "the file was changed on disk"
    } else {
        "the program was changed in another tab"
    }
}

fn normalised_text(bytes: &[u8]) -> String {
    typography::normalise(&listing::text_of(bytes).unwrap_or_default())
}

/// What a document's saved text is read from.
enum Backing {
    /// The document has no file of its own yet. The first save makes one from this template.
    Template {
        /// The new program is named `STEM-1`, or the next such name that is free.
        stem: String,
        text: String,
        destination: Destination,
    },
    File(TrackedFile),
}

/// A program that is open in the editor, and the file that it is saved to.
pub struct Document {
    folder: DataFolder,
    name: String,
    origin: Origin,
    /// `None` for a new program that has not been saved yet.
    place: Option<Place>,
    backing: Backing,
    /// The slot that the program outgrew while it was open. The program returns there if it fits
    /// again.
    former_slot: Option<usize>,
    /// How many more saves may go by before the text that they replace is kept as a version.
    saves_until_version: u32,
    /// Messages for the user that have not been taken yet.
    notices: Vec<String>,
}

impl Document {
    /// A new program that starts from `text`.
    pub fn new(folder: &DataFolder, text: &str, destination: Destination) -> Self {
        let name = folder.unused_name("game");
        Self {
            folder: folder.clone(),
            origin: Origin::Named(name.clone()),
            name,
            place: None,
            backing: Backing::Template {
                stem: "game".into(),
                text: text.into(),
                destination,
            },
            former_slot: None,
            saves_until_version: 0,
            notices: Vec::new(),
        }
    }

    /// Opens an existing program. If it is built in or read-only, the first save makes a copy,
    /// which has the ID `copy_id`.
    pub fn open(folder: &DataFolder, origin: &Origin, copy_id: &str) -> Result<Self, StoreError> {
        let stored = match (folder.locate(origin), origin) {
            (Some(stored), _) => stored,
            (None, Origin::File(path)) => StoredProgram::from_path(path.clone()),
            (None, Origin::Named(name) | Origin::Example(name)) => {
                return Err(StoreError::Unknown(name.clone()));
            }
        };
        let template = |text: &str| Backing::Template {
            stem: format!(
                "my-{}",
                stored.name.replace(|c: char| !c.is_alphanumeric(), "-")
            ),
            text: with_id(text, copy_id),
            destination: match origin {
                Origin::Named(_) => Destination::SlotOrLibrary(0),
                Origin::Example(_) | Origin::File(_) => Destination::Library,
            },
        };
        let (origin, backing) = match &stored.place {
            Place::BuiltIn(text) | Place::Example(text) => (origin.clone(), template(text)),
            Place::Slot(path) | Place::Library(path) | Place::File(path) => {
                let file = TrackedFile::open(&folder.files, path)?;
                if let Place::File(_) = stored.place {
                    listing::require_listing(&file.bytes).map_err(cannot("read", path))?;
                }
                if file.info.is_some_and(|info| info.is_read_only) {
                    (origin.clone(), template(&normalised_text(&file.bytes)))
                } else {
                    (folder.canonical_origin(origin), Backing::File(file))
                }
            }
        };
        Ok(Self {
            folder: folder.clone(),
            name: stored.name,
            origin,
            place: Some(stored.place),
            backing,
            former_slot: None,
            saves_until_version: 0,
            notices: Vec::new(),
        })
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    /// Where the program is. `None` for a new program that has not been saved yet.
    pub fn place(&self) -> Option<&Place> {
        self.place.as_ref()
    }

    /// Whether the program cannot be written, so that the first change is saved as a copy.
    pub fn is_read_only(&self) -> bool {
        self.place.is_some() && matches!(self.backing, Backing::Template { .. })
    }

    /// The text as last read or saved.
    pub fn text(&self) -> String {
        match &self.backing {
            Backing::Template { text, .. } => typography::normalise(text),
            Backing::File(file) => normalised_text(&file.bytes),
        }
    }

    /// Reads the file again if its metadata has changed. Returns whether the text has changed.
    pub fn reload(&mut self) -> bool {
        self.follow_program();
        let Backing::File(file) = &mut self.backing else {
            return false;
        };
        let info = self.folder.files.inspect(&file.path);
        if info == file.info {
            return false;
        }
        if info.is_none() {
            file.info = None;
            self.notices.push(format!(
                "{} was removed while it was open here; a change brings it back",
                self.name
            ));
        }
        let Ok(found) = TrackedFile::open(&self.folder.files, &file.path) else {
            return false;
        };
        let old = std::mem::replace(file, found);
        if old.bytes == file.bytes {
            return false;
        }
        self.keep_version(&normalised_text(&old.bytes));
        self.keep_version_at_next_save();
        self.notices.push(format!(
            "{}, and is loaded again; Ctrl+Z brings your text back",
            changed_elsewhere(&self.folder)
        ));
        true
    }

    /// Finds the file again if another console has renamed the program, or moved it between its
    /// slot and the library.
    fn follow_program(&mut self) {
        if let Backing::File(file) = &mut self.backing
            && !self.folder.files.exists(&file.path)
            && let Some(stored) = self.folder.locate(&self.folder.follow_rename(&self.origin))
            && let Some(path) = stored.file().filter(|path| *path != file.path)
        {
            file.path = path.into();
            self.notices.push(if stored.name == self.name {
                format!("it was moved: {}", self.folder.describe_place(&stored))
            } else {
                format!("{} was renamed, and is now {}", self.name, stored.name)
            });
            self.origin = stored.origin();
            self.name = stored.name;
            self.place = Some(stored.place);
        }
    }

    /// Makes the next save keep the text that it replaces as a version.
    pub fn keep_version_at_next_save(&mut self) {
        self.saves_until_version = 0;
    }

    /// A failure does not stop a save, or a full disk could not be mended by shortening a text.
    fn keep_version(&mut self, text: &str) {
        self.saves_until_version = SAVES_PER_VERSION;
        if let Err(error) = self.folder.keep_version(&self.origin, text) {
            self.notices.push(format!(
                "the text before this change is not kept as a version: {error}"
            ));
        }
    }

    /// Points the document at the file of `stored`, after the program was created or moved.
    fn switch_to(&mut self, stored: &StoredProgram) -> FileResult {
        if let Some(path) = stored.file() {
            self.backing = Backing::File(TrackedFile::open(&self.folder.files, path)?);
        }
        self.name.clone_from(&stored.name);
        self.origin = stored.origin();
        self.place = Some(stored.place.clone());
        Ok(())
    }

    /// Writes `text`, after creating the program's file if it has none yet.
    pub fn save(&mut self, text: &str) -> Result<(), StoreError> {
        while let Backing::Template {
            stem,
            text: template,
            destination,
        } = &self.backing
        {
            match self.folder.insert(
                &self.folder.unused_name(stem),
                template.as_bytes(),
                *destination,
            ) {
                Ok(stored) => self.switch_to(&stored)?,
                // Another editor has just taken the name.
                Err(StoreError::NameInUse(_)) => {}
                Err(error) => return Err(error),
            }
        }
        self.follow_program();
        let old = self.text();
        if old != text && (self.saves_until_version == 0 || is_large_loss(&old, text)) {
            self.keep_version(&old);
        }
        self.saves_until_version = self.saves_until_version.saturating_sub(1);
        let Backing::File(file) = &mut self.backing else {
            return Ok(());
        };
        self.notices
            .extend(file.back_up_original(&self.folder, &self.origin)?);
        file.write(&self.folder.files, text)?;

        // While a ROM line is half typed, the whole ROM counts as program. So during editing, only
        // the lines above `ROM:` can push a program out of its slot.
        if self.is_in_slot() && !Cartridge::new("", text).layout().fits_above_rom {
            self.finish_edit()?;
        }
        self.move_back_if_fitting()
    }

    /// Returns the program to its former slot once it fits, so that a typo in the line `ROM:` does
    /// not cost the slot for good.
    fn move_back_if_fitting(&mut self) -> Result<(), StoreError> {
        if let Some(slot) = self.former_slot
            && Cartridge::new("", &self.text()).slot_error().is_none()
            && let Some(stored) = self.folder.locate(&self.origin)
        {
            self.former_slot = None;
            if self.folder.slot_names()[slot].is_none() {
                self.switch_to(&self.folder.move_to(&stored, Destination::Slot(slot))?)?;
                self.notices
                    .push(format!("{} fits again, and is back in its slot", self.name));
            }
        }
        Ok(())
    }

    fn is_in_slot(&self) -> bool {
        matches!(self.place, Some(Place::Slot(_))) && !self.is_read_only()
    }

    /// Treats the saved text as complete: if it does not fit its slot, the program moves to the library.
    pub fn finish_edit(&mut self) -> Result<(), StoreError> {
        if !self.is_in_slot() {
            return Ok(());
        }
        let names = self.folder.slot_names();
        let cartridge = Cartridge::new("", &self.text());
        if let Some(moved) = self.folder.move_if_outgrown(&self.origin, &cartridge)? {
            self.former_slot = names
                .iter()
                .position(|name| name.as_ref() == Some(&moved.name));
            self.switch_to(&moved)?;
            self.notices.push(outgrown_notice(&self.name));
        }
        Ok(())
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// Writes `text` to the temporary folder, for when the program's own file cannot be written.
    pub fn rescue(&self, text: &str) -> FileResult<PathBuf> {
        let name = format!("lowres-{}.bas", self.name);
        let DataFolder { files, folders, .. } = &self.folder;
        files.write_into(&folders.temporary, name.as_ref(), text.as_bytes())
    }
}
