//! One asset as a file for other tools: art as a PNG, and sound as a WAV.

use std::io::{self, Cursor};
use std::time::Duration;

use crate::capture::png;
use crate::capture::wav::Soundtrack;
use crate::cartridge::Cartridge;
use crate::cartridge::assets::import::SourcePicture;
use crate::cartridge::assets::sound::{Instrument, Tune};
use crate::cartridge::assets::{Assets, Content, Drawing, loader};
use crate::console::Console;
use crate::diagnostic::printable;
use crate::machine::palette;
use crate::machine::sound::SAMPLE_RATE;
use crate::store::replacing::{Format, PNG, WAV};

const TICKS_PER_SECOND: u32 = 24;
/// Longer than any instrument's time.
const LONGEST_NOTE: Duration = Duration::from_secs(5);
const MOST_NAMES_LISTED: usize = 20;

pub struct AssetFile {
    pub extension: &'static str,
    pub format: Format,
    pub bytes: Vec<u8>,
}

pub fn of(listing: &str, name: &str) -> Result<AssetFile, String> {
    let assets = Assets::of(listing);
    let Some(asset) = assets.named(name) else {
        return Err(no_such_asset(&assets, name));
    };
    let name = printable(&asset.name);
    match &asset.content {
        Err(reason) => Err(format!("{name} is not understood: {}", printable(reason))),
        Ok(Content::Palette(_)) => {
            Err(format!("{name} is a palette, which has no file of its own"))
        }
        Ok(Content::Drawing(drawing)) => Ok(picture(drawing, &assets)),
        Ok(Content::Map(map)) => {
            let tiles = assets.tiles_of(map).and_then(|tiles| tiles.drawing());
            let tiles = tiles.ok_or(format!("the tiles of {name} are missing"))?;
            let level = Drawing {
                pixels: map.picture(&tiles.pixels),
                ..tiles.clone()
            };
            Ok(picture(&level, &assets))
        }
        Ok(Content::Instrument(instrument)) => wav(&note(instrument)?),
        Ok(Content::Tune(tune)) => wav(&round(tune, &assets)?),
    }
}

fn no_such_asset(assets: &Assets, name: &str) -> String {
    let names = assets.all.iter().map(|asset| asset.name.as_str());
    let mut names = Vec::from_iter(names.take(MOST_NAMES_LISTED));
    if assets.all.len() > names.len() {
        names.push("and more");
    } else if names.is_empty() {
        names.push("none");
    }
    printable(&format!(
        "no asset is named {name}; it has {}",
        names.join(", ")
    ))
}

fn picture(drawing: &Drawing, assets: &Assets) -> AssetFile {
    let shades = assets.palette_of(drawing);
    let pixel = |&ink: &u8| {
        let shade = shades[usize::from(drawing.colour(ink))];
        (palette::rgb(shade), if ink == 0 { 0 } else { u8::MAX })
    };
    let bytes = png::of_asset(&SourcePicture {
        width: drawing.pixels.width(),
        height: drawing.pixels.height(),
        pixels: drawing.pixels.pixels().iter().map(pixel).collect(),
        backdrop: Some(shades[0]),
    });
    AssetFile {
        extension: "png",
        format: PNG,
        bytes,
    }
}

/// What the machine plays in `time`, when it runs `code` with these assets.
fn played(assets: &[(&Content, &str, u8)], code: &str, time: Duration) -> Result<Vec<i16>, String> {
    let listing = loader::program(assets, &format!("{code}\nDO\nWAIT 1\nLOOP\n"));
    let mut console = Console::new(&Cartridge::new("asset", &listing), 0);
    console.listen();
    console
        .run_for(time)
        .map_err(|_| "it has a number that the machine cannot play")?;
    Ok(console.take_sound())
}

/// An instrument's note. One that has no time of its own is held for half a second.
fn note(instrument: &Instrument) -> Result<Vec<i16>, String> {
    let ticks = if instrument.values[2] > 0.0 {
        0
    } else {
        TICKS_PER_SECOND / 2
    };
    let code = format!("SOUND 0,{},{ticks},SOUND1", instrument.pitch);
    let content = Content::Instrument(*instrument);
    let mut samples = played(&[(&content, "SOUND1", 0)], &code, LONGEST_NOTE)?;
    let is_heard = |sample: &i16| *sample != 0;
    samples.truncate(
        samples
            .iter()
            .rposition(is_heard)
            .map_or(0, |last| last + 1),
    );
    Ok(samples.split_off(samples.iter().position(is_heard).unwrap_or(0)))
}

/// One round of a tune, so that the file loops in time.
fn round(tune: &Tune, assets: &Assets) -> Result<Vec<i16>, String> {
    let content = Content::Tune(tune.clone());
    let mut loaded = vec![(&content, "TUNE1", 0)];
    for asset in &assets.all {
        if let (Ok(content @ Content::Instrument(_)), Some(number)) = (&asset.content, asset.number)
        {
            loaded.push((content, "SOUND1", number));
        }
    }
    // The first note starts at the first tick.
    let ticks = tune.steps.len() as u32 * u32::from(tune.ticks);
    let time = Duration::from_secs(1) * (ticks + 1) / TICKS_PER_SECOND;
    let mut samples = played(&loaded, "GOSUB PLAY_TUNE1", time)?;
    let length = ticks as usize * SAMPLE_RATE as usize / TICKS_PER_SECOND as usize;
    Ok(samples.split_off(samples.len().saturating_sub(length)))
}

fn wav(samples: &[i16]) -> Result<AssetFile, String> {
    let mut bytes = Vec::new();
    let mut write = || -> io::Result<()> {
        let mut track = Soundtrack::new(Cursor::new(&mut bytes))?;
        track.add(samples)?;
        track.finish()
    };
    write().map_err(|error| error.to_string())?;
    Ok(AssetFile {
        extension: "wav",
        format: WAV,
        bytes,
    })
}
