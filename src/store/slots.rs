//! The twelve slots: three built in, and nine `.bas` files of the player's.

use std::path::{Path, PathBuf};

use super::files::{FileError, shown, stem_of};
use super::folder::LISTING_FILE_LIMIT;
use super::names::{self, NAME_LIMIT};
use super::{DataFolder, Facts, Loaded, Origin, Writing};
use crate::cartridge::{BUILT_IN, Cartridge};
use crate::diagnostic::{Diagnostic, shortened};

use crate::typography;

pub const SLOTS: usize = 12;

#[derive(Debug, thiserror::Error)]
pub enum SlotError {
    #[error("{name}: {}", error.message())]
    Misfit { name: String, error: Diagnostic },
    #[error("the name {0} is in use; eject that cartridge or rename this one")]
    NameInUse(String),
    #[error(
        "\"{}\" cannot name a slot: use up to {NAME_LIMIT} characters, none of / \\ : * ? \" < > |, and no dot first",
        shortened(.0, NAME_LIMIT)
    )]
    BadName(String),
    #[error("{0} cannot name a slot, because on Windows it is a device")]
    Reserved(String),
    #[error("all nine of the player's slots are taken; eject one first")]
    Full,
    #[error("{0} is built in, and cannot be ejected")]
    BuiltIn(String),
    #[error("no slot is named {}; `lowres list` shows them", shortened(.0, NAME_LIMIT))]
    Unknown(String),
    #[error("{0}")]
    Unreadable(String),
    #[error(transparent)]
    File(#[from] FileError),
}

/// A slot that is not empty.
#[derive(Clone)]
pub struct Slot {
    pub name: String,
    /// `None` for a built-in cartridge.
    pub file: Option<PathBuf>,
    /// The cartridge, or why its file cannot be read.
    pub cartridge: Result<Cartridge, String>,
    pub has_draft: bool,
    /// It is built in, or its file is write-protected.
    pub is_read_only: bool,
}

impl Slot {
    pub fn origin(&self) -> Origin {
        Origin::Slot(self.name.clone())
    }

    /// Refuses a file that was made too long behind the console's back.
    pub fn loaded(&self) -> Result<Loaded, SlotError> {
        let cartridge = self.cartridge.clone().map_err(SlotError::Unreadable)?;
        require_fit(&cartridge)?;
        Ok(Loaded {
            cartridge,
            origin: self.origin(),
        })
    }
}

fn require_fit(cartridge: &Cartridge) -> Result<(), SlotError> {
    cartridge.misfit().map_or(Ok(()), |error| {
        Err(SlotError::Misfit {
            name: shortened(cartridge.name(), NAME_LIMIT),
            error,
        })
    })
}

impl DataFolder {
    pub(super) fn slot_file(&self, name: &str) -> PathBuf {
        self.join("slots").join(format!("{name}.bas"))
    }

    pub(super) fn draft_file(&self, name: &str) -> PathBuf {
        self.join("drafts").join(format!("{name}.bas"))
    }

    fn order_file(&self) -> PathBuf {
        self.join("slot-order.txt")
    }

    /// The name in each slot, and those of any files for which no slot is left.
    fn names(&self) -> ([Option<String>; SLOTS], Vec<String>) {
        let mut unplaced = Vec::new();
        let mut shadowed = Vec::new();
        for path in self.files.list(&self.join("slots")) {
            let name = stem_of(&path);
            if path != self.slot_file(&name) || !names::is_valid(&name) {
                continue;
            }
            if BUILT_IN
                .iter()
                .any(|(built_in, _)| names::is_same(&name, built_in))
            {
                shadowed.push(name);
            } else {
                unplaced.push(name);
            }
        }
        unplaced.sort();

        let mut names = std::array::from_fn(|index| Some(BUILT_IN.get(index)?.0.to_owned()));
        // The order is only a convenience: without it, files fill the slots by name.
        let order = self.files.read_text_if_there(&self.order_file(), 1 << 20);
        let order = typography::unify_line_ends(&order.ok().flatten().unwrap_or_default());
        for (slot, wanted) in names[BUILT_IN.len()..].iter_mut().zip(order.lines()) {
            *slot = unplaced.extract_if(.., |name| name == wanted.trim()).next();
        }
        let mut unplaced = unplaced.into_iter();
        for slot in names.iter_mut().filter(|slot| slot.is_none()) {
            *slot = unplaced.next();
        }
        shadowed.extend(unplaced);
        (names, shadowed)
    }

    fn write_order(&self, names: &[Option<String>; SLOTS]) {
        let lines = names[BUILT_IN.len()..]
            .iter()
            .map(|name| format!("{}\n", name.as_deref().unwrap_or_default()));
        // Failing costs only the order, and the cartridge's own file has reported any error.
        _ = self.files.write(
            &self.order_file(),
            String::from_iter(lines).as_bytes(),
            Writing::Through,
        );
    }

    pub fn read_slot(&self, name: String) -> Slot {
        if let Some(cartridge) = Cartridge::built_in(&name) {
            return Slot {
                name,
                file: None,
                cartridge: Ok(cartridge),
                has_draft: false,
                is_read_only: true,
            };
        }
        let file = self.slot_file(&name);
        let bytes = self
            .files
            .read_regular(&file, LISTING_FILE_LIMIT)
            .map_err(|error| error.to_string());
        let cartridge = bytes.map(|bytes| Cartridge::new(&name, &typography::decode(&bytes)));
        Slot {
            has_draft: self.files.exists(&self.draft_file(&name)),
            is_read_only: self
                .files
                .inspect(&file)
                .is_some_and(|facts| facts.is_read_only),
            name,
            file: Some(file),
            cartridge,
        }
    }

