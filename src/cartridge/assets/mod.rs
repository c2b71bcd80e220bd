//! Assets: the sprites, pictures, palettes, instruments, tunes, tiles and maps in a listing's DATA lines.
//! `docs/assets.md` describes the format.

pub mod code;
mod data;
mod drawing;
mod edits;
pub mod import;
pub mod loader;
pub mod map;
pub mod order;
mod scan;
pub mod sound;
#[cfg(test)]
mod tests;

use std::ops::Range;

use crate::machine::palette::{self, Palette};
pub use data::decimal;
use drawing::DrawingSyntax;
pub use drawing::{Drawing, INKS, LARGEST_SIDE, SPRITE_SIDE};
pub use edits::{Edit, NOT_UNDERSTOOD, READ_BY_PROGRAM};
use map::Map;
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
    /// A sheet of tiles for maps: a picture with flags.
    Tiles,
    Map,
}

impl Kind {
    const ALL: [Self; 7] = [
        Self::Sprite,
        Self::Picture,
        Self::Palette,
        Self::Instrument,
        Self::Tune,
        Self::Tiles,
        Self::Map,
    ];

    /// The word for this kind in an asset's REM line.
    pub fn word(self) -> &'static str {
        match self {
            Self::Sprite => "SPRITE",
            Self::Picture => "PICTURE",
            Self::Palette => "PALETTE",
            Self::Instrument => "INSTRUMENT",
            Self::Tune => "TUNE",
            Self::Tiles => "TILES",
            Self::Map => "MAP",
        }
    }

    /// The kind whose numbers this one shares. A sheet of tiles is a block, as a picture is.
    fn numbering(self) -> Self {
        if self == Self::Tiles {
            Self::Picture
        } else {
            self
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
    Map(Map),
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
    /// A tune's label, and how many notes its DATA has.
    label: Option<String>,
    note_count: usize,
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
    /// The numbers after a map's own in its first DATA line.
    header: Vec<Range<usize>>,
    drawing: DrawingSyntax,
}

impl Asset {
    pub fn drawing(&self) -> Option<&Drawing> {
        match &self.content {
            Ok(Content::Drawing(drawing)) => Some(drawing),
            _ => None,
        }
    }

    /// Where the name is in the asset's REM line. `None` if it has no such line of its own.
    pub fn name_bytes(&self) -> Option<Range<usize>> {
        self.syntax.name.clone()
    }

    /// The label of a tune's DATA.
    pub fn label(&self) -> Option<&String> {
        self.label.as_ref()
    }

    /// The name without its trailing number. The frames of an animation have it in common.
    pub fn family(&self) -> &str {
        self.name.trim_end_matches(|c: char| c.is_ascii_digit())
    }
}

impl Content {
    pub fn kind(&self) -> Kind {
        match self {
            Self::Drawing(drawing) if drawing.colours.is_some() => Kind::Sprite,
            Self::Drawing(drawing) if drawing.flags.is_some() => Kind::Tiles,
            Self::Drawing(_) => Kind::Picture,
            Self::Map(_) => Kind::Map,
            Self::Palette(_) => Kind::Palette,
            Self::Instrument(_) => Kind::Instrument,
            Self::Tune(_) => Kind::Tune,
        }
    }

    /// The options that follow the name in the asset's REM line. One whose value is empty is left out.
    fn options(&self) -> Vec<(&'static str, String)> {
        match self {
            Self::Instrument(instrument) => vec![("PITCH", instrument.pitch.to_string())],
            Self::Tune(tune) => vec![
                ("STEP", tune.ticks.to_string()),
                ("PLAY", if tune.plays_once { "ONCE" } else { "" }.into()),
            ],
            Self::Drawing(_) | Self::Palette(_) | Self::Map(_) => Vec::new(),
        }
    }

    /// The DATA lines of the values, without a final line end.
    fn body(&self) -> String {
        match self {
            Self::Drawing(drawing) => drawing.body(),
            Self::Palette(shades) => data::line(shades),
            Self::Instrument(instrument) => data::line(&instrument.values.map(data::decimal)),
            Self::Tune(tune) => tune.body(),
            Self::Map(map) => map.body(),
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
            Self::Map(map) => format!(
                "DATA \"{word}\",{number},{}",
                map.header().map(|number| number.to_string()).join(",")
            ),
            _ => format!("DATA \"{word}\",{number}"),
        };
        let options = self
            .options()
            .into_iter()
            .filter(|(_, value)| !value.is_empty());
        let options: String = options
            .map(|(option, value)| format!(" {option} {value}"))
            .collect();
        format!("REM {word} {name}{options}\n{second}\n{}\n", self.body())
    }
}

/// All the assets of a listing.
#[derive(Default)]
pub struct Assets {
    pub all: Vec<Asset>,
    /// The byte offset of the line at which the loader stops.
    section_end: Option<usize>,
    /// The lines from `ASSETS:` to that one, in bytes.
    section: Option<Range<usize>>,
    has_rom: bool,
}

impl Assets {
    pub fn of(listing: &str) -> Self {
        scan::scan(listing)
    }

    /// The kinds of asset that the loader reads in this listing.
    fn loaded_kinds(&self) -> Vec<Kind> {
        let is_loaded = |kind: &Kind| {
            self.all
                .iter()
                .any(|asset| asset.kind == *kind && asset.number.is_some())
        };
        Kind::ALL.into_iter().filter(is_loaded).collect()
    }

    /// The first asset with a name, in capitals or not.
    pub fn named(&self, name: &str) -> Option<&Asset> {
        self.all
            .iter()
            .find(|asset| asset.name.eq_ignore_ascii_case(name))
    }

    /// The picture with a name.
    pub fn picture(&self, name: &str) -> Option<&Drawing> {
        self.named(name)
            .filter(|asset| asset.kind == Kind::Picture)?
            .drawing()
    }

    pub fn tunes(&self) -> impl Iterator<Item = &Tune> {
        self.all.iter().filter_map(|asset| match &asset.content {
            Ok(Content::Tune(tune)) => Some(tune),
            _ => None,
        })
    }

    /// The sheet of tiles that a map is drawn with.
    pub fn tiles_of(&self, map: &Map) -> Option<&Asset> {
        self.all
            .iter()
            .rfind(|asset| asset.kind == Kind::Tiles && asset.number == Some(map.tiles))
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
}

/// Whether BASIC takes this as the name of a variable.
pub fn is_name(name: &str) -> bool {
    let is_plain = |c: char| c.is_ascii_alphanumeric() || c == '_';
    name.starts_with(|c: char| c.is_ascii_alphabetic())
        && name.chars().all(is_plain)
        && crate::basic::lexer::Lexer::new(name)
            .all(|token| token.kind == crate::basic::lexer::Kind::Name)
}

/// A ROM that holds these assets, each with its name and its number.
fn rom(assets: &[(&Content, &str, u8)]) -> String {
    let lines = |are_tunes: bool| -> String {
        let chosen = assets
            .iter()
            .filter(|(content, ..)| (content.kind() == Kind::Tune) == are_tunes);
        chosen
            .map(|(content, name, number)| content.lines(name, *number))
            .collect()
    };
    format!(
        "ROM:\n{SECTION}\n{}{SECTION_END}\n{}",
        lines(false),
        lines(true)
    )
}
