//! Writes a run down as a playtest that passes for as long as the game plays the same.

use std::fmt::Write;
use std::path::{Path, PathBuf};

use super::compare::as_block;
use super::player::OUTPUT_LIMIT;
use super::script::{KEY_NAMES, WAIT_LIMIT_SECONDS, block_lines, quoted};
use crate::capture::png::Picture;
use crate::console::{Console, Input, Setup, Status};
use crate::files::{self, FileResult, Replacement};
use crate::machine::clock::{Micros, SECOND};
use crate::machine::input::{BACKSPACE, ENTER, Key};
use crate::storage::{Origin, save_format};

/// How far a recording has got, to go back to when the game is rewound.
#[derive(Clone, Copy, Default)]
pub struct Bookmark {
    script_length: usize,
    output_length: usize,
    /// The machine time that the script's waits add up to.
    time: Micros,
}

pub struct Recorder {
    path: PathBuf,
    script: String,
    output: String,
    time: Micros,
}

impl Recorder {
    pub fn new(path: &Path, origin: &Origin, setup: &Setup) -> FileResult<Self> {
        // Better to learn now than after an hour's play that it cannot be written.
        Replacement::of(path)?;
        let mut recorder = Self {
            path: path.into(),
            script: String::new(),
            output: String::new(),
            time: 0,
        };
        recorder.line("# A recorded run");
        recorder.line(&format!(
            "load {} seed {}",
            as_word(&reference(origin, files::folder_of(path))),
            setup.seed
        ));
        recorder.line(&format!("date {}", setup.start));
        if setup.saved != Default::default() {
            recorder.block("saved", &save_format::write(&setup.saved));
        }
        if !setup.transfer.is_empty() {
            recorder.block("transfer", &setup.transfer);
        }
        Ok(recorder)
    }

    fn line(&mut self, line: &str) {
        _ = writeln!(self.script, "{line}");
    }

    fn block(&mut self, command: &str, text: &str) {
        self.line(command);
        block_lines(text).for_each(|line| self.line(&line));
    }

    fn wait_until(&mut self, time: Micros) {
        while self.time < time {
            let wait = (time - self.time).min(WAIT_LIMIT_SECONDS * SECOND);
            let seconds = format!("{}.{:06}", wait / SECOND, wait % SECOND);
            self.line(&format!(
                "wait {}",
                seconds.trim_end_matches('0').trim_end_matches('.')
            ));
            self.time += wait;
        }
    }

    /// Notes an input that `console` is about to get.
    pub fn note(&mut self, input: &Input, console: &Console) {
        self.wait_until(console.now());
        let name = |key: &Key| {
            KEY_NAMES
                .iter()
                .find(|(_, named)| named == key)
                .map_or("", |(name, _)| name)
        };
        match input {
            Input::Type(text) => self.line(&format!(
                "type {}",
                quoted(&text.replace(
                    |key: char| key.is_control() && ![ENTER, BACKSPACE].contains(&key),
                    ""
                ))
            )),
            Input::Hold(key) => self.line(&format!("hold {}", name(key))),
            Input::Release(key) => self.line(&format!("release {}", name(key))),
            Input::Pause => self.line("pause"),
            Input::Quit => self.line("quit"),
            Input::Restart => {
                self.expect_status(console);
                self.line("restart");
                self.time = 0;
            }
        }
    }

    pub fn hear(&mut self, transcript: &str) {
        if self.output.len() <= OUTPUT_LIMIT {
            self.output += transcript;
        }
    }

    pub fn bookmark(&self) -> Bookmark {
        Bookmark {
            script_length: self.script.len(),
            output_length: self.output.len(),
            time: self.time,
        }
    }

    pub fn go_back_to(&mut self, bookmark: Bookmark) {
        self.script.truncate(bookmark.script_length);
        self.output.truncate(bookmark.output_length);
        self.time = bookmark.time;
    }

    fn expect_status(&mut self, console: &Console) {
        match console.status() {
            Status::Running => self.line("expect running"),
            Status::Ended => self.line("expect ended"),
            Status::Failed(error) => {
                let phrase = error.message().split(':').next().unwrap_or_default();
                self.line(&format!("expect error {} {}", error.line(), quoted(phrase)));
            }
        }
    }

    pub fn finish(mut self, console: &Console) -> FileResult {
        self.wait_until(console.now());
        let screen = final_screen(&self.path);
        Picture::of(console.frame()).write(&screen)?;
        self.line(&format!(
            "expect screen {}",
            as_word(&screen.file_name().unwrap_or_default().to_string_lossy())
        ));
        if self.output.len() <= OUTPUT_LIMIT {
            self.block("expect output", &as_block(&self.output));
        } else {
            self.line("# The output is too long to compare.");
        }
        self.expect_status(console);
        files::write(&self.path, self.script.as_bytes())
    }
}

/// Where a recording keeps its last frame.
pub fn final_screen(recording: &Path) -> PathBuf {
    recording.with_extension("final.png")
}

/// How a script in `folder` names the cartridge. A relative path lets the two move together.
fn reference(origin: &Origin, folder: &Path) -> String {
    match origin {
        Origin::Slot(name) => name.clone(),
        Origin::File(path) => {
            let [path, folder] = [path.as_path(), folder]
                .map(|path| path.canonicalize().unwrap_or_else(|_| path.into()));
            pathdiff::diff_paths(&path, folder)
                .unwrap_or(path)
                .to_string_lossy()
                .replace(std::path::MAIN_SEPARATOR, "/")
        }
    }
}

fn as_word(path: &str) -> String {
    if path.contains(|c: char| !c.is_ascii_graphic() || c == '"') {
        quoted(path)
    } else {
        path.into()
    }
}
