//! What is kept: slots, the library, saved data and settings, over a [`Store`] of files.

pub mod document;
pub mod files;
mod folder;
pub mod library;
pub mod listing;
pub mod memory;
mod merge;
mod names;
mod programs;
pub mod replacing;
pub mod save_format;
pub mod saver;
pub mod saves;
pub mod settings;
pub mod slots;

use std::any::Any;
use std::io;
use std::path::{Path, PathBuf};

pub use files::Files;
pub use folder::{DataFolder, FindError, HostFolders, Loaded, Origin};

pub use programs::{Destination, Place, StoreError, StoredProgram};

/// A place that keeps files: the disk, or memory. [`Files`] builds everything else on it.
pub trait Store: Send + Sync {
    /// What is at `path`, if anything. Links are followed.
    fn inspect(&self, path: &Path) -> Option<FileInfo>;

    /// The paths in a folder, in any order; none if it cannot be read.
    fn list(&self, folder: &Path) -> Vec<PathBuf>;

    /// The first `most` bytes of a file.
    fn read(&self, path: &Path, most: usize) -> io::Result<Vec<u8>>;

    /// Writes a whole file, unless it is read-only. Whatever happens, the old one or the new one is
    /// there afterwards.
    fn write(&self, path: &Path, bytes: &[u8], how: WriteMode) -> io::Result<()>;

    /// Makes the folder of `to` if it is missing.
    fn rename(&self, from: &Path, to: &Path) -> io::Result<()>;

    fn remove(&self, path: &Path) -> io::Result<()>;

    /// Keeps other consoles from taking this lock until the result is dropped, if it can.
    fn lock(&self, _path: &Path) -> Option<Box<dyn Any>> {
        None
    }

    /// The one path that all names of a file have in common.
    fn canonical(&self, path: &Path) -> PathBuf {
        path.into()
    }
}

/// What a store knows of a file without reading it. It changes whenever the file does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct FileInfo {
    pub kind: FileKind,
    pub length: u64,
    /// Another for each change. It has no unit.
    pub modified: u128,
    pub is_read_only: bool,
    pub is_link: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum FileKind {
    File,
    Folder,
    /// A pipe or a device, on which reading may wait.
    Stream,
    BrokenLink,
}

/// How a write treats what is at its path. Missing folders are made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WriteMode {
    /// A link is replaced, not followed.
    Replace,
    /// A link is followed, as suits a file of the user's.
    FollowLink,
    /// It fails if the name is taken.
    CreateNew,
}
