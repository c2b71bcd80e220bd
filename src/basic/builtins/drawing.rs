//! Shapes, copies and text on the current layer.

use super::Action::{Command, Drawing, Number, Statement, Syntax};
use super::{Arguments, Builtin, Order, row};
use crate::basic::fault::{Fault, Outcome};
use crate::basic::vm::World;
use crate::machine::Machine;
use crate::machine::bitmap::{Bitmap, Point, Rect};
use crate::machine::font::FONTS;
use crate::machine::palette::Colour;
use crate::machine::screen::Screen;
use crate::machine::text::OUTLINES;

pub const SHAPES: &[Builtin] = &[
    row(
        "COLOR [pen:0..15][,[background:0..15][,[border:0..15]]]",
        "Chooses the layer's colours.",
        Drawing(|layer, a| {
            layer.pen = a.optional_byte(0).unwrap_or(layer.pen);
            layer.background = a.optional_byte(1).unwrap_or(layer.background);
            layer.border = a.optional_byte(2).unwrap_or(layer.border);
        }),
    ),
    row(
        "CLS [colour:0..15]",
        "Fills the layer, by default with its background, and homes the cursor.",
        Drawing(|layer, a| {
            layer
                .bitmap
                .clear(a.optional_byte(0).unwrap_or(layer.background));
            layer.cursor = Point::default();
        }),
    ),
    row(
        "PLOT x,y",
        "Sets a pixel.",
        Drawing(|layer, a| layer.bitmap.plot(a.point(0), layer.pen)),
    ),
    row(
        "POINT(x,y)",
        "A pixel's colour, or -1 outside the layer.",
        Number(|machine, a| {
            Ok(machine.screen.layer().map_or(0.0, |layer| {
                layer.bitmap.get(a.point(0)).map_or(-1.0, f32::from)
            }))
        }),
    ),
    row(
        "LINE x1,y1 TO x2,y2",
        "Draws a line.",
        Drawing(|layer, a| layer.bitmap.line(a.point(0), a.point(2), layer.pen)),
    ),
    row(
        "BOX x1,y1 TO x2,y2",
        "Draws the outline of a rectangle.",
        Drawing(|layer, a| layer.bitmap.outline(a.area(0), layer.pen)),
    ),
    row(
        "BAR x1,y1 TO x2,y2",
        "Draws a filled rectangle.",
        Drawing(|layer, a| layer.bitmap.fill(a.area(0), layer.pen)),
    ),
    row(
        "CIRCLE x,y,radius[,ignored] [PAINT]",
        "Draws a circle, filled with PAINT.",
        Drawing(|layer, a| {
            layer
                .bitmap
                .circle(a.point(0), a.whole(2), a.has(4), layer.pen);
        }),
    ),
    row(
        "PAINT x,y",
        "Fills the area of one colour around a pixel.",
        Drawing(|layer, a| layer.bitmap.flood(a.point(0), layer.pen)),
    ),
    row(
        "SCROLL x1,y1 TO x2,y2,dx,dy [CLEAR]",
        "Moves an area's content. With CLEAR the background comes in.",
        Drawing(|layer, a| {
            layer.bitmap.scroll(
                a.area(0),
                a.whole(4),
                a.whole(5),
                a.has(6).then_some(layer.background),
            );
        }),
    ),
    row(
        "GET BLOCK n:0..63,x1,y1 TO x2,y2",
        "Copies an area into a block.",
        Statement(|world, a| {
            get(&mut world.machine.screen, a.area(1), |screen, picture| {
                screen.blocks[a.index(0)] = picture
            })
        }),
    ),
    row(
        "PUT BLOCK n:0..63,x,y[,mask:0..1]",
        "Draws a block; with mask 1, without its colour 0.",
        Command(|machine, a| {
            let Screen {
                layers,
                current,
                blocks,
                ..
            } = &mut machine.screen;
            if let Some(layer) = current.and_then(|number| layers[number].as_mut()) {
                layer.bitmap.draw(
                    &blocks[a.index(0)],
                    a.point(1),
                    (a.index(3) == 1).then_some(0),
                );
            }
        }),
    ),
    row(
        "GET x1,y1 TO x2,y2",
        "Copies an area into the buffer of PUT.",
        Statement(|world, a| {
            get(&mut world.machine.screen, a.area(0), |screen, picture| {
                screen.sheet.store(&picture)
            })
        }),
    ),
    row(
        "PUT x,y[,skipped:-1..15]",
        "Draws what GET copied, without the skipped colour.",
        Command(|machine, a| {
            put(
                machine,
                a.point(0),
                Rect::at(Point::default(), 0, 0),
                a.colour_or_none(2),
            );
        }),
    ),
    row(
        "PUT x,y,left:0..511,top:0..511,width:0..512,height:0..512[,skipped:-1..15]",
        "Draws a part of what GET copied.",
        Command(|machine, a| {
            put(
                machine,
                a.point(0),
                Rect::at(a.point(2), a.whole(4), a.whole(5)),
                a.colour_or_none(6),
            );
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
        Drawing(|layer, a| layer.font = &FONTS[a.index(0)]),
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
        Number(|machine, a| {
            Ok(machine
                .screen
                .layer()
                .map_or(0, |layer| layer.font.width(a.text(0))) as f32)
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

fn get(screen: &mut Screen, area: Rect, store: impl FnOnce(&mut Screen, Bitmap)) -> Outcome {
    let Some(layer) = screen.layer() else {
        return Ok(());
    };
    if area.overlap(layer.bitmap.bounds()) != Some(area) {
        return Err(Fault::invalid_parameter("a corner lies outside the layer"));
    }
    let picture = layer.bitmap.copy(area);
    store(screen, picture);
    Ok(())
}

fn put(machine: &mut Machine, at: Point, part: Rect, skipped: Option<Colour>) {
    let Screen {
        layers,
        current,
        sheet,
        ..
    } = &mut machine.screen;
    if let Some(layer) = current.and_then(|number| layers[number].as_mut()) {
        sheet.put(&mut layer.bitmap, at, part, skipped);
    }
}

fn text(world: &mut World, a: Arguments) -> Outcome {
    let Some(layer) = world.machine.screen.layer() else {
        return Ok(());
    };
    let outline = OUTLINES[a.index(4)];
    if layer.clears_behind_text && !outline.is_empty() {
        return Err(Fault::new("Outline not possible after TEXT CLEAR ON"));
    }
    let shift = (layer.font.width(a.text(2)) - 2) * a.whole(3) / 2;
    layer.draw_text(a.point(0).moved(-shift, 0), a.text(2), outline);
    Ok(())
}
