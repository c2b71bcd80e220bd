//! Fuzz targets for a listing's assets, and for PNG files.

use super::assert_printable;
use crate::capture::png;
use crate::cartridge::Cartridge;
use crate::cartridge::analysis::Analysis;
use crate::cartridge::assets::import::{Imported, Target};
use crate::cartridge::assets::{Assets, Content, Edit, Kind, loader};
use crate::export;
use crate::machine::bitmap::Point;
use crate::machine::palette;
use crate::store::listing;
use crate::typography::decode;

/// Finds a listing's assets, and makes each kind of edit to the first few.
pub fn assets(bytes: &[u8]) {
    let cartridge = Cartridge::new("fuzz", &decode(bytes));
    let listing = cartridge.text();
    let after = |edit: Edit| Assets::of(&edit.applied_to(listing));
    let assets = Assets::of(listing);
    let analysis = Analysis::of(cartridge.clone());
    for (index, asset) in assets.all.iter().enumerate().take(4) {
        if let Some(usage) = loader::usage(asset, &assets, listing) {
            usage.place(listing);
        }
        assets.user_of(asset, listing);
        if let Some(name) = asset.name_bytes()
            && let Ok(edits) = analysis.rename(name.start, "NAME")
        {
            Assets::of(&Edit::all_applied_to(&edits, listing));
        }
        if let Ok(edit) = asset.removed() {
            after(edit);
        }
        // A tune may take minutes to play.
        if asset.kind != Kind::Tune
            && let Err(reason) = export::asset::of(listing, &asset.name)
        {
            assert_printable(&reason);
        }
        let Ok(content) = &asset.content else {
            continue;
        };
        assert_eq!(asset.changed(content, listing), Ok(None));
        let other = altered(content);
        if let Ok(Some(edit)) = asset.changed(&other, listing) {
            assert_eq!(after(edit).all[index].content, Ok(other));
        }
        if let Ok((edit, _)) = assets.added(content, "COPY", listing) {
            after(edit);
        }
    }
    if let Ok(updated) = loader::update(listing, loader::When::Now) {
        _ = loader::update(&updated, loader::When::IfNeeded);
    }
}

/// A copy of `content` with a small change that an editor could make.
fn altered(content: &Content) -> Content {
    let mut content = content.clone();
    match &mut content {
        Content::Drawing(drawing) => drawing.pixels.plot(Point::new(0, 0), 1),
        Content::Palette(shades) => shades[1] = 7,
        Content::Instrument(instrument) => instrument.pitch = 50,
        Content::Tune(tune) => tune.ticks = 3,
        Content::Map(map) => map.cells.plot(Point::new(0, 0), 63),
    }
    content
}

/// Reads a PNG as a cartridge, and as a picture to import.
pub fn png_file(bytes: &[u8]) {
    match listing::text_of(bytes) {
        Ok(text) if listing::is_picture(bytes) => {
            if let Ok(rewritten) = listing::with_text(bytes, &text) {
                assert_eq!(listing::text_of(&rewritten).ok(), Some(text));
            }
        }
        Ok(_) => {}
        Err(error) => assert_printable(&error.to_string()),
    }
    let Ok(source) = png::source(bytes) else {
        return;
    };
    assert_eq!(
        png::source(&png::of_asset(&source))
            .ok()
            .map(|read| read.pixels),
        Some(source.pixels.clone())
    );
    for target in Target::ALL {
        for palette in [None, Some(palette::DEFAULT), Some(palette::ALL_BLACK)] {
            let imported = match Imported::of(&source, target, palette) {
                Ok(imported) => imported,
                Err(reason) => {
                    assert_printable(&reason);
                    continue;
                }
            };
            let cartridge = Cartridge::new("fuzz", &imported.listing());
            assert_eq!(cartridge.check(), Ok(Vec::new()));
            assert!(target == Target::Map || cartridge.slot_error().is_none());
            let found = Assets::of(cartridge.text()).all;
            for (content, _) in imported.assets() {
                assert!(
                    found
                        .iter()
                        .any(|asset| asset.content.as_ref() == Ok(&content))
                );
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_targets_hold_for_the_fixture_and_for_pictures_of_many_colours() {
        assets(include_bytes!("../../tests/fixtures/assets-v2.bas"));
        for (width, height) in [(1, 1), (9, 17), (64, 64), (72, 8), (130, 3)] {
            let colour = |x: usize, y: usize| [x * 37, y * 59, x * y].map(|part| part as u8);
            png_file(&png::Picture::from_fn(width, height, colour).to_png());
        }
    }
}
