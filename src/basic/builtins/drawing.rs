//! Shapes, copies and text on the current layer.

use super::Action::{Command, Drawing, Number, Pen, Statement, Syntax};
use super::{Arguments, Builtin, Order, row};
use crate::basic::number::truth;
use crate::basic::run_error::{RunError, RunResult};
use crate::basic::world::World;
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::machine::font::FONTS;
use crate::machine::screen::Screen;
use crate::machine::text::OUTLINES;

/// The condition behind [`Order::OnlyWithLayer`]. It is in no table, so no program can name it.
pub static HAS_LAYER: Builtin = row(
    "",
    "True if there is a current layer.",
    Number(|machine, _| Ok(truth(machine.screen.layer().is_some()))),
);

pub const SHAPES: &[Builtin] = &[
    row(
        "COLOR [pen:0..15][,[background:0..15][,[border:0..15]]]",
        "Chooses the layer's colours.",
        Drawing(|layer, args| {
            layer.pen = args.optional_byte(0).unwrap_or(layer.pen);
            layer.background = args.optional_byte(1).unwrap_or(layer.background);
            layer.border = args.optional_byte(2).unwrap_or(layer.border);
        }),
    ),
    row(
        "CLS [colour:0..15]",
        "Fills the layer, by default with its background, and homes the cursor.",
        Drawing(|layer, args| {
            let colour = args.optional_byte(0).unwrap_or(layer.background);
            layer.canvas().clear(colour);
            layer.cursor = Point::default();
        }),
    ),
    row(
        "PLOT x,y",
        "Sets a pixel.",
        Pen(|canvas, pen, args| canvas.plot(args.point(0), pen)),
    ),
    row(
        "POINT(x,y)",
        "A pixel's colour, or -1 outside the layer.",
        Number(|machine, args| {
            let at = args.point(0);
            let Some(layer) = machine.screen.layer() else {
                return Ok(0.0);
            };
            Ok(layer.bitmap.get(at).map_or(-1.0, f32::from))
        }),
    ),
    row(
        "LINE x1,y1 TO x2,y2",
        "Draws a line.",
        Pen(|canvas, pen, args| {
            let from = args.point(0);
            let to = args.point(2);
            canvas.line(from, to, pen);
        }),
    ),
    row(
        "BOX x1,y1 TO x2,y2",
        "Draws the outline of a rectangle.",
        Pen(|canvas, pen, args| canvas.outline(args.area(0), pen)),
    ),
    row(
        "BAR x1,y1 TO x2,y2",
        "Draws a filled rectangle.",
        Pen(|canvas, pen, args| canvas.fill(args.area(0), pen)),
    ),
    row(
        "CIRCLE x,y,radius[,ignored] [PAINT]",
        "Draws a circle, filled with PAINT.",
        Pen(|canvas, pen, args| {
            if args.number(2).is_nan() {
                return;
            }
            let centre = args.point(0);
            let radius = args.whole(2);
            let paint = args.has(4);
            canvas.circle(centre, radius, paint, pen);
        }),
    ),
    row(
        "PAINT x,y",
        "Fills the area of one colour around a pixel.",
        Pen(|canvas, pen, args| canvas.flood(args.point(0), pen)),
    ),
    row(
        "SCROLL x1,y1 TO x2,y2,dx,dy [CLEAR]",
        "Moves an area's content. With CLEAR the background comes in.",
        Drawing(|layer, args| {
            let area = args.area(0);
            let dx = args.whole(4);
            let dy = args.whole(5);
            let clear = args.has(6);
            let fill = clear.then_some(layer.background);
            layer.canvas().scroll(area, dx, dy, fill);
        }),
    ),
    row(
        "GET BLOCK n:0..63,x1,y1 TO x2,y2",
        "Copies an area into a block.",
        Statement(|world, args| {
            let n = args.index(0);
            let area = args.area(1);
            let screen = &mut world.machine.screen;
            if let Some(picture) = get(screen, area)? {
                screen.blocks[n] = picture;
            }
            Ok(())
        }),
    )
    .evaluating(Order::OnlyWithLayer),
    row(
        "PUT BLOCK n:0..63,x,y[,mask:0..1]",
        "Draws a block; with mask 1, without its colour 0.",
        Command(|machine, args| {
            let n = args.index(0);
            let at = args.point(1);
            let mask = args.is_on(3);
            machine.screen.put_block(n, at, mask.then_some(0));
        }),
    ),
    row(
        "GET x1,y1 TO x2,y2",
        "Copies an area into the buffer of PUT.",
        Statement(|world, args| {
            let area = args.area(0);
            let screen = &mut world.machine.screen;
            if let Some(picture) = get(screen, area)? {
                screen.get_buffer.store(&picture);
            }
            Ok(())
        }),
    )
    .evaluating(Order::OnlyWithLayer),
    row(
        "PUT x,y[,skipped:-1..15]",
        "Draws what GET copied, without the skipped colour.",
        Command(|machine, args| {
            let at = args.point(0);
            let skipped = args.colour_or_none(2);
            // A part with no size stands for all that GET copied.
            let part = Rect::at(Point::default(), 0, 0);
            machine.screen.put(at, part, skipped);
        }),
    ),
    row(
        "PUT x,y,left:0..511,top:0..511,width:0..512,height:0..512[,skipped:-1..15]",
        "Draws a part of what GET copied.",
        Command(|machine, args| {
            let at = args.point(0);
            let left_top = args.point(2);
            let width = args.whole(4);
            let height = args.whole(5);
            let skipped = args.colour_or_none(6);
            let part = Rect::at(left_top, width, height);
            machine.screen.put(at, part, skipped);
        }),
    )
    .evaluating(Order::Ahead { argument: 6, of: 2 }),
];

