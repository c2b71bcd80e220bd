//! The things that a listing names, and every place that mentions one.
//!
//! They are found from the tokens alone, so that it works on a listing that does not compile.

use std::collections::BTreeMap;
use std::ops::Range;

use crate::basic::lexer::{self, Kind, Lexer, Token};
use crate::cartridge::Cartridge;
use crate::cartridge::assets::{self, Asset, Assets, loader};
use crate::diagnostic::Span;

/// `A`, `A(…)` and the label `A` are three different things. A `$` is a part of the name.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Namespace {
    Variable,
    Array,
    Label,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SymbolKind {
    Code(Namespace),
    Asset(assets::Kind),
}

/// A variable, an array, a label or an asset.
pub struct Symbol {
    /// In capitals.
    pub name: String,
    pub kind: SymbolKind,
    /// A variable's first assignment, an array's DIM, a label's line or an asset's REM line.
    pub definition: Option<Span>,
    pub mention_count: usize,
}

impl Symbol {
    /// What it is, in a word or two.
    pub fn noun(&self) -> String {
        match self.kind {
            SymbolKind::Code(Namespace::Variable) => "variable".into(),
            SymbolKind::Code(Namespace::Array) => "array".into(),
            SymbolKind::Code(Namespace::Label) => "label".into(),
            SymbolKind::Asset(assets::Kind::Tiles) => "sheet of tiles".into(),
            SymbolKind::Asset(kind) => kind.word().to_lowercase(),
        }
    }
}

/// A place where a symbol's name is written.
#[derive(Clone, Copy)]
pub struct Mention {
    /// For a tune this includes any prefix, as in `PLAY_THEME`.
    pub span: Span,
    /// `None` in a REM line.
    pub namespace: Option<Namespace>,
    pub defines: bool,
    /// An index into [`Symbols::all`].
    pub symbol: usize,
}

#[derive(Default)]
pub struct Symbols {
    pub all: Vec<Symbol>,
    /// In the order of the listing.
    pub mentions: Vec<Mention>,
    /// For each namespace, the index of the symbol that each name means.
    indices: [BTreeMap<String, usize>; 3],
}

impl Symbols {
    pub fn of(cartridge: &Cartridge, assets: &Assets) -> Self {
        let mut symbols = Self::default();
        symbols.add_assets(cartridge, assets);
        let listing = cartridge.text();
        // A REM joins the next line to its own. If that does not compile, it was hardly meant.
        let remarks_end_lines = cartridge.program().is_err();
        let mut statement = Vec::new();
        for token in Lexer::new(listing) {
            match token.kind {
                Kind::Remark if !remarks_end_lines => {}
                Kind::Remark | Kind::LineEnd | Kind::Keyword("THEN" | "ELSE") => {
                    symbols.add_statement(&statement, listing);
                    statement.clear();
                }
                _ => statement.push(token),
            }
        }
        symbols.add_statement(&statement, listing);
        symbols.mentions.sort_by_key(|mention| mention.span.start);
        symbols
    }

    /// The index of the symbol that each name in a namespace means.
    pub fn names(&self, namespace: Namespace) -> &BTreeMap<String, usize> {
        &self.indices[namespace as usize]
    }

    /// The mention that the byte at `offset` is in, or else just after.
    pub fn at(&self, offset: usize) -> Option<Mention> {
        let has_started = |mention: &Mention| mention.span.bytes().start <= offset;
        let last = self.mentions[..self.mentions.partition_point(has_started)].last()?;
        (offset <= last.span.bytes().end).then_some(*last)
    }

    /// Every mention of the symbol with this index.
    pub fn mentions_of(&self, symbol: usize) -> impl Iterator<Item = &Mention> {
        self.mentions
            .iter()
            .filter(move |mention| mention.symbol == symbol)
    }

    fn add_symbol(&mut self, name: &str, kind: SymbolKind) -> usize {
        self.all.push(Symbol {
            name: name.into(),
            kind,
            definition: None,
            mention_count: 0,
        });
        self.all.len() - 1
    }

    fn add_mention(&mut self, mention: Mention) {
        let symbol = &mut self.all[mention.symbol];
        symbol.mention_count += 1;
        if mention.defines {
            symbol.definition.get_or_insert(mention.span);
        }
        self.mentions.push(mention);
    }

