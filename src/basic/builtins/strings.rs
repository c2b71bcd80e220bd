//! Functions of strings.

use super::Action::{self, Number, Syntax, Text};
use super::{Builtin, Inline, row};
use crate::basic::fault::Fault;
use crate::basic::number;

pub const TABLE: &[Builtin] = &[
    row(
        "LEN(s$)",
        "The number of characters.",
        Action::Inline(Inline::Length),
    ),
    row(
        "LEFT$(s$,n:0..)",
        "The first n characters.",
        Text(|_, a| a.text(0)[..a.index(1).min(a.text(0).len())].to_vec()),
    ),
    row(
        "RIGHT$(s$,n:0..)",
        "The last n characters.",
        Text(|_, a| a.text(0)[a.text(0).len().saturating_sub(a.index(1))..].to_vec()),
    ),
    row(
        "MID$(s$,position:1..,n:0..)",
        "n characters from a position, counted from 1.",
        Action::Inline(Inline::Middle),
    ),
    row(
        "INSTR(s$,t$[,position:1..])",
        "Where t$ first stands in s$, counted from 1; else 0.",
        Action::Inline(Inline::Find),
    ),
    row(
        "ASC(s$)",
        "The code of the first character.",
        Number(|_, a| match a.text(0).first() {
            Some(&first) => Ok(u32::from(first) as f32),
            None => Err(Fault::invalid_parameter("ASC needs at least one character")),
        }),
    ),
    row(
        "CHR$(code:0..127)",
        "The character with that code.",
        Text(|_, a| vec![a.byte(0).into()]),
    ),
    row(
        "VAL(s$)",
        "The number that the string starts with, else 0.",
        Number(|_, a| Ok(number::leading_value(a.text(0)))),
    ),
    row(
        "STR$(x)",
        "The number as text, with up to seven digits.",
        Text(|_, a| number::format(a.number(0)).chars().collect()),
    ),
    row(
        "HEX$(n)",
        "The whole number in hexadecimal.",
        Text(|_, a| {
            format!("{:X}", number::whole(a.number(0)))
                .chars()
                .collect()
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
