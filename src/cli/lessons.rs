//! A teacher's folder of lessons.

use std::path::{Path, PathBuf};

use super::Exit;
use crate::lesson::Lesson;
use crate::store::Files;
use crate::store::files::{display_path, stem_of};

/// The most lessons that a page carries.
const LESSON_LIMIT: usize = 200;

/// Reads the `.play` files in a folder, and reports each one that is no lesson.
pub fn read_folder(files: &Files, folder: &Path) -> Result<Vec<Lesson>, Exit> {
    let mut paths = files.list(folder);
    paths.retain(|path| {
        // macOS leaves a hidden `._NAME.play` beside each file on a memory stick.
        let is_hidden = stem_of(path).starts_with('.');
        !is_hidden
            && path
                .extension()
                .is_some_and(|ending| ending.eq_ignore_ascii_case("play"))
    });
    if !(1..=LESSON_LIMIT).contains(&paths.len()) {
        return Err(Exit::Unusable.because(format_args!(
            "{} must be a folder with 1 to {LESSON_LIMIT} .play files",
            display_path(folder)
        )));
    }
    let read = |path: &PathBuf| Lesson::read(files, path).map_err(Exit::from);
    let lessons: Vec<Result<Lesson, Exit>> = paths.iter().map(read).collect();
    lessons.into_iter().collect()
}
