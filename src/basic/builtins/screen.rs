//! The display, its palettes and its layers.

use super::Action::{Command, Number, Statement};
use super::{Arguments, Builtin, row};
use crate::basic::run_error::{RunError, RunResult};
use crate::basic::world::World;
use crate::machine::bitmap::{Point, Rect};
use crate::machine::layer::Layer;
use crate::machine::palette;
use crate::machine::screen::Screen;

pub const TABLE: &[Builtin] = &[
    row(
        "DISPLAY mode:0..4 [SHARED]",
        "Makes the screen 8, 16, 32, 64 or 128 pixels wide and closes all layers.",
        Command(|machine, args| {
            let mode = args.index(0);
            let shared = args.has(1);
            machine.screen.set_display(8 << mode, shared);
        }),
    ),
    row(
        "PALETTE colour:0..15,value:0..63",
        "Sets a colour to 16*red + 4*green + blue, each 0 to 3.",
        Command(|machine, args| {
            let colour = args.index(0);
            let value = args.byte(1);
            if let Some(palette) = machine.screen.palette() {
                palette[colour] = value;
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
        Number(|machine, args| {
            let colour = args.index(0);
            let palette = machine.screen.palette();
            Ok(palette.map_or(0.0, |palette| palette[colour].into()))
        }),
    ),
    row(
        "LAYER OPEN n:0..3,width:1..512,height:1..512,transparent:0..1",
        "Makes a new layer and draws on it from now on.",
        Command(|machine, args| {
            let n = args.index(0);
            let width = args.index(1);
            let height = args.index(2);
            let transparent = args.is_on(3);
            let layer = Layer::new(width, height, transparent);
            machine.screen.open(n, layer);
        }),
    ),
    row(
        "LAYER n:0..3",
        "Draws on this layer from now on.",
        Statement(|world, args| {
            let n = args.index(0);
            open_layer(&mut world.machine.screen, n)?;
            world.machine.screen.current = Some(n);
            Ok(())
        }),
    ),
    row(
        "LAYER CLOSE n:0..3",
        "Deletes a layer.",
        Statement(|world, args| {
            let n = args.index(0);
            open_layer(&mut world.machine.screen, n)?;
            world.machine.screen.close(n);
            Ok(())
        }),
    ),
    row(
        "LAYER ON n:0..3",
        "Shows a layer.",
        Statement(|world, args| {
            named_layer(world, args)?.is_visible = true;
            Ok(())
        }),
    ),
    row(
        "LAYER OFF n:0..3",
        "Hides a layer.",
        Statement(|world, args| {
            named_layer(world, args)?.is_visible = false;
            Ok(())
        }),
    ),
    row(
        "LAYER DISPLAY n:0..3[,[x][,[y][,[width:0..512][,[height:0..512]]]]]",
        "Places the layer's window on the screen.",
        Statement(|world, args| {
            let window = &mut named_layer(world, args)?.window;
            let width = args.optional_whole(3).unwrap_or(window.width());
            let height = args.optional_whole(4).unwrap_or(window.height());
            *window = Rect::at(with_given_coordinates(window.corner(), args), width, height);
            Ok(())
        }),
    ),
    row(
        "LAYER OFFSET n:0..3[,[x][,[y]]]",
        "Chooses the layer pixel at its window's corner, which scrolls it.",
        Statement(|world, args| {
            let layer = named_layer(world, args)?;
            layer.offset = with_given_coordinates(layer.offset, args);
            Ok(())
        }),
    ),
];

/// `point`, with x and y replaced by arguments 1 and 2 where those were given.
fn with_given_coordinates(point: Point, args: Arguments) -> Point {
    let x = args.optional_whole(1).unwrap_or(point.x);
    let y = args.optional_whole(2).unwrap_or(point.y);
    Point::new(x, y)
}

/// The layer in argument 0, which must be open.
fn named_layer<'args>(world: &'args mut World, args: Arguments) -> RunResult<&'args mut Layer> {
    open_layer(&mut world.machine.screen, args.index(0))
}

/// The layer with that number, or the error that it is not open.
pub fn open_layer(screen: &mut Screen, number: usize) -> RunResult<&mut Layer> {
    screen.layers[number].as_mut().ok_or_else(|| {
        RunError::new(format!(
            "Layer not opened: layer {number} needs a LAYER OPEN first"
        ))
    })
}
