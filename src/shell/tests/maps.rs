//! The tab for maps, and the canvas that it shares with pictures.

use std::time::Duration;

use super::User;
use super::editor::editing;
use crate::cartridge::Cartridge;
use crate::cartridge::assets::map::Map;
use crate::cartridge::assets::{Assets, Content, Drawing};
use crate::console::Console;
use crate::graphics::colours::{BLACK, DARK_BLUE, GREEN, MAGENTA, NIGHT, ORANGE, WHITE};
use crate::machine::bitmap::Point;
use crate::machine::palette;
use crate::shell::input::Stroke::{self, Down, Enter, Insert, Right, Up};
use crate::shell::input::{Event, Pointer};
use crate::shell::screens::editor::Editor;

fn text(user: &User) -> String {
    user.screen::<Editor>().unwrap().text().into()
}

fn map(user: &User) -> Map {
    let all = Assets::of(&text(user)).all;
    all.into_iter()
        .find_map(|asset| match asset.content {
            Ok(Content::Map(map)) => Some(map),
            _ => None,
        })
        .unwrap()
}

fn drawing(user: &User, index: usize) -> Drawing {
    Assets::of(&text(user)).all[index]
        .drawing()
        .unwrap()
        .clone()
}

fn with_map(listing: &str) -> User {
    let mut user = editing(listing);
    user.open_tab("Map").press(&[Insert, Enter]);
    user
}

/// The middle of a cell of the canvas, if a cell is `side` pixels wide.
fn cell(side: i64, x: i64, y: i64) -> (i64, i64) {
    (6 + side * x + side / 2, 30 + side * y + side / 2)
}

#[test]
fn a_level_is_painted_and_the_game_shows_it() {
    let mut user = with_map("DISPLAY 4 SHARED\nDO\nWAIT 0.04\nLOOP\n");
    user.drag(Pointer::Down, &[cell(16, 0, 13), cell(16, 19, 13)]);
    user.press(&[Stroke::Tab])
        .type_text("f")
        .drag(Pointer::Down, &[cell(16, 3, 15)])
        .shortcut('z');
    user.type_text("bo")
        .drag(Pointer::Down, &[cell(16, 0, 14), cell(16, 19, 15)]);
    user.press(&[Stroke::Tab])
        .type_text("l")
        .drag(Pointer::Down, &[cell(16, 6, 10), cell(16, 9, 10)]);
    user.type_text("k").drag(Pointer::Down, &[cell(16, 1, 12)]);
    user.type_text("n")
        .press(&[Down, Enter])
        .drag(Pointer::Down, &[cell(16, 7, 9)])
        .drag(Pointer::Down, &[cell(16, 8, 9)]);
    user.send(Event::Pointer(Pointer::Move(Point::new(
        2 * 57 * 6,
        2 * 40,
    ))))
    .sees("Pencil P")
    .sees_frame("editor-map");
    let level = map(&user);
    assert_eq!(
        Vec::from_iter(level.markers.iter().map(|marker| marker.name.as_str())),
        ["HERO", "COIN", "COIN"]
    );

    user.shortcut('b').press(&[Enter]);
    let mut console = Console::new(&Cartridge::new("game", &text(&user)), 0);
    console.run_for(Duration::from_secs(1)).unwrap();
    let picture = level.picture(&drawing(&user, 0).pixels);
    assert!(picture.pixels().contains(&9));
    for (x, y) in (0..128 * 128).map(|index| (index % 128, index / 128)) {
        assert_eq!(
            console.frame().shade(x, y),
            palette::DEFAULT[usize::from(picture.pixels()[y * 512 + x])]
        );
    }
}

#[test]
fn a_first_map_and_its_tiles_are_one_undo_step_and_a_stroke_changes_only_its_rows() {
    let mut user = with_map("CLS\n");
    let before = text(&user);
    user.press(&[Down, Enter]);
    let changed = text(&user);
    assert_eq!(
        Vec::from_iter(changed.lines().filter(|line| !before.contains(line))),
        [format!("DATA \"1{}\"", ".".repeat(63))]
    );
    assert_eq!(text(user.shortcut('z').shortcut('z')), "CLS\n");
}

#[test]
fn a_selection_is_moved_with_its_markers_and_copied() {
    let mut user = with_map("");
    user.press(&[Enter])
        .type_text("k")
        .press(&[Right, Enter])
        .type_text("s");
    user.drag(Pointer::Down, &[cell(16, 0, 0), cell(16, 1, 0)])
        .type_text("m")
        .drag(Pointer::Down, &[cell(16, 0, 0), cell(16, 2, 3)]);
    user.shortcut('c').press(&[Down]).shortcut('v');
    let map = map(&user);
    assert_eq!(
        [(0, 0), (2, 3), (2, 4)].map(|(x, y)| map.cells.get(Point::new(x, y)).unwrap()),
        [0, 1, 1]
    );
    assert_eq!(map.markers[0].cell, Point::new(3, 3));
}

#[test]
fn the_middle_button_and_the_overview_scroll() {
    let mut user = with_map("");
    user.drag(Pointer::MiddleDown, &[cell(16, 15, 2), cell(16, 5, 2)])
        .drag(Pointer::Down, &[cell(16, 0, 0)]);
    assert_eq!(map(&user).cells.get(Point::new(10, 0)), Some(1));
    user.drag(Pointer::Down, &[(56 * 6 + 127, 261)])
        .drag(Pointer::Down, &[cell(16, 19, 0)]);
    assert_eq!(map(&user).cells.get(Point::new(63, 0)), Some(1));
}

