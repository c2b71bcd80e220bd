//! All the user's programs as one zip file, with their saved data, kept games and finished
//! lessons. Its paths are those of the data folder.

use std::collections::BTreeMap;
use std::io::{self, Cursor, Read, Write};
use std::path::{Path, PathBuf};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use super::exported_page::{PAGE_HEAD, is_page};
use super::files::{FileResult, cannot, too_large};
use super::folder::LISTING_FILE_LIMIT;
use super::lessons::{self, LessonsDone};
use super::{DataFolder, Destination, Origin, Place, StoreError, StoredProgram, WriteMode, names};
use crate::cartridge::BUILT_IN;
use crate::typography;

pub const FILE_NAME: &str = "lowres-programs.zip";
/// The most bytes in an archive, packed or unpacked.
pub const SIZE_LIMIT: usize = 256 << 20;
const MOST_ENTRIES: usize = 20_000;
/// The first entry, which tells this archive from other zip files.
const MARKER: (&str, &str) = ("lowres-programs.txt", "version 1\n");

type Entries = BTreeMap<String, Vec<u8>>;

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

impl DataFolder {
    /// Whether a file is a zip or an exported page, from which programs are taken rather than run.
    pub fn is_container(&self, path: &Path) -> bool {
        let head = self.files.read_head(path, PAGE_HEAD).ok().flatten();
        head.is_some_and(|head| is_zip(&head) || is_page(&head))
    }

    /// A program's saved data and kept game: each file's path in an archive where the program is
    /// filed under `key`, and its path here.
    fn progress_files(&self, key: &str, origin: &Origin) -> [(String, PathBuf); 3] {
        let [recording, screen] = self.kept_files(origin);
        [
            (format!("saves/{key}.toml"), self.save_file(origin)),
            (format!("kept/{key}/game.play"), recording),
            (format!("kept/{key}/game.final.png"), screen),
        ]
    }

    pub fn to_archive(&self) -> FileResult<Vec<u8>> {
        let mut paths = vec![
            ("slot-order.txt".to_owned(), self.order_file()),
            (lessons::FILE_NAME.to_owned(), self.join(lessons::FILE_NAME)),
        ];
        for stored in self.all_programs() {
            let (name, origin) = (&stored.name, stored.origin());
            match stored.place {
                Place::Slot(file) => paths.push((format!("slots/{name}.bas"), file)),
                Place::Library(file) => paths.push((format!("library/{name}.bas"), file)),
                Place::BuiltIn(_) | Place::Example(_) | Place::File(_) => {}
            }
            paths.extend(self.progress_files(&self.storage_key(&origin), &origin));
        }
        let mut entries = vec![(MARKER.0.to_owned(), MARKER.1.into())];
        for (name, path) in paths {
            entries.extend(
                self.files
                    .read_if_there(&path, SIZE_LIMIT)?
                    .map(|bytes| (name, bytes)),
            );
        }
        pack(&entries, "").map_err(cannot("write", FILE_NAME.as_ref()))
    }

    /// Adds an archive's programs, and replaces nothing. Returns a notice of what was added.
    pub fn add_archive(&self, file: &Path, bytes: &[u8]) -> Result<String, StoreError> {
        let entries = unpack(bytes).map_err(cannot("read", file))?;
        let order = entries
            .get("slot-order.txt")
            .map(|bytes| String::from_utf8_lossy(bytes));
        let order = order.unwrap_or_default();
        let before = self.all_programs();
        let (mut added, mut known) = (0, 0);
        // Slots come first, and the programs that keep their names before those that need new ones.
        let mut programs: Vec<_> = entries
            .iter()
            .rev()
            .filter_map(|(path, listing)| {
                let (folder, name) = path.strip_suffix(".bas")?.split_once('/')?;
                let slot = order
                    .lines()
                    .take(super::slots::SLOTS - BUILT_IN.len())
                    .position(|line| line == name);
                let destination = match folder {
                    "slots" => {
                        Destination::SlotOrLibrary(slot.map_or(0, |slot| slot + BUILT_IN.len()))
                    }
                    "library" => Destination::Library,
                    _ => return None,
                };
                names::is_valid(name).then_some((name, listing, destination))
            })
            .collect();
        programs.sort_by_key(|(name, ..)| {
            before
                .iter()
                .any(|stored| names::is_same(&stored.name, name))
        });
        for (name, listing, destination) in programs {
            // An earlier import may have numbered its name.
            let is_twin = |stored: &&StoredProgram| {
                stored.file().is_some()
                    && stored.name.starts_with(name)
                    && self.bytes(stored).is_ok_and(|bytes| bytes == *listing)
            };
            let origin = if let Some(twin) = before.iter().find(is_twin) {
                known += 1;
                twin.origin()
            } else {
                added += 1;
                self.insert(&self.name_like(name), listing, destination)?
                    .origin()
            };
            self.add_progress(&entries, name, &origin)?;
        }
        for stored in before.iter().filter(|stored| stored.file().is_none()) {
            let origin = stored.origin();
            self.add_progress(&entries, &self.storage_key(&origin), &origin)?;
        }
        let mut notices = vec![format!("programs added: {added}; already here: {known}")];
        if let Some(bytes) = entries.get(lessons::FILE_NAME) {
            notices.extend(match LessonsDone::parse(&typography::decode(bytes)) {
                Some(lessons) => self.mark_lessons_done(lessons.done)?,
                None => Some("its list of finished lessons cannot be read".into()),
            });
        }
        Ok(notices.join("; "))
    }

    fn add_progress(&self, entries: &Entries, key: &str, origin: &Origin) -> FileResult {
        for (name, path) in self.progress_files(key, origin) {
            if let Some(bytes) = entries.get(&name)
                && !self.files.exists(&path)
            {
                self.files.write(&path, bytes, WriteMode::CreateNew)?;
            }
        }
        Ok(())
    }
}

/// A zip file of these names and contents.
pub fn pack(entries: &[(String, Vec<u8>)], comment: &str) -> io::Result<Vec<u8>> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    zip.set_comment(comment)?;
    for (name, bytes) in entries {
        zip.start_file(name, SimpleFileOptions::default())?;
        zip.write_all(bytes)?;
    }
    Ok(zip.finish()?.into_inner())
}

/// Reads every entry first, so that a damaged archive changes nothing.
fn unpack(bytes: &[u8]) -> io::Result<Entries> {
    let mut zip = ZipArchive::new(Cursor::new(bytes))?;
    if zip.index_for_name(MARKER.0).is_none() {
        return Err(io::Error::other(
            "this is not a listing, nor a zip file of programs that lowres saved",
        ));
    }
    if zip.len() > MOST_ENTRIES {
        return Err(io::Error::other(format!(
            "it has more than {MOST_ENTRIES} files"
        )));
    }
    let mut entries = Entries::new();
    let mut room = SIZE_LIMIT;
    for index in 0..zip.len() {
        let entry = zip.by_index(index)?;
        let name = String::from_utf8_lossy(entry.name_raw()).into_owned();
        let limit = if name.ends_with(".bas") {
            LISTING_FILE_LIMIT
        } else {
            SIZE_LIMIT
        };
        let mut bytes = Vec::new();
        entry
            .take(limit.min(room) as u64 + 1)
            .read_to_end(&mut bytes)?;
        if bytes.len() > limit.min(room) {
            return Err(too_large(limit));
        }
        room -= bytes.len();
        entries.insert(name, bytes);
    }
    if entries
        .get(MARKER.0)
        .is_none_or(|text| text != MARKER.1.as_bytes())
    {
        return Err(io::Error::other("it was saved by a newer lowres"));
    }
    Ok(entries)
}
