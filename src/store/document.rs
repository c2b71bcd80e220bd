//! A program as the editor sees it. Saving never loses the editor's text or another program's.

use std::path::{Path, PathBuf};

use super::files::{FileResult, cannot, shown, stem_of};
use super::folder::LISTING_FILE_LIMIT;
use super::shelf::outgrown;
use super::{
    DataFolder, Destination, Facts, Files, Origin, Place, ShelfError, Stored, Writing, listing,
};
use crate::cartridge::Cartridge;
use crate::typography;

/// A file, and what it held when it was last read or written.
struct Tracked {
    path: PathBuf,
    bytes: Vec<u8>,
    facts: Option<Facts>,
    /// Its bytes are those that the editor would write for its text.
    is_plain: bool,
}

impl Tracked {
    fn open(files: &Files, path: &Path) -> FileResult<Self> {
        let facts = files.inspect(path);
        let bytes = files.read_regular(path, LISTING_FILE_LIMIT)?;
        listing::text_of(&bytes).map_err(cannot("read", path))?;
        let is_plain = listing::is_picture(&bytes) || plain_text(&bytes).as_bytes() == bytes;
        Ok(Self {
            path: path.into(),
            bytes,
            facts,
            is_plain,
        })
    }

    /// Copies the file aside if writing it would lose anything, and gives a notice of that.
    fn keep_original(&self, folder: &DataFolder) -> FileResult<Option<String>> {
        let reason = match folder.files.read_if_there(&self.path, LISTING_FILE_LIMIT) {
            Ok(None) => return Ok(None),
            Ok(Some(found)) if found == self.bytes && self.is_plain => return Ok(None),
            Ok(Some(found)) if found == self.bytes => "the file is now saved as plain UTF-8",
            _ => "the file was changed on disk",
        };
        let copy = if folder.places.is_in_reach {
            folder.files.copy_into(&folder.aside(), &self.path)?
        } else {
            let name =
                folder.unused_name(&self.path.file_stem().unwrap_or_default().to_string_lossy());
            let copy = folder.library_file(&name);
            let bytes = folder.files.read_regular(&self.path, LISTING_FILE_LIMIT)?;
            folder.files.write(&copy, &bytes, Writing::New)?;
            copy
        };
        Ok(Some(format!(
            "{reason}; the other version is kept as {}",
            shown(&copy)
        )))
    }

    fn write(&mut self, files: &Files, text: &str) -> FileResult {
        let bytes = listing::replaced(&self.bytes, text).map_err(cannot("write", &self.path))?;
        files.write(&self.path, &bytes, Writing::Through)?;
        self.bytes = bytes;
        self.facts = files.inspect(&self.path);
        self.is_plain = true;
        Ok(())
    }
}

fn plain_text(bytes: &[u8]) -> String {
    typography::normalise(&listing::text_of(bytes).unwrap_or_default())
}

/// What a document is.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Standing {
    /// Nothing is kept until it is changed.
    New,
    /// A change makes a copy.
    BuiltIn,
    /// A change makes a copy.
    ReadOnly,
    InSlot,
    InLibrary,
    File,
}

enum Home {
    /// It gets a file at its first change.
    Unplaced {
        stem: String,
        start: String,
        destination: Destination,
    },
    Placed(Tracked),
}

