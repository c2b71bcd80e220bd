//! Reading within a limit and writing without loss, with errors that name the file.

use std::any::Any;
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::{FileInfo, FileKind, Store, WriteMode};
use crate::diagnostic::printable;
use crate::typography;

/// The size of the largest file that can be backed up.
const COPY_LIMIT: usize = 256 << 20;

/// An I/O error, with the action that failed and the file that it failed on.
#[derive(Debug, thiserror::Error)]
#[error("cannot {action} {}: {source}", display_path(path))]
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

/// For `map_err`: turns an I/O error into "cannot ACTION PATH: REASON".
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

/// A path as text that is safe to print.
pub fn display_path(path: &Path) -> String {
    printable(&dunce::simplified(path).to_string_lossy())
}

pub fn too_large(limit: usize) -> io::Error {
    let message = format!("it is too large: the limit is {} MiB", limit >> 20);
    io::Error::new(ErrorKind::FileTooLarge, message)
}

pub fn not_regular() -> io::Error {
    io::Error::other("it is not a regular file")
}

pub fn read_only() -> io::Error {
    io::Error::other("it is read-only")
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

/// File operations on a [`Store`], with size limits and errors that name the file. Cheap to clone.
#[derive(Clone)]
pub struct Files(Arc<dyn Store>);

impl Files {
    pub fn new(store: impl Store + 'static) -> Self {
        Self(Arc::new(store))
    }

    /// Like [`cannot`], with only as much of the path as means something to the user.
    fn cannot(&self, action: &'static str, path: &Path) -> impl FnOnce(io::Error) -> FileError {
        cannot(action, self.0.shown_path(path))
    }

    /// Describes what is at `path`. A broken link counts as nothing.
    pub fn inspect(&self, path: &Path) -> Option<FileInfo> {
        self.0
            .inspect(path)
            .filter(|info| info.kind != FileKind::BrokenLink)
    }

    pub fn kind(&self, path: &Path) -> Option<FileKind> {
        self.inspect(path).map(|info| info.kind)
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

    /// Reads a whole file. Fails if it has more than `limit` bytes.
    pub fn read(&self, path: &Path, limit: usize) -> FileResult<Vec<u8>> {
        let bytes = self
            .0
            .read(path, limit + 1)
            .map_err(self.cannot("read", path))?;
        if bytes.len() > limit {
            return Err(self.cannot("read", path)(too_large(limit)));
        }
        Ok(bytes)
    }

    /// The first bytes of a regular file, if there is one.
    pub fn read_head(&self, path: &Path, length: usize) -> FileResult<Option<Vec<u8>>> {
        if self.kind(path) != Some(FileKind::File) {
            return Ok(None);
        }
        self.0
            .read(path, length)
            .map(Some)
            .map_err(self.cannot("read", path))
    }

    /// Like [`Self::read`], but never waits on a pipe or a device.
    pub fn read_regular(&self, path: &Path, limit: usize) -> FileResult<Vec<u8>> {
        if self.kind(path).is_some_and(|kind| kind != FileKind::File) {
            return Err(self.cannot("read", path)(not_regular()));
        }
        self.read(path, limit)
    }

    /// Reads a regular file. `None` if there is no such file.
    pub fn read_if_there(&self, path: &Path, limit: usize) -> FileResult<Option<Vec<u8>>> {
        match self.read_regular(path, limit) {
            Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
            bytes => bytes.map(Some),
        }
    }

    /// Reads and decodes a regular file. `None` if there is no such file.
    pub fn read_text_if_there(&self, path: &Path, limit: usize) -> FileResult<Option<String>> {
        let bytes = self.read_if_there(path, limit)?;
        Ok(bytes.as_deref().map(typography::decode))
    }

    pub fn write(&self, path: &Path, bytes: &[u8], mode: WriteMode) -> FileResult {
        self.0
            .write(path, bytes, mode)
            .map_err(self.cannot("write", path))
    }

    pub(super) fn lock(&self, path: &Path) -> Option<Box<dyn Any>> {
        self.0.lock(path)
    }

    pub fn remove(&self, path: &Path) -> FileResult {
        self.0.remove(path).map_err(self.cannot("remove", path))
    }

    /// The files `NAME`, `NAME-2`, `NAME-3` and so on in `folder`, oldest first.
    pub fn numbered_copies(&self, folder: &Path, name: &Path) -> Vec<PathBuf> {
        let paths = (1..).map(|number| numbered(folder, name, number));
        paths
            .take_while(|path| self.0.inspect(path).is_some())
            .collect()
    }

    fn unused_path(&self, folder: &Path, name: &Path) -> PathBuf {
        numbered(folder, name, self.numbered_copies(folder, name).len() + 1)
    }

    /// Writes a file into `folder`, numbering its name if that is taken. Returns its path.
    pub fn write_into(&self, folder: &Path, name: &Path, bytes: &[u8]) -> FileResult<PathBuf> {
        loop {
            let path = self.unused_path(folder, name);
            match self.write(&path, bytes, WriteMode::CreateNew) {
                // Another console has just taken that name.
                Err(error) if error.kind() == ErrorKind::AlreadyExists && self.exists(&path) => {}
                written => return written.map(|()| path),
            }
        }
    }

    /// Copies a file into `folder`, unless the newest copy there is identical. Returns the copy's
    /// path.
    pub fn copy_into(&self, folder: &Path, file: &Path) -> FileResult<PathBuf> {
        let bytes = self.read_regular(file, COPY_LIMIT)?;
        match self.numbered_copies(folder, file).pop() {
            Some(last)
                if self
                    .read_regular(&last, bytes.len())
                    .is_ok_and(|old| old == bytes) =>
            {
                Ok(last)
            }
            _ => self.write_into(folder, file, &bytes),
        }
    }

    /// Moves a file. Fails if `target` exists, unless it is the same file in another letter case.
    pub fn move_to(&self, file: &Path, target: &Path) -> FileResult {
        if self.0.inspect(target).is_some() && self.canonical(target) != self.canonical(file) {
            return Err(self.cannot("write", target)(
                ErrorKind::AlreadyExists.into(),
            ));
        }
        self.0
            .rename(file, target)
            .map_err(self.cannot("move", file))
    }

    /// Moves a file into `folder`, numbering its name if that is taken. Returns its new path.
    pub fn move_into(&self, folder: &Path, file: &Path) -> FileResult<PathBuf> {
        let target = self.unused_path(folder, file);
        self.0
            .rename(file, &target)
            .map_err(self.cannot("move", file))?;
        Ok(target)
    }
}

/// `folder/name` for number 1, and `folder/name-2` and so on for the others.
fn numbered(folder: &Path, name: &Path, number: usize) -> PathBuf {
    if number == 1 {
        return folder.join(name.file_name().unwrap_or_default());
    }
    let extension = name.extension().unwrap_or_default().to_string_lossy();
    folder.join(format!("{}-{number}.{extension}", stem_of(name)))
}
