//! Writes sound as a WAV file of 16-bit PCM.

use std::io::{self, Seek, Write};

use hound::{SampleFormat, WavSpec, WavWriter};

use crate::machine::sound::SAMPLE_RATE;

/// Twelve hours, because WAV stores its length in 32 bits.
const SAMPLE_LIMIT: usize = 12 * 3600 * SAMPLE_RATE as usize;
const FORMAT: WavSpec = WavSpec {
    channels: 1,
    sample_rate: SAMPLE_RATE,
    bits_per_sample: 16,
    sample_format: SampleFormat::Int,
};

/// A WAV file that is written as the samples arrive.
pub struct Soundtrack<W: Write + Seek>(WavWriter<W>);

impl<W: Write + Seek> Soundtrack<W> {
    pub fn new(writer: W) -> io::Result<Self> {
        WavWriter::new(writer, FORMAT)
            .map(Self)
            .map_err(io::Error::other)
    }

    pub fn add(&mut self, samples: &[i16]) -> io::Result<()> {
        if self.0.len() as usize + samples.len() > SAMPLE_LIMIT {
            return Err(io::Error::other("the limit for a WAV file is 12 hours"));
        }
        for &sample in samples {
            self.0.write_sample(sample).map_err(io::Error::other)?;
        }
        Ok(())
    }

    pub fn finish(self) -> io::Result<()> {
        self.0.finalize().map_err(io::Error::other)
    }
}
