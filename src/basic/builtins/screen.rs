//! The display, its palettes and its layers.

use super::Action::{Command, Number, Statement};
use super::{Arguments, Builtin, row};
use crate::basic::fault::{Fault, Outcome};
use crate::basic::vm::World;
use crate::machine::bitmap::{Point, Rect};
use crate::machine::layer::Layer;
use crate::machine::palette;
use crate::machine::screen::Screen;

pub const TABLE: &[Builtin] = &[
    row(
        "DISPLAY mode:0..4 [SHARED]",
        "Makes the screen 8, 16, 32, 64 or 128 pixels wide and closes all layers.",
        Command(|machine, a| {
            machine.screen.set_display(8 << a.index(0), a.has(1));
        }),
    ),
    row(
        "PALETTE colour:0..15,value:0..63",
        "Sets a colour to 16*red + 4*green + blue, each 0 to 3.",
        Command(|machine, a| {
            if let Some(palette) = machine.screen.palette() {
                palette[a.index(0)] = a.byte(1);
            }
        }),
    ),
    row(
        "PALETTE CLEAR",
        "Brings back the default colours.",
        Command(|machine, _| {
            if let Some(palette) = machine.screen.palette() {
                *palette = palette::DEFAULT;
            }
        }),
    ),
    row(
        "PALETTE(colour:0..15)",
        "A colour's value.",
        Number(|machine, a| {
            Ok(machine
                .screen
                .palette()
                .map_or(0, |palette| palette[a.index(0)])
                .into())
        }),
    ),
    row(
        "LAYER OPEN n:0..3,width:1..512,height:1..512,transparent:0..1",
        "Makes a new layer and draws on it from now on.",
        Command(|machine, a| {
            machine.screen.open(
                a.index(0),
                Layer::new(a.index(1), a.index(2), a.index(3) == 1),
            );
        }),
    ),
    row(
        "LAYER n:0..3",
        "Draws on this layer from now on.",
        Statement(|world, a| {
            named_layer(world, a)?;
            world.machine.screen.current = Some(a.index(0));
            Ok(())
        }),
    ),
    row(
        "LAYER CLOSE n:0..3",
        "Deletes a layer.",
        Statement(|world, a| {
            named_layer(world, a)?;
            world.machine.screen.close(a.index(0));
            Ok(())
        }),
    ),
    row(
        "LAYER ON n:0..3",
        "Shows a layer.",
        Statement(|world, a| named_layer(world, a).map(|layer| layer.is_visible = true)),
    ),
    row(
        "LAYER OFF n:0..3",
        "Hides a layer.",
        Statement(|world, a| named_layer(world, a).map(|layer| layer.is_visible = false)),
    ),
    row(
        "LAYER DISPLAY n:0..3[,[x][,[y][,[width:0..512][,[height:0..512]]]]]",
        "Places the layer's window on the screen.",
        Statement(|world, a| {
            let window = &mut named_layer(world, a)?.window;
            let (width, height) = (
                a.optional_whole(3).unwrap_or(window.width()),
                a.optional_whole(4).unwrap_or(window.height()),
            );
            *window = Rect::at(updated(window.corner(), a), width, height);
            Ok(())
        }),
    ),
    row(
        "LAYER OFFSET n:0..3[,[x][,[y]]]",
        "Chooses the layer pixel at its window's corner, which scrolls it.",
        Statement(|world, a| {
            named_layer(world, a).map(|layer| layer.offset = updated(layer.offset, a))
        }),
    ),
];

/// The point with whichever of arguments 1 and 2 were given.
fn updated(point: Point, a: Arguments) -> Point {
    Point::new(
        a.optional_whole(1).unwrap_or(point.x),
        a.optional_whole(2).unwrap_or(point.y),
    )
}

fn named_layer<'a>(world: &'a mut World, a: Arguments) -> Outcome<&'a mut Layer> {
    open_layer(&mut world.machine.screen, a.index(0))
}

pub fn open_layer(screen: &mut Screen, number: usize) -> Outcome<&mut Layer> {
    screen.layers[number].as_mut().ok_or_else(|| {
        Fault::new(format!(
            "Layer not opened: layer {number} needs a LAYER OPEN first"
        ))
    })
}
