//! All that is known of a listing without running it. It knows no pixels, keys or protocol, so the
//! editor, the debugger and the language server share it. Offsets are bytes of the cartridge's text.

mod completion;
mod help;
mod rename;
mod symbols;
#[cfg(test)]
mod tests;

use std::ops::Range;

use super::Cartridge;
use super::assets::{Asset, Assets};
use super::line::Line;
use crate::basic::lexer::{self, Kind, Lexer, Token};
use crate::basic::limits;
use crate::diagnostic::{Diagnostic, Span, shortened};
pub use help::help_at;
pub use symbols::{Mention, Namespace, Symbol, SymbolKind, Symbols};

/// A longer line gets no colours, help or completion, so that no key waits for it.
pub const LONGEST_LINE: usize = 8 << 10;
const LONGEST_NOTE: usize = 300;

/// What the lexer and the compiler have found in a listing.
pub struct Analysis {
    pub cartridge: Cartridge,
    /// The first error.
    pub error: Option<Diagnostic>,
    pub warnings: Vec<Diagnostic>,
    /// A listing that is too large to compile has none.
    pub symbols: Symbols,
    assets: Assets,
}

impl Analysis {
    pub fn of(cartridge: Cartridge) -> Self {
        let (warnings, error) = match cartridge.check() {
            Ok(warnings) => (warnings, None),
            Err(error) => (Vec::new(), Some(error)),
        };
        let (mut assets, mut symbols) = Default::default();
        if cartridge.text().len() <= limits::SOURCE_BYTES {
            assets = Assets::of(cartridge.text());
            symbols = Symbols::of(&cartridge, &assets);
        }
        Self {
            cartridge,
            error,
            warnings,
            symbols,
            assets,
        }
    }

    pub fn symbol(&self, mention: &Mention) -> &Symbol {
        &self.symbols.all[mention.symbol]
    }

    /// The asset that a symbol is, if it is one.
    fn asset(&self, symbol: &Symbol) -> Option<&Asset> {
        let SymbolKind::Asset(_) = symbol.kind else {
            return None;
        };
        let name = Some(symbol.definition?.bytes());
        self.assets.all.iter().find(|it| it.name_bytes() == name)
    }

    /// The offset of the name of the asset that starts in the line with this index.
    pub fn asset_name_in(&self, line: usize) -> Option<usize> {
        let asset = self.assets.all.iter().find(|asset| asset.line == line)?;
        Some(asset.name_bytes()?.start)
    }

    /// Each line `NAME:`, as the name and its place.
    pub fn labels(&self) -> impl Iterator<Item = (String, Span)> {
        let mentions = self.symbols.mentions.iter();
        let labels = mentions.filter(|it| it.defines && it.namespace == Some(Namespace::Label));
        labels.map(|Mention { span, .. }| {
            let name = lexer::canonical_name(&self.cartridge.text()[span.bytes()]);
            (name.into_owned(), *span)
        })
    }

    /// Where each label and each asset is defined, in order.
    pub fn outline(&self) -> impl Iterator<Item = &Mention> {
        self.symbols.mentions.iter().filter(|mention| {
            self.symbol(mention).definition == Some(mention.span)
                && matches!(mention.namespace, None | Some(Namespace::Label))
        })
    }

    /// Every token, with the symbol that it names. A name with none is a part of a built-in.
    pub fn tokens(&self) -> impl Iterator<Item = (Token, Option<&Symbol>)> {
        let mentions = self.symbols.mentions.iter();
        let mut in_code = mentions.filter(|it| it.namespace.is_some()).peekable();
        Lexer::new(self.cartridge.text()).map(move |token| {
            let mention = in_code.next_if(|mention| mention.span == token.span);
            (token, mention.map(|mention| self.symbol(mention)))
        })
    }

    /// The line that has the byte at `offset`, and that byte's offset in it.
    pub fn line_at(&self, offset: usize) -> (&str, usize) {
        let text = self.cartridge.text();
        let start = text[..offset].rfind('\n').map_or(0, |end| end + 1);
        let line = text[start..].split('\n').next().unwrap_or_default();
        (line, offset - start)
    }

    /// The error of every line that has one, or else the warnings, each with the bytes it marks.
    pub fn findings(&self) -> Vec<(Range<usize>, Diagnostic)> {
        let lines = Line::split(self.cartridge.text());
        let all = [self.cartridge.errors(), self.warnings.clone()].concat();
        let placed = all.into_iter().map(|finding| {
            let line = &lines[finding.line().clamp(1, lines.len()) - 1];
            let (start, marked) = (line.bytes().start, finding.bytes_in(line.text));
            let end = marked.end.min(line.text.len());
            (start + marked.start..start + end, finding)
        });
        placed.collect()
    }

    /// The error, or else the first warning about the line with this index.
    pub fn finding_for(&self, line: usize) -> Option<&Diagnostic> {
        let warning = self
            .warnings
            .iter()
            .find(|warning| warning.line() == line + 1);
        self.error.as_ref().or(warning)
    }

    /// Whether the line with this index is above a ROM that has notes.
    pub fn is_in_annotated_program(&self, line: usize) -> bool {
        let layout = self.cartridge.layout();
        line < layout.program_lines && !layout.label.notes.is_empty()
    }

    /// The `REM LINE n:` note that the ROM has for the line with this index.
    pub fn note_on(&self, line: usize) -> Option<String> {
        let layout = self.cartridge.layout();
        let note = layout.label.notes.get(&(line + 1))?;
        (line < layout.program_lines).then(|| shortened(note, LONGEST_NOTE))
    }
}

/// The tokens of a line, or none if it is too long.
pub fn tokens(line: &str) -> impl Iterator<Item = Token> {
    Lexer::new(if line.len() <= LONGEST_LINE { line } else { "" })
}

/// Each name of a variable or label in a piece of a line, with its bytes.
pub fn names_in(code: &str) -> impl Iterator<Item = (Range<usize>, String)> {
    let spans = tokens(code)
        .filter(|token| token.kind == Kind::Name)
        .map(|token| token.span.bytes());
    spans.map(|bytes| {
        (
            bytes.clone(),
            lexer::canonical_name(&code[bytes]).into_owned(),
        )
    })
}
