//! Finds, adds, moves and renames the programs in the slots and the library. No two of the
//! user's programs share a name.

use std::path::{Path, PathBuf};

use super::files::{FileError, FileResult, cannot, stem_of, too_large};
use super::folder::LISTING_FILE_LIMIT;
use super::names::{self, NAME_BYTES, NAME_LIMIT};
use super::{DataFolder, FileInfo, Loaded, Origin, WriteMode, exported_page, listing};
use crate::basic::limits;
use crate::cartridge::{Cartridge, with_id};
use crate::diagnostic::{Diagnostic, shortened};
use crate::typography;

/// Why a program could not be found, added, moved, renamed or ejected.
#[derive(Debug, thiserror::Error)]
pub enum StoreError {
    #[error("{name}: {}", error.message())]
    DoesNotFit { name: String, error: Diagnostic },
    #[error("the name {0} is in use; eject that cartridge or rename this one")]
    NameInUse(String),
    #[error(
        "\"{}\" cannot name a slot or a program: use up to {NAME_LIMIT} characters, \
         none of / \\ : * ? \" < > |, and no dot first",
        shortened(.0, NAME_LIMIT)
    )]
    BadName(String),
    #[error(
        "{0} is too long for a file's name: use up to {NAME_BYTES} bytes, of which an emoji takes 4"
    )]
    LongName(String),
    #[error("{0} cannot name a slot or a program, because on Windows it is a device")]
    Reserved(String),
    #[error("all nine of the player's slots are taken; eject one first")]
    Full,
    #[error("{0} is built in, and cannot be ejected, moved or renamed")]
    BuiltIn(String),
    #[error(
        "no slot is named {}, and nothing in the library; `lowres list --all` shows them",
        shortened(.0, NAME_LIMIT)
    )]
    Unknown(String),
    #[error(transparent)]
    File(#[from] FileError),
}

/// Where a program's listing is now. Unlike its [`Origin`], this changes when the program is moved.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Place {
    /// In one of the first three slots. The listing is compiled in.
    BuiltIn(&'static str),
    Slot(PathBuf),
    Library(PathBuf),
    /// Among the library's examples. The listing is compiled in.
    Example(&'static str),
    /// In a file that is neither a slot's nor the library's.
    File(PathBuf),
}

/// A request for where to put a program that is added or moved.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Destination {
    /// The slot with this index if it is free, or else the first free slot.
    Slot(usize),
    Library,
    /// Like `Slot`, but the library if the program is too long or all slots are taken.
    SlotOrLibrary(usize),
}

/// A program's name and place, as a list shows it. [`DataFolder::load`] reads its listing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct StoredProgram {
    pub name: String,
    pub place: Place,
}

impl StoredProgram {
    pub(super) fn from_path(path: PathBuf) -> Self {
        Self {
            name: stem_of(&path),
            place: Place::File(path),
        }
    }

    /// The program's file. `None` if its listing is compiled in.
    pub fn file(&self) -> Option<&Path> {
        match &self.place {
            Place::Slot(file) | Place::Library(file) | Place::File(file) => Some(file),
            Place::BuiltIn(_) | Place::Example(_) => None,
        }
    }

    pub fn origin(&self) -> Origin {
        match &self.place {
            Place::Example(_) => Origin::Example(self.name.clone()),
            Place::File(path) => Origin::File(path.clone()),
            _ => Origin::Named(self.name.clone()),
        }
    }

    /// The program's file, or an error if the program is built in.
    pub(super) fn user_file(&self) -> Result<&Path, StoreError> {
        self.file()
            .ok_or_else(|| StoreError::BuiltIn(self.name.clone()))
    }
}

impl DataFolder {
    /// The programs in the slots, then those in the library.
    pub(super) fn all_programs(&self) -> Vec<StoredProgram> {
        let mut all: Vec<StoredProgram> = self.slots().into_iter().flatten().collect();
        all.extend(self.library());
        all
    }

    /// Finds a program by name, in any letter case. An example is chosen only if nothing else
    /// matches.
    pub fn find_by_name(&self, wanted: &str) -> Option<StoredProgram> {
        let all = self.all_programs().into_iter();
        all.filter(|stored| names::is_same(&stored.name, wanted))
            .min_by_key(|stored| {
                (
                    matches!(stored.place, Place::Example(_)),
                    stored.name != wanted,
                )
            })
    }

    /// Finds where a program is now. `None` if no program has its name any more.
    pub fn locate(&self, origin: &Origin) -> Option<StoredProgram> {
        match self.canonical_origin(origin) {
            Origin::File(path) => Some(StoredProgram::from_path(path)),
            named => self
                .all_programs()
                .into_iter()
                .find(|stored| stored.origin() == named),
        }
    }

    /// The metadata of the program's file, for detecting a change.
    pub fn file_info(&self, stored: &StoredProgram) -> Option<FileInfo> {
        self.files.inspect(stored.file()?)
    }