    /// Adds each asset that has a REM line, and makes its names in the code mean it.
    fn add_assets(&mut self, cartridge: &Cartridge, assets: &Assets) {
        if assets.all.is_empty() {
            return;
        }
        let code = loader::authors_code(cartridge.text());
        let mut cover = cover_name(cartridge);
        for asset in &assets.all {
            let Some(bytes) = asset.name_bytes() else {
                continue;
            };
            let symbol = self.add_symbol(&asset.name, SymbolKind::Asset(asset.kind));
            let in_remark = |span, defines| Mention {
                span,
                namespace: None,
                defines,
                symbol,
            };
            self.add_mention(in_remark(Span::new(asset.line as u32 + 1, bytes), true));
            let is_cover =
                |span: &mut Span| cartridge.text()[span.bytes()].eq_ignore_ascii_case(&asset.name);
            if let Some(span) = cover.take_if(is_cover) {
                self.add_mention(in_remark(span, false));
            }
            let mut claim = |(namespace, name): (Namespace, String)| {
                self.indices[namespace as usize]
                    .entry(name)
                    .or_insert(symbol);
            };
            let (namespace, name) = name_in_code(asset, &asset.name);
            if assets::is_name(&asset.name) && !code.defined.contains(&name) {
                claim((namespace, name));
                claim((Namespace::Array, loader::notes_array(&asset.name)));
            }
            if asset.label() == Some(&asset.name) {
                claim((Namespace::Label, asset.name.clone()));
            }
        }
    }

    fn add_statement(&mut self, statement: &[Token], listing: &str) {
        let word = |index: usize| statement.get(index).map_or("", |token| token.word());
        let (mut depth, mut commas) = (0, 0);
        for (index, token) in statement.iter().enumerate() {
            match token.word() {
                "(" => depth += 1,
                ")" => depth -= 1,
                "," if depth == 0 => commas += 1,
                _ => {}
            }
            if token.kind != Kind::Name {
                continue;
            }
            let name = lexer::canonical_name(&listing[token.span.bytes()]);
            let before = index.checked_sub(1).map_or("", word);
            let defines_sprite = word(0) == "DEF" && word(1) == "SPRITE";
            let (namespace, defines) = match (before, word(index + 1)) {
                // These look like names, but belong to `RESTORE TRANSFER` and to `SPRITE X(n)`.
                ("RESTORE", _) if name == "TRANSFER" => continue,
                ("SPRITE", _) if index > 1 + usize::from(defines_sprite) => continue,
                ("GOTO" | "GOSUB" | "RETURN" | "RESTORE", _) => (Namespace::Label, false),
                (_, ":") if index == 0 => (Namespace::Label, true),
                (_, "(") | ("DIM", _) => (Namespace::Array, word(0) == "DIM" && depth == 0),
                (",", _) if defines_sprite && (depth, commas) == (0, 1) => {
                    (Namespace::Array, false)
                }
                _ => {
                    let is_target = index == 0 || matches!(before, "LET" | "FOR");
                    let is_read = depth == 0 && matches!(word(0), "READ" | "INPUT" | "PERSIST");
                    (Namespace::Variable, is_target || is_read)
                }
            };
            let known = self.names(namespace).get(&*name).copied();
            let symbol = known.unwrap_or_else(|| {
                let symbol = self.add_symbol(&name, SymbolKind::Code(namespace));
                self.indices[namespace as usize].insert(name.into(), symbol);
                symbol
            });
            self.add_mention(Mention {
                span: token.span,
                namespace: Some(namespace),
                defines,
                symbol,
            });
        }
    }

    /// The bytes of a mention that are the symbol's own name.
    pub fn name_bytes(&self, mention: &Mention) -> Range<usize> {
        let (symbol, bytes) = (&self.all[mention.symbol], mention.span.bytes());
        match symbol.kind {
            SymbolKind::Asset(_) => bytes.end - symbol.name.len()..bytes.end,
            SymbolKind::Code(_) => bytes,
        }
    }
}

/// How the author's code refers to an asset, if it is called `name`.
pub fn name_in_code(asset: &Asset, name: &str) -> (Namespace, String) {
    let namespace = match asset.kind {
        assets::Kind::Tune => Namespace::Label,
        _ => Namespace::Variable,
    };
    (namespace, asset.name_in_code(name))
}

/// Where the name is in the line `REM COVER: NAME`.
fn cover_name(cartridge: &Cartridge) -> Option<Span> {
    let (_, span) = cartridge.layout().label.cover.as_ref()?;
    let line = cartridge.text()[span.bytes()].trim_end();
    let (_, name) = line.split_once(':')?;
    let end = span.bytes().start + line.len();
    Some(Span::new(span.line, end - name.trim_start().len()..end))
}
