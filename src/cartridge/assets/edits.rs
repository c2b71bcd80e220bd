//! Changes to assets, as edits of the listing. Text that is not understood is never edited.

use std::ops::Range;

use super::scan::{MOST_ASSETS, option_range};
use super::sound::Cell;
use super::{
    Asset, AssetSyntax, Assets, Content, Kind, MOST_OF_A_KIND, SECTION, SECTION_END, data, is_name,
    loader,
};
use crate::cartridge::layout::Layout;

/// Code that works its numbers out usually counts up from 0, so new assets then start here.
const FIRST_HIGH_NUMBER: u8 = 48;
pub const NOT_UNDERSTOOD: &str = "this text is not understood, so it is left alone";
pub const READ_BY_PROGRAM: &str =
    "the program reads this one in its own way, so change that in the code";

/// One replacement in a listing.
#[derive(Debug, PartialEq, Eq)]
pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

impl Edit {
    /// Merges replacements that do not overlap into one edit. `None` if they change nothing.
    pub(super) fn of(listing: &str, mut parts: Vec<(Range<usize>, String)>) -> Option<Self> {
        parts.retain(|(range, text)| listing[range.clone()] != *text);
        parts.sort_by_key(|(range, _)| range.start);
        let start = parts.first()?.0.start;
        let mut end = start;
        let mut text = String::new();
        for (range, part) in parts {
            text += &listing[end..range.start];
            text += &part;
            end = range.end;
        }
        Some(Self {
            range: start..end,
            text,
        })
    }

    fn insertion(at: usize, text: String) -> Self {
        Self {
            range: at..at,
            text,
        }
    }

    pub fn applied_to(&self, listing: &str) -> String {
        Self::all_applied_to(std::slice::from_ref(self), listing)
    }

    /// The edits are in order, and do not overlap.
    pub fn all_applied_to(edits: &[Self], listing: &str) -> String {
        let (mut edited, mut copied) = (String::new(), 0);
        for edit in edits {
            edited += &listing[copied..edit.range.start];
            edited += &edit.text;
            copied = edit.range.end;
        }
        edited + &listing[copied..]
    }
}

impl Asset {
    /// The edit that gives the asset new content of the same kind. It touches only the asset's lines.
    pub fn changed(&self, content: &Content, listing: &str) -> Result<Option<Edit>, &'static str> {
        let AssetSyntax {
            body,
            drawing,
            header,
            ..
        } = &self.syntax;
        let old = self.content.as_ref().map_err(|_| NOT_UNDERSTOOD)?;
        let mut parts = Vec::from_iter(self.changed_options(old, content, listing));
        match (old, content) {
            _ if old == content => {}
            (Content::Drawing(old), Content::Drawing(new)) => {
                parts.extend(drawing.parts(old, new, body, listing)?)
            }
            (Content::Instrument(_), Content::Instrument(new)) => {
                let values = data::values(&listing[body.clone()], body.start).unwrap_or_default();
                for (old, new) in values.into_iter().zip(new.values) {
                    if old.number != Some(new) {
                        parts.push((old.bytes, data::decimal(new)));
                    }
                }
            }
            (_, Content::Map(map)) => {
                map.check()?;
                parts.extend(
                    header
                        .iter()
                        .cloned()
                        .zip(map.header().map(|number| number.to_string())),
                );
                parts.push((body.clone(), content.body()));
            }
            _ => parts.push((body.clone(), content.body())),
        }
        Ok(Edit::of(listing, parts))
    }

    /// Rewrites the options whose values differ, and leaves any other words of the REM line.
    fn changed_options(
        &self,
        old: &Content,
        new: &Content,
        listing: &str,
    ) -> Option<(Range<usize>, String)> {
        let mut text = listing[self.syntax.options.clone()].to_owned();
        for ((name, old), (_, new)) in old.options().into_iter().zip(new.options()) {
            let written = if new.is_empty() {
                String::new()
            } else {
                format!(" {name} {new}")
            };
            if old != new {
                text.replace_range(
                    option_range(&text, name).map_or(0..0, |(whole, _)| whole),
                    &written,
                );
            }
        }
        // The REM line names an asset only while its first option is a known one.
        let is_named = text.is_empty() || super::scan::starts_with_option(&text);
        let (name, value) = new.options().into_iter().next()?;
        Some((
            self.syntax.options.clone(),
            if is_named {
                text
            } else {
                format!(" {name} {value}{text}")
            },
        ))
    }

    /// The edit that deletes the asset. Only tunes and what the loader reads can be deleted, because
    /// the program's own READs may depend on other DATA.
    pub fn removed(&self) -> Result<Edit, &'static str> {
        self.content.as_ref().map_err(|_| NOT_UNDERSTOOD)?;
        if self.number.is_none() && self.label.is_none() {
            return Err(READ_BY_PROGRAM);
        }
        Ok(Edit {
            range: self.bytes.clone(),
            text: String::new(),
        })
    }

    fn plays_instrument(&self, number: u8) -> bool {
        let Ok(Content::Tune(tune)) = &self.content else {
            return false;
        };
        let mut cells = tune.steps.iter().flatten();
        cells.any(|cell| matches!(cell, Cell::Note { instrument, .. } if *instrument == number))
    }

    /// The name by which code refers to the asset, if it is called `name`.
    pub fn name_in_code(&self, name: &str) -> String {
        if self.kind == Kind::Tune {
            format!("PLAY_{name}")
        } else {
            name.into()
        }
    }
}

