//! Reading within a limit and writing without loss, with errors that name the file.

use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{Facts, Kind, Store, Writing};
use crate::diagnostic::printable;
use crate::typography;

/// The largest file that is copied aside.
const COPY_LIMIT: usize = 256 << 20;

#[derive(Debug, thiserror::Error)]
#[error("cannot {action} {}: {source}", shown(path))]
pub struct FileError {
    action: &'static str,
    path: PathBuf,
    source: io::Error,
}

impl FileError {
    pub fn kind(&self) -> ErrorKind {
        self.source.kind()
    }
}

pub type FileResult<T = ()> = Result<T, FileError>;

/// For `map_err`: says what could not be done to which file.
pub fn cannot<E: Into<io::Error>>(
    action: &'static str,
    path: &Path,
) -> impl FnOnce(E) -> FileError {
    move |source| FileError {
        action,
        path: path.into(),
        source: source.into(),
    }
}

/// A path as it is safe to print.
pub fn shown(path: &Path) -> String {
    printable(&path.to_string_lossy())
}

pub fn too_large(limit: usize) -> io::Error {
    let message = format!("it is too large: the limit is {} MiB", limit >> 20);
    io::Error::new(ErrorKind::FileTooLarge, message)
}

pub fn not_regular() -> io::Error {
    io::Error::other("it is not a regular file")
}

/// The folder that a file is in, which for a bare name is `.`.
pub fn folder_of(path: &Path) -> &Path {
    match path.parent() {
        Some(folder) if !folder.as_os_str().is_empty() => folder,
        _ => Path::new("."),
    }
}

/// A file's name without its extension.
pub fn stem_of(path: &Path) -> String {
    path.file_stem()
        .unwrap_or_default()
        .to_string_lossy()
        .into()
}

/// A handle on a store. It is cheap to clone.
#[derive(Clone)]
pub struct Files(Arc<dyn Store>);

impl Files {
    pub fn new(store: impl Store + 'static) -> Self {
        Self(Arc::new(store))
    }

    /// `None` for a broken link too.
    pub fn inspect(&self, path: &Path) -> Option<Facts> {
        self.0
            .inspect(path)
            .filter(|facts| facts.kind != Kind::BrokenLink)
    }

    pub fn kind(&self, path: &Path) -> Option<Kind> {
        self.inspect(path).map(|facts| facts.kind)
    }

    pub fn exists(&self, path: &Path) -> bool {
        self.inspect(path).is_some()
    }

    /// The paths in a folder, sorted.
    pub fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let mut paths = self.0.list(folder);
        paths.sort();
        paths
    }

    pub fn canonical(&self, path: &Path) -> PathBuf {
        self.0.canonical(path)
    }

    pub fn read(&self, path: &Path, limit: usize) -> FileResult<Vec<u8>> {
        let bytes = self.0.read(path, limit + 1).map_err(cannot("read", path))?;
        if bytes.len() > limit {
            return Err(cannot("read", path)(too_large(limit)));
        }
        Ok(bytes)
    }

    /// Like [`Self::read`], but never waits on a pipe or a device.
    pub fn read_regular(&self, path: &Path, limit: usize) -> FileResult<Vec<u8>> {
        if self.kind(path).is_some_and(|kind| kind != Kind::File) {
            return Err(cannot("read", path)(not_regular()));
        }
        self.read(path, limit)
    }

    /// `None` if there is no such file.
    pub fn read_if_there(&self, path: &Path, limit: usize) -> FileResult<Option<Vec<u8>>> {
        match self.read_regular(path, limit) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            bytes => bytes.map(Some),
        }
    }

    /// `None` if there is no such file.
    pub fn read_text_if_there(&self, path: &Path, limit: usize) -> FileResult<Option<String>> {
        let bytes = self.read_if_there(path, limit)?;
        Ok(bytes.as_deref().map(typography::decode))
    }

    pub fn write(&self, path: &Path, bytes: &[u8], how: Writing) -> FileResult {
        self.0
            .write(path, bytes, how)
            .map_err(cannot("write", path))
    }

    pub fn remove(&self, path: &Path) -> FileResult {
        self.0.remove(path).map_err(cannot("remove", path))
    }

    /// `folder/name`, with a number added if that is taken.
    fn unused_path(&self, folder: &Path, name: &Path) -> PathBuf {
        let stem = stem_of(name);
        let extension = name.extension().unwrap_or_default().to_string_lossy();
        let mut path = folder.join(name.file_name().unwrap_or_default());
        let mut number = 1u64;
        while self.0.inspect(&path).is_some() {
            number += 1;
            path = folder.join(format!("{stem}-{number}.{extension}"));
        }
        path
    }

    /// Writes a file into `folder` without replacing any there, and says where it went.
    pub fn write_into(&self, folder: &Path, name: &Path, bytes: &[u8]) -> FileResult<PathBuf> {
        let path = self.unused_path(folder, name);
        self.write(&path, bytes, Writing::New)?;
        Ok(path)
    }

    /// Copies a file into `folder` without replacing any there, and says where it went.
    pub fn copy_into(&self, folder: &Path, file: &Path) -> FileResult<PathBuf> {
        self.write_into(folder, file, &self.read_regular(file, COPY_LIMIT)?)
    }

    /// Moves a file into `folder` without replacing any there, and says where it went.
    pub fn move_into(&self, folder: &Path, file: &Path) -> FileResult<PathBuf> {
        let target = self.unused_path(folder, file);
        self.0.rename(file, &target).map_err(cannot("move", file))?;
        Ok(target)
    }
}
