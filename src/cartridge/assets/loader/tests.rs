//! Programs with loaders, run on the machine.

use std::time::Duration;

use super::{When, update};
use crate::cartridge::Cartridge;
use crate::cartridge::assets::map::{Map, Marker, tile_area};
use crate::cartridge::assets::sound::{Cell, PRESETS, Tune};
use crate::cartridge::assets::{Assets, Content, Drawing};
use crate::console::Console;
use crate::machine::bitmap::{Bitmap, Point};
use crate::machine::palette;

fn sprite() -> Content {
    let mut sprite = Drawing::sprite();
    sprite.pixels.clear(3);
    Content::Drawing(sprite)
}

fn picture() -> Content {
    let mut pixels = Bitmap::new(4, 4);
    pixels.clear(9);
    Content::Drawing(Drawing::picture(pixels))
}

fn palette() -> Content {
    let mut shades = palette::DEFAULT;
    shades[9] = 17;
    Content::Palette(shades)
}

/// Four notes in a second, on each of some voices.
fn tune(voices: usize) -> Content {
    let step = std::array::from_fn(|voice| {
        if voice < voices {
            Cell::Note {
                pitch: 49 + 4 * voice as u8,
                instrument: 1,
            }
        } else {
            Cell::Rest
        }
    });
    Content::Tune(Tune {
        steps: vec![step; 4],
        ..Tune::default()
    })
}

/// Adds each asset, as the editor does. They are named A1, A2 and so on.
fn with_assets(code: &str, assets: &[Content]) -> String {
    let mut listing = code.to_owned();
    for content in assets {
        let (edit, _) = Assets::of(&listing).added(content, "A", &listing).unwrap();
        listing = update(&edit.applied_to(&listing), When::Now).unwrap();
    }
    assert_eq!(update(&listing, When::Now).as_ref(), Ok(&listing));
    listing
}

#[track_caller]
fn run(listing: &str, seconds: f64) -> Console {
    let cartridge = Cartridge::new("game", listing);
    assert_eq!(cartridge.check(), Ok(Vec::new()), "{listing}");
    let mut console = Console::new(&cartridge, 0);
    console.listen();
    assert_eq!(
        console.run_for(Duration::from_secs_f64(seconds)),
        Ok(()),
        "{listing}"
    );
    console
}

#[test]
fn the_loader_is_below_the_authors_code_and_a_sprite_takes_half_a_slot() {
    let listing = with_assets("REM MY GAME\nSPRITE 0,0,0,0\n", &[sprite()]);
    assert!(
        listing.starts_with("REM MY GAME\nGOSUB LOAD_ASSETS\nSPRITE 0,0,0,0\nEND\nLOAD_ASSETS:\n")
    );
    assert_eq!(Cartridge::new("", &listing).layout().program_lines, 2 + 12);
    assert_eq!(run(&listing, 1.0).frame().shade(0, 0), 48);
}

#[test]
fn assets_of_every_kind_in_any_order_change_nothing_in_a_working_game() {
    let games = [
        "DATA 7,8\nREAD A,B\nPRINT A+B\nROM:\n",
        "READ A\nPRINT A\nRESTORE\nREAD A\nPRINT A\nROM:\nDATA 5\n",
        "DISPLAY 4 SHARED\nLAYER OPEN 1,128,128,0\nCLS 3\nPRINT 1\n",
        "DISPLAY 2\nLAYER OPEN 3,32,32,0\nCLS 4\nGOTO BYE\nPRINT 1\nBYE:\n",
        "A1=A1+1\nA2=A2+1\nPRINT A1+A2\nGOSUB S\nEND\nS:\nPRINT 3\nRETURN",
    ];
    let mut assets = vec![
        sprite(),
        picture(),
        palette(),
        tune(2),
        Content::Instrument(PRESETS[7].1),
        Content::Drawing(Drawing::tiles()),
        Content::Map(level()),
    ];
    for game in games {
        let plain = run(game, 2.0);
        for _ in 0..assets.len() {
            assets.rotate_left(1);
            let loaded = run(&with_assets(game, &assets), 2.0);
            assert!(
                loaded.transcript() == plain.transcript() && loaded.frame() == plain.frame(),
                "{game}"
            );
        }
    }
}

