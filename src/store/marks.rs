//! A program's breakpoints and watches, as TOML. `docs/files.md` describes the format.

use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use super::files::{FileResult, cannot, too_large};
use super::{DataFolder, Origin, WriteMode};
use crate::timeline::Breakpoints;
use crate::timeline::breakpoints::LineIndex;

const VERSION: i64 = 1;
const FILE_LIMIT: usize = 1 << 20;
pub const MOST_WATCHES: usize = 50;

/// What the author has set in the debugger for one program.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Marks {
    pub breakpoints: Breakpoints,
    /// The text of each expression.
    pub watches: Vec<String>,
}

#[derive(Serialize, Deserialize)]
struct MarksFile {
    version: i64,
    #[serde(default)]
    watches: Vec<String>,
    #[serde(default)]
    breakpoints: Vec<StoredBreakpoint>,
}

#[derive(Serialize, Deserialize)]
struct StoredBreakpoint {
    line: u32,
    /// The start of the line, to find it again after another editor has moved it.
    text: String,
    condition: Option<String>,
}

impl DataFolder {
    pub(super) fn marks_file(&self, origin: &Origin) -> PathBuf {
        self.join("debugger")
            .join(format!("{}.toml", self.storage_key(origin)))
    }

    /// `None` if the file is missing, damaged or of a later version.
    fn read_marks(&self, path: &Path) -> Option<MarksFile> {
        let text = self.files.read_text_if_there(path, FILE_LIMIT).ok()??;
        let file: MarksFile = toml::from_str(&text).ok()?;
        (file.version == VERSION && file.watches.len() <= MOST_WATCHES).then_some(file)
    }

    /// A program's marks, with each breakpoint where its line now is in `listing`. The error says
    /// that they cannot be read.
    pub fn marks(&self, origin: &Origin, listing: &str) -> Result<Marks, &'static str> {
        let path = self.marks_file(origin);
        if !self.files.exists(&path) {
            return Ok(Marks::default());
        }
        let file = self
            .read_marks(&path)
            .ok_or("this program's breakpoints and watches cannot be read")?;
        let index = LineIndex::new((1..).zip(listing.split('\n')));
        let numbers = 1..=listing.split('\n').count() as u32;
        let breakpoints = file.breakpoints.into_iter().filter_map(|stored| {
            let line = index
                .nearest(&stored.text, stored.line)
                .unwrap_or(stored.line);
            numbers.contains(&line).then_some((line, stored.condition))
        });
        Ok(Marks {
            breakpoints: breakpoints.collect(),
            watches: file.watches,
        })
    }

    /// A file that cannot be read is set aside first.
    pub fn save_marks(&self, origin: &Origin, listing: &str, marks: &Marks) -> FileResult {
        let path = self.marks_file(origin);
        if self.files.exists(&path) && self.read_marks(&path).is_none() {
            self.files.move_into(&self.aside_folder(), &path)?;
        }
        if *marks == Marks::default() {
            return self.delete_files([path]);
        }
        let breakpoints = (1..).zip(listing.split('\n')).filter_map(|(line, text)| {
            Some(StoredBreakpoint {
                line,
                condition: marks.breakpoints.get(&line)?.clone(),
                text: LineIndex::key(text).into(),
            })
        });
        let file = MarksFile {
            version: VERSION,
            watches: marks.watches.clone(),
            breakpoints: breakpoints.collect(),
        };
        let text = toml::to_string(&file).expect("TOML can hold any text");
        if text.len() > FILE_LIMIT {
            return Err(cannot("write", &path)(too_large(FILE_LIMIT)));
        }
        self.files.write(&path, text.as_bytes(), WriteMode::Replace)
    }

    /// Moves a file of marks, if there is one. Any at `to` belong to no program, and are set aside.
    pub(super) fn move_marks(&self, from: &Path, to: &Path) -> FileResult {
        if !self.files.exists(from) {
            return Ok(());
        }
        if self.files.exists(to) && self.files.canonical(from) != self.files.canonical(to) {
            self.files.move_into(&self.aside_folder(), to)?;
        }
        self.files.move_to(from, to)
    }
}
