//! Functions of strings.

use super::Action::{self, Number, Syntax, Text};
use super::{Builtin, Inline, row};
use crate::basic::number;
use crate::basic::run_error::RunError;

pub const TABLE: &[Builtin] = &[
    row(
        "LEN(s$)",
        "The number of characters.",
        Action::Inline(Inline::Length),
    ),
    row(
        "LEFT$(s$,n:0..)",
        "The first n characters.",
        Action::Inline(Inline::Left),
    ),
    row(
        "RIGHT$(s$,n:0..)",
        "The last n characters.",
        Action::Inline(Inline::Right),
    ),
    row(
        "MID$(s$,position:1..,n:0..)",
        "n characters from a position, counted from 1.",
        Action::Inline(Inline::Mid),
    ),
    row(
        "INSTR(s$,t$[,position:1..])",
        "Where t$ first stands in s$, counted from 1; else 0.",
        Action::Inline(Inline::Find),
    ),
    row(
        "ASC(s$)",
        "The code of the first character.",
        Number(|_, args| match args.text(0).chars().next() {
            Some(first) => Ok(u32::from(first) as f32),
            None => Err(RunError::invalid_parameter(
                "ASC needs at least one character",
            )),
        }),
    ),
    row(
        "CHR$(code:0..127)",
        "The character with that code.",
        Text(|_, args| vec![args.byte(0).into()]),
    ),
    row(
        "VAL(s$)",
        "The number that the string starts with, else 0.",
        Number(|_, args| Ok(number::leading_value(args.text(0).chars()))),
    ),
    row(
        "STR$(x)",
        "The number as text, with up to seven digits.",
        Text(|_, args| number::format(args.number(0)).chars().collect()),
    ),
    row(
        "HEX$(n)",
        "The whole number in hexadecimal.",
        Text(|_, args| {
            let n = number::whole(args.number(0));
            format!("{n:X}").chars().collect()
        }),
    ),
    row(
        "LEFT$(v$,n:0..)=s$",
        "Overwrites up to n first characters. The length stays.",
        Syntax,
    ),
    row(
        "RIGHT$(v$,n:0..)=s$",
        "Overwrites up to n last characters with the last of s$.",
        Syntax,
    ),
    row(
        "MID$(v$,position:1..,n:0..)=s$",
        "Overwrites up to n characters from a position. The length stays.",
        Syntax,
    ),
];