    pub(super) fn bytes(&self, stored: &StoredProgram) -> FileResult<Vec<u8>> {
        match &stored.place {
            Place::BuiltIn(text) | Place::Example(text) => Ok(text.as_bytes().into()),
            Place::Slot(file) | Place::Library(file) | Place::File(file) => {
                self.files.read_regular(file, LISTING_FILE_LIMIT)
            }
        }
    }

    pub fn load(&self, stored: &StoredProgram) -> FileResult<Loaded> {
        let path = stored.file().unwrap_or(stored.name.as_ref());
        let text = listing::text_of(&self.bytes(stored)?).map_err(cannot("read", path))?;
        Ok(Loaded {
            cartridge: Cartridge::new(&stored.name, &text),
            origin: stored.origin(),
        })
    }

    /// The sorted, lower-case names of the built-in cartridges and of all the user's program files.
    pub(super) fn taken_names(&self) -> Vec<String> {
        let own = self
            .all_programs()
            .into_iter()
            .filter(|stored| !matches!(stored.place, Place::Example(_)));
        let mut taken: Vec<String> = own.map(|stored| stored.name.to_lowercase()).collect();
        for path in self.files.list(&self.join("slots")) {
            if path
                .extension()
                .is_some_and(|extension| extension.eq_ignore_ascii_case("bas"))
            {
                taken.push(stem_of(&path).to_lowercase());
            }
        }
        taken.sort();
        taken
    }

    /// The first of `STEM-1`, `STEM-2` and so on that no program and no saved data has. A name
    /// that was given up in a rename is left out, since another console may still be using it.
    pub fn unused_name(&self, stem: &str) -> String {
        let taken = self.taken_names();
        let renames = self.renames();
        let stem = &stem[..stem.floor_char_boundary(NAME_BYTES - 8)];
        let is_used = |name: &String| {
            renames.iter().any(|(old, _)| old == name)
                || taken.binary_search(&name.to_lowercase()).is_ok()
                || self.save_file_info(&Origin::Named(name.clone())).is_some()
        };
        let mut names = (1..).map(|number| format!("{stem:.56}-{number}"));
        names.find(|name| !is_used(name)).unwrap_or_default()
    }

    /// Fails unless a new program may have this name.
    pub(super) fn require_free(&self, name: &str) -> Result<(), StoreError> {
        if !names::is_valid(name) {
            Err(StoreError::BadName(name.into()))
        } else if name.len() > NAME_BYTES {
            Err(StoreError::LongName(name.into()))
        } else if names::is_reserved(name) {
            Err(StoreError::Reserved(name.into()))
        } else if self.taken_names().contains(&name.to_lowercase()) {
            Err(StoreError::NameInUse(name.into()))
        } else {
            Ok(())
        }
    }

    /// Chooses the cartridge's path for `destination`, calls `create_file` with it, and updates the
    /// slot order.
    pub(super) fn put_at(
        &self,
        cartridge: &Cartridge,
        destination: Destination,
        create_file: impl FnOnce(&Path) -> FileResult,
    ) -> Result<StoredProgram, StoreError> {
        let name = cartridge.name().to_owned();
        let slot = match destination {
            Destination::Slot(preferred) => Some(self.free_slot(cartridge, preferred)?),
            Destination::SlotOrLibrary(preferred) => self.free_slot(cartridge, preferred).ok(),
            Destination::Library => None,
        };
        let mut order = self.slot_names();
        let file = if slot.is_some() {
            self.slot_file(&name)
        } else {
            self.library_file(&name)
        };
        create_file(&file)?;
        if slot.is_some() || order.contains(&Some(name.clone())) {
            order = order.map(|other| other.filter(|other| *other != name));
            if let Some(index) = slot {
                order[index] = Some(name.clone());
            }
            self.write_order(&order);
        }
        let place = if slot.is_some() {
            Place::Slot(file)
        } else {
            Place::Library(file)
        };
        Ok(StoredProgram { name, place })
    }

    /// Adds a copy of a file as a program, named after the file.
    pub fn insert_file(
        &self,
        path: &Path,
        destination: Destination,
    ) -> Result<StoredProgram, StoreError> {
        let bytes = self.files.read(path, LISTING_FILE_LIMIT)?;
        self.insert(&stem_of(path), &extract_listing(path, bytes)?, destination)
    }

    /// Adds a file that a browser handed over to the library. If its name is taken or invalid, it
    /// gets a similar one.
    pub fn import_bytes(&self, file: &Path, bytes: Vec<u8>) -> Result<StoredProgram, StoreError> {
        if bytes.len() > LISTING_FILE_LIMIT {
            return Err(cannot("read", file)(too_large(limits::SOURCE_BYTES)).into());
        }
        let listing = extract_listing(file, bytes)?;
        self.insert(
            &self.name_like(&stem_of(file)),
            &listing,
            Destination::Library,
        )
    }

