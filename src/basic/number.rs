//! The dialect's numbers: how they are read, printed and rounded.

use std::num::NonZeroU32;

use super::run_error::{RunError, RunResult};

const SIGNIFICANT_DIGITS: i32 = 7;
const DECIMALS_READ: usize = 31;

/// Truncates toward zero and saturates; NaN gives 0.
#[inline(always)]
pub fn whole(number: f32) -> i32 {
    number as i32
}

/// -1 for true and 0 for false.
#[inline(always)]
pub fn truth(holds: bool) -> f32 {
    -i32::from(holds) as f32
}

/// Whether the whole part is not 0.
#[inline(always)]
pub fn is_true(number: f32) -> bool {
    number.abs() >= 1.0
}

/// Rounds down. It avoids `f32::floor`, which is a library call on baseline x86-64.
#[inline(always)]
pub fn floor(number: f32) -> f32 {
    // Sums near 1.5·2²³ have no room for a fraction, so adding and subtracting it rounds.
    const ROUNDER: f32 = 12_582_912.0;
    // It would also turn -0 into 0.
    if number.abs() < ROUNDER / 3.0 && number.to_bits() != (-0f32).to_bits() {
        let nearest = (number + ROUNDER) - ROUNDER;
        nearest - if nearest > number { 1.0 } else { 0.0 }
    } else {
        std::hint::cold_path();
        // From 2²² the only fraction is a half, and from 2²³ there is none.
        let has_half = number.abs() < 8_388_608.0 && whole(number) as f32 != number;
        if has_half { number - 0.5 } else { number }
    }
}

#[inline(always)]
pub fn divide(dividend: f32, divisor: f32) -> RunResult<f32> {
    if divisor == 0.0 {
        Err(RunError::new("Division by zero"))
    } else {
        Ok(dividend / divisor)
    }
}

/// The remainder of the whole parts, with the sign of the dividend.
#[inline(always)]
pub fn remainder(dividend: f32, divisor: f32) -> RunResult<f32> {
    match whole(divisor) {
        0 => Err(RunError::new("Division by zero")),
        divisor => Ok(whole(dividend).wrapping_rem(divisor) as f32),
    }
}

/// Whether `number MOD divisor` is 0.
#[inline(always)]
pub fn is_multiple(number: f32, divisor: NonZeroU32) -> bool {
    let number = whole(number).unsigned_abs();
    if divisor.is_power_of_two() {
        number & (divisor.get() - 1) == 0
    } else {
        number % divisor == 0
    }
}

/// Evaluates `function` in f64 and rounds, which gives the nearest f32 as a C library does.
/// `libm`'s own f32 functions often miss it.
pub fn precisely(function: fn(f64) -> f64, x: f32) -> f32 {
    function(x.into()) as f32
}

pub fn power(base: f32, exponent: f32) -> f32 {
    libm::pow(base.into(), exponent.into()) as f32
}

/// Parses digits with an optional point. It rounds after each digit, as LowRes Coder does.
pub fn literal(digits: &str) -> f32 {
    let mut bytes = digits.bytes();
    let digit = |byte: u8| f32::from(byte - b'0');
    let mut value = 0.0;
    for byte in bytes.by_ref().take_while(|&byte| byte != b'.') {
        value = value * 10.0 + digit(byte);
    }
    let mut power = 1i32;
    for byte in bytes.take(DECIMALS_READ) {
        power = power.wrapping_mul(10);
        value += digit(byte) / power as f32;
    }
    value
}

/// Formats a number as C's `%.7g` does.
pub fn format(number: f32) -> String {
    if number.is_nan() {
        return "nan".into();
    }
    if number != 0.0 && number.abs() < 1e7 && whole(number) as f32 == number {
        return whole(number).to_string();
    }
    let scientific = format!("{number:.0$e}", SIGNIFICANT_DIGITS as usize - 1);
    let Some((mantissa, exponent)) = scientific.split_once('e') else {
        return scientific;
    };
    match exponent.parse().unwrap_or(0) {
        exponent @ -4..SIGNIFICANT_DIGITS => {
            let decimals = (SIGNIFICANT_DIGITS - 1 - exponent) as usize;
            without_trailing_zeros(&format!("{number:.decimals$}")).into()
        }
        exponent => format!("{}e{exponent:+03}", without_trailing_zeros(mantissa)),
    }
}

fn without_trailing_zeros(digits: &str) -> &str {
    if digits.contains('.') {
        digits.trim_end_matches('0').trim_end_matches('.')
    } else {
        digits
    }
}

/// The leading decimal number of a text, else 0.
pub fn leading_value(text: impl Iterator<Item = char>) -> f32 {
    let mut rest = text.skip_while(|c| c.is_whitespace()).peekable();
    let mut number = String::new();
    // Consumes up to `most` of the `wanted` characters, and returns the number's length so far.
    let mut take = |most: usize, wanted: &str| {
        number.extend(std::iter::from_fn(|| rest.next_if(|&c| wanted.contains(c))).take(most));
        number.len()
    };
    const DIGITS: &str = "0123456789";
    take(1, "+-");
    take(usize::MAX, DIGITS);
    take(1, ".");
    let mut end = take(usize::MAX, DIGITS);
    if take(1, "Ee") > end {
        let exponent_start = take(1, "+-");
        let exponent_end = take(usize::MAX, DIGITS);
        if exponent_end > exponent_start {
            end = exponent_end;
        }
    }
    number[..end].parse().unwrap_or(0.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn floor_agrees_with_the_library_bit_for_bit() {
        let edges = [
            0.0,
            0.3,
            0.5,
            0.999_999_94,
            1.5,
            2.5,
            4_194_303.8,
            4_194_304.5,
            8_388_607.5,
            8_388_608.0,
            1e30,
            f32::INFINITY,
        ];
        let spread = (0..u32::MAX)
            .step_by(65_521)
            .map(f32::from_bits)
            .filter(|x| !x.is_nan());
        for x in edges.into_iter().flat_map(|x| [x, -x]).chain(spread) {
            assert_eq!(floor(x).to_bits(), x.floor().to_bits(), "{x}");
        }
    }

    #[test]
    fn numbers_print_as_c_prints_them() {
        for (number, text) in [
            (0.0, "0"),
            (-0.0, "-0"),
            (f32::NEG_INFINITY, "-inf"),
            (-f32::NAN, "nan"),
            (1_000_000.5, "1000000"),
            (1_000_001.5, "1000002"),
            (0.000_099_999_99, "9.999999e-05"),
            (-2_147_483_648.0, "-2.147484e+09"),
        ] {
            assert_eq!(format(number), text);
        }
    }

    #[test]
    fn val_reads_only_a_decimal_number() {
        for (text, value) in [
            ("-.5X", -0.5),
            ("5.", 5.0),
            ("2E", 2.0),
            ("2e+1.5", 20.0),
            ("INF", 0.0),
            ("-", 0.0),
            (".E1", 0.0),
        ] {
            assert_eq!(leading_value(text.chars()), value, "{text}");
        }
    }
}
