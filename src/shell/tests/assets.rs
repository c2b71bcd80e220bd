//! The tab for pictures, and what the tabs for assets share.

use std::time::Duration;

use proptest::prelude::{Just, Strategy, prop_assert_eq, prop_oneof};
use proptest::test_runner::{Config, RngSeed, TestRunner};

use super::editor::{SLOT, editing};
use super::{EDIT, NEW as NEXT_TAB, User};
use crate::cartridge::assets::Assets;
use crate::cartridge::{BUILT_IN, Cartridge};
use crate::console::Console;
use crate::machine::bitmap::Point;
use crate::machine::palette;
use crate::shell::input::Stroke::{
    self, Character, Down, Enter, Insert, Left, PageDown, Right, Up,
};
use crate::shell::input::{Event, Press};
use crate::shell::screens::editor::Editor;

pub fn text(user: &User) -> String {
    user.screen::<Editor>().unwrap().text().into()
}

pub fn run(listing: &str) -> Console {
    let mut console = Console::new(&Cartridge::new("game", listing), 0);
    console.listen();
    console.run_for(Duration::from_secs(3)).unwrap();
    console
}

/// Any keys of the page for pictures that open no dialog.
fn strokes() -> impl Strategy<Value = Vec<Press>> {
    let letter = proptest::sample::select(Vec::from_iter("      peflbcismohvt01239".chars()))
        .prop_map(Character);
    let arrow = prop_oneof![
        Just(Left),
        Just(Right),
        Just(Right),
        Just(Up),
        Just(Down),
        Just(Down)
    ];
    let press =
        (prop_oneof![letter, arrow], proptest::bool::ANY).prop_map(|(stroke, shift)| Press {
            shift,
            ..Press::plain(stroke)
        });
    proptest::collection::vec(press, 0..60)
}

fn runner() -> TestRunner {
    TestRunner::new(Config {
        cases: 40,
        rng_seed: RngSeed::Fixed(14),
        failure_persistence: None,
        ..Config::default()
    })
}

#[test]
fn opening_every_asset_changes_no_byte() {
    for (_, listing) in BUILT_IN {
        let assets = Assets::of(listing).all;
        let drawings = Vec::from_iter(assets.iter().filter(|asset| asset.drawing().is_some()));
        assert!(!drawings.is_empty());
        let mut user = editing(listing);
        user.in_terminal().press(&[NEXT_TAB]);
        for asset in drawings {
            let pixels = &asset.drawing().unwrap().pixels;
            user.sees(&asset.name)
                .sees(&format!("of {}×{}", pixels.width(), pixels.height()));
            user.press(&[EDIT])
                .title_shows(&format!("{}:1", asset.line + 1))
                .press(&[EDIT, PageDown]);
        }
        assert!(text(&user) == listing);
    }
}

#[test]
fn of_two_assets_with_one_name_the_one_at_the_cursor_opens() {
    let sprite = format!("REM SPRITE A\nDATA {}\n", ["0"; 16].join(","));
    let mut user = editing(&sprite.repeat(2));
    user.in_terminal()
        .press(&[Down, Down, EDIT, Enter])
        .sees("2/2");
    assert_eq!(
        text(&user),
        sprite.clone() + &sprite.replace("DATA 0", "DATA 64")
    );
}

#[test]
fn help_is_about_the_open_tab() {
    editing("")
        .press(&[NEXT_TAB, super::MANUAL])
        .sees("the eraser");
}

#[test]
fn a_size_with_a_minus_sign_is_refused() {
    let mut user = editing("");
    user.press(&[NEXT_TAB, Insert, Down, Enter])
        .type_text("r-4 4\n")
        .sees("A size is two numbers");
    user.shortcut('a').type_text("4x2\n").sees("of 4x2");
}

#[test]
fn the_program_draws_what_the_editor_showed_and_undoing_leaves_no_trace() {
    let cases = (0..3usize, strokes());
    let outcome = runner().run(&cases, |(kind, presses)| {
        let start = "SPRITE 0,0,0,0\nPUT BLOCK 0,0,0\n";
        let mut user = editing(start);
        user.press(&[NEXT_TAB, Insert])
            .press(&vec![Down; kind])
            .press(&[Enter])
            .shortcut('b')
            .press(&[Stroke::Escape]);
        for &press in &presses {
            user.send(Event::Press(press));
        }
        let listing = text(&user);
        let assets = Assets::of(&listing);
        let drawing = assets.all[0].drawing().unwrap();
        let console = run(&listing);
        for y in 0..drawing.pixels.height() {
            for x in 0..drawing.pixels.width() {
                let colour =
                    drawing.colour(drawing.pixels.get(Point::new(x as i64, y as i64)).unwrap());
                prop_assert_eq!(
                    console.frame().shade(x, y),
                    palette::DEFAULT[usize::from(colour)]
                );
            }
        }
        for _ in 0..presses.len() + 2 {
            user.shortcut('z');
        }
        prop_assert_eq!(text(&user), start);
        Ok(())
    });
    outcome.unwrap();
}

#[test]
fn a_sprite_is_drawn_by_mouse_and_keys_and_given_colours() {
    let mut user = editing("SPRITE 0,0,0,0\n");
    user.press(&[NEXT_TAB])
        .click("Press Ins")
        .click("A sprite")
        .click_at(72, 3)
        .click_at(75, 3);
    user.press(&[
        Right, Right, Right, Down, Down, Down, Enter, Right, Right, Right, Enter,
    ]);
    user.type_text("p2")
        .click_at(17, 9)
        .click_at(31, 9)
        .type_text("k")
        .press(&[Right, Enter]);
    user.type_text("j")
        .sees_frame("shades")
        .press(&[Down, Enter])
        .shortcut('b')
        .sees("SPRITE 0,28,28,SPRITE1");
    user.press(&[Stroke::Escape])
        .wait(6.0)
        .sees_frame("editor-sprite");
    let console = run(&user.read(SLOT));
    assert_eq!(
        [(3, 3), (2, 1), (7, 7)].map(|(x, y)| console.frame().shade(x, y)),
        [63, 16, 0]
    );
}

