//! A file's text as program, ROM and label, and the rule of what fits a slot.

use std::fmt;
use std::sync::{Arc, OnceLock};

use crate::basic::lexer::{Kind, Lexer};
use crate::basic::{self, Program};
use crate::diagnostic::{Diagnostic, Finding, Span, printable};
use crate::typography;

pub const SLOT_LINES: usize = 24;
pub const SLOT_LINE_LENGTH: usize = 255;

pub const BUILT_IN: [(&str, &str); 3] = [
    ("dungeon-escape", include_str!("../roms/dungeon-escape.bas")),
    ("zork-house", include_str!("../roms/zork-house.bas")),
    ("zombie-king", include_str!("../roms/zombie-king.bas")),
];

/// A BASIC listing. It is compiled once, when first run, and is cheap to clone.
#[derive(Clone)]
pub struct Cartridge(Arc<Contents>);

struct Contents {
    name: String,
    text: String,
    layout: OnceLock<Layout>,
    program: OnceLock<Result<Arc<Program>, Finding>>,
}

impl Cartridge {
    /// Takes any listing. If it does not compile, a [`Console`](crate::Console) reports why.
    pub fn new(name: &str, text: &str) -> Self {
        let (name, text) = (name.to_owned(), typography::normalise(text));
        Self(Arc::new(Contents {
            name,
            text,
            layout: OnceLock::new(),
            program: OnceLock::new(),
        }))
    }

    /// `dungeon-escape`, `zork-house` or `zombie-king`.
    pub fn built_in(name: &str) -> Option<Self> {
        BUILT_IN
            .iter()
            .find(|(built_in, _)| *built_in == name)
            .map(|(name, text)| Self::new(name, text))
    }

    /// The name that it was given.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The listing, with plain line ends, spaces, quotes and dashes.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    pub(crate) fn layout(&self) -> &Layout {
        self.0.layout.get_or_init(|| Layout::of(self.text()))
    }

    pub(crate) fn title(&self) -> String {
        self.layout()
            .label
            .title
            .clone()
            .unwrap_or_else(|| printable(&self.name().to_uppercase()))
    }

    pub(crate) fn program(&self) -> Result<Arc<Program>, Finding> {
        self.0
            .program
            .get_or_init(|| basic::compile(self.text()).map(Arc::new))
            .clone()
    }

    /// The warnings, or the error if it does not compile.
    pub(crate) fn check(&self) -> Result<Vec<Diagnostic>, Diagnostic> {
        let program = self
            .program()
            .map_err(|finding| finding.locate(self.text()))?;
        Ok(program
            .warnings
            .iter()
            .map(|warning| warning.clone().locate(self.text()))
            .collect())
    }

    /// Why it does not fit a slot, if it does not.
    pub(crate) fn misfit(&self) -> Option<Diagnostic> {
        self.layout()
            .misfit
            .clone()
            .map(|finding| finding.locate(self.text()))
    }
}

impl fmt::Debug for Cartridge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Cartridge").field(&self.name()).finish()
    }
}

/// The ROM's REM lines that speak to the console.
#[derive(Default)]
pub struct Label {
    pub title: Option<String>,
    pub about: Option<String>,
    pub help: Vec<String>,
    /// The keys that up, down, left and right type.
    pub arrows: Vec<char>,
}

impl Label {
    fn read(rom: &[(Span, &str)]) -> Self {
        let mut label = Self::default();
        for (_, line) in rom
            .iter()
            .filter(|(_, line)| first_tokens(line)[0] == Some(Kind::Remark))
        {
            let line = printable(&line.to_uppercase());
            let Some((key, value)) = line
                .split_once("REM")
                .and_then(|(_, note)| note.split_once(':'))
            else {
                continue;
            };
            match key.trim() {
                "TITLE" if !value.trim().is_empty() => {
                    _ = label.title.get_or_insert(value.trim().into())
                }
                "ABOUT" => _ = label.about.get_or_insert(value.trim().into()),
                "HELP" => label
                    .help
                    .push(value.strip_prefix(' ').unwrap_or(value).trim_end().into()),
                "ARROWS" => label.arrows = value.trim().chars().take(4).collect(),
                _ => {}
            }
        }
        label
    }
}

pub struct Layout {
    /// Every physical line above the ROM, but for blank ones at the very end.
    pub program_lines: usize,
    /// The index of the line `ROM:`, if a ROM follows it.
    pub rom_start: Option<usize>,
    pub label: Label,
    misfit: Option<Finding>,
}

