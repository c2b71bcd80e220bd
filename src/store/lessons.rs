//! Which lessons are done, as TOML. `docs/files.md` describes the format.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::files::FileResult;
use super::{DataFolder, WriteMode};

pub(super) const FILE_NAME: &str = "lessons.toml";
const FILE_LIMIT: usize = 1 << 20;
const VERSION: i64 = 1;

#[derive(Serialize, Deserialize)]
pub struct LessonsDone {
    version: i64,
    /// The lessons' ids.
    pub(super) done: BTreeSet<String>,
}

impl Default for LessonsDone {
    fn default() -> Self {
        Self {
            version: VERSION,
            done: BTreeSet::new(),
        }
    }
}

impl LessonsDone {
    pub fn contains(&self, id: &str) -> bool {
        self.done.contains(id)
    }

    /// `None` if the text is damaged or of another version.
    pub(super) fn parse(text: &str) -> Option<Self> {
        toml::from_str::<Self>(text)
            .ok()
            .filter(|done| done.version == VERSION)
    }
}

impl DataFolder {
    /// A file that is damaged or of another version is moved aside, and a notice is returned.
    pub fn lessons_done(&self) -> FileResult<(LessonsDone, Option<String>)> {
        let path = self.join(FILE_NAME);
        let Some(text) = self.files.read_text_if_there(&path, FILE_LIMIT)? else {
            return Ok((LessonsDone::default(), None));
        };
        match LessonsDone::parse(&text) {
            Some(done) => Ok((done, None)),
            None => {
                let aside = self.files.move_into(&self.aside_folder(), &path)?;
                let notice = format!(
                    "{FILE_NAME} is damaged or from a later release; it is kept as {}",
                    self.describe_backup(&aside)
                );
                Ok((LessonsDone::default(), Some(notice)))
            }
        }
    }

    /// Adds lessons to those in the file. Returns any notice from reading.
    pub fn mark_lessons_done(&self, ids: BTreeSet<String>) -> FileResult<Option<String>> {
        let _lock = self.lock();
        let (mut lessons, notice) = self.lessons_done()?;
        if !ids.is_subset(&lessons.done) {
            lessons.done.extend(ids);
            let text = toml::to_string(&lessons).expect("TOML can hold any string");
            self.files.write(
                &self.join(FILE_NAME),
                text.as_bytes(),
                WriteMode::FollowLink,
            )?;
        }
        Ok(notice)
    }
}
