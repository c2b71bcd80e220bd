//! Importing a PNG in the editor.

use super::User;
use super::assets::{run, text};
use super::editor::editing;
use crate::capture::png::Picture;
use crate::cartridge::assets::{Assets, Content};
use crate::machine::palette::rgb;
use crate::shell::input::Stroke::{Character, Down, Enter};
use crate::shell::input::{Event, Press};
use crate::store::WriteMode;

const WITH_ART: &str =
    "ROM:\nASSETS:\nREM PICTURE FLAG\nDATA \"PICTURE\",0,1,1\nDATA \"4\"\nDATA \"END\",0\n";

fn drop_png(user: &mut User, width: usize, height: usize, shade: fn(usize, usize) -> u8) {
    let picture = Picture::from_fn(width, height, |x, y| rgb(shade(x, y)));
    let path = user.write("art.png", picture.to_png());
    user.send(Event::FileDropped(path));
}

#[test]
fn a_picture_becomes_what_is_chosen_in_one_undo_step() {
    let kinds = ["PICTURE", "SPRITE SPRITE", "TILES", "TILES MAP"];
    for (index, kinds) in kinds.into_iter().enumerate() {
        let mut user = editing("X=1\n");
        drop_png(&mut user, 24, 8, |x, _| if x % 16 < 4 { 7 } else { 0 });
        user.sees("2 sprites")
            .press(&vec![Down; index])
            .press(&[Enter]);
        let assets = Assets::of(&text(&user));
        let words = Vec::from_iter(assets.all.iter().map(|asset| asset.kind.word()));
        assert_eq!(words.join(" "), format!("PALETTE {kinds}"));
        assert_eq!(text(user.shortcut('z')), "X=1\n");
    }
}

#[test]
fn a_level_is_drawn_with_its_own_sheet_in_the_games_palette() {
    let mut user = editing(&format!("MAP=LEVEL1\nGOSUB DRAW_MAP\n{WITH_ART}"));
    drop_png(&mut user, 256, 8, |x, _| if x % 16 < 8 { 47 } else { 8 });
    user.sees("Imported, but").sees("palette").press(&[Enter]);
    let listing = text(&user);
    let assets = Assets::of(&listing);
    assert!(assets.palette_asset().is_none());
    assert!(matches!(&assets.all[2].content, Ok(Content::Map(map)) if map.tiles == 1));
    assert_eq!([0, 8].map(|x| run(&listing).frame().shade(x, 0)), [63, 8]);
}

#[test]
fn a_picture_that_fits_nothing_is_refused() {
    let mut user = editing(WITH_ART);
    drop_png(&mut user, 600, 8, |_, _| 1);
    assert_eq!(text(user.sees("limit is 512")), WITH_ART);
}

#[test]
fn a_key_asks_for_the_path() {
    let mut user = editing("X=1\n");
    let path = user.data.folders.current.join("my art.png");
    let png = Picture::from_fn(9, 9, |_, _| rgb(48)).to_png();
    user.data
        .files
        .write(&path, &png, WriteMode::Replace)
        .unwrap();
    user.send(Event::Press(Press {
        alt: true,
        ..Press::plain(Character('i'))
    }))
    .send(Event::Paste("'my art.png' ".into()))
    .press(&[Enter]);
    assert!(text(&user).contains("REM PICTURE PICTURE1"));
}