#[test]
fn a_tile_gets_flags_and_is_drawn_by_itself() {
    let mut user = with_map("");
    user.press(&[Stroke::Tab; 6])
        .type_text("13d")
        .sees("tile 7")
        .type_text("4f")
        .press(&[Enter])
        .sees_frame("editor-tile");
    let sheet = drawing(&user, 0);
    assert_eq!(sheet.flags.unwrap()[7], 5);
    assert_eq!(
        sheet
            .pixels
            .pixels()
            .iter()
            .filter(|&&colour| colour == 4)
            .count(),
        64
    );
}

#[test]
fn a_terminal_paints_a_map_too_and_limits_are_named() {
    let mut user = with_map("");
    user.in_terminal()
        .shift(Right)
        .shift(Right)
        .type_text("k")
        .press(&[Right, Enter, Down])
        .sees("111h");
    user.type_text("r65 2\n")
        .sees("from 1 to 64")
        .press(&[Stroke::Escape]);
    for _ in 0..50 {
        user.press(&[Enter, Down, Enter, Up, Right]);
    }
    user.sees("at most 100 markers");
    assert_eq!(map(&user).markers.len(), 100);
}

#[test]
fn a_damaged_map_is_left_alone() {
    let listing = "ROM:\nREM MAP A\nDATA \"MAP\",0,2,1,0,0\nDATA \"1\"\n";
    let mut user = editing(listing);
    user.open_tab("Map")
        .sees("not understood")
        .press(&[Enter])
        .shortcut('k')
        .shortcut('d');
    assert_eq!(text(&user), listing);
}

fn with_sprite() -> User {
    let mut user = editing("");
    user.open_tab("Pictures").press(&[Insert, Enter]);
    user
}

#[test]
fn a_stroke_goes_on_outside_the_canvas_without_drawing_along_its_edge() {
    let mut user = with_sprite();
    user.drag(
        Pointer::Down,
        &[
            cell(40, 6, 0),
            cell(40, 9, 0),
            cell(40, 9, 4),
            cell(40, 6, 4),
        ],
    );
    let pixels = drawing(&user, 0).pixels;
    assert_eq!(
        [0, 2, 4].map(|y| pixels.get(Point::new(7, y)).unwrap()),
        [1, 0, 1]
    );
}

#[test]
fn the_right_button_picks_and_erases_and_one_colour_replaces_another() {
    let mut user = with_sprite();
    user.type_text("2")
        .drag(Pointer::Down, &[cell(40, 0, 0), cell(40, 3, 0)])
        .type_text("3");
    user.drag(Pointer::RightDown, &[cell(40, 0, 0)])
        .drag(Pointer::Down, &[cell(40, 5, 0)]);
    user.drag(Pointer::RightDown, &[cell(40, 1, 0), cell(40, 2, 0)]);
    assert_eq!(drawing(&user, 0).pixels.pixels()[..6], [2, 0, 0, 2, 0, 2]);
    user.type_text("1x").drag(Pointer::Down, &[cell(40, 0, 0)]);
    assert_eq!(drawing(&user, 0).pixels.pixels()[..6], [1, 0, 0, 1, 0, 1]);
}

#[test]
fn a_paste_keeps_the_colours() {
    let mut user = with_sprite();
    // Ink 3 of a new sprite is colour 4.
    user.type_text("3")
        .press(&[Enter])
        .shortcut('c')
        .press(&[Insert, Down, Enter])
        .shortcut('v');
    assert_eq!(drawing(&user, 1).pixels.pixels()[0], 4);
    user.type_text("p9")
        .press(&[Right, Enter])
        .shortcut('c')
        .press(&[Stroke::Left, Insert, Enter])
        .shortcut('v');
    let sprite = drawing(&user, 2);
    assert_eq!(
        [0, 1].map(|x| sprite.colour(sprite.pixels.pixels()[x])),
        [4, 9]
    );
}

#[test]
fn the_onion_skin_shows_the_frame_before() {
    let mut user = with_sprite();
    user.drag(Pointer::Down, &[cell(40, 4, 4)])
        .press(&[Insert, Enter, Up]);
    let (x, y) = cell(40, 4, 4);
    let shade = |user: &User| user.shell.frame().shade(x as usize, y as usize);
    assert_eq!(
        (shade(&user), shade(user.type_text("n"))),
        (BLACK, DARK_BLUE)
    );
}

#[test]
fn the_picker_shows_each_tiles_flags() {
    let mut user = with_map("");
    // Below the grass, where its flags SOLID and HARMFUL are shown.
    let marks = |user: &User| [356, 360].map(|x| user.shell.frame().shade(x, 89));
    assert_eq!(marks(&user), [WHITE, NIGHT]);
    assert_eq!(marks(user.type_text("12")), [NIGHT, ORANGE]);
}

#[test]
fn a_marker_looks_like_the_sprite_of_its_name_and_names_differ_in_shade() {
    let mut user = with_sprite();
    user.type_text("2f").press(&[Enter]);
    user.open_tab("Map").press(&[Insert, Enter]);
    // The first two have the same initial, and the same letters.
    for (x, name) in [(2, "BAT"), (3, "BTA"), (4, "SPRITE")] {
        user.type_text("n").press(&[Up, Enter]).type_text(name);
        user.press(&[Enter]).drag(Pointer::Down, &[cell(16, x, 2)]);
    }
    let shades = [2, 3, 4].map(|column| {
        let (x, y) = cell(16, column, 2);
        user.shell.frame().shade(x as usize - 5, y as usize - 5)
    });
    assert_eq!(shades, [GREEN, MAGENTA, palette::DEFAULT[8]]);
}
