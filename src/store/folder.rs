//! The data folder, and finding a cartridge by its path or its name.

use std::collections::HashMap;
use std::io::ErrorKind;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::files::{FileError, FileResult, cannot, display_path, stem_of, too_large};

use super::library::EXAMPLES;
use super::{FileInfo, FileKind, Files, StoredProgram, WriteMode, listing};
use crate::basic::limits;
use crate::cartridge::{BUILT_IN, Cartridge};
use crate::diagnostic::printable;
use crate::typography;

/// The size of the largest listing file. It allows for UTF-16, at two bytes a character; the
/// compiler enforces the real limit on the decoded text.
pub const LISTING_FILE_LIMIT: usize = 2 * limits::SOURCE_BYTES + 2;

/// The folders that the host provides.
#[derive(Clone)]
pub struct HostFolders {
    /// The console's data folder.
    pub data: PathBuf,
    /// What `~` stands for.
    pub home: Option<PathBuf>,
    /// Where the file browser starts.
    pub current: PathBuf,
    /// Where text is rescued to when the data folder cannot be written.
    pub temporary: PathBuf,
    /// Whether the user can open the data folder in a file manager. False for a browser's storage.
    pub is_user_visible: bool,
}

/// The folder that holds the user's programs, saved data, kept games and settings. Each file of
/// this module adds the methods for one of those.
#[derive(Clone)]
pub struct DataFolder {
    pub files: Files,
    pub folders: HostFolders,
    /// The names and listings of the programs that come with the console.
    pub(super) built_in: &'static [(&'static str, &'static str)],
    pub(super) examples: &'static [(&'static str, &'static str)],
    /// How each kept game's recording was when this console last read or wrote it.
    pub(super) seen_games: Arc<Mutex<HashMap<Origin, Option<FileInfo>>>>,
}

impl DataFolder {
    pub fn new(files: Files, folders: HostFolders) -> Self {
        Self {
            built_in: &BUILT_IN,
            examples: &EXAMPLES,
            ..Self::for_one_game(files, folders)
        }
    }

    /// Has no built-in games or examples, so a game's page need not carry their listings.
    pub fn for_one_game(files: Files, folders: HostFolders) -> Self {
        Self {
            files,
            folders,
            built_in: &[],
            examples: &[],
            seen_games: Arc::default(),
        }
    }

    /// The path of something in the folder.
    pub fn join(&self, name: impl AsRef<Path>) -> PathBuf {
        self.folders.data.join(name)
    }

    /// The folder for backups of files that would otherwise have been overwritten.
    pub fn aside_folder(&self) -> PathBuf {
        self.join("aside")
    }

    /// Names a backup, to follow "kept as". A browser's user cannot reach its path.
    pub fn describe_backup(&self, path: &Path) -> String {
        if self.folders.is_user_visible {
            display_path(path)
        } else {
            "a copy in this browser".into()
        }
    }

    /// Locks the data folder. Hold the lock while reading, changing and writing a file, so that two
    /// consoles do not lose each other's changes.
    pub(super) fn lock(&self) -> Option<Box<dyn std::any::Any>> {
        self.files.lock(&self.join("lock"))
    }

    /// Turns the path of a slot's or the library's file into that program's name, so that each
    /// program has one origin.
    pub fn canonical_origin(&self, origin: &Origin) -> Origin {
        let Origin::File(path) = origin else {
            return origin.clone();
        };
        let path = self.files.canonical(path);
        let name = stem_of(&path);
        let own_files = [self.slot_file(&name), self.library_file(&name)];
        if own_files
            .iter()
            .any(|own| self.files.canonical(own) == path)
        {
            Origin::Named(name)
        } else {
            origin.clone()
        }
    }

    /// A program's file, unless it is built in.
    pub fn file_of(&self, origin: &Origin) -> Option<PathBuf> {
        match origin {
            Origin::File(path) => Some(path.clone()),
            named => Some(self.locate(named)?.file()?.into()),
        }
    }

    /// A notice such as "pong is in slot 4".
    pub fn describe_place(&self, stored: &StoredProgram) -> String {
        match self
            .slots()
            .iter()
            .position(|slot| slot.as_ref() == Some(stored))
        {
            Some(index) => format!("{} is in slot {}", stored.name, index + 1),
            None => format!("{} is in the library", stored.name),
        }
    }

    pub(super) fn transfer_file(&self) -> PathBuf {
        self.join("transfer.txt")
    }

    /// Reads the transfer memory, which is empty if it has no file.
    pub fn read_transfer(&self) -> FileResult<String> {
        let text = self
            .files
            .read_text_if_there(&self.transfer_file(), limits::TRANSFER_BYTES)?;
        Ok(typography::normalise(&text.unwrap_or_default()))
    }

    pub fn write_transfer(&self, text: &str) -> FileResult {
        self.files.write(
            &self.transfer_file(),
            text.as_bytes(),
            WriteMode::FollowLink,
        )
    }

    /// Loads a cartridge by its path relative to `base`, or else by its name.
    pub fn find(&self, path_or_name: &Path, base: &Path) -> Result<Loaded, FindError> {
        let path = base.join(path_or_name);
        let kind = self.files.kind(&path);
        if matches!(kind, None | Some(FileKind::Folder))
            && let Some(name) = path_or_name.to_str()
            && let Some(stored) = self.find_by_name(name)
        {
            return Ok(self.load(&stored)?);
        }
        match kind {
            None => Err(FindError::Missing(display_path(&path))),
            Some(_) => Ok(Loaded::from_file(&self.files, &path)?),
        }
    }
}

/// Why [`DataFolder::find`] loaded nothing.
#[derive(Debug, thiserror::Error)]
pub enum FindError {
    #[error(
        "{0} is neither a file nor a slot, nor in the library; `lowres list --all` shows those"
    )]
    Missing(String),
    #[error(transparent)]
    File(#[from] FileError),
}

/// A program's identity, under which its saved data and kept game are filed. It stays the same when
/// the program moves between a slot and the library.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Origin {
    /// A program in a slot or in the user's library, by its name.
    Named(String),
    /// One of the examples, by its name. A program of the user's may have the same name.
    Example(String),
    /// Any other file.
    File(PathBuf),
}

/// A cartridge that has been read, and which program it is.
#[derive(Clone, Debug)]
pub struct Loaded {
    pub cartridge: Cartridge,
    pub origin: Origin,
}

impl Loaded {
    pub fn from_file(files: &Files, path: &Path) -> FileResult<Self> {
        let bytes = match files.read(path, LISTING_FILE_LIMIT) {
            Err(error) if error.kind() == ErrorKind::FileTooLarge => {
                return Err(cannot("read", path)(too_large(limits::SOURCE_BYTES)));
            }
            bytes => bytes?,
        };
        listing::require_listing(&bytes).map_err(cannot("read", path))?;
        Ok(Self {
            cartridge: Cartridge::of_file(
                &stem_of(path),
                path.extension(),
                &listing::text_of(&bytes).map_err(cannot("read", path))?,
            ),
            origin: Origin::File(path.into()),
        })
    }

    /// The name by which error messages refer to the program.
    pub fn file_name(&self) -> String {
        match &self.origin {
            Origin::Named(name) | Origin::Example(name) => printable(&format!("{name}.bas")),
            Origin::File(path) => display_path(path),
        }
    }
}
