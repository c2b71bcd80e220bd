//! Tells whether a view has changed, in a small share of the time that drawing it takes.

use std::hash::{BuildHasher, Hash, Hasher};

use foldhash::quality::FixedState;

use crate::shell::ui::view::{Content, Niche};
use crate::shell::ui::{Art, Surface, View};

/// Differs for views that would be drawn differently in pixels.
pub fn fingerprint(view: &View, surface: Surface) -> u64 {
    let mut hasher = FixedState::default().build_hasher();
    (surface, &view.page, view.is_dimmed, &view.overlays).hash(&mut hasher);
    for (area, art) in &view.art {
        (area, std::mem::discriminant(art)).hash(&mut hasher);
        match art {
            Art::Picture(frame) => frame.contents().hash(&mut hasher),
            Art::Game(game) => game.frame.contents().hash(&mut hasher),
            Art::Dots(dots) => dots.hash(&mut hasher),
            Art::Logo => {}
            Art::Niche(Niche {
                index,
                content,
                is_selected,
            }) => {
                let cartridge = match content {
                    Content::Empty => None,
                    Content::Cartridge(cover) => Some(cover.map(|cover| cover.contents())),
                };
                (index, cartridge, is_selected).hash(&mut hasher);
            }
        }
    }
    hasher.finish()
}
