//! The statements and operators that are parsed by hand.

use super::Action::Syntax;
use super::{Builtin, row};

pub const VARIABLES: &[Builtin] = &[
    row(
        "[LET] v=value",
        "Sets a variable or an element. Variables start as 0 or \"\".",
        Syntax,
    ),
    row(
        "SWAP v,w",
        "Exchanges two variables or elements of one type.",
        Syntax,
    ),
    row(
        "DIM [PERSIST] a(n,...),...",
        "Makes arrays, with subscripts from 0 to n. With PERSIST they are saved.",
        Syntax,
    ),
    row(
        "PERSIST v,...",
        "Loads what the cartridge saved, and saves the variables from now on.",
        Syntax,
    ),
    row(
        "REM note",
        "A comment. It swallows its line end, so give it a line of its own.",
        Syntax,
    ),
];

pub const CONTROL: &[Builtin] = &[
    row(
        "IF c THEN statement [ELSE statement]",
        "Chooses on one line. A condition is true when its whole part is not 0.",
        Syntax,
    ),
    row(
        "IF c THEN ... [ELSE IF c THEN ...] [ELSE ...] END IF",
        "Chooses between blocks of lines.",
        Syntax,
    ),
    row(
        "FOR v=first TO last [STEP s] ... NEXT [v]",
        "Repeats, adding s or 1 to v until v is past last.",
        Syntax,
    ),
    row(
        "WHILE c ... WEND",
        "Repeats while c is true, testing first.",
        Syntax,
    ),
    row(
        "REPEAT ... UNTIL c",
        "Repeats until c is true, testing last.",
        Syntax,
    ),
    row("DO ... LOOP", "Repeats for ever.", Syntax),
    row("EXIT", "Leaves the innermost loop around it.", Syntax),
    row(
        "GOTO label",
        "Jumps to a line NAME: in this block or one around it.",
        Syntax,
    ),
    row("GOSUB label", "Jumps, to come back at RETURN.", Syntax),
    row(
        "RETURN [label]",
        "Goes back after the last GOSUB, and from there to the label if given.",
        Syntax,
    ),
    row("END", "Ends the program.", Syntax),
    row(
        "ON PAUSE [GOTO label]",
        "Takes over the console's pause key, or gives it back.",
        Syntax,
    ),
    row(
        "ON END [GOTO label]",
        "Takes over the console's quit key for two seconds, or gives it back.",
        Syntax,
    ),
];

pub const OPERATORS: &[Builtin] = &[
    row("a XOR b", "The bits that are set in just one.", Syntax),
    row(
        "a OR b",
        "The bits that are set in either. Both sides are always evaluated.",
        Syntax,
    ),
    row(
        "a AND b",
        "The bits that are set in both. Both sides are always evaluated.",
        Syntax,
    ),
    row(
        "a MOD b",
        "The remainder of the whole parts, with the sign of a.",
        Syntax,
    ),
    row(
        "NOT a",
        "All bits flipped. It binds tightly: write NOT (A=B).",
        Syntax,
    ),
];
