//! Finds the assets in a listing.

mod pictures;

use std::ops::Range;

use super::data::{self, Value};
use super::drawing::{self, Drawing, INKS};
use super::sound::{HIGHEST_PITCH, Instrument, LONGEST_STEP, Tune};
use super::{Asset, Assets, Content, Kind, NUMBERS, SECTION, Spelling};
use pictures::Style;

/// A longer line is not an asset's.
const LONGEST_LINE: usize = 1024;
const MOST_ASSETS: usize = 1000;
const OPTIONS: [&str; 5] = ["INKS", "PREFIX", "SHADES", "PITCH", "STEP"];
const PLAIN_COLOURS: [u8; 4] = [0, 1, 2, 3];

/// The word or the quoted text that follows `name`.
fn option<'a>(options: &'a str, name: &str) -> Option<&'a str> {
    let mut rest = options.trim_start();
    while let Some((word, after)) = rest.split_once(' ') {
        let after = after.trim_start();
        let (value, after) = match after.strip_prefix('"') {
            Some(quoted) => quoted.split_once('"')?,
            None => after.split_once(' ').unwrap_or((after, "")),
        };
        if word.eq_ignore_ascii_case(name) {
            return Some(value);
        }
        rest = after.trim_start();
    }
    None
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

struct Scanner<'a> {
    listing: &'a str,
    /// Each without its line end.
    lines: Vec<Range<usize>>,
    /// The index of the line that is read next.
    next: usize,
    style: Style,
    assets: Assets,
}

pub fn scan(listing: &str) -> Assets {
    let mut lines = Vec::new();
    let mut start = 0;
    for line in listing.split('\n') {
        lines.push(start..start + line.len());
        start += line.len() + 1;
    }
    let style = Style {
        inks: INKS.chars().collect(),
        prefix: String::new(),
        shades: None,
    };
    let mut scanner = Scanner {
        listing,
        lines,
        next: 0,
        style,
        assets: Assets::default(),
    };
    let mut is_in_section = false;
    while scanner.next < scanner.lines.len() {
        let index = scanner.next;
        let line = scanner.line(index).trim();
        if !scanner.named_asset() && !scanner.bare_sprite() {
            scanner.next += 1;
        }
        if let Some(options) = after_words(line, &["REM", "PICTURES"]) {
            scanner.style = scanner.style.with(options);
        }
        scanner.assets.has_rom |= line.eq_ignore_ascii_case("ROM:");
        is_in_section |= line.eq_ignore_ascii_case(SECTION);
        if is_in_section
            && scanner
                .values(index)
                .is_some_and(|values| scanner.is_tag(&values, "END"))
        {
            scanner.assets.section_end = Some(scanner.lines[index].start);
            is_in_section = false;
        }
    }
    scanner.assets.all.truncate(MOST_ASSETS);
    scanner.assets
}

