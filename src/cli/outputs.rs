//! The files that the flags of `lowres run` ask for.

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use super::arguments::OutputOptions;
use crate::capture::gif::Animation;
use crate::capture::png::Picture;
use crate::capture::wav::Soundtrack;
use crate::host::disk::Replacement;
use crate::machine::frame::Frame;
use crate::session::{Need, Output, Recording, Step};
use crate::store::files::{FileResult, cannot, folder_of};
use crate::store::{Files, Origin, Writing};
use crate::timeline::Timeline;

impl OutputOptions {
    /// Every file that would be written.
    pub fn paths(&self) -> Vec<PathBuf> {
        let final_screen = self.record.as_deref().map(Recording::final_screen);
        let paths = [
            &self.record,
            &final_screen,
            &self.screenshot,
            &self.gif,
            &self.wav,
        ];
        paths.into_iter().flatten().cloned().collect()
    }

    pub fn open(&self, files: &Files, origin: &Origin) -> FileResult<Vec<Box<dyn Output>>> {
        // Better to learn now than after an hour's play that a file cannot be written.
        for path in self.paths() {
            Replacement::of(&path).map_err(cannot("write", &path))?;
        }
        let scale = self.scale.into();
        let mut outputs: Vec<Box<dyn Output>> = Vec::new();
        if let Some(path) = self.record.clone() {
            outputs.push(Box::new(Recording {
                files: files.clone(),
                path,
                origin: origin.clone(),
            }));
        }
        if let Some(path) = self.screenshot.clone() {
            outputs.push(Box::new(Screenshot {
                files: files.clone(),
                path,
                scale,
            }));
        }
        if let Some(path) = &self.gif {
            outputs.push(Box::new(
                GifFile::open(path, scale).map_err(cannot("write", path))?,
            ));
        }
        if let Some(path) = &self.wav {
            outputs.push(Box::new(
                WavFile::open(path).map_err(cannot("write", path))?,
            ));
        }
        Ok(outputs)
    }
}

struct Screenshot {
    files: Files,
    path: PathBuf,
    scale: usize,
}

impl Output for Screenshot {
    fn need(&self) -> Need {
        Need::LastFrame
    }

    fn finish(self: Box<Self>, timeline: &Timeline) -> FileResult {
        let picture = Picture::of(timeline.console().frame()).enlarged(self.scale);
        self.files
            .write(&self.path, &picture.to_png(), Writing::Over)
    }
}

/// Its frames wait in a temporary file, so that a run of any length takes bounded memory.
struct GifFile {
    path: PathBuf,
    animation: Animation<File>,
}

impl GifFile {
    fn open(path: &Path, scale: usize) -> io::Result<Self> {
        let spool = tempfile::tempfile_in(folder_of(path))?;
        Ok(Self {
            path: path.into(),
            animation: Animation::new(spool, scale),
        })
    }
}

impl Output for GifFile {
    fn need(&self) -> Need {
        Need::Frames
    }

    fn follow(&mut self, step: &Step, frame: &Frame) -> FileResult {
        if step.shown_for == 0 {
            return Ok(());
        }
        self.animation
            .add(frame, step.shown_for)
            .map_err(cannot("write", &self.path))
    }

    fn finish(self: Box<Self>, timeline: &Timeline) -> FileResult {
        let Self { path, animation } = *self;
        let written = Replacement::of(&path).and_then(|target| {
            animation.finish(timeline.console().frame(), BufWriter::new(target.file()))?;
            target.commit()
        });
        written.map_err(cannot("write", &path))
    }
}

struct WavFile {
    path: PathBuf,
    target: Replacement,
    soundtrack: Soundtrack<BufWriter<File>>,
}

impl WavFile {
    fn open(path: &Path) -> io::Result<Self> {
        let target = Replacement::of(path)?;
        let soundtrack = Soundtrack::new(BufWriter::new(target.file().try_clone()?))?;
        Ok(Self {
            path: path.into(),
            target,
            soundtrack,
        })
    }
}

impl Output for WavFile {
    fn need(&self) -> Need {
        Need::Sound
    }

    fn follow(&mut self, step: &Step, _: &Frame) -> FileResult {
        self.soundtrack
            .add(&step.samples)
            .map_err(cannot("write", &self.path))
    }

    fn finish(self: Box<Self>, _: &Timeline) -> FileResult {
        let Self {
            path,
            target,
            soundtrack,
        } = *self;
        let written = soundtrack.finish().and_then(|()| target.commit());
        written.map_err(cannot("write", &path))
    }
}