pub struct Document {
    folder: DataFolder,
    name: String,
    origin: Origin,
    standing: Standing,
    home: Home,
    /// The slot that it outgrew while it was open, and goes back to if it fits again.
    former_slot: Option<usize>,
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
            standing: Standing::New,
            home: Home::Unplaced {
                stem: "game".into(),
                start: text.into(),
                destination,
            },
            former_slot: None,
            notices: Vec::new(),
        }
    }

    pub fn open(folder: &DataFolder, origin: &Origin) -> Result<Self, ShelfError> {
        let (name, path, mut standing) = match (folder.stored_as(origin), origin) {
            (Some(Stored { name, place }), _) => match place {
                Place::Slot(path) => (name, path, Standing::InSlot),
                Place::Library(path) => (name, path, Standing::InLibrary),
                Place::BuiltIn(text) | Place::Example(text) => {
                    return Ok(Self::copy_of(folder, origin, name, text, Standing::BuiltIn));
                }
            },
            (None, Origin::File(path)) => (stem_of(path), path.clone(), Standing::File),
            (None, Origin::Named(name) | Origin::Example(name)) => {
                return Err(ShelfError::Unknown(name.clone()));
            }
        };
        let file = Tracked::open(&folder.files, &path)?;
        if file.facts.is_some_and(|facts| facts.is_read_only) {
            standing = Standing::ReadOnly;
            return Ok(Self::copy_of(
                folder,
                origin,
                name,
                &plain_text(&file.bytes),
                standing,
            ));
        }
        Ok(Self {
            folder: folder.clone(),
            name,
            origin: folder.simplest(origin),
            standing,
            home: Home::Placed(file),
            former_slot: None,
            notices: Vec::new(),
        })
    }

    fn copy_of(
        folder: &DataFolder,
        origin: &Origin,
        name: String,
        text: &str,
        standing: Standing,
    ) -> Self {
        let destination = match origin {
            Origin::Named(_) => Destination::SlotOrLibrary(0),
            Origin::Example(_) | Origin::File(_) => Destination::Library,
        };
        let plain_name = name.replace(|c: char| !c.is_alphanumeric(), "-");
        Self {
            folder: folder.clone(),
            name,
            origin: origin.clone(),
            standing,
            home: Home::Unplaced {
                stem: format!("my-{plain_name}"),
                start: text.into(),
                destination,
            },
            former_slot: None,
            notices: Vec::new(),
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub fn origin(&self) -> &Origin {
        &self.origin
    }

    pub fn standing(&self) -> Standing {
        self.standing
    }

    /// The text as last read or saved.
    pub fn text(&self) -> String {
        match &self.home {
            Home::Unplaced { start, .. } => typography::normalise(start),
            Home::Placed(file) => plain_text(&file.bytes),
        }
    }

    /// Reads the file again if it has been touched, and says whether the text has changed.
    pub fn reload(&mut self) -> bool {
        let Home::Placed(file) = &mut self.home else {
            return false;
        };
        if self.folder.files.inspect(&file.path) == file.facts {
            return false;
        }
        match Tracked::open(&self.folder.files, &file.path) {
            Ok(found) => std::mem::replace(file, found).bytes != file.bytes,
            Err(_) => false,
        }
    }

    fn settle_in(&mut self, stored: &Stored) -> FileResult {
        if let Some(path) = stored.file() {
            self.home = Home::Placed(Tracked::open(&self.folder.files, path)?);
        }
        self.name.clone_from(&stored.name);
        self.origin = stored.origin();
        self.standing = match stored.place {
            Place::Slot(_) => Standing::InSlot,
            _ => Standing::InLibrary,
        };
        Ok(())
    }

    pub fn save(&mut self, text: &str) -> Result<(), ShelfError> {
        while let Home::Unplaced {
            stem,
            start,
            destination,
        } = &self.home
        {
            match self.folder.insert(
                &self.folder.unused_name(stem),
                start.as_bytes(),
                *destination,
            ) {
                Ok(stored) => self.settle_in(&stored)?,
                // Another editor has just taken the name.
                Err(ShelfError::NameInUse(_)) => {}
                Err(error) => return Err(error),
            }
        }
        let Home::Placed(file) = &mut self.home else {
            return Ok(());
        };
        // Another console may have moved it between its slot and the library.
        if !self.folder.files.exists(&file.path)
            && let Some(stored) = self.folder.stored_as(&self.origin)
            && let Some(path) = stored.file()
        {
            file.path = path.into();
        }
        self.notices.extend(file.keep_original(&self.folder)?);
        file.write(&self.folder.files, text)?;

        // A line of the ROM that is half typed makes all of it program, but only for the moment.
        if self.standing == Standing::InSlot && !Cartridge::new("", text).layout().fits_above_rom {
            self.move_if_outgrown()?;
        }
        self.move_back_if_fitting()
    }

    /// A slip of a key, such as one that breaks the line `ROM:`, must not cost the slot for good.
    fn move_back_if_fitting(&mut self) -> Result<(), ShelfError> {
        if let Some(slot) = self.former_slot
            && Cartridge::new("", &self.text()).misfit().is_none()
            && let Some(stored) = self.folder.stored_as(&self.origin)
        {
            self.former_slot = None;
            if self.folder.slot_names()[slot].is_none() {
                self.settle_in(&self.folder.move_to(&stored, Destination::Slot(slot))?)?;
                self.notices
                    .push(format!("{} fits again, and is back in its slot", self.name));
            }
        }
        Ok(())
    }

    /// Moves a slot's program to the library if what was last saved does not fit.
    pub fn move_if_outgrown(&mut self) -> Result<(), ShelfError> {
        if self.standing == Standing::InSlot
            && Cartridge::new("", &self.text()).misfit().is_some()
            && let Some(
                stored @ Stored {
                    place: Place::Slot(_),
                    ..
                },
            ) = self.folder.stored_as(&self.origin)
        {
            let names = self.folder.slot_names();
            self.former_slot = names
                .iter()
                .position(|name| name.as_ref() == Some(&stored.name));
            self.settle_in(&self.folder.move_to(&stored, Destination::Library)?)?;
            self.notices.push(outgrown(&self.name));
        }
        Ok(())
    }

    pub fn take_notices(&mut self) -> Vec<String> {
        std::mem::take(&mut self.notices)
    }

    /// The last resort when its own place cannot be written.
    pub fn rescue(&self, text: &str) -> FileResult<PathBuf> {
        let name = format!("lowres-{}.bas", self.name);
        let DataFolder { files, places } = &self.folder;
        files.write_into(&places.temporary, name.as_ref(), text.as_bytes())
    }
}
