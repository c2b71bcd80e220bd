use std::time::Duration;

use proptest::test_runner::{Config, RngSeed, TestRunner};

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
            ("platformer", 19),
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
fn every_version_of_the_format_opens_and_the_last_is_written_the_same() {
    let first = Assets::of(include_str!("../../../tests/fixtures/assets-v1.bas")).all;
    let listing = include_str!("../../../tests/fixtures/assets-v2.bas");
    let assets = Assets::of(listing).all;
    assert_eq!(first.len(), 5);
    for kind in Kind::ALL {
        assert!(assets.iter().any(|asset| asset.kind == kind), "{kind:?}");
    }
    for old in first {
        let same = assets.iter().find(|asset| asset.name == old.name).unwrap();
        assert_eq!((&old.content, old.number), (&same.content, same.number));
    }
    for asset in &assets {
        let content = asset.content.as_ref().unwrap();
        assert_eq!(
            content.lines(&asset.name, asset.number.unwrap_or(0)),
            listing[asset.bytes.clone()]
        );
    }
    assert_eq!(
        loader::update(listing, loader::When::Now).as_deref(),
        Ok(listing)
    );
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

/// The listing after the first asset has been given what `change` makes of its content.
fn after_change(listing: &str, change: impl FnOnce(&mut Content)) -> Result<String, &'static str> {
    let asset = &Assets::of(listing).all[0];
    let mut content = asset.content.clone().unwrap();
    change(&mut content);
    Ok(asset
        .changed(&content, listing)?
        .unwrap()
        .applied_to(listing))
}

