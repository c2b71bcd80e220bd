//! Sound as 16-bit PCM, written as it comes.

use std::fs::File;
use std::io::{self, BufWriter};
use std::path::Path;

use hound::{SampleFormat, WavSpec, WavWriter};

use crate::files::{FileResult, Replacement, cannot};
use crate::machine::sound::SAMPLE_RATE;

/// The format counts its bytes in 32 bits.
const SAMPLE_LIMIT: usize = 12 * 3600 * SAMPLE_RATE as usize;

pub struct Soundtrack {
    target: Replacement,
    writer: WavWriter<BufWriter<File>>,
}

impl Soundtrack {
    pub fn new(path: &Path) -> FileResult<Self> {
        let target = Replacement::of(path)?;
        let file = BufWriter::new(
            target
                .file
                .as_file()
                .try_clone()
                .map_err(cannot("write", path))?,
        );
        let format = WavSpec {
            channels: 1,
            sample_rate: SAMPLE_RATE,
            bits_per_sample: 16,
            sample_format: SampleFormat::Int,
        };
        let writer = WavWriter::new(file, format)
            .map_err(io::Error::other)
            .map_err(cannot("write", path))?;
        Ok(Self { target, writer })
    }

    pub fn add(&mut self, samples: &[i16]) -> FileResult {
        let written = if self.writer.len() as usize + samples.len() > SAMPLE_LIMIT {
            Err(io::Error::other("the limit for a WAV file is 12 hours"))
        } else {
            samples
                .iter()
                .try_for_each(|&sample| self.writer.write_sample(sample))
                .map_err(io::Error::other)
        };
        written.map_err(cannot("write", self.target.path()))
    }

    pub fn finish(self) -> FileResult {
        self.writer
            .finalize()
            .map_err(io::Error::other)
            .map_err(cannot("write", self.target.path()))?;
        self.target.commit()
    }
}
