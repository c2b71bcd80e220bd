//! Finds the assets in a listing.

mod maps;
mod pictures;

use std::ops::Range;

use super::data::{self, Value};
use super::drawing::{Drawing, DrawingSyntax};
use super::sound::{HIGHEST_PITCH, Instrument, LONGEST_STEP, Tune};
use super::{Asset, AssetSyntax, Assets, Content, Kind, MOST_OF_A_KIND, SECTION, is_name};
use crate::cartridge::line::Line;
use pictures::Style;

/// Longer lines are not searched for assets.
const LONGEST_LINE: usize = 1024;
pub const MOST_ASSETS: usize = 1000;
const OPTIONS: [&str; 6] = ["INKS", "PREFIX", "SHADES", "PITCH", "STEP", "PLAY"];
const PLAIN_COLOURS: [u8; 4] = [0, 1, 2, 3];

/// Where the option `name` is, with the blank before it, and where its value is: the word or quoted
/// text that follows it.
pub fn option_range(options: &str, name: &str) -> Option<(Range<usize>, Range<usize>)> {
    let offset = |rest: &str| options.len() - rest.len();
    let mut rest = options;
    while let Some((word, after)) = rest.trim_start().split_once(' ') {
        let after = after.trim_start();
        let (value, end) = match after.strip_prefix('"') {
            Some(quoted) => {
                let end = offset(quoted) + quoted.find('"')?;
                (offset(quoted)..end, end + 1)
            }
            None => {
                let end = offset(after) + after.find(' ').unwrap_or(after.len());
                (offset(after)..end, end)
            }
        };
        if word.eq_ignore_ascii_case(name) {
            return Some((offset(rest)..end, value));
        }
        rest = &options[end..];
    }
    None
}

fn option<'a>(options: &'a str, name: &str) -> Option<&'a str> {
    option_range(options, name).map(|(_, value)| &options[value])
}

pub fn starts_with_option(options: &str) -> bool {
    OPTIONS
        .iter()
        .any(|word| after_words(options, &[word]).is_some())
}

/// The rest of a line that starts with those words, in any letter case.
fn after_words<'a>(line: &'a str, words: &[&str]) -> Option<&'a str> {
    let mut rest = line;
    for word in words {
        let (start, after) = rest.trim_start().split_at_checked(word.len())?;
        rest = Some(after)
            .filter(|after| start.eq_ignore_ascii_case(word) && after.starts_with(' '))?;
    }
    Some(rest.trim_start())
}

/// A cursor over a listing's lines, which collects the assets that it passes.
struct Scanner<'a> {
    listing: &'a str,
    lines: Vec<Line<'a>>,
    /// The index of the line that is read next.
    next: usize,
    style: Style,
    assets: Assets,
}

pub fn scan(listing: &str) -> Assets {
    let style = Style::of_loader(None);
    let mut scanner = Scanner {
        listing,
        lines: Line::split(listing),
        next: 0,
        style,
        assets: Assets::default(),
    };
    let mut section_start = None;
    while scanner.next < scanner.lines.len() {
        let index = scanner.next;
        let line = scanner.line(index).trim();
        if !scanner.named_asset() && !scanner.unnamed_sprite() {
            scanner.next += 1;
        }
        if let Some(options) = after_words(line, &["REM", "PICTURES"]) {
            scanner.style = scanner.style.with(options);
        }
        scanner.assets.has_rom |= line.eq_ignore_ascii_case("ROM:");
        if line.eq_ignore_ascii_case(SECTION) {
            section_start = Some(scanner.lines[index].bytes().start);
        }
        if let Some(start) = section_start
            && scanner
                .values(index)
                .is_some_and(|values| scanner.is_header(&values, "END"))
        {
            scanner.assets.section_end = Some(scanner.lines[index].bytes().start);
            scanner.assets.section =
                Some(start..(scanner.lines[index].bytes().end + 1).min(listing.len()));
            section_start = None;
        }
    }
    scanner.assets.all.truncate(MOST_ASSETS);
    scanner.assets
}