pub const TEXT: &[Builtin] = &[
    row(
        "PRINT [value[;]]",
        "Writes at the cursor, wrapping and scrolling. A ; keeps the line open.",
        Syntax,
    ),
    row(
        "FONT n:0..3",
        "Chooses the font: 0 small, 1 small and even, 2 large, 3 large and even.",
        Drawing(|layer, args| layer.font = &FONTS[args.index(0)]),
    ),
    row(
        "TEXT x,y,s$[,align:0..2[,outline:0..3]]",
        "Writes at a place, aligned left (0), centred (1) or right (2).",
        Statement(text),
    )
    .evaluating(Order::Ahead { argument: 2, of: 0 }),
    row(
        "TEXT WIDTH(s$)",
        "The text's width in pixels.",
        Number(|machine, args| {
            let s = &args.text(0).flat();
            let Some(layer) = machine.screen.layer() else {
                return Ok(0.0);
            };
            Ok(layer.font.width(s) as f32)
        }),
    ),
    row(
        "TEXT CLEAR ON",
        "Makes TEXT paint the background behind its glyphs.",
        Drawing(|layer, _| layer.clears_behind_text = true),
    ),
    row(
        "TEXT CLEAR OFF",
        "Makes TEXT leave what is behind its glyphs.",
        Drawing(|layer, _| layer.clears_behind_text = false),
    ),
];

/// A copy of an area of the current layer, if there is one.
fn get(screen: &mut Screen, area: Rect) -> RunResult<Option<Bitmap>> {
    let Some(layer) = screen.layer() else {
        return Ok(None);
    };
    if area.overlap(layer.bitmap.bounds()) != Some(area) {
        return Err(RunError::invalid_parameter(
            "a corner lies outside the layer",
        ));
    }
    Ok(Some(layer.bitmap.copy(area)))
}

fn text(world: &mut World, args: Arguments) -> RunResult {
    let Some(layer) = world.machine.screen.layer() else {
        return Ok(());
    };
    let at = args.point(0);
    let s = &args.text(2).flat();
    let align = args.whole(3);
    let outline = OUTLINES[args.index(4)];
    if layer.clears_behind_text && !outline.is_empty() {
        return Err(RunError::new("Outline not possible after TEXT CLEAR ON"));
    }
    let shift = (layer.font.width(s) - 2) * align / 2;
    layer.draw_text(at.moved(-shift, 0), s, outline);
    Ok(())
}
