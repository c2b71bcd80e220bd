//! Changes to the whole lines that the selection touches.

use std::ops::Range;

use crate::shell::ui::Buffer;

pub const INDENT: &str = "  ";
const REMARK: &str = "REM ";

/// A replacement, and the selection that follows it.
pub struct Change {
    pub range: Range<usize>,
    pub text: String,
    pub selection: Range<usize>,
}

/// The lines that the selection touches, without one that it ends just before.
fn touched(buffer: &Buffer) -> Range<usize> {
    let selection = buffer.selection();
    let last = buffer.line_at(selection.end - usize::from(!selection.is_empty()));
    buffer.line_at(selection.start)..last + 1
}

fn bytes_of(buffer: &Buffer, lines: &Range<usize>) -> Range<usize> {
    buffer.line_range(lines.start).start..buffer.line_range(lines.end - 1).end
}

fn shifted(range: Range<usize>, distance: isize) -> Range<usize> {
    range.start.saturating_add_signed(distance)..range.end.saturating_add_signed(distance)
}

/// Rewrites each touched line. A selection grows to whole lines, and a cursor stays with its text.
fn rewrite(buffer: &Buffer, rewritten: impl Fn(&str) -> String) -> Change {
    let range = bytes_of(buffer, &touched(buffer));
    let lines: Vec<String> = buffer.text()[range.clone()]
        .split('\n')
        .map(rewritten)
        .collect();
    let text = lines.join("\n");
    let end = range.start + text.len();
    let cursor = end
        .saturating_sub(range.end.saturating_sub(buffer.cursor()))
        .max(range.start);
    let cursor = range.start + text.floor_char_boundary(cursor - range.start);
    let selection = if buffer.selection().is_empty() {
        cursor..cursor
    } else {
        range.start..end
    };
    Change {
        range,
        text,
        selection,
    }
}

pub fn indent(buffer: &Buffer) -> Change {
    rewrite(buffer, |line| {
        if line.is_empty() {
            String::new()
        } else {
            format!("{INDENT}{line}")
        }
    })
}

pub fn outdent(buffer: &Buffer) -> Change {
    rewrite(buffer, |line| {
        line.strip_prefix(INDENT)
            .or(line.strip_prefix([' ', '\t']))
            .unwrap_or(line)
            .into()
    })
}

/// Takes the REMs away if every line has one.
pub fn toggle_remark(buffer: &Buffer) -> Change {
    let is_remark = |code: &str| {
        code.get(..REMARK.len())
            .is_some_and(|start| start.eq_ignore_ascii_case(REMARK))
    };
    let mut lines = buffer.text()[bytes_of(buffer, &touched(buffer))]
        .split('\n')
        .map(str::trim_start);
    let are_remarks = lines.all(|code| code.is_empty() || is_remark(code));
    rewrite(buffer, |line| {
        match line.split_at(line.len() - line.trim_start().len()) {
            (_, "") => line.into(),
            (indent, code) if are_remarks => format!("{indent}{}", &code[REMARK.len()..]),
            (indent, code) => format!("{indent}{REMARK}{code}"),
        }
    })
}

/// Copies the touched lines, and moves the selection to the copy.
pub fn duplicate(buffer: &Buffer) -> Change {
    let range = bytes_of(buffer, &touched(buffer));
    let text = format!("{}\n", &buffer.text()[range.clone()]);
    Change {
        range: range.start..range.start,
        selection: shifted(buffer.selection(), text.len() as isize),
        text,
    }
}

pub fn move_up(buffer: &Buffer) -> Option<Change> {
    let lines = touched(buffer);
    let other = buffer.line_range(lines.start.checked_sub(1)?);
    let moved = bytes_of(buffer, &lines);
    Some(Change {
        text: format!(
            "{}\n{}",
            &buffer.text()[moved.clone()],
            &buffer.text()[other.clone()]
        ),
        selection: shifted(buffer.selection(), -(other.len() as isize) - 1),
        range: other.start..moved.end,
    })
}

pub fn move_down(buffer: &Buffer) -> Option<Change> {
    let lines = touched(buffer);
    let other = (lines.end < buffer.line_count()).then(|| buffer.line_range(lines.end))?;
    let moved = bytes_of(buffer, &lines);
    Some(Change {
        text: format!(
            "{}\n{}",
            &buffer.text()[other.clone()],
            &buffer.text()[moved.clone()]
        ),
        selection: shifted(buffer.selection(), other.len() as isize + 1),
        range: moved.start..other.end,
    })
}