#[test]
fn data_written_after_the_loader_is_read_first() {
    let listing = with_assets("REM\n", &[sprite()]);
    let above = listing.replace("END\nLOAD", "DATA 7,8\nREAD A,B\nPRINT A*10+B\nEND\nLOAD");
    assert_eq!(run(&above, 1.0).transcript(), "78\n");
    let below = above.replace("DATA 7,8\n", "") + "DATA 7,8\n";
    assert_eq!(
        run(&update(&below, When::IfNeeded).unwrap(), 1.0).transcript(),
        "78\n"
    );
}

#[test]
fn a_palette_outlasts_display() {
    for opening in ["DISPLAY 4 SHARED", "DISPLAY 4", "REM"] {
        let code = format!("{opening}\nLAYER OPEN 0,128,128,0\nPUT BLOCK A1,0,0\n");
        assert_eq!(
            run(&with_assets(&code, &[picture(), palette()]), 1.0)
                .frame()
                .shade(0, 0),
            17,
            "{opening}"
        );
    }
}

#[test]
fn a_loader_in_small_letters_is_recognised_and_a_changed_one_is_left_alone() {
    let listing = with_assets("CLS\n", &[sprite()]);
    let lower = with_assets(&listing.to_lowercase(), &[picture()]);
    assert_eq!(lower.to_uppercase().matches("LOAD_ASSETS:").count(), 1);
    run(&lower, 1.0);

    let changed = listing.replace("_INK1,_INK2,_INK3\nUNTIL", "1,2,3\nUNTIL");
    assert!(update(&changed, When::Now).is_err());
    let assets = Assets::of(&changed);
    assert!(
        assets.added(&sprite(), "A", &changed).is_ok()
            && assets.added(&picture(), "A", &changed).is_err()
    );
}

#[test]
fn removing_the_last_asset_removes_the_loader() {
    let listing = with_assets("CLS\n", &[sprite()]);
    let removed = Assets::of(&listing).all[0]
        .removed()
        .unwrap()
        .applied_to(&listing);
    assert_eq!(
        update(&removed, When::IfNeeded).unwrap(),
        "CLS\nROM:\nASSETS:\nDATA \"END\",0\n"
    );
}

#[test]
fn a_game_with_the_first_loader_runs_and_is_updated() {
    let old = include_str!("../../../../tests/fixtures/loader-v1.bas");
    assert_eq!(update(old, When::IfNeeded).as_deref(), Ok(old));
    for old in [old.to_owned(), old.to_lowercase()] {
        let new = with_assets(&old, &[Content::Drawing(Drawing::tiles())]);
        assert!(
            !new.to_uppercase().contains("A_0") && new.contains("GOSUB PLAY_TUNE1"),
            "{new}"
        );
        let [mut before, mut after] = [&old, &new].map(|listing| {
            let mut console = Console::new(&Cartridge::new("game", listing), 0);
            console.listen();
            console.run_for(Duration::from_secs(3)).unwrap();
            console
        });
        assert!(before.frame() == after.frame() && before.take_sound() == after.take_sound());
    }
}

#[test]
fn the_loader_and_the_editor_read_a_picture_alike_whatever_its_inks() {
    let listing = with_assets(
        "PUT BLOCK 0,0,0\nROM:\nREM PICTURES INKS \" #\" PREFIX \"|\"\n",
        &[picture()],
    );
    assert_eq!(Assets::of(&listing).all[0].content, Ok(picture()));
    assert_eq!(run(&listing, 1.0).frame().shade(0, 0), palette::DEFAULT[9]);
}

#[test]
fn music_keeps_off_the_voice_of_the_games_own_sounds() {
    let code = "GOSUB PLAY_A1\nSOUND 0,70,2\nPRINT SOUND LEN(0)\n";
    assert_eq!(run(&with_assets(code, &[tune(2)]), 1.0).transcript(), "1\n");
}

#[test]
fn music_does_not_disturb_the_games_reading() {
    let code = "READ A\nGOSUB PLAY_A1\nREAD B\nPRINT A*100+B*10+SOUND LEN(0)\nROM:\nDATA 1,2\n";
    assert_eq!(
        run(&with_assets(code, &[tune(1)]), 1.0).transcript(),
        "124\n"
    );
}

