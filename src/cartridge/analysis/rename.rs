//! Renames a variable, an array, a label or an asset, as edits of the listing.

use std::collections::BTreeSet;

use super::symbols::name_in_code;
use super::{Analysis, Mention, Namespace, SymbolKind};
use crate::basic::lexer::{self, Kind, Lexer};
use crate::basic::limits;
use crate::cartridge::assets::{self, Asset, Edit, loader};

const LONGEST_ASSET_NAME: usize = 24;
/// The console finds the parts of a listing by these labels.
const SECTIONS: [&str; 2] = ["ROM", "ASSETS"];

impl Analysis {
    /// The mention at `offset`, or why there is nothing to rename there.
    pub fn renamable(&self, offset: usize) -> Result<Mention, &'static str> {
        let mention = self.symbols.at(offset);
        let mention = mention.ok_or("only a variable, a label or an asset can be renamed")?;
        let symbol = self.symbol(&mention);
        let is_label = symbol.kind == SymbolKind::Code(Namespace::Label);
        let is_of_tune = |asset: &Asset| is_label && asset.label() == Some(&symbol.name);
        let is_same = |other: &Mention| other.symbol == mention.symbol;
        match self.asset(symbol) {
            Some(asset) if asset.content.is_err() => Err(assets::NOT_UNDERSTOOD),
            None if is_label && SECTIONS.contains(&&*symbol.name) => {
                Err("the console looks for this label by its name")
            }
            None if self.mentions_in_loader().any(is_same)
                && !self.assets.all.iter().any(is_of_tune) =>
            {
                Err("the loader needs this name as it is")
            }
            _ => Ok(mention),
        }
    }

    /// The edits, in order, that give a new name to what is at `offset`. They keep a loader valid.
    pub fn rename(&self, offset: usize, name: &str) -> Result<Vec<Edit>, &'static str> {
        let listing = self.cartridge.text();
        let mention = self.renamable(offset)?;
        // On `PLAY_THEME`, the new name may be given as `BOSS` or as `PLAY_BOSS`.
        let name = match name.split_at_checked(self.prefix(&mention).len()) {
            Some((start, rest)) if start.eq_ignore_ascii_case(self.prefix(&mention)) => rest,
            _ => name,
        };
        let (symbol, capitals) = (self.symbol(&mention), name.to_ascii_uppercase());
        if capitals != symbol.name {
            self.check_form(&mention, name)?;
            self.check_is_free(&mention, &capitals)?;
        }
        let growth = name.len().saturating_sub(symbol.name.len());
        if growth.saturating_mul(symbol.mention_count) > limits::SOURCE_BYTES - listing.len() {
            return Err(limits::SOURCE_TOO_LARGE);
        }
        let mentions = self.symbols.mentions_of(mention.symbol);
        let mut edits = Vec::from_iter(mentions.map(|mention| Edit {
            range: self.symbols.name_bytes(mention),
            text: name.into(),
        }));
        edits.extend(loader::new_checksum(
            listing,
            &Edit::all_applied_to(&edits, listing),
        ));
        edits.sort_by_key(|edit| edit.range.start);
        Ok(edits)
    }

    fn check_form(&self, mention: &Mention, name: &str) -> Result<(), &'static str> {
        let symbol = self.symbol(mention);
        let is_asset = matches!(symbol.kind, SymbolKind::Asset(_));
        let token = Lexer::new(name).next();
        let whole = token.filter(|token| token.span.bytes() == (0..name.len()));
        match whole.map(|token| token.kind) {
            Some(Kind::Keyword(_) | Kind::Remark) => Err("that is a word of BASIC"),
            _ if is_asset && (name.len() > LONGEST_ASSET_NAME || !assets::is_name(name)) => {
                Err("an asset's name is a letter and then up to 23 letters, digits and underscores")
            }
            Some(Kind::Name) if name.bytes().all(|byte| byte.is_ascii_graphic()) => {
                if is_asset || name.ends_with('$') == symbol.name.ends_with('$') {
                    Ok(())
                } else {
                    Err("a $ cannot be added or dropped, because it marks a string")
                }
            }
            _ => Err("a name has letters, digits and underscores, and no digit first"),
        }
    }

    /// `name` is in capitals.
    fn check_is_free(&self, mention: &Mention, name: &str) -> Result<(), &'static str> {
        const TAKEN: &str = "the code uses that name for something else";
        let listing = self.cartridge.text();
        let asset = self.asset(self.symbol(mention));
        let has_name = |other: &Asset| match asset {
            Some(_) => other.name == name,
            None => other.name_in_code(&other.name) == name,
        };
        if self.assets.all.iter().any(has_name) {
            return Err("an asset has that name");
        }
        // Code that is waiting for an asset of this name may have it.
        let awaited = asset.map(|asset| name_in_code(asset, name));
        if let Some((_, awaited)) = &awaited
            && loader::authors_code(listing).defined.contains(awaited)
        {
            return Err(TAKEN);
        }
        let mentions = self.symbols.mentions_of(mention.symbol);
        let forms = BTreeSet::from_iter(
            mentions.filter_map(|mention| Some((mention.namespace?, self.prefix(mention)))),
        );
        let spelt = |(namespace, prefix): (_, &str)| (namespace, prefix.to_uppercase() + name);
        for new in forms.into_iter().map(spelt).chain(awaited.clone()) {
            let (namespace, name) = (new.0, new.1.as_str());
            let is_named = |other: &Mention| {
                other.symbol != mention.symbol
                    && lexer::canonical_name(&listing[other.span.bytes()]) == name
            };
            if namespace == Namespace::Label && (SECTIONS.contains(&name) || name == "TRANSFER") {
                return Err("that label has a meaning of its own");
            } else if self.mentions_in_loader().any(is_named) {
                return Err("the loader uses that name");
            } else if self.symbols.names(namespace).contains_key(name)
                && awaited.as_ref() != Some(&new)
            {
                return Err(TAKEN);
            }
        }
        Ok(())
    }

    /// What a mention has before the symbol's own name, such as `PLAY_`.
    fn prefix(&self, mention: &Mention) -> &str {
        &self.cartridge.text()[mention.span.bytes().start..self.symbols.name_bytes(mention).start]
    }

    /// None if the loader has been changed by hand, which makes it the author's code.
    fn mentions_in_loader(&self) -> impl Iterator<Item = &Mention> {
        let lines = loader::lines(self.cartridge.text()).unwrap_or_default();
        let mentions = self.symbols.mentions.iter();
        mentions.filter(move |mention| lines.contains(&(mention.span.line as usize - 1)))
    }
}
