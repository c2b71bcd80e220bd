//! The store that uses the computer's file system.

use std::any::Any;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind, Read, Write};
use std::path::{Path, PathBuf};
use std::time::{Duration, UNIX_EPOCH};

use etcetera::BaseStrategy;
use tempfile::NamedTempFile;

use crate::store::files::{folder_of, not_regular, read_only};
use crate::store::{DataFolder, FileInfo, FileKind, Files, HostFolders, Store, WriteMode};

/// The pauses, in milliseconds, between tries at a file that another process has open.
const RETRY_PAUSES: [u64; 5] = [10, 20, 40, 80, 160];
/// Waiting for the lock is limited, so that a console suspended while holding it blocks no others.
const LOCK_TRIES: u32 = 2000;
const LOCK_PAUSE: Duration = Duration::from_millis(5);

/// The data folder: `chosen`, or else the platform's usual one. It is created at the first write.
pub fn data_folder(chosen: Option<&Path>) -> DataFolder {
    let data = match (chosen, etcetera::base_strategy::choose_native_strategy()) {
        (Some(chosen), _) => chosen.into(),
        (None, Ok(platform)) => platform.data_dir().join("lowres"),
        (None, Err(_)) => ".lowres".into(),
    };
    let folders = HostFolders {
        is_user_visible: true,
        data,
        home: etcetera::home_dir().ok(),
        current: ".".into(),
        temporary: std::env::temp_dir(),
    };
    DataFolder::new(Files::new(Disk), folders)
}

/// The real file system.
pub struct Disk;

impl Store for Disk {
    fn inspect(&self, path: &Path) -> Option<FileInfo> {
        let metadata = fs::metadata(path)
            .or_else(|_| fs::symlink_metadata(path))
            .ok()?;
        let kind = match metadata.file_type() {
            kind if kind.is_file() => FileKind::File,
            kind if kind.is_dir() => FileKind::Folder,
            kind if kind.is_symlink() => FileKind::BrokenLink,
            _ => FileKind::Stream,
        };
        let modified = metadata.modified().unwrap_or(UNIX_EPOCH);
        let age = modified.duration_since(UNIX_EPOCH).unwrap_or_default();
        Some(FileInfo {
            kind,
            length: metadata.len(),
            modified: age.as_nanos(),
            is_read_only: metadata.permissions().readonly(),
            is_link: path.is_symlink(),
        })
    }

    fn list(&self, folder: &Path) -> Vec<PathBuf> {
        let Ok(entries) = fs::read_dir(folder) else {
            return Vec::new();
        };
        entries.flatten().map(|entry| entry.path()).collect()
    }

    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(path)?
            .take(limit as u64)
            .read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, path: &Path, bytes: &[u8], mode: WriteMode) -> io::Result<()> {
        fs::create_dir_all(folder_of(path))?;
        let replacement = match mode {
            WriteMode::FollowLink => Replacement::of(&self.canonical(path))?,
            WriteMode::Replace | WriteMode::CreateNew => Replacement::of(path)?,
        };
        replacement.file().write_all(bytes)?;
        match mode {
            WriteMode::Replace | WriteMode::FollowLink => replacement.commit(),
            WriteMode::CreateNew => replacement.commit_as_new(),
        }
    }

    fn rename(&self, from: &Path, to: &Path) -> io::Result<()> {
        fs::create_dir_all(folder_of(to))?;
        with_retries(is_in_use, || fs::rename(from, to))
    }

    fn remove(&self, path: &Path) -> io::Result<()> {
        with_retries(is_in_use, || fs::remove_file(path))
    }

    fn lock(&self, path: &Path) -> Option<Box<dyn Any>> {
        fs::create_dir_all(folder_of(path)).ok()?;
        let file = File::options()
            .create(true)
            .truncate(false)
            .write(true)
            .open(path)
            .ok()?;
        for _ in 0..LOCK_TRIES {
            match file.try_lock() {
                Ok(()) => return Some(Box::new(file)),
                Err(TryLockError::WouldBlock) => std::thread::sleep(LOCK_PAUSE),
                Err(TryLockError::Error(_)) => break,
            }
        }
        None
    }

    fn canonical(&self, path: &Path) -> PathBuf {
        fs::canonicalize(path).unwrap_or_else(|_| path.into())
    }
}

/// Windows refuses to replace or move a file that a virus scanner or an editor has open.
fn is_in_use(error: &io::Error) -> bool {
    const SHARING_VIOLATION: i32 = 32;
    cfg!(windows)
        && (error.kind() == ErrorKind::PermissionDenied
            || error.raw_os_error() == Some(SHARING_VIOLATION))
}

/// Runs `attempt`, and retries for a moment while it fails with a temporary error.
fn with_retries(
    is_temporary: fn(&io::Error) -> bool,
    mut attempt: impl FnMut() -> io::Result<()>,
) -> io::Result<()> {
    for pause in RETRY_PAUSES {
        match attempt() {
            Err(error) if is_temporary(&error) => std::thread::sleep(Duration::from_millis(pause)),
            result => return result,
        }
    }
    attempt()
}

/// An atomic write: a temporary file beside `path`, which replaces it when committed.
pub struct Replacement {
    temporary: NamedTempFile,
    path: PathBuf,
}

impl Replacement {
    pub fn of(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        match &existing {
            Some(existing) if !existing.is_file() => return Err(not_regular()),
            Some(existing) if existing.permissions().readonly() => return Err(read_only()),
            _ => {}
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
        let mut temporary = self.temporary.into_temp_path();
        with_retries(is_in_use, || fs::rename(&temporary, &self.path))?;
        temporary.disable_cleanup(true);
        Ok(())
    }

    fn commit_as_new(self) -> io::Result<()> {
        self.file().sync_all()?;
        self.temporary.persist_noclobber(&self.path)?;
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_file_that_is_in_use_is_tried_again_but_not_for_ever() {
        for (refusals, succeeds) in [(3, true), (100, false)] {
            let mut tries = 0;
            let result = with_retries(
                |_| true,
                || {
                    tries += 1;
                    if tries > refusals {
                        Ok(())
                    } else {
                        Err(ErrorKind::PermissionDenied.into())
                    }
                },
            );
            assert_eq!(result.is_ok(), succeeds);
        }
    }
}
