//! The additive generator of BSD's `random()`.

use std::convert::Infallible;

use rand::TryRng;
use rand::rand_core::utils::{fill_bytes_via_next_word, next_u64_via_u32};

const DEGREE: usize = 31;
const SEPARATION: usize = 3;
const DISCARDED_DRAWS: usize = 310;

#[derive(Clone)]
pub struct Random {
    state: [i32; DEGREE],
    back: usize,
}

impl Random {
    pub fn new(seed: i32) -> Self {
        let mut state = [seed; DEGREE];
        for i in 1..DEGREE {
            let x = if state[i - 1] == 0 {
                123_459_876
            } else {
                state[i - 1]
            };
            let next = 16807 * (x % 127_773) - 2836 * (x / 127_773);
            state[i] = if next < 0 { next + i32::MAX } else { next };
        }
        let mut random = Self { state, back: 0 };
        for _ in 0..DISCARDED_DRAWS {
            random.draw();
        }
        random
    }

    /// 31 random bits.
    fn draw(&mut self) -> u32 {
        let front = (self.back + SEPARATION) % DEGREE;
        self.state[front] = self.state[front].wrapping_add(self.state[self.back]);
        self.back = (self.back + 1) % DEGREE;
        self.state[front].cast_unsigned() >> 1
    }

    /// At least 0 and less than 1.
    pub fn fraction(&mut self) -> f32 {
        fraction_of(self.draw())
    }
}

fn fraction_of(draw: u32) -> f32 {
    ((f64::from(draw) / 2_147_483_649.0) as f32).min(1f32.next_down())
}

impl TryRng for Random {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok((self.draw() << 16) ^ self.draw())
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        next_u64_via_u32(self)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        fill_bytes_via_next_word(bytes, || self.try_next_u32())
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_highest_draw_stays_below_one() {
        assert_eq!(super::fraction_of(u32::MAX >> 1), 0.999_999_94);
    }
}
