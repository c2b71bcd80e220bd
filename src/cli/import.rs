//! `lowres import`

use std::io;

use super::arguments::ImportOptions;
use super::{Exit, complain, say};
use crate::capture::png::{self, FILE_LIMIT};
use crate::cartridge::assets::import::{Imported, SourcePicture, Target};
use crate::machine::bitmap::{Point, Rect};
use crate::machine::palette::Rgb;
use crate::store::Files;
use crate::store::files::{FileResult, cannot};

pub fn import(options: &ImportOptions, files: &Files) -> Exit {
    match read(options, files) {
        Ok(imported) => {
            for note in &imported.notes {
                complain(format_args!("note: {note}"));
            }
            say(imported.listing().trim_end())
        }
        Err(error) => error.into(),
    }
}

fn read(options: &ImportOptions, files: &Files) -> FileResult<Imported> {
    png::source(&files.read(&options.file, FILE_LIMIT)?)
        .and_then(|source| convert(source, options).map_err(io::Error::other))
        .map_err(cannot("import", &options.file))
}

fn convert(mut source: SourcePicture, options: &ImportOptions) -> Result<Imported, String> {
    if let Some(area) = options.crop {
        source = source.cropped(area)?;
    }
    let lacks_colour = options.clear.is_some_and(|colour| !source.clear(colour));
    let target = match (options.sprites, options.map) {
        (true, _) => Target::Sprites,
        (_, true) => Target::Map,
        _ => Target::Picture,
    };
    let mut imported = Imported::of(&source, target, None)?;
    if lacks_colour {
        imported
            .notes
            .push("no pixel has the colour of --clear".into());
    }
    Ok(imported)
}

/// Reads the value of `--clear`.
pub fn colour(text: &str) -> Result<Rgb, &'static str> {
    let digits = text.strip_prefix('#').unwrap_or(text);
    match u32::from_str_radix(digits, 16).map(u32::to_be_bytes) {
        Ok([_, colour @ ..]) if digits.len() == 6 && !digits.starts_with('+') => Ok(colour),
        _ => Err("a colour is six hexadecimal digits, such as FF00FF"),
    }
}

/// Reads the value of `--crop`.
pub fn area(text: &str) -> Result<Rect, &'static str> {
    let numbers = text
        .split(',')
        .map(|number| number.trim().parse::<u32>().map(i64::from));
    match numbers.collect::<Result<Vec<_>, _>>().as_deref() {
        Ok(&[x, y, width, height]) if width.min(height) > 0 => {
            Ok(Rect::at(Point::new(x, y), width, height))
        }
        _ => Err("a part is its left, top, width and height in pixels, such as 16,0,8,8"),
    }
}