impl Assets {
    /// What would miss an asset if it were removed, in a few words.
    pub fn user_of(&self, asset: &Asset, listing: &str) -> Option<String> {
        let is_user = |other: &&Asset| match (&other.content, asset.kind, asset.number) {
            (Ok(Content::Tune(_)), Kind::Instrument, Some(number)) => {
                other.plays_instrument(number)
            }
            (Ok(Content::Map(map)), Kind::Tiles, Some(number)) => map.tiles == number,
            _ => false,
        };
        let code = loader::authors_code(listing);
        let is_earlier_frame = |other: &&Asset| {
            other.family() == asset.family()
                && other.kind == asset.kind
                && other.number < asset.number
        };
        let is_counted_to = self
            .all
            .iter()
            .filter(is_earlier_frame)
            .any(|frame| code.counted_from.contains(&frame.name));
        let is_in_code = code.wants(&asset.name_in_code(&asset.name))
            || is_counted_to
            || asset
                .number
                .is_some_and(|number| code.uses(asset.kind, number));
        match self.all.iter().find(is_user) {
            Some(other) => Some(format!(
                "the {} {}",
                other.kind.word().to_lowercase(),
                other.name
            )),
            None if is_in_code => Some("the code".into()),
            None => {
                let (cover, _) = Layout::of(listing).label.cover?;
                (cover == asset.name).then(|| "the line REM COVER".into())
            }
        }
    }

    /// The edit that adds an asset, and the asset's name: `family` and the first free number.
    pub fn added(
        &self,
        content: &Content,
        family: &str,
        listing: &str,
    ) -> Result<(Edit, String), &'static str> {
        let kind = content.kind();
        let code = loader::authors_code(listing);
        if self.all.len() >= MOST_ASSETS {
            return Err("a listing holds at most 1000 assets");
        } else if kind != Kind::Tune && !loader::can_load(listing, kind) {
            return Err(
                "the loader has been changed by hand, and does not read this kind of asset",
            );
        } else if let Content::Map(map) = content {
            map.check()?;
        }
        let is_taken = |number: &u8| {
            let has_it = |asset: &Asset| {
                asset.kind.numbering() == kind.numbering() && asset.number == Some(*number)
            };
            let plays_it =
                |asset: &Asset| kind == Kind::Instrument && asset.plays_instrument(*number);
            code.uses(kind.numbering(), *number)
                || self
                    .all
                    .iter()
                    .any(|asset| has_it(asset) || plays_it(asset))
        };
        let first = if code.computes_numbers(kind.numbering()) {
            FIRST_HIGH_NUMBER
        } else {
            0
        };
        let mut numbers = (first..MOST_OF_A_KIND).chain((0..first).rev());
        let number = numbers
            .find(|number| !is_taken(number))
            .ok_or("the machine has room for 64 of these")?;

        // Code that is waiting for an asset of this name may have it.
        let is_free = |name: &String| {
            self.all.iter().all(|asset| asset.name != *name)
                && !code.defined.contains(name)
                && !code.defined.contains(&format!("PLAY_{name}"))
        };
        let family = if is_name(&format!("{family}1")) {
            family
        } else {
            kind.word()
        };
        let name = (1..)
            .map(|count| format!("{family}{count}"))
            .find(is_free)
            .unwrap_or_default();

        let lines = content.lines(&name, number);
        let mut ending = String::from(if listing.is_empty() || listing.ends_with('\n') {
            ""
        } else {
            "\n"
        });
        if !self.has_rom {
            ending += "ROM:\n";
        }
        let edit = match self.section_end {
            _ if kind == Kind::Tune => Edit::insertion(listing.len(), ending + &lines),
            Some(end) => Edit::insertion(end, lines),
            None if code.defined.contains("ASSETS") => {
                return Err("the label ASSETS: needs a line DATA \"END\",0 after its assets");
            }
            None => Edit::insertion(
                listing.len(),
                format!("{ending}{SECTION}\n{lines}{SECTION_END}\n"),
            ),
        };
        Ok((edit, name))
    }
}
