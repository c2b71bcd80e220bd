//! Choosing the name of a marker, and how a marker of that name looks.

use super::Action;
use crate::cartridge::assets::map::{Marker, TILE_SIDE};
use crate::cartridge::assets::{Assets, Content, Kind};
use crate::graphics::colours::{CYAN, GREEN, MAGENTA, ORANGE, RED, YELLOW, ink_on};
use crate::graphics::font;
use crate::machine::bitmap::{Bitmap, Rect};
use crate::machine::frame::Frame;
use crate::machine::palette::Shade;
use crate::shell::screens::dialogs::{Menu, Prompt};

pub const USUAL_NAMES: [&str; 3] = ["HERO", "COIN", "ENEMY"];
const SHADES: [Shade; 6] = [CYAN, YELLOW, RED, GREEN, MAGENTA, ORANGE];

/// The result of the dialogs for a marker's name.
pub struct MarkerName(pub String);

/// The usual names, and then the others that the program's maps use.
fn names(assets: &Assets) -> Vec<&str> {
    let mut names = Vec::from(USUAL_NAMES);
    for asset in &assets.all {
        if let Ok(Content::Map(map)) = &asset.content {
            for marker in &map.markers {
                if !names.contains(&marker.name.as_str()) {
                    names.push(&marker.name);
                }
            }
        }
    }
    names
}

pub fn menu(assets: &Assets) -> Menu {
    let mut menu = Menu::new("The name of new markers");
    for name in names(assets) {
        menu.add(name, "", MarkerName(name.into()));
    }
    menu.add("Another name", "", Action::OtherMarkerName);
    menu
}

pub fn prompt() -> Prompt {
    Prompt::new("The name of new markers:", "", |name, _| {
        let name = name.to_ascii_uppercase();
        Marker::check_name(&name)
            .map(|()| MarkerName(name))
            .map_err(String::from)
    })
}

/// How the markers of a program look.
pub struct Looks<'a> {
    assets: &'a Assets,
    names: Vec<&'a str>,
}

impl<'a> Looks<'a> {
    pub fn of(assets: &'a Assets) -> Self {
        Self {
            assets,
            names: names(assets),
        }
    }

    /// Names take the shades in turn, so that BEE and BEETLE can be told apart.
    pub fn shade(&self, name: &str) -> Shade {
        let index = self.names.iter().position(|other| *other == name);
        SHADES[index.unwrap_or(0) % SHADES.len()]
    }

    /// Draws the sprite that has the marker's name, such as BEE1 for BEE, or else its initial.
    pub fn draw(&self, name: &str, cell: Rect, pixels: &mut Bitmap) {
        let (side, shade) = (cell.width(), self.shade(name));
        let mut sprites = self.assets.all.iter().filter(|asset| {
            asset.kind == Kind::Sprite && (asset.name == name || asset.family() == name)
        });
        if side >= TILE_SIDE as i64
            && let Some(sprite) = sprites.find_map(|asset| asset.drawing())
        {
            let palette = self.assets.palette_of(sprite);
            let inks =
                Frame::from_shades(sprite.pixels.clone()).resized(side as usize, side as usize);
            pixels.outline(cell, shade);
            return pixels.blend(&inks, cell.corner(), cell, |under, ink| match ink {
                0 => under,
                _ => palette[usize::from(sprite.colour(ink))],
            });
        }
        let badge = side.min(12);
        let corner = cell.corner().moved((side - badge) / 2, (side - badge) / 2);
        pixels.fill(Rect::at(corner, badge, badge), shade);
        if side >= 8 {
            let place = corner.moved((badge - 5) / 2, (badge - 9) / 2);
            font::write(pixels, place, &name[..1], ink_on(shade));
        }
    }
}
