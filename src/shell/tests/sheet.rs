//! The tab with the thumbnails.

use super::User;
use super::assets::{run, text};
use super::editor::editing;
use crate::cartridge::BUILT_IN;
use crate::cartridge::assets::{Assets, Content, Drawing, loader};
use crate::machine::bitmap::Point;
use crate::shell::input::Pointer;
use crate::shell::input::Stroke::{Down, End, Enter, Left, Right};

/// On the sheet of a game with these sprites, each of which has one dot in a row of its own.
fn with_sprites(code: &str, names: &[&str]) -> User {
    let sprites = Vec::from_iter((0..names.len()).map(|index| {
        let mut sprite = Drawing::sprite();
        sprite.pixels.plot(Point::new(0, index as i64 % 8), 1);
        Content::Drawing(sprite)
    }));
    let assets = sprites
        .iter()
        .zip(names)
        .zip(0..)
        .map(|((sprite, name), number)| (sprite, *name, number));
    let mut user = editing(&loader::program(&Vec::from_iter(assets), code));
    user.open_tab("Sheet").shell.frame();
    user
}

fn order(user: &User) -> String {
    let assets = Assets::of(&text(user)).all.into_iter();
    Vec::from_iter(assets.map(|asset| format!("{}={}", asset.name, asset.number.unwrap())))
        .join(" ")
}

#[test]
fn a_game_looks_the_same_after_its_sprites_are_dragged_and_moved() {
    let mut user = with_sprites(
        "SPRITE 0,0,0,WALK1+1\nSPRITE 1,9,0,2\n",
        &["WALK1", "WALK2", "COIN1"],
    );
    let before = text(&user);
    user.drag(Pointer::Down, &[(200, 80), (120, 80), (40, 80)]);
    assert_eq!(order(&user), "COIN1=0 WALK1=1 WALK2=2");
    assert!(run(&text(&user)).frame() == run(&before).frame());
    assert_eq!(
        order(user.shift(Left).shift(Right)),
        "WALK1=0 COIN1=1 WALK2=2"
    );
    user.shortcut('z').shortcut('z').sees("M Mirror");
    assert_eq!(text(&user), before);
}

#[test]
fn a_move_asks_once_if_the_code_works_its_numbers_out() {
    let mut user = with_sprites("SPRITE 0,0,0,F\n", &["A1", "B1", "C1"]);
    user.shift(Right).sees("Line 2 works out").press(&[Enter]);
    assert_eq!(order(&user), "A1=0 B1=1 C1=2");
    user.shift(Right).press(&[Down, Enter]).shift(Right);
    assert_eq!(order(&user), "B1=0 C1=1 A1=2");
}

#[test]
fn an_animation_is_mirrored_in_one_undo_step() {
    let mut user = with_sprites("SPRITE 0,0,0,WALK_FLIP1+1\n", &["WALK1", "WALK2", "COIN1"]);
    let before = text(&user);
    user.type_text("m");
    assert_eq!(
        order(&user),
        "WALK1=0 WALK2=1 COIN1=2 WALK_FLIP1=3 WALK_FLIP2=4"
    );
    assert_eq!(
        [0, 7].map(|x| run(&text(&user)).frame().shade(x, 1)),
        [0, 63]
    );
    assert_eq!(text(user.shortcut('z').sees("M Mirror")), before);
}

#[test]
fn a_thumbnail_is_copied_renamed_removed_and_opened() {
    let mut user = with_sprites("", &["A1", "B1"]);
    user.press(&[Right])
        .shortcut('d')
        .shortcut('r')
        .shortcut('a')
        .type_text("c1\n");
    assert_eq!(order(user.press(&[Left]).shortcut('k')), "A1=0 C1=2");
    user.click_at(5, 8)
        .sees("M Mirror")
        .click_at(5, 8)
        .sees("0,0 of 8x8");
}

#[test]
fn the_sheet_scrolls_in_a_terminal_too() {
    let names = Vec::from_iter((1..=64).map(|count| format!("S{count}")));
    let mut user = with_sprites("", &Vec::from_iter(names.iter().map(String::as_str)));
    assert!(!user.in_terminal().sees("S2").text().contains("S63"));
    assert!(!user.press(&[End]).sees("S63").text().contains("S2 "));
    user.type_text("m").sees("room for 64");
}

#[test]
fn the_sheet_shows_a_games_art() {
    editing(BUILT_IN[0].1)
        .open_tab("Sheet")
        .press(&[Right])
        .sees_frame("editor-sheet");
}
