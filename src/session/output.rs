//! Files that a run is written to.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use super::StepOutput;
use crate::capture::png::Picture;

use crate::playtest::recorder::{self, Gauge, RECORDING};
use crate::playtest::script::Source;
use crate::store::files::{FileResult, cannot, folder_of};
use crate::store::replacing::PNG;
use crate::store::{Files, Origin};
use crate::timeline::Timeline;

/// What an output needs of a run, in order of cost.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum RunDetail {
    LastFrame,
    Inputs,
    Frames,
    Sound,
}

/// A file that follows a run, and is written when that is over.
pub trait Output {
    fn need(&self) -> RunDetail;

    /// Takes in the step that has led to the present.
    fn follow(&mut self, _step: &StepOutput, _timeline: &Timeline) -> FileResult {
        Ok(())
    }

    fn finish(self: Box<Self>, timeline: &Timeline) -> FileResult;
}

/// A run as a playtest, with its last frame beside it.
pub struct Recording {
    files: Files,
    path: PathBuf,
    origin: Origin,
    gauge: Gauge,
}

impl Recording {
    pub fn new(files: &Files, path: &Path, origin: &Origin) -> Self {
        Self {
            files: files.clone(),
            path: path.into(),
            origin: origin.clone(),
            gauge: Gauge::default(),
        }
    }

    /// Where a recording keeps its last frame.
    pub fn final_screen(recording: &Path) -> PathBuf {
        recording.with_extension("final.png")
    }

    /// How the playtest names the cartridge. A relative path lets the two move together.
    fn reference(&self) -> String {
        match &self.origin {
            Origin::Named(name) | Origin::Example(name) => name.clone(),
            Origin::File(path) => {
                let path = self.files.canonical(path);
                let folder = self.files.canonical(folder_of(&self.path));
                let relative = pathdiff::diff_paths(&path, folder).unwrap_or(path);
                dunce::simplified(&relative)
                    .to_string_lossy()
                    .replace(MAIN_SEPARATOR, "/")
            }
        }
    }
}

impl Output for Recording {
    fn need(&self) -> RunDetail {
        RunDetail::Inputs
    }

    fn follow(&mut self, _: &StepOutput, timeline: &Timeline) -> FileResult {
        self.gauge
            .check(timeline)
            .map_err(cannot("record more in", &self.path))
    }

    fn finish(self: Box<Self>, timeline: &Timeline) -> FileResult {
        let screen = Self::final_screen(&self.path);
        let picture = Picture::of(timeline.console().frame());
        self.files.write_output(&screen, &PNG, &picture.to_png())?;
        let screen_name = screen.file_name().unwrap_or_default().to_string_lossy();
        let script = recorder::write(
            timeline,
            &Source::Load(self.reference().into()),
            &screen_name,
        );
        self.files
            .write_output(&self.path, &RECORDING, script.as_bytes())
    }
}
