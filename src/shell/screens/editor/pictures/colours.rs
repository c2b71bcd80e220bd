//! Choosing a sprite's colours, and the shades of the palette.

use super::{Action, Pictures};
use crate::cartridge::assets::{Asset, Assets, Content, Drawing};
use crate::shell::screen::{Context, Next};
use crate::shell::screens::dialogs::Swatches;
use crate::shell::screens::editor::program::OpenProgram;

/// The result of a dialog of swatches, which applies to the current ink.
#[derive(Clone, Copy)]
pub enum Recolour {
    /// A sprite's ink gets this colour of the palette.
    Colour(u8),
    /// The ink's colour gets this shade, everywhere in the program.
    Shade(u8),
}

impl Pictures {
    /// A picture's inks are the palette's colours themselves, so for them the choice is a shade.
    pub(super) fn choose_colour(
        &self,
        action: Action,
        drawing: &Drawing,
        assets: &Assets,
        context: &mut Context,
    ) -> Next {
        let palette = assets.palette_of(drawing);
        let colour = drawing.colour(self.canvas.ink);
        if action == Action::Colour && drawing.colours.is_some() && self.canvas.ink > 0 {
            let title = format!("The colour of ink {}", self.canvas.ink);
            return Next::open(Swatches::new(
                title,
                palette.into(),
                colour,
                Recolour::Colour,
            ));
        }
        if drawing.shades.is_some() {
            context.notify(
                "This program sets its palette in its own way, so change that in the code.",
            );
            return Next::Stay;
        }
        let title = format!("The shade of colour {colour}");
        Next::open(Swatches::new(
            title,
            (0..64).collect(),
            palette[usize::from(colour)],
            Recolour::Shade,
        ))
    }

    pub(super) fn recolour(
        &self,
        choice: Recolour,
        asset: &Asset,
        program: &mut OpenProgram,
        context: &mut Context,
    ) {
        let Some(mut drawing) = asset.drawing().cloned() else {
            return;
        };
        match (choice, &mut drawing.colours) {
            (Recolour::Colour(colour), Some(colours)) => {
                colours[usize::from(self.canvas.ink)] = colour;
                program.change(asset, &Content::Drawing(drawing), context);
            }
            (Recolour::Colour(_), None) => {}
            (Recolour::Shade(shade), _) => {
                let mut shades = program.assets.palette_of(&drawing);
                if std::mem::replace(
                    &mut shades[usize::from(drawing.colour(self.canvas.ink))],
                    shade,
                ) != shade
                {
                    set_palette(&Content::Palette(shades), program, context);
                }
            }
        }
    }
}

fn set_palette(palette: &Content, program: &mut OpenProgram, context: &mut Context) {
    if let Some(asset) = program.assets.palette_asset().cloned() {
        program.change(&asset, palette, context);
    } else if program.add(palette, "COLOURS", context).is_some() {
        context.notify("The program has a palette of its own now. Ctrl+B writes what loads it.");
    }
}
