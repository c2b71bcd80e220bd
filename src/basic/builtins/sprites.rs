//! Sprites and their collisions.

use std::ops::Range;

use super::Action::{self, Command, Number, Statement};
use super::screen::open_layer;
use super::{Arguments, Builtin, Inline, Order, row};
use crate::basic::number::{truth, whole};
use crate::basic::run_error::{RunError, RunResult};
use crate::basic::world::World;
use crate::machine::Machine;
use crate::machine::sprites::{Image, SPRITES, Sprite};

pub const TABLE: &[Builtin] = &[
    row(
        "DEF SPRITE image:0..63,bytes[,c1:0..15,c2:0..15,c3:0..15]",
        "Makes an 8x8 image from an array of 16 bytes, two bits a pixel.",
        Statement(define_image),
    ),
    row(
        "SPRITE n:0..63[,[x][,[y][,[image:0..63]]]]",
        "Shows a sprite, moves it or changes its image.",
        Command(|machine, args| {
            let sprite = named_sprite(machine, args);
            let [old_x, old_y] = sprite.position();
            let x = args.optional_number(1).unwrap_or(old_x);
            let y = args.optional_number(2).unwrap_or(old_y);
            sprite.is_visible = true;
            sprite.move_to(x, y);
            sprite.image = args.optional_byte(3).unwrap_or(sprite.image);
        }),
    )
    .evaluating(Order::Stepwise),
    row(
        "SPRITE OFF [n:0..63]",
        "Hides one sprite, or all.",
        Command(|machine, args| {
            let n = args.index(0);
            let numbers = if args.has(0) { n..n + 1 } else { 0..SPRITES };
            for sprite in &mut machine.sprites.sprites[numbers] {
                sprite.is_visible = false;
            }
        }),
    ),
    row(
        "SPRITE PALETTE n:0..63,[c1:-1..15][,[c2:-1..15][,[c3:-1..15]]]",
        "Gives a sprite colours of its own; -1 is the image's.",
        Command(|machine, args| {
            let sprite = named_sprite(machine, args);
            for (position, colour) in (1..).zip(&mut sprite.colours) {
                if args.has(position) {
                    *colour = args.colour_or_none(position);
                }
            }
        }),
    ),
    row(
        "SPRITE ZOOM n:0..63,x:0..2,y:0..2",
        "Scales each axis by 1, 2 or 4.",
        Command(|machine, args| {
            let x = args.byte(1);
            let y = args.byte(2);
            named_sprite(machine, args).zoom = [x, y];
        }),
    ),
    row(
        "SPRITE LAYER layer:0..3[,n:0..63 [TO last:0..63]]",
        "Puts all sprites, one or a range in front of a layer.",
        Command(|machine, args| {
            let layer = args.byte(0);
            for n in chosen_sprites(args) {
                machine.sprites.sprites[n].layer = layer;
            }
        }),
    ),
    row(
        "SPRITE X(n:0..63)",
        "A sprite's x.",
        Action::Inline(Inline::SpriteX),
    ),
    row(
        "SPRITE Y(n:0..63)",
        "A sprite's y.",
        Action::Inline(Inline::SpriteY),
    ),
    row(
        "SPRITE I(n:0..63)",
        "A sprite's image, or -1 while it is hidden.",
        Action::Inline(Inline::SpriteImage),
    ),
    row(
        "SPRITE HIT(n:0..63[,other:0..63 [TO last:0..63]])",
        "True if the sprite's pixels touch another's.",
        Number(|machine, args| {
            let n = args.index(0);
            let others = chosen_sprites(args);
            Ok(truth(machine.sprites.hits_sprite(n, others)))
        }),
    ),
    row(
        "HIT",
        "The sprite that SPRITE HIT last found.",
        Number(|machine, _| Ok(machine.sprites.last_hit as f32)),
    ),
    row(
        "LAYER HIT(layer:0..3,n:0..63)",
        "True if the sprite's pixels touch a colour other than 0 on the layer.",
        Number(|machine, args| {
            let layer = open_layer(&mut machine.screen, args.index(0))?;
            let n = args.index(1);
            Ok(truth(machine.sprites.hits_layer(n, layer)))
        }),
    ),
];

/// The sprite in argument 0.
fn named_sprite<'args>(machine: &'args mut Machine, args: Arguments) -> &'args mut Sprite {
    &mut machine.sprites.sprites[args.index(0)]
}

/// All sprites, or the one or the range in arguments 1 and 2.
fn chosen_sprites(args: Arguments) -> Range<usize> {
    if !args.has(1) {
        return 0..SPRITES;
    }
    let first = args.index(1);
    let last = if args.has(2) { args.index(2) } else { first };
    first..last + 1
}

fn define_image(world: &mut World, args: Arguments) -> RunResult {
    let image = args.index(0);
    let Ok(bytes) = <[f32; 16]>::try_from(args.array(1)?.list()) else {
        return Err(RunError::new(
            "Incorrect array size: an image needs 16 elements, as DIM A(15) makes",
        ));
    };
    let bytes = bytes.map(|byte| whole(byte) as u8);
    let colours = if args.has(2) {
        [args.byte(2), args.byte(3), args.byte(4)]
    } else {
        [1, 2, 3]
    };
    world
        .machine
        .sprites
        .define(image, Image::new(bytes, colours));
    Ok(())
}
