//! Choosing a sprite's colours, and the shades of the palette.

use super::{Action, Pictures};
use crate::cartridge::assets::{Asset, Assets, Content, Drawing};
use crate::shell::screen::{Context, Next};
use crate::shell::screens::dialogs::Swatches;
use crate::shell::screens::editor::manuscript::Manuscript;

/// What the open choice of colours is for.
pub enum Mixing {
    SpriteColour,
    Shade,
}

impl Pictures {
    /// A picture's inks are the palette's colours themselves, so for those it is always a shade.
    pub(super) fn mix(
        &mut self,
        action: Action,
        drawing: &Drawing,
        assets: &Assets,
        context: &mut Context,
    ) -> Next {
        let palette = assets.palette_of(drawing);
        let colour = usize::from(drawing.colour(self.ink));
        if action == Action::Colour && drawing.colours.is_some() && self.ink > 0 {
            self.mixing = Some(Mixing::SpriteColour);
            return Next::open(Swatches {
                title: format!("The colour of ink {}", self.ink),
                shades: palette.into(),
                selected: colour,
            });
        }
        if drawing.shades.is_some() {
            context.notify(
                "This program sets its palette in its own way, so change that in the code.",
            );
            return Next::Stay;
        }
        self.mixing = Some(Mixing::Shade);
        Next::open(Swatches {
            title: format!("The shade of colour {colour}"),
            shades: (0..64).collect(),
            selected: palette[colour].into(),
        })
    }

    pub(super) fn finish_mixing(
        &mut self,
        choice: u8,
        asset: &Asset,
        manuscript: &mut Manuscript,
        context: &mut Context,
    ) {
        let Some(mut drawing) = asset.drawing().cloned() else {
            return;
        };
        match (self.mixing.take(), &mut drawing.colours) {
            (Some(Mixing::SpriteColour), Some(colours)) => {
                colours[usize::from(self.ink)] = choice;
                manuscript.change(asset, &Content::Drawing(drawing), context);
            }
            (Some(Mixing::Shade), _) => {
                let mut shades = manuscript.assets.palette_of(&drawing);
                if std::mem::replace(&mut shades[usize::from(drawing.colour(self.ink))], choice)
                    != choice
                {
                    set_palette(&Content::Palette(shades), manuscript, context);
                }
            }
            _ => {}
        }
    }
}

fn set_palette(palette: &Content, manuscript: &mut Manuscript, context: &mut Context) {
    if let Some(asset) = manuscript.assets.palette_asset().cloned() {
        return manuscript.change(&asset, palette, context);
    }
    let added = manuscript
        .assets
        .added(palette, "COLOURS", manuscript.buffer.text());
    context.notify("The program has a palette of its own now. Ctrl+B writes what loads it.");
    manuscript.apply(added.map(|(edit, _)| Some(edit)), context);
}
