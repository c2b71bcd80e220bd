//! Cartridges: a listing with its program, ROM and label, and the rule for what fits a slot.

pub mod analysis;
pub mod assets;
mod label;
mod layout;
mod line;
pub(crate) mod notes;

use std::collections::BTreeSet;
use std::ffi::OsStr;
use std::fmt;
use std::sync::{Arc, OnceLock};

use crate::basic::lexer::{self, Kind, Lexer};
use crate::basic::{self, Program};
use crate::diagnostic::{Diagnostic, Finding, printable};
use crate::typography;
pub use label::with_id;
pub use layout::{Layout, SLOT_LINES};

/// The name and listing of each cartridge that comes with the console.
pub const BUILT_IN: [(&str, &str); 3] = [
    (
        "dungeon-escape",
        include_str!("../../roms/dungeon-escape.bas"),
    ),
    ("zork-house", include_str!("../../roms/zork-house.bas")),
    ("zombie-king", include_str!("../../roms/zombie-king.bas")),
];

/// A BASIC listing. It is compiled once, when first run, and is cheap to clone.
#[derive(Clone)]
pub struct Cartridge(Arc<Contents>);

/// What the clones of a cartridge share.
struct Contents {
    name: String,
    text: String,
    /// The listing came from a `.nx` file, so it is probably written for LowRes NX.
    is_from_nx_file: bool,
    layout: OnceLock<Layout>,
    program: OnceLock<Result<Arc<Program>, Finding>>,
}

impl Cartridge {
    /// Takes any listing. If it does not compile, a [`Console`](crate::Console) reports why.
    pub fn new(name: &str, text: &str) -> Self {
        Self::of_file(name, None, text)
    }

    /// Like [`Self::new`], for a file whose extension may help to explain its errors.
    pub(crate) fn of_file(name: &str, extension: Option<&OsStr>, text: &str) -> Self {
        let name = name.to_owned();
        let text = typography::normalise(text);
        Self(Arc::new(Contents {
            name,
            text,
            is_from_nx_file: extension.is_some_and(|found| found.eq_ignore_ascii_case("nx")),
            layout: OnceLock::new(),
            program: OnceLock::new(),
        }))
    }

    /// The lines that can change a variable: those that name it, and for a FOR's counter every
    /// NEXT, which may leave it unnamed.
    pub(crate) fn lines_changing(&self, name: &str) -> BTreeSet<u32> {
        let (mut lines, mut next_lines) = (BTreeSet::new(), BTreeSet::new());
        let (mut before, mut is_counter) = ("", false);
        for token in Lexer::new(self.text()) {
            let text = &self.text()[token.span.bytes()];
            if token.kind == Kind::Name && lexer::canonical_name(text) == name {
                lines.insert(token.span.line);
                is_counter |= before == "FOR";
            } else if token.word() == "NEXT" {
                next_lines.insert(token.span.line);
            }
            before = token.word();
        }
        if is_counter {
            lines.append(&mut next_lines);
        }
        lines
    }

    /// `dungeon-escape`, `zork-house` or `zombie-king`.
    pub fn built_in(name: &str) -> Option<Self> {
        let (name, text) = BUILT_IN.iter().find(|(known, _)| *known == name)?;
        Some(Self::new(name, text))
    }

    /// The name that the cartridge was given.
    pub fn name(&self) -> &str {
        &self.0.name
    }

    /// The listing, with plain line ends, spaces, quotes and dashes.
    pub fn text(&self) -> &str {
        &self.0.text
    }

    /// The label's ABOUT line, or an empty string.
    pub(crate) fn about(&self) -> &str {
        self.layout().label.about.as_deref().unwrap_or_default()
    }

    pub(crate) fn layout(&self) -> &Layout {
        self.0.layout.get_or_init(|| Layout::of(self.text()))
    }

    /// The label's title, or else the name in capitals.
    pub(crate) fn title(&self) -> String {
        match &self.layout().label.title {
            Some(title) => title.clone(),
            None => printable(&self.name().to_uppercase()),
        }
    }

    /// What tells this game from others, however it is edited: its name, its title and any ID.
    pub(crate) fn identity(&self) -> String {
        let known_as = format!("{}\n{}", self.name(), self.title());
        match &self.layout().label.id {
            Some(id) => format!("{known_as}\n{id}"),
            None => known_as,
        }
    }

    /// The label's HELP, or else the REM lines that the listing opens with.
    pub(crate) fn help(&self) -> Vec<String> {
        if !self.layout().label.help.is_empty() {
            return self.layout().label.help.clone();
        }
        let lines = line::Line::split(self.text());
        let opening = lines
            .iter()
            .take_while(|line| line.is_remark() || line.is_blank());
        let note = |line: &line::Line| {
            let note = line
                .text
                .trim_start_matches(|c: char| !c.is_ascii() || c.is_whitespace())
                .get("REM".len()..)
                .unwrap_or_default();
            printable(note.strip_prefix(' ').unwrap_or(note))
        };
        opening.filter(|line| line.is_remark()).map(note).collect()
    }

    /// The compiled program, or why there is none.
    pub(crate) fn program(&self) -> Result<Arc<Program>, Finding> {
        self.0
            .program
            .get_or_init(|| basic::compile(self.text()).map(Arc::new))
            .clone()
    }

    /// Adds the line and column to an error from compiling or from a run.
    pub(crate) fn diagnose(&self, mut error: Finding) -> Diagnostic {
        if self.0.is_from_nx_file {
            error = basic::foreign::blame_lowres_nx(error);
        }
        error.locate(self.text())
    }

    /// The warnings, or the first error if the listing does not compile.
    pub(crate) fn check(&self) -> Result<Vec<Diagnostic>, Diagnostic> {
        let locate = |finding: Finding| finding.locate(self.text());
        self.program().map_err(|error| self.diagnose(error))?;
        let mut warnings = layout::misplaced_label_lines(self.text(), self.layout().program_lines);
        warnings.extend(self.layout().label.cover_warning(self.text()));
        warnings.extend(basic::find_warnings(self.text()));
        warnings.sort_by_key(|warning| warning.span.start);
        warnings.truncate(basic::warnings::MOST_REPORTED);
        Ok(warnings.into_iter().map(locate).collect())
    }

    /// The error of every line that has one, in order.
    pub(crate) fn errors(&self) -> Vec<Diagnostic> {
        let Err(first) = self.program() else {
            return Vec::new();
        };
        let errors = basic::errors::all(self.text(), first);
        errors
            .into_iter()
            .map(|error| self.diagnose(error))
            .collect()
    }

    /// Why the program does not fit a slot. `None` if it fits.
    pub(crate) fn slot_error(&self) -> Option<Diagnostic> {
        let finding = self.layout().misfit.clone()?;
        Some(finding.locate(self.text()))
    }
}

impl fmt::Debug for Cartridge {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_tuple("Cartridge").field(&self.name()).finish()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn lines_and_fit(text: &str) -> (usize, bool) {
        let cartridge = Cartridge::new("test", text);
        (
            cartridge.layout().program_lines,
            cartridge.slot_error().is_none(),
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
    fn the_built_in_cartridges_fit_and_are_warned_only_of_submitscore() {
        for (name, text) in BUILT_IN {
            let cartridge = Cartridge::new(name, text);
            assert_eq!(cartridge.slot_error(), None, "{name}");
            let warnings = cartridge.check().unwrap();
            let expected =
                (name == "zombie-king").then_some("SUBMITSCORE stops the original LowRes Coder");
            assert_eq!(
                Vec::from_iter(warnings.iter().map(Diagnostic::message)),
                expected.as_slice()
            );
        }
    }
}
