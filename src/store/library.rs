//! The library: any number of programs of any length, and the examples.

use std::collections::HashSet;
use std::path::PathBuf;

use super::files::{display_path, stem_of};
use super::{DataFolder, FileInfo, Place, StoredProgram, names};

macro_rules! example {
    ($name:literal) => {
        (
            $name,
            include_str!(concat!("../../roms/examples/", $name, ".bas")),
        )
    };
}

/// The name and listing of each example.
pub const EXAMPLES: [(&str, &str); 9] = [
    example!("arcade"),
    example!("dungeon-escape-plain"),
    example!("graphics"),
    example!("layers"),
    example!("platformer"),
    example!("sound"),
    example!("sprites"),
    example!("zombie-king-deluxe"),
    example!("zork-house-plain"),
];

/// The data folder's program files and slot order at one moment. If two snapshots are equal, no
/// program was added, moved or removed between them.
#[derive(PartialEq, Eq)]
pub struct FolderSnapshot(Vec<PathBuf>, Option<FileInfo>);

impl DataFolder {
    pub(super) fn library_file(&self, name: &str) -> PathBuf {
        self.join("library").join(format!("{name}.bas"))
    }

    /// The name and path of each `.bas` file in a folder whose name is valid for a program.
    fn listings_in(&self, folder: &str) -> impl Iterator<Item = (String, PathBuf)> {
        let paths = self.files.list(&self.join(folder)).into_iter();
        paths.filter_map(|path| {
            let name = path.file_name()?.to_str()?.strip_suffix(".bas")?.to_owned();
            names::is_valid(&name).then_some((name, path))
        })
    }

    /// The user's programs sorted by name, then the examples.
    pub fn library(&self) -> Vec<StoredProgram> {
        let slots = self.slot_names().into_iter().flatten();
        let mut taken: HashSet<String> = slots.map(|name| name.to_lowercase()).collect();
        let mut library = Vec::new();
        let mut add = |name: String, file: &PathBuf| {
            let is_free = taken.insert(name.to_lowercase());
            if is_free {
                library.push(StoredProgram {
                    name,
                    place: Place::Library(file.clone()),
                });
            }
            is_free
        };
        for (name, file) in self.listings_in("library") {
            add(name, &file);
        }
        // Version 1 of the data folder had drafts. They are listed even if they cannot be
        // migrated.
        for (slot, file) in self.listings_in("drafts") {
            let mut name = format!("{slot:.58}-draft");
            let mut number = 1;
            while !add(name, &file) {
                number += 1;
                name = format!("{slot:.52}-draft-{number}");
            }
        }
        library.sort_by_cached_key(|stored| stored.name.to_lowercase());
        for &(name, text) in self.examples {
            library.push(StoredProgram {
                name: name.into(),
                place: Place::Example(text),
            });
        }
        library
    }

    /// Moves any drafts into the library. Returns a notice for each.
    pub fn migrate_drafts(&self) -> Vec<String> {
        let mut notices = Vec::new();
        if self.listings_in("drafts").next().is_none() {
            return notices;
        }
        let _lock = self.lock();
        for StoredProgram { name, place } in self.library() {
            if let Place::Library(file) = place
                && file != self.library_file(&name)
                && self.files.move_to(&file, &self.library_file(&name)).is_ok()
            {
                notices.push(format!("a draft is now in the library, as {name}"));
            }
        }
        notices
    }

    pub fn snapshot(&self) -> FolderSnapshot {
        let folders =
            ["slots", "library", "drafts"].map(|folder| self.files.list(&self.join(folder)));
        FolderSnapshot(folders.concat(), self.files.inspect(&self.order_file()))
    }

    /// A warning for each file in `slots/` or `library/` that is not listed as a program.
    pub fn unlisted_file_warnings(&self) -> Vec<String> {
        let stored = self.all_programs();
        let listed: HashSet<_> = stored.iter().filter_map(StoredProgram::file).collect();
        let mut warnings = Vec::new();
        for (folder, verdict, crowded) in [
            (
                "slots",
                "has no slot",
                "all are taken, or its name is a built-in cartridge's",
            ),
            ("library", "is not listed", "another program has its name"),
        ] {
            for path in self.files.list(&self.join(folder)) {
                let name = stem_of(&path);
                let is_scratch = name.starts_with('.') || path.to_string_lossy().ends_with('~');
                let reason = if is_scratch || listed.contains(path.as_path()) {
                    continue;
                } else if path.extension().is_none_or(|extension| extension != "bas") {
                    "its name must end in .bas, in small letters"
                } else if !names::is_valid(&name) {
                    "its name is too long, or has a character that some systems refuse"
                } else {
                    crowded
                };
                warnings.push(format!("{} {verdict}: {reason}", display_path(&path)));
            }
        }
        warnings
    }
}
