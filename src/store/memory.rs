//! A store in memory, for tests and fuzzing.

use std::collections::{BTreeMap, BTreeSet};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::files::read_only;
use super::{DataFolder, FileInfo, FileKind, Files, HostFolders, Store, WriteMode};

/// A [`Store`] in memory. Clones share their files. A folder exists for as long as it holds a file.
#[derive(Clone, Default)]
pub struct MemoryStore(Arc<Mutex<Contents>>);

#[derive(Default)]
struct Contents {
    files: BTreeMap<PathBuf, File>,
    writes: u128,
    reads: usize,
    is_full: bool,
}

struct File {
    bytes: Vec<u8>,
    modified: u128,
    is_read_only: bool,
}

impl MemoryStore {
    /// A data folder at the path `data` in this store.
    pub fn data_folder(&self) -> DataFolder {
        let folders = HostFolders {
            is_user_visible: true,
            data: "data".into(),
            home: Some("home".into()),
            current: "data".into(),
            temporary: "tmp".into(),
        };
        DataFolder::new(Files::new(self.clone()), folders)
    }

    /// How many times a file has been read.
    #[cfg(test)]
    pub fn reads(&self) -> usize {
        self.contents().reads
    }

    #[cfg(test)]
    pub fn make_read_only(&self, path: &Path) {
        if let Some(file) = self.contents().files.get_mut(path) {
            file.is_read_only = true;
        }
    }

    /// While the store is full, every write fails.
    #[cfg(test)]
    pub fn set_full(&self, is_full: bool) {
        self.contents().is_full = is_full;
    }

    fn contents(&self) -> MutexGuard<'_, Contents> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Store for MemoryStore {
    fn inspect(&self, path: &Path) -> Option<FileInfo> {
        let contents = self.contents();
        // A folder's files come straight after it in the order of paths.
        let (found, file) = contents.files.range(path.to_owned()..).next()?;
        found.starts_with(path).then(|| FileInfo {
            kind: if found == path {
                FileKind::File
            } else {
                FileKind::Folder
            },
            length: file.bytes.len() as u64,
            modified: file.modified,
            is_read_only: file.is_read_only,
            is_link: false,
        })
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let mut children = BTreeSet::new();
        for path in self.contents().files.keys() {
            if let Some(name) = path
                .strip_prefix(folder)
                .ok()
                .and_then(|rest| rest.iter().next())
            {
                children.insert(folder.join(name));
            }
        }
        children.into_iter().collect()
    }

    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let mut contents = self.contents();
        contents.reads += 1;
        let file = contents.files.get(path).ok_or(ErrorKind::NotFound)?;
        Ok(file.bytes[..limit.min(file.bytes.len())].to_vec())
    }

    fn write(&self, path: &Path, bytes: &[u8], mode: WriteMode) -> io::Result<()> {
        let mut contents = self.contents();
        if path
            .ancestors()
            .skip(1)
            .any(|folder| contents.files.contains_key(folder))
        {
            return Err(ErrorKind::NotADirectory.into());
        }
        if mode == WriteMode::CreateNew && contents.files.contains_key(path) {
            return Err(ErrorKind::AlreadyExists.into());
        }
        if contents
            .files
            .get(path)
            .is_some_and(|file| file.is_read_only)
        {
            return Err(read_only());
        }
        if contents.is_full {
            return Err(ErrorKind::StorageFull.into());
        }
        contents.writes += 1;
        let file = File {
            bytes: bytes.into(),
            modified: contents.writes,
            is_read_only: false,
        };
        contents.files.insert(path.into(), file);
        Ok(())
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        self.write(to, &self.read(from, usize::MAX)?, WriteMode::Replace)?;
        self.remove(from)
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        match self.contents().files.remove(path) {
            Some(_) => Ok(()),
            None => Err(ErrorKind::NotFound.into()),
        }
    }
}
