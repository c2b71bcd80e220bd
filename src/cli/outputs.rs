//! The files that the flags of `lowres run` ask for.

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::{Path, PathBuf};

use super::arguments::OutputOptions;
use super::complain;
use crate::capture::gif::Animation;
use crate::capture::png::Picture;
use crate::capture::wav::Soundtrack;
use crate::console::tracer::VariableChange;
use crate::host::disk::Replacement;
use crate::machine::clock::format_seconds;
use crate::playtest::recorder::RECORDING;
use crate::session::{Output, Recording, RunDetail, StepOutput};
use crate::store::files::{FileResult, cannot, folder_of};
use crate::store::replacing::{Format, GIF, PNG, WAV};
use crate::store::{Files, Loaded};
use crate::timeline::Timeline;

impl OutputOptions {
    /// Every file that would be written.
    pub fn targets(&self) -> Vec<(PathBuf, Format)> {
        let all = [
            (self.record.clone(), RECORDING),
            (self.record.as_deref().map(Recording::final_screen), PNG),
            (self.screenshot.clone(), PNG),
            (self.gif.clone(), GIF),
            (self.wav.clone(), WAV),
        ];
        all.into_iter()
            .filter_map(|(path, format)| Some((path?, format)))
            .collect()
    }

    pub fn open(&self, files: &Files, loaded: &Loaded) -> FileResult<Vec<Box<dyn Output>>> {
        // Check every file now, so that an hour's play is not lost to a file that cannot be
        // written.
        for (path, format) in self.targets() {
            files.check_output(&path, &format)?;
            Replacement::of(&path).map_err(cannot("write", &path))?;
        }
        let scale = self.scale.into();
        let mut outputs: Vec<Box<dyn Output>> = Vec::new();
        if let Some(path) = &self.record {
            outputs.push(Box::new(Recording::new(files, path, &loaded.origin)));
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
        if !self.trace.is_empty() {
            outputs.push(Box::new(Trace {
                file: loaded.file_name(),
            }));
        }
        Ok(outputs)
    }
}

/// The output of `--trace`, which prints each change on standard error.
struct Trace {
    file: String,
}

impl Output for Trace {
    fn detail(&self) -> RunDetail {
        RunDetail::LastFrame
    }

    fn record_step(&mut self, step: &StepOutput, _: &Timeline) -> FileResult {
        for VariableChange {
            time,
            line,
            name,
            value,
        } in &step.changes
        {
            let seconds = format_seconds(*time);
            complain(format_args!(
                "{seconds} {}:{line} {name}={value}",
                self.file
            ));
        }
        Ok(())
    }

    fn finish(self: Box<Self>, _: &Timeline) -> FileResult {
        Ok(())
    }
}

/// The output of `--screenshot`.
struct Screenshot {
    files: Files,
    path: PathBuf,
    scale: usize,
}

impl Output for Screenshot {
    fn detail(&self) -> RunDetail {
        RunDetail::LastFrame
    }

    fn finish(self: Box<Self>, timeline: &Timeline) -> FileResult {
        let picture = Picture::of(timeline.console().frame()).enlarged(self.scale);
        self.files.write_output(&self.path, &PNG, &picture.to_png())
    }
}

/// The output of `--gif`. Its frames wait in a temporary file, so that a run of any length takes
/// bounded memory.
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
    fn detail(&self) -> RunDetail {
        RunDetail::Frames
    }

    fn record_step(&mut self, step: &StepOutput, timeline: &Timeline) -> FileResult {
        if step.shown_for == 0 {
            return Ok(());
        }
        self.animation
            .add(timeline.console().frame(), step.shown_for)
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

/// The output of `--wav`.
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
    fn detail(&self) -> RunDetail {
        RunDetail::Sound
    }

    fn record_step(&mut self, step: &StepOutput, _: &Timeline) -> FileResult {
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
