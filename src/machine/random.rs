//! The additive generator of BSD's `random()`.

const DEGREE: usize = 31;
const SEPARATION: usize = 3;
const DISCARDED_DRAWS: usize = 310;

/// A random number generator. The same seed always gives the same sequence.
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

    /// A random number, at least 0 and less than 1.
    pub fn fraction(&mut self) -> f32 {
        fraction_of(self.draw())
    }

    /// A sample of white noise: the low 16 bits of every second draw.
    pub fn sample(&mut self) -> i16 {
        self.draw();
        self.draw() as i16
    }
}

fn fraction_of(draw: u32) -> f32 {
    ((f64::from(draw) / 2_147_483_649.0) as f32).min(1f32.next_down())
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_highest_draw_stays_below_one() {
        assert_eq!(super::fraction_of(u32::MAX >> 1), 0.999_999_94);
    }
}
