//! DATA lines, the transfer memory and scores.

use super::Action::{Statement, Syntax};
use super::{Arguments, Builtin, row};
use crate::basic::number::whole;
use crate::basic::run_error::RunResult;
use crate::basic::world::World;

const DEFAULT_ARRAY_WIDTH: usize = 8;

pub const TABLE: &[Builtin] = &[
    row(
        "DATA constant,...",
        "Numbers and quoted strings for READ. All DATA lines form one list.",
        Syntax,
    ),
    row(
        "READ v,...",
        "Gives each variable the next DATA value.",
        Syntax,
    ),
    row(
        "RESTORE [label]",
        "Points READ at the first DATA, or the first after the label.",
        Syntax,
    ),
    row(
        "RESTORE TRANSFER",
        "Points READ at the transfer memory as it was when the run began.",
        Syntax,
    ),
    row(
        "WRITE value,...",
        "Adds a DATA line to the transfer memory, which all programs share.",
        Syntax,
    ),
    row(
        "WRITE WIDTH n:0..16",
        "Makes WRITE fill lines of n values; 0 is a line a statement.",
        Statement(|world, args| {
            world.transfer.set_width(args.index(0));
            Ok(())
        }),
    ),
    row(
        "WRITE DIM array[,n:0..16]",
        "Writes a whole array on lines of n values, by default 8.",
        Statement(write_array),
    ),
    row(
        "WRITE CLEAR",
        "Drops what this run has written.",
        Statement(|world, _| {
            world.transfer.clear();
            Ok(())
        }),
    ),
    row(
        "SUBMITSCORE score:0..",
        "Offers a score. The console remembers each cartridge's best.",
        Statement(|world, args| {
            let score = whole(args.number(0)).cast_unsigned();
            world.saved.offer_score(score);
            Ok(())
        }),
    ),
];

fn write_array(world: &mut World, args: Arguments) -> RunResult {
    let array = args.array(0)?;
    let width = match args.index(1) {
        0 => DEFAULT_ARRAY_WIDTH,
        n => n,
    };
    world.transfer.write_on_new_lines(array.values(), width)
}
