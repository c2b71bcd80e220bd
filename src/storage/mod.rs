//! The data folder: slots, drafts, saved data and the transfer memory.

pub mod document;
pub mod save_format;
pub mod saves;
pub mod slots;

use std::io;
use std::path::{Path, PathBuf};

use etcetera::BaseStrategy;

use crate::basic::limits;
use crate::cartridge::Cartridge;
use crate::diagnostic::printable;
use crate::files::{self, FileError, FileResult, cannot};
use crate::typography;

/// UTF-16 takes two bytes a character, and the compiler enforces the real limit on the decoded text.
pub const LISTING_FILE_LIMIT: usize = 2 * limits::SOURCE_BYTES + 2;

#[derive(Clone, Debug)]
pub struct DataFolder(PathBuf);

impl DataFolder {
    /// The given folder, or else the platform's. It is made when first written to.
    pub fn new(chosen: Option<&Path>) -> Self {
        let platform = || {
            etcetera::base_strategy::choose_native_strategy()
                .map_or(".lowres".into(), |base| base.data_dir().join("lowres"))
        };
        Self(chosen.map_or_else(platform, Path::to_path_buf))
    }

    pub fn captures(&self) -> PathBuf {
        self.0.join("captures")
    }

    /// Where files go that would otherwise have been overwritten.
    fn aside(&self) -> PathBuf {
        self.0.join("aside")
    }

    /// Finds a cartridge by its path from `base`, or else by its slot's name.
    pub fn find(&self, path_or_name: &Path, base: &Path) -> Result<Loaded, FindError> {
        let path = base.join(path_or_name);
        let slot = || self.slot_named(path_or_name.to_str()?);
        match if path.exists() && !path.is_dir() {
            None
        } else {
            slot()
        } {
            Some(slot) => Ok(slot.loaded()?),
            None if !path.exists() => Err(FindError::Missing(files::shown(&path))),
            None => Ok(Loaded::from_file(&path)?),
        }
    }
}

#[derive(Debug, thiserror::Error)]
pub enum FindError {
    #[error("{0} is neither a file nor a slot; `lowres list` shows the slots")]
    Missing(String),
    #[error(transparent)]
    File(#[from] FileError),
    #[error(transparent)]
    Slot(#[from] slots::SlotError),
}

/// Where a cartridge came from, which is also what its saved data is kept under.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    Slot(String),
    File(PathBuf),
}

#[derive(Clone, Debug)]
pub struct Loaded {
    pub cartridge: Cartridge,
    pub origin: Origin,
}

impl Loaded {
    pub fn from_file(path: &Path) -> FileResult<Self> {
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        Ok(Self {
            cartridge: Cartridge::new(&name, &read_listing(path)?),
            origin: Origin::File(path.into()),
        })
    }

    /// What its errors call it.
    pub fn file_name(&self) -> String {
        match &self.origin {
            Origin::Slot(name) => printable(&format!("{name}.bas")),
            Origin::File(path) => files::shown(path),
        }
    }
}

fn read_listing(path: &Path) -> FileResult<String> {
    match files::read(path, LISTING_FILE_LIMIT) {
        Err(error) if error.kind() == io::ErrorKind::FileTooLarge => {
            Err(cannot("read", path)(files::too_large(limits::SOURCE_BYTES)))
        }
        bytes => Ok(typography::decode(&bytes?)),
    }
}
