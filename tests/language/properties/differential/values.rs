//! The reference's values, operators and pure functions, written for plainness from the manual.

use super::syntax::Word;

#[derive(Clone, Debug)]
pub enum Value {
    Number(f32),
    Text(String),
}

#[derive(Debug, PartialEq)]
pub enum Stop {
    /// An error whose message contains this phrase.
    Error(Word),
    /// The manual does not say what happens, or the program takes too long to find out.
    Undecided,
}

pub const INVALID: Stop = Stop::Error("Invalid parameter");
const DIVISION_BY_ZERO: Stop = Stop::Error("Division by zero");
const LONGEST_TEXT: usize = 1000;

impl Value {
    pub fn number(&self) -> f32 {
        match self {
            Value::Number(number) => *number,
            Value::Text(text) => panic!("the generator used {text:?} as a number"),
        }
    }

    /// Rust's cast truncates, saturates and turns NaN into 0, just as the machine does.
    pub fn whole(&self) -> i32 {
        self.number() as i32
    }

    /// The whole part, which must not be below `lowest`.
    pub fn at_least(&self, lowest: i32) -> Result<usize, Stop> {
        let whole = self.whole();
        if whole < lowest {
            return Err(INVALID);
        }
        Ok(whole as usize)
    }

    pub fn text(&self) -> String {
        match self {
            Value::Number(number) => seven_digits(*number),
            Value::Text(text) => text.clone(),
        }
    }
}

/// C's `%.7g`.
fn seven_digits(number: f32) -> String {
    if !number.is_finite() {
        return number.to_string().to_lowercase();
    }
    let trimmed = |digits: &str| {
        if digits.contains('.') {
            digits
                .trim_end_matches('0')
                .trim_end_matches('.')
                .to_owned()
        } else {
            digits.to_owned()
        }
    };
    let scientific = format!("{number:.6e}");
    let (mantissa, exponent) = scientific.split_once('e').unwrap();
    match exponent.parse::<i32>().unwrap() {
        exponent @ -4..7 => trimmed(&format!("{number:.*}", (6 - exponent) as usize)),
        exponent => format!("{}e{exponent:+03}", trimmed(mantissa)),
    }
}

/// A number as the lexer reads it: digit by digit, rounding at each.
pub fn literal(digits: &str) -> f32 {
    let (whole, decimals) = digits.split_once('.').unwrap_or((digits, ""));
    let mut number = 0.0;
    for digit in whole.bytes() {
        number = number * 10.0 + f32::from(digit - b'0');
    }
    for (digit, place) in decimals.bytes().zip(1..) {
        number += f32::from(digit - b'0') / 10_i32.wrapping_pow(place) as f32;
    }
    number
}

pub fn unary(operator: Word, operand: &Value) -> Value {
    Value::Number(match operator {
        "+" => operand.number(),
        "-" => -operand.number(),
        "NOT" => !operand.whole() as f32,
        _ => unreachable!("{operator}"),
    })
}

fn compare<T: PartialOrd>(left: T, operator: Word, right: T) -> f32 {
    let holds = match operator {
        "=" => left == right,
        "<>" => left != right,
        "<" => left < right,
        ">" => left > right,
        "<=" => left <= right,
        ">=" => left >= right,
        _ => unreachable!("{operator}"),
    };
    if holds { -1.0 } else { 0.0 }
}

pub fn binary(left: &Value, operator: Word, right: &Value) -> Result<Value, Stop> {
    let (&Value::Number(x), &Value::Number(y)) = (left, right) else {
        let left = left.text();
        let right = right.text();
        return match operator {
            "+" if left.len() + right.len() > LONGEST_TEXT => Err(Stop::Undecided),
            "+" => Ok(Value::Text(left + &right)),
            _ => Ok(Value::Number(compare(left, operator, right))),
        };
    };
    let m = left.whole();
    let n = right.whole();
    Ok(Value::Number(match operator {
        "XOR" => (m ^ n) as f32,
        "OR" => (m | n) as f32,
        "AND" => (m & n) as f32,
        "+" => x + y,
        "-" => x - y,
        "MOD" if n == 0 => return Err(DIVISION_BY_ZERO),
        "MOD" => (i64::from(m) % i64::from(n)) as f32,
        "*" => x * y,
        "/" if y == 0.0 => return Err(DIVISION_BY_ZERO),
        "/" => x / y,
        "^" => libm::pow(x.into(), y.into()) as f32,
        _ => compare(x, operator, y),
    }))
}

pub fn function(name: Word, arguments: &[Value]) -> Result<Value, Stop> {
    if name.ends_with('$') {
        text_function(name, arguments).map(Value::Text)
    } else {
        number_function(name, arguments).map(Value::Number)
    }
}

