//! Sprites and their collisions.

use std::ops::Range;

use super::Action::{Command, Number, Statement};
use super::screen::open_layer;
use super::{Arguments, Builtin, Order, row};
use crate::basic::fault::{Fault, Outcome};
use crate::basic::number::{truth, whole};
use crate::basic::vm::World;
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
        Command(|machine, a| {
            let sprite = named_sprite(machine, a);
            let [x, y] = sprite.position();
            sprite.is_visible = true;
            sprite.move_to(
                a.optional_number(1).unwrap_or(x),
                a.optional_number(2).unwrap_or(y),
            );
            sprite.image = a.optional_byte(3).unwrap_or(sprite.image);
        }),
    )
    .evaluating(Order::Stepwise),
    row(
        "SPRITE OFF [n:0..63]",
        "Hides one sprite, or all.",
        Command(|machine, a| {
            let numbers = if a.has(0) {
                a.index(0)..a.index(0) + 1
            } else {
                0..SPRITES
            };
            numbers.for_each(|number| machine.sprites.sprites[number].is_visible = false);
        }),
    ),
    row(
        "SPRITE PALETTE n:0..63,[c1:-1..15][,[c2:-1..15][,[c3:-1..15]]]",
        "Gives a sprite colours of its own; -1 is the image's.",
        Command(|machine, a| {
            for position in (1..=3).filter(|&position| a.has(position)) {
                named_sprite(machine, a).colours[position - 1] = a.colour_or_none(position);
            }
        }),
    ),
    row(
        "SPRITE ZOOM n:0..63,x:0..2,y:0..2",
        "Scales each axis by 1, 2 or 4.",
        Command(|machine, a| named_sprite(machine, a).zoom = [a.byte(1), a.byte(2)]),
    ),
    row(
        "SPRITE LAYER layer:0..3[,n:0..63 [TO last:0..63]]",
        "Puts all sprites, one or a range in front of a layer.",
        Command(|machine, a| {
            chosen_sprites(a).for_each(|number| machine.sprites.sprites[number].layer = a.byte(0));
        }),
    ),
    row(
        "SPRITE X(n:0..63)",
        "A sprite's x.",
        Number(|machine, a| Ok(named_sprite(machine, a).position()[0])),
    ),
    row(
        "SPRITE Y(n:0..63)",
        "A sprite's y.",
        Number(|machine, a| Ok(named_sprite(machine, a).position()[1])),
    ),
    row(
        "SPRITE I(n:0..63)",
        "A sprite's image, or -1 while it is hidden.",
        Number(|machine, a| {
            let sprite = named_sprite(machine, a);
            Ok(if sprite.is_visible {
                sprite.image.into()
            } else {
                -1.0
            })
        }),
    ),
    row(
        "SPRITE HIT(n:0..63[,other:0..63 [TO last:0..63]])",
        "True if the sprite's pixels touch another's.",
        Number(|machine, a| {
            Ok(truth(
                machine.sprites.hits_sprite(a.index(0), chosen_sprites(a)),
            ))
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
        Number(|machine, a| {
            Ok(truth(machine.sprites.hits_layer(
                a.index(1),
                open_layer(&mut machine.screen, a.index(0))?,
            )))
        }),
    ),
];

fn named_sprite<'a>(machine: &'a mut Machine, a: Arguments) -> &'a mut Sprite {
    &mut machine.sprites.sprites[a.index(0)]
}

/// All sprites, or the one or the range in arguments 1 and 2.
fn chosen_sprites(a: Arguments) -> Range<usize> {
    match (a.has(1), a.has(2)) {
        (false, _) => 0..SPRITES,
        (true, false) => a.index(1)..a.index(1) + 1,
        (true, true) => a.index(1)..a.index(2) + 1,
    }
}

fn define_image(world: &mut World, a: Arguments) -> Outcome {
    let elements: &[f32; 16] = a.array(1)?.list().try_into().map_err(|_| {
        Fault::new("Incorrect array size: an image needs 16 elements, as DIM A(15) makes")
    })?;
    let colours = if a.has(2) {
        [a.byte(2), a.byte(3), a.byte(4)]
    } else {
        [1, 2, 3]
    };
    world.machine.sprites.images[a.index(0)] =
        Image::new(elements.map(|element| whole(element) as u8), colours);
    Ok(())
}
