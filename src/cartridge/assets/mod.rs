//! Assets: the sprites, pictures, palettes, instruments and tunes in a listing's DATA lines.
//! `docs/assets.md` describes the format.

mod data;
mod drawing;
pub mod import;
pub mod loader;
mod scan;
pub mod sound;
#[cfg(test)]
mod tests;

use std::ops::Range;

use crate::machine::palette::{self, Palette};
pub use data::decimal;
use drawing::DrawingSyntax;
pub use drawing::{Drawing, INKS, LARGEST_SIDE, SPRITE_SIDE};
use sound::{Instrument, Tune};

/// The label at which the loader starts reading, and the line at which it stops.
const SECTION: &str = "ASSETS:";
const SECTION_END: &str = "DATA \"END\",0";
/// How many sprite images the machine has, and likewise blocks and instruments.
const MOST_OF_A_KIND: u8 = 64;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Sprite,
    Picture,
    Palette,
    Instrument,
    Tune,
}

impl Kind {
    const ALL: [Self; 5] = [
        Self::Sprite,
        Self::Picture,
        Self::Palette,
        Self::Instrument,
        Self::Tune,
    ];

    /// The word for this kind in an asset's REM line.
    pub fn word(self) -> &'static str {
        match self {
            Self::Sprite => "SPRITE",
            Self::Picture => "PICTURE",
            Self::Palette => "PALETTE",
            Self::Instrument => "INSTRUMENT",
            Self::Tune => "TUNE",
        }
    }
}

/// An asset's decoded data, which the editors work on.
#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Drawing(Drawing),
    Palette(Palette),
    Instrument(Instrument),
    Tune(Tune),
}

/// An asset found in a listing.
#[derive(Clone, Debug)]
pub struct Asset {
    pub kind: Kind,
    pub name: String,
    /// The number of the image, block or instrument that the loader defines from the asset.
    pub number: Option<u8>,
    /// The range of the asset's lines in the listing, including their line ends.
    pub bytes: Range<usize>,
    /// The index of the asset's first line.
    pub line: usize,
    /// The decoded data, or why it could not be read.
    pub content: Result<Content, String>,
    syntax: AssetSyntax,
}

/// Where the parts of an asset are written in its listing, in bytes.
#[derive(Clone, Debug, Default)]
struct AssetSyntax {
    /// The name in the REM line. `None` if the asset has no REM line of its own.
    name: Option<Range<usize>>,
    /// From the start of the first DATA line of values to the end of the last.
    body: Range<usize>,
    /// The REM line's options.
    options: Range<usize>,
    drawing: DrawingSyntax,
}

/// One replacement in a listing.
#[derive(Debug, PartialEq, Eq)]
pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

impl Edit {
    /// Merges replacements that do not overlap into one edit. `None` if they change nothing.
    fn of(listing: &str, mut parts: Vec<(Range<usize>, String)>) -> Option<Self> {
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
}

impl Asset {
    pub fn drawing(&self) -> Option<&Drawing> {
        match &self.content {
            Ok(Content::Drawing(drawing)) => Some(drawing),
            _ => None,
        }
    }

    /// The edit that gives the asset new content of the same kind. It touches only the asset's
    /// lines.
    pub fn changed(&self, content: &Content, listing: &str) -> Result<Option<Edit>, &'static str> {
        let AssetSyntax {
            body,
            options,
            drawing,
            ..
        } = &self.syntax;
        let parts = match (&self.content, content) {
            (Ok(old), new) if old == new => Vec::new(),
            (Ok(Content::Drawing(old)), Content::Drawing(new)) => {
                drawing.parts(old, new, body, listing)?
            }
            (Ok(Content::Instrument(_)), Content::Instrument(new)) => {
                let values = data::values(&listing[body.clone()], body.start).unwrap_or_default();
                let mut parts = vec![(options.clone(), content.options())];
                for (old, new) in values.into_iter().zip(new.values) {
                    if old.number != Some(new) {
                        parts.push((old.bytes, data::decimal(new)));
                    }
                }
                parts
            }
            (Ok(_), _) => vec![
                (options.clone(), content.options()),
                (body.clone(), content.body()),
            ],
            (Err(_), _) => return Err("this text is not understood, so it is left alone"),
        };
        Ok(Edit::of(listing, parts))
    }