fn number_function(name: Word, arguments: &[Value]) -> Result<f32, Stop> {
    Ok(match (name, arguments) {
        ("ABS", [x]) => x.number().abs(),
        ("INT", [x]) => x.number().floor(),
        ("SGN", [x]) if x.number().is_nan() => return Err(Stop::Undecided),
        ("SGN", [x]) if x.number() == 0.0 => 0.0,
        ("SGN", [x]) => x.number().signum(),
        ("SQR", [x]) if x.number() < 0.0 => return Err(INVALID),
        ("SQR", [x]) => x.number().sqrt(),
        ("MIN" | "MAX", [x, y]) => {
            let x = x.number();
            let y = y.number();
            if x.is_nan() || y.is_nan() || (x == y && x.to_bits() != y.to_bits()) {
                return Err(Stop::Undecided);
            }
            if name == "MIN" { x.min(y) } else { x.max(y) }
        }
        ("LEN", [s]) => s.text().chars().count() as f32,
        ("ASC", [s]) => u32::from(s.text().chars().next().ok_or(INVALID)?) as f32,
        ("VAL", [s]) => leading_number(&s.text()),
        ("INSTR", [s, t]) => position(&s.text(), &t.text(), 1),
        ("INSTR", [s, t, from]) => position(&s.text(), &t.text(), from.at_least(1)?),
        _ => unreachable!("{name}"),
    })
}

fn text_function(name: Word, arguments: &[Value]) -> Result<String, Stop> {
    let part = |s: &Value, skip, take| s.text().chars().skip(skip).take(take).collect();
    Ok(match (name, arguments) {
        ("STR$", [x]) => x.text(),
        ("HEX$", [n]) => format!("{:X}", n.whole()),
        ("CHR$", [n]) if n.whole() > 127 => return Err(INVALID),
        ("CHR$", [n]) => char::from(n.at_least(0)? as u8).to_string(),
        ("LEFT$", [s, n]) => part(s, 0, n.at_least(0)?),
        ("RIGHT$", [s, n]) => {
            let count = n.at_least(0)?;
            part(s, s.text().chars().count().saturating_sub(count), count)
        }
        _ => unreachable!("{name}"),
    })
}

/// `INSTR`: where `wanted` first stands, counted from 1, or else 0.
fn position(text: &str, wanted: &str, from: usize) -> f32 {
    if wanted.is_empty() {
        return 0.0;
    }
    for (index, (at, _)) in text.char_indices().enumerate().skip(from - 1) {
        if text[at..].starts_with(wanted) {
            return (index + 1) as f32;
        }
    }
    0.0
}

/// The longest start of the text that is a decimal number.
fn leading_number(text: &str) -> f32 {
    let text = text.trim_start_matches(' ');
    let end = text.find(|c| !"0123456789+-.Ee".contains(c));
    for end in (1..=end.unwrap_or(text.len())).rev() {
        if let Ok(number) = text[..end].parse() {
            return number;
        }
    }
    0.0
}

/// What `LEFT$`, `RIGHT$` or `MID$` as a statement makes of `old`.
pub fn overwrite(name: Word, old: &str, (skip, count): (usize, usize), new: &str) -> String {
    let mut letters: Vec<char> = old.chars().collect();

    if name == "RIGHT$" {
        let pairs = letters.iter_mut().rev().zip(new.chars().rev());
        for (letter, replacement) in pairs.take(count) {
            *letter = replacement;
        }
    } else {
        let pairs = letters.iter_mut().skip(skip).zip(new.chars());
        for (letter, replacement) in pairs.take(count) {
            *letter = replacement;
        }
    }
    letters.into_iter().collect()
}

/// The generator behind RND, as every run starts it: seeded with 0.
pub struct Random {
    state: [i32; 31],
    draws: usize,
}

impl Random {
    pub fn new() -> Self {
        let mut state = [0; 31];
        for i in 1..31 {
            let x = match state[i - 1] {
                0 => 123459876,
                previous => previous,
            };
            let next = 16807 * (x % 127773) - 2836 * (x / 127773);
            state[i] = if next < 0 { next + i32::MAX } else { next };
        }
        let mut random = Random { state, draws: 0 };
        for _ in 0..310 {
            random.draw();
        }
        random
    }

    pub fn draw(&mut self) -> f32 {
        let front = (self.draws + 3) % 31;
        let back = self.draws % 31;
        self.draws += 1;
        self.state[front] = self.state[front].wrapping_add(self.state[back]);
        let fraction = f64::from(self.state[front] as u32 >> 1) / 2147483649.0;
        (fraction as f32).min(1.0_f32.next_down())
    }
}
