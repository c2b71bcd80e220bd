//! The user's files: slots, the library, saved data, kept games and settings. All of them are read
//! and written through a [`Store`].

pub mod archive;
pub mod document;
pub mod exported_page;
pub mod files;
mod folder;
pub mod game_folder;
pub mod lessons;
pub mod library;
pub mod listing;
pub mod marks;
pub mod memory;
mod merge;
mod names;
mod programs;
pub mod removed;
mod renames;
pub mod replacing;
pub mod save_format;
pub mod saver;
pub mod saves;
pub mod settings;
pub mod slots;
pub mod versions;

use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};

pub use files::Files;
pub use folder::{DataFolder, FindError, HostFolders, Loaded, Origin};

pub use programs::{Destination, Place, StoreError, StoredProgram};

/// A file system: the disk, a browser's storage or memory. [`Files`] builds every other file
/// operation on it.
pub trait Store: Send + Sync {
    /// Describes what is at `path`, if anything is. Links are followed.
    fn inspect(&self, path: &Path) -> Option<FileInfo>;

    /// The paths in a folder, in any order. Empty if the folder cannot be read.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// Reads a file's first `limit` bytes.
    fn read(&self, path: &Path, limit: usize) -> io::Result<Vec<u8>>;

    /// Writes a whole file, unless that file is read-only. The write is atomic: whatever happens,
    /// the old file or the new one is there afterwards.
    fn write(&self, path: &Path, bytes: &[u8], mode: WriteMode) -> io::Result<()>;

    /// Moves a file, and makes the folder of `to` if that is missing.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Blocks other consoles from taking the same lock until the result is dropped. `None` if the
    /// store cannot lock.
    fn lock(&self, _path: &Path) -> Option<Box<dyn Any>> {
        None
    }

    /// As much of a path as means something to the user, for messages.
    fn shown_path<'a>(&self, path: &'a Path) -> &'a Path {
        path
    }

    /// Resolves a path, so that all paths to one file are equal.
    fn canonical(&self, path: &Path) -> PathBuf {
        path.into()
    }
}

/// A file's metadata. It changes whenever the file does, so comparing two detects a change.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileInfo {
    pub kind: FileKind,
    pub length: u64,
    /// A stamp that differs after each change. It has no unit.
    pub modified: u128,
    pub is_read_only: bool,
    pub is_link: bool,
}

/// What a path leads to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    File,
    Folder,
    /// A pipe or a device, on which reading may wait.
    Stream,
    BrokenLink,
}

/// How a write treats what is already at its path. Missing folders are made in every mode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteMode {
    /// Replaces what is there. A link is itself replaced, and its target is left alone.
    Replace,
    /// Writes to a link's target, since users may link their own files.
    FollowLink,
    /// Fails if something is already there.
    CreateNew,
}