impl<'a> Scanner<'a> {
    fn line(&self, index: usize) -> &'a str {
        let range = self
            .lines
            .get(index)
            .filter(|range| range.len() <= LONGEST_LINE);
        range.map_or("", |range| &self.listing[range.clone()])
    }

    fn values(&self, index: usize) -> Option<Vec<Value>> {
        data::values(self.line(index), self.lines.get(index)?.start)
    }

    /// Reads the next line if it is DATA of which `read` makes something.
    fn take<T>(&mut self, read: impl FnOnce(&Self, &[Value]) -> Option<T>) -> Option<T> {
        let taken = read(self, &self.values(self.next)?)?;
        self.next += 1;
        Some(taken)
    }

    fn is_tag(&self, values: &[Value], word: &str) -> bool {
        matches!(values, [first, second, ..] if first.number.is_none() && second.number.is_some()
            && self.listing[first.bytes.clone()].eq_ignore_ascii_case(word))
    }

    /// From the start of a line to the end of the last one read.
    fn since(&self, first: usize) -> Range<usize> {
        let end = self.lines[self.next - 1].end;
        self.lines
            .get(first)
            .map_or(end, |line| line.start.min(end))..end
    }

    fn add(&mut self, line: usize, mut asset: Asset) {
        let bytes = self.since(line);
        asset.bytes = bytes.start..(bytes.end + 1).min(self.listing.len());
        asset.line = line;
        self.assets.all.push(asset);
    }

    /// Any line of 16 bytes is a sprite, as in the original's programs.
    fn bare_sprite(&mut self) -> bool {
        let line = self.next;
        let Some((drawing, spelling)) = self.bytes_sprite() else {
            return false;
        };
        let spelling = Spelling {
            drawing: spelling,
            ..Spelling::default()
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
                spelling,
            },
        );
        true
    }

    fn bytes_sprite(&mut self) -> Option<(Drawing, drawing::Spelling)> {
        let (bytes, pixels) =
            self.take(|_, values| Some((data::wholes(values, 255)?, places(values))))?;
        let colours =
            self.take(|_, values| Some((data::wholes(values, 15)?, places(&values[1..]))));
        let (colours, places) = colours.unwrap_or((PLAIN_COLOURS, Vec::new()));
        let drawing = Drawing {
            shades: self.style.shades,
            ..Drawing::of_bytes(bytes, colours)
        };
        Some((
            drawing,
            drawing::Spelling {
                pixels,
                colours: places,
                ..Default::default()
            },
        ))
    }

    /// `REM KIND NAME OPTIONS`, if DATA or a label follows. Any other such REM is just prose.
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
        let is_followed = has_label || after_words(self.line(line + 1), &["DATA"]).is_some();
        if !is_followed
            || !(options.is_empty()
                || OPTIONS
                    .iter()
                    .any(|word| after_words(options, &[word]).is_some()))
        {
            return false;
        }
        let end = self.lines[line].start + header.len();
        let mut spelling = Spelling {
            name: Some(end - rest.len()..end - options.len()),
            options: end - options.len()..end,
            ..Spelling::default()
        };
        self.next += 1 + usize::from(has_label);
        let tag = self
            .take(|scanner, values| scanner.is_tag(values, kind.word()).then(|| values.to_vec()));
        let number = tag.as_ref().and_then(|tag| tag[1].whole(NUMBERS - 1));
        let mut asset = Asset {
            kind,
            name: name.to_ascii_uppercase(),
            number,
            bytes: 0..0,
            line,
            content: Err(String::new()),
            spelling: Spelling::default(),
        };

        let body = self.next;
        if kind == Kind::Sprite && self.sheet(&asset) {
            return true;
        }
        let size = tag
            .as_ref()
            .and_then(|tag| tag.get(2..))
            .unwrap_or_default();
        asset.content = self
            .content(kind, options, size, &mut spelling.drawing)
            .map_err(String::from);
        asset.spelling = Spelling {
            body: self.since(body),
            ..spelling
        };
        self.add(line, asset);
        true
    }

    fn content(
        &mut self,
        kind: Kind,
        options: &str,
        size: &[Value],
        spelling: &mut drawing::Spelling,
    ) -> Result<Content, &'static str> {
        let setting = |name, most, usual| match option(options, name) {
            Some(word) => word
                .parse()
                .ok()
                .filter(|number| (1..=most).contains(number))
                .ok_or("the number in its REM line is out of range"),
            None => Ok(usual),
        };
        match kind {
            Kind::Sprite => {
                let drawing;
                (drawing, *spelling) = self
                    .bytes_sprite()
                    .ok_or("a sprite is a DATA line of 16 numbers from 0 to 255")?;
                Ok(Content::Drawing(drawing))
            }
            Kind::Picture => self
                .picture(&self.style.with(options), size, spelling)
                .map(Content::Drawing),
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
                    "an instrument is a DATA line of a wave from 0 to 3 and five more numbers",
                )
            }
            Kind::Tune => {
                let mut notes = Vec::new();
                while let Some(values) = self.take(|_, values| Some(values.to_vec())) {
                    if values.len() == 4 && values[0].number == Some(-1.0) {
                        return Tune::read(&notes, setting("STEP", LONGEST_STEP, 6)?)
                            .map(Content::Tune);
                    }
                    notes.extend(values);
                }
                Err("a tune ends with a line DATA -1,0,0,0")
            }
        }
    }
}

fn places(values: &[Value]) -> Vec<Range<usize>> {
    values.iter().map(|value| value.bytes.clone()).collect()
}
