//! The computer's own files, as a store.

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::time::UNIX_EPOCH;

use etcetera::BaseStrategy;
use tempfile::NamedTempFile;

use crate::store::files::{folder_of, not_regular};
use crate::store::{DataFolder, Facts, Files, Kind, Places, Store, Writing};

/// The given folder, or else the platform's. It is made when first written to.
pub fn data_folder(chosen: Option<&Path>) -> DataFolder {
    let data = match (chosen, etcetera::base_strategy::choose_native_strategy()) {
        (Some(chosen), _) => chosen.into(),
        (None, Ok(platform)) => platform.data_dir().join("lowres"),
        (None, Err(_)) => ".lowres".into(),
    };
    let places = Places {
        data,
        home: etcetera::home_dir().ok(),
        temporary: std::env::temp_dir(),
    };
    DataFolder::new(Files::new(Disk), places)
}

pub struct Disk;

impl Store for Disk {
    fn inspect(&self, path: &Path) -> Option<Facts> {
        let metadata = fs::metadata(path)
            .or_else(|_| fs::symlink_metadata(path))
            .ok()?;
        let kind = match metadata.file_type() {
            kind if kind.is_file() => Kind::File,
            kind if kind.is_dir() => Kind::Folder,
            kind if kind.is_symlink() => Kind::BrokenLink,
            _ => Kind::Stream,
        };
        let modified = metadata.modified().unwrap_or(UNIX_EPOCH);
        let age = modified.duration_since(UNIX_EPOCH).unwrap_or_default();
        Some(Facts {
            kind,
            length: metadata.len(),
            modified: age.as_nanos(),
        })
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let Ok(entries) = fs::read_dir(folder) else {
            return Vec::new();
        };
        entries.flatten().map(|entry| entry.path()).collect()
    }

    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(path)?
            .take(most as u64)
            .read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, path: &Path, bytes: &[u8], how: Writing) -> io::Result<()> {
        fs::create_dir_all(folder_of(path))?;
        let replacement = match how {
            Writing::Through => Replacement::of(&self.canonical(path))?,
            Writing::Over | Writing::New => Replacement::of(path)?,
        };
        replacement.file().write_all(bytes)?;
        match how {
            Writing::Over | Writing::Through => replacement.commit(),
            Writing::New => replacement.commit_as_new(),
        }
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::create_dir_all(folder_of(to))?;
        fs::rename(from, to)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        fs::remove_file(path)
    }

    fn canonical(&self, path: &Path) -> PathBuf {
        fs::canonicalize(path).unwrap_or_else(|_| path.into())
    }
}

/// A file beside `path` that takes its place, whole, when committed.
pub struct Replacement {
    temporary: NamedTempFile,
    path: PathBuf,
}

impl Replacement {
    pub fn of(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        if existing
            .as_ref()
            .is_some_and(|existing| !existing.is_file())
        {
            return Err(not_regular());
        }
        // Unlike `tempfile_in`, this gives the permissions of any new file, and an error without
        // the temporary name.
        let temporary = tempfile::Builder::new()
            .prefix(".lowres-")
            .make_in(folder_of(path), |name| File::create_new(name))?;
        if let Some(existing) = existing {
            temporary
                .as_file()
                .set_permissions(existing.permissions())?;
        }
        Ok(Self {
            temporary,
            path: path.into(),
        })
    }

    pub fn file(&self) -> &File {
        self.temporary.as_file()
    }

    pub fn commit(self) -> io::Result<()> {
        self.file().sync_all()?;
        self.temporary.persist(&self.path)?;
        Ok(())
    }

    fn commit_as_new(self) -> io::Result<()> {
        self.file().sync_all()?;
        self.temporary.persist_noclobber(&self.path)?;
        Ok(())
    }
}
