use std::time::Duration;

use super::sound::{Cell, PRESETS, Tune};
use super::*;
use crate::cartridge::{BUILT_IN, Cartridge};
use crate::console::Console;
use crate::machine::bitmap::Point;
use crate::store::library::EXAMPLES;

fn apply(listing: &mut String, edit: Edit) {
    listing.replace_range(edit.range, &edit.text);
}

#[test]
fn the_games_pictures_and_the_examples_sprites_open() {
    let counts = BUILT_IN.iter().chain(&EXAMPLES).map(|(name, listing)| {
        let all = Assets::of(listing).all;
        assert!(
            all.iter().all(|asset| asset.content.is_ok()),
            "{name}: {:?}",
            all.iter().find(|asset| asset.content.is_err())
        );
        (
            *name,
            all.iter()
                .filter(|asset| asset.drawing().is_some() && !asset.name.starts_with("LINE"))
                .count(),
        )
    });
    let counts: Vec<_> = counts.filter(|(_, count)| *count > 0).collect();
    assert_eq!(
        counts,
        [
            ("dungeon-escape", 16),
            ("zork-house", 11),
            ("zombie-king", 13),
            ("arcade", 28),
            ("sprites", 2),
            ("zombie-king-deluxe", 46)
        ]
    );
}

#[test]
fn a_games_picture_is_what_the_game_shows_and_a_change_touches_one_character() {
    let (name, listing) = BUILT_IN[1];
    let assets = Assets::of(listing);
    let mut foyer = assets.all[0].drawing().unwrap().clone();
    let mut console = Console::new(&Cartridge::new(name, listing), 0);
    console.run_for(Duration::from_secs(3)).unwrap();
    let shades = assets.palette_of(&foyer);
    let shown = console.frame().shades().take(foyer.pixels.pixels().len());
    assert!(
        shown.eq(foyer
            .pixels
            .pixels()
            .iter()
            .map(|&colour| shades[usize::from(colour)]))
    );

    foyer.pixels.plot(Point::new(2, 1), 1);
    let mut changed = listing.to_owned();
    apply(
        &mut changed,
        assets.all[0]
            .changed(&Content::Drawing(foyer), listing)
            .unwrap()
            .unwrap(),
    );
    assert_eq!(
        changed
            .bytes()
            .zip(listing.bytes())
            .filter(|(new, old)| new != old)
            .count(),
        1
    );
}

#[test]
fn an_old_programs_sprite_preserves_the_spelling_of_what_is_not_changed() {
    let mut listing = String::from("data 027, 0,0,0,0,0,0,0,0,0,0,0,0,0,0, 0\nDATA 7");
    let asset = Assets::of(&listing).all.remove(0);
    let mut sprite = asset.drawing().unwrap().clone();
    assert_eq!(sprite.pixels.pixels()[..4], [0, 1, 2, 3]);
    sprite.pixels.plot(Point::new(7, 7), 3);
    let edit = asset
        .changed(&Content::Drawing(sprite.clone()), &listing)
        .unwrap()
        .unwrap();
    sprite.colours = Some([0, 5, 5, 5]);
    assert!(asset.changed(&Content::Drawing(sprite), &listing).is_err());
    apply(&mut listing, edit);
    assert_eq!(listing, "data 027, 0,0,0,0,0,0,0,0,0,0,0,0,0,0, 3\nDATA 7");
}

#[test]
fn what_is_not_understood_says_why_and_prose_is_no_asset() {
    for (listing, reason) in [
        ("REM PICTURE A\nDATA \"12\"\nDATA \"1\"", "one length"),
        ("REM SPRITE A\nDATA 1,2", "16 numbers"),
        ("REM TUNE A\nA:\nDATA 0,58,5,0\nDATA -1,0,0,0", "STEP"),
        ("REM INSTRUMENT A\nDATA 7,0,0,0,0,0", "wave"),
    ] {
        assert!(
            Assets::of(listing).all[0]
                .content
                .as_ref()
                .unwrap_err()
                .contains(reason)
        );
    }
    assert!(
        Assets::of("REM SPRITE 0 IS THE GHOST\nDATA 1\nREM PICTURE THIS\nCLS")
            .all
            .is_empty()
    );
}

#[test]
fn a_sprite_an_effect_and_a_tune_leave_ten_lines_of_a_slot() {
    let mut tune = Tune::default();
    tune.steps[0][0] = Cell::Note {
        pitch: 58,
        instrument: 0,
    };
    let mut listing = String::new();
    for content in [
        Content::Drawing(Drawing::sprite()),
        Content::Instrument(PRESETS[0].1),
        Content::Tune(tune),
    ] {
        let (edit, _) = Assets::of(&listing).added(&content, "A", &listing).unwrap();
        apply(&mut listing, edit);
        if let Some(edit) = loader::write(&Assets::of(&listing), &listing).unwrap() {
            apply(&mut listing, edit);
        }
    }
    let listing = listing.replace("ROM:", &format!("{}ROM:", loader::tune_player("TUNE1")));
    let cartridge = Cartridge::new("game", &listing);
    assert_eq!(
        (cartridge.check(), cartridge.slot_error()),
        (Ok(Vec::new()), None)
    );
    assert!(cartridge.layout().program_lines <= 14, "{listing}");
}

#[test]
fn version_1_of_the_format_opens_and_is_written_the_same() {
    let listing = include_str!("../../../tests/fixtures/assets-v1.bas");
    let assets = Assets::of(listing);
    assert_eq!(
        Vec::from_iter(assets.all.iter().map(|asset| asset.kind)),
        Kind::ALL
    );
    for asset in &assets.all {
        let content = asset.content.as_ref().unwrap();
        assert_eq!(
            content.lines(&asset.name, asset.number.unwrap_or(0)),
            listing[asset.bytes.clone()]
        );
    }
}

#[test]
fn changing_or_copying_an_instrument_preserves_the_spelling_of_its_other_numbers() {
    let mut listing = String::from("REM INSTRUMENT A PITCH 9\nDATA 3, 0.50, 0.12, 0.12, 18, 0\n");
    let asset = &Assets::of(&listing).all[0];
    let Ok(Content::Instrument(mut instrument)) = asset.content else {
        panic!("{asset:?}")
    };
    instrument.adjust(3, 1.0);
    let content = Content::Instrument(instrument);
    let edit = asset.changed(&content, &listing).unwrap().unwrap();
    apply(&mut listing, edit);
    assert_eq!(
        listing,
        "REM INSTRUMENT A PITCH 9\nDATA 3, 0.50, 0.12, 0.14, 18, 0\n"
    );
    assert_eq!(content.body(), "DATA 3,0.5,0.12,0.14,18,0");
}
