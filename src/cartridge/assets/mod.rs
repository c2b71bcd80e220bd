//! Sprites, pictures, instruments and tunes, as they stand in a listing's own DATA lines.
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
pub use drawing::{Drawing, INKS, LARGEST_SIDE, SPRITE_SIDE};
use sound::{Instrument, Tune};

/// The label that the loader restores, and the line at which it stops.
const SECTION: &str = "ASSETS:";
const SECTION_END: &str = "DATA \"END\",0";
/// Of images, of blocks and of instruments.
const NUMBERS: u8 = 64;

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

    /// As its REM line says it.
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

#[derive(Clone, Debug, PartialEq)]
pub enum Content {
    Drawing(Drawing),
    Palette(Palette),
    Instrument(Instrument),
    Tune(Tune),
}

#[derive(Clone, Debug)]
pub struct Asset {
    pub kind: Kind,
    pub name: String,
    /// Of the image, the block or the instrument that the loader makes of it.
    pub number: Option<u8>,
    /// Its lines, with their line ends.
    pub bytes: Range<usize>,
    /// The index of the first of them.
    pub line: usize,
    /// Or what is not understood.
    pub content: Result<Content, String>,
    /// Where its parts stand.
    spelling: Spelling,
}

#[derive(Clone, Debug, Default)]
struct Spelling {
    /// The name in its REM line, unless it has no such line to itself.
    name: Option<Range<usize>>,
    /// From the start of its first DATA line of values to the end of its last.
    body: Range<usize>,
    /// The REM line's options.
    options: Range<usize>,
    drawing: drawing::Spelling,
}

/// One replacement in a listing.
#[derive(Debug, PartialEq, Eq)]
pub struct Edit {
    pub range: Range<usize>,
    pub text: String,
}

impl Edit {
    /// Several replacements that do not overlap, as one. `None` if they change nothing.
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

    /// What gives it another content of its kind. It touches no line of anything else.
    pub fn changed(&self, content: &Content, listing: &str) -> Result<Option<Edit>, &'static str> {
        let Spelling {
            body,
            options,
            drawing,
            ..
        } = &self.spelling;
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

    /// A tune's label is what the program calls it by, so that stays.
    pub fn renamed(&self, name: &str) -> Result<Edit, &'static str> {
        let range = self.spelling.name.clone().ok_or(NOT_ITS_OWN)?;
        let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '_';
        if name.is_empty() || name.len() > 24 || !name.chars().all(is_plain) {
            return Err("a name has up to 24 letters, digits and underscores");
        }
        Ok(Edit {
            range,
            text: name.to_ascii_uppercase(),
        })
    }

    /// Only what the loader reads can go, since other DATA may be counted on.
    pub fn removed(&self) -> Result<Edit, &'static str> {
        if self.number.is_none() && self.kind != Kind::Tune {
            return Err(NOT_ITS_OWN);
        }
        Ok(Edit {
            range: self.bytes.clone(),
            text: String::new(),
        })
    }

    /// Its name without the number at its end, which the frames of an animation share.
    pub fn family(&self) -> &str {
        self.name.trim_end_matches(|c: char| c.is_ascii_digit())
    }
}

const NOT_ITS_OWN: &str = "the program reads this one in its own way, so change that in the code";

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

    /// What follows the name in its REM line.
    fn options(&self) -> String {
        match self {
            Self::Instrument(instrument) => format!(" PITCH {}", instrument.pitch),
            Self::Tune(tune) => format!(" STEP {}", tune.ticks),
            Self::Drawing(_) | Self::Palette(_) => String::new(),
        }
    }

    /// Its DATA lines, without the last one's end.
    fn body(&self) -> String {
        match self {
            Self::Drawing(drawing) => drawing.body(),
            Self::Palette(shades) => data::line(shades),
            Self::Instrument(instrument) => data::line(&instrument.values.map(data::decimal)),
            Self::Tune(tune) => tune.body(),
        }
    }

    /// All its lines. A tune has its name for a label, and the others a line for the loader.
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

/// All that a listing has.
#[derive(Default)]
pub struct Assets {
    pub all: Vec<Asset>,
    /// Where the line starts at which the loader stops.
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

    /// What adds an asset, named `FAMILY` and the first number that is free. Gives its name too.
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
        let number = (0..NUMBERS)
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
