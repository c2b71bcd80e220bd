//! Buffers samples between the game and the sound device.

use std::collections::VecDeque;

use crate::machine::sound::SAMPLE_RATE;

const MILLISECOND: usize = SAMPLE_RATE as usize / 1000;
const USUAL_DELAY: usize = 60 * MILLISECOND;
const TOLERANCE: usize = 20 * MILLISECOND;
const LONGEST_DELAY: usize = 200 * MILLISECOND;

/// Samples waiting for the device. The game and the device have different clocks and both jitter,
/// so the queue steers its length toward a fixed delay.
#[derive(Default)]
pub struct Queue {
    samples: VecDeque<i16>,
    /// False until enough samples are queued to play without gaps.
    is_playing: bool,
    last_played: i16,
}

impl Queue {
    pub fn push(&mut self, samples: &[i16]) {
        let skips_silence = !self.is_playing && self.samples.is_empty();
        self.samples.extend(
            samples
                .iter()
                .skip_while(|&&sample| skips_silence && sample == 0),
        );
        // Adding or dropping one sample in a batch corrects drift, and cannot be heard.
        match self.samples.len() {
            _ if samples.is_empty() => {}
            length if length > LONGEST_DELAY => _ = self.samples.drain(..length - USUAL_DELAY),
            length if length > USUAL_DELAY + TOLERANCE => _ = self.samples.pop_back(),
            length if length < USUAL_DELAY - TOLERANCE && self.is_playing => {
                self.samples.extend(self.samples.back().copied())
            }
            _ => {}
        }
        self.is_playing |= self.samples.len() >= USUAL_DELAY;
    }

    pub fn fill(&mut self, output: &mut [i16]) {
        for sample in output {
            let next = if self.is_playing {
                self.samples.pop_front()
            } else {
                None
            };
            self.is_playing = next.is_some();
            // Dropping straight to zero would click.
            self.last_played = next.unwrap_or((i32::from(self.last_played) * 63 / 64) as i16);
            *sample = self.last_played;
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drifting_clocks_give_neither_gaps_nor_a_growing_delay() {
        for taken_per_turn in [999, 1000, 1001] {
            let mut queue = Queue::default();
            let mut played = Vec::new();
            for _ in 0..10_000 {
                // Uneven batches, 1000 samples a turn.
                for length in [300, 450, 250] {
                    queue.push(&vec![1000; length]);
                }
                assert!(queue.samples.len() <= USUAL_DELAY + 2 * TOLERANCE);
                let mut output = vec![0; taken_per_turn];
                queue.fill(&mut output);
                played.extend(output);
            }
            assert!(
                played[2 * USUAL_DELAY..]
                    .iter()
                    .all(|&sample| sample == 1000)
            );
        }
    }

    #[test]
    fn a_device_that_takes_nothing_costs_no_memory() {
        let mut queue = Queue::default();
        for _ in 0..1000 {
            queue.push(&[1; 441]);
        }
        assert!(queue.samples.len() <= LONGEST_DELAY);
    }

    #[test]
    fn running_dry_fades_out() {
        let mut queue = Queue::default();
        let mut output = [0; 2 * USUAL_DELAY];
        queue.push(&[8000; USUAL_DELAY]);
        queue.fill(&mut output);
        assert!(
            output
                .windows(2)
                .all(|pair| pair[0].abs_diff(pair[1]) < 200)
        );
        assert_eq!((output[0], output[output.len() - 1]), (8000, 0));
    }
}
