//! The earlier texts of each program.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use super::files::{FileResult, stem_of};
use super::folder::LISTING_FILE_LIMIT;
use super::{DataFolder, Origin, WriteMode};
use crate::typography;

/// The most versions of one program.
const MOST_VERSIONS: usize = 30;
/// The most bytes in one program's versions, on a disk and in a browser's storage.
const DISK_BYTES: u64 = 16 << 20;
const BROWSER_BYTES: u64 = 128 << 10;
/// The newest versions stay whatever their size: they are both sides of a crossed edit.
const FEWEST_VERSIONS: usize = 2;

/// One earlier text of a program.
#[derive(Clone, PartialEq, Eq)]
pub struct Version {
    /// Higher for a later version.
    pub number: u32,
    pub file: PathBuf,
}

impl DataFolder {
    pub(super) fn versions_folder(&self, origin: &Origin) -> PathBuf {
        self.join("versions").join(self.storage_key(origin))
    }

    /// A program's earlier versions, newest first.
    pub fn versions(&self, origin: &Origin) -> Vec<Version> {
        self.versions_in(&self.versions_folder(origin))
    }

    fn versions_in(&self, folder: &Path) -> Vec<Version> {
        let files = self.files.list(folder).into_iter();
        let mut versions: Vec<Version> = files
            .filter(|file| file.extension().is_some_and(|found| found == "bas"))
            .filter_map(|file| {
                let number = stem_of(&file).parse().ok()?;
                Some(Version { number, file })
            })
            .collect();
        versions.sort_by_key(|version| std::cmp::Reverse(version.number));
        versions
    }

    /// The text of a version or of a removed program.
    pub fn read_listing(&self, file: &Path) -> FileResult<String> {
        let bytes = self.files.read_regular(file, LISTING_FILE_LIMIT)?;
        Ok(typography::normalise(&typography::decode(&bytes)))
    }

    /// Adds `text` as the newest version, and drops the oldest ones beyond the limits.
    pub(super) fn keep_version(&self, origin: &Origin, text: &str) -> FileResult {
        let _lock = self.lock();
        let newest = self.versions(origin).into_iter().next();
        let is_same = |version: &Version| {
            self.read_listing(&version.file)
                .is_ok_and(|old| old == text)
        };
        if text.trim().is_empty() || newest.as_ref().is_some_and(is_same) {
            return Ok(());
        }
        let number = newest.map_or(1, |version| version.number.saturating_add(1));
        let file = self.versions_folder(origin).join(format!("{number}.bas"));
        self.files
            .write(&file, text.as_bytes(), WriteMode::CreateNew)?;

        let limit = if self.folders.is_user_visible {
            DISK_BYTES
        } else {
            BROWSER_BYTES
        };
        let mut bytes = 0;
        for (index, Version { file, .. }) in self.versions(origin).iter().enumerate() {
            bytes += self.files.inspect(file).map_or(0, |info| info.length);
            if index >= MOST_VERSIONS || (index >= FEWEST_VERSIONS && bytes > limit) {
                self.files.remove(file)?;
            }
        }
        Ok(())
    }

    /// Moves the versions in one folder to another, after any that are there.
    pub(super) fn move_versions(&self, from: &Path, to: &Path) -> FileResult {
        let last = self
            .versions_in(to)
            .first()
            .map_or(0, |version| version.number);
        for Version { number, file } in self.versions_in(from) {
            let name = format!("{}.bas", number.saturating_add(last));
            self.files.move_to(&file, &to.join(name))?;
        }
        Ok(())
    }
}

/// Whether a change deletes or replaces a quarter of a text or more, other than by a key or two.
pub(super) fn is_large_loss(old: &str, new: &str) -> bool {
    let is_large = |lost: usize| lost > 4 && lost >= old.len() / 4;
    // Additions in two places, as for a new asset, lie far apart but lose nothing.
    is_large(changed_span(old.as_bytes(), new.as_bytes())) && is_large(lost_lines(old, new))
}

/// How many bytes of `old` lie from the first change to the last.
fn changed_span(old: &[u8], new: &[u8]) -> usize {
    let is_same = |(a, b): &(&u8, &u8)| a == b;
    let head = old.iter().zip(new).take_while(is_same).count();
    let tails = old[head..].iter().rev().zip(new[head..].iter().rev());
    old.len() - head - tails.take_while(is_same).count()
}

/// How many bytes are in the lines of `old` that `new` lacks, or has fewer times.
fn lost_lines(old: &str, new: &str) -> usize {
    let mut surplus: HashMap<&str, usize> = HashMap::new();
    for line in old.lines() {
        *surplus.entry(line).or_default() += line.len() + 1;
    }
    for line in new.lines() {
        if let Some(bytes) = surplus.get_mut(line) {
            *bytes = bytes.saturating_sub(line.len() + 1);
        }
    }
    surplus.values().sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_is_gone_counts_as_a_loss() {
        let old = "PRINT 1\n".repeat(20);
        assert!(!is_large_loss(&old, &format!("CLS\n{old}END\n")));
        assert!(is_large_loss(&old, &"PRINT 1\n".repeat(15)));
        assert!(is_large_loss(&old, &old.replace('1', "2")));
        assert!(!is_large_loss("PRINT 123456", "PRINT 12345"));
    }
}