impl Layout {
    fn of(text: &str) -> Self {
        let mut start = 0;
        let lines: Vec<(Span, &str)> = (1..)
            .zip(text.split('\n'))
            .map(|(number, line)| {
                let span = Span::new(number, start..start + line.len());
                start += line.len() + 1;
                (span, line)
            })
            .collect();
        let rom_label = lines.iter().position(|(_, line)| is_rom_label(line));
        let intruder = rom_label.and_then(|start| {
            lines[start..]
                .iter()
                .find(|(_, line)| !may_stand_in_rom(line))
        });
        let rom_start = rom_label.filter(|_| intruder.is_none());
        let (program, rom) = lines.split_at(rom_start.unwrap_or(lines.len()));
        let program_lines = program
            .iter()
            .rposition(|(_, line)| first_tokens(line)[0].is_some())
            .map_or(0, |last| last + 1);
        let misfit = misfit(&program[..program_lines]).map(|finding| match intruder {
            Some((span, _)) => finding.with_help(format!(
                "line {} is not DATA, a label or a REM, so the ROM counts as program",
                span.line
            )),
            None => finding
                .with_help("DATA, labels and REM lines are free below a line ROM: at the end"),
        });
        Self {
            program_lines,
            rom_start,
            label: Label::read(rom),
            misfit,
        }
    }
}

fn misfit(program: &[(Span, &str)]) -> Option<Finding> {
    let count = program.len();
    if let Some(&(span, _)) = program.get(SLOT_LINES) {
        return Some(Finding::new(
            span,
            format!("Does not fit a slot: {count} lines, and a slot holds {SLOT_LINES}"),
        ));
    }
    program.iter().find_map(|&(span, line)| {
        let (excess, _) = line.char_indices().nth(SLOT_LINE_LENGTH)?;
        let length = line.chars().count();
        let message = format!(
            "Does not fit a slot: of its {count} lines, line {} has {length} characters, \
             and the limit is {SLOT_LINE_LENGTH}",
            span.line
        );
        Some(Finding::new(
            Span {
                start: span.start + excess as u32,
                ..span
            },
            message,
        ))
    })
}

fn first_tokens(line: &str) -> [Option<Kind>; 3] {
    let mut tokens = Lexer::new(line);
    std::array::from_fn(|_| tokens.next().map(|token| token.kind))
}

fn is_label(line: &str) -> bool {
    matches!(
        first_tokens(line),
        [
            Some(Kind::Name),
            Some(Kind::Sign(":")),
            None | Some(Kind::Remark)
        ]
    )
}

fn is_rom_label(line: &str) -> bool {
    is_label(line)
        && Lexer::new(line)
            .next()
            .is_some_and(|name| line[name.span.bytes()].eq_ignore_ascii_case("ROM"))
}

/// Whatever follows DATA on its line is either constants or a syntax error.
fn may_stand_in_rom(line: &str) -> bool {
    matches!(
        first_tokens(line)[0],
        None | Some(Kind::Remark | Kind::Keyword("DATA"))
    ) || is_label(line)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines_and_fit(text: &str) -> (usize, bool) {
        let cartridge = Cartridge::new("test", text);
        (
            cartridge.layout().program_lines,
            cartridge.misfit().is_none(),
        )
    }

    #[test]
    fn every_line_counts_but_blank_ones_at_the_end() {
        assert_eq!(lines_and_fit("\nREM\nCLS\n \n\n"), (3, true));
        assert_eq!(lines_and_fit(&"CLS\n".repeat(24)), (24, true));
        assert_eq!(lines_and_fit(&"CLS\r".repeat(25)), (25, false));
    }

    #[test]
    fn a_line_holds_255_characters_but_a_line_of_rom_any_number() {
        assert_eq!(
            lines_and_fit(&format!("REM {}", "\u{e9}".repeat(251))),
            (1, true)
        );
        assert_eq!(
            lines_and_fit(&format!("REM {}", "X".repeat(252))),
            (1, false)
        );
        assert_eq!(
            lines_and_fit(&format!("CLS\n\n rom :\nDATA {}1", "1,".repeat(200))),
            (1, true)
        );
    }

    #[test]
    fn a_statement_in_the_rom_makes_it_program() {
        let rom = "CLS\nROM:\nREM TITLE: Hidden\nTABLE:\nDATA 1\n";
        assert_eq!(Cartridge::new("name", rom).title(), "HIDDEN");
        for statement in ["END", "DATA_=1", "REMAINDER=1", "TABLE: END"] {
            let cartridge = Cartridge::new("name", &format!("{rom}{statement}"));
            assert_eq!(
                (cartridge.layout().program_lines, cartridge.title()),
                (6, "NAME".into())
            );
        }
    }

    #[test]
    fn the_built_in_cartridges_fit_and_compile_without_warnings() {
        for (name, text) in BUILT_IN {
            let cartridge = Cartridge::new(name, text);
            assert_eq!(
                (cartridge.misfit(), cartridge.check()),
                (None, Ok(Vec::new())),
                "{name}"
            );
        }
    }
}