impl<'a> Scanner<'a> {
    fn line(&self, index: usize) -> &'a str {
        let line = self
            .lines
            .get(index)
            .filter(|line| line.text.len() <= LONGEST_LINE);
        line.map_or("", |line| line.text)
    }

    fn values(&self, index: usize) -> Option<Vec<Value>> {
        data::values(self.line(index), self.lines.get(index)?.bytes().start)
    }

    /// Consumes the next line if it is a DATA line that `read` accepts.
    fn take<T>(&mut self, read: impl FnOnce(&Self, &[Value]) -> Option<T>) -> Option<T> {
        let taken = read(self, &self.values(self.next)?)?;
        self.next += 1;
        Some(taken)
    }

    /// Whether the values are a header for the loader: the string `word`, then a number.
    fn is_header(&self, values: &[Value], word: &str) -> bool {
        matches!(values, [first, second, ..] if first.number.is_none() && second.number.is_some()
            && self.listing[first.bytes.clone()].eq_ignore_ascii_case(word))
    }

    /// The bytes from the start of line `first` to the end of the last line read.
    fn since(&self, first: usize) -> Range<usize> {
        let end = self.lines[self.next - 1].bytes().end;
        self.lines
            .get(first)
            .map_or(end, |line| line.bytes().start.min(end))..end
    }

    /// Adds an asset that runs from `line` to the last line read.
    fn add(&mut self, line: usize, mut asset: Asset) {
        let bytes = self.since(line);
        asset.bytes = bytes.start..(bytes.end + 1).min(self.listing.len());
        asset.line = line;
        self.assets.all.push(asset);
    }

    /// Reads a sprite without a REM line. Any DATA line of 16 bytes counts, as in LowRes Coder
    /// programs.
    fn unnamed_sprite(&mut self) -> bool {
        let line = self.next;
        let Some((drawing, syntax)) = self.sprite_from_bytes() else {
            return false;
        };
        let syntax = AssetSyntax {
            drawing: syntax,
            ..AssetSyntax::default()
        };
        let name = format!("LINE{}", line + 1);
        self.add(
            line,
            Asset {
                kind: Kind::Sprite,
                name,
                number: None,
                bytes: 0..0,
                line,
                content: Ok(Content::Drawing(drawing)),
                label: None,
                note_count: 0,
                syntax,
            },
        );
        true
    }

    fn sprite_from_bytes(&mut self) -> Option<(Drawing, DrawingSyntax)> {
        let (bytes, pixels) =
            self.take(|_, values| Some((data::wholes(values, 255)?, ranges(values))))?;
        let colours =
            self.take(|_, values| Some((data::wholes(values, 15)?, ranges(&values[1..]))));
        let (colours, ranges) = colours.unwrap_or((PLAIN_COLOURS, Vec::new()));
        let drawing = Drawing {
            shades: self.style.shades,
            ..Drawing::of_bytes(bytes, colours)
        };
        Some((
            drawing,
            DrawingSyntax {
                pixels,
                colours: ranges,
                ..Default::default()
            },
        ))
    }

    /// Reads an asset that starts with `REM KIND NAME OPTIONS`. Unless DATA or a label follows,
    /// such a REM is an ordinary comment.
    fn named_asset(&mut self) -> bool {
        let line = self.next;
        let header = self.line(line).trim_end();
        let Some((kind, rest)) = Kind::ALL
            .into_iter()
            .find_map(|kind| Some((kind, after_words(header, &["REM", kind.word()])?)))
        else {
            return false;
        };
        let (name, options) = rest.split_at(rest.find(' ').unwrap_or(rest.len()));
        let has_label = kind == Kind::Tune && self.line(line + 1).trim_end().ends_with(':');
        let is_followed = match kind {
            // Older listings have such REM lines over DATA of their own.
            Kind::Tiles | Kind::Map => self
                .values(line + 1)
                .is_some_and(|values| self.is_header(&values, kind.word())),
            _ => has_label || after_words(self.line(line + 1), &["DATA"]).is_some(),
        };
        if !is_followed || !(options.is_empty() || starts_with_option(options)) {
            return false;
        }
        let end = self.lines[line].bytes().start + header.len();
        let mut syntax = AssetSyntax {
            name: Some(end - rest.len()..end - options.len()),
            options: end - options.len()..end,
            ..AssetSyntax::default()
        };
        self.next += 1 + usize::from(has_label);
        let header_values = self.take(|scanner, values| {
            scanner
                .is_header(values, kind.word())
                .then(|| values.to_vec())
        });
        let number = header_values
            .as_ref()
            .and_then(|header_values| header_values[1].whole(MOST_OF_A_KIND - 1));
        let mut asset = Asset {
            kind,
            name: name.to_ascii_uppercase(),
            number,
            bytes: 0..0,
            line,
            content: Err(String::new()),
            label: has_label
                .then(|| {
                    self.line(line + 1)
                        .trim()
                        .trim_end_matches(':')
                        .trim()
                        .to_ascii_uppercase()
                })
                .filter(|label| is_name(label) && is_name(name)),
            note_count: 0,
            syntax: AssetSyntax::default(),
        };

        let body = self.next;
        if kind == Kind::Sprite && number.is_none() && self.sprite_sheet(&asset) {
            return true;
        }
        let size = header_values
            .as_ref()
            .and_then(|header_values| header_values.get(2..))
            .unwrap_or_default();
        syntax.header = ranges(size);
        asset.content = self
            .content(&asset, options, size, &mut syntax.drawing)
            .map_err(String::from);
        if kind == Kind::Tune {
            let values: usize = (body..self.next)
                .filter_map(|index| self.values(index))
                .map(|values| values.len())
                .sum();
            asset.note_count = (values / 4).saturating_sub(1);
        }
        asset.syntax = AssetSyntax {
            body: self.since(body),
            ..syntax
        };
        self.add(line, asset);
        true
    }

    fn content(
        &mut self,
        asset: &Asset,
        options: &str,
        size: &[Value],
        syntax: &mut DrawingSyntax,
    ) -> Result<Content, &'static str> {
        let setting = |name, most, usual| match option(options, name) {
            Some(word) => word
                .parse()
                .ok()
                .filter(|number| (1..=most).contains(number))
                .ok_or("the number in its REM line is out of range"),
            None => Ok(usual),
        };
        let style = self.style.with(options);
        let style = if asset.number.is_some() {
            Style::of_loader(style.shades)
        } else {
            style
        };
        match asset.kind {
            Kind::Sprite => {
                let drawing;
                (drawing, *syntax) = self
                    .sprite_from_bytes()
                    .ok_or("a sprite is a DATA line of 16 numbers from 0 to 255")?;
                Ok(Content::Drawing(drawing))
            }
            Kind::Picture => self.picture(&style, size, syntax).map(Content::Drawing),
            Kind::Tiles => self.tiles(&style, size, syntax).map(Content::Drawing),
            Kind::Map => self.map(size).map(Content::Map),
            Kind::Palette => {
                let shades = self.take(|_, values| data::wholes(values, 63));
                shades
                    .map(Content::Palette)
                    .ok_or("a palette is a DATA line of 16 numbers from 0 to 63")
            }
            Kind::Instrument => {
                let pitch = setting("PITCH", HIGHEST_PITCH, 58)?;
                let instrument = self.take(|_, values| Instrument::read(values, pitch));
                instrument.map(Content::Instrument).ok_or(
                    "an instrument is a DATA line of a wave from 0 to 3 and five more numbers, each within its range",
                )
            }
            Kind::Tune => {
                let mut notes = Vec::new();
                while let Some(values) = self.take(|_, values| Some(values.to_vec())) {
                    if values.len() == 4 && values[0].number == Some(-1.0) {
                        let tune = Tune::read(&notes, setting("STEP", LONGEST_STEP, 6)?)?;
                        let plays_once = option(options, "PLAY")
                            .is_some_and(|word| word.eq_ignore_ascii_case("ONCE"));
                        return Ok(Content::Tune(Tune { plays_once, ..tune }));
                    }
                    notes.extend(values);
                }
                Err("a tune ends with a line DATA -1,0,0,0")
            }
        }
    }
}

fn ranges(values: &[Value]) -> Vec<Range<usize>> {
    values.iter().map(|value| value.bytes.clone()).collect()
}
