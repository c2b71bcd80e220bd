//! Where a listing's program ends and its ROM begins, and whether the program fits a slot.

use super::label::Label;
use super::line::Line;
use crate::basic::warnings::MOST_REPORTED;
use crate::diagnostic::{Finding, Span};

/// The most lines of program that a slot holds.
pub const SLOT_LINES: usize = 24;
/// The most characters that a slot allows in a line of program.
const SLOT_LINE_LENGTH: usize = 255;

/// A listing divided into program, ROM and label.
pub struct Layout {
    /// The number of lines above the ROM, not counting blank ones at the end.
    pub program_lines: usize,

    pub label: Label,
    /// Whether the lines above `ROM:` fit a slot, regardless of what is below it.
    pub fits_above_rom: bool,
    /// Why the program does not fit a slot, if it does not.
    pub(super) misfit: Option<Finding>,
}

impl Layout {
    pub(super) fn of(text: &str) -> Self {
        let lines = Line::split(text);
        let heading = lines.iter().position(Line::starts_rom);
        let below_heading = &lines[heading.unwrap_or(lines.len())..];
        let stray_statement = below_heading.iter().find(|line| !line.may_stand_in_rom());
        let rom_start = if stray_statement.is_some() {
            None
        } else {
            heading
        };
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
            misfit: misfit.map(|finding| finding.with_help(advice(stray_statement))),
        }
    }
}

/// Warnings for the lines of a label that are ignored, since they are not in the ROM.
pub(super) fn misplaced_label_lines(text: &str, program_lines: usize) -> Vec<Finding> {
    let lines = Line::split(text);
    let program = &lines[..program_lines];
    let (above, below) = program.split_at(
        program
            .iter()
            .position(Line::starts_rom)
            .unwrap_or(program_lines),
    );
    let is_of_label = |line: &&Line| Label::read(std::slice::from_ref(line)) != Label::default();
    let mut warnings = Vec::new();
    for line in above.iter().filter(is_of_label).take(MOST_REPORTED) {
        let warning = Finding::new(line.span, "This line counts only below ROM:");
        warnings.push(warning.with_help("move it below a line ROM: at the end of the program"));
    }
    if let Some(line) = below.iter().find(is_of_label) {
        let stray_statement = below.iter().find(|line| !line.may_stand_in_rom());
        let warning = Finding::new(
            line.span,
            "This line is ignored, since a statement stands below ROM:",
        );
        warnings.push(warning.with_help(advice(stray_statement)));
    }
    warnings
}

/// The error for the first place where `program` exceeds a slot's limits.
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

/// Advice on making a program fit. `stray_statement` is a statement that is not allowed below `ROM:`.
fn advice(stray_statement: Option<&Line>) -> String {
    match stray_statement {
        Some(line) => format!(
            "line {} is not DATA, a label or a REM, so the ROM counts as program",
            line.span.line
        ),
        None => "DATA, labels and REM lines are free below a line ROM: at the end".into(),
    }
}
