//! Turns sounding notes into samples.

use std::sync::LazyLock;

use super::{Instrument, Tone, VOICES, Voice, Wave};
use crate::machine::clock::{Micros, SECOND};
use crate::machine::random::Random;

pub const SAMPLE_RATE: u32 = 44_100;

const VOICE_LEVEL: f64 = i16::MAX as f64 / 4.0;
/// The weights of a low-pass filter over the most recent levels.
const FILTER: [f64; 7] = [0.125, 0.25, 0.5, 1.0, 0.5, 0.25, 0.125];
const NOISE_SAMPLES: usize = 4096;
const NOISE_SAMPLES_PER_PERIOD: f64 = 8.0;
/// The phase wraps when the noise table does.
const PHASE_LIMIT: f64 = NOISE_SAMPLES as f64 / NOISE_SAMPLES_PER_PERIOD;
/// An upper limit, far above hearing, so that no bend can make the phase infinite.
const MAX_PITCH: f64 = 200.0;

static NOISE: LazyLock<[i16; NOISE_SAMPLES]> = LazyLock::new(|| {
    let mut random = Random::new(1);
    std::array::from_fn(|_| random.sample())
});

/// The synthesiser: an oscillator for each voice, and the samples rendered so far.
#[derive(Clone)]
pub(super) struct Synth {
    next_sample: u64,
    /// Each voice's position in its waveform, in periods.
    phases: [f64; VOICES],
    recent: [f64; FILTER.len()],
    samples: Vec<i16>,
}

impl Synth {
    pub fn starting_at(time: Micros) -> Self {
        Self {
            next_sample: samples_before(time),
            phases: [0.0; VOICES],
            recent: [0.0; FILTER.len()],
            samples: Vec::new(),
        }
    }

    pub fn take_samples(&mut self) -> Vec<i16> {
        std::mem::take(&mut self.samples)
    }

    pub fn render_to(
        &mut self,
        time: Micros,
        voices: &[Voice; VOICES],
        instruments: &[Instrument],
    ) {
        let end = samples_before(time);
        for sample in self.next_sample..end {
            let mut sum = 0.0;
            for (voice, phase) in voices.iter().zip(&mut self.phases) {
                if let Some(tone) = voice.tone {
                    let instrument = &instruments[usize::from(voice.instrument)];
                    sum += oscillate(tone, instrument, sample, phase);
                }
            }
            self.recent.copy_within(1.., 0);
            self.recent[FILTER.len() - 1] = sum;
            let filtered: f64 = self
                .recent
                .iter()
                .zip(FILTER)
                .map(|(level, weight)| level * weight)
                .sum();
            self.samples.push((filtered / 3.0 * VOICE_LEVEL) as i16);
        }
        self.next_sample = end;
    }
}

fn samples_before(time: Micros) -> u64 {
    (u128::from(time) * u128::from(SAMPLE_RATE)).div_ceil(SECOND.into()) as u64
}

/// Returns one voice's level, from -1 to 1, and advances its phase.
fn oscillate(tone: Tone, instrument: &Instrument, sample: u64, phase: &mut f64) -> f64 {
    let age = sample as f64 / f64::from(SAMPLE_RATE) - tone.since as f64 / SECOND as f64;
    if instrument.max_seconds > 0.0 && age >= instrument.max_seconds.into() {
        return 0.0;
    }
    let bend = instrument.bend;
    let bent = if bend.seconds > 0.0 {
        (1.0 - age / f64::from(bend.seconds)).clamp(0.0, 1.0)
    } else {
        0.0
    };
    let within_period = *phase - f64::from(*phase as u32);
    let level = match instrument.wave {
        Wave::Sawtooth => 2.0 * within_period - 1.0,
        Wave::Triangle => 1.0 - 4.0 * (within_period - 0.5).abs(),
        Wave::Pulse => {
            let width = f64::from(instrument.pulse_width) + bent * f64::from(bend.pulse_width);
            if within_period < width.clamp(0.1, 0.9) {
                1.0
            } else {
                -1.0
            }
        }
        Wave::Noise => {
            f64::from(NOISE[(*phase * NOISE_SAMPLES_PER_PERIOD) as usize % NOISE_SAMPLES]) / 32768.0
        }
    };
    let pitch = (f64::from(tone.pitch) + bent * f64::from(bend.semitones)).min(MAX_PITCH);
    *phase += 440.0 * libm::exp2((pitch - 58.0) / 12.0) / f64::from(SAMPLE_RATE);
    if *phase >= PHASE_LIMIT {
        *phase -= PHASE_LIMIT;
    }
    level
}

#[cfg(test)]
mod tests {
    use super::NOISE;

    #[test]
    fn the_noise_samples_never_change() {
        assert_eq!(NOISE[..4], [9158, 18547, 23807, 22764]);
        let weighted = (1..)
            .zip(*NOISE)
            .map(|(place, sample)| place * i64::from(sample));
        assert_eq!(weighted.sum::<i64>(), -534_436_012);
    }
}
