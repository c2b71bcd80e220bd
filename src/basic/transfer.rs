//! The transfer memory: DATA lines that programs hand to each other.

use std::sync::Arc;

use super::run_error::{RunError, RunResult};
use super::text::Text;
use super::value::{DataList, Datum};
use super::{limits, number};

/// A borrowed value of a variable or an element.
#[derive(Clone, Copy)]
pub enum Value<'a> {
    Number(f32),
    Text(&'a Text),
}

impl Value<'_> {
    fn written(self) -> String {
        match self {
            Self::Number(value) => number::format(value),
            Self::Text(text) => format!("\"{}\"", String::from_iter(text.chars())),
        }
    }
}

/// The transfer memory as one run sees it.
#[derive(Clone, Default)]
pub struct Transfer {
    /// The memory as it was when the run began.
    pub initial: Arc<str>,
    /// `initial` parsed, once RESTORE TRANSFER has needed it.
    initial_values: Option<Arc<ParsedTransfer>>,
    /// The lines that this run has written, without a final line end.
    written: String,
    /// How many values go on a line. With 0, each WRITE makes one line.
    width: usize,
    /// How many values the last line has, if more may be added to it.
    open_line: Option<usize>,
}

/// The parsed transfer memory: its values up to the first line that is not DATA, and that line's
/// number.
pub struct ParsedTransfer {
    pub list: Arc<DataList>,
    pub bad_line: Option<u32>,
}

impl Transfer {
    pub fn new(initial: Arc<str>) -> Self {
        Self {
            initial,
            ..Self::default()
        }
    }

    /// The lines that this run has written.
    pub fn written(&self) -> &str {
        &self.written
    }

    /// What the memory holds once this run is over.
    pub fn outcome(&self) -> Arc<str> {
        if self.written.is_empty() {
            self.initial.clone()
        } else {
            format!("{}\n", self.written).into()
        }
    }

    pub fn set_width(&mut self, width: usize) {
        self.width = width;
        self.open_line = None;
    }

    pub fn clear(&mut self) {
        self.written.clear();
        self.open_line = None;
    }

    /// Adds one value of a WRITE at once, so that it remains if a later value fails.
    pub fn write_value(&mut self, value: Value, is_first: bool) -> RunResult {
        if self.width > 0 {
            return self.write(&value.written(), self.width);
        }
        if is_first {
            self.open_line = None;
        }
        self.write(&value.written(), usize::MAX)
    }

    /// Starts a line, and writes `width` values on each.
    pub fn write_on_new_lines<'a>(
        &mut self,
        values: impl Iterator<Item = Value<'a>>,
        width: usize,
    ) -> RunResult {
        self.open_line = None;
        for value in values {
            self.write(&value.written(), width)?;
        }
        Ok(())
    }

    fn write(&mut self, value: &str, width: usize) -> RunResult {
        let (separator, count) = match self.open_line {
            Some(count) if count < width => (",", count + 1),
            _ if self.written.is_empty() => ("DATA ", 1),
            _ => ("\nDATA ", 1),
        };
        if self.written.len() + separator.len() + value.len() >= limits::TRANSFER_BYTES {
            return Err(RunError::new(limits::TRANSFER_FULL));
        }
        self.written.extend([separator, value]);
        self.open_line = Some(count);
        Ok(())
    }

    /// The values that READ gets after RESTORE TRANSFER.
    pub fn parsed(&mut self) -> &ParsedTransfer {
        self.initial_values
            .get_or_insert_with(|| Arc::new(read(&self.initial)))
    }
}

/// Reads DATA lines, with the forms that only WRITE makes: exponents, and quotes or line ends in a string.
fn read(text: &str) -> ParsedTransfer {
    let text = text.to_uppercase();
    let mut list = DataList::default();
    let mut bad_line = None;
    let mut number = 1;
    let mut counted = 0;
    let mut rest = text.trim_start();
    while !rest.is_empty() {
        let start = text.len() - rest.len();
        number += text[counted..start].matches('\n').count() as u32;
        counted = start;
        let line_end = rest.find('\n').unwrap_or(rest.len());
        let line = rest[..line_end].trim_end();
        let is_label = line.ends_with(':') && !line.contains([' ', '"']);
        let after = if line.starts_with("REM") || is_label {
            Some(&rest[line_end..])
        } else if let Some(values) = rest.strip_prefix("DATA") {
            read_list(values, number, &mut list)
        } else {
            None
        };
        let Some(after) = after else {
            bad_line = Some(number);
            break;
        };
        rest = after.trim_start();
    }
    ParsedTransfer {
        list: list.into(),
        bad_line,
    }
}

fn skip_blanks(text: &str) -> &str {
    text.trim_start_matches(|c: char| c != '\n' && c.is_whitespace())
}

fn ends_value(text: &str) -> bool {
    matches!(skip_blanks(text).chars().next(), None | Some(',' | '\n'))
}

/// Adds a comma-separated list of values to `list`, and returns the text after it.
fn read_list<'a>(mut rest: &'a str, line: u32, list: &mut DataList) -> Option<&'a str> {
    loop {
        rest = skip_blanks(rest);
        if let Some(quoted) = rest.strip_prefix('"') {
            let (end, _) = quoted
                .match_indices('"')
                .find(|&(end, _)| ends_value(&quoted[end + 1..]))?;
            list.push(Datum::Text(quoted[..end].chars().collect()), line);
            rest = &quoted[end + 1..];
        } else {
            let (digits, after) = rest.split_at(rest.find([',', '\n']).unwrap_or(rest.len()));
            list.push(Datum::Number(read_number(digits.trim_end())?), line);
            rest = after;
        }
        match skip_blanks(rest).strip_prefix(',') {
            Some(more) => rest = more,
            None => return Some(rest),
        }
    }
}

fn read_number(written: &str) -> Option<f32> {
    let magnitude = written
        .strip_prefix(['+', '-'])
        .unwrap_or(written)
        .trim_start();
    let nearest: f32 = magnitude.parse().ok()?;
    let is_literal = magnitude
        .bytes()
        .all(|byte| byte.is_ascii_digit() || byte == b'.');
    let value = if is_literal {
        number::literal(magnitude)
    } else {
        nearest
    };
    Some(if written.starts_with('-') {
        -value
    } else {
        value
    })
}
