//! Where a listing's program ends and its ROM begins, and whether the program fits a slot.

use super::label::Label;
use super::line::Line;
use crate::diagnostic::{Finding, Span};

/// The most lines of program that a slot holds.
pub const SLOT_LINES: usize = 24;
/// The most characters in one of those lines.
const SLOT_LINE_LENGTH: usize = 255;

/// A listing divided into program, ROM and label.
pub struct Layout {
    /// Every physical line above the ROM, but for blank ones at the very end.
    pub program_lines: usize,

    pub label: Label,
    /// Whether the lines above any `ROM:` fit a slot, whatever stands below it.
    pub fits_above_rom: bool,
    /// Why the program does not fit a slot, if it does not.
    pub(super) misfit: Option<Finding>,
}

impl Layout {
    pub(super) fn of(text: &str) -> Self {
        let lines = Line::split(text);
        let heading = lines.iter().position(Line::starts_rom);
        let below_heading = &lines[heading.unwrap_or(lines.len())..];
        let intruder = below_heading.iter().find(|line| !line.may_stand_in_rom());
        let rom_start = if intruder.is_some() { None } else { heading };
        let (program, rom) = lines.split_at(rom_start.unwrap_or(lines.len()));
        let last_line = program.iter().rposition(|line| !line.is_blank());
        let program_lines = last_line.map_or(0, |last| last + 1);
        let above_rom = &lines[..heading.unwrap_or(lines.len())];
        let used = above_rom
            .iter()
            .rposition(|line| !line.is_blank())
            .map_or(0, |last| last + 1);
        let fits_above_rom = misfit(&above_rom[..used]).is_none();
        let misfit = misfit(&program[..program_lines]);
        Self {
            program_lines,
            label: Label::read(rom),
            fits_above_rom,
            misfit: misfit.map(|finding| finding.with_help(advice(intruder))),
        }
    }
}

/// The first place where `program` goes beyond a slot.
fn misfit(program: &[Line]) -> Option<Finding> {
    let count = program.len();
    if let Some(excess) = program.get(SLOT_LINES) {
        let message = format!("Does not fit a slot: {count} lines, and a slot holds {SLOT_LINES}");
        return Some(Finding::new(excess.span, message));
    }
    for line in program {
        if let Some((excess, _)) = line.text.char_indices().nth(SLOT_LINE_LENGTH) {
            let length = line.text.chars().count();
            let message = format!(
                "Does not fit a slot: of its {count} lines, line {} has {length} characters, \
                 and the limit is {SLOT_LINE_LENGTH}",
                line.span.line
            );
            let start = line.span.start + excess as u32;
            return Some(Finding::new(Span { start, ..line.span }, message));
        }
    }
    None
}

/// How to make a program fit. `intruder` is a statement that stands below `ROM:`.
fn advice(intruder: Option<&Line>) -> String {
    match intruder {
        Some(line) => format!(
            "line {} is not DATA, a label or a REM, so the ROM counts as program",
            line.span.line
        ),
        None => "DATA, labels and REM lines are free below a line ROM: at the end".into(),
    }
}
