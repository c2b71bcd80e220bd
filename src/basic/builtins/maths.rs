//! Functions of numbers.

use super::Action::{self, Command, Constant, Number};
use super::{Builtin, Inline, row};
use crate::basic::number::{precisely, whole};
use crate::basic::run_error::RunError;
use crate::machine::random::Random;

pub const TABLE: &[Builtin] = &[
    row(
        "TRUE",
        "-1, as a comparison that holds gives.",
        Constant(-1.0),
    ),
    row(
        "FALSE",
        "0, as a comparison that fails gives.",
        Constant(0.0),
    ),
    row("PI", "3.141593", Constant(std::f32::consts::PI)),
    row(
        "ABS(x)",
        "x without its sign.",
        Action::Inline(Inline::Absolute),
    ),
    row("INT(x)", "x rounded down.", Action::Inline(Inline::Floor)),
    row(
        "SGN(x)",
        "-1, 0 or 1, as x is below, at or above 0.",
        Number(|_, args| {
            let x = args.number(0);
            Ok(f32::from(x > 0.0) - f32::from(x < 0.0))
        }),
    ),
    row(
        "MIN(x,y)",
        "The lower of the two.",
        Action::Inline(Inline::Min),
    ),
    row(
        "MAX(x,y)",
        "The higher of the two.",
        Action::Inline(Inline::Max),
    ),
    row(
        "SIN(x)",
        "The sine of x radians.",
        Number(|_, args| Ok(precisely(libm::sin, args.number(0)))),
    ),
    row(
        "COS(x)",
        "The cosine of x radians.",
        Number(|_, args| Ok(precisely(libm::cos, args.number(0)))),
    ),
    row(
        "TAN(x)",
        "The tangent of x radians.",
        Number(|_, args| Ok(precisely(libm::tan, args.number(0)))),
    ),
    row(
        "ATN(x)",
        "The angle, in radians, whose tangent is x.",
        Number(|_, args| Ok(precisely(libm::atan, args.number(0)))),
    ),
    row(
        "EXP(x)",
        "e to the power of x.",
        Number(|_, args| Ok(precisely(libm::exp, args.number(0)))),
    ),
    row(
        "LOG(x)",
        "The natural logarithm of an x above 0.",
        Number(|_, args| match args.number(0) {
            x if x <= 0.0 => Err(RunError::invalid_parameter("LOG needs a number above 0")),
            x => Ok(precisely(libm::log, x)),
        }),
    ),
    row(
        "SQR(x)",
        "The square root of an x not below 0.",
        Number(|_, args| match args.number(0) {
            x if x < 0.0 => Err(RunError::invalid_parameter(
                "SQR needs a number not below 0",
            )),
            x => Ok(x.sqrt()),
        }),
    ),
    row(
        "RND",
        "A random number, at least 0 and below 1.",
        Number(|machine, _| Ok(machine.random.fraction())),
    ),
    row(
        "RANDOMIZE seed",
        "Picks RND's sequence. RANDOMIZE TIMER makes each run different.",
        Command(|machine, args| {
            let seed = whole(args.number(0));
            machine.random = Random::new(seed);
        }),
    ),
];