#[test]
fn a_voice_that_an_effect_has_taken_is_in_step_by_the_next_round() {
    // The queues are looked at often enough to tell one tick from the next.
    let code = "FOR N=1 TO 60\nGOSUB PLAY_A1\nIF N=5 THEN SOUND 2,70,0\nIF N>30 AND SOUND LEN(0)<>SOUND LEN(2) THEN OFF_BEAT=1\nWAIT 0.04\nNEXT\nPRINT OFF_BEAT\n";
    assert_eq!(run(&with_assets(code, &[tune(3)]), 3.0).transcript(), "0\n");
}

#[test]
fn a_jingle_plays_at_once_beside_the_music() {
    let Content::Tune(once) = tune(1) else {
        panic!()
    };
    let code = "GOSUB PLAY_A1\nGOSUB PLAY_A2\nGOSUB PLAY_A2\nPRINT SOUND LEN(0)*10+SOUND LEN(2)\n";
    let listing = with_assets(
        code,
        &[
            tune(2),
            Content::Tune(Tune {
                plays_once: true,
                ..once
            }),
        ],
    );
    assert_eq!(run(&listing, 1.0).transcript(), "54\n");
}

fn level() -> Map {
    let mut cells = Bitmap::new(64, 64);
    for tile in 0..64 {
        cells.plot(Point::new(tile.into(), 63), tile);
    }
    Map {
        cells,
        tiles: 0,
        markers: vec![Marker {
            name: "HERO".into(),
            cell: Point::new(2, 5),
        }],
    }
}

#[test]
fn a_map_is_drawn_scrolled_asked_and_changed_within_a_frame() {
    let mut tiles = Drawing::tiles();
    for tile in 0..64 {
        tiles.pixels.fill(tile_area(tile), tile % 16);
    }
    tiles.flags = Some(std::array::from_fn(|tile| u8::from(tile == 63)));
    let code = "\
MAP=A2\nGOSUB DRAW_MAP\nCAMERA_X=999\nCAMERA_Y=999\nGOSUB SCROLL_MAP
MAP_X=511\nMAP_Y=504\nGOSUB TILE_AT\nR$=\"\"+TILE_NUMBER+\" \"+(TILE_FLAGS AND SOLID)
MAP_X=448\nTILE_NUMBER=4\nGOSUB SET_TILE\nGOSUB TILE_AT\nR$=R$+\" \"+TILE_NUMBER
MAP_X=512\nGOSUB TILE_AT\nWAIT 1\nLAYER 1
PRINT R$+\" \"+TILE_NUMBER+\" \"+MARKERS+MARKER$(1)+MARKER_X(1)+MARKER_Y(1)\n";
    let listing = with_assets(code, &[Content::Drawing(tiles), Content::Map(level())]);
    let first_frame = run(&listing, 0.02);
    let bottom_row = Vec::from_iter((0..8).map(|tile| first_frame.frame().shade(8 * tile, 63)));
    assert_eq!(
        bottom_row,
        [4, 9, 10, 11, 12, 13, 14, 15].map(|colour| palette::DEFAULT[colour])
    );
    assert_eq!(run(&listing, 2.0).transcript(), "63 1 4 0 1HERO1640\n");
}

#[test]
fn every_preset_sounds_on_the_original() {
    for (name, preset) in PRESETS {
        let listing = with_assets("SOUND 0,49,12,A1\n", &[Content::Instrument(preset)]);
        assert!(listing.contains("_BEND_TIME>0 THEN DEF SOUND LINE"));
        assert!(
            run(&listing, 0.5)
                .take_sound()
                .iter()
                .any(|&sample| sample != 0),
            "{name}"
        );
    }
}

const PLATFORMER: &str = include_str!("../../../../roms/examples/platformer.bas");

#[test]
fn the_platformers_loader_is_untouched_and_up_to_date() {
    assert_eq!(update(PLATFORMER, When::Now).as_deref(), Ok(PLATFORMER));
}

#[test]
fn the_subroutines_for_maps_stand_apart_and_say_what_they_do() {
    let listing = update(PLATFORMER, When::Now).unwrap();
    for label in ["DRAW_MAP", "SCROLL_MAP", "TILE_AT", "SET_TILE"] {
        assert!(listing.contains(&format!("\n\n{label}:\nREM ")), "{label}");
    }
}