    /// `name` if a new program may have it, or else a similar name that is free.
    pub(super) fn name_like(&self, name: &str) -> String {
        match self.require_free(name) {
            Ok(()) => name.into(),
            Err(_) => self.unused_name(&name.replace(|c: char| !c.is_alphanumeric(), "-")),
        }
    }

    /// Adds a new program. Fails if the name is taken or invalid.
    pub fn insert(
        &self,
        name: &str,
        listing: &[u8],
        destination: Destination,
    ) -> Result<StoredProgram, StoreError> {
        let cartridge = Cartridge::new(name, &typography::decode(listing));
        let _lock = self.lock();
        self.require_free(name)?;
        self.put_at(&cartridge, destination, |file| {
            self.forget_rename(name);
            self.migrate_save_owner(name)?;
            self.claim_save(name, &cartridge)?;
            self.files.write(file, listing, WriteMode::CreateNew)
        })
    }

    /// Copies a program into the library, with the ID `id` and without its saved data.
    pub fn duplicate(&self, stored: &StoredProgram, id: &str) -> Result<StoredProgram, StoreError> {
        let listing = with_id(self.load(stored)?.cartridge.text(), id);
        self.insert(
            &self.unused_name(&stored.name),
            listing.as_bytes(),
            Destination::Library,
        )
    }

    /// Moves a program to a slot or to the library. Its saved data is filed by name, so that needs
    /// no moving.
    pub fn move_to(
        &self,
        stored: &StoredProgram,
        destination: Destination,
    ) -> Result<StoredProgram, StoreError> {
        let old_file = stored.user_file()?;
        let cartridge = self.load(stored)?.cartridge;
        let _lock = self.lock();
        self.put_at(&cartridge, destination, |file| {
            self.files.move_to(old_file, file)
        })
    }

    /// Moves a program to the library if it is in a slot and `cartridge` does not fit one.
    /// Returns the program in its new place, or `None` if it stays.
    pub(super) fn move_if_outgrown(
        &self,
        origin: &Origin,
        cartridge: &Cartridge,
    ) -> Result<Option<StoredProgram>, StoreError> {
        if cartridge.slot_error().is_some()
            && let Some(stored) = self.locate(origin)
            && let Place::Slot(_) = stored.place
        {
            return self.move_to(&stored, Destination::Library).map(Some);
        }
        Ok(None)
    }

    /// Call this before running a program: if it has outgrown its slot, it moves to the library.
    /// Returns a notice of the move, or of its failure.
    pub fn prepare_to_run(&self, loaded: &Loaded) -> Option<String> {
        let name = loaded.cartridge.name();
        match self.move_if_outgrown(&loaded.origin, &loaded.cartridge) {
            Ok(moved) => moved.map(|stored| outgrown_notice(&stored.name)),
            Err(error) => Some(format!("{name} has outgrown its slot, but: {error}")),
        }
    }

    /// Renames a program. Its slot, saved data, kept game and versions stay with it.
    pub fn rename(&self, stored: &StoredProgram, name: &str) -> Result<(), StoreError> {
        let old_file = stored.user_file()?;
        let _lock = self.lock();
        match self.require_free(name) {
            _ if name == stored.name => return Ok(()),
            Err(StoreError::NameInUse(_)) if names::is_same(name, &stored.name) => {}
            checked => checked?,
        }
        let order = self.slot_names();
        if let Place::Slot(_) = stored.place {
            self.files.move_to(old_file, &self.slot_file(name))?;
            let renamed = |old: String| if old == stored.name { name.into() } else { old };
            self.write_order(&order.map(|slot| slot.map(renamed)));
        } else {
            self.files.move_to(old_file, &self.library_file(name))?;
        }
        self.rename_save(&stored.name, name)?;
        self.record_rename(&stored.name, name);
        let [from, to] =
            [&stored.name, name].map(|name| self.versions_folder(&Origin::Named(name.into())));
        if self.files.canonical(&from) != self.files.canonical(&to) {
            self.move_versions(&from, &to)?;
        }
        let [from, to] =
            [&stored.name, name].map(|name| self.marks_file(&Origin::Named(name.into())));
        Ok(self.move_marks(&from, &to)?)
    }
}

/// Extracts the listing from a PNG cartridge or a game's page. Text is returned unchanged.
fn extract_listing(path: &Path, bytes: Vec<u8>) -> FileResult<Vec<u8>> {
    if exported_page::is_page(&bytes) {
        return exported_page::listing_in(&bytes).map_err(cannot("read", path));
    }
    listing::require_listing(&bytes).map_err(cannot("read", path))?;
    if !listing::is_picture(&bytes) {
        return Ok(bytes);
    }
    listing::text_of(&bytes)
        .map(String::into_bytes)
        .map_err(cannot("read", path))
}

/// The notice for a program that has outgrown its slot.
pub fn outgrown_notice(name: &str) -> String {
    format!("{name} has outgrown its slot, and is now in the library with its saved data")
}
