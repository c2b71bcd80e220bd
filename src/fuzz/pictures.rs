//! Fuzz targets for a listing's assets, and for PNG files.

use super::assert_printable;
use crate::capture::png;
use crate::cartridge::Cartridge;
use crate::cartridge::assets::{Assets, Content, Edit, loader};
use crate::machine::bitmap::Point;
use crate::store::listing;
use crate::typography::decode;

/// Finds a listing's assets, and makes each kind of edit to the first few.
pub fn assets(bytes: &[u8]) {
    let cartridge = Cartridge::new("fuzz", &decode(bytes));
    let listing = cartridge.text();
    let after = |edit: Edit| Assets::of(&edit.applied_to(listing));
    let assets = Assets::of(listing);
    for (index, asset) in assets.all.iter().enumerate().take(4) {
        if let Some(usage) = loader::usage(asset, &assets, listing) {
            usage.place(listing);
        }
        assets.user_of(asset, listing);
        for edit in [
            assets.renamed(asset, "NAME", listing).ok().flatten(),
            asset.removed().ok(),
        ]
        .into_iter()
        .flatten()
        {
            after(edit);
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
    if let Ok(source) = png::source(bytes) {
        for imported in [Ok(source.as_picture()), source.as_sprites()]
            .iter()
            .flatten()
        {
            let findings = Cartridge::new("fuzz", &imported.listing).check();
            assert_eq!(findings, Ok(Vec::new()));
        }
    }
}
