//! Which lessons are done, as TOML. `docs/files.md` describes the format.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::files::FileResult;
use super::{DataFolder, WriteMode};

const FILE_NAME: &str = "lessons.toml";
const FILE_LIMIT: usize = 1 << 20;
const VERSION: i64 = 1;

#[derive(Serialize, Deserialize)]
pub struct LessonsDone {
    version: i64,
    /// The title for each name, since two teachers may well give their files the same name.
    done: BTreeMap<String, String>,
}

impl Default for LessonsDone {
    fn default() -> Self {
        Self {
            version: VERSION,
            done: BTreeMap::new(),
        }
    }
}

impl LessonsDone {
    pub fn contains(&self, name: &str, title: &str) -> bool {
        self.done.get(name).is_some_and(|done| done == title)
    }
}

impl DataFolder {
    /// A file that is damaged or of another version is moved aside, and a notice is returned.
    pub fn lessons_done(&self) -> FileResult<(LessonsDone, Option<String>)> {
        let path = self.join(FILE_NAME);
        let Some(text) = self.files.read_text_if_there(&path, FILE_LIMIT)? else {
            return Ok((LessonsDone::default(), None));
        };
        match toml::from_str::<LessonsDone>(&text) {
            Ok(done) if done.version == VERSION => Ok((done, None)),
            _ => {
                let aside = self.files.move_into(&self.aside_folder(), &path)?;
                let notice = format!(
                    "{FILE_NAME} is damaged or from a later release; it is kept as {}",
                    self.describe_backup(&aside)
                );
                Ok((LessonsDone::default(), Some(notice)))
            }
        }
    }

    /// Adds a lesson to those in the file. Returns any notice from reading.
    pub fn mark_lesson_done(&self, name: &str, title: &str) -> FileResult<Option<String>> {
        let _lock = self.lock();
        let (mut lessons, notice) = self.lessons_done()?;
        if !lessons.contains(name, title) {
            lessons.done.insert(name.into(), title.into());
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
