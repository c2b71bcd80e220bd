//! Files that a run is written to.

use std::path::{MAIN_SEPARATOR, Path, PathBuf};

use super::StepOutput;
use crate::capture::png::Picture;

use crate::playtest::recorder::{self, RECORDING, RecordingSize};
use crate::playtest::script::Source;
use crate::store::files::{FileResult, cannot, folder_of};
use crate::store::replacing::PNG;
use crate::store::{Files, Origin};
use crate::timeline::Timeline;

/// How much of a run an output needs, from the cheapest to the most costly.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum RunDetail {
    LastFrame,
    Inputs,
    Frames,
    Sound,
}

/// A file that is fed each step of a run, and is completed when the run is over.
pub trait Output {
    fn detail(&self) -> RunDetail;

    /// Takes the output of the step that has just run.
    fn record_step(&mut self, _step: &StepOutput, _timeline: &Timeline) -> FileResult {
        Ok(())
    }

    fn finish(self: Box<Self>, timeline: &Timeline) -> FileResult;
}

/// The output of `--record`: the run as a playtest, with its last frame in a file beside it.
pub struct Recording {
    files: Files,
    path: PathBuf,
    origin: Origin,
    size: RecordingSize,
}

impl Recording {
    pub fn new(files: &Files, path: &Path, origin: &Origin) -> Self {
        Self {
            files: files.clone(),
            path: path.into(),
            origin: origin.clone(),
            size: RecordingSize::default(),
        }
    }

    /// The path of a recording's last frame.
    pub fn final_screen(recording: &Path) -> PathBuf {
        recording.with_extension("final.png")
    }
}

/// The argument of `load` in a playtest in `folder`. A path is relative, so that the two files can be
/// moved together.
pub fn load_argument(origin: &Origin, folder: &Path, files: &Files) -> String {
    match origin {
        Origin::Named(name) | Origin::Example(name) => name.clone(),
        Origin::File(path) => {
            let path = files.canonical(path);
            let relative = pathdiff::diff_paths(&path, files.canonical(folder)).unwrap_or(path);
            dunce::simplified(&relative)
                .to_string_lossy()
                .replace(MAIN_SEPARATOR, "/")
        }
    }
}

impl Output for Recording {
    fn detail(&self) -> RunDetail {
        RunDetail::Inputs
    }

    fn record_step(&mut self, _: &StepOutput, timeline: &Timeline) -> FileResult {
        self.size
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
            &Source::Load(load_argument(&self.origin, folder_of(&self.path), &self.files).into()),
            &screen_name,
        );
        self.files
            .write_output(&self.path, &RECORDING, script.as_bytes())
    }
}
