//! Reading within a limit, and writing so that nothing is ever half there or overwritten unasked.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};

use tempfile::NamedTempFile;

use crate::diagnostic::printable;
use crate::typography;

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
    io::Error::new(
        ErrorKind::FileTooLarge,
        format!("it is too large: the limit is {} MiB", limit >> 20),
    )
}

pub fn read(path: &Path, limit: usize) -> FileResult<Vec<u8>> {
    let mut bytes = Vec::new();
    File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(cannot("read", path))?;
    if bytes.len() > limit {
        Err(cannot("read", path)(too_large(limit)))
    } else {
        Ok(bytes)
    }
}

/// Like [`read`], but never waits on a pipe or a device.
pub fn read_regular(path: &Path, limit: usize) -> FileResult<Vec<u8>> {
    if path.exists() && !path.is_file() {
        return Err(cannot("read", path)(io::Error::other(
            "it is not a regular file",
        )));
    }
    read(path, limit)
}

/// `None` if there is no such file.
pub fn read_text_if_there(path: &Path, limit: usize) -> FileResult<Option<String>> {
    match read_regular(path, limit) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(None),
        bytes => Ok(Some(typography::decode(&bytes?))),
    }
}

pub fn folder_of(path: &Path) -> &Path {
    path.parent()
        .filter(|folder| !folder.as_os_str().is_empty())
        .unwrap_or(Path::new("."))
}

pub fn make_folder_for(path: &Path) -> FileResult {
    fs::create_dir_all(folder_of(path)).map_err(cannot("write", path))
}

/// A file beside `path` that takes its place, whole, when committed.
pub struct Replacement {
    pub file: NamedTempFile,
    path: PathBuf,
}

impl Replacement {
    pub fn of(path: &Path) -> FileResult<Self> {
        let existing = fs::metadata(path).ok();
        if existing
            .as_ref()
            .is_some_and(|existing| !existing.is_file())
        {
            return Err(cannot("write", path)(io::Error::other(
                "it is not a regular file",
            )));
        }
        // Unlike `tempfile_in`, this gives the permissions of any new file and an error without the temporary name.
        let create = |temporary: &Path| {
            File::options()
                .read(true)
                .write(true)
                .create_new(true)
                .open(temporary)
        };
        let file = tempfile::Builder::new()
            .prefix(".lowres-")
            .make_in(folder_of(path), create)
            .map_err(cannot("write", path))?;
        if let Some(existing) = existing {
            file.as_file()
                .set_permissions(existing.permissions())
                .map_err(cannot("write", path))?;
        }
        Ok(Self {
            file,
            path: path.into(),
        })
    }

    pub fn path(&self) -> &Path {
        &self.path
    }

    fn holding(path: &Path, bytes: &[u8]) -> FileResult<Self> {
        let replacement = Self::of(path)?;
        replacement
            .file
            .as_file()
            .write_all(bytes)
            .map_err(cannot("write", path))?;
        Ok(replacement)
    }

    pub fn commit(self) -> FileResult {
        self.file
            .as_file()
            .sync_all()
            .map_err(cannot("write", &self.path))?;
        self.file
            .persist(&self.path)
            .map(drop)
            .map_err(cannot("write", &self.path))
    }
}

/// A kill or a full disk leaves the old file or the new one. A link at `path` is replaced, not followed.
pub fn write(path: &Path, bytes: &[u8]) -> FileResult {
    Replacement::holding(path, bytes)?.commit()
}

/// Like [`write`], for a file of the user's that may be a link or in a folder yet to be made.
pub fn write_through(path: &Path, bytes: &[u8]) -> FileResult {
    make_folder_for(path)?;
    write(
        &fs::canonicalize(path).unwrap_or_else(|_| path.into()),
        bytes,
    )
}

/// Fails if the name is taken.
pub fn write_new(path: &Path, bytes: &[u8]) -> FileResult {
    make_folder_for(path)?;
    let Replacement { file, .. } = Replacement::holding(path, bytes)?;
    file.as_file().sync_all().map_err(cannot("write", path))?;
    file.persist_noclobber(path)
        .map(drop)
        .map_err(cannot("write", path))
}

/// `folder/name`, with a number added if that is taken.
pub fn unused_path(folder: &Path, name: &Path) -> PathBuf {
    let stem = name.file_stem().unwrap_or_default().to_string_lossy();
    let extension = name.extension().unwrap_or_default().to_string_lossy();
    let mut path = folder.join(name.file_name().unwrap_or_default());
    for number in 2u64.. {
        if path.symlink_metadata().is_err() {
            break;
        }
        path = folder.join(format!("{stem}-{number}.{extension}"));
    }
    path
}

/// Moves a file into `folder` without replacing any there, and says where it went.
pub fn move_into(folder: &Path, file: &Path) -> FileResult<PathBuf> {
    let target = unused_path(folder, file);
    make_folder_for(&target)?;
    fs::rename(file, &target).map_err(cannot("move", file))?;
    Ok(target)
}