    /// The edit that renames the asset. A tune's label stays, because the program refers to it.
    pub fn renamed(&self, name: &str) -> Result<Edit, &'static str> {
        let range = self.syntax.name.clone().ok_or(READ_BY_PROGRAM)?;
        let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '_';
        if name.is_empty() || name.len() > 24 || !name.chars().all(is_plain) {
            return Err("a name has up to 24 letters, digits and underscores");
        }
        Ok(Edit {
            range,
            text: name.to_ascii_uppercase(),
        })
    }

    /// The edit that deletes the asset. Only tunes and what the loader reads can be deleted,
    /// because the program's own READs may depend on other DATA.
    pub fn removed(&self) -> Result<Edit, &'static str> {
        if self.number.is_none() && self.kind != Kind::Tune {
            return Err(READ_BY_PROGRAM);
        }
        Ok(Edit {
            range: self.bytes.clone(),
            text: String::new(),
        })
    }

    /// The name without its trailing number. The frames of an animation have it in common.
    pub fn family(&self) -> &str {
        self.name.trim_end_matches(|c: char| c.is_ascii_digit())
    }
}

const READ_BY_PROGRAM: &str =
    "the program reads this one in its own way, so change that in the code";

impl Content {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Drawing(drawing) if drawing.colours.is_some() => Kind::Sprite,
            Self::Drawing(_) => Kind::Picture,
            Self::Palette(_) => Kind::Palette,
            Self::Instrument(_) => Kind::Instrument,
            Self::Tune(_) => Kind::Tune,
        }
    }

    /// The options that follow the name in the asset's REM line.
    fn options(&self) -> String {
        match self {
            Self::Instrument(instrument) => format!(" PITCH {}", instrument.pitch),
            Self::Tune(tune) => format!(" STEP {}", tune.ticks),
            Self::Drawing(_) | Self::Palette(_) => String::new(),
        }
    }

    /// The DATA lines of the values, without a final line end.
    fn body(&self) -> String {
        match self {
            Self::Drawing(drawing) => drawing.body(),
            Self::Palette(shades) => data::line(shades),
            Self::Instrument(instrument) => data::line(&instrument.values.map(data::decimal)),
            Self::Tune(tune) => tune.body(),
        }
    }

    /// The asset's whole text. The second line is a tune's label, or else a header for the loader.
    fn lines(&self, name: &str, number: u8) -> String {
        let word = self.kind().word();
        let second = match self {
            Self::Tune(_) => format!("{name}:"),
            Self::Drawing(Drawing {
                pixels,
                colours: None,
                ..
            }) => format!(
                "DATA \"{word}\",{number},{},{}",
                pixels.width(),
                pixels.height()
            ),
            _ => format!("DATA \"{word}\",{number}"),
        };
        format!(
            "REM {word} {name}{}\n{second}\n{}\n",
            self.options(),
            self.body()
        )
    }
}

/// All the assets of a listing.
#[derive(Default)]
pub struct Assets {
    pub all: Vec<Asset>,
    /// The byte offset of the line at which the loader stops.
    section_end: Option<usize>,
    has_rom: bool,
}

impl Assets {
    pub fn of(listing: &str) -> Self {
        scan::scan(listing)
    }

    pub fn only(asset: Asset) -> Self {
        Self {
            all: vec![asset],
            ..Self::default()
        }
    }

    pub fn palette_asset(&self) -> Option<&Asset> {
        self.all
            .iter()
            .rfind(|asset| matches!(asset.content, Ok(Content::Palette(_))))
    }

    /// The shades that a drawing is shown in.
    pub fn palette_of(&self, drawing: &Drawing) -> Palette {
        match (
            drawing.shades,
            self.palette_asset().map(|asset| &asset.content),
        ) {
            (Some(shades), _) | (None, Some(&Ok(Content::Palette(shades)))) => shades,
            (None, _) => palette::DEFAULT,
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
        let is_taken = |number: &u8| {
            self.all
                .iter()
                .any(|asset| asset.kind == kind && asset.number == Some(*number))
        };
        let number = (0..MOST_OF_A_KIND)
            .find(|number| !is_taken(number))
            .ok_or("the machine has room for 64 of these")?;
        let capitals = listing.to_ascii_uppercase();
        let is_free = |name: &String| {
            self.all.iter().all(|asset| asset.name != *name)
                && !capitals.contains(&format!("{name}:"))
        };
        let family = if kind == Kind::Tune { "TUNE" } else { family };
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
            None if capitals.lines().any(|line| line.trim() == SECTION) => {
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