#[test]
fn no_command_changes_a_line_outside_its_asset_or_any_of_one_that_is_not_understood() {
    const PIECES: [&str; 12] = [
        "REM TUNE NAMES\n",
        "REM SPRITE A\n",
        "REM MAP M\n",
        "T:\n",
        "DATA \"WALTZ\"\n",
        "DATA 10,20\n",
        "DATA \"SPRITE\",0\n",
        "DATA 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,300\n",
        "REM SPRITE B\nDATA \"SPRITE\",1\nDATA 0,0,0,0,0,0,0,0,0,0,0,0,0,0,0,3\n",
        "DATA 0,49,6,0\nDATA -1,0,0,0\n",
        "REM MAP N\nDATA \"MAP\",0,1,1,0,0\nDATA \"1\"\n",
        "PRINT 1\n",
    ];
    let config = Config {
        cases: 2000,
        rng_seed: RngSeed::Fixed(21),
        failure_persistence: None,
        ..Config::default()
    };
    let listings = proptest::collection::vec(proptest::sample::select(&PIECES[..]), 1..8);
    let outcome = TestRunner::new(config).run(&listings, |pieces| {
        let listing = pieces.concat();
        let assets = Assets::of(&listing);
        for asset in &assets.all {
            let edits = [
                asset.removed().ok(),
                asset
                    .changed(&Content::Tune(Tune::default()), &listing)
                    .ok()
                    .flatten()
                    .filter(|_| asset.kind == Kind::Tune),
            ];
            for Edit { range, .. } in edits.into_iter().flatten() {
                assert!(
                    asset.content.is_ok()
                        && asset.bytes.start <= range.start
                        && range.end <= asset.bytes.end
                );
                assert!(
                    !["WALTZ", "10,20", "300", "PRINT"]
                        .iter()
                        .any(|own| listing[range.clone()].contains(own))
                );
            }
        }
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn the_authors_words_in_a_rem_line_stay() {
    let listing = "REM TUNE T STEP 6 BY ADA\nT:\nDATA 0,49,6,0\nDATA -1,0,0,0\n";
    let change = |listing: &str, change: fn(&mut Tune)| {
        after_change(listing, |content| {
            if let Content::Tune(tune) = content {
                change(tune)
            }
        })
        .unwrap()
    };
    assert!(change(listing, |tune| tune.ticks = 3).starts_with("REM TUNE T STEP 3 BY ADA\n"));
    let once = change(listing, |tune| tune.plays_once = true);
    assert!(once.starts_with("REM TUNE T PLAY ONCE STEP 6 BY ADA\n"));
    assert_eq!(change(&once, |tune| tune.plays_once = false), listing);
}

#[test]
fn a_long_note_is_the_same_at_every_tempo() {
    let mut tune = Tune::default();
    tune.steps.fill([Cell::Hold; 3]);
    tune.steps[0] = [49, 53, 56].map(|pitch| Cell::Note {
        pitch,
        instrument: 1,
    });
    for ticks in 1..=24 {
        let content = Content::Tune(Tune {
            ticks,
            ..tune.clone()
        });
        assert_eq!(
            Assets::of(&content.lines("T", 0)).all[0].content,
            Ok(content)
        );
    }
}

#[test]
fn what_a_tool_writes_compiles() {
    let huge = format!("REM INSTRUMENT A\nDATA 1,0,{},0,0,0\n", "9".repeat(40));
    assert!(Assets::of(&huge).all[0].content.is_err());
    let quote = "REM PICTURE A INKS .\"\nDATA \"..\"\n";
    let drawn = after_change(quote, |content| {
        if let Content::Drawing(drawing) = content {
            drawing.pixels.plot(Point::new(0, 0), 1)
        }
    });
    assert!(drawn.unwrap_err().contains("INKS"));
}

#[test]
fn a_picture_can_be_added_to_every_built_in_game() {
    let picture = Content::Drawing(Drawing::picture(crate::machine::bitmap::Bitmap::new(4, 4)));
    for (_, listing) in BUILT_IN {
        let (edit, name) = Assets::of(listing)
            .added(&picture, "PICTURE", listing)
            .unwrap();
        let added = Assets::of(&edit.applied_to(listing)).all.pop().unwrap();
        assert_eq!(
            (
                added.drawing().map(|drawing| drawing.pixels.width()),
                added.name
            ),
            (Some(4), name)
        );
    }
}

#[test]
fn numbers_in_use_are_not_given_out() {
    let number_for = |content: Content, listing: &str| {
        let (edit, name) = Assets::of(listing).added(&content, "A", listing).unwrap();
        Assets::of(&edit.applied_to(listing))
            .all
            .iter()
            .find(|asset| asset.name == name)
            .unwrap()
            .number
    };
    let effect = Content::Instrument(PRESETS[0].1);
    let listing = "SOUND 0,70,2\nDEF SOUND 2,1\nREM TUNE T\nT:\nDATA 0,49,6,1\nDATA -1,0,0,0\n";
    assert_eq!(number_for(effect, listing), Some(3));
    assert_eq!(
        number_for(
            Content::Drawing(Drawing::sprite()),
            "IF A THEN DEF SPRITE 0,B\n"
        ),
        Some(1)
    );
    assert_eq!(
        number_for(
            Content::Drawing(Drawing::tiles()),
            "GET BLOCK N,0,0 TO 1,1\n"
        ),
        Some(48)
    );
}

#[test]
fn a_listing_at_the_limit_takes_no_more_assets() {
    let listing = format!("DATA {}\n", ["0"; 16].join(",")).repeat(1000);
    let added = Assets::of(&listing).added(&Content::Drawing(Drawing::sprite()), "A", &listing);
    assert!(added.unwrap_err().contains("1000"));
}

#[test]
fn the_cover_is_missed_if_removed() {
    let picture = "REM PICTURE A\nDATA \"PICTURE\",0,1,1\nDATA \"1\"\n";
    for listing in [
        format!("ROM:\nREM COVER: A\n{picture}"),
        format!("ROM:\n{picture}REM COVER: A\nREM TITLE: T"),
    ] {
        let assets = Assets::of(&listing);
        let user = assets.user_of(&assets.all[0], &listing);
        assert_eq!(user.as_deref(), Some("the line REM COVER"));
    }
}

#[test]
fn a_frame_that_the_code_counts_to_is_missed_if_removed() {
    for (image, user) in [("WALK1+FRAME", Some("the code")), ("WALK1", None)] {
        let sprite = Content::Drawing(Drawing::sprite());
        let frames = [(&sprite, "WALK1", 0), (&sprite, "WALK2", 1)];
        let listing = loader::program(&frames, &format!("SPRITE 0,0,0,{image}\n"));
        let assets = Assets::of(&listing);
        assert_eq!(assets.user_of(&assets.all[1], &listing).as_deref(), user);
    }
}

#[test]
fn a_damaged_map_says_why() {
    for (lines, reason) in [
        ("DATA \"MAP\",0,2,1,0,0\nDATA \"1\"", "first DATA line"),
        ("DATA \"MAP\",0,1,1,0,0\nDATA \"'\"", "no tile"),
        (
            "DATA \"MAP\",0,1,1,0,1\nDATA \"1\"\nDATA \"HERO\",1,0",
            "outside",
        ),
    ] {
        let listing = format!("REM MAP A\n{lines}");
        assert!(
            Assets::of(&listing).all[0]
                .content
                .as_ref()
                .unwrap_err()
                .contains(reason)
        );
    }
    assert!(Assets::of("REM MAP DATA\nDATA 1,2").all.is_empty());
}