#[test]
fn the_picture_at_the_cursor_is_previewed_and_opened() {
    let mut user = User::new();
    user.press(&[EDIT])
        .shortcut('f')
        .type_text("REM PICTURE CASTLE\n")
        .press(&[Stroke::Escape]);
    user.sees("F2 opens picture CASTLE")
        .sees_frame("editor-preview")
        .press(&[EDIT])
        .sees("of 64x64")
        .sees_frame("editor-picture");
}

#[test]
fn a_dropped_png_becomes_a_picture() {
    let mut user = editing("PUT BLOCK 0,0,0\n");
    let frame = run("CLS 9\nPALETTE 1,17\nCIRCLE 9,9,7").frame().clone();
    let png = user.write("art.png", crate::capture::png::Picture::of(&frame).to_png());
    user.press(&[NEXT_TAB])
        .send(Event::FileDropped(png))
        .press(&[Enter])
        .shortcut('b');
    assert!(*run(&text(&user)).frame() == frame);
}

#[test]
fn a_program_that_fits_again_goes_back_to_its_slot() {
    let mut user = editing("CLS 2\n");
    user.send(Event::Paste("PLOT 1,1\n".repeat(26)));
    assert!(!user.has(SLOT) && user.has("library/mine.bas"));
    user.shortcut('z').sees("back in its slot");
    assert_eq!(user.read(SLOT), "CLS 2\n");
    assert!(!user.has("library/mine.bas"));
}

#[test]
fn an_example_lands_where_it_works_whether_it_is_put_or_pasted() {
    for choice in [&[Enter][..], &[Down, Enter]] {
        let mut user = User::new();
        user.press(&[Down, Enter, Enter, NEXT_TAB, Insert, Enter, Enter])
            .shortcut('b')
            .sees("belongs in the library")
            .press(choice);
        if choice.len() > 1 {
            user.shortcut('v').wait(1.0);
        }
        let listing = text(&user);
        assert!(
            listing.contains("Y=30\nSPRITE 0,28,28,SPRITE1\nDO\n")
                && listing.contains("\nSPRITE1=0\n"),
            "{listing}"
        );
        assert_eq!(run(&listing).frame().shade(28, 28), 63);
    }
}

#[test]
fn an_untouched_loader_follows_new_assets_and_names_in_the_same_undo_step() {
    let mut user = editing("CLS\n");
    user.press(&[NEXT_TAB, Insert, Enter])
        .shortcut('b')
        .press(&[Stroke::Escape]);
    let with_sprite = text(&user);
    user.open_tab("Sound").press(&[Insert, Enter]);
    run(&text(&user));
    assert!(text(&user).contains("DEF SOUND"));
    assert_eq!(text(user.shortcut('z')), with_sprite);
    user.open_tab("Code")
        .send(Event::Paste("A=SPRITE1\n".into()))
        .wait(1.0);
    assert!(text(&user).contains("\nSPRITE1=0\n"));
    assert_eq!(text(user.shortcut('z').wait(1.0)), with_sprite);
}

#[test]
fn an_undo_shows_what_it_undid() {
    let mut user = editing("");
    user.open_tab("Pictures")
        .press(&[Insert, Enter, Enter])
        .open_tab("Code")
        .type_text("cls")
        .open_tab("Pictures");
    user.shortcut('z').sees("F5 Run");
    user.open_tab("Sound").shortcut('z').sees("K Colour");
}

#[test]
fn an_import_is_one_undo_step_and_leaves_a_games_colours_alone() {
    let frame = run("PALETTE 1,17\nCIRCLE 9,9,7").frame().clone();
    for (game, has_palette) in [("PUT BLOCK 0,0,0\n", true), ("CLS 1\n", false)] {
        let mut user = editing(game);
        let png = user.write("art.png", crate::capture::png::Picture::of(&frame).to_png());
        user.send(Event::FileDropped(png)).press(&[Enter]);
        if !has_palette {
            user.sees("Imported, but").press(&[Enter]);
        }
        user.sees("K Colour");
        assert_eq!(text(&user).contains("REM PALETTE"), has_palette);
        assert_eq!(text(user.shortcut('z')), game);
    }
}

#[test]
fn notes_follow_their_lines_when_the_loader_is_written() {
    let mut user = editing("CLS\nROM:\nREM LINE 1: CLEARS\n");
    user.open_tab("Pictures")
        .press(&[Insert, Enter])
        .shortcut('b');
    assert!(text(&user).contains("REM LINE 2: CLEARS"));
}

#[test]
fn an_asset_renamed_to_what_the_code_waits_for_gets_its_loader_in_the_same_step() {
    let mut user = editing("SPRITE 0,0,0,HERO\n");
    user.press(&[NEXT_TAB, Insert, Enter]);
    let before = text(&user);
    user.shortcut('r')
        .type_text("cls\n")
        .sees("a word of BASIC");
    user.shortcut('a').type_text("hero\n");
    assert!(text(&user).contains("\nHERO=0\n"), "{}", text(&user));
    assert_eq!(text(user.shortcut('z')), before);
}