    pub fn slots(&self) -> [Option<Slot>; SLOTS] {
        self.names().0.map(|name| Some(self.read_slot(name?)))
    }

    /// Files in the slots' folder that have no slot, because all are taken or the name is a built-in's.
    pub fn slot_names(&self) -> [Option<String>; SLOTS] {
        self.names().0
    }

    /// Changes whenever a slot's file or its draft does.
    pub fn slot_facts(&self, name: &str) -> [Option<Facts>; 2] {
        [self.slot_file(name), self.draft_file(name)].map(|path| self.files.inspect(&path))
    }

    /// Changes whenever [`Self::slot_names`] may.
    pub fn order_facts(&self) -> (Vec<PathBuf>, Option<Facts>) {
        (
            self.files.list(&self.join("slots")),
            self.files.inspect(&self.order_file()),
        )
    }

    /// A line about each file in the slots' folder that has no slot.
    pub fn slot_warnings(&self) -> Vec<String> {
        let (_, without_slot) = self.names();
        let mut warnings = Vec::new();
        for path in self.files.list(&self.join("slots")) {
            let name = stem_of(&path);
            let reason = if name.starts_with('.') || path.to_string_lossy().ends_with('~') {
                continue;
            } else if path.extension().is_none_or(|extension| extension != "bas") {
                "its name must end in .bas, in small letters"
            } else if path != self.slot_file(&name) || !names::is_valid(&name) {
                "its name is too long, or has a character that some systems refuse"
            } else if without_slot.contains(&name) {
                "all are taken, or its name is a built-in cartridge's"
            } else {
                continue;
            };
            warnings.push(format!("{} has no slot: {reason}", shown(&path)));
        }
        warnings
    }

    pub fn slot_named(&self, wanted: &str) -> Option<Slot> {
        let names = self
            .names()
            .0
            .into_iter()
            .flatten()
            .filter(|name| names::is_same(name, wanted));
        names
            .min_by_key(|name| name != wanted)
            .map(|name| self.read_slot(name))
    }

    /// A name for a new cartridge that no slot, draft or saved data has.
    pub fn unused_name(&self, stem: &str) -> String {
        let taken: Vec<String> = self
            .files
            .list(&self.join("slots"))
            .iter()
            .map(|path| stem_of(path))
            .collect();
        let is_used = |name: &str| {
            taken.iter().any(|taken| names::is_same(taken, name))
                || self.files.exists(&self.draft_file(name))
                || self
                    .files
                    .exists(&self.save_file(&Origin::Slot(name.into())))
        };
        let mut names = (1..).map(|number| format!("{stem}-{number}"));
        names.find(|name| !is_used(name)).unwrap_or_default()
    }

    /// Copies a file, byte for byte, into a slot named after it. Gives the slot's index.
    pub fn insert_file(&self, path: &Path, preferred: Option<usize>) -> Result<usize, SlotError> {
        self.insert(
            &stem_of(path),
            &self.files.read(path, LISTING_FILE_LIMIT)?,
            preferred,
        )
    }

    /// Takes the preferred slot if it is free, or else the first that is. Gives its index.
    pub fn insert(
        &self,
        name: &str,
        listing: &[u8],
        preferred: Option<usize>,
    ) -> Result<usize, SlotError> {
        if !names::is_valid(name) {
            return Err(SlotError::BadName(name.into()));
        }
        if names::is_reserved(name) {
            return Err(SlotError::Reserved(name.into()));
        }
        let cartridge = Cartridge::new(name, &typography::decode(listing));
        require_fit(&cartridge)?;
        let _lock = self.lock();
        let (mut names, without_slot) = self.names();
        if names
            .iter()
            .flatten()
            .chain(&without_slot)
            .any(|used| names::is_same(used, name))
        {
            return Err(SlotError::NameInUse(name.into()));
        }
        let mut candidates = preferred.into_iter().chain(0..SLOTS);
        let index = candidates
            .find(|&index| names[index].is_none())
            .ok_or(SlotError::Full)?;
        self.find_save_owner(name)?;
        self.claim_save(name, &cartridge)?;
        self.files
            .write(&self.slot_file(name), listing, Writing::New)?;
        names[index] = Some(name.into());
        self.write_order(&names);
        Ok(index)
    }

    /// Moves a cartridge and its draft out of their slot, and says where the cartridge went.
    pub fn eject(&self, name: &str) -> Result<PathBuf, SlotError> {
        let slot = self
            .slot_named(name)
            .ok_or_else(|| SlotError::Unknown(name.into()))?;
        let file = slot
            .file
            .ok_or_else(|| SlotError::BuiltIn(slot.name.clone()))?;
        let _lock = self.lock();
        let (names, _) = self.names();
        self.leave_save(
            &slot.name,
            &slot
                .cartridge
                .as_ref()
                .map(Cartridge::title)
                .unwrap_or_default(),
        )?;
        let ejected = self.join("ejected");
        if slot.has_draft {
            self.files
                .move_into(&ejected.join("drafts"), &self.draft_file(&slot.name))?;
        }
        let moved = self.files.move_into(&ejected, &file)?;
        self.write_order(&names.map(|name| name.filter(|name| *name != slot.name)));
        Ok(moved)
    }
}
