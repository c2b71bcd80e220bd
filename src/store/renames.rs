//! The new names of renamed programs, so that an editor or a game that is open in another console
//! can follow its program.

use super::{DataFolder, Origin, WriteMode, names};

const MOST_RENAMES: usize = 100;
const FILE_LIMIT: usize = 1 << 20;

impl DataFolder {
    /// Each old name with the program's present name, oldest first.
    pub(super) fn renames(&self) -> Vec<(String, String)> {
        let text = self
            .files
            .read_text_if_there(&self.join("renames.txt"), FILE_LIMIT);
        let text = text.ok().flatten().unwrap_or_default();
        let pairs = text.lines().filter_map(|line| line.split_once('/'));
        pairs
            .filter(|(_, new)| names::is_valid(new))
            .map(|(old, new)| (old.into(), new.into()))
            .collect()
    }

    fn write_renames(&self, renames: &[(String, String)]) {
        let latest = &renames[renames.len().saturating_sub(MOST_RENAMES)..];
        let lines = latest.iter().map(|(old, new)| format!("{old}/{new}\n"));
        // An error is ignored: the rename itself has worked.
        _ = self.files.write(
            &self.join("renames.txt"),
            String::from_iter(lines).as_bytes(),
            WriteMode::Replace,
        );
    }

    pub(super) fn record_rename(&self, old: &str, new: &str) {
        let mut renames = self.renames();
        renames.retain(|(former, _)| former != old && former != new);
        for (_, present) in renames.iter_mut().filter(|(_, present)| present == old) {
            *present = new.into();
        }
        renames.push((old.into(), new.into()));
        self.write_renames(&renames);
    }

    /// Call this when another program takes a name, which then leads nowhere else.
    pub(super) fn forget_rename(&self, name: &str) {
        let mut renames = self.renames();
        if renames.extract_if(.., |(old, _)| old == name).count() > 0 {
            self.write_renames(&renames);
        }
    }

    /// The origin that a program has now, if it had `origin` when it was opened.
    pub fn follow_rename(&self, origin: &Origin) -> Origin {
        if let Origin::Named(name) = origin
            && let Some((_, new)) = self.renames().into_iter().find(|(old, _)| old == name)
            && !self.files.exists(&self.slot_file(name))
            && !self.files.exists(&self.library_file(name))
        {
            return Origin::Named(new);
        }
        origin.clone()
    }
}
